package worldedit

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// plan gathers what each record is to become, so that a file is parsed once however many edits fall in it.
type plan struct {
	*Snapshot
	folder  folder
	records map[key]*record
	order   []*record
	faults  []worldfs.Finding
}

// record is one record's part in a plan. Was is nil for a new record, and now for a deleted one.
type record struct {
	key
	was, now *value
	file     string
	// index is the record's place in its file's list, or -1.
	index int
	// movable is true of a new record that may go in any file.
	movable bool
}

func newPlan(s *Snapshot, f folder) *plan {
	return &plan{Snapshot: s, folder: f, records: map[key]*record{}}
}

func (p *plan) fault(k key, msg, fix string) {
	p.faults = append(p.faults, worldfs.Finding{Section: k.section, Key: k.id, File: ".", Msg: msg, Fix: fix, Severity: worldfs.Error})
}

func (p *plan) record(k key) (*record, error) {
	if r := p.records[k]; r != nil {
		return r, nil
	}
	r := &record{key: k, index: -1}
	if index, found := p.find(k); found {
		data, err := p.JSON(k.section, index)
		if err == nil {
			r.was, err = parseValue(data)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s %s: %w", k.section, k.id, err)
		}
		if file, index := p.Source(k.section, index); file != nil {
			r.file, r.index = file.Path, index
		}
	}
	r.now, p.records[k], p.order = r.was, r, append(p.order, r)
	return r, nil
}

func (p *plan) add(edit Edit) error {
	k := key{edit.Section, edit.ID}
	held, _, isList := sectionType(k.section)
	switch {
	case len(p.Files) == 0:
		return &RefusedError{p.Findings}
	case held == nil || !isList && k.id != "":
		return fmt.Errorf("%s %s: %w", k.section, k.id, ErrNotFound)
	case !slices.Contains([]Op{Create, Replace, Patch, Delete}, edit.Op):
		p.fault(k, fmt.Sprintf("%q is not an operation", edit.Op), "use create, replace, patch or delete")
		return nil
	}
	given := noFields()
	if edit.Op != Delete {
		var err error
		if given, err = parseValue(edit.Value); err != nil {
			p.fault(k, "the value cannot be read as JSON: "+err.Error(), "send one JSON object")
			return nil
		} else if !given.isFields() {
			p.fault(k, "a record must be a set of fields", "send one JSON object")
			return nil
		}
	}
	if isList && k.id == "" && (edit.Op == Create || edit.Op == Replace) {
		k.id = idOf(k.section, given)
	}
	r, err := p.record(k)
	if err != nil {
		return err
	}
	if r.file == "" || edit.Op == Delete {
		if err := p.hidden(cmp.Or(k.id, k.section), edit.Op != Delete); err != nil {
			return err
		}
	}
	edit.ID = k.id
	if err := p.fresh(edit); err != nil {
		return err
	}
	switch {
	case edit.Op == Create && r.now != nil && (isList || r.file != ""):
		return fmt.Errorf("%s %s: %w", k.section, k.id, ErrExists)
	case r.now == nil && (edit.Op == Delete || edit.Op == Patch && isList):
		return fmt.Errorf("%s %s: %w", k.section, k.id, ErrNotFound)
	case edit.Op == Delete:
		r.now = nil
		return nil
	}
	r.now = merged(r.now, given, edit.Op == Patch)
	if isList {
		p.identify(r, edit.Op)
	}
	var names []string
	for _, field := range world.Fields(held) {
		names = append(names, field.Name)
	}
	r.now = r.now.ordered(names...)
	if r.file == "" {
		r.file, r.movable = cmp.Or(edit.File, p.home(k.section)), isList && edit.File == ""
	}
	return nil
}

func merged(old, given *value, patch bool) *value {
	now := noFields()
	if patch && old.isFields() {
		now = old
	}
	for i, name := range given.keys {
		field := given.items[i]
		// A quest whose onActivate is null begins in silence, so there a patch leaves a null that it finds.
		if field.isNull() && !old.get(name).isNull() && (patch || name != "onActivate") {
			field = nil
		}
		now = now.with(name, field)
	}
	return now
}

func idOf(section string, record *value) string {
	if section == "roads" {
		return record.word("from") + " " + record.word("to")
	}
	return record.word("id")
}

// identify gives a record the id that its edit names, and refuses another.
func (p *plan) identify(r *record, op Op) {
	fields := map[string]string{"id": r.id}
	if r.section == "roads" {
		from, to, _ := strings.Cut(r.id, " ")
		fields = map[string]string{"from": from, "to": to}
	}
	for name, id := range fields {
		if r.now.get(name) == nil && id != "" && op != Patch {
			r.now = r.now.with(name, textValue(id))
		}
	}
	// Nothing refers to a road, so an old one may be moved.
	if id := idOf(r.section, r.now); id != r.id && (r.section != "roads" || r.was == nil) {
		p.fault(r.key, fmt.Sprintf("the record %q is given the id %q", r.id, id), "leave the id out, or rename the record so that its references follow")
	}
}

// hidden refuses a change if a broken file may define the id or, unless only that matters, refer to it.
func (s *Snapshot) hidden(id string, onlyDefined bool) error {
	for _, file := range s.Files {
		if !file.Broken() || !bytes.Contains(file.Text, []byte(id)) {
			continue
		}
		before := `(?:^|[^\w-])`
		if held, _, _ := sectionType(id); onlyDefined && held == nil {
			before = `\bid["']?\s*:\s*["']?`
		}
		if found, _ := regexp.Match(before+regexp.QuoteMeta(id)+`(?:$|[^\w-])`, file.Text); found {
			return s.brokenFile(file)
		}
	}
	return nil
}

func (s *Snapshot) brokenFile(file *worldfs.File) error {
	return &RefusedError{slices.DeleteFunc(slices.Clone(s.Findings), func(f worldfs.Finding) bool {
		return f.File != file.Path || f.Severity != worldfs.Error
	})}
}

// writes works out the new bytes of each file that the plan changes.
func (p *plan) writes() ([]write, error) {
	p.spread()
	byFile := map[string][]*record{}
	for _, r := range p.order {
		if r.file != "" && !equal(r.was, r.now) {
			byFile[r.file] = append(byFile[r.file], r)
		}
	}
	var writes []write
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		file := p.File(name)
		refuse := func(msg, fix string) {
			p.faults = append(p.faults, worldfs.Finding{File: name, Msg: msg, Fix: fix, Severity: worldfs.Error})
		}
		switch {
		case file != nil && file.Broken():
			return nil, p.brokenFile(file)
		case file == nil && (!p.folder.takes(name) || exists(p.folder.path(name))):
			refuse("this cannot be a file of the world", "name a .yaml file inside the world's folder, with no part that starts with a dot")
			continue
		case file == nil:
			file = &worldfs.File{}
		}
		text, err := newDocument(file).rewrite(byFile[name])
		if err != nil {
			refuse(err.Error(), "mend the file by hand")
		} else if data, ok := file.Encode(text); !ok {
			refuse("the file is not UTF-8 or UTF-16, so it cannot be changed in part", "save it as UTF-8")
		} else if !bytes.Equal(data, file.Raw) {
			writes = append(writes, write{Path: name, Before: file.Raw, After: data})
		}
	}
	if len(p.faults) > 0 {
		return nil, &RefusedError{p.faults}
	}
	return writes, nil
}
