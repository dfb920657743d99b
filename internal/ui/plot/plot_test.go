package plot_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/ui/plot"
)

func TestDrawing(t *testing.T) {
	of := func(most float64, values ...float64) plot.Plot {
		return plot.Plot{Title: "Odds", XLabel: "Level", X: []string{"1", "2", "3", "4"}, Most: most, Unit: "%", Series: []plot.Series{{Name: "<Wolf>", Values: values}}}
	}
	pair := of(100, 50)
	pair.Series = append(pair.Series, plot.Series{Name: "Bear", Values: []float64{25}})
	for name, test := range map[string]struct {
		node g.Node
		want []string
	}{
		"a line passes through each value":   {of(100, 0, 25, 50, 100).Lines(), []string{`d="M12.5 100L37.5 75L62.5 50L87.5 0"`}},
		"a missing value breaks the line":    {of(100, 10, math.NaN(), 30).Lines(), []string{`d="M12.5 90M62.5 70"`, "<td>–</td>"}},
		"bars stand side by side":            {pair.Bars(), []string{`x="2.5%" width="10%" y="50%" height="50%"`, `x="12.5%" width="10%" y="75%" height="25%"`, "plot-look-1"}},
		"the scale rounds up":                {of(0, 17).Bars(), []string{`y="0%">20%<`, `height="85%"`}},
		"a value over the top stays inside":  {of(10, 50).Bars(), []string{`y="0%" height="100%"`, "<td>50%</td>"}},
		"a rare outcome does not read as 0":  {of(0, 0.0013).Bars(), []string{"<td>0.0013%</td>"}},
		"a name stays text":                  {of(0, 1).Lines(), []string{"&lt;Wolf&gt; Level 1: 1%"}},
		"a plot of nothing still has a rule": {plot.Plot{}.Lines(), []string{"plot-rule"}},
	} {
		t.Run(name, func(t *testing.T) {
			got := fmt.Sprint(test.node)
			for _, want := range test.want {
				if !strings.Contains(got, want) {
					t.Errorf("no %s in\n%s", want, got)
				}
			}
			if strings.Contains(got, "style=") || strings.Contains(got, "NaN") {
				t.Errorf("a style attribute or a NaN in\n%s", got)
			}
		})
	}
}
