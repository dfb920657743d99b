// Package importer plans the change that brings a file into a world: a dump, an array of quests, a book, or monsters.
//
//	change, report, err := importer.Plan(snapshot.World, "all.json", data, importer.Options{})
//	snapshot, err = importer.Apply(workspace, change)
//
// The world's own loader judges every plan. Its faults refuse quests and books, with a *worldedit.RefusedError.
// In a dump or a list of monsters they are repaired, and become the report's to-do list.
package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"codexofconquest/internal/importer/monsters"
	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

// MaxBytes is the largest file that can be imported.
const MaxBytes = 24 << 20

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MiB", MaxBytes>>20)

// Options are the choices of an import.
type Options struct {
	// Replace overwrites the records whose id the world has already. They are otherwise skipped.
	Replace bool
}

// Ready refuses a world that was not read whole, since its unread records would be taken for missing ones.
func Ready(s *worldedit.Snapshot) error {
	if s.Doubts().Unread {
		return fmt.Errorf("cannot import until the world's own files can be read:\n%w", s.Err())
	}
	return nil
}

// Plan reads a file of any supported kind. It changes nothing, and its change has no edits if there is nothing to do.
func Plan(w *world.World, name string, data []byte, options Options) (worldedit.Change, Report, error) {
	p := newPlan(w, options)
	if err := p.read(name, data); err != nil {
		return worldedit.Change{}, p.report, fmt.Errorf("cannot import %s: %w", name, err)
	}
	change, err := p.finish("import " + filepath.Base(name))
	return change, p.report, err
}

// Apply makes a planned change. A folder with no world in it is first given a file to hold one.
func Apply(workspace *worldedit.Workspace, change worldedit.Change) (*worldedit.Snapshot, error) {
	if len(workspace.Snapshot().Files) > 0 {
		return workspace.Apply(change)
	}
	path := filepath.Join(workspace.Dir(), "world.yaml")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return workspace.Apply(change) // which says why the folder cannot be read
	} else if err != nil {
		return nil, err
	}
	var snapshot *worldedit.Snapshot
	if err = file.Close(); err == nil {
		snapshot, err = workspace.Apply(change)
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return snapshot, nil
}

func (p *plan) read(name string, data []byte) error {
	if len(data) > MaxBytes {
		return ErrTooLarge
	}
	if monsters.Sniff(name, data) {
		return p.readBestiary(name, data)
	}
	clean, err := jsonfile.Clean(data)
	if err != nil {
		return err
	}
	value := parse(clean)
	root := objectOf(value)
	if root.has("collection") && root.has("data") {
		if value = root.get("data"); root.text("collection") != "all" {
			value = newObject(strings.ToUpper(root.text("collection")), value)
		}
		root = objectOf(value)
	}
	switch list, isList := value.([]any); {
	case isDump(root):
		p.readDump(root)
	case root.has("book") || root.has("cycles"):
		return p.readBook(root)
	case isList:
		return p.readQuests(list)
	case root.has("id") && root.has("title"):
		return p.readQuests([]any{root})
	default:
		return errors.New("it is not a dump (with NODE_MAP or QUEST_DB), an array of quests, a book (with book and cycles) or a list of monsters")
	}
	return nil
}

func (p *plan) readQuests(list []any) error {
	p.report.Kind, p.strict = "quests", true
	if len(list) == 0 {
		return errors.New("it is an empty list")
	}
	for i, entry := range list {
		quest := objectOf(entry)
		if isEmpty(quest.text("id")) {
			p.refuse("quests", "", fmt.Sprintf("entry %d is not a quest with an id", i+1), `write it as {"id": …, "title": …}`)
			continue
		}
		p.translateQuest(p.add("quests", quest.text("id"), quest))
	}
	return nil
}
