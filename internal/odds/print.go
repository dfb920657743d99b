package odds

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
)

const (
	barWidth   = 30
	gaugeWidth = 20
	// mostBars is the most lines that the plot of a fight's length takes.
	mostBars = 12
)

// bar draws a share from 0 to 1, in eighths of a character.
func bar(share float64) string {
	eighths := int(math.Round(share * barWidth * 8))
	return strings.Repeat("█", eighths/8) + strings.TrimSpace(string([]rune(" ▏▎▍▌▋▊▉")[eighths%8]))
}

// gauge draws the target's band on a line from 0, with a dot at the value.
func (t Target) gauge() string {
	if t.Value == nil {
		return ""
	}
	at := func(value float64) int { return int(min(max(value/t.band.scale*gaugeWidth, 0), gaugeWidth-1)) }
	line := slices.Repeat([]rune{'·'}, gaugeWidth)
	for i := at(t.band.least); i <= at(t.band.most); i++ {
		line[i] = '━'
	}
	line[at(*t.Value)] = '●'
	return string(line)
}

// table aligns the tab-separated cells that fill writes.
func table(out io.Writer, fill func(cells io.Writer)) error {
	var text strings.Builder
	cells := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fill(cells)
	_ = cells.Flush() // a Builder never fails
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(out, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

// Print writes the odds as a table.
func (o LootOdds) Print(out io.Writer) error {
	most := 0.0
	for _, row := range o.Rows {
		most = max(most, row.Percent)
	}
	return table(out, func(cells io.Writer) {
		fmt.Fprintf(cells, "The consumable that a beaten enemy drops, at Luck %s and level %d (exact)\n\n", dice.Signed(o.Luck), o.Level)
		fmt.Fprintln(cells, "Drop\tHeals\tChance\t")
		for _, row := range o.Rows {
			heal := ""
			if row.Heal > 0 {
				heal = phrase.Number(row.Heal)
			}
			fmt.Fprintf(cells, "%s\t%5s\t%5s%%\t%s\n", row.Name, heal, figure(math.Round(row.Percent*100)/100), bar(row.Percent/most))
		}
		fmt.Fprintf(cells, "\nMean heal: %.2f HP a drop\n", o.MeanHeal)
	})
}

// Print writes both sides, how the fights ended, and how long they took.
func (o FightOdds) Print(out io.Writer) error {
	m := o.match
	hero, foe := &m.fighter, &m.foe
	return table(out, func(cells io.Writer) {
		const side = "%s\tAC %d\t%d HP\t%s to hit\t%s\n"
		blows := hero.Damage.String()
		if hero.Attacks > 1 {
			blows = fmt.Sprintf("%d × %s", hero.Attacks, blows)
		}
		fmt.Fprintf(cells, side, fmt.Sprintf("%s, level %d", m.kit.Name, o.Level), m.kit.AC().Sum(), hero.HPMax, dice.Signed(hero.ToHit), blows)
		fmt.Fprintf(cells, side, fmt.Sprintf("%s, %s", m.monster.Name, m.monster.Tier), foe.AC, foe.HPMax, dice.Signed(foe.ToHit), foe.Damage)
		fmt.Fprintf(cells, "\nGear: %s.\n\n", phrase.List(o.Gear))
		fmt.Fprintf(cells, "Wins %.1f%% (± %.1f) of %s, in %.1f rounds on average.\n\n", shown(o.Win), o.margin(), phrase.Count(o.Fights, "fight"), o.MeanRounds)
		plot(cells, "Kills it", o.Slain, 1)
		plot(cells, "Sees it run", o.Fled, 1)
		plot(cells, "Loses", 1-o.Win, 1)
		fmt.Fprintln(cells, "\t\t\nRounds\t\t")
		o.plotRounds(cells)
	})
}

// margin is half the 95% interval of the wins, in points. It is Agresti and Coull's, which holds for a few fights too.
func (o FightOdds) margin() float64 {
	trials := float64(o.Fights + 4)
	win := (o.Win*float64(o.Fights) + 2) / trials
	return max(0.1, 100*1.96*math.Sqrt(win*(1-win)/trials))
}

// shown is a share as a percentage. A reader takes 0 and 100 as never and always, so rounding gives neither.
func shown(share float64) float64 {
	if share <= 0 || share >= 1 {
		return 100 * share
	}
	return min(max(100*share, 0.1), 99.9)
}

func plot(cells io.Writer, label string, share, fullBar float64) {
	fmt.Fprintf(cells, "%s\t%5.1f%%\t%s\n", label, shown(share), bar(share/fullBar))
}

// plotRounds groups the lengths evenly. The last bar also takes the longest hundredth of the fights.
func (o FightOdds) plotRounds(cells io.Writer) {
	shortest, longest := slices.IndexFunc(o.byRounds, func(count int) bool { return count > 0 }), len(o.byRounds)-1
	last := longest
	for tail := o.byRounds[last]; 100*tail < o.Fights; tail += o.byRounds[last] {
		last--
	}
	width := (last-shortest)/mostBars + 1
	counts := make([]int, (last-shortest)/width+1)
	for length := shortest; length <= longest; length++ {
		counts[min((length-shortest)/width, len(counts)-1)] += o.byRounds[length]
	}
	for i, count := range counts {
		from, to := shortest+i*width, shortest+(i+1)*width-1
		if i == len(counts)-1 {
			to = longest
		}
		label := fmt.Sprint(from)
		if to > from {
			label += fmt.Sprint("–", to)
		}
		plot(cells, label, float64(count)/float64(o.Fights), float64(slices.Max(counts))/float64(o.Fights))
	}
}

// Print writes each target beside its value, under the heading of its group.
func (b Balance) Print(out io.Writer) error {
	counts := map[Status]int{}
	var notes []string
	return table(out, func(cells io.Writer) {
		fmt.Fprintln(cells, "Target\tWant\tGot\t\t━ wanted  ● got")
		for i, target := range b.Targets {
			if i == 0 || target.Group != b.Targets[i-1].Group {
				fmt.Fprintln(cells, "\t\t\t\t")
			}
			verdict := map[Status]string{Met: "ok", Missed: "MISS"}[target.Status]
			fmt.Fprintf(cells, "%s\t%s\t%s\t%s\t%s\n", target.Name, target.Want, target.Got, verdict, target.gauge())
			counts[target.Status]++
			if i == 0 || target.Group != b.Targets[i-1].Group {
				notes = append(notes, target.Group+": "+target.Note)
			} else if !strings.Contains(notes[len(notes)-1], target.Note) {
				notes[len(notes)-1] += "; " + target.Note
			}
		}
		fmt.Fprintf(cells, "\n%s.\n", strings.Join(notes, ".\n"))
		fmt.Fprintf(cells, "\n%d met, %d missed, %d n/a.\n", counts[Met], counts[Missed], counts[NotApplicable])
	})
}
