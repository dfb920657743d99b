package ui

import (
	"fmt"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// status is the hero and the clock: a column on a wide screen, and a strip on a phone.
func (v *view) status() g.Node {
	run, sheet := v.Run, v.Run.Sheet().Lightened()
	return Header(Class("status"), key("status"),
		Div(Class("who wide"), v.kept(func() g.Node { return art.Device(sheet.Name) }, "device", sheet.Name),
			Div(heroName(sheet.Name), Small(g.Textf("Fighter, level %d", sheet.Level)))),
		Div(Class(classes("gauge", when(v.badlyHurt(), "low"))),
			Div(term("HP"), B(g.Textf("%d / %d", sheet.HP, sheet.HPMax))), bar("life", "Hit points", sheet.HP, sheet.HPMax)),
		v.experience(),
		Div(Class("purse"), icon("coin"), B(g.Text(phrase.Gold(sheet.Gold)))),
		Dl(Class("facts wide"),
			fact(term("AC"), phrase.Number(sheet.AC().Sum()), ""),
			fact(term("To hit"), dice.Signed(sheet.ToHit(sheet.Weapon(), run.Allies).Sum()), ""),
			fact(g.Text("Damage"), sheet.Damage(sheet.Weapon()).String(), ""),
		),
		g.Iff(run.Hireling != "", func() g.Node {
			return P(Class("muted wide"), v.text("With "+run.World.Person(run.Hireling).Name))
		}),
		v.clock(),
		g.Iff(run.PressureLimit() > 0 && run.Clock.Pressure > 0, func() g.Node {
			return Div(Class("tide"), termAs("Void pressure", "Void"), B(g.Textf("%d/%d", run.Clock.Pressure, run.PressureLimit())),
				pips("void wide", run.Clock.Pressure, min(run.PressureLimit(), 20)))
		}),
		v.nextStep(),
	)
}

// heroName sets a long name smaller, so that it does not push the tabs out of sight.
func heroName(name string) g.Node {
	return B(Class(classes("name", when(utf8.RuneCountInString(name) > 16, "long"))), g.Text(name))
}

func (v *view) experience() g.Node {
	sheet, levels := v.Run.Sheet(), v.Run.World.Rules.Levels
	next := sheet.NextLevel()
	if next == nil {
		return Div(Class("gauge wide"), Div(term("XP"), B(g.Text(phrase.Number(sheet.XP)))))
	}
	from := levels[sheet.Level-1].XP
	return Div(Class("gauge wide"),
		Div(term("XP"), B(g.Text(phrase.Number(sheet.XP)+" / "+phrase.Number(next.XP)))),
		bar("lore", "Experience towards the next level", sheet.XP-from, next.XP-from))
}

func (v *view) clock() g.Node {
	run := v.Run
	awake := Span(Class("bad"), g.Text(" · "), termAs("Sleep", fmt.Sprintf("Awake %d h", run.Awake()/60)))
	return Div(Class("clock"), icon(phrase.Either(run.Night(), "moon", "sun")),
		Div(B(g.Text(words.Date(run))), Small(g.Text(words.Time(run)), g.If(run.Weary(), awake))))
}

// nextStep keeps the goal in sight on a phone, where the goal panel is in the map's tab.
func (v *view) nextStep() g.Node {
	errand := v.inHand()
	if errand == nil || !v.Run.GoalKnown() && v.Run.Story.Scene() != nil {
		return nil
	}
	return button("next narrow", Request{Op: ShowPanel, Panel: QuestsPanel}, key("next"), icon("flag"),
		Span(Class("grow"), v.text(errand.Title)), Small(g.Text(phrase.Capital(words.HowFar(v.Run, errand)))))
}
