package atlas

import (
	"math/bits"

	"codexofconquest/internal/world"
)

// Stretches lists the whole network for drawing: each run of road or lane from a place or a fork
// to the next, with both of its ends.
func (a *Atlas) Stretches() [][]world.Cell {
	var stretches [][]world.Cell
	left := a.links
	isEnd := func(s spot) bool { return a.isTown[s] || bits.OnesCount8(a.links[s]) != 2 }
	for start := range spot(spots) {
		for left[start] != 0 && isEnd(start) {
			stretch := []world.Cell{start.cell()}
			for at := start; len(stretch) == 1 || !isEnd(at); {
				h := heading(bits.TrailingZeros8(left[at]))
				left[at] &^= h.bit()
				at, _ = at.toward(h)
				left[at] &^= h.opposite().bit()
				stretch = append(stretch, at.cell())
			}
			stretches = append(stretches, stretch)
		}
	}
	return stretches
}
