package host_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store/storetest"
)

const startingGold = 100_000

// crowd shops and trades without pause, through any server, and keeps its own account of what was acknowledged.
type crowd struct {
	t       *testing.T
	servers []atomic.Pointer[child]
	players []*shopper
	playing sync.WaitGroup
	done    atomic.Bool
	// unanswered counts the requests that had to be sent again, and repeats those that had been applied already.
	unanswered, repeats atomic.Int64
}

type shopper struct {
	realm.Ticket
	seq, trades      atomic.Int64
	gold, ale, cider atomic.Int64
}

func gather(t *testing.T, pairs int, servers ...*child) *crowd {
	t.Helper()
	c := &crowd{t: t, servers: make([]atomic.Pointer[child], len(servers))}
	for i, server := range servers {
		c.servers[i].Store(server)
	}
	for i := range 2 * pairs {
		p := &shopper{Ticket: c.insist("start", object{"name": "Shopper " + strconv.Itoa(i)}).Ticket}
		p.gold.Store(startingGold)
		expect.Equal(t, "the refusal to shop", c.command(p, p.seq.Add(1), "shop:stall").Error, "")
		c.players = append(c.players, p)
	}
	for i, p := range c.players {
		c.keep(func() { c.buy(p) })
		c.keep(func() { c.trade(p, c.players[(i+1)%len(c.players)]) })
	}
	t.Cleanup(c.disperse)
	return c
}

func (c *crowd) keep(doing func()) {
	c.playing.Go(func() {
		for !c.done.Load() && !c.t.Failed() {
			doing()
		}
	})
}

func (c *crowd) disperse() {
	c.done.Store(true)
	c.playing.Wait()
}

// insist sends a request to one server after another until it has an answer that waiting would not change.
func (c *crowd) insist(route string, body object) answer {
	ctx, cancel := context.WithTimeout(c.t.Context(), storetest.Patience)
	defer cancel()
	for {
		a, err := ask(ctx, c.servers[rand.N(len(c.servers))].Load().url, route, body)
		switch {
		case ctx.Err() != nil:
			c.t.Errorf("%s was never answered: %v %s", route, err, a.Error)
			return a
		case err != nil || a.Reason == realm.Unavailable:
			c.unanswered.Add(1)
		case a.Reason != realm.TooFast && a.Reason != realm.Apart: // A new server has yet to hear who is on.
			return a
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (c *crowd) command(p *shopper, seq int64, action string) answer {
	a := c.insist("command", object{"sessionId": p.SessionID, "action": action, "seq": seq})
	if a.Repeated {
		c.repeats.Add(1)
	}
	return a
}

// buy tries to fork the hero: two devices send different commands with the same seq at once.
func (c *crowd) buy(p *shopper) {
	seq := p.seq.Load() + 1
	var ale, cider answer
	var devices sync.WaitGroup
	devices.Go(func() { ale = c.command(p, seq, "buy:ale") })
	devices.Go(func() { cider = c.command(p, seq, "buy:cider") })
	devices.Wait()
	switch {
	case ale.OK && cider.Reason == realm.Stale:
		p.ale.Add(1)
	case cider.OK && ale.Reason == realm.Stale:
		p.cider.Add(1)
	default:
		c.t.Errorf("of %s's two commands %d, one must be applied and one stale; they gave %+v and %+v", p.Name, seq, ale, cider)
	}
	p.gold.Add(-1)
	p.seq.Store(seq)
}

// trade sells a drink for three gold. Each hero is also buying from a neighbour and from the stall.
func (c *crowd) trade(seller, buyer *shopper) {
	drink, from, to := "ale", &seller.ale, &buyer.ale
	if seller.cider.Load() > seller.ale.Load() {
		drink, from, to = "cider", &seller.cider, &buyer.cider
	}
	if from.Load() == 0 {
		time.Sleep(10 * time.Millisecond)
		return
	}
	a := c.insist("trade", object{
		"sessionId": seller.SessionID, "pid": buyer.PID,
		"give": object{"items": []object{{"item": drink, "count": 1}}}, "take": object{"gold": 3},
	})
	if a.OK {
		a = c.insist("accept", object{"sessionId": buyer.SessionID, "offer": a.Offer.ID})
	}
	switch {
	case a.OK:
		from.Add(-1)
		to.Add(1)
		seller.gold.Add(3)
		buyer.gold.Add(-3)
		seller.trades.Add(1)
	case a.Reason != realm.Closed: // An offer that went unanswered can land late, and replace its own retry.
		c.t.Errorf("%s cannot sell %s to %s: %s", seller.Name, drink, buyer.Name, a.Error)
	}
}

// playOn waits until every hero has bought and sold something more, from start to finish.
func (c *crowd) playOn(when string) {
	c.t.Helper()
	began := time.Now()
	var seqs, trades []int64
	for _, p := range c.players {
		seqs, trades = append(seqs, p.seq.Load()+2), append(trades, p.trades.Load()+2)
	}
	storetest.Until(c.t, "all play on "+when, func() bool {
		if c.t.Failed() {
			c.t.FailNow()
		}
		return !slices.ContainsFunc(c.players, func(p *shopper) bool {
			i := slices.Index(c.players, p)
			return p.seq.Load() < seqs[i] || p.trades.Load() < trades[i]
		})
	})
	c.t.Logf("all played on %s, within %.1f s", when, time.Since(began).Seconds())
}

// audit ends play, and holds every server's view of every hero to the crowd's account.
func (c *crowd) audit() {
	c.t.Helper()
	c.disperse()
	var commands, trades int64
	for _, p := range c.players {
		commands, trades = commands+p.seq.Load(), trades+p.trades.Load()
		hashes := map[string]bool{}
		for i := range c.servers {
			server := c.servers[i].Load()
			state := server.expectAnswer(c.t, "", "state?sessionId="+p.SessionID, nil)
			held := server.expectAnswer(c.t, "", "wares?sessionId="+p.SessionID, nil).Lot
			expect.Equal(c.t, p.Name+"'s seq, gold, ale and cider",
				[]int64{state.Seq, int64(held.Gold), int64(count(held, "ale")), int64(count(held, "cider"))},
				[]int64{p.seq.Load(), p.gold.Load(), p.ale.Load(), p.cider.Load()})
			hashes[state.Hash] = true
		}
		expect.Equal(c.t, "the versions of "+p.Name, len(hashes), 1)
	}
	expect.Equal(c.t, "some request was cut off", c.unanswered.Load() > 0, true)
	c.t.Logf("%d commands and %d trades; %d requests were sent again, of which %d commands had been applied", commands, trades, c.unanswered.Load(), c.repeats.Load())
}
