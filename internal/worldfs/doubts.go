package worldfs

import (
	"regexp"

	"go.yaml.in/yaml/v4"
)

// Doubts say what the faults of a world may be hiding, so that an analysis need not report it as missing.
type Doubts struct {
	// Unread is true if any part of a file could not be read.
	Unread bool
	// Words are those of every record that was read only in part, and the ids that dangle or were probably meant.
	Words map[string]bool
}

// Doubts is empty for a world that has loaded without error.
func (l *Loaded) Doubts() Doubts { return l.doubts }

var word = regexp.MustCompile(`[^\s"',:\[\]{}]+`)

func (d *Doubts) add(text string) {
	if d.Words == nil {
		d.Words = map[string]bool{}
	}
	for _, found := range word.FindAllString(text, -1) {
		d.Words[found] = true
	}
}

func (d *Doubts) addNode(node *yaml.Node) {
	d.add(node.Value)
	for _, child := range node.Content {
		d.addNode(child)
	}
}

// doubt takes in the record that holds each fault of decoding, or the whole file if no one record does.
func (l *Loaded) doubt(faults []fault) {
	files, records := map[string]bool{}, map[*yaml.Node]bool{}
	for _, f := range faults {
		if f.warning {
			continue
		}
		l.doubts.Unread = true
		if record, _, ok := l.origin(f.at); !ok || len(f.at) < 2 || record.file.Path != f.File {
			files[f.File] = true
		} else if !records[record.node] {
			records[record.node] = true
			l.doubts.addNode(record.node)
		}
	}
	for _, file := range l.Files {
		if files[file.Path] {
			l.doubts.add(string(file.Text))
		}
	}
}
