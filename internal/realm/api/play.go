package api

import (
	"net/http"
	"strings"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/terminal"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Look is a hero's surroundings.
type Look struct {
	OK bool `json:"ok"`
	world.Cell
	// Node is the id of the place, and null in open country.
	Node  *string `json:"node"`
	Label string  `json:"label"`
	Desc  string  `json:"desc"`
	// Exits has only the directions that can be walked.
	Exits    map[atlas.Direction]Exit `json:"exits"`
	Players  []realm.Player           `json:"players"`
	Chat     []realm.Line             `json:"chat"`
	Mode     game.Mode                `json:"mode"`
	Seq      int64                    `json:"seq"`
	Repeated bool                     `json:"repeated,omitempty"`
}

// Exit is where a step leads.
type Exit struct {
	world.Cell
	Node *string `json:"node"`
}

func lookOf(service *realm.Service, view realm.View) Look {
	g := view.Game
	look := Look{
		OK: true, Cell: g.Cell, Label: words.Where(g), Desc: words.Named(g.Description(), view.Name), Exits: map[atlas.Direction]Exit{},
		Players: service.Nearby(view), Chat: service.Heard(view), Mode: g.Mode(), Seq: view.Seq, Repeated: view.Repeated,
	}
	if place := g.Here(); place != nil {
		look.Node = &place.ID
	}
	for _, dir := range atlas.Directions() {
		if cell, err := g.Atlas.Step(g.Cell, dir); err == nil {
			exit := Exit{Cell: cell}
			if places := g.World.PlacesAt(cell); len(places) > 0 {
				exit.Node = &places[0].ID
			}
			look.Exits[dir] = exit
		}
	}
	return look
}

// State is the object of play --json, and what the realm adds to it.
type State struct {
	terminal.Frame
	OK       bool          `json:"ok"`
	Reason   realm.Reason  `json:"reason,omitempty"`
	Seq      int64         `json:"seq"`
	Repeated bool          `json:"repeated,omitempty"`
	PID      string        `json:"pid"`
	Allies   int           `json:"allies"`
	Offers   []realm.Offer `json:"offers"`
	Muted    []realm.Who   `json:"muted,omitempty"`
	Blocked  []realm.Who   `json:"blocked,omitempty"`
	Duels    realm.Tally   `json:"duels"`
}

func stateOf(view realm.View) *State {
	return &State{
		Frame: terminal.FrameOf(view.Game, view.Page[view.Fresh:], view.Game.PublicHash()),
		OK:    true, Seq: view.Seq, Repeated: view.Repeated, PID: view.PID, Allies: view.Game.Allies,
		Offers: view.Offers, Muted: view.Muted, Blocked: view.Blocked, Duels: view.Duels,
	}
}

func start(c *call) (any, error) {
	var entry realm.Entry
	if err := c.read(&entry, false); err != nil {
		return nil, err
	}
	entry.From = c.from
	var answer struct {
		realm.Ticket
		Look
	}
	var err error
	answer.Ticket, err = c.realm.StartAndSee(c.Context(), entry, func(view realm.View) { answer.Look = lookOf(c.realm, view) })
	c.status = http.StatusCreated
	return answer, err
}

// see answers with something drawn from the hero as they stand.
func (c *call) see(draw func(realm.View) any) (answer any, err error) {
	id, err := c.sessionID()
	if err == nil {
		err = c.realm.See(c.Context(), id, func(view realm.View) { answer = draw(view) })
	}
	return answer, err
}

func look(c *call) (any, error) {
	return c.see(func(view realm.View) any { return lookOf(c.realm, view) })
}

func state(c *call) (any, error) {
	return c.see(func(view realm.View) any { return stateOf(view) })
}

func move(c *call) (answer any, err error) {
	var input struct {
		signed
		Dir string `json:"dir"`
		Seq *int64 `json:"seq"`
	}
	if err := c.readSigned(&input, false); err != nil {
		return nil, err
	}
	dir := atlas.Direction(strings.ToUpper(input.Dir))
	err = c.realm.Move(c.Context(), input.SessionID, dir, input.Seq, func(view realm.View) { answer = lookOf(c.realm, view) })
	return answer, err
}

// command answers an action that the game refuses as play --json does: with the same object, and an error in it.
func command(c *call) (any, error) {
	var input struct {
		signed
		game.Command
		Seq *int64 `json:"seq"`
	}
	if err := c.readSigned(&input, true); err != nil {
		return nil, err
	}
	var answer *State
	err := c.realm.Do(c.Context(), input.SessionID, input.Command, input.Seq, func(view realm.View) { answer = stateOf(view) })
	if answer == nil {
		return nil, err
	}
	if err != nil {
		refused := realm.RefusalOf(err)
		answer.OK, answer.Reason, answer.Error = false, refused.Reason, refused.Message
	}
	return answer, nil
}

func end(c *call) (any, error) {
	var input signed
	if err := c.readSigned(&input, false); err != nil {
		return nil, err
	}
	return ok(object{}, c.realm.End(c.Context(), input.SessionID))
}
