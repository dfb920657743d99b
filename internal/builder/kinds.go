package builder

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
)

// kind is one of the five types of record that the original's routes know.
type kind struct {
	name    string
	section world.Collection
	// idField is the original's name for the id.
	idField string
	// needed are the fields of a POST. Without its texts too, it is incomplete.
	needed, texts []string
	// derived are fields of the original's shape that follow from other records, and cannot be written.
	derived []string
	// renamed gives the original's names for our fields.
	renamed map[string]string
	filters []filter
	summary func(v *view, id string) object
}

var (
	nodeKind = &kind{
		name: "node", section: world.Places, idField: "code", needed: []string{"code", "name", "label", "act"},
		derived: []string{"num", "npc", "isEpicBattleground", "bossKey", "written"}, renamed: map[string]string{"id": "code", "terrain": "name"},
		filters: nodeFilters, summary: nodeSummary,
	}
	questKind = &kind{
		name: "quest", section: world.Quests, idField: "id", needed: []string{"id", "type", "title", "activateNode"},
		texts: []string{"desc", "passText", "failText"}, filters: questFilters, summary: questSummary,
	}
	monsterKind = &kind{
		name: "monster", section: world.Monsters, idField: "key", renamed: map[string]string{"id": "key"},
		needed:  []string{"key", "name", "ac", "hp", "atk", "dmgDie", "dmgCount", "dmgFlat", "tier"},
		filters: monsterFilters, summary: monsterSummary,
	}
	npcKind = &kind{
		name: "npc", section: world.People, idField: "key", needed: []string{"key", "name", "node"}, renamed: map[string]string{"id": "key"},
		filters: npcFilters, summary: npcSummary,
	}
	terrainKind = &kind{
		name: "terrain", section: world.Terrains, idField: "key", needed: []string{"key", "label", "icon", "monsters"},
		derived: []string{"isEpicBattleground"}, renamed: map[string]string{"id": "key"}, summary: terrainSummary,
	}
	kinds = []*kind{nodeKind, questKind, monsterKind, npcKind, terrainKind}
)

// sections are the top-level keys of a world's files.
func sections() []string {
	var names []string
	for _, section := range schema.Sections() {
		names = append(names, section.Name)
	}
	return names
}

// sectionOf takes the name of a kind or of a section.
func sectionOf(name string) string {
	if i := slices.IndexFunc(kinds, func(k *kind) bool { return k.name == name }); i >= 0 {
		return string(kinds[i].section)
	}
	return name
}

// fields lists what can be written, under the original's names, and as required as a POST finds it.
func (k *kind) fields() []schema.Field {
	var all []schema.Field
	for _, shared := range schema.Of(string(k.section)).Fields {
		field := *shared
		field.Name = cmp.Or(k.renamed[field.Name], field.Name)
		field.Required = slices.Contains(k.needed, field.Name) || slices.Contains(k.texts, field.Name)
		all = append(all, field)
	}
	return all
}

// ourName is what the YAML calls a field.
func (k *kind) ourName(field string) string {
	for ours, theirs := range k.renamed {
		if theirs == field {
			return ours
		}
	}
	return field
}

func (k *kind) accepted() []string {
	var names []string
	for _, field := range k.fields() {
		names = append(names, field.Name)
	}
	return names
}

// entity is a record in the original's shape, with the fields that a dump keeps elsewhere. It is nil if there is none.
func (v *view) entity(k *kind, id string) dump.Object {
	entity := dump.Record(v.World, k.section, id)
	if entity == nil {
		return nil
	}
	add := func(key string, value any) { entity = append(entity, dump.Member{Key: key, Value: value}) }
	switch k {
	case nodeKind:
		add("r", v.World.Place(id).R)
		add("c", v.World.Place(id).C)
	case terrainKind:
		add("key", id)
	case npcKind:
		person := v.World.Person(id)
		add("impartial", list(person.Impartial))
		add("questActive", list(person.QuestActive))
		add("friendly", list(person.Friendly))
		add("dearFriend", list(person.DearFriend))
	}
	return entity
}

// withoutFunctions puts null for each {__fn}, the form in which an imported function is kept.
func withoutFunctions(entity dump.Object) any {
	data := encode(entity)
	var tree any
	if !bytes.Contains(data, []byte(`"__fn"`)) || json.Unmarshal(data, &tree) != nil {
		return entity
	}
	var strip func(any) any
	strip = func(value any) any {
		switch value := value.(type) {
		case object:
			if _, isFunction := value["__fn"]; isFunction {
				return nil
			}
			for key, member := range value {
				value[key] = strip(member)
			}
		case []any:
			for i, entry := range value {
				value[i] = strip(entry)
			}
		}
		return value
	}
	return strip(tree)
}

func (v *view) notFound(what, id string) *reply {
	if v.Doubts().Unread {
		return refuse(http.StatusNotFound, "there is no %s %q in what could be read; GET /api/audit shows which file is broken", what, id)
	}
	return refuse(http.StatusNotFound, "there is no %s %q", what, id)
}

// existing runs a handler only if the record in the path exists.
func (k *kind) existing(handle func(*kind, *call) *reply) func(*call) *reply {
	return func(c *call) *reply {
		if !slices.Contains(c.World.IDs(k.section), c.id()) {
			return c.notFound(k.name, c.id())
		}
		return handle(k, c)
	}
}

func (k *kind) get(c *call) *reply { return c.describe(k, c.id()) }

// describe is the answer to a GET of a record, which the answers to writes build on.
func (c *call) describe(k *kind, id string) *reply {
	var entity any = c.entity(k, id)
	if !c.on("fns") {
		entity = withoutFunctions(c.entity(k, id))
	}
	_, etag, file, _ := c.Record(string(k.section), id)
	blockers := c.blockers(k, id)
	return answer(object{
		"ok": true, "entity": entity, "connections": c.connections(k, id),
		"_meta": object{"canDelete": len(blockers) == 0, "blockedBy": blockers, "file": file, "etag": etag},
	}).tagged(etag)
}

func (k *kind) schema() object {
	described := object{}
	for _, field := range k.fields() {
		described[field.Name] = field
	}
	return object{"type": k.name, "section": k.section, "required": slices.Concat(k.needed, k.texts), "readOnly": list(k.derived), "fields": described}
}
