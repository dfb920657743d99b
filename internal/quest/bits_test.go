package quest_test

import (
	"strings"
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

const props = `
people: [{id: odo, name: Odo, node: home, impartial: [Hm.]}]
items:
  - {id: flour, name: Flour Sack, desc: Heavy.}
  - {id: key, name: Iron Key}
  - {id: salt, name: Salt, type: salt, bonus: 3}
  - {id: scale, name: Scale, type: lake_magic, effects: [{effect: all_ability, base: 1}]}
`

// tale writes the quest q at home, with those bits and further fields.
func tale(bits, fields string) string {
	return "quests: [{id: q, title: Q, activateNode: home, bits: [" + strings.ReplaceAll(bits, "\t", " ") + "], " + fields + "}]"
}

// play starts a quest that has those bits.
func play(t *testing.T, bits string) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, "tide: {limit: 10}", props, tale(bits, ""))
	p.Do("quest:q")
	return p
}

func named(p *gametest.Player, name string) (items []*world.Item) {
	for _, item := range p.Sheet().Held() {
		if item.Name == name {
			items = append(items, item)
		}
	}
	return items
}

func TestBitsThatNeverWait(t *testing.T) {
	value := func(name string) func(*gametest.Player) any {
		return func(p *gametest.Player) any { return p.Story.Vars[name].Value }
	}
	count := func(id string) func(*gametest.Player) any {
		return func(p *gametest.Player) any { return p.Hero.Count(id) }
	}
	told := func(p *gametest.Player) any { return strings.Join(p.Told(), " ") }
	hp := func(p *gametest.Player) any { return p.Hero.HP }
	favor := func(p *gametest.Player) any { return p.Bond(p.World.Person("odo")).Favor }
	itemCheck := func(p *gametest.Player) any { return p.Story.LastItemCheck }
	desc := func(p *gametest.Player) any {
		return p.Sheet().Item("flour").Desc + "|" + p.Sheet().Item("flour").ReadText + "|" + p.World.Item("flour").Desc
	}
	const sacks = "{kind: reward, items: [flour, flour, flour]}, "
	for _, row := range []struct {
		outcome, bits string
		read          func(*gametest.Player) any
		want          any
	}{
		{"narrative shows msg in order", "{kind: narrative, msg: A.}, {kind: narrative, template: X}, {kind: narrative, msg: B.}", told, "A. B."},
		{"reward pays", "{kind: reward, xp: 30, gold: 7}", func(p *gametest.Player) any { return [2]int{p.Hero.XP, p.Hero.Gold} }, [2]int{30, 157}},
		{"reward appends copies", sacks, count("flour"), 3},
		{"reward gives each use", "{kind: reward, items: [{name: Tonic, type: potion, heal: 3, uses: 4}]}", count("made.tonic"), 4},
		{"a note is learned once", "{kind: reward, knowledge: K.}, {kind: reward, knowledge: K.}", func(p *gametest.Player) any { return p.Story.Knowledge }, []string{"K."}},
		{"flag_write sets", "{kind: flag_write, set: [a], clear: [b]}", value("a"), true},
		{"flag_write clears last", "{kind: flag_write, set: [a], clear: [a]}", value("a"), false},
		{"a flag cannot overwrite the hero", "{kind: set_value, name: hp, value: 1}", hp, 32},
		{"set_value stores text", "{kind: set_value, name: side, value: guild}", value("side"), "guild"},
		{"a counter adds up", "{kind: counter, name: n, add: 2}, {kind: counter, name: n, add: 5}", value("n"), 7},
		{"a counter stops at max", "{kind: counter, name: n, add: 9, max: 5}", value("n"), 5},
		{"a counter stops at min", "{kind: counter, name: n, add: -9, min: -5}", value("n"), -5},
		{"if takes then", "{kind: if, when: {levelMin: 1}, then: [{kind: narrative, msg: T}], else: [{kind: narrative, msg: E}]}, {kind: narrative, msg: Z}", told, "T Z"},
		{"if takes else", "{kind: if, when: {levelMin: 2}, then: [{kind: narrative, msg: T}], else: [{kind: narrative, msg: E}]}", told, "E"},
		{"favor is set", "{kind: favor, npc: odo, set: 2}", favor, 2},
		{"favor never falls", "{kind: favor, npc: odo, set: 2}, {kind: favor, npc: odo, set: 1}, {kind: favor, npc: odo, add: 1, cap: 1}", favor, 2},
		{"add wins over set", "{kind: favor, npc: odo, set: 3, add: 1}", favor, 1},
		{"favor stops at 3", "{kind: favor, npc: odo, add: 2}, {kind: favor, npc: odo, add: 2}", favor, 3},
		{"favor stops at its cap", "{kind: favor, npc: odo, add: 3, cap: 2}", favor, 2},
		{"item_remove takes one by name", sacks + "{kind: item_remove, name: Flour Sack}", count("flour"), 2},
		{"item_remove needs the whole name", sacks + "{kind: item_remove, name: Flour}", count("flour"), 3},
		{"item_remove takes a count", sacks + "{kind: item_remove, name: flour, count: 2}", count("flour"), 1},
		{"item_remove takes the first held", sacks + "{kind: item_remove, anyOf: [key, potion_minor, flour]}",
			func(p *gametest.Player) any { return [2]int{p.Hero.Count("potion_minor"), p.Hero.Count("flour")} }, [2]int{1, 3}},
		{"item_check passes", sacks + "{kind: item_check, name: flour, count: 3}", itemCheck, true},
		{"item_check fails and halts nothing", sacks + "{kind: item_check, name: flour}, {kind: item_check, name: flour, count: 4}", itemCheck, false},
		{"item_edit rewrites the hero's copy", sacks + "{kind: item_edit, name: flour, readText: Odo's}", desc, "Heavy.|Odo's|Heavy."},
		{"item_edit appends", sacks + "{kind: item_edit, name: flour, desc: Damp., append: true}", desc, "Heavy.\nDamp.||Heavy."},
		{"time passes", "{kind: time, hours: 2, minutes: 5}", func(p *gametest.Player) any { return p.Clock.Minute }, 10*60 + 5},
		{"heal restores", "{kind: damage, amount: 10}, {kind: heal, amount: 4}", hp, 26},
		{"heal stops at max HP", "{kind: damage, amount: 10}, {kind: heal, amount: 40}", hp, 32},
		{"damage leaves 1 HP", "{kind: damage, amount: 99}", hp, 1},
		{"ability stops at its cap", "{kind: ability, stat: str, add: 9, cap: 20}", func(p *gametest.Player) any { return p.Hero.Scores.STR }, 20},
		{"a cap never lowers a score", "{kind: ability, stat: STR, add: 1, cap: 10}", func(p *gametest.Player) any { return p.Hero.Scores.STR }, 16},
		{"CON brings HP", "{kind: ability, stat: CON, add: 2}", hp, 33},
		{"pressure rises", "{kind: pressure, add: 2}", func(p *gametest.Player) any { return p.Clock.Pressure }, 2},
		{"cost takes gold and a counter", "{kind: counter, name: n, add: 5}, {kind: cost, gold: 50, resource: n, count: 2}",
			func(p *gametest.Player) any { return [2]int{p.Hero.Gold, p.Story.Vars["n"].Int()} }, [2]int{100, 3}},
	} {
		t.Run(row.outcome, func(t *testing.T) {
			p := play(t, row.bits)
			p.Reload()
			expect.Equal(t, "the result", row.read(p), row.want)
			expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
		})
	}
}

