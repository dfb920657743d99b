package check_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/worldfs"
)

func TestQuestFaultsAreNamed(t *testing.T) {
	expectEach(t, worldfs.Error, []planted{
		{"a flag that nothing sets suggests the nearest", gated("{flags: [wan]}"), "unwritten", `planted.yaml:2: the flag "wan" is read, and nothing sets it. Fix: write "won"`},
		{"a denied flag must be set too", gated("{notFlags: [ghost]}"), "unwritten", `"ghost" is read`},
		{"a counter that nothing raises", gated("{countMin: [{path: faith, min: 1}]}"), "unwritten", `the counter "faith"`},
		{"a flag set only out of reach", gated("{flags: [far]}").and("  - {id: r, title: T, bits: [{kind: flag_write, set: [far]}]}"), "unwritten", "every bit that sets it is out of reach"},
		{"a value that nothing stores", gated("{flagEquals: {won: gladly}}"), "quest-start", `"won" to equal "gladly", which nothing sets`},
		{"a quest with no way in", quests("{id: q, title: T, bits: [SAY]}"), "quest-start", `"q" can never start: it has no activateNode`},
		{"an epic that nothing unlocks", quests("{id: q, HERE, type: epic, bits: [SAY]}"), "quest-start", "it is epic"},
		{"a rumour with no board", quests("{id: q, title: T, rumor: Psst., bits: [SAY]}"), "quest-start", "a notice board"},
		{"a road scene on ground out of reach", quests("{id: q, title: T, road: {grounds: [ice]}, bits: [SAY]}"), "quest-start", `the ground "ice"`},
		{"a road scene with no chance", quests("{id: q, title: T, road: {}, bits: [SAY]}").and("rules: {travel: {scenePercent: 0}}"), "quest-start", "no chance"},
		{"a legacy condition keeps it shut", quests(`{id: q, HERE, activateCond: {__fn: x}, bits: [SAY]}`), "quest-start", "legacy function"},
		{"a quest with no completion is never complete", gated("{questsComplete: [task]}"), "quest-start", "Fix: write questsDone"},
		{"a quest with no check never fails", gated("{questsFailed: [task]}"), "quest-start", "cannot fail"},
		{"a completion out of reach", quests("{id: q, HERE, completion: {itemsAll: [axe+1]}}"), "quest-finish", `"q" can never be finished: it needs the item "axe+1"`},
		{"a completion that waits for its own check", quests("{id: q, HERE, bits: [{CHECK, onPass: [{kind: flag_write, set: [a]}]}], completion: {flags: [a]}}"), "quest-finish", "can never complete"},
		{
			"two gates wait for each other", quests("{id: a, HERE, gate: {questsDone: [b]}, bits: [SAY]}", "{id: b, HERE, gate: {questsDone: [a]}, bits: [SAY]}"),
			"cycle", `"a" can never start: it is in a cycle, for it needs the quest "b" done`,
		},
		{"a completion waits for its own reward", quests("{id: q, HERE, completion: {flags: [a]}, onComplete: [{kind: flag_write, set: [a]}]}"), "cycle", `the flag "a"`},
		{"a check beyond every hero", quests("{id: q, HERE, bits: [{kind: skill_check, stat: DEX, dc: 32, onPass: [SAY]}]}"), "check", "any hero can roll is 31"},
		{"an option that is never open", quests("{id: q, HERE, bits: [{CHOICE, options: [{label: Go}, {label: Fly, when: {levelMin: 21}}]}]}"), "excess", `the option "Fly" can never be taken`},
		{"an option that cannot be paid for", quests("{id: q, HERE, bits: [{CHOICE, options: [{label: Go}, {label: Pay, bits: [{kind: cost, resource: won}]}]}]}"), "option", `"Pay"`},
		{"a branch that never runs", quests("{id: q, HERE, bits: [{kind: if, when: {itemsAll: [axe+1]}, then: [SAY]}]}"), "branch", "can never run"},
		{"more gold than a world without fights has", quests("{id: q, HERE, bits: [{kind: cost, gold: 99999}]}").with(", monsters: [rat]", ""), "branch", "can never be paid: it needs 99,999 gp"},
		{"a retry that pays for nothing", quests("{id: q, HERE, retryable: true, bits: [{CHECK, onFail: [{kind: reward, gold: 9}]}]}"), "repeatable", `"q" is retryable`},
		{"an item name that nothing has", gated("{items: [Unicorn]}"), "reference", `"Unicorn"`},
		{"a removal of no item", quests("{id: q, HERE, bits: [{kind: item_remove, name: potoin}]}"), "reference", `write "potion"`},
		{"a chain that takes no item", quests("{id: q, HERE, completion: {}, itemChain: [{action: take, name: Unicorn}]}"), "reference", `"Unicorn"`},
		{"a chain that takes no token", quests("{id: q, HERE, completion: {}, itemChain: [{action: takeBit, flag: pass}]}"), "unwritten", `"pass"`},
		{"a battle that nothing fights", gated("{notBattles: [loft]}"), "reference", "the code of no battle"},
		{"a dangling reference", gated("{questsDone: [tusk]}"), "load", `"tusk"`},
		{"a duplicate id", quests("{id: task, HERE, bits: [SAY]}"), "load", "already used"},
	})
}

