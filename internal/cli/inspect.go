package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/release"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "stats", Short: "Count what a world holds", Args: cobra.NoArgs}
	source, asJSON := worldFlag(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		w, err := source.open()
		if err != nil {
			return err
		}
		totals := dump.Stats(w)
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), totals)
		}
		cmd.SetOut(cmd.OutOrStdout())
		cmd.Printf("%s, starting at %s\n", w.Campaign.Title, totals.Start)
		for _, row := range []struct {
			count int
			name  string
		}{
			{totals.Places, "places"}, {totals.Monsters, "monsters"}, {totals.Terrains, "terrains"}, {totals.Quests, "quests"},
			{totals.NPCs, "people"}, {totals.Journal, "journal entries"}, {totals.Epics, "contracts"},
			{totals.Acts, "acts"}, {totals.Shards, "shards"}, {totals.Tales, "tales, from " + phrase.Count(totals.Books, "book")},
			{totals.Decisions, fmt.Sprintf("quests that are decisions (%d%%)", 100*totals.Decisions/max(1, totals.Quests))},
		} {
			cmd.Printf("%6d %s\n", row.count, row.name)
		}
		return nil
	}
	return cmd
}

func dumpCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "dump", Short: "Print a whole world as JSON", Args: cobra.NoArgs}
	source := worldFlag(cmd)
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		w, err := source.open()
		if err != nil {
			return err
		}
		return writeJSON(cmd.OutOrStdout(), dump.All(w))
	}
	return cmd
}

func versionCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "version", Short: "Print the version and commit", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), map[string]string{"version": release.Version, "commit": commit()})
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "conquest %s (commit %s)\n", release.Version, commit())
		return err
	}
	return cmd
}

func commit() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return "unknown"
}
