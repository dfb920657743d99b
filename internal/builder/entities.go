package builder

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

// This file writes records that come in the original's shape.

var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (k *kind) create(c *call) *reply {
	id, section := c.body.text(k.idField), string(k.section)
	if refusal := k.unlessComplete(c.body); refusal != nil {
		return refusal
	}
	if slices.Contains(c.World.IDs(k.section), id) {
		return refuse(http.StatusConflict, "there is already a %s %q", k.name, id)
	}
	if missing := c.body.missing(k.texts...); missing != nil {
		return lacking(http.StatusUnprocessableEntity, "incomplete", missing)
	}
	record, refusal := k.translate(c, c.body)
	filled := k.defaults(c, id)
	if refusal == nil {
		maps.DeleteFunc(filled, func(name string, _ any) bool { return record.has(name) })
		maps.Copy(record, fieldsOf(filled))
		maps.DeleteFunc(record, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
		refusal = c.edit(worldedit.Create, section, id, k.inOrder(record))
	}
	if refusal != nil {
		if refusal.status == http.StatusUnprocessableEntity && (k == npcKind || k == terrainKind) {
			refusal.status = http.StatusBadRequest
		}
		return refusal
	}
	done := c.describe(k, id).with(object{"id": id, k.idField: id, "defaults": filled})
	if ignored := slices.DeleteFunc(list(k.derived), func(name string) bool { return !c.body.has(name) }); len(ignored) > 0 {
		done.with(object{"ignored": ignored})
	}
	if place := c.World.Place(id); k == nodeKind && place != nil {
		done.with(object{"coords": place.Cell})
	}
	return created(c.saved(done, section, id))
}

func (k *kind) unlessComplete(body fields) *reply {
	missing, id := body.missing(k.needed...), body.text(k.idField)
	switch {
	case missing != nil && k == monsterKind:
		var faults []string
		for _, name := range missing {
			faults = append(faults, name+" is missing")
		}
		return lacking(http.StatusUnprocessableEntity, "missing", missing).with(object{"errors": faults})
	case missing != nil:
		return lacking(http.StatusBadRequest, "missing", missing)
	case id == "":
		return refuse(http.StatusBadRequest, "%s must be text", k.idField)
	case k == npcKind && !snakeCase.MatchString(id):
		return refuse(http.StatusBadRequest, "key must be snake_case, such as old_tom, not %q", id)
	case k == nodeKind && len(body.missing("N", "S", "E", "W")) < 4:
		return refuse(http.StatusBadRequest, "a node has no N, S, E or W; place it with r and c, and its roads are drawn for you")
	case k == nodeKind && body.has("r") != body.has("c"):
		return refuse(http.StatusBadRequest, "give both r and c, or neither")
	}
	return nil
}

func (k *kind) unlessKnown(body fields) *reply {
	accepted := k.accepted()
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(body)), func(name string) bool {
		return slices.Contains(accepted, name) || slices.Contains(k.derived, name)
	})
	if len(unknown) == 0 {
		return nil
	}
	return refuse(http.StatusBadRequest, "a %s has no field %s", k.name, strings.Join(unknown, ", ")).with(object{"unknownFields": unknown, "accepted": accepted})
}

// defaults fill what our records need and the original's do not.
func (k *kind) defaults(c *call, id string) object {
	switch k {
	case nodeKind:
		var cell world.Cell
		if start := c.World.Place(c.World.Campaign.Start); start != nil {
			cell = start.Cell
		}
		return object{"r": cell.R, "c": cell.C, "text": c.body["label"]}
	case questKind:
		if !c.body.has("bits") || sameJSON(c.body["bits"], []byte("[]")) {
			return object{"completion": object{"atNode": cmp.Or(c.body.text("waypointNode"), c.body.text("activateNode"))}}
		}
	case npcKind:
		return object{"impartial": []string{"…"}}
	case terrainKind:
		if slices.Contains(world.Ground("").Values(), id) {
			return object{"ground": id}
		}
		return object{"ground": "plains"}
	}
	return object{}
}

// translate gives fields our names and forms.
func (k *kind) translate(c *call, given fields) (fields, *reply) {
	record, err := importer.Record(string(k.section), encode(given))
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	ours := fieldsOf(record)
	if k == nodeKind && given.text("loot") != "" && !given.has("written") {
		ours["loot"] = c.lootNamed(ours["loot"])
	}
	return ours, nil
}

