package content_test

import (
	"slices"
	"testing"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// span is a least and a most.
type span [2]int

// figures bound a kind of monster. The damage is twice the mean, so as to be whole.
type figures struct{ ac, hp, atk, twiceDamage span }

func (f figures) hold(t *testing.T, monster *world.Monster) {
	t.Helper()
	within(t, monster.ID+": AC", monster.AC, f.ac)
	within(t, monster.ID+": HP", monster.HP, f.hp)
	within(t, monster.ID+": attack", monster.Atk, f.atk)
	within(t, monster.ID+": twice the mean damage", monster.Damage().TwiceMean(), f.twiceDamage)
}

func within(t *testing.T, what string, got int, want span) {
	t.Helper()
	if got < want[0] || got > want[1] {
		t.Errorf("%s is %d, want %d to %d", what, got, want[0], want[1])
	}
}

func isBoss(w *world.World, monster *world.Monster) bool {
	return slices.ContainsFunc(w.Contracts, func(contract world.Contract) bool { return contract.Boss == monster.ID })
}

func TestEachTierIsFullAndWithinItsRanges(t *testing.T) {
	w := worldtest.Shipped(t)
	for tier, want := range map[world.Tier]struct {
		least int
		figures
		trophy span
	}{
		"trivial": {32, figures{span{5, 16}, span{1, 12}, span{0, 4}, span{3, 10}}, span{2, 5}},
		"easy":    {61, figures{span{6, 16}, span{5, 39}, span{3, 5}, span{7, 22}}, span{5, 10}},
		"medium":  {149, figures{span{8, 19}, span{11, 138}, span{2, 7}, span{9, 44}}, span{10, 18}},
		"hard":    {124, figures{span{11, 20}, span{40, 200}, span{4, 12}, span{15, 66}}, span{22, 38}},
		"deadly":  {34, figures{span{15, 22}, span{97, 546}, span{7, 17}, span{24, 70}}, span{55, 100}},
	} {
		t.Run(string(tier), func(t *testing.T) {
			found := 0
			for i := range w.Monsters {
				monster := &w.Monsters[i]
				if monster.Tier != tier || monster.FishRank > 0 || isBoss(w, monster) {
					continue
				}
				found++
				want.hold(t, monster)
				for _, trophy := range monster.Trophy {
					within(t, monster.ID+": the trophy's price", trophy.Sell, want.trophy)
				}
			}
			if found < want.least {
				t.Errorf("there are %d, want at least %d", found, want.least)
			}
		})
	}
}

func TestFourteenBossesAreEpicAndTheRestLighter(t *testing.T) {
	w, epic := worldtest.Shipped(t), figures{span{14, 21}, span{195, 472}, span{9, 17}, span{32, 74}}
	epics := 0
	for _, contract := range w.Contracts {
		if boss := w.Monster(contract.Boss); boss.HP >= epic.hp[0] {
			epics++
			epic.hold(t, boss)
		}
	}
	if epics != 14 {
		t.Errorf("%d bosses are epic", epics)
	}
}

func TestEveryMonsterHasATrophyAndADescription(t *testing.T) {
	for _, monster := range worldtest.Shipped(t).Monsters {
		if len(monster.Trophy) == 0 || monster.Desc == "" {
			t.Errorf("%s has %d trophies and the description %q", monster.ID, len(monster.Trophy), monster.Desc)
		}
	}
}
