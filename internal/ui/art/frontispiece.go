package art

import (
	"math"

	g "maragu.dev/gomponents"
)

// Frontispiece is the title picture, 800 by 400: the Codex breaking into seven shards above a harbour at dusk.
func Frontispiece() g.Node {
	s := newScene(Setting{Ground: "harbour", Seed: "frontispiece", Hour: 19, Pressure: 1}, "frontispiece")
	s.addf(`<path fill="url(#%sS)" d="M0 0h800v312H0"/>`, s.id)
	var stars canvas
	for range 50 {
		stars.addf("M%d %dh.1", s.Below(sceneWidth), s.Below(150))
	}
	s.stroke(vellum, 1.4, 60, stars.String())
	s.breakingCodex(400, 140)

	s.peaks(312, 70, 16, slate, false)
	s.water(310, marine)
	s.focus = 170
	s.waterfront(322, -20, 310)
	s.focus = 660
	s.waterfront(322, 520, 820)
	s.place(level(322, 70), 312, 75, "crane")
	s.halo(candle, 55, 400, 332, 110, 34)
	s.place(level(358, 82), 440, 92, "cog")
	s.place(level(362, 86), 230, 70, "angler")
	s.swell(372, 7, 82)
	s.swell(388, 10, 96)
	s.Pressure = 7
	s.paintVoid(340)
	return picture("art-frontispiece", sceneWidth, 400, s.markup())
}

func (s *scene) breakingCodex(x, y int) {
	s.halo(candle, 75, x, y, 250, 170)
	var rays canvas
	toward := func(degrees, reach float64) point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return point{float64(x) + reach*cos*1.5, float64(y) - reach*sin}
	}
	for i := range 18 {
		angle, reach := float64(i*20), float64(s.Between(130, 210))
		rays.add(polygon([]point{toward(angle-14, 16), toward(angle, reach), toward(angle+14, 16)}))
	}
	s.glaze(0xffe9b0, 24, rays.String())
	s.inks(rgb(0x6e2016), vellum, leafGold)
	s.addf(`<g transform="translate(%d %d)">%s</g></g>`, x, y+26, drawings()["codex"].markup)
	for i := range shardCount {
		at := toward(float64(180-i*30), float64(104-i%2*10))
		s.halo(candle, 70, int(at.x), int(at.y), 40, 40)
		s.addf(`<g class="art-hover"><g transform="translate(%s)rotate(%d)scale(1.1)translate(-20 -20)">%s</g></g>`,
			at, (i-3)*16, giltShard(i))
	}
}
