// Package cli is the conquest command: its flags, and the wiring of each subcommand to the package that does the work.
package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// Main runs the command line, and returns the exit code.
func Main() int {
	root := playCommand("conquest")
	root.Short = "Codex of Conquest: The Shattered Codex"
	root.Long = "Codex of Conquest: The Shattered Codex.\n\nWith no command, it serves the game and opens it in your browser."
	root.SilenceErrors, root.SilenceUsage, root.Args = true, true, nil
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; %s --help lists the flags", err, cmd.CommandPath())
	})
	root.AddCommand(
		playCommand("play"),
		exportCommand(),
		checkCommand(),
		statsCommand(),
		dumpCommand(),
		autoplayCommand(),
		replayCommand(),
		oddsCommand(),
		initCommand(),
		versionCommand(),
	)
	if err := root.Execute(); err != nil {
		fmt.Fprintln(root.ErrOrStderr(), "conquest:", err)
		return 1
	}
	return 0
}

// jsonFlag adds --json to a command.
func jsonFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "print only JSON") }

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
