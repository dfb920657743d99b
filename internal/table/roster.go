package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
)

func (c Add) apply(r *reducer) error {
	block, count := c.Block, cmp.Or(c.Count, 1)
	block.Name = strings.TrimSpace(block.Name)
	if err := cmp.Or(block.Check(), srd.Within("the number of copies", count, 1, MaxCombatants), r.room(count)); err != nil {
		return err
	}
	names := r.number(block.Name, count)
	if count == 1 {
		r.say(Noted, nil, "%s joins.", names[0])
	} else {
		r.say(Noted, nil, "%s to %s join.", names[0], names[count-1])
	}
	for _, name := range names {
		joiner := Combatant{Name: name, Side: cmp.Or(c.Side, Foes), Block: &block, Hidden: c.Hidden, HP: block.HP}
		if c.Initiative != nil {
			joiner.Initiative = new(*c.Initiative)
		}
		if c.RollHP && block.HitDice != "" {
			rolled, err := r.roll(block.HitDice)
			if err != nil {
				return err
			}
			own := block
			own.HP = min(max(rolled.Total, 1), srd.MaxHP)
			joiner.Block, joiner.HP = &own, own.HP
		}
		if err := r.join(joiner); err != nil {
			return err
		}
	}
	return nil
}

func (r *reducer) room(count int) error {
	if len(r.Combatants)+count > MaxCombatants {
		return fmt.Errorf("a table holds at most %d combatants; remove some first", MaxCombatants)
	}
	return nil
}

// number names new copies. A lone one has no number until a second arrives.
func (r *reducer) number(name string, count int) (names []string) {
	highest := 0
	for _, c := range r.Combatants {
		if suffix, ok := strings.CutPrefix(c.Name, name+" "); ok {
			if n, err := strconv.ParseInt(suffix, 10, 24); err == nil {
				highest = max(highest, int(n))
			}
		}
	}
	if i := slices.IndexFunc(r.Combatants, func(c Combatant) bool { return c.Name == name }); i >= 0 {
		highest++
		r.Combatants[i].Name = name + " " + strconv.Itoa(highest)
	}
	if highest == 0 && count == 1 {
		return []string{name}
	}
	for i := range count {
		names = append(names, name+" "+strconv.Itoa(highest+i+1))
	}
	return names
}

func (r *reducer) join(c Combatant) error {
	c.ID = r.newID()
	if err := cmp.Or(r.room(1), c.check()); err != nil {
		return err
	}
	if c.Side == Foes {
		r.Spoils = nil
	}
	if c.Initiative == nil && r.Round > 0 {
		c.Initiative = r.initiative(&c, c.Name)
	}
	r.seat(c)
	return nil
}

func (c AddParty) apply(r *reducer) error {
	var joined []ID
	for _, member := range cloned(c.Members) {
		if slices.ContainsFunc(r.Combatants, func(here Combatant) bool { return here.Name == member.Name }) {
			continue
		}
		if err := r.join(member.betweenFights()); err != nil {
			return err
		}
		joined = append(joined, r.LastID)
	}
	if len(joined) == 0 {
		return errors.New("all of that party are already here")
	}
	r.label = "Add the party"
	r.say(Noted, nil, "The party joins: %s.", r.names(joined))
	return nil
}

// betweenFights keeps wounds and lasting conditions, and nothing that is tied to a fight's turns or ids.
func (c Combatant) betweenFights() Combatant {
	c.Initiative, c.Spent, c.Concentration = nil, nil, ""
	c.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(e Effect) bool { return e.Rounds > 0 || e.Caster != 0 })
	return c
}

func (c Load) apply(r *reducer) error {
	from := c.Encounter
	if err := from.check(); err != nil {
		return err
	}
	r.LastID, r.Round, r.Active, r.Spoils = from.LastID, from.Round, from.Active, from.Spoils
	r.Combatants, r.Prompts, r.Beaten = cloned(from.Combatants), from.Prompts, from.Beaten
	r.say(Noted, nil, "An encounter of %s is loaded.", phrase.Count(len(r.Combatants), "combatant"))
	return nil
}

