package check

import (
	"fmt"
	"slices"

	"codexofconquest/internal/world"
)

func (m *model) buildCampaign() {
	c, at := &m.w.Campaign, world.Location{"world"}
	story := func(n, after node, at world.Location, noun, name, fate string) {
		m.want(goal{node: n, after: after, kind: "story", at: at, noun: noun, name: name, fate: fate})
	}
	before := always
	m.supply(of(act, ""), always, 1)
	for i := 1; i < len(c.Acts); i++ {
		begun := m.event(before, m.when(c.Acts[i].When))
		story(begun, before, at.Then("acts").Index(i), "act", c.Acts[i].Title, "can never begin")
		m.supply(of(act, ""), begun, 1)
		before = begun
	}
	for i, shard := range c.Shards {
		won := m.event(m.when(shard.When))
		story(won, always, at.Then("shards").Index(i), "shard", shard.ID, "can never be won")
		m.supply(of(shards, ""), won, 1)
	}
	for i, deed := range c.Deeds {
		did := m.event(m.when(deed.When))
		story(did, always, at.Then("deeds").Index(i), "deed", deed.ID, "can never be done")
		m.supply(of(deeds, ""), did, 1)
	}
	story(m.event(m.atLeast(of(deeds, ""), c.DeedsNeeded)), always, at.Then("deedsNeeded"), "the mission", "", "can never be completed")
	story(m.event(m.when(c.Goal.When)), always, at.Then("goal", "when"), "the goal", "", "can never show")
	m.passages(c.Omens, at, "omens", always)
	m.buildEndings(c, at)
	m.buildLore()
}

func (m *model) buildEndings(c *world.Campaign, at world.Location) {
	end := m.has(ended, "")
	// With no other way to end the story, an ending is read only while the finale holds.
	var finale term
	if c.Finale != nil {
		reached := m.event(m.when(c.Finale))
		m.want(goal{node: reached, kind: "ending", at: at.Then("finale"), noun: "the finale", fate: "can never hold"})
		m.supply(of(ended, ""), reached, 1)
		if !slices.ContainsFunc(m.w.Places, func(place world.Place) bool { return place.FinalBattle != nil }) && !m.doubts.Unread {
			finale = m.termOf(c.Finale, false)
		}
	}
	whens := make([]*world.Cond, len(c.Endings))
	for i, ending := range c.Endings {
		whens[i] = ending.When
		m.want(goal{
			node: m.event(end, m.appliesFirst(whens, i, finale)), kind: "ending", at: at.Then("endings").Index(i),
			noun: "ending", name: ending.ID, fate: "can never be reached",
		})
	}
	m.passages(c.Verdicts, at, "verdicts", end)
	for i, epilogue := range m.w.Epilogues {
		m.passages(epilogue.Passages, record("epilogues", i), "passages", end)
	}
}

func (m *model) buildLore() {
	for i, entry := range m.w.Journal {
		found := m.event(m.whenAt(entry.Node, entry.When))
		m.want(goal{node: found, kind: "journal", at: record("journal", i).Then("when"), noun: "journal entry", name: entry.ID, fate: "can never be found"})
		m.supply(of(journal, entry.ID), found, 1)
	}
	var inns []node
	for _, place := range m.w.Places {
		if place.Sleep {
			inns = append(inns, m.visit(place.ID))
		}
	}
	inn := maybe
	if len(inns) > 0 {
		inn = m.any(inns...)
	} else if !m.doubts.Unread {
		inn = m.impossible(cause{why: "rumours are told at inns, and there is none", fix: `add "sleep: true" to a place`})
	}
	for i, rumor := range m.w.Rumors {
		m.want(goal{node: m.event(inn, m.when(rumor.When)), kind: "text", at: record("rumors", i), noun: "rumour", name: rumor.ID, fate: "can never be heard"})
	}
}

func (m *model) passages(passages []world.Passage, at world.Location, field string, after node) {
	whens := make([]*world.Cond, len(passages))
	for i, passage := range passages {
		if whens[i] = passage.When; passage.Flag != "" {
			whens[i] = &world.Cond{Flags: []string{passage.Flag}}
		}
	}
	m.firstThatApplies(whens, at, field, after, "this passage")
}

// firstThatApplies wants each entry of a list of which only the first that applies is used.
func (m *model) firstThatApplies(whens []*world.Cond, at world.Location, field string, after node, noun string) {
	for i := range whens {
		m.want(goal{node: m.event(m.appliesFirst(whens, i, term{})), after: after, kind: "text", at: at.Then(field).Index(i), noun: noun, fate: "can never apply"})
	}
}

// mostShadows is how far back a list is searched for an entry that always comes first.
const mostShadows = 32

func (m *model) appliesFirst(whens []*world.Cond, index int, given term) node {
	own := allOf(given, m.termOf(whens[index], false))
	n := m.holds(own)
	if _, dead := m.causes[n]; dead || m.doubts.Unread {
		return n
	}
	for i := index - 1; i >= max(0, index-mostShadows); i-- {
		if own = allOf(own, m.termOf(whens[i], false).negated()); contradiction(own, nil) != "" {
			return m.impossible(cause{
				why: fmt.Sprintf("whenever it would, an earlier entry of the list is used in its place (see entry %d)", i+1),
				fix: "move it above that entry, or narrow that entry's condition",
			})
		}
	}
	return n
}
