package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

const bonusHeading = "Your bonus action"

func (v *view) standoff(above string) g.Node {
	e, enemy := v.Run.Encounter, v.Run.Enemy()
	if e.Count > 1 {
		above = phrase.Join(" · ", above, fmt.Sprintf("%d of %d", e.Beaten+1, e.Count))
	}
	picture := v.kept(func() g.Node { return art.Standoff(v.setting(), enemy.Shape, enemy.ID, e.Void) }, v.setting(), enemy.Shape, enemy.ID, e.Void)
	return v.plate("fighters", picture, above, enemy.Name)
}

func (v *view) preBattle() g.Node {
	run := v.Run
	enemy, chances := run.Enemy(), run.Chances()
	temper := words.Temper(run.Bout()) + when(run.Encounter.Spar, " The bout stops at 1 HP.") +
		when(run.Encounter.Unseen, " It has not seen you.")
	v.rules.WriteString(temper + " ")
	return g.Group{
		v.standoff(phrase.Join(" · ", words.Where(run), run.Encounter.Label)), v.page(),
		Div(Class("card"), key("enemy"),
			ifText(P, "aside", v.say(enemy.Desc)),
			Dl(Class("facts"),
				fact(term("Tier"), phrase.Capital(string(enemy.Tier)), ""), fact(term("AC"), phrase.Number(enemy.AC), ""),
				fact(term("HP"), phrase.Number(enemy.HP), ""), fact(g.Text("Attack"), words.Attack(enemy), "")),
			chanceBar(chances),
			P(Class(classes("temper", when(run.Encounter.Void, "void"))), g.Text(temper))),
		v.onward(g.Group{v.list("", "", v.take("equip")), v.list("pairs", "", v.take())}, g.Group{v.potions(), v.conditions()}),
	}
}

// onward puts the ways on beneath a story, so that it is read first. With no story they stay under the hand.
func (v *view) onward(ways, supplies g.Node) g.Node {
	if v.hasStory() {
		return g.Group{choices(ways, supplies), v.terms()}
	}
	return g.Group{Div(Class("supplies"), key("supplies"), supplies), footing(ways, v.terms())}
}

func chanceBar(chances combat.Chances) g.Node {
	share := func(class string, from, width int) g.Node {
		return g.El("rect", Class(class), g.Attr("x", phrase.Number(from)), Width(phrase.Number(width)), Height("1"))
	}
	label := func(class, name string, percent int) g.Node {
		return Span(Class(class), g.Text(name+" "), B(g.Text(phrase.Percent(percent))))
	}
	return Div(Class("chances"),
		SVG(g.Attr("viewBox", "0 0 100 1"), g.Attr("preserveAspectRatio", "none"), Aria("hidden", "true"),
			share("good", 0, chances.Kill), share("even", chances.Kill, chances.Run), share("bad", chances.Kill+chances.Run, chances.Fall)),
		P(label("good", "You kill it", chances.Kill), label("even", "It runs", chances.Run), label("bad", "You fall", chances.Fall)))
}

func (v *view) badlyHurt() bool { return 2*v.Run.Hero.HP < v.Run.Hero.HPMax }

// potions are brought out of the bag when the hero is badly hurt.
func (v *view) potions() g.Node {
	if !v.badlyHurt() {
		return nil
	}
	return v.list("pairs", "You are badly hurt", v.takeIf(func(a game.Action) bool { return a.Verb() == "use" && a.Enabled }))
}

// conditions fold to one line, unless the hero can afford one and the fight is out of the ordinary.
func (v *view) conditions() g.Node {
	offered := v.takeIf(func(a game.Action) bool { return a.Verb() == "condition" })
	if len(offered) == 0 || v.Run.Encounter.Condition != "" {
		return nil
	}
	cheapest := v.Run.World.Rules.Conditions[0].Price
	for _, condition := range v.Run.World.Rules.Conditions {
		cheapest = min(cheapest, condition.Price)
	}
	affordable := slices.ContainsFunc(offered, func(a game.Action) bool { return a.Enabled })
	// Gold by the thousand is not spent on a mistyped digit.
	said := v.rules.String()
	v.digits = mostDigits
	list := v.list("", "", offered)
	if !affordable {
		v.rules.Reset()
		v.rules.WriteString(said)
	}
	return Details(key(fmt.Sprint("conditions:", affordable)), g.If(affordable && v.Run.Encounter.Source != game.Wild && v.Run.Encounter.Source != game.Hooked, g.Attr("open")),
		Summary(g.Text("Buy a condition, from "+phrase.Gold(cheapest))), list)
}

func (v *view) battle() g.Node {
	run := v.Run
	fight, bout := &run.Encounter.Fight, run.Bout()
	actions := v.take()
	if fight.MainSpent {
		slices.SortStableFunc(actions, func(a, b game.Action) int { return v.bonusRank(a) - v.bonusRank(b) })
	}
	return g.Group{
		v.standoff(fmt.Sprintf("Round %d", fight.Round)),
		Div(Class("gauge enemy"), key("foe"),
			Div(Span(v.foeMarks(bout)), B(g.Textf("%d / %d HP", fight.FoeHP, bout.Foe.HPMax))),
			bar("foe", "Its hit points", fight.FoeHP, bout.Foe.HPMax)),
		v.page(),
		footing(v.list("pairs", when(fight.MainSpent, bonusHeading), actions), v.terms()),
	}
}

// bonusRank puts first what the moment calls for, and then what is free, so that the first key is always a sound move.
func (v *view) bonusRank(action game.Action) int {
	switch verb := action.Verb(); {
	case verb == "shield" && v.Run.Encounter.Fight.WindingUp && !v.Run.Hero.ShieldUp:
		return 0
	case verb == "use" && v.badlyHurt() && v.Run.Sheet().Item(action.Target()).Type == world.Potion:
		return 1
	case verb == "offhand" || verb == "pass":
		return 2
	case verb == "use":
		return 4
	default:
		return 3
	}
}

// foeMarks are the enemy's figures as they stand, and whatever has changed about it.
func (v *view) foeMarks(bout *combat.Bout) g.Node {
	mark := func(holds bool, class, text string) g.Node {
		return g.If(holds, Span(Class("mark "+class), g.Text(text)))
	}
	marks := g.Group{
		mark(true, "", fmt.Sprintf("AC %d", bout.FoeAC())),
		mark(true, "", fmt.Sprintf("Hits you %s, for %s", phrase.Percent(bout.FoeSwing().Chance()), bout.FoeDamage())),
		mark(bout.Enraged, "void", "Enraged"), mark(bout.WindingUp, "bad", "Winding up"),
	}
	for _, phase := range bout.Foe.Phases[:bout.Phase] {
		marks = append(marks, mark(true, "bad", words.Trait(phase)))
	}
	return marks
}

func (v *view) deathSaves() g.Node {
	saves := v.Run.Encounter.Saves
	tally := func(class, name string, count int) g.Node {
		return Div(Class(class), pips(class, count, combat.SavesNeeded), Span(g.Textf("%s: %d of %d", name, count, combat.SavesNeeded)))
	}
	return g.Group{
		v.standoff("You are dying"), v.page(),
		Div(Class("card saves-tally"), key("tally"), tally("good", "Held on", saves.Passed), tally("bad", "Slipped", saves.Failed)),
		footing(v.list("", "", v.take()), v.terms()),
	}
}

func (v *view) victory() g.Node {
	return g.Group{v.landscape("", words.Where(v.Run)), v.page(), v.onward(v.list("pairs", "", v.take()), nil)}
}
