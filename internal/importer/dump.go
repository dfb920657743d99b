package importer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// collections are the keys that every dump has.
var collections = strings.Fields(`NODE_MAP NODE_COORDS QUEST_DB MONSTER_POOL MONSTER_DROPS WORLD_DB BIRKA_NPC_PROFILES NPC_PROFILES
	NPC_DIALOGUES NPC_DIALOGUE FISH_POOL NIGHT_FISH_POOL LAKE_MAGIC_DB LAKE_MAGIC D100_TABLE`)

func isDump(root *object) bool { return slices.ContainsFunc(collections, root.has) }

func (p *plan) readDump(dump *object) {
	p.report.Kind = "dump"
	dump.rename("NPC_PROFILES", "BIRKA_NPC_PROFILES")
	dump.rename("LAKE_MAGIC", "LAKE_MAGIC_DB")
	if dump.child("WORLD") != nil {
		p.readOurDump(dump)
		return
	}
	p.readMonsters(dump)
	for id, terrain := range p.keyed(dump, "WORLD_DB") {
		p.completeTerrain(p.add("terrains", id, terrain))
	}
	for id, place := range p.keyed(dump, "NODE_MAP") {
		place.copyFrom(dump.child("NODE_COORDS").child(id), "r", "c")
		p.completePlace(p.add("places", id, place))
	}
	p.readPeople(dump)
	for id, quest := range p.keyed(dump, "QUEST_DB") {
		p.translateQuest(p.add("quests", id, quest))
	}
	p.readLake(dump)
	p.readLootTable(dump.list("D100_TABLE"))
	p.completeWorld()
	for _, name := range dump.names() {
		if !slices.Contains(collections, name) && !isEmpty(dump.get(name)) {
			p.report.Todo.add(causeNoMatch, Note{Section: name, Msg: "the collection is left out"})
		}
	}
}

// readOurDump reads what the dump command wrote, which needs no translation.
func (p *plan) readOurDump(dump *object) {
	p.add("world", "", dump.child("WORLD"))
	if rules := ownRules(dump.child("RULES")); !isEmpty(rules) || dump.has("RULES") && p.find("rules", "") != nil {
		p.add("rules", "", rules)
	}
	if lake := dump.child("LAKE"); !isEmpty(lake) || lake != nil && p.find("lake", "") != nil {
		p.add("lake", "", lake)
	}
	for _, part := range [][2]string{
		{"WORLD_DB", "terrains"}, {"NODE_MAP", "places"}, {"BIRKA_NPC_PROFILES", "people"}, {"MONSTER_POOL", "monsters"}, {"QUEST_DB", "quests"},
	} {
		for id, value := range p.keyed(dump, part[0]) {
			reshape(part[1], value)
			switch part[1] {
			case "places":
				value.copyFrom(dump.child("NODE_COORDS").child(id), "r", "c")
			case "people":
				value.copyFrom(dump.child("NPC_DIALOGUES").child(id), pools...)
			case "monsters":
				value.set("trophy", dump.child("MONSTER_DROPS").get(id))
			}
			p.add(part[1], id, value)
		}
	}
	for _, section := range []string{"roads", "items", "vendors", "contracts", "journal", "rumors", "epilogues"} {
		for i, entry := range dump.list(strings.ToUpper(section)) {
			if value := objectOf(entry); value != nil {
				p.add(section, idOf(section, value), value)
			} else {
				p.report.Todo.add(causeUnread, Note{strings.ToUpper(section), fmt.Sprint(i + 1), "it is not a record, and is left out"})
			}
		}
	}
}

// keyed gives the records of a collection in order, each with its key as its id.
func (p *plan) keyed(dump *object, name string) func(yield func(string, *object) bool) {
	collection := dump.child(name)
	if collection == nil {
		collection = newObject()
		for i, entry := range dump.list(name) {
			value := objectOf(entry)
			collection.set(cmp.Or(value.text("id"), value.text("key"), value.text("code"), fmt.Sprintf("entry %d", i+1)), entry)
		}
		if isEmpty(collection) && !isEmpty(dump.get(name)) {
			p.report.Todo.add(causeUnread, Note{Section: name, Msg: "it is not a collection of records, and is left out"})
		}
	}
	var ids []string
	for _, id := range dump.child("ORDER").list(name) {
		ids = append(ids, textOf(id))
	}
	ids = append(ids, collection.names()...)
	return func(yield func(string, *object) bool) {
		seen := map[string]bool{}
		for _, id := range ids {
			if seen[id] || !collection.has(id) {
				continue
			}
			seen[id] = true
			value := collection.child(id)
			if value == nil || isFunction(value) {
				p.report.Todo.add(causeUnread, Note{name, id, "it is not a record, and is left out"})
				continue
			}
			value.take("key")
			value.take("code")
			value.set("id", id)
			if !yield(id, value) {
				return
			}
		}
	}
}

func (p *plan) readLootTable(table []any) {
	if len(table) == 0 {
		return
	}
	rules := objectOf(valueOf(p.world.Rules))
	rows := make([]any, len(table))
	for i, entry := range table {
		row := newObject()
		row.copyFrom(objectOf(entry), "weight", "_type", "_magic")
		rows[i] = row
	}
	rules.child("loot").set("table", rows)
	switch {
	case same("rules", rules, objectOf(valueOf(p.world.Rules))):
	case p.Replace || p.find("world", "") == nil:
		p.add("rules", "", ownRules(rules))
	default:
		p.report.Skipped["rules"] = []string{""}
	}
}

// completeWorld gives an empty folder the frame that the original's export lacks.
func (p *plan) completeWorld() {
	first := p.firstPlace()
	if p.find("world", "") != nil || first == nil {
		return
	}
	// Saves are kept under the id, so it must differ from that of any other world.
	digest := sha256.New()
	for _, r := range p.incoming {
		digest.Write(encode(nil, r.value))
	}
	id := fmt.Sprintf("world_%x", digest.Sum(nil)[:6])
	frame := newObject("id", id, "title", "An Imported World", "start", first.text("id"))
	if slices.ContainsFunc(p.incoming, func(r *record) bool { return r.section == "places" && r.value.get("finalBattle") != nil }) {
		frame.set("endings", []any{newObject("id", "the_end", "title", "The End", "text", "The last battle is won.")})
	}
	p.add("world", "", frame).todo(causeNewWorld, "it starts at %s; give it a title, acts and endings", first.text("id"))
}

// firstPlace is where the story starts, or else the first place that has a cell.
func (p *plan) firstPlace() *object {
	if start := p.find("places", p.world.Campaign.Start); start != nil && onMap(start) {
		return start
	}
	for _, r := range p.incoming {
		if r.section == "places" && onMap(r.value) && identifier.MatchString("_"+strings.ReplaceAll(r.id, "-", "_")) {
			return r.value
		}
	}
	return nil
}
