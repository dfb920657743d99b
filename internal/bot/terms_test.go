package bot

import (
	"strings"
	"testing"
)

// fork is a quest at the tower whose first option is the tempting one, and whose second has the given bits.
func fork(id, bits string) string {
	return `quests: [{id: ` + id + `, title: Fork, activateNode: tower, bits: [{kind: choice, prompt: Which, options: [
  {label: Gold, bits: [{kind: reward, gold: 500, xp: 300}]}, {label: Duty, bits: [` + bits + `]}]}]}]`
}

const (
	setOpen  = "{kind: flag_write, set: [open]}"
	needOpen = "{flags: [open]}"
	contract = "contracts: [{id: job, title: Job, giver: bob, site: tower, boss: ogre, fee: 9, keepsake: key, offer: Go., return: Good.}]"
)

func errand(fields string) string { return "quests: [{id: errand, title: Errand, " + fields + "}]" }

func TestMeetsEachKindOfTerm(t *testing.T) {
	for _, c := range []struct {
		name, finale string
		files        []string
	}{
		{"a flag behind the less tempting option", needOpen, []string{fork("a", setOpen)}},
		{"any of two flags, where one has no source", "{flagsAny: [never, open]}", []string{fork("a", setOpen)}},
		{"a stored value", "{flagEquals: {side: north}}", []string{fork("a", "{kind: set_value, name: side, value: north}")}},
		{"a counter from two scenes", "{countMin: [{path: votes, min: 3}]}",
			[]string{fork("a", "{kind: counter, name: votes, add: 1}"), fork("b", "{kind: counter, name: votes, add: 2}")}},
		{"a flag that must be cleared", "{flags: [begun], notFlags: [cursed]}", []string{fork("a", "{kind: flag_write, clear: [cursed]}"),
			errand("activateNode: home, auto: true, bits: [{kind: flag_write, set: [begun, cursed]}]")}},
		{"an item that must be given up", "{all: [{flags: [begun]}, {not: {itemsAll: [key]}}]}", []string{fork("a", "{kind: item_remove, name: key}"),
			errand("activateNode: home, auto: true, bits: [{kind: reward, items: [key]}, {kind: flag_write, set: [begun]}]")}},
		{"a counter that must be brought down", "{all: [{flags: [begun]}, {not: {countMin: [{path: debt, min: 1}]}}]}",
			[]string{fork("a", "{kind: counter, name: debt, add: -2}"),
				errand("activateNode: home, auto: true, bits: [{kind: counter, name: debt, add: 2}, {kind: flag_write, set: [begun]}]")}},
		{"a far quest whose days run out, before a near one that takes long", "{questsDone: [errand, a]}", []string{
			"quests: [{id: a, title: Far, activateNode: tower, gate: {dayMax: 2}, bits: [{kind: reward, xp: 1}]}]",
			errand("activateNode: inn, bits: [{kind: time, hours: 20}]")}},
		{"an item that a tempting option would use up", "{flags: [begun], itemsAll: [key]}", []string{errand(`activateNode: home, bits: [
  {kind: reward, items: [key]}, {kind: choice, prompt: Which, options: [
    {label: Sell, when: {itemsAll: [key]}, bits: [{kind: item_remove, name: key}, {kind: reward, gold: 900}]}, {label: Keep}]},
  {kind: flag_write, set: [begun]}]`)}},
		{"a flag that must be kept away", "{questsDone: [errand], notFlags: [greedy]}", []string{errand(`activateNode: tower, bits: [{kind: choice,
  prompt: Which, options: [{label: Take, bits: [{kind: reward, gold: 900}, {kind: flag_write, set: [greedy]}]}, {label: Leave}]}]`)}},
		{"a mission token", "{items: [Wheel Token]}", []string{fork("a", "{kind: mission_bit, flag: wheel, label: Wheel}")}},
		{"an item written in a scene", "{itemsAll: [Odd Stone]}", []string{fork("a", "{kind: reward, items: [{name: Odd Stone}]}")}},
		{"an item from an item chain", "{itemsAll: [key]}",
			[]string{errand("activateNode: cave, completion: {atNode: tower}, itemChain: [{action: grant, id: key}]")}},
		{"loot behind a guardian, by part of its name", "{items: [Crown]}", nil},
		{"an item that must be saved up for", "{itemsAll: [lamp]}", nil},
		{"trophies", "{itemsAll: [{name: trophy.wolf, min: 3}]}", nil},
		{"a dropped weapon", "{itemsAll: [axe-2]}", nil},
		{"lake magic", "{itemsAll: [pearl]}", nil},
		{"bait", "{itemsAll: [{name: worm, min: 2}]}", nil},
		{"a keepsake", "{itemsAll: [key]}", []string{contract}},
		{"a guardian", "{battles: [tower]}", nil},
		{"a staged fight that needs training", "{battles: [duel]}", []string{fork("a", "{kind: combat, key: ogre, nodeCode: duel}")}},
		{"a fight that must be lost", needOpen, []string{fork("a", "{kind: combat, key: wolf, spar: true, onLose: ["+setOpen+"]}")}},
		{"kills in open country", "{countMin: [{path: monsterKills.boar, min: 3}]}", nil},
		{"wins", "{countMin: [{path: game.battlesWon, min: 6}]}", nil},
		{"a night fish", "{countMin: [{path: fishCaught.eel, min: 1}]}", nil},
		{"catches, casts and a rank", "{countMin: [{path: game.catches, min: 3}, {path: game.casts, min: 9}, {path: game.bestCatch, min: 11}]}", nil},
		{"the tournament", "{countMin: [{path: anglersBeaten, min: 2}]}", nil},
		{"a level", "{levelMin: 4}", nil},
		{"gold", "{countMin: [{path: hero.gold, min: 900}]}", nil},
		{"an ability score", "{countMin: [{path: hero.cha, min: 10}]}", nil},
		{"a day", "{dayMin: 4}", nil},
		{"a place at night", "{atNode: tower, night: true}", nil},
		{"a place by day, after one at night", "{flags: [open], atNode: home, night: false}",
			[]string{errand("activateNode: cave, gate: {night: true}, bits: [" + setOpen + "]")}},
		{"places seen, slept at and rested at", "{nodes: [tower], sleptAt: [home, cave], restedAtMin: {pond: 4}}", nil},
		{"favour from talk and from a scene", "{favorMin: {ann: 2}}", []string{fork("a", "{kind: favor, npc: ann, add: 1}")}},
		{"a count of friends", "{favorCount: {favor: 1, min: 2}}", nil},
		{"talks", "{countMin: [{path: talks.bob, min: 5}]}", nil},
		{"a third visit and a farewell", "{flags: [open, parted]}", []string{`people: [{id: cy, name: Cy, node: tower, impartial: [Hm.], once: [
  {id: third, on: third_visit, text: Again., bits: [` + setOpen + `]},
  {id: bye, on: farewell, text: Bye., bits: [{kind: flag_write, set: [parted]}]}]}]`}},
		{"a journal entry with a condition", "{flagsPath: [journal.page]}",
			[]string{fork("a", setOpen), "journal: [{id: page, num: 1, title: Page, node: cave, text: Ink., when: " + needOpen + "}]"}},
		{"a contract returned", "{countMin: [{path: contractsReturned, min: 1}]}", []string{contract}},
		{"a curse lifted", "{curseMax: -5}", []string{contract}},
		{"a count of quests", "{questCount: {prefix: deed_, min: 2}}", []string{fork("deed_a", ""), fork("deed_b", "")}},
		{"a quest that only another unlocks", "{questsComplete: [errand]}",
			[]string{fork("a", "{kind: unlock, quests: [errand]}"), errand("type: epic, completion: {atNode: cave}")}},
		{"a quest from a board", "{questsDone: [errand]}", []string{errand("rumor: Wanted., completion: {atNode: tower}")}},
		{"a scene on the road", needOpen, []string{errand("road: {grounds: [forest]}, bits: [" + setOpen + "]")}},
		{"a check that is tried until it passes", "{questsDone: [errand]}",
			[]string{errand("activateNode: tower, retryable: true, bits: [{kind: skill_check, stat: CHA, dc: 13, onPass: [{kind: reward, xp: 9}]}]")}},
		{"a failed quest", "{questsFailed: [errand]}", []string{errand("activateNode: tower, bits: [{kind: skill_check, stat: CHA, dc: 30, onPass: [{kind: reward, xp: 9}]}]")}},
		{"a price", needOpen, []string{errand("activateNode: tower, bits: [{kind: cost, gold: 700}, " + setOpen + "]")}},
		{"an option that needs an item from further off", needOpen, []string{errand(`activateNode: home, bits: [{kind: choice, prompt: Which,
  options: [{label: Shrug}, {label: Crown him, when: {itemsAll: [crown]}, bits: [` + setOpen + `]}]}]`)}},
		{"a branch that an earlier choice of its scene opens", needOpen, []string{errand(`activateNode: tower, bits: [{kind: choice, prompt: Which,
  options: [{label: Gold, bits: [{kind: reward, gold: 99}]}, {label: Ask, bits: [{kind: flag_write, set: [asked]}]}]},
  {kind: if, when: {flags: [asked]}, then: [` + setOpen + `]}]`)}},
		{"two quests in the only order that works", "{questsDone: [errand, a]}", []string{
			"quests: [{id: a, title: Far, activateNode: tower, gate: {not: {questsDone: [errand]}}, bits: [{kind: reward, xp: 1}]}]",
			errand("activateNode: home, bits: [{kind: reward, xp: 1}]")}},
	} {
		t.Run("wins by "+c.name, func(t *testing.T) {
			result, _ := played(t, valeWith(t, "finale: "+c.finale, c.files...), Options{Seed: 3})
			if !result.Won || result.Commands == 0 {
				t.Errorf("after %d commands, won is %t: %s", result.Commands, result.Won, result.Stuck)
			}
		})
	}
}

