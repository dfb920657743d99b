package worldedit

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"

	"codexofconquest/internal/world"
)

// key names a record.
type key struct{ section, id string }

// sectionType gives the type of a section's records, and its field of world.Content. It is nil for no section.
func sectionType(section string) (record reflect.Type, index []int, isList bool) {
	content := reflect.TypeFor[world.Content]()
	for _, field := range world.Fields(content) {
		if field.Name != section {
			continue
		}
		held := content.FieldByIndex(field.Index).Type
		if held.Kind() == reflect.Slice {
			return held.Elem(), field.Index, true
		}
		return held, field.Index, false
	}
	return nil, nil, false
}

// IDs lists the ids of a section's records, in order. World, rules and lake have the one id "". The rules are
// always there, since they have standard values.
func (s *Snapshot) IDs(section string) []string {
	_, index, isList := sectionType(section)
	if !isList {
		if file, _ := s.Source(section, 0); file == nil && section != "rules" {
			return nil
		}
		return []string{""}
	}
	list := reflect.ValueOf(&s.World.Content).Elem().FieldByIndex(index)
	ids := make([]string, list.Len())
	for i := range ids {
		switch record := list.Index(i).Addr().Interface().(type) {
		case *world.Road:
			ids[i] = record.From + " " + record.To
		case interface{ Identity() world.Record }:
			ids[i] = record.Identity().ID
		}
	}
	return ids
}

// find gives a record's index in its section. Of two with one id it gives the last, as the World does.
func (s *Snapshot) find(k key) (int, bool) {
	cached, ok := s.indexes.Load(k.section)
	if !ok {
		indexes := map[string]int{}
		for i, id := range s.IDs(k.section) {
			indexes[id] = i
		}
		cached, _ = s.indexes.LoadOrStore(k.section, indexes)
	}
	index, found := cached.(map[string]int)[k.id]
	return index, found
}

// Record gives a record as it was understood or, if part of it was not, as it is written. The rules come with
// their standard values, and with no file if none has them. The ETag follows the value, not its layout.
func (s *Snapshot) Record(section, id string) (value json.RawMessage, etag, file string, ok bool) {
	index, found := s.find(key{section, id})
	if !found {
		return nil, "", "", false
	}
	value, err := s.JSON(section, index)
	if err != nil {
		return nil, "", "", false
	}
	if source, _ := s.Source(section, index); source != nil {
		file = source.Path
	}
	sum := sha256.Sum256(value)
	return value, hex.EncodeToString(sum[:10]), file, true
}

// fresh refuses an edit whose record no longer has the ETag that the edit was made from.
func (s *Snapshot) fresh(edit Edit) error {
	if edit.IfMatch == "" {
		return nil
	}
	if current, etag, _, _ := s.Record(edit.Section, edit.ID); etag != edit.IfMatch {
		return &StaleError{Section: edit.Section, ID: edit.ID, Current: current, ETag: etag, Yours: edit.Value}
	}
	return nil
}
