package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// Commands reads an order, and the fields that go with it. Spent are the fields to empty once the commands are done.
func (p *Page) Commands(order Order) (commands []table.Command, spent []string, err error) {
	r := &reader{Page: p}
	switch order.Verb {
	case Initiative, Next:
		commands = r.initiative(order)
	case ApplyAll:
		for _, prompt := range p.State.Prompts {
			if prompt.Blow != nil {
				commands = append(commands, table.Answer{Prompt: prompt.ID})
			}
		}
	default:
		commands = []table.Command{r.command(order)}
	}
	return commands, r.spent, r.err
}

func (r *reader) command(order Order) table.Command {
	switch order.Verb {
	case Roll:
		return table.Roll{Text: cmp.Or(order.Text, r.text(DiceField), "d20"), Faces: r.faces("faces")}
	case Note:
		return table.Note{Text: r.take("note")}
	case Damage:
		return table.Damage{Targets: r.living(), Amount: r.amount("damage"), Type: r.take("damage-type"), Weapon: r.weapon()}
	case Heal:
		return table.Heal{Targets: r.targets(), Amount: r.amount("heal"), Temporary: order.Flag}
	case Use:
		return r.use(order.Who, order.Text)
	case Attack:
		return r.typedAttack(order.Who)
	case Check:
		return r.check(order)
	case Save:
		return r.save()
	case Afflict:
		return table.Afflict{Targets: r.living(), Effect: r.effect(cmp.Or(order.Text, conditionLike(r.take("effect"))))}
	case Cure:
		return table.Cure{Targets: r.subjects(order), Name: order.Text}
	case Concentrate:
		if order.Flag {
			return table.Concentrate{Who: order.Who}
		}
		return table.Concentrate{Who: order.Who, Spell: r.take("spell")}
	case DeathSave:
		return table.DeathSave{Who: order.Who, Edge: r.View.Edge, Dice: r.realDice()}
	case Stabilise:
		return table.Stabilise{Who: order.Who}
	case Answer:
		r.take("answer")
		return table.Answer{Prompt: order.Who, Dismiss: order.Flag, Total: r.optional("the save", "answer"), Edge: r.View.Edge}
	default:
		return r.arrangement(order)
	}
}

// arrangement is a command that changes who is at the table.
func (r *reader) arrangement(order Order) table.Command {
	switch order.Verb {
	case Summon:
		return r.summon(order.Text)
	case AddTyped:
		return r.typed()
	case Encounter:
		return r.Encounter()
	case Edit, Learn, Unlearn:
		return r.edit(order)
	case Hide:
		return table.Edit{Who: order.Who, Hidden: &order.Flag}
	case Move:
		return table.Move{Who: order.Who, Up: order.Flag}
	case Remove:
		return table.Remove{Targets: r.subjects(order)}
	case End:
		return table.End{All: order.Flag}
	case Rest:
		return table.Rest{}
	case Clear:
		return table.Clear{Evening: order.Flag}
	default:
		r.fail("the page asked for %.40q, which Battle Mode does not know", order.Verb)
		return nil
	}
}

// subjects are whoever the order names, or else the targets.
func (r *reader) subjects(order Order) []table.ID {
	if order.Who != 0 {
		return []table.ID{order.Who}
	}
	return r.targets()
}

func (r *reader) amount(name string) string {
	if r.text(name) == "" {
		r.fail("type an amount first, such as 7 or 2d6 + 3")
	}
	return r.take(name)
}

func (r *reader) weapon() table.Weapon { return table.Weapon(r.text(of("weapon", r.actorID()))) }

// initiative enters what the players have called out, and rolls the rest.
func (r *reader) initiative(order Order) (commands []table.Command) {
	missing := false
	for _, c := range r.State.Combatants {
		typed := r.optional(c.Name+"’s initiative", of("initiative", c.ID))
		if typed != nil && (c.Initiative == nil || *typed != *c.Initiative) {
			commands = append(commands, table.Edit{Who: c.ID, Initiative: typed})
		}
		missing = missing || typed == nil && c.Initiative == nil
	}
	_, offered := r.Fields["grouped"]
	if missing || order.Verb == Initiative && len(commands) == 0 {
		commands = append(commands, table.RollInitiative{Grouped: r.ticked("grouped") || !offered})
	}
	if order.Verb == Next {
		commands = append(commands, table.Next{})
	}
	return commands
}

