package frame_test

import (
	"testing"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/schema"
)

func TestEverySectionIsInTheNavigation(t *testing.T) {
	for _, section := range schema.Sections() {
		if shelf, found := frame.SectionOf(section.Name); !found || shelf.Icon == "" {
			t.Errorf("%s has no shelf with an icon", section.Name)
		}
	}
}
