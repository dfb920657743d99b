package quest_test

import (
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/quest"
)

func TestQuestsTurnActiveAtTheirPlace(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - {id: titled, title: Titled, activateNode: inn, completion: {any: []}}
  - {id: silent, title: Silent, activateNode: inn, onActivate: null, completion: {any: []}}
  - {id: worded, title: Worded, activateNode: inn, onActivate: {msg: Psst., delayMs: 9}, completion: {any: []}}
  - {id: epic, title: Epic, type: epic, activateNode: inn, completion: {any: []}}
  - {id: gated, title: Gated, activateNode: far, gate: {flags: [z]}, bits: [{kind: heal, amount: 1}]}
  - {id: roving, title: Roving, bits: [{kind: unlock, quests: [key]}]}
  - {id: key, title: Key, activateNode: inn, bits: [{kind: unlock, quests: [epic, gated, roving, titled], npcs: [nobody]}]}`)
	expect.Equal(t, "the quests at home", len(p.Story.Active), 0)
	p.Do("enter:inn")
	expect.Equal(t, "the quests", p.Story.Active, []string{"titled", "silent", "worded", "key"})
	expect.Equal(t, "the titles", gametest.Seen[event.QuestBegan](p), []event.QuestBegan{{Title: "Titled"}, {Title: "Key"}})
	expect.Equal(t, "the message", p.Told(), []string{"Psst."})
	p.Do("quest:key")
	expect.Equal(t, "the quests after an unlock", p.Story.Active, []string{"titled", "silent", "worded", "epic", "gated", "roving"})
	expect.Equal(t, "starting away from the quest's place", p.Lists("quest:gated"), false)
	p.Do("step:S", "quest:roving")
	expect.Equal(t, "a done quest that is unlocked again", p.Story.Status("key"), quest.Done)
}

func TestCompletionRunsInOrderAndNeverInOpenCountry(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - id: q
    title: Q
    activateNode: home
    completion: {countMin: [{path: game.day, min: 2}]}
    onComplete: [{kind: if, when: {questsComplete: [q]}, then: [{kind: narrative, msg: onComplete}]}]
    itemChain: [{action: grant, id: potion}]
    passText: passText
    xpAward: 80
    reward: 999
  - {id: main, title: Main, type: main, activateNode: home, completion: {}, xpAward: 7}
  - {id: next, title: Next, activateNode: home, gate: {questsDone: [q]}, completion: {any: []}}`)
	p.Do("step:S", "camp", "camp")
	expect.Equal(t, "the quest in open country", p.Story.Status("q"), quest.Active)
	p.Do("step:N")
	expect.Equal(t, "the events", p.Events[2:], []event.Event{
		event.Told{Text: "onComplete"}, event.Got{Item: p.World.Item("potion"), Count: 1}, event.QuestEnded{Title: "Q"},
		event.Told{Text: "passText"}, event.GainedXP{XP: 80}, event.QuestBegan{Title: "Next"},
	})
	expect.Equal(t, "XP, from the side quest alone, and gold", [2]int{p.Hero.XP, p.Hero.Gold}, [2]int{80, 150})
}

func TestOnCompleteCanWaitOnThePlayer(t *testing.T) {
	p := gametest.Start(t, "", "quests: [{id: q, title: Q, activateNode: home, completion: {}, onComplete: ["+fork+"], xpAward: 5}]")
	p.Do("later")
	expect.Equal(t, "the errand", p.Following().Hint, "Finish what you left off.")
	p.Do("resume:q", "choose:b")
	expect.Equal(t, "XP and errands", [2]int{p.Hero.XP, len(p.Errands())}, [2]int{5, 0})
}

