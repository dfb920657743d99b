package odds

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func matchIn(t *testing.T, w *world.World, level int, monster string) *Match {
	t.Helper()
	match, err := NewMatch(w, level, monster)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestTheUsualHeroIsAsTheManualSays(t *testing.T) {
	w := figures(t)
	for level, want := range map[int]string{
		1:  "STR 16, CON 14, 32 HP, AC 18: Axe, Flint Dagger, Kite Shield, 2 Minor Healing Potions",
		3:  "STR 16, CON 14, 47 HP, AC 19: Flail, Flint Dagger, Veteran's Shield, 2 Minor Healing Potions",
		5:  "STR 18, CON 14, 62 HP, AC 19: Glaive, Flint Dagger, Veteran's Shield, 2 Healing Potions",
		10: "STR 20, CON 16, 121 HP, AC 20: Maul, Flint Dagger, Large Magic Shield, 2 Greater Healing Potions",
		15: "STR 20, CON 20, 199 HP, AC 21: Maul, Flint Dagger, Legendary Shield, 2 Greater Healing Potions",
		20: "STR 20, CON 20, 257 HP, AC 22: Maul, Flint Dagger, Ancient Shield, 2 Greater Healing Potions",
	} {
		k := matchIn(t, w, level, "easy1").kit
		got := fmt.Sprintf("STR %d, CON %d, %d HP, AC %d: %s", k.Scores.STR, k.Scores.CON, k.HP, k.AC().Sum(), strings.Join(k.gear(), ", "))
		expect.Equal(t, fmt.Sprint("level ", level), got, want)
	}
}

func TestTheHeroFollowsTheWorldsRules(t *testing.T) {
	archer := `rules: {hero: {presets: [{id: a, name: A, calling: Archer, scores: {str: 8, dex: 16, con: 10, int: 10, wis: 10, cha: 10}}]}}`
	k := matchIn(t, figures(t, archer), 6, "easy1").kit
	expect.Equal(t, "DEX", k.Scores.DEX, 20)
	expect.Equal(t, "the weapon", k.Weapon().Name, "Crossbow")
}

func TestAMatchCountsWhatTheEngineSimulates(t *testing.T) {
	const fights = 40_000
	match := matchIn(t, figures(t), 1, "medium3")
	var reports []int
	odds := match.Play(fights, new(dice.Stream(3)), func(done int) { reports = append(reports, done) })
	want := combat.Simulate(match.fighter, match.foe, false, fights, new(dice.Stream(3)))
	expect.Equal(t, "the odds", []float64{odds.Win, odds.Slain, odds.Fled, odds.MeanRounds}, []float64{
		float64(want.Slain+want.Fled) / fights, float64(want.Slain) / fights, float64(want.Fled) / fights, float64(want.Rounds) / fights,
	})
	expect.Equal(t, "the reports of progress", reports, []int{16384, 16384})
}

const haunts = `
terrains:
  - {id: wood, label: Wood, ground: forest, wild: true, monsters: [wolf]}
  - {id: crypt, label: Crypt, ground: crypt, voidTainted: true, monsters: [wolf, rat]}
places:
  - {id: tomb, label: Tomb, terrain: crypt, r: 10, c: 197, text: Dark., battle: {key: warden}}
people: [{id: sexton, name: Sexton, node: home, impartial: [Hush.]}]
contracts: [{id: job, title: Job, giver: sexton, site: tomb, boss: king, fee: 1, offer: Go., return: Good.}]
monsters:
  - {id: wolf, formerIds: [hound], name: Grey Hunter, tier: easy, ac: 10, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4}
  - {id: rat, name: Rat, tier: easy, ac: 10, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4}
  - {id: warden, name: Warden, tier: medium, ac: 13, hp: 50, atk: 5, dmgCount: 2, dmgDie: 6}
  - {id: king, name: King, tier: easy, ac: 10, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4}
  - {id: bailiff, name: Bailiff, tier: easy, ac: 10, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4}
  - {id: perch, name: Perch, tier: easy, ac: 10, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 1}
`

func TestAMonsterFightsAsTheWorldOffersIt(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, haunts)
	for name, want := range map[string]struct {
		id           string
		stands, void bool
	}{
		"one that also lives on clean ground may flee": {"wolf", false, false},
		"one that lives only in a crypt is tainted":    {"rat", false, true},
		"a guardian stands, tainted by its place":      {"warden", true, true},
		"a boss stands, tainted by its site":           {"king", true, true},
		"one that only a quest could stage stands":     {"bailiff", true, false},
		"a fish may flee":                              {"perch", false, false},
		"a former id is followed":                      {"hound", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			foe := matchIn(t, w, 1, want.id).foe
			expect.Equal(t, "stands, and is tainted", [2]bool{foe.Stands, foe.Void}, [2]bool{want.stands, want.void})
		})
	}
	t.Run("a guardian is the one that the game stages", func(t *testing.T) {
		g, _, err := game.New(game.NewLand(w), game.Setup{})
		for _, action := range []string{"enter:tomb", "guardian"} {
			if err == nil {
				_, err = g.Apply(game.Command{Action: action})
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		expect.Equal(t, "the guardian", matchIn(t, w, 1, "warden").foe, g.Bout().Foe)
	})
}

func TestAMistypedMonsterGetsASuggestion(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, haunts)
	for typed, want := range map[string]string{
		"wardn": "did you mean warden?", "WOLF": "did you mean wolf?", "Grey Hunter": "did you mean wolf?",
		"hunt": "did you mean wolf?", "basilisk": "conquest dump lists this world's 6 monsters",
	} {
		if _, err := NewMatch(w, 1, typed); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func TestThePlotOfRoundsHoldsEveryFight(t *testing.T) {
	endlessFoe := `monsters: [{id: troll, name: Troll, tier: easy, ac: 9, hp: 40, atk: 0, dmgCount: 1, dmgDie: 1,
  phases: [{hp: 39, trait: regeneration, amount: 5, text: It knits.}]}]`
	w := figures(t, endlessFoe)
	for monster, fights := range map[string]int{"easy1": 1, "medium3": 2000, "troll": 500} {
		var out strings.Builder
		if err := matchIn(t, w, 1, monster).Play(fights, new(dice.Stream(1)), nil).Print(&out); err != nil {
			t.Fatal(err)
		}
		_, plot, _ := strings.Cut(out.String(), "\nRounds\n")
		total := 0.0
		for line := range strings.Lines(plot) {
			var label string
			var share float64
			if _, err := fmt.Sscanf(line, "%s %f%%", &label, &share); err != nil {
				t.Fatalf("%q: %v", line, err)
			}
			total += share
		}
		if math.Abs(total-100) > 0.6 || strings.Count(plot, "\n") > mostBars {
			t.Errorf("the bars for %s add up to %.1f%%:\n%s", monster, total, plot)
		}
	}
}

func TestAFewFightsHaveAWideMargin(t *testing.T) {
	expect.Equal(t, "the margin of one win", math.Round(FightOdds{Fights: 1, Win: 1}.margin()), 43)
	expect.Equal(t, "the margin of 10,000 even fights", math.Round(FightOdds{Fights: 10_000, Win: 0.5}.margin()), 1)
}
