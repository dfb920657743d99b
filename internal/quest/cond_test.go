package quest_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

const (
	veteranCampaign = `acts: [{title: One}, {title: Two, when: {flags: [a]}}, {title: Three, when: {flags: [z]}}],
shards: [{id: shard, name: Shard, when: {flags: [a]}}],
deeds: [{id: one, label: One, when: {flags: [a]}}, {id: two, label: Two, when: {flags: [z]}}],
standings: [{id: pure, name: Pure, curseMax: 0}, {id: stained, name: Stained}], tide: {limit: 10}`
	veteranRecords = `
people:
  - {id: odo, name: Odo, node: far, impartial: [Hm.]}
  - {id: una, name: Una, node: far, impartial: [Hm.]}
items: [{id: flour, name: Flour Sack}, {id: key, name: Iron Key}]
journal: [{id: page, num: 1, title: Page, node: home, text: Ink.}]
lake: {anglers: [{id: tom, name: Tom, stake: 1}]}
contracts:
  - {id: c1, title: C, giver: odo, site: far, boss: rat, fee: 1, offer: O., return: R.}
  - {id: c2, title: C, giver: odo, site: far, boss: rat, fee: 1, offer: O., return: R.}
  - {id: c3, title: C, giver: odo, site: far, boss: rat, fee: 1, offer: O., return: R.}
quests:
  - {id: old_done, title: Done, bits: [{kind: heal, amount: 1}]}
  - {id: old_complete, title: Complete, bits: [{kind: heal, amount: 1}]}
  - {id: old_failed, title: Failed, bits: [{kind: heal, amount: 1}]}
  - {id: old_active, title: Active, bits: [{kind: heal, amount: 1}]}
  - {id: unknown, title: Unknown, bits: [{kind: heal, amount: 1}]}
`
	vague = "Needs something that you have not yet done or learned."
	gone  = "That chance has gone."
)

// veteran has done some of everything by noon on day 5, and has just set the flag go.
func veteran(t *testing.T, quests string) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, veteranCampaign, veteranRecords, "quests:\n"+quests)
	p.Clock = game.Clock{Minute: 4*1440 + 720, WokeAt: 4 * 1440, Pressure: 6}
	p.Hero.Level, p.Hero.XP, p.Hero.HP, p.Hero.Tattoos = 3, 1234, 21, []hero.Tattoo{{Slayer: "Rat"}}
	p.Hero.Scores = world.Scores{STR: 16, DEX: 12, CON: 14, INT: 10, WIS: 13, CHA: 8}
	p.Hero.Add("flour", 2)
	p.Story.Vars = map[string]world.Scalar{
		"off": {Value: false}, "zero": {Value: 0}, "faith": {Value: 3}, "side": {Value: "guild"}, "mill.open": {Value: true},
	}
	p.Story.LastItemCheck, p.Cycle, p.BattlesWon = true, 2, 9
	for id, status := range map[string]quest.Status{
		"old_done": quest.Done, "old_complete": quest.Complete, "old_failed": quest.Failed, "old_active": quest.Active,
	} {
		p.Quests().Activate(p.World.Quest(id))
		p.Story.Quests[id].Status = status
	}
	p.Visits["inn"] = &game.Visit{Slept: true, Rests: 2}
	p.Bonds = map[string]*game.Bond{"odo": {Favor: 2, Talks: 7}, "una": {Talks: 1}}
	p.Promises = map[string]*game.Promise{"c1": {Stage: game.Accepted}, "c2": {Stage: game.Slain}, "c3": {Stage: game.Returned}}
	p.Kills, p.Battles = map[string]int{"rat": 4, "ogre": 0}, map[string]int{"LOFT": 2}
	p.Angling = game.Angling{Casts: 11, BestRank: 8, Caught: map[string]int{"rat": 5}, Beaten: []string{"tom"}}
	p.Set("a", "b", "go")
	return p
}

// probe writes one quest that has the condition as its gate, and one that has it as its completion.
func probe(i int, cond string) string {
	return fmt.Sprintf(`  - {id: gate%[1]d, title: G, activateNode: home, gate: {all: [{flags: [go]}, %[2]s]}, completion: {any: []}}
  - {id: end%[1]d, title: E, activateNode: home, completion: {all: [{flags: [go]}, %[2]s]}}
`, i, cond)
}

func verdicts(p *gametest.Player, i int) [2]bool {
	return [2]bool{p.Story.Status(fmt.Sprint("gate", i)) == quest.Active, p.Story.Status(fmt.Sprint("end", i)) == quest.Complete}
}

