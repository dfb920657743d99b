// Package monsters reads monsters from a spreadsheet's CSV or from 5e SRD JSON.
package monsters

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// The limits of one file.
const (
	MaxBytes = 8 << 20
	MaxRows  = 10_000
)

// Note is something that a person should look at.
type Note struct {
	// Row is as a spreadsheet numbers it, or the place in a JSON array from 1. It is 0 for the whole file.
	Row int
	// ID is the monster's, where it has one.
	ID string
	// Cause is one of the constants below, by which notes can be grouped.
	Cause string
	// Text names the value and the fix, but not the row.
	Text string
}

// The causes of notes. Only Skipped means that the row gave no monster.
const (
	Skipped  = "skipped"
	Renamed  = "renamed"
	Assumed  = "assumed"
	Proposed = "proposed"
	LeftOut  = "left out"
)

var errTooMany = fmt.Errorf("it has more than %d rows. Fix: split it into smaller files", MaxRows)

// Sniff reports whether Read is the right reader for a file, even if only to say what is wrong with it.
func Sniff(name string, data []byte) bool {
	text, _ := decode(data[:min(len(data), MaxBytes)])
	if looksLikeJSON(text) {
		return isSRD(text)
	}
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name))) {
		return true
	}
	return len(findHeader(text).columns) >= 3
}

// Read gives the monsters of a file, each fit to load. An error means that there are none.
// The content alone decides the format, whatever the file is called.
func Read(_ string, data []byte) (records []world.Monster, notes []Note, err error) {
	if len(data) > MaxBytes {
		return nil, nil, fmt.Errorf("it is larger than %d MiB. Fix: split it into smaller files", MaxBytes>>20)
	}
	text, legacy := decode(data)
	read := readSheet
	switch {
	case isWorkbook(data):
		return nil, nil, errors.New("it is a workbook or an archive, not text. Fix: save the sheet as CSV")
	case strings.TrimSpace(text) == "":
		return nil, nil, errors.New("it is empty")
	case looksLikeJSON(text):
		read = readSRD
	}
	drafts, notes, err := read(text)
	if err != nil {
		return nil, nil, err
	}
	if legacy {
		notes = append(notes, Note{Cause: Assumed, Text: "the file is not UTF-8, so it was read as Windows-1252. Fix: if a name looks wrong, save it as CSV UTF-8"})
	}
	settleIDs(drafts)
	records, notes = collect(drafts, notes)
	if len(records) == 0 {
		return nil, notes, nothingRead(notes)
	}
	return records, notes, nil
}

func collect(drafts []*draft, notes []Note) (records []world.Monster, _ []Note) {
	shaped, plain := false, 0
	for _, d := range drafts {
		if len(d.faults) > 0 {
			notes = append(notes, Note{Row: d.row, ID: d.ID, Cause: Skipped, Text: strings.Join(d.faults, "; ")})
			continue
		}
		records, shaped = append(records, d.Monster), shaped || d.shapeProposed
		if d.trophyProposed {
			plain++
		}
		for _, note := range d.notes {
			note.Row, note.ID = d.row, d.ID
			notes = append(notes, note)
		}
	}
	if shaped {
		notes = append(notes, Note{Cause: Proposed, Text: "where no shape was given, one was chosen from the name and type. Fix: change any shape that does not suit"})
	}
	if plain > 0 {
		notes = append(notes, Note{Cause: Proposed, Text: phrase.Count(plain, "monster") + ` had no trophy, and got a plain one named "… Trophy". Fix: name something better`})
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.Row, b.Row) })
	return records, notes
}

func nothingRead(notes []Note) error {
	for _, note := range notes {
		if note.Cause == Skipped {
			return fmt.Errorf("no monster could be read. Row %d: %s", note.Row, note.Text)
		}
	}
	return errors.New("it holds no monsters")
}

// settleIDs makes ids unique. Those that the file gives come first, then those made from names, then numbered ones.
func settleIDs(drafts []*draft) {
	owners := map[string]*draft{}
	var clashing []*draft
	for _, given := range []bool{true, false} {
		for _, d := range drafts {
			switch first := owners[d.ID]; {
			case d.idGiven != given || len(d.faults) > 0:
			case first == nil:
				owners[d.ID] = d
			case reflect.DeepEqual(first.Monster, d.Monster):
				d.fault("%s repeats row %d. Fix: delete one of them", quote(d.Name), first.row)
			case given:
				d.fault("the id %s is already used in row %d. Fix: give one of them another id", quote(d.ID), first.row)
			default:
				clashing = append(clashing, d)
			}
		}
	}
	last := map[string]int{}
	for _, d := range clashing {
		base := d.ID
		for owners[d.ID] != nil {
			last[base]++
			d.ID = fmt.Sprintf("%s_%d", base, last[base]+1)
		}
		owners[d.ID] = d
		d.note(Renamed, "%s would share the id of row %d, so it has the id %s. Fix: give it a name or id of its own",
			quote(d.Name), owners[base].row, quote(d.ID))
	}
}
