package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldedit"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE --world DIR", Short: "Add a dump, quests, a book or monsters to a world"}
	cmd.Long = fmt.Sprintf(`Add a dump, a JSON array of quests, a book, or monsters from CSV or 5e SRD JSON to a world.

FILE may be up to %d MiB, or - for standard input.`, importer.MaxBytes>>20)
	dir := cmd.Flags().String("world", "", "the folder of the world to add to; a dump can go into an empty one")
	_ = cmd.MarkFlagDirname("world") // fails only for a flag that does not exist
	replace := cmd.Flags().Bool("replace", false, "overwrite the records whose id exists, which are otherwise skipped")
	dryRun := cmd.Flags().Bool("dry-run", false, "show the report, and change nothing")
	all, asJSON := cmd.Flags().Bool("all", false, "list every id and note, not only the first few of each kind"), jsonFlag(cmd)
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 || *dir == "" {
			return errors.New("name one file and a world's folder, as in: conquest import quests.json --world my-world")
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		data, err := readImport(args[0], cmd.InOrStdin())
		if err != nil {
			return err
		}
		workspace, err := worldedit.Open(*dir)
		if err != nil {
			return err
		}
		snapshot := workspace.Snapshot()
		if err := importer.Ready(snapshot); err != nil {
			return err
		}
		change, report, err := importer.Plan(snapshot.World, args[0], data, importer.Options{Replace: *replace})
		if err != nil {
			return err
		}
		saved := len(change.Edits) > 0 && !*dryRun
		if saved {
			if _, err := importer.Apply(workspace, change); err != nil {
				return err
			}
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), struct {
				Saved bool `json:"saved"`
				importer.Report
			}{saved, report})
		}
		most, outcome := 5, "Nothing was changed."
		if *all {
			most = math.MaxInt
		}
		if saved {
			outcome = fmt.Sprintf("Saved to %s. Run conquest check on it to find faults of logic.", *dir)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", report.Text(most), outcome)
		return err
	}
	return cmd
}

// readImport stops just past the limit, which the importer then refuses.
func readImport(path string, input io.Reader) ([]byte, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, fmt.Errorf("cannot import: %w", err)
		}
		defer func() { _ = file.Close() }() // it is only read
		input = file
	}
	data, err := io.ReadAll(io.LimitReader(input, importer.MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot import: %w", err)
	}
	return data, nil
}