func TestContradictionsAreNamed(t *testing.T) {
	var cases []planted
	for _, gate := range []string{
		"{flags: [won], notFlags: [won]}", "{flagsAny: [won], notFlags: [won]}", "{all: [{flags: [won]}, {not: {flags: [won]}}]}",
		"{dayMin: 5, dayMax: 5}", "{dayMax: 1}", "{levelMin: 3, levelMax: 2}", "{questsDone: [task], questsFailed: [task]}",
		"{all: [{night: true}, {night: false}]}", "{atNode: yard}", "{any: []}", "{not: {}}", "{not: {nodes: [home]}}",
		"{all: [{flagEquals: {won: 1}}, {flagEquals: {won: 2}}]}", "{all: [{questsDone: [task]}, {not: {questsAttempted: [task]}}]}",
		"{notFlags: [won], countMin: [{path: won, min: 1}]}", "{all: [{dayMax: 3}, {any: [{dayMin: 4}, {dayMin: 5}]}]}",
	} {
		cases = append(cases, planted{gate, gated(gate), "contradiction", `"q" can never start`})
	}
	rivals := gated("{flags: [a, b]}").
		and("  - {id: r, HERE, bits: [{CHOICE, options: [{label: A, bits: [{kind: flag_write, set: [a]}]}, {label: B, bits: [{kind: flag_write, set: [b]}]}]}]}")
	expectEach(t, worldfs.Error, append(cases, planted{"flags of rival options", rivals, "contradiction", `choosing "A" and of choosing "B"`}))
}

func TestGatesThatAskTooMuchAreNamed(t *testing.T) {
	const giver = `  - {id: r, HERE, bits: [{kind: counter, name: n, add: 2}, {kind: counter, name: capped, add: 5, max: 3},
     {kind: reward, items: [{name: Egg}]}, {kind: favor, npc: p, add: 3, cap: 2}]}
people: [{id: p, SOMEONE}]`
	var cases []planted
	for gate, says := range map[string]string{
		"{dayMin: 11}": "the deadline is day 10", "{levelMin: 21}": "holds is 20", "{actMin: 2}": "holds is 1",
		"{countMin: [{path: n, min: 3}]}": "holds is 2", "{countMin: [{path: capped, min: 4}]}": "holds is 3",
		"{itemsAll: [{name: Egg, min: 2}]}": "holds is 1", "{favorMin: {p: 3}}": "holds is 2", "{favorCount: {favor: 1, min: 2}}": "holds is 1",
		"{questCount: {prefix: ta, min: 2}}": "holds is 1", "{countMin: [{path: visited, min: 3}]}": "holds is 2",
		"{countMin: [{path: hero.str, min: 21}]}": "holds is 20", "{curseMax: -1}": "never falls to -1",
		"{shardsMin: 1}": "holds is 0", "{countMin: [{path: game.pressure, min: 1}]}": "holds is 0",
	} {
		cases = append(cases, planted{gate, gated(gate).and(giver), "excess", says})
	}
	expectEach(t, worldfs.Error, cases)
}

// lake has a fish of each rank given.
func lake(ranks ...int) change {
	yaml := "lake: {zones: [{id: bank, name: Bank, baits: [worm]}]}\nplaces: [{id: pond, SPOT, r: 18, c: 190, isFishingLake: true}]\nmonsters:\n"
	for _, rank := range ranks {
		yaml += fmt.Sprintf("  - {id: fish%d, name: Fish, STATS, TROPHY, fishRank: %[1]d}\n", rank)
	}
	return add(yaml + "items:\n  - {id: worm, name: Worm, type: bait}")
}

