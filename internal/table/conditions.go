package table

import (
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Condition is one of 5e's, with what it does in a line.
type Condition struct{ Name, Rule string }

// trait is what a condition does to rolls.
type trait uint16

const (
	attacksBadly trait = 1 << iota
	attacksWell
	easyToHit
	hardToHit
	onTheGround // easy to hit up close, and hard from afar
	checksBadly
	dodgesBadly
	savesBadly
	incapable
	motionless // fails STR and DEX saves
	helpless   // a hit up close is critical
	stony

	senseless = incapable | motionless | easyToHit
)

const (
	exhaustion  = "exhaustion"
	unconscious = "unconscious"
	prone       = "prone"
)

var conditions = []struct {
	name   string
	traits trait
	rule   string
}{
	{"blinded", attacksBadly | easyToHit, "Attacks with disadvantage, and is attacked with advantage."},
	{"charmed", 0, "Cannot attack its charmer."},
	{"deafened", 0, "Fails any check that needs hearing."},
	{exhaustion, 0, "By level: 1 disadvantage on checks; 2 half speed; 3 on attacks and saves too; 4 half HP; 5 no speed; 6 death."},
	{"frightened", attacksBadly | checksBadly, "Disadvantage on attacks and checks, and cannot come closer."},
	{"grappled", 0, "Cannot move."},
	{"incapacitated", incapable, "Takes no actions or reactions, and loses concentration."},
	{"invisible", attacksWell | hardToHit, "Attacks with advantage, and is attacked with disadvantage."},
	{"paralysed", senseless | helpless, "As stunned, and a hit from within 5 feet is critical."},
	{"petrified", senseless | stony, "As stunned, but resists all damage and is immune to poison."},
	{"poisoned", attacksBadly | checksBadly, "Disadvantage on attacks and checks."},
	{prone, attacksBadly | onTheGround, "Attacks with disadvantage. Attacked with advantage up close, and disadvantage from afar."},
	{"restrained", attacksBadly | easyToHit | dodgesBadly, "Cannot move. Disadvantage on attacks and DEX saves; attacked with advantage."},
	{"stunned", senseless, "Incapacitated. Fails STR and DEX saves, and is attacked with advantage."},
	{unconscious, senseless | helpless | onTheGround, "As paralysed, and prone."},
}

// Conditions lists all fifteen.
func Conditions() (all []Condition) {
	for _, c := range conditions {
		all = append(all, Condition{c.name, c.rule})
	}
	return all
}

// conditionName gives our spelling of a condition, and any other name as it was typed.
func conditionName(typed string) string {
	typed = strings.TrimSpace(typed)
	name := strings.NewReplacer("paralyzed", "paralysed", "exhausted", exhaustion).Replace(strings.ToLower(typed))
	for _, c := range conditions {
		if c.name == name {
			return name
		}
	}
	return typed
}

func (e Effect) traits() trait {
	switch {
	case e.Level >= 3:
		return checksBadly | attacksBadly | savesBadly
	case e.Level >= 1:
		return checksBadly
	}
	for _, c := range conditions {
		if c.name == e.Name {
			return c.traits
		}
	}
	return 0
}

// Label reads "prone", "exhaustion 2" or "Bless (3 rounds)".
func (e Effect) Label() string {
	label := e.Name
	if e.Level > 0 {
		label += " " + strconv.Itoa(e.Level)
	}
	if e.Rounds > 0 {
		label += " (" + phrase.Count(e.Rounds, "round") + ")"
	}
	return label
}

func (c *Combatant) effect(name string) *Effect {
	if i := slices.IndexFunc(c.Effects, func(e Effect) bool { return strings.EqualFold(e.Name, name) }); i >= 0 {
		return &c.Effects[i]
	}
	return nil
}

// because names a condition of the combatant's that has any of the traits, or gives "". 0 HP is unconscious.
func (c *Combatant) because(traits trait) string {
	if c.HP == 0 && (Effect{Name: unconscious}).traits()&traits != 0 {
		return unconscious
	}
	for _, effect := range c.Effects {
		if effect.traits()&traits != 0 {
			return strings.Replace(effect.Name, exhaustion, "exhausted", 1)
		}
	}
	return ""
}

// MaxHP is the block's, halved by deep exhaustion.
func (c *Combatant) MaxHP() int {
	if tired := c.effect(exhaustion); tired != nil && tired.Level >= 4 {
		return max(1, c.Block.HP/2)
	}
	return c.Block.HP
}

// weighing gathers what bears on a d20 roll.
type weighing struct {
	Edge
	why []string
}

func (w *weighing) weigh(c *Combatant, traits trait, mode dice.Mode) {
	switch condition := c.because(traits); {
	case condition == "":
	case mode == dice.Advantage:
		w.Advantage, w.why = true, append(w.why, c.Name+" is "+condition+": advantage")
	default:
		w.Disadvantage, w.why = true, append(w.why, c.Name+" is "+condition+": disadvantage")
	}
}

func (e Edge) mode() dice.Mode { return dice.ModeOf(e.Advantage, e.Disadvantage) }

func (w *weighing) remark() string {
	if len(w.why) == 0 {
		return ""
	}
	return " (" + strings.Join(w.why, "; ") + ")"
}

func checkEdge(c *Combatant, given Edge) weighing {
	w := weighing{Edge: given}
	w.weigh(c, checksBadly, dice.Disadvantage)
	return w
}

// saveEdge takes "" for a death save, which has no ability.
func saveEdge(c *Combatant, ability world.Ability, given Edge) weighing {
	w, traits := weighing{Edge: given}, savesBadly
	if ability == world.DEX {
		traits |= dodgesBadly
	}
	w.weigh(c, traits, dice.Disadvantage)
	return w
}

func attackEdge(attacker, target *Combatant, ranged bool, given Edge) weighing {
	w, easy, hard := weighing{Edge: given}, easyToHit|onTheGround, hardToHit
	if ranged {
		easy, hard = easyToHit, hardToHit|onTheGround
	}
	w.weigh(attacker, attacksWell, dice.Advantage)
	w.weigh(attacker, attacksBadly, dice.Disadvantage)
	if target != nil {
		w.weigh(target, easy, dice.Advantage)
		w.weigh(target, hard, dice.Disadvantage)
	}
	return w
}
