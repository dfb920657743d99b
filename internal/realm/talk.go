package realm

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"codexofconquest/internal/realm/store"
)

const (
	worldRoom = "world"
	// mostIgnored bounds each of a player's two lists.
	mostIgnored = 100
)

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// isOverride finds the marks that would reorder the text around a name or a line.
func isOverride(r rune) bool { return r >= 0x202A && r <= 0x202E || r >= 0x2066 && r <= 0x2069 }

func checkTalk(msg string, scope Scope) error {
	unprintable := func(r rune) bool { return isOverride(r) || unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }
	switch length := utf8.RuneCountInString(msg); {
	case scope != Local && scope != World:
		return refuse(Invalid, "scope must be local or world")
	case strings.TrimFunc(msg, isBlank) == "":
		return refuse(Invalid, "there is nothing to say: msg is empty")
	case length > MaxTalk:
		return refuse(Invalid, "a line can have %d characters at most, and this has %d", MaxTalk, length)
	case !utf8.ValidString(msg) || strings.ContainsFunc(msg, unprintable):
		return refuse(Invalid, "a line must be plain text, with no control characters")
	}
	return nil
}

// Say speaks to the hero's cell, or to the world. An empty scope is Local.
func (s *Service) Say(ctx context.Context, sessionID, msg string, scope Scope) error {
	line := Line{Msg: strings.TrimSpace(msg), Scope: cmp.Or(scope, Local)}
	if err := checkTalk(line.Msg, line.Scope); err != nil {
		return err
	}
	if err := s.See(ctx, sessionID, func(view View) { line.Who, line.Cell = view.Who, view.Game.Cell }); err != nil {
		return err
	}
	if err := s.refuseMuted(line.PID); err != nil {
		return err
	}
	if err := s.meters.talk.take(line.PID, s.now()); err != nil {
		return err
	}
	room := worldRoom
	if line.Scope == Local {
		room = roomOf(line.Cell)
	}
	data, _ := json.Marshal(line) // a line is plain data
	return s.store.Say(ctx, room, data)
}

func lineOf(said store.Line) (line Line) {
	_ = json.Unmarshal(said.Data, &line) // only Say writes these
	line.ID, line.At = strconv.FormatUint(said.Seq, 10), said.At.UTC()
	return line
}

// Heard is the last lines of the hero's cell and of the world, oldest first, without those of ignored or banned players.
func (s *Service) Heard(view View) []Line {
	said := slices.Concat(s.store.Recent(roomOf(view.Game.Cell)), s.store.Recent(worldRoom))
	slices.SortFunc(said, func(a, b store.Line) int { return cmp.Compare(a.Seq, b.Seq) })
	lines := []Line{}
	for _, each := range said {
		line := lineOf(each)
		if !lists(view.Muted, line.PID) && !lists(view.Blocked, line.PID) && s.refuseBanned(line.PID) == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

func lists(players []Who, pid string) bool {
	return slices.ContainsFunc(players, func(who Who) bool { return who.PID == pid })
}

// Mute stops a player's talk from reaching this hero, or with on false, lets it again. That player is not told.
func (s *Service) Mute(ctx context.Context, sessionID, pid string, on bool) error {
	return s.between(ctx, sessionID, pid, func(t *turn) error { return t.ignore(&t.me.Muted, on) })
}

// Block is Mute, and also closes and refuses all offers between the two.
func (s *Service) Block(ctx context.Context, sessionID, pid string, on bool) error {
	return s.between(ctx, sessionID, pid, func(t *turn) error {
		if err := t.ignore(&t.me.Blocked, on); err != nil || !on {
			return err
		}
		for _, offer := range s.openOffers(t.me) {
			if offer.partner(t.me.pid) == pid {
				t.cancel(offer, t.me.Name+" called it off")
			}
		}
		return nil
	})
}

func (t *turn) ignore(list *[]Who, on bool) error {
	rest := slices.DeleteFunc(slices.Clone(*list), func(who Who) bool { return who.PID == t.other.pid })
	if on && len(rest) >= mostIgnored {
		return refuse(TooMany, "that list holds %d players at most; take one off it first", mostIgnored)
	}
	if *list = rest; on {
		*list = append(*list, t.other.who())
	}
	t.notices = append(t.notices, notice{To: []string{t.me.pid}, Ignored: new(t.me.ignored())})
	t.keep(t.me)
	return nil
}

// ignored is never nil, so that an empty list survives a notice.
func (a *account) ignored() []Who { return append(append([]Who{}, a.Muted...), a.Blocked...) }
