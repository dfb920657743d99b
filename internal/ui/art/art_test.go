package art_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"regexp"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

var (
	grounds = world.Ground("").Values()
	shapes  = world.Shape("").Values()
	// An id hashes the arguments, so it differs even between pictures that look the same.
	idPattern = regexp.MustCompile(`(id="|href="#|url\(#)\w+`)
	brokenArt = regexp.MustCompile(`%!|NaN|Inf|--\d|<g[^>]*></g>|<svg[^>]*></svg>| d=""`)
)

func markup(node g.Node) string { return fmt.Sprint(node) }

// look is the part of a picture's markup that can be seen.
func look(node g.Node) string { return idPattern.ReplaceAllString(markup(node), "") }

// iconNames reads the IconName constants from the source, so that a new one cannot be left out.
func iconNames(t *testing.T) (names []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "icon.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == "IconName" {
			names = append(names, strings.Trim(spec.Values[0].(*ast.BasicLit).Value, `"`))
		}
		return true
	})
	return names
}

// gallery draws every kind of picture from one seed, at an hour and a pressure that n decides.
func gallery(t *testing.T, seed string, n int) map[string]string {
	t.Helper()
	all := map[string]string{
		"device": markup(art.Device(seed)), "bead": markup(art.Bead(seed)), "die": markup(art.Die(n)),
		"shard": markup(art.Shard(n, n%2 == 0)), "flourish": markup(art.Flourish()), "frontispiece": markup(art.Frontispiece()),
	}
	setting := art.Setting{Seed: seed, Hour: n % 24, Pressure: n % 11, Road: n%2 == 0}
	for _, ground := range grounds {
		setting.Ground = world.Ground(ground)
		all["landscape "+ground] = markup(art.Landscape(setting))
	}
	for _, shape := range shapes {
		all["creature "+shape] = markup(art.Creature(world.Shape(shape), seed, n%2 == 0))
	}
	all["standoff"] = markup(art.Standoff(setting, world.Shape(shapes[n%len(shapes)]), seed, n%3 == 0))
	for _, name := range iconNames(t) {
		all["icon "+name] = markup(art.Icon(art.IconName(name)))
	}
	for _, kind := range world.ItemType("").Values() {
		all["item "+kind] = markup(art.ItemIcon(world.ItemType(kind)))
	}
	return all
}

// faultIn finds what would break a picture in a page with a strict content security policy.
func faultIn(svg string) error {
	if found := brokenArt.FindString(svg); found != "" {
		return fmt.Errorf("a drawing is missing or a number is broken: %s", found)
	}
	ids := map[string]bool{}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		next, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		element, _ := next.(xml.StartElement)
		for _, attribute := range element.Attr {
			name, value := attribute.Name.Local, attribute.Value
			switch {
			case name == "style":
				return errors.New("there is a style attribute")
			case name == "id" && ids[value]:
				return fmt.Errorf("the id %s is used twice", value)
			case name == "id":
				ids[value] = true
			case name == "href" || strings.HasPrefix(value, "url("):
				if _, id, _ := strings.Cut(strings.TrimSuffix(value, ")"), "#"); !ids[id] {
					return fmt.Errorf("%s refers to nothing", value)
				}
			}
		}
	}
}

func TestEveryPictureIsSoundSmallAndRepeatable(t *testing.T) {
	const landscapeBudget = 12_000
	for n := range 24 {
		seed := fmt.Sprintf(`"><secret-%d`, n)
		again := gallery(t, seed, n)
		for name, svg := range gallery(t, seed, n) {
			if err := faultIn(svg); err != nil {
				t.Errorf("%s, gallery %d: %v", name, n, err)
			}
			if strings.Contains(svg, "secret") {
				t.Errorf("%s shows its seed", name)
			}
			if svg != again[name] {
				t.Errorf("%s, gallery %d, differs when it is drawn again", name, n)
			}
			if strings.HasPrefix(name, "landscape") && len(svg) > landscapeBudget {
				t.Errorf("%s, gallery %d, takes %d bytes", name, n, len(svg))
			}
		}
	}
}

func TestEveryNameHasItsOwnPicture(t *testing.T) {
	for kind, c := range map[string]struct {
		names []string
		draw  func(string) g.Node
		// fallback is the name that an unknown one is drawn as.
		fallback string
	}{
		"shape": {append([]string{"beast"}, shapes...), func(s string) g.Node { return art.Creature(world.Shape(s), "", false) }, "beast"},
		"item":  {world.ItemType("").Values(), func(s string) g.Node { return art.ItemIcon(world.ItemType(s)) }, "misc"},
		"icon":  {iconNames(t), func(s string) g.Node { return art.Icon(art.IconName(s)) }, "star"},
		"ground": {grounds, func(s string) g.Node {
			return art.Landscape(art.Setting{Ground: world.Ground(s), Hour: 12})
		}, "plains"},
	} {
		t.Run("no "+kind+" looks like another, and an unknown one is "+c.fallback, func(t *testing.T) {
			owners := map[string]string{}
			for _, name := range c.names {
				picture := look(c.draw(name))
				if owner, taken := owners[picture]; taken {
					t.Errorf("%s looks like %s", name, owner)
				}
				owners[picture] = name
			}
			if got := owners[look(c.draw("unheard-of"))]; got != c.fallback {
				t.Errorf("an unknown name is drawn as %q", got)
			}
		})
	}
}

