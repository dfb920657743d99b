package art

import (
	g "maragu.dev/gomponents"

	"codexofconquest/internal/dice"
)

// The tinctures. By the rule of tincture a metal lies only on a colour, and a colour only on a metal.
var (
	metals  = []rgb{0xe0b44a, 0xf3ecd9}
	colours = []rgb{0xa83222, 0x2c5288, 0x2f6b52, 0x2a2420, 0x72263c}
)

var charges = []string{
	"lion", "eagle", "lily", "mullet", "crescent", "tower", "key", "fish", "rose", "crown", "cross",
	"anchor", "escallop", "ship", "tree", "sun", "sword", "martlet", "bell", "antlers",
}

// escutcheon is the outline of a heater shield, 100 by 116.
var escutcheon = points(4, 4, 96, 4, 96, 50, 95, 60, 92, 70, 88, 79, 82, 88, 75, 96, 67, 103, 59, 108, 50, 113,
	41, 108, 33, 103, 25, 96, 18, 88, 12, 79, 8, 70, 5, 60, 4, 50)

// seat is where a charge goes, and how wide it is. It lies on the field unless it is on the ordinary.
type seat struct {
	x, y, size int
	onOrdinary bool
}

// layout is a division or an ordinary, with the seats that it leaves for charges.
type layout struct {
	pieces [][]point
	seats  []seat
}

var layouts = []layout{
	{nil, []seat{{50, 52, 74, false}}},
	{nil, []seat{{29, 29, 38, false}, {71, 29, 38, false}, {50, 76, 42, false}}},
	{[][]point{points(0, 0, 100, 0, 100, 34, 0, 34)}, []seat{{50, 69, 56, false}, {22, 19, 22, true}, {50, 19, 22, true}, {78, 19, 22, true}}},
	{[][]point{points(0, 0, 100, 0, 100, 18, 87, 30, 75, 18, 62, 30, 50, 18, 38, 30, 25, 18, 13, 30, 0, 18)}, []seat{{50, 65, 60, false}}},
	{[][]point{points(0, 43, 100, 43, 100, 66, 0, 66)}, []seat{{29, 24, 31, false}, {71, 24, 31, false}, {50, 86, 31, false}}},
	{[][]point{points(0, 76, 50, 32, 100, 76, 100, 100, 50, 56, 0, 100)}, []seat{{24, 25, 31, false}, {76, 25, 31, false}, {50, 87, 30, false}}},
	{[][]point{points(-10, 7, 7, -10, 110, 98, 93, 115)}, []seat{{73, 27, 35, false}, {32, 74, 32, false}}},
	{[][]point{points(27, 0, 73, 0, 73, 116, 27, 116)}, []seat{{50, 30, 38, true}, {50, 75, 38, true}}},
	{[][]point{points(50, 0, 100, 0, 100, 116, 50, 116)}, []seat{{28, 48, 39, false}, {72, 48, 39, true}}},
	{[][]point{points(0, 54, 100, 54, 100, 116, 0, 116)}, []seat{{50, 29, 43, false}, {50, 80, 41, true}}},
	{[][]point{points(0, 0, 100, 0, 100, 106)}, []seat{{32, 68, 38, false}, {70, 30, 40, true}}},
	{[][]point{points(0, 86, 50, 36, 100, 86, 50, 130)}, []seat{{24, 26, 33, false}, {76, 26, 33, false}, {50, 80, 40, true}}},
	{
		[][]point{points(50, 0, 100, 0, 100, 54, 50, 54), points(0, 54, 50, 54, 50, 116, 0, 116)},
		[]seat{{27, 29, 36, false}, {73, 29, 36, true}, {33, 74, 27, true}, {67, 74, 27, false}},
	},
	{
		[][]point{points(41, 0, 59, 0, 59, 116, 41, 116), points(0, 42, 100, 42, 100, 60, 0, 60)},
		[]seat{{23, 23, 29, false}, {77, 23, 29, false}},
	},
	{
		[][]point{points(-6, 6, 6, -6, 106, 96, 94, 108), points(106, 6, 94, -6, -6, 96, 6, 108)},
		[]seat{{50, 20, 26, false}, {50, 86, 28, false}, {19, 51, 23, false}, {81, 51, 23, false}},
	},
	{
		[][]point{points(0, 72, 17, 78, 33, 72, 50, 78, 67, 72, 83, 78, 100, 72, 100, 82, 83, 88, 67, 82, 50, 88, 33, 82, 17, 88, 0, 82), points(0, 91, 17, 97, 33, 91, 50, 97, 67, 91, 83, 97, 100, 91, 50, 130)},
		[]seat{{50, 39, 60, false}},
	},
	{[][]point{points(50, 4, 96, 54, 50, 113, 4, 54)}, []seat{{50, 55, 48, true}}},
}

// arms is a blazon: what a device shows.
type arms struct {
	layout
	field, ordinary rgb
	// The charges on each of the two tinctures.
	fieldCharge, ordinaryCharge       string
	fieldChargeInk, ordinaryChargeInk rgb
	bordure                           bool
}

func armsOf(seed string) arms {
	rolls := streamOf(seed)
	under, over := colours, metals
	if rolls.Percent(35) {
		under, over = metals, colours
	}
	return arms{
		layout: dice.Pick(rolls, layouts),
		field:  dice.Pick(rolls, under), ordinary: dice.Pick(rolls, over),
		fieldCharge: dice.Pick(rolls, charges), ordinaryCharge: dice.Pick(rolls, charges),
		fieldChargeInk: dice.Pick(rolls, over), ordinaryChargeInk: dice.Pick(rolls, under),
		bordure: rolls.Percent(50),
	}
}

// Device is a person's heraldic shield, 100 by 116.
func Device(seed string) g.Node {
	a := armsOf(seed)
	outline := polygon(escutcheon)
	var c canvas
	c.fill(a.field, outline)
	for _, piece := range a.pieces {
		c.fill(a.ordinary, polygon(clip(piece, escutcheon)))
	}
	if a.bordure && a.pieces == nil {
		c.addf(`<path fill="none" stroke="%s" stroke-width="6" transform="matrix(.92 0 0 .93 4 4)" d="%s"/>`, a.ordinary, outline)
	}
	for _, at := range a.seats {
		charge, tincture, ground := a.fieldCharge, a.fieldChargeInk, a.field
		if at.onOrdinary {
			charge, tincture, ground = a.ordinaryCharge, a.ordinaryChargeInk, a.ordinary
		}
		c.inks(tincture, ground, ground)
		c.addf(`<g transform="translate(%d %d)scale(%s)">%s</g></g>`, at.x, at.y, hundredths(at.size*100/40), drawings()["charge/"+charge].markup)
	}
	c.glaze(ink, 13, "M96 4v46q-2 42-46 63Q88 76 86 4")
	c.glaze(white, 12, "M4 4h50Q16 16 10 72 4 60 4 50")
	c.stroke(0x2a1e12, 5, 100, outline)
	c.stroke(gold.mix(leafGold, 30), 1.8, 100, outline)
	return picture("art-device", 100, 116, c.String())
}
