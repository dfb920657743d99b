package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"codexofconquest/internal/world"
)

// mender fits a saved state to today's world.
type mender struct {
	*Game
	notices []string
	err     error
}

// kind is a sort of record, and the way from a saved id to today's.
type kind struct {
	noun   string
	follow func(id string) (string, bool)
}

func (m *mender) kind(noun string, collection world.Collection) kind {
	return kind{noun, func(id string) (string, bool) { return m.World.Follow(collection, id) }}
}

func (m *mender) notice(k kind, id string) {
	notice := fmt.Sprintf("This world no longer has the %s %q. Your save keeps it aside, in case it returns.", k.noun, id)
	if !slices.Contains(m.notices, notice) {
		m.notices = append(m.notices, notice)
	}
}

// shelve sets a value aside, beside any others of the same id.
func shelve[V any](m *mender, field string, k kind, id string, value V) {
	shelf := m.Shelf[field]
	data, err := json.Marshal(append(shelved[V](m, shelf[id]), value))
	if err != nil {
		m.err = err
	}
	put(&shelf, id, data)
	put(&m.Shelf, field, shelf)
	m.notice(k, id)
}

func shelved[V any](m *mender, data json.RawMessage) (values []V) {
	if data == nil {
		return nil
	}
	if err := json.Unmarshal(data, &values); err != nil {
		m.err = fmt.Errorf("what it set aside cannot be read: %w", err)
		return nil
	}
	if err := checkValues(values); err != nil {
		m.err = err
		return nil
	}
	return values
}

// unshelve hands back every value whose record the world has again.
func unshelve[V any](m *mender, field string, k kind, restore func(id string, value V)) {
	for _, id := range sortedKeys(m.Shelf[field]) {
		if _, known := k.follow(id); known {
			for _, value := range shelved[V](m, m.Shelf[field][id]) {
				restore(id, value)
			}
			delete(m.Shelf[field], id)
		}
	}
	if len(m.Shelf[field]) == 0 {
		delete(m.Shelf, field)
	}
}

func mendMap[V any](m *mender, field string, k kind, records *map[string]V) {
	unshelve(m, field, k, func(id string, value V) { put(records, id, value) })
	for _, id := range sortedKeys(*records) {
		now, known := k.follow(id)
		if known && now == id {
			continue
		}
		value := (*records)[id]
		delete(*records, id)
		if known {
			put(records, now, value)
		} else {
			shelve(m, field, k, id, value)
		}
	}
	// An empty map is read back from a save as none, and the hash must not tell the two apart.
	if len(*records) == 0 {
		*records = nil
	}
}

func mendList[V any](m *mender, field string, k kind, list *[]V, idOf func(*V) *string) {
	unshelve(m, field, k, func(_ string, value V) { *list = append(*list, value) })
	shelveList(m, field, k, list, idOf)
}

// shelveList follows the ids of a list, and sets aside the entries whose record is gone.
func shelveList[V any](m *mender, field string, k kind, list *[]V, idOf func(*V) *string) {
	var kept []V
	for _, value := range *list {
		id := idOf(&value)
		if now, known := k.follow(*id); known {
			*id = now
			kept = append(kept, value)
		} else {
			shelve(m, field, k, *id, value)
		}
	}
	*list = kept
}

func sortedKeys[V any](records map[string]V) []string { return slices.Sorted(maps.Keys(records)) }
