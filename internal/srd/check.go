package srd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// The limits of a stat block.
const (
	MaxName    = 100 // characters
	MaxHP      = 1_000_000
	MaxBonus   = 99 // also of AC, a DC and a score
	MaxActions = 100
	MaxText    = 50_000 // bytes of prose, all told
)

// Within refuses a figure that is out of its range.
func Within(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %s to %s, and is %d", what, phrase.Number(least), phrase.Number(most), value)
	}
	return nil
}

// CheckName refuses a name that is blank or too long.
func CheckName(what, name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New(what + " is missing")
	}
	if utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("%s has over %d characters", what, MaxName)
	}
	return nil
}

// CheckAbility refuses all but the six.
func CheckAbility(ability world.Ability) error {
	if !slices.Contains(world.Abilities(), ability) {
		return fmt.Errorf("%.20q is not an ability; use STR, DEX, CON, INT, WIS or CHA", ability)
	}
	return nil
}

func checkDice(what, text string) error {
	if _, err := notation.Parse(text); text != "" && err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	return nil
}

// Check gives the first thing that is wrong with a block.
func (b *Block) Check() error {
	err := cmp.Or(CheckName("the name", b.Name), Within("AC", b.AC, 0, MaxBonus), Within("HP", b.HP, 1, MaxHP),
		Within("the initiative bonus", b.Initiative, -MaxBonus, MaxBonus), Within("the critical face", cmp.Or(b.CritOn, 20), 2, 20),
		Within("the level", b.Level, 0, 30), Within("XP", b.XP, 0, 100*MaxHP), checkDice("the hit dice", b.HitDice))
	for ability, score := range b.Scores {
		err = cmp.Or(err, CheckAbility(ability), Within(string(ability), score, 0, MaxBonus))
	}
	for ability, bonus := range b.Saves {
		err = cmp.Or(err, CheckAbility(ability), Within("a saving throw", bonus, -MaxBonus, MaxBonus))
	}
	actions := slices.Concat(b.Actions, b.Legendary, b.Reactions, b.Traits)
	if err = cmp.Or(err, Within("the number of actions and traits", len(actions), 0, MaxActions)); err != nil {
		return err
	}
	text := len(strings.Join(slices.Concat(b.Resistant, b.Immune, b.Vulnerable, b.ConditionImmune,
		[]string{b.ID, b.Kind, b.Desc, b.Armour, b.Speed, b.Skills, b.Senses, b.Languages, b.Challenge}), " "))
	for i, action := range actions {
		if slices.ContainsFunc(actions[:i], func(a Action) bool { return a.Name == action.Name }) {
			return fmt.Errorf("two actions are named %.60q", action.Name)
		}
		if err := b.checkAction(action); err != nil {
			return fmt.Errorf("in %.60q, %w", action.Name, err)
		}
		text += len(action.Desc) + len(action.Usage)
	}
	return Within("the length of its text", text, 0, MaxText)
}

func (b *Block) checkAction(a Action) error {
	err := cmp.Or(CheckName("the name", a.Name), Within("the recharge", a.Recharge, 0, 6), checkDice("the damage", a.Damage),
		Within("the number of steps", len(a.Routine), 0, 20))
	if a.ToHit != nil {
		err = cmp.Or(err, Within("the bonus to hit", *a.ToHit, -MaxBonus, MaxBonus))
	}
	if a.Save != nil {
		err = cmp.Or(err, CheckAbility(a.Save.Ability), Within("the DC", a.Save.DC, 1, MaxBonus), checkDice("the damage", a.Save.Damage))
	}
	for _, step := range a.Routine {
		if b.Action(step.Action) == nil {
			return fmt.Errorf("there is no action named %.60q", step.Action)
		}
		err = cmp.Or(err, checkDice("the count", cmp.Or(step.Count, " ")))
	}
	return err
}
