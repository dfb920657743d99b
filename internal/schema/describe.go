package schema

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

type description struct {
	sections []*Section
	terms    Fields
	bits     []*Variant
}

var described = sync.OnceValue(func() (d description) {
	content := reflect.TypeFor[world.Content]()
	for _, field := range world.Fields(content) {
		section, record := sectionWords[field.Name], content.FieldByIndex(field.Index).Type
		section.Name, section.Single = field.Name, record.Kind() != reflect.Slice
		if !section.Single {
			record = record.Elem()
		}
		section.Fields = fieldsOf(record)
		if record == reflect.TypeFor[world.Item]() {
			section.Fields.Named("id").Required = true // only an item written in place can do without
		}
		d.sections = append(d.sections, &section)
	}
	d.terms = fieldsOf(reflect.TypeFor[world.Cond]())
	for _, bit := range world.BitKinds() {
		said := bitWords[bit.Kind()]
		_, legacy := bit.(*world.LegacyFn)
		d.bits = append(d.bits, &Variant{bit.Kind(), said.label, said.help, legacy, fieldsOf(reflect.TypeOf(bit).Elem())})
	}
	return d
})

func fieldsOf(record reflect.Type) (fields Fields) {
	for _, declared := range world.Fields(record) {
		t, key := record.FieldByIndex(declared.Index).Type, declared.Owner+"."+declared.Name
		field := valueOf(t, declared)
		said := wordsFor(record.Name(), declared)
		field.Name, field.Label, field.Help = declared.Name, said.label, said.help
		field.Required, field.Rare = declared.Need, slices.Contains(rare, key)
		field.KeepsZero = field.isFigure() && (t.Kind() == reflect.Pointer || !declared.OmitEmpty)
		if record == reflect.TypeFor[world.Step]() && declared.Name == "id" {
			field.Kind, field.Target = Reference, string(world.Items)
		}
		fields = append(fields, field)
	}
	return fields
}

func (f *Field) isFigure() bool { return f.Kind == Whole || f.Kind == Decimal || f.Kind == Bool }

// valueOf describes the value of a field, or an entry inside it.
func valueOf(t reflect.Type, of world.Field) *Field {
	if field := formOf(t, of); field != nil {
		return field
	}
	switch t.Kind() {
	case reflect.Pointer:
		return valueOf(t.Elem(), of)
	case reflect.Struct:
		return objectOf(t)
	case reflect.Slice:
		return &Field{Kind: List, Item: entryOf(t.Elem(), of)}
	case reflect.Map:
		item := valueOf(t.Elem(), of)
		item.Label, item.KeepsZero = entryLabels[of.Owner+"."+of.Name], true
		key := valueOf(t.Key(), of)
		key.Label = cmp.Or(targetNouns[key.Target], t.Key().Name())
		return &Field{Kind: Map, Key: key, Item: item}
	case reflect.Int:
		least, most := worldfs.Range(of)
		return &Field{Kind: Whole, Range: &Range{least, most}}
	case reflect.Bool:
		return &Field{Kind: Bool}
	default:
		return textOf(t, of)
	}
}

func entryOf(t reflect.Type, of world.Field) *Field {
	entry := valueOf(t, of)
	entry.Label = cmp.Or(entryLabels[of.Owner+"."+of.Name], targetNouns[entry.Target], nouns[t.Name()])
	entry.KeepsZero = entry.isFigure()
	return entry
}

func objectOf(t reflect.Type) *Field {
	return &Field{Kind: Object, Type: t.Name(), Fields: fieldsOf(t)}
}

// formOf describes the types that world files write in a form of their own. It is nil for the rest.
func formOf(t reflect.Type, of world.Field) (field *Field) {
	items := string(world.Items)
	switch t {
	case reflect.TypeFor[world.Cond]():
		field = &Field{Kind: Condition}
	case reflect.TypeFor[world.Bit]():
		field = &Field{Kind: Bit}
	case reflect.TypeFor[world.Scalar]():
		field = &Field{Kind: Scalar}
	case reflect.TypeFor[json.RawMessage]():
		field = &Field{Kind: Raw}
	case reflect.TypeFor[world.Tenths]():
		least, most := worldfs.Range(of)
		field = &Field{Kind: Decimal, Range: &Range{least / 10, most / 10}}
	case reflect.TypeFor[world.ItemRef]():
		field = objectOf(reflect.TypeFor[world.Item]())
		field.Short = &Field{Kind: Reference, Label: targetNouns[items], Target: items}
	case reflect.TypeFor[world.ItemNeed]():
		field = objectOf(t)
		field.Short = &Field{Kind: Reference, Label: targetNouns[items], Target: items, Loose: true}
	case reflect.TypeFor[world.Trophies]():
		trophy := entryOf(t.Elem(), of)
		field = &Field{Kind: List, Item: trophy, Short: trophy}
	case reflect.TypeFor[world.Announcement]():
		field = objectOf(t)
		field.KeepsNull = true
	}
	return field
}

func textOf(t reflect.Type, of world.Field) *Field {
	key := of.Owner + "." + of.Name
	if set, closed := reflect.Zero(t).Interface().(world.ClosedSet); closed {
		return &Field{Kind: Enum, Values: set.Values()}
	}
	switch {
	case of.Ref != "":
		return &Field{Kind: Reference, Target: string(of.Ref)}
	case looseTargets[key] != "":
		return &Field{Kind: Reference, Target: looseTargets[key], Loose: true}
	case slices.Contains(prose, of.Name) || strings.HasSuffix(of.Name, "Text"):
		return &Field{Kind: Prose}
	default:
		return &Field{Kind: Text}
	}
}

// prose names the fields of long text, beside those whose name ends in Text.
var prose = []string{
	"text", "texts", "roadTexts", "desc", "blurb", "credits", "msg", "prompt", "refuse", "knowledge", "greeting",
	"impartial", "questActive", "friendly", "dearFriend", "offer", "accept", "approach", "victory", "return",
	"disposition", "rumor", "vignetteTextAlt",
}

// looseTargets are the references that the loader does not hold to a list of ids.
var looseTargets = map[string]string{
	"Cond.flags": Flags, "Cond.notFlags": Flags, "Cond.flagsAny": Flags, "Cond.flagEquals": Flags,
	"Passage.flag": Flags, "Quest.vignetteFlag": Flags, "Step.flag": Flags, "Item.flagRef": Flags,
	"FlagWrite.set": Flags, "FlagWrite.clear": Flags, "SetValue.name": Flags, "MissionBit.flag": Flags,
	"Counter.name": Counters, "Cost.resource": Counters, "Cond.flagsPath": Paths, "Minimum.path": Paths,
	"Cond.battles": "battles", "Cond.notBattles": "battles", "Combat.nodeCode": "battles", "Unlock.npcs": "people",
	"Cond.items": "items", "ItemNeed.name": "items", "ItemRemove.name": "items", "ItemRemove.anyOf": "items",
	"ItemCheck.name": "items", "ItemEdit.name": "items",
}

var rare = []string{
	"Record.formerIds", "Item.formerIds", "Item.flagRef", "Item.day", "Quest.schema", "Quest.activateCond",
	"Quest.legacy", "Quest.killCounter", "Announcement.delayMs", "Narrative.template", "Unlock.npcs",
	"Cond._legacyFn", "LegacyFn.fn",
}
