package editor

import (
	"net/http"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/check"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/worldfs"
)

func (e *editor) findings(w http.ResponseWriter, r *http.Request) {
	s := e.survey()
	report := e.Findings(s.Snapshot)
	shown, pager := paged(slices.Concat(report.Errors, report.Warnings), r.URL)
	e.Render(w, r, s.Snapshot, frame.View{
		Title: "Findings", About: "What the checker finds, kept up to date as you save. Causes come before what follows from them.",
		Body: g.Group{P(ID("verdict"), g.Text(verdict(report))), s.findingList(shown), pager},
	})
}

func verdict(report check.Report) string {
	if len(report.Errors)+len(report.Warnings) == 0 {
		return "The checker finds nothing wrong."
	}
	return phrase.Count(len(report.Errors), "error") + " and " + phrase.Count(len(report.Warnings), "warning") + "."
}

func (s *survey) findingList(findings []check.Finding) g.Node {
	return Ul(Class("findings"), g.Map(findings, func(finding check.Finding) g.Node {
		fault, fix := frame.Explain(finding.Finding)
		return Li(Div(severity(finding.Finding), s.source(finding.Finding)), P(g.Text(fault)), Small(g.Text(fix)))
	}))
}

func severity(finding worldfs.Finding) g.Node {
	if finding.Severity == worldfs.Error {
		return Span(Class("mark bad"), g.Text("Error"))
	}
	return Span(Class("mark even"), g.Text("Warning"))
}

// source leads to a finding's record. A fault of a whole file has only the file to name.
func (s *survey) source(finding worldfs.Finding) g.Node {
	if frame.FindingURL(finding) != "" {
		return s.link(finding.Section, finding.Key)
	}
	return Code(g.Text(worldfs.Position{File: finding.File, Line: max(1, finding.Line)}.String()))
}
