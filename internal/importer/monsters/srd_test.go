package monsters_test

import (
	"testing"

	"codexofconquest/internal/importer/monsters"
)

const lurker = `{"index": "barrow-lurker", "name": "Barrow Lurker", "type": "undead", "desc": "Not ours to copy.",
"armor_class": [{"value": 14}, {"value": 11}], "hit_points": 40, "challenge_rating": 2, "damage_immunities": ["poison"],
"special_abilities": [{"name": "Spellcasting"}], "damage_resistances": [],
"actions": [{"name": "Multiattack"},
 {"name": "Wail", "damage": [{"damage_dice": "9d6"}]},
 {"name": "Kick", "attack_bonus": 3, "damage": [{"damage_dice": "1d8+3"}]},
 {"name": "Spade", "attack_bonus": 5, "damage": [{"from": {"options": [{"damage_dice": "1d8+3"}]}}, {"damage_dice": "1d6"}]},
 {"name": "Pinch", "attack_bonus": 9, "damage": [{"damage_dice": "1"}]}]}`

const oldStyle = `{"name": "Giant Reed Spider", "armor_class": 12, "hit_points": "9", "challenge_rating": "1/2",
"actions": [{"name": "Bite", "desc": "DC 11 or sleep", "attack_bonus": 3, "damage_dice": "1d6", "damage_bonus": -1}]}`

func TestAStatBlockKeepsItsBestAttackAndNamesTheRest(t *testing.T) {
	for name, text := range map[string]string{
		"alone": lurker, "in an array": "[" + lurker + "]", "in a page": `{"results": [` + lurker + "]}", "in UTF-16": utf16File(lurker, false),
	} {
		t.Run(name, func(t *testing.T) {
			records, notes := read(t, text)
			wantMonsters(t, records, "barrow_lurker medium ac14 hp40 +5 1d8+3 corpse void")
			if records[0].Desc != "" || records[0].Trophy[0].Name != "Barrow Lurker Trophy" {
				t.Errorf("got %+v", records[0])
			}
			wantNote(t, notes, 0, monsters.Proposed, "plain one")
			wantNote(t, notes, 1, monsters.Proposed, "voidTainted")
			wantNote(t, notes, 1, monsters.LeftOut,
				"Multiattack, Wail, Kick, the extra damage of Spade, Pinch, Spellcasting, every AC but the first and damage immunities")
		})
	}
}

func TestOddStatBlocksAreReadOrSkippedOneByOne(t *testing.T) {
	records, notes := read(t, "["+oldStyle+`, 7,
		{"name": "Giant Puffball", "type": "plant", "armor_class": 5, "hit_points": 3},
		{"name": "Husk", "armor_class": 5, "hit_points": 0},
		{"name": "Maw", "armor_class": 5, "hit_points": 3, "actions": [{"name": "Gulp", "attack_bonus": 1, "damage_dice": "lots"}]},
		{"name": "Werebat", "armor_class": 5, "hit_points": 3, "actions": [{"name": "Nip", "attack_bonus": 1, "damage_dice": "1d4 + 2d6", "damage_bonus": 2}]}]`)
	wantMonsters(t, records, "giant_reed_spider easy ac12 hp9 +3 1d6−1 spider", "giant_puffball trivial ac5 hp3 +0 1d1 tree", "werebat trivial ac5 hp3 +1 1d4+2 bat")
	wantNote(t, notes, 1, monsters.LeftOut, "the further effect of Bite")
	wantNote(t, notes, 2, monsters.Skipped, "no armor_class")
	wantNote(t, notes, 3, monsters.Assumed, "no attack")
	wantNote(t, notes, 4, monsters.Skipped, `HP is "0"`)
	wantNote(t, notes, 5, monsters.Skipped, `in "Gulp", the damage is "lots"`)
	wantNote(t, notes, 6, monsters.LeftOut, "the extra damage of Nip")
}

func TestSniffLeavesOtherFilesAlone(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"dump.json", `{"MONSTER_POOL": {"rat": {"legacy": {"hit_points": 3}}}}`, false},
		{"quests.csv", `[{"id": "quest"}]`, false},
		{"notes.txt", "Name, rank and number", false},
		{"empty.json", "", false},
		{"cut.json", "[" + lurker, true},
		{"Odd.CSV", "a,b", true},
		{"book.xlsx", "PK\x03\x04", true},
	} {
		if got := monsters.Sniff(c.name, []byte(c.text)); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
