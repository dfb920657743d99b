package game_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game/gametest"
)

func leads(p *gametest.Player) []string { return p.Leads(p.Following(), p.Actions()) }

func TestAMainQuestLeadsToALesserOneOfItsArc(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - {id: story, title: S, type: main, arc: Seal, activateNode: home, waypointNode: inn, completion: {any: []}}
  - {id: other, title: O, arc: Rats, activateNode: inn, bits: [{kind: heal, amount: 1}]}
  - {id: clue, title: C, arc: Seal, activateNode: inn, bits: [{kind: heal, amount: 1}]}`)
	expect.Equal(t, "the way there", leads(p), []string{"enter:inn"})
	p.Do("enter:inn")
	expect.Equal(t, "the step there", leads(p), []string{"quest:clue"})
}

func TestAStoppedJourneyGivesWayToAQuestThatIsTakenUp(t *testing.T) {
	p := gametest.Start(t, "", `places: [{id: mid, label: Mid, terrain: town, r: 20, c: 222, text: T.}]
quests:
  - {id: story, title: S, type: main, activateNode: home, waypointNode: far, completion: {any: []}}
  - {id: aside, title: A, activateNode: mid, bits: [{kind: heal, amount: 1}]}`)
	p.Do("travel:far")
	expect.Equal(t, "the main story's", leads(p), []string{"journey", "travel:far"})
	p.Do("track:aside")
	expect.Equal(t, "the other quest's", leads(p), []string{"quest:aside"})
}
