package worldedit_test

import (
	"archive/zip"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

const (
	gossip = "rumors:\n  - {id: a, text: A}\n  - {id: b, text: B}\n"
	odo    = "people:\n  - {id: odo, name: Odo, node: home, impartial: [Hm.]}\n"
	errand = aQuest + "    npc: odo\n"
)

func TestABadChangeIsRefusedWhole(t *testing.T) {
	for name, c := range map[string]struct{ edits, words string }{
		"every fault is listed":   {"patch people odo {\"node\": \"hom\", \"age\": 3}\npatch rumors b {\"text\": null}", `"hom"|"age"|no text`},
		"a reference would break": {`delete people odo`, `q.yaml:5: npc names "odo"`},
		"the id is taken":         {`create rumors b {"text": "B"}`, worldedit.ErrExists.Error()},
		"the world exists":        {`create world - {}`, worldedit.ErrExists.Error()},
		"the record is missing":   {`patch rumors z {}`, worldedit.ErrNotFound.Error()},
		"the section is unknown":  {`delete gossip a`, worldedit.ErrNotFound.Error()},
		"the id would change":     {`patch rumors b {"id": "c"}`, "rename"},
		"there is no id":          {`create rumors - {"text": "T"}`, "no id"},
		"the value is not JSON":   {`patch rumors b {"text"`, "JSON"},
		"the value is a list":     {`patch rumors b []`, "set of fields"},
		"a field is given twice":  {`patch rumors b {"text": "1", "text": "2"}`, "twice"},
		"the value is too deep":   {`patch rumors b {"when": ` + strings.Repeat("[", 300) + strings.Repeat("]", 300) + "}", "too deeply"},
		"the file would be huge":  {`patch rumors b {"text": "` + strings.Repeat("-", worldfs.MaxFileBytes) + `"}`, "8 MiB"},
		"the op is unknown":       {`burn rumors b {}`, "not an operation"},
	} {
		t.Run(name, func(t *testing.T) {
			ws := open(t, files{"r.yaml": gossip, "p.yaml": odo, "q.yaml": errand})
			refused(t, ws, func() error { return try(ws, "patch rumors a {\"text\": \"Fine\"}\n"+c.edits) }, strings.Split(c.words, "|")...)
		})
	}
}

func TestOldErrorsDoNotBlockAWrite(t *testing.T) {
	ws := open(t, files{"q.yaml": errand + "    gate: {nodes: [lost]}\n", "r.yaml": gossip + "  - {id: c, text: C}\n  - {id: c, text: D}\n"})
	apply(t, ws, "delete rumors a\n"+`patch quests q {"desc": "D", "gate": {"nodes": ["home", "lost"]}}`)
	refused(t, ws, func() error { return try(ws, `patch quests q {"gate": {"nodes": ["lost", "lost"]}}`) }, "lost")
	if s := must(ws.Rename("quests", "q", "quest", "")); len(s.Findings) != 3 {
		t.Errorf("got %v", s.Findings)
	}
}

func TestNewRecordsFindAFile(t *testing.T) {
	ws := open(t, files{"r.yaml": gossip})
	inFile := func(file string) error {
		e := edit(`create rumors d {"text": "D"}`)
		e.File = file
		_, err := ws.Apply(worldedit.Change{Edits: []worldedit.Edit{e}})
		return err
	}
	for _, file := range []string{"../out.yaml", filepath.Join(t.TempDir(), "out.yaml"), ".hidden.yaml", "notes.txt", "r.yaml/in.yaml"} {
		refused(t, ws, func() error { return inFile(file) }, "cannot be a file of the world")
	}
	apply(t, ws, `create rumors c {"text": "C"}`+"\n"+`create items i {"name": "I"}`+"\n"+`patch rules - {"hero": {"hitDie": 12}}`)
	must(0, inFile("tales/d.yaml"))
	expectFiles(t, ws, files{
		"world.yaml": worldtest.Base, "r.yaml": gossip + "  - {id: c, text: C}\n", "items.yaml": "items:\n  - {id: i, name: I}\n",
		"rules.yaml": "rules:\n  hero: {hitDie: 12}\n", "tales/d.yaml": "rumors:\n  - {id: d, text: D}\n",
	})
}

func TestTextThatLooksLikeAValueStaysText(t *testing.T) {
	ws := open(t, files{"q.yaml": "quests:\n- {id: on, title: 1.10, gate: {flags: [y]}, bits: [{kind: choice, prompt: P, options: [{label: No}, {label: Go}]}]}\n"})
	value, _, _, _ := ws.Snapshot().Record("quests", "on")
	apply(t, ws, "delete quests on")
	apply(t, ws, "create quests on "+string(value))
	q := must(worldfs.Open(ws.Dir())).Quest("on")
	if q.Title != "1.10" || q.Gate.Flags[0] != "y" || q.Bits[0].(*world.Choice).Options[0].Label != "No" {
		t.Errorf("got %+v", q)
	}
}

func TestAHandEditMakesAWriteStale(t *testing.T) {
	ws := open(t, files{"q.yaml": aQuest, "r.yaml": gossip})
	first := ws.Snapshot()
	mine, other := edit(`patch quests q {"title": "Mine"}`), edit(`patch rumors a {"text": "Z"}`)
	_, mine.IfMatch, _, _ = first.Record("quests", "q")
	_, other.IfMatch, _, _ = first.Record("rumors", "a")
	var stale *worldedit.StaleError
	write := func() error {
		_, err := ws.Apply(worldedit.Change{Edits: []worldedit.Edit{other, mine}})
		stale, _ = errors.AsType[*worldedit.StaleError](err)
		return err
	}
	// The size and the time are as they were, as after some ways of restoring a file.
	path := filepath.Join(ws.Dir(), "q.yaml")
	stamp := must(os.Stat(path)).ModTime()
	save(t, ws.Dir(), "q.yaml", strings.Replace(aQuest, "Q", "H", 1))
	must(0, os.Chtimes(path, stamp, stamp))
	save(t, ws.Dir(), "r.yaml", "# By hand\n"+gossip)

	if refused(t, ws, write); stale == nil || !strings.Contains(string(stale.Current), `"title":"H"`) || string(stale.Yours) != `{"title": "Mine"}` {
		t.Fatalf("got %+v", stale)
	}
	if s := ws.Snapshot(); s.Version <= first.Version || s != ws.Snapshot() || first.World.Quest("q").Title != "Q" {
		t.Errorf("version %d follows %d, and the old snapshot has %+v", s.Version, first.Version, first.World.Quest("q"))
	}
	mine.IfMatch = stale.ETag
	must(0, write())
	must(0, os.Remove(path))
	_, other.IfMatch, _, _ = ws.Snapshot().Record("rumors", "a")
	if refused(t, ws, write); stale == nil || stale.Current != nil {
		t.Errorf("after a deletion, got %+v", stale)
	}
}

func TestABrokenFileIsReportedAndLeftAlone(t *testing.T) {
	ws := open(t, files{"rumors.yaml": gossip, "p.yaml": odo, "old.yaml": "items: [{id: i, name: Caf\xe9}]"})
	save(t, ws.Dir(), "rumors.yaml", gossip+"  - {id: c, when: {favorMin: {odo: 1")
	if err := ws.Snapshot().Err(); err == nil || !strings.Contains(err.Error(), "rumors.yaml:4") {
		t.Errorf("got %v", err)
	}
	for _, line := range []string{`patch rumors a {"text": "Z"}`, `replace rumors a {"text": "Z"}`, `create rumors z {"text": "Z"}`, `delete people odo`} {
		refused(t, ws, func() error { return try(ws, line) }, "rumors.yaml:4")
	}
	refused(t, ws, func() error { _, err := ws.Rename("people", "odo", "otto", ""); return err }, "rumors.yaml:4")
	refused(t, ws, func() error { return try(ws, `patch items i {"sell": 1}`) }, "save it as UTF-8")
	apply(t, ws, `patch people odo {"name": "Otto"}`)
	save(t, ws.Dir(), "rumors.yaml", gossip)
	apply(t, ws, `patch rumors a {"text": "Z"}`)
}

func TestFindingsAfterHandEditsAreThoseOfAFreshLoad(t *testing.T) {
	texts := textsOf(synthetic.World(90))
	ws := open(t, texts)
	for _, swap := range [][3]string{
		{"arcs/00001.yaml", "id: person_1,", "id: someone,"}, {"arcs/00000.yaml", "id: quest_0_3", "id: quest_2_3"},
		{"arcs/00002.yaml", "dc: 12", "dc: -4"}, {"arcs/00002.yaml", "dc: 12", "dc: hard"}, {"arcs/00001.yaml", "places:", "places: ["},
	} {
		broken := strings.Replace(texts[swap[0]], swap[1], swap[2], 1)
		for _, step := range []files{{swap[0]: broken}, {"more.yaml": aQuest + "# " + swap[2]}, {swap[0]: texts[swap[0]]}} {
			for name, text := range step {
				save(t, ws.Dir(), name, text)
			}
			if got, want := ws.Snapshot().Findings, worldfs.Load(os.DirFS(ws.Dir())).Findings; !reflect.DeepEqual(got, want) {
				t.Errorf("after %v, got %v, want %v", swap, got, want)
			}
		}
	}
	// A file that was sound, and has not changed, loses a person that it names.
	save(t, ws.Dir(), "more.yaml", errand)
	save(t, ws.Dir(), "odo.yaml", strings.Replace(odo, "home", "place_0", 1))
	must(0, ws.Snapshot().Err())
	refused(t, ws, func() error { return try(ws, "delete people odo") }, "more.yaml:5")
}

func TestUndo(t *testing.T) {
	ws := open(t, files{"r.yaml": gossip})
	start := onDisk(ws)
	undo := func() error { _, _, err := ws.Undo(); return err }
	apply(t, ws, `create people odo {"name": "Odo", "node": "home", "impartial": ["Hm."]}`+"\ndelete rumors a")
	apply(t, ws, "delete rumors b")
	if label, s, err := ws.Undo(); err != nil || label != "delete rumors b" || len(s.IDs("rumors")) != 1 {
		t.Fatalf("got %q, %v", label, err)
	}
	middle := onDisk(ws)
	save(t, ws.Dir(), "r.yaml", middle["r.yaml"]+"# By hand\n")
	refused(t, ws, undo, "r.yaml has changed")
	save(t, ws.Dir(), "r.yaml", middle["r.yaml"])
	save(t, ws.Dir(), "q.yaml", errand)
	refused(t, ws, undo, `npc names "odo"`)
	must(0, os.Remove(filepath.Join(ws.Dir(), "q.yaml")))
	must(0, undo())
	expectFiles(t, ws, start)
	refused(t, ws, undo, worldedit.ErrNothingToUndo.Error())
}

func TestAWriteKeepsAFilesModeAndLink(t *testing.T) {
	ws, elsewhere := open(t, nil), t.TempDir()
	target := filepath.Join(elsewhere, "r.yaml")
	must(0, errors.Join(os.WriteFile(target, []byte(gossip), 0o600), os.Symlink(target, filepath.Join(ws.Dir(), "r.yaml"))))
	mode := must(os.Stat(target)).Mode()
	apply(t, ws, "delete rumors b")
	if got := textsOf(os.DirFS(elsewhere)); len(got) != 1 || strings.Contains(got["r.yaml"], "id: b") || must(os.Stat(target)).Mode() != mode {
		t.Errorf("got %v", got)
	}
}

func TestBackupsHoldEveryFileAndDoNotReplaceOneAnother(t *testing.T) {
	ws := open(t, files{"tales/r.yaml": gossip, "broken.yaml": "["})
	path, size, err := ws.Backup()
	again, _, _ := ws.Backup()
	if err != nil || again == path || must(os.Stat(path)).Size() != int64(size) {
		t.Fatalf("got %s and %s, %d bytes, %v", path, again, size, err)
	}
	archive := must(zip.OpenReader(path))
	defer func() { _ = archive.Close() }()
	if got := textsOf(archive); !maps.Equal(got, onDisk(ws)) {
		t.Errorf("got %v", got)
	}
}