func TestAMissionBitGivesOneToken(t *testing.T) {
	p := play(t, `{kind: time, hours: 24}, {kind: mission_bit, flag: wheelFree}, {kind: mission_bit, flag: wheelFree},
		{kind: mission_bit, flag: x, label: Oath}`)
	expect.Equal(t, "the token", named(p, "Wheel Free Token"),
		[]*world.Item{{ID: "token.wheelFree", Name: "Wheel Free Token", Type: "mission_bit", FlagRef: "wheelFree", Day: 2}})
	expect.Equal(t, "its count", p.Hero.Count("token.wheelFree"), 1)
	expect.Equal(t, "the flag", p.Flag("wheelFree"), true)
	expect.Equal(t, "labelled tokens", len(named(p, "Oath Token")), 1)
}

func TestInlineItemsShareAStackOnlyWithTheirLike(t *testing.T) {
	p := play(t, `{kind: reward, items: [{name: "Key!", sell: 1}, {name: "Key?", sell: 2}, {name: "Key!", sell: 3, effects: []}]},
		{kind: choice, prompt: P, options: [{label: A}, {label: B}]},
		{kind: reward, items: [{name: "Key!", sell: 3, effects: []}]},
		{kind: choice, prompt: P, options: [{label: A}, {label: B}]}, {kind: item_remove, name: "Key!", count: 2}`)
	stacks := func() (got [][2]int) {
		for _, item := range p.Sheet().Held(world.Misc) {
			got = append(got, [2]int{item.Sell, p.Hero.Count(item.ID)})
		}
		return got
	}
	p.Do("choose:a")
	expect.Equal(t, "the prices and counts", stacks(), [][2]int{{1, 1}, {2, 1}, {3, 2}})
	p.Do("choose:a")
	expect.Equal(t, "what a removal by name leaves", stacks(), [][2]int{{2, 1}, {3, 1}})
}

