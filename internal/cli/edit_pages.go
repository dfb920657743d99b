package cli

import (
	"slices"

	"codexofconquest/internal/editor"
	"codexofconquest/internal/editor/arcs"
	"codexofconquest/internal/editor/balance"
	"codexofconquest/internal/editor/exportpage"
	"codexofconquest/internal/editor/importpage"
	"codexofconquest/internal/editor/lootpage"
	"codexofconquest/internal/editor/mapping"
	"codexofconquest/internal/editor/preview"
)

// editorPages are in the order of the editor's navigation.
func editorPages() []editor.Page {
	return slices.Concat(
		[]editor.Page{mapping.Page(), arcs.Page(), lootpage.Page(), balance.Page()},
		preview.Pages(),
		[]editor.Page{importpage.Page(), exportpage.Page(engineBuild(nil))},
	)
}
