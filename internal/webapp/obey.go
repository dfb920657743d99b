package webapp

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/session"
	"codexofconquest/internal/ui"
)

// exchange is one request and what has come of it.
type exchange struct {
	*App
	// opened is the game that a command was given to.
	opened  *session.Session
	request ui.Request
	at      ui.Position

	refusal, notice string
	// turned is true if there is new text to read out, and recap if the player has just come back to a game.
	turned, recap bool
	download      *ui.File
}

var errStale = errors.New("this game has moved on in another tab, so that action was not taken. This page has now caught up")

func (x *exchange) obey() error {
	request := &x.request
	switch request.Op {
	case ui.ShowTitle:
		x.at = ui.Position{}
	case ui.ShowPanel:
		x.at.Panel = request.Panel
	case ui.Redraw:
	case ui.ShowCreation:
		x.create()
	case ui.Redraft:
		x.at.Scores = request.Scores
	case ui.Begin:
		return x.begin()
	case ui.Continue:
		return x.resume(x.library.Open(request.Slot))
	case ui.Import:
		return x.importSave()
	case ui.Act:
		return x.act()
	case ui.Rewind:
		return x.command(func(s *session.Session) error { return s.Rewind(request.Day) })
	case ui.PickCell:
		return x.pick()
	case ui.Export, ui.ExportRecord:
		return x.export()
	case ui.Duplicate:
		return x.duplicate()
	case ui.AskDelete:
		x.at = ui.Position{Slot: request.Slot}
	case ui.Delete:
		x.at = ui.Position{}
		return x.library.Delete(request.Slot)
	case ui.Configure:
		x.prefer(preferences{request.Settings, x.preferences.LastSlot})
	default:
		return fmt.Errorf("the page asked for %.40q, which this game does not know", request.Op)
	}
	return nil
}

// create opens the creation screen. From a game in play, it is New Game+.
func (x *exchange) create() {
	forebear := 0
	if x.at.Screen == ui.PlayScreen {
		forebear = x.at.Slot
	}
	x.at = ui.Position{Screen: ui.CreationScreen, Slot: forebear, Scores: x.library.Land.World.Rules.Hero.Presets[0].Scores}
}

// forebear is the finished run that the hero being made follows, or nil.
func (x *exchange) forebear() *game.Game {
	if x.at.Slot == 0 {
		return nil
	}
	if s, err := x.library.Open(x.at.Slot); err == nil && s.Game.Finish != nil {
		return s.Game
	}
	return nil
}

func (x *exchange) begin() error {
	fields := x.request.Fields
	setup := game.Setup{Name: fields[ui.NameField], Scores: x.at.Scores, Seed: x.seed(), NoDeadline: fields[ui.NoDeadlineField] != ""}
	if strings.TrimSpace(setup.Name) == "" {
		return errors.New("the hero needs a name")
	}
	if forebear := x.forebear(); forebear != nil {
		setup.Legacy = forebear.Bequeath(fields[ui.TestamentField])
	}
	s, err := x.library.New(setup)
	if err == nil {
		x.play(s)
	}
	return err
}

func (x *exchange) play(s *session.Session) {
	x.at, x.turned = ui.Position{Screen: ui.PlayScreen, Slot: s.Slot}, true
	x.prefer(preferences{x.preferences.Settings, s.Slot})
}

func (x *exchange) resume(s *session.Session, err error) error {
	if err == nil {
		x.play(s)
		x.recap = true
	}
	return err
}

// turnOf marks a state well enough to tell a stale tab from a current one.
func turnOf(s *session.Session) string {
	return fmt.Sprintf("%d-%x", s.Turn, record.StepOf(game.Command{}, s.Game).Check)
}

// command changes the game in play, if this tab has seen it as it stands.
func (x *exchange) command(change func(*session.Session) error) error {
	s, err := x.library.Open(x.at.Slot)
	switch {
	case err != nil:
		return err
	case x.at.Turn != turnOf(s):
		return errStale
	}
	x.opened, err = s, change(s)
	x.turned = err == nil
	return err
}

func (x *exchange) act() error {
	command := x.request.Command
	return x.command(func(s *session.Session) error {
		keep, err := s.Play(command)
		if err != nil {
			return err
		}
		x.owed = func() bool {
			failed := s.Unsaved != nil
			keep()
			return failed != (s.Unsaved != nil)
		}
		if !x.ShowsFirst {
			x.Settle()
		}
		x.at.Follow(command, s.Game)
		return nil
	})
}

func (x *exchange) pick() error {
	if cell := x.request.Cell; cell != nil && !cell.OnMap() {
		return errors.New("that is off the edge of the map")
	}
	x.at.Picked, x.at.Panel = x.request.Cell, cmp.Or(x.request.Panel, x.at.Panel)
	return nil
}