var terms = []struct{ holds, fails, why string }{
	{"{}", "{any: []}", vague},
	{"{all: []}", "{not: {}}", gone},
	{"{all: [{flags: [a]}, {flags: [b]}]}", "{all: [{flags: [a]}, {levelMin: 4}]}", "Needs level 4."},
	{"{any: [{flags: [z]}, {flags: [b]}]}", "{any: [{dayMin: 9}, {flags: [z]}]}", "Not before day 9."},
	{"{not: {flags: [z]}}", "{not: {flags: [a]}}", gone},
	{"{flags: [a], levelMin: 3}", "{flags: [a], levelMin: 4}", "Needs level 4."},
	{"{flags: [a, b, faith, side]}", "{flags: [a, zero]}", vague},
	{"{notFlags: [z, off, zero]}", "{notFlags: [z, a]}", gone},
	{"{flagsAny: [z, a]}", "{flagsAny: [z, off]}", vague},
	{"{flagsAny: []}", "{flagEquals: {z: false}}", vague},
	{"{flagEquals: {side: guild, faith: 3, off: false}}", `{flagEquals: {faith: "3"}}`, vague},
	{"{flagsPath: [mill.open, visited.inn]}", "{flagsPath: [mill.open, visited.far]}", vague},
	{"{countMin: [{path: faith, min: 3}]}", "{countMin: [{path: faith, min: 4}]}", "Needs 4 faith; you have 3."},
	{"{countMin: [{path: monsterKills.rat, min: 4}]}", "{countMin: [{path: monsterKills.rat, min: 5}]}", "Needs 5 rat beaten; you have 4."},
	{"{countMin: [{path: z, min: 0}]}", "{countMin: [{path: side, min: 1}]}", "Needs 1 side; you have 0."},
	{"{battles: [LOFT]}", "{battles: [CELLAR]}", "Needs a fight that you have not won."},
	{"{notBattles: [CELLAR]}", "{notBattles: [CELLAR, LOFT]}", gone},
	{"{questsComplete: [old_complete]}", "{questsComplete: [old_done]}", "Finish “Done” first."},
	{"{questsDone: [old_done, old_complete]}", "{questsDone: [old_done, old_failed]}", "Finish “Failed” first."},
	{"{questsAttempted: [old_active, old_failed]}", "{questsAttempted: [old_active, unknown]}", vague},
	{"{questsFailed: [old_failed]}", "{questsFailed: [old_active]}", vague},
	{"{questCount: {prefix: old_, min: 2}}", "{questCount: {prefix: old_, min: 3}}", vague},
	{"{items: [flour]}", "{items: [key]}", "Needs Iron Key."},
	{"{items: [Sack]}", "{items: [sack]}", "Needs sack."},
	{"{items: [A Flour Sack of Odo]}", "{itemsAll: [Flour]}", "Needs Flour."},
	{"{itemsAll: [flour, {name: Flour Sack, min: 2}]}", "{itemsAll: [{name: flour, min: 3}]}", "Needs 3 × Flour Sack."},
	{"{atNode: home}", "{atNode: inn}", "Only at Inn."},
	{"{nodes: [home, inn]}", "{nodes: [home, far]}", "You have not been to Far."},
	{"{sleptAt: [inn]}", "{sleptAt: [inn, home]}", "You have not slept at Home."},
	{"{restedAtMin: {inn: 2}}", "{restedAtMin: {inn: 3}}", "Needs 3 short rests at Inn."},
	{"{favorMin: {odo: 2}}", "{favorMin: {odo: 2, una: 1}}", "Needs favour 1 with Una."},
	{"{favorCount: {favor: 2, min: 1}}", "{favorCount: {favor: 1, min: 2}}", "Needs 2 good friends."},
	{"{favorCount: {of: [odo], favor: 1, min: 1}}", "{favorCount: {of: [una], favor: 1, min: 1}}", "Needs 1 good friend."},
	{"{shardsMin: 1}", "{shardsMin: 2}", "Needs 2 shards."},
	{"{dayMin: 5}", "{dayMin: 6}", "Not before day 6."},
	{"{dayMax: 6}", "{dayMax: 5}", gone},
	{"{actMin: 2}", "{actMin: 3}", "Not before Act III."},
	{"{actMax: 2}", "{actMax: 1}", gone},
	{"{levelMax: 3}", "{levelMax: 2}", gone},
	{"{curseMax: 6}", "{curseMax: 5}", "Needs a curse of 5 or less."},
	{"{standing: [pure, stained]}", "{standing: [pure]}", "Needs the standing of Pure."},
	{"{night: false}", "{night: true}", "Only at night."},
}

func TestEveryTermWorksInAGateACompletionAndAnOption(t *testing.T) {
	var quests, options, written strings.Builder
	for i, term := range terms {
		quests.WriteString(probe(2*i, term.holds) + probe(2*i+1, term.fails))
		fmt.Fprintf(&options, "{label: yes%[1]d, when: %[2]s}, {label: no%[1]d, when: %[3]s}, ", i, term.holds, term.fails)
		written.WriteString(term.holds)
	}
	p := veteran(t, quests.String()+"  - {id: ask, title: Ask, activateNode: home, bits: [{kind: choice, prompt: P, options: ["+options.String()+"]}]}")
	p.Do("quest:ask")
	for i, term := range terms {
		expect.Equal(t, term.holds, verdicts(p, 2*i), [2]bool{true, true})
		expect.Equal(t, term.fails, verdicts(p, 2*i+1), [2]bool{})
		expect.Equal(t, "the option with "+term.holds, p.Open(fmt.Sprint("choose:yes", i)), true)
		expect.Equal(t, "the reason for "+term.fails, p.Action(fmt.Sprint("choose:no", i)).Why, term.why)
	}
	p.Do("choose:yes0")
	for _, field := range world.Fields(reflect.TypeFor[world.Cond]()) {
		if field.Name != "_legacyFn" && !strings.Contains(written.String(), field.Name+":") {
			t.Errorf("the term %s has no row", field.Name)
		}
	}
}

