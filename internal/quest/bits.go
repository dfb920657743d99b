package quest

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// MostFavor is a confidant's favour.
const MostFavor = 3

// apply runs a bit that neither waits nor branches.
func (m Machine) apply(bit world.Bit) {
	switch bit := bit.(type) {
	case *world.Narrative:
		m.tell(bit.Msg)
	case *world.Reward:
		m.reward(bit)
	case *world.FlagWrite:
		for _, flag := range bit.Set {
			m.setVar(flag, true)
		}
		for _, flag := range bit.Clear {
			m.setVar(flag, false)
		}
	case *world.SetValue:
		m.setVar(bit.Name, bit.Value.Value)
	case *world.Counter:
		m.count(bit)
	case *world.MissionBit:
		m.grantToken(bit.Flag, bit.Label)
	case *world.Favor:
		m.favor(bit)
	case *world.Unlock:
		for _, id := range bit.Quests {
			if id, known := m.Sheet.World.Follow(world.Quests, id); known {
				m.Activate(m.Sheet.World.Quest(id))
			}
		}
	case *world.ItemRemove:
		for _, name := range append([]string{bit.Name}, bit.AnyOf...) {
			if m.take(name, max(1, bit.Count), false) {
				break
			}
		}
	case *world.ItemCheck:
		m.LastItemCheck = m.countExactly(bit.Name) >= max(1, bit.Count)
	case *world.ItemEdit:
		m.editItem(bit)
	case *world.PassTime:
		m.Host.Emit(event.Waited{Minutes: minutesOf(bit)})
		m.Host.PassTime(minutesOf(bit))
	case *world.Heal:
		m.changeHP(m.Sheet.Heal(bit.Amount))
	case *world.Damage:
		lost := min(bit.Amount, m.Sheet.HP-1)
		m.Sheet.HP -= lost
		m.changeHP(-lost)
	case *world.RaiseAbility:
		m.raise(bit)
	case *world.Pressure:
		m.Host.AddPressure(bit.Add)
	case *world.LegacyFn:
	}
}

func minutesOf(bit *world.PassTime) int { return bit.Hours*60 + bit.Minutes }

func (m Machine) changeHP(by int) {
	if by != 0 {
		m.Host.Emit(event.Healed{HP: by})
	}
}

func (m Machine) reward(reward *world.Reward) {
	m.GainXP(reward.XP, event.ForDeeds)
	m.Pay(reward.Gold)
	for _, ref := range reward.Items {
		m.Give(ref)
	}
	if reward.Knowledge != "" && !slices.Contains(m.Knowledge, reward.Knowledge) {
		m.Knowledge = append(m.Knowledge, reward.Knowledge)
		m.Host.Emit(event.Learned{Note: reward.Knowledge})
	}
}

func (m Machine) count(bit *world.Counter) {
	value := m.Vars[bit.Name].Int() + bit.Add
	if bit.Min != nil {
		value = max(value, *bit.Min)
	}
	if bit.Max != nil {
		value = min(value, *bit.Max)
	}
	m.setVar(bit.Name, value)
}

func (m Machine) favor(bit *world.Favor) {
	id, known := m.Sheet.World.Follow(world.People, bit.NPC)
	if !known {
		return
	}
	to := bit.Set
	if bit.Add != 0 {
		to = m.Host.Read("favor", id) + bit.Add
	}
	m.Host.RaiseFavor(m.Sheet.World.Person(id), min(to, cmp.Or(bit.Cap, MostFavor), MostFavor))
}

func (m Machine) raise(bit *world.RaiseAbility) {
	score, by := m.Sheet.Scores.Of(bit.Stat), bit.Add
	if bit.Cap > 0 {
		by = min(by, max(0, bit.Cap-*score))
	}
	if by != 0 {
		hp := m.Sheet.Raise(bit.Stat, by)
		m.Host.Emit(event.Raised{Ability: bit.Stat, Score: *score, HP: hp})
	}
}

// charge takes a cost, or halts the scene at it. Nothing is undone, and taking the scene up again tries the cost again.
func (m Machine) charge(scene *Scene, cost *world.Cost) {
	if why := m.Shortfall([]*world.Cost{cost}); why != "" {
		if m.tell(cost.Refuse); cost.Refuse == "" {
			m.Host.Emit(event.Short{Why: why})
		}
		m.PutOff()
		return
	}
	scene.advance(nil)
	m.Pay(-cost.Gold)
	if cost.Resource != "" {
		m.setVar(cost.Resource, m.Vars[cost.Resource].Int()-max(1, cost.Count))
	}
}

// Shortfall says what the hero lacks to pay all the costs, or "" if nothing.
func (m Machine) Shortfall(costs []*world.Cost) string {
	gold, owed := 0, map[string]int{}
	for _, cost := range costs {
		if gold += cost.Gold; gold > m.Sheet.Gold {
			return fmt.Sprintf("Needs %s; you have %s.", phrase.Gold(gold), phrase.Number(m.Sheet.Gold))
		}
		if cost.Resource == "" {
			continue
		}
		if owed[cost.Resource] += max(1, cost.Count); owed[cost.Resource] > m.Vars[cost.Resource].Int() {
			return m.explainCount(cost.Resource, owed[cost.Resource])
		}
	}
	return ""
}
