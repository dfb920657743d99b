package dump

import (
	"cmp"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// This file gives each kind of record the shape that the original has for it.

// Record gives one place, quest, monster, person or terrain as All writes it, or nil if there is none.
func Record(w *world.World, collection world.Collection, id string) Object {
	i := slices.Index(w.IDs(collection), id)
	if i < 0 {
		return nil
	}
	switch collection {
	case world.Places:
		return node(w, &w.Places[i], i+1)
	case world.Quests:
		return quest(&w.Quests[i]).(Object)
	case world.Monsters:
		return monster(&w.Monsters[i]).(Object)
	case world.People:
		return profile(&w.People[i]).(Object)
	case world.Terrains:
		return terrains(w)[i].Value.(Object)
	default:
		return nil
	}
}

func nodeMap(w *world.World) Object {
	num := 0
	return keyed(w.Places, func(place *world.Place) any {
		num++
		return node(w, place, num)
	})
}

func node(w *world.World, place *world.Place, num int) Object {
	site := w.Site(place.ID)
	npc := ""
	if len(site.People) > 0 {
		npc = site.People[0].Name
	}
	node := Object{
		{"num", num}, {"code", place.ID}, {"name", place.Terrain}, {"label", place.Label}, {"act", max(1, place.Act)},
		{"text", place.Text}, {"npc", textOrNull(npc)}, {"battle", battle(w, place.Battle)},
		{"loot", textOrNull(lootNames(w, place.Loot))}, {"sleep", place.Sleep},
	}
	if len(site.Contracts) > 0 {
		node = append(node, Member{"isEpicBattleground", true}, Member{"bossKey", site.Contracts[0].Boss})
	}
	if written := asWritten(place); len(written) > 0 {
		node = append(node, Member{"written", written})
	}
	return node.withRest(place, "id", "terrain", "r", "c")
}

// asWritten keeps the fields of a place that the original's shape fills in or flattens.
func asWritten(place *world.Place) Object {
	var written Object
	if place.Act == 0 {
		written = append(written, Member{"act", 0})
	}
	if battle := place.Battle; battle != nil && (battle.Label == "" || battle.Count == 0) {
		written = append(written, Member{"battle", battle})
	}
	if len(place.Loot) > 0 {
		written = append(written, Member{"loot", place.Loot})
	}
	return written
}

func battle(w *world.World, battle *world.Battle) *world.Battle {
	if battle == nil {
		return nil
	}
	label := battle.Label
	if monster := w.Monster(battle.Key); monster != nil {
		label = cmp.Or(label, monster.Name)
	}
	return &world.Battle{Label: label, Key: battle.Key, Count: max(1, battle.Count)}
}

func lootNames(w *world.World, loot []world.ItemRef) string {
	names := make([]string, len(loot))
	for i, ref := range loot {
		names[i] = ref.ID
		if item := cmp.Or(ref.Inline, w.Item(ref.ID)); item != nil {
			names[i] = item.Name
		}
	}
	return strings.Join(names, " · ")
}

func quest(quest *world.Quest) any {
	return Object{
		{"id", quest.ID}, {"schema", "UQF-1.0"}, {"title", quest.Title}, {"type", cmp.Or(quest.Type, world.SideQuest)},
		{"activateNode", textOrNull(quest.ActivateNode)},
	}.withRest(quest)
}

func monster(m *world.Monster) any {
	return Object{
		{"key", m.ID}, {"name", m.Name}, {"ac", m.AC}, {"hp", m.HP}, {"atk", m.Atk},
		{"dmgDie", m.DmgDie}, {"dmgCount", m.DmgCount}, {"dmgFlat", m.DmgFlat}, {"tier", m.Tier},
	}.withRest(m, "id", "trophy")
}

// Drops gives a monster's trophy, a list if it has several, or nil.
func Drops(monster *world.Monster) any {
	var drops []Object
	for _, trophy := range monster.Trophy {
		drops = append(drops, Object{{"icon", trophy.Icon}, {"name", trophy.Name}, {"sell", trophy.Sell}}.withRest(&trophy))
	}
	switch len(drops) {
	case 0:
		return nil
	case 1:
		return drops[0]
	}
	return drops
}

func terrains(w *world.World) Object {
	epic := map[string]bool{}
	for i := range w.Contracts {
		if site := w.Place(w.Contracts[i].Site); site != nil {
			epic[site.Terrain] = true
		}
	}
	return keyed(w.Terrains, func(terrain *world.Terrain) any {
		object := Object{{"label", terrain.Label}, {"icon", terrain.Icon}, {"monsters", list(terrain.Monsters)}}
		if epic[terrain.ID] {
			object = append(object, Member{"isEpicBattleground", true})
		}
		return object.withRest(terrain, "id")
	})
}

func profile(person *world.Person) any {
	return Object{{"key", person.ID}, {"name", person.Name}, {"occupation", person.Occupation}, {"node", person.Node}}.
		withRest(person, "id", "impartial", "questActive", "friendly", "dearFriend")
}

func dialogues(person *world.Person) any {
	return Object{
		{"meta", Object{{"worldTruth", ""}, {"name", person.Name}, {"occupation", person.Occupation}, {"node", person.Node}}},
		{"quote", quote(person)},
		{"impartial", list(person.Impartial)}, {"questActive", list(person.QuestActive)},
		{"friendly", list(person.Friendly)}, {"dearFriend", list(person.DearFriend)},
	}
}

func quote(person *world.Person) string {
	if len(person.Impartial) == 0 {
		return ""
	}
	return person.Impartial[0]
}

// placeQuotes gives a line from the first person at each place.
func placeQuotes(w *world.World) Object {
	return keyed(w.Places, func(place *world.Place) any {
		people := w.Site(place.ID).People
		if len(people) == 0 {
			return nil
		}
		return Object{{"name", people[0].Name}, {"quote", quote(people[0])}}
	})
}

// contractTalk gives the giver's words for the first contract at each site.
func contractTalk(w *world.World) Object {
	return keyed(w.Places, func(place *world.Place) any {
		contracts := w.Site(place.ID).Contracts
		if len(contracts) == 0 {
			return nil
		}
		contract := contracts[0]
		talk := Object{{"contract", contract.ID}, {"npc", contract.Giver}}
		if giver := w.Person(contract.Giver); giver != nil {
			talk = append(talk, Member{"name", giver.Name}, Member{"node", giver.Node})
		}
		return append(talk, Object{{"fee", contract.Fee}, {"offer", contract.Offer}, {"accept", contract.Accept}, {"return", contract.Return}}...)
	})
}

func fishPool(w *world.World, night bool) []Object {
	fish := slices.DeleteFunc(slices.Clone(w.Monsters), func(m world.Monster) bool { return m.FishRank == 0 || m.NightFish != night })
	slices.SortStableFunc(fish, func(a, b world.Monster) int { return cmp.Compare(a.FishRank, b.FishRank) })
	pool := make([]Object, len(fish))
	for i := range fish {
		pool[i] = Object{{"rank", fish[i].FishRank}, {"key", fish[i].ID}, {"name", fish[i].Name}, {"desc", fish[i].Desc}}
	}
	return pool
}

// lakeMagic gives each item's first effect as the original's one. ITEMS has them all.
func lakeMagic(w *world.World) Object {
	magic := Object{}
	for _, item := range w.LakeMagic() {
		var boon world.Boon
		if len(item.Effects) > 0 {
			boon = item.Effects[0]
		}
		magic = append(magic, Member{item.ID, Object{
			{"key", item.ID}, {"name", item.Name}, {"icon", item.Icon}, {"type", item.Type}, {"sell", item.Sell},
			{"effect", boon.Effect}, {"base", boon.Base}, {"levelScale", boon.LevelScale}, {"luckScale", boon.LuckScale},
			{"minRank", item.MinRank}, {"minLevel", item.MinLevel}, {"desc", item.Desc},
		}})
	}
	return magic
}
