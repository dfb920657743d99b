package web

import (
	"encoding/json"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
)

// control is a button that sends a request. The script keeps it, and its focus, by its key.
func control(class, key string, op ui.Op, what order, children ...g.Node) g.Node {
	return sender(class, key, struct {
		Op ui.Op `json:"op"`
		order
	}{op, what}, children)
}

func opener(class, key string, panel ui.Panel, children ...g.Node) g.Node {
	return sender(class, key, ui.Request{Op: ui.ShowPanel, Panel: panel}, children)
}

func sender(class, key string, request any, children g.Group) g.Node {
	data, _ := json.Marshal(request) // a request is plain data
	return Button(Type("button"), Class(class), Data("key", key), Data("send", string(data)), children)
}

// textField is a line to type in. Enter presses the control whose key is given.
func textField(name, enter string, more ...g.Node) g.Node {
	return Input(Type("text"), Name(name), Data("key", "field:"+name), Data("enter", enter), AutoComplete("off"), g.Group(more))
}

func pressed(is bool) g.Node { return Aria("pressed", strconv.FormatBool(is)) }

func muted(text string) g.Node { return P(Class("muted"), g.Text(text)) }

// name sets a player's name apart from the text around it, and from any namesake's.
func (s *scene) name(who realm.Who) g.Node {
	tag := g.If(s.namesakes[likeness(who.Name)], Span(Class("tag"), g.Textf(" #%.4s", who.PID)))
	return g.Group{g.El("bdi", g.Text(who.Name)), tag}
}

func likeness(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

func (s *scene) findNamesakes() {
	s.namesakes = map[string]bool{}
	owners := map[string]string{likeness(s.Name): s.PID}
	meet := func(who realm.Who) {
		name := likeness(who.Name)
		if owner, taken := owners[name]; taken && owner != who.PID {
			s.namesakes[name] = true
		}
		owners[name] = who.PID
	}
	for _, player := range s.online {
		meet(player.Who)
	}
	for _, line := range s.heard {
		meet(line.Who)
	}
}
