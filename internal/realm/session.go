package realm

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/words"
)

const (
	// mostSessions is how many a hero has at once. One more ends the oldest.
	mostSessions = 8
	pidLength    = 12
)

// digest is all that is kept of a secret. Ours are 128 random bits, so they need no salt and no slow hash.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func matches(secret, hash string) bool {
	return subtle.ConstantTimeCompare([]byte(digest(secret)), []byte(hash)) == 1
}

// pidOf lets a key find its hero with no index.
func pidOf(key string) string { return digest("pid:" + key)[:pidLength] }

func isPID(text string) bool {
	return len(text) == pidLength && strings.Trim(text, "0123456789abcdef") == ""
}

var errNoSession = refuse(NoSession, "that session is unknown or has ended; start another with your playerKey")

// as does a request for the owner of a session. A session's id is its hero's pid and a secret.
func (s *Service) as(ctx context.Context, sessionID string, r request) error {
	if r.pid, _, _ = strings.Cut(sessionID, "-"); !isPID(r.pid) {
		return errNoSession
	}
	hash := digest(sessionID)
	r.admit = func(h *live) error {
		if !slices.Contains(h.Sessions, hash) {
			return errNoSession
		}
		return nil
	}
	return s.serve(ctx, r)
}

// Start opens a session, for a new hero or for the one whose key is given.
func (s *Service) Start(ctx context.Context, entry Entry) (Ticket, error) {
	return s.StartAndSee(ctx, entry, nil)
}

// StartAndSee is Start and See in one, so that no fault between the two can cost a player their new key.
func (s *Service) StartAndSee(ctx context.Context, entry Entry, show func(View)) (Ticket, error) {
	if err := s.meters.starts.take(entry.From, s.now()); err != nil {
		return Ticket{}, err
	}
	if entry.PlayerKey != "" {
		return s.resume(ctx, ticketFor(strings.ToUpper(strings.TrimSpace(entry.PlayerKey))), show)
	}
	return s.create(ctx, entry, show)
}

func ticketFor(key string) Ticket {
	pid := pidOf(key)
	return Ticket{PID: pid, PlayerKey: key, SessionID: pid + "-" + rand.Text()}
}

func (s *Service) create(ctx context.Context, entry Entry, show func(View)) (Ticket, error) {
	switch {
	case s.NeedsInvite() && !matches(strings.TrimSpace(entry.Invite), digest(s.config.Invite)):
		return Ticket{}, refuse(Uninvited, "a new hero needs this realm's invitation code; ask whoever runs it")
	case strings.TrimFunc(entry.Name, isBlank) == "":
		return Ticket{}, refuse(Invalid, "the hero needs a name")
	case strings.ContainsFunc(entry.Name, isOverride):
		return Ticket{}, refuse(Invalid, "a name must be one line of plain text")
	}
	g, events, err := game.New(s.config.Land, game.Setup{Name: entry.Name, Scores: entry.Scores, Seed: uint32(secretSeed()), NoDeadline: !entry.Deadline})
	if err != nil {
		return Ticket{}, refuse(Invalid, "%v", err)
	}
	if err := s.meters.newHeroes.take(entry.From, s.now()); err != nil {
		return Ticket{}, err
	}
	ticket := ticketFor(rand.Text())
	ticket.Name = g.Hero.Name
	vacant := func(h *live) error {
		if h.game != nil {
			return errors.New("a new hero's pid is taken")
		}
		return nil
	}
	err = s.serve(ctx, request{pid: ticket.PID, admit: vacant, unmetered: true, show: show, work: func(t *turn) error {
		t.me.snapshot = snapshot{game: g, page: words.Tell(events), account: account{
			Name: ticket.Name, KeyHash: digest(ticket.PlayerKey), Sessions: []string{digest(ticket.SessionID)}, Deadline: entry.Deadline,
		}}
		t.keep(t.me)
		return nil
	}})
	if err != nil {
		return Ticket{}, err
	}
	s.config.Log.Info("new hero", "pid", ticket.PID, "name", ticket.Name)
	return ticket, nil
}

func (s *Service) resume(ctx context.Context, ticket Ticket, show func(View)) (Ticket, error) {
	owner := func(h *live) error {
		if !matches(ticket.PlayerKey, h.KeyHash) {
			return refuse(WrongKey, "no hero in this realm has that key; check that all of it was copied")
		}
		return nil
	}
	err := s.serve(ctx, request{pid: ticket.PID, admit: owner, show: show, work: func(t *turn) error {
		if len(t.me.Sessions) >= mostSessions {
			t.notices = append(t.notices, notice{To: []string{ticket.PID}, Ended: t.me.Sessions[0]})
		}
		t.me.Sessions, ticket.Name = latest(t.me.Sessions, mostSessions, digest(ticket.SessionID)), t.me.Name
		t.keep(t.me)
		return nil
	}})
	if err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

// End closes a session and its streams, and takes the player off the map. The hero stays, for their key to resume.
func (s *Service) End(ctx context.Context, sessionID string) error {
	hash := digest(sessionID)
	return s.as(ctx, sessionID, request{work: func(t *turn) error {
		t.me.Sessions = slices.DeleteFunc(t.me.Sessions, func(other string) bool { return other == hash })
		t.notices, t.leaving = []notice{{To: []string{t.me.pid}, Ended: hash}}, true
		t.keep(t.me)
		return nil
	}})
}
