package importer

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

// sections are the top-level keys of a world's files.
var sections = world.Fields(reflect.TypeFor[world.Content]())

func isSingle(section string) bool {
	return section == "world" || section == "rules" || section == "lake"
}

type key struct{ section, id string }

// record is one record on its way in, or one that the world has.
type record struct {
	key
	value *object
	// out is set once the record is known not to be coming in.
	out            bool
	changes, todos Groups
	// removed holds the fields that repairs took away, whose absence is no news.
	removed map[slot]bool
}

func (r *record) change(cause, format string, args ...any) {
	r.changes.add(cause, Note{r.section, r.id, fmt.Sprintf(format, args...)})
}

func (r *record) todo(cause, format string, args ...any) {
	r.todos.add(cause, Note{r.section, r.id, fmt.Sprintf(format, args...)})
}

// plan is one import as it is worked out.
type plan struct {
	Options
	world *world.World
	// strict refuses a fault, where otherwise it is repaired.
	strict   bool
	own      []*record
	existing map[key]*record
	incoming []*record
	arriving map[key]*record
	refusals []worldfs.Finding
	report   Report
}

func newPlan(w *world.World, options Options) *plan {
	p := &plan{Options: options, world: w, existing: map[key]*record{}, arriving: map[key]*record{}, report: newReport()}
	p.own = recordsOf(w)
	for _, r := range p.own {
		p.existing[r.key] = r
	}
	return p
}

// recordsOf lists a world's records. Its rules are those parts that differ from the standard ones.
func recordsOf(w *world.World) []*record {
	var records []*record
	content := objectOf(valueOf(&w.Content))
	if w.Campaign.ID == "" {
		content.take("world")
	}
	content.set("rules", ownRules(content.child("rules")))
	for _, section := range content.names() {
		if single := content.child(section); !isEmpty(single) {
			records = append(records, &record{key: key{section, ""}, value: single})
		}
		for _, entry := range content.list(section) {
			records = append(records, &record{key: key{section, idOf(section, objectOf(entry))}, value: objectOf(entry)})
		}
	}
	return records
}

func ownRules(rules *object) *object {
	standard, own := objectOf(valueOf(worldfs.StandardRules())), newObject()
	for _, part := range rules.names() {
		if !bytes.Equal(encode(nil, rules.get(part)), encode(nil, standard.get(part))) {
			own.set(part, rules.get(part))
		}
	}
	return own
}

func idOf(section string, value *object) string {
	if section == "roads" {
		return value.text("from") + " " + value.text("to")
	}
	return value.text("id")
}

// add brings a record in, unless it is to be skipped. Either way, it gives the record to be worked on.
func (p *plan) add(section, id string, value *object) *record {
	r := &record{key: key{section, id}, value: value}
	switch {
	case p.arriving[r.key] != nil && p.strict:
		p.refuse(section, id, "the id is given twice", "give one of them another id")
	case p.arriving[r.key] != nil:
		p.report.Todo.add(causeTwice, Note{section, id, "the first is kept"})
	case p.existing[r.key] != nil && !p.Replace:
		p.arriving[r.key], r.out = r, true
		p.report.Skipped[section] = append(p.report.Skipped[section], id)
	default:
		p.arriving[r.key], p.incoming = r, append(p.incoming, r)
	}
	return r
}

// find gives the record that will have an id, as far as is known yet.
func (p *plan) find(section, id string) *object {
	if r := p.arriving[key{section, id}]; r != nil && !r.out {
		return r.value
	}
	if r := p.existing[key{section, id}]; r != nil {
		return r.value
	}
	return nil
}

func (p *plan) refuse(section, id, msg, fix string) {
	p.refusals = append(p.refusals, worldfs.Finding{Section: section, Key: id, Msg: msg, Fix: fix, Severity: worldfs.Error})
}

func (p *plan) drop(r *record, cause, why string) {
	r.out = true
	p.report.Dropped[r.section] = append(p.report.Dropped[r.section], r.id)
	p.report.Todo.add(cause, Note{r.section, r.id, why + "; the record is left out"})
}

// finish judges the plan, and turns what is left of it into edits.
func (p *plan) finish(label string) (worldedit.Change, error) {
	judged := p.settle()
	if len(p.refusals) > 0 {
		for i, f := range p.refusals {
			// A refusal has no line to point to, so it names its record.
			p.refusals[i].File, p.refusals[i].Line = joinWords(f.Section, f.Key, f.Field), 0
		}
		return worldedit.Change{}, &worldedit.RefusedError{Findings: p.refusals}
	}
	loaded := map[key]*object{}
	if p.Replace {
		for _, r := range recordsOf(judged) {
			loaded[r.key] = r.value
		}
	}
	change := worldedit.Change{Label: label}
	for _, r := range p.incoming {
		if r.out {
			continue
		}
		op, list := worldedit.Create, p.report.Added
		if isSingle(r.section) {
			op = worldedit.Replace
		}
		if before := p.existing[r.key]; before != nil {
			if same(r.section, before.value, loaded[r.key]) {
				p.report.Unchanged[r.section] = append(p.report.Unchanged[r.section], r.id)
				continue
			}
			op, list = worldedit.Replace, p.report.Replaced
		}
		list[r.section] = append(list[r.section], r.id)
		p.report.Changes.merge(r.changes)
		p.report.Todo.merge(r.todos)
		change.Edits = append(change.Edits, worldedit.Edit{Op: op, Section: r.section, ID: r.id, Value: encode(nil, tidy(r))})
	}
	p.report.Changes.sort()
	p.report.Todo.sort()
	return change, nil
}

func (g *Groups) merge(others Groups) {
	for _, group := range others {
		for _, note := range group.Notes {
			g.add(group.Cause, note)
		}
	}
}

// same compares two loaded records, but for the defaults that a dump spells out.
func same(section string, a, b *object) bool {
	differs := func(name string) bool {
		if section == "quests" && (name == "schema" || name == "type") {
			return name == "type" && cmp.Or(a.text(name), "side") != cmp.Or(b.text(name), "side")
		}
		return !bytes.Equal(encode(nil, a.get(name)), encode(nil, b.get(name)))
	}
	return !slices.ContainsFunc(append(a.names(), b.names()...), differs)
}

// tidy puts the id first, and leaves out the fields that say nothing.
func tidy(r *record) *object {
	neat := newObject()
	neat.copyFrom(r.value, "id")
	for _, name := range r.value.names() {
		value := r.value.get(name)
		list, isList := value.([]any)
		silent := value == nil || value == false || value == "" || isList && len(list) == 0
		if !silent || name == "onActivate" || name == "legacy" {
			neat.set(name, value)
		}
	}
	return neat
}
