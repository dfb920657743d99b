package worldedit_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

type files = map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func save(t testing.TB, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// open makes a workspace of the least world and these files.
func open(t testing.TB, texts files) *worldedit.Workspace {
	t.Helper()
	dir := t.TempDir()
	save(t, dir, "world.yaml", worldtest.Base)
	for name, text := range texts {
		save(t, dir, name, text)
	}
	return must(worldedit.Open(dir))
}

func textsOf(fsys fs.FS) files {
	texts := files{}
	return must(texts, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".conquest" {
			return fs.SkipDir
		} else if err == nil && !entry.IsDir() {
			texts[name] = string(must(fs.ReadFile(fsys, name)))
		}
		return err
	}))
}

func onDisk(ws *worldedit.Workspace) files { return textsOf(os.DirFS(ws.Dir())) }

// edit reads "OP SECTION ID JSON". The id - stands for none, and a + in it for a space.
func edit(line string) worldedit.Edit {
	words := strings.SplitN(line+" ", " ", 4)
	id := strings.ReplaceAll(strings.TrimPrefix(words[2], "-"), "+", " ")
	return worldedit.Edit{Op: worldedit.Op(words[0]), Section: words[1], ID: id, Value: []byte(strings.TrimSpace(words[3]))}
}

// try makes one change of an edit a line.
func try(ws *worldedit.Workspace, lines string) error {
	change := worldedit.Change{Label: lines}
	for line := range strings.SplitSeq(lines, "\n") {
		change.Edits = append(change.Edits, edit(line))
	}
	_, err := ws.Apply(change)
	return err
}

func apply(t testing.TB, ws *worldedit.Workspace, lines string) {
	t.Helper()
	if err := try(ws, lines); err != nil {
		t.Fatal(err)
	}
}

func expectFiles(t testing.TB, ws *worldedit.Workspace, want files) {
	t.Helper()
	got := onDisk(ws)
	all := maps.Clone(got)
	maps.Copy(all, want)
	for name := range all {
		if text, there := got[name]; !there || text != want[name] {
			t.Errorf("%s is\n%s\nwant\n%s", name, text, want[name])
		}
	}
}

// refused requires an action to fail with all of the words, and to change no file.
func refused(t *testing.T, ws *worldedit.Workspace, action func() error, words ...string) {
	t.Helper()
	before := onDisk(ws)
	err := action()
	if err == nil {
		t.Fatal("it was not refused")
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q is not in: %v", word, err)
		}
	}
	expectFiles(t, ws, before)
}
