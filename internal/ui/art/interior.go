package art

import (
	"fmt"

	"codexofconquest/internal/dice"
)

// room paints a wall and a floor that meet at y, and changes to indoor light. Windows still show the sky.
func (s *scene) room(wall, floor rgb, y int) {
	s.light = light{sky: wall.mix(ink, 30), horizon: wall.mix(ink, 30), shadow: 0x140e0c, gloom: 10 + s.gloom/3}
	s.fill(s.tone(wall, 60), "M0 0h800v240H0")
	s.fill(s.tone(floor, 70), fmt.Sprintf("M0 %dh800V240H0", y))
	var boards canvas
	for x := 0; x <= sceneWidth; x += 66 {
		boards.addf("M%d %dL%d 240", x, y, x+(x-400)*2/3)
	}
	s.stroke(ink, 1, 30, boards.String())
}

// masonry suggests courses of stone between two ys.
func (s *scene) masonry(from, to int) {
	var joints canvas
	for range 22 {
		joints.addf("M%d %dh44m-28 0v11m-24 0h40", s.Below(sceneWidth), from+s.Below((to-from)/11)*11)
	}
	s.stroke(ink, 1, 22, joints.String())
}

// window cuts a pointed window with its sill at y, and lets the day slant in.
func (s *scene) window(x, y, half, height int) {
	s.addf(`<path fill="url(#%sS)" stroke="%s" stroke-width="3.5" d="M%d %dv-%dq0-%d %d-%dq%[7]d %[9]d %[7]d %[8]dv%[5]dzm%[7]d 0v-%[10]dm-%[7]d %[8]dh%[11]d"/>`,
		s.id, s.tone(0x3a2a20, 80), x-half, y, height, half, half, half*3/2, half/2, height+half*3/2, 2*half)
	if outside := lightAt(s.Hour); !outside.lampsLit() {
		s.glaze(outside.horizon, 11, fmt.Sprintf("M%d %dl%d-%dL%d 215h-%d", x-half, y, 2*half, height, x+(400-x)/4+4*half, 5*half))
	}
}

// lamp stands a drawing in a pool of its own light.
func (s *scene) lamp(name string, x, y, size, lift int) {
	s.halo(ember, 55, x, y-lift, size, size*3/4)
	s.place(level(y, 78), x, size, name)
}

// corners darkens the edges of a room.
func (s *scene) corners() {
	s.halo(ink, 85, 0, 120, 170, 300)
	s.halo(ink, 85, sceneWidth, 120, 170, 300)
}

func (s *scene) hall() {
	s.room(dice.Pick(s.Stream, []rgb{0xb8935e, 0xa98660, 0xb08050}), 0x6a4628, 184)
	var beams canvas
	for x := s.focus%190 - 95; x < sceneWidth+60; x += 190 {
		beams.addf("M%d 0v180m-42-138 42 40 42-40", x)
	}
	s.glaze(0x3a2414, 55, "M0 142h800v42H0")
	s.stroke(s.tone(0x452a18, 74), 9, 100, beams.String()+"M0 40h800M0 8h800M0 142h800")
	bay := 190 // the step from the hearth's bay towards the middle of the room
	if s.focus > sceneWidth/2 {
		bay = -bay
	}
	s.window(s.focus+2*bay, 128, 20, 32)
	s.window(s.focus-bay, 128, 20, 32)
	s.place(level(122, 70), s.focus+bay, 90, "shelf")
	s.place(level(186, 64), s.focus, 112, "hearth")
	s.halo(ember, 60, s.focus, 168, 190, 100)
	s.lamp("chandelier", s.focus+bay, 74, 80, 8)
	s.place(level(208, 90), s.focus+bay*3/2, 125, "drinkers")
	s.place(level(204, 88), s.focus+s.Between(-70, 70), 90, "hound")
	s.frame(level(212, 82), 2, 115, "barrel")
	s.corners()
}

