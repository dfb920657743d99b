// Package art draws all the game's pictures as inline SVG.
//
//	art.Landscape(art.Setting{Ground: "harbour", Seed: place.ID, Hour: 19})
//	art.Device(person.ID)
//	art.Icon(art.Heart)
//
// A picture is decorative and depends on its arguments alone. Seeds are hashed and never appear in the
// markup. Nothing uses inline styles, so the pictures pass a strict content security policy.
//
// Fixed figures are kept in the drawings directory, in the notation that [drawing] describes.
package art

import (
	_ "embed" // for the style sheet
	"fmt"
	"hash/fnv"
	"strings"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/dice"
)

//go:embed art.css
var style string

// Style is the CSS that gives the pictures their default sizes and their motion.
func Style() string { return style }

// canvas collects markup.
type canvas struct{ strings.Builder }

func (c *canvas) add(markup string) { c.WriteString(markup) }

func (c *canvas) addf(format string, args ...any) { c.add(fmt.Sprintf(format, args...)) }

func (c *canvas) fill(colour rgb, path string) { c.addf(`<path fill="%s" d="%s"/>`, colour, path) }

// glaze fills a path with a colour that is that many percent opaque.
func (c *canvas) glaze(colour rgb, opacity int, path string) {
	c.addf(`<path fill="%s" opacity="%s" d="%s"/>`, colour, hundredths(opacity), path)
}

func (c *canvas) stroke(colour rgb, width float64, opacity int, path string) {
	c.addf(`<path fill="none" stroke="%s" stroke-width="%g" opacity="%s" d="%s"/>`, colour, width, hundredths(opacity), path)
}

// picture wraps markup in an svg element.
func picture(class string, width, height int, markup string) g.Node {
	fit := "meet"
	if width == sceneWidth {
		fit = "slice"
	}
	return g.Rawf(`<svg class="%s" viewBox="0 0 %d %d" preserveAspectRatio="xMidYMid %s" stroke-linecap="round" `+
		`stroke-linejoin="round" aria-hidden="true" focusable="false">%s</svg>`, class, width, height, fit, markup)
}

// streamOf hashes a seed into a stream of cosmetic rolls.
func streamOf(seed string) *dice.Stream {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(seed)) // a hash never fails to write
	stream := dice.Stream(hash.Sum32())
	return &stream
}
