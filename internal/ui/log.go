package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// questLog groups the errands in view by arc, with the main story first. The rest are folded away, nearest first.
func (v *view) questLog() g.Node {
	inView, further := v.Run.InView()
	var arcs []string
	byArc := map[string][]game.Errand{}
	for _, main := range []bool{true, false} {
		for _, errand := range inView {
			if arc := cmp.Or(errand.Arc, "Other business"); errand.Main == main {
				if byArc[arc] == nil {
					arcs = append(arcs, arc)
				}
				byArc[arc] = append(byArc[arc], errand)
			}
		}
	}
	return g.Group{
		g.If(len(arcs) == 0, P(Class("muted"), g.Text("Nothing is in hand."))),
		g.Map(arcs, func(arc string) g.Node { return section(v.say(arc), Ul(Class("entries"), g.Map(byArc[arc], v.errand))) }),
		g.If(len(further) > 0, fold("further", "Further off: "+phrase.Count(len(further), "quest"), g.Map(further, v.errand))),
		g.Iff(v.Run.GoalKnown() && len(v.Run.World.Campaign.Deeds) > 0, v.deeds),
		v.tales(),
		v.finishedQuests(),
	}
}

func (v *view) errand(errand game.Errand) g.Node {
	tracked := errand.ID == v.following.ID
	var about, goals g.Node
	if q := v.Run.World.Quest(errand.Quest); q != nil {
		about = g.Group{v.partOfTale(q), ifText(Small, "aside", when(q.Desc != errand.Hint, v.say(q.Desc))), ifText(Small, "aside", v.say(q.Disposition))}
		goals = g.Group{v.killGoals(q), ifText(Small, "warning", v.Run.LevelWarning(q))}
	}
	var way g.Node
	if errand.Place != nil {
		way = g.Group{v.small("travel:"+errand.Place.ID, "Set out"), v.small("enter:"+errand.Place.ID, "Go there")}
	}
	return Li(key("errand:"+errand.ID), g.If(tracked, inSight("nearest")), icon("flag"), Div(Class("grow"),
		B(v.text(errand.Title)), g.If(tracked, Span(Class("mark good"), g.Text("Tracked"))),
		about, P(v.text(errand.Hint)), goals,
		Div(Class("row"), ifText(Small, "away grow", v.say(words.Away(v.Run, &errand))), v.small("track:"+errand.ID, "Track"), way)))
}

func (v *view) killGoals(q *world.Quest) g.Node {
	var targets []string
	for _, id := range q.TargetMonsterKeys {
		targets = append(targets, v.Run.World.Monster(id).Name)
	}
	return g.Group{
		g.Map(q.KillGoals, func(goal world.KillGoal) g.Node {
			label, have := v.say(cmp.Or(goal.Label, v.Run.World.Monster(goal.Key).Name)), min(v.Run.Kills[goal.Key], goal.Need)
			return Div(Class("gauge"), Div(Small(g.Text(label)), Small(g.Textf("%d of %d", have, goal.Need))), bar("lore", label, have, goal.Need))
		}),
		g.If(len(targets) > 0 && len(q.KillGoals) == 0, Small(v.text("Look for: "+phrase.List(targets)))),
	}
}

func (v *view) deeds() g.Node {
	campaign := &v.Run.World.Campaign
	items := make(g.Group, len(campaign.Deeds))
	for i := range campaign.Deeds {
		items[i] = outcome(v.Run.DeedDone(&campaign.Deeds[i]), v.say(campaign.Deeds[i].Label), "done", "to do")
	}
	return fold("deeds", fmt.Sprintf("The mission: %d of the %d deeds that it needs", v.Run.DeedsDone(), campaign.DeedsNeeded), items)
}

func (v *view) finishedQuests() g.Node {
	var items g.Group
	for _, id := range slices.Sorted(maps.Keys(v.Run.Story.Quests)) {
		if status := v.Run.Story.Status(id); status != quest.Active {
			items = append(items, outcome(status != quest.Failed, v.say(v.Run.World.Quest(id).Title), "done", "failed"))
		}
	}
	return g.If(len(items) > 0, fold("finished", "Behind you: "+phrase.Count(len(items), "quest"), items))
}

func outcome(good bool, label, yes, no string) g.Node {
	if good {
		return Li(icon("check"), Span(Class("grow"), g.Text(label)), Small(Class("good"), g.Text(yes)))
	}
	return Li(icon("hourglass"), Span(Class("grow"), g.Text(label)), Small(g.Text(no)))
}
