package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
)

// DamageTypes lists 5e's thirteen.
func DamageTypes() []string { return srd.DamageTypes() }

// add joins a roll to the blow. What has no tag is of the usual type.
func (b *Blow) add(roll *notation.Result, usual string) {
	for _, share := range roll.Shares {
		share.Tag = cmp.Or(share.Tag, strings.ToLower(strings.TrimSpace(usual)))
		if i := slices.IndexFunc(b.Shares, func(s notation.Share) bool { return s.Tag == share.Tag }); i >= 0 {
			b.Shares[i].Total += share.Total
		} else {
			b.Shares = append(b.Shares, share)
		}
	}
}

// settled takes what is under 0 off the other types, so that the shares add up to the roll, or to 0.
func (b Blow) settled() Blow {
	b.Shares = slices.Clone(b.Shares)
	owed := 0
	for _, share := range b.Shares {
		owed += max(0, -share.Total)
	}
	for i, share := range b.Shares {
		paid := min(owed, max(0, share.Total))
		b.Shares[i].Total, owed = max(0, share.Total)-paid, owed-paid
	}
	return b
}

// halved rounds down once, however many types there are.
func (b Blow) halved() Blow {
	b = b.settled()
	odd := 0
	for i, share := range b.Shares {
		b.Shares[i].Total, odd = (share.Total+odd)/2, (share.Total+odd)%2
	}
	return b
}

// String reads "7 slashing and 3 fire damage".
func (b Blow) String() string {
	var parts []string
	for _, share := range b.settled().Shares {
		parts = append(parts, phrase.Join(" ", phrase.Number(share.Total), share.Tag))
	}
	return phrase.List(parts) + " damage"
}

// covers reports whether any of a block's defences applies. A tag may qualify its type, as "magical slashing" does.
func covers(defences []string, tag string, weapon Weapon) bool {
	if len(defences) == 0 {
		return false
	}
	words := strings.Fields(tag + " " + string(weapon))
	has := func(word string) bool { return slices.Contains(words, word) }
	magical := has("magical") || has("magic")
	return slices.ContainsFunc(defences, func(defence string) bool {
		types, when, _ := strings.Cut(strings.ToLower(defence), " from ")
		named := types == tag || slices.ContainsFunc(DamageTypes(), func(kind string) bool { return has(kind) && strings.Contains(types, kind) })
		switch {
		case !named:
			return false
		case strings.Contains(defence, "nonmagical"), strings.Contains(defence, "non-magical"):
			return !magical && (!has("silvered") || !strings.Contains(when, "silver")) &&
				(!has("adamantine") || !strings.Contains(when, "adamantine"))
		default:
			return when == "" // any other rider is the game master's to judge
		}
	})
}

// suffers is what gets through of a blow: resistance first, and then vulnerability.
func (c *Combatant) suffers(blow Blow) (total int, notes []string) {
	stone := c.because(stony) != ""
	for _, share := range blow.settled().Shares {
		if covers(c.Block.Immune, share.Tag, blow.Weapon) || stone && share.Tag == "poison" {
			notes = append(notes, "immune to "+share.Tag)
			continue
		}
		if stone || covers(c.Block.Resistant, share.Tag, blow.Weapon) {
			share.Total, notes = share.Total/2, append(notes, "resists "+cmp.Or(share.Tag, "it"))
		}
		if covers(c.Block.Vulnerable, share.Tag, blow.Weapon) {
			share.Total, notes = share.Total*2, append(notes, "vulnerable to "+share.Tag)
		}
		total += share.Total
	}
	return total, notes
}

func (r *reducer) deal(c *Combatant, blow Blow) {
	if c.Dead {
		r.say(Noted, nil, "%s is already dead.", c.Name)
		return
	}
	total, notes := c.suffers(blow)
	soaked, before := min(total, c.TempHP), c.HP
	if soaked > 0 {
		notes = append(notes, fmt.Sprint(soaked, " from temporary HP"))
	}
	left := total - soaked
	c.TempHP, c.HP = c.TempHP-soaked, max(0, c.HP-left)
	r.say(Harmed, nil, "%s takes %s%s: %d/%d HP.", c.Name, phrase.Number(total), (&weighing{why: notes}).remark(), c.HP, c.MaxHP())
	switch {
	case total == 0:
	case c.HP > 0 && c.Concentration != "":
		dc := max(10, total/2)
		r.prompt(Prompt{Who: c.ID, DC: dc, Text: fmt.Sprintf("%s must make a DC %d CON save to keep %s.", c.Name, dc, c.Concentration)})
	case c.HP > 0:
	case c.Side == Party && left-before >= c.MaxHP():
		r.kill(c, "is killed outright")
	case before > 0:
		r.drop(c)
	default:
		if c.Stable, c.Saves.Failed = false, c.Saves.Failed+1; blow.Critical {
			c.Saves.Failed++
		}
		r.say(Failed, nil, "%s has failed %s.", c.Name, phrase.Count(min(c.Saves.Failed, combat.SavesNeeded), "death save"))
		r.settleSaves(c)
	}
}

