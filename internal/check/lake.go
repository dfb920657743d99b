package check

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/fishing"
	"codexofconquest/internal/world"
)

func (m *model) buildLake() {
	shore, tackle := m.has(lake, ""), always
	if slices.ContainsFunc(m.w.AllItems(), func(item world.Item) bool { return item.Type == world.Rod }) {
		tackle = m.has(rod, "")
	}
	casting := m.act(shore, tackle)
	m.buildCatches(casting)
	for i, zone := range m.w.Lake.Zones {
		open := m.act(shore, m.atLeast(of(bestCatch, ""), zone.MinRank))
		m.want(goal{node: open, kind: "lake", at: world.Location{"lake", "zones"}.Index(i), noun: "zone", name: zone.ID, fate: "can never be searched"})
		for _, bait := range zone.Baits {
			m.give(bait, open)
		}
	}
	ladder := m.act(casting, m.when(m.w.Lake.Tournament))
	if len(m.w.Lake.Anglers) > 0 {
		m.want(goal{node: ladder, after: casting, kind: "lake", at: world.Location{"lake", "tournament"}, noun: "the tournament", fate: "can never open"})
	}
	for _, angler := range m.w.Lake.Anglers {
		m.supply(of(outfished, angler.ID), ladder, 1)
		m.supply(of(gold, ""), ladder, angler.Stake)
	}
	m.buildPrizes()
}

func (m *model) buildCatches(casting node) {
	rules, smaller := &m.w.Rules.Fishing, none
	for _, size := range rules.Sizes {
		rolled := m.atLeast(of(catchBonus, ""), size.Catch-20-max(rules.CastSwing, -rules.CastSwing))
		hooked := m.all(casting, rolled)
		if smaller != none {
			hooked = m.all(casting, m.any(rolled, m.all(smaller, m.has(sizeUp, ""))))
		}
		smaller = rolled
		for rank := size.LeastRank; rank <= size.MostRank; rank++ {
			for _, fish := range []*world.Monster{m.w.Fish(rank, false), m.w.Fish(rank, true)} {
				if fish != nil {
					m.meet(fish.ID, hooked, endless)
					m.supply(of(caught, fish.ID), hooked, endless)
				}
			}
		}
	}
	for rank := 1; m.fishFrom(rank) != nil; rank++ {
		m.supply(of(bestCatch, ""), m.catchOf(m.fishFrom(rank)), 1)
	}
	for _, fish := range m.fishFrom(1) {
		for _, rarity := range rules.Rarities {
			m.giveItem(&world.Item{
				ID: "fish." + fish.ID + "." + world.Slug(rarity.Name), Name: fmt.Sprintf("%s (%s)", fish.Name, rarity.Name),
			}, m.has(caught, fish.ID), endless)
		}
	}
}

// highestRank is that of the largest fish that a world may have.
const highestRank = 20

// fishFrom lists the fish of a rank and above.
func (m *model) fishFrom(rank int) (fish []*world.Monster) {
	for rank = max(1, rank); rank <= highestRank; rank++ {
		for _, one := range []*world.Monster{m.w.Fish(rank, false), m.w.Fish(rank, true)} {
			if one != nil && one.FishRank == rank && !slices.Contains(fish, one) {
				fish = append(fish, one)
			}
		}
	}
	return fish
}

func (m *model) catchOf(fish []*world.Monster) node {
	ways := make([]node, len(fish))
	for i, one := range fish {
		ways[i] = m.has(caught, one.ID)
	}
	return m.any(ways...)
}

// prizeFrom holds once a fish of a rank can be caught at a level.
func (m *model) prizeFrom(rank, least int) node {
	fish := m.fishFrom(rank)
	switch {
	case m.doubts.Unread:
		return maybe
	case fish == nil:
		return m.impossible(cause{
			why: fmt.Sprintf("that takes a fish of rank %d or more, and the lake has none", rank),
			fix: "add such a fish, or change the ranks in rules.fishing",
		})
	}
	return m.event(m.catchOf(fish), m.atLeast(of(level, ""), least))
}

func (m *model) buildPrizes() {
	rules, loot := &m.w.Rules.Fishing, &m.w.Rules.Loot
	for _, prize := range m.w.LakeMagic() {
		rank := max(1, prize.MinRank)
		for rank <= highestRank && fishing.MagicChance(rules, rank) == 0 {
			rank++
		}
		m.give(prize.ID, m.prizeFrom(rank, prize.MinLevel))
	}
	// Magic arms are promised by a lake, so a world without one is not missing them.
	at := world.Location{"lake"}
	if i := slices.IndexFunc(m.w.Places, func(place world.Place) bool { return place.IsFishingLake }); i >= 0 {
		at = record("places", i).Then("isFishingLake")
	} else if len(m.w.Lake.Zones) == 0 {
		return
	}
	for plus := 1; plus < len(loot.PlusPrices); plus++ {
		won, ids := m.prizeFrom(plus*rules.RanksPerPlus, plus*loot.LevelsPerPlus), []string{loot.Daggers[plus]}
		for _, base := range loot.Weapons {
			ids = append(ids, world.WeaponID(base.ID, plus))
		}
		held := make([]node, len(ids))
		for i, id := range ids {
			if i == 0 || rules.DaggerOneIn > 1 {
				m.give(id, won)
			}
			held[i] = m.has(item, id)
		}
		m.want(goal{
			node: m.any(won, m.all(held...)), kind: "item", at: at, fate: "cannot be won from the lake",
			noun: fmt.Sprintf("the +%d arms (%s)", plus, strings.Join(ids, ", ")),
		})
	}
}
