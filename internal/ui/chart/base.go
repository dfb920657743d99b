package chart

import (
	"strconv"
	"strings"
	"unicode"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
)

// Base is what never changes in a world.
type Base struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
	// Grain is how many of a Line's units make a cell.
	Grain int `json:"grain"`
	// Coasts are closed. Land is what an odd number of them surround.
	Coasts []Line `json:"coasts"`
	// Ways have a point in each cell that they cross: a road over land, and a lane over water.
	Ways []Line `json:"ways,omitempty"`
	// Ground is the cells in reading order, as runs such as "12f". A capital is a cell on a way.
	Ground string `json:"ground"`
	// Legend explains the letters of Ground.
	Legend map[string]world.Ground `json:"legend"`
	// Towns are in the order in which they get room for a label.
	Towns []Town `json:"towns,omitempty"`
	Roses []Rose `json:"roses,omitempty"`
	Seas  []Sea  `json:"seas"`
}

// NewBase surveys a world.
func NewBase(w *world.World, a *atlas.Atlas) Base {
	towns := rankTowns(w)
	base := Base{
		Rows: world.Rows, Columns: world.Columns, Grain: grain,
		Coasts: coasts(a, towns), Towns: towns, Roses: placeRoses(a, towns), Seas: seas,
	}
	base.Ground, base.Legend = groundRuns(a)
	for _, stretch := range a.Stretches() {
		base.Ways = append(base.Ways, newLine(meander(stretch)))
	}
	return base
}

func groundRuns(a *atlas.Atlas) (string, map[string]world.Ground) {
	letters, legend := map[world.Ground]rune{}, map[string]world.Ground{}
	letterAt := func(i int) rune {
		cell := world.Cell{R: i / world.Columns, C: i % world.Columns}
		ground := a.Ground(cell)
		if letters[ground] == 0 {
			letters[ground] = 'a' + rune(len(legend))
			legend[string(letters[ground])] = ground
		}
		if a.Way(cell) != atlas.Open {
			return unicode.ToUpper(letters[ground])
		}
		return letters[ground]
	}
	var runs strings.Builder
	const cells = world.Rows * world.Columns
	for start := 0; start < cells; {
		letter, end := letterAt(start), start+1
		for end < cells && letterAt(end) == letter {
			end++
		}
		if end-start > 1 {
			runs.WriteString(strconv.Itoa(end - start))
		}
		runs.WriteRune(letter)
		start = end
	}
	return runs.String(), legend
}

// meander turns a staircase of cells into a road. The ends stay in the middle of their cells.
func meander(stretch []world.Cell) []point {
	const leeway = 0.42
	centres := []point{centre(stretch[0])}
	for _, cell := range stretch[1:] {
		next, last := centre(cell), centres[len(centres)-1]
		next.x = last.x + float64(wrap(cell.C-int(last.x-0.5)+1)-1)
		centres = append(centres, next)
	}
	road := append([]point(nil), centres...)
	for range 3 {
		for i := 1; i < len(road)-1; i++ {
			road[i] = road[i].toward(road[i-1].toward(road[i+1], 0.5), 0.6)
		}
	}
	for i := 1; i < len(road)-1; i++ {
		p, c := road[i].shaken(1.6, 0.3), centres[i]
		road[i] = point{min(max(p.x, c.x-leeway), c.x+leeway), min(max(p.y, c.y-leeway), c.y+leeway)}
	}
	return road
}
