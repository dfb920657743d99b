package game_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// abbey has one record to a line, so that a test can edit it. Every id of its own begins with old_.
const abbey = `
places:
  - {id: old_abbey, label: Abbey, terrain: town, r: 20, c: 217, text: T., sleep: true, battle: {key: old_imp, count: 2}}
monsters:
  - {id: old_imp, name: Imp, tier: easy, ac: 1, hp: 9, atk: 0, dmgCount: 1, dmgDie: 2, trophy: {name: Horn, sell: 1}}
items:
  - {id: old_bell, name: Bell, type: weapon, dmgDie: 8, price: 1}
  - {id: old_book, name: Book}
people:
  - {id: old_monk, name: Monk, node: old_abbey, hireling: true, impartial: [Hm.], once: [{id: old_hello, text: Hello.}]}
vendors:
  - {id: old_stall, name: Stall, node: old_abbey, npc: old_monk, stock: [{item: old_bell, limit: 1}]}
rumors:
  - {id: old_talk, text: Talk.}
journal:
  - {id: old_page, num: 1, title: P, node: old_abbey, text: Ink.}
contracts:
  - {id: old_vow, title: Vow, giver: old_monk, site: far, boss: old_imp, fee: 1, offer: O., return: R.}
quests:
  - {id: old_rite, title: Rite, activateNode: old_abbey, bits: [{kind: reward, items: [old_book]}, {kind: item_edit, name: old_book, desc: Wet.}]}
  - {id: old_tale, title: Tale, activateNode: old_abbey, bits: [{kind: choice, prompt: P, options: [{label: Shut, when: {battles: [old_abbey]}}, {label: Open,
      when: {questsDone: [old_rite], atNode: old_abbey, restedAtMin: {old_abbey: 1}, itemsAll: [old_book], flagsPath: [talks.old_monk], countMin: [{path: monsterKills.old_imp, min: 1}]},
      bits: [{kind: combat, key: old_imp, onWin: [{kind: favor, npc: old_monk, add: 1}]}]}]}]}
`

// pilgrim has touched every record of the abbey, and is at the choice of its tale.
func pilgrim(t *testing.T) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, "", abbey)
	p.Do("travel:old_abbey", "sleep", "rest", "quest:old_rite", "talk:old_monk", "offer:old_vow", "accept", "hire:old_monk",
		"shop:old_stall", "buy:old_bell", "equip:old_bell", "leave", "guardian")
	p.Slay()
	p.Do("continue", "retreat", "track:contract.old_vow", "quest:old_tale")
	return p
}

func TestASaveFollowsRenamedIDs(t *testing.T) {
	text := regexp.MustCompile(`id: new_(\w+)`).ReplaceAllString(strings.ReplaceAll(abbey, "old_", "new_"), "$0, formerIds: [old_$1]")
	renamed := gametest.Land(t, "", text)
	p := pilgrim(t)
	expect.Equal(t, "the notices", p.Move(renamed), nil)
	p.Do("choose:open")
	p.Slay()
	p.Do("continue", "sleep", "talk:new_monk")
	expect.Equal(t, "the words, favour and the battles", []any{p.Told(), p.Bonds["new_monk"].Favor, p.Battles}, []any{[]string{"Hm."}, 1, map[string]int{"new_imp": 1}})
	expect.Equal(t, "the hireling, the weapon, the book, the errand and the rumours",
		[]any{p.Hireling, p.Hero.Equipped.Weapon, p.Sheet().Item("new_book").Desc, p.Tracked, p.Rumors},
		[]any{"new_monk", "new_bell", "Wet.", "contract.new_vow", []string{"new_talk"}})
	p.Do("shop:new_stall")
	p.Closed("buy:new_bell", "Sold out.")
	p.Do("leave", "guardian")
	expect.Equal(t, "guardians beaten", p.Encounter.Beaten, 1)

	for mode, actions := range map[game.Mode][]string{
		game.Talking: {"later", "talk:old_monk"}, game.Shopping: {"later", "shop:old_stall"}, game.Battle: {"later", "guardian", "fight"},
	} {
		p := pilgrim(t)
		p.Do(actions...)
		p.Move(renamed)
		expect.Equal(t, "the mode", p.Mode(), mode)
	}
}

func TestRestoringLeavesTheFormerWorldAsItWas(t *testing.T) {
	p := pilgrim(t)
	text := strings.Replace(strings.ReplaceAll(abbey, "old_rite", "new_rite"), "id: new_rite", "id: new_rite, formerIds: [old_rite]", 1)
	if _, _, err := game.Restore(gametest.Land(t, "", text), p.State); err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the former quest", p.World.Quest("old_tale"), gametest.Land(t, "", abbey).World.Quest("old_tale"))
}