func TestFourTermsPoolInACompletionAlone(t *testing.T) {
	rows := []struct {
		cond             string
		gate, completion bool
	}{
		{"{battles: [CELLAR, LOFT]}", false, true},
		{"{questsComplete: [old_done, old_complete]}", false, true},
		{"{items: [key, flour]}", false, true},
		{"{flagsAny: [a], battles: [CELLAR], questsComplete: [unknown], items: [key]}", false, true},
		{"{flagsAny: [z], battles: [LOFT]}", false, true},
		{"{flagsAny: [z], battles: [CELLAR], questsComplete: [unknown], items: [key]}", false, false},
		{"{flagsAny: [a], battles: [LOFT], questsComplete: [old_complete], items: [flour]}", true, true},
		{"{battles: [LOFT], flags: [z]}", false, false},
		{"{not: {battles: [CELLAR, LOFT]}}", true, false},
	}
	quests := ""
	for i, row := range rows {
		quests += probe(i, row.cond)
	}
	p := veteran(t, quests)
	for i, row := range rows {
		expect.Equal(t, row.cond, verdicts(p, i), [2]bool{row.gate, row.completion})
	}
}

func TestEveryGamePathReadsItsFigure(t *testing.T) {
	figures := map[string]int{
		"hero.gold": 150, "hero.hp": 21, "hero.xp": 1234, "hero.level": 3, "hero.deaths": 1,
		"hero.str": 16, "hero.dex": 12, "hero.con": 14, "hero.int": 10, "hero.wis": 13, "hero.cha": 8,
		"game.day": 5, "game.act": 2, "game.pressure": 6, "game.shards": 1, "game.deeds": 1, "game.battlesWon": 9,
		"game.casts": 11, "game.catches": 5, "game.bestCatch": 8, "game.newGamePlus": 2, "game.lastItemCheck": 1,
		"monsterKills": 1, "monsterKills.rat": 4, "monsterKills.wall": 0, "catKills": 1, "catKills.rat": 4,
		"fishCaught": 1, "fishCaught.rat": 5, "anglersBeaten": 1, "anglersBeaten.tom": 1, "journal": 1, "journal.page": 1,
		"defeatedBattles": 1, "defeatedBattles.LOFT": 2, "visited": 2, "visited.inn": 1, "sleptAtNodes": 1, "sleptAtNodes.inn": 1,
		"favor": 1, "favor.odo": 2, "talks": 2, "talks.odo": 7,
		"contractsStarted": 3, "contractsStarted.c1": 1, "contractsSlain": 2, "contractsSlain.c1": 0,
		"contractsReturned": 1, "contractsReturned.c2": 0, "contractsReturned.c3": 1,
	}
	for _, path := range world.GamePaths() {
		if figures[path.Name] == 0 {
			t.Errorf("the path %s has no figure here", path.Name)
		}
	}
	var paths []string
	quests := ""
	for path, figure := range figures {
		quests += probe(len(paths), fmt.Sprintf("{countMin: [{path: %[1]s, min: %[2]d}]}, {not: {countMin: [{path: %[1]s, min: %[3]d}]}}", path, figure, figure+1))
		paths = append(paths, path)
	}
	p := veteran(t, quests)
	for i, path := range paths {
		expect.Equal(t, fmt.Sprint(path, " reading ", figures[path]), verdicts(p, i), [2]bool{true, true})
	}
}

func TestNightRunsFromEightToSix(t *testing.T) {
	p := gametest.Start(t, "", tale(`{kind: choice, prompt: P, options: [
		{label: Dark, when: {night: true}, why: Wait for the moon.}, {label: Light, when: {night: false}}]}`, ""))
	p.Do("quest:q")
	for minute, night := range map[int]bool{19*60 + 59: false, 20 * 60: true, 1440 + 5*60 + 59: true, 1440 + 6*60: false} {
		if p.Clock.Minute = minute; night {
			p.Closed("choose:light", "Only by day.")
		} else {
			p.Closed("choose:dark", "Wait for the moon.")
		}
	}
}

func TestLegacyFunctionsAreNeverRun(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - {id: opened, title: A, activateNode: home, gate: {_legacyFn: true, flags: [z]}, bits: [{kind: _legacy_fn, fn: {__fn: "gold = 0"}}]}
  - {id: shut, title: B, activateNode: home, activateCond: {__fn: "() => true"}, completion: {}}`)
	expect.Equal(t, "the quest with an activateCond", p.Story.Status("shut"), "")
	p.Do("quest:opened")
	expect.Equal(t, "the quest with a _legacyFn gate", p.Story.Status("opened"), quest.Done)
	expect.Equal(t, "gold", p.Hero.Gold, 150)
}
