package bot

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/worldtest"
)

// stops are the towns of a long campaign, from Sweden by way of the Atlantic to Persia.
var stops = [][2]int{{10, 197}, {18, 180}, {12, 176}, {33, 155}, {28, 192}, {29, 208}, {39, 211}, {37, 231}}

// longCampaign has the shape of a full game: eight acts of quests, seven shards, twenty contracts,
// a lake, and a last fight that needs level 20, all in 49 days.
func longCampaign(t testing.TB) game.Land {
	t.Helper()
	files := []string{campaignFrame()}
	for act := range stops {
		files = append(files, campaignAct(act))
	}
	for n := range 20 {
		files = append(files, campaignContract(n))
	}
	return game.NewLand(worldtest.Load(t, append(files, campaignBestiary())...))
}

func campaignFrame() string {
	var acts, shards strings.Builder
	for n := 1; n < len(stops); n++ {
		fmt.Fprintf(&acts, ", {title: Act, when: {questsDone: [main_%d_7]}}", n-1)
		fmt.Fprintf(&shards, "{id: shard_%d, name: Shard, place: site_%[1]d_7, when: {flags: [won_%[1]d]}}, ", n)
	}
	return fmt.Sprintf(`
world:
  id: long
  title: Long
  start: town_0
  deadline: 49
  tide: {days: [3, 7, 14, 21, 28, 35, 42], limit: 10, sleeplessHours: 36, mercyShards: 5}
  goal: {text: Win., level: 20, shards: 7, place: citadel}
  acts: [{title: Act}%s]
  shards: [%s]
  deeds:
    - {id: friends, label: Friends, when: {favorCount: {favor: 1, min: 3}}}
    - {id: last_fight, label: Last fight, when: {battles: [citadel]}}
    - {id: home, label: Home, when: {atNode: town_0, levelMin: 5}, lasting: true}
    - {id: five, label: Five, when: {countMin: [{path: contractsReturned, min: 5}]}}
  endings:
    - {id: covenant, title: Covenant, text: All., when: {countMin: [{path: game.deeds, min: 4}, {path: contractsReturned, min: 20}]}}
    - {id: plain, title: Plain, text: Some.}
terrains:
  - {id: town, label: Town, ground: city}
places:
  - {id: lake, label: Lake, terrain: town, r: 8, c: 196, text: Water., isFishingLake: true}
  - {id: citadel, label: Citadel, terrain: town, r: 35, c: 228, text: Walls., battle: {key: commander}, finalBattle: {minLevel: 20, minShards: 7}}
monsters:
  - {id: commander, name: Commander, tier: deadly, ac: 22, hp: 400, atk: 12, dmgCount: 3, dmgDie: 8, dmgFlat: 6,
     phases: [{hp: 266, text: Two., trait: extra_attack}, {hp: 133, text: Three., trait: extra_attack}]}
lake:
  zones: [{id: bank, name: Bank, baits: [worm]}]
items:
  - {id: worm, name: Worm, type: bait, lure: {catch: 2}}
  - {id: rod, name: Rod, type: rod, bonus: 2, price: 200}
  - {id: scale, name: Scale, type: lake_magic, minRank: 14, minLevel: 3, effects: [{effect: ac_bonus, base: 2}]}
vendors:
  - {id: tackle, name: Tackle, node: lake, stock: [{item: rod}]}
`, &acts, &shards)
}