func (s *scene) library() {
	s.room(0x7a6a56, 0x5a3c28, 190)
	bindings := []rgb{0x9c3a28, 0x3f7562, 0xb98d3c, 0x3e4f74, 0xcdb98c}
	s.fill(s.tone(0x2a1a10, 70), "M0 14h800v176H0")
	for y := 32; y < 190; y += 29 {
		for i, binding := range bindings[y%2 : y%2+4] {
			height := 22 - 2*i
			s.addf(`<path stroke="%s" stroke-width="%d" stroke-linecap="butt" stroke-dasharray="5 %d 7 %d 4 1 5 %d" d="M-%d %dh860"/>`,
				s.tone(binding, 68), height, s.Between(2, 9), s.Between(6, 20), s.Between(2, 24), s.Below(50), y+11-height/2)
		}
	}
	var cases canvas
	for x := s.focus%124 - 62; x < sceneWidth; x += 124 {
		cases.addf("M%d 14v174m-2 0V14", x)
	}
	s.stroke(s.tone(0x5c3a20, 66), 5, 100, cases.String()+"M0 16h800M0 45h800M0 74h800M0 103h800M0 132h800M0 161h800M0 189h800")
	s.fill(s.tone(0x8a7a62, 64), fmt.Sprintf("M%d 0h120v191h-120", s.focus-60))
	s.window(s.focus, 152, 34, 58)
	s.place(level(198, 80), s.focus+dice.Pick(s.Stream, []int{-130, 130}), 100, "ladder")
	s.lamp("lectern", s.across(), 206, 125, 70)
	s.corners()
}

func (s *scene) arena() {
	s.room(0x6e5a48, 0xc9a064, 170)
	for x := s.focus%160 - 10; x < sceneWidth; x += 160 {
		s.window(x, 62, 15, 14)
	}
	s.scatter(level(92, 52), 9, 90, "crowd")
	s.scatter(level(112, 88), 7, 118, "crowd")
	s.fill(s.tone(0x8f7658, 66), "M0 116q400-22 800 0v78q-400-44-800 0")
	s.masonry(116, 166)
	s.stroke(s.tone(0x4a2e1a, 76), 6, 100, "M0 116q400-22 800 0")
	s.halo(candle, 45, 400, 205, 330, 42)
	s.place(level(174, 70), s.focus, 100, "portcullis")
	for _, step := range []int{-90, 0, 90} {
		s.place(level(107, 64), s.across()+step, 90, "banner")
	}
	s.lamp("torch", s.focus-62, 150, 90, 26)
	s.lamp("torch", s.focus+62, 150, 90, 26)
	s.place(level(206, 84), s.across()+40, 100, "spoils", "bones")
	s.corners()
}

func (s *scene) cave() {
	rock := dice.Pick(s.Stream, []rgb{0x566270, 0x6a5c52, 0x4c6460})
	s.room(rock, rock, sceneHeight)
	s.addf(`<path fill="url(#%sS)" d="M%d 176l8-52 20-14 10-30 26-10 24 22 8 32 16 18 6 34"/>`, s.id, s.focus-60)
	s.halo(lightAt(s.Hour).horizon, 45, s.focus, 140, 190, 120)
	for i, near := range []int{58, 80, 100} {
		var roof canvas
		roof.addf("M0 0V%d", 62-i*22)
		for x := 0; x < sceneWidth; {
			w, gap := s.Between(6, 15), s.Between(8, 44)
			drop := s.Between(8, 34+max(x-400, 400-x)/5)
			roof.addf("q%d 2 %d %dq2-%[3]d %[2]d-%[3]dq%d-9 %d 0", w*2/3, w, drop, gap/2, gap)
			x += 2*w + gap
		}
		colour := rock.mix(ink, 22+i*22)
		s.fill(s.tone(colour, near), roof.String()+"V0")
		floor := s.hill(172+i*24, 7, near, colour)
		s.frame(floor, 1+i%2, 80+i*35, "stalagmites")
		if i == 1 {
			s.halo(0x7fd8c8, 50, s.across(), 186, 90, 56)
			s.grove(level(floor.at(s.across())+6, 45), s.across(), 40, 2, 95, "crystals", "toadstools")
		}
	}
}

func (s *scene) crypt() {
	s.room(0x6a706c, 0x4c504e, 182)
	s.masonry(0, 176)
	var vaults, ribs canvas
	for x := s.focus%160 - 160; x < sceneWidth+80; x += 160 {
		vaults.addf("M%d 182v-72q0-46 58-66 58 20 58 66v72", x-58)
		ribs.addf("M%d 180v-76q0-54 80-84 80 30 80 84", x-80)
	}
	s.glaze(0x0c1012, 72, vaults.String())
	s.stroke(s.tone(0x868c84, 64), 11, 100, ribs.String())
	s.window(s.focus, 112, 11, 26)
	for _, bay := range []int{-320, -160, 160, 320} {
		s.place(level(180, 70), s.focus+bay, 90, "ossuary", "mourner")
	}
	s.place(level(204, 66), s.focus, 125, "tomb")
	s.lamp("candles", s.across(), 202, 110, 40)
	s.place(level(210, 70), s.across()+90, 80, "bones")
	s.corners()
}
