package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// WeaponID is the item id of a base weapon at a bonus: axe, axe+2, axe-3.
func WeaponID(base string, bonus int) string {
	if bonus == 0 {
		return base
	}
	return fmt.Sprintf("%s%+d", base, bonus)
}

// TrophyID is the item id of a monster's trophy. One of several is told apart by its name.
func TrophyID(monster string, trophies Trophies, index int) string {
	if index == 0 {
		return "trophy." + monster
	}
	return "trophy." + monster + "." + Slug(trophies[index].Name)
}

// gatherItems lists every item that can exist, so that a save needs only an id for each.
func gatherItems(content *Content) []Item {
	items := slices.Clone(content.Items)
	own := newTable(content.Items)
	for _, item := range slices.Concat(content.Rules.Gear, weaponItems(&content.Rules.Loot), trophyItems(content.Monsters)) {
		if own.byID[item.ID] == nil {
			items = append(items, item)
		}
	}
	for i := range items {
		items[i].Type = cmp.Or(items[i].Type, Misc)
	}
	return items
}

func weaponItems(loot *LootRules) []Item {
	var items []Item
	for _, base := range loot.Weapons {
		add := func(name string, bonus, sell int) {
			item := Item{
				ID: WeaponID(base.ID, bonus), Name: name, Type: Weapon, Bonus: bonus, Sell: sell,
				DmgCount: base.DmgCount, DmgDie: base.DmgDie, Grip: base.Grip,
				MinLevel: max(0, bonus) * loot.LevelsPerPlus,
			}
			for _, former := range base.FormerIDs {
				item.FormerIDs = append(item.FormerIDs, WeaponID(former, bonus))
			}
			items = append(items, item)
		}
		for plus, price := range loot.PlusPrices {
			if plus > 0 {
				add(base.Name+" +"+strconv.Itoa(plus), plus, base.Level*price)
				continue
			}
			add(base.Name, 0, base.Level*price)
			for i, quality := range loot.Qualities {
				if quality.Bonus < 0 && slices.Index(loot.Qualities, quality) == i {
					add(quality.Prefix+" "+base.Name, quality.Bonus, max(0, base.Level*price*(5+quality.Bonus)/5))
				}
			}
		}
	}
	return items
}

func trophyItems(monsters []Monster) []Item {
	var items []Item
	for _, monster := range monsters {
		for i, trophy := range monster.Trophy {
			item := Item{
				ID: TrophyID(monster.ID, monster.Trophy, i), Name: trophy.Name, Icon: trophy.Icon,
				Type: TrophyItem, Sell: trophy.Sell,
			}
			for _, former := range monster.FormerIDs {
				item.FormerIDs = append(item.FormerIDs, TrophyID(former, monster.Trophy, i))
			}
			items = append(items, item)
		}
	}
	return items
}
