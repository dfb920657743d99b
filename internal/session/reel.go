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

// reelHead is a record with no commands, with the turn at which they start and the check of the game at that turn.
type reelHead struct {
	record.Record
	Turn  int    `json:"turn"`
	Check uint32 `json:"check"`
}

func partFile(part int) string { return "record-" + strconv.Itoa(part) + ".json" }

func (s *Session) check() uint32 { return record.StepOf(game.Command{}, s.Game).Check }

// beginRecord starts the record afresh: from a setup, or if that is nil, from the game as it stands.
// While the game is unsaved there is no record, since its slot may be another's and room is short.
func (s *Session) beginRecord(setup *game.Setup) {
	head := reelHead{record.Record{Origin: s.library.origin, Setup: setup}, s.Turn, s.check()}
	if setup == nil {
		head.State = &s.Game.State
	}
	if s.reel = nil; s.Unsaved == nil && s.putJSON(reelHeadFile, head) {
		s.reel = &reel{firstTurn: s.Turn}
	}
}

// loadReel takes up the stored record, or begins a new one if that does not lead to this state of this world.
func (s *Session) loadReel() {
	if s.reel != nil {
		return
	}
	var head reelHead
	if s.stored != nil && s.getJSON(reelHeadFile, &head) && head.Origin == s.library.origin {
		switch count := s.Turn - head.Turn; {
		case count == 0 && head.Check == s.check():
			s.reel = &reel{firstTurn: head.Turn}
		case count > 0:
			if steps := s.part((count-1)/partSteps, (count-1)%partSteps+1); steps != nil && steps[len(steps)-1].Check == s.check() {
				s.reel = &reel{firstTurn: head.Turn, steps: steps[:count%partSteps]}
			}
		}
	}
	if s.reel == nil {
		s.beginRecord(nil)
	}
}

// part is the first steps of a part, or nil if it has too few. Any after them are from a future that was undone.
func (s *Session) part(number, want int) []record.Step {
	var steps []record.Step
	if !s.getJSON(partFile(number), &steps) || len(steps) < want {
		return nil
	}
	return steps[:want]
}

// keepStep writes the whole of the current part, so a write that fails is made good by the next.
func (s *Session) keepStep(step record.Step) {
	if s.reel == nil {
		return
	}
	s.reel.steps = append(s.reel.steps, step)
	stored := s.putJSON(partFile((s.Turn-1-s.reel.firstTurn)/partSteps), s.reel.steps)
	if len(s.reel.steps) < partSteps {
		return
	}
	if s.reel.steps = nil; !stored {
		s.reel = nil
	}
}

// Record gathers the game's record.
func (s *Session) Record() (*record.Record, error) {
	s.loadReel()
	var head reelHead
	whole := s.reel != nil && s.getJSON(reelHeadFile, &head)
	for number := 0; whole && number < (s.Turn-head.Turn)/partSteps; number++ {
		steps := s.part(number, partSteps)
		head.Steps, whole = append(head.Steps, steps...), steps != nil
	}
	if !whole {
		return nil, errors.New("part of this game's record was never stored; export the save instead")
	}
	head.Steps, head.Hash = append(head.Steps, s.reel.steps...), s.Game.Hash()
	return &head.Record, nil
}

// putJSON stores a piece of the record if it can. Play goes on without it.
func (s *Session) putJSON(file string, value any) bool {
	data, err := json.Marshal(value)
	return err == nil && s.put(file, data) == nil
}

func (s *Session) getJSON(file string, value any) bool {
	data, err := s.get(file)
	return err == nil && json.Unmarshal(data, value) == nil
}
