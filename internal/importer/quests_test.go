package importer_test

import (
	"errors"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

const (
	questHead = `"id":"q","schema":"UQF-1.0","title":"Q",`
	check     = `{"kind":"skill_check","stat":"STR","dc":5,"onPass":[{"kind":"reward","xp":1}]}`
	ends      = `"completion":{"flags":["f"]}`
)

// questCases are quests of a dump: what follows the head, what the world then has, and words of the report.
var questCases = []struct{ name, quest, want, says string }{
	{"a null activateCond keeps the quest shut", ends + `,"activateCond":null`, ends + `,"activateCond":{"__fn":"not in the export"}`, "keeps the quest shut"},
	{"a function for a text goes to legacy", ends + `,"desc":{"__fn":"f"}`, ends + `,"legacy":{"desc":{"__fn":"f"}}`, "never run"},
	{"15.0 is a whole number", `"bits":[{"kind":"reward","gold":15.0}]`, `"bits":[{"kind":"reward","gold":15}]`, ""},
	{"empty text stays in a list", ends + `,"old":["","x"]`, ends + `,"legacy":{"old":["","x"]}`, "An unknown field"},
	{"an unknown field goes to legacy", ends + `,"old.x":[1]`, ends + `,"legacy":{"old.x":[1]}`, "An unknown field"},
	{"a null onActivate stays silent", ends + `,"onActivate":null`, ends + `,"onActivate":null`, "1 quest:"},
	{
		"terms outside their column are dropped", `"gate":{"atNode":"home","dayMin":2},"completion":{"dayMin":3,"atNode":"home"}`,
		`"gate":{"dayMin":2},"completion":{"atNode":"home"},"legacy":{"gate.atNode":"home","completion.dayMin":3}`, "Ignored by the original",
	},
	{
		"the siblings of all are dropped", `"completion":{"not":{},"all":[{"flags":["a"]}],"flags":["b"]}`,
		`"completion":{"all":[{"flags":["a"]}]},"legacy":{"completion.flags":["b"]}`, "completion.flags",
	},
	{
		"paths into the save are mapped", `"completion":{"flags":["shards"],"countMin":[{"path":"gold","min":5},{"path":"visited","min":2}]}`,
		`"completion":{"flagsPath":["game.shards"],"countMin":[{"path":"hero.gold","min":5},{"path":"visited","min":2}]}`, "gold is now hero.gold",
	},
	{"flags get names that are allowed", `"completion":{"flags":["a b","journal"]}`, `"completion":{"flags":["a_b","flag_journal"]}`, `"a b" is now a_b`},
	{"a save field that is now a flag is reported", `"completion":{"notFlags":["hp"]}`, `"completion":{"notFlags":["hp"]}`, "countMin can read hero.hp"},
	{
		"only the first check of the top-level bits is kept", `"bits":[{"kind":"reward","gold":9},` + check + `],"xpAward":5`,
		`"bits":[` + check + `],"legacy":{"bits":[{"kind":"reward","gold":9}],"xpAward":5}`, "beside the first check",
	},
	{"bits beside a completion are dropped", `"bits":[{"kind":"reward","gold":9}],` + ends, ends + `,"legacy":{"bits":[{"kind":"reward","gold":9}]}`, "q: bits"},
	{"bits that are the only end are kept", `"bits":[{"kind":"cost","resource":"gold","count":7}]`, `"bits":[{"kind":"cost","gold":7}]`, "that run here"},
	{
		"a bare check sets a flag and has no advantage", `"bits":[{"kind":"skill_check","stat":"wis","dc":5,"adv":true,"onPass":[]}]`,
		`"bits":[{"kind":"skill_check","stat":"WIS","dc":5,"onPass":[{"kind":"flag_write","set":["q_passed"]}]}],"legacy":{"skill_check.adv":true}`, "q_passed",
	},
	{
		"an item of an unknown type is misc", ends + `,"itemChain":[{"action":"grant","name":"Orb","type":"relic"}]`,
		ends + `,"itemChain":[{"action":"grant","name":"Orb","type":"misc"}]`, "was of type relic",
	},
	{"a dead gate stays shut", ends + `,"gate":{"nodes":["gone"]}`, `"gate":{"any":[]},` + ends + `,"legacy":{"gate":{"nodes":["gone"]}}`, "gate is shut"},
	{
		"a dead term under not still holds", ends + `,"gate":{"not":{"questsDone":["gone"]}}`,
		`"gate":{"not":{"any":[]}},` + ends + `,"legacy":{"gate.not":{"questsDone":["gone"]}}`, "gate.not is shut",
	},
	{
		"a dead entry of a pool leaves the others", `"completion":{"flagsAny":["f"],"questsComplete":["gone"]}`,
		`"completion":{"flagsAny":["f"]},"legacy":{"completion.questsComplete[0]":"gone"}`, "not in quests",
	},
	{
		"dead and unknown bits leave their neighbours", ends + `,"onComplete":[{"kind":"dance"},{"kind":"reward","xp":1.6},{"kind":"favor","npc":"x","add":1}]`,
		ends + `,"onComplete":[{"kind":"reward","xp":2}],"legacy":{"onComplete[0]":{"kind":"dance"},"onComplete[2].npc":"x","onComplete[1]":{"kind":"favor","add":1}}`,
		"not in people",
	},
	{"a number is brought into range", `"bits":[` + strings.Replace(check, "5", "500", 1) + `]`, `"bits":[` + strings.Replace(check, "5", "100", 1) + `]`, "it is now 100"},
	{"a quest with no end stays open", `"bits":[]`, `"completion":{"any":[]}`, "no way to end"},
}

func TestQuestsOfADump(t *testing.T) {
	for _, c := range questCases {
		t.Run(c.name, func(t *testing.T) {
			w, report := intoBase(t, `{"QUEST_DB":{"q":{`+questHead+c.quest+`}}}`)
			expect.Equal(t, "quest", asJSON(t, w.Quest("q")), "{"+questHead+c.want+"}")
			contains(t, report.Text(9), c.says)
		})
	}
}

func TestArrayOfQuests(t *testing.T) {
	t.Run("one in the original's format is translated", func(t *testing.T) {
		w, _ := intoBase(t, `[{`+questHead+ends+`,"mood":"grim","gate":{"items":["Key"]}}]`)
		expect.Equal(t, "legacy", string(w.Quest("q").Legacy), `{"gate.items":["Key"],"mood":"grim"}`)
	})
	t.Run("one that uses our additions is taken as it is", func(t *testing.T) {
		quest := `{` + questHead + `"gate":{"items":["Key"]},"bits":[{"kind":"heal","amount":1},` + check + `]}`
		w, _ := intoBase(t, quest)
		expect.Equal(t, "quest", asJSON(t, w.Quest("q")), quest)
	})
	t.Run("faults refuse them all and are all listed", func(t *testing.T) {
		data := `[{` + questHead + ends + `,"npc":"gone"},{"id":"r","title":"R"},{"id":"r"},7]`
		change, _, err := importer.Plan(worldtest.Load(t, worldtest.Base), "q.json", []byte(data), importer.Options{})
		if _, refused := errors.AsType[*worldedit.RefusedError](err); !refused || len(change.Edits) > 0 {
			t.Fatalf("got %v and %d edits", err, len(change.Edits))
		}
		contains(t, err.Error(), `quests q npc: npc names "gone"`, "quests r: this quest has neither", "given twice", "entry 4 is not a quest")
	})
}

func TestAQuestWithASourceOrALevelIsTakenAsItIs(t *testing.T) {
	for _, field := range []string{`"source":"Aesop"`, `"level":4`} {
		w, _ := intoBase(t, `[{"id":"fox","title":"Fox",`+field+`,"activateNode":"home","bits":[{"kind":"narrative","msg":"Grapes."},`+
			`{"kind":"skill_check","stat":"DEX","dc":9,"onPass":[{"kind":"reward","xp":1}]}]}]`)
		contains(t, asJSON(t, w.Quest("fox")), field, `"bits":[{"kind":"narrative"`)
	}
}
