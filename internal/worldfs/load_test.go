package worldfs_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"codexofconquest/content"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

func TestEveryFaultIsListedOnceAndInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		files []string
		want  []string
	}{
		"faults of several kinds in several files": {
			[]string{"rumors:\n- {id: r}\n- {id: s, text: T, when: {nodes: [far]}}", "rumors:\n- {id: r, text: T}\n- {id: t, txt: T}", "a: b: c"},
			[]string{"2.yaml:2 rumors r text", "2.yaml:3 rumors s when.nodes[0]", "3.yaml:2 rumors r id", "3.yaml:3 rumors t txt", "4.yaml:1   "},
		},
		"a mistyped section hides no fault of the real one": {
			[]string{"quest: []", quest("bits: []")}, []string{"2.yaml:1 quest  ", "3.yaml:1 quests q "},
		},
		"a repeated field hides no dangling id": {
			[]string{"quests:\n- id: q\n  title: A\n  title: B\n  completion: {}\n  npc: nobody"}, []string{"2.yaml:4 quests q title", "2.yaml:6 quests q npc"},
		},
		"ids in a file that cannot be read are not missed": {
			[]string{"places:\n- id: far\n  label: a: b", gate("{nodes: [far]}")}, []string{"2.yaml:3   "},
		},
		"ids under a mistyped field are not missed": {
			[]string{"terrains: [{key: bog, label: B, ground: swamp}]", quest("road: {terrains: [bog]}, bits: [{kind: heal, amount: 1}]")},
			[]string{"2.yaml:1 terrains  key"},
		},
		"ids written as keys are not missed": {
			[]string{"places: {far: {label: Far}}", gate("{nodes: [far]}")}, []string{"2.yaml:1 places  "},
		},
	} {
		t.Run(name, func(t *testing.T) {
			loaded := load(append([]string{worldtest.Base}, c.files...)...)
			var got []string
			for _, f := range loaded.Findings {
				got = append(got, fmt.Sprintf("%s:%d %s %s %s", f.File, f.Line, f.Section, f.Key, f.Field))
			}
			if !slices.Equal(got, c.want) || strings.Count(loaded.Err().Error(), ". Fix: ") != len(c.want) {
				t.Errorf("got %q\nwant %q\n%v", got, c.want, loaded.Err())
			}
			if loaded.World.Place("home") == nil {
				t.Error("the sound records were not kept")
			}
		})
	}
}

func TestFilesAsEditorsSaveThemReadAsCleanOnes(t *testing.T) {
	const clean = worldtest.Base + "rumors:\n  - id: r\n    text: |\n      Zoë’s in Lübeck\n      again\n"
	encode := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			encoded, err := e.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
	}
	want := load(clean).World.Content
	for name, save := range map[string]func(string) string{
		"BOM":              encode(unicode.UTF8BOM),
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"UTF-16LE":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":         encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no BOM": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, no BOM": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"UTF-32":           encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"document marks":   func(text string) string { return "---" + text + "...\n" },
	} {
		t.Run(name, func(t *testing.T) {
			if got := load(save(clean)); len(got.Findings) > 0 || !reflect.DeepEqual(got.World.Content, want) {
				t.Errorf("got %+v with %v", got.World.Rumors, got.Findings)
			}
			if got := only(t, load(save(clean+"    mood: x\n"))); got.Line != 12 {
				t.Errorf("a fault on line 12 gave %v", got)
			}
		})
	}
	t.Run("Windows-1252, with a warning", func(t *testing.T) {
		loaded := load(encode(charmap.Windows1252)(clean))
		if got := only(t, loaded); got.Severity != worldfs.Warning || got.Line != 10 || !reflect.DeepEqual(loaded.World.Content, want) {
			t.Errorf("got %+v with %v", loaded.World.Rumors, got)
		}
	})
}

// unopened fails the test if a file is read.
type unopened struct {
	fstest.MapFS
	t *testing.T
}

func (u unopened) ReadFile(name string) ([]byte, error) {
	u.t.Errorf("%s was read", name)
	return nil, fs.ErrPermission
}

