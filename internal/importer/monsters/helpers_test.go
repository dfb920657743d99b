package monsters_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/importer/monsters"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func read(t *testing.T, text string) ([]world.Monster, []monsters.Note) {
	t.Helper()
	if !monsters.Sniff("upload", []byte(text)) {
		t.Error("the file is not recognised")
	}
	records, notes, err := monsters.Read("upload", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	mustLoad(t, records)
	return records, notes
}

func mustLoad(t *testing.T, records []world.Monster) {
	t.Helper()
	file, err := json.Marshal(map[string]any{"monsters": records})
	if err != nil {
		t.Fatal(err)
	}
	if loaded := worldtest.Load(t, worldtest.Base, string(file)); len(loaded.Monsters) != len(records) {
		t.Fatalf("%d of %d monsters loaded", len(loaded.Monsters), len(records))
	}
}

func wantMonsters(t *testing.T, records []world.Monster, want ...string) {
	t.Helper()
	var got []string
	for _, m := range records {
		line := fmt.Sprintf("%s %s ac%d hp%d %+d %s %s", m.ID, m.Tier, m.AC, m.HP, m.Atk, m.Damage(), m.Shape)
		if m.VoidTainted {
			line += " void"
		}
		got = append(got, strings.TrimSpace(line))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func wantNote(t *testing.T, notes []monsters.Note, row int, cause, text string) {
	t.Helper()
	if !slices.ContainsFunc(notes, func(n monsters.Note) bool { return n.Row == row && n.Cause == cause && strings.Contains(n.Text, text) }) {
		t.Errorf("no %s note for row %d says %q: %+v", cause, row, text, notes)
	}
}

func FuzzSheet(f *testing.F) {
	fuzz(f, clean, "Title\r\nName;AC;HP;To Hit;Dice;Sides;CR\r\n\"a\nb\";15 (hide);1.200;+4;2;d6;1/4\r\n", utf16File(clean, false))
}

func FuzzSRD(f *testing.F) {
	fuzz(f, "["+lurker+"]", oldStyle)
}

func fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		monsters.Sniff("upload", data)
		records, _, err := monsters.Read("upload", data)
		if (err == nil) != (len(records) > 0) {
			t.Fatalf("%d monsters, with the error %v", len(records), err)
		}
		if err == nil {
			mustLoad(t, records)
		}
	})
}
