package art

import "fmt"

func (s *scene) plains() {
	s.hill(140, 14, 14, slate)
	far := s.hill(156, 10, 34, grass)
	s.scatter(far, 8, 26, "oak", "poplar")
	s.place(far, s.across(), 36, "church", "cottage", "castle")
	field := s.hill(172, 9, 54, wheat)
	s.place(field, s.focus+40, 95, "windmill", "windmill", "oak")
	s.grove(field, s.across(), 130, 3, 70, "haystack")
	s.hill(194, 7, 66, grass)
	s.frame(s.foreground(field, moss, "tuft", "tuft", "fence"), 1, 125, "oak", "poplar")
}

func (s *scene) forest() {
	s.woods(128, 16, pine, false)
	s.mist(152, 26)
	s.woods(152, 34, moss, false)
	s.mist(178, 28)
	glade := s.hill(182, 5, 54, grass)
	s.scatter(glade, 11, 88, "oak", "oak", "poplar")
	s.place(level(194, 72), s.across(), 70, "deer", "stones", "cottage")
	s.grove(level(198, 74), s.focus-70, 110, 2, 150, "oak")
	s.frame(s.foreground(level(200, 74), moss, "fern", "tuft"), 2, 235, "oak")
}

func (s *scene) taiga() {
	s.aurora()
	s.peaks(150, 80, 12, slate, true)
	s.woods(152, 30, pine, true)
	s.mist(174, 24)
	floor := s.hill(178, 7, 50, snow)
	s.scatter(floor, 15, 66, "fir")
	s.place(level(192, 66), s.across(), 62, "deer", "cottage", "stones")
	s.grove(level(198, 72), s.focus-60, 90, 3, 115, "fir")
	s.frame(s.foreground(level(200, 72), snow.mix(slate, 25), "rock", "tuft"), 3, 185, "fir")
}

func (s *scene) tundra() {
	s.aurora()
	s.peaks(156, 48, 16, slate, true)
	s.hill(158, 4, 32, snow)
	moor := s.hill(172, 5, 50, heath.mix(wheat, 35))
	s.grove(moor, s.across(), 100, 4, 48, "deer")
	s.place(moor, s.focus+40, 90, "cairn", "stones", "lavvu")
	s.scatter(level(190, 54), 6, 110, "drift")
	s.foreground(moor, heath, "rock", "tuft", "drift")
}

func (s *scene) ice() {
	s.aurora()
	s.peaks(156, 76, 24, 0xcfe6ea, true)
	s.water(156, marine)
	s.scatter(level(164, 36), 4, 48, "berg")
	s.place(level(178, 56), s.focus, 135, "berg")
	s.scatter(level(182, 52), 6, 80, "drift")
	shelf := s.hill(198, 5, 60, snow)
	s.frame(s.foreground(shelf, 0xb5d4dc, "drift"), 1, 105, "berg")
}

func (s *scene) highlands() {
	s.hill(112, 30, 14, slate)
	s.mist(150, 30)
	s.hill(140, 26, 32, heath)
	s.mist(178, 26)
	brae := s.hill(166, 18, 54, grass.mix(heath, 30))
	s.place(brae, s.focus+40, 85, "tower", "stones", "arches")
	s.grove(level(196, 58), s.across(), 90, 4, 80, "sheep")
	s.frame(s.foreground(brae, heath, "rock", "tuft"), 1, 190, "rock", "cairn")
}

func (s *scene) mountains() {
	s.peaks(165, 135, 18, slate, true)
	s.peaks(190, 125, 46, slate, true)
	pass := s.hill(186, 12, 62, slate.mix(moss, 50))
	s.scatter(pass, 12, 34, "fir")
	s.place(pass, s.focus+30, 52, "tower", "cairn", "church")
	s.frame(s.foreground(pass, slate, "rock"), 2, 105, "fir")
}

func (s *scene) steppe() {
	s.hill(150, 8, 14, slate)
	s.hill(162, 4, 32, wheat.mix(grass, 50))
	plain := s.hill(176, 4, 52, wheat.mix(grass, 20))
	s.grove(plain, s.focus, 90, s.Between(2, 3), 85, "yurt")
	s.grove(level(186, 64), s.across(), 110, 4, 62, "pony")
	s.scatter(s.hill(200, 4, 68, wheat), 12, 75, "tuft")
	s.foreground(plain, wheat.mix(earth, 50), "tuft")
}

