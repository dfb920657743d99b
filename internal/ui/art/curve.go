package art

import (
	"math"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

func (p point) plus(q point, times float64) point { return point{p.x + q.x*times, p.y + q.y*times} }

func (p point) String() string { return tenths(p.x) + " " + tenths(p.y) }

// tenths writes a number to one decimal place at most.
func tenths(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10+0, 'f', -1, 64) }

// hundredths writes a percentage as a fraction.
func hundredths(percent int) string {
	return strings.Replace(strconv.FormatFloat(float64(percent)/100, 'f', -1, 64), "0.", ".", 1)
}

// heading is the unit direction of a line at one of its points.
func heading(line []point, i int) point {
	unit := func(p point) point { return point{}.plus(p, 1/max(math.Hypot(p.x, p.y), 1e-9)) }
	before, after := line[max(i-1, 0)], line[min(i+1, len(line)-1)]
	return unit(unit(line[i].plus(before, -1)).plus(unit(after.plus(line[i], -1)), 1))
}

// spline continues a path from the first point smoothly through the rest.
func spline(line []point) string {
	var path canvas
	for i := 1; i < len(line); i++ {
		reach := math.Hypot(line[i].x-line[i-1].x, line[i].y-line[i-1].y)
		if i < len(line)-1 {
			reach = min(reach, math.Hypot(line[i].x-line[i+1].x, line[i].y-line[i+1].y))
		}
		path.add("S" + line[i].plus(heading(line, i), -reach*0.36).String() + " " + line[i].String())
	}
	return path.String()
}

// limb outlines a smooth stroke of changing width, given x, y and width for each joint.
func limb(joints ...float64) string {
	count := len(joints) / 3
	spine, left, right := make([]point, count), make([]point, count), make([]point, count)
	for i := range spine {
		spine[i] = point{joints[3*i], joints[3*i+1]}
	}
	for i, joint := range spine {
		along := heading(spine, i)
		across := point{along.y, -along.x}
		left[i] = joint.plus(across, joints[3*i+2]/2)
		right[count-1-i] = joint.plus(across, -joints[3*i+2]/2)
	}
	const roundEnd = "A.1.1 0 0 1 " // too small a radius grows to a half circle
	start := left[0].String()
	return "M" + start + spline(left) + roundEnd + right[0].String() + spline(right) + roundEnd + start
}

func polygon(corners []point) string {
	var path canvas
	for _, corner := range corners {
		path.add(" " + corner.String())
	}
	if len(corners) == 0 {
		return ""
	}
	return "M" + path.String()[1:] + "z"
}

// points pairs up coordinates.
func points(coordinates ...float64) []point {
	paired := make([]point, len(coordinates)/2)
	for i := range paired {
		paired[i] = point{coordinates[2*i], coordinates[2*i+1]}
	}
	return paired
}

// clip cuts a polygon to a convex, clockwise outline. Unlike a clipPath it needs no id, so it holds
// however many copies of a picture a page shows or hides.
func clip(shape, outline []point) []point {
	for i, from := range outline {
		edge := outline[(i+1)%len(outline)].plus(from, -1)
		inside := func(p point) float64 { return edge.x*(p.y-from.y) - edge.y*(p.x-from.x) }
		kept := make([]point, 0, len(shape)+2)
		for j, p := range shape {
			next := shape[(j+1)%len(shape)]
			here, there := inside(p), inside(next)
			if here >= 0 {
				kept = append(kept, p)
			}
			if here*there < 0 {
				kept = append(kept, p.plus(next.plus(p, -1), here/(here-there)))
			}
		}
		shape = kept
	}
	return shape
}