func TestTheLogFollowsStagesAndTracksOneErrand(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - {id: side, title: Side, arc: Mill, activateNode: home, desc: Go., completion: {atNode: inn}}
  - id: main
    title: Main
    type: main
    activateNode: home
    hint: Ask about.
    stages: [{when: {flags: [told]}, hint: Go far., waypointNode: far}]
    completion: {any: []}`)
	expect.Equal(t, "the main story's hint", p.Following().Hint, "Ask about.")
	p.Set("told")
	expect.Equal(t, "the stage", [2]string{p.Following().Hint, p.Following().Place.ID}, [2]string{"Go far.", "far"})
	p.Do("track:side")
	errand := p.Following()
	expect.Equal(t, "the tracked errand", [3]string{errand.Arc, errand.Hint, errand.Place.ID}, [3]string{"Mill", "Go.", "inn"})
}

const mill = `
places:
  - {id: MIL, label: Mill, terrain: town, r: 20, c: 220, text: Still., loot: [{name: Flour Sack}, {name: Flour Sack}]}
  - {id: BAK, label: Bakery, terrain: town, r: 20, c: 220, text: Cold.}
  - {id: LOFT, label: Loft, terrain: town, r: 20, c: 220, text: Dusty., battle: {key: weevil}}
  - {id: BIN, label: Bin, terrain: bins, r: 20, c: 220, text: Alive.}
terrains: [{id: bins, label: Bins, ground: hall, monsters: [weevil]}]
people: [{id: odo, name: Odo, node: BAK, impartial: [Hm.]}]
monsters: [{id: weevil, name: Weevil, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}]
quests: [{"id":"mill_1","schema":"UQF-1.0","type":"skill_check","title":"Jammed Wheel","activateNode":"MIL","gate":{},"retryable":true,
  "bits":[{"kind":"skill_check","stat":"STR","dc":12,"onPass":[{"kind":"mission_bit","flag":"wheelFree"},{"kind":"reward","xp":100}],"onFail":[]}]},
 {"id":"mill_2","schema":"UQF-1.0","type":"side","title":"Flour Run","activateNode":"MIL","gate":{"questsDone":["mill_1"],"dayMax":20},"bits":[],
  "completion":{"itemsAll":[{"name":"Flour Sack","min":2}],"atNode":"BAK"},"onComplete":[{"kind":"favor","npc":"odo","add":1}],
  "itemChain":[{"action":"take","name":"Flour Sack","all":true}],"xpAward":80},
 {"id":"mill_3","schema":"UQF-1.0","type":"side","title":"Loft Pests","activateNode":"BAK","gate":{"not":{"flags":["millSold"]}},"bits":[],
  "completion":{"any":[{"battles":["LOFT"]},{"countMin":[{"path":"monsterKills.weevil","min":4}]}]},"onComplete":[{"kind":"reward","gold":40}]}]
`

func TestTheFormatsExampleQuests(t *testing.T) {
	t.Run("the wheel is retried, and the flour delivered", func(t *testing.T) {
		p := gametest.Start(t, "", mill)
		p.Rig(6)
		p.Do("enter:MIL", "quest:mill_1", "camp", "camp")
		expect.Equal(t, "XP after a failure", p.Hero.XP, 10+25)
		p.Rig(7)
		p.Do("resume:mill_1")
		expect.Equal(t, "the quests", p.Story.Active, []string{"mill_2"})
		p.Do("enter:BAK")
		expect.Equal(t, "the run", p.Story.Status("mill_2"), quest.Complete)
		expect.Equal(t, "XP, favour, sacks and tokens",
			[4]int{p.Hero.XP, p.Bonds["odo"].Favor, len(named(p, "Flour Sack")), len(named(p, "Wheel Free Token"))}, [4]int{225, 1, 0, 1})
	})
	t.Run("the run is shut from day 20, and the pests by a flag", func(t *testing.T) {
		p := gametest.Start(t, "", mill)
		p.Clock.Minute = 19 * 1440
		p.Set("millSold")
		p.Rig(20)
		p.Do("enter:MIL", "quest:mill_1", "enter:BAK")
		expect.Equal(t, "active quests", len(p.Story.Active), 0)
	})
	for place, fights := range map[string][]string{"LOFT": {"guardian"}, "BIN": {"hunt", "hunt", "hunt", "hunt"}} {
		t.Run("the pests are cleared at "+place, func(t *testing.T) {
			p := gametest.Start(t, "", mill)
			p.Do("enter:BAK", "enter:"+place)
			for _, fight := range fights {
				expect.Equal(t, "the quest", p.Story.Status("mill_3"), quest.Active)
				p.Do(fight)
				p.Slay()
				p.Do("continue")
			}
			expect.Equal(t, "the pay", gametest.Seen[event.Paid](p), []event.Paid{{Gold: 40}})
		})
	}
}
