// Package cli is the conquest command: its flags, and the wiring of each subcommand to the package that does the work.
package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/natefinch/atomic"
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
		rollCommand(),
		initCommand(),
		editCommand(),
		importCommand(),
		schemaCommand(),
		apiCommand(),
		serveCommand(),
		realmCommand(),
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

// writeFile replaces a file whole or not at all. A new one is readable by others, since it is made to be shared.
func writeFile(path string, data []byte) error {
	_, missing := os.Stat(path)
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return fmt.Errorf("cannot write %s; check that its folder exists and can be written to: %w", path, err)
	}
	if missing != nil {
		return os.Chmod(path, 0o644)
	}
	return nil
}
