package check_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"codexofconquest/content"
	"codexofconquest/internal/check"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldfs"
)

func TestShippedWorldHasNoErrorAndNoWarning(t *testing.T) {
	if findings := all(check.World(worldfs.Load(content.Files))); len(findings) > 0 {
		t.Error(list(findings))
	}
}

func TestCausesComeBeforeWhatFollowsFromThem(t *testing.T) {
	var got []string
	for _, f := range quests("{id: a, HERE, gate: {questsDone: [b]}, bits: [{kind: reward, items: [orb]}]}", "{id: b, HERE, gate: {flags: [typo]}, bits: [SAY]}").
		and("items: [{id: orb, name: Orb}]").check().Errors {
		got = append(got, strings.Join([]string{f.Kind, f.Section, f.Key, f.Field, map[bool]string{true: "follows"}[f.Follows]}, "|"))
	}
	expect.Equal(t, "the errors", got, []string{
		"unwritten|quests|b|gate.flags|", "quest-start|quests|a|gate|follows", "quest-start|quests|b|gate|follows", "item|items|orb||follows",
	})
}

func TestALoadErrorBringsNoFalseFindings(t *testing.T) {
	const giver = "items: [{id: lantern, name: Lantern}]\nquests: [{id: q, HERE, bits: [WIN, {kind: reward, items: [lantern]}]}]"
	sound := add(giver).instead()
	for name, c := range map[string]change{
		"a file that is not YAML": sound.and("  - [unclosed"),
		"a mistyped section":      sound.edited("quests:", "qests:"),
		"a mistyped kind of bit":  sound.edited("reward", "rewrad"),
		"a mistyped field":        sound.edited("HERE", "title: T, activteNode: home"),
		"a mistyped place":        sound.edited("HERE", "title: T, activateNode: hoem"),
		"a mistyped item":         sound.edited("[lantern]", "[lanturn]"),
		"a mistyped start":        sound.with("start: home", "start: hmoe"),
		"a mistyped trophy":       sound.with("trophy:", "trphy:"),
		"a place off the map":     sound.with("r: 18, c: 192", "r: 900, c: 192"),
		"rules that divide by 0":  sound.and("rules: {combat: {effortDivisor: 0}, loot: {weapons: [], daggers: []}}"),
		"no world section":        sound.with("world:", "wrld:"),
	} {
		t.Run(name, func(t *testing.T) {
			report := c.check()
			if report.OK || slices.ContainsFunc(all(report), func(f check.Finding) bool { return f.Kind != "load" }) {
				t.Errorf("want load errors alone:%s", list(all(report)))
			}
		})
	}
	t.Run("an empty folder", func(t *testing.T) {
		expect.Equal(t, "findings", len(all(check.World(worldfs.Load(fstest.MapFS{})))), 1)
	})
}

func TestTheRestOfABrokenWorldIsStillAnalysed(t *testing.T) {
	report := quests("{id: a, HERE, bits: [{kind: narative, msg: Hm.}]}", "{id: b, HERE, gate: {flags: [typo]}, bits: [SAY]}").check()
	var kinds []string
	for _, f := range all(report) {
		kinds = append(kinds, f.Kind)
	}
	expect.Equal(t, "the kinds", kinds, []string{"load", "unwritten", "quest-start"})
}

func TestAMangledWorldGetsAReport(t *testing.T) {
	text := string(lake(1, 16).and(quests(dilemma("WIN", "{CHECK, onPass: [WIN]}")).add).
		and("rules: {loot: {levelsPerPlus: 5, table: [{weight: 100, _type: dagger, _magic: 0}]}, fishing: {ranksPerPlus: 4}}").files()["planted.yaml"].Data)
	rapid.Check(t, func(t *rapid.T) {
		files, words := change{}.files(), strings.Split(text, " ")
		for range 3 {
			words[rapid.IntRange(0, len(words)-1).Draw(t, "word")] = rapid.SampledFrom([]string{"", "0,", "-1,", "99,", "[],", "x,", "x:", "null,"}).Draw(t, "for")
		}
		files["planted.yaml"].Data = []byte(strings.Join(words, " "))
		loaded := worldfs.Load(files)
		if report := check.World(loaded); loaded.Err() != nil && report.OK {
			t.Errorf("a world that does not load is ok: %v", loaded.Err())
		}
	})
}
