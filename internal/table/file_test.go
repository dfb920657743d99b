package table_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
)

func encode(t *testing.T, file table.File) []byte {
	t.Helper()
	data, err := table.Encode(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t *testing.T, data []byte) table.File {
	t.Helper()
	file, err := table.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// fixture is a released file. It is never written again.
func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVersionOneStillOpens(t *testing.T) {
	d := emptyTable(t)
	d.Session = decode(t, fixture(t, "v1-encounter")).Session()
	d.stands("*Zoë 龍🐉 <b> Ogre 1 Ogre 2", 1)
	expect.Equal(t, "the second ogre", d.who(3).Health(), "dead")
	if _, err := d.Undo(); err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "after an undo", d.who(3).Health()+", "+d.effects(3), "unhurt, prone (2 rounds)")
	d.says(table.Answer{Prompt: d.State.Prompts[0].ID, Total: new(1)}, "stops concentrating on Bless")

	d, party := emptyTable(t), decode(t, fixture(t, "v1-party"))
	d.says(table.AddParty{Members: party.Party}, "The party joins: Zoë 龍🐉 <b>.")
	expect.Equal(t, "the party", []any{party.Name, d.who(1).HP, d.who(1).Notes}, []any{"Tuesday", 15, "Owes the ferryman."})
}

func TestAnEncounterMovesToAnotherTable(t *testing.T) {
	from, to := newTable(t), emptyTable(t)
	from.do(next, timed(ada, table.Effect{Rounds: 2, Clock: ogre}), harm(ogre, "9"))
	file := decode(t, append([]byte("\uFEFF\r\n"), encode(t, table.EncounterFile("Bridge", from.State))...))
	to.do(table.Note{Text: "Before."}, table.Load{Encounter: *file.Encounter})
	expect.Equal(t, "the combatants", asJSON(to.State.Combatants), asJSON(from.State.Combatants))
	to.stands("*Ada Ogre", 1)
	expect.Equal(t, "the log", to.State.Log[0].Text, "Before.")
}

func TestAPartyLeavesTheFightBehind(t *testing.T) {
	from, to := newTable(t), emptyTable(t)
	from.do(timed(ada, table.Effect{Rounds: 2, Clock: ogre}), afflict(ada, "blinded"))
	to.do(table.AddParty{Members: decode(t, encode(t, table.PartyFile("Us", from.State))).Party})
	expect.Equal(t, "who came", []any{to.order(), to.effects(1), to.who(1).Initiative == nil}, []any{"Ada", "blinded", true})
	if _, err := table.Encode(table.PartyFile("Nobody", table.New(1))); err == nil {
		t.Error("an empty party was written")
	}
}

func TestSRDMonstersAreReadAndKept(t *testing.T) {
	file := decode(t, []byte(`[{"name": "Imp", "armor_class": 13, "hit_points": 10}, {"name": "Blank", "armor_class": 9}]`))
	expect.Equal(t, "skipped", len(file.Skipped), 1)
	expect.Equal(t, "kept", decode(t, encode(t, file)).Monsters, []srd.Block{{Name: "Imp", AC: 13, HP: 10}})
}

func TestABadFileSaysWhy(t *testing.T) {
	good := fixture(t, "v1-encounter")
	with := func(old, changed string) []byte { return bytes.Replace(good, []byte(old), []byte(changed), 1) }
	for reason, data := range map[string][]byte{
		"it is empty":                       nil,
		"cut short":                         good[:len(good)/2],
		"not JSON":                          []byte("name,hp"),
		"limit of 8 MB":                     make([]byte, table.MaxFileSize+1),
		"save of the story":                 []byte(`{"format": "conquest-save"}`),
		"not an encounter, a party":         []byte(`{"spells": []}`),
		"just one of":                       []byte(`{"format": "conquest-table", "version": 1}`),
		`monster 1, "Imp", HP must be`:      []byte(`{"format": "conquest-table", "version": 1, "monsters": [{"name": "Imp"}]}`),
		"from a newer game":                 with(`"version": 1`, `"version": 2`),
		"the version must be":               with(`"version": 1`, `"version": 0`),
		`unknown field "rond"`:              with(`"round"`, `"rond"`),
		": encounter.round must be a whole": with(`"round": 1`, `"round": "one"`),
		"an active combatant":               with(`"active": 1`, `"active": 9`),
		"id 2 must be used once":            with(`"id": 3`, `"id": 2`),
		"HP must be from 0 to 20":           with(`"hp": 15`, `"hp": 21`),
		"dead or stable has 0 HP":           with(`"hp": 15`, `"hp": 15, "dead": true`),
		"tied to a combatant":               with(`"clock": 3`, `"clock": 8`),
		"a combatant who is here":           with(`"who": 1`, `"who": 8`),
		"a count for each face":             with(`"sides": 20,`+"\n    \"counts\"", `"sides": 6, "counts"`),
		"numbered in order":                 with(`"n": 2`, `"n": 1`),
		`in "Sword", the damage: the`:       with(`1d8+3`, `1d+3`),
	} {
		if _, err := table.Decode(data); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}
