package game

import (
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Notoriety weights the tier of a wild encounter.
func (g *Game) Notoriety() int { return g.Hero.Level*3 + g.BattlesWon/2 }

// EncounterPercent is the chance of a fight on stepping into the hero's open cell, before any ally halves it.
func (g *Game) EncounterPercent() int {
	terrain := g.Terrain()
	switch {
	case terrain == nil || len(terrain.Monsters) == 0 || g.Atlas.Way(g.Cell) == atlas.Road:
		return 0
	case terrain.Encounter != nil:
		return *terrain.Encounter
	default:
		return g.World.Rules.Travel.Encounters[terrain.Ground]
	}
}

// Escorted reports whether the hero has an ally.
func (g *Game) Escorted() bool { return g.Hireling != "" || g.Allies > 0 }

func (g *Game) meetWild() bool {
	percent := g.EncounterPercent()
	if percent == 0 || g.Stream.Below(100*(1+dice.OneIf(g.Escorted()))) >= percent {
		return false
	}
	g.meetInTheWild(g.drawByNotoriety())
	return true
}

func (g *Game) meetInTheWild(monster *world.Monster) {
	tainted := g.Stream.Percent(g.Clock.Pressure * g.World.Rules.Combat.VoidPercent)
	g.meet(Encounter{Source: Wild, Monster: monster.ID, Void: tainted})
}

// rosterByTier sorts the local monsters into tiers, weakest first.
func (g *Game) rosterByTier() [][]*world.Monster {
	tiers := make([][]*world.Monster, len(g.World.Rules.Combat.Tiers))
	for _, id := range g.Terrain().Monsters {
		monster := g.World.Monster(id)
		tiers[monster.Tier.Rank()] = append(tiers[monster.Tier.Rank()], monster)
	}
	return tiers
}

func (g *Game) drawByNotoriety() *world.Monster {
	bands := g.World.Rules.Travel.Notoriety
	band := 0
	for band < len(bands)-1 && g.Notoriety() > bands[band].Most {
		band++
	}
	tiers := g.rosterByTier()
	weights := make([]int, len(tiers))
	for rank, monsters := range tiers {
		weights[rank] = bands[band].Weights[rank] * dice.OneIf(len(monsters) > 0)
	}
	if rank := g.Stream.Weighted(weights); rank >= 0 {
		return dice.Pick(&g.Stream, tiers[rank])
	}
	return dice.Pick(&g.Stream, slices.Concat(tiers...))
}

// Suited lists the local monsters of the strongest tier that suits the hero, or of the weakest if none does.
func (g *Game) Suited() (suited []*world.Monster) {
	for rank, monsters := range g.rosterByTier() {
		if len(monsters) > 0 && (suited == nil || g.World.Rules.Travel.SuitedLevels[rank] <= g.Hero.Level) {
			suited = monsters
		}
	}
	return suited
}

func (g *Game) huntOffers() []offer {
	if terrain := g.Terrain(); terrain == nil || len(terrain.Monsters) == 0 {
		return nil
	}
	rules := &g.World.Rules.Travel
	return single(Action{Label: "Hunt", Cost: phrase.Duration(rules.HuntMinutes), Note: "Look for a fight"}, func() {
		g.passTime(rules.HuntMinutes)
		if g.Stream.Percent(rules.SuitedPercent) {
			g.meetInTheWild(dice.Pick(&g.Stream, g.Suited()))
		} else {
			g.meetInTheWild(g.drawByNotoriety())
		}
	})
}

// meetScene may start one of the roadside scenes that fit the hero's cell.
func (g *Game) meetScene() bool {
	if len(g.World.RoadScenes()) == 0 || !g.Stream.Percent(g.World.Rules.Travel.ScenePercent) {
		return false
	}
	quests := g.Quests()
	var fitting []*world.Quest
	for _, q := range g.World.RoadScenes() {
		if quests.Status(q.ID) == "" && g.fits(q.Road) && quests.Open(q) {
			fitting = append(fitting, q)
		}
	}
	if len(fitting) == 0 {
		return false
	}
	q := dice.Pick(&g.Stream, fitting)
	if quests.Activate(q); len(q.Bits) > 0 {
		quests.Start(q)
	}
	return true
}

func (g *Game) fits(road *world.Roadside) bool {
	ground, terrain := g.Atlas.Ground(g.Cell), g.Terrain()
	if len(road.Grounds)+len(road.Terrains) == 0 {
		return ground != world.Sea
	}
	return slices.Contains(road.Grounds, ground) || terrain != nil && slices.Contains(road.Terrains, terrain.ID)
}
