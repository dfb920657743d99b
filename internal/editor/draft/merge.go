package draft

import (
	"bytes"
	"slices"
)

// Difference is a value on which a draft and the file disagree. Either node is nil if that side has none.
type Difference struct {
	Mine, Theirs *Node
	// IChanged and TheyChanged compare each side with the version that both came from.
	IChanged, TheyChanged bool

	holder *Node
}

// Node is the value on whichever side has it.
func (d Difference) Node() *Node {
	if d.Mine != nil {
		return d.Mine
	}
	return d.Theirs
}

// Same reports whether two nodes, which may be nil, would be saved alike.
func Same(a, b *Node) bool {
	value := func(n *Node) []byte {
		if n == nil {
			return nil
		}
		return n.JSON()
	}
	return bytes.Equal(value(a), value(b))
}

// Differences compares two versions of a base. It looks inside a value that both have changed, so that edits to
// different steps of one scene can both be kept.
func Differences(base, mine, theirs *Node) (found []Difference) {
	compare := func(base, m, t *Node) {
		d := Difference{m, t, !Same(base, m), !Same(base, t), mine}
		switch {
		case Same(m, t):
		case d.IChanged && d.TheyChanged && alike(base, m) && alike(base, t):
			found = append(found, Differences(base, m, t)...)
		default:
			found = append(found, d)
		}
	}
	for i, kid := range mine.Kids {
		if mine.IsList() {
			compare(base.Kids[i], kid, theirs.Kids[i])
		} else {
			compare(base.Kid(kid.Name), kid, theirs.Kid(kid.Name))
		}
	}
	for _, kid := range theirs.Kids {
		if !mine.IsList() && mine.Kid(kid.Name) == nil {
			compare(base.Kid(kid.Name), nil, kid)
		}
	}
	return found
}

// alike reports whether the parts of two nodes can be compared one by one.
func alike(a, b *Node) bool {
	return a != nil && b != nil && !a.IsPlain() && a.Form == b.Form && a.Text == b.Text && (!a.IsList() || len(a.Kids) == len(b.Kids))
}

// TakeTheirs puts the file's value into the draft.
func (d Difference) TakeTheirs() {
	holder := d.holder
	switch i := slices.Index(holder.Kids, d.Mine); {
	case d.Mine == nil:
		holder.Kids = append(holder.Kids, d.Theirs)
		holder.order()
	case d.Theirs == nil:
		holder.Kids = slices.Delete(holder.Kids, i, i+1)
	default:
		holder.Kids[i] = d.Theirs
	}
	holder.bind()
}
