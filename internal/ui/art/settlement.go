package art

import "fmt"

var townHouses = []string{"stepgable", "gable", "timbered"}

func (s *scene) village() {
	s.hill(134, 16, 14, slate)
	s.woods(158, 30, moss, false)
	green := s.hill(176, 5, 52, grass)
	s.place(green, s.focus-30, 90, "church", "church", "windmill")
	s.scatter(green, 5, 62, "oak", "poplar")
	s.row(level(186, 64), 110, 690, 5, 100, "cottage", "cottage", "barn")
	s.frame(s.foreground(level(186, 64), moss, "fence", "tuft", "haystack"), 1, 140, "oak")
}

// skyline paints a town's roofs and spires, with its nearest street standing on y.
func (s *scene) skyline(y, from, to int) {
	s.row(level(y-14, 24), from, to, 4, 70, "church", "tower")
	s.row(level(y-10, 34), from, to, (to-from)/56, 72, "roofs")
	s.halo(s.haze(), 60, (from+to)/2, y-6, (to-from)*2/3, 30)
	s.fill(s.tone(earth, 56), fmt.Sprintf("M%d %dH%dv18H%[1]d", from+12, y-16, to-12))
	s.place(level(y-6, 50), s.focus, 100, "minster", "minster", "church")
	s.row(level(y, 64), from, to, (to-from)/35, 92, townHouses...)
}

func (s *scene) city() {
	s.hill(158, 8, 14, slate)
	s.skyline(186, 0, sceneWidth)
	s.rampart(184, 72)
	s.place(level(204, 74), s.focus, 88, "gatehouse")
	s.grove(level(204, 74), s.across(), 190, 2, 72, "turret")
	street := s.hill(206, 1, 76, earth)
	s.foreground(street, earth.mix(moss, 50), "tuft")
}

func (s *scene) rampart(y, near int) {
	brick := s.tone(0x9a5a44, near)
	s.fill(brick, fmt.Sprintf("M0 %dh800v40H0", y+3))
	s.addf(`<path stroke="%s" stroke-width="8" stroke-dasharray="8 6" stroke-linecap="butt" d="M0 %dh800"/>`, brick, y+2)
}

func (s *scene) harbour() {
	s.hill(156, 8, 14, slate)
	s.water(164, marine)
	from, end := -20, 450
	if s.focus > sceneWidth/2 {
		from, end = 350, 350
	}
	s.waterfront(170, from, from+470)
	s.place(level(170, 66), end, 85, "crane")
	s.place(level(168, 40), s.across()+2*(end-sceneWidth/2), 36, "cog")
	s.place(level(200, 72), s.across(), 112, "cog")
	s.place(level(206, 78), s.focus, 70, "angler", "skiff")
	s.swell(224, 8, 84)
	s.frame(level(240, 96), 1, 150, "piles")
}

// waterfront paints a town on a quay, and its reflection.
func (s *scene) waterfront(y, from, to int) {
	s.skyline(y, from, to)
	s.fill(s.tone(earth, 78), fmt.Sprintf("M%d %dH%dv8H%d", from-20, y, to+20, from-20))
	var reflection canvas
	for x := from + 10; x < to; x += 42 {
		reflection.addf("M%d %dh18m-14 5h11m-8 5h5", x, y+11+s.Below(6))
	}
	colour := s.tone(0x9a5a44, 66)
	if s.lampsLit() {
		colour = candle
	}
	s.stroke(colour, 1.6, 50, reflection.String())
}

func (s *scene) castle() {
	s.peaks(160, 74, 14, slate, false)
	s.woods(170, 32, pine, s.Percent(50))
	motte := level(160, 60)
	s.fill(s.tone(grass.mix(slate, 40), 58), fmt.Sprintf("M%d 210q100-10 140-50h200q40 40 150 50", s.focus-240))
	s.grove(motte, s.focus, 60, 2, 100, "turret", "tower")
	s.place(motte, s.focus, 108, "castle")
	s.grove(s.hill(196, 6, 66, grass), s.across(), 130, 4, 55, "oak", "cottage")
	s.frame(s.foreground(motte, moss, "rock", "tuft"), 1, 130, "fir", "oak")
}

func (s *scene) temple() {
	s.hill(134, 20, 14, slate)
	s.scatter(s.hill(164, 9, 32, grass), 7, 36, "poplar")
	court := s.hill(184, 2, 54, grass.mix(sand, 40))
	s.halo(vellum, 45, s.focus, 120, 150, 100)
	s.grove(court, s.focus, 190, 6, 92, "poplar")
	s.place(level(186, 60), s.focus, 118, "basilica", "portico")
	s.place(level(192, 66), s.across(), 80, "column", "stones", "waymark")
	s.frame(s.foreground(court, moss, "tuft"), 1, 175, "poplar")
}

func (s *scene) ruins() {
	s.hill(138, 18, 14, slate)
	s.scatter(s.hill(164, 8, 30, heath), 4, 48, "arches", "column", "snag")
	s.mist(176, 24)
	sward := s.hill(184, 5, 56, grass.mix(heath, 40))
	s.place(level(190, 62), s.focus, 145, "arches")
	s.grove(level(192, 64), s.across(), 110, 3, 100, "column", "column", "rock")
	s.frame(s.foreground(sward, moss, "rock", "fern"), 1, 170, "snag", "column")
}

func (s *scene) camp() {
	s.hill(136, 18, 14, slate)
	s.woods(158, 32, pine, true)
	field := s.hill(174, 4, 52, grass.mix(earth, 40))
	s.scatter(field, 6, 60, "tent", "pavilion")
	s.place(level(196, 68), s.focus-60, 125, "pavilion")
	s.place(level(196, 68), s.across()+50, 115, "tent", "wagon")
	s.frame(s.foreground(level(199, 68), moss, "tuft", "rock"), 1, 150, "fir", "oak")
	x := (s.focus + 3*sceneWidth/2) / 4
	s.halo(ember, 20+s.gloom, x, 186, 110, 56)
	s.place(level(198, 86), x, 100, "campfire")
}
