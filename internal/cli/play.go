package cli

import (
	"errors"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"codexofconquest/internal/game"
	"codexofconquest/internal/terminal"
)

type playOptions struct {
	addr, saves, save    string
	noOpen, text, asJSON bool
	noDeadline           bool
	seed                 int64
}

func playCommand(name string) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: "Play in a browser, or with --text or --json, on the terminal", Args: cobra.NoArgs}
	source, flags := worldFlag(cmd), cmd.Flags()
	var options playOptions
	flags.StringVar(&options.addr, "addr", "", "the address to serve on (default: 127.0.0.1:"+usualPort+", or any free port)")
	flags.StringVar(&options.saves, "saves", "", "the folder for the browser game's saves (default: your data folder)")
	flags.BoolVar(&options.noOpen, "no-open", false, "do not open a browser")
	flags.BoolVar(&options.text, "text", false, "play as text on standard input and output")
	flags.BoolVar(&options.asJSON, "json", false, "play as one JSON object a line on standard input and output")
	flags.Int64Var(&options.seed, "seed", 0, "the seed of a new game (default: a random one)")
	flags.StringVar(&options.save, "save", "", "with --text or --json: the file to resume from and autosave to")
	flags.BoolVar(&options.noDeadline, "no-deadline", false, "with --text or --json: begin with no deadline")
	cmd.MarkFlagsMutuallyExclusive("text", "json")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		onTerminal := options.text || options.asJSON
		switch {
		case !onTerminal && (options.save != "" || options.noDeadline):
			return errors.New("--save and --no-deadline go with --text or --json; the browser game keeps its saves in --saves DIR")
		case onTerminal && (options.saves != "" || options.addr != ""):
			return errors.New("--saves and --addr are for the browser game; with --text or --json, use --save FILE")
		}
		land, origin, err := source.land()
		if err != nil {
			return err
		}
		seed := rand.Uint32
		if flags.Changed("seed") {
			seed = func() uint32 { return uint32(options.seed) }
		}
		if !onTerminal {
			return serve(cmd, land, origin, seed, options)
		}
		setup := game.Setup{Seed: seed(), NoDeadline: options.noDeadline}
		client, err := terminal.Open(land, origin, terminal.Options{Setup: setup, SaveFile: options.save})
		if err != nil {
			return err
		}
		if options.text {
			return client.PlayText(cmd.InOrStdin(), cmd.OutOrStdout())
		}
		return client.PlayJSON(cmd.InOrStdin(), cmd.OutOrStdout())
	}
	return cmd
}