// deliver deals a blow now, or leaves it to the game master.
func (r *reducer) deliver(c *Combatant, blow Blow, now bool) {
	if now {
		r.deal(c, blow)
	} else {
		r.prompt(Prompt{Who: c.ID, Blow: &blow, Text: blow.String() + " to " + c.Name + "."})
	}
}

func (r *reducer) drop(c *Combatant) {
	if c.Side == Foes {
		r.kill(c, "dies")
		return
	}
	r.say(Fell, nil, "%s falls unconscious.", c.Name)
	r.loseConcentration(c)
}

func (r *reducer) kill(c *Combatant, how string) {
	c.HP, c.TempHP, c.Dead, c.Stable, c.Saves = 0, 0, true, false, combat.Saves{}
	r.say(Fell, nil, "%s %s.", c.Name, how)
	r.loseConcentration(c)
}

// raise is for one who now has HP.
func (r *reducer) raise(c *Combatant, before int) {
	if c.Dead {
		r.say(Healed, nil, "%s is brought back to life.", c.Name)
	} else if before == 0 {
		r.say(Healed, nil, "%s comes round.", c.Name)
	}
	c.Dead, c.Stable, c.Saves = false, false, combat.Saves{}
}

func (c Damage) apply(r *reducer) error {
	if err := cmp.Or(r.take(c.Dice), c.Weapon.check(), checkType(c.Type)); err != nil {
		return err
	}
	blow := Blow{Critical: c.Critical, Weapon: c.Weapon}
	if err := r.rollBlow(&blow, c.Amount, c.Type); err != nil {
		return err
	}
	r.label = blow.String() + " to " + r.names(c.Targets)
	return r.each(c.Targets, func(target *Combatant) error {
		r.deal(target, blow)
		return nil
	})
}

func (r *reducer) rollBlow(blow *Blow, amount, usual string) error {
	rolled, err := r.roll(amount)
	if err != nil {
		return err
	}
	if blow.add(rolled, usual); len(rolled.Dice()) > 0 {
		r.say(Noted, rolled, "%v.", *blow)
	}
	return nil
}

func (c Heal) apply(r *reducer) error {
	if err := r.take(c.Dice); err != nil {
		return err
	}
	rolled, err := r.roll(c.Amount)
	if err != nil {
		return err
	}
	amount := min(max(rolled.Total, 0), srd.MaxHP)
	if len(rolled.Dice()) == 0 {
		rolled = nil
	}
	return r.each(c.Targets, func(target *Combatant) error {
		before := target.HP
		if c.Temporary {
			target.TempHP = max(target.TempHP, amount)
			r.say(Healed, rolled, "%s has %d temporary HP.", target.Name, target.TempHP)
			return nil
		}
		target.HP = min(before+amount, target.MaxHP())
		r.say(Healed, rolled, "%s regains %d: %d/%d HP.", target.Name, target.HP-before, target.HP, target.MaxHP())
		if target.HP > 0 {
			r.raise(target, before)
		}
		return nil
	})
}

func (s *State) dying(id ID) (*Combatant, error) {
	c, err := s.one(id)
	if err == nil && !c.Dying() {
		return nil, errors.New(c.Name + " is not dying")
	}
	return c, err
}

func (c DeathSave) apply(r *reducer) error {
	who, err := r.dying(c.Who)
	if err = cmp.Or(err, r.take(c.Dice)); err != nil {
		return err
	}
	edge := saveEdge(who, "", c.Edge)
	roll, shown := r.d20(edge.mode(), 0)
	if roll.Face == 20 {
		who.HP = 1
		r.say(Critical, shown, "%s rolls a 20 on a death save, and has 1 HP.", who.Name)
		r.raise(who, 0)
		return nil
	}
	result := dice.Result{Test: dice.Test{Target: 10}, Roll: roll}
	who.Saves.Mark(result)
	kind, verb := verdict(combat.SavePasses(result))
	r.say(kind, shown, "%s %s a death save%s: %d passed, %d failed.", who.Name, verb, edge.remark(), who.Saves.Passed, who.Saves.Failed)
	r.settleSaves(who)
	return nil
}

func (r *reducer) settleSaves(c *Combatant) {
	if c.Saves.Failed >= combat.SavesNeeded {
		r.kill(c, "dies")
	} else if c.Saves.Passed >= combat.SavesNeeded {
		r.stabilise(c)
	}
}

func (r *reducer) stabilise(c *Combatant) {
	c.Stable, c.Saves = true, combat.Saves{}
	r.say(Healed, nil, "%s is stable.", c.Name)
}

func (c Stabilise) apply(r *reducer) error {
	who, err := r.dying(c.Who)
	if err == nil {
		r.stabilise(who)
	}
	return err
}
