package starter_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"codexofconquest/content"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/starter"
	"codexofconquest/internal/worldfs"
)

func TestACopyDiffersOnlyInItsIDAndItsSchema(t *testing.T) {
	want := schema.JSON()
	for id, source := range map[string]fs.FS{"starter": starter.Small(), "shattered_codex": content.Files} {
		made, err := starter.Write(t.TempDir(), source)
		if err != nil {
			t.Fatal(err)
		}
		copied := worldfs.Load(os.DirFS(made.Dir))
		expect.Equal(t, "the id", copied.World.Campaign.ID, made.ID)
		expect.Equal(t, "the number of files", len(copied.Files), len(worldfs.Load(source).Files))
		for _, file := range copied.Files {
			original, err := fs.ReadFile(source, file.Path)
			first, text, _ := strings.Cut(string(file.Text), "\n")
			named := filepath.Join(made.Dir, filepath.Dir(file.Path), strings.TrimPrefix(first, "# yaml-language-server: $schema="))
			if found, err := os.ReadFile(named); !bytes.Equal(found, want) {
				t.Errorf("%s does not lead to the schema (%v)", file.Path, err)
			}
			if err != nil || strings.Replace(text, made.ID, id, 1) != string(original) {
				t.Errorf("%s is not a faithful copy (%v)", file.Path, err)
			}
		}
	}
}

func TestAFaultyWorldIsNotCopied(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	_, err := starter.Write(dir, fstest.MapFS{"world.yaml": {Data: []byte("world: {id: lost}")}})
	if _, missing := os.Stat(dir); err == nil || missing == nil {
		t.Errorf("the error is %v, and the folder's is %v; want both", err, missing)
	}
}

// playThrough takes the first of the wanted actions that is open, until the story ends.
func playThrough(t *testing.T, land game.Land, seed uint32, wanted ...string) *game.Game {
	t.Helper()
	g, _, err := game.New(land, game.Setup{Seed: seed})
	for steps := 0; err == nil && g.Finish == nil; steps++ {
		actions := slices.DeleteFunc(g.Actions(), func(action game.Action) bool { return !action.Enabled || action.Aside })
		if steps == 100 {
			t.Fatalf("stuck at %+v", actions)
		}
		pick := 0
		for _, want := range slices.Backward(wanted) {
			if at := slices.IndexFunc(actions, func(action game.Action) bool { return strings.Contains(action.Label+action.Note+action.Cost, want) }); at >= 0 {
				pick = at
			}
		}
		_, err = g.Apply(game.Command{Action: actions[pick].ID})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryWayThroughTheStarterEnds(t *testing.T) {
	loaded := worldfs.Load(starter.Small())
	if len(loaded.Findings) > 0 {
		t.Fatal(loaded.Findings)
	}
	land := game.NewLand(loaded.World)
	for name, way := range map[string]struct {
		option  string
		endings []string
	}{
		"listening can give either ending": {"Ask him who", []string{"a_bed_inland", "nine_boats"}},
		"paying gives the plain ending":    {"Buy him", []string{"nine_boats"}},
		"fighting gives the plain ending":  {"Take it from him", []string{"nine_boats"}},
	} {
		t.Run(name, func(t *testing.T) {
			var endings []string
			for seed := range uint32(12) {
				endings = append(endings, playThrough(t, land, seed, way.option, "Knock at", "Ring Them Home").Finish.Ending)
			}
			slices.Sort(endings)
			expect.Equal(t, "the endings", slices.Compact(endings), way.endings)
		})
	}
}
