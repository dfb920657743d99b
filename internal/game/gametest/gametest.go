// Package gametest plays small worlds for tests. Each command is also played from a save, and must come out the same.
//
//	p := gametest.Start(t, "deadline: 3", "quests: [{id: nap, title: Nap, activateNode: home, bits: [{kind: time, hours: 1}]}]")
//	p.Do("quest:nap")
package gametest

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// Steppe is what every world of Start has. Home and the inn share a cell, and far is six steps east.
// The rat falls to any hit, the wall to none but a critical one, and the ogre fells the hero with one blow.
const Steppe = `
terrains:
  - {id: town, label: Town, ground: city}
places:
  - {id: home, label: Home, terrain: town, r: 20, c: 220, text: A quiet street.}
  - {id: inn, label: Inn, terrain: town, r: 20, c: 220, text: A low room., sleep: true, sleepCost: 5}
  - {id: far, label: Far, terrain: town, r: 20, c: 226, text: A far gate.}
monsters:
  - {id: rat, name: Rat, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2, trophy: {name: Tail, sell: 2}}
  - {id: wall, name: Wall, tier: easy, ac: 40, hp: 50, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: ogre, name: Ogre, tier: deadly, ac: 40, hp: 500, atk: 40, dmgCount: 1, dmgDie: 2, dmgFlat: 900}
`

// Land maps Steppe and the files given. Campaign holds further fields of the world section.
func Land(t testing.TB, campaign string, yaml ...string) game.Land {
	t.Helper()
	head := "world: {id: test, title: Test, start: home, " + strings.ReplaceAll(campaign, "\n", "\n ") + "}"
	return game.NewLand(worldtest.Load(t, append([]string{head, Steppe}, yaml...)...))
}

// Player is a game under test.
type Player struct {
	*game.Game
	// Events are those of the last Do or Send.
	Events []event.Event
	t      testing.TB
}

// Start begins a run in a Land.
func Start(t testing.TB, campaign string, yaml ...string) *Player {
	t.Helper()
	return Begin(t, Land(t, campaign, yaml...), game.Setup{Seed: 1})
}

