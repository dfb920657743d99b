package game_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/world"
)

const mere = `
terrains: [{id: dark, label: D, ground: lake, voidTainted: true}]
places: [{id: mere, label: Mere, terrain: dark, r: 20, c: 220, text: Still., isFishingLake: true}]
monsters:
  - {id: dace, name: Dace, fishRank: 1, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: pike, name: Pike, fishRank: 10, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: eel, name: Eel, fishRank: 10, nightFish: true, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: king, name: King, fishRank: 20, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}
items:
  - {id: rod, name: Rod, type: rod}
  - {id: worm, name: Worm, type: bait, lure: {catch: 3}}
  - {id: scale, name: Scale, type: lake_magic, minRank: 14, minLevel: 3, sell: 9, effects: [{effect: ac_bonus, base: 1, luckScale: 0.5}]}
lake:
  zones: [{id: bank, name: Bank, baits: [worm]}, {id: reeds, name: Reeds, minRank: 1, baits: [worm]}, {id: deep, name: Deep, minRank: 10, baits: [worm]}]
  anglers: [{id: tom, name: Tom, bonus: -3, stake: 50}, {id: meg, name: Meg, bonus: 8, stake: 1500}]
  tournament: {flags: [entered]}`

func angler(t *testing.T) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, "", mere)
	p.Do("enter:mere", "fish")
	p.Closed("cast", "Needs a rod.")
	p.Hero.Add("rod", 1)
	return p
}

// hook casts with a middling wrist, that face for Catch, a common Type and the least rank of the size.
func hook(p *gametest.Player, cast string, face int) {
	p.Rig(12, face, 1, 1)
	p.Do(cast)
}

func TestBaitZonesOpenWithTheCatch(t *testing.T) {
	p := angler(t)
	p.Rig(7, 8)
	p.Do("bait:bank", "bait:bank")
	expect.Equal(t, "worms and minutes", [2]int{p.Hero.Count("worm"), p.Clock.Minute - 8*60}, [2]int{1, 20})
	hook(p, "cast", 5)
	expect.Equal(t, "the mode with no bite", p.Mode(), game.Fishing)
	hook(p, "cast:worm", 3)
	expect.Equal(t, "the fish, its taint and the worms", []any{p.Enemy().ID, p.Encounter.Void, p.Hero.Count("worm")}, []any{"dace", false, 0})
	p.Do("retreat")
	expect.Equal(t, "the minutes after throwing it back", p.Clock.Minute-8*60, 40)
	p.Closed("bait:reeds", "Opens after a catch.")
	hook(p, "cast", 6)
	p.Slay()
	p.Do("continue", "bait:reeds")
	p.Closed("bait:deep", "Opens after a catch of rank 10 or more.")
	hook(p, "cast", 17)
	p.Slay()
	p.Do("continue", "bait:deep", "leave")
	expect.Equal(t, "the record", p.Angling, game.Angling{Casts: 4, BestRank: 10, Caught: map[string]int{"dace": 1, "pike": 1}})
}

func TestAFishKeepsThePriceOfItsSize(t *testing.T) {
	p := angler(t)
	for _, face := range []int{6, 11, 17} {
		hook(p, "cast", face)
		p.Slay()
		p.Do("continue")
	}
	var prices []string
	for _, fish := range p.Sheet().Held(world.Catch) {
		prices = append(prices, fmt.Sprint(fish.Name, " ", fish.Sell))
	}
	expect.Equal(t, "the catch", prices, []string{"Dace (common) 2", "Dace (medium, common) 6", "Pike (common) 12"})
}

func TestANightFishTakesItsRanksPlace(t *testing.T) {
	p := angler(t)
	for minute, fish := range map[int]string{19*60 + 59: "pike", 20 * 60: "eel", 1440 + 5*60 + 59: "eel", 1440 + 6*60: "pike"} {
		p.Clock.Minute = minute
		hook(p, "cast", 17)
		expect.Equal(t, fmt.Sprint("the fish at minute ", minute), p.Enemy().ID, fish)
		p.Do("retreat")
	}
}

func TestTheLakeGivesMagicArmsAndLakeMagic(t *testing.T) {
	const fights = 600
	for _, row := range []struct {
		level, mostPlus int
		arms, magic     float64
	}{{2, 0, 0, 0}, {4, 0, 0, .55}, {10, 2, 1. / 3, .55}, {20, 4, 1. / 3, .55}} {
		p := angler(t)
		p.Hero.Level, p.Hero.HPMax = row.level, 1000
		arms, mostPlus, magic := 0, 0, 0
		for range fights {
			p.Hero.Remove("scale", 1)
			p.Hero.HP, p.Hero.XP = 1000, 0
			p.Encounter = &game.Encounter{Mode: game.PreBattle, Source: game.Hooked, Monster: "king", Count: 1, Catch: &world.Item{Name: "King"}}
			for p.Quick("fight"); p.Mode() == game.Battle; {
				p.Quick("round")
			}
			var gear []*world.Item
			for _, got := range gametest.Seen[event.Got](p) {
				if got.Item.Type == world.Weapon || got.Item.Type == world.Dagger {
					gear = append(gear, got.Item)
				}
			}
			if len(gear) != 1 {
				continue // it fled before a blow landed
			}
			if mostPlus = max(mostPlus, gear[0].Bonus); gear[0].Bonus > 0 {
				arms++
			}
			magic += p.Hero.Count("scale")
			expect.Equal(t, "AC", p.Sheet().AC().Sum(), 16+p.Hero.Count("scale"))
		}
		expect.Often(t, fmt.Sprint("magic arms at level ", row.level), arms, p.Angling.Catches(), row.arms)
		expect.Often(t, fmt.Sprint("lake magic at level ", row.level), magic, p.Angling.Catches(), row.magic)
		expect.Equal(t, "the highest plus", mostPlus, row.mostPlus)
	}
}

func TestEachAnglerOfTheLadderPaysOnce(t *testing.T) {
	p := angler(t)
	expect.Equal(t, "the ladder before it opens", p.Lists("angler:tom"), false)
	p.Set("entered")
	expect.Equal(t, "the second rung", p.Lists("angler:meg"), false)
	p.Rig(12, 1, 20)
	p.Do("angler:tom")
	expect.Equal(t, "gold after a loss", p.Hero.Gold, 100)
	p.Rig(12, 1, 1, 12, 20)
	p.Do("angler:tom")
	expect.Equal(t, "casts with a tie", gametest.Seen[event.Contested](p)[0].Casts, 2)
	expect.Equal(t, "gold after a win, and the first rung", []any{p.Hero.Gold, p.Lists("angler:tom")}, []any{150, false})
	p.Closed("angler:meg", "Needs 1,500 gp; you have 150.")
}
