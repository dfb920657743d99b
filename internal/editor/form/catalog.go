package form

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
)

// Catalog knows the ids, flags and counters of one world, and their names.
type Catalog struct {
	// entries are by target and id.
	entries map[string]map[string]entry
	lists   sync.Map
}

// entry has a section if it is a record with a form of its own.
type entry struct{ name, section string }

// NewCatalog reads a world.
func NewCatalog(w *world.World) *Catalog {
	c := &Catalog{entries: map[string]map[string]entry{}}
	for _, item := range w.AllItems() {
		c.note("items", entry{name: item.Name}, item.ID)
	}
	w.Walk(func(at world.Location, part any) {
		if record, ok := part.(interface{ Identity() world.Record }); ok && len(at) >= 2 {
			id := record.Identity().ID
			if name := cmp.Or(titleOf(part), id); len(at) == 2 {
				c.note(at[0], entry{name, at[0]}, id)
			} else if at[0] == "world" || at[0] == "lake" {
				c.note(at[1], entry{name: name}, id)
			}
		}
		c.noteWritten(part)
	})
	for _, target := range []string{schema.Flags, schema.Counters} {
		c.note(schema.Paths, entry{}, slices.Collect(maps.Keys(c.entries[target]))...)
	}
	for _, path := range world.GamePaths() {
		c.note(schema.Paths, entry{}, path.Name)
	}
	return c
}

func titleOf(record any) string {
	for _, name := range []string{"Title", "Name", "Label", "Text"} {
		if field := reflect.ValueOf(record).Elem().FieldByName(name); field.Kind() == reflect.String {
			return Shortened(field.String())
		}
	}
	return ""
}

// noteWritten takes in the names that exist only because something uses them.
func (c *Catalog) noteWritten(part any) {
	switch part := part.(type) {
	case *world.FlagWrite:
		c.note(schema.Flags, entry{}, part.Set...)
	case *world.MissionBit:
		c.note(schema.Flags, entry{}, part.Flag)
	case *world.Step:
		c.note(schema.Flags, entry{}, part.Flag)
	case *world.SetValue:
		c.note(schema.Flags, entry{}, part.Name)
	case *world.Cond:
		c.note(schema.Flags, entry{}, slices.Concat(part.Flags, part.NotFlags, part.FlagsAny)...)
	case *world.Counter:
		c.note(schema.Counters, entry{}, part.Name)
	case *world.Combat:
		c.note(string(world.Battles), entry{}, part.Code())
	case *world.Place:
		if part.Battle != nil {
			c.note(string(world.Battles), entry{name: "The guardian of " + part.Label}, part.ID)
		}
	}
}

func (c *Catalog) note(target string, what entry, ids ...string) {
	if c.entries[target] == nil {
		c.entries[target] = map[string]entry{}
	}
	for _, id := range ids {
		if id != "" {
			c.entries[target][id] = what
		}
	}
}

func (c *Catalog) find(target, id string) (entry, bool) {
	found, ok := c.entries[target][id]
	return found, ok
}

// Resolve gives the id of the one record that bears the name typed in a field, in any case. Anything else is left as it is.
func (c *Catalog) Resolve(field *schema.Field, typed string) string {
	name := strings.TrimSpace(typed)
	if _, isID := c.find(field.Target, name); isID || name == "" || field.Kind != schema.Reference || field.Loose {
		return typed
	}
	var ids []string
	for id, entry := range c.entries[field.Target] {
		if strings.EqualFold(entry.name, name) {
			ids = append(ids, id)
		}
	}
	if len(ids) != 1 {
		return typed
	}
	return ids[0]
}

// Name is what an author knows a record by: its title, or else its id.
func (c *Catalog) Name(section, id string) string {
	if from, to, ok := strings.Cut(id, " "); ok && section == "roads" {
		return c.Name("places", from) + " to " + c.Name("places", to)
	}
	return cmp.Or(c.entries[section][id].name, id)
}

// datalist is drawn once for each world, since it may hold thousands of ids.
func (c *Catalog) datalist(target string) g.Node {
	if drawn, ok := c.lists.Load(target); ok {
		return drawn.(g.Node)
	}
	var html strings.Builder
	entries := c.entries[target]
	_ = DataList(ID("ids-"+target), Data("key", target), g.Map(slices.Sorted(maps.Keys(entries)), func(id string) g.Node { // a Builder cannot fail
		return Option(Value(id), g.Text(entries[id].name))
	})).Render(&html)
	drawn := g.Raw(html.String())
	c.lists.Store(target, drawn)
	return drawn
}
