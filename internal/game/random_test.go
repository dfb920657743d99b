package game_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/worldtest"
)

// fair is a small world that has every kind of action close to home.
func fair(t testing.TB) game.Land {
	t.Helper()
	return gametest.Land(t, "deadline: 30, tide: {days: [3], limit: 4, sleeplessHours: 36}, finale: {levelMin: 5}, endings: [{id: end, title: E, text: T.}]", mere, `
rules: {hero: {gold: 2000, gear: [axe, flint_dagger, potion, scroll, flashbang, kite_shield, rod]}, travel: {scenePercent: 30}}
terrains: [{id: grass, label: G, ground: steppe, wild: true, monsters: [rat, wolf, ogre]}]
monsters:
  - {id: wolf, name: Wolf, tier: easy, ac: 12, hp: 18, atk: 5, dmgCount: 2, dmgDie: 6, trophy: {name: Pelt, sell: 5}}
  - {id: alpha, name: Alpha, tier: hard, ac: 12, hp: 30, atk: 5, dmgCount: 1, dmgDie: 6, phases: [{hp: 25, trait: wind_up, text: T.}]}
places: [{id: den, label: Den, terrain: town, r: 20, c: 220, text: T., board: true, battle: {key: wolf, count: 2}, loot: [{name: Bone, sell: 1}]}]
people: [{id: odo, name: Odo, node: home, hireling: true, impartial: [Hm.], once: [{id: hi, text: Hi., bits: [{kind: reward, xp: 1500}, {kind: flag_write, set: [entered]}]}]}]
vendors: [{id: stall, name: S, node: home, npc: odo, stock: [{item: potion_minor}, {item: flashbang, limit: 1}]}]
contracts: [{id: vow, title: V, giver: odo, site: home, boss: alpha, fee: 9, haggle: {dc: 9, raise: 1}, offer: O., return: R.}]
quests:
  - {id: posted, title: P, activateNode: far, rumor: R., completion: {atNode: far}, onComplete: [{kind: combat, key: rat}]}
  - {id: toll, title: T, road: {}, bits: [{kind: choice, prompt: P, options: [{label: Pay, bits: [{kind: cost, gold: 5}]}, {label: Fight, bits: [{kind: combat, key: wolf}]}]}]}
  - id: trial
    title: Trial
    activateNode: home
    retryable: true
    bits:
      - {kind: mission_bit, flag: sworn}
      - {kind: skill_check, stat: INT, dc: 13, onPass: [{kind: reward, xp: 500}], onFail: [{kind: damage, amount: 9}, {kind: time, hours: 5}]}
      - kind: choice
        prompt: P
        options:
          - {label: Spar, bits: [{kind: combat, key: wolf, count: 2, spar: true, onLose: [{kind: pressure, add: 1}]}]}
          - {label: Pay, when: {levelMin: 2}, bits: [{kind: cost, gold: 900}, {kind: ability, stat: CON, add: 1}]}`)
}

// pick draws a verb and then one of its open actions, so that a long bag does not crowd out the story.
func pick(t testing.TB, g *game.Game, random *rand.Rand) string {
	t.Helper()
	byVerb, listed := map[string][]string{}, map[string]bool{}
	for _, action := range g.Actions() {
		if listed[action.ID] || action.Label == "" {
			t.Fatalf("%+v is listed twice, or has no label", action)
		}
		if listed[action.ID] = true; action.Enabled {
			byVerb[action.Verb()] = append(byVerb[action.Verb()], action.ID)
		}
	}
	verbs := slices.Sorted(maps.Keys(byVerb))
	if len(verbs) == 0 {
		t.Fatalf("no action is open in the mode %s", g.Mode())
	}
	// Left to chance, a hero wanders off or runs away before anything can happen.
	verb := verbs[random.IntN(len(verbs))]
	for try := 0; try < 2 && slices.Contains([]string{"step", "travel", "journey", "camp", "flee"}, verb); try++ {
		verb = verbs[random.IntN(len(verbs))]
	}
	return byVerb[verb][random.IntN(len(byVerb[verb]))]
}

