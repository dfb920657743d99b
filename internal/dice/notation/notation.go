// Package notation reads dice as players write them, rolls them with each die shown, and works out their odds.
//
//	expr, err := notation.Parse("4d6kh3 + 2 [fire] # a comment") // err is a *Fault, which points at the place
//	result := expr.Roll(&stream)
//	odds, err := expr.Odds() // ErrNoOdds past the budget of work
package notation

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// The limits of an expression. Parse refuses anything past them, so a roll can neither hang nor overflow.
const (
	MaxLength = 500       // characters
	MaxDice   = 1000      // in the whole expression, before any is rerolled or explodes
	MaxSides  = 10_000    // of one die
	MaxNumber = 1_000_000 // as written
	MaxDepth  = 20        // brackets within brackets
	MaxTotal  = 1e15      // either side of 0, at any step; JavaScript still holds it exactly
	// maxChain ends one die's explosions. No die explodes more than nine times in ten, so the chance is under 10⁻⁴⁵.
	maxChain = 1000
)

// Fault is what is wrong with an expression, and where. At and Length count characters, from 0.
type Fault struct {
	Text       string
	At, Length int
	Reason     string
}

func (f *Fault) Error() string { return fmt.Sprintf("%s (at character %d)", f.Reason, f.At+1) }

// Split cuts the text around the fault. The middle is empty when something is missing at the end.
func (f *Fault) Split() (before, fault, after string) {
	text := []rune(f.Text)
	from, to := min(f.At, len(text)), min(f.At+f.Length, len(text))
	return string(text[:from]), string(text[from:to]), string(text[to:])
}

// Expr is a parsed expression. It never changes, and may be rolled any number of times.
type Expr struct {
	root *node
	// Comment is what followed a #.
	Comment string
}

type kind uint8

const (
	number kind = iota
	handful
	bracket // of left
	negate  // of left
	add
	subtract
	multiply
	divide
)

var signs = [...]string{add: " + ", subtract: " − ", multiply: " × ", divide: " / "}

type node struct {
	kind        kind
	value       int
	pool        *pool
	left, right *node
	tag         string
	from, to    int // its place in the text
}

// walk visits a node and all beneath it, in the order written.
func (n *node) walk(visit func(*node)) {
	if n != nil {
		visit(n)
		n.left.walk(visit)
		n.right.walk(visit)
	}
}

// spell gives the pieces of a node in order, and leaves each handful of dice to the caller.
func (n *node) spell(text func(string), dice func(*pool)) {
	switch n.kind {
	case number:
		text(strconv.Itoa(n.value))
	case handful:
		dice(n.pool)
	case bracket:
		text("(")
		n.left.spell(text, dice)
		text(")")
	case negate:
		text("−")
		n.left.spell(text, dice)
	default:
		n.left.spell(text, dice)
		text(signs[n.kind])
		n.right.spell(text, dice)
	}
	if n.tag != "" {
		text(" [" + n.tag + "]")
	}
}

func (e *Expr) written(dice func(*pool) string) string {
	var text strings.Builder
	e.root.spell(func(piece string) { text.WriteString(piece) }, func(p *pool) { text.WriteString(dice(p)) })
	return text.String()
}

// String is the expression in its usual spelling, without the comment.
func (e *Expr) String() string { return e.written((*pool).String) }

// Doubled is the expression of a critical hit: all its dice twice, and the rest as it was.
func (e *Expr) Doubled() (*Expr, error) {
	return Parse(e.written(func(p *pool) string {
		if p.kept() < p.count {
			return "(" + p.String() + "+" + p.String() + ")"
		}
		twice := *p
		twice.count *= 2
		twice.keeping = ""
		return twice.String()
	}))
}

// WithoutBonus leaves out the first plain number that is added to dice, as an off-hand attack does. Its tag stays.
func (e *Expr) WithoutBonus() *Expr {
	return &Expr{root: withoutBonus(e.root), Comment: e.Comment}
}

func withoutBonus(n *node) *node {
	if n.kind != add && n.kind != subtract {
		return n
	}
	if n.kind == add && n.left.kind == handful && n.right.kind == number {
		dice := *n.left
		dice.tag = cmp.Or(dice.tag, n.right.tag)
		return &dice
	}
	sum := *n
	sum.left = withoutBonus(n.left)
	return &sum
}

// FirstTag is the first tag written, in lower case, or "".
func (e *Expr) FirstTag() (tag string) {
	e.root.walk(func(n *node) { tag = cmp.Or(tag, strings.ToLower(n.tag)) })
	return tag
}
