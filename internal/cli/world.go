package cli

import (
	"github.com/spf13/cobra"

	"codexofconquest/content"
	"codexofconquest/internal/bundle"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// worldSource is the value of --world.
type worldSource struct{ dir string }

func worldFlag(cmd *cobra.Command) *worldSource {
	source := &worldSource{}
	cmd.Flags().StringVar(&source.dir, "world", "", "the folder of a world (default: the shipped one)")
	_ = cmd.MarkFlagDirname("world") // fails only for a flag that does not exist
	return source
}

// open loads the world, or lists all its faults.
func (s *worldSource) open() (*world.World, error) {
	if s.dir != "" {
		return worldfs.Open(s.dir)
	}
	loaded := worldfs.Load(content.Files)
	return loaded.World, loaded.Err()
}

// land opens the world for play.
func (s *worldSource) land() (game.Land, record.Origin, error) {
	w, err := s.open()
	if err != nil {
		return game.Land{}, record.Origin{}, err
	}
	return game.NewLand(w), record.OriginOf(w.Campaign.ID, bundle.Encode(w)), nil
}
