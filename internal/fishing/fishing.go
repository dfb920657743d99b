// Package fishing holds the rules of the lake: bait, casts, the tournament, and the prizes that fish give up.
//
//	line := fishing.LineOf(sheet, bait, night)
//	cast := line.Cast(&stream)
//	if cast.Rank > 0 { /* the hero fights w.Fish(cast.Rank, night) */ }
package fishing

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// BaitSearch is the roll that finds a bait.
func BaitSearch(sheet hero.Sheet) dice.Test {
	return dice.Test{Terms: sheet.AbilityTerm(world.WIS), Target: sheet.World.Rules.Fishing.BaitDC - sheet.LuckModifier()}
}

// Line is an angler ready to cast.
type Line struct {
	Rules *world.FishingRules
	// Wrist is the DEX modifier. A tournament angler has none, and makes no DEX roll.
	Wrist       *int
	Catch, Type dice.Terms
	Lure        world.Lure
}

// LineOf readies the hero, with the best rod held. The tournament is fished with no lure.
func LineOf(sheet hero.Sheet, lure world.Lure, night bool) Line {
	wrist := sheet.Modifier(world.DEX)
	line := Line{Rules: &sheet.World.Rules.Fishing, Wrist: &wrist, Lure: lure}
	line.Catch = line.Catch.With("bait", lure.Catch)
	if rod := sheet.Rod(); rod != nil {
		line.Catch = line.Catch.With("rod", rod.Bonus)
	}
	line.Catch = line.Catch.With("lake magic", sheet.Bonus(world.CatchBonus))
	line.Type = line.Type.With("bait", lure.Type).With("Luck", sheet.LuckModifier())
	if night {
		line.Type = line.Type.With("lake magic", sheet.Bonus(world.NightType))
	}
	return line
}

// RivalLine readies a tournament angler.
func RivalLine(rules *world.FishingRules, angler *world.Angler) Line {
	return Line{Rules: rules, Catch: dice.Terms{}.With("skill", angler.Bonus)}
}

// Cast is the rolls of one cast. With no bite, Rank is 0 and there is no Size, Type or Rarity.
type Cast struct {
	// WristTotal is the DEX roll, which added a term to Catch.
	WristTotal  int
	Catch, Type dice.Result
	Rank, Price int
	Size        *world.Size
	Rarity      *world.Rarity
}

// Cast casts the line.
func (l Line) Cast(stream *dice.Stream) Cast {
	var cast Cast
	var terms dice.Terms
	if l.Wrist != nil {
		cast.WristTotal = stream.Die(20) + *l.Wrist
		terms = terms.With("cast", l.swing(cast.WristTotal))
	}
	cast.Catch = stream.Try(dice.Test{Terms: append(terms, l.Catch...), Target: l.Rules.Sizes[0].Catch, Mode: l.mode()})
	size := l.size(cast.Catch.Total())
	if size < 0 {
		return cast
	}
	cast.Size = &l.Rules.Sizes[size]
	cast.Type = stream.Try(dice.Test{Terms: l.Type})
	rarity := 0
	for rarity+1 < len(l.Rules.Rarities) && cast.Type.Total() >= l.Rules.Rarities[rarity+1].Type {
		rarity++
	}
	cast.Rarity, cast.Price = &l.Rules.Rarities[rarity], cast.Size.Prices[rarity]
	cast.Rank = stream.Between(cast.Size.LeastRank, cast.Size.MostRank)
	return cast
}

func (l Line) mode() dice.Mode { return dice.ModeOf(l.Lure.Adv, false) }

// swing is what the DEX roll adds to Catch.
func (l Line) swing(wristTotal int) int {
	switch {
	case wristTotal < l.Rules.PoorCast:
		return -l.Rules.CastSwing
	case wristTotal >= l.Rules.GoodCast:
		return l.Rules.CastSwing
	default:
		return 0
	}
}

// size is the index of the size that a Catch total hooks, or -1 for no bite.
func (l Line) size(total int) int {
	size := -1
	for size+1 < len(l.Rules.Sizes) && total >= l.Rules.Sizes[size+1].Catch {
		size++
	}
	if size >= 0 && l.Lure.SizeUp {
		size = min(size+1, len(l.Rules.Sizes)-1)
	}
	return size
}
