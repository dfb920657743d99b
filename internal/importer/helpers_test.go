package importer_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/internal/importer"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

// folder is a world of one file, or an empty folder if there is no text.
func folder(t testing.TB, yaml string) string {
	t.Helper()
	dir := t.TempDir()
	if yaml != "" {
		must(t, os.WriteFile(filepath.Join(dir, "world.yaml"), []byte(yaml), 0o600))
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%.3000v", err)
	}
}

// bring imports into a folder, and gives the world that is then on disk, which must load.
func bring(t testing.TB, dir, data string, options importer.Options) (*world.World, importer.Report) {
	t.Helper()
	workspace, err := worldedit.Open(dir)
	must(t, err)
	change, report, err := importer.Plan(workspace.Snapshot().World, "file", []byte(data), options)
	must(t, err)
	if len(change.Edits) > 0 {
		_, err = importer.Apply(workspace, change)
		must(t, err)
	}
	w, err := worldfs.Open(dir)
	must(t, err)
	return w, report
}

func intoBase(t testing.TB, data string) (*world.World, importer.Report) {
	t.Helper()
	return bring(t, folder(t, worldtest.Base), data, importer.Options{})
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in:\n%.3000s", part, text)
		}
	}
}
