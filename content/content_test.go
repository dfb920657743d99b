package content_test

import (
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/worldfs"
)

func TestShippedWorldLoadsWithoutAFinding(t *testing.T) {
	for _, finding := range worldfs.Load(content.Files).Findings {
		t.Error(finding)
	}
}
