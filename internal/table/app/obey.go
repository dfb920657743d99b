package app

import (
	"errors"
	"fmt"
	"slices"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/table/screen"
	"codexofconquest/internal/ui"
)

var errStale = errors.New("this fight has moved on in another tab, so that was not done. This page has now caught up")

func (x *exchange) obey() error {
	order := x.request.Order
	if x.look(order) {
		return nil
	}
	// A free roll depends on nothing that the tab has seen.
	if x.stale && order.Verb != screen.Roll {
		return errStale
	}
	switch order.Verb {
	case screen.Undo:
		return x.travel("Undone: ", x.shelf.session.Undo)
	case screen.Redo:
		return x.travel("Redone: ", x.shelf.session.Redo)
	case screen.Keep, screen.Recall, screen.Forget, screen.Export, screen.Import, screen.Salvage, screen.Unshelve:
		return x.file(order)
	default:
		return x.command(order)
	}
}

// look obeys an order that changes only what this tab shows, and reports whether it was one.
func (x *exchange) look(order screen.Order) bool {
	view := &x.page.View
	switch order.Verb {
	case "":
	case screen.Show:
		view.Panel, view.Pane = screen.Panel(order.Text), screen.ActPane
		view.Several = view.Panel == screen.SavePanel && len(view.Targets) != 1
	case screen.Look:
		view.Pane = screen.Pane(order.Text)
	case screen.Aim:
		x.target(order.Who)
	case screen.AimAtSide:
		view.Targets = nil
		for _, c := range x.page.State.On(table.Side(order.Text)) {
			if !c.Dead {
				view.Targets = append(view.Targets, c.ID)
			}
		}
	case screen.Several:
		view.Several = !view.Several
	case screen.ActAs:
		view.Actor, view.Targets = order.Who, nil
	case screen.Favour:
		view.Edge.Advantage = view.Edge.Advantage != order.Flag
		view.Edge.Disadvantage = view.Edge.Disadvantage == order.Flag
	case screen.Wait:
		view.Waits = !view.Waits
	case screen.AskForget:
		x.page.Forgetting = order
	case screen.Scout:
		x.page.Alerts.Notice = "Trying foes against the party…"
		x.response.Afterwards = &screen.Request{Op: ui.Battle, Order: screen.Order{Verb: screen.Encounter}}
	default:
		return false
	}
	return true
}

// target never lets go of a lone target, so that its key does the same whatever was chosen before.
func (x *exchange) target(id table.ID) {
	view := &x.page.View
	switch at := slices.Index(view.Targets, id); {
	case !view.Several:
		// A save starts afresh from its first pick, lest the last blow's target be caught in the fireball.
		view.Targets, view.Several = []table.ID{id}, view.Panel == screen.SavePanel
	case at >= 0:
		view.Targets = slices.Delete(view.Targets, at, at+1)
	default:
		view.Targets = append(view.Targets, id)
	}
}

func (x *exchange) travel(done string, step func() (string, error)) error {
	label, err := step()
	if err == nil {
		x.page.Alerts.Notice = phrase.Sentence(done + label)
		x.shelf.save()
	}
	return err
}

func (x *exchange) command(order screen.Order) error {
	commands, spent, err := x.page.Commands(order)
	before := x.page.State.Find(x.page.State.Active)
	if err == nil {
		err = x.do(commands...)
	}
	if err != nil {
		return err
	}
	x.response.Fill = map[string]string{}
	for _, name := range spent {
		x.response.Fill[name] = ""
	}
	x.moveOn(order, before)
	return nil
}

// do applies all of the commands or none, and saves.
func (x *exchange) do(commands ...table.Command) error {
	session := x.shelf.session
	var written []table.Entry
	for _, command := range commands {
		entries, err := session.Do(x.world, command)
		if err != nil {
			return err
		}
		written = append(written, entries...)
	}
	x.shelf.session, x.page.Fresh = session, len(written)
	x.shelf.save()
	for _, entry := range written {
		if entry.Kind == table.Rolled && entry.Roll != nil {
			entry.Text = entry.Roll.Show("dropped ", "")
		}
		x.response.News = phrase.Join("\n", x.response.News, entry.Text)
	}
	return nil
}

// moveOn leaves the tab ready for what usually comes next. Before is whose turn it was.
func (x *exchange) moveOn(order screen.Order, before *table.Combatant) {
	view := &x.page.View
	switch order.Verb {
	case screen.Next, screen.End:
		view.Panel, view.Actor, view.Several, view.Edge = screen.TurnPanel, 0, false, table.Edge{}
		// Allies often share a target, but the other side never does.
		now := x.page.State.Find(x.page.State.Active)
		kept := now != nil && before != nil && now.Side == before.Side && len(view.Targets) == 1
		view.Targets = slices.DeleteFunc(view.Targets, func(id table.ID) bool {
			c := x.page.State.Find(id)
			return !kept || c == nil || c.Dead || c.Side == now.Side
		})
	case screen.Use, screen.Attack, screen.Check, screen.Save, screen.DeathSave, screen.Answer:
		view.Edge = table.Edge{}
	case screen.Encounter:
		view.Panel, view.Rolled = screen.TurnPanel, x.page.Encounter()
		if f, err := x.simulate(); err == nil && f.Difficulty != view.Rolled.Difficulty {
			x.page.Alerts.Notice = fmt.Sprintf("No %s fight was found there, and this one is %s. Roll again, or try another terrain.",
				view.Rolled.Difficulty, f.Difficulty)
		}
	case screen.AddTyped:
		x.response.Focus = screen.NewNameField
	default:
	}
}