func TestWorldFaultsAreNamed(t *testing.T) {
	const never = "when: {itemsAll: [axe+1]}"
	frame := func(yaml string) change { return add("").with("  deadline: 10", "  deadline: 10\n  "+yaml) }
	expectEach(t, worldfs.Error, []planted{
		{"a place too far for the deadline", add("places: [{id: far, SPOT, r: 30, c: 290}]").with("deadline: 10", "deadline: 1"), "place", `"far" cannot be walked to`},
		{"a final battle that cannot be entered", add("places: [{id: end, SPOT, r: 18, c: 190, battle: {key: rat}, finalBattle: {minShards: 1}}]"), "excess", `"end" can never be entered`},
		{"a monster on no roster", add("monsters: [{id: yeti, name: Yeti, STATS, TROPHY}]"), "monster", `"yeti" can never be met: it is on no roster`},
		{"a roster that no cell has", add("monsters: [{id: yeti, name: Yeti, STATS, TROPHY}]\nterrains: [{id: ice, label: I, ground: ice, wild: true, monsters: [yeti]}]"), "monster", `the terrain "ice"`},
		{"a monster with no trophy", add("").with(", trophy: {name: Tail, sell: 1}", ""), "trophy", `clean.yaml:14: the monster "rat"`},
		{"a person who is never there", add("people: [{id: p, SOMEONE, " + never + "}]"), "person", `"p" can never be met`},
		{"a pool for a friendship that cannot grow", add("people: [{id: p, SOMEONE, dearFriend: [Dear.]}]"), "excess", `dearFriend pool of "p" can never show`},
		{"a pool for a person with no quest", add("people: [{id: p, SOMEONE, questActive: [Well.]}]"), "dialogue", "questActive pool"},
		{"a line that is never said", add("people: [{id: p, SOMEONE, once: [{id: hi, text: Hi., " + never + "}]}]"), "dialogue", `the line "hi"`},
		{"a journal entry that is never found", add("journal: [{id: j, num: 1, title: J, node: home, text: T., " + never + "}]"), "journal", `"j" can never be found`},
		{"an item that nothing grants", add("items: [{id: orb, name: Orb}]"), "item", `"orb" can never be had: nothing grants it`},
		{"gear of the world's own that nothing grants", add("rules: {loot: {weapons: [{id: pointy_stick, name: S, level: 1, dmgCount: 1, dmgDie: 2}, {id: pike, name: P, level: 1, dmgCount: 1, dmgDie: 12}]}}"), "item", `"pike"`},
		{"a shop that never opens", add("vendors: [{id: v, name: V, node: home, stock: [{item: potion}], " + never + "}]"), "vendor", `"v"`},
		{"stock that is never sold", add("vendors: [{id: v, name: V, node: home, stock: [{item: potion, " + never + "}]}]"), "vendor", `the stock "potion"`},
		{"a contract that is never offered", add("people: [{id: p, SOMEONE}]\ncontracts: [{id: c, title: C, giver: p, site: yard, boss: rat, fee: 1, offer: O., return: R., " + never + "}]"), "contract", `"c"`},
		{"a lake with no great fish hides its arms", lake(1, 12), "item", "the +4 arms (voidsteel_dagger, pointy_stick+4,"},
		{"a lake that no place has", lake(1, 16).edited(", isFishingLake: true", ""), "monster", "a lake to fish in"},
		{"a rod that nothing grants", lake(1, 16).and("  - {id: rod, name: Rod, type: rod}"), "item", `"rod"`},
		{"a fish too large for any tackle", lake(1, 16, 20), "excess", "+1 to Catch"},
		{"lake magic above every fish", lake(1, 16).and("  - {id: pearl, name: Pearl, type: lake_magic, minRank: 17}"), "item", "a fish of rank 17"},
		{"a zone above every fish", lake(1, 16).edited("baits: [worm]", "minRank: 17, baits: [worm]"), "excess", `the zone "bank"`},
		{"a tournament that never opens", lake(1, 16).edited("lake: {", "lake: {anglers: [{id: a, name: A, stake: 1}], tournament: {itemsAll: [ancient_shield]}, "), "lake", "the tournament"},
		{"a loot table under 100", add("rules: {loot: {table: [{weight: 90, _type: gold}]}}"), "loot", "total 90"},
		{"a loot table over 100", add("rules: {loot: {table: [{weight: 60, _type: gold}, {weight: 50, _type: potion}]}}"), "load", "total 110"},
		{"an item that sells above its price", add("items: [{id: gem, name: Gem, price: 5, sell: 9}]"), "price", "costs 5 gp and sells for 9"},
		{"stock that sells above its price", add("vendors: [{id: v, name: V, node: home, stock: [{item: potion, price: 1}]}]"), "load", "sells for 75"},
		{"a bundle that sells above its price", add("items: [{id: gem, name: Gem, price: 5, sell: 3, uses: 2}]\nvendors: [{id: v, name: V, node: home, stock: [{item: gem}]}]"), "price", "sell for 6"},
		{"a rumour with no inn", add("rumors: [{id: r, text: Psst.}]"), "text", "told at inns"},
		{"a passage behind one that always applies", add("epilogues: [{id: e, title: E, passages: [{text: A.}, {flag: won, text: B.}]}]"), "text", "entry 1"},
		{"an act that never begins", frame("acts: [{title: One}, {title: Two, " + never + "}]"), "story", `the act "Two"`},
		{"a shard that is never won", frame("shards: [{id: s, name: S, " + never + "}]"), "story", `the shard "s"`},
		{"too few deeds", frame("deedsNeeded: 2\n  deeds: [{id: d, label: D, when: {flags: [won]}}]"), "excess", "the mission"},
		{"a standing that needs a curse", frame("standings: [{id: low, name: L, curseMax: 0}, {id: high, name: H}]\n  goal: {when: {standing: [high]}}"), "story", `the standing "high"`},
		{"a finale that never holds", add("").instead(), "ending", `the ending "end" can never be reached`},
		{"endings with nothing to end the story", add("").with("  finale: {flags: [won]}\n", ""), "ending", "nothing ends it"},
		{"an ending whose condition never holds", add("").with("endings: [", "endings: [{id: best, title: B, text: B., "+never+"}, "), "ending", `"best"`},
		{"an ending behind one that the finale implies", add("").with("endings: [", "endings: [{id: best, title: B, text: B., when: {flags: [won]}}, "), "ending", `"end" can never be reached`},
	})
}

