package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

const deadlyExhaustion = 6

func (c Afflict) apply(r *reducer) error {
	return r.each(c.Targets, func(target *Combatant) error { return r.afflict(target, c.Effect) })
}

func (r *reducer) afflict(c *Combatant, e Effect) error {
	e.Name, e.Counted = conditionName(e.Name), 0
	held := c.effect(e.Name)
	if e.Name != exhaustion {
		e.Level = 0
	} else if e.Level == 0 {
		if e.Level = 1; held != nil {
			e.Level = min(held.Level+1, deadlyExhaustion)
		}
	}
	if e.Clock = cmp.Or(e.Clock, c.ID); e.Rounds == 0 {
		e.Clock, e.AtStart = 0, false
	} else if e.Clock == r.Active {
		e.Counted = r.Round
	}
	if err := e.check(&r.State); err != nil {
		return err
	}
	if c.immuneTo(e.Name) {
		r.say(Noted, nil, "%s is immune to being %s.", c.Name, strings.Replace(e.Name, exhaustion, "exhausted", 1))
		return nil
	}
	if caster := r.Find(e.Caster); caster != nil && caster.Concentration == "" {
		caster.Concentration = e.Name
	}
	if held != nil {
		*held = e
	} else if c.Effects = append(c.Effects, e); len(c.Effects) > MaxEffects {
		return fmt.Errorf("%s already has %d effects; end one first", c.Name, MaxEffects)
	}
	r.say(Noted, nil, "%s: %s.", c.Name, e.Label())
	if c.HP = min(c.HP, c.MaxHP()); e.Level == deadlyExhaustion && !c.Dead {
		r.kill(c, "dies of exhaustion")
	}
	if c.because(incapable) != "" {
		r.loseConcentration(c)
	}
	return nil
}

func (c *Combatant) immuneTo(condition string) bool {
	return condition == "poisoned" && c.because(stony) != "" ||
		slices.ContainsFunc(c.Block.ConditionImmune, func(name string) bool { return conditionName(name) == condition })
}

func (c Cure) apply(r *reducer) error {
	name := conditionName(c.Name)
	err := r.each(c.Targets, func(target *Combatant) error {
		r.expire(target, func(e *Effect) bool { return strings.EqualFold(e.Name, name) })
		return nil
	})
	if err == nil && len(r.entries) == 0 {
		return fmt.Errorf("no target has %.100q", name)
	}
	return err
}

// expire ends the effects that are over. The test may change the effect.
func (r *reducer) expire(c *Combatant, over func(*Effect) bool) {
	for i := 0; i < len(c.Effects); {
		if !over(&c.Effects[i]) {
			i++
			continue
		}
		r.say(Noted, nil, "%s: %s ends.", c.Name, c.Effects[i].Name)
		c.Effects = slices.Delete(c.Effects, i, i+1)
	}
}

func (c Concentrate) apply(r *reducer) error {
	who, err := r.one(c.Who)
	spell := strings.TrimSpace(c.Spell)
	switch {
	case err != nil:
		return err
	case spell == "" && who.Concentration == "":
		return errors.New(who.Name + " is not concentrating; name a spell to start")
	case spell != "" && who.because(incapable) != "":
		return errors.New(who.Name + " is " + who.because(incapable) + ", and cannot concentrate")
	}
	if r.loseConcentration(who); spell == "" {
		return nil
	}
	who.Concentration = spell
	r.say(Noted, nil, "%s concentrates on %s.", who.Name, spell)
	return srd.CheckName("the spell", spell)
}

func (r *reducer) loseConcentration(c *Combatant) {
	if c.Concentration == "" {
		return
	}
	r.say(Noted, nil, "%s stops concentrating on %s.", c.Name, c.Concentration)
	c.Concentration = ""
	r.Prompts = slices.DeleteFunc(r.Prompts, func(p Prompt) bool { return p.Who == c.ID && p.Blow == nil })
	for i := range r.Combatants {
		r.expire(&r.Combatants[i], func(e *Effect) bool { return e.Caster == c.ID })
	}
}

func (r *reducer) prompt(p Prompt) {
	if !r.quiet {
		p.ID = r.newID()
		r.Prompts = append(r.Prompts, p)
	}
}

func (c Answer) apply(r *reducer) error {
	i := slices.IndexFunc(r.Prompts, func(p Prompt) bool { return p.ID == c.Prompt })
	if i < 0 {
		return errors.New("that has already been settled")
	}
	prompt := r.Prompts[i]
	r.Prompts = slices.Delete(r.Prompts, i, i+1)
	who := r.Find(prompt.Who)
	if err := r.take(c.Dice); err != nil {
		return err
	}
	switch {
	case c.Dismiss:
		r.say(Noted, nil, "Dismissed: %s", prompt.Text)
	case prompt.Blow != nil:
		r.deal(who, *prompt.Blow)
	case !r.save(who, world.CON, prompt.DC, c.Edge, c.Total):
		r.loseConcentration(who)
	}
	return nil
}
