// Package editor is the world builder's visual editor: tables and forms for every kind of record.
//
//	handler := editor.Handler(ws, mapping.Page(), preview.Page())
package editor

import (
	"net/http"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/worldedit"
)

// Page is a further part of the editor.
type Page = frame.Page

// Handler serves the editor. Whoever mounts it must refuse foreign origins.
func Handler(ws *worldedit.Workspace, pages ...Page) http.Handler {
	return frame.Handler(ws, pages...)
}
