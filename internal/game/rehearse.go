package game

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// Rehearsal is a run that begins at one quest, for an author to try it.
type Rehearsal struct {
	*Game
	// Events are what happens before the first command.
	Events []event.Event
	// Unmet names, as world files do, each term of the gate or field of the quest that could not be met.
	// The quest is opened all the same.
	Unmet []string
}

// Rehearse is for a host: it puts a hero at a quest's place with its gate met. The hero is not changed.
func Rehearse(land Land, q *world.Quest, h *hero.Hero, seed uint32) (*Rehearsal, error) {
	g, err := newGame(land, Setup{Seed: seed})
	if err != nil {
		return nil, fmt.Errorf("cannot stage %s: %w", q.ID, err)
	}
	g.Hero, g.Act = *h, 1
	g.State = g.copyState()
	r := &Rehearsal{Game: g}
	r.prepare(q)
	prepared := g.copyState()
	if r.open(q, q.Auto || q.Road != nil); g.Quests().Unstarted(q) && !g.Open("quest:"+q.ID) {
		// Another scene has come first, so this one is started ahead of it.
		g.State = prepared
		r.open(q, true)
	}
	return r, nil
}

func (r *Rehearsal) prepare(q *world.Quest) {
	w := r.World
	r.Hero.XP = w.Rules.Levels[r.Hero.Level-1].XP
	r.standAt(w.Place(cmp.Or(q.ActivateNode, w.Campaign.Start)))
	r.Act = max(1, min(r.Here().Act, len(w.Campaign.Acts)))
	if q.Road != nil && !r.standOnRoad(q.Road) {
		r.Unmet = append(r.Unmet, "road")
	}
	hand := stagehand{Game: r.Game, staged: q}
	// What one term sets up may undo another, which a second pass mends.
	for range 2 {
		hand.meet(q.Gate)
		for gaining := true; gaining; {
			gaining = r.collect()
		}
	}
	if r.finishIfDue(); r.Finish != nil {
		r.Finish.Read = true
	}
	switch {
	case len(q.ActivateCond) > 0:
		r.Unmet = append(r.Unmet, "activateCond")
	case !r.Quests().Open(q):
		r.Unmet = append(r.Unmet, r.failingTerms(q.Gate)...)
	case r.Deadline() > 0 && r.Day() > r.Deadline():
		r.Unmet = append(r.Unmet, "dayMin")
	}
	r.takeEvents()
}

func (r *Rehearsal) open(q *world.Quest, start bool) {
	quests := r.Quests()
	if place := r.Here(); place != nil {
		r.enter(place)
	}
	quests.Activate(q)
	if start && quests.Unstarted(q) {
		quests.Start(q)
	}
	r.Tracked = q.ID
	r.settle()
	r.Events = r.takeEvents()
}

func (g *Game) standAt(place *world.Place) {
	g.Cell, g.Place = place.Cell, place.ID
	entry(&g.Visits, place.ID)
}

// standOnRoad finds the nearest open cell where a scene could be met, on a road if there is one.
func (g *Game) standOnRoad(road *world.Roadside) (found bool) {
	from, place := g.Cell, g.Place
	best, least := from, 0
	g.Place = ""
	for spot := range world.Rows * world.Columns {
		g.Cell = world.Cell{R: spot / world.Columns, C: spot % world.Columns}
		if !g.Atlas.Walkable(g.Cell) || len(g.World.PlacesAt(g.Cell)) > 0 || !g.fits(road) {
			continue
		}
		if cost := Distance(from, g.Cell) + world.Columns*dice.OneIf(g.Atlas.Way(g.Cell) == atlas.Open); !found || cost < least {
			best, least, found = g.Cell, cost, true
		}
	}
	if g.Cell = best; !found {
		g.Place = place
	}
	return found
}

func (g *Game) failingTerms(c *world.Cond) (names []string) {
	for i := range c.All {
		for _, name := range g.failingTerms(&c.All[i]) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	for _, field := range world.Fields(reflect.TypeFor[world.Cond]()) {
		var term world.Cond
		reflect.ValueOf(&term).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(c).Elem().FieldByIndex(field.Index))
		if term.All == nil && !g.holds(&term) {
			names = append(names, field.Name)
		}
	}
	return names
}

// SuitedLevel is a level at which to try a quest: enough for its act and its fights, within what its gate allows.
func SuitedLevel(w *world.World, q *world.Quest) int {
	gate, level := cmp.Or(q.Gate, &world.Cond{}), 1
	act := gate.ActMin
	if place := w.Place(q.ActivateNode); place != nil {
		act = max(act, place.Act)
	}
	if acts := len(w.Campaign.Acts); acts > 0 && act > 1 {
		level += max(0, w.Campaign.Goal.Level-1) * (min(act, acts) - 1) / acts
	}
	q.Bits.Walk(func(bit world.Bit) {
		if fight, ok := bit.(*world.Combat); ok {
			level = max(level, w.Rules.Travel.SuitedLevels[w.Monster(fight.Key).Tier.Rank()])
		}
	})
	return min(levelWithin(gate, level), len(w.Rules.Levels))
}

func levelWithin(c *world.Cond, level int) int {
	for i := range c.All {
		level = levelWithin(&c.All[i], level)
	}
	if len(c.Any) > 0 {
		level = levelWithin(&c.Any[0], level)
	}
	if c.Not != nil && c.Not.LevelMin > 1 {
		level = min(level, c.Not.LevelMin-1)
	}
	return min(max(level, c.LevelMin), cmp.Or(c.LevelMax, max(level, c.LevelMin)))
}
