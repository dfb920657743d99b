package ui

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// journal lists the entries found, in their own order, with the newest open.
func (v *view) journal() g.Node {
	run := v.Run
	entries := make([]*world.Entry, len(run.Journal))
	for i, id := range run.Journal {
		entries[i] = run.World.Entry(id)
	}
	slices.SortStableFunc(entries, func(a, b *world.Entry) int { return a.Num - b.Num })
	heading := fmt.Sprintf("%s: %d of %d entries", cmp.Or(run.World.Campaign.JournalTitle, "The journal"), len(entries), len(run.World.Journal))
	return g.Group{
		g.If(len(run.World.Journal) > 0, section(v.say(heading), g.Map(entries, func(entry *world.Entry) g.Node {
			return Details(key("entry:"+entry.ID), g.If(entry.ID == run.Journal[len(run.Journal)-1], g.Attr("open")),
				Summary(v.text(fmt.Sprintf("%d. %s", entry.Num, entry.Title))),
				Div(Class("excerpt"), v.prose(entry.Text), Small(v.text("Found at "+run.World.Place(entry.Node).Label))))
		}))),
		g.If(run.Testament != "", section(fmt.Sprintf("Entry %d, in your own hand", len(run.World.Journal)+1), P(Class("excerpt as-typed"), g.Text(run.Testament)))),
		g.If(len(run.Story.Knowledge) > 0, section("Your own notes", Ul(Class("entries"), g.Map(run.Story.Knowledge, func(note string) g.Node {
			return Li(icon("quill"), Span(Class("grow"), v.text(note)))
		})))),
	}
}

func (v *view) necklace() g.Node {
	run := v.Run
	return g.Group{
		P(Class("aside"), g.Text("The Necklace of Knowledge has a bead for each place where you have rested or slept. It is not for sale.")),
		Div(Class("string"), g.Map(run.Beads, art.Bead)),
		section(phrase.Count(len(run.Beads), "bead"), Ul(Class("entries"), g.Map(run.Beads, func(id string) g.Node {
			place := run.World.Place(id)
			return Li(art.Bead(id), Div(Class("grow"), B(v.text(place.Label)), ifText(Small, "aside", v.say(place.Desc))))
		}))),
	}
}

func (v *view) bestiary() g.Node {
	run := v.Run
	tiers := world.Tier("").Values()
	met := make([][]*world.Monster, len(tiers))
	for i := range run.World.Monsters {
		monster := &run.World.Monsters[i]
		if _, known := run.Kills[monster.ID]; known {
			met[monster.Tier.Rank()] = append(met[monster.Tier.Rank()], monster)
		}
	}
	sections := g.Group{P(Class("aside"), g.Textf("You have met %d of the %d creatures in this world.", len(run.Kills), len(run.World.Monsters)))}
	for rank, monsters := range met {
		sections = append(sections, g.If(len(monsters) > 0, section(tiers[rank], Ul(Class("entries beasts"), g.Map(monsters, v.beast)))))
	}
	return sections
}

func (v *view) beast(monster *world.Monster) g.Node {
	kills := v.Run.Kills[monster.ID]
	return Li(key("beast:"+monster.ID), art.Creature(monster.Shape, monster.ID, monster.VoidTainted), Div(Class("grow"),
		B(v.text(monster.Name)), g.If(monster.VoidTainted, Span(Class("mark void"), g.Text("Void-touched"))),
		ifText(Small, "aside", v.say(monster.Desc)),
		Small(g.Text(phrase.Join(" · ", fmt.Sprintf("AC %d · %d HP · attack %s", monster.AC, monster.HP, words.Attack(monster)),
			when(monster.FishRank > 0, fmt.Sprintf("rank %d", monster.FishRank)), when(kills > 0, fmt.Sprintf("%d beaten", kills)))))))
}
