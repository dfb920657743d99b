package disk

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"codexofconquest/internal/storage"
	"codexofconquest/internal/storage/storagetest"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	store, err := Open(dir)
	must(t, err)
	return store
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestContract(t *testing.T) {
	storagetest.Run(t, func(t *testing.T) storage.Store { return open(t, t.TempDir()) })
}

func TestPaths(t *testing.T) {
	t.Run("every key stays inside and needs no letter case", func(t *testing.T) {
		for _, key := range storagetest.AwkwardKeys {
			if path := pathOf(key); !filepath.IsLocal(path) || path != strings.ToLower(path) || strings.ContainsAny(path, `\: `) {
				t.Errorf("pathOf(%q) = %q", key, path)
			}
		}
	})
	t.Run("plain keys stay readable and Windows devices do not", func(t *testing.T) {
		for key, want := range map[string]string{
			"my-world/slot-1.json": "my-world.saves/slot-1.json",
			"com1/nul.json":        "%63om1.saves/%6eul.json",
		} {
			if got := pathOf(key); got != want {
				t.Errorf("pathOf(%q) = %q, want %q", key, got, want)
			}
		}
	})
}

func TestFiles(t *testing.T) {
	t.Run("files of others are not listed", func(t *testing.T) {
		store := open(t, t.TempDir())
		must(t, store.Put("w/slot", nil))
		must(t, os.Mkdir(filepath.Join(store.dir, "photos"), 0o700))
		for _, name := range []string{".DS_Store", "w.saves/.draft-1", "100%", "photos/cat"} {
			must(t, os.WriteFile(filepath.Join(store.dir, name), nil, 0o600))
		}
		if keys, err := store.Keys(""); err != nil || !slices.Equal(keys, []string{"w/slot"}) {
			t.Errorf("Keys = %q, %v", keys, err)
		}
	})
	t.Run("a huge file is refused", func(t *testing.T) {
		store := open(t, t.TempDir())
		must(t, store.Put("slot", nil))
		must(t, os.Truncate(store.path("slot"), storage.MaxValueSize+1))
		if _, err := store.Get("slot"); !errors.Is(err, storage.ErrTooLarge) {
			t.Errorf("Get = %v, want ErrTooLarge", err)
		}
	})
	t.Run("a failed write leaves no draft", func(t *testing.T) {
		store := open(t, t.TempDir())
		must(t, os.Mkdir(store.path("slot"), 0o700))
		if err := store.Put("slot", nil); err == nil {
			t.Error("Put replaced a folder")
		}
		if entries, err := os.ReadDir(store.dir); err != nil || len(entries) != 1 {
			t.Errorf("the folder holds %v, %v", entries, err)
		}
	})
	t.Run("a file cannot be opened as the folder", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(file, nil, 0o600))
		if _, err := Open(file); err == nil || !strings.Contains(err.Error(), "choose a folder") {
			t.Errorf("Open = %v", err)
		}
	})
}

func TestLockHasOneHolderAtATime(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	unlock, err := first.Lock()
	must(t, err)

	second.lockWait = 20 * time.Millisecond
	if _, err := second.Lock(); err == nil || !strings.Contains(err.Error(), "another copy of the game") {
		t.Fatalf("Lock while held = %v", err)
	}

	unlock()
	second.lockWait = lockWait
	unlock, err = second.Lock()
	must(t, err)
	unlock()
}
