// Package plot draws lines and bars as SVG, in the game's colours. It is pure, and fit for WebAssembly.
//
//	node := plot.Plot{Title: "Chance to win", XLabel: "Level", X: levels, Series: series, Most: 100, Unit: "%"}.Lines()
//
// The page includes Style. Positions are percentages, so a plot fills any width and its lettering keeps its size.
// Under each plot, its figures fold out as a table.
package plot

import (
	_ "embed" // for plot.css
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"
)

//go:embed plot.css
var style string

// Style is the CSS of plots. It takes its colours from the game's stylesheet.
func Style() string { return style }

// Looks is how many series can be told apart, by colour and by dash.
const Looks = 8

// Plot is one or more series over the same evenly spaced steps.
type Plot struct {
	Title, XLabel string
	// X names the steps.
	X      []string
	Series []Series
	// Most is the top of the scale, which starts at 0. Left out, it is a round number that holds every value.
	Most float64
	// Unit follows each figure, as "%" does.
	Unit string
}

// Series has a value for each step. One that is missing, negative or not finite is not drawn.
type Series struct {
	Name   string
	Values []float64
}

func (s Series) at(step int) (float64, bool) {
	if step >= len(s.Values) || !(s.Values[step] >= 0) || math.IsInf(s.Values[step], 1) {
		return 0, false
	}
	return s.Values[step], true
}

// Lines joins the values of each series.
func (p Plot) Lines() g.Node {
	return p.figure(func(series Series, _ int, height func(float64) float64) g.Node {
		var path strings.Builder
		var dots g.Group
		pen := "M"
		for step := range p.X {
			value, ok := series.at(step)
			if !ok {
				pen = "M"
				continue
			}
			x, y := p.across(float64(step)+0.5), 100-height(value)
			path.WriteString(pen + decimal(x) + " " + decimal(y))
			pen = "L"
			dots = append(dots, g.El("circle", percent("cx", x), percent("cy", y), g.Attr("r", "3"), p.tip(series, step, value)))
		}
		return g.Group{
			html.SVG(g.Attr("viewBox", "0 0 100 100"), g.Attr("preserveAspectRatio", "none"), g.El("path", g.Attr("d", path.String()))),
			dots,
		}
	})
}

// Bars stands the series side by side at each step.
func (p Plot) Bars() g.Node {
	const gap = 0.1
	width := (1 - 2*gap) / float64(max(1, len(p.Series)))
	return p.figure(func(series Series, index int, height func(float64) float64) g.Node {
		var bars g.Group
		for step := range p.X {
			if value, ok := series.at(step); ok {
				bars = append(bars, g.El("rect",
					percent("x", p.across(float64(step)+gap+float64(index)*width)), percent("width", p.across(width)),
					percent("y", 100-height(value)), percent("height", height(value)), p.tip(series, step, value)))
			}
		}
		return bars
	})
}

func (p Plot) across(steps float64) float64 { return 100 * steps / float64(len(p.X)) }

func (p Plot) tip(series Series, step int, value float64) g.Node {
	return g.El("title", g.Text(strings.TrimSpace(series.Name+" "+p.XLabel+" "+p.X[step]+": "+p.figureOf(value))))
}

func (p Plot) figure(draw func(series Series, index int, height func(float64) float64) g.Node) g.Node {
	most, tick := p.scale()
	height := func(value float64) float64 { return 100 * min(value, most) / most }
	var marks, legend g.Group
	for i := 0.0; i*tick <= most*1.0001; i++ {
		y := 100 - height(i*tick)
		marks = append(marks,
			g.El("line", html.Class("plot-rule"), g.Attr("x2", "100%"), percent("y1", y), percent("y2", y)),
			g.El("text", html.Class("plot-y"), g.Attr("x", "-6"), percent("y", y), g.Text(p.figureOf(i*tick))))
	}
	const mostLabels = 10
	for step := 0; step < len(p.X); step += (len(p.X) + mostLabels - 1) / mostLabels {
		marks = append(marks, g.El("text", html.Class("plot-x"), percent("x", p.across(float64(step)+0.5)), g.Attr("y", "100%"), g.Attr("dy", "1.3em"), g.Text(p.X[step])))
	}
	for i, series := range p.Series {
		look := html.Class("plot-series plot-look-" + strconv.Itoa(i%Looks))
		marks = append(marks, g.El("g", look, draw(series, i, height)))
		if series.Name != "" {
			legend = append(legend, html.Li(html.SVG(look, html.Aria("hidden", "true"), g.El("path", g.Attr("d", "M0 5H32"))), g.Text(series.Name)))
		}
	}
	return html.Figure(html.Class("plot"),
		html.FigCaption(g.Text(p.Title)),
		html.Div(html.Class("plot-area"), html.SVG(html.Role("img"), html.Aria("label", p.Title+". The figures follow as a table."), marks)),
		html.P(html.Class("plot-axis"), html.Aria("hidden", "true"), g.Text(p.XLabel)),
		g.If(len(legend) > 0, html.Ul(html.Class("plot-legend"), legend)),
		p.table())
}

// scale gives the top of the scale, and a step of 1, 2, 2.5 or 5 times a power of ten that cuts it into at most five.
func (p Plot) scale() (most, tick float64) {
	most = p.Most
	if most <= 0 {
		for _, series := range p.Series {
			for step := range p.X {
				value, _ := series.at(step)
				most = max(most, value)
			}
		}
	}
	if most <= 0 {
		most = 1
	}
	power := math.Pow10(int(math.Floor(math.Log10(most / 5))))
	for _, times := range []float64{1, 2, 2.5, 5, 10} {
		if tick = times * power; tick*5 >= most {
			break
		}
	}
	if p.Most <= 0 {
		most = tick * math.Ceil(most/tick)
	}
	return most, tick
}

func (p Plot) table() g.Node {
	head, rows := g.Group{html.Th(html.Scope("col"), g.Text(p.XLabel))}, g.Group{}
	for _, series := range p.Series {
		name := series.Name
		if name == "" {
			name = p.Title
		}
		head = append(head, html.Th(html.Scope("col"), g.Text(name)))
	}
	for step, name := range p.X {
		row := g.Group{html.Th(html.Scope("row"), g.Text(name))}
		for _, series := range p.Series {
			text := "–"
			if value, ok := series.at(step); ok {
				text = p.figureOf(value)
			}
			row = append(row, html.Td(g.Text(text)))
		}
		rows = append(rows, html.Tr(row))
	}
	return html.Details(html.Summary(g.Text("The figures")),
		html.Div(html.Class("plot-figures"), html.TabIndex("0"), html.Role("group"), html.Aria("label", p.Title),
			html.Table(html.THead(html.Tr(head)), html.TBody(rows))))
}

// figureOf keeps two figures of a small value, so that a rare outcome does not read as 0.
func (p Plot) figureOf(value float64) string {
	if value < 0.1 {
		return strconv.FormatFloat(value, 'g', 2, 64) + p.Unit
	}
	return decimal(value) + p.Unit
}

func decimal(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}

func percent(name string, value float64) g.Node { return g.Attr(name, decimal(value)+"%") }