func (c Remove) apply(r *reducer) error {
	r.label = "Remove " + r.names(c.Targets)
	err := r.each(c.Targets, func(leaver *Combatant) error {
		if r.say(Noted, nil, "%s leaves.", leaver.Name); leaver.Side == Foes && leaver.Dead {
			r.Beaten = last(append(r.Beaten, leaver.beaten()), maxBeaten)
		}
		return nil
	})
	if err == nil {
		r.remove(func(leaver *Combatant) bool { return slices.Contains(c.Targets, leaver.ID) })
	}
	return err
}

const maxBeaten = 10 * MaxCombatants

// remove hands the turn on first, so that nobody who stays loses one.
func (r *reducer) remove(leaves func(*Combatant) bool) {
	gone := map[ID]bool{}
	for i := range r.Combatants {
		if c := &r.Combatants[i]; leaves(c) {
			gone[c.ID] = true
			r.loseConcentration(c)
		}
	}
	if gone[r.Active] && !r.advance(func(c *Combatant) bool { return !gone[c.ID] && !c.Dead }) {
		r.stop()
	}
	r.Combatants = slices.DeleteFunc(r.Combatants, func(c Combatant) bool { return gone[c.ID] })
	r.Prompts = slices.DeleteFunc(r.Prompts, func(p Prompt) bool { return gone[p.Who] })
	for _, c := range r.Combatants {
		for i, effect := range c.Effects {
			if gone[effect.Clock] {
				c.Effects[i].Clock = c.ID
			}
		}
	}
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (c Edit) apply(r *reducer) error {
	who, err := r.one(c.Who)
	if err != nil {
		return err
	}
	r.label = "Edit " + who.Name
	before := *who
	set(&who.Name, c.Name)
	who.Name = strings.TrimSpace(who.Name)
	set(&who.Notes, c.Notes)
	set(&who.TempHP, c.TempHP)
	set(&who.Side, c.Side)
	set(&who.Hidden, c.Hidden)
	if c.Block != nil {
		who.Block = new(*c.Block)
		if who.HP = min(who.HP, who.MaxHP()); before.HP == before.MaxHP() {
			who.HP = who.MaxHP()
		}
	}
	if c.HP != nil && *c.HP != before.HP {
		if err := srd.Within("HP", *c.HP, 0, srd.MaxHP); err != nil {
			return err
		}
		who.HP = min(*c.HP, who.MaxHP())
		r.say(Noted, nil, "%s is set to %d HP.", who.Name, who.HP)
	}
	if who.HP > 0 {
		r.raise(who, before.HP)
	} else if !who.Dead && (before.HP > 0 || who.Side == Foes && before.Side == Party) {
		r.drop(who)
	}
	moved := c.Initiative != nil && (who.Initiative == nil || *who.Initiative != *c.Initiative)
	if moved {
		who.Initiative = new(*c.Initiative)
		r.say(Noted, nil, "%s has initiative %d.", who.Name, *c.Initiative)
	}
	if err = who.check(); err == nil && moved {
		r.reseat(who.ID)
	}
	return err
}

func (c Clear) apply(r *reducer) error { //nolint:unparam // it is a Command
	r.label = "Clear the table"
	kept := State{Stream: r.Stream, LastID: r.LastID, Log: r.Log, Tallies: r.Tallies}
	if r.State = kept; c.Evening {
		r.Log, r.Tallies = nil, nil
	} else {
		r.say(Noted, nil, "The table is cleared.")
	}
	return nil
}

func (Rest) apply(r *reducer) error {
	if r.Round > 0 {
		return errors.New("end the fight before the party rests")
	}
	r.say(Healed, nil, "The party takes a long rest.")
	for i := range r.Combatants {
		if c := &r.Combatants[i]; c.Side == Party && !c.Dead {
			r.loseConcentration(c)
			*c = c.betweenFights()
			if tired := c.effect(exhaustion); tired != nil {
				if tired.Level--; tired.Level == 0 {
					r.expire(c, func(e *Effect) bool { return e.Name == exhaustion })
				}
			}
			c.HP, c.TempHP = c.MaxHP(), 0
			r.raise(c, c.HP)
		}
	}
	return nil
}
