package srd_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

// sample has our own two monsters: one in today's shape of the SRD, and one in that of older copies.
func sample(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/monsters.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func monsters(t *testing.T) (drake, imp srd.Block) {
	t.Helper()
	blocks, skipped, err := srd.Read(sample(t))
	if err != nil || len(skipped) > 0 {
		t.Fatal(err, skipped)
	}
	return blocks[0], blocks[1]
}

func TestTheHeadOfABlock(t *testing.T) {
	drake, imp := monsters(t)
	head := func(b srd.Block) string {
		return phrase.Join("; ", b.ID, b.Kind, b.Armour, b.HitDice, b.Speed, b.Skills, b.Senses, b.Challenge, string(b.Danger()),
			fmt.Sprint(b.AC, b.HP, b.XP, b.Initiative, b.SaveBonus(world.STR), b.SaveBonus(world.CON), b.SaveBonus(world.WIS)),
			strings.Join(slices.Concat(b.Resistant, b.Immune, b.ConditionImmune), "|"))
	}
	expect.Equal(t, "the drake", head(drake), "fen-drake; Large dragon (marsh), neutral; natural armour; 18 with barkskin; 12d10+24; "+
		"30 ft., fly 60 ft., hover; Stealth +4; passive perception 14; 6; hard; 16 90 2400 -2 4 5 0; acid|poisoned")
	expect.Equal(t, "the imp", head(imp), "bog-imp; hide; 3d4+3; 20 ft.; 1/4; easy; 13 10 50 0 0 1 3; "+
		"cold|fire|bludgeoning, piercing, and slashing from nonmagical attacks")
}

func TestWhatEachActionRolls(t *testing.T) {
	drake, imp := monsters(t)
	var got []string
	for _, a := range slices.Concat(drake.Actions, drake.Legendary, drake.Traits, imp.Actions) {
		parts := []string{a.Name, a.Usage, a.Damage}
		for _, shown := range []struct {
			has   bool
			value any
		}{{a.Ranged, "ranged"}, {a.Save != nil, a.Save}, {a.Routine != nil, a.Routine}, {a.Recharge > 0, a.Recharge}, {!a.Rollable(), "no roll"}} {
			if shown.has {
				parts = append(parts, fmt.Sprint(shown.value))
			}
		}
		if a.ToHit != nil {
			parts = append(parts, fmt.Sprintf("%+d", *a.ToHit))
		}
		got = append(got, phrase.Join("; ", parts...))
	}
	expect.Equal(t, "the actions", "\n"+strings.Join(got, "\n"), `
Multiattack; [{Bite 3}]
Multiattack (Spear ×2, Spit, Sulk); [{Spear 2} {Spit 1}]
Bite; 1d8+4 [piercing] + 1 [acid]; +7
Spear; 1d6+4 [piercing] + 1d4 [cold]; +7
Spear (two hands); 1d8+4 [piercing] + 1d4 [cold]; +7
Spit; ranged; &{CON 13 2d6 [poison] true}; +0
Breaths; Recharge 5–6; 5; no roll
Bile; &{DEX 14 6d6 [acid] true}
Bite 2; [{Bite 1}]
Heads; no roll
Mire; 2/day; 1d6 [cold]
Nip; 1d4+2; +4
Kick; 1 [bludgeoning]; -1
Shriek (Recharge 6); &{WIS 11 2d4 [psychic] false}; 6`)
	expect.Equal(t, "the parent of a variant", drake.Parent("Bile").Name, "Breaths")
}

func TestPastedProseReadsTheSame(t *testing.T) {
	drake, imp := monsters(t)
	pasted := strings.NewReplacer(" damage", "\u00a0damage", "Hit:", "*Hit:*", "Ranged Weapon Attack:", "_Ranged Weapon Attack:_", "DC ", "DC\u202f")
	blocks, _, _ := srd.Read([]byte(pasted.Replace(string(sample(t)))))
	expect.Equal(t, "the blocks", blocks, []srd.Block{drake, imp})
}

func TestABadMonsterIsSkippedWithItsReason(t *testing.T) {
	for change, reason := range map[[2]string]string{
		{`"hit_points": 90`, `"hit_points": "lots"`}:                                      `entry 1, Fen Drake: hit_points must be a whole number, and is "lots"`,
		{`"hit_points": 90`, `"hit_points": 0`}:                                           "HP must be from 1 to 1,000,000",
		{`"name": "Fen Drake"`, `"name": " "`}:                                            "entry 1: the name is missing",
		{`"strength": 18`, `"strength": 180`}:                                             "STR must be from 0 to 99",
		{`"6d6"`, `"6d"`}:                                                                 `in "Bile", the damage: the number of sides`,
		{`"Draconic"`, `"` + strings.Repeat("x", srd.MaxText) + `"`}:                      "the length of its text",
		{`"legendary_actions": [`, `"legendary_actions": [` + strings.Repeat("{},", 200)}: "actions and traits must be from 0 to 100",
	} {
		blocks, skipped, err := srd.Read([]byte(strings.Replace(string(sample(t)), change[0], change[1], 1)))
		if err != nil || len(blocks) != 1 || len(skipped) != 1 || !strings.Contains(skipped[0], reason) {
			t.Errorf("got %d blocks, %q and %v; want %q", len(blocks), skipped, err, reason)
		}
	}
}

func TestABadFileIsRefused(t *testing.T) {
	for text, reason := range map[string]string{
		`[{"name": "Fireball"}]`: "no 5e SRD monsters", `[{"hit_points": 3`: "cut short", `[1e999]`: "too large",
		`{"results": [{"hit_points": 3}]}`:                 "none of its monsters can be read; entry 1: armor_class",
		"[" + strings.Repeat("0,", srd.MaxMonsters) + "0]": "over 5,000 monsters",
	} {
		if _, _, err := srd.Read([]byte(text)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestATypedBlockIsChecked(t *testing.T) {
	for reason, actions := range map[string][]srd.Action{
		"two actions are named": {{Name: "Bite"}, {Name: "Bite"}},
		"no action named":       {{Name: "Both", Routine: []srd.Step{{Action: "Bite", Count: "2"}}}},
		"is not an ability":     {{Name: "Gaze", Save: &srd.Save{DC: 10}}},
	} {
		if err := (&srd.Block{Name: "Rat", HP: 1, Actions: actions}).Check(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if blocks, _, err := srd.Read(data); (err == nil) == (len(blocks) == 0) {
			t.Fatalf("%d blocks came with %v", len(blocks), err)
		}
	})
}
