package monsters_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"codexofconquest/internal/importer/monsters"
	"codexofconquest/internal/world"
)

const clean = `name,ac,hp,atk,damage,tier,shape,trophy,sell,desc
Fen Hound,13,11,4,2d4+2,easy,wolf,Pelt,5,Lean and wet.
Café Cat,12,1200,-1,1d6,hard,cat,Bell,9,
`

func utf16File(text string, bigEndian bool) string {
	file, _ := unicode.UTF16(unicode.Endianness(!bigEndian), unicode.UseBOM).NewEncoder().String(text)
	return file
}

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestSheetsAsPeopleSaveThemReadAsACleanOne(t *testing.T) {
	want, notes := read(t, clean)
	wantMonsters(t, want, "fen_hound easy ac13 hp11 +4 2d4+2 wolf", "café_cat hard ac12 hp1200 -1 1d6 cat")
	if len(notes) > 0 || want[0].Desc != "Lean and wet." || !reflect.DeepEqual(want[0].Trophy, world.Trophies{{Name: "Pelt", Sell: 5}}) {
		t.Fatalf("got %+v with the notes %+v", want[0], notes)
	}
	lines := strings.SplitAfter(clean, "\n")
	for name, text := range map[string]string{
		"a byte order mark": "\uFEFF" + clean, "CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"),
		"UTF-16 with tabs": utf16File(swap(",", "\t"), false), "big-endian UTF-16": utf16File(clean, true),
		"UTF-16 with no mark": utf16File(clean, false)[2:],
		"semicolons":          "sep=;\n" + swap(",", ";"), "spaces after commas": swap(",", " , "),
		"empty rows": swap("\n", "\n\n,,,\n"), "a title": "[Draft] Monsters, by name\n\n" + clean,
		"repeated headings": lines[0] + lines[1] + lines[0] + lines[2], "a decomposed accent": swap("é", "e\u0301"),
		"synonyms":         swap("name,ac,hp,atk,damage,tier", "Monster,Armour Class,HIT_POINTS (avg),To Hit,Dmg,Difficulty", "easy", "Easy"),
		"stat block style": swap(",13,11,4,2d4+2", ",13 (natural armor),11 (2d8+2),+4 to hit,7 (2D4 + 2) piercing", ",-1,1d6", ",−1,d6"),
		"number formats":   swap(",13,11,4,", `,13.00,１１,'+4,`, "1200", "1\u00a0200"),
		"three columns":    swap("damage", "dmgCount,dmgDie,dmgFlat", "2d4+2", "2,4,2", "1d6", "1,d6,-"),
		"dice and sides":   swap("damage", "Dice,Sides,Damage Bonus", "2d4+2", "2,4,2", "1d6", "1,6,0"),
		"a bonus apart":    swap("damage", "Damage Die,Damage Bonus", "2d4+2", "2d4,+2", "1d6", "1d6,"),
		"a rating":         swap("tier", "CR", "easy", "1/4 (50 XP)", "hard", "5"),
		"a second table":   lines[0] + lines[1] + "name,hp,ac,atk,damage,tier,shape,trophy,sell\nCafé Cat,1200,12,-1,1d6,hard,cat,Bell,9",
	} {
		t.Run(name, func(t *testing.T) {
			if got, notes := read(t, text); !reflect.DeepEqual(got, want) || len(notes) > 0 {
				t.Errorf("got %+v with the notes %+v", got, notes)
			}
		})
	}
}

func TestABadRowIsSkippedAndNamed(t *testing.T) {
	// The cell of two lines and the empty row make row numbers differ from line numbers.
	const before = "name,ac,hp,atk,damage,cr,tier,void,dmgFlat,id,desc\nRat,10,4,1,1d4,0,,,,rat,\"Two\nlines\"\n\n"
	for line, text := range map[string]string{
		"Imp,high,4,1,1d4":        `AC is "high". Fix: write a whole number from 1 to 100`,
		"Imp,101,4,1,1d4":         `AC is "101"`,
		"Imp,10,4.5,1,1d4":        `HP is "4.5"`,
		"Imp,10,,1,1d4":           "HP is missing",
		",10,4,1,1d4":             "the name is missing",
		"???,10,4,1,1d4":          `no id can be made for "???"`,
		"Imp,10,4,1":              "the damage is missing",
		"Imp,10,4,1,1d4+1d6":      `the damage is "1d4+1d6". Fix: write one set of dice`,
		"Imp,10,4,1,0d4":          `the number of dice is "0"`,
		"Imp,10,4,1,1d4,04-Jan":   `"04-Jan". Fix: write a number from 0 to 30, and 0.25 for 1/4`,
		"Imp,10,4,1,1d4,45661":    `the challenge rating is "45661"`,
		"Imp,10,4,1,1d4,,eazy":    `the tier is "eazy". Fix: write "easy"`,
		"Imp,10,4,1,1d4,,,maybe":  `voidTainted is "maybe"`,
		"Imp,10,4,1,1d4+1,,,,2":   `the damage is "1d4+1", but the damage bonus is "2"`,
		"Imp,10,4,1,1d4,,,,,rat":  `the id "rat" is already used in row 2`,
		"Imp,10,4,1,1d4,,,,,,a,b": `"b" lies beyond the last heading`,
		`"Imp,10,4,1,1d4`:         "a quote that does not close",
		"Forest monsters":         `"Forest monsters" has no AC, HP or attack bonus`,
	} {
		t.Run(text, func(t *testing.T) {
			records, notes := read(t, before+line+"\n9\" Bat,12,2,0,1d2,0\n")
			wantMonsters(t, records, "rat trivial ac10 hp4 +1 1d4 rat", "9_bat trivial ac12 hp2 +0 1d2 bat")
			wantNote(t, notes, 4, monsters.Skipped, text)
		})
	}
}

