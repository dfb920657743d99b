package worldfs_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

var example = regexp.MustCompile("(?s)```yaml\n(.*?)```")

func manual(t *testing.T) string {
	t.Helper()
	var text []byte
	for _, page := range []string{"worlds.md", "quests.md"} {
		data, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		text = append(text, data...)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheManualsExamplesMakeASoundWorld(t *testing.T) {
	var files []string
	for _, match := range example.FindAllStringSubmatch(manual(t), -1) {
		files = append(files, match[1])
	}
	for _, finding := range load(files...).Findings {
		t.Errorf("example %v", finding)
	}
}

// sectionOf names the heading under which a type's fields are listed. Any other type is listed with the one that holds it.
var sectionOf = map[string]string{
	"Content": "World files", "Record": "World files", "Campaign": "The world", "Passage": "Passages", "Terrain": "Terrains",
	"Place": "Places and roads", "Road": "Places and roads", "Person": "People", "Vendor": "Vendors", "Monster": "Monsters",
	"Item": "Items", "Boon": "Effects", "Contract": "Contracts", "Lake": "The lake", "Rules": "Rules",
	"Entry": "Journal, rumours and epilogues", "Rumor": "Journal, rumours and epilogues", "Epilogue": "Journal, rumours and epilogues",
	"Quest": "Fields", "Cond": "Conditions", "Step": "Item chains",
}

// reader looks words up in the manual's prose and tables.
type reader struct {
	*testing.T
	sections map[string]string
	seen     map[reflect.Type]bool
}

func newReader(t *testing.T) reader {
	r := reader{t, map[string]string{}, map[reflect.Type]bool{}}
	for _, section := range regexp.MustCompile("(?m)^#+ ").Split(example.ReplaceAllString(manual(t), ""), -1) {
		heading, body, _ := strings.Cut(section, "\n")
		r.sections[heading] = body
	}
	return r
}

func mentions(text, word string) bool {
	return strings.Contains(text, "`"+word+"`") || strings.Contains(text, "`"+word+": ")
}

// covers requires the text to name every field and value of a type, and of the types inside it.
func (r reader) covers(text string, t reflect.Type) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if r.seen[t] {
		return
	}
	r.seen[t] = true
	if heading, own := sectionOf[t.Name()]; own {
		text = r.sections[heading]
	}
	if set, closed := reflect.Zero(t).Interface().(world.ClosedSet); closed {
		for _, value := range set.Values() {
			if !slices.ContainsFunc([]string{text, r.sections["Terrains"], r.sections["Items"]}, func(text string) bool { return mentions(text, value) }) {
				r.Errorf("the %s %q is not in the manual", t.Name(), value)
			}
		}
	}
	if t.Kind() != reflect.Struct {
		return
	}
	for _, field := range world.Fields(t) {
		listed := text
		if field.Owner == "Record" || field.Name == "formerIds" {
			listed = r.sections[sectionOf["Record"]]
		} else if field.Owner == "Item" {
			listed = r.sections[sectionOf["Item"]]
		}
		if !mentions(listed, field.Name) || field.Need && !strings.Contains(listed, "**`"+field.Name+"`**") {
			r.Errorf("%s.%s (needed: %t) is not in its part of the manual", t.Name(), field.Name, field.Need)
		}
		r.covers(listed, t.FieldByIndex(field.Index).Type)
	}
}

func TestTheManualListsTheWholeFormat(t *testing.T) {
	r := newReader(t)
	r.covers("", reflect.TypeFor[world.Content]())
	for _, bit := range world.BitKinds() {
		row := regexp.MustCompile("(?m)^\\| `" + bit.Kind() + "` \\|.*").FindString(r.sections["Bits"])
		if row == "" {
			t.Errorf("the bit %s has no row", bit.Kind())
		}
		r.covers(row, reflect.TypeOf(bit))
	}
	for _, path := range world.GamePaths() {
		if !mentions(r.sections["Game paths"], path.Name) {
			t.Errorf("the game path %s is not in the manual", path.Name)
		}
	}
	for limit, most := range map[string]string{
		"One file": fmt.Sprint(worldfs.MaxFileBytes>>20, " MiB"), "All files": fmt.Sprint(worldfs.MaxWorldBytes>>20, " MiB"),
		"Files": phrase.Number(worldfs.MaxFiles), "one another": phrase.Number(worldfs.MaxDepth), "Roads": phrase.Number(worldfs.MaxRoads),
		"of the rules": phrase.Number(worldfs.MaxRuleEntries), "of its own": phrase.Number(worldfs.MaxNumber),
	} {
		if !strings.Contains(r.sections["Faults and limits"], limit+" | "+most+" |") {
			t.Errorf("the limit %q is not given as %s", limit, most)
		}
	}
}
