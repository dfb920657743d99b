package arcs

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/world"
)

// Sizes in pixels. A letter is as wide as the widest of the fonts makes it on average.
const (
	questHeight, flagHeight, tagGap = 46.0, 22.0, 3.0
	titleLetter, smallLetter        = 9.2, 7.2
	padding                         = 24.0
	mostLetters                     = 30
)

// signs tell how a tag bears on its card, without colour.
var signs = map[relation]string{sets: "sets ", clears: "clears ", opens: "needs ", shuts: "unless ", colours: "reads "}

func (gr *graph) draw(is *island) g.Node {
	var boxes []*box
	var wires []*wire
	for _, c := range is.cards {
		gr.measure(c)
		boxes = append(boxes, &c.box)
	}
	for _, l := range is.links {
		wires = append(wires, &l.wire)
	}
	width, height := layOut(boxes, wires)
	// Tab goes through the nodes as the eye does.
	slices.SortStableFunc(is.cards, func(a, b *card) int { return cmp.Or(a.row-b.row, cmp.Compare(a.x, b.x)) })
	return html.Div(html.SVG(html.Class("arc-island"), pixels("width", width), pixels("height", height),
		g.Attr("viewBox", fmt.Sprintf("0 0 %.0f %.0f", width, height)),
		g.Map(is.links, func(l *link) g.Node { return gr.drawLink(l, is) }), g.Map(is.cards, gr.drawCard)))
}

func (gr *graph) measure(c *card) {
	letters := func(text string) float64 { return float64(utf8.RuneCountInString(text)) }
	c.width, c.height = smallLetter*letters(gr.flagText("", c.record)), flagHeight
	if c.section != flagSection {
		c.width, c.height = max(titleLetter*letters(clip(gr.title(c.record))), smallLetter*letters(clip(gr.subtitle(c.record)))), questHeight
	}
	for _, a := range c.reads {
		c.width = max(c.width, smallLetter*letters(gr.flagText(a.relation, a.from)))
	}
	for _, a := range c.writes {
		c.width = max(c.width, smallLetter*letters(gr.flagText(a.relation, a.to)))
	}
	c.width += padding
	c.height += float64(len(c.reads)+len(c.writes)) * (flagHeight + tagGap)
}

func (gr *graph) drawCard(c *card) g.Node {
	if c.section == flagSection {
		return gr.drawFlag(c, "", c.record, c.y)
	}
	var parts g.Group
	y := c.y
	for _, a := range c.reads {
		parts, y = append(parts, gr.drawFlag(c, a.relation, a.from, y)), y+flagHeight+tagGap
	}
	class := "arc-outsider"
	if gr.inside[c.record] {
		class = "arc-quest"
	} else if gr.fault(c.record) != "" {
		class += " arc-fault"
	}
	parts = append(parts, html.A(html.Class(class), html.Href(gr.address(c.record)), g.El("title", g.Text(gr.title(c.record)+" ("+gr.subtitle(c.record)+")")),
		rect(c, y, questHeight, 4), text(c, y+20, "arc-title", clip(gr.title(c.record))), text(c, y+37, "arc-small", clip(gr.subtitle(c.record)))))
	y += questHeight + tagGap
	for _, a := range c.writes {
		parts, y = append(parts, gr.drawFlag(c, a.relation, a.to, y)), y+flagHeight+tagGap
	}
	return parts
}

func (gr *graph) drawFlag(c *card, how relation, f record, y float64) g.Node {
	class := "arc-flag"
	if gr.fault(f) != "" {
		class += " arc-fault"
	}
	return html.A(html.Class(class), html.Href("#"+url.PathEscape(anchor(f))),
		rect(c, y, flagHeight, flagHeight/2), text(c, y+15, "arc-small", gr.flagText(how, f)))
}

func anchor(f record) string { return "flag-" + f.id }

func (gr *graph) flagText(how relation, f record) string {
	if fault := gr.fault(f); fault != "" {
		return signs[how] + clip(f.id) + " · " + fault
	}
	return signs[how] + clip(f.id)
}

