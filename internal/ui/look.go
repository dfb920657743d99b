package ui

import "codexofconquest/internal/ui/art"

// Look is the colours, type and controls of the game, for other pages to share.
func Look() string { return art.Style() + joined("assets/[12]-*.css") }

// Morph is the script that defines morphChildren(parent, model).
func Morph() string { return joined("assets/morph.js") }
