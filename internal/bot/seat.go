package bot

import (
	"fmt"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/game"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/record"
)

// controls are all that a player has of a game.
type controls interface {
	// look gives the game as it stands, without its stream. What it points to is renewed by each command.
	look() *game.Game
	// send reports whether the game took the command.
	send(game.Command) bool
	// spent reports whether the budget is used up.
	spent() bool
	// has reports whether this run has ever held an item, or taken an option.
	has(fact) bool
	// idle counts the commands since the last that brought a new item, option or level.
	idle() int
}

// seat holds the real game, and keeps the account of a run.
type seat struct {
	game  *game.Game
	view  game.Game
	index *index
	// decoy is what the view has in place of the stream.
	decoy func() dice.Stream

	budget, refused int
	// news counts what the run has reached, and lastNews is the command that last added to it.
	news, lastNews int
	result         Result
	reached        reached
	transcript     *transcript
}

func newSeat(b *Bot, options Options, legacy game.Legacy) (*seat, error) {
	setup := game.Setup{Seed: options.Seed, NoDeadline: options.Goal == All, Legacy: legacy}
	g, events, err := game.New(b.land, setup)
	if err != nil {
		return nil, fmt.Errorf("the game cannot begin: %w", err)
	}
	s := &seat{
		game: g, index: b.index, decoy: func() dice.Stream { return 0 },
		budget: options.budget(), result: Result{Seed: options.Seed}, reached: reached{},
	}
	if options.Record {
		s.result.Record = &record.Record{Setup: &setup, Steps: []record.Step{}}
	}
	if options.Transcript != nil {
		s.transcript = newTranscript(options.Transcript, g)
	}
	for _, stack := range g.Hero.Bag {
		s.reached[fact{itemHeld, stack.Item}] = true
	}
	s.note(events)
	return s, nil
}

func (s *seat) look() *game.Game { return &s.view }

// spent counts refused commands too, so that no loop can go on for ever.
func (s *seat) spent() bool { return s.result.Commands+s.refused >= s.budget }

func (s *seat) has(f fact) bool { return s.reached[f] }

func (s *seat) idle() int { return s.result.Commands - s.lastNews }

func (s *seat) send(command game.Command) bool {
	if s.spent() {
		return false
	}
	option := s.index.optionNamed(s.game.Story.Waiting(), command.Action)
	events, err := s.game.Apply(command)
	if err != nil {
		s.refused++
		return false
	}
	s.result.Commands++
	s.result.Fights += dice.OneIf(command.Action == "fight")
	if option != "" {
		s.reached[fact{optionTaken, option}] = true
	}
	if r := s.result.Record; r != nil {
		r.Steps = append(r.Steps, record.StepOf(command, s.game))
	}
	s.note(events)
	return true
}

func (s *seat) note(events []event.Event) {
	for _, e := range events {
		if got, ok := e.(event.Got); ok {
			s.reached[fact{itemHeld, got.Item.ID}] = true
		}
	}
	if s.transcript != nil {
		s.transcript.add(events)
	}
	if news := len(s.reached) + s.game.Hero.Level; news != s.news {
		s.news, s.lastNews = news, s.result.Commands
	}
	s.view = *s.game
	s.view.Stream = s.decoy()
}

// play lets a player have its run, and closes the account.
func (s *seat) play(p *player) (Result, reached, error) {
	p.play()
	g, r := s.game, &s.result
	r.Day, r.Level, r.Deaths, r.Casts = g.Day(), g.Hero.Level, g.Hero.Deaths(), g.Angling.Casts
	r.Contracts, r.Hash, r.Defeat = p.have(fact{kind: contractReturned}), g.Hash(), g.Defeat
	if endings := g.World.Campaign.Endings; g.Finish != nil {
		r.Won, r.Ending = true, g.Finish.Ending
		r.Best = len(endings) == 0 || r.Ending == endings[0].ID
		if p.goal == All {
			r.legacy = new(g.Bequeath(""))
		}
	}
	if !r.Won || p.goal == Best && !r.Best || !g.Quests().Holds(p.terms) {
		r.Stuck, r.MissedDeadline = p.shortfall(), g.Defeat == game.OutOfTime || r.Won && p.hurried
	}
	if r.Record != nil {
		r.Record.Hash = r.Hash
	}
	s.noteLastState()
	if s.transcript != nil {
		return *r, s.reached, s.transcript.close(r.Stuck)
	}
	return *r, s.reached, nil
}

func (s *seat) noteLastState() {
	g := s.game
	for id := range g.Visits {
		s.reached[fact{visited, id}] = true
	}
	for id := range g.Kills {
		s.reached[fact{monsterMet, id}] = true
	}
	for _, stack := range g.Hero.Bag {
		s.reached[fact{itemHeld, stack.Item}] = true
	}
	for id, progress := range g.Story.Quests {
		if progress.Status != quest.Active {
			s.reached[fact{questDone, id}] = true
		}
	}
}
