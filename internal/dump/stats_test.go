package dump_test

import (
	"encoding/json"
	"testing"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldtest"
)

func TestStatsHaveTheirPromisedKeys(t *testing.T) {
	const want = `{"start":"home","places":2,"monsters":4,"terrains":2,"quests":1,"npcs":1,"journal":0,"epics":1,"acts":0,"shards":0,` +
		`"decisions":0,"tales":0,"books":0}`
	if got, err := json.Marshal(dump.Stats(worldtest.Load(t, worldtest.Base, vale))); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAChoiceIsADecisionIfItsOptionsDifferInCostCheckOrWhatIsRead(t *testing.T) {
	const readers = `
monsters: [{id: rat, name: Rat, tier: trivial, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}]
rumors: [{id: r, text: R., when: {flags: [heard], flagEquals: {mood: 1}, countMin: [{path: tally, min: 1}]}}]
epilogues: [{id: e, title: E, passages: [{flag: sworn, text: T.}]}]`
	for name, c := range map[string]struct {
		one, other string
		want       int
	}{
		"words":             {"{kind: narrative, msg: A}", "{kind: narrative, msg: B}", 0},
		"rewards":           {"{kind: reward, xp: 5}", "{kind: reward, gold: 5}", 0},
		"an unread flag":    {"{kind: flag_write, set: [lost]}", "", 0},
		"the same flag":     {"{kind: flag_write, set: [heard]}", "{kind: flag_write, set: [heard]}", 0},
		"the same check":    {"{kind: skill_check, stat: STR, dc: 9, onPass: [{kind: heal, amount: 1}]}", "{kind: skill_check, stat: STR, dc: 9, onPass: [{kind: heal, amount: 1}]}", 0},
		"the same hour":     {"{kind: time, hours: 1}", "{kind: time, hours: 1}", 0},
		"another ability":   {"{kind: skill_check, stat: STR, dc: 9, onPass: [{kind: heal, amount: 1}]}", "{kind: skill_check, stat: DEX, dc: 9, onPass: [{kind: heal, amount: 1}]}", 1},
		"a price":           {"{kind: cost, gold: 5}", "{kind: cost, gold: 6}", 1},
		"time":              {"{kind: time, hours: 1}", "", 1},
		"a fight":           {"", "{kind: combat, key: rat}", 1},
		"a flag":            {"{kind: flag_write, set: [heard]}", "{kind: flag_write, clear: [heard]}", 1},
		"a passage's flag":  {"{kind: mission_bit, flag: sworn}", "", 1},
		"a value":           {"{kind: set_value, name: mood, value: 1}", "{kind: set_value, name: mood, value: 2}", 1},
		"a counter":         {"{kind: counter, name: tally, add: 1}", "{kind: counter, name: tally, add: 2}", 1},
		"an unread counter": {"{kind: counter, name: lost, add: 1}", "", 0},
	} {
		quest := "quests: [{id: q, title: Q, bits: [{kind: choice, prompt: P, options: [{label: A, bits: [" + c.one + "]}, {label: B, bits: [" + c.other + "]}]}]}]"
		expect.Equal(t, "the decisions, with "+name, dump.Stats(worldtest.Load(t, worldtest.Base, readers, quest)).Decisions, c.want)
	}
}

func TestATaleIsAnArcWithASource(t *testing.T) {
	totals := dump.Stats(worldtest.Load(t, worldtest.Base, `quests:
  - {id: a1, title: Q, arc: A, source: Book, completion: {}}
  - {id: a2, title: Q, arc: A, source: Book, completion: {}}
  - {id: b1, title: Q, arc: B, source: Book, completion: {}}
  - {id: c1, title: Q, arc: C, completion: {}}`))
	expect.Equal(t, "the tales and books", [2]int{totals.Tales, totals.Books}, [2]int{2, 1})
}
