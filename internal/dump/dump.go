// Package dump gives a world in the shape of the original's export, for scripts that were written against it.
//
//	err := json.NewEncoder(os.Stdout).Encode(dump.All(w))
//
// Each record has the original's fields and then the rest of its own, and keyed collections are written in the
// world's order. A record's id stands under the original's name for it: code, key or id.
package dump

import (
	"slices"

	"codexofconquest/internal/world"
)

// Export is the answer of GET /api/export/all.
type Export struct {
	Collection string `json:"collection"`
	Format     string `json:"format"`
	Data       Object `json:"data"`
}

// All gives the whole world. The same world always gives the same JSON.
func All(w *world.World) Export {
	return Export{Collection: "all", Format: "json", Data: Object{
		{"NODE_MAP", nodeMap(w)},
		{"NODE_COORDS", keyed(w.Places, func(place *world.Place) any { return place.Cell })},
		{"QUEST_DB", keyed(w.Quests, quest)},
		{"MONSTER_POOL", keyed(w.Monsters, monster)},
		{"MONSTER_DROPS", keyed(w.Monsters, Drops)},
		{"WORLD_DB", terrains(w)},
		{"BIRKA_NPC_PROFILES", keyed(w.People, profile)},
		{"NPC_DIALOGUES", keyed(w.People, dialogues)},
		{"NPC_DIALOGUE", placeQuotes(w)},
		{"EB_NPC_DIALOGUE", contractTalk(w)},
		{"FISH_POOL", fishPool(w, false)},
		{"NIGHT_FISH_POOL", fishPool(w, true)},
		{"LAKE_MAGIC_DB", lakeMagic(w)},
		{"CONDITION_ITEMS", list(w.Rules.Conditions)},
		{"D100_TABLE", list(w.Rules.Loot.Table)},

		{"WORLD", w.Campaign},
		{"RULES", w.Rules},
		{"LAKE", w.Lake},
		{"ITEMS", list(w.Items)},
		{"VENDORS", list(w.Vendors)},
		{"CONTRACTS", list(w.Contracts)},
		{"JOURNAL", list(w.Journal)},
		{"RUMORS", list(w.Rumors)},
		{"EPILOGUES", list(w.Epilogues)},
		{"ROADS", list(w.Roads)},
		// Many JSON readers lose the order of an object's keys, and order decides where a traveller arrives.
		{"ORDER", Object{
			{"NODE_MAP", w.IDs(world.Places)},
			{"QUEST_DB", w.IDs(world.Quests)},
			{"MONSTER_POOL", w.IDs(world.Monsters)},
			{"WORLD_DB", w.IDs(world.Terrains)},
			{"BIRKA_NPC_PROFILES", w.IDs(world.People)},
		}},
	}}
}

// list is written as [] when it is empty, never as null.
func list[T any](entries []T) []T {
	if entries == nil {
		return []T{}
	}
	return slices.Clone(entries)
}
