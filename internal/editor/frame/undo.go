package frame

import (
	"cmp"
	"errors"
	"net/http"

	"codexofconquest/internal/worldedit"
)

func (f *Frame) undo(w http.ResponseWriter, _ *http.Request) {
	label, _, err := f.Workspace.Undo()
	var stale *worldedit.StaleError
	switch {
	case errors.Is(err, worldedit.ErrNothingToUndo):
		JSON(w, "There is nothing to undo.")
	case errors.As(err, &stale):
		JSON(w, "Nothing was undone, because "+stale.ID+" has been edited since.")
	case err != nil:
		JSON(w, "Nothing was undone: "+err.Error())
	default:
		JSON(w, "Undone: "+cmp.Or(label, "the last change")+".")
	}
}
