package art

import "fmt"

// heavenlyBody is where the sun stands, or by night the moon.
func (s *scene) heavenlyBody() (x, y int, sun bool) {
	sun = s.Hour >= 6 && s.Hour <= 19
	part, lowest := (s.Hour+4)%24*100/9, 84
	if sun {
		part, lowest = (s.Hour-6)*100/13, 112
	}
	return 130 + part*54/10, 58 + (lowest-58)*(part-50)*(part-50)/2500, sun
}

// paintSky rolls from a stream of its own, so that the hour never moves the land.
func (s *scene) paintSky(height int) {
	rolls := streamOf(s.Seed + "/sky")
	s.fill(s.horizon, "M0 0h800v400H0")
	s.addf(`<path fill="url(#%sS)" d="M0 0h800v%dH0"/>`, s.id, height)
	if s.gloom > 55 {
		for _, width := range []float64{1.1, 1.9} {
			var stars canvas
			for range int(44 / width / width) {
				stars.addf("M%d %dh.1", rolls.Below(sceneWidth), rolls.Below(height*2/3))
			}
			s.stroke(vellum, width, (s.gloom-52)*4, stars.String())
		}
	}
	x, y, sun := s.heavenlyBody()
	if sun {
		s.halo(0xfff0c4, 75, x, y, 130, 95)
		s.addf(`<circle cx="%d" cy="%d" r="25" fill="#fff3cf" opacity=".25"/><circle cx="%[1]d" cy="%[2]d" r="17" fill="#fff3cf"/>`, x, y)
	} else {
		s.halo(0xb9cbe8, 38, x, y, 80, 70)
		s.fill(vellum, fmt.Sprintf("M%d %da15 15 0 1 0 12 22 13 13 0 0 1-12-22", x+1, y-15))
	}
	rolls = streamOf(s.Seed + "/clouds")
	var clouds canvas
	for i := range 4 {
		w := rolls.Between(9, 20)
		clouds.addf("M%d %dq%d-5 %d-5q%d-%d %d-%dq%d-%d %d 3q%d-2 %d %dq%d 0 %d 5zm%d 5h%dq-%d 5-%d 0",
			i*200+rolls.Below(120)-60, rolls.Between(36, 100), w, 2*w, w/2, w*2/3, w*3/2, w/2, w, w*2/3, 2*w, w, w*3/2, w/2-3, 2*w, 3*w, 4*w, 8*w, 4*w, 8*w)
	}
	s.add(`<g class="art-drift">`)
	s.glaze(s.horizon.mix(white, max(60-s.gloom, 0)), 62-s.gloom/2, clouds.String())
	s.add("</g>")
	if !s.lampsLit() {
		var birds canvas
		x, y := rolls.Between(120, 620), rolls.Between(50, 80)
		for i := range rolls.Between(2, 5) {
			birds.addf("M%d %dq3-2 5 2 2-4 5-3", x+i*15, y+rolls.Below(20))
		}
		s.stroke(s.shadow, 1, 55, birds.String())
	}
}

// paintVoid lets the violet in from the edges: a stain first, then tendrils, then a crack overhead.
func (s *scene) paintVoid(height int) {
	if s.Pressure == 0 {
		return
	}
	rolls := streamOf(s.Seed + "/void")
	for _, x := range []int{0, sceneWidth} {
		s.halo(violet, 14+s.Pressure*8, x, height/3, 90+s.Pressure*20, height)
	}
	if s.Pressure >= 4 {
		var tendrils canvas
		for i := range 6 {
			x, y := i%2*sceneWidth, height*(2+i/2*3)/12+rolls.Below(24)
			// Each is a wave out from the edge that ends in a curl, and a wave back.
			u, v := (1-i%2*2)*s.Pressure*rolls.Between(9, 19)/10, rolls.Between(4, 8)*(1-2*rolls.Below(2))
			tendrils.addf("M%d %dc%d %d %d %d %d %ds%d %d %d %dc%d %d %d %d %d %dS%d %d %d %d", x, y,
				2*u, -3*v, 3*u, 2*v, 5*u, v, u, -3*v, 3*u, -3*v, -2*u, v, -u, 3*v, -3*u, 3*v+3, x+2*u, y-2*v+8, x, y+14)
		}
		s.glaze(violet.mix(ink, 25), 20+s.Pressure*5, tendrils.String())
	}
	if s.Pressure >= 8 {
		crack := fmt.Sprintf("M%d 0l9 17-7 12 16 15-3 13 12 17m-9-30 17 3 9 11m-42-29-14 9-2 12", rolls.Between(100, 680))
		s.stroke(violet, 6, 45, crack)
		s.stroke(paleViolet, 1.2, 90, crack)
	}
}