// audit tries every listed action: an open one on a loaded copy, and a closed one on the game itself.
func audit(t *testing.T, p *gametest.Player) {
	t.Helper()
	before := p.Hash()
	for _, action := range append(p.Actions(), game.Action{ID: "dance"}) {
		if action.Enabled {
			twin := *p
			twin.Reload()
			twin.Quick(action.ID)
		} else if _, err := p.Apply(game.Command{Action: action.ID}); err == nil {
			t.Fatalf("%s is closed, and yet Apply took it", action.ID)
		}
	}
	if p.Hash() != before {
		t.Fatal("listing actions, or a refused one, changed the game")
	}
	if notices := p.Move(p.Land); len(notices) > 0 || p.Hash() != before {
		t.Fatalf("a save and a load changed the game, with the notices %q", notices)
	}
}

// wander plays at random, checks what must always hold, and gathers the verbs that were used.
func wander(t *testing.T, land game.Land, seed, turns int, used map[string]bool) (hash string) {
	t.Helper()
	p, random := gametest.Begin(t, land, game.Setup{Seed: uint32(seed)}), rand.New(rand.NewPCG(uint64(seed), 0))
	for turn := 0; turn < turns && p.Mode() != game.Lost; turn++ {
		if random.IntN(20) == 0 {
			audit(t, p)
		}
		id, xp, minute := pick(t, p.Game, random), p.Hero.XP, p.Clock.Minute
		p.Quick(id)
		used[game.Action{ID: id}.Verb()] = true
		if h := p.Hero; h.XP < xp || p.Clock.Minute < minute || h.Gold < 0 || h.HP > h.HPMax || h.HP < 0 || (h.HP == 0) != (p.Mode() == game.Dying) {
			t.Fatalf("seed %d, turn %d: %s leaves XP %d (from %d), gold %d and HP %d of %d", seed, turn, id, h.XP, xp, h.Gold, h.HP, h.HPMax)
		}
	}
	return p.Hash()
}

func TestRandomPlayOfASmallWorld(t *testing.T) {
	t.Parallel()
	land, used := fair(t), map[string]bool{}
	for seed := range 12 {
		wander(t, land, seed, 300, used)
	}
	for _, verb := range []string{
		"choose", "roll", "later", "levelup", "raise", "equip", "fight", "stealth", "retreat", "condition", "round", "attack", "surge", "use",
		"offhand", "shield", "pass", "flee", "save", "continue", "resume", "quest", "guardian", "boss", "journey", "fish", "talk", "offer",
		"accept", "haggle", "hire", "shop", "buy", "sell", "cast", "bait", "angler", "board", "take", "enter", "travel", "hunt", "sleep", "track",
	} {
		if !used[verb] {
			t.Errorf("the runs never came to %s", verb)
		}
	}
	if first, second := wander(t, land, 99, 200, used), wander(t, fair(t), 99, 200, used); first != second {
		t.Error("the same seed and commands gave two hashes")
	}
}

func TestRandomPlayOfTheShippedWorld(t *testing.T) {
	t.Parallel()
	land := game.NewLand(worldtest.Shipped(t))
	for seed := range 3 {
		wander(t, land, seed, 400, map[string]bool{})
	}
}

func BenchmarkApply(b *testing.B) {
	land, random := game.NewLand(worldtest.Shipped(b)), rand.New(rand.NewPCG(1, 0))
	p := gametest.Begin(b, land, game.Setup{NoDeadline: true})
	script := make([]string, 1000)
	for i := range script {
		script[i] = pick(b, p.Game, random)
		p.Quick(script[i])
	}
	b.ReportAllocs()
	for turn := 0; b.Loop(); turn = (turn + 1) % len(script) {
		if turn == 0 {
			p = gametest.Begin(b, land, game.Setup{NoDeadline: true})
		}
		if _, err := p.Apply(game.Command{Action: script[turn]}); err != nil {
			b.Fatal(err)
		}
	}
}
