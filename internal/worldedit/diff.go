package worldedit

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// rewrite gives the file's text with its records as they are to be.
func (d *document) rewrite(records []*record) ([]byte, error) {
	var spans []span
	if d.root != nil {
		if d.root.Kind != yaml.MappingNode {
			return nil, fmt.Errorf("the file is not a set of sections")
		}
		spans = d.spans(d.root)
	}
	var names []string
	sections := map[string][]*record{}
	for _, r := range records {
		if sections[r.section] == nil {
			names = append(names, r.section)
		}
		sections[r.section] = append(sections[r.section], r)
	}
	fresh := noFields()
	for _, name := range names {
		_, _, isList := sectionType(name)
		records, i := sections[name], indexOf(spans, name)
		whole := wholeSection(records, isList)
		switch {
		case i >= 0 && isList && spans[i].node.Kind == yaml.SequenceNode:
			d.records(spans[i], records, whole)
		case i < 0 || spans[i].node.ShortTag() == "!!null":
			switch {
			case whole == nil || len(whole.items) == 0 && name == "rules":
			case i < 0:
				fresh = fresh.with(name, whole)
			default:
				d.overwrite(d.root, spans[i], whole)
			}
		case isList:
			return nil, fmt.Errorf("%s is not written as a list", name)
		case whole == nil && len(spans) > 1:
			d.revise(d.root, spans, map[int]bool{i: true}, nil)
		case whole == nil:
			d.put(spans[i].start, spans[i].end, "")
		default:
			d.change(d.root, spans[i], records[0].was, records[0].now)
		}
	}
	d.addSections(spans, fresh)
	return d.result()
}

// wholeSection gives what a section would be if it had only the plan's new records.
func wholeSection(records []*record, isList bool) *value {
	if r := records[0]; !isList && r.was != nil && r.now != nil {
		return changedFields(r.was, r.now, 2)
	} else if !isList {
		return r.now
	}
	list := listValue()
	for _, r := range records {
		if r.was == nil {
			list.items = append(list.items, r.now)
		}
	}
	return list
}

// changedFields leaves out, to that many levels, the standard values that a file need not repeat.
func changedFields(was, now *value, levels int) *value {
	if levels == 0 || !was.isFields() || !now.isFields() {
		return now
	}
	changed := noFields()
	for i, name := range now.keys {
		if !equal(was.get(name), now.items[i]) {
			changed = changed.with(name, changedFields(was.get(name), now.items[i], levels-1))
		}
	}
	return changed
}

func (d *document) addSections(spans []span, fresh *value) {
	switch {
	case len(fresh.items) == 0:
	case len(spans) > 0:
		d.revise(d.root, spans, nil, map[int][]entry{len(spans): entriesOf(fresh)})
	default:
		var text strings.Builder
		start, end := len(d.text), len(d.text)
		if d.root != nil {
			start, end = d.start(d.root), d.end(d.root)
		} else if d.lineStart(end) < end {
			text.WriteString("\n")
		}
		for _, e := range entriesOf(fresh) {
			text.WriteString(e.head() + layout{}.body(e, 0) + "\n")
		}
		d.put(start, end, text.String())
	}
}

func indexOf(spans []span, name string) int {
	return slices.IndexFunc(spans, func(s span) bool { return s.key.Value == name })
}

// records changes a section that is a list.
func (d *document) records(section span, records []*record, added *value) {
	spans, removed := d.spans(section.node), map[int]bool{}
	for _, r := range records {
		if r.now == nil {
			removed[r.index] = true
		} else if r.was != nil {
			d.change(section.node, spans[r.index], r.was, r.now)
		}
	}
	if len(removed) == len(spans) && isFlow(section.node) {
		d.overwrite(d.root, section, added)
		return
	}
	d.revise(section.node, spans, removed, map[int][]entry{len(spans): entriesOf(added)})
}

// change rewrites as little of an entry as it can. Was is what the entry was read as, so a value that is written
// in another form, or left to its default, is touched only if its meaning changes.
func (d *document) change(collection *yaml.Node, s span, was, now *value) {
	node := s.node
	bare := isFlow(node) && !d.has(d.start(node), "[{")
	switch {
	case equal(was, now):
	case was == nil || was.kind != now.kind || bare:
		d.overwrite(collection, s, now)
	case node.Kind != now.kind && len(was.items) == 1 && len(now.items) == 1 && slices.Equal(was.keys, now.keys):
		// A lone trophy is written without its list, and a needed item by its name alone.
		d.change(collection, s, was.items[0], now.items[0])
	case node.Kind == yaml.MappingNode && now.kind == node.Kind && equal(was.get("kind"), now.get("kind")) && d.fields(node, was, now):
	case node.Kind == yaml.SequenceNode && now.kind == node.Kind && d.list(node, was, now):
	default:
		d.overwrite(collection, s, now)
	}
}

// fields changes a mapping field by field. It is false, and does nothing, if none of them would stay.
func (d *document) fields(node *yaml.Node, was, now *value) bool {
	spans, removed, added := d.spans(node), map[int]bool{}, map[int][]entry{}
	renamed := map[string]bool{}
	for i, s := range spans {
		old := was.get(s.key.Value)
		if old == nil || now.get(s.key.Value) != nil {
			continue
		}
		at := slices.Index(was.keys, s.key.Value)
		if at < len(now.keys) && was.get(now.keys[at]) == nil && indexOf(spans, now.keys[at]) < 0 && equal(old, now.items[at]) && !old.isNull() {
			renamed[now.keys[at]] = true
			d.put(s.start, d.end(s.key), scalar(now.keys[at], isFlow(node)))
		} else {
			removed[i] = true
		}
	}
	if len(removed) == len(spans) {
		return false
	}
	after := len(spans)
	for i, name := range now.keys {
		if at := indexOf(spans, name); at >= 0 {
			d.change(node, spans[at], was.get(name), now.items[i])
			after = at + 1
		} else if !renamed[name] && !equal(was.get(name), now.items[i]) {
			levels := 0
			if slices.Contains(d.root.Content, node) {
				levels = 1
			}
			added[after] = append(added[after], entry{true, name, changedFields(was.get(name), now.items[i], levels)})
		}
	}
	d.revise(node, spans, removed, added)
	return true
}

// list changes a list entry by entry. It is false, and does nothing, if none of them would stay.
func (d *document) list(node *yaml.Node, was, now *value) bool {
	old, items := was.items, now.items
	if len(old) != len(node.Content) || len(old) == 0 || len(items) == 0 {
		return false
	}
	spans, removed, added := d.spans(node), map[int]bool{}, map[int][]entry{}
	for i, j := 0, 0; i < len(old) || j < len(items); {
		// The longer list skips an entry if that brings two equal ones together.
		spare := len(old) - i - (len(items) - j)
		switch {
		case spare > 0 && (j == len(items) || !equal(old[i], items[j]) && holdsEqual(old[i+1:i+1+spare], items[j])):
			removed[i] = true
			i++
		case spare < 0 && (i == len(old) || !equal(old[i], items[j]) && holdsEqual(items[j+1:j+1-spare], old[i])):
			added[i] = append(added[i], entry{value: items[j]})
			j++
		default:
			d.change(node, spans[i], old[i], items[j])
			i, j = i+1, j+1
		}
	}
	d.revise(node, spans, removed, added)
	return true
}

func holdsEqual(values []*value, v *value) bool {
	return slices.ContainsFunc(values, func(other *value) bool { return equal(other, v) })
}
