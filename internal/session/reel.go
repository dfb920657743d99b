package session

import (
	"encoding/json"
	"errors"
	"strconv"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
)

// A slot's record is a head and numbered parts, so that a command rewrites only a small file.
const (
	reelHeadFile = "record.json"
	partSteps    = 100
)

// reel is the part of the record that is being added to.
type reel struct {
	firstTurn int
	steps     []record.Step
}

// reelHead is a record with no commands, and the turn at which they start.
type reelHead struct {
	record.Record
	Turn int `json:"turn"`
}

func partFile(part int) string { return "record-" + strconv.Itoa(part) + ".json" }

// beginRecord starts the record afresh: from a setup, or if that is nil, from the game as it stands.
func (s *Session) beginRecord(setup *game.Setup) {
	head := reelHead{record.Record{Origin: s.library.origin, Setup: setup}, s.Turn}
	if setup == nil {
		head.State = &s.Game.State
	}
	s.reel = &reel{firstTurn: s.Turn}
	s.putJSON(reelHeadFile, head)
}

// loadReel takes up the stored record, or begins a new one if that does not lead to this turn of this world.
func (s *Session) loadReel() {
	if s.reel != nil {
		return
	}
	var head reelHead
	var steps []record.Step
	sound := s.getJSON(reelHeadFile, &head) && head.Origin == s.library.origin && head.Turn <= s.Turn
	count := s.Turn - head.Turn
	if kept := count % partSteps; sound && (kept == 0 || s.getJSON(partFile(count/partSteps), &steps) && len(steps) >= kept) {
		s.reel = &reel{firstTurn: head.Turn, steps: steps[:kept]}
		return
	}
	s.beginRecord(nil)
}

func (s *Session) keepStep(step record.Step) {
	s.reel.steps = append(s.reel.steps, step)
	s.putJSON(partFile((s.Turn-1-s.reel.firstTurn)/partSteps), s.reel.steps)
	if len(s.reel.steps) == partSteps {
		s.reel.steps = nil
	}
}

// Record gathers the game's record.
func (s *Session) Record() (*record.Record, error) {
	s.loadReel()
	var head reelHead
	whole := s.getJSON(reelHeadFile, &head)
	count := s.Turn - head.Turn
	for part := 0; whole && len(head.Steps) < count; part++ {
		var steps []record.Step
		want := min(partSteps, count-len(head.Steps))
		if whole = s.getJSON(partFile(part), &steps) && len(steps) >= want; whole {
			head.Steps = append(head.Steps, steps[:want]...)
		}
	}
	if !whole {
		return nil, errors.New("part of this game's record was never stored; export the save instead")
	}
	head.Hash = s.Game.Hash()
	return &head.Record, nil
}

// putJSON stores a piece of the record if it can. Play goes on without it, and Record finds the gap.
func (s *Session) putJSON(file string, value any) {
	if data, err := json.Marshal(value); err == nil {
		_ = s.put(file, data)
	}
}

func (s *Session) getJSON(file string, value any) bool {
	data, err := s.get(file)
	return err == nil && json.Unmarshal(data, value) == nil
}