// Begin begins a run in any land.
func Begin(t testing.TB, land game.Land, setup game.Setup) *Player {
	t.Helper()
	g, events, err := game.New(land, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &Player{g, events, t}
}

// Saved is the state after a trip through JSON.
func (p *Player) Saved() (state game.State) {
	p.t.Helper()
	data, err := json.Marshal(&p.State)
	if err == nil {
		err = json.Unmarshal(data, &state)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	return state
}

// Move saves the game and takes it up in a land, and returns the notices.
func (p *Player) Move(land game.Land) []string {
	p.t.Helper()
	g, notices, err := game.Restore(land, p.Saved())
	if err != nil {
		p.t.Fatalf("the save is refused: %v", err)
	}
	p.Game = g
	return notices
}

// Reload saves and loads, which lets a state that a test has arranged take effect.
func (p *Player) Reload() {
	p.t.Helper()
	p.Move(p.Land)
}

// Set sets flags.
func (p *Player) Set(flags ...string) {
	p.t.Helper()
	if p.Story.Vars == nil {
		p.Story.Vars = map[string]world.Scalar{}
	}
	for _, flag := range flags {
		p.Story.Vars[flag] = world.Scalar{Value: true}
	}
	p.Reload()
}

// Flag reports whether a flag is set.
func (p *Player) Flag(name string) bool { return p.Story.Vars[name].Truthy() }

// Do takes actions by id.
func (p *Player) Do(ids ...string) {
	p.t.Helper()
	var events []event.Event
	for _, id := range ids {
		p.Send(game.Command{Action: id})
		events = append(events, p.Events...)
	}
	p.Events = events
}

// Send applies a command to the game, and to a twin loaded from its save.
func (p *Player) Send(command game.Command) {
	p.t.Helper()
	twin := *p
	twin.Reload()
	if !reflect.DeepEqual(twin.Actions(), p.Actions()) {
		p.t.Fatalf("before %s, a save changes the actions from\n%+v\nto\n%+v", command.Action, p.Actions(), twin.Actions())
	}
	var err error
	if p.Events, err = p.Apply(command); err != nil {
		p.t.Fatalf("%s: %v; open are %v", command.Action, err, p.Enabled())
	}
	if events, err := twin.Apply(command); err != nil || len(events) != len(p.Events) || twin.Hash() != p.Hash() {
		p.t.Fatalf("%s comes out differently after a save (error %v)", command.Action, err)
	}
}

// Quick takes actions with no twin, for tests that count thousands of them.
func (p *Player) Quick(ids ...string) {
	p.t.Helper()
	p.Events = nil
	for _, id := range ids {
		events, err := p.Apply(game.Command{Action: id})
		if err != nil {
			p.t.Fatalf("%s: %v; open are %v", id, err, p.Enabled())
		}
		p.Events = append(p.Events, events...)
	}
}

// Enabled lists the ids of the actions that are open.
func (p *Player) Enabled() (ids []string) {
	for _, action := range p.Actions() {
		if action.Enabled {
			ids = append(ids, action.ID)
		}
	}
	return ids
}

// Lists reports whether an action is listed, open or not.
func (p *Player) Lists(id string) bool {
	return slices.ContainsFunc(p.Actions(), func(action game.Action) bool { return action.ID == id })
}

// Action is the listed action with that id.
func (p *Player) Action(id string) game.Action {
	p.t.Helper()
	for _, action := range p.Actions() {
		if action.ID == id {
			return action
		}
	}
	p.t.Fatalf("%s is not listed; open are %v", id, p.Enabled())
	return game.Action{}
}

// Closed checks that an action is listed with that reason, and that Apply refuses it and changes nothing.
func (p *Player) Closed(id, why string) {
	p.t.Helper()
	if action := p.Action(id); action.Enabled || action.Why != why {
		p.t.Fatalf("%s is closed by %q, want %q", id, action.Why, why)
	}
	before := p.Hash()
	if _, err := p.Apply(game.Command{Action: id}); err == nil || p.Hash() != before {
		p.t.Fatalf("%s is closed, and yet Apply took it or changed the game", id)
	}
}

// Rig sets the stream so that its next draws, read as d20s, show those faces. A 0 is any face.
func (p *Player) Rig(faces ...int) {
	for seed := p.Stream; ; seed++ {
		trial := seed
		if !slices.ContainsFunc(faces, func(face int) bool { return trial.Die(20) != face && face != 0 }) {
			p.Stream = seed
			return
		}
	}
}

// Lead starts the fight in hand with the hero's turn.
func (p *Player) Lead() {
	p.t.Helper()
	p.Rig(20, 1)
	p.Do("fight")
}

// Slay wins the fight in hand with one blow, and stops at the victory screen.
func (p *Player) Slay() {
	p.t.Helper()
	p.Lead()
	p.Encounter.Fight.FoeHP = 1
	if p.Tired() {
		p.Rig(20, 20)
	} else {
		p.Rig(20)
	}
	p.Do("attack")
}

// Fall loses the fight in hand to an ogre, and stops at 0 HP.
func (p *Player) Fall() {
	p.t.Helper()
	p.Rig(1, 20, 10)
	p.Do("fight")
}

// Die falls, and fails the death saves.
func (p *Player) Die() {
	p.t.Helper()
	p.Fall()
	for p.Mode() == game.Dying {
		p.Rig(1, 1)
		p.Do("save")
	}
}

// Told lists the prose and the speech among the last events.
func (p *Player) Told() (texts []string) {
	for _, e := range p.Events {
		switch e := e.(type) {
		case event.Told:
			texts = append(texts, e.Text)
		case event.Said:
			texts = append(texts, e.Text)
		}
	}
	return texts
}

// Seen lists the last events of one type.
func Seen[E event.Event](p *Player) (found []E) {
	for _, e := range p.Events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}
