package worldfs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

const (
	quoteFix = "put the text in quotes, or in a >- block"
	aliasMsg = "anchors (&), aliases (*) and merge keys (<<) are not allowed, since an edit to one record would change another"
	aliasFix = "write the value out in full; if this is text, put it in quotes"
)

// parse gives the file's document, or nil if it is empty or cannot be read.
func (f *File) parse() *yaml.Node {
	if at := bytes.IndexFunc(f.Text, isControl); at >= 0 {
		f.refuse(len(lineStarts(f.Text[:at])), fmt.Sprintf("the file holds the control character %U", bytes.Runes(f.Text[at:min(at+4, len(f.Text))])[0]),
			"delete the character, and save the file as plain UTF-8 text")
		return nil
	}
	loader, err := yaml.NewLoader(bytes.NewReader(f.Text), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(MaxDepth))))
	var root *yaml.Node
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err != nil || len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		if root != nil {
			f.refuse(document.Line, "a second YAML document starts here, and a file holds only one",
				"remove the --- line, or move what follows it to a file of its own")
			return root
		}
		root = document.Content[0]
		if !f.plain(root, 1) {
			return nil
		}
	}
	if !errors.Is(err, io.EOF) {
		f.syntaxFault(err)
	}
	return root
}

func isControl(char rune) bool {
	return unicode.IsControl(char) && !strings.ContainsRune("\t\n\r\u0085", char)
}

// plain refuses the features of YAML that world files do without. It reports whether the node is free of them.
func (f *File) plain(node *yaml.Node, depth int) bool {
	ok := false
	switch {
	case node.Anchor != "" || node.Kind == yaml.AliasNode || node.Value == "<<" && node.Style == 0:
		f.refuse(node.Line, aliasMsg, aliasFix)
	case node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		f.refuse(node.Line, "the YAML tag "+quote(node.Tag)+" means nothing in a world", "remove it; if this is text, put it in quotes")
	case depth > MaxDepth && node.Kind != yaml.ScalarNode:
		f.tooDeep(node.Line)
		return false
	default:
		ok = true
	}
	for _, child := range node.Content {
		ok = f.plain(child, depth+1) && ok
	}
	return ok
}

func (f *File) tooDeep(line int) {
	f.refuse(line, fmt.Sprintf("lists and maps are nested past the limit of %d levels", MaxDepth),
		"move the inner part to a quest of its own, and unlock it")
}

// syntaxFault names the likely cause of a parser's error.
func (f *File) syntaxFault(err error) {
	cause := &yaml.LoadError{Message: err.Error()}
	errors.As(err, &cause)
	line, opened := max(1, cause.Mark.Line), cause.ContextMark.Line
	text := f.line(line)
	indent := text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsSpace))]
	says := func(words string) bool { return strings.Contains(cause.Message, words) }
	pasted, conflict := f.noBreakLine(opened, line-1, line), conflictMark.FindIndex(f.Text)
	msg := "this is not valid YAML: " + cause.Message
	switch {
	case says("depth"):
		f.tooDeep(line)
	case says("anchor") || strings.Contains(cause.ContextMsg, "alias") || strings.Contains(cause.ContextMsg, "anchor"):
		f.refuse(line, aliasMsg, aliasFix)
	case strings.Contains(indent, "\t") || says("tab character"):
		f.refuse(line, "the line is indented with a tab, which YAML does not allow", "indent with spaces")
	case strings.HasPrefix(text, "```"):
		f.refuse(line, "the line is the fence of a Markdown code block", "delete the ``` lines")
	case pasted > 0:
		f.refuse(pasted, "the line is laid out with no-break spaces, as text pasted from a web page can be", "replace them with ordinary spaces")
	case conflict != nil:
		f.refuse(len(lineStarts(f.Text[:conflict[0]])), "the file holds the marks of a merge conflict", "keep one version, and delete the marks")
	case says("mapping values are not allowed"):
		f.refuse(line, msg, `if the text holds ": ", `+quoteFix+"; otherwise line the field up with those beside it")
	case says("end of stream") && opened > 0:
		f.refuse(opened, msg, "close the quote that opens on this line")
	case strings.Contains(cause.ContextMsg, "flow") && opened > 0:
		f.refuse(opened, msg, "close the bracket that opens on this line, and put any text inside it in quotes")
	case says("could not find expected ':'") && opened > 0:
		f.refuse(opened, msg, `write "field: value", or indent the line if it goes on from the one above`)
	default:
		f.refuse(line, msg, "check the indentation; if text starts with a quote mark or a symbol, "+quoteFix)
	}
}

var (
	conflictMark  = regexp.MustCompile(`(?m)^<<<<<<< `)
	noBreakLayout = regexp.MustCompile(`^[ -]*\x{a0}|:\x{a0}`)
)

// noBreakLine is the first of the lines that has a no-break space where YAML needs an ordinary one, or 0.
func (f *File) noBreakLine(lines ...int) int {
	for _, line := range lines {
		if noBreakLayout.MatchString(f.line(line)) {
			return line
		}
	}
	return 0
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// entry finds a key of a mapping, with its value. Both are nil if there is none.
func entry(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}