func TestWarningsAreNamed(t *testing.T) {
	const line = "The river was low that year, and the mill stood idle"
	expectEach(t, worldfs.Warning, []planted{
		{"a flag that nothing reads", quests("{id: q, HERE, bits: [{kind: flag_write, set: [idle]}]}"), "unread", `"idle" is written`},
		{"a counter that nothing reads", quests("{id: q, HERE, bits: [{kind: counter, name: idle, add: 1}]}"), "unread", `"idle"`},
		{"a magic weapon as a reward", quests("{id: q, HERE, bits: [{kind: reward, items: [axe+2]}]}"), "magic-arms", `"Axe +2"`},
		{"a magic dagger in stock", add("vendors: [{id: v, name: V, node: home, stock: [{item: royal_dagger, price: 900}]}]"), "magic-arms", "Royal Dagger"},
		{"a magic row of the loot table", add("rules: {loot: {table: [{weight: 100, _type: dagger, _magic: 1}]}}"), "magic-arms", "dagger row"},
		{"an undead name", add("").with("name: Rat", "name: Rat Wraith"), "undead", `"rat"`},
		{"an undead shape", add("").with("name: Rat", "name: Rat, shape: ghost"), "undead", `"rat"`},
		{"a shared sentence", add("").with("Quiet.", `"Hush. `+line+`."`).with("Muddy.", `"`+line+`!"`), "sentence", "clean.yaml:12: the sentence \"" + line + `" is also in places home, at clean.yaml:11`},
		{"a legacy bit", quests("{id: q, HERE, bits: [{kind: _legacy_fn}]}"), "legacy", "never run"},
		{"a legacy gate", gated("{_legacyFn: true, levelMin: 99}"), "legacy", "opens the whole gate"},
		{"a legacy condition on a quest that is unlocked", quests("{id: q, HERE, activateCond: {__fn: x}, bits: [SAY]}", "{id: r, HERE, bits: [{kind: unlock, quests: [q]}]}"), "legacy", `the quest "q"`},
		{"a completion that races its check", quests("{id: q, HERE, bits: [{CHECK, onPass: [SAY]}], completion: {atNode: yard}}"), "quest-finish", "has a top-level check"},
	})
}

