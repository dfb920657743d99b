package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
)

type rollOptions struct {
	odds   bool
	asJSON *bool
	seed   int64
	meet   int
	faces  string
}

// rollReport is what roll prints.
type rollReport struct {
	Expression string         `json:"expression"`
	Total      int            `json:"total"`
	Dice       []notation.Die `json:"dice"`
	Comment    string         `json:"comment,omitempty"`
	NoOdds     string         `json:"noOdds,omitempty"`
	*oddsReport
}

type oddsReport struct {
	Min          *int               `json:"min"`
	Max          *int               `json:"max"`
	Mean         float64            `json:"mean"`
	MeanFraction string             `json:"meanFraction,omitempty"`
	Meet         *float64           `json:"meet,omitempty"`
	Cut          float64            `json:"cut,omitempty"`
	Distribution []notation.Outcome `json:"distribution"`
}

func rollCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll dice, or work out their exact odds",
		Example:            "  conquest roll d20+5 adv\n  conquest roll 4d6kh3 --odds --meet 15\n  conquest roll '2d6 [fire] + 3' --faces 4,6",
		DisableFlagParsing: true, // -1d4 is an expression, and no flag
	}
	options, flags := rollOptions{asJSON: jsonFlag(cmd)}, cmd.Flags()
	flags.BoolVar(&options.odds, "odds", false, "also give the exact distribution")
	flags.IntVar(&options.meet, "meet", 0, "also give the odds, and the chance to meet or beat this number")
	flags.Int64Var(&options.seed, "seed", 0, "the seed of the dice (default: a random one)")
	flags.StringVar(&options.faces, "faces", "", "the faces of real dice, in order, such as 4,6")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		words, flagged := splitFlags(cmd, args)
		if err := flags.Parse(flagged); err != nil {
			return cmd.FlagErrorFunc()(cmd, err)
		}
		if flags.Changed("help") {
			return cmd.Help()
		}
		if len(words) == 0 {
			return errors.New("say what to roll, as in: conquest roll 2d6+3")
		}
		return options.roll(cmd, strings.Join(words, " "))
	}
	return cmd
}

// splitFlags takes -h and --word as flags, and all else as the expression.
func splitFlags(cmd *cobra.Command, args []string) (words, flagged []string) {
	for i := 0; i < len(args); i++ {
		name, long := strings.CutPrefix(args[i], "--")
		switch {
		case args[i] == "--":
			return append(words, args[i+1:]...), flagged
		case args[i] == "-h", long && unicode.IsLetter(rune(name[0])):
			flagged = append(flagged, args[i])
			if flag := cmd.Flags().Lookup(name); flag != nil && flag.NoOptDefVal == "" && i+1 < len(args) {
				i++
				flagged = append(flagged, args[i])
			}
		default:
			words = append(words, args[i])
		}
	}
	return words, flagged
}

func (o rollOptions) roll(cmd *cobra.Command, text string) error {
	expr, err := notation.Parse(text)
	if fault, ok := errors.AsType[*notation.Fault](err); ok {
		return pointAt(fault)
	}
	result, err := o.throw(cmd, expr)
	if err != nil {
		return fmt.Errorf("--faces: %w", err)
	}
	report := rollReport{Expression: expr.String(), Total: result.Total, Dice: result.Dice(), Comment: result.Comment}
	var odds *notation.Odds
	if meeting := cmd.Flags().Changed("meet"); o.odds || meeting {
		if odds, err = expr.Odds(); err != nil {
			report.NoOdds = err.Error()
		} else if report.oddsReport = reportOdds(odds); meeting {
			report.Meet = new(odds.AtLeast(o.meet))
		}
	}
	out := cmd.OutOrStdout()
	if *o.asJSON {
		return writeJSON(out, report)
	}
	fmt.Fprintln(out, phrase.Join("  # ", result.String(), result.Comment))
	if report.NoOdds != "" {
		fmt.Fprintf(out, "It has %s.\n", report.NoOdds)
	} else if odds != nil {
		printOdds(out, odds)
		if report.Meet != nil {
			fmt.Fprintf(out, "%s or more: %s\n", notation.Figure(o.meet), notation.Percent(*report.Meet))
		}
	}
	return nil
}

func (o rollOptions) throw(cmd *cobra.Command, expr *notation.Expr) (notation.Result, error) {
	if cmd.Flags().Changed("faces") {
		faces, err := notation.ParseFaces(o.faces)
		if err != nil {
			return notation.Result{}, err
		}
		return expr.Enter(faces)
	}
	stream := dice.Stream(rand.Uint32())
	if cmd.Flags().Changed("seed") {
		stream = dice.Stream(o.seed)
	}
	return expr.Roll(&stream), nil
}

// pointAt shows the stretch of the expression around a fault, with marks under it.
func pointAt(fault *notation.Fault) error {
	const context = 35
	before, at, after := fault.Split()
	left, middle, right := []rune(before), []rune(at), []rune(after)
	left, right = left[max(0, len(left)-context):], right[:min(len(right), context)]
	line := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(slices.Concat(left, middle, right)))
	return fmt.Errorf("%w\n  %s\n  %s%s", fault, line, strings.Repeat(" ", len(left)), strings.Repeat("^", max(1, len(middle))))
}

func reportOdds(odds *notation.Odds) *oddsReport {
	value := func(bound notation.Bound) *int {
		if bound.Endless {
			return nil
		}
		return &bound.Value
	}
	return &oddsReport{
		Min: value(odds.Min), Max: value(odds.Max), Mean: odds.Mean, MeanFraction: odds.Fraction,
		Cut: odds.Cut, Distribution: odds.Outcomes,
	}
}

func printOdds(out io.Writer, odds *notation.Odds) {
	const rows, longest = 40, 40
	end := func(bound notation.Bound) string {
		if bound.Endless {
			return "none"
		}
		return notation.Figure(bound.Value)
	}
	mean := notation.Decimal(odds.Mean, 4)
	if strings.Contains(odds.Fraction, "/") {
		mean += " (" + strings.Replace(odds.Fraction, "-", "−", 1) + ")"
	}
	fmt.Fprintf(out, "Min %s, max %s, mean %s\n", end(odds.Min), end(odds.Max), mean)
	bars, hidden := odds.Bars(rows)
	tallest, width := 0.0, 0
	for _, bar := range bars {
		tallest, width = max(tallest, bar.Chance), max(width, len([]rune(bar.Label())))
	}
	for _, bar := range bars {
		drawn := strings.Repeat("█", int(math.Round(longest*bar.Chance/tallest)))
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("%*s %11s %s", width, bar.Label(), notation.Percent(bar.Chance), drawn), " "))
	}
	if hidden > 0 {
		fmt.Fprintf(out, "Not drawn: %s\n", notation.Percent(hidden))
	}
	if odds.Cut > 0 {
		fmt.Fprintf(out, "Explosions have no end; the tail that is cut off has a chance of about %.0e.\n", odds.Cut)
	}
}
