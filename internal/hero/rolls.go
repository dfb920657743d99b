package hero

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// withEffect adds what the bag gives to a roll.
func (s Sheet) withEffect(terms dice.Terms, effect world.Effect) dice.Terms {
	lake, other := s.bonuses(effect)
	return terms.With("lake magic", lake).With("keepsakes", other)
}

// AbilityTerm starts a roll's terms with an ability, which shows even at +0.
func (h *Hero) AbilityTerm(ability world.Ability) dice.Terms {
	return dice.Terms{{Name: string(ability), Value: h.Modifier(ability)}}
}

// WeaponAbility is STR, DEX for a ranged weapon, and the better of them for a finesse one.
func (h *Hero) WeaponAbility(weapon *world.Item) world.Ability {
	if weapon.Grip == world.Ranged || weapon.Grip == world.Finesse && h.Scores.DEX > h.Scores.STR {
		return world.DEX
	}
	return world.STR
}

// ToHit is every term of an attack roll. The sheet, the button and the log all show these.
func (s Sheet) ToHit(weapon *world.Item, allies int) dice.Terms {
	terms := s.AbilityTerm(s.WeaponAbility(weapon)).
		With("proficiency", s.Proficiency()).
		With("weapon", weapon.Bonus+weapon.AtkBonus)
	if !s.ShieldUp {
		terms = terms.With("dagger", s.WornBonus(world.Dagger))
	}
	return s.withEffect(terms, world.AttackBonus).With("party", min(allies, s.World.Rules.Combat.MostAllies))
}

// Damage is the dice of a hit with the weapon.
func (s Sheet) Damage(weapon *world.Item) dice.Dice {
	damage := weapon.Damage()
	damage.Flat += s.Modifier(s.WeaponAbility(weapon)) + s.Bonus(world.DamageBonus)
	return damage
}

// OffhandDamage is the dice of a hit with the dagger: 1d4, unless it has dice of its own, and its bonus.
func OffhandDamage(dagger *world.Item) dice.Dice {
	damage := dagger.Damage()
	if dagger.DmgDie == 0 {
		damage.Die = 4
	}
	return damage
}

// AC is every term of the hero's armour class.
func (s Sheet) AC() dice.Terms {
	terms := dice.Terms{{Name: "armour", Value: s.World.Rules.Hero.AC}}
	if s.ShieldUp {
		terms = terms.With("shield", s.WornBonus(world.Shield))
	}
	return s.withEffect(terms, world.ACBonus)
}

// Check is the roll for a quest's skill check.
func (s Sheet) Check(ability world.Ability, dc int, advantage bool) dice.Test {
	terms := s.AbilityTerm(ability).With("proficiency", s.Proficiency()).With("salt", s.Salt)
	return dice.Test{Terms: s.withEffect(terms, world.AllAbility), Target: dc, Mode: dice.ModeOf(advantage, false)}
}

// Stealth is the terms of a try at stealth.
func (s Sheet) Stealth() dice.Terms {
	return s.withEffect(s.AbilityTerm(world.DEX), world.StealthBonus)
}

// DeathSave is the roll at 0 HP.
func (s Sheet) DeathSave() dice.Test {
	terms := dice.Terms{{Name: "Luck", Value: s.LuckModifier()}}
	return dice.Test{Terms: s.withEffect(terms, world.DeathSave), Target: s.World.Rules.Combat.DeathSaveDC}
}

// Dose is the HP that a potion gives this hero.
func (s Sheet) Dose(potion *world.Item) int { return potion.Heal + s.Bonus(world.PotionBonus) }
