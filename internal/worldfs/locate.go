package worldfs

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
)

// Position is a point in a world's files. Lines and columns count from 1, and columns count characters.
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Locate finds where a value is written: the key of a field, or the start of a list's entry. For a value that is
// not written, it gives the nearest that holds it, and File is "." if there is none.
func (l *Loaded) Locate(at world.Location) Position {
	record, inside, ok := l.origin(at)
	if !ok {
		return Position{File: "."}
	}
	node, mark := record.node, record.node
	if len(inside) == len(at)-1 {
		mark = record.key
	}
	for _, step := range inside {
		index, err := strconv.Atoi(step)
		if key, value, _ := entry(node, step); key != nil {
			node, mark = value, key
		} else if err == nil && node.Kind == yaml.SequenceNode && index >= 0 && index < len(node.Content) {
			node, mark = node.Content[index], node.Content[index]
		} else if step != "0" { // a lone trophy is written without its list
			break
		}
	}
	return Position{record.file.Path, mark.Line, mark.Column}
}

// origin finds the record that a location lies in, and the rest of the way.
func (l *Loaded) origin(at world.Location) (record origin, inside world.Location, ok bool) {
	if len(at) == 0 || len(l.origins[at[0]]) == 0 {
		return origin{}, nil, false
	}
	records := l.origins[at[0]]
	if _, inside, ok := l.record(at); ok {
		index, _ := strconv.Atoi(at[1])
		return records[index].origin(at[0]), inside, true
	}
	return records[0].origin(at[0]), at[1:], true
}

// Span is where a record is written: File.Text[Start:End], without its dash or the comments after it.
type Span struct {
	File       *File
	Start, End int
}

// Span finds the record that a location lies in: an entry of a top-level list, or the value of world, rules or lake.
func (l *Loaded) Span(at world.Location) (Span, bool) {
	record, _, ok := l.origin(at)
	if !ok {
		return Span{}, false
	}
	text := record.file.Text
	starts := append(lineStarts(text), len(text))
	start := starts[min(record.node.Line, len(starts))-1]
	for range record.node.Column - 1 {
		_, size := utf8.DecodeRune(text[start:])
		start += size
	}
	if record.node.Style&yaml.FlowStyle != 0 {
		return Span{record.file, start, start + flowLength(text[start:])}, true
	}
	last := len(starts) - 1
	if record.next != nil {
		last = record.next.Line - 1
	}
	end := start
	for number := record.node.Line; number <= last; number++ {
		line := bytes.TrimRight(text[starts[number-1]:starts[number]], "\r\n")
		if number == record.node.Line || belongs(line, record.node.Column-1) {
			end = starts[number-1] + len(line)
		}
	}
	return Span{record.file, start, end}, true
}

// belongs reports whether a line is part of a block whose fields have that indent.
func belongs(line []byte, indent int) bool {
	words := bytes.TrimSpace(line)
	depth := len(line) - len(bytes.TrimLeft(line, " "))
	switch {
	case len(words) == 0:
		return false
	case words[0] == '#':
		return depth > indent
	}
	return depth >= indent || !bytes.ContainsAny(words[:1], "-.")
}

// flowLength measures the {…} or […] that the text starts with.
func flowLength(text []byte) int {
	depth, previous := 0, byte('[')
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == ' ' || char == '\t' || char == '\r' || char == '\n':
			continue
		case char == '#' && i > 0 && text[i-1] <= ' ':
			for i+1 < len(text) && text[i+1] != '\n' && text[i+1] != '\r' {
				i++
			}
			continue
		case (char == '"' || char == '\'') && bytes.IndexByte([]byte("[{,:"), previous) >= 0:
			i += quotedLength(text[i:]) - 1
		case char == '{' || char == '[':
			depth++
		case char == '}' || char == ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
		previous = text[i]
	}
	return len(text)
}

// quotedLength measures the quoted string that the text starts with.
func quotedLength(text []byte) int {
	mark := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case mark == '"' && text[i] == '\\', mark == '\'' && bytes.HasPrefix(text[i:], []byte("''")):
			i++
		case text[i] == mark:
			return i + 1
		}
	}
	return len(text)
}