// campaignAct is a town and eight sites, with a chain of eight main quests and three side quests at each site.
func campaignAct(act int) string {
	r, c := stops[act][0], stops[act][1]
	var places, quests strings.Builder
	gate := fmt.Sprintf("{actMin: %d}", act+1)
	for n := range 8 {
		fmt.Fprintf(&places, "  - {id: site_%d_%d, label: Site, terrain: wild_%[1]d, r: %[3]d, c: %d, text: Stones.}\n", act, n, r+n%3-1, c+n/2-1)
		bits := fmt.Sprintf(`{kind: choice, prompt: Which, options: [{label: Talk, bits: [{kind: skill_check, stat: CHA, dc: 12, onFail: [{kind: time, hours: 2}]}]},
      {label: Wait, bits: [{kind: time, hours: 1}]}]}, {kind: reward, xp: %d}`, 40+40*act*act)
		if n == 7 {
			bits = fmt.Sprintf("{kind: combat, key: beast_%d_0}, {kind: flag_write, set: [won_%d]}, {kind: favor, npc: reeve_%[2]d, add: 1}", min(act+1, 4), act)
		}
		fmt.Fprintf(&quests, "  - {id: main_%d_%d, title: Main, type: main, activateNode: site_%[1]d_%[2]d, gate: %s, bits: [%s]}\n", act, n, gate, bits)
		for side := range 3 {
			fmt.Fprintf(&quests, "  - {id: side_%d_%d_%d, title: Side, activateNode: site_%[1]d_%[2]d, gate: %[4]s, bits: [{kind: reward, xp: %d}]}\n",
				act, n, side, gate, 10+10*act)
		}
		gate = fmt.Sprintf("{questsDone: [main_%d_%d]}", act, n)
	}
	tier := min(1+act/2, 3)
	return fmt.Sprintf(`
terrains:
  - {id: wild_%[1]d, label: Wild, ground: ruins, monsters: [beast_%[6]d_0, beast_%[6]d_1, beast_%[7]d_0, beast_%[7]d_1]}
people:
  - {id: reeve_%[1]d, name: Reeve, node: town_%[1]d, impartial: [Well.]}
vendors:
  - {id: shop_%[1]d, name: Shop, node: town_%[1]d, stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}, {item: legendary_shield}, {item: ancient_shield}]}
places:
  - {id: town_%[1]d, label: Town, terrain: town, r: %[2]d, c: %[3]d, text: Roofs., sleep: true, sleepCost: 5}
%[4]squests:
%[5]s`, act, r, c, &places, &quests, tier, tier+1)
}

// campaignContract has a light boss for one of the first six, and a boss for levels 15 to 20 after them.
func campaignContract(n int) string {
	act, boss := n/2, "ac: 15, hp: 130, atk: 7, dmgCount: 2, dmgDie: 8, dmgFlat: 4"
	if n >= 6 {
		act, boss = n%len(stops), fmt.Sprintf("ac: 18, hp: %d, atk: 11, dmgCount: 3, dmgDie: 10, dmgFlat: 7", 180+10*n)
	}
	return fmt.Sprintf(`
monsters:
  - {id: boss_%[1]d, name: Boss, tier: deadly, %[2]s, phases: [{hp: 120, text: More., trait: extra_attack}, {hp: 60, text: Worse., trait: wind_up}]}
places:
  - {id: lair_%[1]d, label: Lair, terrain: town, r: %[4]d, c: %[5]d, text: Bones.}
contracts:
  - {id: contract_%[1]d, title: Contract, giver: reeve_%[3]d, site: lair_%[1]d, boss: boss_%[1]d, fee: 500, offer: Go., return: Thanks.}
`, n, boss, act, stops[act][0]+n%7-3, stops[act][1]+n%5*3-6)
}

// campaignBestiary has two beasts of each tier, about the middle of the bestiary, and the twenty ranks of fish.
func campaignBestiary() string {
	var text strings.Builder
	text.WriteString("monsters:\n")
	for rank, tier := range []struct {
		name                    string
		ac, hp, atk, dice, flat int
	}{{"trivial", 8, 6, 2, 1, 0}, {"easy", 12, 18, 4, 1, 1}, {"medium", 13, 52, 5, 2, 2}, {"hard", 15, 105, 7, 2, 5}, {"deadly", 18, 210, 12, 4, 6}} {
		for n := range 2 {
			fmt.Fprintf(&text, "  - {id: beast_%d_%d, name: Beast, tier: %s, ac: %d, hp: %d, atk: %d, dmgCount: %d, dmgDie: %d, dmgFlat: %d, trophy: {name: Hide, sell: 9}}\n",
				rank, n, tier.name, tier.ac, tier.hp, tier.atk, tier.dice-n*dice.OneIf(rank > 3), 8+4*n*dice.OneIf(rank > 3), tier.flat)
		}
	}
	for rank := 1; rank <= 20; rank++ {
		fmt.Fprintf(&text, "  - {id: fish_%d, name: Fish, tier: medium, fishRank: %[1]d, ac: %d, hp: %d, atk: %d, dmgCount: %d, dmgDie: 8, dmgFlat: %d}\n",
			rank, 5+rank*3/4, 3+rank*rank/2, 2+rank/2, 1+rank/6, rank/3)
	}
	return text.String()
}
