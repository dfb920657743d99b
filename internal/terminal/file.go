package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"codexofconquest/internal/save"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/storage/disk"
)

// fileStore keeps the save in the player's own file, and all that goes beside it in another store.
type fileStore struct {
	storage.Store
	path string
}

func isSave(key string) bool { return strings.HasSuffix(key, "/"+session.SaveFile) }

func (f fileStore) Get(key string) ([]byte, error) {
	if !isSave(key) {
		return f.Store.Get(key)
	}
	data, err := disk.ReadAtMost(f.path, save.MaxSize, save.ErrTooLarge)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, storage.ErrNotFound
	}
	return data, err
}

func (f fileStore) Put(key string, data []byte) error {
	if strings.HasSuffix(key, "/"+session.SpareFile) {
		return nil // to fall back on a spare would write over a damaged file, with nowhere to keep it
	}
	if !isSave(key) {
		return f.Store.Put(key, data)
	}
	path := f.path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
