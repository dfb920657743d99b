package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Catches counts the fish that have been landed.
func (a Angling) Catches() (total int) {
	for _, count := range a.Caught {
		total += count
	}
	return total
}

func (g *Game) lakeOffers() []offer {
	if place := g.Here(); place == nil || !place.IsFishingLake {
		return nil
	}
	return single(Action{Label: "Go fishing"}, func() { g.Focus = Focus{Mode: Fishing} })
}

func (g *Game) needRod() string { return unless(!g.hasRods || g.Sheet().Rod() != nil, "Needs a rod.") }

func (g *Game) castOffers() []offer {
	var offers []offer
	for _, bait := range g.Sheet().Held(world.Bait) {
		o := g.castOffer(bait)
		o.ID, o.Label = bait.ID, "Cast with "+bait.Name
		o.Note = fmt.Sprintf("%s; %d left", phrase.Capital(g.Sheet().Does(bait)), g.Hero.Count(bait.ID))
		offers = append(offers, o)
	}
	return append(offers, g.castOffer(nil))
}

func (g *Game) castOffer(bait *world.Item) offer {
	rules := &g.World.Rules.Fishing
	line := func() fishing.Line {
		if bait == nil {
			return fishing.LineOf(g.Sheet(), world.Lure{}, g.Night())
		}
		return fishing.LineOf(g.Sheet(), bait.Lure, g.Night())
	}
	return offer{
		Action: Action{Label: "Cast a bare hook", Cost: phrase.Duration(rules.Minutes), Why: g.needRod()},
		detail: func(action *Action) {
			middle := len(rules.Sizes) / 2
			action.Odds = fmt.Sprintf("%s bite, %s %s or more",
				phrase.Percent(line().Chance(0)), phrase.Percent(line().Chance(middle)), rules.Sizes[middle].Name)
		},
		run: func() { g.cast(line(), bait) },
	}
}

func (g *Game) cast(line fishing.Line, bait *world.Item) {
	if bait != nil {
		g.Hero.Remove(bait.ID, 1)
	}
	g.Angling.Casts++
	cast := line.Cast(&g.Stream)
	fish := g.World.Fish(cast.Rank, g.Night())
	if fish == nil {
		cast.Rank = 0
	}
	g.emit(event.Cast{Cast: cast, Bait: bait})
	g.passTime(g.World.Rules.Fishing.Minutes)
	if fish != nil {
		g.meet(Encounter{Source: Hooked, Monster: fish.ID, Catch: catchOf(fish, cast)})
	}
}

func catchOf(fish *world.Monster, cast fishing.Cast) *world.Item {
	// A fish that stands in for a larger size fetches that size's price, so it must not stack with its own.
	grade := phrase.Join(", ", unless(fish.FishRank >= cast.Size.LeastRank, cast.Size.Name), cast.Rarity.Name)
	return &world.Item{
		ID: "fish." + fish.ID + "." + world.Slug(grade), Name: fmt.Sprintf("%s (%s)", fish.Name, grade),
		Type: world.Catch, Sell: cast.Price,
	}
}

// land counts a beaten fish as caught.
func (g *Game) land(fish *world.Monster) {
	put(&g.Angling.Caught, fish.ID, g.Angling.Caught[fish.ID]+1)
	g.Angling.BestRank = max(g.Angling.BestRank, fish.FishRank)
	g.Quests().Give(world.ItemRef{Inline: g.Encounter.Catch})
	g.give(fishing.Magic(g.Sheet(), &g.Stream, fish.FishRank))
}

func (g *Game) baitOffers() []offer {
	minutes, test := g.World.Rules.Fishing.Minutes, fishing.BaitSearch(g.Sheet())
	var offers []offer
	for _, zone := range g.World.Lake.Zones {
		action := Action{
			ID: zone.ID, Label: "Search for bait: " + zone.Name, Cost: phrase.Duration(minutes), Odds: "WIS, " + phrase.Percent(test.Chance()),
		}
		if g.Angling.BestRank < zone.MinRank {
			action.Why = "Opens after a catch" + unless(zone.MinRank == 1, fmt.Sprintf(" of rank %d or more", zone.MinRank)) + "."
		}
		offers = append(offers, offer{Action: action, run: func() {
			result := g.Stream.Try(test)
			g.tell(zone.Desc)
			g.emit(event.Checked{Name: "Bait search", Result: result})
			if result.Passed() {
				g.give(dice.Pick(&g.Stream, zone.Baits))
			}
			g.passTime(minutes)
		}})
	}
	return offers
}

// NextAngler is the hero's rung of the tournament ladder, or nil if the tournament is not open or is won.
func (g *Game) NextAngler() *world.Angler {
	lake := &g.World.Lake
	for i := range lake.Anglers {
		if !slices.Contains(g.Angling.Beaten, lake.Anglers[i].ID) && g.holds(lake.Tournament) {
			return &lake.Anglers[i]
		}
	}
	return nil
}

func (g *Game) anglerOffers() []offer {
	angler, rules := g.NextAngler(), &g.World.Rules.Fishing
	if angler == nil {
		return nil
	}
	mine, theirs := fishing.LineOf(g.Sheet(), world.Lure{}, g.Night()), fishing.RivalLine(rules, angler)
	return []offer{{
		Action: Action{
			ID: angler.ID, Label: "Fish against " + angler.Name, Note: angler.Desc,
			Cost: phrase.Gold(angler.Stake) + " staked", Why: cmp.Or(g.needRod(), g.afford(angler.Stake)),
		},
		detail: func(action *Action) { action.Odds = phrase.Percent(mine.ChanceAgainst(theirs)) + " to win" },
		run: func() {
			myRank, theirRank, casts := mine.Contest(theirs, &g.Stream)
			g.emit(event.Contested{Angler: angler, Mine: g.World.Fish(myRank, g.Night()), Theirs: g.World.Fish(theirRank, g.Night()), Casts: casts})
			if myRank > theirRank {
				g.Angling.Beaten = append(g.Angling.Beaten, angler.ID)
				g.tell(angler.WinText)
				g.Quests().Pay(angler.Stake)
			} else if myRank < theirRank {
				g.tell(angler.LoseText)
				g.Quests().Pay(-angler.Stake)
			}
			g.passTime(casts * rules.Minutes)
		},
	}}
}
