package hero

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"codexofconquest/internal/world"
)

// Stack is some of one item.
type Stack struct {
	Item  string `json:"item"`
	Count int    `json:"count"`
}

// Item finds an item by id, the hero's own version first.
func (s Sheet) Item(id string) *world.Item {
	if made := s.Made[id]; made != nil {
		return made
	}
	return s.World.Item(id)
}

// Make keeps the record of an item that the world does not list, or the hero's version of one that it does.
// An item with no id shares one only with its exact like.
func (h *Hero) Make(item world.Item) *world.Item {
	item.Type = cmp.Or(item.Type, world.Misc)
	if item.ID == "" {
		stem := "made." + world.Slug(item.Name)
		item.ID = stem
		for n := 2; h.Made[item.ID] != nil && !alike(h.Made[item.ID], &item); n++ {
			item.ID = stem + "." + strconv.Itoa(n)
		}
	}
	if h.Made == nil {
		h.Made = map[string]*world.Item{}
	}
	h.Made[item.ID] = &item
	return &item
}

// alike compares items as a save holds them, where an empty list is the same as none.
func alike(a, b *world.Item) bool {
	// An item is plain data, which never fails to marshal.
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func (h *Hero) stackOf(id string) int {
	return slices.IndexFunc(h.Bag, func(stack Stack) bool { return stack.Item == id })
}

// Count is how many of an item the hero has, an equipped one included.
func (h *Hero) Count(id string) int {
	if at := h.stackOf(id); at >= 0 {
		return h.Bag[at].Count
	}
	return 0
}

// Spare is how many of an item the hero has beside one that is equipped.
func (h *Hero) Spare(id string) int {
	if h.Wears(id) {
		return h.Count(id) - 1
	}
	return h.Count(id)
}

// Add puts items in the bag.
func (h *Hero) Add(id string, count int) {
	switch at := h.stackOf(id); {
	case count <= 0:
	case at >= 0:
		h.Bag[at].Count += count
	default:
		h.Bag = append(h.Bag, Stack{id, count})
	}
}

// Remove takes up to count of an item, and returns how many it took. The last one is unequipped.
func (h *Hero) Remove(id string, count int) int {
	at := h.stackOf(id)
	if at < 0 {
		return 0
	}
	count = min(max(0, count), h.Bag[at].Count)
	if h.Bag[at].Count -= count; h.Bag[at].Count == 0 {
		h.Bag = slices.Delete(h.Bag, at, at+1)
		h.unequip(id)
	}
	return count
}

// Held lists the items of those types that the hero has, or every item if no type is given.
func (s Sheet) Held(types ...world.ItemType) []*world.Item {
	var items []*world.Item
	for _, stack := range s.Bag {
		if item := s.Item(stack.Item); len(types) == 0 || slices.Contains(types, item.Type) {
			items = append(items, item)
		}
	}
	return items
}

// DropLoose empties the purse, and the bag of all that is neither equipped nor bound to the hero.
func (s Sheet) DropLoose() (gold int, items []Stack) {
	for _, item := range s.Held() {
		if spare := s.Spare(item.ID); spare > 0 && !item.Type.Bound() {
			items = append(items, Stack{item.ID, s.Remove(item.ID, spare)})
		}
	}
	gold, s.Gold = s.Gold, 0
	return gold, items
}

// Lightened is a copy, for reading only, whose bag has just its potions and what has effects. Adding up a stat block
// goes through the bag many times, and a veteran's is mostly trophies and tokens.
func (s Sheet) Lightened() Sheet {
	s.Hero = new(*s.Hero)
	s.Bag = slices.DeleteFunc(slices.Clone(s.Bag), func(stack Stack) bool {
		item := s.Item(stack.Item)
		return len(item.Effects) == 0 && item.Type != world.Potion
	})
	return s
}

// Bonus adds up one effect over everything held.
func (s Sheet) Bonus(effect world.Effect) int {
	lake, other := s.bonuses(effect)
	return lake + other
}

// bonuses keeps lake magic apart from the rest, so that a roll can name each.
func (s Sheet) bonuses(effect world.Effect) (lake, other int) {
	for _, stack := range s.Bag {
		item := s.Item(stack.Item)
		for _, boon := range item.Effects {
			if boon.Effect != effect {
				continue
			}
			if amount := boon.Amount(s.Level, s.LuckModifier()); item.Type == world.LakeMagic {
				lake += amount
			} else {
				other += amount
			}
		}
	}
	return lake, other
}
