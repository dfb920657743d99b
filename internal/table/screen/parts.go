package screen

import (
	"encoding/json"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
)

// request is the JSON that a control sends.
func request(order Order) string {
	data, _ := json.Marshal(Request{ui.Battle, order}) // an order is plain data
	return string(data)
}

// control is a button. Its name keeps its focus from one screen to the next.
func control(class, name string, order Order, children ...g.Node) g.Node {
	return Button(Type("button"), Class(class), Data("key", name), Data("send", request(order)), g.Group(children))
}

// plain is a button with a label and no more.
func plain(name, label string, order Order, more ...g.Node) g.Node {
	return control("plain", name, order, g.Text(label), g.Group(more))
}

// submit is the button that Enter presses in its form.
func submit(name, label string, order Order, more ...g.Node) g.Node {
	return control("primary", name, order, Data("submit", ""), g.Text(label), g.Group(more))
}

// hotkey presses its control, and is shown on it. Further keys do the same, unseen.
func hotkey(keys ...string) g.Node {
	return g.Group{Data("keys", strings.Join(keys, " ")), shownKey(keys[0])}
}

func shownKey(key string) g.Node { return Kbd(Aria("hidden", "true"), g.Text(key)) }

func pressed(on bool) g.Node { return Aria("pressed", strconv.FormatBool(on)) }

// repeats marks a control that may be clicked in quick succession.
func repeats() g.Node { return Data("repeats", "") }

// form gathers fields. It starts afresh whenever its name changes.
func form(class, name string, children ...g.Node) g.Node {
	return Div(Class(class), Data("form", ""), Data("key", "form:"+name), g.Group(children))
}

// live has the screen redrawn as the fields inside are changed.
func live() g.Node { return Data("live", request(Order{})) }

func textBox(name string, more ...g.Node) g.Node {
	return Input(Type("text"), Name(name), AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false"), g.Group(more))
}

func labelled(class, label string, field g.Node) g.Node {
	return Label(Class("slot "+class), Span(g.Text(label)), field)
}

func textField(label, name, hint string, more ...g.Node) g.Node {
	return labelled("long", label, textBox(name, g.If(hint != "", Placeholder(hint)), g.Group(more)))
}

func numberField(label, name, value string, more ...g.Node) g.Node {
	return labelled("short", label, textBox(name, Value(value), g.Group(more)))
}

// keypad asks a phone for digits, which leaves out the minus sign.
func keypad() g.Node { return g.Attr("inputmode", "numeric") }

// choice is one option of a menu.
type choice struct{ value, label string }

// choices offers words as they are, after a blank that has the given label, if there is one.
func choices[T ~string](blank string, words ...T) (all []choice) {
	if blank != "" {
		all = append(all, choice{"", blank})
	}
	for _, word := range words {
		all = append(all, choice{string(word), string(word)})
	}
	return all
}

func options(chosen string, all []choice) g.Node {
	return g.Map(all, func(c choice) g.Node {
		return Option(Value(c.value), g.If(c.value == chosen, Selected()), g.Text(c.label))
	})
}

func menu(label, name, chosen string, all []choice) g.Node {
	return labelled("", label, Select(Name(name), options(chosen, all)))
}

// keyedMenu has its key on its label, a click on which gives the menu the focus.
func keyedMenu(key, label, name, chosen string, all []choice) g.Node {
	return Label(Class("slot"), Data("keys", key), Span(g.Text(label), shownKey(key)), Select(Name(name), options(chosen, all)))
}

func tick(label, name string, on bool) g.Node {
	return Label(Class("tick"), Input(Type("checkbox"), Name(name), g.If(on, Checked())), g.Text(label))
}

// upload sends a chosen file. One that is too long is cut just past the limit, and refused.
func upload(name, label string) g.Node {
	return Label(Class("plain"), g.Text(label), hotkey("i"), Input(Type("file"), Class("unseen"), Accept(".json,application/json"),
		Data("key", name), Data("send", request(Order{Verb: Import})), Data("most", strconv.Itoa(table.MaxFileSize))))
}

func part(title string, children ...g.Node) g.Node {
	return Section(Class("part"), Data("key", "part:"+title), H2(Class("rubric"), g.Text(title)), g.Group(children))
}

func fold(title string, children ...g.Node) g.Node {
	return Details(Data("key", "fold:"+title), Summary(g.Text(title)), Div(Class("part"), g.Group(children)))
}

func row(children ...g.Node) g.Node { return Div(Class("fields"), g.Group(children)) }

func hint(text string) g.Node { return g.If(text != "", P(Class("muted"), g.Text(text))) }

func mark(class, text string) g.Node { return Span(Class("mark "+class), g.Text(text)) }

// named keeps a name, in any script, from turning the text around it.
func named(name string) g.Node { return g.El("bdi", g.Text(name)) }

// once has Enter leave its form's field, so that the next key is a command again.
func once() g.Node { return Data("once", "") }

// first marks the field that / goes to.
func first() g.Node { return Data("keys", "/") }
