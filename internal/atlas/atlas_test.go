package atlas_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// at is the specification's grid formula.
func at(latitude, longitude float64) world.Cell {
	return world.Cell{R: int(math.Floor(70 - latitude)), C: int(math.Floor(longitude + 180))}
}

func cell(r, c int) world.Cell { return world.Cell{R: r, C: c} }

// contentWith has the standard rules, and the places p0, p1 and so on in these cells.
func contentWith(t testing.TB, cells ...world.Cell) world.Content {
	content := worldtest.Load(t, worldtest.Base).Content
	content.Places = nil
	for i, c := range cells {
		content.Places = append(content.Places, world.Place{Record: world.Record{ID: fmt.Sprint("p", i)}, Cell: c})
	}
	return content
}

func atlasWith(t testing.TB, cells ...world.Cell) *atlas.Atlas {
	return atlas.New(world.New(contentWith(t, cells...)))
}

// scattered gives cells anywhere on the map, land or sea.
func scattered(seed uint64, count int) (cells []world.Cell) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range count {
		cells = append(cells, cell(random.IntN(world.Rows), random.IntN(world.Columns)))
	}
	return cells
}

// flood lists the cells that can be reached from start through cells that pass.
func flood(start world.Cell, passes func(world.Cell) bool) map[world.Cell]bool {
	reached := map[world.Cell]bool{start: true}
	for queue := []world.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours(queue[0]) {
			if !reached[next] && passes(next) {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

func neighbours(c world.Cell) []world.Cell {
	all := []world.Cell{cell(c.R-1, c.C), cell(c.R+1, c.C), cell(c.R, (c.C+1)%360), cell(c.R, (c.C+359)%360)}
	return slices.DeleteFunc(all, func(c world.Cell) bool { return !c.OnMap() })
}

func TestGroundIsAsOnEarth(t *testing.T) {
	a := atlasWith(t)
	for name, test := range map[string]struct {
		cell world.Cell
		want world.Ground
	}{
		"the Sahara is desert":       {at(24.5, 0.5), "desert"},
		"Siberia is taiga":           {at(62.5, 105.5), "taiga"},
		"Yamal is tundra":            {at(68.5, 70.5), "tundra"},
		"Greenland is ice":           {at(68.5, -42.5), "ice"},
		"the Alps are mountains":     {at(46.5, 9.5), "mountains"},
		"Scotland is highlands":      {at(57.5, -4.5), "highlands"},
		"the Kazakh plain is steppe": {at(49.5, 65.5), "steppe"},
		"the Sahel is savanna":       {at(12.5, 5.5), "savanna"},
		"the Amazon is jungle":       {at(-4.5, -65.5), "jungle"},
		"the Pripet is swamp":        {at(52.5, 27.5), "swamp"},
		"Småland is forest":          {at(57.5, 14.5), "forest"},
		"the Beauce is plains":       {at(48.5, 1.5), "plains"},
		"the Atlantic is sea":        {at(40.5, -35.5), world.Sea},
		"Cyprus is one cell of land": {at(35.1, 33.4), "plains"},
		"off the map is sea":         {cell(-1, 200), world.Sea},
	} {
		t.Run(name, func(t *testing.T) {
			if got := a.Ground(test.cell); got != test.want {
				t.Errorf("Ground(%v) = %q", test.cell, got)
			}
		})
	}
	t.Run("every cell has a ground that a world can name", func(t *testing.T) {
		known := world.Sea.Values()
		for i := range world.Rows * world.Columns {
			if c := cell(i/world.Columns, i%world.Columns); !slices.Contains(known, string(a.Ground(c))) {
				t.Fatalf("Ground(%v) = %q", c, a.Ground(c))
			}
		}
	})
}

func TestStraitsAreOpen(t *testing.T) {
	a := atlasWith(t)
	for name, ends := range map[string][2]world.Cell{
		"Dover":        {at(50.5, -0.5), at(52.5, 2.5)},
		"Gibraltar":    {at(35.5, -7.5), at(36.5, -2.5)},
		"the Sound":    {at(57.5, 11.5), at(54.5, 13.5)},
		"the Bosporus": {at(39.5, 25.5), at(42.5, 30.5)},
	} {
		t.Run("water runs through "+name, func(t *testing.T) {
			from, to := ends[0], ends[1]
			nearbySea := func(c world.Cell) bool {
				return a.Ground(c) == world.Sea && c.C >= from.C-1 && c.C <= to.C+1 &&
					c.R >= min(from.R, to.R)-1 && c.R <= max(from.R, to.R)+1
			}
			if !nearbySea(from) || !flood(from, nearbySea)[to] {
				t.Errorf("no water joins %v to %v", from, to)
			}
		})
	}
}

func TestStep(t *testing.T) {
	sahara, brittany := at(24.5, 0.5), at(48.5, -4.5)
	island, ocean := cell(50, 0), cell(50, 359)
	a := atlasWith(t, island, ocean)
	for name, test := range map[string]struct {
		from      world.Cell
		direction atlas.Direction
		want      world.Cell
		refusal   error
	}{
		"north gains a degree of latitude":  {sahara, atlas.North, at(25.5, 0.5), nil},
		"south loses one":                   {sahara, atlas.South, at(23.5, 0.5), nil},
		"east gains a degree of longitude":  {sahara, atlas.East, at(24.5, 1.5), nil},
		"west loses one":                    {sahara, atlas.West, at(24.5, -0.5), nil},
		"the last column wraps east":        {cell(2, 359), atlas.East, cell(2, 0), nil},
		"the first column wraps west":       {cell(2, 0), atlas.West, cell(2, 359), nil},
		"a place at sea can be walked on":   {ocean, atlas.East, island, nil},
		"the top row does not wrap":         {cell(0, 280), atlas.North, cell(0, 280), atlas.ErrEdge},
		"the bottom row does not wrap":      {cell(89, 205), atlas.South, cell(89, 205), atlas.ErrEdge},
		"open sea is refused":               {brittany, atlas.West, brittany, atlas.ErrSea},
		"a start off the map goes nowhere":  {cell(90, 0), atlas.North, cell(90, 0), atlas.ErrEdge},
		"an unknown direction goes nowhere": {sahara, "NE", sahara, atlas.ErrEdge},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := a.Step(test.from, test.direction); got != test.want || !errors.Is(err, test.refusal) {
				t.Errorf("Step = %v, %v; want %v, %v", got, err, test.want, test.refusal)
			}
		})
	}
	t.Run("no ground refuses a step", func(t *testing.T) {
		for _, from := range scattered(1, 3000) {
			for _, d := range atlas.Directions() {
				if _, err := a.Step(from, d); errors.Is(err, atlas.ErrSea) &&
					!slices.ContainsFunc(neighbours(from), func(c world.Cell) bool { return a.Ground(c) == world.Sea }) {
					t.Fatalf("a step %s from %v, inland, is refused", d.Name(), from)
				}
			}
		}
	})
}

func TestDirectionsAreNamedClockwise(t *testing.T) {
	var names []string
	for _, d := range append(atlas.Directions(), "NE") {
		names = append(names, d.Name())
	}
	if want := []string{"north", "east", "south", "west", ""}; !slices.Equal(names, want) {
		t.Errorf("the names are %q", names)
	}
}

func TestTerrain(t *testing.T) {
	a := atlas.New(worldtest.Load(t, worldtest.Base, `
terrains:
  - {id: tomb, label: Tomb, ground: desert}
  - {id: sands, label: Sands, ground: desert, wild: true, texts: [Sand.]}
  - {id: arabia, label: Arabia, ground: desert, wild: true, texts: [Sand.], area: {top: 40, bottom: 55, left: 218, right: 238}}
`))
	for name, test := range map[string]struct {
		cell world.Cell
		want string
	}{
		"a cell has the wild terrain of its ground": {at(24.5, 0.5), "sands"},
		"an area claims its own cells":              {at(20.5, 50.5), "arabia"},
		"a ground with no terrain has none":         {at(62.5, 105.5), ""},
	} {
		t.Run(name, func(t *testing.T) {
			var got string
			if terrain := a.Terrain(test.cell); terrain != nil {
				got = terrain.ID
			}
			if got != test.want {
				t.Errorf("Terrain = %q, want %q", got, test.want)
			}
		})
	}
}
