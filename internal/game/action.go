package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
)

// Action is something that the player can do now, or could but for the reason in Why.
type Action struct {
	// ID is a verb, or a verb and the id of its target: "rest", "talk:odo".
	ID      string `json:"id"`
	Label   string `json:"label"`
	Enabled bool   `json:"enabled"`
	Why     string `json:"why"`
	Quest   string `json:"quest,omitempty"`
	Cost    string `json:"cost,omitempty"`
	Odds    string `json:"odds,omitempty"`
	Note    string `json:"note,omitempty"`
	Warning string `json:"warning,omitempty"`
	// Aside actions belong to the bag, the log or the map, and not to the scene's own list.
	Aside bool `json:"aside,omitempty"`
}

// Verb is the first part of the id.
func (a Action) Verb() string { return verbOf(a.ID) }

// Target is the rest of the id, or "".
func (a Action) Target() string {
	_, target, _ := strings.Cut(a.ID, ":")
	return target
}

// Command picks an action.
type Command struct {
	Action string `json:"action"`
	Args   Args   `json:"args,omitzero"`
}

// Args say where "travel" goes: to a place, or to a cell.
type Args struct {
	Place string `json:"place,omitempty"`
	R     *int   `json:"r,omitempty"`
	C     *int   `json:"c,omitempty"`
}

// offer is an action with the means to carry it out. A verb leaves ID as the bare target, and is enabled if Why is "".
type offer struct {
	Action
	// detail fills in what is slow to work out, and is called only for a list.
	detail func(*Action)
	run    func()
	// bind takes the place of run for an action with arguments, and refuses bad ones.
	bind func(Args) (func(), error)
}

// verb is a kind of action, and the modes in which it is offered.
type verb struct {
	name   string
	modes  []Mode
	offers func(*Game) []offer
}

func verbOf(id string) string {
	name, _, _ := strings.Cut(id, ":")
	return name
}

func (v verb) id(o offer) string { return phrase.Join(":", v.name, o.ID) }

// Actions lists what the player can do now, in the order that it is best shown.
func (g *Game) Actions() []Action { return g.ActionsDetailing(func(Action) bool { return true }) }

// ActionsDetailing is Actions for a screen that shows only some in full. The rest lack what is slow to work out.
func (g *Game) ActionsDetailing(inFull func(Action) bool) []Action {
	actions, mode := []Action{}, g.Mode()
	for _, v := range verbs() {
		if !slices.Contains(v.modes, mode) {
			continue
		}
		for _, o := range v.offers(g) {
			o.ID, o.Enabled = v.id(o), o.Why == ""
			if o.detail != nil && inFull(o.Action) {
				o.detail(&o.Action)
			}
			actions = append(actions, o.Action)
		}
	}
	return actions
}

// Apply carries out a command. If it returns an error, nothing has changed.
func (g *Game) Apply(command Command) ([]event.Event, error) {
	run, err := g.prepare(command)
	if err != nil {
		return nil, err
	}
	run()
	g.settle()
	return g.takeEvents(), nil
}

// Open reports whether Apply would take the action.
func (g *Game) Open(id string) bool {
	o, found := g.find(id)
	return found && o.Why == ""
}

func (g *Game) prepare(command Command) (func(), error) {
	o, found := g.find(command.Action)
	switch {
	case g.Mode() == Lost:
		return nil, errors.New("this run is over")
	case command.Action == "":
		return nil, errors.New("the command names no action: pick one of those listed")
	case !found:
		return nil, fmt.Errorf("there is no action %.80q here: pick one of those listed", command.Action)
	case o.Why != "":
		return nil, fmt.Errorf("%q is not open. %s", o.Label, o.Why)
	case o.bind != nil:
		return o.bind(command.Args)
	case command.Args != Args{}:
		return nil, fmt.Errorf("%q takes no args", command.Action)
	}
	return o.run, nil
}

func (g *Game) find(id string) (offer, bool) {
	name, mode := verbOf(id), g.Mode()
	for _, v := range verbs() {
		if v.name != name || !slices.Contains(v.modes, mode) {
			continue
		}
		for _, o := range v.offers(g) {
			if v.id(o) == id {
				return o, true
			}
		}
	}
	return offer{}, false
}

// single offers one action that has no target.
func single(action Action, run func()) []offer { return []offer{{Action: action, run: run}} }

// unless is the reason why an action is closed, or "" if the thing that it needs holds.
func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

func (g *Game) afford(price int) string {
	if price <= g.Hero.Gold {
		return ""
	}
	return fmt.Sprintf("Needs %s; you have %s.", phrase.Gold(price), phrase.Number(g.Hero.Gold))
}