func (s *scene) savanna() {
	s.place(level(160, 16), s.across(), 210, "mesa")
	s.scatter(s.hill(160, 4, 30, ochre), 6, 32, "acacia")
	plain := s.hill(178, 4, 52, wheat)
	s.grove(plain, s.across(), 80, 3, 62, "giraffe")
	s.place(level(196, 78), s.focus-50, 165, "acacia")
	s.foreground(plain, ochre, "tuft")
}

func (s *scene) desert() {
	s.place(level(152, 22), s.across(), 100, "mesa", "pyramids")
	s.dunes(158, 30, 28, sand)
	middle := s.dunes(184, 42, 52, sand)
	s.grove(level(188, 70), s.focus, 75, 3, 62, "camel")
	s.grove(middle, s.across()+60, 36, s.Between(1, 3), 70, "palm")
	s.dunes(236, 44, 72, sand.mix(ochre, 50))
	s.road(middle, ochre)
}

func (s *scene) swamp() {
	s.woods(150, 20, moss, false)
	s.water(160, 0x56683f)
	s.scatter(level(164, 36), 6, 62, "snag", "willow")
	s.mist(166, 26)
	s.place(level(184, 62), s.focus, 105, "stilts", "willow")
	s.scatter(level(188, 62), 7, 70, "reeds")
	s.place(level(196, 70), s.across(), 80, "heron")
	s.halo(0xcfe8a0, s.gloom, s.across()+70, 168, 14, 14)
	s.frame(s.foreground(s.hill(203, 3, 76, moss), moss.mix(earth, 40), "reeds"), 1, 190, "snag", "willow")
}

func (s *scene) jungle() {
	s.hill(112, 34, 14, pine)
	s.woods(140, 28, 0x2f7a55, false)
	s.place(level(150, 48), s.focus, 115, "ziggurat", "acacia")
	s.mist(166, 30)
	s.woods(170, 48, 0x2f7a55, false)
	floor := s.hill(192, 4, 64, moss)
	s.scatter(floor, 8, 100, "palm", "fern", "palm")
	s.frame(s.foreground(floor, pine, "fern"), 2, 200, "palm")
	s.scatter(level(-4, 94), 6, 120, "vines")
}

func (s *scene) beach() {
	s.place(level(142, 26), s.across(), 110, "headland")
	s.water(142, marine)
	s.place(level(150, 36), s.focus+70, 26, "cog")
	s.swell(168, 5, 52)
	s.hill(188, 5, 48, snow)
	shore := s.hill(196, 4, 58, sand)
	s.place(level(202, 70), s.focus-50, 105, "skiff", "wreck")
	s.foreground(shore, sand, "tuft", "rock", "tuft")
}

func (s *scene) sea() {
	s.place(level(146, 18), s.across(), s.Between(40, 80), "headland", "mesa")
	s.water(146, marine)
	s.swell(166, 4, 52)
	if s.Road {
		s.add(`<g class="art-swell">`)
		s.inked("cog", 68, s.use("cog", s.focus, 190, 130, s.focus > sceneWidth/2))
		s.add("</g>")
	} else {
		s.inked("fluke", 72, s.use("fluke", s.focus, 190, 80, false))
	}
	s.swell(183, 7, 66)
	s.swell(203, 10, 80)
	s.swell(224, 13, 92)
}

func (s *scene) lake() {
	s.peaks(150, 84, 18, slate, s.Percent(50))
	s.woods(148, 36, pine, true)
	s.water(156, 0x4f8a94)
	s.glaze(s.tone(pine, 40), 40, fmt.Sprintf("M0 156h800v12q-%d 12-400-2T0 170", s.focus/2))
	s.place(level(166, 52), s.across(), 70, "islet")
	s.place(level(186, 72), s.focus, 90, "angler")
	s.frame(s.foreground(s.hill(204, 2, 76, moss), moss, "reeds"), 2, 150, "fir", "willow")
}
