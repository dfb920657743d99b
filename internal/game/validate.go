package game

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// The bounds of a saved state, within which no sum overflows and no roll takes long.
const (
	mostFigure = 1_000_000_000
	mostDice   = 1000
)

// validate finds damage that would stop the rules, whatever the world.
func (s *State) validate() error {
	if err := checkValues(s); err != nil {
		return err
	}
	h, e := &s.Hero, s.Encounter
	scoresInRange := !slices.ContainsFunc(world.Abilities(), func(a world.Ability) bool {
		return *h.Scores.Of(a) < 1 || *h.Scores.Of(a) > hero.MaxScore
	})
	for _, test := range []struct {
		holds bool
		fault string
	}{
		{h.Name != "", "the hero has no name"},
		{h.Level >= 1 && h.Level <= mostDice && scoresInRange, "the hero's level or scores are out of range"},
		{h.HPMax >= 1 && h.HP <= h.HPMax && (h.HP >= 1 || h.HP == 0 && e != nil && e.Mode == Dying), "the hero's HP are out of range"},
		{min(h.XP, h.Gold, h.Surges, h.Indomitable, s.ShortRests, s.Act, s.BattlesWon, s.Clock.Pressure) >= 0, "a count is below zero"},
		{s.Clock.WokeAt >= 0 && s.Clock.WokeAt <= s.Clock.Minute, "the clock is out of range"},
		{slices.Contains([]Defeat{"", OutOfTime, Overwhelmed}, s.Defeat), "it names an unknown defeat"},
		{!slices.ContainsFunc(s.Story.Parked, func(scene *quest.Scene) bool { return len(scene.Bits) == 0 }), "a scene that was put off is empty"},
		{!slices.ContainsFunc(sortedKeys(h.Made), func(id string) bool { return id == "" || h.Made[id].ID != id }), "an item is kept under another's id"},
		{!slices.ContainsFunc(slices.Concat(s.Story.Scenes, s.Story.Parked), s.unbegun), "a scene belongs to a quest that has not begun"},
		{e == nil || e.sound(s.Story.Waiting()), "its fight does not add up"},
	} {
		if !test.holds {
			return errors.New(test.fault)
		}
	}
	return nil
}

// unbegun finds a scene whose quest could be started beside it, and so pay twice.
func (s *State) unbegun(scene *quest.Scene) bool {
	progress := peek(s.Story.Quests, scene.Quest)
	return scene.Quest != "" && !progress.Begun && progress.Status != quest.Complete
}

func (e *Encounter) sound(waiting world.Bit) bool {
	_, staged := waiting.(*world.Combat)
	return slices.Contains([]Mode{PreBattle, Battle, Dying, Victory}, e.Mode) &&
		(e.Source != Staged || staged) && (e.Source != Hooked || e.Catch != nil) &&
		e.Beaten < e.Count+dice.OneIf(e.Mode == Victory) &&
		e.Fight.Phase >= 0 && e.Fight.Effort >= 0 && (e.Mode != Battle || e.Fight.FoeHP > 0 && e.Fight.Effort == e.Effort) &&
		min(e.Saves.Passed, e.Saves.Failed) >= 0 && max(e.Saves.Passed, e.Saves.Failed) < combat.SavesNeeded
}

// checkValues looks all through a value for empty entries, and for figures that no game could reach.
func checkValues(value any) error { return checkValue(reflect.ValueOf(value), "it") }

func checkValue(value reflect.Value, name string) error {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			return checkValue(value.Elem(), name)
		}
	case reflect.Int:
		if n := value.Int(); n > mostFigure || n < -mostFigure {
			return fmt.Errorf("%s is out of range", name)
		}
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			if element.Kind() == reflect.Pointer && element.IsNil() {
				return fmt.Errorf("%s has an empty entry", name)
			}
			if err := checkValue(element, name); err != nil {
				return err
			}
		}
	case reflect.Struct:
		if !recordSound(value.Interface()) {
			return fmt.Errorf("%s is out of range", name)
		}
		for field, inner := range value.Fields() {
			if err := checkValue(inner, field.Name); err != nil {
				return err
			}
		}
	default:
	}
	return nil
}

func recordSound(record any) bool {
	switch record := record.(type) {
	case world.Cell:
		return record.OnMap()
	case world.Item:
		return record.DmgCount <= mostDice
	case world.PassTime:
		return min(record.Hours, record.Minutes) >= 0 && max(record.Hours, record.Minutes) <= mostDice*mostDice
	case world.Damage:
		return record.Amount >= 0
	case world.Choice:
		return optionsDistinct(record.Options)
	case world.Reward:
		return record.Gold >= 0
	case world.Cost:
		return record.Gold >= 0
	case quest.Scene:
		return record.ID != ""
	case quest.Progress:
		return slices.Contains([]quest.Status{quest.Active, quest.Done, quest.Failed, quest.Complete}, record.Status)
	case Attempt:
		return min(record.Beaten, record.Effort) >= 0
	case Grave:
		return record.Gold >= 0
	case Promise:
		return record.Raise >= 0
	case hero.Stack:
		return record.Count > 0
	case Bond:
		return record.Cursor >= 0 && record.Favor >= 0 && record.Favor <= quest.MostFavor
	default:
		return true
	}
}

// optionsDistinct reports whether each option can be read, and picked by an id of its own.
func optionsDistinct(options []world.Option) bool {
	taken := map[string]bool{}
	for i := range options {
		key := options[i].Key()
		if options[i].Label == "" || taken[key] {
			return false
		}
		taken[key] = true
	}
	return true
}
