package synthetic

import (
	"encoding/json"
	"fmt"
	"strings"
)

type fields = map[string]any

const places, people, quests, beasts, fish = 416, 204, 2853, 370, 20

func placeID(i int) string { return fmt.Sprintf("N%03d", i%places) }
func questID(i int) string { return fmt.Sprintf("q%04d", i) }

// UntidyDump is an export/all of the original game. It has the original's size, and each of its kinds of untidiness at a fixed stride.
func UntidyDump() []byte {
	nodes, coords, pool, drops, profiles, talk, db := fields{}, fields{}, fields{}, fields{}, fields{}, fields{}, fields{}
	var fishPool []any
	for i := range beasts + fish {
		key := fmt.Sprintf("m%d", i)
		pool[key] = fields{"key": key, "name": "Beast " + key, "ac": 11, "hp": 5 + i, "atk": 2, "dmgDie": 4, "dmgCount": 1, "dmgFlat": 0, "tier": "easy"}
		if i >= beasts {
			fishPool = append(fishPool, fields{"rank": i - beasts + 1, "key": key, "name": "Fish", "desc": "Wet."})
		} else {
			drops[key] = fields{"icon": "🦴", "name": "Bone " + key, "sell": 3}
		}
	}
	for i := range places {
		node := fields{
			"num": i + 1, "code": placeID(i), "name": []string{"city", "forest", "unlisted"}[i%3], "label": "Place " + placeID(i),
			"act": 1 + i%8, "text": "A place.", "npc": nil, "battle": nil, "loot": nil, "sleep": i%5 == 0, "isFishingLake": i == 7,
		}
		if i%20 == 19 {
			node["battle"], node["loot"] = fields{"label": "Guard", "key": fmt.Sprintf("m%d", i), "count": 1}, "Rope · Lamp"
		}
		if nodes[placeID(i)] = node; i%100 != 99 {
			coords[placeID(i)] = fields{"r": 15 + i/30, "c": 190 + i%30}
		}
	}
	for i := range people {
		key := fmt.Sprintf("p%d", i)
		profiles[key] = fields{"key": key, "name": "Person " + key, "node": placeID(i), "neutral": fields{"greeting": "Hello.", "dialogue": "Well?"}}
		talk[key] = fields{"meta": fields{"worldTruth": "It rains."}, "quote": "Hm.", "impartial": []string{"Good day."}, "friendly": []any{nil}}
	}
	for i := range quests {
		db[questID(i)] = untidyQuest(i)
	}
	data, _ := json.Marshal(fields{"collection": "all", "format": "json", "data": fields{
		"NODE_MAP": nodes, "NODE_COORDS": coords, "MONSTER_POOL": pool, "MONSTER_DROPS": drops, "FISH_POOL": fishPool, "QUEST_DB": db,
		"WORLD_DB":           fields{"city": fields{"label": "City", "monsters": []any{"m0", "gone"}}, "forest": fields{"label": "Wood", "monsters": []any{pool["m1"]}}},
		"BIRKA_NPC_PROFILES": profiles, "NPC_DIALOGUES": talk, "NPC_DIALOGUE": fields{"N000": fields{"name": "Person p0", "quoteFn": nil}},
	}}) // maps, lists and text cannot fail
	return data
}

func untidyQuest(i int) fields {
	onPass := []any{fields{"kind": "mission_bit", "flag": questID(i) + "Done"}, fields{"kind": "reward", "xp": 10}}
	quest := fields{
		"id": questID(i), "schema": "UQF-1.0", "type": "skill_check", "title": "Quest " + questID(i), "activateNode": placeID(i),
		"npc": fmt.Sprintf("p%d", i%people), "desc": strings.Repeat("Something is wrong here. ", 8), "passText": "Done.", "failText": "No.", "gate": fields{},
	}
	if i >= places {
		quest["gate"] = fields{"flags": []string{questID(i-places) + "Done"}}
	}
	switch i % 95 {
	case 1:
		quest["activateCond"] = nil
	case 2:
		onPass = append(onPass, fields{"kind": "_legacy_fn", "fn": nil}, fields{"kind": "_legacy_fn", "fn": fields{"__fn": "() => S.gold++"}})
	case 3:
		quest["npc"], quest["waypointNode"] = "nobody", "NOWHERE"
	case 4:
		quest["gate"] = fields{"questsDone": []string{"deleted"}}
	case 5:
		delete(quest, "schema")
		return quest
	case 6:
		onPass = []any{fields{"kind": "favor", "npc": "nobody", "add": 1}, fields{"kind": "unlock", "quests": []string{"deleted"}}}
	case 7:
		delete(quest, "schema")
		quest["checkDC"] = 12
	}
	quest["bits"] = []any{fields{"kind": "skill_check", "stat": "str", "dc": 1, "onPass": onPass, "onFail": []any{}}}
	return quest
}
