package game

import (
	"cmp"
	"fmt"
	"reflect"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// Enemy is the monster of the encounter in hand.
func (g *Game) Enemy() *world.Monster { return g.World.Monster(g.Encounter.Monster) }

// meet opens an encounter on its pre-battle screen.
func (g *Game) meet(e Encounter) {
	if g.Defeat != "" {
		return
	}
	monster := g.World.Monster(e.Monster)
	if e.Source != Staged {
		e.Attempt = g.Attempts[e.Code]
	}
	e.Mode, e.Count = PreBattle, max(1, e.Count)
	e.Beaten = min(e.Beaten, e.Count-1)
	e.Void = voidTouched(monster, g.Terrain(), e.Void)
	g.Encounter = &e
	put(&g.Kills, monster.ID, g.Kills[monster.ID])
	g.emit(event.Met{Monster: monster})
}

func voidTouched(monster *world.Monster, terrain *world.Terrain, byPressure bool) bool {
	return monster.FishRank == 0 && (byPressure || monster.VoidTainted || terrain != nil && terrain.VoidTainted)
}

// stage opens the fight that a scene waits on.
func (g *Game) stage(fight *world.Combat) {
	monster, _ := g.World.Follow(world.Monsters, fight.Key)
	g.meet(Encounter{
		Source: Staged, Monster: monster, Label: fight.Label, Code: fight.Code(), Count: fight.Count, Spar: fight.Spar,
		Attempt: g.Story.Scene().Attempt,
	})
}

// part ends the encounter, and tells a waiting scene how it went.
func (g *Game) part(end quest.FightEnd) {
	e := g.Encounter
	g.spendFightHour()
	g.Encounter = nil
	switch {
	case e.Source == Staged:
		g.Story.Scene().Attempt = e.Attempt
		g.Quests().EndFight(end)
	case end != quest.Won && e.Code != "":
		put(&g.Attempts, e.Code, e.Attempt)
	}
}

func (g *Game) spendFightHour() {
	if g.Encounter.Fought {
		g.Encounter.Fought = false
		g.passTime(g.World.Rules.Combat.Minutes)
	}
}

// Chances are the hero's in the encounter in hand, by the default policy.
func (g *Game) Chances() combat.Chances { return g.chancesIn(*g.Encounter) }

func (g *Game) chancesOn(terrain *world.Terrain, monster *world.Monster) combat.Chances {
	return g.chancesIn(Encounter{Source: Staged, Monster: monster.ID, Void: voidTouched(monster, terrain, false)})
}

func (g *Game) chancesIn(e Encounter) combat.Chances {
	bout := g.boutIn(&e)
	if match := (matchUp{bout.Hero, bout.Foe, e.Unseen}); !reflect.DeepEqual(match, g.forecast.match) {
		g.forecast = forecast{match, combat.Forecast(bout.Hero, bout.Foe, e.Unseen)}
	}
	return g.forecast.chances
}

// forecast is the last that was made, since one screen asks for it several times.
type forecast struct {
	match   matchUp
	chances combat.Chances
}

type matchUp struct {
	hero   combat.Fighter
	foe    combat.Foe
	unseen bool
}

func winOdds(chances combat.Chances) string { return phrase.Percent(100-chances.Fall) + " to win" }

func (g *Game) fightOffers() []offer {
	e := g.Encounter
	tired := fmt.Sprintf("You have been awake for %d hours: every attack has DIS.", g.Awake()/60)
	return []offer{{
		Action: Action{Label: "Fight", Warning: unless(!g.Tired(), tired)},
		detail: func(action *Action) { action.Odds = winOdds(g.Chances()) },
		run: func() {
			e.Mode, e.Fought, e.Fight.Effort = Battle, true, e.Effort
			g.fight(func(b *combat.Bout) { b.Begin(e.Unseen) })
		},
	}}
}

func (g *Game) stealthOffers() []offer {
	e, rules := g.Encounter, &g.World.Rules.Combat
	if e.Unseen {
		return nil
	}
	test, chance := dice.Test{Terms: g.Sheet().Stealth()}, 0
	for test.Target = rules.StealthLeast; test.Target <= rules.StealthMost; test.Target++ {
		chance += test.Chance()
	}
	action := Action{
		Label: "Try stealth", Note: "Strike first, with ADV",
		Odds: "DEX, " + phrase.Percent(dice.RoundDiv(chance, rules.StealthMost-rules.StealthLeast+1)),
		Why:  unless(g.Clock.Minute >= e.StealthAt, "It is watching for you: one try an hour."),
	}
	return single(action, func() {
		test.Target = g.Stream.Between(rules.StealthLeast, rules.StealthMost)
		result := g.Stream.Try(test)
		e.Unseen, e.StealthAt = result.Passed(), g.Clock.Minute+60
		g.emit(event.Checked{Name: "Stealth", Result: result})
	})
}

func (g *Game) retreatOffers() []offer {
	e, action, minutes := g.Encounter, Action{Label: "Retreat"}, 0
	switch e.Source {
	case Wild:
		minutes = g.World.Rules.Travel.RetreatMinutes
		action.Cost = phrase.Duration(minutes)
	case Hooked:
		action.Label = "Throw it back"
	default:
	}
	if bought := world.Find(g.World.Rules.Conditions, e.Condition); bought != nil {
		action.Warning = "Your " + bought.Name + " would be wasted."
	}
	return single(action, func() {
		g.emit(event.Withdrew{Monster: g.Enemy()})
		g.part(quest.Avoided)
		g.passTime(minutes)
	})
}

func (g *Game) conditionOffers() []offer {
	e := g.Encounter
	var offers []offer
	for i := range g.World.Rules.Conditions {
		condition := &g.World.Rules.Conditions[i]
		offers = append(offers, offer{
			Action: Action{
				ID: condition.ID, Label: condition.Name, Cost: phrase.Gold(condition.Price), Aside: true,
				Note: phrase.Capital(g.Sheet().Boons(condition.Effects)),
				Why:  cmp.Or(unless(e.Condition == "", "One condition for each enemy."), g.afford(condition.Price)),
			},
			detail: func(action *Action) {
				if trial := *e; action.Enabled {
					trial.Condition = condition.ID
					action.Odds = winOdds(g.chancesIn(trial))
				}
			},
			run: func() {
				g.Quests().Pay(-condition.Price)
				e.Condition = condition.ID
				g.emit(event.Inflicted{Condition: condition})
			},
		})
	}
	return offers
}
