package dump_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const vale = `
terrains: [{id: den, label: Den, ground: cave, monsters: [rat]}]
places:
  - {id: cave, label: Cave, terrain: den, r: 11, c: 198, act: 2, text: Dark., battle: {key: rat}, loot: [potion, {name: Rope}]}
people: [{id: ann, name: Ann, occupation: Cook, node: home, impartial: [Hello], friendly: [Well met]}]
monsters:
  - {id: rat, name: Rat, tier: easy, ac: 10, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, trophy: {name: Tail, sell: 2}}
  - {id: eel, name: Eel, tier: easy, ac: 9, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 2, trophy: [{name: Skin}, {name: Eye, weight: 3}]}
  - {id: dab, name: Dab, tier: easy, ac: 9, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 1, desc: Flat.}
  - {id: ray, name: Ray, tier: easy, ac: 9, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 1, nightFish: true}
items: [{id: pearl, name: Pearl, type: lake_magic, minRank: 11, effects: [{effect: ac_bonus, base: 1, levelScale: 0.1}]}]
quests: [{id: nap, title: Nap, onActivate: null, gate: {flags: [tired]}, bits: [{kind: time, hours: 1}]}]
contracts: [{id: rats, title: Rats, giver: ann, site: cave, boss: rat, fee: 9, offer: Go., return: Good.}]
`

func collections(t *testing.T, w *world.World) map[string]json.RawMessage {
	t.Helper()
	data, err := json.Marshal(dump.All(w))
	if err != nil {
		t.Fatal(err)
	}
	var export struct {
		Collection, Format string
		Data               map[string]json.RawMessage
	}
	if err := json.Unmarshal(data, &export); err != nil || export.Collection != "all" || export.Format != "json" {
		t.Fatalf("got %q in the format %q: %v", export.Collection, export.Format, err)
	}
	return export.Data
}

