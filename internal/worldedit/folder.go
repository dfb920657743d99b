package worldedit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// ownDir holds the lock, the journal and the backups. The loader skips it, and it tells git to.
const ownDir = ".conquest"

// errOvertaken stops a write to a file that is no longer as it was read.
var errOvertaken = errors.New("the file keeps changing while it is being written")

// folder is a world's folder on disk.
type folder string

// write changes one file. Nil bytes mean that there is no file.
type write struct {
	Path          string
	Before, After []byte
}

func (f folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f folder) own(name string) string { return filepath.Join(string(f), ownDir, name) }

// lock waits for other processes. The system frees the lock of one that dies.
func (f folder) lock() (unlock func(), err error) {
	if err = os.Mkdir(f.own(""), 0o777); err == nil {
		err = os.WriteFile(f.own(".gitignore"), []byte("*\n"), 0o666)
	}
	lock := flock.New(f.own("lock"))
	if err == nil || errors.Is(err, fs.ErrExist) {
		err = lock.Lock()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot edit the world: %w. Fix: check that its folder exists and that you may write to it", err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// takes reports whether the loader would read a file at that path.
func (f folder) takes(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	if !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains(name, `\`) || strings.Contains("/"+name, "/.") ||
		extension != ".yaml" && extension != ".yml" {
		return false
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(f.path(dir)); err == nil && !info.IsDir() {
			return false
		}
	}
	return true
}

// holds reports whether a file has exactly those bytes.
func (f folder) holds(name string, want []byte) bool {
	if want == nil {
		_, err := os.Lstat(f.path(name))
		return errors.Is(err, fs.ErrNotExist)
	}
	data, err := os.ReadFile(f.path(name))
	return err == nil && bytes.Equal(data, want)
}

// commit makes all of the writes or none. While the journal exists, the change counts as not made.
func (f folder) commit(writes []write) error {
	if len(writes) == 1 {
		return f.swap(writes[0])
	}
	journal, err := json.Marshal(writes)
	if err != nil {
		return err
	}
	if err := put(f.own("journal"), f.own("next"), journal, func() error { return nil }); err != nil {
		return fmt.Errorf("cannot write the journal, so nothing was changed: %w", err)
	}
	for _, file := range writes {
		if err := f.swap(file); err != nil {
			return errors.Join(err, f.recover())
		}
	}
	return remove(f.own("journal"))
}

// recover takes back a change that was cut short. A file that has been edited by hand since is left as it is.
func (f folder) recover() error {
	journal, err := os.ReadFile(f.own("journal"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var writes []write
	if err == nil {
		err = json.Unmarshal(journal, &writes)
	}
	if err != nil {
		return fmt.Errorf("cannot read the journal of an unfinished change: %w. Fix: check the world, then delete %s", err, f.own("journal"))
	}
	for _, file := range writes {
		if !f.takes(file.Path) || !f.holds(file.Path, file.After) {
			continue
		}
		if err := f.swap(write{Path: file.Path, Before: file.After, After: file.Before}); err != nil {
			return fmt.Errorf("cannot take back an unfinished change: %w", err)
		}
	}
	return remove(f.own("journal"))
}

// swap replaces one file at a stroke, if at the last moment it is still as it was read.
func (f folder) swap(file write) error {
	unchanged := func() error {
		if !f.holds(file.Path, file.Before) {
			return errOvertaken
		}
		return nil
	}
	target, draft := f.path(file.Path), f.own("next")
	if info, err := os.Lstat(target); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if linked, err := filepath.EvalSymlinks(target); err == nil {
			// The link stays a link, and its file may be on another disk.
			target, draft = linked, filepath.Join(filepath.Dir(linked), ownDir+"-next")
		}
	}
	var err error
	if file.After != nil {
		err = put(target, draft, file.After, unchanged)
	} else if err = unchanged(); err == nil {
		err = remove(f.path(file.Path))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file.Path, err)
	}
	return nil
}

// put writes a draft through to the disk and, if ready agrees, moves it into place.
func put(target, draft string, data []byte, ready func() error) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	_ = os.Remove(draft) // left by a process that was killed
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if info, missing := os.Stat(target); missing == nil {
		err = errors.Join(err, file.Chmod(info.Mode().Perm()))
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = ready()
	}
	if err == nil {
		err = atomic.ReplaceFile(draft, target)
	}
	if err != nil {
		_ = os.Remove(draft)
		return err
	}
	syncDir(target)
	return nil
}

func remove(name string) error {
	err := os.Remove(name)
	syncDir(name)
	return err
}

// syncDir makes a file's new name last through a power cut, on the systems that can.
func syncDir(name string) {
	if dir, err := os.Open(filepath.Dir(name)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}
