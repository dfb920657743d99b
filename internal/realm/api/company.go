package api

import (
	"context"

	"codexofconquest/internal/game"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/duel"
)

func who(c *call) (any, error) {
	players := c.realm.Online()
	return ok(object{"count": len(players), "players": players}, nil)
}

func say(c *call) (any, error) {
	var input struct {
		signed
		Msg   string      `json:"msg"`
		Scope realm.Scope `json:"scope"`
	}
	if err := c.readSigned(&input, false); err != nil {
		return nil, err
	}
	return ok(object{}, c.realm.Say(c.Context(), input.SessionID, input.Msg, input.Scope))
}

// aimed is the input of a route that concerns another player.
type aimed struct {
	signed
	PID string `json:"pid"`
}

func ignoring(set func(s *realm.Service, ctx context.Context, sessionID, pid string, on bool) error) func(*call) (any, error) {
	return func(c *call) (any, error) {
		input := struct {
			aimed
			On bool `json:"on"`
		}{On: true}
		if err := c.readSigned(&input, true); err != nil {
			return nil, err
		}
		return ok(object{}, set(c.realm, c.Context(), input.SessionID, input.PID, input.On))
	}
}

func wares(c *call) (any, error) {
	id, err := c.sessionID()
	if err != nil {
		return nil, err
	}
	lot, err := c.realm.Wares(c.Context(), id, c.URL.Query().Get("pid"))
	return ok(object{"gold": lot.Gold, "items": lot.Items}, err)
}

func trade(c *call) (any, error) {
	var input struct {
		aimed
		Give game.Goods `json:"give"`
		Take game.Goods `json:"take"`
	}
	if err := c.readSigned(&input, true); err != nil {
		return nil, err
	}
	offer, err := c.realm.OfferTrade(c.Context(), input.SessionID, input.PID, input.Give, input.Take)
	return ok(object{"offer": offer}, err)
}

func challenge(c *call) (any, error) {
	var input aimed
	if err := c.readSigned(&input, true); err != nil {
		return nil, err
	}
	offer, err := c.realm.Challenge(c.Context(), input.SessionID, input.PID)
	return ok(object{"offer": offer}, err)
}

// answering is the input of a route that answers an offer.
type answering struct {
	signed
	Offer string `json:"offer"`
}

// Replay is a duel's record, with every blow.
type Replay struct {
	realm.Duel
	Result duel.Result `json:"result"`
}

func withReplay(fought *realm.Duel, err error) (any, error) {
	if fought == nil {
		return ok(object{}, err)
	}
	return ok(object{"duel": Replay{*fought, fought.Replay()}}, err)
}

func accept(c *call) (any, error) {
	var input answering
	if err := c.readSigned(&input, true); err != nil {
		return nil, err
	}
	return withReplay(c.realm.Accept(c.Context(), input.SessionID, input.Offer))
}

func cancel(c *call) (any, error) {
	var input answering
	if err := c.readSigned(&input, true); err != nil {
		return nil, err
	}
	return ok(object{}, c.realm.Cancel(c.Context(), input.SessionID, input.Offer))
}

func duels(c *call) (any, error) {
	recent, err := c.realm.Duels(c.Context())
	return ok(object{"duels": recent}, err)
}

func replay(c *call) (any, error) {
	return withReplay(c.realm.Duel(c.Context(), c.URL.Query().Get("id")))
}

func runs(c *call) (any, error) {
	best, err := c.realm.BestRuns(c.Context())
	return ok(object{"runs": best}, err)
}
