package schema

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/world"
)

// everyField gives each described field, entries and keys too, by its path.
func everyField() map[string]*Field {
	all := map[string]*Field{}
	var visit func(at string, field *Field)
	visit = func(at string, field *Field) {
		if field == nil {
			return
		}
		all[at] = field
		visit(at+"[]", field.Item)
		visit(at+"{}", field.Key)
		visit(at+"~", field.Short)
		for _, inner := range field.Fields {
			visit(at+"."+inner.Name, inner)
		}
	}
	roots := map[string]Fields{"condition": Terms()}
	for _, section := range Sections() {
		roots[section.Name] = section.Fields
	}
	for _, variant := range Bits() {
		roots["bit:"+variant.Kind] = variant.Fields
	}
	for root, fields := range roots {
		for _, field := range fields {
			visit(root+"."+field.Name, field)
		}
	}
	return all
}

func TestEverythingHasALabelAndHelp(t *testing.T) {
	said := func(at, label, help string) {
		if label == "" || !strings.HasSuffix(help, ".") {
			t.Errorf("%s has the label %q and the help %q; give it a label and a sentence in words_*.go", at, label, help)
		}
	}
	for at, field := range everyField() {
		if field.Name != "" {
			said(at, field.Label, field.Help)
		} else if field.Label == "" {
			t.Errorf("%s has no name for one entry; add one to nouns or entryLabels", at)
		}
	}
	for _, section := range Sections() {
		said(section.Name, section.Label, section.Help)
		if section.Noun == "" || section.Title != "" && section.Fields.Named(section.Title) == nil {
			t.Errorf("%s has the noun %q and the title field %q", section.Name, section.Noun, section.Title)
		}
	}
	for _, variant := range Bits() {
		said(variant.Kind, variant.Label, variant.Help)
	}
}

func TestNoTwoFieldsOfAFormShareALabel(t *testing.T) {
	seen := map[string]string{}
	for at, field := range everyField() {
		key := at[:strings.LastIndex(at, ".")] + " " + field.Label
		if field.Name == "" {
			continue
		}
		if seen[key] != "" {
			t.Errorf("%s and %s are both labelled %q", at, seen[key], field.Label)
		}
		seen[key] = at
	}
}

// declare notes each field that can be reached from a type, as Type.field.
func declare(t reflect.Type, known map[string]bool) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || known[t.Name()] {
		return
	}
	known[t.Name()] = true
	for _, field := range world.Fields(t) {
		known[t.Name()+"."+field.Name], known[field.Owner+"."+field.Name] = true, true
		declare(t.FieldByIndex(field.Index).Type, known)
	}
}

func TestNoTableNamesAFieldThatIsGone(t *testing.T) {
	known := map[string]bool{}
	declare(reflect.TypeFor[world.Content](), known)
	for _, bit := range world.BitKinds() {
		declare(reflect.TypeOf(bit), known)
	}
	keys := slices.Concat(rare, slices.Collect(maps.Keys(looseTargets)), slices.Collect(maps.Keys(entryLabels)))
	for _, part := range glossaries {
		for owner, fields := range part {
			for name := range fields {
				keys = append(keys, owner+"."+name)
			}
		}
	}
	for _, key := range keys {
		if !known[key] {
			t.Errorf("no world type has %s", key)
		}
	}
}

func TestFieldsAreDescribedForTheirControls(t *testing.T) {
	all := everyField()
	for at, want := range map[string]Field{
		"places.label":                {Kind: Text, Required: true},
		"places.text":                 {Kind: Prose, Required: true},
		"places.r":                    {Kind: Whole, Required: true, Range: &Range{0, 89}, KeepsZero: true},
		"places.sleep":                {Kind: Bool},
		"places.terrain":              {Kind: Reference, Required: true, Target: "terrains"},
		"places.loot[]":               {Kind: Object, Type: "Item"},
		"places.loot[]~":              {Kind: Reference, Target: "items"},
		"places.loot[].id":            {Kind: Text},
		"items.id":                    {Kind: Text, Required: true},
		"items.grip":                  {Kind: Enum, Values: []string{"finesse", "ranged"}},
		"items.effects[].luckScale":   {Kind: Decimal, Range: &Range{-10, 10}},
		"monsters.trophy~":            {Kind: Object, Type: "Trophy"},
		"quests.passText":             {Kind: Prose},
		"quests.gate":                 {Kind: Condition},
		"quests.bits[]":               {Kind: Bit},
		"quests.legacy":               {Kind: Raw, Rare: true},
		"quests.onActivate":           {Kind: Object, Type: "Announcement", KeepsNull: true},
		"quests.itemChain[].id":       {Kind: Reference, Target: "items"},
		"quests.itemChain[].name":     {Kind: Text},
		"condition.night":             {Kind: Bool, KeepsZero: true},
		"condition.flags[]":           {Kind: Reference, Target: Flags, Loose: true},
		"condition.favorMin{}":        {Kind: Reference, Target: "people"},
		"condition.favorMin[]":        {Kind: Whole, Range: &Range{0, 3}, KeepsZero: true},
		"bit:counter.name":            {Kind: Reference, Required: true, Target: Counters, Loose: true},
		"bit:set_value.value":         {Kind: Scalar, Required: true},
		"bit:combat.key":              {Kind: Reference, Required: true, Target: "monsters"},
		"bit:choice.options[].bits[]": {Kind: Bit},
	} {
		if all[at] == nil {
			t.Errorf("%s is not described", at)
			continue
		}
		got := *all[at]
		got.Name, got.Label, got.Help, got.Key, got.Item, got.Short, got.Fields = "", "", "", nil, nil, nil, nil
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %+v; want %+v", at, got, want)
		}
	}
}

func TestLookingUp(t *testing.T) {
	if Of("place") != nil || BitOf("narative") != nil || Of("places").Fields.Named("name") != nil {
		t.Error("something unknown was found")
	}
	if !Of("rules").Single || Of("places").Single || BitOf("heal").Fields.Named("amount") == nil {
		t.Error("something known is wrong")
	}
	effect := everyField()["items.effects[].effect"]
	for value, want := range map[string]string{"fishing_dc": "Bonus to Catch", "wind_up": "Wind up", "": ""} {
		if got := effect.ValueLabel(value); got != want {
			t.Errorf("%q is labelled %q; want %q", value, got, want)
		}
	}
	if _, err := json.Marshal([]any{Sections(), Terms(), Bits()}); err != nil {
		t.Errorf("the description cannot be written as JSON: %v", err)
	}
}
