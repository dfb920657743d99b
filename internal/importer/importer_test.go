package importer_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

const smallDump = `{
"NODE_MAP": {
 "home": {"num":1,"code":"home","name":"town","label":"Other Home","act":1,"text":"New."},
 "MIL": {"code":"MIL","name":"mill_wood","label":"Mølle 龍","act":2,"text":"<b>","npc":"Odo","loot":"Rope · Lamp","bossKey":"wight","isFishingLake":true},
 "bad id": {"name":"town","label":"Bad","text":"x"}, "NUL": null},
"NODE_COORDS": {"home":{"r":10,"c":197},"MIL":{"r":11,"c":197}},
"WORLD_DB": {"mill_wood": {"label":"Wood","monsters":["wight","gone",{"key":"rat","name":"Rat","ac":9,"hp":2,"atk":1,"dmgDie":0,"dmgCount":1,"tier":"boss"}]}},
"MONSTER_POOL": {"wight":{"name":"Barrow Wight","ac":12,"hp":9,"atk":2,"dmgDie":6,"dmgCount":1,"tier":"easy"},
 "eel":{"name":"Ghost Eel","ac":9,"hp":2,"atk":1,"dmgDie":4,"dmgCount":1,"tier":"easy"}, "blob":{"name":"Blob"}},
"MONSTER_DROPS": {"wight":{"name":"Ring","sell":4,"shine":1},"gone":{"name":"Air"}},
"FISH_POOL": [{"rank":1,"key":"eel","desc":"Pale."},{"rank":2,"key":"gone"}],
"LAKE_MAGIC_DB": {"scale":{"key":"scale","name":"Scale","effect":"ac_bonus","base":1,"levelScale":0.25,"minRank":1}},
"BIRKA_NPC_PROFILES": {"odo":{"name":"Odo","node":"MIL","neutral":{"greeting":"Hm.","dialogue":"Well?"}}},
"NPC_DIALOGUES": {"odo":{"quote":"Hm.","friendly":["Friend!"]},"old_ulf":{"meta":{"node":"GONE"}}},
"NPC_DIALOGUE": {"MIL":{"name":"Odo","quote":"Flour."},"home":{"name":"Cat","quoteFn":null}},
"D100_TABLE": [{"weight":100,"_type":"gold"}], "CONDITION_ITEMS": [{"name":"Net"}]}`

func TestDumpOfTheOriginal(t *testing.T) {
	w, report := intoBase(t, smallDump)
	for want, got := range map[string]any{
		`{"id":"MIL","label":"Mølle 龍","terrain":"mill_wood","r":11,"c":197,"act":2,"text":"\u003cb\u003e","battle":{"key":"wight"},` +
			`"loot":[{"name":"Rope"},{"name":"Lamp"}],"isFishingLake":true}`: w.Place("MIL"),
		`{"id":"mill_wood","label":"Wood","ground":"forest","monsters":["wight","rat"]}`:                     w.Terrain("mill_wood"),
		`{"id":"odo","name":"Odo","node":"MIL","impartial":["Hm.","Well?","Flour."],"friendly":["Friend!"]}`: w.Person("odo"),
		`{"id":"old_ulf","name":"Old Ulf","node":"home","impartial":["…"]}`:                                  w.Person("old_ulf"),
		`[{"name":"Ring","sell":4}]`: w.Monster("wight").Trophy,
		`[true,false]`:               []bool{w.Monster("wight").VoidTainted, w.Fish(1, false).VoidTainted},
		`[1,"medium"]`:               []any{w.Monster("rat").DmgDie, w.Monster("rat").Tier},
		`[{"effect":"ac_bonus","base":1,"levelScale":0.3}]`: w.Item("scale").Effects,
		`"Home"`:                           w.Place("home").Label,
		`{"places":["home"],"rules":[""]}`: report.Skipped,
		`{"monsters":["blob"],"places":["bad id"]}`: report.Dropped,
	} {
		expect.Equal(t, "value", asJSON(t, got), want)
	}
	contains(t, report.Text(99), "CONDITION_ITEMS: the collection is left out", "NODE_MAP NUL: it is not a record", "home_cat: quoteFn",
		"MONSTER_DROPS gone", "FISH_POOL gone", "monsters eel: it leaves nothing", "this monster has no ac", `from the word "wight"`)

	t.Run("replace overwrites what exists", func(t *testing.T) {
		w, _ := bring(t, folder(t, worldtest.Base), smallDump, importer.Options{Replace: true})
		expect.Equal(t, "label", w.Place("home").Label, "Other Home")
		expect.Equal(t, "table", w.Rules.Loot.Table, []world.LootRow{{Weight: 100, Type: "gold"}})
	})
	t.Run("the envelope, a byte order mark, CRLF and UTF-16 make no difference", func(t *testing.T) {
		saved := "\uFEFF" + strings.ReplaceAll(`{"collection":"all","format":"json","data":`+smallDump+"}\n", "\n", "\r\n")
		wide, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(saved)))
		must(t, err)
		for _, data := range []string{saved, string(wide)} {
			other, _ := intoBase(t, data)
			sameText(t, asJSON(t, other.Content), asJSON(t, w.Content))
		}
	})
	t.Run("a fault that the world has already does not stop it", func(t *testing.T) {
		workspace, err := worldedit.Open(folder(t, worldtest.Base+"people: [{id: lost, name: Lost, node: nowhere, impartial: [Hm.]}]"))
		must(t, err)
		change, _, err := importer.Plan(workspace.Snapshot().World, "all.json", []byte(smallDump), importer.Options{})
		must(t, err)
		snapshot, err := workspace.Apply(change)
		must(t, err)
		expect.Equal(t, "imported", snapshot.World.Place("MIL") != nil, true)
	})
}

