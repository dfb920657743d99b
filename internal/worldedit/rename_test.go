package worldedit_test

import (
	"strings"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

func TestRenameFollowsEveryReferenceAndLeavesProse(t *testing.T) {
	texts := files{
		"world.yaml": worldtest.Base,
		"beasts.yaml": `monsters:
  - id: «rat→vole
    formerIds: [rat]»
    name: rat
    tier: trivial
    ac: 10
    hp: 4
    atk: 0
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Tail}
terrains:
  - {id: sewer, label: rat, ground: cave, monsters: [«rat→vole»]} # rat
`,
		"quests.yaml": `quests:
  - id: rat
    title: rat
    desc: A rat, a rat.
    gate: {flags: [rat], battles: [«rat→vole»], countMin: [{path: «monsterKills.rat→monsterKills.vole», min: 1}], itemsAll: [«trophy.rat→trophy.vole»]}
    bits:
      - kind: combat
        key: «rat→vole» # the rat
      - {kind: reward, items: [«trophy.rat→trophy.vole»]}
`,
	}
	before, after := files{}, files{}
	for name, text := range texts {
		before[name], after[name] = marked.ReplaceAllString(text, "$1"), marked.ReplaceAllString(text, "$2")
	}
	ws := open(t, before)
	s := must(ws.Rename("monsters", "rat", "vole", ""))
	expectFiles(t, ws, after)
	if now, _ := s.World.Follow(world.Monsters, "rat"); now != "vole" {
		t.Errorf("a save would follow rat to %q", now)
	}
	must(ws.Rename("monsters", "vole", "rat", ""))
	before["beasts.yaml"] = strings.Replace(before["beasts.yaml"], "id: rat\n", "id: rat\n    formerIds: [vole]\n", 1)
	expectFiles(t, ws, before)
}

func TestRenameChangesAKeyInPlace(t *testing.T) {
	gate := aQuest + "    gate:\n      favorMin:\n        zed: 1\n        odo: 2 # a friend\n"
	ws := open(t, files{"p.yaml": odo + "  - {id: zed, name: Zed, node: home, impartial: [Hm.]}\n", "q.yaml": gate})
	must(ws.Rename("people", "odo", "on", ""))
	if got := onDisk(ws)["q.yaml"]; got != strings.Replace(gate, "odo", `"on"`, 1) {
		t.Errorf("got\n%s", got)
	}
}

func TestABadRenameIsRefused(t *testing.T) {
	ws := open(t, files{"r.yaml": gossip + "  - {id: c, formerIds: [old], text: C}\n"})
	for words, c := range map[string][4]string{
		worldedit.ErrExists.Error(): {"rumors", "a", "b"}, worldedit.ErrNotFound.Error(): {"rumors", "z", "y"},
		"holds a space": {"rumors", "a", "a b"}, "is empty": {"rumors", "a", ""}, "already used": {"rumors", "a", "old"},
		"no id to rename": {"world", "", "w"}, "has changed": {"rumors", "a", "z", "an old tag"},
	} {
		t.Run(words, func(t *testing.T) {
			refused(t, ws, func() error { _, err := ws.Rename(c[0], c[1], c[2], c[3]); return err }, words)
		})
	}
}

func TestTheMostNamedShippedRecordsCanBeRenamed(t *testing.T) {
	t.Parallel()
	ws := open(t, textsOf(content.Files))
	mentions := func(section string) map[string]int {
		counts := map[string]int{}
		for _, ref := range ws.Snapshot().World.Refs() {
			if string(ref.Collection) == section {
				counts[ref.ID]++
			}
		}
		return counts
	}
	for _, section := range []string{"places", "people", "monsters", "items", "quests", "terrains", "contracts", "journal"} {
		most, before := "", mentions(section)
		for _, id := range ws.Snapshot().IDs(section) {
			if before[id] >= before[most] {
				most = id
			}
		}
		s := must(ws.Rename(section, most, "renamed_"+section, ""))
		if after := mentions(section); after[most] > 0 || after["renamed_"+section] != before[most] || len(s.Findings) > 0 {
			t.Errorf("%s: %d mentions became %d, with %v", most, before[most], after["renamed_"+section], s.Findings)
		}
	}
}
