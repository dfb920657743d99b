package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

func (v *view) heroSheet() g.Node {
	run, sheet := v.Run, v.Run.Sheet()
	score := func(name string, score int) g.Node {
		return fact(term(name), phrase.Number(score), dice.Signed(hero.Modifier(score)))
	}
	return g.Group{
		Div(Class("who"), art.Device(sheet.Name), Div(Class("grow"), heroName(sheet.Name),
			Small(g.Textf("Fighter, level %d · %s XP", sheet.Level, phrase.Number(sheet.XP)), g.Iff(sheet.NextLevel() != nil, func() g.Node {
				return g.Text(" · next level at " + phrase.Number(sheet.NextLevel().XP))
			})))),
		Dl(Class("card facts scores-row"),
			g.Map(world.Abilities(), func(a world.Ability) g.Node { return score(string(a), *sheet.Scores.Of(a)) }), score("Luck", hero.Luck(sheet.Scores))),
		section("In a fight", v.fightingFigures()),
		section("In the world", Dl(Class("ledger"),
			fact(termAs("Short rest", "Short rests"), fmt.Sprintf("%d of %d", run.ShortRests, run.World.Rules.Rest.ShortRests), ""),
			fact(termAs("Sleep", "Awake"), phrase.Duration(run.Awake()), ""),
			fact(term("Checkpoint"), v.say(run.World.Place(run.Checkpoint).Label), ""),
			fact(term("Notoriety"), phrase.Number(run.Notoriety()), phrase.Count(run.BattlesWon, "fight")+" won"),
			g.Iff(len(run.World.Contracts) > 0, v.curse),
			g.Iff(run.Hireling != "", func() g.Node {
				return Div(Dt(g.Text("Hireling")), Dd(B(v.text(run.World.Person(run.Hireling).Name+" ")), v.small("dismiss", "Dismiss")))
			}),
		)),
		v.friends(),
		g.If(len(sheet.Tattoos) > 0, section("Tattoos", Ul(Class("tattoos"), g.Map(sheet.Tattoos, v.tattoo)))),
	}
}

func (v *view) fightingFigures() g.Node {
	sheet := v.Run.Sheet()
	weapon, features := sheet.Weapon(), sheet.Features()
	toHit := sheet.ToHit(weapon, v.Run.Allies)
	return Dl(Class("ledger"),
		fact(term("HP"), fmt.Sprintf("%d of %d", sheet.HP, sheet.HPMax), ""),
		fact(term("AC"), phrase.Number(sheet.AC().Sum()), sheet.AC().String()[1:]),
		fact(term("To hit"), dice.Signed(toHit.Sum()), toHit.String()),
		fact(g.Text("Damage"), sheet.Damage(weapon).String(), v.say(weapon.Name)),
		fact(g.Text("Attack"), phrase.Count(features.Attacks, "roll"), ""),
		fact(term("Critical"), fmt.Sprintf("on %d", features.CritOn)+when(features.CritOn < 20, " or more"), ""),
		g.If(features.Surges > 0, fact(term("Action Surge"), fmt.Sprintf("%d of %d", sheet.Surges, features.Surges), "")),
		g.If(features.Indomitable > 0, fact(term("Indomitable"), fmt.Sprintf("%d of %d", sheet.Indomitable, features.Indomitable), "")),
	)
}

func (v *view) curse() g.Node {
	standing := ""
	if band := v.Run.Standing(); band != nil {
		standing = "Standing: " + band.Name
	}
	return fact(term("Curse"), phrase.Number(v.Run.Curse()), standing)
}

func (v *view) friends() g.Node {
	var known []*world.Person
	for i := range v.Run.World.People {
		if person := &v.Run.World.People[i]; v.Run.Bonds[person.ID] != nil {
			known = append(known, person)
		}
	}
	slices.SortStableFunc(known, func(a, b *world.Person) int { return v.Run.Bond(b).Favor - v.Run.Bond(a).Favor })
	return g.If(len(known) > 0, section("People", Ul(Class("entries"), g.Map(known, func(person *world.Person) g.Node {
		favor := v.Run.Bond(person).Favor
		return Li(art.Device(person.ID),
			Div(Class("grow"), B(v.text(person.Name)), Small(v.text(phrase.Join(" · ", person.Occupation, v.Run.World.Place(person.Node).Label)))),
			Small(g.Text(words.Favor(favor))), pips("favor", favor, 3))
	}))))
}

func (v *view) tattoo(tattoo hero.Tattoo) g.Node {
	if tattoo.Slayer != "" {
		return Li(Class("bad"), icon("grave"), Small(v.text(fmt.Sprintf("Day %d: killed by %s", tattoo.Day, tattoo.Slayer))))
	}
	return Li(B(g.Text(phrase.Roman(tattoo.Level))), Small(g.Textf("Day %d: +%d HP", tattoo.Day, tattoo.HP)))
}
