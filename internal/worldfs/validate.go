package worldfs

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// validator finds the faults that would break the engine. Faults of logic are left to the checker.
type validator struct {
	*Loaded
	findings []Finding
	// unread holds the locations that could not be decoded, and damaged the records that hold them directly.
	// What follows from such a fault is not reported a second time.
	unread, damaged map[string]bool
	// partial holds the lists that a file wrote as a set of fields, whose ids are therefore unknown.
	partial map[world.Collection]bool
	// taken holds the first use of each value that must be unique.
	taken map[claim]world.Location
	// known holds the ids of each collection that has been asked about.
	known map[world.Collection]map[string]bool
}

func validate(loaded *Loaded, faults []fault) []Finding {
	v := &validator{
		Loaded: loaded, unread: map[string]bool{}, damaged: map[string]bool{},
		partial: map[world.Collection]bool{}, taken: map[claim]world.Location{}, known: map[world.Collection]map[string]bool{},
	}
	for _, fault := range faults {
		v.setAside(fault)
	}
	if len(v.origins["world"]) == 0 {
		v.unread["world"] = true
		if !v.maybeUnread("start") {
			v.findings = append(v.findings, v.Finding(world.Location{"world"},
				`no file has a "world" section`, `add "world:" with an id, a title and a start to world.yaml`))
		}
	}
	content, vetted := v.unvetted()
	refs := content.Refs()
	v.references(refs)
	content.Walk(func(at world.Location, part any) {
		if v.identity(at, part); vetted != nil && vetted[v.questFile(at)] {
			return
		}
		v.ranges(at, part)
		v.recordPart(at, part)
		v.questPart(at, part)
		v.rulesPart(at, part)
	})
	v.generatedIDs()
	v.vet(refs, vetted)
	return v.findings
}

// setAside notes what a fault of decoding has left unread.
func (v *validator) setAside(f fault) {
	last := len(f.at) - 1
	if last < 0 || f.intact {
		return
	}
	if section := cmp.Or(f.meant, f.at[0]); last == 0 && isList(section) {
		// The records that other files give the list are sound, and are validated as ever.
		v.partial[world.Collection(section)] = v.partial[world.Collection(section)] || f.keyed
		return
	}
	v.unread[keyOf(f.at)] = true
	v.unread[keyOf(f.at[:last].Then(f.meant))] = true
	v.damaged[keyOf(f.at[:last])] = true
}

func isList(section string) bool {
	content := reflect.TypeFor[world.Content]()
	field, known := findField(world.Fields(content), section)
	return known && content.FieldByIndex(field.Index).Type.Kind() == reflect.Slice
}

func keyOf(at world.Location) string { return strings.Join(at, "\x00") }

func (v *validator) fault(at world.Location, msg, fix string) { v.report(Error, at, msg, fix) }

func (v *validator) warn(at world.Location, msg, fix string) { v.report(Warning, at, msg, fix) }

func (v *validator) report(severity Severity, at world.Location, msg, fix string) {
	if v.damaged[keyOf(at)] {
		return
	}
	for i := range at {
		if v.unread[keyOf(at[:i+1])] {
			return
		}
	}
	finding := v.Finding(at, msg, fix)
	finding.Severity = severity
	if at[0] == "rules" {
		// The value may be a standard one, which the author's line does not show.
		finding.Msg = "in " + at.String() + ", " + msg
	}
	v.findings = append(v.findings, finding)
}

// require reports a fault unless the condition holds.
func (v *validator) require(holds bool, at world.Location, msg, fix string) {
	if !holds {
		v.fault(at, msg, fix)
	}
}

// maybeUnread reports whether a word may be defined in a part of a file that could not be read.
func (v *validator) maybeUnread(word string) bool {
	return slices.ContainsFunc(v.Files, func(file *File) bool {
		return file.unreadable && bytes.Contains(file.Text, []byte(word))
	})
}

var writtenID = regexp.MustCompile(`\bid["']?\s*:\s*["']?([^\s"',}]+)`)

// unreadIDs lists the ids that may be defined in the parts of files that could not be read.
func (v *validator) unreadIDs() map[string]bool {
	ids := map[string]bool{}
	for _, file := range v.Files {
		for _, id := range file.strayIDs {
			ids[id] = true
		}
		if file.unreadable {
			for _, match := range writtenID.FindAllSubmatch(file.Text, -1) {
				ids[string(match[1])] = true
			}
		}
	}
	return ids
}

// mostSuggestions bounds the searches for near ids, each of which reads a whole collection.
const mostSuggestions = 500

func (v *validator) references(refs []world.Ref) {
	unread, dangling := v.unreadIDs(), 0
	for _, ref := range refs {
		if ref.Soft || v.exists(mention{ref.Collection, ref.ID}) || unread[ref.ID] || v.partial[ref.Collection] {
			continue
		}
		v.doubts.add(ref.ID)
		fix := fmt.Sprintf("add it to %s, or name one that is there", ref.Collection)
		if dangling++; dangling <= mostSuggestions {
			if now, renamed := v.World.Follow(ref.Collection, ref.ID); renamed {
				fix = "write " + quote(now) + ", its id today"
				v.doubts.add(now)
			} else if near := Nearest(ref.ID, v.World.IDs(ref.Collection)); near != "" {
				fix = fmt.Sprintf("write %s, or add it to %s", quote(near), ref.Collection)
				v.doubts.add(near)
			}
		}
		field := ref.At
		if ref.IsKey {
			field = field[:len(field)-1]
		}
		v.fault(ref.At, fmt.Sprintf("%s names %s, which is not in %s", nameOf(field), quote(ref.ID), ref.Collection), fix)
	}
}
