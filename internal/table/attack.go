package table

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
)

// strike is one kind of attack within a command. Count is dice notation.
type strike struct {
	srd.Action
	count string
}

// assault is an Attack with all its names looked up. The preview and the roll both read it.
type assault struct {
	Attack
	attacker, target *Combatant // the target is nil if only the dice are wanted
	strikes          []strike
	others           []string // the steps of a multiattack that are no attacks
}

func (s *State) action(id ID, name string) (*Combatant, *srd.Action, error) {
	who, err := s.one(id)
	if err != nil {
		return nil, nil, err
	}
	if action := who.Block.Action(name); action != nil {
		return who, action, nil
	}
	return nil, nil, fmt.Errorf("%s has no action named %.100q", who.Name, name)
}

func (r *reducer) plan(c Attack) (a assault, err error) {
	a.Attack = c
	action := &srd.Action{Name: "an attack"}
	if a.attacker, err = r.one(c.Attacker); c.Action != "" {
		a.attacker, action, err = r.action(c.Attacker, c.Action)
	}
	if c.Target != 0 && err == nil {
		a.target, err = r.one(c.Target)
	}
	if err = cmp.Or(err, srd.Within("the number of attacks", c.Count, 0, MaxAttacks), c.Weapon.check(), checkType(c.Type)); err != nil {
		return a, err
	}
	steps := []strike{{*action, strconv.Itoa(max(c.Count, 1))}}
	if len(action.Routine) > 0 {
		steps = nil
		for _, step := range action.Routine {
			steps = append(steps, strike{*a.attacker.Block.Action(step.Action), step.Count})
		}
	}
	for _, step := range steps {
		if step.ToHit == nil && len(action.Routine) > 0 {
			a.others = append(a.others, step.Name)
			continue
		}
		if step, err = r.overridden(step, c); err != nil {
			return a, err
		}
		a.strikes = append(a.strikes, step)
	}
	if c.Extra != "" {
		_, err = r.parse(c.Extra)
	}
	return a, err
}

func (r *reducer) overridden(s strike, c Attack) (strike, error) {
	if s.ToHit, s.Ranged = cmp.Or(c.ToHit, s.ToHit), s.Ranged || c.Ranged; s.ToHit == nil {
		return s, errors.New("give the bonus to hit, or pick an action that is an attack")
	}
	if s.Damage = cmp.Or(c.Damage, s.Damage); s.Damage != "" {
		expr, err := r.parse(s.Damage)
		if err != nil {
			return s, err
		}
		if c.Offhand {
			s.Damage = expr.WithoutBonus().String()
		}
	}
	return s, srd.Within("the bonus to hit", *s.ToHit, -srd.MaxBonus, srd.MaxBonus)
}

// swing is the next roll of a strike as things stand. Sure is whether any hit would be critical.
func (a *assault) swing(s strike) (swing combat.Swing, edge weighing, sure bool) {
	edge = attackEdge(a.attacker, a.target, s.Ranged, a.Edge)
	swing = combat.Swing{Bonus: *s.ToHit, CritOn: cmp.Or(a.attacker.Block.CritOn, 20), Mode: edge.mode()}
	if a.target != nil {
		swing.AC, sure = a.target.Block.AC, !s.Ranged && a.target.because(helpless) != ""
	}
	return swing, edge, sure
}

// Chance is one kind of attack before it is rolled.
type Chance struct {
	Action, Count string
	ToHit, AC     int
	Mode          dice.Mode
	// Why gives the conditions that bear on it: "Goblin 2 is prone: advantage".
	Why       []string
	Hit, Crit int // percent
	Damage    string
}

// Preview gives the chances of an attack: one for each kind in a multiattack.
func Preview(s State, c Attack) (chances []Chance, err error) {
	r := reducer{State: s, parsed: map[string]*notation.Expr{}}
	a, err := r.plan(c)
	if err == nil && a.target == nil {
		err = errors.New("pick a target first")
	}
	if err != nil {
		return nil, err
	}
	for _, s := range a.strikes {
		swing, edge, sure := a.swing(s)
		chance := Chance{s.Name, s.count, swing.Bonus, swing.AC, swing.Mode, edge.why, swing.Chance(), dice.Chance(swing.CritOn, swing.Mode), s.Damage}
		if sure {
			chance.Crit, chance.Why = chance.Hit, append(chance.Why, a.target.Name+" is "+a.target.because(helpless)+": a hit is critical")
		}
		if condition := a.attacker.because(incapable); condition != "" {
			chance.Why = append(chance.Why, a.attacker.Name+" is "+condition+", and should not act")
		}
		chances = append(chances, chance)
	}
	return chances, nil
}

