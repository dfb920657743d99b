package worldfs

import (
	"bytes"
	"fmt"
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
	// taken holds the first use of each value that must be unique.
	taken map[claim]world.Location
}

func validate(loaded *Loaded, faults []fault) []Finding {
	v := &validator{Loaded: loaded, unread: map[string]bool{}, damaged: map[string]bool{}, taken: map[claim]world.Location{}}
	for _, fault := range faults {
		if last := len(fault.at) - 1; last >= 0 && !fault.intact {
			v.unread[keyOf(fault.at)] = true
			v.unread[keyOf(fault.at[:last].Then(fault.meant))] = true
			v.damaged[keyOf(fault.at[:last])] = true
		}
	}
	if len(v.origins["world"]) == 0 {
		v.unread["world"] = true
		if !v.maybeUnread("start") {
			v.findings = append(v.findings, v.Finding(world.Location{"world"},
				`no file has a "world" section`, `add "world:" with an id, a title and a start to world.yaml`))
		}
	}
	v.references()
	v.World.Walk(func(at world.Location, part any) {
		v.identity(at, part)
		v.ranges(at, part)
		v.recordPart(at, part)
		v.questPart(at, part)
		v.rulesPart(at, part)
	})
	v.generatedIDs()
	return v.findings
}

func keyOf(at world.Location) string { return strings.Join(at, "\x00") }

func (v *validator) fault(at world.Location, msg, fix string) {
	if v.damaged[keyOf(at)] {
		return
	}
	for i := range at {
		if v.unread[keyOf(at[:i+1])] {
			return
		}
	}
	finding := v.Finding(at, msg, fix)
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

// mostSuggestions bounds the searches for near ids, each of which reads a whole collection.
const mostSuggestions = 500

func (v *validator) references() {
	known := map[world.Collection]map[string]bool{}
	dangling := 0
	for _, ref := range v.World.Refs() {
		if known[ref.Collection] == nil {
			known[ref.Collection] = map[string]bool{}
			for _, id := range v.World.IDs(ref.Collection) {
				known[ref.Collection][id] = true
			}
		}
		if ref.Soft || known[ref.Collection][ref.ID] || v.maybeUnread(": "+ref.ID) {
			continue
		}
		fix := fmt.Sprintf("add it to %s, or name one that is there", ref.Collection)
		if dangling++; dangling <= mostSuggestions {
			if now, renamed := v.World.Follow(ref.Collection, ref.ID); renamed {
				fix = "write " + quote(now) + ", its id today"
			} else if near := nearest(ref.ID, v.World.IDs(ref.Collection)); near != "" {
				fix = fmt.Sprintf("write %s, or add it to %s", quote(near), ref.Collection)
			}
		}
		field := ref.At
		if ref.IsKey {
			field = field[:len(field)-1]
		}
		v.fault(ref.At, fmt.Sprintf("%s names %s, which is not in %s", nameOf(field), quote(ref.ID), ref.Collection), fix)
	}
}
