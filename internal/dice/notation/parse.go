package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"codexofconquest/internal/phrase"
)

// parser keeps its first fault and then sees only the end of the text, so its callers need no checks.
type parser struct {
	source    string
	typed     []rune
	text      []rune // folded: lower case, plain signs and plain spaces
	at, depth int
	fault     *Fault
	edges     []edge
}

// edge is an adv or a dis, and where it stands.
type edge struct {
	advantage bool
	from, to  int
}

// Parse reads an expression. Its error is always a *Fault.
func Parse(text string) (*Expr, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		start := string([]rune(text[:min(len(text), 4*MaxLength+4)])[:MaxLength+1])
		return nil, &Fault{start, MaxLength, 1, "an expression has at most " + phrase.Number(MaxLength) + " characters"}
	}
	p := &parser{source: text, typed: []rune(text)}
	for _, r := range p.typed {
		p.text = append(p.text, fold(r))
	}
	expr := &Expr{root: p.sum()}
	switch {
	case p.take("#"):
		expr.Comment = strings.TrimSpace(string(p.typed[p.at:]))
	case p.peek() == ')':
		p.fail(p.at, p.at+1, "this bracket was never opened")
	case p.peek() != end:
		p.stray()
	}
	if p.fault == nil {
		p.applyEdges(expr.root)
		p.checkLimits(expr.root)
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return expr, nil
}

const end = -1

func fold(r rune) rune {
	switch {
	case r >= '！' && r <= '～': // full-width forms, as East Asian keyboards type them
		return unicode.ToLower(r - '！' + '!')
	case strings.ContainsRune("−–—‐‑‒", r):
		return '-'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	case unicode.IsSpace(r), r == '\u200b', r == '\ufeff':
		return ' '
	default:
		return unicode.ToLower(r)
	}
}

func (p *parser) fail(from, to int, reason string) {
	if p.fault == nil {
		p.fault = &Fault{p.source, from, to - from, reason}
	}
}

func (p *parser) peek() rune {
	if p.fault != nil || p.at >= len(p.text) {
		return end
	}
	return p.text[p.at]
}

func (p *parser) failHere(reason string) { p.fail(p.at, min(p.at+1, len(p.text)), reason) }

func (p *parser) skipSpace() {
	for p.peek() == ' ' {
		p.at++
	}
}

