package worldfs_test

import (
	"strings"
	"testing"

	"codexofconquest/internal/hero"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

func TestFaultyRecordsAreRefused(t *testing.T) {
	const (
		ending = "endings: [{id: e, title: E, text: T}]"
		lake   = "lake: {zones: [{id: z, name: Z, baits: [worm]}]}\n"
		worm   = "items: [{id: worm, name: Worm, type: bait}]\n"
	)
	vendor := func(fields string) string { return "vendors: [{id: v, name: V, node: home, " + fields + "}]" }
	phases := func(list string) string { return monster("phases: [" + list + "]") }
	expectEach(t, worldfs.Error, map[string]faulty{
		"an id used twice":        {"terrains: [{id: town, label: T, ground: city}]", `"town" is already used at 1.yaml:4`, "another id"},
		"a former id in use":      {place("formerIds: [home]"), `"home" is already used`, "one record only"},
		"an id with a space":      {"rumors: [{id: Big News, text: T}]", "holds a space", `write "big_news"`},
		"an item with no id":      {"items: [{name: Rope}]", "no id", "add one"},
		"a weapon's id":           {"items: [{id: axe+1, name: Rope}]", `weapon "Axe +1"`, "another id"},
		"a place off the map":     {"places: [{id: p, label: P, terrain: town, r: 90, c: 1, text: T}]", "r is 90, which is off the map", "0 to 89"},
		"a number out of range":   {monster("dmgFlat: 10001"), "dmgFlat is 10001", "-10000 to 10000"},
		"tenths out of range":     {"items: [{id: i, name: I, effects: [{effect: stealth, levelScale: 10.5}]}]", "10.5", "-10 to 10"},
		"a listed number":         {campaign("tide: {days: [0]}"), "days[0] is 0", "from 1"},
		"an area inside out":      {"terrains: [{id: t, label: T, ground: ice, area: {top: 2, bottom: 1, left: 0, right: 0}}]", "inside out", "top"},
		"a road to itself":        {"roads: [{from: home, to: home}]", "ends where it starts", "two different"},
		"a finale and no ending":  {campaign("finale: {flags: [f]}"), "no ending", "add an ending"},
		"no ending for all cases": {campaign("endings: [{id: e, title: E, text: T, when: {dayMin: 2}}]"), "last ending has a when", "remove it"},
		"an unbounded standing":   {campaign("standings: [{id: a, name: A}, {id: b, name: B}]"), "no curseMax", "move it to the end"},
		"a last fight with none":  {campaign(ending) + strings.TrimSpace(place("finalBattle: {}")) + " " + here, "no battle", "battle:"},
		"a last fight, no ending": {place("finalBattle: {}, battle: {key: rat}") + monster(""), "no ending", "add an ending"},
		"a lake with no zone":     {place("isFishingLake: true") + monster("fishRank: 1"), "no zone", "lake.zones"},
		"a lake with no fish":     {place("isFishingLake: true") + monster("fishRank: 2") + lake + worm, "no fish", "fishRank: 1"},
		"a bait that is none":     {lake + "items: [{id: worm, name: Worm}]", "where a bait is needed", "type: bait"},
		"two fish of one rank":    {"monsters: [" + beast("a", "fishRank: 3") + ", " + beast("b", "fishRank: 3") + "]", "rank 3", "one fish"},
		"a night fish, no rank":   {monster("nightFish: true"), "no fishRank", "add the rank"},
		"a trophy listed twice":   {monster("trophy: [{name: Tail}, {name: tail}]"), "already used", "weight"},
		"four phases": {phases("{hp: 9, text: T, trait: wind_up}, {hp: 8, text: T, trait: wind_up}, " +
			"{hp: 7, text: T, trait: wind_up}, {hp: 6, text: T, trait: wind_up}"), "4 phases", "at most 3"},
		"a phase above full HP":     {phases("{hp: 21, text: T, trait: wind_up}"), "out of order", "highest HP down"},
		"a guard of nothing":        {phases("{hp: 9, text: T, trait: guard}"), "no amount", "amount:"},
		"an idle amount":            {phases("{hp: 9, text: T, trait: wind_up, amount: 2}"), "takes no amount", "remove"},
		"a potion of nothing":       {place("loot: [{name: Tonic, type: potion}]"), "heals nothing", "heal:"},
		"a weapon with no die":      {"items: [{id: i, name: I, type: weapon}]", "no damage die", "dmgDie:"},
		"wares with no price":       {vendor("stock: [{item: scroll}]"), "no price", "price:"},
		"wares resold at a profit":  {vendor("stock: [{item: potion, price: 74}]"), "sells for 75", "at least 75"},
		"a deal resold at a profit": {vendor("stock: [{item: potion}], deals: [{when: {}, percent: 49, text: T}]"), "at 49%", "raise"},
		"a passage with two tests":  {place("textVariants: [{flag: f, when: {}, text: T}]"), "both flag and when", "move the flag"},
		"a page number used twice": {"journal: [{id: a, num: 1, title: T, node: home, text: T}, {id: b, num: 1, title: T, node: home, text: T}]",
			"the number 1", "another num"},
		"a standard dagger retyped": {"items: [{id: royal_dagger, name: Spoon}]", "where a dagger is needed", "type: dagger"},
	})
}

func TestFaultyQuestsAreRefused(t *testing.T) {
	choice := func(options string) string { return bit("{kind: choice, prompt: P, options: [" + options + "]}") }
	step := func(step string) string { return quest("completion: {}, itemChain: [" + step + "]") }
	cases := map[string]faulty{
		"no way to end":             {quest("bits: []"), "neither bits nor a completion", "add one"},
		"a road scene at a place":   {quest("road: {}, activateNode: home, bits: [{kind: heal, amount: 1}]"), "also has an activateNode", "remove road"},
		"a road scene with no bits": {quest("road: {}, completion: {}"), "no bits to play", "add bits"},
		"a choice of none":          {choice(""), "options is empty", "fill it in"},
		"a choice of one":           {choice("{label: Go}"), "only one option", "add another"},
		"options with one id":       {choice("{label: Go}, {label: Go!}"), `option id "go"`, "an id of its own"},
		"a label that gives no id":  {choice("{label: Go}, {label: …}"), "no letter or digit", "id:"},
		"a count of nothing":        {bit("{kind: cost, gold: 1, count: 2}"), "no resource", "remove count"},
		"a huge value":              {bit("{kind: set_value, name: n, value: 1000001}"), "out of range", "in quotes"},
		"a counter inside out":      {bit("{kind: counter, name: n, add: 1, min: 2, max: 1}"), "min is above max", "swap"},
		"two ways to name an item":  {bit("{kind: item_remove, name: a, anyOf: [b]}"), "both name and anyOf", "move the name"},
		"a write to the game":       {bit("{kind: counter, name: hero.gold, add: 1}"), "game's own paths", "another name"},
		"a flag with a space":       {gate("{flags: [a b]}"), "holds a space", `write "a_b"`},
		"a path that stops short":   {gate("{flagsPath: [visited.]}"), "no id after its dot", "remove the dot"},
		"a term beside any":         {gate("{any: [], dayMin: 2}"), "dayMin would be ignored beside any", "write all:"},
		"a favour past the last":    {gate("{favorCount: {favor: 4, min: 1}}"), "favor is 4", "0 to 3"},
		"a step with no item":       {step("{action: take}"), "names no item", "name:"},
		"a step with no flag":       {step("{action: takeBit}"), "has no flag", "flag:"},
		"a step's empty potion":     {step("{action: grant, name: Tonic, type: potion}"), "heals nothing", "heal:"},
	}
	for _, fields := range []string{
		"narrative", "skill_check, stat: STR, dc: 9", "if, when: {}", "cost", "reward", "flag_write", "unlock", "item_remove",
		"item_edit, name: n", "time", "favor, npc: ann",
	} {
		kind, _, _ := strings.Cut(fields, ",")
		cases["an empty "+kind] = faulty{
			bit("{kind: "+fields+"}") + "people: [{id: ann, name: Ann, node: home, impartial: [Hello]}]", "this " + kind + " bit does nothing", "give it",
		}
	}
	expectEach(t, worldfs.Error, cases)
}

func TestFaultyRulesAreRefused(t *testing.T) {
	preset := func(name, str string) string {
		return rules("hero: {presets: [{id: p, name: " + name + ", calling: C, scores: {str: " + str + ", dex: 16, con: 16, int: 8, wis: 8, cha: 8}}]}")
	}
	size := func(fields string) string { return rules("fishing: {sizes: [{name: s, catch: 1, " + fields + "}]}") }
	expectEach(t, worldfs.Error, map[string]faulty{
		"a divisor of 0":            {rules("combat: {spoilsDivisor: 0}"), "in rules.combat.spoilsDivisor", "from 1"},
		"no levels to a plus":       {rules("loot: {levelsPerPlus: 0}"), "levelsPerPlus is 0", "from 1"},
		"a chance over 100":         {rules("travel: {encounters: {sea: 101}}"), "sea is 101", "0 to 100"},
		"no levels":                 {rules("levels: []"), "the list is empty", "standard list"},
		"a first level with XP":     {rules("levels: [{xp: 5, attacks: 1, critOn: 20}]"), "first level", "xp: 0"},
		"levels that do not rise":   {rules("levels: [{xp: 0, attacks: 1, critOn: 20}, {xp: 0}]"), "xp does not rise", "more than"},
		"too few tiers":             {rules("combat: {tiers: [{}]}"), "1 entries", "give 5"},
		"too few suited levels":     {rules("travel: {suitedLevels: [1, 2]}"), "2 entries", "give 5"},
		"no tier to suit a novice":  {rules("travel: {suitedLevels: [2, 2, 3, 4, 5]}"), "start at 1", "[1, 1, 3, 5, 15]"},
		"stealth inside out":        {rules("combat: {stealthLeast: 17}"), "above stealthMost", "swap"},
		"no weapon to start with":   {rules("hero: {gear: [potion]}"), "no weapon", "add a weapon"},
		"a cap under a start score": {rules("hero: {scoreCap: 15}"), "above the cap", "raise scoreCap"},
		"a score not for sale":      {preset("Ann", "7"), "STR 7", "8 to 16"},
		"a preset that overspends":  {preset("Ann", "16"), "36 points of 29", "raise points"},
		"a name too long to play":   {preset(strings.Repeat("é", hero.MaxName+1), "8"), "cannot have this name", "40 characters"},
		"gold inside out":           {rules("loot: {goldLeast: 250}"), "above goldMost", "swap"},
		"no fallback":               {rules(`loot: {fallback: ""}`), "fallback is empty", "name an item"},
		"a plus with no dagger":     {rules("loot: {daggers: [flint_dagger]}"), "1 daggers and 5 plusPrices", "one of each"},
		"a flaw with no prefix":     {rules("loot: {qualities: [{bonus: -1}]}"), "one prefix", "same prefix"},
		"arms past the last plus":   {rules("loot: {table: [{weight: 1, _type: dagger, _magic: 5}]}"), "no +5 arms", "0 to 4"},
		"a table over 100":          {rules("loot: {table: [{weight: 60, _type: gold}, {weight: 41, _type: gold}]}"), "total 101", "lower"},
		"a last band with an end":   {rules("travel: {notoriety: [{most: 1, weights: [1, 1, 1, 1, 1]}]}"), "last band", "remove it"},
		"a band with no weight":     {rules("travel: {notoriety: [{weights: [0, 0, 0, 0, 0]}]}"), "no tier", "raise one"},
		"a night with no end":       {rules("rest: {nightFrom: 1}"), "always be night", "later hour"},
		"casts inside out":          {rules("fishing: {poorCast: 18}"), "above goodCast", "swap"},
		"ranks inside out":          {size("leastRank: 2, mostRank: 1, prices: [1, 1, 1, 1, 1]"), "above mostRank", "swap"},
		"a rarity with no price":    {size("leastRank: 1, mostRank: 1, prices: [1]"), "1 prices and 5 rarities", "each rarity"},
	})
	worldtest.Load(t, worldtest.Base, preset(strings.Repeat("é", hero.MaxName), "8"))
}

func TestWhatWouldBeIgnoredIsAWarning(t *testing.T) {
	const bits = "bits: [{kind: heal, amount: 1}], "
	expectEach(t, worldfs.Warning, map[string]faulty{
		"onComplete":             {quest(bits + "onComplete: [{kind: heal, amount: 1}]"), "onComplete has no effect", "add a completion"},
		"itemChain":              {quest(bits + "itemChain: [{action: grant, id: potion}]"), "itemChain has no effect", "add a completion"},
		"xpAward":                {quest(bits + "xpAward: 5"), "xpAward has no effect", "reward bit"},
		"an effect with no size": {"items: [{id: i, name: I, effects: [{effect: no_flee}]}]", "does nothing", "base: 1"},
		"text cut at a hash":     {"rumors:\n- text: Meet at pit #2 # <-\n  id: r", "read as a comment", "in quotes"},
	})
}

func TestAContractNeedsNoHaggle(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, monster(""), `
people: [{id: ann, name: Ann, node: home, impartial: [Hello]}]
contracts: [{id: c, title: C, giver: ann, site: home, boss: rat, fee: 5, offer: O, return: R}]`)
	if offers := w.Offers("ann"); len(offers) != 1 {
		t.Errorf("got %v", offers)
	}
}