func TestRecordsHaveTheOriginalsShape(t *testing.T) {
	got := collections(t, worldtest.Load(t, worldtest.Base, vale))
	for name, want := range map[string]string{
		"NODE_MAP": `{
			"home": {"num": 1, "code": "home", "name": "town", "label": "Home", "act": 1, "text": "A quiet street.", "npc": "Ann",
				"battle": null, "loot": null, "sleep": false, "written": {"act": 0}},
			"cave": {"num": 2, "code": "cave", "name": "den", "label": "Cave", "act": 2, "text": "Dark.", "npc": null,
				"battle": {"label": "Rat", "key": "rat", "count": 1}, "loot": "Healing Potion · Rope", "sleep": false,
				"isEpicBattleground": true, "bossKey": "rat", "written": {"battle": {"key": "rat"}, "loot": ["potion", {"name": "Rope"}]}}}`,
		"NODE_COORDS": `{"home": {"r": 10, "c": 197}, "cave": {"r": 11, "c": 198}}`,
		"QUEST_DB": `{"nap": {"id": "nap", "schema": "UQF-1.0", "title": "Nap", "type": "side", "activateNode": null,
			"gate": {"flags": ["tired"]}, "bits": [{"kind": "time", "hours": 1}], "onActivate": null}}`,
		"MONSTER_POOL": `{
			"rat": {"key": "rat", "name": "Rat", "ac": 10, "hp": 5, "atk": 1, "dmgDie": 4, "dmgCount": 1, "dmgFlat": 0, "tier": "easy"},
			"eel": {"key": "eel", "name": "Eel", "ac": 9, "hp": 5, "atk": 1, "dmgDie": 4, "dmgCount": 1, "dmgFlat": 0, "tier": "easy",
				"fishRank": 2},
			"dab": {"key": "dab", "name": "Dab", "ac": 9, "hp": 5, "atk": 1, "dmgDie": 4, "dmgCount": 1, "dmgFlat": 0, "tier": "easy",
				"desc": "Flat.", "fishRank": 1},
			"ray": {"key": "ray", "name": "Ray", "ac": 9, "hp": 5, "atk": 1, "dmgDie": 4, "dmgCount": 1, "dmgFlat": 0, "tier": "easy",
				"fishRank": 1, "nightFish": true}}`,
		"MONSTER_DROPS": `{"rat": {"icon": "", "name": "Tail", "sell": 2},
			"eel": [{"icon": "", "name": "Skin", "sell": 0}, {"icon": "", "name": "Eye", "sell": 0, "weight": 3}]}`,
		"WORLD_DB": `{"town": {"label": "Town", "icon": "", "monsters": [], "ground": "city"},
			"den": {"label": "Den", "icon": "", "monsters": ["rat"], "isEpicBattleground": true, "ground": "cave"}}`,
		"BIRKA_NPC_PROFILES": `{"ann": {"key": "ann", "name": "Ann", "occupation": "Cook", "node": "home"}}`,
		"NPC_DIALOGUES": `{"ann": {"meta": {"worldTruth": "", "name": "Ann", "occupation": "Cook", "node": "home"}, "quote": "Hello",
			"impartial": ["Hello"], "questActive": [], "friendly": ["Well met"], "dearFriend": []}}`,
		"NPC_DIALOGUE": `{"home": {"name": "Ann", "quote": "Hello"}}`,
		"EB_NPC_DIALOGUE": `{"cave": {"contract": "rats", "npc": "ann", "name": "Ann", "node": "home", "fee": 9,
			"offer": "Go.", "accept": "", "return": "Good."}}`,
		"FISH_POOL":       `[{"rank": 1, "key": "dab", "name": "Dab", "desc": "Flat."}, {"rank": 2, "key": "eel", "name": "Eel", "desc": ""}]`,
		"NIGHT_FISH_POOL": `[{"rank": 1, "key": "ray", "name": "Ray", "desc": ""}]`,
		"LAKE_MAGIC_DB": `{"pearl": {"key": "pearl", "name": "Pearl", "icon": "", "type": "lake_magic", "sell": 0, "effect": "ac_bonus",
			"base": 1, "levelScale": 0.1, "luckScale": 0, "minRank": 11, "minLevel": 0, "desc": ""}}`,
		"D100_TABLE": `[{"weight": 35, "_type": "potion_minor"}, {"weight": 18, "_type": "potion"}, {"weight": 14, "_type": "potion_greater"},
			{"weight": 6, "_type": "potion_superior"}, {"weight": 11, "_type": "scroll"}, {"weight": 6, "_type": "flashbang"},
			{"weight": 10, "_type": "gold"}]`,
	} {
		t.Run(name, func(t *testing.T) {
			var compact bytes.Buffer
			if err := json.Compact(&compact, []byte(want)); err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(got[name], compact.Bytes()) {
				t.Errorf("got  %s\nwant %s", got[name], &compact)
			}
		})
	}
}

func TestAnEmptyCollectionIsNeverNull(t *testing.T) {
	for name, value := range collections(t, worldtest.Load(t, worldtest.Base)) {
		if string(value) == "null" || name == "ORDER" && bytes.Contains(value, []byte("null")) {
			t.Errorf("%s is %s", name, value)
		}
	}
}

func TestEveryShippedRecordIsDumped(t *testing.T) {
	w := worldtest.Shipped(t)
	got := collections(t, w)
	for name, collection := range map[string]world.Collection{
		"NODE_MAP": world.Places, "NODE_COORDS": world.Places, "QUEST_DB": world.Quests, "MONSTER_POOL": world.Monsters,
		"WORLD_DB": world.Terrains, "BIRKA_NPC_PROFILES": world.People, "NPC_DIALOGUES": world.People,
	} {
		var records map[string]any
		if err := json.Unmarshal(got[name], &records); err != nil {
			t.Fatal(err)
		}
		for _, id := range w.IDs(collection) {
			if records[id] == nil {
				t.Errorf("%s has no %s", name, id)
			}
		}
	}
}
