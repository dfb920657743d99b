// Package bundle is the compiled form of a world that the single file carries: plain JSON, read without YAML.
//
//	data, err := bundle.Encode(w) // where the world was loaded
//	w, err := bundle.Decode(data) // in the browser
//
// A bundle is made from a world that has loaded, by the same build that reads it, so it is not validated again.
package bundle

import (
	"encoding/json"
	"errors"
	"fmt"

	"codexofconquest/internal/world"
)

// Encode writes a world. The same world always gives the same bytes.
func Encode(w *world.World) ([]byte, error) {
	data, err := json.Marshal(&w.Content)
	if err != nil {
		return nil, fmt.Errorf("cannot bundle the world: %w", err)
	}
	return data, nil
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*world.World, error) {
	var content world.Content
	if err := json.Unmarshal(data, &content); err != nil {
		return nil, damaged(err)
	}
	w := world.New(content)
	if w.Place(w.Campaign.Start) == nil {
		return nil, damaged(errors.New("it has no place to start"))
	}
	return w, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the bundled world is damaged: %w. Fix: export the game again", cause)
}
