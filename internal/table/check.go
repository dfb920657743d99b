package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/srd"
)

// mostCounted bounds rounds and ids, far past any evening.
const mostCounted = 1_000_000_000

// check finds what a file could get wrong, so that the rules need not doubt a state.
func (s *State) check() error {
	err := cmp.Or(srd.Within("the number of combatants", len(s.Combatants), 0, MaxCombatants),
		srd.Within("round", s.Round, 0, mostCounted), srd.Within("lastId", int(s.LastID), 0, mostCounted),
		srd.Within("the number of prompts", len(s.Prompts), 0, maxPrompts), srd.Within("the number of beaten foes", len(s.Beaten), 0, maxBeaten),
		srd.Within("the length of the log", len(s.Log), 0, MaxLog))
	if err != nil {
		return err
	}
	if (s.Round > 0 || s.Active != 0) && (s.Round == 0 || s.Find(s.Active) == nil) {
		return errors.New("a fight under way needs both a round and an active combatant")
	}
	taken := map[ID]bool{}
	claim := func(id ID) error {
		if id < 1 || id > s.LastID || taken[id] {
			return fmt.Errorf("id %d must be used once, and be from 1 to lastId", id)
		}
		taken[id] = true
		return nil
	}
	for i, c := range s.Combatants {
		err := cmp.Or(claim(c.ID), c.check())
		for _, effect := range c.Effects {
			err = cmp.Or(err, effect.check(s))
		}
		if err != nil {
			return fmt.Errorf("for combatant %d, %.100q, %w", i+1, c.Name, err)
		}
	}
	for _, p := range s.Prompts {
		if _, gone := s.one(p.Who); cmp.Or(claim(p.ID), gone) != nil {
			return fmt.Errorf("prompt %d needs an id of its own, and a combatant who is here", p.ID)
		}
		for _, share := range cmp.Or(p.Blow, &Blow{}).Shares {
			err = cmp.Or(err, srd.Within("a prompt's damage", share.Total, -2*notation.MaxTotal, 2*notation.MaxTotal))
		}
	}
	for _, foe := range s.Beaten {
		err = cmp.Or(err, srd.Within("XP", foe.XP, 0, mostCounted), srd.Within("worth", foe.Worth, 0, mostCounted))
	}
	return cmp.Or(err, s.checkRecords())
}

func (s *State) checkRecords() error {
	for i, tally := range s.Tallies {
		low, high := notation.Span(tally.Sides)
		if high < 1 || len(tally.Counts) != high-low+1 || slices.Min(tally.Counts) < 0 || i > 0 && s.Tallies[i-1].Sides >= tally.Sides {
			return errors.New("the tallies must rise by sides, and have a count for each face")
		}
	}
	for i, entry := range s.Log {
		if i > 0 && entry.N != s.Log[i-1].N+1 {
			return errors.New("the log's entries must be numbered in order")
		}
	}
	return nil
}

func (c *Combatant) check() error {
	if c.Block == nil {
		return errors.New("the stat block is missing")
	}
	if c.Side != Party && c.Side != Foes {
		return fmt.Errorf("the side must be %s or %s, and is %.20q", Party, Foes, c.Side)
	}
	name := strings.TrimRight(c.Name, " 0123456789") // a copy's number does not count
	err := cmp.Or(c.Block.Check(), srd.CheckName("the name", cmp.Or(name, c.Name)), srd.Within("the length of the name", len(c.Name), 1, 5*srd.MaxName),
		srd.Within("HP", c.HP, 0, c.MaxHP()), srd.Within("temporary HP", c.TempHP, 0, srd.MaxHP),
		srd.Within("initiative", *cmp.Or(c.Initiative, new(0)), -999, 999), checkNotes(c.Notes),
		srd.Within("the number of effects", len(c.Effects), 0, MaxEffects),
		srd.Within("death saves passed", c.Saves.Passed, 0, combat.SavesNeeded-1),
		srd.Within("death saves failed", c.Saves.Failed, 0, combat.SavesNeeded-1))
	if err == nil && c.HP > 0 && (c.Dead || c.Stable) {
		return errors.New("one who is dead or stable has 0 HP")
	}
	return err
}

func (e Effect) check(s *State) error {
	if (e.Rounds > 0 || e.Clock != 0) && s.Find(e.Clock) == nil || e.Caster != 0 && s.Find(e.Caster) == nil {
		return fmt.Errorf("%.100q is tied to a combatant who is not at the table", e.Name)
	}
	least, most := 0, 0
	if e.Name == exhaustion {
		least, most = 1, deadlyExhaustion
	}
	return cmp.Or(srd.CheckName("the effect's name", e.Name), srd.Within("the rounds", e.Rounds, 0, MaxRounds), srd.Within("the level", e.Level, least, most))
}

func (w Weapon) check() error {
	if !slices.Contains([]Weapon{"", Magical, Silvered, Adamantine}, w) {
		return fmt.Errorf("a weapon is plain, magical, silvered or adamantine, and not %.20q", w)
	}
	return nil
}

func checkType(damageType string) error {
	return srd.Within("the length of the damage type", len(damageType), 0, srd.MaxName)
}
