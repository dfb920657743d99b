package quest

import (
	"fmt"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Prospect is what the player is told of a chain of bits before choosing it.
type Prospect struct {
	Costs []*world.Cost
	// Takes are the items that it asks for.
	Takes []*world.ItemRemove
	// Check is the check that comes before any other choice or fight. Fight is the fight that is sure to come.
	Check           *world.SkillCheck
	Fight           *world.Combat
	Minutes, Damage int
	// Pressure is the Void pressure that is sure to come, and RisksPressure is true if some branch could add any.
	Pressure      int
	RisksPressure bool

	// forked is true once a branch could stop the chain, after which no check is known to come next.
	forked bool
}

// Foresee reads a chain's own bits up to its first choice. What a branch holds stays unknown, but for Void pressure.
func Foresee(bits world.Bits) Prospect {
	var p Prospect
	for _, bit := range bits {
		if _, stops := bit.(*world.Choice); stops {
			break
		}
		p.note(bit)
	}
	return p
}

func (p *Prospect) note(bit world.Bit) {
	switch bit := bit.(type) {
	case *world.Cost:
		p.Costs = append(p.Costs, bit)
	case *world.ItemRemove:
		p.Takes = append(p.Takes, bit)
	case *world.SkillCheck:
		if p.Check == nil && p.Fight == nil && !p.forked {
			p.Check = bit
		}
	case *world.If:
		world.Bits{bit}.Walk(func(inner world.Bit) { p.forked = p.forked || waits(inner) })
	case *world.Combat:
		if p.Fight == nil {
			p.Fight = bit
		}
	case *world.PassTime:
		p.Minutes += minutesOf(bit)
	case *world.Damage:
		p.Damage += bit.Amount
	case *world.Pressure:
		p.Pressure += bit.Add
	}
	for _, branch := range world.Branches(bit) {
		inner := Foresee(branch)
		p.RisksPressure = p.RisksPressure || inner.Pressure > 0 || inner.RisksPressure
	}
}

// waits reports whether a bit needs the player.
func waits(bit world.Bit) bool {
	switch bit.(type) {
	case *world.Choice, *world.SkillCheck, *world.Combat:
		return true
	default:
		return false
	}
}

// Price lists what a prospect is sure to cost the hero.
func (m Machine) Price(p Prospect) string {
	var parts []string
	for _, cost := range p.Costs {
		if cost.Gold > 0 {
			parts = append(parts, phrase.Gold(cost.Gold))
		}
		if cost.Resource != "" {
			parts = append(parts, fmt.Sprintf("%d %s", max(1, cost.Count), counterLabel(cost.Resource)))
		}
	}
	for _, take := range p.Takes {
		for _, name := range append([]string{take.Name}, take.AnyOf...) {
			if held := m.heldExactly(name); len(held) > 0 {
				parts = append(parts, held[0].Name)
				break
			}
		}
	}
	if p.Damage > 0 {
		parts = append(parts, fmt.Sprintf("%d HP", p.Damage))
	}
	if p.Minutes > 0 {
		parts = append(parts, phrase.Duration(p.Minutes))
	}
	return phrase.Join(", ", parts...)
}

// Warning tells of any Void pressure that a prospect brings.
func (p Prospect) Warning() string {
	switch {
	case p.Pressure > 0:
		return fmt.Sprintf("Void pressure rises by %d.", p.Pressure)
	case p.RisksPressure:
		return "Void pressure may rise."
	default:
		return ""
	}
}
