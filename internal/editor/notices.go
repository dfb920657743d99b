package editor

import (
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/form"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/worldfs"
)

func action(class, do, label string) g.Node {
	return Button(Type("button"), Class(class), Data("do", do), g.Text(label))
}

// inFormWords calls a field by its label, where a finding starts with its name in the files.
func inFormWords(finding worldfs.Finding, at *draft.Node) string {
	if rest, named := strings.CutPrefix(finding.Msg, at.Name+" "); named {
		finding.Msg = "“" + at.Field.Label + "” " + rest
	}
	return sentences(finding)
}

func sentences(finding worldfs.Finding) string {
	fault, fix := frame.Explain(finding)
	return fault + " " + fix
}

// atField is what is said of a control, after a link to it.
func atField(n *draft.Node, said string) g.Node {
	if n == nil || n.Parent == nil {
		return g.Text(said)
	}
	if rest, named := strings.CutPrefix(said, "“"+n.Field.Label+"” "); named {
		said = " " + rest
	} else {
		said = ": " + said
	}
	return g.Group{A(Href("#"+form.ControlID(n.Path)), g.Text(form.Trail(n))), g.Text(said)}
}

// elsewhere lists findings about other records.
func (s *sitting) elsewhere(findings []worldfs.Finding) g.Node {
	return g.Map(findings, func(finding worldfs.Finding) g.Node {
		return Li(s.now.source(finding), g.Text(": "+sentences(finding)))
	})
}

// refusals lists why the last change was not made.
func (s *sitting) refusals() g.Node {
	if len(s.faults)+len(s.refusal) == 0 {
		return nil
	}
	return Div(ID("refusal"), Data("key", "refusal"), Class("alert"), TabIndex("-1"),
		B(g.Text("No file was changed, and what you typed is still here.")),
		Ul(
			g.Map(slices.Sorted(maps.Keys(s.faults)), func(path string) g.Node { return Li(atField(s.root.At(path), s.faults[path])) }),
			s.elsewhere(s.refusal),
		))
}

func (s *sitting) renameWarnings() g.Node {
	return g.If(len(s.recounts) > 0, Div(ID("recounts"), Data("key", "recounts"), Class("alert notice"), TabIndex("-1"), Ul(s.elsewhere(s.recounts))))
}

// ownFindings are the checker's, about the record as it was saved: their list, and a link to it for the save bar,
// from which the head of a long form is out of sight.
func (s *sitting) ownFindings() (list, link g.Node) {
	var lines g.Group
	report := s.Findings(s.now.Snapshot)
	for _, finding := range slices.Concat(report.Errors, report.Warnings) {
		if finding.Section == s.section.Name && finding.Key == s.id {
			at := s.root.Nearest(finding.Field)
			lines = append(lines, Li(severity(finding.Finding), atField(at, inFormWords(finding.Finding, at))))
		}
	}
	if len(lines) == 0 {
		return nil, nil
	}
	return Div(ID("own-findings"), Data("key", "findings"), Class("alert notice"), TabIndex("-1"), Ul(lines)),
		A(Href("#own-findings"), Data("key", "findings"), g.Text(phrase.Count(len(lines), "finding")))
}
