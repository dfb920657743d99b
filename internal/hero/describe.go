package hero

import (
	"fmt"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Does says what an item does for this hero, from the figures that the rules read.
func (s Sheet) Does(item *world.Item) string {
	return phrase.Join("; ", s.purpose(item), s.Boons(item.Effects))
}

// Boons says what effects come to for this hero.
func (s Sheet) Boons(boons []world.Boon) string {
	labels := make([]string, len(boons))
	for i, boon := range boons {
		labels[i] = boon.Effect.Label(boon.Amount(s.Level, s.LuckModifier()))
	}
	return phrase.Join("; ", labels...)
}

func (s Sheet) purpose(item *world.Item) string {
	bonus := dice.Signed(item.Bonus)
	switch item.Type {
	case world.Weapon:
		damage := s.Damage(item)
		return fmt.Sprintf("%s to hit, %s (about %s)",
			dice.Signed(s.ToHit(item, 0).Sum()), damage, phrase.Halves(max(2, damage.TwiceMean())))
	case world.Dagger:
		if item.Bonus == 0 {
			return "off-hand " + OffhandDamage(item).String()
		}
		return bonus + " to hit, off-hand " + OffhandDamage(item).String()
	case world.Shield:
		return bonus + " AC when raised"
	case world.Potion:
		return fmt.Sprintf("heals %d HP", s.Dose(item))
	case world.Scroll:
		return "a roll for ADV on your next Attack"
	case world.Flashbang:
		return "ADV on your next Attack"
	case world.Salt:
		return bonus + " on your next quest check"
	case world.Rod:
		return bonus + " Catch"
	case world.Bait:
		return lure(item.Lure)
	default:
		return ""
	}
}

func lure(lure world.Lure) string {
	parts := []string{dice.Terms{}.With("Catch", lure.Catch).With("Type", lure.Type).String()}
	if lure.Adv {
		parts = append(parts, "ADV on Catch")
	}
	if lure.SizeUp {
		parts = append(parts, "one size up")
	}
	return phrase.Join(", ", parts...)
}

// Compare says what an item does beside what it would replace.
func (s Sheet) Compare(item *world.Item) string {
	worn := s.Worn(item.Type)
	if item.Type == world.Rod {
		worn = s.Rod()
	}
	if worn == nil || worn.ID == item.ID {
		return phrase.Capital(s.Does(item))
	}
	return fmt.Sprintf("%s. Your %s: %s", phrase.Capital(s.Does(item)), worn.Name, s.purpose(worn))
}
