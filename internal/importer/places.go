package importer

import (
	"cmp"
	"slices"
	"strconv"

	"codexofconquest/internal/world"
)

// fill gives a value to a field that is needed here, and that the original could do without.
func (r *record) fill(field, value string) {
	if isEmpty(textOf(r.value.get(field))) {
		r.value.set(field, value)
		r.todo(causeMissing, "it had no %s, which is now %q", field, value)
	}
}

func (p *plan) completeTerrain(r *record) {
	reshape("terrains", r.value)
	r.fill("label", cmp.Or(titleOf(r.id), r.id))
	if r.value.get("ground") == nil {
		ground, found := guessGround(r.id, r.value.text("label"))
		r.value.set("ground", ground)
		if !found {
			r.todo(causeGround, "it is drawn as %s", ground)
		}
	}
	if word := taintWord(r.id, r.value.text("label")); word != "" && !r.value.has("voidTainted") {
		r.value.set("voidTainted", true)
		r.todo(causeTainted, "from the word %q", word)
	}
}

func onMap(place *object) bool {
	row, rowErr := strconv.Atoi(place.text("r"))
	column, columnErr := strconv.Atoi(place.text("c"))
	return rowErr == nil && columnErr == nil && world.Cell{R: row, C: column}.OnMap()
}

func (p *plan) completePlace(r *record) {
	place := r.value
	if boss := place.text("bossKey"); boss != "" && place.get("battle") == nil {
		place.set("battle", newObject("key", boss))
		r.todo(causeNoMatch, "the boss %s is its guardian; a contract would give it a giver and a fee", boss)
	}
	reshape("places", place)
	if !p.strict {
		r.fill("label", r.id)
		r.fill("terrain", "unknown")
		if terrain := place.text("terrain"); p.find("terrains", terrain) == nil && !r.out {
			if terrain = cmp.Or(world.Slug(terrain), "unknown"); p.find("terrains", terrain) == nil {
				made := p.add("terrains", terrain, newObject("id", terrain, "label", titleOf(terrain)))
				p.completeTerrain(made)
				made.todo(causeDead, "%s names this terrain, which is made with no monsters", r.id)
			}
			place.set("terrain", terrain)
		}
	}
	r.fill("text", cmp.Or(place.text("desc"), place.text("label"), r.id))
	if !onMap(place) && (!p.strict || place.get("r") == nil && place.get("c") == nil) {
		beside := p.firstPlace()
		if beside == nil {
			beside = newObject("r", number(10), "c", number(197))
		}
		place.copyFrom(beside, "r", "c")
		r.todo(causeNoCell, "it is put at r %s, c %s", place.text("r"), place.text("c"))
	}
	for _, variant := range place.list("textVariants") {
		renameFlag(r, objectOf(variant), "flag")
	}
}

// readPeople joins the original's three collections: profiles, dialogues, and a line for each place.
func (p *plan) readPeople(dump *object) {
	homes := map[string]string{}
	for _, id := range dump.child("QUEST_DB").names() {
		quest := dump.child("QUEST_DB").child(id)
		if node := quest.text("activateNode"); p.find("places", node) != nil {
			homes[quest.text("npc")] = cmp.Or(homes[quest.text("npc")], node)
		}
	}
	for id, profile := range p.keyed(dump, "BIRKA_NPC_PROFILES") {
		p.addPerson(id, profile, dump.child("NPC_DIALOGUES").child(id), homes[id])
	}
	for id, talk := range p.keyed(dump, "NPC_DIALOGUES") {
		if p.arriving[key{"people", id}] == nil {
			p.addPerson(id, nil, talk, homes[id])
		}
	}
	present := map[[2]string]*record{}
	for _, r := range p.arriving {
		if at := [2]string{r.value.text("node"), r.value.text("name")}; r.section == "people" && (present[at] == nil || r.id < present[at].id) {
			present[at] = r
		}
	}
	for code, line := range p.keyed(dump, "NPC_DIALOGUE") {
		name := line.text("name")
		r := present[[2]string{code, name}]
		if r == nil {
			r = p.addPerson(world.Slug(code+" "+name), newObject("name", name, "node", code), line, "")
		} else if quote := line.text("quote"); !isEmpty(quote) {
			r.value.set("impartial", joinLines(r.value.get("impartial"), quote))
		}
		if line.has("quoteFn") {
			r.todo(causeFunction, "quoteFn is left out")
		}
	}
}

// addPerson makes one person of a profile and a dialogue, either of which may be missing.
func (p *plan) addPerson(id string, profile, talk *object, home string) *record {
	person, meta := newObject("id", id), talk.child("meta")
	for _, source := range []*object{meta, talk} {
		person.copyFrom(source, "name", "occupation", "node")
	}
	reshape("people", profile)
	person.copyFrom(profile, profile.names()...)
	for _, pool := range pools {
		person.set(pool, joinLines(profile.get(pool), talk.get(pool)))
	}
	person.set("impartial", joinLines(person.get("impartial"), talk.get("quote")))
	r := p.add("people", id, person)
	r.fill("name", cmp.Or(titleOf(id), id))
	if isEmpty(person.get("impartial")) {
		person.set("impartial", []any{"…"})
		r.todo(causeMissing, "they had nothing to say to a stranger")
	}
	if node := person.text("node"); node == "" || !p.strict && p.find("places", node) == nil {
		person.set("node", cmp.Or(home, p.firstPlace().text("id")))
		why := "none was given"
		if node != "" {
			why = strconv.Quote(node) + " is not a place"
		}
		r.todo(causeNoHome, "%s, so they stand at %s", why, person.text("node"))
	}
	for _, field := range []string{"worldTruth", "enemy", "missionBit"} {
		if !isEmpty(meta.get(field)) {
			r.change(causeNoMatch, "meta.%s is left out", field)
		}
	}
	return r
}

// joinLines gathers lines, each once.
func joinLines(values ...any) []any {
	seen := map[any]bool{}
	return slices.DeleteFunc(linesOf(values...), func(line any) bool {
		repeated := seen[line]
		seen[line] = true
		return repeated
	})
}
