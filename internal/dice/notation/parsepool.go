package notation

import (
	"strconv"
	"strings"

	"codexofconquest/internal/phrase"
)

var tooManyDice = "an expression has at most " + phrase.Number(MaxDice) + " dice"

// handful reads from the d onwards.
func (p *parser) handful(from, count int) *node {
	if count == 0 {
		p.fail(from, p.at, "roll at least one die")
	} else if count > MaxDice {
		p.fail(from, p.at, tooManyDice)
	}
	p.at++
	dice := &pool{count: count, sides: p.sides()}
	for {
		before := p.at
		p.skipSpace()
		if !p.modifier(dice) {
			p.at = before
			break
		}
	}
	if p.fault == nil && dice.explode != nil {
		if ending, all := dice.endings(); ending == 0 {
			p.fail(from, p.at, "every face of this die explodes, so it would never stop")
		} else if 10*ending < all {
			p.fail(from, p.at, "a die may explode at most nine times in ten")
		}
	}
	return &node{kind: handful, pool: dice}
}

func (p *parser) sides() int {
	from := p.at
	switch {
	case p.take("%"):
		return 100
	case p.take("f"):
		return Fudge
	}
	sides := p.number("the number of sides must follow d, as in d6, d% or dF")
	if sides < 1 || sides > MaxSides {
		p.fail(from, p.at, "a die has from 1 to "+phrase.Number(MaxSides)+" sides")
	}
	return sides
}

func (p *parser) modifier(dice *pool) bool {
	from := p.at
	once := func(given bool) {
		if given {
			p.fail(from, p.at, "these dice already have this rule")
		} else if dice.sides == Fudge {
			p.fail(from, p.at, "dF can only be kept or dropped")
		}
	}
	switch {
	case p.take("ro"):
		once(dice.reroll != nil)
		dice.reroll = p.faces(dice, "say which faces to reroll, as in ro1 or ro<3")
	case p.take("min"), p.take("mi"):
		once(dice.minimum != 0)
		if dice.minimum = p.number("say what the minimum is, as in mi2"); dice.minimum < 1 || dice.minimum > dice.sides {
			p.fail(from, p.at, "the minimum must be a face of a "+Name(dice.sides))
		}
	case p.take("!"), p.picksFaces(from+1) && p.take("e"):
		once(dice.explode != nil)
		dice.explode = &faces{value: dice.sides}
		if p.picksFaces(p.at) {
			dice.explode = p.faces(dice, "say which faces explode, as in e6 or e>4")
		}
	case p.take("kl"):
		p.keep(dice, from, "kl")
	case p.take("kh"), p.take("k"):
		p.keep(dice, from, "kh")
	case p.take("dl"):
		p.keep(dice, from, "dl")
	case p.take("dh"):
		p.keep(dice, from, "dh")
	default:
		return false
	}
	return true
}

func (p *parser) picksFaces(at int) bool {
	return at < len(p.text) && (isDigit(p.text[at]) || strings.ContainsRune("<>=", p.text[at]))
}

func (p *parser) faces(dice *pool, missing string) *faces {
	from, picked := p.at, &faces{}
	for _, sign := range []string{"<=", ">=", "<", ">"} {
		if picked.sign == "" && p.take(sign) {
			picked.sign = sign
		}
	}
	p.take("=")
	picked.value = p.number(missing)
	if p.fault == nil && dice.matching(picked) == 0 {
		p.fail(from, p.at, "no face of a "+Name(dice.sides)+" matches this")
	}
	return picked
}

// keep narrows the dice that count. Rules add up, so 4d6dl1dh1 keeps the middle two.
func (p *parser) keep(dice *pool, from int, rule string) {
	count := p.number("say how many dice, as in " + rule + "1")
	dropped := count
	if rule[0] == 'k' {
		dropped = dice.kept() - count
	}
	switch {
	case dropped < 0:
		p.fail(from, p.at, "this keeps more dice than the "+strconv.Itoa(dice.kept())+" rolled")
	case dropped >= dice.kept():
		p.fail(from, p.at, "this leaves no dice")
	case rule == "kh", rule == "dl":
		dice.dropLow += dropped
	default:
		dice.dropHigh += dropped
	}
	dice.keeping += rule + strconv.Itoa(count)
}
