package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// The limits and defaults of the odds commands.
const (
	mostLuck         = 99
	mostFights       = 10_000_000
	mostSurveyFights = 1_000_000
	usualFights      = 20_000
	usualRuns        = 20
	usualOddsSeed    = 1367
)

type printable interface{ Print(io.Writer) error }

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "odds", Short: "Measure loot, a fight, or the balance of a whole world"}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("there are no odds of %q; ask for loot, fight or balance", args[0])
		}
		return cmd.Help()
	}
	cmd.AddCommand(oddsLootCommand(), oddsFightCommand(), oddsBalanceCommand())
	return cmd
}

// measuring makes a command that vets its flags, opens a world, and prints what it measures there.
func measuring(cmd *cobra.Command, vet func() error, measure func(*world.World) (printable, error)) *cobra.Command {
	source, asJSON := worldFlag(cmd), jsonFlag(cmd)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := vet(); err != nil {
			return err
		}
		w, err := source.open()
		if err != nil {
			return err
		}
		result, err := measure(w)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), result)
		}
		return result.Print(cmd.OutOrStdout())
	}
	return cmd
}

func flagWithin(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("--%s must be from %s to %s, and is %d", name, phrase.Number(least), phrase.Number(most), value)
	}
	return nil
}

func oddsLootCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "loot", Short: "The exact odds of each consumable that an enemy drops"}
	luck := cmd.Flags().Int("luck", 0, "the hero's Luck modifier")
	level := cmd.Flags().Int("level", 0, "the hero's level, which gates rows with a _magic bonus (default: the highest)")
	vet := func() error { return flagWithin("luck", *luck, -mostLuck, mostLuck) }
	return measuring(cmd, vet, func(w *world.World) (printable, error) {
		if !cmd.Flags().Changed("level") {
			*level = len(w.Rules.Levels)
		}
		if err := flagWithin("level", *level, 1, len(w.Rules.Levels)); err != nil {
			return nil, err
		}
		return odds.Loot(w, *luck, *level), nil
	})
}

func oddsFightCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "fight --level N --monster KEY", Short: "Simulate the default hero, with the gear usual at a level, against a monster"}
	flags := cmd.Flags()
	level, monster := flags.Int("level", 0, "the hero's level"), flags.String("monster", "", "the monster's id")
	fights, seed := flags.Int("fights", usualFights, "how many fights to play"), flags.Uint32("seed", usualOddsSeed, "the seed of the dice")
	vet := func() error {
		if !flags.Changed("level") || *monster == "" {
			return errors.New("name both sides, as in: conquest odds fight --level 3 --monster KEY")
		}
		return flagWithin("fights", *fights, 1, mostFights)
	}
	return measuring(cmd, vet, func(w *world.World) (printable, error) {
		match, err := odds.NewMatch(w, *level, *monster)
		if err != nil {
			return nil, err
		}
		advance, finish := showProgress(cmd.ErrOrStderr(), "Fighting", *fights)
		defer finish()
		return match.Play(*fights, new(dice.Stream(*seed)), advance), nil
	})
}

func oddsBalanceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "balance", Short: "Each balance target beside its measured value"}
	var survey odds.Survey
	flags := cmd.Flags()
	flags.IntVar(&survey.Fights, "fights", usualFights, "how many fights to play for each figure")
	flags.Uint32Var(&survey.Seed, "seed", usualOddsSeed, "the seed of the dice")
	flags.IntVar(&survey.Runs, "runs", usualRuns, "how many campaigns the bot plays for each goal; 0 leaves those targets n/a")
	vet := func() error {
		return cmp.Or(flagWithin("fights", survey.Fights, 1, mostSurveyFights), flagWithin("runs", survey.Runs, 0, mostRuns))
	}
	return measuring(cmd, vet, func(w *world.World) (printable, error) {
		survey.World = w
		advance, finish := showProgress(cmd.ErrOrStderr(), "Playing", survey.Campaigns())
		defer finish()
		survey.Progress = func() { advance(1) }
		return survey.Balance()
	})
}
