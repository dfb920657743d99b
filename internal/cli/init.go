package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"codexofconquest/content"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/starter"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "init DIR", Short: "Start a world of your own in a new or empty folder"}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return errors.New("name one folder for the new world, as in: conquest init my-world")
		}
		return nil
	}
	full, asJSON := cmd.Flags().Bool("full", false, "copy the shipped world in place of the small starter"), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source := starter.Small()
		if *full {
			source = content.Files
		}
		made, err := starter.Write(args[0], source)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), made)
		}
		dir := made.Dir
		if strings.ContainsAny(dir, " '()&;") {
			dir = strconv.Quote(dir)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), `Wrote %s to %s: %s, with the id %s.
Begin with world.yaml. Then:

  conquest edit --world %[5]s
  conquest play --world %[5]s
  conquest check --world %[5]s
  conquest export --world %[5]s -o game.html
`, made.Title, made.Dir, phrase.Count(len(made.Files), "file"), made.ID, dir)
		return err
	}
	return cmd
}
