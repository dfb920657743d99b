package bot

import (
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// ground is a terrain that can be hunted, and some spots that have it.
type ground struct {
	roster []*world.Monster
	spots  []spot
}

// spot is a place, or with none, an open cell.
type spot struct {
	cell  world.Cell
	place string
}

// stretch is an open cell that stands for its kind of country, near one town.
type stretch struct {
	cell    world.Cell
	ground  world.Ground
	terrain *world.Terrain
}

func (s stretch) fits(road *world.Roadside) bool {
	if len(road.Grounds)+len(road.Terrains) == 0 {
		return s.ground != world.Sea
	}
	return slices.Contains(road.Grounds, s.ground) || s.terrain != nil && slices.Contains(road.Terrains, s.terrain.ID)
}

// survey finds the hunting grounds: the places, and the open country of each kind that lies nearest to each.
func (x *index) survey() {
	x.explore()
	x.haunts = map[string][]*ground{}
	spots := map[string][]spot{}
	for _, place := range x.World.Places {
		spots[place.Terrain] = append(spots[place.Terrain], spot{place.Cell, place.ID})
	}
	for _, open := range x.stretches {
		if open.terrain != nil {
			spots[open.terrain.ID] = append(spots[open.terrain.ID], spot{cell: open.cell})
		}
	}
	for _, terrain := range x.World.Terrains {
		if land := (&ground{each(terrain.Monsters, x.World.Monster), spots[terrain.ID]}); len(land.roster) > 0 && len(land.spots) > 0 {
			x.grounds = append(x.grounds, land)
			for _, id := range terrain.Monsters {
				x.haunts[id] = append(x.haunts[id], land)
			}
		}
	}
}

// explore spreads out from every town at once, over all that can be walked.
func (x *index) explore() {
	type step struct{ cell, town world.Cell }
	seen, listed := new([world.Rows][world.Columns]bool), map[stretch]bool{}
	var queue []step
	add := func(cell, town world.Cell) {
		if !seen[cell.R][cell.C] {
			seen[cell.R][cell.C], queue = true, append(queue, step{cell, town})
		}
	}
	for _, place := range x.World.Places {
		add(place.Cell, place.Cell)
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if sort := (stretch{at.town, x.Atlas.Ground(at.cell), x.Atlas.Terrain(at.cell)}); at.cell != at.town && !listed[sort] {
			listed[sort] = true
			x.stretches = append(x.stretches, stretch{at.cell, sort.ground, sort.terrain})
		}
		for _, direction := range atlas.Directions() {
			if next, err := x.Atlas.Step(at.cell, direction); err == nil {
				add(next, at.town)
			}
		}
	}
}

// minutesBetween guesses at a journey, since finding a route for every plan would be slow.
func (x *index) minutesBetween(a, b world.Cell) int {
	return game.Distance(a, b) * x.World.Rules.Travel.RoadMinutes * 5 / 4
}

func (p *player) minutesTo(cell world.Cell) int { return p.minutesBetween(p.g.Cell, cell) }

func (p *player) nearestSpot(land *ground) spot {
	return slices.MinFunc(land.spots, func(a, b spot) int { return p.minutesTo(a.cell) - p.minutesTo(b.cell) })
}

// certain is a chance of one.
const certain = 1_000_000

// huntOdds is the chance that a hunt turns up each monster of a roster, by the rules of the wild.
func (p *player) huntOdds(land *ground) []int {
	rules := &p.World.Rules.Travel
	band := rules.Notoriety[len(rules.Notoriety)-1]
	if at := slices.IndexFunc(rules.Notoriety, func(band world.NotorietyBand) bool { return p.g.Notoriety() <= band.Most }); at >= 0 {
		band = rules.Notoriety[at]
	}
	ranks, counts := each(land.roster, func(monster *world.Monster) int { return monster.Tier.Rank() }), make([]int, len(band.Weights))
	for _, rank := range ranks {
		counts[rank]++
	}
	suited, weights := -1, 0
	for rank, count := range counts {
		if weights += band.Weights[rank] * dice.OneIf(count > 0); count > 0 && (suited < 0 || rules.SuitedLevels[rank] <= p.g.Hero.Level) {
			suited = rank
		}
	}
	return each(ranks, func(rank int) int {
		drawn := certain / len(ranks)
		if weights > 0 {
			drawn = certain * band.Weights[rank] / weights / counts[rank]
		}
		return (rules.SuitedPercent*dice.OneIf(rank == suited)*certain/counts[rank] + (100-rules.SuitedPercent)*drawn) / 100
	})
}
