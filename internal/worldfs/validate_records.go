package worldfs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"codexofconquest/internal/world"
)

const mostPhases = 3

func (v *validator) recordPart(at world.Location, part any) {
	switch part := part.(type) {
	case *world.Campaign:
		v.campaign(at, part)
	case *world.Place:
		v.place(at, part)
	case *world.Area:
		v.require(part.Top <= part.Bottom && part.Left <= part.Right, at,
			"the area is inside out", "make top no more than bottom, and left no more than right")
	case *world.Road:
		v.require(part.From != part.To || part.To == "", at.Then("to"), "the road ends where it starts", "name two different places")
	case *world.Content:
		v.require(len(part.Roads) <= MaxRoads, world.Location{"roads"}.Index(MaxRoads),
			fmt.Sprintf("the world is over the limit of %d roads", MaxRoads), "remove some: every place is joined to the others without them")
	case *world.Boon:
		if part.Base <= 0 && part.LevelScale == 0 && part.LuckScale == 0 {
			v.warn(at, fmt.Sprintf("this %s effect has no size, so it does nothing", part.Effect), `write "base: 1" or more`)
		}
	case *world.Monster:
		v.monster(at, part)
	case *world.Item:
		v.item(at, part)
	case *world.Vendor:
		v.vendor(at, part)
	case *world.Entry:
		v.unique(world.Location{"journal", "num"}, at.Then("num"), "the number "+strconv.Itoa(part.Num), strconv.Itoa(part.Num),
			"give one of the entries another num")
	case *world.Zone:
		for i, bait := range part.Baits {
			v.itemOfType(at.Then("baits").Index(i), bait, world.Bait)
		}
	case *world.Passage:
		v.flag(at.Then("flag"), part.Flag)
		v.require(part.Flag == "" || part.When == nil, at.Then("flag"), "this passage has both flag and when", "move the flag into when")
	}
}

func (v *validator) campaign(at world.Location, campaign *world.Campaign) {
	v.wellFormed(at.Then("id"), campaign.ID)
	v.require(campaign.Finale == nil || v.hasEndings(), at.Then("finale"), "the world has a finale and no ending", "add an ending to world.endings")
	if last := len(campaign.Endings) - 1; last >= 0 {
		v.require(campaign.Endings[last].When == nil, at.Then("endings").Index(last).Then("when"),
			"the last ending has a when, so the story could end with nothing to read", "remove it, or add an ending with no when after this one")
	}
	for i, standing := range campaign.Standings {
		v.require(standing.CurseMax != nil || i == len(campaign.Standings)-1, at.Then("standings").Index(i),
			"this standing has no curseMax, and is not the last", "add a curseMax, or move it to the end")
	}
}

func (v *validator) hasEndings() bool {
	return len(v.World.Campaign.Endings) > 0 || v.unread["world"] || v.unread[keyOf(world.Location{"world", "endings"})]
}

func (v *validator) place(at world.Location, place *world.Place) {
	if place.FinalBattle != nil {
		v.require(place.Battle != nil, at.Then("finalBattle"), "this place has a finalBattle and no battle", `add "battle: {key: MONSTER}"`)
		v.require(v.hasEndings(), at.Then("finalBattle"), "this place has a finalBattle, and the world has no ending", "add an ending to world.endings")
	}
	if !place.IsFishingLake {
		return
	}
	at = at.Then("isFishingLake")
	v.require(len(v.World.Lake.Zones) > 0 || v.maybeUnread("zones"), at, "this is a fishing lake, and there is no zone to find bait in", "add one to lake.zones")
	least := rank.most
	for _, size := range v.World.Rules.Fishing.Sizes {
		least = min(least, max(size.LeastRank, rank.least))
	}
	v.require(v.World.Fish(least, false) != nil || v.maybeUnread("fishRank"), at,
		"this is a fishing lake, and there is no fish for the smallest catch", fmt.Sprintf(`add a monster with "fishRank: %d"`, least))
}

