package realm

import (
	"cmp"
	"context"

	"codexofconquest/internal/game"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/words"
)

// MostWares is the most kinds of item on each side of a trade.
const MostWares = 12

// LotOf describes goods that a hero holds. LotOf(g, g.Tradable()) is all that they could offer.
func LotOf(g *game.Game, goods game.Goods) Lot {
	lot, sheet := Lot{Gold: goods.Gold, Items: []Ware{}}, g.Sheet()
	for _, stack := range goods.Items {
		item := sheet.Item(stack.Item)
		lot.Items = append(lot.Items, Ware{Item: item.ID, Count: stack.Count, Name: item.Name, Type: item.Type, Does: sheet.Does(item)})
	}
	return lot
}

// Goods is the lot without its descriptions.
func (l Lot) Goods() game.Goods {
	goods := game.Goods{Gold: l.Gold}
	for _, ware := range l.Items {
		goods.Items = append(goods.Items, hero.Stack{Item: ware.Item, Count: ware.Count})
	}
	return goods
}

// Wares is what another player in the cell could trade, or with no pid, what this hero could.
func (s *Service) Wares(ctx context.Context, sessionID, pid string) (lot Lot, err error) {
	if pid == "" {
		err = s.See(ctx, sessionID, func(view View) { lot = LotOf(view.Game, view.Game.Tradable()) })
		return lot, err
	}
	err = s.between(ctx, sessionID, pid, func(t *turn) error {
		err := s.canMeet(t.me, t.other)
		if err == nil {
			lot = LotOf(t.other.game, t.other.game.Tradable())
		}
		return err
	})
	return lot, err
}

// OfferTrade proposes a trade, and is this player's confirmation of it. Nothing is set aside until it is accepted.
func (s *Service) OfferTrade(ctx context.Context, sessionID, pid string, give, take game.Goods) (Offer, error) {
	switch {
	case give.Empty() && take.Empty():
		return Offer{}, refuse(Invalid, "a trade needs gold or items on at least one side")
	case max(len(give.Items), len(take.Items)) > MostWares:
		return Offer{}, refuse(Invalid, "each side of a trade can have %d kinds of item at most", MostWares)
	}
	return s.propose(ctx, sessionID, pid, TradeOffer, func(t *turn, offer *Offer) error {
		if err := cmp.Or(t.me.game.CanPartWith(give), t.other.game.CanPartWith(take)); err != nil {
			return refuse(Refused, "%v", err)
		}
		offer.Give, offer.Take = LotOf(t.me.game, give), LotOf(t.other.game, take)
		return nil
	})
}

func (s *Service) trade(t *turn, offer Offer) error {
	giver, taker := t.other, t.me
	giver.game.Reseed(secretSeed())
	taker.game.Reseed(secretSeed())
	given, taken, err := game.Trade(giver.game, taker.game, offer.Give.Goods(), offer.Take.Goods())
	if err != nil {
		t.cancel(offer, err.Error())
		return refuse(Closed, "the trade is off: %v", err)
	}
	made := []words.Line{{Kind: words.Note, Tone: words.Good, Icon: "coin", Text: "The trade is made."}}
	giver.write(append(made, words.Tell(given)...), false)
	taker.write(append(made, words.Tell(taken)...), false)
	t.close(offer, "")
	t.tellBoth(Event{Kind: TradeCompleted, Offer: &offer})
	return nil
}
