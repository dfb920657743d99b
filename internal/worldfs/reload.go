package worldfs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"codexofconquest/internal/world"
)

// Reload is Load for a folder that is read again and again. It decodes only the files whose bytes differ from
// those of the earlier result, and gives that result back if none does. Earlier is nil, or from Reload or With.
func Reload(fsys fs.FS, earlier *Loaded) *Loaded {
	paths, listing, ok := listFiles(fsys)
	if !ok {
		paths = nil
	}
	files := readFiles(fsys, paths, earlier)
	if earlier != nil && slices.Equal(files, earlier.Files) && slices.Equal(listing, earlier.listing) {
		return earlier
	}
	return join(files, listing)
}

// With gives the world that a result of Reload would be if these files had these bytes. Nil removes a file.
func (l *Loaded) With(changed map[string][]byte) *Loaded {
	files := slices.DeleteFunc(slices.Clone(l.Files), func(file *File) bool {
		_, replaced := changed[file.Path]
		return replaced
	})
	tooLarge := func(file, msg, fix string) *Loaded {
		return join(nil, []Finding{{File: file, Msg: msg, Fix: fix, Severity: Error}})
	}
	for name, data := range changed {
		if len(data) > MaxFileBytes {
			return tooLarge(name, fmt.Sprintf("the file would be over the limit of %d MiB", MaxFileBytes>>20), "use several files")
		} else if data != nil {
			files = append(files, decodeFile(name, data))
		}
	}
	total := 0
	for _, file := range files {
		total += len(file.Raw)
	}
	if total > MaxWorldBytes || len(files) > MaxFiles {
		return tooLarge(".", fmt.Sprintf("the world would be over the limit of %d MiB or %d files", MaxWorldBytes>>20, MaxFiles), "add less")
	}
	slices.SortFunc(files, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	return join(files, l.listing)
}

// File finds a file by its path. It is nil if there is none.
func (l *Loaded) File(path string) *File {
	if l == nil {
		return nil
	}
	i, found := slices.BinarySearchFunc(l.Files, path, func(file *File, path string) int { return strings.Compare(file.Path, path) })
	if !found {
		return nil
	}
	return l.Files[i]
}

// Source gives the file of a section's record, and its index in that file's list. World, rules and lake have the
// one record 0, with the index -1. The file is nil if the record is not written.
func (l *Loaded) Source(section string, record int) (file *File, index int) {
	if record >= len(l.origins[section]) {
		return nil, -1
	}
	return l.origins[section][record].file, l.origins[section][record].index
}

// JSON gives a record as it was understood or, if part of it was not, as it is written.
func (l *Loaded) JSON(section string, record int) (json.RawMessage, error) {
	field, _ := findField(world.Fields(reflect.TypeFor[world.Content]()), section)
	value, at := reflect.ValueOf(&l.World.Content).Elem().FieldByIndex(field.Index), world.Location{section}
	if value.Kind() == reflect.Slice {
		value, at = value.Index(record), at.Then(strconv.Itoa(record))
	}
	damages := func(f fault) bool { return !f.intact && len(f.at) >= len(at) && slices.Equal(f.at[:len(at)], at) }
	if slices.ContainsFunc(l.faults, damages) {
		if written, _, ok := l.origin(at); ok {
			return (&decoder{file: &File{}}).raw(written.node), nil
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value.Addr().Interface())
	return bytes.TrimSpace(text.Bytes()), err
}

// Broken reports whether part of the file, or all of it, could not be read.
func (f *File) Broken() bool { return f.unreadable }

// Has reports whether the file gives a section a value.
func (f *File) Has(section string) bool {
	_, written := f.sections[section]
	return written
}

// Parse gives the file's document, which is nil if it is empty, and the offset in Text of each of its lines.
func (f *File) Parse() (root *yaml.Node, lines []int) {
	return (&File{Text: f.Text}).parse(), lineStarts(f.Text)
}

// Encode gives new text in the file's own encoding. It is false if that would change bytes of the old text.
func (f *File) Encode(text []byte) ([]byte, bool) {
	if bytes.Equal(f.Raw, f.Text) {
		return text, true
	}
	for _, wide := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		if old, err := wide.NewEncoder().Bytes(f.Text); err == nil && bytes.Equal(old, f.Raw) {
			data, err := wide.NewEncoder().Bytes(text)
			return data, err == nil
		}
	}
	return nil, false
}