// use rolls an action of a stat block. An attack on a target takes the turn's options too.
func (r *reader) use(who table.ID, name string) table.Command {
	if c := r.State.Find(who); c != nil && len(r.View.Targets) > 0 {
		if action := c.Block.Action(name); action != nil && (action.ToHit != nil || len(action.Routine) > 0) {
			attack := r.attack(who)
			attack.Action = name
			return attack
		}
	}
	return table.Use{Who: who, Action: name, Targets: r.View.Targets, Edge: r.View.Edge, Apply: !r.View.Waits, Dice: r.realDice()}
}

func (r *reader) attack(who table.ID) table.Attack {
	attack := table.Attack{
		Attacker: who, Edge: r.View.Edge, Apply: !r.View.Waits, Dice: r.realDice(), Weapon: r.weapon(),
		Count:   r.number("attacks", of("attacks", who), 0),
		Offhand: r.ticked(of("offhand", who)), ExtraEach: r.ticked(of("each", who)), Extra: r.text(of("extra", who)),
	}
	if !attack.ExtraEach {
		r.take(of("extra", who))
	}
	if targets := r.targets(); len(targets) > 1 {
		r.fail("an attack has one target, and %d are chosen", len(targets))
	} else if len(targets) == 1 {
		attack.Target = targets[0]
	}
	return attack
}

func (r *reader) typedAttack(who table.ID) table.Attack {
	attack, bonus := r.attack(who), r.needed("to hit", of("hit", who))
	attack.ToHit, attack.Damage, attack.Type = &bonus, r.text(of("harm", who)), r.text(of("harm-type", who))
	attack.Ranged = r.ticked(of("ranged", who))
	return attack
}

// check is of the score that was pressed, or else as typed: "dex", or with a skill's own bonus, "dex +6".
func (r *reader) check(order Order) table.Check {
	check := table.Check{Who: order.Who, Ability: world.Ability(order.Text), Edge: r.View.Edge, Dice: r.realDice()}
	if order.Text != "" {
		return check
	}
	typed := strings.ToUpper(r.take("check"))
	bonus := strings.TrimLeftFunc(typed, unicode.IsLetter)
	if check.Ability = world.Ability(fmt.Sprintf("%.3s", typed)); !slices.Contains(world.Abilities(), check.Ability) {
		r.fail("type an ability, such as dex, or one with a skill’s bonus, such as dex +6")
	} else if bonus != "" {
		n, err := whole(strings.ReplaceAll(bonus, " ", ""))
		check.Bonus, r.err = &n, cmp.Or(r.err, err)
	}
	return check
}

func (r *reader) save() table.Save {
	save := table.Save{
		Targets: r.living(), Ability: world.Ability(r.text("save-ability")), DC: r.needed("the DC", "save-dc"),
		Damage: r.text("save-damage"), Type: r.text("save-type"), Half: r.ticked("save-half"),
		Edge: r.View.Edge, Apply: !r.View.Waits, Dice: r.realDice(), Totals: map[table.ID]int{},
	}
	if name := r.text("save-effect"); name != "" {
		save.Effect = r.effect(name)
	}
	for _, id := range save.Targets {
		if total := r.optional("a save", of("total", id)); total != nil {
			save.Totals[id] = *total
			r.take(of("total", id))
		}
	}
	return save
}

func (r *reader) effect(name string) table.Effect {
	return table.Effect{
		Name: name, Rounds: r.number("rounds", "rounds", 0), AtStart: r.text("edge-of-turn") == "start",
		Clock: table.ID(r.number("whose turn", "clock", 0)), Caster: table.ID(r.number("the caster", "caster", 0)),
	}
}

// conditionLike completes the first three letters or more of a condition, and leaves any other name as it is.
func conditionLike(typed string) string {
	conditions := table.Conditions()
	at := slices.IndexFunc(conditions, func(c table.Condition) bool { return strings.HasPrefix(c.Name, strings.ToLower(typed)) })
	if at < 0 || len(typed) < 3 {
		return typed
	}
	return conditions[at].Name
}
