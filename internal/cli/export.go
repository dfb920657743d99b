package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	conquest "codexofconquest"
	"codexofconquest/internal/export"
	"codexofconquest/internal/phrase"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export -o FILE", Short: "Write the game as one HTML file that plays offline", Args: cobra.NoArgs}
	source, asJSON := worldFlag(cmd), jsonFlag(cmd)
	path := cmd.Flags().StringP("output", "o", "", "the file to write, such as game.html")
	_ = cmd.MarkFlagRequired("output") // fails only for a flag that does not exist
	force := cmd.Flags().Bool("force", false, "export a world even if check finds errors in it")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		w, err := source.openChecked(*force, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		file, err := export.World(cmd.Context(), w, engineBuild(func() {
			fmt.Fprintln(cmd.ErrOrStderr(), "Compiling the engine for the browser. This is done once, and may take a minute.")
		}))
		if err != nil {
			return err
		}
		if err := writeFile(*path, file); err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), map[string]any{"file": *path, "bytes": len(file)})
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (%s bytes).\n", *path, phrase.Number(len(file)))
		return err
	}
	return cmd
}

// engineBuild gives the engine that a release carries, or else one compiled from the sources.
func engineBuild(onCompile func()) export.Build {
	return export.Build{Ready: conquest.Engine, Sources: conquest.Sources, OnCompile: onCompile}
}
