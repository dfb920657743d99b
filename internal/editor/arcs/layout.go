package arcs

import (
	"cmp"
	"slices"
)

// This file lays out a connected graph in rows, with its arrows running down, by Sugiyama's method.

const (
	rowGap, boxGap = 46.0, 18.0
	margin         = 6.0
	sweeps         = 8
)

// box is a node's room. X is its middle and y its top.
type box struct {
	width, height, x, y float64
	row                 int
	above, below        []*box
}

// wire joins two boxes. Once it is laid out, via holds an empty box for each row that it crosses, from the top down.
type wire struct {
	from, to *box
	via      []*box
	// rises marks a wire that closes a circle, and so runs up.
	rises bool
}

func (w *wire) ends() (upper, lower *box) {
	if w.rises {
		return w.to, w.from
	}
	return w.from, w.to
}

// layOut places the boxes and routes the wires. No wire may join a box to itself.
func layOut(boxes []*box, wires []*wire) (width, height float64) {
	rows := intoRows(boxes, wires)
	untangle(rows)
	for sweep := range 2 * sweeps {
		for _, row := range rows {
			align(row, sweep)
		}
	}
	left := rows[0][0].x
	for _, row := range rows {
		left = min(left, row[0].x-row[0].width/2)
	}
	height = margin
	for _, row := range rows {
		tallest := slices.MaxFunc(row, func(a, b *box) int { return cmp.Compare(a.height, b.height) }).height
		for _, b := range row {
			b.x, b.y = b.x-left+margin, height
			if b.width == 0 {
				b.height = tallest
			}
			width = max(width, b.x+b.width/2+margin)
		}
		height += tallest + rowGap
	}
	return width, height - rowGap + margin
}

// descending orders the boxes so that every wire runs forward, but for those that it marks as rising.
func descending(boxes []*box, wires []*wire) (order []*box) {
	leaving := map[*box][]*wire{}
	for _, w := range wires {
		leaving[w.from] = append(leaving[w.from], w)
	}
	seen, open := map[*box]bool{}, map[*box]bool{}
	var visit func(*box)
	visit = func(b *box) {
		if seen[b] {
			return
		}
		seen[b], open[b] = true, true
		for _, w := range leaving[b] {
			w.rises = open[w.to]
			visit(w.to)
		}
		open[b], order = false, append(order, b)
	}
	for _, b := range boxes {
		visit(b)
	}
	slices.Reverse(order)
	return order
}

func intoRows(boxes []*box, wires []*wire) (rows [][]*box) {
	order, under, reached := descending(boxes, wires), map[*box][]*box{}, map[*box]bool{}
	for _, w := range wires {
		upper, lower := w.ends()
		under[upper], reached[lower] = append(under[upper], lower), true
	}
	for _, b := range order {
		for _, lower := range under[b] {
			lower.row = max(lower.row, b.row+1)
		}
	}
	put := func(b *box) {
		for len(rows) <= b.row {
			rows = append(rows, nil)
		}
		rows[b.row] = append(rows[b.row], b)
	}
	for _, b := range boxes {
		// A box that nothing leads to sinks to just above the first that it leads to.
		if !reached[b] && len(under[b]) > 0 {
			b.row = slices.MinFunc(under[b], func(a, b *box) int { return a.row - b.row }).row - 1
		}
		put(b)
	}
	for _, w := range wires {
		upper, lower := w.ends()
		for row := upper.row + 1; row < lower.row; row++ {
			w.via = append(w.via, &box{row: row})
			put(w.via[len(w.via)-1])
		}
		for _, next := range append(slices.Clone(w.via), lower) {
			upper.below, next.above = append(upper.below, next), append(next.above, upper)
			upper = next
		}
	}
	return rows
}

// untangle sorts each row by where its neighbours stand, down and then up, so that few wires cross.
func untangle(rows [][]*box) {
	number := func(row []*box) {
		for i, b := range row {
			b.x = float64(i) - float64(len(row))/2
		}
	}
	sortBy := func(row []*box, side func(*box) []*box) {
		slices.SortStableFunc(row, func(a, b *box) int { return cmp.Compare(a.among(side(a)), b.among(side(b))) })
		number(row)
	}
	for _, row := range rows {
		number(row)
	}
	for range sweeps {
		for _, row := range slices.Backward(rows) {
			sortBy(row, func(b *box) []*box { return b.below })
		}
		for _, row := range rows {
			sortBy(row, func(b *box) []*box { return b.above })
		}
	}
}

// among is the middle of the others, or where the box is if there are none.
func (b *box) among(others []*box) float64 {
	if len(others) == 0 {
		return b.x
	}
	sum := 0.0
	for _, other := range others {
		sum += other.x
	}
	return sum / float64(len(others))
}

// align moves a row's boxes as near to their neighbours as they can be without overlapping. Boxes that would overlap
// are pooled, and move as one.
func align(row []*box, sweep int) {
	type pool struct {
		sum   float64
		count int
	}
	mean := func(p pool) float64 { return p.sum / float64(p.count) }
	var pools []pool
	offsets := make([]float64, len(row))
	for i, b := range row {
		if i > 0 {
			offsets[i] = offsets[i-1] + (row[i-1].width+b.width)/2 + boxGap
		}
		want := b.among(slices.Concat(b.above, b.below))
		if sweep == 0 {
			want = b.among(b.above)
		}
		last := pool{want - offsets[i], 1}
		for len(pools) > 0 && mean(pools[len(pools)-1]) > mean(last) {
			before := pools[len(pools)-1]
			pools, last = pools[:len(pools)-1], pool{before.sum + last.sum, before.count + last.count}
		}
		pools = append(pools, last)
	}
	i := 0
	for _, p := range pools {
		for range p.count {
			row[i].x = mean(p) + offsets[i]
			i++
		}
	}
}
