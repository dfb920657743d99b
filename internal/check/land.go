package check

import (
	"fmt"
	"strconv"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func (m *model) buildLand() {
	start := m.w.Place(m.w.Campaign.Start)
	steps := m.survey(start)
	for i := range m.w.Places {
		place, at := &m.w.Places[i], record("places", i)
		arrival := always
		if place != start {
			arrival = m.act(m.walkTo(start, place, steps))
		}
		m.supply(of(visited, place.ID), arrival, 1)
		m.want(goal{node: m.visit(place.ID), kind: "place", at: at, noun: "place", name: place.ID, fate: "cannot be walked to"})
		m.buildPlace(place, at)
	}
	for _, t := range m.w.Terrains {
		hunt := m.act(m.has(terrain, t.ID))
		for _, id := range t.Monsters {
			m.meet(id, hunt, endless)
		}
	}
}

// distances count the cells on the shortest walk from the start to each cell, both ends included. 0 is no walk.
type distances [world.Rows][world.Columns]int32

// survey notes the open country that can be walked to. It is nil for a world whose start is faulty.
func (m *model) survey(start *world.Place) *distances {
	if start == nil || !start.OnMap() {
		for _, t := range m.w.Terrains {
			m.supply(of(terrain, t.ID), maybe, 1)
			m.supply(of(wayside, t.ID), maybe, 1)
		}
		for _, name := range world.Sea.Values() {
			m.supply(of(ground, name), maybe, 1)
		}
		return nil
	}
	steps, seen := &distances{}, map[fact]bool{}
	steps[start.R][start.C] = 1
	note := func(f fact) {
		if !seen[f] {
			seen[f] = true
			m.supply(f, always, 1)
		}
	}
	directions := atlas.Directions()
	for cells := []world.Cell{start.Cell}; len(cells) > 0; cells = cells[1:] {
		cell := cells[0]
		if len(m.w.PlacesAt(cell)) == 0 {
			note(of(ground, string(m.atlas.Ground(cell))))
			if t := m.atlas.Terrain(cell); t != nil {
				note(of(terrain, t.ID))
				note(of(wayside, t.ID))
			}
		}
		for _, direction := range directions {
			next, _ := m.atlas.Step(cell, direction) // a refused step stays in a cell that is known
			if steps[next.R][next.C] == 0 {
				steps[next.R][next.C] = steps[cell.R][cell.C] + 1
				cells = append(cells, next)
			}
		}
	}
	return steps
}

// walkTo holds if a place can be reached before the deadline. The atlas joins every place to the rest.
func (m *model) walkTo(start, place *world.Place, steps *distances) node {
	travel, deadline := &m.w.Rules.Travel, m.w.Campaign.Deadline
	left := deadline*game.MinutesADay - m.w.Rules.Rest.StartHour*60
	if deadline <= 0 || steps == nil || !place.OnMap() || int(steps[place.R][place.C])*max(travel.RoadMinutes, travel.OpenMinutes) < left {
		return always
	}
	route, _ := m.atlas.Route(start.Cell, place.Cell)
	if route.Minutes < left {
		return always
	}
	return m.impossible(cause{
		why: fmt.Sprintf("the quickest way from the start takes %s, and the run ends with day %d", phrase.Duration(route.Minutes), deadline),
		fix: "check its r and c, or move the deadline",
	})
}

func (m *model) buildPlace(place *world.Place, at world.Location) {
	here := m.visit(place.ID)
	m.supply(of(xp, ""), here, m.w.Rules.Hero.ArrivalXP)
	m.supply(of(terrain, place.Terrain), here, 1)
	m.passages(place.TextVariants, at, "textVariants", here)
	if place.Board {
		m.supply(of(board, ""), here, 1)
	}
	if place.IsFishingLake {
		m.supply(of(lake, ""), here, 1)
	}
	safe := here
	if guardian := place.Battle; guardian != nil {
		ready := always
		if last := place.FinalBattle; last != nil {
			ready = m.all(m.atLeast(of(level, ""), last.MinLevel), m.atLeast(of(shards, ""), last.MinShards))
			m.supply(of(ended, ""), m.event(here, m.has(battle, place.ID)), 1)
		}
		won := m.act(here, ready)
		m.want(goal{node: won, after: here, kind: "place", at: at.Then("finalBattle"), noun: "final battle at", name: place.ID, fate: "can never be entered"})
		m.meet(guardian.Key, won, max(1, guardian.Count))
		m.win(place.ID, won, 1)
		safe = m.event(here, m.has(battle, place.ID))
	}
	for i, ref := range place.Loot {
		scene{model: m}.grant(ref, at.Then("loot").Index(i), safe, 1)
	}
}

// meet notes a fight in which a monster can be beaten so many times.
func (m *model) meet(monster string, from node, beaten int) {
	m.supply(of(fought, monster), from, 1)
	m.supply(of(kills, monster), from, beaten)
}

func (m *model) win(code string, from node, times int) {
	m.supply(of(battle, code), from, times)
	m.supply(of(battle, ""), from, 1)
}

func (m *model) buildMonsters() {
	rules := &m.w.Rules.Loot
	for i := range m.w.Monsters {
		monster := &m.w.Monsters[i]
		met, beaten := m.has(fought, monster.ID), m.has(kills, monster.ID)
		lacking := cause{why: "it is on no roster and in no fight", fix: "add it to a terrain's monsters, a place's battle or a combat bit"}
		if monster.FishRank > 0 {
			lacking = cause{why: "no size of catch has its rank", fix: "give it a rank that one of rules.fishing.sizes covers"}
		}
		m.want(goal{node: met, kind: "monster", at: record("monsters", i), noun: "monster", name: monster.ID, fate: "can never be met", lacking: lacking})
		m.supply(of(fought, ""), met, 1)
		for j := range monster.Trophy {
			m.give(world.TrophyID(monster.ID, monster.Trophy, j), beaten)
		}
		m.supply(of(damageDie, strconv.Itoa(monster.DmgDie)), beaten, 1)
	}
	for _, f := range m.factsOf(damageDie) {
		die, _ := strconv.Atoi(f.id)
		for _, base := range loot.WeaponsFor(rules, die) {
			for _, quality := range rules.Qualities {
				m.give(world.WeaponID(base.ID, min(0, quality.Bonus)), m.atLeast(f, 1))
			}
		}
	}
	m.buildSpoils(rules)
}

// buildSpoils adds what any fight pays. The analysis puts no bound on it.
func (m *model) buildSpoils(rules *world.LootRules) {
	fight := m.all(maybe, m.has(fought, ""))
	m.supply(of(xp, ""), fight, endless)
	m.supply(of(gold, ""), fight, endless)
	m.give(rules.Fallback, fight)
	for _, row := range rules.Table {
		from := m.all(fight, m.atLeast(of(level, ""), row.Magic*rules.LevelsPerPlus))
		switch row.Type {
		case world.GoldRow:
		case world.DaggerRow:
			m.give(rules.Daggers[max(0, row.Magic)], from)
		case world.WeaponRow:
			for _, base := range rules.Weapons {
				m.give(world.WeaponID(base.ID, max(0, row.Magic)), from)
			}
		default:
			m.give(string(row.Type), from)
		}
	}
}
