package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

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
