package notation

import (
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
)

// Source throws one die. A *dice.Stream is one, and so is a *Hand.
type Source interface{ Die(sides int) int }

// Die is one throw. Value is what it is worth, which a minimum may raise above its Face.
type Die struct {
	Sides    int  `json:"sides"` // or Fudge
	Face     int  `json:"face"`
	Value    int  `json:"value"`
	Dropped  bool `json:"dropped,omitempty"` // it does not count: not kept, or rerolled
	Rerolled bool `json:"rerolled,omitempty"`
	Exploded bool `json:"exploded,omitempty"`
}

// String reads "4", "6!" for one that exploded, or "1→2" for one that was raised.
func (d Die) String() string {
	text := Figure(d.Face)
	if d.Value != d.Face {
		text += "→" + Figure(d.Value)
	}
	if d.Exploded {
		text += "!"
	}
	return text
}

// Figure writes a number with the true minus.
func Figure(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// Part is a stretch of the expression, and the dice thrown for the handful that ends it, if one does.
type Part struct {
	Text string `json:"text"`
	Dice []Die  `json:"dice,omitempty"`
}

// Share is the part of a total that belongs to one tag, which may be "".
type Share struct {
	Tag   string `json:"tag"`
	Total int    `json:"total"`
}

// Result is a rolled expression. To show it, write each Part's text and then its dice.
type Result struct {
	Total   int    `json:"total"`
	Parts   []Part `json:"parts"`
	Comment string `json:"comment,omitempty"`
	// Shares add up to Total. Dice and the plain numbers after them share a tag: 1d8 + 3 [slashing] + 2d6 [fire].
	Shares []Share `json:"-"`
}

// Dice lists every throw, in order.
func (r Result) Dice() []Die {
	all := []Die{}
	for _, part := range r.Parts {
		all = append(all, part.Dice...)
	}
	return all
}

// String reads "4d6kh3 (5, ~~1~~, 3, 6) + 2 = 16".
func (r Result) String() string { return r.Show("~~", "~~") }

// Show is String, with other marks around each dropped die.
func (r Result) Show(strike, unstrike string) string {
	var text strings.Builder
	for _, part := range r.Parts {
		text.WriteString(part.Text)
		shown := make([]string, len(part.Dice))
		for i, die := range part.Dice {
			if shown[i] = die.String(); die.Dropped {
				shown[i] = strike + shown[i] + unstrike
			}
		}
		if len(shown) > 0 {
			text.WriteString(" (" + strings.Join(shown, ", ") + ")")
		}
	}
	return text.String() + " = " + Figure(r.Total)
}

// Roll throws the dice, from left to right.
func (e *Expr) Roll(source Source) Result {
	result, totals, text := Result{Comment: e.Comment}, map[*pool]int{}, ""
	e.root.spell(func(piece string) { text += piece }, func(p *pool) {
		thrown, total := p.roll(source)
		result.Parts, totals[p], text = append(result.Parts, Part{text + p.String(), thrown}), total, ""
	})
	if text != "" {
		result.Parts = append(result.Parts, Part{Text: text})
	}
	result.Total, result.Shares = e.root.total(totals), e.root.shares(totals)
	return result
}

func (p *pool) roll(source Source) (thrown []Die, total int) {
	type chain struct{ from, to, sum int }
	chains := make([]chain, p.count)
	for i := range chains {
		c := chain{from: len(thrown)}
		for explosions, again := 0, true; again; explosions++ {
			face := throw(source, p.sides)
			if p.reroll.has(face) {
				thrown = append(thrown, Die{Sides: p.sides, Face: face, Value: face, Dropped: true, Rerolled: true})
				face = throw(source, p.sides)
			}
			again = p.explode.has(face) && explosions < maxChain
			thrown = append(thrown, Die{Sides: p.sides, Face: face, Value: p.worth(face), Exploded: again})
			c.sum += p.worth(face)
		}
		c.to = len(thrown)
		chains[i] = c
	}
	if p.kept() < p.count {
		slices.SortStableFunc(chains, func(a, b chain) int { return a.sum - b.sum })
	}
	for rank, c := range chains {
		if rank >= p.dropLow && rank < p.count-p.dropHigh {
			total += c.sum
			continue
		}
		for i := c.from; i < c.to; i++ {
			thrown[i].Dropped = true
		}
	}
	return thrown, total
}

func throw(source Source, sides int) int {
	if hand, ok := source.(*Hand); ok {
		return hand.Die(sides)
	}
	low, high := Span(sides)
	return source.Die(high-low+1) + low - 1
}

func (n *node) total(totals map[*pool]int) int {
	switch n.kind {
	case number:
		return n.value
	case handful:
		return totals[n.pool]
	case bracket:
		return n.left.total(totals)
	case negate:
		return -n.left.total(totals)
	default:
		return apply(n.kind, n.left.total(totals), n.right.total(totals))
	}
}

func apply(sign kind, a, b int) int {
	switch {
	case sign == add:
		return a + b
	case sign == subtract:
		return a - b
	case sign == multiply:
		return a * b
	case b < 0:
		return dice.FloorDiv(-a, -b)
	default:
		return dice.FloorDiv(a, b)
	}
}

// terms visits what is added up, looking inside brackets that have no tag of their own.
func (n *node) terms(sign int, visit func(term *node, sign int)) {
	switch {
	case n.kind == add:
		n.left.terms(sign, visit)
		n.right.terms(sign, visit)
	case n.kind == subtract:
		n.left.terms(sign, visit)
		n.right.terms(-sign, visit)
	case n.kind == bracket && n.tag == "":
		n.left.terms(sign, visit)
	default:
		visit(n, sign)
	}
}

func (n *node) shares(totals map[*pool]int) (shares []Share) {
	var runs []Share
	n.terms(1, func(term *node, sign int) {
		tag, rolls := "", false
		term.walk(func(inner *node) {
			if rolls = rolls || inner.kind == handful; tag == "" {
				tag = strings.ToLower(inner.tag)
			}
		})
		if len(runs) == 0 || rolls || tag != "" && runs[len(runs)-1].Tag != "" {
			runs = append(runs, Share{})
		}
		run := &runs[len(runs)-1]
		if run.Total += sign * term.total(totals); tag != "" {
			run.Tag = tag
		}
	})
	for _, run := range runs {
		if i := slices.IndexFunc(shares, func(s Share) bool { return s.Tag == run.Tag }); i >= 0 {
			shares[i].Total += run.Total
		} else {
			shares = append(shares, run)
		}
	}
	return shares
}
