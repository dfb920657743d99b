package game_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
)

const swanTale = `
places: [{id: mere, label: Mere, terrain: town, r: 20, c: 214, text: T.}]
quests:
  - {id: story, title: Story, type: main, activateNode: home, waypointNode: far, completion: {any: []}}
  - {id: swan1, title: One, arc: Swan, source: Book, level: 3, activateNode: home, bits: [{kind: unlock, quests: [swan2]}]}
  - {id: swan2, title: Two, arc: Swan, source: Book, level: 1, activateNode: inn, waypointNode: mere, bits: [{kind: heal, amount: 1}]}`

func TestATaleIsTrackedFromItsFirstPartToItsLast(t *testing.T) {
	p := gametest.Start(t, "", swanTale)
	tale := p.World.Tales()[0]
	expect.Equal(t, "the errand, and the warning", []any{p.Following().ID, p.Action("quest:swan1").Warning}, []any{"story", "Made for level 3."})
	p.Do("quest:swan1")
	expect.Equal(t, "the errand, and the parts played", []any{p.Following().ID, p.PartsPlayed(tale)}, []any{"swan2", 1})
	home := p.Action("travel:far")
	expect.Equal(t, "the way back to the main story", []any{home.Note, home.Aside}, []any{"Story", false})
	p.Do("enter:inn")
	expect.Equal(t, "the warning at the hero's own level", p.Action("quest:swan2").Warning, "")
	p.Do("quest:swan2")
	expect.Equal(t, "the errand, and the parts played", []any{p.Following().ID, p.PartsPlayed(tale)}, []any{"story", 2})
}

func TestANoticeSaysHowFarAndHowHard(t *testing.T) {
	p := gametest.Start(t, "", `places: [{id: cross, label: C, terrain: town, r: 20, c: 220, text: T., board: true}]
quests:
  - {id: near, title: Q, activateNode: inn, rumor: R., completion: {}}
  - {id: hard, title: Q, activateNode: far, rumor: R., level: 4, completion: {}}`)
	p.Do("enter:cross", "board")
	near, hard := p.Action("take:near"), p.Action("take:hard")
	expect.Equal(t, "the terms", []string{near.Cost, near.Warning, hard.Cost, hard.Warning}, []string{"", "", "2 h away", "Made for level 4."})
}

func TestInViewAreTheMainStoryTheTrackedAndTheNearest(t *testing.T) {
	places, quests := "places:\n", "quests:\n"
	for steps := 9; steps > 0; steps-- {
		places += fmt.Sprintf("  - {id: p%d, label: P, terrain: town, r: 20, c: %d, text: T.}\n", steps, 220-steps)
		quests += fmt.Sprintf("  - {id: q%d, title: Q, activateNode: home, waypointNode: p%[1]d, completion: {any: []}}\n", steps)
	}
	p := gametest.Start(t, "", places, quests+"  - {id: story, title: S, type: main, activateNode: home, waypointNode: p9, completion: {any: []}}")
	p.Do("track:q8")
	ids := func(errands []game.Errand) (ids []string) {
		for _, errand := range errands {
			ids = append(ids, errand.ID)
		}
		return ids
	}
	inView, further := p.InView()
	expect.Equal(t, "the errands in view", ids(inView), []string{"q8", "story", "q1", "q2", "q3", "q4", "q5", "q6"})
	expect.Equal(t, "the rest", ids(further), []string{"q7", "q9"})
}