// lootNamed puts the place's own loot, or else an item of the world, for each bare name that one of them has.
func (c *call) lootNamed(names json.RawMessage) json.RawMessage {
	known := map[string]world.ItemRef{}
	for _, item := range slices.Backward(c.World.AllItems()) {
		known[item.Name] = world.ItemRef{ID: item.ID}
	}
	if place := c.World.Place(c.id()); place != nil {
		for _, ref := range place.Loot {
			if item := cmp.Or(ref.Inline, c.World.Item(ref.ID)); item != nil {
				known[item.Name] = ref
			}
		}
	}
	var loot []json.RawMessage
	_ = json.Unmarshal(names, &loot) // the importer made this list
	for i, entry := range loot {
		if ref, found := known[fieldsOf(entry).text("name")]; found {
			loot[i] = encode(ref)
		}
	}
	return encode(loot)
}

// inOrder writes a record's fields in the order that the manual gives them.
func (k *kind) inOrder(record fields) json.RawMessage {
	var names []string
	for _, name := range k.accepted() {
		names = append(names, k.ourName(name))
	}
	var ordered dump.Object
	for _, name := range including(names, slices.Sorted(maps.Keys(record))...) {
		if value, given := record[name]; given {
			ordered = append(ordered, dump.Member{Key: name, Value: value})
		}
	}
	return encode(ordered)
}

func (k *kind) update(c *call) *reply {
	id, section, entity := c.id(), string(k.section), c.entity(k, c.id())
	if refusal := c.unlessStale(c.etagOf(section, id), entity); refusal != nil {
		return refusal
	}
	if refusal := k.unlessKnown(c.body); refusal != nil {
		return refusal
	}
	if len(c.body) == 0 {
		return refuse(http.StatusBadRequest, "the body names no field to change").with(object{"accepted": k.accepted()})
	}
	// What comes back as it was read is left alone, since the original's shape cannot say all that a file can.
	whole, shown := fieldsOf(entity), fieldsOf(withoutFunctions(entity))
	changed, results := fields{}, []object{}
	var fixed []worldfs.Finding
	for _, name := range slices.Sorted(maps.Keys(c.body)) {
		results = append(results, object{"field": name, "ok": true})
		switch value := c.body[name]; {
		case sameJSON(value, whole[name]) || sameJSON(value, shown[name]):
		case name == k.idField:
			fixed = append(fixed, worldfs.Finding{Field: name, Msg: "an id cannot be changed here", Fix: "use POST /api/rename"})
		case slices.Contains(k.derived, name):
			fixed = append(fixed, worldfs.Finding{Field: name, Msg: "this follows from other records", Fix: "change those"})
		default:
			changed[name] = value
		}
	}
	if fixed != nil {
		return faulty(fixed)
	}
	patch, refusal := k.translate(c, changed)
	if len(patch) > 0 {
		refusal = c.edit(worldedit.Patch, section, id, k.inOrder(patch))
	}
	if refusal != nil {
		return refusal
	}
	return c.saved(c.describe(k, id).with(object{"id": id, "fields": results, "verified": c.onDisk(section, id)}), section, id)
}

// onDisk reports whether a fresh look at the folder finds the record as this call left it.
func (c *call) onDisk(section, id string) bool {
	_, etag, _, _ := c.ws.Snapshot().Record(section, id)
	return etag == c.etagOf(section, id)
}

func (k *kind) delete(c *call) *reply {
	return c.remove(string(k.section), c.entity(k, c.id()), c.blockers(k, c.id()))
}

func (k *kind) unset(c *call) *reply {
	id, section, name := c.id(), string(k.section), c.request.PathValue("field")
	if refusal := c.unlessPermitted(section, c.entity(k, id)); refusal != nil {
		return refusal
	}
	if refusal := k.unlessKnown(fields{name: nil}); refusal != nil {
		return refusal
	}
	record, _, _, _ := c.Record(section, id)
	was, isSet := fieldsOf(record)[k.ourName(name)]
	switch {
	case name == k.idField:
		return refuse(http.StatusBadRequest, "a %s cannot do without its %s", k.name, name)
	case !isSet:
		return refuse(http.StatusNotFound, "%s %q has no %s written", k.name, id, name)
	}
	if refusal := c.edit(worldedit.Patch, section, id, encode(object{k.ourName(name): nil})); refusal != nil {
		return refusal
	}
	return c.saved(c.describe(k, id).with(object{"id": id, "field": name, "was": was}), section, id)
}