func TestAShortCostHaltsAndUndoesNothing(t *testing.T) {
	p := play(t, `{kind: reward, xp: 5}, {kind: counter, name: n, add: 1},
		{kind: if, when: {}, then: [{kind: cost, gold: 200, resource: n, refuse: No.}]}, {kind: flag_write, set: [after]}`)
	expect.Equal(t, "the words", p.Told(), []string{"No."})
	expect.Equal(t, "XP, gold and the counter", [3]int{p.Hero.XP, p.Hero.Gold, p.Story.Vars["n"].Int()}, [3]int{5, 150, 1})
	expect.Equal(t, "the enclosing chain having run", p.Flag("after"), false)
	p.Closed("resume:q", "Needs 200 gp; you have 150.")
	p.Hero.Gold = 200
	p.Do("resume:q")
	expect.Equal(t, "XP, gold and the counter", [3]int{p.Hero.XP, p.Hero.Gold, p.Story.Vars["n"].Int()}, [3]int{5, 0, 0})
	expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)

	p = play(t, "{kind: cost, gold: 1, resource: holyWater}")
	expect.Equal(t, "the game's own words", gametest.Seen[event.Short](p), []event.Short{{Why: "Needs 1 holy water; you have 0."}})
	expect.Equal(t, "gold", p.Hero.Gold, 150)
}

func TestAnOptionShowsWhatItCostsAndRisks(t *testing.T) {
	p := play(t, `{kind: reward, items: [flour]}, {kind: counter, name: faith, add: 2}, {kind: choice, prompt: P, options: [
		{label: "Pay the toll!", bits: [{kind: cost, gold: 10, resource: faith, count: 2}, {kind: item_remove, name: flour},
			{kind: damage, amount: 3}, {kind: time, hours: 1}]},
		{id: dear, label: Pay twice, bits: [{kind: cost, gold: 100}, {kind: cost, gold: 100}]},
		{label: Bargain, bits: [{kind: pressure, add: 1}]},
		{label: Gamble, bits: [{kind: skill_check, stat: DEX, skill: Stealth, dc: 14, adv: true, onFail: [{kind: pressure, add: 1}]}]},
		{label: Fight, bits: [{kind: combat, key: rat, count: 2}]}]}`)
	expect.Equal(t, "the cost", p.Action("choose:pay_the_toll").Cost, "10 gp, 2 faith, Flour Sack, 3 HP, 1 h")
	p.Closed("choose:dear", "Needs 200 gp; you have 150.")
	expect.Equal(t, "the warning", p.Action("choose:bargain").Warning, "Void pressure rises by 1.")
	expect.Equal(t, "the lesser warning", p.Action("choose:gamble").Warning, "Void pressure may rise.")
	expect.Equal(t, "the odds", p.Action("choose:gamble").Odds, "DEX (Stealth), 75% with ADV")
	expect.Equal(t, "the note", p.Action("choose:fight").Note, "2 trivial fights")
	p.Rig(2, 11)
	p.Do("choose:gamble")
	expect.Equal(t, "pressure after a pass on the second die", p.Clock.Pressure, 0)
	expect.Equal(t, "the mode", p.Mode(), game.Roaming)
}

