package ui

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// kept draws a heavy part of the screen, which must depend on its inputs alone. If the page says that it still shows
// that part, only an empty holder is sent, and the script fills it from the page.
func (v *view) kept(draw func() g.Node, inputs ...any) g.Node {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, inputs...) // a hash never fails to write
	mark := strconv.FormatUint(hash.Sum64(), 36)
	return Div(Data("kept", mark), g.Iff(!slices.Contains(v.Shown, mark), draw))
}
