package art

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"codexofconquest/internal/dice"
)

const (
	sceneWidth  = 800
	sceneHeight = 240
)

// scene is a wide picture being painted from the back to the front. The narrowest crop shows only
// y from 37 to 203, so whatever matters stays in that band.
type scene struct {
	canvas
	Setting
	light
	*dice.Stream
	// id starts every id in the picture. Only identical pictures share one.
	id      string
	defs    canvas
	defined []string
	// focus is the x of the chief landmark, off centre so that a foe does not hide it.
	focus int
}

// newScene starts a picture. The subject is whatever else, besides the setting, tells it from others.
func newScene(setting Setting, subject string) *scene {
	if outdoors[setting.Ground] == nil && indoors[setting.Ground] == nil {
		setting.Ground = "plains"
	}
	setting.Hour = (setting.Hour%24 + 24) % 24
	setting.Pressure = min(max(setting.Pressure, 0), 10)
	s := &scene{Setting: setting, light: lightAt(setting.Hour), Stream: streamOf(string(setting.Ground) + "/" + setting.Seed)}
	s.id = "a" + strconv.FormatUint(uint64(streamOf(fmt.Sprintf("%v/%s", setting, subject)).Next()), 36)
	s.focus = s.Between(190, 300) + 310*s.Below(2)
	s.zenith = s.zenith.mix(violet.mix(s.shadow, s.gloom/2), s.Pressure*7)
	s.sky = s.sky.mix(violet, s.Pressure*3)
	s.defs.addf(`<linearGradient id="%sS" x2="0" y2="1"><stop stop-color="%s"/><stop offset=".55" stop-color="%s"/>`+
		`<stop offset="1" stop-color="%s"/></linearGradient>`, s.id, s.zenith, s.sky, s.horizon)
	return s
}

func (s *scene) markup() string { return "<defs>" + s.defs.String() + "</defs>" + s.String() }

// String is what has been painted so far.
func (s *scene) String() string { return s.canvas.String() }

// define gives the id of a shared element, which it writes on first use.
func (s *scene) define(key string, element func(id string) string) string {
	index := slices.Index(s.defined, key)
	if index >= 0 {
		return s.id + strconv.FormatInt(int64(index), 36)
	}
	s.defined = append(s.defined, key)
	id := s.define(key, nil)
	s.defs.add(element(id))
	return id
}

// across is the x that balances the focus, on the other side of the picture.
func (s *scene) across() int { return sceneWidth - s.focus }

// halo paints a soft ellipse of light.
func (s *scene) halo(colour rgb, opacity, x, y, rx, ry int) {
	id := s.define("halo"+colour.String(), func(id string) string {
		return fmt.Sprintf(`<radialGradient id="%s"><stop stop-color="%s"/><stop offset=".45" stop-color="%[2]s" stop-opacity=".45"/>`+
			`<stop offset="1" stop-color="%[2]s" stop-opacity="0"/></radialGradient>`, id, colour)
	})
	s.addf(`<ellipse cx="%d" cy="%d" rx="%d" ry="%d" fill="url(#%s)" opacity="%s"/>`, x, y, rx, ry, id, hundredths(opacity))
}

// mist lays a band of haze, thickest at y, over what has been painted.
func (s *scene) mist(y, reach int) {
	id := s.define("mist", func(id string) string {
		return fmt.Sprintf(`<linearGradient id="%s" x2="0" y2="1"><stop stop-color="%s" stop-opacity="0"/><stop offset=".5" stop-color="%[2]s" `+
			`stop-opacity=".6"/><stop offset="1" stop-color="%[2]s" stop-opacity="0"/></linearGradient>`, id, s.haze().mix(s.horizon, 50))
	})
	s.addf(`<path fill="url(#%s)" d="M0 %dh800v%dH0"/>`, id, y-reach, 2*reach)
}

// layer is a line across the scene that things stand on.
type layer struct {
	y, rise, near int
	phase, pitch  float64
}

func level(y, near int) layer { return layer{y: y, near: near} }

func (l layer) at(x int) int {
	angle := l.phase + l.pitch*float64(x)
	return l.y + int(math.Round(float64(l.rise)*(0.7*math.Sin(angle)+0.3*math.Sin(2.3*angle+l.phase))))
}

// rolling makes a layer that rises and falls about y.
func (s *scene) rolling(y, rise, near int) layer {
	return layer{y, rise, near, float64(s.Below(628)) / 100, float64(s.Between(70, 125)) / 10000}
}

// hill paints rolling land down to the foot of the picture.
func (s *scene) hill(y, rise, near int, pigment rgb) layer {
	l := s.rolling(y, rise, near)
	var path canvas
	path.addf("M0 400V%d", l.at(0))
	for x := 80; x <= sceneWidth; x += 80 {
		path.addf("S%d %d %d %d", x-27, l.at(x)-(l.at(x+27)-l.at(x-27))/2, x, l.at(x))
	}
	s.fill(s.tone(pigment, near), path.String()+"V400")
	return l
}

// row stands count drawings along a layer between two xs, at about size percent.
func (s *scene) row(l layer, from, to, count, size int, names ...string) {
	uses := make([]canvas, len(names))
	for i := range count {
		step := (to - from) / count
		x := from + i*step + step/6 + s.Below(step*2/3+1)
		kind := s.Below(len(names))
		scale := size * s.Between(82, 115) / 100
		uses[kind].add(s.use(names[kind], x, l.at(x)+2, scale, s.Percent(50)))
	}
	for kind, name := range names {
		if uses[kind].Len() > 0 {
			s.inked(name, l.near, uses[kind].String())
		}
	}
}

// scatter is a row across the whole picture.
func (s *scene) scatter(l layer, count, size int, names ...string) {
	s.row(l, 0, sceneWidth, count, size, names...)
}

// grove is a row centred on x.
func (s *scene) grove(l layer, x, reach, count, size int, names ...string) {
	s.row(l, x-reach, x+reach, count, size, names...)
}

// frame stands drawings at both edges.
func (s *scene) frame(l layer, count, size int, names ...string) {
	s.row(l, -20, 120, count, size, names...)
	s.row(l, 680, 820, count, size, names...)
}

// place stands one of the named drawings at exactly x and size.
func (s *scene) place(l layer, x, size int, names ...string) {
	name := dice.Pick(s.Stream, names)
	s.inked(name, l.near, s.use(name, x, l.at(x)+2, size, s.Percent(50)))
}

func (s *scene) use(name string, x, y, size int, flipped bool) string {
	id := s.define(name, func(id string) string { return `<g id="` + id + `">` + drawings()[name].markup + "</g>" })
	scale, sign := hundredths(size), ""
	if flipped {
		sign = "-"
	}
	return fmt.Sprintf(`<use href="#%s" transform="matrix(%s%s 0 0 %[3]s %d %d)"/>`, id, sign, scale, x, y)
}

// inked paints uses of a drawing in its own pigments, as they look at that nearness.
func (s *scene) inked(name string, near int, uses string) {
	d := drawings()[name]
	windows := s.tone(0x2a2428, near)
	if s.lampsLit() {
		windows = candle
	}
	s.inks(s.tone(d.main, near), s.tone(d.trim, near), windows)
	s.add(uses + "</g>")
}
