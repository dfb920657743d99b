package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// source is a bit that sets a flag or gives an item.
type source struct {
	node   node
	branch *branch
	amount int
}

// noteSource keeps a fact's source for as long as it is the only one.
func (m *model) noteSource(f fact, s source) {
	if _, seen := m.sources[f]; seen {
		m.sources[f] = nil
	} else {
		m.sources[f] = &s
	}
}

// soleSource is the one bit that supplies a fact, if there is only one and it runs only once.
func (m *model) soleSource(f fact) *source {
	if s := m.sources[f]; s != nil && s.amount < endless && len(m.ins.of(m.pools[f])) == 1 {
		return s
	}
	return nil
}

// grant gives an item from somewhere other than the lake or a fight's spoils.
func (s scene) grant(ref world.ItemRef, at world.Location, from node, times int) {
	given := cmp.Or(ref.Inline, s.w.Item(ref.ID))
	if given == nil {
		return
	}
	s.giveItem(given, from, times)
	s.noteSource(of(item, itemID(given)), source{node: from, branch: s.branch, amount: times * max(1, given.Uses)})
	if plus := max(given.Bonus, given.AtkBonus); plus > 0 && (given.Type == world.Weapon || given.Type == world.Dagger) {
		s.warn("magic-arms", at, fmt.Sprintf("%s is +%d, and magic arms should come only from the lake", named(string(given.Type), given.Name), plus),
			"give a plain one, or a keepsake with an effect")
	}
}

func itemID(given *world.Item) string {
	if given.ID != "" {
		return given.ID
	}
	return "made." + world.Slug(given.Name)
}

// give is for the lake and the spoils of fights, which never run out.
func (m *model) give(id string, from node) {
	if given := m.w.Item(id); given != nil {
		m.giveItem(given, from, endless)
	}
}

// giveItem supplies an item under both its id and its name, since a term may ask for either.
func (m *model) giveItem(given *world.Item, from node, times int) {
	count := times * max(1, given.Uses)
	m.supply(of(item, itemID(given)), from, count)
	if given.Name != given.ID {
		m.supply(of(item, given.Name), from, count)
	}
	bonus := max(0, given.Lure.Catch) + m.limits.mostOf(given, world.CatchBonus, len(m.w.Rules.Levels))
	if given.Type == world.Rod {
		m.supply(of(rod, ""), from, 1)
		bonus += max(0, given.Bonus)
	}
	if bonus > 0 {
		m.supply(of(catchBonus, ""), from, bonus)
	}
	if given.Lure.SizeUp {
		m.supply(of(sizeUp, ""), from, 1)
	}
}

func (s scene) grantToken(name, label string, from node) {
	s.set(name, from)
	s.supply(of(item, quest.TokenID(name)), from, 1)
	s.supply(of(token, tokenKey(name, label)), from, 1)
}

// tokenKey stands for a token's name, however its flag is split into words.
func tokenKey(name, label string) string { return squeeze(cmp.Or(label, name) + "token") }

func squeeze(name string) string { return strings.ReplaceAll(world.Slug(name), "_", "") }

func (m *model) factsOf(k kind) (facts []fact) {
	for _, f := range m.facts {
		if f.kind == k {
			facts = append(facts, f)
		}
	}
	return facts
}

// buildItems comes last, when every name that is given or asked for is known.
func (m *model) buildItems() {
	m.countByPrefix(m.factsOf(prefixed))
	m.matchNames()
	standard := worldfs.StandardRules()
	wanted := func(id string, at world.Location) {
		m.want(goal{
			node: m.has(item, id), kind: "item", at: at, noun: "item", name: id, fate: "can never be had",
			lacking: cause{why: "nothing grants it", fix: "give it as a reward, as a place's loot or in a vendor's stock, or remove it"},
		})
	}
	for i, own := range m.w.Items {
		wanted(own.ID, record("items", i))
	}
	// What the standard rules list is there for a world to use or not.
	for i, gear := range m.w.Rules.Gear {
		if world.Find(standard.Gear, gear.ID) == nil {
			wanted(gear.ID, world.Location{"rules", "gear"}.Index(i))
		}
	}
	for i, base := range m.w.Rules.Loot.Weapons {
		if world.Find(standard.Loot.Weapons, base.ID) == nil {
			wanted(base.ID, world.Location{"rules", "loot", "weapons"}.Index(i))
		}
	}
}

// mostMatches bounds the comparisons of names. Past it, a part of a name is taken to match something.
const mostMatches = 20_000_000

// matchNames joins the terms that name a token, or part of a name, to the items that they would match.
func (m *model) matchNames() {
	names, tokens, likes := m.factsOf(item), m.factsOf(token), m.factsOf(itemLike)
	for _, f := range names {
		if strings.HasSuffix(f.id, " Token") {
			if _, given := m.pools[of(token, squeeze(f.id))]; given {
				m.supply(f, m.has(token, squeeze(f.id)), endless)
			}
		}
	}
	supplied := make([]bool, len(m.need))
	for _, e := range m.edges {
		supplied[e.to] = true
	}
	names = slices.DeleteFunc(names, func(f fact) bool {
		return !supplied[m.pools[f]] || m.w.Item(f.id) != nil && m.w.Item(f.id).Name != f.id
	})
	alike := func(a, b string) bool { return strings.Contains(a, b) || strings.Contains(b, a) }
	for i, like := range likes {
		if i*(len(names)+len(tokens)) > mostMatches {
			m.supply(like, maybe, 1)
			continue
		}
		for _, f := range names {
			if alike(f.id, like.id) {
				m.supply(like, m.atLeast(f, 1), 1)
			}
		}
		squeezed := squeeze(like.id)
		for _, f := range tokens {
			if alike(f.id, squeezed) {
				m.supply(like, m.atLeast(f, 1), 1)
			}
		}
	}
}
