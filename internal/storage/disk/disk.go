// Package disk keeps a storage.Store in a folder, a file for each key.
//
// Writes are atomic and synced, so a crash leaves either the old value or the new one.
// Processes that share a folder hold its lock from a read to the write that depends on it:
//
//	store, err := disk.Open(dir)
//	unlock, err := store.Lock()
//	defer unlock()
package disk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"codexofconquest/internal/storage"
)

const (
	lockName = ".lock"
	lockWait = 10 * time.Second
	lockPoll = 5 * time.Millisecond
)

// Store is a storage.Store in a folder.
type Store struct {
	dir      string
	lockWait time.Duration
}

// Open returns the store in dir, and makes the folder if it is missing.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot keep saves in %s; choose a folder you can write to: %w", dir, err)
	}
	return &Store{dir: dir, lockWait: lockWait}, nil
}

// Get implements storage.Store. It refuses a file over storage.MaxValueSize without reading it.
func (s *Store) Get(key string) ([]byte, error) {
	data, err := ReadAtMost(s.path(key), storage.MaxValueSize, storage.ErrTooLarge)
	if errors.Is(err, fs.ErrNotExist) {
		err = storage.ErrNotFound
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %q: %w", key, err)
	}
	return data, nil
}

// Put implements storage.Store.
func (s *Store) Put(key string, data []byte) error {
	if err := storage.CheckPut(key, data); err != nil {
		return err
	}
	if err := replaceFile(s.path(key), data); err != nil {
		return fmt.Errorf("cannot save %q: %w", key, err)
	}
	return nil
}

// replaceFile writes under a name that no key maps to, so Keys never lists what a crash leaves.
func replaceFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".draft-")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = atomic.ReplaceFile(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// Delete implements storage.Store.
func (s *Store) Delete(key string) error {
	if err := os.Remove(s.path(key)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot delete %q: %w", key, err)
	}
	return nil
}

// Keys implements storage.Store.
func (s *Store) Keys(prefix string) ([]string, error) {
	var keys []string
	err := fs.WalkDir(os.DirFS(s.dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if entry.IsDir() {
			if strings.HasSuffix(path, folderSuffix) {
				return nil
			}
			return fs.SkipDir
		}
		if key, ok := keyOf(path); ok && strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot list the saves in %s: %w", s.dir, err)
	}
	slices.Sort(keys)
	return keys, nil
}

// Lock waits until no other caller, in any process, holds the folder. It gives up after ten seconds.
func (s *Store) Lock() (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), s.lockWait)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, lockName))
	switch _, err := lock.TryLockContext(ctx, lockPoll); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("another copy of the game is holding the saves in %s; close it and try again", s.dir)
	case err != nil:
		return nil, fmt.Errorf("cannot lock the saves in %s: %w", s.dir, err)
	}
	// Should unlocking fail, the system still frees the lock when the process ends.
	return func() { _ = lock.Unlock() }, nil
}

func (s *Store) path(key string) string {
	return filepath.Join(s.dir, filepath.FromSlash(pathOf(key)))
}
