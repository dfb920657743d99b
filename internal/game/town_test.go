package game_test

import (
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/hero"
)

func TestAPersonSpeaksFromTheFirstPoolThatApplies(t *testing.T) {
	p := gametest.Start(t, "", `
people: [{id: odo, name: Odo, node: home, impartial: [i1, i2], friendly: [friendly], questActive: [active], dearFriend: [dear]}]
quests:
  - {id: other, title: O, activateNode: home, bits: [{kind: heal, amount: 1}]}
  - {id: q, title: Q, npc: odo, activateNode: home, gate: {flags: [asked]}, bits: [{kind: heal, amount: 1}]}`)
	p.Do("talk:odo", "talk:odo", "talk:odo")
	expect.Equal(t, "the lines at favour 0", p.Told(), []string{"i1", "i2", "i1"})
	p.Bonds["odo"].Favor = 1
	p.Do("talk:odo")
	expect.Equal(t, "the line at favour 1", p.Told(), []string{"friendly"})
	p.Set("asked")
	p.Do("talk:odo")
	expect.Equal(t, "the line with a quest", p.Told(), []string{"active"})
	expect.Equal(t, "their quest and another's", [2]bool{p.Lists("quest:q"), p.Lists("quest:other")}, [2]bool{true, false})
	p.Bonds["odo"].Favor = 2
	p.Do("talk:odo")
	expect.Equal(t, "the line at favour 2", p.Told(), []string{"dear"})
}

func TestOneTimeLinesComeBeforeThePool(t *testing.T) {
	p := gametest.Start(t, "", `people:
  - id: odo
    name: Odo
    node: home
    when: {notFlags: [gone]}
    impartial: [pool]
    once:
      - {id: bye, on: farewell, text: bye}
      - {id: gossip, on: third_visit, text: gossip}
      - {id: scandal, on: third_visit, text: scandal}
      - {id: hello, text: hello}
      - {id: off, when: {flags: [hint]}, text: off, bits: [{kind: flag_write, set: [gone]}]}`)
	p.Do("talk:odo", "leave", "talk:odo", "leave", "talk:odo", "talk:odo", "talk:odo", "talk:odo")
	expect.Equal(t, "the lines", p.Told(), []string{"hello", "bye", "pool", "gossip", "pool", "pool", "scandal"})
	p.Set("hint")
	p.Do("talk:odo")
	expect.Equal(t, "the line, the mode and the person", []any{p.Told(), p.Mode(), p.Lists("talk:odo")}, []any{[]string{"off"}, game.Roaming, false})
}

func TestTalkOnThreeDifferentDaysGivesFavourOne(t *testing.T) {
	p := gametest.Start(t, "", "people: [{id: odo, name: Odo, node: home, impartial: [Hm.]}]")
	for _, favor := range []int{0, 0, 1, 1, 1, 1, 1} {
		p.Do("talk:odo", "talk:odo", "talk:odo")
		expect.Equal(t, "favour and the hour", [2]int{p.Bonds["odo"].Favor, p.Hour()}, [2]int{favor, 8})
		p.Do("leave", "camp", "camp", "camp")
	}
}

const market = `
items:
  - {id: arrows, name: Arrows, uses: 5, price: 10, sell: 4}
  - {id: letter, name: Letter, type: quest, sell: 9}
  - {id: vase, name: Vase, sell: 40}
vendors:
  - id: stall
    name: Stall
    node: home
    stock:
      - {item: potion_superior, limit: 2}
      - {item: potion_minor, price: 45}
      - {item: magic_shield}
      - {item: flashbang, when: {actMin: 2}}
      - {item: potion, when: {flags: [z]}, why: Friends only.}
      - {item: potion, when: {flags: [friend]}, price: 100}
      - {item: arrows}
    deals: [{when: {flags: [friend]}, percent: 90, text: T.}, {when: {flags: [friend]}, percent: 80, text: T.}]
  - {id: shut, name: Shut, node: home, when: {night: true}, stock: [{item: potion}]}`

