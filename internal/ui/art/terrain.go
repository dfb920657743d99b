package art

import "fmt"

// The pigments of the land.
const (
	grass  rgb = 0x7f9450
	moss   rgb = 0x4a6b45
	pine   rgb = 0x2f5648
	wheat  rgb = 0xcfae5c
	sand   rgb = 0xe0bd7e
	ochre  rgb = 0xc48a4a
	snow   rgb = 0xf4f4ec
	slate  rgb = 0x56667c
	earth  rgb = 0x7d6648
	heath  rgb = 0x86665c
	marine rgb = 0x2f6b78
)

// peaks paints a range of mountains standing on y, each with a shadowed face and perhaps a cap.
func (s *scene) peaks(y, height, near int, rock rgb, capped bool) {
	var bodies, faces, caps canvas
	for x := s.Below(60); x < sceneWidth+60; x += s.Between(110, 190) {
		h := height * s.Between(60, 100) / 100
		u, v, top := max(h*s.Between(13, 18)/100, 8), h/10, y-h
		east := fmt.Sprintf("M%d %dl%d %d %d %d %d %d", x, top, 3*u, 4*v, u, v/3, 6*u, 7*v)
		bodies.addf("%sH%dl%d-%d %d-%dz", east, x-10*u, 5*u, 6*v, 2*u, v)
		faces.addf("%sH%dl-%d-%d %d-%d-%d-%dz", east, x+2*u, 2*u, 3*v, u, 3*v, u*3/2, 2*v)
		caps.addf("M%d %dl%d %d-%d-%d-%d %d-%d-%d-%d %d 0-%d-%d %dz", x, top, 3*u, 4*v, u*3/2, v, u/2, v*3/2, u, v*3/2, u*3/2, v, v, u, v/3)
	}
	s.fill(s.tone(rock, near), bodies.String())
	if capped {
		s.fill(s.tone(rock, near).mix(s.horizon.mix(white, 70-s.gloom), 80-s.gloom/2), caps.String())
	}
	s.glaze(s.shadow.mix(slate, 30), 10+near/3, faces.String())
	s.mist(y, 36)
}

// woods paints a distant wall of trees, pointed or round.
func (s *scene) woods(y, near int, pigment rgb, pointed bool) {
	l := s.rolling(y, 9, near)
	var path canvas
	path.addf("M0 400V%d", l.at(0))
	for x := 0; x < sceneWidth; {
		w := s.Between(8, 17)
		if pointed {
			h := w + s.Below(12)
			path.addf("l%d-%d %d %d", w/2, h, w-w/2, h+l.at(x+w)-l.at(x))
		} else {
			w *= 2
			path.addf("q%d-%d %d %d", w/2, s.Between(12, 24), w, l.at(x+w)-l.at(x))
		}
		x += w
	}
	s.fill(s.tone(pigment, near), path.String()+"V400")
}

// water floods the picture below y, and glitters under the sun or moon.
func (s *scene) water(y int, pigment rgb) {
	s.fill(s.tone(pigment, 55).mix(s.sky.mix(s.zenith, 50), 38), fmt.Sprintf("M0 %dh800V400H0", y))
	s.mist(y, 26)
	var ripples, glitter canvas
	x, _, _ := s.heavenlyBody()
	for i := range 11 {
		w := s.Between(8, 22+i*4)
		glitter.addf("M%d %dh%d", x-w/2+s.Between(-8, 8), y+3+i*4+i*i/4, w)
		ripples.addf("M%d %dh%dm-9 3h%d", s.Below(sceneWidth), y+8+i*6, w, w/2)
	}
	s.stroke(s.horizon, 1, 40, ripples.String())
	s.stroke(s.horizon.mix(white, 45), 1.5, 65, glitter.String())
}

// swell paints a rank of crested waves.
func (s *scene) swell(y, size, near int) {
	var path canvas
	path.addf("M-%d 400V%d", 20+s.Below(40), y)
	for x := -60; x < sceneWidth+20; {
		w := size * s.Between(7, 12)
		path.addf("c%d %d %d-%d %d 0", w/2, size*2, w*3/4, size/2, w)
		x += w
	}
	s.addf(`<path class="art-swell" fill="%s" stroke="%s" stroke-opacity=".55" d="%sV400"/>`,
		s.tone(marine, near).mix(s.zenith, 22), s.tone(snow, 45), path.String())
}

// dunes paints a line of dunes, each with a shadowed slip face.
func (s *scene) dunes(y, height, near int, pigment rgb) layer {
	var bodies, faces canvas
	for x := s.Below(120) - 40; x < sceneWidth+100; x += s.Between(200, 300) {
		h := height * s.Between(60, 100) / 100
		lee := fmt.Sprintf("M%d %dq50 %d 150 %d", x, y-h, h*3/4, h)
		bodies.addf("%sh-340c100 0 130-%d 190-%[2]d", lee, h)
		faces.addf("%sh-170c70-%d 0-%d 20-%d", lee, h/3, h/2, h)
	}
	s.fill(s.tone(pigment, near), fmt.Sprintf("M0 %dh800V400H0z", y-1)+bodies.String())
	s.fill(s.tone(pigment.mix(0x7a4434, 42), near), faces.String())
	return level(y, near)
}

// road winds from the foreground up to a layer, if the setting has one.
func (s *scene) road(to layer, pigment rgb) {
	if !s.Road {
		return
	}
	x, y, side := s.focus, to.at(s.focus)+1, 1
	if x > sceneWidth/2 {
		side = -1
	}
	drop := sceneHeight - y
	s.fill(s.tone(pigment, 62), fmt.Sprintf("M%d %dC%d %d %d %d %d 241h%dC%d %d %d %d %d %dz",
		x-5*side, y, x-70*side, y+drop/3, x+150*side, y+drop/3, x+40*side, 150*side,
		x+210*side, y+drop/5, x-35*side, y+drop/4, x+5*side, y))
	// A waymark must not draw on the stream, or a road would move everything painted after it.
	s.inked("waymark", 80, s.use("waymark", x+200*side, y+drop/2+8, 90, side < 0))
}

// foreground paints the dark near bank with the road crossing it, and what grows there.
func (s *scene) foreground(roadTo layer, pigment rgb, plants ...string) layer {
	bank := s.hill(214, 9, 88, pigment)
	s.road(roadTo, sand.mix(pigment, 30))
	s.row(bank, 0, 250, 3, 100, plants...)
	s.row(bank, 560, sceneWidth, 3, 100, plants...)
	return bank
}

// aurora hangs the northern lights in a dark sky.
func (s *scene) aurora() {
	if s.gloom < 68 {
		return
	}
	for lift := 10; lift <= 46; lift += 12 {
		s.glaze(0x7fe0b0, 8, fmt.Sprintf("M%d 70c110 50 170-40 290-8s170 20 280-22c-110 %d-160 %d-280 %ds-180 50-290 %d", s.focus-300, 42-lift, 54-lift, 22-lift, 8+lift/2))
	}
}