// drawLink spreads the arrows that meet at one side of a card along that side, so that their heads stay apart.
func (gr *graph) drawLink(l *link, is *island) g.Node {
	upper, lower := l.ends()
	port := func(at *box, end, next func(*link) *box) float64 {
		rivals := slices.DeleteFunc(slices.Clone(is.links), func(other *link) bool { return end(other) != at })
		slices.SortStableFunc(rivals, func(a, b *link) int { return cmp.Compare(next(a).x, next(b).x) })
		const apart = 16.0
		count := float64(len(rivals))
		return at.x + (float64(slices.Index(rivals, l))-(count-1)/2)*min(apart, (at.width-padding)/count)
	}
	x, y := port(upper, (*link).top, (*link).second), upper.y+upper.height
	fromX, fromY := x, y
	toX := port(lower, (*link).bottom, (*link).lastButOne)
	var path strings.Builder
	fmt.Fprintf(&path, "M%.0f %.0f", x, y)
	for _, stop := range append(slices.Clone(l.via), &box{x: toX, y: lower.y - 6, height: 4}) {
		// It falls straight until it is clear of the taller cards beside its own.
		turn := max(y, stop.y-rowGap)
		middle := (turn + stop.y) / 2
		fmt.Fprintf(&path, "V%.0fC%.0f %.0f %.0f %.0f %.0f %.0fV%.0f", turn, x, middle, stop.x, middle, stop.x, stop.y, stop.y+stop.height)
		x, y = stop.x, stop.y+stop.height
	}
	head := fmt.Sprintf("M%.0f %.0fl-4 -8h8z", toX, lower.y)
	if l.rises {
		head = fmt.Sprintf("M%.0f %.0fl-4 8h8z", fromX, fromY)
	}
	return g.El("g", html.Class("arc-link arc-"+string(l.arrow.relation)),
		g.El("title", g.Text(gr.title(l.arrow.from)+" "+string(l.arrow.relation)+" "+gr.title(l.arrow.to))),
		g.El("path", g.Attr("d", path.String())), g.El("path", html.Class("arc-head"), g.Attr("d", head)))
}

func (l *link) stops() []*box {
	upper, lower := l.ends()
	return slices.Concat([]*box{upper}, l.via, []*box{lower})
}

func (l *link) top() *box        { return l.stops()[0] }
func (l *link) second() *box     { return l.stops()[1] }
func (l *link) lastButOne() *box { return l.stops()[len(l.via)] }
func (l *link) bottom() *box     { return l.stops()[len(l.via)+1] }

func (gr *graph) title(r record) string {
	switch world.Collection(r.section) {
	case world.Quests:
		if q := gr.world.Quest(r.id); q != nil {
			return cmp.Or(q.Title, r.id)
		}
	case world.People:
		return cmp.Or(gr.world.Person(r.id).Name, r.id)
	case world.Places:
		return cmp.Or(gr.world.Place(r.id).Label, r.id)
	case world.Contracts:
		return cmp.Or(gr.world.Contract(r.id).Title, r.id)
	default:
	}
	return cmp.Or(r.id, "The "+r.section)
}

// subtitle is where a quest of the arc begins, and where anything else belongs.
func (gr *graph) subtitle(r record) string {
	q := gr.world.Quest(r.id)
	switch {
	case r.section != string(world.Quests) || q == nil:
		return cmp.Or(gr.fault(r), "in "+r.section)
	case !gr.inside[r]:
		return "in " + cmp.Or(q.Arc, "no arc")
	case q.Road != nil:
		return "on the road"
	case gr.world.Place(q.ActivateNode) != nil:
		return gr.world.Place(q.ActivateNode).Label
	}
	return cmp.Or(q.ActivateNode, "anywhere")
}

func (gr *graph) address(r record) string {
	if r.section == string(world.Quests) && gr.world.Quest(r.id) == nil {
		return frame.NewURL(r.section, map[string]string{"id": r.id})
	}
	return frame.RecordURL(r.section, r.id)
}

func clip(words string) string {
	if letters := []rune(words); len(letters) > mostLetters {
		return string(letters[:mostLetters-1]) + "…"
	}
	return words
}

func pixels(name string, value float64) g.Node { return g.Attr(name, fmt.Sprintf("%.0f", value)) }

func rect(c *card, y, height, rounding float64) g.Node {
	return g.El("rect", pixels("x", c.x-c.width/2), pixels("y", y), pixels("width", c.width), pixels("height", height), pixels("rx", rounding))
}

func text(c *card, y float64, class, words string) g.Node {
	return g.El("text", html.Class(class), pixels("x", c.x), pixels("y", y), g.Text(words))
}