func (v *validator) monster(at world.Location, monster *world.Monster) {
	if monster.FishRank > 0 {
		v.unique(world.Location{"fish", strconv.FormatBool(monster.NightFish)}, at.Then("fishRank"),
			fmt.Sprintf("the fish rank %d", monster.FishRank), strconv.Itoa(monster.FishRank), "give each rank one fish, and at most one nightFish")
	}
	v.require(!monster.NightFish || monster.FishRank != 0, at.Then("nightFish"), "this night fish has no fishRank", "add the rank whose place it takes")
	for i, trophy := range monster.Trophy {
		v.unique(at.Then("trophy"), at.Then("trophy").Index(i).Then("name"), "the trophy "+quote(trophy.Name), world.Slug(trophy.Name),
			"rename one, or keep one and raise its weight")
	}
	v.require(len(monster.Phases) <= mostPhases, at.Then("phases"),
		fmt.Sprintf("this monster has %d phases", len(monster.Phases)), fmt.Sprintf("keep at most %d", mostPhases))
	ceiling := monster.HP + 1
	for i, phase := range monster.Phases {
		at := at.Then("phases").Index(i)
		v.require(phase.HP < ceiling || ceiling <= 1, at.Then("hp"), fmt.Sprintf("this phase begins at %d HP, which is out of order", phase.HP),
			"list phases from the highest HP down, starting at or below the monster's own")
		ceiling = phase.HP
		switch sized := phase.Trait == world.Guard || phase.Trait == world.Regeneration; {
		case sized:
			v.require(phase.Amount != 0, at, fmt.Sprintf("this %s phase has no amount", phase.Trait), `add "amount:", the AC of a guard or the HP regained a turn`)
		case phase.Trait != "":
			v.require(phase.Amount == 0, at.Then("amount"), fmt.Sprintf("the trait %s takes no amount", phase.Trait), "remove it")
		}
	}
}

func (v *validator) item(at world.Location, item *world.Item) {
	v.flag(at.Then("flagRef"), item.FlagRef)
	v.require(item.Type != world.Potion || item.Heal != 0, at, "this potion heals nothing", `add "heal:" with its HP`)
	v.require(item.Type != world.Weapon || item.DmgDie != 0, at, "this weapon has no damage die", `add "dmgDie:", such as 8`)
}

// itemOfType tests the type of the item that an id names. An unknown id is a dangling reference.
func (v *validator) itemOfType(at world.Location, id string, want world.ItemType) {
	if item := v.World.Item(id); item != nil && item.Type != want {
		// A standard rule has no line of its own, so the fault goes to the item that took the standard one's place.
		if own := slices.IndexFunc(v.World.Items, func(item world.Item) bool { return item.ID == id }); own >= 0 && v.Locate(at).Line == 0 {
			at = world.Location{"items"}.Index(own).Then("type")
		}
		v.fault(at, fmt.Sprintf("%s is of type %s, where a %s is needed", quote(id), item.Type, want),
			fmt.Sprintf(`give the item "type: %s", or name another`, want))
	}
}

// vendor refuses wares that could be bought and sold back at a profit.
func (v *validator) vendor(at world.Location, vendor *world.Vendor) {
	for i, stock := range vendor.Stock {
		item := v.World.Item(stock.Item)
		if item == nil {
			continue
		}
		line, price := at.Then("stock").Index(i), cmp.Or(stock.Price, item.Price)
		v.require(price != 0, line, quote(item.ID)+" has no price", `add "price:" here or to the item`)
		if price <= 0 || item.Type.Bound() {
			continue
		}
		if price < item.Sell {
			v.fault(line, fmt.Sprintf("%s costs %d gp and sells for %d", quote(item.ID), price, item.Sell),
				fmt.Sprintf("ask at least %d gp", item.Sell))
			continue
		}
		for j, deal := range vendor.Deals {
			v.require(deal.Percent <= 0 || price*deal.Percent >= item.Sell*100, at.Then("deals").Index(j).Then("percent"),
				fmt.Sprintf("at %d%%, %s costs less than the %d gp that it sells for", deal.Percent, quote(item.ID), item.Sell),
				"raise the percent or the price")
		}
	}
}
