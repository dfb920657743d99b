package check

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// term is a condition with every "not" pushed down to its claims. It is a claim if it has a kind, and otherwise
// holds when all its parts do, or with either, when one does.
type term struct {
	claim
	denied bool
	// field is the field of the condition that the claim was written in.
	field  string
	parts  []term
	either bool
}

func (t term) isClaim() bool { return t.kind != "" }

func allOf(parts ...term) term { return term{parts: parts} }

func (t term) negated() term {
	if t.isClaim() {
		t.denied = !t.denied
		return t
	}
	parts := make([]term, len(t.parts))
	for i, part := range t.parts {
		parts[i] = part.negated()
	}
	return term{parts: parts, either: !t.either}
}

// eachClaim visits the claims of a term. With sure, it leaves out those that the term can hold without.
func (t term) eachClaim(sure bool, visit func(term)) {
	if t.isClaim() {
		visit(t)
	} else if !sure || !t.either || len(t.parts) == 1 {
		for _, part := range t.parts {
			part.eachClaim(sure, visit)
		}
	}
}

// termOf reads a condition as the engine does. Pooled is for a completion.
func (m *model) termOf(c *world.Cond, pooled bool) term {
	each := func(conds []world.Cond) (parts []term) {
		for i := range conds {
			parts = append(parts, m.termOf(&conds[i], pooled))
		}
		return parts
	}
	switch {
	case c == nil:
		return term{}
	case c.All != nil:
		return term{parts: each(c.All)}
	case c.Any != nil:
		return term{parts: each(c.Any), either: true}
	case c.Not != nil:
		return m.termOf(c.Not, pooled).negated()
	}
	return m.leaf(c, pooled)
}

// claimList gathers the claims of a leaf.
type claimList []term

func (l *claimList) add(field string, f fact, least int, denied bool) {
	*l = append(*l, term{claim: claim{f, least}, denied: denied, field: field})
}

func (l *claimList) each(field string, k kind, ids []string, denied bool) {
	for _, id := range ids {
		l.add(field, of(k, id), 1, denied)
	}
}

// bound adds a claim for a field that is left out at 0.
func (l *claimList) bound(field string, k kind, written, least int, denied bool) {
	if written != 0 {
		l.add(field, of(k, ""), least, denied)
	}
}

func (l *claimList) table(field string, k kind, figures map[string]int) {
	if len(figures) > 0 {
		for _, id := range slices.Sorted(maps.Keys(figures)) {
			l.add(field, of(k, id), figures[id], false)
		}
	}
}

func (l *claimList) oneOf(parts claimList) {
	if len(parts) > 0 {
		*l = append(*l, term{parts: parts, either: true})
	}
}

func (m *model) leaf(c *world.Cond, pooled bool) term {
	var every, some, standings claimList
	group := &every
	if pooled {
		group = &some
	}
	some.each("flagsAny", flag, c.FlagsAny, false)
	group.each("battles", battle, c.Battles, false)
	group.each("questsComplete", complete, c.QuestsComplete, false)
	for _, name := range c.Items {
		group.add("items", m.itemFact(name, itemLike), 1, false)
	}
	every.oneOf(some)
	for _, need := range c.ItemsAll {
		every.add("itemsAll", m.itemFact(need.Name, item), max(1, need.Min), false)
	}
	standings.each("standing", standing, c.Standing, false)
	every.oneOf(standings)
	every.addStory(c)
	every.addProgress(c)
	return term{parts: every}
}

// itemFact is the item that a name is the id of, or else what is matched by that name.
func (m *model) itemFact(name string, byName kind) fact {
	if id, known := m.w.Follow(world.Items, name); known {
		return of(item, id)
	}
	return of(byName, name)
}

