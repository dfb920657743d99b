package worldfs

import (
	"fmt"
	"strconv"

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
		if key, value := entry(node, step); key != nil {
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
