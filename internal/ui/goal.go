package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// goal is the card under the map: the errand in hand, the main story and the mission.
func (v *view) goal() g.Node {
	errand := v.inHand()
	return Div(Class("goal"), key("goal"),
		ifText(P, "rubric", v.say(words.Act(v.Run))),
		g.Iff(errand != nil, func() g.Node {
			return g.Group{
				H2(v.text(errand.Title)), ifText(P, "", v.say(errand.Hint)),
				g.If(errand.Place != nil, P(Class("away"), icon("flag"), v.text(words.Away(v.Run, errand)))),
			}
		}),
		g.If(errand == nil, P(g.Text("Nothing is in hand. People, inns and notice boards know of things to do."))),
		v.thread(),
		g.Iff(v.Run.GoalKnown(), v.mission))
}

// thread keeps the main story in sight while something else is tracked.
func (v *view) thread() g.Node {
	thread := game.Thread(v.errands)
	if thread == nil || v.following.Main {
		return nil
	}
	return Div(Class("row thread"), key("thread"),
		P(Class("grow"), Small(g.Text("The main story")), B(v.text(thread.Title))), v.small("track:"+thread.ID, "Track"))
}

// mission is the shards, the level and the days that finishing asks for.
func (v *view) mission() g.Node {
	run, goal := v.Run, &v.Run.World.Campaign.Goal
	shards := v.kept(func() g.Node {
		pictures := make(g.Group, min(goal.Shards, 20))
		for i := range pictures {
			pictures[i] = art.Shard(i, i < len(run.Shards))
		}
		return pictures
	}, "shards", goal.Shards, len(run.Shards))
	short := run.DaysNeeded() > run.DaysLeft()
	return Div(Class("mission"),
		P(Class("aside"), v.text(goal.Text)), Div(Class("shards"), shards),
		Dl(Class("facts"),
			g.If(goal.Shards > 0, fact(g.Text("Shards"), fmt.Sprintf("%d of %d", len(run.Shards), goal.Shards), "")),
			g.If(goal.Level > 0, fact(g.Text("Level"), fmt.Sprintf("%d of %d", run.Hero.Level, goal.Level), "")),
			g.If(len(run.Promises) > 0, fact(term("Curse"), phrase.Number(run.Curse()), "")),
		),
		g.If(run.Deadline() > 0, P(Class(classes("budget", when(short, "warning"))),
			termAs("Days needed", "Finishing needs about "+phrase.Count(run.DaysNeeded(), "day")),
			g.Textf(". You have %s%d.", when(short, "only "), max(0, run.DaysLeft())))))
}

// inHand is the errand to put before the player. A main quest may end before its scene does, and until the next
// begins, the scene stands in for it.
func (v *view) inHand() *game.Errand {
	scene := v.Run.Story.Scene()
	if scene == nil || v.following != nil && (v.following.Main || v.following.ID == v.Run.Tracked) {
		return v.following
	}
	if q := v.Run.World.Quest(scene.Quest); q != nil && q.Type == world.MainQuest {
		return &game.Errand{Title: q.Title, Place: v.Run.Here()}
	}
	return v.following
}