func (l *claimList) addStory(c *world.Cond) {
	l.each("flags", flag, c.Flags, false)
	l.each("notFlags", flag, c.NotFlags, true)
	if len(c.FlagEquals) > 0 {
		for _, name := range slices.Sorted(maps.Keys(c.FlagEquals)) {
			l.add("flagEquals", valueFact(name, c.FlagEquals[name]), 1, false)
		}
	}
	for _, path := range c.FlagsPath {
		l.add("flagsPath", pathFact(path, flag), 1, false)
	}
	for _, least := range c.CountMin {
		l.add("countMin", pathFact(least.Path, counter), least.Min, false)
	}
	l.each("notBattles", battle, c.NotBattles, true)
	l.each("questsDone", done, c.QuestsDone, false)
	l.each("questsAttempted", active, c.QuestsAttempted, false)
	l.each("questsFailed", failed, c.QuestsFailed, false)
	if count := c.QuestCount; count != nil {
		l.add("questCount", of(prefixed, count.Prefix), count.Min, false)
	}
	l.table("favorMin", favor, c.FavorMin)
	if count := c.FavorCount; count != nil {
		l.add("favorCount", fact{friends, strings.Join(count.Of, " "), strconv.Itoa(count.Favor)}, count.Min, false)
	}
}

func (l *claimList) addProgress(c *world.Cond) {
	if c.AtNode != "" {
		l.add("atNode", of(present, c.AtNode), 1, false)
	}
	l.each("nodes", visited, c.Nodes, false)
	l.each("sleptAt", sleptThere, c.SleptAt, false)
	l.table("restedAtMin", rested, c.RestedAtMin)
	l.bound("shardsMin", shards, c.ShardsMin, c.ShardsMin, false)
	l.bound("dayMin", day, c.DayMin, c.DayMin, false)
	l.bound("dayMax", day, c.DayMax, c.DayMax, true)
	l.bound("actMin", act, c.ActMin, c.ActMin, false)
	l.bound("actMax", act, c.ActMax, c.ActMax+1, true)
	l.bound("levelMin", level, c.LevelMin, c.LevelMin, false)
	l.bound("levelMax", level, c.LevelMax, c.LevelMax+1, true)
	if c.CurseMax != nil {
		l.add("curseMax", of(curse, ""), *c.CurseMax+1, true)
	}
	if c.Night != nil {
		l.add("night", of(night, ""), 1, !*c.Night)
	}
}

func valueFact(name string, v world.Scalar) fact {
	return fact{value, name, fmt.Sprintf("%#v", v.Value)}
}

func pathFact(path string, otherwise kind) fact {
	switch known, key, ok := world.FindGamePath(path); {
	case !ok:
		return of(otherwise, path)
	case known.Name == "catKills":
		return of(kills, key)
	default:
		return of(kind(known.Name), key)
	}
}

// when is the node that holds if a condition can.
func (m *model) when(c *world.Cond) node { return m.holds(m.termOf(c, false)) }

func (m *model) holds(t term) node {
	n := m.compile(t)
	if why := contradiction(t, nil); why != "" {
		return m.impossible(cause{"contradiction", "its terms contradict each other: " + why, "remove one of the terms, or put them under any"})
	}
	return m.watchRivals(t, n)
}

func (m *model) compile(t term) node {
	if t.isClaim() {
		if mark := m.atLeast(t.fact, t.least); !t.denied {
			return mark
		}
		return m.denial(t.claim)
	}
	if len(t.parts) == 0 && !t.either {
		return always
	}
	parts := make([]node, len(t.parts))
	for i, part := range t.parts {
		parts[i] = m.compile(part)
	}
	if t.either {
		return m.any(parts...)
	}
	return m.all(parts...)
}

// denial holds while a claim may be false. Nearly every claim is, in a new game.
func (m *model) denial(c claim) node {
	switch {
	case c.kind == curse:
		return m.curseAtMost(c.least - 1)
	case c.least != 1 || c.kind != flag && c.kind != battle && c.kind != failed && c.kind != done:
		return maybe
	}
	yet, made := m.untouched[c.fact]
	if !made {
		yet = m.add(1, 0, maybe)
		m.untouched[c.fact] = yet
	}
	if c.kind == flag {
		return m.any(yet, m.has(cleared, c.id))
	}
	return yet
}
