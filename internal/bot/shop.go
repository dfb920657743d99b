package bot

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// shopping is how things stood when the hero last went round the vendors.
type shopping struct {
	cell             world.Cell
	day, level, gold int
}

// trade goes round the vendors of the hero's cell, once a day or when the hero has grown, and reports whether it dealt with any.
func (p *player) trade() (dealt bool) {
	g, last := p.g, p.shopped
	if last.cell == g.Cell && last.day == g.Day() && last.level == g.Hero.Level && g.Hero.Gold <= 2*last.gold+100 {
		return false
	}
	for _, place := range p.World.PlacesAt(g.Cell) {
		for _, vendor := range p.World.Site(place.ID).Vendors {
			if p.agenda.closing[taskKey{verb: visit, place: place.ID}] || !g.Quests().Holds(vendor.When) {
				continue
			}
			if len(p.surplus()) > 0 || p.bestBuy(vendor) != nil {
				dealt = p.tradeWith(vendor) || dealt
			}
		}
	}
	p.shopped = shopping{g.Cell, g.Day(), g.Hero.Level, g.Hero.Gold}
	return dealt
}

func (p *player) tradeWith(vendor *world.Vendor) bool {
	if p.g.Cell != p.World.Place(vendor.Node).Cell || !p.setOut(spot{p.g.Cell, vendor.Node}) || !p.do("shop:"+vendor.ID) {
		return false
	}
	if p.g.Open("sell_spoils") && !slices.ContainsFunc(p.g.Sheet().Held(), func(item *world.Item) bool { return p.spoil(item) && p.needed(item) }) {
		p.do("sell_spoils")
	}
	for _, item := range p.surplus() {
		for range p.g.Hero.Spare(item.ID) {
			p.do("sell:" + item.ID)
		}
	}
	for item := p.bestBuy(vendor); item != nil && p.do("buy:"+item.ID); item = p.bestBuy(vendor) {
		p.equip()
	}
	p.settle()
	return true
}

func (p *player) needed(item *world.Item) bool {
	_, kept := p.agenda.kept[fact{itemHeld, item.ID}]
	return kept || p.askedFor[item.ID]
}

// spoil reports whether the one action that sells spoils would sell the item.
func (p *player) spoil(item *world.Item) bool {
	return p.g.Hero.Spare(item.ID) > 0 && (item.Type == world.TrophyItem || item.Type == world.Catch || p.g.Sheet().Outclassed(item))
}

// surplus is the spoils, what the default policy never uses, and potions too weak to be worth a turn.
func (p *player) surplus() []*world.Item {
	return slices.DeleteFunc(p.g.Sheet().Held(), func(item *world.Item) bool {
		idle := item.Type == world.Scroll || item.Type == world.Flashbang || item.Type == world.Potion && p.weak(item)
		return item.Sell == 0 || item.Type.Bound() || !idle && !p.spoil(item) || p.needed(item)
	})
}

func (p *player) weak(potion *world.Item) bool { return 10*potion.Heal < p.g.Hero.HPMax }

// bestBuy is the thing most worth buying of what a vendor would sell now, or nil.
func (p *player) bestBuy(vendor *world.Vendor) (best *world.Item) {
	g, most := p.g, 0
	for i := range vendor.Stock {
		stock := &vendor.Stock[i]
		item := p.World.Item(stock.Item)
		price, soldOut := g.Price(vendor, stock), stock.Limit > 0 && g.Bought[vendor.ID][item.ID] >= stock.Limit
		if soldOut || item.MinLevel > g.Hero.Level || price > g.Hero.Gold-p.agenda.reserve-bedMoney {
			continue
		}
		if use := p.useOf(item, price); use > most && g.Quests().Holds(stock.When) {
			best, most = item, use
		}
	}
	return best
}

// bedMoney is left in the purse for inns and tolls.
const bedMoney = 20

// useOf ranks a purchase: shields, then weapons, then potions, then what is bought only from a full purse. It is 0 for none.
func (p *player) useOf(item *world.Item, price int) int {
	sheet := p.g.Sheet()
	cheap := 4*price <= sheet.Gold
	switch rod := sheet.Rod(); {
	case item.Type == world.Shield && sheet.Better(item) && item.Bonus >= 2:
		return 4000 + item.Bonus
	case (item.Type == world.Weapon || item.Type == world.Dagger) && sheet.Better(item) && sheet.Count(item.ID) == 0:
		return 3000 + sheet.Damage(item).TwiceMean()
	case item.Type == world.Potion && 6*item.Heal >= sheet.HPMax && p.healingHeld() < sheet.HPMax && 2*price <= sheet.Gold:
		return 2000 + min(item.Heal, sheet.HPMax/2)
	case item.Type == world.Rod && cheap && rod != nil && item.Bonus > rod.Bonus:
		return 1000 + item.Bonus
	case cheap && sheet.Count(item.ID) == 0 && (len(item.Effects) > 0 || p.goal == All && p.missing(fact{itemHeld, item.ID})):
		return 1
	default:
		return 0
	}
}

// healingHeld adds up the potions that are worth a turn in a fight.
func (p *player) healingHeld() (hp int) {
	for _, potion := range game.Potions(p.g.Sheet()) {
		hp += potion.Heal * p.g.Hero.Count(potion.ID) * dice.OneIf(!p.weak(potion))
	}
	return hp
}