func TestEveryGuessHasANote(t *testing.T) {
	records, notes := read(t, "id,name,ac,hp,attack,to hit,damage,trophy,\n"+
		"old one,Ren\xe9,10,\"1,200\",Bite,2,3,,x\n,Zombie,8,22,Slam,3,1d6,Tooth,\n")
	wantMonsters(t, records, "old_one deadly ac10 hp1200 +2 1d1+2", "zombie easy ac8 hp22 +3 1d6 corpse void")
	if records[0].Trophy[0] != (world.Trophy{Name: "René Trophy", Sell: 85}) {
		t.Errorf("the plain trophy is %+v", records[0].Trophy)
	}
	wantNote(t, notes, 0, monsters.Assumed, "Windows-1252")
	wantNote(t, notes, 0, monsters.Proposed, "1 monster had no trophy")
	wantNote(t, notes, 0, monsters.Proposed, "no shape was given")
	wantNote(t, notes, 1, monsters.LeftOut, `"attack" and column 9`)
	wantNote(t, notes, 2, monsters.Renamed, `"old one" became "old_one"`)
	wantNote(t, notes, 2, monsters.Assumed, `"1,200" was read as 1200`)
	wantNote(t, notes, 2, monsters.Assumed, `"3" has no dice`)
	wantNote(t, notes, 2, monsters.Proposed, "makes it deadly")
	wantNote(t, notes, 3, monsters.Proposed, "voidTainted")
	wantNote(t, notes, 3, monsters.Proposed, `"Tooth" has no price, so it sells for 8`)
}

func TestAVoidColumnHasTheLastWord(t *testing.T) {
	records, _ := read(t, "name,ac,hp,atk,damage,void\nGhost,9,9,1,d4,\nRat,9,9,1,d4,TRUE\n")
	wantMonsters(t, records, "ghost trivial ac9 hp9 +1 1d4 ghost", "rat trivial ac9 hp9 +1 1d4 rat void")
}

func TestNamesakesAreNumberedAndRepeatsSkipped(t *testing.T) {
	records, notes := read(t, "name,ac,hp,atk,damage\nRat,9,1,1,d4\nRAT,9,2,1,d4\nRat,9,1,1,d4\nRat 2,9,3,1,d4\n")
	wantMonsters(t, records, "rat trivial ac9 hp1 +1 1d4 rat", "rat_3 trivial ac9 hp2 +1 1d4 rat", "rat_2 trivial ac9 hp3 +1 1d4 rat")
	wantNote(t, notes, 3, monsters.Renamed, `the id of row 2, so it has the id "rat_3"`)
	wantNote(t, notes, 4, monsters.Skipped, "repeats row 2")
}

func TestChallengeRatingsGiveTiers(t *testing.T) {
	for rating, want := range map[string]world.Tier{
		"0": "trivial", "1/8": "trivial", "¼": "easy", "0,5": "easy", "1": "medium", "CR 4": "medium", "5": "hard", "10": "hard", "11": "deadly",
	} {
		if records, _ := read(t, "name;ac;hp;atk;damage;cr\nImp;9;9;1;d4;"+rating); records[0].Tier != want {
			t.Errorf("%s is %s, not %s", rating, records[0].Tier, want)
		}
	}
}

func TestAFileWithNoMonstersIsRefused(t *testing.T) {
	const headings = "name,ac,hp,atk,damage\n"
	for want, text := range map[string]string{
		"it is empty": "\uFEFF\n", "save the sheet as CSV": "PK\x03\x04", "no row of headings": "Rat,10,4,1,1d4\n",
		"row 2 lack atk and damage": "Title\nname,ac,hp\n", `both "ac" and "AC"`: "name,ac,hp,atk,damage,AC\n",
		"holds no monsters": headings, `Row 2: AC is "x"`: headings + "Rat,x,4,1,d4\n",
		"more than 10000 rows": headings + strings.Repeat("x\n", monsters.MaxRows+1),
		"larger than 8 MiB":    strings.Repeat("x", monsters.MaxBytes+1),
		"cut short":            "[" + lurker, "no 5e SRD monsters": `[{"id": "quest"}]`,
	} {
		t.Run(want, func(t *testing.T) {
			if _, _, err := monsters.Read("upload", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got the error %v", err)
			}
		})
	}
}
