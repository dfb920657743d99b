package chart_test

import (
	"encoding/json"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// places adds to Home, at 10, 197, a crowd of neighbours, a town of three districts, and places at sea.
const places = `
terrains:
  - {id: bog, label: Bog, ground: swamp}
places:
  - {id: mill, label: The Mill on the Long Water, terrain: bog, r: 10, c: 196, text: A mill.}
  - {id: farm, label: Farm, terrain: town, r: 11, c: 196, text: A farm.}
  - {id: inn, label: "<b>Zoë's</b> Inn", terrain: town, r: 11, c: 195, text: An inn., sleep: true}
  - {id: gate, label: Gate, town: Lübeck, terrain: town, r: 16, c: 190, text: A gate.}
  - {id: quay, label: Quay, terrain: town, r: 16, c: 190, text: A quay.}
  - {id: cellar, label: Cellar, terrain: town, r: 16, c: 190, text: A cellar.}
  - {id: ness, label: Ness, terrain: town, r: 15, c: 195, text: A headland.}
  - {id: sound, label: Sound, terrain: town, r: 14, c: 192, text: A sandbank.}
  - {id: dawn, label: Dawn, terrain: town, r: 50, c: 357, text: An atoll.}
  - {id: dusk, label: Dusk, terrain: town, r: 52, c: 2, text: An atoll.}
`

func survey(w *world.World) (chart.Base, *atlas.Atlas) {
	a := atlas.New(w)
	return chart.NewBase(w, a), a
}

// points unpacks a line into cells east and south.
func points(base chart.Base, line chart.Line) [][2]float64 {
	grain := float64(base.Grain)
	all := [][2]float64{{float64(line.X) / grain, float64(line.Y) / grain}}
	for step := range slices.Chunk(line.Steps, 2) {
		last := all[len(all)-1]
		all = append(all, [2]float64{last[0] + float64(int8(step[0]))/grain, last[1] + float64(int8(step[1]))/grain})
	}
	return all
}

func wrapped(x float64) int { return (int(math.Floor(x)) + 2*world.Columns) % world.Columns }

// drawnAsLand tells whether the middle of each cell is inside the coasts.
func drawnAsLand(base chart.Base) (land [world.Rows][world.Columns]bool) {
	for _, coast := range base.Coasts {
		ring := points(base, coast)
		for r := range land {
			var crossings []float64
			for i, p := range ring {
				if q, y := ring[(i+1)%len(ring)], float64(r)+0.5; (p[1] < y) != (q[1] < y) {
					crossings = append(crossings, p[0]+(q[0]-p[0])*(y-p[1])/(q[1]-p[1]))
				}
			}
			slices.Sort(crossings)
			for span := range slices.Chunk(crossings, 2) {
				for x := math.Ceil(span[0]-0.5) + 0.5; x < span[1]; x++ {
					land[r][wrapped(x)] = !land[r][wrapped(x)]
				}
			}
		}
	}
	return land
}

func TestTheChartIsTrueToTheAtlas(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, places)
	base, a := survey(w)

	t.Run("the middle of a cell is dry only if it is land or a place", func(t *testing.T) {
		for r, row := range drawnAsLand(base) {
			for c, dry := range row {
				cell := world.Cell{R: r, C: c}
				if want := a.Ground(cell) != world.Sea || len(w.PlacesAt(cell)) > 0; dry != want {
					t.Errorf("%v is drawn dry: %v", cell, dry)
				}
			}
		}
	})
	t.Run("a town at sea gets an islet unless it can be a headland", func(t *testing.T) {
		bare, _ := survey(worldtest.Load(t, worldtest.Base))
		if got := len(base.Coasts) - len(bare.Coasts); got != 3 {
			t.Errorf("there are %d islets, want those of Sound, Dawn and Dusk", got)
		}
	})
	t.Run("a way passes through each of its cells without a jump", func(t *testing.T) {
		for i, stretch := range a.Stretches() {
			var cells []world.Cell
			for _, p := range points(base, base.Ways[i]) {
				cells = append(cells, world.Cell{R: int(p[1]), C: wrapped(p[0])})
			}
			if !slices.Equal(cells, stretch) {
				t.Errorf("the way along %v is drawn through %v", stretch, cells)
			}
		}
	})
	t.Run("the ground spells out every cell", func(t *testing.T) {
		letters := regexp.MustCompile(`\d+\D`).ReplaceAllStringFunc(base.Ground, func(run string) string {
			count, _ := strconv.Atoi(run[:len(run)-1])
			return strings.Repeat(run[len(run)-1:], count)
		})
		for i := range world.Rows * world.Columns {
			cell, letter := world.Cell{R: i / world.Columns, C: i % world.Columns}, letters[i:i+1]
			if small := strings.ToLower(letter); base.Legend[small] != a.Ground(cell) || (small == letter) != (a.Way(cell) == atlas.Open) {
				t.Fatalf("%v is spelt %q", cell, letter)
			}
		}
	})
	t.Run("roses and the names of seas stand on open water", func(t *testing.T) {
		if len(base.Roses) < 10 {
			t.Errorf("there are %d roses", len(base.Roses))
		}
		for _, rose := range base.Roses {
			for r := rose.R - rose.Room; r <= rose.R+rose.Room && rose.Room > 0; r++ {
				for c := rose.C - rose.Room; c <= rose.C+rose.Room; c++ {
					if a.Walkable(world.Cell{R: r, C: wrapped(float64(c))}) {
						t.Fatalf("the rose %v covers %d, %d", rose, r, c)
					}
				}
			}
		}
		for _, sea := range base.Seas {
			if a.Ground(world.Cell{R: int(sea.Y), C: int(sea.X)}) != world.Sea {
				t.Errorf("%s is aground", sea.Name)
			}
		}
	})
}

func TestTownsAreRanked(t *testing.T) {
	base, _ := survey(worldtest.Load(t, worldtest.Base, places))
	var got []string
	for _, town := range base.Towns[:4] {
		got = append(got, town.Name+", "+town.Sign+", "+strconv.FormatBool(town.Major))
	}
	want := []string{
		"Home, city, false", "Lübeck, city, true", "<b>Zoë's</b> Inn, city, false", "The Mill on the Long Water, stone, false",
	}
	if !slices.Equal(got, want) || len(base.Towns) != 9 {
		t.Errorf("the %d towns begin %q", len(base.Towns), got)
	}
}

func TestTheShippedBaseIsSmallAndSteady(t *testing.T) {
	base, _ := survey(worldtest.Shipped(t))
	if data, err := json.Marshal(base); err != nil || len(data) > 100<<10 {
		t.Errorf("the base is %d bytes, with the error %v", len(data), err)
	}
	if again, _ := survey(worldtest.Shipped(t)); !reflect.DeepEqual(base, again) {
		t.Error("a second survey differs")
	}
}

func BenchmarkNewBase(b *testing.B) {
	w := worldtest.Shipped(b)
	a := atlas.New(w)
	for b.Loop() {
		chart.NewBase(w, a)
	}
}
