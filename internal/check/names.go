package check

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// names matches what conditions and bits read against what bits write.
type names struct {
	*blame
	// read holds the names of flags and counters, and the keys of tokens.
	read   map[string]bool
	writes []write
	// unreached are the flags that have been reported as set only out of reach.
	unreached map[string]bool
	written   []string
	searches  int
}

type write struct {
	name, token string
	at          world.Location
}

func (m *model) testNames(b *blame) {
	n := &names{blame: b, read: map[string]bool{}, unreached: map[string]bool{}}
	for _, f := range m.factsOf(flag) {
		if n.supplied(f) {
			n.written = append(n.written, f.id)
		}
	}
	m.w.Walk(n.visit)
	warned := map[string]bool{}
	for _, w := range n.writes {
		if !n.read[w.name] && !warned[w.name] && !m.doubted(w.name) && !n.tokenRead(w) {
			warned[w.name] = true
			m.warn("unread", w.at, named("flag or counter", w.name)+" is written, and nothing reads it", "use it in a condition, or remove it")
		}
	}
}

func (n *names) tokenRead(w write) bool {
	if w.token == "" {
		return false
	}
	// A token has marks only if a term matches it.
	return n.read[w.token] || n.read[squeeze(quest.TokenID(w.name))] || len(n.outs.of(n.pools[of(token, w.token)])) > 0
}

func (n *names) supplied(f fact) bool {
	pool, made := n.pools[f]
	return made && len(n.ins.of(pool)) > 0 || n.doubted(f.id)
}

func (n *names) visit(at world.Location, part any) {
	switch part := part.(type) {
	case *world.Cond:
		n.leaf(part, false).eachClaim(false, func(t term) { n.reads(t.claim, at, t.field) })
	case *world.Passage:
		n.reads(claim{of(flag, part.Flag), 1}, at, "flag")
	case *world.Quest:
		n.reads(claim{of(flag, part.VignetteFlag), 1}, at, "vignetteFlag")
	case *world.Cost:
		n.reads(claim{of(counter, part.Resource), max(1, part.Count)}, at, "resource")
	case *world.ItemRemove:
		n.namesItem(part.Name, at, "name")
		for _, name := range part.AnyOf {
			n.namesItem(name, at, "anyOf")
		}
	case *world.ItemCheck:
		n.namesItem(part.Name, at, "name")
	case *world.ItemEdit:
		n.namesItem(part.Name, at, "name")
	case *world.Step:
		n.step(part, at)
	case *world.FlagWrite:
		for _, name := range slices.Concat(part.Set, part.Clear) {
			n.writes = append(n.writes, write{name: name, at: at.Then()})
		}
	case *world.SetValue:
		n.writes = append(n.writes, write{name: part.Name, at: at.Then()})
	case *world.Counter:
		n.writes = append(n.writes, write{name: part.Name, at: at.Then()})
	case *world.MissionBit:
		n.writes = append(n.writes, write{part.Flag, tokenKey(part.Flag, part.Label), at.Then()})
	}
}

func (n *names) step(step *world.Step, at world.Location) {
	switch step.Action {
	case world.Take:
		n.namesItem(step.Name, at, "name")
	case world.GrantBit:
		n.writes = append(n.writes, write{step.Flag, tokenKey(step.Flag, step.Label), at.Then()})
	case world.TakeBit:
		n.reads(claim{of(flag, step.Flag), 1}, at, "flag")
	case world.Grant:
	}
}

func (n *names) namesItem(name string, at world.Location, field string) {
	n.reads(claim{n.itemFact(name, item), 1}, at, field)
}

func (n *names) reads(c claim, at world.Location, field string) {
	if c.id == "" {
		return
	}
	switch c.kind {
	case flag, counter, value:
		n.readsFlag(c, at, field)
	case item, itemLike:
		n.read[squeeze(c.id)] = true
		_, asked := n.pools[c.fact]
		if n.w.Item(c.id) == nil && !n.supplied(c.fact) && !n.supplied(of(token, squeeze(c.id))) && (asked || c.kind == item) {
			n.dangling(c, at.Then(field), fmt.Sprintf("%s names %q, which is the id or name of no item", field, c.id),
				"name an item that the world has", n.w.IDs(world.Items))
		}
	case battle:
		if !n.supplied(c.fact) {
			n.dangling(c, at.Then(field), fmt.Sprintf("%s names %q, which is the code of no battle", field, c.id),
				"name a guardian's place, a contract, or a combat bit's nodeCode or else its key", nil)
		}
	default:
	}
}

func (n *names) dangling(c claim, at world.Location, msg, fix string, known []string) {
	n.fail("reference", at, msg, n.suggest(c.id, known, fix))
	n.markReported(c)
}

func (n *names) markReported(c claim) {
	if mark, made := n.marks[c]; made {
		n.reported[mark] = true
	}
}

// mostSearches bounds the searches for a near name, each of which reads them all.
const mostSearches = 100

func (n *names) suggest(name string, known []string, otherwise string) string {
	if n.searches++; n.searches <= mostSearches {
		if near := worldfs.Nearest(name, known); near != "" {
			return fmt.Sprintf("write %q, or else %s", near, otherwise)
		}
	}
	return otherwise
}

func (n *names) readsFlag(c claim, at world.Location, field string) {
	n.read[c.id] = true
	noun := strings.Replace(string(c.kind), string(value), string(flag), 1)
	switch {
	case !n.supplied(of(flag, c.id)) && (c.kind != value || !n.supplied(of(cleared, c.id))):
		n.fail("unwritten", at.Then(field), named(noun, c.id)+" is read, and nothing sets it",
			n.suggest(c.id, n.written, "set it with a bit, or remove the term"))
		n.markReported(c)
	case !n.unreached[c.id] && !n.anyReached(of(flag, c.id)) && (c.kind != value || !n.anyReached(of(cleared, c.id))):
		n.unreached[c.id] = true
		n.fail("unwritten", at.Then(field), named(noun, c.id)+" is read, and every bit that sets it is out of reach",
			"open a way to one of those bits").Follows = true
	}
}

func (n *names) anyReached(f fact) bool {
	pool, made := n.pools[f]
	return n.doubted(f.id) || made && slices.ContainsFunc(n.ins.of(pool), func(e edge) bool { return n.base.has(e.from) })
}
