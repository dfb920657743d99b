package table

import (
	"cmp"
	"errors"
	"slices"

	"codexofconquest/internal/loot"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func (c *Combatant) beaten() Beaten {
	beaten := Beaten{Name: c.Name, XP: c.Block.XP, Worth: c.Block.AC * c.Block.HP}
	if c.Block.Tier != "" {
		beaten.Monster = c.Block.ID
	}
	return beaten
}

func (c End) apply(r *reducer) error {
	foes := r.On(Foes)
	if r.Round == 0 && len(foes)+len(r.Beaten) == 0 {
		return errors.New("there is no fight to end")
	}
	r.label = "End the fight"
	for _, foe := range foes {
		if foe.Dead || c.All {
			r.Beaten = append(r.Beaten, foe.beaten())
		}
	}
	r.stop()
	r.remove(func(c *Combatant) bool { return c.Side == Foes })
	for i, hero := range r.Combatants {
		r.Combatants[i] = hero.betweenFights()
	}
	spoils := r.spoils()
	r.Spoils, r.Beaten, r.Prompts = spoils, nil, slices.DeleteFunc(r.Prompts, func(p Prompt) bool { return p.Blow == nil })
	r.say(Turned, nil, "The fight ends: %s XP (%s each), %s.", phrase.Number(spoils.XP), phrase.Number(spoils.XPEach), spoils.loot())
	return nil
}

// spoils follows the story's drops. Only a monster of the world has a trophy and a weapon to leave.
func (r *reducer) spoils() *Spoils {
	s, level := &Spoils{Beaten: len(r.Beaten), Heroes: len(r.Combatants)}, 1
	for _, hero := range r.Combatants {
		level = max(level, hero.Block.Level)
	}
	roller := loot.Roller{Rules: &r.world.Rules.Loot, Stream: &r.Stream, Level: level}
	for _, foe := range r.Beaten {
		drop := roller.Consumable()
		s.XP, s.Gold = s.XP+foe.XP, s.Gold+drop.Gold+foe.Worth/r.world.Rules.Combat.SpoilsDivisor
		s.add(r.world.Item(drop.Item))
		if monster := r.world.Monster(foe.Monster); monster != nil {
			s.add(r.world.Item(roller.Trophy(monster)))
			s.add(r.world.Item(roller.Weapon(monster.DmgDie)))
		}
	}
	s.XPEach = s.XP / max(1, s.Heroes)
	slices.SortFunc(s.Items, func(a, b Find) int { return cmp.Compare(a.Name, b.Name) })
	return s
}

func (s *Spoils) add(item *world.Item) {
	if item == nil {
		return
	}
	if i := slices.IndexFunc(s.Items, func(f Find) bool { return f.Name == item.Name }); i >= 0 {
		s.Items[i].Count++
	} else {
		s.Items = append(s.Items, Find{item.Name, 1})
	}
}

func (s *Spoils) loot() string {
	parts := []string{phrase.Gold(s.Gold)}
	for _, find := range s.Items {
		if find.Count > 1 {
			find.Name += " ×" + phrase.Number(find.Count)
		}
		parts = append(parts, find.Name)
	}
	return phrase.List(parts)
}
