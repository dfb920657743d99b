package session

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/save"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/words"
)

const morningFile = "morning-"

// keepMorning stores the first state of the day, packed, since a browser has room for only a few megabytes.
// A morning that finds no room is simply not offered later.
func (s *Session) keepMorning() {
	canBeLost := s.Game.Deadline() > 0 || s.Game.PressureLimit() > 0
	if s.Unsaved != nil || !canBeLost || s.Game.Mode() == game.Lost {
		return
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(s.stored) // a buffer never fails to write
	_ = packer.Close()
	_ = s.put(morningFile+strconv.Itoa(s.Game.Day()), base64.StdEncoding.AppendEncode(nil, packed.Bytes()))
}

// Mornings lists the days that a lost run can go back to.
func (s *Session) Mornings() (days []int) {
	prefix := s.library.key(s.Slot, morningFile)
	keys, _ := s.library.store.Keys(prefix)
	for _, key := range keys {
		if day, err := strconv.Atoi(strings.TrimPrefix(key, prefix)); err == nil {
			days = append(days, day)
		}
	}
	slices.Sort(days)
	return days
}

func (s *Session) forgetMornings(after int) {
	for _, day := range s.Mornings() {
		if day > after {
			_ = s.library.store.Delete(s.library.key(s.Slot, morningFile+strconv.Itoa(day))) // that day writes over it
		}
	}
}

// Rewind takes a lost run back to the morning of a day.
func (s *Session) Rewind(day int) error {
	if s.Game.Mode() != game.Lost {
		return errors.New("only a lost run can go back to a morning")
	}
	morning, err := s.morning(day)
	if errors.Is(err, storage.ErrNotFound) {
		return fmt.Errorf("no morning of day %d is kept; pick one of the days on offer", day)
	}
	if err != nil {
		return fmt.Errorf("the morning of day %d cannot be opened: %w", day, err)
	}
	s.Game, s.Turn, s.Notices, s.reel = morning.Game, morning.Turn, morning.Notices, nil
	s.Fresh, s.latest = 0, 0
	s.Page = append([]words.Line{{Kind: words.Note, Icon: "sun", Text: fmt.Sprintf("It is day %d again.", day)}}, morning.Page...)
	s.write()
	s.forgetMornings(day)
	return nil
}

func (s *Session) morning(day int) (*Session, error) {
	packed, err := s.get(morningFile + strconv.Itoa(day))
	if err != nil {
		return nil, err
	}
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, save.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return s.library.read(data)
}
