package worldedit

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// revise removes entries of a collection, and adds others: added[i] go before entry i, or last if there is none.
// Unless the entries start their own lines, at least one must stay.
func (d *document) revise(collection *yaml.Node, spans []span, removed map[int]bool, added map[int][]entry) {
	first := 0
	for removed[first] {
		first++
	}
	if isFlow(collection) {
		d.reviseFlow(spans, first, removed, added)
		return
	}
	indent := spans[0].start - d.lineStart(spans[0].start)
	// The first field of a list's entry shares its line with the dash, and that of a file may have no line above.
	above := d.text[d.lineStart(spans[0].start):spans[0].start]
	sharesLine := len(bytes.TrimSpace(above)) > 0 || d.lineStart(spans[0].start) == d.lines[0]
	if sharesLine && first > 0 {
		until := d.tail(spans[first-1].end, indent)
		for d.has(until, " \t\r\n") {
			until++
		}
		d.put(spans[0].start, until, "")
	}
	for i := range len(spans) + 1 {
		for _, e := range added[i] {
			if i <= first && first < len(spans) {
				d.put(spans[first].start, spans[first].start, e.head()+layout{}.body(e, indent)+newline(indent))
				continue
			}
			at := d.tail(spans[i-1].end, indent)
			if i > 1 && d.spaced(spans[i-2], spans[i-1]) {
				d.put(at, at, "\n")
			}
			d.put(at, at, newline(indent)+e.head()+layout{noFolding: d.unended(at, e.value)}.body(e, indent))
		}
		if removed[i] && (i > first || !sharesLine) {
			start := d.lineAbove(spans[i].start)
			if i > 0 && d.spaced(spans[i-1], spans[i]) {
				start = d.lineAbove(start)
			}
			d.put(start, d.tail(spans[i].end, indent), "")
		}
	}
}

// lineAbove gives the end of the line before the one that an offset is in.
func (d *document) lineAbove(at int) int {
	end := d.lineStart(at) - 1
	if end > 0 && d.text[end-1] == '\r' && d.text[end] == '\n' {
		end--
	}
	return end
}

// spaced reports whether an entry of a list has an empty line above it, to set it off from the one before.
func (d *document) spaced(before, s span) bool {
	above := d.lineAbove(s.start)
	return s.key == nil && above > before.end && above == d.lineStart(above)
}

// unended reports whether a value's last text needs a line break after it, which the end of the file lacks.
func (d *document) unended(at int, v *value) bool {
	return at == len(d.text) && (strings.HasSuffix(v.text, "\n") || slices.ContainsFunc(v.items, func(item *value) bool { return d.unended(at, item) }))
}

func (d *document) reviseFlow(spans []span, first int, removed map[int]bool, added map[int][]entry) {
	// cut removes an entry with the comma in the gap beside it, and spares any comment in that gap.
	cut := func(s span, from, to int) {
		if bytes.IndexByte(d.text[from:to], '#') < 0 {
			d.put(min(from, s.start), max(to, s.end), "")
			return
		}
		d.put(s.start, s.end, "")
		d.put(d.next(from), d.next(from)+1, "")
	}
	kept, last := first, len(spans)-1
	for removed[last] {
		last--
	}
	for i := range len(spans) + 1 {
		for _, e := range added[i] {
			if i <= first {
				d.put(spans[first].start, spans[first].start, e.inline()+", ")
			} else {
				d.put(spans[kept].end, spans[kept].end, ", "+e.inline())
			}
		}
		switch {
		case !removed[i]:
			kept = i
		case i < last:
			cut(spans[i], spans[i].end, spans[i+1].start)
		default:
			cut(spans[i], spans[i-1].end, spans[i].start)
		}
	}
}

// overwrite writes a new value for an entry of a collection.
func (d *document) overwrite(collection *yaml.Node, s span, now *value) {
	e := entry{value: now}
	if s.key != nil {
		e.isField, e.name = true, s.key.Value
	}
	line, start := inline(now, isFlow(collection)), d.next(s.body)
	if isEmpty(s.node) {
		if line, start = " "+line, s.body; s.key != nil && s.body == d.end(s.key) {
			line = ":" + line
		}
	}
	if isFlow(collection) {
		d.put(start, s.end, line)
		return
	}
	indent := s.start - d.lineStart(s.start)
	comment := bytes.TrimSpace(d.text[s.end:d.lineEnd(s.end)])
	body := layout{noFolding: d.tail(s.end, indent) > d.lineEnd(s.end) || d.unended(d.lineEnd(s.end), now)}.body(e, indent)
	head, rest, manyLines := strings.Cut(body, "\n")
	switch {
	case manyLines && (e.isField || now.kind == yaml.ScalarNode) && len(comment) > 0:
		d.put(s.body, d.lineEnd(s.end), head+string(d.text[s.end:d.lineEnd(s.end)])+"\n"+rest)
	case manyLines && len(comment) > 0:
		d.put(s.body, s.end, layout{noFolding: true}.body(e, indent))
	case manyLines:
		d.put(s.body, d.lineEnd(s.end), body)
	case start <= d.lineEnd(s.body) && !isEmpty(s.node):
		d.put(start, s.end, body[1:])
	default:
		d.put(s.body, s.end, body)
	}
}
