package worldedit

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/worldfs"
)

// document finds the bytes of a file's nodes, and gathers changes to them.
type document struct {
	text    []byte
	root    *yaml.Node
	lines   []int
	splices []splice
}

// splice puts text, with \n for a line break, in the place of some bytes.
type splice struct {
	start, end int
	text       string
}

func newDocument(file *worldfs.File) *document {
	root, lines := file.Parse()
	return &document{text: file.Text, root: root, lines: lines}
}

func (d *document) put(start, end int, text string) {
	d.splices = append(d.splices, splice{start, end, text})
}

// result makes the splices. Of those at one spot, the first that was put comes first.
func (d *document) result() ([]byte, error) {
	slices.SortStableFunc(d.splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	lineBreak := "\n"
	if i := bytes.IndexAny(d.text, "\r\n"); i >= 0 && d.text[i] == '\r' {
		if lineBreak = "\r"; bytes.HasPrefix(d.text[i:], []byte("\r\n")) {
			lineBreak = "\r\n"
		}
	}
	out, at := make([]byte, 0, len(d.text)), 0
	for _, s := range d.splices {
		if s.start < at || s.end < s.start {
			return nil, errors.New("the record is laid out in a way that cannot be changed in part")
		}
		out = append(append(out, d.text[at:s.start]...), strings.ReplaceAll(s.text, "\n", lineBreak)...)
		at = s.end
	}
	return append(out, d.text[at:]...), nil
}

func (d *document) start(node *yaml.Node) int {
	if node.Line > len(d.lines) {
		return len(d.text)
	}
	at := d.lines[node.Line-1]
	for range node.Column - 1 {
		_, size := utf8.DecodeRune(d.text[at:])
		at += size
	}
	return at
}

func isSpace(char byte) bool { return char == ' ' || char == '\t' || char == '\r' || char == '\n' }

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

// next skips spaces and comments.
func (d *document) next(at int) int {
	for at < len(d.text) && (isSpace(d.text[at]) || d.text[at] == '#') {
		if d.text[at] == '#' {
			at = d.lineEnd(at)
		} else {
			at++
		}
	}
	return at
}

func (d *document) has(at int, chars string) bool {
	return at < len(d.text) && strings.IndexByte(chars, d.text[at]) >= 0
}

func (d *document) lineEnd(at int) int {
	if i := bytes.IndexAny(d.text[at:], "\r\n"); i >= 0 {
		return at + i
	}
	return len(d.text)
}

func (d *document) lineStart(at int) int {
	return max(d.lines[0], bytes.LastIndexAny(d.text[:at], "\r\n")+1)
}

// end gives the offset after a node's last character.
func (d *document) end(node *yaml.Node) int {
	at := d.start(node)
	if node.Style&yaml.TaggedStyle != 0 {
		for at < len(d.text) && !isSpace(d.text[at]) {
			at++
		}
		at = d.next(at)
	}
	switch {
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0, isFlow(node) && d.has(at, "[{"):
		return at + worldfs.WrittenLength(d.text[at:])
	case node.Kind != yaml.ScalarNode:
		spans := d.spans(node)
		return spans[len(spans)-1].end
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = d.lineEnd(at)
	}
	// Plain and block text is written as it is read, but for its spaces.
	for _, char := range []byte(strings.ReplaceAll(node.Value, "\u0085", "")) {
		if i := bytes.IndexByte(d.text[at:], char); !isSpace(char) && i >= 0 {
			at += i + 1
		}
	}
	// The blank lines after a |+ block are part of its text.
	for rest := node.Value; node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && strings.HasSuffix(rest, "\n\n"); rest = rest[:len(rest)-1] {
		if at = d.lineEnd(at); bytes.HasPrefix(d.text[at:], []byte("\r\n")) {
			at++
		}
		at = min(at+1, len(d.text))
	}
	return at
}

// span is where an entry of a collection is written. Its value follows body, which is after the colon or dash.
type span struct {
	start, body, end int
	key, node        *yaml.Node
}

func (d *document) spans(collection *yaml.Node) []span {
	var spans []span
	at := d.start(collection)
	for i := 0; i < len(collection.Content); i++ {
		s := span{node: collection.Content[i]}
		switch {
		case collection.Kind == yaml.MappingNode:
			i++
			s.key, s.node = s.node, collection.Content[i]
			s.start, s.body = d.start(s.key), d.end(s.key)
			if colon := d.next(s.body); d.has(colon, ":") {
				s.body = colon + 1
			}
		case isFlow(collection):
			s.start, s.body = d.start(s.node), d.start(s.node)
		default:
			s.start = d.next(at)
			s.body = s.start + 1
		}
		if s.end = s.body; !isEmpty(s.node) {
			s.end = d.end(s.node)
		}
		spans, at = append(spans, s), s.end
	}
	return spans
}

// tail gives the end of an entry's last line, or of the comments under it that are deeper than the indent.
func (d *document) tail(end, indent int) int {
	end = d.lineEnd(end)
	for at := end; at < len(d.text); {
		start := at + 1
		at = d.lineEnd(start)
		line := d.text[start:at]
		words := bytes.TrimLeft(line, " \t")
		deep := len(line)-len(words) > indent
		if len(words) > 0 && (words[0] != '#' || !deep) {
			break
		} else if deep {
			end = at
		}
	}
	return end
}
