package check_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"codexofconquest/internal/check"
	"codexofconquest/internal/worldfs"
)

// clean is a winnable world: a task at home sets the flag that the finale needs.
const clean = `world:
  id: test
  title: Test
  start: home
  deadline: 10
  finale: {flags: [won]}
  endings: [{id: end, title: End, text: Over.}]
terrains:
  - {id: town, label: Town, ground: city, monsters: [rat]}
places:
  - {id: home, label: Home, terrain: town, r: 18, c: 190, text: Quiet.}
  - {id: yard, label: Yard, terrain: town, r: 18, c: 192, text: Muddy.}
monsters:
  - {id: rat, name: Rat, tier: trivial, ac: 8, hp: 2, atk: 0, dmgCount: 1, dmgDie: 2, trophy: {name: Tail, sell: 1}}
quests:
  - {id: task, title: Task, activateNode: home, bits: [{kind: flag_write, set: [won]}]}
`

// shorthand keeps each planted record to a line.
var shorthand = strings.NewReplacer(
	"HERE", "title: T, activateNode: home", "THERE", "title: T, activateNode: yard", "SAY", "{kind: narrative, msg: Hm.}",
	"WIN", "{kind: flag_write, set: [won]}", "CHECK", "kind: skill_check, stat: STR, dc: 12", "CHOICE", "kind: choice, prompt: Well",
	"STATS", "tier: easy, ac: 9, hp: 3, atk: 0, dmgCount: 1, dmgDie: 4", "TROPHY", "trophy: {name: Bit, sell: 1}",
	"SOMEONE", "name: P, node: home, impartial: [Hm.]", "SPOT", "label: L, terrain: town, text: Here.",
)

// change is a file to add to the clean world, and pairs of texts to replace in it.
type change struct {
	add     string
	replace []string
}

func (c change) files() fstest.MapFS {
	return fstest.MapFS{
		"clean.yaml":   {Data: []byte(shorthand.Replace(strings.NewReplacer(c.replace...).Replace(clean)))},
		"planted.yaml": {Data: []byte(shorthand.Replace(c.add))},
	}
}

func (c change) check() check.Report { return check.World(worldfs.Load(c.files())) }

func add(yaml string) change { return change{add: yaml} }

// quests adds one quest for each line, from line 2 of planted.yaml.
func quests(lines ...string) change {
	return add("quests:\n  - " + strings.Join(lines, "\n  - ") + "\n")
}

func (c change) and(yaml string) change { return change{c.add + "\n" + yaml, c.replace} }

func (c change) with(old, now string) change {
	return change{c.add, append(slices.Clone(c.replace), old, now)}
}

// instead leaves the finale to the planted quests.
func (c change) instead() change { return c.with("{kind: flag_write, set: [won]}", "SAY") }

func gated(gate string) change { return quests("{id: q, HERE, gate: " + gate + ", bits: [SAY]}") }

func all(report check.Report) []check.Finding { return slices.Concat(report.Errors, report.Warnings) }

func list(findings []check.Finding) (text string) {
	for _, finding := range findings {
		text += "\n" + finding.Kind + ": " + finding.String()
	}
	return text
}

// planted is a fault, and the kind and words of the finding that must name it.
type planted struct {
	name string
	change
	kind, says string
}

func expectEach(t *testing.T, severity worldfs.Severity, cases []planted) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			report := c.check()
			if !slices.ContainsFunc(all(report), func(f check.Finding) bool {
				return f.Severity == severity && f.Kind == c.kind && strings.Contains(f.String(), c.says) && f.Line > 0 && f.Fix != ""
			}) {
				t.Errorf("no %s of the kind %s says %q:%s", severity, c.kind, c.says, list(all(report)))
			}
			if c.kind != "load" && slices.ContainsFunc(report.Errors, func(f check.Finding) bool { return f.Kind == "load" }) {
				t.Errorf("the world does not load:%s", list(report.Errors))
			}
			if report.OK != (severity == worldfs.Warning) {
				t.Errorf("ok is %v:%s", report.OK, list(all(report)))
			}
		})
	}
}

func expectClean(t *testing.T, cases map[string]change) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if findings := all(c.check()); len(findings) > 0 {
				t.Errorf("a sound world has findings:%s", list(findings))
			}
		})
	}
}

// edited replaces text in the added file, where with replaces it in the clean one.
func (c change) edited(old, now string) change {
	return change{strings.Replace(c.add, old, now, 1), c.replace}
}
