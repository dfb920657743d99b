package notation

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// The budget of Odds.
const (
	MaxSteps    = 60_000_000 // multiplications and additions
	MaxOutcomes = 250_000    // different totals
)

// ErrNoOdds says that an expression is past the budget. It can still be rolled.
var ErrNoOdds = errors.New("no odds: they would take over 60,000,000 steps, or have over 250,000 totals")

// Outcome is one total, and its chance from 0 to 1.
type Outcome struct {
	Total  int     `json:"total"`
	Chance float64 `json:"chance"`
}

// Odds is the distribution of an expression: counted, never sampled, and as exact as a float64.
type Odds struct {
	Min, Max Bound
	Mean     float64
	// Fraction is the mean in lowest terms, such as "21/2". It is "" if that is too long to be worked out.
	Fraction string
	// Outcomes rise by total. One too unlikely for a float64 is left out.
	Outcomes []Outcome
	// Cut is at least the chance of the long runs of explosions that Outcomes leaves out; under 10⁻¹⁵.
	Cut float64
}

// Odds works out the distribution, or gives ErrNoOdds.
func (e *Expr) Odds() (*Odds, error) {
	w := &work{left: MaxSteps}
	s := w.spread(e.root)
	if w.left < 0 {
		return nil, ErrNoOdds
	}
	odds := &Odds{Mean: s.mean.value, Fraction: s.mean.String(), Outcomes: s.outcomes, Cut: w.cut}
	odds.Min, odds.Max = e.Range()
	return odds, nil
}

// AtLeast is the chance, from 0 to 1, to meet or beat a number. Only certainty gives 0 or 1.
func (o *Odds) AtLeast(target int) float64 {
	switch {
	case !o.Min.Endless && target <= o.Min.Value:
		return 1
	case !o.Max.Endless && target > o.Max.Value:
		return 0
	}
	sum := 0.0
	for i := len(o.Outcomes) - 1; i >= 0 && o.Outcomes[i].Total >= target; i-- {
		sum += o.Outcomes[i].Chance
	}
	return min(max(sum, math.SmallestNonzeroFloat64), math.Nextafter(1, 0))
}

// Percent writes a chance to two places. Only certainty reads 0% or 100%.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return "under 0.01%"
	case chance < 1 && chance > 0.9999:
		return "over 99.99%"
	default:
		return Decimal(100*chance, 2) + "%"
	}
}

// Decimal writes a number to at most so many places, which must be at least one.
func Decimal(value float64, places int) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', places, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return strings.Replace(text, "-", "−", 1)
}

// Bar is a run of totals, both ends included, and their chance together.
type Bar struct {
	From, To int
	Chance   float64
}

// Label reads "7" or "10 to 14".
func (b Bar) Label() string {
	if b.From == b.To {
		return Figure(b.From)
	}
	return Figure(b.From) + " to " + Figure(b.To)
}

// Bars fits the distribution into at most so many even bars, for a plot. If it is too wide to give each total a
// bar, a tail of under 0.01% is left off each end first; hidden is the chance that is not shown.
func (o *Odds) Bars(most int) (bars []Bar, hidden float64) {
	shown := o.Outcomes
	reach := func() int { return shown[len(shown)-1].Total - shown[0].Total + 1 }
	if most = max(most, 1); reach() > most {
		const tail = 0.0001
		var low, high float64
		for low+shown[0].Chance < tail {
			low, shown = low+shown[0].Chance, shown[1:]
		}
		for high+shown[len(shown)-1].Chance < tail {
			high, shown = high+shown[len(shown)-1].Chance, shown[:len(shown)-1]
		}
		hidden = low + high
	}
	first, last, width := shown[0].Total, shown[len(shown)-1].Total, (reach()+most-1)/most
	for from := first; from <= last; from += width {
		bars = append(bars, Bar{From: from, To: min(from+width-1, last)})
	}
	for _, outcome := range shown {
		bars[(outcome.Total-first)/width].Chance += outcome.Chance
	}
	return bars, hidden + o.Cut
}

// mean is a number that is also kept as a fraction while that stays small. Past that, over is 0.
type mean struct {
	value     float64
	top, over int
}

func fraction(top, over int) mean {
	divisor := over
	for rest := top; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	divisor = max(divisor, -divisor)
	return mean{float64(top) / float64(over), top / divisor, over / divisor}
}

// join adds, subtracts or multiplies the means of two rolls that are made apart.
func (m mean) join(sign kind, other mean) mean {
	size := func(m mean) float64 { return math.Abs(float64(m.top)) + float64(m.over) }
	switch {
	case m.over == 0 || other.over == 0 || size(m)*size(other) > 1<<53:
		return mean{value: corner(sign, m.value, other.value)}
	case sign == multiply:
		return fraction(m.top*other.top, m.over*other.over)
	default:
		return fraction(apply(sign, m.top*other.over, other.top*m.over), m.over*other.over)
	}
}

// meanOf adds up a distribution. With few enough equally likely ways, rounding error cannot hide the fraction.
func meanOf(outcomes []Outcome, ways float64) mean {
	var sum, size float64
	for _, outcome := range outcomes {
		sum += float64(outcome.Total) * outcome.Chance
		size += math.Abs(float64(outcome.Total)) * outcome.Chance
	}
	if ways*(size+1) > 1e11 {
		return mean{value: sum}
	}
	return fraction(int(math.Round(sum*ways)), int(ways))
}

func (m mean) String() string {
	switch m.over {
	case 0:
		return ""
	case 1:
		return strconv.Itoa(m.top)
	default:
		return strconv.Itoa(m.top) + "/" + strconv.Itoa(m.over)
	}
}
