package game

import (
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

// settle lets the consequences of a command run on until the player is needed again.
func (g *Game) settle() {
	for g.Defeat == "" && g.Encounter == nil {
		switch waiting := g.Quests().Run().(type) {
		case nil:
			if g.Defeat == "" && !g.collect() && !g.Quests().Draw() {
				g.dropStaleFocus()
				g.finishIfDue()
				return
			}
		case *world.Combat:
			g.stage(waiting)
		default:
			return
		}
	}
}

// collect hands over whatever has become the hero's since the last scene, and reports whether there was any.
func (g *Game) collect() bool {
	before := len(g.events)
	campaign := &g.World.Campaign
	g.collectLoot()
	for _, page := range g.World.Site(g.Place).Entries {
		if g.latch(&g.Journal, page.ID, page.When) {
			g.emit(event.FoundEntry{Entry: page})
		}
	}
	for i := range campaign.Shards {
		if shard := &campaign.Shards[i]; g.latch(&g.Shards, shard.ID, shard.When) {
			g.emit(event.WonShard{Shard: shard})
		}
	}
	for i := range campaign.Deeds {
		if deed := &campaign.Deeds[i]; deed.Lasting && g.latch(&g.Deeds, deed.ID, deed.When) {
			g.emit(event.DidDeed{Deed: deed})
		}
	}
	if g.Act < len(campaign.Acts) && g.holds(campaign.Acts[g.Act].When) {
		g.beginAct()
	}
	return len(g.events) > before
}

// latch adds an id to a list the first time that its condition holds.
func (g *Game) latch(list *[]string, id string, when *world.Cond) bool {
	if slices.Contains(*list, id) || !g.holds(when) {
		return false
	}
	*list = append(*list, id)
	return true
}

func (g *Game) collectLoot() {
	place := g.Here()
	if place == nil || len(place.Loot) == 0 || g.Visits[place.ID].Looted || g.Guarded(place) {
		return
	}
	g.Visits[place.ID].Looted = true
	for _, ref := range place.Loot {
		g.Quests().Give(ref)
	}
}

func (g *Game) beginAct() {
	if g.Act++; g.Act <= len(g.World.Campaign.Acts) {
		g.emit(event.ActBegan{Number: g.Act, Act: &g.World.Campaign.Acts[g.Act-1]})
	}
}

// dropStaleFocus ends a talk or a sale whose other party is no longer here.
func (g *Game) dropStaleFocus() {
	var valid bool
	switch place, id := g.Here(), g.Focus.ID; g.Focus.Mode {
	case Talking:
		valid = slices.Contains(g.People(), g.World.Person(id))
	case Offered:
		contract := g.World.Contract(id)
		valid = contract != nil && g.Promise(contract).Stage == "" && slices.Contains(g.People(), g.World.Person(contract.Giver))
	case Shopping:
		valid = slices.Contains(g.vendors(), g.World.Vendor(id))
	case Fishing:
		valid = place != nil && place.IsFishingLake
	case Browsing:
		valid = place != nil && place.Board
	default:
	}
	if !valid {
		g.Focus = Focus{}
	}
}
