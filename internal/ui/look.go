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

// Fact is one entry of a description list of class "facts" or "ledger".
func Fact(name, value string) g.Node { return fact(g.Text(name), value, "") }

// Part is a section of a panel, under its heading.
func Part(heading string, children ...g.Node) g.Node { return section(heading, children...) }
