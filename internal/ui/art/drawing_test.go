package art

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"codexofconquest/internal/world"
)

func TestEveryGroundHasOnePainter(t *testing.T) {
	for _, ground := range world.Ground("").Values() {
		if (outdoors[world.Ground(ground)] == nil) == (indoors[world.Ground(ground)] == nil) {
			t.Errorf("%s must be painted either outdoors or indoors", ground)
		}
	}
}

func TestScenesUseEveryLandmarkAndNoOther(t *testing.T) {
	used := map[string]bool{}
	for _, ground := range world.Ground("").Values() {
		for n := range 40 {
			s := newScene(Setting{Ground: world.Ground(ground), Seed: fmt.Sprint(n), Road: n%2 == 0}, "")
			s.paint()
			for _, name := range s.defined {
				used[name] = true
			}
		}
	}
	for name, d := range drawings() {
		if isLandmark := d.main != 0; isLandmark != used[name] {
			t.Errorf("%s: has pigments %t, stands in a scene %t", name, isLandmark, used[name])
		}
	}
	for name := range used {
		if isGradient := name == "mist" || strings.HasPrefix(name, "halo"); !isGradient && drawings()[name].markup == "" {
			t.Errorf("%s is not drawn", name)
		}
	}
}

func TestEveryChargeIsDrawn(t *testing.T) {
	for _, charge := range charges {
		if drawings()["charge/"+charge].markup == "" {
			t.Errorf("%s is not drawn", charge)
		}
	}
}

// A browser drops the rest of a path, without a word, at the first command that is short of numbers.
func TestEveryPathCommandHasItsNumbers(t *testing.T) {
	takes := map[string]int{"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}
	paths, commands := regexp.MustCompile(` d="([^"]*)"`), regexp.MustCompile(`([a-z])([^a-z]*)`)
	numbers := regexp.MustCompile(`\d*\.\d+|\d+`)
	all := map[string]string{"frontispiece": fmt.Sprint(Frontispiece())}
	for name, d := range drawings() {
		all[name] = d.markup
	}
	for _, ground := range world.Ground("").Values() {
		all["ground "+ground] = fmt.Sprint(Landscape(Setting{Ground: world.Ground(ground), Pressure: 10, Road: true}))
	}
	for name, markup := range all {
		for _, path := range paths.FindAllStringSubmatch(markup, -1) {
			for _, command := range commands.FindAllStringSubmatch(strings.ToLower(path[1]), -1) {
				count, each := len(numbers.FindAllString(command[2], -1)), takes[command[1]]
				if command[0] != "z" && (each == 0 || count == 0 || count%each != 0) {
					t.Errorf("%s: %q has %d numbers", name, command[0], count)
				}
			}
		}
	}
}

func TestAFaultyDrawingIsRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"= a\n= a":          `line 2: there is already a drawing named "a"`,
		"= a green":         "line 1: write two pigments in hex",
		"= a\neye 1 2 big":  `line 2: eye: "big" is not a number`,
		"= a\nlimb 1 2 3 4": `line 2: there is no mark "limb" that takes 4 numbers`,
	} {
		if err := parseDrawings(text, map[string]drawing{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