func TestNoCheckRollsBeforeItsOddsAreShown(t *testing.T) {
	const easy, hard = "{kind: skill_check, stat: STR, dc: 6, onPass: [{kind: heal, amount: 1}]}", "{kind: skill_check, stat: CHA, dc: 20, onPass: [{kind: heal, amount: 1}]}"
	p := play(t, "{kind: choice, prompt: P, options: [{label: A, bits: [{kind: if, when: {}, then: ["+hard+"]}, "+easy+"]}, {label: B}]}")
	expect.Equal(t, "the option's odds", p.Action("choose:a").Odds, "")
	p.Do("choose:a")
	expect.Equal(t, "the first odds", p.Action("roll").Odds, "CHA, 10%")
	p.Do("roll")
	expect.Equal(t, "the second odds", p.Action("roll").Odds, "STR, 100%")
}

func TestAChoiceWaitsAndCanBePutOff(t *testing.T) {
	p := play(t, `{kind: reward, gold: 1}, {kind: choice, prompt: Outer, options: [{label: Stop}, {label: In, bits: [
		{kind: choice, prompt: Inner, options: [{label: Left, bits: [{kind: narrative, msg: L}]}, {label: Right}]}, {kind: narrative, msg: M}]}]},
		{kind: narrative, msg: Z}`)
	p.Do("choose:in", "later", "enter:inn")
	expect.Equal(t, "resuming elsewhere", p.Lists("resume:q"), false)
	expect.Equal(t, "where the errand leads", p.Following().Place.ID, "home")
	p.Do("enter:home")
	expect.Equal(t, "starting again", p.Lists("quest:q"), false)
	p.Do("resume:q", "choose:left")
	expect.Equal(t, "the text", p.Told(), []string{"L", "M", "Z"})
	expect.Equal(t, "gold", p.Hero.Gold, 151)
}

func TestAnItemChain(t *testing.T) {
	p := gametest.Start(t, "", props, `quests:
  - {id: gated, title: G, activateNode: far, gate: {notFlags: [kept]}, completion: {}}
  - id: q
    title: Q
    activateNode: home
    completion: {atNode: inn}
    onComplete: [{kind: reward, items: [flour, flour, flour, key, key]}]
    itemChain:
      - {action: grant, name: Horn, icon: h, sell: 4, desc: D, readText: R, passive: P}
      - {action: grant, name: Horn}
      - {action: grant, id: salt, silent: true}
      - {action: grant, id: salt, silent: true, once: false}
      - {action: take, name: Flour Sack}
      - {action: take, id: key, all: true}
      - {action: grantBit, flag: kept}
      - {action: grantBit, flag: spent}
      - {action: grantBit, flag: held, label: Seal}
      - {action: takeBit, flag: kept}
      - {action: takeBit, flag: spent}`)
	p.Do("enter:inn")
	expect.Equal(t, "the horn", named(p, "Horn"),
		[]*world.Item{{ID: "made.horn", Name: "Horn", Type: "misc", Icon: "h", Sell: 4, Desc: "D", ReadText: "R", Passive: "P"}})
	for id, want := range map[string]int{"made.horn": 1, "salt": 2, "flour": 2, "key": 0, "token.kept": 0, "token.spent": 0, "token.held": 1} {
		expect.Equal(t, "the count of "+id, p.Hero.Count(id), want)
	}
	expect.Equal(t, "kept, spent and held", [3]bool{p.Flag("kept"), p.Flag("spent"), p.Flag("held")}, [3]bool{true, false, true})
	for _, got := range gametest.Seen[event.Got](p) {
		if got.Item.ID == "salt" {
			t.Error("a silent grant was announced")
		}
	}
}
