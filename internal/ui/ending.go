package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// lastPages is an ending with its epilogue, or a defeat with the mornings to go back to.
func (v *view) lastPages() g.Node {
	run := v.Run
	pages := run.LastPages()
	head := v.plate("", art.Frontispiece(), "An ending", pages[0].Title)
	if run.Mode() == game.Lost {
		setting := v.setting()
		setting.Pressure = 10
		head = v.plate("", art.Landscape(setting), "The run is lost", pages[0].Title)
	}
	return g.Group{
		v.page(), head, Div(Class("prose illuminated"), v.prose(pages[0].Text)),
		v.epilogue(pages[1:]),
		Dl(Class("card facts"), g.Map(words.Summary(run), func(figure words.Figure) g.Node { return fact(g.Text(figure.Name), figure.Value, "") })),
		choices(v.list("", "", v.take()), v.mornings(), or(v.Host.Afterwards, Div(Class("row"),
			g.If(run.Mode() == game.Ended, newGamePlus()),
			button("plain", Request{Op: ShowTitle}, key("to-title"), g.Text("Back to the title"))))),
	}
}

// epilogue folds the lesser chapters away, since a thorough run earns well over a hundred.
func (v *view) epilogue(chapters []game.Chapter) g.Node {
	var principal, asides g.Group
	for _, chapter := range chapters {
		if chapter.Aside {
			asides = append(asides, Div(Class("excerpt"), B(Class("rubric"), v.text(chapter.Title)), v.prose(chapter.Text)))
		} else {
			principal = append(principal, Section(Class("prose chapter"), art.Flourish(), H2(v.text(chapter.Title)), v.prose(chapter.Text)))
		}
	}
	return append(principal, g.If(len(asides) > 0,
		Details(key("asides"), Summary(g.Textf("What became of everyone else (%d)", len(asides))), Div(Class("page"), asides))))
}

func newGamePlus() g.Node {
	return button("plain", Request{Op: ShowCreation}, key("new-game-plus"), g.Text("Begin New Game+"))
}

func (v *view) mornings() g.Node {
	if len(v.Mornings) == 0 {
		return nil
	}
	return g.Group{H2(Class("rubric"), g.Text("Play on from the morning of day")), Div(Class("row days"), g.Map(v.Mornings, func(day int) g.Node {
		number := strconv.Itoa(day)
		return button("plain", Request{Op: Rewind, Day: day}, key("day:"+number), Aria("label", "Day "+number), g.Text(number))
	}))}
}
