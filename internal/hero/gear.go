package hero

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// Equipped is the ids of the gear in use.
type Equipped struct {
	Weapon string `json:"weapon,omitempty"`
	Dagger string `json:"dagger,omitempty"`
	Shield string `json:"shield,omitempty"`
}

// slot is where items of a type are equipped, or nil.
func (e *Equipped) slot(kind world.ItemType) *string {
	switch kind {
	case world.Weapon:
		return &e.Weapon
	case world.Dagger:
		return &e.Dagger
	case world.Shield:
		return &e.Shield
	default:
		return nil
	}
}

// Wears reports whether the item is equipped.
func (h *Hero) Wears(id string) bool {
	return id == h.Equipped.Weapon || id == h.Equipped.Dagger || id == h.Equipped.Shield
}

// Equip puts a weapon, dagger or shield to use.
func (h *Hero) Equip(item *world.Item) { *h.Equipped.slot(item.Type) = item.ID }

func (h *Hero) unequip(id string) {
	for _, slot := range []*string{&h.Equipped.Weapon, &h.Equipped.Dagger, &h.Equipped.Shield} {
		if *slot == id {
			*slot = ""
		}
	}
	h.ShieldUp = h.ShieldUp && h.Equipped.Shield != ""
}

// Worn is what is equipped in the slot for that type, or nil.
func (s Sheet) Worn(kind world.ItemType) *world.Item {
	if slot := s.Equipped.slot(kind); slot != nil {
		return s.Item(*slot)
	}
	return nil
}

// Weapon is the equipped weapon, or bare hands.
func (s Sheet) Weapon() *world.Item {
	if weapon := s.Worn(world.Weapon); weapon != nil {
		return weapon
	}
	return &world.Item{Name: "Bare Hands", Type: world.Weapon, DmgCount: 1, DmgDie: 2}
}

// WornBonus is the bonus of the equipped item of that type, or 0.
func (s Sheet) WornBonus(kind world.ItemType) int {
	if item := s.Worn(kind); item != nil {
		return item.Bonus
	}
	return 0
}

// Rod is the best rod held, or nil.
func (s Sheet) Rod() *world.Item {
	var best *world.Item
	for _, rod := range s.Held(world.Rod) {
		if best == nil || rod.Bonus > best.Bonus {
			best = rod
		}
	}
	return best
}

// Better reports whether the hero can equip the item now, and would gain by it.
func (s Sheet) Better(item *world.Item) bool {
	return s.Equipped.slot(item.Type) != nil && item.MinLevel <= s.Level && s.outranks(item)
}

// Outclassed reports whether the item is gear that is no better than what is in use.
func (s Sheet) Outclassed(item *world.Item) bool {
	if item.Type == world.Rod {
		rod := s.Rod()
		return rod != nil && item.Bonus < rod.Bonus
	}
	return s.Equipped.slot(item.Type) != nil && !s.outranks(item)
}

func (s Sheet) outranks(item *world.Item) bool {
	worn := s.Worn(item.Type)
	switch {
	case worn == nil:
		return true
	case item.Type == world.Weapon:
		return s.yield(item) > s.yield(worn)
	default:
		return item.Bonus > worn.Bonus
	}
}

// yield ranks weapons by their mean damage a swing against the middling armour of the bestiary.
func (s Sheet) yield(weapon *world.Item) int {
	const middlingAC = 14
	chance := min(max(dice.Chance(middlingAC-s.ToHit(weapon, 0).Sum(), dice.Plain), 5), 95)
	return chance * max(2, s.Damage(weapon).TwiceMean())
}

// Best is the best item of a type in the bag that beats what is equipped, or nil.
func (s Sheet) Best(kind world.ItemType) *world.Item {
	trial := *s.Hero
	var best *world.Item
	for _, item := range s.Held(kind) {
		if (Sheet{&trial, s.World}).Better(item) {
			best = item
			trial.Equip(item)
		}
	}
	return best
}