func TestSoundWorldsAreClean(t *testing.T) {
	const orb, short = "items: [{id: orb, name: Orb}]", "Seven words are not a long sentence."
	expectClean(t, map[string]change{
		"as it is, with no inn, lake or shop": {},
		"with no ending at all":               add("").instead().with("  finale: {flags: [won]}\n  endings: [{id: end, title: End, text: Over.}]\n", ""),
		"a final battle ends the story":       add("places: [{id: end, SPOT, r: 18, c: 190, battle: {key: rat}, finalBattle: {minLevel: 20}}]").instead().with("  finale: {flags: [won]}\n", ""),
		"a lake gives fish, bait and magic":   lake(1, 16).and("  - {id: pearl, name: Pearl, type: lake_magic, minRank: 16, minLevel: 20}"),
		"a bait hooks the largest fish":       lake(1, 20).edited("type: bait", "type: bait, lure: {sizeUp: true}"),
		"loot is a source":                    add(orb).with("text: Muddy.", "text: Muddy., battle: {key: rat}, loot: [orb]"),
		"stock is a source":                   add(orb + "\nvendors: [{id: v, name: V, node: home, stock: [{item: orb, price: 1}]}]"),
		"starting gear is a source":           add(orb + "\nrules: {hero: {gear: [axe, orb]}}"),
		"a level's gift is a source":          add(orb + "\nrules: {levels: [{xp: 0, attacks: 1, critOn: 20}, {xp: 9, gift: orb}]}"),
		"an item chain is a source":           quests("{id: q, HERE, completion: {}, itemChain: [{action: grant, id: orb}]}").and(orb),
		"a keepsake is a source":              add(orb + "\npeople: [{id: p, SOMEONE, questActive: [Go.]}]\ncontracts: [{id: c, title: C, giver: p, site: yard, boss: rat, fee: 1, offer: O., return: R., keepsake: orb}]"),
		"spoils are a source":                 gated("{itemsAll: [scroll, sickle-1, {name: Tail, min: 9}], items: [Healing]}"),
		"a token is read by its name":         gated("{itemsAll: [Wheel Free Token]}").and("  - {id: r, HERE, bits: [{kind: mission_bit, flag: wheelFree}]}"),
		"a token is granted and taken":        quests("{id: q, HERE, completion: {}, itemChain: [{action: grantBit, flag: pass}, {action: takeBit, flag: pass}]}"),
		"a stored value is read": gated("{flagEquals: {side: guild, debt: 0}}").
			and("  - {id: r, HERE, bits: [{kind: set_value, name: side, value: guild}, {kind: set_value, name: debt, value: 0}]}"),
		"kills are counted under either name": gated("{countMin: [{path: catKills.rat, min: 50}, {path: monsterKills, min: 1}]}"),
		"a loot row gives plain weapons":      gated("{itemsAll: [lance]}").and("rules: {loot: {table: [{weight: 100, _type: mainweapon}]}}"),
		"one of a completion's pool will do":  quests("{id: q, HERE, completion: {items: [axe+1], flagsAny: [won]}}"),
		"a board starts a quest":              quests("{id: q, title: T, rumor: Psst., bits: [SAY]}").with("text: Muddy.", "text: Muddy., board: true"),
		"an unlock ignores the gate":          gated("{levelMin: 99}").and("  - {id: r, HERE, bits: [{kind: unlock, quests: [q]}]}"),
		"talk and a gift make a dear friend":  quests("{id: q, HERE, bits: [{kind: favor, npc: p, add: 1}]}").and("people: [{id: p, SOMEONE, dearFriend: [Dear.]}]"),
		"salt brings a check within reach":    quests("{id: q, HERE, bits: [{kind: reward, items: [{name: Salt, type: salt, bonus: 3}]}, {kind: skill_check, stat: DEX, dc: 34, onPass: [SAY]}]}"),
		"retries raise a counter without end": gated("{countMin: [{path: n, min: 5}]}").and("  - {id: r, HERE, retryable: true, bits: [{CHECK, onFail: [{kind: counter, name: n, add: 1}]}]}"),
		"a retry that pays takes time":        quests("{id: q, HERE, retryable: true, bits: [{CHECK, onFail: [{kind: time, hours: 2}, {kind: reward, gold: 9}]}]}"),
		"a Void-touched ghost":                add("").with("name: Rat", "name: Ghost, voidTainted: true"),
		"a short sentence is shared":          add("").with("Quiet.", short).with("Muddy.", short),
	})
}