func TestTheSettingChangesEveryLandscape(t *testing.T) {
	for _, ground := range grounds {
		base := art.Setting{Ground: world.Ground(ground), Seed: "here", Hour: 12}
		for what, change := range map[string]func(*art.Setting){
			"seed":     func(s *art.Setting) { s.Seed = "there" },
			"hour":     func(s *art.Setting) { s.Hour = 19 },
			"pressure": func(s *art.Setting) { s.Pressure = 1 },
		} {
			changed := base
			change(&changed)
			if look(art.Landscape(changed)) == look(art.Landscape(base)) {
				t.Errorf("the %s does not change %s", what, ground)
			}
		}
	}
}

func TestARoadShowsInOpenCountry(t *testing.T) {
	for _, ground := range grounds {
		setting := art.Setting{Ground: world.Ground(ground), Hour: 12}
		without := look(art.Landscape(setting))
		setting.Road = true
		if look(art.Landscape(setting)) == without {
			t.Errorf("%s shows no road", ground)
		}
		if setting.Ground == world.Sea { // the last of the open country
			break
		}
	}
}

func TestNumbersOutOfRangeAreBroughtIntoIt(t *testing.T) {
	at := func(hour, pressure int) g.Node { return art.Landscape(art.Setting{Hour: hour, Pressure: pressure}) }
	for outcome, pair := range map[string][2]g.Node{
		"a late hour wraps":      {at(30, 0), at(6, 0)},
		"an early hour wraps":    {at(-1, 0), at(23, 0)},
		"pressure stops at ten":  {at(0, 99), at(0, 10)},
		"pressure stops at zero": {at(0, -3), at(0, 0)},
		"a shard's index wraps":  {art.Shard(-1, true), art.Shard(6, true)},
	} {
		t.Run(outcome, func(t *testing.T) {
			if markup(pair[0]) != markup(pair[1]) {
				t.Error("the pictures differ")
			}
		})
	}
}

func TestSmallPicturesAreToldApart(t *testing.T) {
	for kind, c := range map[string]struct {
		draw         func(int) g.Node
		count, least int
	}{
		"devices":             {func(i int) g.Node { return art.Device(fmt.Sprint(i)) }, 200, 190},
		"beads":               {func(i int) g.Node { return art.Bead(fmt.Sprint(i)) }, 40, 35},
		"shards, held or not": {func(i int) g.Node { return art.Shard(i/2, i%2 == 0) }, 14, 14},
		"faces of the die":    {art.Die, 20, 20},
		"wolves":              {func(i int) g.Node { return art.Creature("wolf", fmt.Sprint(i), false) }, 60, 8},
	} {
		seen := map[string]bool{}
		for i := range c.count {
			svg := markup(c.draw(i))
			if err := faultIn(svg); err != nil {
				t.Errorf("%s, number %d: %v", kind, i, err)
			}
			seen[svg] = true
		}
		if len(seen) < c.least {
			t.Errorf("%d %s have only %d looks", c.count, kind, len(seen))
		}
	}
}

func TestAStandoffShowsItsFoeWithAnAuraOnlyFromTheVoid(t *testing.T) {
	for _, void := range []bool{false, true} {
		_, figure, _ := strings.Cut(strings.TrimSuffix(markup(art.Creature("bear", "x", void)), "</svg>"), `stroke-width="0"`)
		_, foe, _ := strings.Cut(markup(art.Standoff(art.Setting{}, "bear", "x", void)), `class="art-foe"`)
		if figure == "" || !strings.Contains(foe, figure) {
			t.Errorf("void %t: the foe is not the bear", void)
		}
		if strings.Contains(foe, "art-aura") != void {
			t.Errorf("void %t: the aura says otherwise", void)
		}
	}
}

func TestOnlyAFoeThatCannotSwimIsGivenADeck(t *testing.T) {
	backdrop := func(ground world.Ground, foe world.Shape) string {
		behind, _, _ := strings.Cut(look(art.Standoff(art.Setting{Ground: ground}, foe, "", false)), "art-foe")
		return behind
	}
	for ground, wet := range map[world.Ground]bool{"sea": true, "harbour": true, "plains": false} {
		if decked := len(backdrop(ground, "rogue")) > len(backdrop(ground, "kraken")); decked != wet {
			t.Errorf("%s: a rogue has a deck %t, want %t", ground, decked, wet)
		}
	}
}

func BenchmarkLandscape(b *testing.B) {
	for b.Loop() {
		art.Landscape(art.Setting{Ground: "harbour", Hour: 19, Pressure: 10})
	}
}
