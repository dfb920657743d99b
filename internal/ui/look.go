package ui

import (
	g "maragu.dev/gomponents"

	"codexofconquest/internal/ui/art"
)

// Look is the colours, type and controls of the game, for other pages to share.
func Look() string { return art.Style() + joined("assets/[12]-*.css") }

// Morph is the script that defines morphChildren(parent, model).
func Morph() string { return joined("assets/morph.js") }

// Bar is a gauge's bar. Its class is "life", "lore", "foe" or empty.
func Bar(class, label string, value, most int) g.Node { return bar(class, label, value, most) }

// Pips are a row of marks, of which the first few are filled.
func Pips(class string, filled, total int) g.Node { return pips(class, filled, total) }

// Fact is one entry of a description list of class "facts" or "ledger".
func Fact(name, value string) g.Node { return fact(g.Text(name), value, "") }
