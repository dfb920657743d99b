package bot

import (
	"cmp"
	"strings"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// supply is so much of a fact. Favour may be raised to a figure, and has a cap.
type supply struct {
	fact
	amount, to, most int
}

func (s supply) gain(have int) int {
	if s.kind == favor {
		return min(max(have+s.amount, s.to), s.most) - have
	}
	return s.amount
}

// supplies lists what a bit does by itself, its branches apart.
func (x *index) supplies(bit world.Bit) (list []supply) {
	add := func(of kind, key string, amount int) {
		list = append(list, supply{fact: fact{of, key}, amount: amount})
	}
	switch bit := bit.(type) {
	case *world.FlagWrite:
		for _, flag := range bit.Set {
			list = append(list, storing(flag, true)...)
		}
		for _, flag := range bit.Clear {
			list = append(list, storing(flag, false)...)
		}
	case *world.SetValue:
		return storing(bit.Name, bit.Value.Value)
	case *world.MissionBit:
		return x.stepSupplies(&world.Step{Action: world.GrantBit, Flag: bit.Flag})
	case *world.Counter:
		if add(counter, bit.Name, bit.Add); bit.Add > 0 {
			add(flagSet, bit.Name, 1)
		}
	case *world.Reward:
		for _, ref := range bit.Items {
			list = append(list, x.granting(ref))
		}
	case *world.Favor:
		return []supply{{fact{favor, bit.NPC}, bit.Add, bit.Set, cmp.Or(bit.Cap, quest.MostFavor)}}
	case *world.Unlock:
		for _, id := range bit.Quests {
			add(questBegun, id, 1)
		}
	case *world.Combat:
		add(battleWon, bit.Code(), 1)
		add(kills, bit.Key, max(1, bit.Count))
		add(monsterMet, bit.Key, 1)
	case *world.ItemRemove:
		for _, name := range append([]string{bit.Name}, bit.AnyOf...) {
			add(itemTaken, x.itemNamed(name), 1)
		}
	case *world.ItemCheck:
		add(itemChecked, "", 1)
	case *world.RaiseAbility:
		add(scoreOf(bit.Stat), "", bit.Add)
	case *world.Pressure:
		add(pressure, "", bit.Add)
	}
	return list
}

func scoreOf(ability world.Ability) kind { return kind("hero." + strings.ToLower(string(ability))) }

func storing(name string, value any) []supply {
	stored, truth := world.Scalar{Value: value}, flagCleared
	if stored.Truthy() {
		truth = flagSet
	}
	list := []supply{{fact: fact{truth, name}, amount: 1}, {fact: fact{valueSet, valueKey(name, value)}, amount: 1}}
	if stored.Int() > 0 {
		list = append(list, supply{fact: fact{counter, name}, amount: stored.Int()})
	}
	return list
}

func (x *index) stepSupplies(step *world.Step) []supply {
	switch step.Action {
	case world.Grant:
		return []supply{x.granting(stepRef(step))}
	case world.Take:
		return []supply{{fact: fact{itemTaken, x.itemNamed(cmp.Or(step.Name, step.ID))}, amount: 1}}
	case world.GrantBit:
		return append(storing(step.Flag, true), supply{fact: fact{itemHeld, quest.TokenID(step.Flag)}, amount: 1})
	default:
		return storing(step.Flag, false)
	}
}
