package game

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// today is a record's id after any rename. One that the world no longer has stays as it is.
func (m *mender) today(collection world.Collection, id string) string {
	if now, known := m.World.Follow(collection, id); known {
		return now
	}
	return id
}

// todayIn does the same for a list that the world does not index.
func todayIn[T interface{ Identity() world.Record }](records []T, id string) string {
	for _, record := range records {
		if identity := record.Identity(); slices.Contains(identity.FormerIDs, id) && world.Find(records, id) == nil {
			return identity.ID
		}
	}
	return id
}

// followRenames updates the ids that do no harm if their record is gone, and so are never set aside.
func (m *mender) followRenames() {
	switch focus := &m.Focus; focus.Mode {
	case Talking:
		focus.ID = m.today(world.People, focus.ID)
	case Offered:
		focus.ID = m.today(world.Contracts, focus.ID)
	case Shopping:
		focus.ID = m.today(world.Vendors, focus.ID)
	default:
	}
	m.Tracked = m.todayPrefixed(world.Contracts, contractErrand, m.today(world.Quests, m.Tracked))
	for i, id := range m.Rumors {
		m.Rumors[i] = m.todayPrefixed(world.Quests, questRumor, todayIn(m.World.Rumors, id))
	}
	for id, bond := range m.Bonds {
		if person := m.World.Person(m.today(world.People, id)); person != nil {
			for i, line := range bond.Said {
				bond.Said[i] = todayIn(person.Once, line)
			}
		}
	}
	for vendor, bought := range m.Bought {
		m.Bought[vendor] = renameKeys(m, world.Items, bought)
	}
	m.Hero.Made = renameKeys(m, world.Items, m.Hero.Made)
	for id, item := range m.Hero.Made {
		item.ID = id
	}
	if e := m.Encounter; e != nil {
		e.Condition = todayIn(m.World.Rules.Conditions, e.Condition)
	}
}

func (m *mender) todayPrefixed(collection world.Collection, prefix, text string) string {
	if id, ok := strings.CutPrefix(text, prefix); ok {
		return prefix + m.today(collection, id)
	}
	return text
}

func renameKeys[V any](m *mender, collection world.Collection, records map[string]V) map[string]V {
	renamed := maps.Clone(records)
	clear(renamed)
	for _, id := range sortedKeys(records) {
		renamed[m.today(collection, id)] = records[id]
	}
	return renamed
}

// renameWithin updates the ids in a scene's bits. It works on a copy, since they may be another world's own.
func (m *mender) renameWithin(bits *world.Bits) {
	data, err := json.Marshal(*bits)
	if err == nil {
		err = json.Unmarshal(data, bits)
	}
	if err != nil {
		m.err = err
		return
	}
	holder := world.Content{Quests: []world.Quest{{Bits: *bits}}}
	holder.Walk(func(_ world.Location, part any) {
		value := reflect.ValueOf(part).Elem()
		for _, field := range world.Fields(value.Type()) {
			if field.Ref != "" {
				m.renameField(field.Ref, value.FieldByIndex(field.Index).Addr().Interface())
			}
		}
		m.renameCodes(part)
	})
}

func (m *mender) renameField(collection world.Collection, field any) {
	switch ids := field.(type) {
	case *string:
		*ids = m.today(collection, *ids)
	case *[]string:
		for i, id := range *ids {
			(*ids)[i] = m.today(collection, id)
		}
	case *map[string]int:
		*ids = renameKeys(m, collection, *ids)
	}
}

// renameCodes updates the ids inside battle codes and game paths.
func (m *mender) renameCodes(part any) {
	switch part := part.(type) {
	case *world.Combat:
		part.NodeCode, _ = m.followCode(part.NodeCode)
	case *world.Minimum:
		part.Path = m.todayInPath(part.Path)
	case *world.Cond:
		for _, codes := range [][]string{part.Battles, part.NotBattles} {
			for i, code := range codes {
				codes[i], _ = m.followCode(code)
			}
		}
		for i, path := range part.FlagsPath {
			part.FlagsPath[i] = m.todayInPath(path)
		}
	}
}

func (m *mender) todayInPath(path string) string {
	known, key, _ := world.FindGamePath(path)
	switch {
	case key == "":
		return path
	case known.Keys == "*":
		key, _ = m.followCode(key)
	default:
		key = m.today(world.Collection(known.Keys), key)
	}
	return known.Name + "." + key
}