func TestAVendorsStock(t *testing.T) {
	p := gametest.Start(t, "", market)
	expect.Equal(t, "a shut vendor", p.Lists("shop:shut"), false)
	p.Do("shop:stall")
	p.Closed("buy:potion_superior", "Needs 1,000 gp; you have 150.")
	p.Closed("buy:magic_shield", "Needs level 5.")
	p.Closed("buy:flashbang", "Not before Act II.")
	p.Closed("buy:potion", "Friends only.")
	expect.Equal(t, "the price of five that sell for 4 each", p.Action("buy:arrows").Cost, "20 gp")
	p.Hero.Gold = 3045
	p.Do("buy:potion_superior", "buy:potion_minor", "buy:potion_superior", "sell:potion_superior", "leave", "camp", "shop:stall")
	p.Closed("buy:potion_superior", "Sold out.")
	expect.Equal(t, "gold and potions", [2]int{p.Hero.Gold, p.Hero.Count("potion_superior")}, [2]int{1500, 1})
	p.Set("friend")
	p.Do("buy:potion_minor", "buy:potion")
	expect.Equal(t, "the prices under the first deal", gametest.Seen[event.Paid](p), []event.Paid{{Gold: -41}, {Gold: -90}})
}

func TestOneActionSellsTrophiesAndOutclassedGear(t *testing.T) {
	p := gametest.Start(t, "", market)
	for _, id := range []string{"trophy.rat", "trophy.rat", "long_sword", "long_sword", "axe-1", "lance+4", "letter", "vase"} {
		p.Hero.Add(id, 1)
	}
	p.Closed("equip:lance+4", "Needs level 20.")
	p.Do("equip:long_sword", "shop:stall")
	expect.Equal(t, "the offer", p.Action("sell_spoils").Cost, "+76 gp")
	p.Do("sell_spoils")
	expect.Equal(t, "gold", p.Hero.Gold, 150+2*2+45+12+15)
	expect.Equal(t, "the bag", p.Hero.Bag, []hero.Stack{
		{Item: "flint_dagger", Count: 1}, {Item: "potion_minor", Count: 2}, {Item: "long_sword", Count: 1},
		{Item: "lance+4", Count: 1}, {Item: "letter", Count: 1}, {Item: "vase", Count: 1},
	})
	for _, id := range []string{"sell_spoils", "sell:long_sword", "sell:letter"} {
		expect.Equal(t, id+" being listed", p.Lists(id), false)
	}
}

func TestAPotionOutOfAFightHealsUpToMax(t *testing.T) {
	p := gametest.Start(t, "")
	p.Closed("use:potion_minor", "You are unhurt.")
	p.Hero.HP = 19
	p.Do("use:potion_minor", "use:potion_minor")
	expect.Equal(t, "the healing, and potions left", []any{p.Events, p.Hero.Count("potion_minor")},
		[]any{[]event.Event{event.Healed{HP: 10}, event.Healed{HP: 3}}, 0})
}

func TestAStrangerIsIntroducedAsTheirQuestStarts(t *testing.T) {
	for name, test := range map[string]struct {
		node, line string
		talks      bool
		want       int
	}{
		"a stranger who is here":      {node: "inn", want: 1},
		"not one who is elsewhere":    {node: "far"},
		"not with a conditional line": {node: "inn", line: ", when: {dayMin: 1}"},
		"not one who has been met":    {node: "inn", talks: true},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.Start(t, "",
				"people: [{id: stranger, name: S, node: "+test.node+", impartial: [Hm.], once: [{id: hello, text: Hello."+test.line+"}, {id: more, text: More.}]}]",
				"quests: [{id: errand, title: E, npc: stranger, activateNode: inn, action: Ask., bits: [{kind: narrative, msg: Go.}]}]")
			p.Do("enter:inn")
			if test.talks {
				p.Do("talk:stranger", "leave")
			}
			p.Do("quest:errand")
			expect.Equal(t, "lines said", len(gametest.Seen[event.Said](p)), test.want)
			expect.Equal(t, "the echo", gametest.Seen[event.Chose](p), []event.Chose{{Label: "Ask."}})
		})
	}
}