// take steps over a word of ASCII, if it comes next.
func (p *parser) take(word string) bool {
	to := p.at + len(word)
	if p.fault != nil || to > len(p.text) || string(p.text[p.at:to]) != word {
		return false
	}
	p.at = to
	return true
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// stray explains what stands where a sign or the end should.
func (p *parser) stray() {
	to := p.at + 1
	for unicode.IsLetter(p.text[p.at]) && to < len(p.text) && unicode.IsLetter(p.text[to]) {
		to++
	}
	switch found := string(p.text[p.at:to]); {
	case isDigit(p.peek()), found == "(", found == "d":
		p.fail(p.at, to, "a sign such as + is missing before this")
	case found == ".", found == ",":
		p.fail(p.at, to, "numbers are whole, and written without separators")
	default:
		p.fail(p.at, to, strconv.Quote(string(p.typed[p.at:to]))+" is not dice notation; words go in [brackets] or after a #")
	}
}

func (p *parser) number(missing string) int {
	from, value := p.at, 0
	for ; isDigit(p.peek()); p.at++ {
		value = min(10*value+int(p.peek()-'0'), MaxNumber+1)
	}
	if from == p.at {
		p.failHere(missing)
	} else if value > MaxNumber {
		p.fail(from, p.at, "a number is at most "+phrase.Number(MaxNumber))
	}
	return value
}

func (p *parser) sum() *node { return p.chain(p.product, "+-", add, subtract) }

func (p *parser) product() *node { return p.chain(p.signed, "*x/", multiply, multiply, divide) }

func (p *parser) chain(operand func() *node, symbols string, kinds ...kind) *node {
	left := operand()
	for {
		i := strings.IndexRune(symbols, p.peek())
		if i < 0 {
			return left
		}
		p.at++
		right := operand()
		left = &node{kind: kinds[i], left: left, right: right, from: left.from, to: right.to}
	}
}

func (p *parser) signed() *node {
	p.skipSpace()
	from := p.at
	switch {
	case p.take("+"):
		return p.signed()
	case p.take("-"):
		inner := p.signed()
		return &node{kind: negate, left: inner, from: from, to: inner.to}
	}
	n := p.atom()
	n.from, n.to = from, p.at
	for p.skipSpace(); p.edge() || p.tag(n); {
		p.skipSpace()
	}
	return n
}

func (p *parser) atom() *node {
	from := p.at
	if p.edge() {
		p.skipSpace()
		if next := p.peek(); !isDigit(next) && next != 'd' && next != '(' {
			return &node{kind: handful, pool: &pool{count: 1, sides: 20}} // "adv + 5"
		}
		return p.atom()
	}
	switch next := p.peek(); {
	case p.take("("):
		return p.bracket(from)
	case next == 'd':
		return p.handful(from, 1)
	case unicode.IsLetter(next):
		p.stray()
		return &node{}
	}
	value := p.number("a number or dice, such as 2d6, must come here")
	if p.peek() == 'd' {
		return p.handful(from, value)
	}
	return &node{value: value}
}

func (p *parser) bracket(from int) *node {
	if p.depth++; p.depth > MaxDepth {
		p.fail(from, p.at, "brackets go at most "+strconv.Itoa(MaxDepth)+" deep")
	}
	inner := p.sum()
	p.depth--
	switch {
	case p.take(")"):
	case p.peek() == end, p.peek() == '#':
		p.fail(from, from+1, "this bracket is never closed")
	default:
		p.stray()
	}
	return &node{kind: bracket, left: inner}
}

func (p *parser) edge() bool {
	from := p.at
	advantage := p.take("advantage") || p.take("adv")
	if !advantage && !p.take("disadvantage") && !p.take("disadv") && !p.take("dis") {
		return false
	}
	p.edges = append(p.edges, edge{advantage, from, p.at})
	return true
}

func (p *parser) tag(n *node) bool {
	from := p.at
	if !p.take("[") {
		return false
	}
	length := slices.Index(p.text[p.at:], ']')
	if length < 0 {
		p.fail(from, p.at, "this tag is never closed with ]")
		return false
	}
	tag := strings.Join(strings.Fields(string(p.typed[p.at:p.at+length])), " ")
	p.at += length + 1
	if tag == "" {
		p.fail(from, p.at, "a tag needs a word, such as [fire]")
	}
	n.tag = phrase.Join(" ", n.tag, tag)
	return true
}

// applyEdges gives each adv or dis to the nearest single d20 before it, or else the first. Having both is a plain roll.
func (p *parser) applyEdges(root *node) {
	type both struct{ advantage, disadvantage bool }
	given := map[*pool]both{}
	for _, e := range p.edges {
		var d20 *pool
		root.walk(func(n *node) {
			if n.kind == handful && n.pool.count == 1 && n.pool.sides == 20 && (d20 == nil || n.from <= e.from) {
				d20 = n.pool
			}
		})
		if d20 == nil {
			p.fail(e.from, e.to, "adv and dis need a single d20; for other dice, write the likes of 2d6kh1")
			return
		}
		given[d20] = both{given[d20].advantage || e.advantage, given[d20].disadvantage || !e.advantage}
	}
	for d20, has := range given {
		switch has {
		case both{advantage: true}:
			d20.count, d20.dropLow, d20.keeping = 2, 1, "kh1"
		case both{disadvantage: true}:
			d20.count, d20.dropHigh, d20.keeping = 2, 1, "kl1"
		}
	}
}
