package game

import (
	"fmt"
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/quest"
)

func (g *Game) fall() {
	e := g.Encounter
	g.emit(event.Fell{Yielded: e.Spar})
	if e.Spar {
		g.Hero.HP = 1
		g.part(quest.Lost)
		return
	}
	e.Mode = Dying
}

func (g *Game) deathSaveOffers() []offer {
	test := g.Sheet().DeathSave()
	action := Action{
		Label: "Roll a death save", Odds: phrase.Percent(combat.SaveChance(test)),
		Note: fmt.Sprintf("d20 %s against %d", test.Terms, test.Target) + unless(g.Hero.Indomitable == 0, "; Indomitable rerolls a failure"),
	}
	return single(action, func() {
		result := g.Stream.Try(test)
		if !combat.SavePasses(result) && g.Hero.Indomitable > 0 {
			g.Hero.Indomitable--
			g.emit(event.Saved{Result: result, Rerolled: true})
			result = g.Stream.Try(test)
		}
		g.emit(event.Saved{Result: result})
		saves := &g.Encounter.Saves
		switch saves.Mark(result); combat.SavesNeeded {
		case saves.Passed:
			g.Hero.HP = 1
			g.emit(event.Rallied{})
			g.part(quest.Lost)
		case saves.Failed:
			g.die()
		}
	})
}

func (g *Game) die() {
	gold, items := g.Sheet().DropLoose()
	died := event.Died{Gold: gold, Checkpoint: g.World.Place(g.Checkpoint), Minutes: g.World.Rules.Rest.SleepMinutes}
	for _, stack := range items {
		died.Items += stack.Count
	}
	if gold > 0 || len(items) > 0 {
		g.Graves = append(g.Graves, &Grave{Cell: g.Cell, Gold: gold, Items: items})
	}
	g.Hero.Tattoos = append(g.Hero.Tattoos, hero.Tattoo{Day: g.Day(), Level: g.Hero.Level, Slayer: g.Enemy().Name})
	g.emit(died)

	g.Encounter.Fought = false // the eight hours include the fight's own
	g.part(quest.Lost)
	g.Cell, g.Place, g.Focus, g.Journey = died.Checkpoint.Cell, died.Checkpoint.ID, Focus{}, nil
	g.Hero.HP = max(1, g.Hero.HPMax/2)
	g.sleepThrough()
}

func (g *Game) graveOffers() []offer {
	here := func(grave *Grave) bool { return grave.Cell == g.Cell }
	if !slices.ContainsFunc(g.Graves, here) {
		return nil
	}
	return single(Action{Label: "Dig up your grave", Note: "Take back all that you dropped"}, func() {
		g.emit(event.Unearthed{})
		for _, grave := range g.Graves {
			if !here(grave) {
				continue
			}
			g.Quests().Pay(grave.Gold)
			for _, stack := range grave.Items {
				g.Hero.Add(stack.Item, stack.Count)
				g.emit(event.Got{Item: g.Sheet().Item(stack.Item), Count: stack.Count})
			}
		}
		g.Graves = slices.DeleteFunc(g.Graves, here)
	})
}
