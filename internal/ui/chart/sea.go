package chart

import (
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
)

// Sea is the name of a water, lettered about X and Y and no wider than Span, all in cells.
type Sea struct {
	Name string  `json:"name"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Span float64 `json:"span"`
}

func seaAt(name string, latitude, longitude, span float64) Sea {
	return Sea{name, longitude + 180, 70 - latitude, span}
}

var seas = []Sea{
	seaAt("Mare Oceanum", 41, -27, 26),
	seaAt("Mare Tenebrosum", 17, -40, 32),
	seaAt("Mare Germanicum", 54.7, 3.8, 8),
	seaAt("Mare Balticum", 55.5, 18, 5.4),
	seaAt("Mare Glaciale", 67, -1, 18),
	seaAt("Mare Mediterraneum", 34.4, 20, 17),
	seaAt("Mare Maius", 43, 34.5, 10),
	seaAt("Mare Indicum", -4, 72, 30),
	seaAt("Mare Arabicum", 17, 64, 14),
	seaAt("Sinus Gangeticus", 15, 87.5, 12),
	seaAt("Mare Incognitum", 22, 175, 50),
}

// Rose is a compass rose, from which rhumb lines run. Room is the cells of open water all round it.
type Rose struct {
	world.Cell
	Room int `json:"room"`
}

const (
	leastRoom, mostRoom = 2, 5
	// roseSpacing is the fewest cells between two roses.
	roseSpacing = 30
)

// placeRoses gives the widest waters a rose first, clear of land, lanes and lettering. Rhumb lines
// also run from the chief town, which has no room for a rose.
func placeRoses(a *atlas.Atlas, towns []Town) (roses []Rose) {
	room := openWater(a)
	for size := mostRoom; size >= leastRoom; size-- {
		for r := range room {
			for c := range room[r] {
				crowds := func(other Rose) bool {
					columns := min(wrap(c-other.C), wrap(other.C-c))
					return columns*columns+(r-other.R)*(r-other.R) < roseSpacing*roseSpacing
				}
				if room[r][c] == size && !slices.ContainsFunc(roses, crowds) {
					roses = append(roses, Rose{world.Cell{R: r, C: c}, size})
				}
			}
		}
	}
	if len(towns) > 0 {
		roses = append(roses, Rose{Cell: towns[0].Cell})
	}
	return roses
}

// openWater gives each cell's room, up to mostRoom, or -1 if it is taken itself.
func openWater(a *atlas.Atlas) *[world.Rows][world.Columns]int {
	room := new([world.Rows][world.Columns]int)
	for r := range room {
		for c := range room[r] {
			if a.Walkable(world.Cell{R: r, C: c}) {
				room[r][c] = -1
			}
		}
	}
	for _, sea := range seas {
		for c := int(sea.X - sea.Span/2); c <= int(sea.X+sea.Span/2); c++ {
			room[int(sea.Y)][wrap(c)] = -1
		}
	}
	for size := range mostRoom {
		for r := 1; r < world.Rows-1; r++ {
			for c := range world.Columns {
				least := room[r][c]
				for _, row := range []int{r - 1, r, r + 1} {
					least = min(least, room[row][wrap(c-1)], room[row][c], room[row][wrap(c+1)])
				}
				if least == size {
					room[r][c] = size + 1
				}
			}
		}
	}
	return room
}