func TestFilesThatAreRefused(t *testing.T) {
	base := worldtest.Load(t, worldtest.Base)
	for says, data := range map[string]string{
		"it is empty": "", "it is cut short": smallDump[:200], "it is not JSON": "hello", "it is an empty list": "[]",
		"it is not a dump": `{"a":1}`, `no "book"`: `{"cycles":[]}`, "over the limit of 24 MiB": strings.Repeat(" ", importer.MaxBytes+1),
		"nested too deep": `[{"id":"q","x":` + strings.Repeat("[", 200) + strings.Repeat("]", 200) + `}]`,
	} {
		t.Run(says, func(t *testing.T) {
			_, _, err := importer.Plan(base, "file.json", []byte(data), importer.Options{})
			if err == nil {
				t.Fatal("it was accepted")
			}
			contains(t, err.Error(), says)
		})
	}
}

const book = `{"book":"Tales","nodes":[{"code":"INN","name":"town","label":"Inn","act":1},{"code":"home"}],
"cycles":[{"num":1,"title":"First","acts":[
 {"id":"a1","title":"One","activateNode":"INN","desc":"d","passText":"p","failText":"f","npc":"bea"},
 {"id":"a2","title":"Two","activateNode":"INN","desc":"d","passText":"p","failText":"f","checkStat":"wis","checkDC":15,"checkPassFlag":"won","activateCond":"a1_passed"},
 {"id":"a3","title":"Three","activateNode":"INN","desc":"d","passText":"p","failText":"f","monster":"rat","activateCond":"() => S.x > 1"}]}],
"npcs":[{"key":"bea","quote":"Hello.","meta":{"name":"Bea"},"friendly":["Dear."]}]}`

func TestBook(t *testing.T) {
	dir := folder(t, worldtest.Base+"monsters: [{id: rat, name: Rat, tier: easy, ac: 9, hp: 2, atk: 1, dmgCount: 1, dmgDie: 4}]")
	before, err := worldfs.Open(dir)
	must(t, err)
	_, report, err := importer.Book(before, []byte(book))
	must(t, err)
	contains(t, asJSON(t, report), `{"book":"Tales","nodesCreated":["INN"],"nodesSkipped":["home"],"questsCreated":["a1","a2","a3"],`+
		`"questsSkipped":[],"npcsCreated":["bea"],"npcsSkipped":[],"errors":[`, "a3: activateCond", `"total":{"nodes":2,"quests":3}`)

	w, _ := bring(t, dir, book, importer.Options{})
	contains(t, asJSON(t, w.Quest("a1")), `"type":"skill_check","arc":"First","source":"Tales"`,
		`"stat":"STR","dc":12,"onPass":[{"kind":"flag_write","set":["a1_passed"]}]`)
	contains(t, asJSON(t, w.Quest("a2")), `"gate":{"flags":["a1_passed"]}`, `"stat":"WIS","dc":15`, `"set":["won"]`)
	contains(t, asJSON(t, w.Quest("a3")), `"type":"combat"`, `"activateCond":{"__fn":`)
	expect.Equal(t, "person", asJSON(t, w.Person("bea")), `{"id":"bea","name":"Bea","node":"INN","impartial":["Hello."],"friendly":["Dear."]}`)

	change, report, err := importer.Book(w, []byte(book))
	must(t, err)
	expect.Equal(t, "edits and skips the second time", []int{len(change.Edits), len(report.QuestsSkipped)}, []int{0, 3})

	_, _, err = importer.Book(worldtest.Load(t, worldtest.Base), []byte(strings.Replace(book, `"desc":"d",`, "", 1)))
	if err == nil {
		t.Fatal("a faulty book was accepted")
	}
	contains(t, err.Error(), "a1: this act has no desc", `"rat", which is not in monsters`)
}

func TestRecord(t *testing.T) {
	for _, c := range []struct{ name, section, original, want string }{
		{"a place takes our names", "places", `{"num":1,"code":"A","name":"town","npc":"Odo","loot":"X · Y"}`, `{"id":"A","terrain":"town","loot":[{"name":"X"},{"name":"Y"}]}`},
		{"a part stays a part", "places", `{"battle":null,"colour":1}`, `{"battle":null,"colour":1}`},
		{"loot is as it was written", "places", `{"act":1,"loot":"Rope","written":{"act":0,"loot":["rope"]}}`, `{"act":null,"loot":["rope"]}`},
		{"an edit wins over what was written", "places", `{"act":2,"loot":"Axe","written":{"act":0,"loot":[{"name":"Rope"}]}}`, `{"act":2,"loot":[{"name":"Axe"}]}`},
		{"a roster holds keys", "terrains", `{"key":"t","monsters":["a",{"key":"b"}]}`, `{"id":"t","monsters":["a","b"]}`},
		{"a profile becomes lines", "people", `{"key":"p","neutral":{"greeting":"Hi."}}`, `{"id":"p","impartial":["Hi."]}`},
		{"source text is a function", "quests", `{"activateCond":"x > 1"}`, `{"activateCond":{"__fn":"x > 1"}}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			ours, err := importer.Record(c.section, []byte(c.original))
			must(t, err)
			expect.Equal(t, "record", string(ours), c.want)
		})
	}
}

func TestTheReportListsEveryRowThatGaveNoMonster(t *testing.T) {
	_, report := intoBase(t, "name,ac,hp,atk,damage\nStoat,12,9,2,1d4\n"+strings.Repeat("Ghost,12,lots,2,1d4\n", 7))
	contains(t, report.Text(5), "1 monster: stoat", "row 3: ", "row 8: ", "row 9: ")
}
