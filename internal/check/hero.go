package check

import (
	"fmt"

	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// heroLimits bound what any hero of a world can be, as if every item and every gift were had.
type heroLimits struct {
	scores map[world.Ability]int
	// bonus is the most that proficiency, salt and effects add to a check, and luck the highest Luck modifier.
	bonus, luck int
	// leastRoll is the lowest total of a new hero's check.
	leastRoll int
}

func limitsOf(w *world.World) heroLimits {
	rules, levels := &w.Rules.Hero, len(w.Rules.Levels)
	trained := rules.LeastScore + len(rules.PointCosts) - 1
	for _, row := range w.Rules.Levels {
		trained += row.Points
	}
	var raises world.Scores
	items := make([]*world.Item, len(w.AllItems()))
	for i := range items {
		items[i] = &w.AllItems()[i]
	}
	repeats := false
	w.Walk(func(at world.Location, part any) {
		switch part := part.(type) {
		case *world.Quest:
			repeats = part.Retryable
		case *world.RaiseAbility:
			add := max(0, part.Add)
			if repeats && at[0] == "quests" {
				add *= hero.MaxScore
			}
			*raises.Of(part.Stat) += add
		case *world.ItemRef:
			if part.Inline != nil {
				items = append(items, part.Inline)
			}
		case *world.Step:
			items = append(items, &part.Item)
		}
	})

	limits := heroLimits{scores: map[world.Ability]int{}, leastRoll: 1 + hero.Modifier(rules.LeastScore) + (&hero.Hero{Level: 1}).Proficiency()}
	for _, ability := range world.Abilities() {
		limits.scores[ability] = min(min(trained, rules.ScoreCap)+*raises.Of(ability), hero.MaxScore)
		limits.luck = max(limits.luck, hero.Modifier(limits.scores[ability]))
	}
	salt := 0
	for _, item := range items {
		limits.bonus += limits.mostOf(item, world.AllAbility, levels)
		if item.Type == world.Salt {
			salt = max(salt, item.Bonus)
		}
	}
	limits.bonus += salt + (&hero.Hero{Level: levels}).Proficiency()
	return limits
}

// mostOf is the largest that an item's effect can be.
func (l heroLimits) mostOf(item *world.Item, effect world.Effect, levels int) (most int) {
	worst := hero.Modifier(1)
	for _, boon := range item.Effects {
		if boon.Effect == effect {
			most += max(boon.Amount(levels, l.luck), boon.Amount(1, l.luck), boon.Amount(levels, worst), boon.Amount(1, worst))
		}
	}
	return most
}

// passable holds unless a DC is beyond every hero, in which case that is a goal missed.
func (m *model) passable(stat world.Ability, dc int, at world.Location, after node) node {
	best := 20 + hero.Modifier(m.limits.scores[stat]) + m.limits.bonus
	if dc <= best || m.doubts.Unread {
		return always
	}
	n := m.impossible(cause{
		why: fmt.Sprintf("its DC is %d, and the best %s total that any hero can roll is %d", dc, stat, best), fix: "lower the dc",
	})
	m.want(goal{node: n, after: after, kind: "check", at: at.Then("dc"), noun: "this check", fate: "can never be passed"})
	return n
}

func (m *model) buildHero() {
	rules, s := &m.w.Rules, scene{model: m}
	m.supply(of(gold, ""), always, rules.Hero.Gold)
	for i, id := range rules.Hero.Gear {
		s.grant(world.ItemRef{ID: id}, world.Location{"rules", "hero", "gear"}.Index(i), always, 1)
	}
	for i, row := range rules.Levels {
		reached := m.atLeast(of(xp, ""), row.XP)
		m.supply(of(level, ""), reached, 1)
		m.supply(of(gold, ""), reached, row.Gold)
		if row.Gift != "" && i > 0 {
			s.grant(world.ItemRef{ID: row.Gift}, world.Location{"rules", "levels"}.Index(i).Then("gift"), reached, 1)
		}
	}
}
