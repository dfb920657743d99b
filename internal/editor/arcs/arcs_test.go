package arcs_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/arcs"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const mill = worldtest.Base + `
people:
  - {id: odo, name: Odo, node: home, impartial: [Hm.], once: [{id: a, text: Go., bits: [{kind: flag_write, set: [told]}]}]}
quests:
  - id: wheel
    title: <Wheel>
    arc: Mill
    gate: {flags: [told], notFlags: [fed]}
    bits: [{kind: mission_bit, flag: free}, {kind: flag_write, set: [idle]}, {kind: unlock, quests: [rats]}]
  - {id: flour, title: Flour, arc: Mill, gate: {flags: [free, ghost], questsDone: [gone]}, bits: [{kind: counter, name: fed, add: 1}]}
  - {id: rats, title: Rats, arc: Mill, gate: {not: {questsDone: [flour]}}, bits: [{kind: if, when: {countMin: [{path: fed, min: 1}, {path: hero.gold, min: 1}]}, then: [{kind: flag_write, clear: [free]}]}]}
  - {id: feast, title: Feast, gate: {questCount: {prefix: fl, min: 1}}, bits: [{kind: heal, amount: 1}]}
`

func TestGraph(t *testing.T) {
	site := pagetest.Serve(t, arcs.Page(), mill)
	for name, want := range map[string][]string{
		"a flag joins its setter to its reader": {"&lt;Wheel&gt; sets free", "free opens Flour", "Rats clears free"},
		"a counter is a flag":                   {"Flour sets fed", "fed shuts &lt;Wheel&gt;", "fed colours Rats", "!hero.gold"},
		"quests bear on each other":             {"&lt;Wheel&gt; unlocks Rats", "Flour shuts Rats"},
		"what lies outside is drawn":            {"Odo sets told", `href="/edit/people/odo"`, "Flour opens Feast", "in no arc"},
		"idle flags are marked":                 {"needs ghost · never set", "sets idle · never read", "never read: 2."},
		"a missing quest can be made":           {"no such quest", `href="/edit/new/quests?id=gone"`},
		"a flag links to its line":              {`href="#flag-free"`, `id="flag-free"`},
	} {
		t.Run(name, func(t *testing.T) { pagetest.Holds(t, site.Get("/arcs"), want...) })
	}
	t.Run("a prefix overrides the arc", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/arcs?arc=Mill&prefix=fe"), "1 quest and 0 flags")
		pagetest.Holds(t, site.Get("/arcs?prefix=zz"), "No quest has an id")
	})
	t.Run("a world with no quests invites one", func(t *testing.T) {
		site.Write(worldtest.Base)
		pagetest.Holds(t, site.Get("/arcs"), "Write the first")
	})
	t.Run("a huge arc is cut short, and says so", func(t *testing.T) {
		var quests strings.Builder
		for i := range 300 {
			fmt.Fprintf(&quests, "  - {id: q%d, title: Q, gate: {questsDone: [q%d]}, bits: [{kind: heal, amount: 1}]}\n", i, i/2)
		}
		site.Write(worldtest.Base + "quests:\n" + quests.String())
		pagetest.Holds(t, site.Get("/arcs"), "The first 80 of 300 quests")
	})
}

// illegible lists the nodes of a page that overlap, spill their text, or stand outside their picture.
const illegible = `(root) => [...root.querySelectorAll(".arc-island")].flatMap((island) => {
	const nodes = [...island.querySelectorAll("a")];
	const box = (node) => node.querySelector("rect").getBBox();
	const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
	return nodes.filter((node) =>
		nodes.some((other) => other !== node && overlap(box(node), box(other))) ||
		[...node.querySelectorAll("text")].some((text) => text.getBBox().width > box(node).width) ||
		box(node).x < 0 || box(node).x + box(node).width > island.width.baseVal.value,
	).map((node) => node.textContent);
}).join("; ")`

func TestInABrowser(t *testing.T) {
	t.Run("a circle is drawn, and follows an edit by hand", func(t *testing.T) {
		site := pagetest.Serve(t, arcs.Page(), mill)
		tab := site.Open("/arcs", browsertest.Desktop)
		expect.Equal(t, "illegible", tab.Eval(`() => (`+illegible+`)(document)`).Str(), "")
		pagetest.Judge(t, tab, "arc-faults")
		site.Write(strings.Replace(mill, "ghost", "idle", 1))
		tab.Wait(`() => !document.querySelector(".arc-flag.arc-fault")`)
		pagetest.Choose(tab, "[name=arc]", "")
		tab.WaitText("#main", "1 quest and 0 flags")
	})
	t.Run("every shipped arc is legible", func(t *testing.T) {
		tab := pagetest.ServeShipped(t, arcs.Page()).Open("/arcs?arc="+url.QueryEscape("The Siege of Visby"), browsertest.Desktop)
		pagetest.Judge(t, tab, "arc")
		for _, arc := range tab.Eval(`() => [...document.querySelectorAll("option")].map((option) => option.value)`).Arr() {
			found := tab.Eval(`async (arc) => {
				history.replaceState(null, "", "?" + new URLSearchParams({ arc }));
				await editor.refresh();
				if (document.querySelector(".arc-fault")) return "a fault, where check finds none: " + document.querySelector(".arc-fault").textContent;
				return document.querySelector(".arc-quest") ? (`+illegible+`)(document) : "no quest";
			}`, arc.Str())
			expect.Equal(t, "illegible in "+arc.Str(), found.Str(), "")
		}
	})
}
