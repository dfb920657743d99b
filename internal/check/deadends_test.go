package check_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/check"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/worldfs"
)

// dilemma is a quest whose options, Keep and Burn, run the bits given.
func dilemma(keep, burn string) string {
	return fmt.Sprintf("{id: q, HERE, bits: [{CHOICE, options: [{label: Keep, bits: [%s]}, {label: Burn, bits: [%s]}]}]}", keep, burn)
}

const burnt = "{kind: flag_write, set: [burnt]}"

func last(place, gate string) string {
	return "{id: last, " + place + ", gate: " + gate + ", bits: [WIN]}"
}

func TestDeadEndsAreNamedWithTheirPath(t *testing.T) {
	const key = "{id: find, HERE, bits: [{kind: reward, items: [{id: key, name: Key}]}, {kind: flag_write, set: [lit]}]}"
	expectEach(t, worldfs.Error, []planted{
		{
			"an option misses the only way on", quests(strings.Replace(dilemma("WIN", "SAY"), "HERE", "HERE, gate: {questsDone: [task]}", 1)).instead(), "dead-end",
			`after choosing "Burn" in the quest "q", no ending can be reached, for the way to one needs the flag "won". ` +
				`The path: a new game → the quest "task" → the quest "q" → choosing "Burn"`,
		},
		{"an option shuts a later gate", quests(dilemma("SAY", burnt), last("HERE", "{questsDone: [q], notFlags: [burnt]}")).instead(), "dead-end", `rules out the flag "burnt"`},
		{"an option shuts a gate not yet come to", quests(dilemma("SAY", burnt), last("THERE", "{notFlags: [burnt]}")).instead(), "dead-end", `after choosing "Burn"`},
		{
			"an option takes the only key", quests(key, dilemma("SAY", "{kind: item_remove, name: key}"), last("HERE", "{questsDone: [q], itemsAll: [key]}")).instead(),
			"dead-end", `needs the item "key"`,
		},
		{
			"an option clears the flag", quests(key, dilemma("SAY", "{kind: flag_write, clear: [lit]}"), last("HERE", "{questsDone: [q], flags: [lit]}")).instead(),
			"dead-end", `needs the flag "lit"`,
		},
		{
			"an inner option is the fatal one", quests(dilemma("WIN", "{CHOICE, options: [{label: Repent, bits: [WIN]}, {label: Laugh}]}")).instead(),
			"dead-end", `choosing "Burn" → choosing "Laugh"`,
		},
		{"a check cannot be tried again", quests("{id: q, HERE, bits: [{CHECK, onPass: [WIN]}]}").instead(), "dead-end", "after failing the STR check"},
		{"a failed quest is not done", quests("{id: q, HERE, bits: [{CHECK, onPass: [SAY]}]}", last("HERE", "{questsDone: [q]}")).instead(), "dead-end", `the quest "q" done`},
		{"a retry comes too late", quests("{id: q, HERE, retryable: true, bits: [{CHECK, onFail: ["+burnt+"]}]}", last("HERE", "{questsDone: [q], notFlags: [burnt]}")).instead(), "dead-end", "after failing"},
		{"a lost fight is over", quests("{id: q, HERE, bits: [{kind: combat, key: rat, onWin: [WIN], onLose: [SAY]}]}").instead(), "dead-end", "after losing"},
		{"a road scene is left for good", quests("{id: q, title: T, road: {}, bits: [{kind: combat, key: rat}, WIN]}").instead(), "dead-end", "after leaving"},
	})
	expectEach(t, worldfs.Warning, []planted{{
		"a path that is not sure is a warning",
		quests(strings.Replace(dilemma("SAY", burnt), "HERE", "HERE, gate: {dayMin: 2}", 1), last("THERE", "{notFlags: [burnt]}")).instead(),
		"dead-end", "if it comes early",
	}})
}

func TestBranchesWithAWayOnAreNoDeadEnds(t *testing.T) {
	expectClean(t, map[string]change{
		"both options lead on":             quests(dilemma("WIN", "WIN")).instead(),
		"another quest leads on":           quests(dilemma("WIN", burnt), last("THERE", "{flags: [burnt]}")).instead(),
		"the check can be tried again":     quests("{id: q, HERE, retryable: true, bits: [{CHECK, onPass: [WIN]}]}").instead(),
		"the check cannot be failed":       quests("{id: q, HERE, bits: [{kind: skill_check, stat: STR, dc: 2, onPass: [WIN]}]}").instead(),
		"the fight waits to be won":        quests("{id: q, HERE, bits: [{kind: combat, key: rat, onWin: [WIN]}]}").instead(),
		"the gate has opened already":      quests(dilemma("SAY", burnt), last("HERE", "{notFlags: [burnt]}")).instead(),
		"the gate is the quest's own":      quests(strings.Replace(dilemma("WIN", burnt+", WIN"), "HERE", "HERE, gate: {notFlags: [burnt]}", 1)).instead(),
		"the flag can be cleared":          quests(dilemma("SAY", burnt), last("HERE", "{questsDone: [q], notFlags: [burnt]}"), "{id: mend, THERE, bits: [{kind: flag_write, clear: [burnt]}]}").instead(),
		"what was taken can be had again":  quests(dilemma("SAY", "{kind: item_remove, name: potion}"), last("HERE", "{questsDone: [q], itemsAll: [potion]}")).instead(),
		"either of two choices can atone":  quests(dilemma("WIN", "SAY"), strings.Replace(dilemma("WIN", "SAY"), "id: q", "id: r", 1)).instead(),
		"the ending does not depend on it": quests(dilemma("SAY", "SAY")),
	})
}

func TestOneDeadEndIsFoundAmongThousandsOfBranches(t *testing.T) {
	files := synthetic.World(1500)
	arc := files["arcs/00031.yaml"]
	arc.Data = []byte(strings.Replace(string(arc.Data), "{kind: damage, amount: 1}, {kind: flag_write, set: [won_31_7]}", "{kind: damage, amount: 1}", 1))
	findings := all(check.World(worldfs.Load(files)))
	if len(findings) != 1 {
		t.Fatalf("want one finding:%s", list(findings))
	}
	expect.Equal(t, "the finding", findings[0].Kind+" "+findings[0].Key+" "+findings[0].Field, "dead-end quest_31_7 bits[0]")
}
