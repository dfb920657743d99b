package worldfs

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// Severity says whether a finding stops a world from being played.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one fault in a world's files.
type Finding struct {
	// Section is the top-level key, Key the record's id, and Field the way to the value inside the record.
	Section string `json:"section"`
	Key     string `json:"key"`
	Field   string `json:"field"`
	Msg     string `json:"msg"`
	// File is "." and Line is 0 for a fault of the whole folder.
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Fix      string   `json:"fix"`
	Severity Severity `json:"severity"`
}

// String reads "file:line: message. Fix: what to do."
func (f Finding) String() string {
	where := f.File
	if f.Line > 0 {
		where += ":" + strconv.Itoa(f.Line)
	}
	return fmt.Sprintf("%s: %s. Fix: %s.", where, f.Msg, f.Fix)
}

// Err lists every error, one a line. It is nil if there is none.
func (l *Loaded) Err() error {
	var errs []error
	for _, finding := range l.Findings {
		if finding.Severity == Error {
			errs = append(errs, errors.New(finding.String()))
		}
	}
	return errors.Join(errs...)
}

// fault is a finding whose record may not have its final index yet.
type fault struct {
	Position
	at       world.Location
	msg, fix string
	warning  bool
	// intact means that the value at the location was read all the same, so it can be validated.
	intact bool
	// meant is the field beside an unknown one that it probably stands for.
	meant string
	// keyed means that a list was written as a set of fields.
	keyed bool
}

// Finding describes an error in the value at a location.
func (l *Loaded) Finding(at world.Location, msg, fix string) Finding {
	return l.finding(fault{Position: l.Locate(at), at: at, msg: msg, fix: fix})
}

func (l *Loaded) finding(f fault) Finding {
	finding := Finding{Msg: f.msg, Fix: f.fix, File: l.pathOf(f.File), Line: f.Line, Severity: Error}
	if f.warning {
		finding.Severity = Warning
	}
	if len(f.at) == 0 {
		return finding
	}
	finding.Section, finding.Field = f.at[0], f.at[1:].String()
	if record, inside, ok := l.record(f.at); ok {
		finding.Field = inside.String()
		if named, ok := record.(interface{ Identity() world.Record }); ok {
			finding.Key = named.Identity().ID
		}
	}
	return finding
}

// record finds the entry of a top-level list that a location lies in.
func (l *Loaded) record(at world.Location) (record any, inside world.Location, ok bool) {
	content := reflect.ValueOf(&l.World.Content).Elem()
	field, ok := findField(world.Fields(content.Type()), at[0])
	if !ok || len(at) < 2 {
		return nil, nil, false
	}
	list := content.FieldByIndex(field.Index)
	index, err := strconv.Atoi(at[1])
	if list.Kind() != reflect.Slice || err != nil || index < 0 || index >= list.Len() {
		return nil, nil, false
	}
	return list.Index(index).Addr().Interface(), at[2:], true
}

// nameOf is what a message calls the value at a location: its field, with any indexes after it.
func nameOf(at world.Location) string {
	for i := len(at) - 1; i >= 0; i-- {
		if _, err := strconv.Atoi(at[i]); err != nil {
			return at[i:].String()
		}
	}
	return "the file"
}

// quote shows an author's text in a message, cut short if it is long.
func quote(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		text = strings.TrimSpace(string(runes[:most])) + "…"
	}
	return strconv.Quote(text)
}
