package realm

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"codexofconquest/internal/realm/store"
)

// mostTries bounds the writes of one request that other servers can beat it to.
const mostTries = 32

// request is some work on a hero, or on two.
type request struct {
	pid string
	// admit checks the caller's secret against the hero.
	admit func(*live) error
	// other is the pid of a second hero, whose game is nil if there is no such player.
	other string
	// eager work nearly always writes, so it runs on the cached hero and leaves the store's check to find a stale one.
	eager bool
	// unmetered requests are the server's own, or have been counted already.
	unmetered bool
	// work may run more than once. Unless it calls turn.keep, it must change nothing.
	work func(*turn) error
	// show, if set, is given the hero as stored, even if work refuses.
	show func(View)
}

// turn is one try at a request's work.
type turn struct {
	ctx       context.Context
	me, other *live

	changed  []*live
	records  []*store.Record
	notices  []notice
	repeated bool
	leaving  bool
}

// keep has the heroes written, in one batch with turn.records, even if work goes on to refuse.
func (t *turn) keep(heroes ...*live) { t.changed = heroes }

// serve does a request, and returns only once its changes are stored.
func (s *Service) serve(ctx context.Context, r request) error {
	// A caller who hangs up must not leave a write in doubt.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.config.Patience)
	defer cancel()
	held := map[string]*live{}
	sound := false
	for _, pid := range slices.Compact(slices.Sorted(slices.Values([]string{r.pid, cmp.Or(r.other, r.pid)}))) {
		h, err := s.heroes.hold(ctx, pid)
		if err != nil {
			sound = true
			return err
		}
		held[pid] = h
		defer func() {
			if !sound { // the work panicked, and may have been half done
				h.forget()
			}
			s.heroes.release(h)
		}()
	}
	err := s.serveHeld(ctx, r, held[r.pid], held[r.other])
	sound = true
	return err
}

func (s *Service) serveHeld(ctx context.Context, r request, me, other *live) error {
	// Only the hero's own player may spend their allowance, so it is charged once the secret is known to be good.
	cached := me.game != nil && r.admit(me) == nil
	if cached {
		if err := s.charge(&r); err != nil {
			return err
		}
	}
	for try := range mostTries {
		trusting := try == 0 && cached && r.eager
		if !trusting {
			if err := s.verify(ctx, &r, me, other); err != nil {
				return err
			}
		}
		if err := s.refuseBanned(r.pid); err != nil {
			return err
		}
		t := &turn{ctx: ctx, me: me, other: other}
		refusal := r.work(t)
		if trusting && len(t.changed) == 0 {
			continue // with no write to check it, the answer may be that of a stale hero
		}
		switch err := s.commit(t); {
		case errors.Is(err, store.ErrConflict):
			time.Sleep(rand.N(time.Duration(try)*time.Millisecond + 1))
		case err != nil:
			return err
		default:
			s.conclude(t, r.show)
			return refusal
		}
	}
	return &Refusal{TooFast, "this hero is being played from several places at once, and nothing was done; send it again", time.Second}
}

func (s *Service) charge(r *request) error {
	if r.unmetered {
		return nil
	}
	r.unmetered = true
	return s.meters.commands.take(r.pid, s.now())
}

func (s *Service) verify(ctx context.Context, r *request, me, other *live) error {
	if err := s.refresh(ctx, me); err != nil {
		return err
	}
	if err := r.admit(me); err != nil {
		return err
	}
	if err := s.charge(r); err != nil || other == nil {
		return err
	}
	return s.refresh(ctx, other)
}

func (s *Service) commit(t *turn) (err error) {
	if len(t.changed) == 0 {
		return nil
	}
	records := make([]*store.Record, len(t.changed))
	for i, h := range t.changed {
		if err == nil {
			h.Offers = s.openOffers(h)
			records[i], err = h.record()
		}
	}
	if err == nil {
		err = s.store.Put(t.ctx, append(records, t.records...)...)
	}
	for i, h := range t.changed {
		if err != nil {
			h.forget()
		} else {
			h.rev = records[i].Rev
		}
	}
	if errors.Is(err, store.ErrTooLarge) {
		return refuse(TooLarge, "the hero would outgrow the realm's limit of %d KB, so nothing was done", store.MaxData>>10)
	}
	return err
}

// conclude tells everyone what has been stored.
func (s *Service) conclude(t *turn, show func(View)) {
	for _, n := range t.notices {
		s.broadcast(n)
	}
	h := t.me
	if t.leaving {
		s.store.Withdraw(h.pid)
		return
	}
	s.announce(h)
	if h.rest(); show != nil {
		h.game.SetAllies(s.company(h.pid, h.game.Cell))
		show(View{
			Who: h.who(), Game: h.game, Seq: h.Seq, Page: h.page, Fresh: h.fresh, Repeated: t.repeated,
			Offers: s.openOffers(h), Muted: h.Muted, Blocked: h.Blocked, Duels: h.Duels,
		})
	}
}
