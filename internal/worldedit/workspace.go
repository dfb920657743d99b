package worldedit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"codexofconquest/internal/worldfs"
)

const (
	// mostUndos and mostUndoBytes bound the history. The latest change is kept whatever its size.
	mostUndos     = 200
	mostUndoBytes = 128 << 20
	// attempts is how often a change is worked out afresh when a file is saved by hand in the middle of it.
	attempts = 3
)

// Workspace is a world's folder, open for editing.
type Workspace struct {
	folder folder

	mu      sync.Mutex
	current *Snapshot
	history []done
}

// done is a change that can be undone.
type done struct {
	label  string
	writes []write
	// before are the findings that undoing it may bring back.
	before []worldfs.Finding
}

// Open opens a world's folder, sound or not, and takes back any change that was cut short.
func Open(dir string) (*Workspace, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open the world: %w. Fix: name a folder that holds YAML files", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a world is a folder. Fix: name the folder that holds it", dir)
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	w := &Workspace{folder: folder(dir), current: &Snapshot{}}
	if _, err := w.inTurn(func() error { return nil }); err != nil {
		return nil, err
	}
	return w, nil
}

// Dir is the world's folder, as an absolute path.
func (w *Workspace) Dir() string { return string(w.folder) }

// Snapshot gives the world as the folder now has it. It is the same pointer until something changes.
func (w *Workspace) Snapshot() *Snapshot {
	if s, err := w.inTurn(func() error { return nil }); err == nil {
		return s
	}
	// A folder that cannot be locked can still be read, and the next write reports the cause.
	w.mu.Lock()
	defer w.mu.Unlock()
	w.catchUp()
	return w.current
}

func (w *Workspace) catchUp() { w.adopt(worldfs.Reload(os.DirFS(w.Dir()), w.current.Loaded)) }

func (w *Workspace) adopt(loaded *worldfs.Loaded) {
	if loaded != w.current.Loaded {
		w.current = &Snapshot{Loaded: loaded, Version: w.current.Version + 1}
	}
}

// inTurn does some work on an up-to-date snapshot, while no other goroutine or process has the folder.
func (w *Workspace) inTurn(work func() error) (*Snapshot, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	unlock, err := w.folder.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := w.folder.recover(); err != nil {
		return nil, err
	}
	for range attempts {
		w.catchUp()
		if err = work(); !errors.Is(err, errOvertaken) {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	return w.current, nil
}

// Apply makes every edit of a change, or none. When it returns, the change is on disk.
func (w *Workspace) Apply(change Change) (*Snapshot, error) {
	return w.inTurn(func() error {
		p := newPlan(w.current, w.folder)
		for _, edit := range change.Edits {
			if err := p.add(edit); err != nil {
				return err
			}
		}
		return w.carryOut(change.Label, p, w.current.Findings)
	})
}

func (w *Workspace) carryOut(label string, p *plan, known []worldfs.Finding) error {
	writes, err := p.writes()
	if err != nil || len(writes) == 0 {
		return err
	}
	before := w.current.Findings
	if err := w.commit(writes, known); err != nil {
		return err
	}
	w.history = append(w.history, done{label, writes, before})
	size := 0
	for i, change := range slices.Backward(w.history) {
		for _, file := range change.writes {
			size += len(file.After)
		}
		if later := len(w.history) - 1 - i; later == mostUndos || later > 0 && size > mostUndoBytes {
			w.history = slices.Delete(w.history, 0, i+1)
			break
		}
	}
	return nil
}

// commit writes files, unless the world would then have an error that is not among the known ones.
func (w *Workspace) commit(writes []write, known []worldfs.Finding) error {
	changed := map[string][]byte{}
	for _, file := range writes {
		changed[file.Path] = file.After
	}
	next := w.current.With(changed)
	if added := addedErrors(known, next.Findings); len(added) > 0 {
		return &RefusedError{added}
	}
	if err := w.folder.commit(writes); err != nil {
		return err
	}
	w.adopt(next)
	return nil
}

// placing matches the line numbers and list indexes, which move though a fault stays the same.
var placing = regexp.MustCompile(`:\d+|\[\d+\]|line \d+`)

func addedErrors(known, now []worldfs.Finding) (added []worldfs.Finding) {
	essence := func(f worldfs.Finding) [4]string {
		return [4]string{f.File, f.Section, f.Key, placing.ReplaceAllString(f.Field+" "+f.Msg, "")}
	}
	counts := map[[4]string]int{}
	for _, finding := range known {
		counts[essence(finding)]++
	}
	for _, finding := range now {
		if finding.Severity != worldfs.Error {
			continue
		}
		fault := essence(finding)
		if counts[fault]--; counts[fault] < 0 {
			added = append(added, finding)
		}
	}
	return added
}

// Undo takes back this workspace's latest change, to the byte. It gives a *StaleError, whose ID is a file's path,
// if a file of that change has been changed since.
func (w *Workspace) Undo() (label string, s *Snapshot, err error) {
	s, err = w.inTurn(func() error {
		if len(w.history) == 0 {
			return ErrNothingToUndo
		}
		last := w.history[len(w.history)-1]
		var writes []write
		for _, file := range last.writes {
			if !w.folder.holds(file.Path, file.After) {
				return &StaleError{Section: "the file", ID: file.Path}
			}
			writes = append(writes, write{Path: file.Path, Before: file.After, After: file.Before})
		}
		if err := w.commit(writes, slices.Concat(last.before, w.current.Findings)); err != nil {
			return err
		}
		label, w.history = last.label, w.history[:len(w.history)-1]
		return nil
	})
	return label, s, err
}
