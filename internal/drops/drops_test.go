package drops_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"codexofconquest/internal/drops"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const lakeside = `
terrains: [{id: mere, label: Mere, ground: swamp, monsters: [rat, pike]}]
monsters:
  - {id: pike, name: Pike, tier: hard, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 8, fishRank: 9}
  - {id: rat, name: Rat, tier: easy, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 4, trophy: {name: Tail, sell: 2}}
  - {id: bat, name: Bat, tier: easy, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 4, trophy: [{name: Wing}, {name: Ear, weight: 2}]}
  - {id: dace, name: Dace, tier: easy, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 2, fishRank: 1}
items: [{id: pearl, name: Pearl, type: lake_magic, minRank: 11, effects: [{effect: ac_bonus, base: 1, levelScale: 0.1, luckScale: 0.3}]}]
`

func encoded(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFilters(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, lakeside)
	for query, want := range map[string]string{
		"":                         "rat bat pearl dace pike",
		"bonus=x&fishing=maybe":    "rat bat pearl dace pike",
		"terrain=mere&monster=bat": "rat pike",
		"monster=dace":             "dace",
		"monster=nobody":           "",
		"fishing=true":             "pearl dace pike",
		"fishing=false":            "rat bat",
		"bonus=0":                  "rat bat",
		"bonus=−2":                 "rat bat",
		"bonus=-5":                 "",
		"bonus=+1":                 "pearl pike",
		"bonus=2":                  "pike",
		"bonus=3":                  "",
		"name=EAR":                 "bat pearl",
	} {
		t.Run(query+" keeps "+want, func(t *testing.T) {
			values, _ := url.ParseQuery(query)
			var keys []string
			for _, row := range drops.Find(w, drops.ParseQuery(values)).Rows() {
				switch row := row.(type) {
				case drops.MonsterRow:
					keys = append(keys, row.MonsterKey)
				case drops.MagicRow:
					keys = append(keys, row.Key)
				case drops.FishRow:
					keys = append(keys, row.Key)
				}
			}
			expect.Equal(t, "the rows", strings.Join(keys, " "), want)
		})
	}
}

func TestRows(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, lakeside)
	all := drops.Find(w, drops.Query{})
	expect.Equal(t, "one trophy", encoded(t, all.Monsters[0].Trophy), `{"icon":"","name":"Tail","sell":2}`)
	expect.Equal(t, "several", encoded(t, all.Monsters[1].Trophy), `[{"icon":"","name":"Wing","sell":0},{"icon":"","name":"Ear","sell":0,"weight":2}]`)
	expect.Equal(t, "none", encoded(t, all.Fish[0].Trophy), "null")
	expect.Equal(t, "the formula", all.Magic[0].BonusFormula, "floor(1 + level×0.1 + luck×0.3)")
	expect.Equal(t, "the cut table", drops.Find(w, drops.Query{Bonus: new(0)}).Monsters[0].WeaponDrop.QualityTable,
		[]drops.Quality{{Roll: "5–6", Prefix: "(base)", Probability: "2-in-6 (33.3%)"}})
}

func TestTable(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, "rules: {loot: {table: [{weight: 60, _type: gold}, {weight: 1, _type: dagger, _magic: 1}]}}")
	table := drops.TableOf(w)
	expect.Equal(t, "the rolls", table.Entries[0].RollRange+" "+table.Entries[1].RollRange, "1–60 61")
	expect.Equal(t, "the gap", table.Gap, 39)
	expect.Equal(t, "suggestions", len(table.Suggestions), 2)
	expect.Equal(t, "faults of a sound table", len(drops.Faults(w.Rules.Loot.Table)), 0)
	expect.Equal(t, "faults", len(drops.Faults([]world.LootRow{{Weight: 100, Type: "pony"}, {Weight: -1, Type: "gold"}, {Weight: 1, Type: "gold"}})), 3)
}
