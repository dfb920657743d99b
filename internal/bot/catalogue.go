package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

func stepRef(step *world.Step) world.ItemRef {
	if step.Name != "" {
		return world.ItemRef{Inline: &step.Item}
	}
	return world.ItemRef{ID: step.ID}
}

// granting is what giving an item supplies, under the id that it will have in the bag.
func (x *index) granting(ref world.ItemRef) supply {
	item := cmp.Or(ref.Inline, x.World.Item(ref.ID), &world.Item{ID: ref.ID})
	return supply{fact: fact{itemHeld, cmp.Or(item.ID, "made."+world.Slug(item.Name))}, amount: max(1, item.Uses)}
}

// listItems finds every item that could come into the bag, and those of its sources that are no scene.
func (x *index) listItems() {
	w := x.World
	x.wares, x.caches, x.trophies = map[string][]ware{}, map[string][]*world.Place{}, map[string]*world.Monster{}
	for i := range w.AllItems() {
		item := &w.AllItems()[i]
		if x.items = append(x.items, item); item.Type == world.Rod {
			x.rods = append(x.rods, item.ID)
		}
	}
	for i := range w.Vendors {
		for j := range w.Vendors[i].Stock {
			stock := &w.Vendors[i].Stock[j]
			x.wares[stock.Item] = append(x.wares[stock.Item], ware{&w.Vendors[i], stock})
		}
	}
	for i := range w.Places {
		for _, ref := range w.Places[i].Loot {
			id := x.listItem(ref)
			x.caches[id] = append(x.caches[id], &w.Places[i])
		}
	}
	for i := range w.Monsters {
		x.listSpoils(&w.Monsters[i])
	}
	for _, s := range x.scenes {
		x.listGifts(s)
	}
	x.listAskedFor()
}

func (x *index) listAskedFor() {
	x.askedFor = map[string]bool{}
	x.World.Walk(func(_ world.Location, part any) {
		if c, ok := part.(*world.Cond); ok {
			for _, item := range c.ItemsAll {
				x.askedFor[x.itemNamed(item.Name)] = true
			}
		}
	})
}

func (x *index) listItem(ref world.ItemRef) string {
	id := x.granting(ref).key
	if ref.Inline != nil {
		x.items = append(x.items, &world.Item{ID: id, Name: ref.Inline.Name})
	}
	return id
}

func (x *index) listSpoils(monster *world.Monster) {
	for i := range monster.Trophy {
		x.trophies[world.TrophyID(monster.ID, monster.Trophy, i)] = monster
	}
	if monster.FishRank == 0 {
		return
	}
	for _, rarity := range x.World.Rules.Fishing.Rarities {
		catch := world.Item{ID: "fish." + monster.ID + "." + world.Slug(rarity.Name), Name: fmt.Sprintf("%s (%s)", monster.Name, rarity.Name)}
		x.trophies[x.listItem(world.ItemRef{Inline: &catch})] = monster
	}
}

func (x *index) listGifts(s *scene) {
	token := func(flag, label string) {
		x.items = append(x.items, &world.Item{ID: quest.TokenID(flag), Name: cmp.Or(label, flag) + " Token"})
	}
	s.bits.Walk(func(bit world.Bit) {
		switch bit := bit.(type) {
		case *world.Reward:
			each(bit.Items, x.listItem)
		case *world.MissionBit:
			token(bit.Flag, bit.Label)
		}
	})
	if s.quest == nil || s == x.telling[s.id] {
		return
	}
	for i := range s.quest.ItemChain {
		if step := &s.quest.ItemChain[i]; step.Action == world.Grant {
			x.listItem(stepRef(step))
		} else if step.Action == world.GrantBit {
			token(step.Flag, step.Label)
		}
	}
}

// itemNamed is the id of the item with that id or whole name. A name that nothing has stands for itself.
func (x *index) itemNamed(name string) string {
	if id, known := x.World.Follow(world.Items, name); known || name == "" {
		return id
	}
	named := func(item *world.Item) bool { return item.ID == name || world.Slug(item.Name) == world.Slug(name) }
	if at := slices.IndexFunc(x.items, named); at >= 0 {
		return x.items[at].ID
	}
	return name
}

// itemsLike lists the ids that the term "items" matches: an id, or names of which either is a part of the other.
func (x *index) itemsLike(name string) (like []string) {
	if id, known := x.World.Follow(world.Items, name); known {
		return []string{id}
	}
	for _, item := range x.items {
		if strings.Contains(item.Name, name) || strings.Contains(name, item.Name) {
			like = append(like, item.ID)
		}
	}
	if len(like) == 0 {
		return []string{x.itemNamed(name)}
	}
	return like
}
