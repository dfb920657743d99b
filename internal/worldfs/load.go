// Package worldfs reads a folder of YAML files into a world, and reports every fault with its file, line and fix.
//
// A game needs a sound world:
//
//	w, err := worldfs.Open("my-world")
//
// A tool that works on broken worlds takes what could be read, and the findings:
//
//	loaded := worldfs.Load(os.DirFS("my-world"))
//	title := loaded.Locate(world.Location{"quests", "0", "title"})
package worldfs

import (
	"cmp"
	_ "embed" // for standard.yaml
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
)

//go:embed standard.yaml
var standardYAML []byte

// Loaded is as much of a world as could be read, and what is wrong with it.
type Loaded struct {
	// World is never nil. It is safe to play only if Err is nil.
	World *world.World
	// Findings are in order of file and line.
	Findings []Finding
	// Files are in the order that they were merged.
	Files []*File

	// origins has, for each top-level key, where each of its records was written.
	origins map[string][]address
	listing []Finding
	faults  []fault
	doubts  Doubts
	dir     string
}

// address is a record's file, and its index in that file's list, or -1 for a section that is no list.
type address struct {
	file  *File
	index int
}

func (a address) origin(section string) origin {
	key, node := entry(a.file.tree(), section)
	if a.index >= 0 {
		node = node.Content[a.index]
	}
	return origin{a.file, node, key}
}

type origin struct {
	file *File
	node *yaml.Node
	// key is the top-level key that the record stands under.
	key *yaml.Node
}

// Open loads the world in a folder. The error lists every fault.
func Open(dir string) (*world.World, error) {
	loaded, err := LoadDir(dir)
	if err != nil {
		return nil, err
	}
	if err := loaded.Err(); err != nil {
		return nil, err
	}
	return loaded.World, nil
}

// LoadDir loads a folder, and fails only if there is no such folder. The files of its findings begin with dir.
func LoadDir(dir string) (*Loaded, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open the world: %w. Fix: name a folder that holds YAML files", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a world is a folder. Fix: name the folder that holds it", dir)
	}
	loaded := Load(os.DirFS(dir))
	loaded.dir = dir
	for i, finding := range loaded.Findings {
		loaded.Findings[i].File = loaded.pathOf(finding.File)
	}
	return loaded, nil
}

func (l *Loaded) pathOf(file string) string {
	if l.dir == "" {
		return file
	}
	return filepath.Join(l.dir, filepath.FromSlash(file))
}

// Load reads every .yaml and .yml file, at any depth, and merges them in the order of their paths.
func Load(fsys fs.FS) *Loaded {
	loaded := Reload(fsys, nil)
	// Only a later Reload needs each file's own copy of its records.
	for _, file := range loaded.Files {
		file.content, file.faults = world.Content{}, nil
		file.mentions.Store(nil)
	}
	return loaded
}

// join makes a world of files, and leaves them as they are. Listing is what was wrong with their folder.
func join(files []*File, listing []Finding) *Loaded {
	loaded := &Loaded{Files: files, Findings: slices.Clone(listing), listing: listing, origins: map[string][]address{}}
	content := world.Content{Rules: StandardRules()}
	if len(files) == 0 {
		loaded.World = world.New(content)
		return loaded
	}
	quests := 0
	for _, file := range loaded.Files {
		quests += len(file.content.Quests)
	}
	// Quests are many and large, so their list is grown once.
	content.Quests = slices.Grow(content.Quests, quests)
	var faults []fault
	for _, file := range loaded.Files {
		faults = append(faults, loaded.merge(&content, file)...)
	}
	loaded.World = world.New(content)
	for _, fault := range faults {
		loaded.Findings = append(loaded.Findings, loaded.finding(fault))
	}
	loaded.faults = faults
	loaded.doubt(faults)
	loaded.Findings = append(loaded.Findings, validate(loaded, faults)...)
	slices.SortStableFunc(loaded.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return loaded
}

var standardNode = sync.OnceValue(func() *yaml.Node {
	file := &File{Text: standardYAML}
	return file.parse().Content[1]
})

// StandardRules gives a fresh copy of the rules that a world has unless it sets its own.
func StandardRules() world.Rules {
	var rules world.Rules
	(&decoder{file: &File{}}).value(standardNode(), reflect.ValueOf(&rules).Elem())
	return rules
}

func readFiles(fsys fs.FS, paths []string, earlier *Loaded) []*File {
	files := make([]*File, len(paths))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var readers sync.WaitGroup
	for i, path := range paths {
		slots <- struct{}{}
		readers.Go(func() {
			files[i] = readFile(fsys, path, earlier.File(path))
			<-slots
		})
	}
	readers.Wait()
	return files
}

// merge adds a file's records to the content, and gives its faults with their locations in the whole.
func (l *Loaded) merge(content *world.Content, file *File) []fault {
	faults := slices.Clone(file.faults)
	into, from := reflect.ValueOf(content).Elem(), reflect.ValueOf(&file.content).Elem()
	for _, field := range world.Fields(into.Type()) {
		key, written := file.sections[field.Name]
		if !written {
			continue
		}
		whole, part := into.FieldByIndex(field.Index), from.FieldByIndex(field.Index)
		earlier := l.origins[field.Name]
		switch {
		case whole.Kind() == reflect.Slice:
			shift(faults, field.Name, whole.Len())
			for i := range part.Len() {
				l.origins[field.Name] = append(l.origins[field.Name], address{file, i})
			}
			whole.Set(reflect.AppendSlice(whole, part))
		case len(earlier) > 0:
			faults = append(faults, fault{
				at: world.Location{field.Name}, Position: key, intact: true,
				msg: fmt.Sprintf("%q may stand only once, and is already at %s", field.Name, earlier[0].file.sections[field.Name]),
				fix: "move these fields into that one",
			})
		default:
			l.origins[field.Name] = []address{{file, -1}}
			whole.Set(part)
		}
	}
	return faults
}

// shift renumbers the faults in a file's list, which follows the records of earlier files.
func shift(faults []fault, section string, by int) {
	for i, fault := range faults {
		if len(fault.at) > 1 && fault.at[0] == section {
			index, _ := strconv.Atoi(fault.at[1])
			faults[i].at = fault.at.Then()
			faults[i].at[1] = strconv.Itoa(index + by)
		}
	}
}
