package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"codexofconquest/content"
	"codexofconquest/internal/check"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check", Short: "Find what is broken or out of reach in a world", Args: cobra.NoArgs,
		Long: "Find what is broken or out of reach in a world, without playing it.\n\n" +
			"Each finding has a file, a line, the reason and a fix. The exit code is 1 if there is an error.",
	}
	source, asJSON := worldFlag(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		loaded, err := source.load()
		if err != nil {
			return err
		}
		report := check.World(loaded)
		if !*asJSON {
			printReport(cmd.OutOrStdout(), report)
		} else if err := writeJSON(cmd.OutOrStdout(), report); err != nil {
			return err
		}
		if !report.OK {
			return fmt.Errorf("the world has %s", phrase.Count(len(report.Errors), "error"))
		}
		return nil
	}
	return cmd
}

// load gives as much of the world as can be read, with its faults.
func (s *worldSource) load() (*worldfs.Loaded, error) {
	if s.dir != "" {
		return worldfs.LoadDir(s.dir)
	}
	return worldfs.Load(content.Files), nil
}

// openChecked opens the world, and unless forced, refuses one in which check finds an error.
func (s *worldSource) openChecked(force bool, stderr io.Writer) (*world.World, error) {
	loaded, err := s.load()
	if err != nil {
		return nil, err
	}
	if err := loaded.Err(); err != nil {
		return nil, fmt.Errorf("the world does not load, so it cannot be exported, even with --force:\n%w", err)
	}
	if force {
		return loaded.World, nil
	}
	if report := check.World(loaded); !report.OK {
		printErrors(stderr, report.Errors)
		return nil, fmt.Errorf("the world has %s. Fix: mend what is listed, or export it as it is with --force", phrase.Count(len(report.Errors), "error"))
	}
	return loaded.World, nil
}

func printReport(out io.Writer, report check.Report) {
	printErrors(out, report.Errors)
	if len(report.Warnings) > 0 {
		fmt.Fprintln(out, "Warnings:")
		for _, finding := range report.Warnings {
			fmt.Fprintln(out, finding)
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "%s, %s.\n", phrase.Count(len(report.Errors), "error"), phrase.Count(len(report.Warnings), "warning"))
}

func printErrors(out io.Writer, errors []check.Finding) {
	for i, finding := range errors {
		if i == 0 {
			fmt.Fprintln(out, "Errors:")
		} else if finding.Follows && !errors[i-1].Follows {
			fmt.Fprintln(out, "\nErrors that follow from those above, and may go with them:")
		}
		fmt.Fprintln(out, finding)
	}
	if len(errors) > 0 {
		fmt.Fprintln(out)
	}
}