func TestAFolderPastALimitIsRefusedUnread(t *testing.T) {
	padding := make([]byte, worldfs.MaxFileBytes+1)
	for name, c := range map[string]struct {
		files, size int
		msg         string
	}{
		"one large file":  {1, worldfs.MaxFileBytes + 1, "limit of 8 MiB"},
		"too much in all": {worldfs.MaxWorldBytes/worldfs.MaxFileBytes + 1, worldfs.MaxFileBytes, "limit of 32 MiB"},
		"too many files":  {worldfs.MaxFiles + 1, 0, "limit of 5000 files"},
		"no file at all":  {0, 0, "no .yaml or .yml file"},
	} {
		t.Run(name, func(t *testing.T) {
			files := fstest.MapFS{}
			for i := range c.files {
				files[fmt.Sprintf("%d.yaml", i)] = &fstest.MapFile{Data: padding[:c.size]}
			}
			if got := only(t, worldfs.Load(unopened{files, t})); !strings.Contains(got.Msg, c.msg) || got.Severity != worldfs.Error {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	nested := func(levels int) string {
		return gate(strings.Repeat("{not: ", levels) + "{}" + strings.Repeat("}", levels))
	}
	roads := func(count int) string {
		return "roads: [" + strings.Repeat("{from: home, to: p}, ", count) + "]\n" + place("")
	}
	qualities := func(count int) string {
		return rules("loot: {qualities: [" + strings.Repeat("{bonus: 0}, ", count) + "]}")
	}
	const outer = 4 // the file, quests, the quest and the innermost condition
	worldtest.Load(t, worldtest.Base, nested(worldfs.MaxDepth-outer), roads(worldfs.MaxRoads), qualities(worldfs.MaxRuleEntries))
	expectEach(t, worldfs.Error, map[string]faulty{
		"one level too deep": {nested(worldfs.MaxDepth - outer + 1), "limit of 100 levels", "quest of its own"},
		"far too deep":       {nested(100_000), "limit of 100 levels", "quest of its own"},
		"too many roads":     {roads(worldfs.MaxRoads + 1), "limit of 1000 roads", "remove some"},
		"too long a rule":    {qualities(worldfs.MaxRuleEntries + 1), "limit of 200 entries", "shorten"},
	})
}

func TestOpen(t *testing.T) {
	folder := func(t *testing.T, files map[string]string) string {
		dir, fsys := t.TempDir(), fstest.MapFS{}
		for name, text := range files {
			fsys[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if err := os.CopyFS(dir, fsys); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	refused := func(t *testing.T, dir, want string) {
		t.Helper()
		if w, err := worldfs.Open(dir); w != nil || err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "Fix: ") {
			t.Errorf("got %v, want an error with %q and a fix", err, want)
		}
	}
	t.Run("merges YAML at any depth by path, and skips the rest", func(t *testing.T) {
		w, err := worldfs.Open(folder(t, map[string]string{
			"world.yaml": worldtest.Base, "z.YML": "rumors: [{id: last, text: T}]", "a/b/c.yaml": "rumors: [{id: first, text: T}]",
			"empty.yaml": "# nothing yet\n", "._z.yaml": "\x00", ".git/x.yaml": "junk", "notes.md": "junk",
		}))
		if err != nil || len(w.Rumors) != 2 || w.Rumors[0].ID != "first" {
			t.Fatalf("got %v, %v", w, err)
		}
	})
	t.Run("names a fault by a path that opens", func(t *testing.T) {
		dir := folder(t, map[string]string{"world.yaml": worldtest.Base, "a/b.yaml": "\nqests: []"})
		refused(t, dir, filepath.Join(dir, "a", "b.yaml")+":2: ")
	})
	t.Run("refuses what is not a world", func(t *testing.T) {
		dir := folder(t, map[string]string{"a.yaml": "rumors: []"})
		refused(t, dir, `no file has a "world" section`)
		refused(t, filepath.Join(dir, "a.yaml"), "a world is a folder")
		refused(t, filepath.Join(dir, "absent"), "cannot open the world")
	})
}

func TestLinksThatLeadToNoFileAreReported(t *testing.T) {
	for name, want := range map[string]worldfs.Severity{"absent": worldfs.Error, "folder": worldfs.Warning} {
		got := only(t, worldfs.Load(fstest.MapFS{
			"folder/world.yaml": {Data: []byte(worldtest.Base)},
			"link.yaml":         {Data: []byte(name), Mode: fs.ModeSymlink},
		}))
		if got.File != "link.yaml" || got.Severity != want {
			t.Errorf("a link to %s gave the %s %v", name, got.Severity, got)
		}
	}
}

func TestRulesAreLaidOverTheStandardOnes(t *testing.T) {
	want := worldfs.StandardRules()
	want.Hero.Gold, want.Hero.Gear, want.Travel.Encounters[world.Sea] = 0, []string{"axe"}, 1
	w := worldtest.Load(t, worldtest.Base, rules("hero: {gold: 0, gear: [axe]}, travel: {encounters: {sea: 1}}"))
	if !reflect.DeepEqual(w.Rules, want) {
		t.Errorf("got %+v", w.Rules)
	}
	if next := worldtest.Load(t, worldtest.Base); next.Rules.Travel.Encounters[world.Sea] != 10 {
		t.Error("one world's rules reached the next")
	}
}

func TestARecordIsFoundInItsFile(t *testing.T) {
	const block, flow = "id: b\n    text: |\n      Zoë\n      # not a comment", `{id: f, text: "a } and \" a {", when: {flags: ['it''s}']}}`
	text := "\ufeffrumors:\n  - " + block + "\n\n  # next\n  - " + flow + " # }\nitems: []\n"
	loaded := load(worldtest.Base+"rumors: [{id: a, text: T}]", text)
	if got, want := loaded.Locate(world.Location{"rumors", "1", "text"}), (worldfs.Position{File: "2.yaml", Line: 3, Column: 5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := worldfs.WrittenLength([]byte(flow + " # }")); got != len(flow) {
		t.Errorf("%s measures %d", flow, got)
	}
}

func BenchmarkLoad(b *testing.B) {
	large := fstest.MapFS{"world.yaml": {Data: []byte(worldtest.Base)}}
	for file := range 100 {
		text := []byte("quests:\n")
		for i := range 30 {
			text = fmt.Appendf(text, `  - id: q%d_%d
    title: Jammed Wheel
    activateNode: home
    gate: {notFlags: [sold], dayMax: 20}
    desc: %s
    bits:
      - kind: skill_check
        stat: STR
        dc: 12
        onPass: [{kind: mission_bit, flag: free}, {kind: reward, xp: 100, items: [potion]}]
        onFail: [{kind: narrative, msg: It holds.}]
`, file, i, strings.Repeat("The wheel will not turn. ", 40))
		}
		large[fmt.Sprintf("%d.yaml", file)] = &fstest.MapFile{Data: text}
	}
	for name, files := range map[string]fs.FS{"shipped": content.Files, "3000 quests": large} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := worldfs.Load(files).Err(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