func TestWorksThroughTheCampaignsOwnTerms(t *testing.T) {
	land := valeWith(t, `finale: {actMin: 3, shardsMin: 1, standing: [clean], countMin: [{path: game.deeds, min: 2}]},
  acts: [{title: One}, {title: Two, when: {nodes: [cave]}}, {title: Three, when: {atNode: pond, levelMin: 2}}],
  shards: [{id: lost, name: Lost, when: {flags: [never]}}, {id: found, name: Found, when: `+needOpen+`}],
  standings: [{id: clean, name: Clean, curseMax: 0}, {id: cursed, name: Cursed}],
  deeds: [{id: back, label: Back, when: {atNode: inn, levelMin: 3}, lasting: true}, {id: never, label: Never, when: {flags: [never]}},
    {id: friend, label: Friend, when: {favorMin: {ann: 1}}}]`, fork("a", setOpen), contract)
	if result, g := played(t, land, Options{Seed: 1}); !result.Won || g.Act != 3 || result.Contracts != 1 {
		t.Errorf("ended in act %d with %+v", g.Act, result)
	}
}

func TestNamesTheUnmetCondition(t *testing.T) {
	for _, c := range []struct {
		name, campaign, want string
		files                []string
	}{
		{"an item that nothing gives", "finale: " + needOpen,
			`an ending needs the flag "open", which needs the start of the quest "errand", which needs the item "key": nothing supplies it`,
			[]string{errand("activateNode: tower, gate: {itemsAll: [key]}, bits: [" + setOpen + "]")}},
		{"a cycle of gates", "finale: " + needOpen, `the flag "open": that goes round in a circle`,
			[]string{errand("activateNode: tower, gate: " + needOpen + ", bits: [" + setOpen + "]")}},
		{"too few to count", "finale: {countMin: [{path: votes, min: 3}]}", `the counter "votes" at 3 or more: the world does not hold enough`,
			[]string{fork("a", "{kind: counter, name: votes, add: 1}")}},
		{"a check that failed for good", "finale: {questsDone: [errand]}", `the quest "errand": it has ended as failed`,
			[]string{errand("activateNode: tower, bits: [{kind: skill_check, stat: CHA, dc: 30, onPass: [{kind: reward, xp: 9}]}]")}},
		{"a check that never passes", "finale: {questsDone: [errand]}", "every try to play errand at tower came to nothing",
			[]string{errand("activateNode: tower, retryable: true, bits: [{kind: skill_check, stat: CHA, dc: 30, onPass: [{kind: reward, xp: 9}]}]")}},
		{"a level past the last", "finale: {countMin: [{path: hero.level, min: 21}]}", "hero.level at 21 or more: the levels end before that", nil},
		{"a deadline too short", "deadline: 2, finale: {levelMin: 12}", "the last day ended, still in need of hero.level at 12 or more", nil},
		{"a world with no ending", "deadline: 0", "the world has neither a finale nor a finalBattle", nil},
	} {
		t.Run("for "+c.name, func(t *testing.T) {
			result, _ := played(t, valeWith(t, c.campaign, c.files...), Options{Seed: 1})
			if result.Won || !strings.Contains(result.Stuck, c.want) {
				t.Errorf("won is %t, and it says %q; want %q", result.Won, result.Stuck, c.want)
			}
			if result.Commands > StoryBudget/10 {
				t.Errorf("it took %d commands to give up", result.Commands)
			}
		})
	}
}
