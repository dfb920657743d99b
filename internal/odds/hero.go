package odds

import (
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// potionsCarried is how many potions a hero past the first level brings to a fight.
const potionsCarried = 2

// kit is a hero being fitted out for a measurement.
type kit struct{ hero.Sheet }

// unprepared is the default hero at a level, with a plain weapon, potions, and no shield but the levels' gifts.
func unprepared(w *world.World, level int) (kit, error) {
	if top := len(w.Rules.Levels); level < 1 || level > top {
		return kit{}, fmt.Errorf("there is no level %d; this world's levels run from 1 to %d", level, top)
	}
	preset := w.Rules.Hero.Presets[0]
	h, err := hero.New(w, preset.Name, preset.Scores)
	if err != nil {
		return kit{}, err
	}
	k := kit{hero.Sheet{Hero: h, World: w}}
	k.growTo(level)
	k.offer(k.Best(world.Shield))
	for _, base := range w.Rules.Loot.Weapons {
		if base.Level <= level {
			k.offer(w.Item(base.ID))
		}
	}
	if level > 1 {
		k.restock()
	}
	return k, nil
}

// usual is the unprepared hero with the best shield that is sold for the level.
func usual(w *world.World, level int) (kit, error) {
	k, err := unprepared(w, level)
	if err != nil {
		return k, err
	}
	for _, shield := range k.shopGear(world.Shield) {
		k.offer(shield)
	}
	return k, nil
}

// UsualHero is the default hero with the gear usual at a level.
func UsualHero(w *world.World, level int) (*hero.Hero, error) {
	k, err := usual(w, level)
	return k.Hero, err
}

// growTo takes levels by the engine's rules, and then puts the mean of the hit dice in place of their rolls.
func (k kit) growTo(level int) {
	var stream dice.Stream
	hitDice, rolled := 0, 0
	for k.Level < level {
		advance := k.LevelUp(&stream, 1)
		rolled += advance.HP - advance.CON
		if hitDice++; advance.Row.ExtraHitDie {
			hitDice++
		}
		k.placePoints()
	}
	k.HPMax = max(1, k.HPMax-rolled+dice.RoundDiv(hitDice*(k.World.Rules.Hero.HitDie+1), 2))
	k.HP = k.HPMax
}

// placePoints raises the ability that the hero fights with to the cap, then CON, then the rest.
func (k kit) placePoints() {
	arm := k.WeaponAbility(&world.Item{Grip: world.Finesse})
	for _, ability := range append([]world.Ability{arm, world.CON}, world.Abilities()...) {
		for ; k.Points > 0 && k.CanRaise(ability); k.Points-- {
			k.Raise(ability, 1)
		}
	}
}

// offer equips the item if the hero can use it and would gain by it.
func (k kit) offer(item *world.Item) {
	if item == nil || !k.Better(item) {
		return
	}
	k.Add(item.ID, 1)
	k.Equip(item)
	// A shield stays as it was left, and the default policy leaves one of +2 or more raised.
	k.ShieldUp = k.WornBonus(world.Shield) >= 2
}

// shopGear is the rules' gear of one type that has a price.
func (k kit) shopGear(kind world.ItemType) (items []*world.Item) {
	for _, gear := range k.World.Rules.Gear {
		if item := k.World.Item(gear.ID); item.Type == kind && item.Price > 0 {
			items = append(items, item)
		}
	}
	return items
}

// restock swaps the starting potions for the strongest kind that is not wasted at half HP. The very
// strongest kind is left out, since it is scarce.
func (k kit) restock() {
	potions := k.shopGear(world.Potion)
	if len(potions) == 0 {
		return
	}
	slices.SortStableFunc(potions, func(a, b *world.Item) int { return a.Heal - b.Heal })
	chosen := potions[0]
	for _, potion := range potions[:len(potions)-1] {
		if 2*potion.Heal <= k.HPMax {
			chosen = potion
		}
	}
	for _, held := range k.Held(world.Potion) {
		k.Remove(held.ID, k.Count(held.ID))
	}
	k.Add(chosen.ID, potionsCarried)
}

// takeLakePrizes gives all the lake magic that the level allows, and the best enchanted weapon and dagger.
func (k kit) takeLakePrizes() {
	roller := loot.Roller{Rules: &k.World.Rules.Loot, Level: k.Level}
	for _, base := range roller.Rules.Weapons {
		k.offer(k.Item(world.WeaponID(base.ID, roller.MostPlus())))
	}
	k.offer(k.Item(roller.Dagger(roller.MostPlus())))
	for _, item := range k.World.LakeMagic() {
		if item.MinLevel <= k.Level {
			k.Add(item.ID, 1)
		}
	}
}

// gear names what the hero fights with.
func (k kit) gear() []string {
	names := []string{k.Weapon().Name}
	for _, kind := range []world.ItemType{world.Dagger, world.Shield} {
		if item := k.Worn(kind); item != nil {
			names = append(names, item.Name)
		}
	}
	for _, potion := range k.Held(world.Potion) {
		names = append(names, phrase.Count(k.Count(potion.ID), potion.Name))
	}
	return names
}
