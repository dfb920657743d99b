package preview

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/webapp"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// slot is where a take's one game is kept.
const slot = 1

// script is all that it takes to play a preview again.
type script struct {
	// quest is "" for a game from the beginning, and level is 0 for the level that suits the quest.
	quest string
	level int
	seed  uint32
	moves []move
}

// move is something that the author did.
type move struct {
	command game.Command
	label   string
	// among is every option of the choice that it answered.
	among []string
}

// take is a script played on one world, as far as that world lets it go.
type take struct {
	land    game.Land
	library *session.Library
	app     *webapp.App
	// played counts the moves that were made, and unmet is game.Rehearsal's.
	played int
	level  int
	unmet  []string
}

var errNoQuest = errors.New("the world has no such quest")

// stage plays the script's moves until one is no longer open.
func (s *script) stage(land game.Land) (*take, error) {
	start, err := s.opening(land)
	if err != nil {
		return nil, err
	}
	origin, store := record.OriginOf(land.World.Campaign.ID, nil), storage.NewMemory()
	t := &take{
		land: land, library: session.NewLibrary(land, origin, store), level: start.Hero.Level, unmet: start.Unmet,
		app: webapp.New(land, origin, store, func() uint32 { return s.seed }),
	}
	file, err := save.Encode(save.File{World: origin.World, Page: words.Tell(start.Events), State: start.State})
	if err != nil {
		return nil, err
	}
	run, err := t.library.Import(file)
	if err != nil {
		return nil, err
	}
	for t.played < len(s.moves) && run.Do(s.moves[t.played].on(run.Game)) == nil {
		t.played++
	}
	return t, nil
}

func (s *script) opening(land game.Land) (*game.Rehearsal, error) {
	w := land.World
	if s.quest == "" {
		run, events, err := game.New(land, game.Setup{Seed: s.seed})
		return &game.Rehearsal{Game: run, Events: events}, err
	}
	id, known := w.Follow(world.Quests, s.quest)
	if !known {
		return nil, fmt.Errorf("%w as %q", errNoQuest, s.quest)
	}
	quest := w.Quest(id)
	h, err := odds.UsualHero(w, min(cmp.Or(s.level, quest.Level, game.SuitedLevel(w, quest)), len(w.Rules.Levels)))
	if err != nil {
		return nil, err
	}
	return game.Rehearse(land, quest, h, s.seed)
}

// options lists the actions that answer the choice on show, if there is one.
func options(run *game.Game) (ids []string) {
	if choice, ok := run.Story.Waiting().(*world.Choice); ok {
		for i := range choice.Options {
			ids = append(ids, "choose:"+choice.Options[i].Key())
		}
	}
	return ids
}

// on follows a quest that has been renamed, and an option that has been reworded, since an option's id comes from its label.
func (m move) on(run *game.Game) game.Command {
	if former, starts := strings.CutPrefix(m.command.Action, "quest:"); starts {
		id, _ := run.World.Follow(world.Quests, former)
		return game.Command{Action: "quest:" + id}
	}
	now, at := options(run), slices.Index(m.among, m.command.Action)
	if at < 0 || len(now) != len(m.among) || slices.Contains(now, m.command.Action) || slices.Contains(m.among, now[at]) {
		return m.command
	}
	// A choice with no option left in common is another choice.
	if !slices.ContainsFunc(now, func(id string) bool { return slices.Contains(m.among, id) }) {
		return m.command
	}
	return game.Command{Action: now[at]}
}

// answer passes a request to the game, and adds to the script whatever move it makes.
func (t *take) answer(s *script, request ui.Request) json.RawMessage {
	if !slices.Contains([]ui.Op{ui.Act, ui.ShowPanel, ui.PickCell, ui.Rewind, ui.Configure, ui.Export}, request.Op) {
		// A preview has no title screen and no other slots.
		request = ui.Request{Op: ui.ShowPanel, Panel: request.At.Panel, Charted: request.Charted}
	}
	request.At.Screen, request.At.Slot = ui.PlayScreen, slot
	made := move{command: request.Command, label: request.Command.Action}
	if run, err := t.library.Open(slot); err == nil && request.Op == ui.Act {
		made.among = options(run.Game)
		for _, action := range run.Game.Actions() {
			if action.ID == request.Command.Action {
				made.label = action.Label
			}
		}
	}
	data, _ := json.Marshal(request) // a request is plain data
	answer := t.app.Handle(data)
	if run, err := t.library.Open(slot); err == nil && run.Turn != t.played {
		// Going back to a morning lowers the turn.
		if s.moves = s.moves[:min(run.Turn, t.played)]; run.Turn > t.played {
			s.moves = append(s.moves, made)
		}
		t.played = run.Turn
	}
	return answer
}
