package store

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	backupFormat = "conquest-realm"
	// BackupVersion is the version that Backup writes. Restore reads it and every earlier one.
	BackupVersion = 1

	// restoring is the kind of the one record that marks a restore under way.
	restoring = "restoring"
	// restoreBatch is how many records share a write, and so a sync.
	restoreBatch = 50
)

// ErrNotEmpty means that a restore would overwrite a realm.
var ErrNotEmpty = errors.New("this realm is not empty")

// A backup is JSON, a value a line: a backupHead, and then that many of backupRecord.
type backupHead struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Made    time.Time `json:"made"`
	Records int       `json:"records"`
}

type backupRecord struct {
	Kind    string    `json:"kind"`
	ID      string    `json:"id"`
	Expires time.Time `json:"expires,omitzero"`
	Text    string    `json:"text,omitempty"`
	Bytes   []byte    `json:"bytes,omitempty"` // for data that is not UTF-8
}

// Backup writes every record as it stood at one moment, and counts them. Play can go on. Talk is left out.
func (s *Store) Backup(ctx context.Context, out io.Writer) (int, error) {
	records, err := s.snapshot(ctx)
	if err != nil {
		return 0, fmt.Errorf("cannot read the realm: %w", err)
	}
	maps.DeleteFunc(records, func(_ string, m mirrored) bool { return !m.Exists() || m.lapsed() })
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(backupHead{backupFormat, BackupVersion, time.Now().UTC().Truncate(time.Second), len(records)}); err != nil {
		return 0, err
	}
	for _, subject := range slices.Sorted(maps.Keys(records)) {
		record := records[subject]
		line := backupRecord{Kind: record.Kind, ID: record.ID, Expires: record.Expires, Bytes: record.Data}
		if utf8.Valid(record.Data) {
			line.Text, line.Bytes = string(record.Data), nil
		}
		if err := encoder.Encode(line); err != nil {
			return 0, err
		}
	}
	return len(records), nil
}

// Restore fills an empty realm from a backup, or with replace, any realm, and counts the records. It checks the whole
// backup before it writes. If it is cut short, the realm opens only with Options.Restoring, for another try.
func (s *Store) Restore(ctx context.Context, in io.Reader, replace bool) (int, error) {
	records, err := readBackup(in)
	if err != nil {
		return 0, err
	}
	mark, err := s.markRestore(ctx, replace)
	if err != nil {
		return 0, err
	}
	if err := s.refill(ctx, mark, records); err != nil {
		return 0, fmt.Errorf("the restore was cut short; run it again: %w", err)
	}
	return len(records), nil
}

// refill clears all that came before the mark, writes the records, and then takes the mark away.
func (s *Store) refill(ctx context.Context, mark Record, records []*Record) error {
	if err := s.records.Purge(ctx, jetstream.WithPurgeSequence(mark.Rev)); err != nil {
		return err
	}
	for batch := range slices.Chunk(records, restoreBatch) {
		if err := s.Put(ctx, batch...); err != nil {
			return err
		}
	}
	mark.Data = nil
	return s.Put(ctx, &mark)
}

func (s *Store) markRestore(ctx context.Context, replace bool) (Record, error) {
	stream, err := s.js.Stream(ctx, recordStream)
	if err != nil {
		return Record{}, err
	}
	return s.Update(ctx, restoring, "", func(mark *Record) error {
		if !replace && !mark.Exists() && stream.CachedInfo().State.Msgs > 0 {
			return ErrNotEmpty
		}
		mark.Data = []byte("under way")
		return nil
	})
}

func (s *Store) refuseHalfRestored(ctx context.Context) error {
	mark, err := s.Get(ctx, restoring, "")
	if err == nil && mark.Exists() && !s.options.Restoring {
		return errors.New("a restore of this realm has not finished; let it finish, or run it again")
	}
	return err
}

func readBackup(in io.Reader) ([]*Record, error) {
	buffered := bufio.NewReader(in)
	if start, _ := buffered.Peek(3); bytes.Equal(start, []byte("\uFEFF")) {
		_, _ = buffered.Discard(len(start))
	}
	decoder := json.NewDecoder(buffered)
	var head backupHead
	if decoder.Decode(&head) != nil || head.Format != backupFormat || head.Version < 1 {
		return nil, errors.New("this is not a backup of a realm")
	}
	if head.Version > BackupVersion {
		return nil, fmt.Errorf("this backup is of version %d, and this release reads up to %d; use a later release", head.Version, BackupVersion)
	}
	var records []*Record
	seen := map[string]bool{}
	for n := 1; n <= head.Records; n++ {
		var line backupRecord
		if err := decoder.Decode(&line); err != nil {
			return nil, fmt.Errorf("the backup is cut short or damaged at record %d of %d: %w", n, head.Records, err)
		}
		record := &Record{Kind: line.Kind, ID: line.ID, Data: append(line.Bytes, line.Text...)}
		if !record.Exists() || seen[record.subject()] || checkWrite([]*Record{record}) != nil {
			return nil, fmt.Errorf("the backup is damaged: record %d is empty, too large or there twice", n)
		}
		seen[record.subject()] = true
		if !line.Expires.IsZero() {
			if record.TTL = time.Until(line.Expires); record.TTL <= 0 {
				continue
			}
		}
		records = append(records, record)
	}
	if decoder.More() {
		return nil, fmt.Errorf("the backup is damaged: it goes on after its %d records", head.Records)
	}
	return records, nil
}