func (c Attack) apply(r *reducer) error {
	a, err := r.plan(c)
	if err = cmp.Or(err, r.take(c.Dice)); err != nil {
		return err
	}
	if r.label = a.attacker.Name + " attacks"; a.target != nil {
		if r.label += " " + a.target.Name; a.target.Dead {
			return errors.New(a.target.Name + " is already dead")
		}
	}
	r.spend(a.attacker, c.Action)
	left, wasUp := 0, a.target != nil && a.target.HP > 0
	err = r.strikeAll(&a, func() bool {
		dropped := a.target != nil && (a.target.Dead || wasUp && a.target.HP == 0)
		if dropped {
			left++
		}
		return !dropped
	})
	if left > 0 {
		r.say(Noted, nil, "%s has %s left.", a.attacker.Name, phrase.Count(left, "attack"))
	}
	if len(a.others) > 0 {
		r.say(Noted, nil, "%s may also use %s.", a.attacker.Name, phrase.List(a.others))
	}
	if len(c.Faces) > 0 && r.hand.Unused() {
		r.hand.Faces = nil // the damage was thrown with the d20, and nothing hit
	}
	return err
}

// strikeAll asks before each attack whether it is to be made.
func (r *reducer) strikeAll(a *assault, made func() bool) error {
	for _, s := range a.strikes {
		count, err := r.times(s)
		for i := 0; err == nil && i < min(count, MaxAttacks); i++ {
			if made() {
				err = r.strike(a, s)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// times spares a simulation the rolling of a count that is a plain number.
func (r *reducer) times(s strike) (int, error) {
	if n, err := strconv.Atoi(s.count); err == nil {
		return n, nil
	}
	rolled, err := r.aside(s.count)
	if err != nil {
		return 0, err
	}
	return rolled.Total, nil
}

func (r *reducer) strike(a *assault, s strike) error {
	swing, edge, sure := a.swing(s)
	roll, shown := r.d20(swing.Mode, swing.Bonus)
	event := swing.Judge(roll, combat.AllyStruck)
	blow := Blow{Critical: event.Crit || event.Hit && sure, Weapon: a.Weapon}
	kind, verb := Failed, "misses"
	if blow.Critical {
		kind, verb = Critical, "critically hits"
	} else if event.Hit {
		kind, verb = Passed, "hits"
	}
	if total := notation.Figure(shown.Total); a.target == nil {
		if event.Hit = roll.Face > 1; !blow.Critical {
			kind = Noted
		}
		r.say(kind, shown, "%s rolls %s to hit with %s%s.", a.attacker.Name, total, s.Name, edge.remark())
	} else {
		r.say(kind, shown, "%s %s %s with %s: %s against AC %d%s.", a.attacker.Name, verb, a.target.Name, s.Name, total, swing.AC, edge.remark())
	}
	if !event.Hit {
		return nil
	}
	if err := r.hitDamage(a, s, &blow); err != nil {
		return err
	}
	if a.target != nil && len(blow.Shares) > 0 {
		r.deliver(a.target, blow, a.Apply)
	}
	if s.Save == nil || a.target == nil || a.target.Dead {
		return nil
	}
	attackRolls := r.d20s // typed d20s are the attacker's
	r.d20s = nil
	defer func() { r.d20s = attackRolls }()
	return r.saveAll(saveAgainst(s.Save, []ID{a.target.ID}, a.Apply))
}

func saveAgainst(save *srd.Save, targets []ID, apply bool) Save {
	return Save{Targets: targets, Ability: save.Ability, DC: save.DC, Damage: save.Damage, Half: save.Half, Apply: apply}
}

// hitDamage rolls the strike's damage and then the extra dice, which are of its type unless they say otherwise.
func (r *reducer) hitDamage(a *assault, s strike, blow *Blow) error {
	usual := a.Type
	if s.Damage != "" && usual == "" && a.Action != "" {
		usual = r.typeOf(a.attacker.Block.Action(s.Name).Damage) // a total that was typed in keeps the weapon's type
	}
	for _, text := range []string{s.Damage, a.Extra} {
		if text == "" {
			continue
		}
		expr, err := r.parse(text)
		if err == nil && blow.Critical {
			expr, err = expr.Doubled()
		}
		if err != nil {
			return err
		}
		rolled := expr.Roll(&r.hand)
		var part Blow
		part.add(&rolled, usual)
		blow.add(&rolled, usual)
		usual = cmp.Or(usual, blow.Shares[0].Tag)
		r.say(Noted, &rolled, "%v.", part)
	}
	if !a.ExtraEach {
		a.Extra = ""
	}
	return nil
}

// typeOf is the first type of a damage expression, or "".
func (r *reducer) typeOf(damage string) string {
	expr, err := r.parse(damage)
	if err != nil {
		return ""
	}
	return expr.FirstTag()
}
