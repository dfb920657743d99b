package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// What follows is for a host that joins several players' games. None of it is an action, so no client can ask for it.

// Reseed replaces the stream, so that the rolls seen so far say nothing of those to come.
func (g *Game) Reseed(stream dice.Stream) { g.Stream = stream }

// PublicHash is Hash without the stream, which a player could work out from it, and the allies, who come and go.
func (g *Game) PublicHash() string {
	public := Game{State: g.State}
	public.Stream, public.Allies = 0, 0
	return public.Hash()
}

// ApplyAmong is Apply for a hero with allies, whom company counts in any cell.
func (g *Game) ApplyAmong(command Command, company func(world.Cell) int) ([]event.Event, error) {
	g.company = company
	defer func() { g.company = nil }()
	g.SetAllies(company(g.Cell))
	return g.Apply(command)
}

// seekEscort counts the allies at either end of a step, so that a party can walk in file and a lone journey has none.
func (g *Game) seekEscort(to world.Cell) {
	if g.company != nil {
		g.SetAllies(max(g.company(g.Cell), g.company(to)))
	}
}

// Goods are one side of a trade.
type Goods struct {
	Gold  int          `json:"gold,omitempty"`
	Items []hero.Stack `json:"items,omitempty"`
}

// Empty reports whether there is nothing in them.
func (goods Goods) Empty() bool { return goods.Gold == 0 && len(goods.Items) == 0 }

// Tradable is all that the hero could part with: the purse, and whatever is neither bound nor in use.
func (g *Game) Tradable() Goods {
	goods := Goods{Gold: g.Hero.Gold}
	for _, item := range g.Sheet().Held() {
		if spare := g.Hero.Spare(item.ID); spare > 0 && !item.Type.Bound() {
			goods.Items = append(goods.Items, hero.Stack{Item: item.ID, Count: spare})
		}
	}
	return goods
}

// AtLeisure says why the hero cannot deal with another player now, or is nil.
func (g *Game) AtLeisure() error {
	switch {
	case g.Defeat != "":
		return fmt.Errorf("%s's run is over", g.Hero.Name)
	case g.Encounter != nil:
		return fmt.Errorf("%s has a fight to finish first", g.Hero.Name)
	}
	return nil
}

// CanPartWith says why the hero cannot hand over the goods, or is nil.
func (g *Game) CanPartWith(goods Goods) error {
	switch {
	case goods.Gold < 0:
		return errors.New("gold cannot be below 0")
	case goods.Gold > g.Hero.Gold:
		return fmt.Errorf("%s does not have %s", g.Hero.Name, phrase.Gold(goods.Gold))
	}
	for i, stack := range goods.Items {
		if slices.ContainsFunc(goods.Items[:i], func(earlier hero.Stack) bool { return earlier.Item == stack.Item }) {
			return fmt.Errorf("%.80q is listed twice; give it once, with a count", stack.Item)
		}
		if err := g.canSpare(stack); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) canSpare(stack hero.Stack) error {
	h := &g.Hero
	switch item := g.Sheet().Item(stack.Item); {
	case item == nil:
		return fmt.Errorf("%s has no item %.80q that can be traded", h.Name, stack.Item)
	case item.Type.Bound():
		return fmt.Errorf("%s cannot be traded", item.Name)
	case stack.Count < 1:
		return fmt.Errorf("the count of %s must be at least 1", item.Name)
	case h.Count(item.ID) == 0:
		return fmt.Errorf("%s has no %s left", h.Name, item.Name)
	case h.Count(item.ID) < stack.Count:
		return fmt.Errorf("%s has only %d of %s", h.Name, h.Count(item.ID), item.Name)
	case h.Spare(item.ID) < stack.Count:
		return fmt.Errorf("%s has %s equipped", h.Name, item.Name)
	}
	return nil
}

// Trade swaps goods between two heroes, and returns what happens to each. If it returns an error, nothing has changed.
func Trade(a, b *Game, fromA, fromB Goods) (toA, toB []event.Event, err error) {
	for _, err := range []error{a.AtLeisure(), b.AtLeisure(), a.CanPartWith(fromA), b.CanPartWith(fromB)} {
		if err != nil {
			return nil, nil, err
		}
	}
	a.handOver(fromA, b)
	b.handOver(fromB, a)
	a.settle()
	b.settle()
	return a.takeEvents(), b.takeEvents(), nil
}

func (g *Game) handOver(goods Goods, to *Game) {
	if goods.Gold > 0 {
		g.Hero.Gold -= goods.Gold
		to.Hero.Gold += goods.Gold
		g.emit(event.Paid{Gold: -goods.Gold})
		to.emit(event.Paid{Gold: goods.Gold})
	}
	for _, stack := range goods.Items {
		given := g.Sheet().Item(stack.Item)
		got := to.Sheet().Item(stack.Item)
		// Ids that Make gave are the hero's own: another hero may have a different item under the same one.
		switch record := *given; {
		case strings.HasPrefix(record.ID, "made.") && g.World.Item(record.ID) == nil:
			record.ID = ""
			got = to.Hero.Make(record)
		case got == nil:
			got = to.Hero.Make(record)
		}
		to.Hero.Add(got.ID, g.Hero.Remove(given.ID, stack.Count))
		g.emit(event.Got{Item: given, Count: -stack.Count})
		to.emit(event.Got{Item: got, Count: stack.Count})
	}
}
