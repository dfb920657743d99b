// Package game joins the rules into one engine: a command goes in, and events come out.
//
//	g, events, err := game.New(game.NewLand(w), game.Setup{Seed: 7})
//	for _, action := range g.Actions() { … }
//	events, err = g.Apply(game.Command{Action: "talk:odo"})
//
// It has no I/O, clock or global state, so the same world, setup and commands give the same Hash on every host.
package game

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"hash/fnv"
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// Land is a world with its map. It never changes, so any number of games can share one.
type Land struct {
	World *world.World
	Atlas *atlas.Atlas
	// hasRods is false in a world whose lake is fished with a hand line.
	hasRods bool
}

// NewLand maps a world that has loaded without error.
func NewLand(w *world.World) Land {
	isRod := func(item world.Item) bool { return item.Type == world.Rod }
	return Land{World: w, Atlas: atlas.New(w), hasRods: slices.ContainsFunc(w.AllItems(), isRod)}
}

// Game is one hero's run. Read its State freely, and change it only through Apply.
type Game struct {
	State
	Land

	events        []event.Event
	ways          ways
	forecast      forecast
	countingDeeds bool
	company       func(world.Cell) int
}

// Setup is how a run begins. With no name or scores it has those of the world's first preset.
type Setup struct {
	Name       string       `json:"name,omitempty"`
	Scores     world.Scores `json:"scores,omitzero"`
	Seed       uint32       `json:"seed"`
	NoDeadline bool         `json:"noDeadline,omitempty"`
	Legacy     Legacy       `json:"legacy,omitzero"`
}

// New begins a run, and returns what happens before the first command.
func New(land Land, setup Setup) (*Game, []event.Event, error) {
	g, err := newGame(land, setup)
	if err != nil {
		return nil, nil, err
	}
	g.beginAct()
	g.enter(g.World.Place(g.Checkpoint))
	g.settle()
	return g, g.takeEvents(), nil
}

// newGame is a run in which nothing has happened yet.
func newGame(land Land, setup Setup) (*Game, error) {
	w := land.World
	preset := w.Rules.Hero.Presets[0]
	h, err := hero.New(w, cmp.Or(setup.Name, preset.Name), cmp.Or(setup.Scores, preset.Scores))
	if err != nil {
		return nil, err
	}
	start, dawn := w.Place(w.Campaign.Start), w.Rules.Rest.StartHour*60
	g := &Game{Land: land, State: State{
		Stream: dice.Stream(setup.Seed), Hero: *h,
		Clock: Clock{Minute: dawn, WokeAt: dawn, Endless: setup.NoDeadline},
		Cell:  start.Cell, Checkpoint: start.ID, ShortRests: w.Rules.Rest.ShortRests,
		Visits: map[string]*Visit{start.ID: {}},
	}}
	return g, g.inherit(setup.Legacy)
}

// Hash digests the state.
func (g *Game) Hash() string {
	digest := fnv.New128a()
	// A State is plain data, and a hash never fails to write.
	_ = json.NewEncoder(digest).Encode(&g.State)
	return hex.EncodeToString(digest.Sum(nil))
}

// Sheet reads the hero against the world.
func (g *Game) Sheet() hero.Sheet { return hero.Sheet{Hero: &g.Hero, World: g.World} }

// Quests is the quest machine, for testing conditions and reading objectives.
func (g *Game) Quests() quest.Machine {
	return quest.Machine{Log: &g.Story, Sheet: g.Sheet(), Stream: &g.Stream, Host: host{g}}
}

// Here is the place that the hero is at, or nil in open country.
func (g *Game) Here() *world.Place { return g.World.Place(g.Place) }

// Terrain is that of the hero's place or open cell. It is nil in country for which the world has none.
func (g *Game) Terrain() *world.Terrain {
	if place := g.Here(); place != nil {
		return g.World.Terrain(place.Terrain)
	}
	return g.Atlas.Terrain(g.Cell)
}

// SetAllies is for a host: it says how many allied players share the hero's cell.
func (g *Game) SetAllies(count int) { g.Allies = min(max(count, 0), g.World.Rules.Combat.MostAllies) }

func (g *Game) holds(c *world.Cond) bool { return g.Quests().Holds(c) }

func (g *Game) emit(e event.Event) { g.events = append(g.events, e) }

func (g *Game) tell(text string) {
	if text != "" {
		g.emit(event.Told{Text: text})
	}
}

func (g *Game) give(item string) { g.Quests().Give(world.ItemRef{ID: item}) }

func (g *Game) takeEvents() []event.Event {
	events := g.events
	g.events = nil
	return events
}
