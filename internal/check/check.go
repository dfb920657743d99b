// Package check analyses a world without playing it.
//
//	report := check.World(worldfs.Load(os.DirFS("my-world")))
//	for _, finding := range report.Errors { … }
//
// The world is compiled into a graph of what needs what, which is run from a new game to a fixed point. The graph
// is generous: every fight can be won, every option taken, and nothing is used up. So what it cannot reach, no
// player can, while what it does reach may still be out of a player's reach.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// Finding is one fault of a world.
type Finding struct {
	worldfs.Finding
	// Kind names the sort of fault. docs/check.md lists them.
	Kind string `json:"kind"`
	// Follows marks a fault that comes of another in the report, and may go when that one is mended.
	Follows bool `json:"follows,omitempty"`
}

// Report is all that is wrong with a world. Causes come before what follows from them, each by file and line.
type Report struct {
	OK       bool      `json:"ok"`
	Errors   []Finding `json:"errors"`
	Warnings []Finding `json:"warnings"`
}

// World reports the faults that loading found, and those of the world's logic.
func World(loaded *worldfs.Loaded) Report {
	n := &notes{loaded: loaded}
	for _, finding := range loaded.Findings {
		n.findings = append(n.findings, Finding{Finding: finding, Kind: "load"})
	}
	// The prose needs no model, so it is read on another core.
	prose := &notes{loaded: loaded}
	var reading sync.WaitGroup
	reading.Go(prose.testProse)

	m := newModel(loaded, n)
	m.testRecords()
	m.testCompletions()
	m.testReach()
	m.testDeadEnds()
	reading.Wait()
	n.findings = append(n.findings, prose.findings...)
	return n.report()
}

// notes gathers findings.
type notes struct {
	loaded   *worldfs.Loaded
	findings []Finding
}

// fail notes an error. The result is good until the next finding is noted.
func (n *notes) fail(kind string, at world.Location, msg, fix string) *Finding {
	n.findings = append(n.findings, Finding{Finding: n.loaded.Finding(at, msg, fix), Kind: kind})
	return &n.findings[len(n.findings)-1]
}

func (n *notes) warn(kind string, at world.Location, msg, fix string) {
	n.fail(kind, at, msg, fix).Severity = worldfs.Warning
}

func (n *notes) report() Report {
	slices.SortStableFunc(n.findings, func(a, b Finding) int {
		return cmp.Or(dice.OneIf(a.Follows)-dice.OneIf(b.Follows), cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	report := Report{Errors: []Finding{}, Warnings: []Finding{}}
	for _, finding := range n.findings {
		if finding.Severity == worldfs.Error {
			report.Errors = append(report.Errors, finding)
		} else {
			report.Warnings = append(report.Warnings, finding)
		}
	}
	report.OK = len(report.Errors) == 0
	return report
}

// named is how a message refers to a thing, as in: the quest "toll". A long name is cut short.
func named(noun, name string) string {
	const most = 60
	if runes := []rune(name); len(runes) > most {
		name = strings.TrimSpace(string(runes[:most])) + "…"
	}
	return fmt.Sprintf("the %s %q", noun, name)
}

func record(section string, index int) world.Location { return world.Location{section}.Index(index) }
