package art

import (
	"fmt"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/world"
)

// Setting is what a landscape is composed from.
type Setting struct {
	// Ground is the kind of country or place. An unknown one is drawn as plains.
	Ground world.Ground
	// Seed decides the layout and the landmarks.
	Seed string
	// Hour runs from 0 to 23.
	Hour int
	// Pressure is the Void's, from 0 to 10.
	Pressure int
	// Road says that a road runs through. At sea it puts a cog under sail.
	Road bool
}

var outdoors = map[world.Ground]func(*scene){
	"plains": (*scene).plains, "forest": (*scene).forest, "taiga": (*scene).taiga, "tundra": (*scene).tundra,
	"ice": (*scene).ice, "highlands": (*scene).highlands, "mountains": (*scene).mountains, "steppe": (*scene).steppe,
	"savanna": (*scene).savanna, "desert": (*scene).desert, "swamp": (*scene).swamp, "jungle": (*scene).jungle,
	"beach": (*scene).beach, "sea": (*scene).sea, "lake": (*scene).lake, "village": (*scene).village,
	"city": (*scene).city, "harbour": (*scene).harbour, "castle": (*scene).castle, "temple": (*scene).temple,
	"ruins": (*scene).ruins, "camp": (*scene).camp,
}

var indoors = map[world.Ground]func(*scene){
	"hall": (*scene).hall, "library": (*scene).library, "arena": (*scene).arena, "cave": (*scene).cave, "crypt": (*scene).crypt,
}

// swimmers are the foes that need nothing to stand on.
var swimmers = map[world.Shape]bool{"fish": true, "eel": true, "kraken": true, "serpent": true}

// Landscape is the picture of a place or of open country, 800 by 240. It crops to fill its box.
func Landscape(setting Setting) g.Node {
	s := newScene(setting, "")
	s.paint()
	return picture("art-landscape", sceneWidth, sceneHeight, s.markup())
}

// Standoff is the landscape with an enemy standing in front, in a group of class art-foe.
func Standoff(setting Setting, foe world.Shape, foeSeed string, void bool) g.Node {
	s := newScene(setting, fmt.Sprintf("%s/%s/%t", foe, foeSeed, void))
	s.paint()
	f := newFigure(foe, foeSeed, void)
	backlight := vellum.mix(s.horizon, 35)
	if void {
		backlight = violet.mix(paleViolet, 55)
		f.gilding = violet.mix(paleViolet, 70) // a deeper violet would vanish against the backlight
	}
	if (s.Ground == world.Sea || s.Ground == "harbour") && !swimmers[foe] {
		s.deck()
	}
	s.glaze(ink, 16, "M0 0h800v240H0")
	s.halo(backlight, 85, 400, 128, 175, 135)
	s.halo(ink, 80, 400, 197, 105, 11)
	// The outer group has no transform of its own, so that a style sheet may move it.
	s.add(`<g class="art-foe"><g color="#17120f" transform="translate(321 42)scale(1.58)">` + f.markup() + "</g></g>")
	return picture("art-landscape art-standoff", sceneWidth, sceneHeight, s.markup())
}

// deck lays planks and a rail over the near water.
func (s *scene) deck() {
	var posts canvas
	for x := 25; x < sceneWidth; x += 75 {
		posts.addf("M%d 168v22", x)
	}
	s.stroke(s.tone(0x6a4628, 72), 5, 100, posts.String()+"M0 170h800")
	s.fill(s.tone(0xa07848, 64), "M0 186h800v54H0")
	s.stroke(ink, 1, 35, "M0 186h800M0 194h800M0 205h800M0 220h800M130 194v11m480 0v15M260 220v20m440-54v8")
}

func (s *scene) paint() {
	painter, inside := indoors[s.Ground]
	if !inside {
		s.paintSky(165)
		painter = outdoors[s.Ground]
	}
	painter(s)
	s.paintVoid(sceneHeight)
}
