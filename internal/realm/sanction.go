package realm

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm/store"
)

const sanctionKind = "sanction"

// Penalty is something that an operator can do to a player.
type Penalty string

// The penalties. A muted player cannot talk. A banned one cannot come in, and their lines and runs are hidden.
const (
	MutePenalty Penalty = "mute"
	BanPenalty  Penalty = "ban"
)

// Sanction is a penalty in force.
type Sanction struct {
	Who
	Penalty Penalty `json:"penalty"`
	// Why is shown to the player.
	Why string `json:"why,omitempty"`
	// Until is zero for a penalty that lasts until it is lifted.
	Until time.Time `json:"until,omitzero"`
}

func sanctionID(penalty Penalty, pid string) string { return string(penalty) + ":" + pid }

func (s Sanction) holds(now time.Time) bool { return s.Until.IsZero() || now.Before(s.Until) }

// Impose puts a penalty on the player with sanction.PID, on every server, and returns it with their name.
// Like Lift, Sanctions and Heroes, it is for an operator's command, and needs no world and no Service.
func Impose(ctx context.Context, s *store.Store, sanction Sanction) (Sanction, error) {
	record, err := s.Get(ctx, heroKind, sanction.PID)
	if err != nil {
		return sanction, err
	}
	if !record.Exists() {
		return sanction, fmt.Errorf("no player has the pid %.40q", sanction.PID)
	}
	hero, _, err := splitRecord(record)
	if err != nil {
		return sanction, err
	}
	sanction.Name = hero.Name
	return sanction, amend(ctx, s, sanctionID(sanction.Penalty, sanction.PID), func(record *store.Record) (err error) {
		record.Data, err = json.Marshal(sanction)
		return err
	})
}

// Lift ends a penalty.
func Lift(ctx context.Context, s *store.Store, penalty Penalty, pid string) error {
	return amend(ctx, s, sanctionID(penalty, pid), func(record *store.Record) error {
		if !record.Exists() {
			return fmt.Errorf("there is no %s on the pid %.40q", penalty, pid)
		}
		record.Data = nil
		return nil
	})
}

func amend(ctx context.Context, s *store.Store, id string, change func(*store.Record) error) error {
	// With a mirror here, the servers' mirrors are told at once.
	if _, err := s.Mirror(ctx, sanctionKind); err != nil {
		return err
	}
	_, err := s.Update(ctx, sanctionKind, id, change)
	return err
}

// Sanctions lists the penalties in force.
func Sanctions(ctx context.Context, s *store.Store) ([]Sanction, error) {
	records, err := s.List(ctx, sanctionKind)
	sanctions := []Sanction{}
	for _, record := range records {
		if sanction := sanctionOf(record); sanction.holds(time.Now()) {
			sanctions = append(sanctions, sanction)
		}
	}
	return sanctions, err
}

// Heroes lists every hero in the realm, on or not, in order of pid. One whose record is damaged has no name.
func Heroes(ctx context.Context, s *store.Store) ([]Who, error) {
	records, err := s.List(ctx, heroKind)
	heroes := make([]Who, len(records))
	for i, record := range records {
		hero, _, _ := splitRecord(record)
		heroes[i] = Who{record.ID, hero.Name}
	}
	return heroes, err
}

func sanctionOf(record store.Record) (sanction Sanction) {
	_ = json.Unmarshal(record.Data, &sanction) // only Impose writes these
	return sanction
}

func (s *Service) refuseBanned(pid string) error {
	return s.refuseUnder(BanPenalty, pid, Banned, "this hero is banned from the realm")
}

func (s *Service) refuseMuted(pid string) error {
	return s.refuseUnder(MutePenalty, pid, Muted, "whoever runs the realm has muted you")
}

func (s *Service) refuseUnder(penalty Penalty, pid string, reason Reason, message string) error {
	record := s.sanctions.Get(sanctionID(penalty, pid))
	if !record.Exists() {
		return nil
	}
	sanction := sanctionOf(record)
	if !sanction.holds(s.now()) {
		return nil
	}
	if !sanction.Until.IsZero() {
		message += sanction.Until.UTC().Format(" until 2 January 2006, 15:04 UTC")
	}
	return refuse(reason, "%s", phrase.Join(": ", message, sanction.Why))
}

// enforce puts out a player who has just been banned.
func (s *Service) enforce(record store.Record) {
	pid := sanctionOf(record).PID
	if err := s.refuseBanned(pid); err != nil {
		s.hub.endWhere(pid, RefusalOf(err), func(*Stream) bool { return true })
		s.store.Withdraw(pid)
	}
}
