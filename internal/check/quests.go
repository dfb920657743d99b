package check

import (
	"cmp"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// racedQuest has both a top-level check and a completion, and ends by whichever comes first.
type racedQuest struct {
	quest     *world.Quest
	at        world.Location
	completed node
	settled   []node
}

func (m *model) buildQuests() {
	for i := range m.w.Quests {
		m.buildQuest(&m.w.Quests[i], record("quests", i))
	}
}

func (m *model) buildQuest(q *world.Quest, at world.Location) {
	s, begun := scene{model: m, name: named("quest", q.ID), owner: q.ID}, m.has(active, q.ID)
	m.activate(q, at)
	if q.NPC != "" {
		m.supply(of(busy, q.NPC), begun, 1)
	}
	stages := make([]*world.Cond, len(q.Stages))
	for i, stage := range q.Stages {
		stages[i] = stage.When
	}
	m.firstThatApplies(stages, at, "stages", begun, "this stage")

	telling := s
	telling.quest, telling.settled = q, new([]node)
	for _, bit := range q.Bits {
		if check, ok := bit.(*world.SkillCheck); ok && telling.decider == nil {
			telling.decider = check
		}
	}
	if len(q.Bits) > 0 {
		start := m.act(begun, m.visit(q.ActivateNode))
		if q.Auto || q.Road != nil {
			m.traits[start] &^= voluntary
		}
		if end := telling.play(q.Bits, at.Then("bits"), start); telling.decider == nil && q.Completion == nil {
			m.supply(of(done, q.ID), end, 1)
		}
	}
	finish := goal{node: m.has(done, q.ID), after: begun, kind: "quest-finish", at: at, noun: "quest", name: q.ID, fate: "can never be finished"}
	if q.Completion != nil {
		finish.at = at.Then("completion")
		finish.node = s.complete(q, at, begun)
		if telling.decider != nil {
			m.raced = append(m.raced, racedQuest{q, finish.at, finish.node, *telling.settled})
			finish.fate = "can never complete"
		}
	}
	if len(q.Bits) > 0 || q.Completion != nil {
		m.want(finish)
	}
}

// visit holds if the hero can be at a place, or for none, anywhere.
func (m *model) visit(place string) node {
	if place == "" {
		return always
	}
	return m.has(visited, place)
}

// whenAt holds if a condition can while the hero is at a place.
func (m *model) whenAt(place string, c *world.Cond) node {
	if place == "" {
		return m.when(c)
	}
	return m.holds(allOf(term{claim: claim{of(present, place), 1}}, m.termOf(c, false)))
}

// activate adds the ways in which a quest turns active, but for the unlock bits of others.
func (m *model) activate(q *world.Quest, at world.Location) {
	gate := func(place string) node {
		switch {
		case len(q.ActivateCond) > 0:
			return m.impossible(cause{
				why: "its activateCond is a legacy function, which counts as false", fix: "write the condition as a gate, and remove activateCond",
			})
		case q.Gate != nil && q.Gate.LegacyFn:
			return m.visit(place)
		}
		return m.whenAt(place, q.Gate)
	}
	begins, epic := of(active, q.ID), q.Type == world.EpicQuest
	if q.Road != nil {
		m.supply(begins, m.act(m.roadside(q.Road), gate("")), 1)
	}
	if q.Road == nil && !epic && q.ActivateNode != "" {
		m.supply(begins, m.event(gate(q.ActivateNode)), 1)
	}
	if q.Road == nil && !epic && q.Rumor != "" && !q.BoardExempt {
		m.supply(begins, m.act(gate(""), m.has(board, "")), 1)
	}
	start := goal{node: m.has(active, q.ID), kind: "quest-start", at: at, noun: "quest", name: q.ID, fate: "can never start"}
	start.lacking = cause{why: "it has no activateNode, and nothing unlocks or posts it", fix: "give it an activateNode, or name it in an unlock bit"}
	if epic && q.Road == nil {
		start.lacking = cause{why: "it is epic, and nothing unlocks it", fix: "name it in an unlock bit, or give it another type"}
	} else if q.Gate != nil {
		start.at = at.Then("gate")
	}
	m.want(start)
}

func (m *model) roadside(road *world.Roadside) node {
	if m.w.Rules.Travel.ScenePercent <= 0 {
		return m.impossible(cause{why: "it is a road scene, and the rules give those no chance", fix: "raise rules.travel.scenePercent"})
	}
	var ways []node
	for _, id := range road.Terrains {
		ways = append(ways, m.has(wayside, id))
	}
	for _, id := range road.Grounds {
		ways = append(ways, m.has(ground, string(id)))
	}
	if len(ways) == 0 {
		return maybe
	}
	return m.any(ways...)
}

func (s scene) complete(q *world.Quest, at world.Location, begun node) node {
	completed := s.event(begun, s.holds(s.termOf(q.Completion, true)))
	s.supply(of(complete, q.ID), completed, 1)
	s.supply(of(done, q.ID), completed, 1)
	end := s.play(q.OnComplete, at.Then("onComplete"), completed)
	if cmp.Or(q.Type, world.SideQuest) == world.SideQuest {
		s.supply(of(xp, ""), end, q.XPAward)
	}
	for i := range q.ItemChain {
		switch step := &q.ItemChain[i]; step.Action {
		case world.Grant:
			ref := world.ItemRef{ID: step.ID}
			if step.Name != "" {
				ref.Inline = &step.Item
			}
			s.grant(ref, at.Then("itemChain").Index(i), end, 1)
		case world.GrantBit:
			s.grantToken(step.Flag, step.Label, end)
		case world.TakeBit:
			if !s.w.GateNames(step.Flag) {
				s.supply(of(cleared, step.Flag), end, 1)
			}
		case world.Take:
		}
	}
	return completed
}

// countByPrefix feeds each questCount that has been asked for.
func (m *model) countByPrefix(facts []fact) {
	if len(facts) == 0 {
		return
	}
	ids := m.w.IDs(world.Quests)
	slices.Sort(ids)
	for _, f := range facts {
		for i, _ := slices.BinarySearch(ids, f.id); i < len(ids) && strings.HasPrefix(ids[i], f.id); i++ {
			m.supply(f, m.has(done, ids[i]), 1)
		}
	}
}

// testCompletions finds the completions that lose the race with their quest's own check.
func (m *model) testCompletions() {
	const fix = "nest the check in a choice or an if, so that it decides nothing; or remove the completion"
	cut := len(m.cut)
	for _, r := range m.raced {
		switch {
		case !m.base.has(r.completed) || m.doubted(r.quest.ID):
		case m.work < mostWork/2 && !m.run(slices.Concat(m.cut, r.settled), nil).has(r.completed):
			m.cut = append(m.cut, r.completed)
			m.causes[r.completed] = cause{why: "its completion cannot hold until its top-level check has ended it as done or failed", fix: fix}
		default:
			m.warn("quest-finish", r.at, named("quest", r.quest.ID)+" has a top-level check, and never completes once that has ended it", fix)
		}
	}
	if len(m.cut) > cut {
		m.base = m.run(m.cut, nil)
	}
}
