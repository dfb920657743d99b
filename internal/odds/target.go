package odds

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Status is the verdict on a target.
type Status string

// The verdicts. A target is NotApplicable in a world that lacks what it measures.
const (
	Met           Status = "ok"
	Missed        Status = "missed"
	NotApplicable Status = "n/a"
)

// Target is one figure of the balance beside its measured value. With nothing to measure, Got is "n/a",
// Value is nil and OK is false.
type Target struct {
	Name   string   `json:"name"`
	Want   string   `json:"want"`
	Got    string   `json:"got"`
	OK     bool     `json:"ok"`
	Status Status   `json:"status"`
	Value  *float64 `json:"value"`
	Group  string   `json:"group"`
	// Note says what was measured, or what the world lacks.
	Note string `json:"note"`

	band band
}

// unit is how a figure is written, and where its plot ends.
type unit struct {
	suffix string
	scale  float64
}

var (
	percent   = unit{"%", 100}
	rounds    = unit{" rounds", 15}
	points    = unit{" points", 40}
	contracts = unit{" contracts", 20}
	days      = unit{" days", 60}
	battles   = unit{" fights", 200}
	casts     = unit{" casts", 120}
)

func figure(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// band is the values that meet a target, its ends included.
type band struct {
	unit
	least, most float64
}

func (u unit) between(least, most float64) band { return band{u, least, most} }
func (u unit) atLeast(least float64) band       { return band{u, least, math.Inf(1)} }
func (u unit) atMost(most float64) band         { return band{u, math.Inf(-1), most} }

func (b band) String() string {
	switch {
	case math.IsInf(b.most, 1):
		return "≥ " + figure(b.least) + b.suffix
	case math.IsInf(b.least, -1):
		return "≤ " + figure(b.most) + b.suffix
	default:
		return figure(b.least) + "–" + figure(b.most) + b.suffix
	}
}

// reading is a measurement, or with lacking, the reason that there is none.
type reading struct {
	value   float64
	note    string
	lacking bool
	// failed says, in place of a value, why what was tried never came about.
	failed string
}

func lacks(format string, args ...any) reading {
	return reading{note: fmt.Sprintf(format, args...), lacking: true}
}

// judge compares the value as it is shown, to one decimal, so that the verdict never seems to contradict it.
func (b band) judge(group, name string, r reading) Target {
	target := Target{Group: group, Name: name, Want: b.String(), Note: r.note, Status: Missed, band: b}
	switch {
	case r.lacking:
		target.Status, target.Got = NotApplicable, string(NotApplicable)
	case r.failed != "":
		target.Got = r.failed
	default:
		value := math.Round(r.value*10) / 10
		target.Value, target.Got = &value, figure(value)+b.suffix
		if value == 1 {
			target.Got = strings.TrimSuffix(target.Got, "s")
		}
		if target.OK = value >= b.least && value <= b.most; target.OK {
			target.Status = Met
		}
	}
	return target
}
