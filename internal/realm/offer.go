package realm

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// OfferLife is how long an offer stays open.
	OfferLife = 5 * time.Minute
	// mostOffers bounds a hero's open offers in each direction.
	mostOffers = 8
	// mostOutcomes is how many closed offers a hero remembers, to answer a repeat or a latecomer.
	mostOutcomes = 8
)

// outcome is how an offer closed. With no Why, it was accepted.
type outcome struct {
	ID   string    `json:"id"`
	Kind OfferKind `json:"kind"`
	Why  string    `json:"why,omitempty"`
}

func (o Offer) partner(pid string) string {
	if o.From.PID == pid {
		return o.To.PID
	}
	return o.From.PID
}

func (s *Service) openOffers(h *live) []Offer {
	now := s.now()
	return slices.DeleteFunc(append([]Offer{}, h.Offers...), func(offer Offer) bool { return !now.Before(offer.Expires) })
}

// between does work on a session's hero and another.
func (s *Service) between(ctx context.Context, sessionID, pid string, work func(*turn) error) error {
	unknown := refuse(NotFound, "no player has the pid %.40q", pid)
	if !isPID(pid) {
		return s.as(ctx, sessionID, request{work: func(*turn) error { return unknown }})
	}
	return s.as(ctx, sessionID, request{other: pid, work: func(t *turn) error {
		switch {
		case t.other == t.me:
			return refuse(Invalid, "that pid is your own; name another player")
		case t.other.game == nil:
			return unknown
		}
		return work(t)
	}})
}

// canMeet says why two heroes can have no dealings, or is nil.
func (s *Service) canMeet(me, other *live) error {
	switch _, on := s.store.Present(other.pid); {
	case !on || s.refuseBanned(other.pid) != nil:
		return refuse(Apart, "%s is not on just now", other.Name)
	case me.game.Cell != other.game.Cell:
		return refuse(Apart, "%s is not here; you must both be in one cell", other.Name)
	case lists(me.Blocked, other.pid):
		return refuse(Blocked, "you have blocked %s", other.Name)
	case lists(other.Blocked, me.pid):
		return refuse(Blocked, "%s is not taking offers from you", other.Name)
	}
	return nil
}

// canDeal is canMeet for two heroes who must also be free.
func (s *Service) canDeal(me, other *live) error {
	if err := s.canMeet(me, other); err != nil {
		return err
	}
	if err := cmp.Or(me.game.AtLeisure(), other.game.AtLeisure()); err != nil {
		return refuse(Refused, "%v", err)
	}
	return nil
}

// propose puts an offer in both heroes' records, in place of any of its kind between them. terms fills it in.
func (s *Service) propose(ctx context.Context, sessionID, pid string, kind OfferKind, terms func(*turn, *Offer) error) (Offer, error) {
	var offer Offer
	charge := sync.OnceValue(func() error { return s.meters.offers.take(offer.From.PID, s.now()) })
	err := s.between(ctx, sessionID, pid, func(t *turn) error {
		offer = Offer{ID: strings.ToLower(rand.Text()[:16]), Kind: kind, From: t.me.who(), To: t.other.who(), Expires: s.now().Add(OfferLife).UTC()}
		if err := cmp.Or(charge(), s.canDeal(t.me, t.other), terms(t, &offer), s.roomFor(t, offer)); err != nil {
			return err
		}
		for _, earlier := range s.openOffers(t.me) {
			if offer.replaces(earlier) {
				t.cancel(earlier, t.me.Name+" made a new offer in its place")
			}
		}
		t.me.Offers, t.other.Offers = append(t.me.Offers, offer), append(t.other.Offers, offer)
		t.tellBoth(Event{Kind: offerEvents[kind].made, Offer: &offer})
		return nil
	})
	return offer, err
}

var offerEvents = map[OfferKind]struct{ made, cancelled EventKind }{
	TradeOffer: {TradeOffered, TradeCancelled},
	DuelOffer:  {DuelChallenged, DuelCancelled},
}

func (o Offer) replaces(earlier Offer) bool {
	return o.Kind == earlier.Kind && earlier.partner(o.From.PID) == o.To.PID
}

