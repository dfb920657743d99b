package ui

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// tales lists every tale of the world, nearest first, with where it begins and how much of it is played.
func (v *view) tales() g.Node {
	run := v.Run
	tales, told := slices.Clone(run.World.Tales()), 0
	if len(tales) == 0 {
		return nil
	}
	slices.SortStableFunc(tales, func(a, b *world.Tale) int { return run.StepsTo(v.startOf(a)) - run.StepsTo(v.startOf(b)) })
	for _, tale := range tales {
		if run.TaleOver(tale) {
			told++
		}
	}
	return fold("tales", fmt.Sprintf("Tales of the wide world: %d of %d told", told, len(tales)), g.Map(tales, v.tale))
}

func (v *view) startOf(tale *world.Tale) *world.Place {
	return v.Run.World.Place(tale.Opening().ActivateNode)
}

func (v *view) tale(tale *world.Tale) g.Node {
	run, opening, start := v.Run, tale.Opening(), v.startOf(tale)
	about, emblem := "From "+tale.Source, "scroll"
	var state g.Node
	switch played := run.PartsPlayed(tale); {
	case run.TaleOver(tale):
		emblem, state = "check", Small(Class("good"), g.Text("told"))
	case played > 0:
		emblem, state = "flag", Small(g.Textf("%d of %d played", played, len(tale.Parts)))
	case start != nil:
		about = phrase.Join(" · ", about, run.Destination(game.Journey{To: start.Cell}),
			cmp.Or(words.Opens(run, tale), when(opening.Level > 0, fmt.Sprint("made for level ", opening.Level))))
		state = button("plain", Request{Op: PickCell, Cell: &start.Cell, Panel: MapPanel}, key("tale:"+opening.ID),
			Aria("label", "Find on the map: "+v.say(tale.Title)), g.Text("Find"))
	}
	return Li(icon(emblem), Div(Class("grow"), B(v.text(tale.Title)), Small(Class("aside"), v.text(about))), state)
}

func (v *view) partOfTale(q *world.Quest) g.Node {
	tale := v.Run.World.TaleOf(q)
	if tale == nil {
		return nil
	}
	return Small(v.text(fmt.Sprintf("Part %d of %d, from %s", v.Run.PartsPlayed(tale)+1, len(tale.Parts), tale.Source)))
}
