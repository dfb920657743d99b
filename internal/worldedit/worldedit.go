// Package worldedit changes a world's YAML files, and nothing in them but the records that it is asked to.
//
//	ws, err := worldedit.Open(dir)
//	snapshot, err := ws.Apply(worldedit.Change{Edits: []worldedit.Edit{
//		{Op: worldedit.Patch, Section: "places", ID: "mill", Value: []byte(`{"label": "The Old Mill"}`)},
//	}})
//
// The folder is the only truth: every call first catches up with it. A change is all or nothing, even if the
// process is killed. A Workspace is safe for concurrent use.
package worldedit

import (
	"encoding/json"
	"errors"
	"sync"

	"codexofconquest/internal/worldfs"
)

// Op is what an Edit does.
type Op string

// The operations.
const (
	Create  Op = "create"  // adds Value as a new record
	Replace Op = "replace" // makes Value the whole record, creating it if need be
	Patch   Op = "patch"   // replaces each field of Value whole; null removes the field, unless it is null already
	Delete  Op = "delete"
)

// Edit is one operation on one record.
type Edit struct {
	Op Op
	// Section is a top-level key of a world's files. ID is "" for world, rules and lake, and "FROM TO" for roads.
	Section, ID string
	// Value is JSON, in the shape of the record's YAML.
	Value json.RawMessage
	// IfMatch, if it is given, is the ETag that the record must still have.
	IfMatch string
	// File is where a new record goes. The default is a file that has that section, or else SECTION.yaml;
	// if that is full, SECTION_002.yaml and so on.
	File string
}

// Change is edits that stand or fall together.
type Change struct {
	// Label says what the change is, for undo.
	Label string
	Edits []Edit
}

// The refusals that need no detail.
var (
	ErrNotFound      = errors.New("there is no such record")
	ErrExists        = errors.New("a record with that id exists")
	ErrNothingToUndo = errors.New("there is nothing to undo")
)

// StaleError refuses an edit to a record that has changed since its ETag was read.
type StaleError struct {
	Section, ID string
	// Current is the record as it now stands, and ETag its tag. Current is nil if it has been deleted.
	Current json.RawMessage
	ETag    string
	// Yours is the Value of the edit that was refused.
	Yours json.RawMessage
}

func (e *StaleError) Error() string { return e.Section + " " + e.ID + " has changed since it was read" }

// RefusedError lists every load error that a change would add, or that stops a file that it must touch from being read.
type RefusedError struct{ Findings []worldfs.Finding }

func (e *RefusedError) Error() string {
	text := "nothing was changed:"
	for _, finding := range e.Findings {
		text += "\n" + finding.String()
	}
	return text
}

// Snapshot is the world at one moment. It never changes.
type Snapshot struct {
	*worldfs.Loaded
	// Version grows with every change to the folder.
	Version int

	// indexes has, for each list that has been asked for, the index of each id.
	indexes sync.Map
}
