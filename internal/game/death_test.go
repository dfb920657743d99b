package game_test

import (
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

func TestThreeSavesEndTheFightAtOneHP(t *testing.T) {
	p := den(t, "ogre")
	p.Do("guardian")
	p.Fall()
	expect.Equal(t, "the ways on, and their odds", []any{p.Enabled(), p.Action("save").Odds}, []any{[]string{"save"}, "60%"})
	p.Rig(8, 20, 9)
	p.Do("save", "save")
	expect.Equal(t, "the saves", p.Encounter.Saves, combat.Saves{Passed: 2, Failed: 1})
	p.Do("save")
	expect.Equal(t, "HP, gold, the place and the guardian", []any{p.Hero.HP, p.Hero.Gold, p.Place, p.Open("guardian")}, []any{1, 150, "den", true})
}

func TestIndomitableRerollsAFailureOnceACharge(t *testing.T) {
	p := den(t, "ogre")
	p.Hero.Level = 9
	p.Do("camp", "guardian")
	p.Fall()
	p.Rig(15, 2, 15, 2)
	p.Do("save")
	expect.Equal(t, "charges after a success", p.Hero.Indomitable, 1)
	p.Do("save", "save")
	expect.Equal(t, "the saves and the charges", []any{p.Encounter.Saves, p.Hero.Indomitable}, []any{combat.Saves{Passed: 2, Failed: 1}, 0})
}

func TestDeathLeavesAGraveThatNeverExpires(t *testing.T) {
	p := den(t, "ogre", "items: [{id: letter, name: L, type: quest}, {id: fin, name: F, type: lake_magic}]")
	for _, id := range []string{"letter", "fin", "pointy_stick"} {
		p.Hero.Add(id, 1)
	}
	p.Do("step:N", "enter:inn", "sleep", "step:S", "guardian")
	before := p.Clock.Minute
	p.Die()
	expect.Equal(t, "the graves", p.Graves, []*game.Grave{
		{Cell: world.Cell{R: 21, C: 220}, Gold: 145, Items: []hero.Stack{{Item: "pointy_stick", Count: 1}, {Item: "potion_minor", Count: 2}}},
	})
	expect.Equal(t, "the bag", p.Hero.Bag, []hero.Stack{{Item: "pointy_stick", Count: 1}, {Item: "flint_dagger", Count: 1}, {Item: "letter", Count: 1}, {Item: "fin", Count: 1}})
	expect.Equal(t, "the place, HP, gold, XP, minutes gone and minutes awake",
		[]any{p.Place, p.Hero.HP, p.Hero.Gold, p.Hero.XP, p.Clock.Minute - before, p.Awake()}, []any{"inn", 16, 0, 20, 480, 0})
	expect.Equal(t, "the tattoos", p.Hero.Tattoos, []hero.Tattoo{{Day: 1, Level: 1, Slayer: "Ogre"}})
	expect.Equal(t, "digging here", p.Lists("grave"), false)

	p.Hero.Gold = 5
	p.Do("step:S", "guardian")
	p.Die()
	p.Clock.Minute += 100 * 1440
	p.Do("step:S", "grave")
	expect.Equal(t, "gold, potions and graves", [3]int{p.Hero.Gold, p.Hero.Count("potion_minor"), len(p.Graves)}, [3]int{150, 2, 0})
}

func TestLevelsQueueAndPointsArePlaced(t *testing.T) {
	p := gametest.Start(t, "", "quests: [{id: q, title: Q, activateNode: home, bits: [{kind: reward, xp: 3499}]}]")
	p.Hero.Scores.STR = 20
	p.Do("quest:q")
	for range 3 {
		expect.Equal(t, "the ways on", p.Enabled(), []string{"levelup"})
		p.Rig(20)
		p.Do("levelup")
	}
	expect.Equal(t, "level, max HP, gold, gift and tattoos",
		[5]int{p.Hero.Level, p.Hero.HPMax, p.Hero.Gold, p.Hero.Count("gift_shield"), len(p.Hero.Tattoos)}, [5]int{4, 32 + 36, 750, 1, 3})
	p.Closed("raise:STR", "It is at the cap of 20.")
	p.Do("raise:CON")
	expect.Equal(t, "the note", p.Action("raise:CON").Note, "Its modifier becomes +3, and you gain 4 HP")
	p.Do("raise:CON")
	expect.Equal(t, "max HP and the mode", []any{p.Hero.HPMax, p.Mode()}, []any{72, game.Roaming})
	expect.Equal(t, "the gift being offered at once", p.Action("equip:gift_shield").Aside, false)
}

func TestATalkOrASaleSurvivesALevelButNotADeath(t *testing.T) {
	const town = `
people:
  - {id: odo, name: Odo, node: inn, impartial: [Hm.], once: [{id: gift, text: Here., bits: [{kind: reward, xp: 400}]},
      {id: dare, text: Mind the ogre., bits: [{kind: combat, key: ogre}]}]}
vendors: [{id: stall, name: S, node: inn, npc: odo, stock: [{item: potion}]}]
quests: [{id: q, title: Q, activateNode: inn, completion: {items: [potion]}, xpAward: 600}]`
	p := gametest.Start(t, "", town)
	for _, row := range []struct {
		actions []string
		mode    game.Mode
	}{{[]string{"enter:inn", "talk:odo"}, game.Talking}, {[]string{"shop:stall", "buy:potion"}, game.Shopping}} {
		p.Do(row.actions...)
		expect.Equal(t, "the ways on", p.Enabled(), []string{"levelup"})
		p.Do("levelup")
		expect.Equal(t, "the mode", p.Mode(), row.mode)
	}
	p.Do("leave", "talk:odo")
	p.Die()
	expect.Equal(t, "the mode and the place", []any{p.Mode(), p.Place}, []any{game.Roaming, "home"})
	expect.Equal(t, "deaths told", len(gametest.Seen[event.Died](p)), 1)
	p.Do("enter:inn", "resume:line.odo.dare")
	expect.Equal(t, "the mode", p.Mode(), game.PreBattle)
}
