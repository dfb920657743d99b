package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"codexofconquest/internal/bot"
	"codexofconquest/internal/record"
)

const mostRuns = 10_000

type autoplayOptions struct {
	seed                             int64
	runs, budget                     int
	goal, ending, record, transcript string
}

func autoplayCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "autoplay", Short: "Have a bot play a world, to prove that it can be won", Args: cobra.NoArgs}
	source, asJSON, flags := worldFlag(cmd), jsonFlag(cmd), cmd.Flags()
	var options autoplayOptions
	flags.Int64Var(&options.seed, "seed", 1, "the seed of the first run; each further run has the next")
	flags.IntVar(&options.runs, "runs", 1, fmt.Sprintf("how many runs to play, or with --goal all, %d unless given", bot.AllRuns))
	flags.StringVar(&options.goal, "goal", "win", "win: any ending; best: the best ending; all: reach everything, with no deadline")
	flags.StringVar(&options.ending, "ending", "", "play for the ending with this id, in place of a goal")
	cmd.MarkFlagsMutuallyExclusive("goal", "ending")
	flags.IntVar(&options.budget, "budget", 0,
		fmt.Sprintf("the most commands in a run (default %d, or with --goal all, %d)", bot.StoryBudget, bot.AllBudget))
	flags.StringVar(&options.record, "record", "", "write the first run's seed and commands to this file, for replay")
	flags.StringVar(&options.transcript, "transcript", "", "write the first run's whole text to this file")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		goal, err := bot.ParseGoal(options.goal)
		switch {
		case err != nil:
			return err
		case options.runs < 1 || options.runs > mostRuns:
			return fmt.Errorf("--runs must be from 1 to %d", mostRuns)
		case options.budget < 1 && flags.Changed("budget"):
			return errors.New("--budget must be 1 or more")
		case goal == bot.All && !flags.Changed("runs"):
			options.runs = bot.AllRuns
		}
		report, err := autoplay(source, goal, options, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), report)
		} else {
			err = printRuns(cmd.OutOrStdout(), report, goal)
		}
		return cmp.Or(err, verdictOn(report))
	}
	return cmd
}

func autoplay(source *worldSource, goal bot.Goal, options autoplayOptions, progress io.Writer) (bot.Report, error) {
	land, origin, err := source.land()
	if err != nil {
		return bot.Report{}, err
	}
	play := bot.Options{Goal: goal, Seed: uint32(options.seed), Budget: options.budget, Record: options.record != ""}
	if options.ending != "" {
		if play.Terms, err = bot.TermsOf(land.World, options.ending); err != nil {
			return bot.Report{}, err
		}
	}
	var text bytes.Buffer
	if options.transcript != "" {
		play.Transcript = &text
	}
	advance, finish := showProgress(progress, "Playing", options.runs)
	defer finish()
	play.Progress = func() { advance(1) }
	report, err := bot.New(land).RunMany(play, options.runs)
	if err == nil && options.record != "" {
		err = writeRecord(options.record, report.Runs[0].Record, origin)
	}
	if err == nil && options.transcript != "" {
		err = writeFile(options.transcript, text.Bytes())
	}
	return report, err
}

func writeRecord(path string, played *record.Record, origin record.Origin) error {
	played.Origin = origin
	data, err := json.Marshal(played)
	if err != nil {
		return err
	}
	// One command a line, so that two records can be compared.
	return writeFile(path, []byte(strings.ReplaceAll(string(data), `{"action":`, "\n"+`{"action":`)+"\n"))
}

// verdictOn fails only if every run fell short, since the dice can lose any one of them.
func verdictOn(report bot.Report) error {
	if report.Count(func(run bot.Result) bool { return run.Stuck == "" }) > 0 {
		return nil
	}
	return errors.New("no run reached its goal: " + report.Runs[0].Stuck)
}

func printRuns(out io.Writer, report bot.Report, goal bot.Goal) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "seed\tending\tday\tlevel\tfights\tdeaths\tcontracts\tcasts\tcommands")
	for _, run := range report.Runs {
		ending := cmp.Or(run.Ending, "won")
		if !run.Won {
			ending = cmp.Or(string(run.Defeat), "stuck")
		}
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
			run.Seed, ending, run.Day, run.Level, run.Fights, run.Deaths, run.Contracts, run.Casts, run.Commands)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintln(out)
	for _, run := range report.Runs {
		if run.Stuck != "" {
			fmt.Fprintf(out, "Seed %d fell short: %s.\n", run.Seed, run.Stuck)
		}
	}
	fmt.Fprintf(out, "Won %d of %d", report.Count(func(run bot.Result) bool { return run.Won }), len(report.Runs))
	fmt.Fprintf(out, ", %d with the best ending.\n\n", report.Count(func(run bot.Result) bool { return run.Best }))
	printCoverage(out, report.Coverage, goal == bot.All)
	return nil
}

func printCoverage(out io.Writer, coverage bot.Coverage, nameMissing bool) {
	for _, row := range []struct {
		name string
		bot.Share
	}{
		{"places", coverage.Places}, {"quests", coverage.Quests}, {"options", coverage.Options},
		{"monsters", coverage.Monsters}, {"items", coverage.Items},
	} {
		fmt.Fprintf(out, "Reached %d of %d %s.\n", row.Reached, row.Total, row.name)
		if nameMissing && len(row.Missing) > 0 {
			list := wordwrap.WrapString("Never reached: "+strings.Join(row.Missing, ", "), 100)
			fmt.Fprintln(out, "  "+strings.ReplaceAll(list, "\n", "\n  "))
		}
	}
}
