package app

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/table/screen"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

// maxName is the most characters in the name of a kept file.
const maxName = 60

func (x *exchange) file(order screen.Order) error {
	key := x.shelf.folder(order.Flag) + order.Text
	switch order.Verb {
	case screen.Keep, screen.Export:
		return x.write(order)
	case screen.Recall:
		data, err := x.shelf.store.Get(key)
		if err != nil {
			return err
		}
		return x.read(data)
	case screen.Import:
		return x.read(x.request.File)
	case screen.Forget:
		return x.shelf.store.Delete(key)
	case screen.Salvage:
		x.response.Download = &ui.File{Name: "damaged-encounter.json", Text: string(x.shelf.stored)}
		return nil
	default:
		return x.shelf.unshelve()
	}
}

func (x *exchange) write(order screen.Order) error {
	name, state := strings.TrimSpace(x.page.Fields[screen.FileNameField]), *x.page.State
	kind, file := "encounter", table.EncounterFile(name, state)
	if order.Flag {
		kind, file = "party", table.PartyFile(name, state)
	}
	data, err := table.Encode(file)
	switch {
	case order.Flag && len(state.On(table.Party)) == 0:
		return errors.New("nobody at the table is in the party")
	case utf8.RuneCountInString(name) > maxName:
		return fmt.Errorf("a name has at most %d characters", maxName)
	case err != nil:
		return err
	case order.Verb == screen.Export:
		x.response.Download = &ui.File{Name: phrase.Join("-", world.Slug(name), kind) + ".json", Text: string(data)}
		return nil
	case name == "":
		x.response.Focus = screen.FileNameField
		return fmt.Errorf("the %s needs a name to be kept under", kind)
	}
	if err := x.shelf.store.Put(x.shelf.folder(order.Flag)+name, data); err != nil {
		return fmt.Errorf("the %s was not kept: %w. Export it instead", kind, err)
	}
	x.page.Alerts.Notice = "The " + kind + " is kept as " + name + "."
	return nil
}

func (x *exchange) read(data []byte) error {
	file, err := table.Decode(data)
	switch {
	case err != nil:
		return fmt.Errorf("nothing was imported: %w", err)
	case file.Encounter != nil:
		view := &x.page.View
		view.Panel, view.Targets, view.Actor = screen.TurnPanel, nil, 0
		return x.do(table.Load{Encounter: *file.Encounter})
	case len(file.Party) > 0:
		return x.do(table.AddParty{Members: file.Party})
	}
	notice := "The bestiary has gained " + phrase.Count(len(file.Monsters), "monster") + "."
	if n := len(file.Skipped); n > 0 {
		notice += fmt.Sprintf(" %d could not be read: %s", n, strings.Join(file.Skipped[:min(n, 3)], "; "))
	}
	x.page.Alerts.Notice, x.page.View.Panel = notice, screen.AddPanel
	return x.shelf.shelve(file.Monsters)
}
