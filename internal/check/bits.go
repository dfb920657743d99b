package check

import (
	"cmp"
	"strconv"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

func (s scene) reward(reward *world.Reward, at world.Location, from node) {
	s.supply(of(xp, ""), from, s.times(reward.XP))
	s.supply(of(gold, ""), from, s.times(reward.Gold))
	for i, ref := range reward.Items {
		s.grant(ref, at.Then("items", strconv.Itoa(i)), from, s.times(1))
	}
}

// apply adds a bit that neither waits nor branches.
func (s scene) apply(bit world.Bit, from node) {
	switch bit := bit.(type) {
	case *world.FlagWrite:
		for _, name := range bit.Set {
			s.set(name, from)
		}
		for _, name := range bit.Clear {
			s.supply(of(cleared, name), from, 1)
		}
	case *world.SetValue:
		s.store(bit, from)
	case *world.Counter:
		s.count(bit, from)
	case *world.MissionBit:
		s.grantToken(bit.Flag, bit.Label, from)
	case *world.Favor:
		s.raiseRoof(of(favor, bit.NPC), cmp.Or(bit.Cap, quest.MostFavor))
		s.supply(of(favorAdded, bit.NPC), from, s.times(bit.Add))
		for level := 1; bit.Add == 0 && level <= min(bit.Set, quest.MostFavor); level++ {
			s.supply(fact{favorSet, bit.NPC, strconv.Itoa(level)}, from, 1)
		}
	case *world.Unlock:
		for _, id := range bit.Quests {
			s.supply(of(active, id), from, 1)
		}
	}
}

func (s scene) set(name string, from node) {
	s.supply(of(flag, name), from, 1)
	s.noteSource(of(flag, name), source{node: from, branch: s.branch, amount: s.times(1)})
}

func (s scene) store(bit *world.SetValue, from node) {
	s.supply(valueFact(bit.Name, bit.Value), from, 1)
	if !bit.Value.Truthy() {
		s.supply(of(cleared, bit.Name), from, 1)
		return
	}
	s.set(bit.Name, from)
	s.raiseRoof(of(counter, bit.Name), bit.Value.Int())
	s.supply(of(counter, bit.Name), from, bit.Value.Int())
}

func (s scene) count(bit *world.Counter, from node) {
	s.set(bit.Name, from)
	s.supply(of(stepped, bit.Name), from, 1)
	// A step either way may come to 0, from one side or the other.
	s.supply(of(cleared, bit.Name), from, 1)
	gain, roof := s.times(bit.Add), endless
	if bit.Min != nil {
		gain = max(gain, *bit.Min)
	}
	if bit.Max != nil {
		roof = *bit.Max
	}
	if gain > 0 {
		s.raiseRoof(of(counter, bit.Name), roof)
		s.supply(of(counter, bit.Name), from, gain)
	}
}
