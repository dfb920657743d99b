package screen

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

func (p *Page) keys() g.Node {
	list := func(title string, lines ...string) g.Node {
		return part(title, Dl(Class("key-list"), g.Map(lines, func(line string) g.Node {
			keys, what, _ := strings.Cut(line, ": ")
			return Div(Dt(g.Map(strings.Fields(keys), func(key string) g.Node { return Kbd(g.Text(key)) })), Dd(g.Text(what)))
		})))
	}
	return Div(Class("tallies"),
		list("Anywhere", "N: Start, or pass the turn", "1 … 0: Target whoever shows that number", "J K: Target the one below, or above",
			"G: Target several", "D: Type damage, then Enter", "H: Type healing, then Enter", "*: Give what was typed as temporary HP",
			"R: Type dice, then Enter", "L: Write in the log", "U . &: Settle a prompt, dismiss it, or apply all", "Z Y: Undo, redo",
			"P: The players’ window", "Tab: The next field", "Esc: Leave a field, then the panel"),
		list("In a turn", "Q W E: The first actions; later ones show their keys", "Q W: When dying, a death save, or stabilise",
			"V X: Advantage, disadvantage", "#: Type a real d20", "+: Type extra dice", "@: Type an ability check", "!: Hold damage until you apply it",
			"B: Act as the target, out of turn", "$ %: End the fight; with all foes beaten", "I E =: Between fights, roll initiative, roll foes, or rest"),
		list("Panels", "T: Turn", "S: Saving throw", "C: Conditions; + types a spell", "M: Edit the target", "A: Add; + types a name",
			"O: Odds and the evening’s dice", "F: Files", "/: The panel’s main field"),
		hint("A panel’s own keys are shown on its buttons and fields."))
}
