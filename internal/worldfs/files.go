package worldfs

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
)

// The limits of a world. Sizes and the number of files are tested before anything is read.
const (
	MaxFileBytes  = 8 << 20
	MaxWorldBytes = 32 << 20
	MaxFiles      = 5000
	// MaxDepth counts lists and maps inside one another.
	MaxDepth = 100
	// MaxRuleEntries bounds each list of the rules, since every weapon is made at every plus and quality.
	MaxRuleEntries = 200
	// MaxRoads bounds the pinned roads, each of which is a search of the map.
	MaxRoads = 1000
)

// File is one file of a world.
type File struct {
	Path string
	// Text is the file's own bytes if it is UTF-8, and otherwise its text converted to UTF-8.
	Text []byte
	// Raw is the file as it is on disk.
	Raw []byte

	// sections has the line and column of each top-level key that has a value.
	sections map[string]Position
	// tree parses the file again. Its nodes take forty times the room of the text, and only a finding needs them.
	tree       func() *yaml.Node
	unreadable bool
	// failed means that not even the bytes could be read.
	failed bool
	// strayIDs are the values of unknown fields that probably stand for id.
	strayIDs []string
	content  world.Content
	faults   []fault
	// mentions are the ids that the file's quests name. It is nil until they have been found sound.
	mentions atomic.Pointer[[]mention]
}

// listFiles finds a world's files, in order. It is false if the folder cannot be loaded at all.
func listFiles(fsys fs.FS) (paths []string, findings []Finding, ok bool) {
	report := func(severity Severity, file, msg, fix string) {
		findings = append(findings, Finding{File: file, Msg: msg, Fix: fix, Severity: severity})
	}
	refuse := func(file, msg, fix string) error {
		report(Error, file, msg, fix)
		return fs.ErrInvalid
	}
	var total int64
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return refuse(name, "cannot read the folder: "+err.Error(), "check that it exists and that you may read it")
		}
		if name != "." && strings.HasPrefix(entry.Name(), ".") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		extension := strings.ToLower(path.Ext(name))
		isYAML := extension == ".yaml" || extension == ".yml"
		if entry.IsDir() || !isYAML && entry.Type()&fs.ModeSymlink == 0 {
			return nil
		}
		info, err := fs.Stat(fsys, name)
		switch {
		case err == nil && info.IsDir():
			report(Warning, name, "a link to a folder is not followed", "move the folder itself into the world")
		case !isYAML:
		case err != nil || !info.Mode().IsRegular():
			report(Error, name, "this is a broken link or a special file", "put an ordinary file in its place, or remove it")
		case info.Size() > MaxFileBytes:
			return refuse(name, fmt.Sprintf("the file is over the limit of %d MiB", MaxFileBytes>>20), "split it into several files")
		case total+info.Size() > MaxWorldBytes:
			return refuse(".", fmt.Sprintf("the world's files are over the limit of %d MiB in all", MaxWorldBytes>>20),
				"move YAML files that are not part of the world out of its folder")
		case len(paths) == MaxFiles:
			return refuse(".", fmt.Sprintf("the world is over the limit of %d files", MaxFiles),
				"join small files, or name a folder that holds the world alone")
		default:
			total += info.Size()
			paths = append(paths, name)
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = refuse(".", "the folder holds no .yaml or .yml file", "name a world's folder, or start one with a world.yaml")
	}
	slices.Sort(paths)
	return paths, findings, err == nil
}

// readFile gives the earlier reading, which may be nil, if the file has not changed since.
func readFile(fsys fs.FS, name string, earlier *File) *File {
	data, err := fs.ReadFile(fsys, name)
	switch {
	case earlier != nil && earlier.failed == (err != nil) && bytes.Equal(earlier.Raw, data):
		return earlier
	case err != nil:
		file := &File{Path: name, failed: true}
		file.refuse(0, "cannot read the file: "+err.Error(), "check that you may read it")
		return file
	}
	return decodeFile(name, data)
}

func decodeFile(name string, data []byte) *File {
	file := &File{Path: name, Raw: data}
	file.setText(data)
	root := file.parse()
	if root == nil {
		return file
	}
	file.tree = sync.OnceValue(func() *yaml.Node { return (&File{Text: file.Text}).parse() })
	file.sections = map[string]Position{}
	for _, field := range world.Fields(reflect.TypeFor[world.Content]()) {
		if key, value := entry(root, field.Name); value != nil && !isNull(value) {
			file.sections[field.Name] = Position{name, key.Line, key.Column}
		}
	}
	if _, rules := entry(root, "rules"); rules != nil {
		file.content.Rules = StandardRules()
	}
	(&decoder{file: file}).value(root, reflect.ValueOf(&file.content).Elem())
	return file
}

// refuse records a fault that leaves part of the file, or all of it, unread.
func (f *File) refuse(line int, msg, fix string) {
	f.unreadable = true
	f.faults = append(f.faults, fault{Position: Position{File: f.Path, Line: line}, msg: msg, fix: fix})
}
