package quest

import (
	"cmp"
	"strings"
	"unicode"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// itemID follows a name to the id of a record, where it is one.
func (m Machine) itemID(name string) (string, bool) { return m.Sheet.World.Follow(world.Items, name) }

// heldExactly lists what the hero holds under that id, or failing such a record, that whole name.
func (m Machine) heldExactly(name string) []*world.Item {
	id, known := m.itemID(name)
	var found []*world.Item
	for _, stack := range m.Sheet.Bag {
		if item := m.Sheet.Item(stack.Item); known && item.ID == id || item.Name == name || item.ID == name {
			found = append(found, item)
		}
	}
	return found
}

func (m Machine) countExactly(name string) (count int) {
	for _, item := range m.heldExactly(name) {
		count += m.Sheet.Count(item.ID)
	}
	return count
}

// holdsLike matches an id, or else a name of which either is a part of the other.
func (m Machine) holdsLike(name string) bool {
	if id, known := m.itemID(name); known {
		return m.Sheet.Count(id) > 0
	}
	for _, item := range m.Sheet.Held() {
		if strings.Contains(item.Name, name) || strings.Contains(name, item.Name) {
			return true
		}
	}
	return false
}

// Give hands the hero an item, by id or as written out. An id that the world has lost gives nothing.
func (m Machine) Give(ref world.ItemRef) {
	if item, count := m.add(ref); item != nil {
		m.Host.Emit(event.Got{Item: item, Count: count})
	}
}

func (m Machine) add(ref world.ItemRef) (item *world.Item, count int) {
	if ref.Inline != nil {
		item = m.Sheet.Make(*ref.Inline)
	} else if id, known := m.itemID(ref.ID); known {
		item = m.Sheet.Item(id)
	} else {
		return nil, 0
	}
	count = max(1, item.Uses)
	m.Sheet.Add(item.ID, count)
	return item, count
}

// take removes up to count of the items that match, and reports whether there were any.
func (m Machine) take(name string, count int, silent bool) bool {
	held := m.heldExactly(name)
	for _, item := range held {
		taken := m.Sheet.Remove(item.ID, count)
		if count -= taken; taken > 0 && !silent {
			m.Host.Emit(event.Got{Item: item, Count: -taken})
		}
	}
	return len(held) > 0
}

func (m Machine) editItem(edit *world.ItemEdit) {
	rewrite := func(old, text string) string {
		if edit.Append {
			return phrase.Join("\n", old, text)
		}
		return cmp.Or(text, old)
	}
	for _, held := range m.heldExactly(edit.Name) {
		item := *held
		item.Desc, item.ReadText = rewrite(item.Desc, edit.Desc), rewrite(item.ReadText, edit.ReadText)
		m.Sheet.Make(item)
	}
}

// TokenID is the id of the item that a mission bit grants for its flag.
func TokenID(flag string) string { return "token." + flag }

func (m Machine) grantToken(flag, label string) {
	m.setVar(flag, true)
	if m.Sheet.Count(TokenID(flag)) > 0 {
		return
	}
	name := cmp.Or(label, splitWords(flag)) + " Token"
	m.Give(world.ItemRef{Inline: &world.Item{ID: TokenID(flag), Name: name, Type: world.Token, FlagRef: flag, Day: m.Host.Day()}})
}

// runStep runs one step of an item chain.
func (m Machine) runStep(step *world.Step) {
	name := cmp.Or(step.Name, step.ID)
	switch step.Action {
	case world.Grant:
		if (step.Once == nil || *step.Once) && m.countExactly(name) > 0 {
			return
		}
		ref := world.ItemRef{ID: step.ID}
		if step.Name != "" {
			ref.Inline = &step.Item
		}
		if step.Silent {
			m.add(ref)
		} else {
			m.Give(ref)
		}
	case world.Take:
		count := 1
		if step.All {
			count = m.countExactly(name)
		}
		m.take(name, count, step.Silent)
	case world.GrantBit:
		m.grantToken(step.Flag, step.Label)
	case world.TakeBit:
		m.take(TokenID(step.Flag), 1, step.Silent)
		// A flag that a gate names stays set, so that taking a token never closes a quest.
		if !m.Sheet.World.GateNames(step.Flag) {
			m.setVar(step.Flag, false)
		}
	}
}

// splitWords turns wheelFree or wheel_free into "Wheel Free".
func splitWords(name string) string {
	var spaced strings.Builder
	previous := ' '
	for _, letter := range name {
		if letter == '_' || letter == '.' {
			letter = ' '
		}
		if unicode.IsUpper(letter) && unicode.IsLower(previous) {
			spaced.WriteRune(' ')
		}
		spaced.WriteRune(letter)
		previous = letter
	}
	words := strings.Fields(spaced.String())
	for i, word := range words {
		words[i] = phrase.Capital(word)
	}
	return strings.Join(words, " ")
}
