package odds

import (
	"errors"
	"fmt"
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

const (
	// fightsAnOuting turns the size of a survey into a number of outings, each of which is dozens of fights.
	fightsAnOuting = 50
	// mostCasts is where an outing is given up.
	mostCasts = 500
	topPlus   = 4
)

var errNoLake = errors.New("no place is a fishing lake")

// atTheLake is the usual hero with the world's best rod.
func atTheLake(w *world.World, level int) (kit, error) {
	if !slices.ContainsFunc(w.Places, func(place world.Place) bool { return place.IsFishingLake }) {
		return kit{}, errNoLake
	}
	k, err := usual(w, level)
	if err != nil {
		return k, err
	}
	for _, item := range w.AllItems() {
		if item.Type == world.Rod && !k.Outclassed(&item) {
			k.Add(item.ID, 1)
		}
	}
	return k, nil
}

// fromTheLake is the usual hero with every prize that the lake has for the level.
func fromTheLake(w *world.World, level int) (kit, error) {
	k, err := atTheLake(w, level)
	if err == nil {
		k.takeLakePrizes()
	}
	return k, err
}

func (s Survey) lakeTargets() []Target {
	const group = "The lake"
	w := s.World
	weapon := lacks("the rules have no +%d weapon by level %d", topPlus, lastLevel)
	if (loot.Roller{Rules: &w.Rules.Loot, Level: lastLevel}).MostPlus() >= topPlus {
		weapon = s.medianCasts(lastLevel, func(o *outing) bool { return o.bestPlus >= topPlus })
	}
	magic := s.medianCasts(epicLevel, func(o *outing) bool { return o.magic == len(w.LakeMagic()) })
	if !magic.lacking && len(w.LakeMagic()) == 0 {
		magic = lacks("no item is lake magic")
	}
	return []Target{
		casts.atMost(35).judge(group, "A +4 weapon, at level 20", weapon),
		casts.between(45, 90).judge(group, "All lake magic, at level 15", magic),
	}
}

func (s Survey) medianCasts(level int, done func(*outing) bool) reading {
	k, err := atTheLake(s.World, level)
	if err != nil {
		return lacks("%v", err)
	}
	stream, counts := s.stream(), make([]int, s.Fights/fightsAnOuting+1)
	for i := range counts {
		angler := *k.Hero
		angler.Bag = slices.Clone(angler.Bag)
		o := outing{kit: k, stream: stream}
		for o.Hero = &angler; !done(&o) && counts[i] <= mostCasts; counts[i]++ {
			o.cast()
		}
	}
	result := reading{value: median(counts), note: "median of " + phrase.Count(len(counts), "outing")}
	if result.value > mostCasts {
		result.failed = fmt.Sprintf("> %d casts", mostCasts)
	}
	return result
}

func median(values []int) float64 {
	slices.Sort(values)
	return float64(values[(len(values)-1)/2]+values[len(values)/2]) / 2
}

// outing is a hero fishing by day, who meets each fish rested and keeps the lake magic that it gives.
type outing struct {
	kit
	stream                    *dice.Stream
	bestRank, bestPlus, magic int
}

func (o *outing) cast() {
	w := o.World
	fish := w.Fish(fishing.LineOf(o.Sheet, o.bait(), false).Cast(o.stream).Rank, false)
	if fish == nil || combat.Simulate(o.fighter(nil), combat.FoeOf(fish, &w.Rules.Combat), false, 1, o.stream).Slain == 0 {
		return
	}
	o.bestRank = max(o.bestRank, fish.FishRank)
	roller := loot.Roller{Rules: &w.Rules.Loot, Stream: o.stream, Level: o.Level}
	if arms := w.Item(fishing.Arms(&w.Rules.Fishing, roller, fish.FishRank)); arms != nil && arms.Type == world.Weapon {
		o.bestPlus = max(o.bestPlus, arms.Bonus)
	}
	if id := fishing.Magic(o.Sheet, o.stream, fish.FishRank); id != "" {
		o.Add(id, 1)
		o.magic++
	}
}

// bait is whatever turns up in the best zone that is open. A failed search costs time, and no cast.
func (o *outing) bait() world.Lure {
	var best *world.Zone
	for i := range o.World.Lake.Zones {
		if zone := &o.World.Lake.Zones[i]; zone.MinRank <= o.bestRank && (best == nil || zone.MinRank > best.MinRank) {
			best = zone
		}
	}
	if best == nil {
		return world.Lure{}
	}
	return o.Item(dice.Pick(o.stream, best.Baits)).Lure
}
