package art

import (
	g "maragu.dev/gomponents"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// Creature is a monster's silhouette in the current colour. An unknown shape is drawn as a nameless beast.
// The seed decides which way it faces and the colour of its eyes.
func Creature(shape world.Shape, seed string, void bool) g.Node {
	return picture("art-creature", 100, 100, newFigure(shape, seed, void).markup())
}

// figure is one monster, in a square of 100.
type figure struct {
	drawing
	glint, gilding rgb
	flipped, void  bool
}

func newFigure(shape world.Shape, seed string, void bool) figure {
	d := drawingOr("creature/"+string(shape), "creature/beast")
	rolls := streamOf(seed)
	f := figure{d, dice.Pick(rolls, []rgb{0xffc23d, 0xff8a3a, 0xf0563a, 0xc9dc4a}), gold, rolls.Percent(35), void}
	if void {
		f.glint, f.gilding = 0xc48cff, violet.mix(paleViolet, 25)
	}
	return f
}

func (f figure) markup() string {
	var c canvas
	if f.void {
		c.addf(`<g class="art-aura" color="%s" opacity=".3">%s</g>`, violet, drawings()["aura"].markup)
	}
	c.addf(`<g fill="%s" stroke="%[1]s" stroke-width="0"`, f.gilding)
	if f.flipped {
		c.add(` transform="matrix(-1 0 0 1 100 0)"`)
	}
	c.add(">" + f.drawing.markup)
	for _, eye := range f.eyes {
		x, y, r := eye[0], eye[1], eye[2]
		// The dark socket keeps the eye visible when the current colour is a pale one.
		c.addf(`<circle cx="%g" cy="%g" r="%s" fill="#17120f"/><circle cx="%[1]g" cy="%[2]g" r="%[4]g" fill="%[5]s" stroke="%[5]s" `+
			`stroke-opacity=".25" stroke-width="%[3]s"/>`, x, y, tenths(r*1.5), r, f.glint)
	}
	return c.String() + "</g>"
}
