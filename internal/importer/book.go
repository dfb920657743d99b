package importer

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

// Book plans the import of a book. A fault in its records gives a *worldedit.RefusedError.
func Book(w *world.World, data []byte) (worldedit.Change, BookReport, error) {
	p := newPlan(w, Options{})
	clean, err := []byte(nil), ErrTooLarge
	if len(data) <= MaxBytes {
		clean, err = jsonfile.Clean(data)
	}
	var book *object
	if err == nil {
		book = objectOf(parse(clean))
		err = p.readBook(book)
	}
	if err != nil {
		return worldedit.Change{}, BookReport{}, fmt.Errorf("cannot import the book: %w", err)
	}
	change, err := p.finish("import " + book.text("book"))
	if err != nil {
		return change, BookReport{}, err
	}
	added, skipped := p.report.Added, p.report.Skipped
	list := func(ids []string) []string { return append([]string{}, ids...) }
	report := BookReport{
		Book: book.text("book"), Errors: []string{},
		NodesCreated: list(added["places"]), NodesSkipped: list(skipped["places"]),
		QuestsCreated: list(added["quests"]), QuestsSkipped: list(skipped["quests"]),
		NPCsCreated: list(added["people"]), NPCsSkipped: list(skipped["people"]),
	}
	report.Total.Nodes, report.Total.Quests = len(w.Places)+len(added["places"]), len(w.Quests)+len(added["quests"])
	for _, group := range p.report.Todo {
		for _, note := range group.Notes {
			report.Errors = append(report.Errors, note.String())
		}
	}
	return change, report, nil
}

func (p *plan) readBook(book *object) error {
	p.report.Kind, p.strict = "book", true
	if isEmpty(book.text("book")) {
		return errors.New(`it has no "book" to give its name`)
	}
	for _, node := range p.entries(book, "nodes", "code") {
		code := node.text("code")
		p.completePlace(p.add("places", code, node))
	}
	// A person whom the book does not place stands where their first act begins.
	homes := map[string]string{}
	for _, cycle := range p.entries(book, "cycles", "") {
		for _, act := range p.entries(cycle, "acts", "id") {
			homes[act.text("npc")] = cmp.Or(homes[act.text("npc")], act.text("activateNode"))
			p.addAct(act, cmp.Or(cycle.text("title"), book.text("book")), book.text("book"))
		}
	}
	for _, npc := range p.entries(book, "npcs", "key") {
		p.addPerson(npc.text("key"), nil, npc, homes[npc.text("key")])
	}
	return nil
}

// entries gives the objects of a list, and refuses any that lacks the field that is its id.
func (p *plan) entries(owner *object, name, idField string) []*object {
	if owner.get(name) != nil && owner.list(name) == nil {
		p.refuse(name, "", name+" must be a list", "write it as [{…}, {…}]")
	}
	var entries []*object
	for i, value := range owner.list(name) {
		entry := objectOf(value)
		if entry == nil || idField != "" && isEmpty(entry.text(idField)) {
			p.refuse(name, "", fmt.Sprintf("entry %d has no %s", i+1, cmp.Or(idField, "fields")), "complete it or remove it")
			continue
		}
		entries = append(entries, entry)
	}
	return entries
}

var identifier = regexp.MustCompile(`^[A-Za-z_$][\w$]*$`)

func (p *plan) addAct(act *object, arc, source string) {
	id := act.text("id")
	r := p.add("quests", id, act)
	for _, name := range []string{"activateNode", "desc", "passText", "failText"} {
		if isEmpty(act.get(name)) && !r.out {
			p.refuse("quests", id, "this act has no "+name, "add it")
		}
	}
	kind, stat, dc, monster := "skill_check", textOf(act.take("checkStat")), act.take("checkDC"), act.take("monster")
	if !isEmpty(monster) {
		act.set("targetMonsterKeys", []any{monster})
		if stat == "" {
			kind = "combat"
		}
	}
	if dc == nil {
		dc = "12"
	}
	passed := setFlag(flagName(cmp.Or(textOf(act.take("checkPassFlag")), id+"_passed")))
	act.set("schema", "UQF-1.0")
	act.set("type", kind)
	act.set("arc", cmp.Or(act.text("arc"), arc))
	act.set("source", cmp.Or(act.text("source"), source))
	act.set("bits", []any{newObject("kind", "skill_check", "stat", strings.ToUpper(cmp.Or(stat, "str")), "dc", numberOf(dc), "onPass", []any{passed})})
	switch cond := act.get("activateCond"); {
	case isEmpty(cond):
		act.take("activateCond")
	case identifier.MatchString(textOf(cond)) && !slices.Contains([]string{"true", "false"}, textOf(cond)):
		act.set("gate", newObject("flags", []any{flagName(textOf(act.take("activateCond")))}))
	default:
		keepShut(r)
	}
}
