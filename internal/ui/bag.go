package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

func (v *view) bag() g.Node {
	sheet := v.Run.Sheet()
	var sections g.Group
	for _, pocket := range []struct {
		name  string
		types []world.ItemType
	}{
		{"Arms", []world.ItemType{world.Weapon, world.Dagger, world.Shield}},
		{"Potions and scrolls", []world.ItemType{world.Potion, world.Scroll, world.Flashbang, world.Salt}},
		{"Keepsakes and magic", []world.ItemType{world.Keepsake, world.Perk, world.LakeMagic}},
		{"Papers and tokens", []world.ItemType{world.QuestItem, world.Token, world.Misc}},
		{"Tackle", []world.ItemType{world.Rod, world.Bait}},
		{"For sale", []world.ItemType{world.TrophyItem, world.Catch}},
	} {
		if items := sheet.Held(pocket.types...); len(items) > 0 {
			worn := slices.DeleteFunc(slices.Clone(items), func(item *world.Item) bool { return !sheet.Wears(item.ID) })
			spare := slices.DeleteFunc(items, func(item *world.Item) bool { return sheet.Wears(item.ID) })
			sections = append(sections, section(pocket.name, Ul(Class("entries"), g.Map(append(worn, spare...), v.bagItem))))
		}
	}
	return g.Group{P(Class("purse"), icon("coin"), B(g.Text(phrase.Gold(sheet.Gold)))), sections}
}

func (v *view) bagItem(item *world.Item) g.Node {
	sheet := v.Run.Sheet()
	count, worn := sheet.Count(item.ID), sheet.Wears(item.ID)
	return Li(key("item:"+item.ID), art.ItemIcon(item.Type),
		Div(Class("grow"),
			B(v.text(item.Name+when(count > 1, fmt.Sprintf(" × %d", count)))), g.If(worn, Span(Class("mark good"), g.Text("Equipped"))),
			ifText(Small, "", v.say(phrase.Join(" · ", sheet.Compare(item), item.Passive, when(item.Sell > 0 && !item.Type.Bound(), "Sells for "+phrase.Gold(item.Sell))))),
			ifText(Small, "aside", v.say(item.Desc)),
			g.If(item.ReadText != "", Details(Summary(g.Text("Read")), Div(Class("excerpt"), v.prose(item.ReadText))))),
		v.small("equip:"+item.ID, "Equip"),
		g.If(v.Run.Mode() != game.Battle, g.Group{
			v.small("use:"+item.ID, phrase.Either(item.Type == world.Potion, "Drink", "Use")),
			g.If(worn && item.Type == world.Shield, v.small("shield", phrase.Either(sheet.ShieldUp, "Stow", "Raise"))),
		}))
}