func TestWhatIsDeletedIsSetAsideAndComesBack(t *testing.T) {
	p := pilgrim(t)
	whole, before := p.Land, p.Saved()
	notices := strings.Join(p.Move(gametest.Land(t, "")), "\n")
	for _, gone := range []string{
		`quest "old_tale"`, `quest "old_rite"`, `item "old_bell"`, `place "old_abbey"`, `monster "old_imp"`,
		`person "old_monk"`, `contract "old_vow"`, `vendor "old_stall"`, `journal entry "old_page"`, "Your hireling",
	} {
		expect.Equal(t, "a notice of "+gone, strings.Contains(notices, gone), true)
	}
	expect.Equal(t, "the mode, the weapon and the checkpoint", []any{p.Mode(), p.Hero.Equipped.Weapon, p.Checkpoint}, []any{game.Roaming, "", "home"})
	expect.Equal(t, "the notices of a second load", p.Move(p.Land), nil)
	p.Do("travel:home", "camp")

	expect.Equal(t, "the notices once it is back", p.Move(whole), nil)
	expect.Equal(t, "the records", []any{p.Story.Quests, p.Bonds, p.Promises, p.Bought, p.Kills, p.Journal, p.Visits["old_abbey"]},
		[]any{before.Story.Quests, before.Bonds, before.Promises, before.Bought, before.Kills, before.Journal, before.Visits["old_abbey"]})
	expect.Equal(t, "the bell and the shelf", [2]int{p.Hero.Count("old_bell"), len(p.Shelf)}, [2]int{1, 0})
	p.Do("travel:old_abbey", "resume:old_tale", "choose:open")
}

func TestAFightWhoseRecordIsDeletedEnds(t *testing.T) {
	const imp = "monsters: [{id: imp, name: Imp, tier: deadly, ac: 40, hp: 9, atk: 40, dmgCount: 1, dmgDie: 2, dmgFlat: 99}]"
	staged := func(key string) string {
		return "quests: [{id: q, title: Q, activateNode: home, bits: [{kind: combat, key: " + key + ", onWin: [{kind: reward, gold: 5}]}]}]"
	}
	for gold, edited := range map[int]string{155: staged("rat"), 150: imp} {
		p := gametest.Start(t, "", imp, staged("imp"))
		p.Do("quest:q")
		p.Fall()
		notices := p.Move(gametest.Land(t, "", edited))
		expect.Equal(t, "a notice", slices.Contains(notices, "The fight that you were in is no longer part of this world, so it is over."), true)
		expect.Equal(t, "the mode, HP and gold", []any{p.Mode(), p.Hero.HP, p.Hero.Gold}, []any{game.Roaming, 1, gold})
	}
}

func TestAnEditedQuestGoesOn(t *testing.T) {
	tale := func(fields string) game.Land {
		return gametest.Land(t, "", "quests: [{id: q, title: Q, activateNode: home, "+fields+"}]")
	}
	const options = "{label: Left, bits: [{kind: reward, gold: 1}]}, {label: Right, bits: [{kind: reward, gold: 2}]}]}]"
	t.Run("with the same choice when an option is added above", func(t *testing.T) {
		p := gametest.Begin(t, tale("bits: [{kind: choice, prompt: P, options: ["+options), game.Setup{})
		p.Do("quest:q")
		p.Move(tale("bits: [{kind: reward, gold: 50}, {kind: choice, prompt: P, options: [{label: Back}, " + options))
		expect.Equal(t, "the ways on", p.Enabled(), []string{"choose:left", "choose:right", "later"})
		p.Do("choose:left")
		expect.Equal(t, "gold", p.Hero.Gold, 151)
	})
	t.Run("to its end when its completion is taken away", func(t *testing.T) {
		p := gametest.Begin(t, tale("completion: {any: []}, bits: [{kind: heal, amount: 1}]"), game.Setup{})
		p.Do("quest:q")
		p.Move(tale("bits: [{kind: heal, amount: 1}]"))
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
	})
	t.Run("with its text read when it now starts by itself", func(t *testing.T) {
		p := gametest.Start(t, "")
		expect.Equal(t, "the notices", p.Move(tale("auto: true, bits: [{kind: narrative, msg: A knock.}]")), []string{"A knock."})
	})
}

func TestAStoryWhoseEndingVanishesGoesOn(t *testing.T) {
	p := gametest.Start(t, "finale: {atNode: inn}, endings: [{id: early, title: E, text: T.}]")
	p.Do("enter:inn")
	p.Move(gametest.Land(t, "finale: {atNode: inn}, endings: [{id: soon, formerIds: [early], title: Soon, text: T.}]"))
	expect.Equal(t, "a renamed ending", p.LastPages()[0].Title, "Soon")
	notices := p.Move(gametest.Land(t, "finale: {atNode: far}, endings: [{id: late, title: Late, text: T.}]"))
	expect.Equal(t, "the notices", notices, []string{"The story now goes on past the ending that you reached."})
	p.Do("travel:far")
	expect.Equal(t, "the new ending", p.LastPages()[0].Title, "Late")
}

func TestAHeroAndAGraveLeftAtSeaComeAshore(t *testing.T) {
	p := gametest.Start(t, "", "places: [{id: isle, label: Isle, terrain: town, r: 30, c: 150, text: T.}]")
	p.Cell, p.Place, p.Journey = world.Cell{R: 30, C: 150}, "isle", &game.Journey{To: world.Cell{R: 30, C: 151}}
	p.Graves = []*game.Grave{{Cell: p.Cell, Gold: 5}}
	expect.Equal(t, "the notices", p.Move(gametest.Land(t, "")), []string{"The map has changed, and you find yourself at Home."})
	p.Do("grave")
	expect.Equal(t, "gold, and the journey", []any{p.Hero.Gold, p.Lists("journey")}, []any{155, false})
}
