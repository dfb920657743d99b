package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/record"
	"codexofconquest/internal/storage/disk"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "replay FILE", Short: "Play a record again, and check that it comes out the same"}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("replay takes one file and was given %d; make one with autoplay --record FILE", len(args))
		}
		return nil
	}
	source, asJSON := worldFlag(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		data, err := disk.ReadAtMost(args[0], record.MaxSize, record.ErrTooLarge)
		if err != nil {
			return fmt.Errorf("the record cannot be read: %w", err)
		}
		played, err := record.Decode(data)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		land, origin, err := source.land()
		if err != nil {
			return err
		}
		g, err := played.Replay(land, origin)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), map[string]any{"commands": len(played.Steps), "hash": g.Hash()})
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Replayed %s to the same hash, %s.\n", phrase.Count(len(played.Steps), "command"), g.Hash())
		return err
	}
	return cmd
}
