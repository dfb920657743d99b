package preview

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

// bar is the author's controls, and whatever they should know about the game below.
func (p *preview) bar(s *worldedit.Snapshot) g.Node {
	control := func(order, label, hint string, open bool) g.Node {
		return Button(Type("button"), Class("plain"), Data("key", order), Title(hint), g.Text(label),
			g.If(open, Data("do", order)), g.If(!open, Aria("disabled", "true")))
	}
	var controls g.Node
	if p.take != nil {
		controls = g.Group{
			control("back", "Step back", "Take back your last move", p.take.played > 0),
			control("restart", "Start over", "Forget your moves", len(p.moves) > 0),
			control("reroll", "Reroll", "Play the same moves with other dice", true),
			g.If(p.quest != "", p.levels()),
		}
	}
	return g.Group{
		Div(Class("controls"), controls),
		Div(ID("notes"), Role("status"), g.Map(p.notes(s), func(note string) g.Node { return P(g.Text(note)) })),
	}
}

func (p *preview) levels() g.Node {
	var levels g.Group
	for i := range p.take.land.World.Rules.Levels {
		level := strconv.Itoa(i + 1)
		levels = append(levels, Option(Value("level:"+level), g.If(i+1 == p.take.level, Selected()), g.Text("Level "+level)))
	}
	return Select(Class("plain"), Aria("label", "The hero's level"), levels)
}

func (p *preview) notes(s *worldedit.Snapshot) (notes []string) {
	if s.Err() != nil {
		notes = append(notes, "The world has an error. "+firstError(s))
	} else if p.fault != nil {
		notes = append(notes, phrase.Capital(p.fault.Error())+".")
	}
	if p.take == nil {
		return notes
	}
	if notes != nil {
		notes[0] += " This is the last game that worked."
	}
	if len(p.take.unmet) > 0 {
		notes = append(notes, "The quest was opened for you, but the preview could not meet: "+labelsOf(p.take.unmet)+".")
	}
	if p.take.played < len(p.moves) {
		notes = append(notes, "The replay stopped before “"+p.moves[p.take.played].label+"”, which is no longer open.")
	}
	return notes
}

// firstError prefers one with a line, since a fault of the whole folder usually follows from it.
func firstError(s *worldedit.Snapshot) (text string) {
	for _, finding := range s.Findings {
		if finding.Severity == worldfs.Error && finding.Line > 0 {
			return finding.String()
		} else if finding.Severity == worldfs.Error {
			text = phrase.Capital(finding.Msg) + "."
		}
	}
	return text
}

// labelsOf names terms and fields as the quest's form does.
func labelsOf(names []string) string {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = "“" + cmp.Or(schema.Terms().Named(name), schema.Of("quests").Fields.Named(name)).Label + "”"
	}
	return strings.Join(labels, ", ")
}

func nothingToPlay() g.Node {
	return Main(Class("waiting"), H1(g.Text("Nothing to play yet")), P(g.Text("The game will appear here as soon as that is mended.")))
}
