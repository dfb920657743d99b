package srd

import "codexofconquest/internal/world"

// TierAt takes the value at which each tier after the first begins.
func TierAt(value float64, starts ...float64) world.Tier {
	rank := 0
	for rank < len(starts) && value >= starts[rank] {
		rank++
	}
	return world.Tier(world.Tier("").Values()[rank])
}

// TierOf is the tier of a challenge rating.
func TierOf(challenge float64) world.Tier { return TierAt(challenge, 0.25, 1, 5, 11) }

// Danger is the block's tier, or else that of its challenge rating, or "".
func (b *Block) Danger() world.Tier {
	if rating, ok := whole(b.Challenge); ok && b.Tier == "" {
		return TierOf(float64(rating))
	}
	if fraction, ok := map[string]float64{"1/8": 0.125, "1/4": 0.25, "1/2": 0.5}[b.Challenge]; ok && b.Tier == "" {
		return TierOf(fraction)
	}
	return b.Tier
}