func (s *Service) roomFor(t *turn, offer Offer) error {
	made := slices.DeleteFunc(s.openOffers(t.me), func(o Offer) bool { return o.From.PID != t.me.pid || offer.replaces(o) })
	received := slices.DeleteFunc(s.openOffers(t.other), func(o Offer) bool { return o.To.PID != t.other.pid || o.From.PID == t.me.pid && o.Kind == offer.Kind })
	switch {
	case len(made) >= mostOffers:
		return refuse(TooMany, "you have %d offers open, which is the limit; cancel one first", mostOffers)
	case len(received) >= mostOffers:
		return refuse(TooMany, "%s has %d offers to answer, which is the limit", t.other.Name, mostOffers)
	}
	return nil
}

// tellBoth keeps both heroes, and gives them the news once they are stored.
func (t *turn) tellBoth(event Event) {
	t.notices = append(t.notices, notice{To: []string{t.me.pid, t.other.pid}, Event: &event})
	t.keep(t.me, t.other)
}

func (t *turn) close(offer Offer, why string) {
	for _, h := range []*live{t.me, t.other} {
		h.Offers = slices.DeleteFunc(h.Offers, func(other Offer) bool { return other.ID == offer.ID })
		h.Outcomes = latest(h.Outcomes, mostOutcomes, outcome{offer.ID, offer.Kind, why})
	}
}

func (t *turn) cancel(offer Offer, why string) {
	t.close(offer, why)
	t.tellBoth(Event{Kind: offerEvents[offer.Kind].cancelled, Offer: &offer, Why: why})
}

// find gives an open offer of the hero's, or else how it closed.
func (s *Service) find(h *live, id string) (*Offer, *outcome, error) {
	for _, offer := range s.openOffers(h) {
		if offer.ID == id {
			return &offer, nil, nil
		}
	}
	for _, closed := range h.Outcomes {
		if closed.ID == id {
			return nil, &closed, nil
		}
	}
	return nil, nil, refuse(NotFound, "you have no offer %.40q; one lapses after %d minutes", id, OfferLife/time.Minute)
}

// answer does work on both heroes of an open offer. If the offer has closed, it returns how.
func (s *Service) answer(ctx context.Context, sessionID, id string, work func(*turn, Offer) error) (closed *outcome, err error) {
	var offer *Offer
	var partner string
	err = s.as(ctx, sessionID, request{work: func(t *turn) (err error) {
		if offer, closed, err = s.find(t.me, id); offer != nil {
			partner = offer.partner(t.me.pid)
		}
		return err
	}})
	if err != nil || closed != nil {
		return closed, err
	}
	err = s.between(ctx, sessionID, partner, func(t *turn) (err error) {
		if offer, closed, err = s.find(t.me, id); offer != nil {
			return work(t, *offer)
		}
		return err
	})
	return closed, err
}

// Accept makes the trade or fights the duel that an offer to this hero proposes, and returns the record of a duel.
// To accept twice is to accept once.
func (s *Service) Accept(ctx context.Context, sessionID, offerID string) (*Duel, error) {
	var fought *Duel
	closed, err := s.answer(ctx, sessionID, offerID, func(t *turn, offer Offer) (err error) {
		if offer.To.PID != t.me.pid {
			return refuse(Refused, "this offer is your own, and only %s can accept it", offer.To.Name)
		}
		if err := s.canDeal(t.me, t.other); err != nil {
			return err
		}
		if offer.Kind == TradeOffer {
			return s.trade(t, offer)
		}
		fought, err = s.duel(t, offer)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case closed == nil:
		return fought, nil
	case closed.Why != "":
		return nil, refuse(Closed, "that offer is closed: %s", closed.Why)
	case closed.Kind == DuelOffer:
		return s.Duel(ctx, offerID)
	}
	return nil, nil
}

// Cancel withdraws an offer from this hero, or declines one to them.
func (s *Service) Cancel(ctx context.Context, sessionID, offerID string) error {
	closed, err := s.answer(ctx, sessionID, offerID, func(t *turn, offer Offer) error {
		t.cancel(offer, t.me.Name+" called it off")
		return nil
	})
	if err == nil && closed != nil && closed.Why == "" {
		return refuse(Closed, "that offer has been accepted already")
	}
	return err
}
