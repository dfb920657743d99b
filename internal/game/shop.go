package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func (g *Game) vendors() (open []*world.Vendor) {
	for _, vendor := range g.World.Site(g.Place).Vendors {
		if g.holds(vendor.When) {
			open = append(open, vendor)
		}
	}
	return open
}

// Deal is the first of a vendor's deals that applies, or nil.
func (g *Game) Deal(vendor *world.Vendor) *world.Deal {
	for i := range vendor.Deals {
		if g.holds(vendor.Deals[i].When) {
			return &vendor.Deals[i]
		}
	}
	return nil
}

// Price is what a vendor asks for a line of stock. It is never less than what it buys would sell for.
func (g *Game) Price(vendor *world.Vendor, stock *world.Stock) int {
	item := g.World.Item(stock.Item)
	price := cmp.Or(stock.Price, item.Price)
	if deal := g.Deal(vendor); deal != nil {
		price = dice.RoundDiv(price*deal.Percent, 100)
	}
	return max(price, dice.OneIf(sellable(item))*item.Sell*max(1, item.Uses))
}

func (g *Game) shopOffers() []offer {
	var offers []offer
	for _, vendor := range g.vendors() {
		if g.Focus.Mode == Talking && vendor.NPC != g.Focus.ID {
			continue
		}
		offers = append(offers, offer{Action: Action{ID: vendor.ID, Label: "Trade: " + vendor.Name}, run: func() {
			g.Focus = Focus{Shopping, vendor.ID}
			g.tell(vendor.Greeting)
		}})
	}
	return offers
}

func (g *Game) buyOffers() []offer {
	vendor := g.World.Vendor(g.Focus.ID)
	var offers []offer
	for i := range vendor.Stock {
		o := g.buyOffer(vendor, &vendor.Stock[i])
		// An item may be listed twice, on different terms. The first line that is open stands for it.
		switch twin := slices.IndexFunc(offers, func(listed offer) bool { return listed.ID == o.ID }); {
		case twin < 0:
			offers = append(offers, o)
		case offers[twin].Why != "" && o.Why == "":
			offers[twin] = o
		}
	}
	return offers
}

func (g *Game) buyOffer(vendor *world.Vendor, stock *world.Stock) offer {
	item, price := g.World.Item(stock.Item), g.Price(vendor, stock)
	left := stock.Limit - g.Bought[vendor.ID][item.ID]
	return offer{
		Action: Action{ID: item.ID, Label: "Buy " + item.Name, Cost: phrase.Gold(price), Why: cmp.Or(
			g.Quests().Why(stock.When, stock.Why), unless(stock.Limit == 0 || left > 0, "Sold out."), g.needLevel(item), g.afford(price),
		)},
		detail: func(action *Action) {
			held := g.Hero.Count(item.ID)
			action.Note = phrase.Join(". ", g.Sheet().Compare(item),
				unless(stock.Limit == 0 || left <= 0, fmt.Sprintf("%d in stock", left)), unless(held == 0, fmt.Sprintf("You have %d", held)))
		},
		run: func() {
			if bought := g.Bought[vendor.ID]; stock.Limit > 0 {
				put(&bought, item.ID, bought[item.ID]+1)
				put(&g.Bought, vendor.ID, bought)
			}
			g.Quests().Pay(-price)
			g.give(item.ID)
		},
	}
}

func sellable(item *world.Item) bool { return item.Sell > 0 && !item.Type.Bound() }

func (g *Game) sellOffers() []offer {
	var offers []offer
	for _, item := range g.Sheet().Held() {
		if spare := g.Hero.Spare(item.ID); spare > 0 && sellable(item) {
			offers = append(offers, offer{
				Action: Action{
					ID: item.ID, Label: "Sell " + item.Name, Cost: "+" + phrase.Gold(item.Sell),
					Note: unless(spare == 1, fmt.Sprintf("You have %d", spare)),
				},
				run: func() { g.sell([]hero.Stack{{Item: item.ID, Count: 1}}) },
			})
		}
	}
	return offers
}

// spoils are the trophies, the fish and the outclassed gear in the bag.
func (g *Game) spoils() (stacks []hero.Stack, gold int) {
	sheet := g.Sheet()
	for _, item := range sheet.Held() {
		spare := sheet.Spare(item.ID)
		if spare > 0 && sellable(item) && (item.Type == world.TrophyItem || item.Type == world.Catch || sheet.Outclassed(item)) {
			stacks = append(stacks, hero.Stack{Item: item.ID, Count: spare})
			gold += spare * item.Sell
		}
	}
	return stacks, gold
}

func (g *Game) spoilsOffers() []offer {
	stacks, gold := g.spoils()
	if len(stacks) == 0 {
		return nil
	}
	return single(Action{Label: "Sell all trophies, fish and outclassed gear", Cost: "+" + phrase.Gold(gold)}, func() { g.sell(stacks) })
}

func (g *Game) sell(stacks []hero.Stack) {
	gold := 0
	for _, stack := range stacks {
		item := g.Sheet().Item(stack.Item)
		gold += item.Sell * g.Hero.Remove(item.ID, stack.Count)
		g.emit(event.Got{Item: item, Count: -stack.Count})
	}
	g.Quests().Pay(gold)
}
