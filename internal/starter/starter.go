// Package starter begins a new world, as a copy of another under an id of its own.
//
//	made, err := starter.Write("my-world", starter.Small())
package starter

import (
	"bytes"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

//go:embed world/*.yaml
var files embed.FS

// Small is a short, winnable world whose comments teach the format.
func Small() fs.FS {
	small, _ := fs.Sub(files, "world") // fails only for a malformed path
	return small
}

// Made describes a world just written. Files are relative to Dir.
type Made struct {
	Dir   string   `json:"dir"`
	ID    string   `json:"id"`
	Title string   `json:"title"`
	Files []string `json:"files"`
}

// Write copies a world into a folder that is empty or does not exist. The copy has a new id, and so saves of its own.
// Its schema is written beside it, and each file names that in its first line.
func Write(dir string, source fs.FS) (Made, error) {
	if err := vacant(dir); err != nil {
		return Made{}, err
	}
	loaded := worldfs.Load(source)
	if err := loaded.Err(); err != nil {
		return Made{}, fmt.Errorf("the world to be copied has faults:\n%w", err)
	}
	campaign := &loaded.World.Campaign
	made := Made{Dir: dir, ID: "world_" + strings.ToLower(rand.Text()[:12]), Title: campaign.Title}
	idAt := loaded.Locate(world.Location{"world", "id"})
	write := func(path string, text []byte) error {
		if err := create(filepath.Join(dir, filepath.FromSlash(path)), text); err != nil {
			return fmt.Errorf("cannot write the world; check that %s can be written to, and empty it before trying again: %w", dir, err)
		}
		made.Files = append(made.Files, path)
		return nil
	}
	for _, file := range loaded.Files {
		text := file.Text
		if file.Path == idAt.File {
			text = replaceOnLine(text, idAt.Line, campaign.ID, made.ID)
		}
		if err := write(file.Path, append(schemaLine(file.Path), text...)); err != nil {
			return Made{}, err
		}
	}
	if err := write(schema.FileName, schema.JSON()); err != nil {
		return Made{}, err
	}
	return made, nil
}

// schemaLine tells a text editor where the schema is, as seen from the file at that path.
func schemaLine(path string) []byte {
	return []byte("# yaml-language-server: $schema=" + strings.Repeat("../", strings.Count(path, "/")) + schema.FileName + "\n")
}

func vacant(dir string) error {
	if dir == "" {
		return errors.New("the folder's name is empty; name a new folder, such as my-world")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a new or empty folder", dir)
	}
	entries, err := os.ReadDir(dir)
	switch {
	case len(entries) > 0:
		return fmt.Errorf("%s is not empty (it holds %s), so nothing was written; name a new or empty folder", dir, entries[0].Name())
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; name a new or empty folder that you may write to", err)
	}
	return nil
}

// replaceOnLine edits the text itself, so that comments and layout are kept.
func replaceOnLine(text []byte, line int, from, to string) []byte {
	lines := bytes.SplitAfter(text, []byte("\n"))
	lines[line-1] = bytes.Replace(lines[line-1], []byte("id: "+from), []byte("id: "+to), 1)
	return bytes.Join(lines, nil)
}

// create never replaces a file, even one that has appeared since the folder was seen to be empty.
func create(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
