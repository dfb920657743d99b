package duel_test

import (
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/realm/duel"
)

// even deals 2 with a hit and 3 with a 20, and hits its like on an 11.
var even = duel.Block{HP: 1000, AC: 15, ToHit: 4, DmgCount: 1, DmgDie: 1, DmgFlat: 1}

func with(change func(*duel.Block)) duel.Block {
	block := even
	change(&block)
	return block
}

func TestInitiativeIsD20AndDEXWithTiesToTheChallenger(t *testing.T) {
	margins := map[int]bool{}
	for seed := range uint32(300) {
		result := duel.Fight(with(func(b *duel.Block) { b.DEX = -1 }), with(func(b *duel.Block) { b.DEX = 3 }), seed)
		stream := dice.Stream(seed)
		want := [2]int{stream.Die(20) - 1, stream.Die(20) + 3}
		first := map[bool]duel.Side{true: duel.Challenger, false: duel.Defender}[want[0] >= want[1]]
		expect.Equal(t, "initiative, who is first, and who strikes first", []any{result.Initiative, result.First, result.Attacks[0].By}, []any{want, first, first})
		margins[want[0]-want[1]] = true
	}
	expect.Equal(t, "whether a loss, a tie and a win by one came up", [3]bool{margins[-1], margins[0], margins[1]}, [3]bool{true, true, true})
}

func TestEachFaceOfTheDieDoesItsDamage(t *testing.T) {
	for name, test := range map[string]struct {
		block                duel.Block
		leastHit, hit, onA20 int
	}{
		"a total that meets AC hits":    {even, 11, 2, 3},
		"a 1 misses whatever the bonus": {with(func(b *duel.Block) { b.ToHit = 99 }), 2, 2, 3},
		"a 20 hits whatever the AC":     {with(func(b *duel.Block) { b.AC = 99 }), 20, 0, 3},
		"a 20 adds one die to three":    {with(func(b *duel.Block) { b.DmgCount = 3 }), 11, 4, 5},
		"a hit deals at least 1":        {with(func(b *duel.Block) { b.DmgFlat = -9 }), 11, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			got, want := map[int]duel.Attack{}, map[int]duel.Attack{}
			for _, attack := range duel.Fight(test.block, test.block, 1).Attacks {
				got[attack.Roll] = duel.Attack{Hit: attack.Hit, Crit: attack.Crit, Damage: attack.Damage}
			}
			for face := 1; face < 20; face++ {
				if want[face] = (duel.Attack{}); face >= test.leastHit {
					want[face] = duel.Attack{Hit: true, Damage: test.hit}
				}
			}
			want[20] = duel.Attack{Hit: true, Crit: true, Damage: test.onA20}
			expect.Equal(t, "the faces", got, want)
		})
	}
}

func TestAttacksAlternateUntilOneFalls(t *testing.T) {
	block, winners := with(func(b *duel.Block) { b.HP, b.DmgDie = 20, 8 }), map[duel.Side]int{}
	for seed := range uint32(100) {
		result := duel.Fight(block, block, seed)
		hp, by := [2]int{20, 20}, result.First
		for _, attack := range result.Attacks {
			if hp[by] == 0 {
				t.Fatalf("with seed %d, the fallen strike back", seed)
			}
			hp[by.Other()] = max(0, hp[by.Other()]-attack.Damage)
			expect.Equal(t, "the attacker and the HP", []any{attack.By, attack.HP}, []any{by, hp})
			by = by.Other()
		}
		expect.Equal(t, "the loser's HP, and the winner", []any{hp[by], result.Winner}, []any{0, by.Other()})
		expect.Equal(t, "the replay", duel.Fight(block, block, seed), result)
		winners[result.Winner]++
	}
	expect.Equal(t, "the sides that won", len(winners), 2)
}

func TestAfter200AttacksTheLargerShareWins(t *testing.T) {
	// The giant ends with far more HP, and a smaller share of them.
	giant, wasp := with(func(b *duel.Block) { b.HP = 100_000 }), with(func(b *duel.Block) { b.DmgFlat = 500 })
	for want, result := range map[duel.Side]duel.Result{duel.Defender: duel.Fight(giant, wasp, 1), duel.Challenger: duel.Fight(wasp, giant, 1)} {
		hp := result.Attacks[len(result.Attacks)-1].HP
		expect.Equal(t, "the attacks, the winner, and whether they have fewer HP",
			[]any{len(result.Attacks), result.Winner, hp[want] < hp[want.Other()]}, []any{200, want, true})
	}
	draws := 0
	for seed := range uint32(200) {
		result := duel.Fight(even, even, seed)
		hp := result.Attacks[199].HP
		expect.Equal(t, "whether it is a draw", result.Winner == duel.Nobody, hp[0] == hp[1])
		if hp[0] == hp[1] {
			draws++
		}
	}
	expect.Equal(t, "whether a draw came up", draws > 0, true)
}

// A change to these figures would change the outcome of every duel on record.
func TestARecordReplaysAsItAlwaysHas(t *testing.T) {
	block := duel.Block{HP: 12, AC: 12, ToHit: 5, DEX: 2, DmgCount: 1, DmgDie: 8, DmgFlat: 3}
	expect.Equal(t, "the duel", duel.Fight(block, block, 1367), duel.Result{Initiative: [2]int{11, 9}, First: 0, Winner: 0, Attacks: []duel.Attack{
		{By: 0, Roll: 13, Hit: true, Damage: 5, HP: [2]int{12, 7}},
		{By: 1, Roll: 10, Hit: true, Damage: 4, HP: [2]int{8, 7}},
		{By: 0, Roll: 13, Hit: true, Damage: 4, HP: [2]int{8, 3}},
		{By: 1, Roll: 4, HP: [2]int{8, 3}},
		{By: 0, Roll: 18, Hit: true, Damage: 9, HP: [2]int{8, 0}},
	}})
}

func TestABlockIsTheHeroUnhurtAndAlone(t *testing.T) {
	p := gametest.Start(t, "")
	p.Hero.HP = 1
	p.SetAllies(2)
	expect.Equal(t, "the block", duel.BlockOf(p.Sheet()), duel.Block{HP: 32, AC: 16, ToHit: 5, DEX: 1, DmgCount: 1, DmgDie: 4, DmgFlat: 3})
}
