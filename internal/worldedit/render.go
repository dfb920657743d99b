package worldedit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// width is the column that new text tries to stay within.
const width = 110

var (
	// keyword matches the words that some reader of YAML takes for something other than text.
	keyword     = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|true|false|null)$`)
	blockSyntax = regexp.MustCompile(`:\s|\s#|[:\s]$`)
	// looseEdge matches the spaces that a folded block would not give back.
	looseEdge = regexp.MustCompile(`^\s|\n | \n| $|\n\n$`)
)

func invisible(char rune) bool { return !unicode.IsGraphic(char) && char != '\u200d' }

// scalar writes text on one line, in quotes unless it is plainly text.
func scalar(text string, inFlow bool) string {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || strings.ContainsFunc(text, invisible):
	case (unicode.IsLetter(first) || first == '_' || unicode.Is(unicode.So, first)) && !keyword.MatchString(text) &&
		!blockSyntax.MatchString(text) && (!inFlow || !strings.ContainsAny(text, ",[]{}:?")):
		return text
	case strings.Contains(text, `"`) && !strings.Contains(text, "'"):
		return "'" + text + "'"
	}
	return strconv.QuoteToGraphic(text)
}

// inline writes a value on one line.
func inline(v *value, inFlow bool) string {
	if v.literal {
		return v.text
	} else if v.kind == yaml.ScalarNode {
		return scalar(v.text, inFlow)
	}
	var parts []string
	for _, entry := range entriesOf(v) {
		parts = append(parts, entry.inline())
	}
	if v.kind == yaml.MappingNode {
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// entry is a field, or an entry of a list.
type entry struct {
	isField bool
	name    string
	value   *value
}

func entriesOf(v *value) []entry {
	entries := make([]entry, len(v.items))
	if v.kind == yaml.MappingNode {
		v = v.ordered("kind", "id")
	}
	for i, item := range v.items {
		entries[i].value = item
		if v.kind == yaml.MappingNode {
			entries[i].isField, entries[i].name = true, v.keys[i]
		}
	}
	return entries
}

func (e entry) inline() string {
	if e.isField {
		return scalar(e.name, true) + ": " + inline(e.value, true)
	}
	return inline(e.value, true)
}

// head is the key and colon, or the dash.
func (e entry) head() string {
	if e.isField {
		return scalar(e.name, false) + ":"
	}
	return "-"
}

// layout writes values in block style, with \n for a line break.
type layout struct {
	// noFolding is for a spot where a folded block would swallow what follows it.
	noFolding bool
}

func newline(indent int) string { return "\n" + strings.Repeat(" ", indent) }

// body writes what follows the head of an entry that stands at the indent.
func (l layout) body(e entry, indent int) string {
	v, line := e.value, inline(e.value, false)
	fits := indent+utf8.RuneCountInString(e.head()+line) < width
	if v.kind == yaml.ScalarNode {
		if !l.noFolding && foldable(v.text) && (!fits || strings.Contains(v.text, "\n")) {
			return fold(v.text, indent+2)
		}
		return " " + line
	}
	// A section is always a block, and so is a list of records.
	isSection := indent == 0 && e.isField
	records := v.kind == yaml.SequenceNode && len(v.items) > 1 && v.items[0].kind == yaml.MappingNode
	if len(v.items) == 0 || fits && !isSection && !records && depth(v) <= 3 && !strings.Contains(line, `\n`) {
		return " " + line
	}
	var text strings.Builder
	for i, child := range entriesOf(v) {
		if i == 0 && !e.isField {
			text.WriteString(" ")
		} else {
			text.WriteString(newline(indent + 2))
		}
		text.WriteString(child.head() + l.body(child, indent+2))
	}
	return text.String()
}

func depth(v *value) int {
	if v.kind == yaml.ScalarNode {
		return 0
	}
	deepest := 0
	for _, item := range v.items {
		deepest = max(deepest, depth(item))
	}
	return deepest + 1
}

func foldable(text string) bool {
	return strings.ContainsAny(text, " \n") && !looseEdge.MatchString(text) &&
		!slices.ContainsFunc([]rune(text), func(char rune) bool { return char != '\n' && invisible(char) })
}

// fold writes a > block. It breaks lines only at single spaces, which is what reading it puts back.
func fold(text string, indent int) string {
	var out strings.Builder
	text, endsLine := strings.CutSuffix(text, "\n")
	if out.WriteString(" >"); !endsLine {
		out.WriteString("-")
	}
	for i, paragraph := range strings.Split(text, "\n") {
		if i > 0 {
			out.WriteString("\n")
		}
		if paragraph == "" {
			continue
		}
		words, column := strings.Split(paragraph, " "), 0
		for j, word := range words {
			length := utf8.RuneCountInString(word)
			if j == 0 || column+1+length > width && word != "" && words[j-1] != "" {
				out.WriteString(newline(indent) + word)
				column = indent + length
			} else {
				out.WriteString(" " + word)
				column += 1 + length
			}
		}
	}
	return out.String()
}
