package check

import (
	"slices"

	"codexofconquest/internal/world"
)

// trial is a branch, and what a player gives up by going down it.
type trial struct {
	*branch
	// rivals are the other branches of its fork, and of the forks that it lies in.
	rivals []node
	// closed hold before the branch and never after it.
	closed []node
	// spent are closed too, if their source has been used by then.
	spent []spending
}

type spending struct{ mark, source node }

func (t *trial) worst() []node {
	blocked := slices.Concat(t.rivals, t.closed)
	for _, s := range t.spent {
		blocked = append(blocked, s.mark)
	}
	return blocked
}

func (m *model) trialOf(b *branch) *trial {
	t := &trial{branch: b}
	for outer := b; outer != nil; outer = outer.fork.within {
		for _, rival := range outer.fork.branches {
			if rival != outer && !outer.fork.repeats {
				t.rivals = append(t.rivals, rival.node)
			}
		}
	}
	if !slices.ContainsFunc(b.bits, waits) {
		m.close(t, b.settles)
	}
	for _, bit := range b.bits {
		// Past a branching, the rest may come late or never.
		if world.Branches(bit) != nil {
			break
		}
		m.closeBy(t, bit)
	}
	return t
}

func (m *model) closeBy(t *trial, bit world.Bit) {
	switch bit := bit.(type) {
	case *world.FlagWrite:
		for _, name := range bit.Set {
			m.close(t, of(flag, name))
		}
		for _, name := range bit.Clear {
			m.spend(t, of(flag, name), endless)
		}
	case *world.MissionBit:
		m.close(t, of(flag, bit.Flag))
	case *world.SetValue:
		if bit.Value.Truthy() {
			m.close(t, of(flag, bit.Name))
		}
	case *world.ItemRemove:
		m.spend(t, m.itemFact(bit.Name, item), max(1, bit.Count))
	}
}

func (m *model) close(t *trial, f fact) {
	yet, denied := m.untouched[f]
	if denied && !m.onlyBefore(yet, t.branch) {
		t.closed = append(t.closed, yet)
	}
}

// onlyBefore reports whether a condition leads to nothing but events which the branch itself comes after, as
// when a quest's gate denies the flag that the quest sets.
func (m *model) onlyBefore(n node, b *branch) bool {
	if m.is(n, lasting) {
		outs := m.outs.of(n)
		return len(outs) == 1 && b.fork.quest != "" && outs[0].to == m.pools[of(active, b.fork.quest)]
	}
	return !m.is(n, pooling) && !slices.ContainsFunc(m.outs.of(n), func(e edge) bool { return !m.onlyBefore(e.to, b) })
}

func (m *model) spend(t *trial, f fact, amount int) {
	if only := m.soleSource(f); only != nil && only.amount <= amount {
		for _, e := range m.outs.of(m.pools[f]) {
			t.spent = append(t.spent, spending{e.to, only.node})
		}
	}
}
