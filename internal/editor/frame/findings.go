package frame

import (
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/worldfs"
)

// Explain gives a finding's fault and its fix as sentences. They are in the words of the forms, unless no form
// can mend it.
func Explain(finding worldfs.Finding) (fault, fix string) {
	if FindingURL(finding) != "" {
		finding.Msg, finding.Fix = schema.Reword(finding.Msg), schema.Reword(finding.Fix)
	}
	return phrase.Capital(finding.Msg) + ".", "Fix: " + finding.Fix + "."
}
