package schema

import (
	"cmp"
	"slices"
	"strings"
)

// Kind says what a field holds, and so which control edits it.
type Kind string

// The kinds of field.
const (
	Text      Kind = "text"
	Prose     Kind = "prose" // text that may run to paragraphs
	Whole     Kind = "whole"
	Decimal   Kind = "decimal" // in steps of 0.1
	Bool      Kind = "bool"
	Enum      Kind = "enum"      // one of Values
	Reference Kind = "reference" // an id or a name from Target
	List      Kind = "list"      // of Item
	Map       Kind = "map"       // from Key to Item
	Object    Kind = "object"    // with Fields
	Condition Kind = "condition" // an object whose fields are Terms()
	Bit       Kind = "bit"       // an object with a kind, and the fields of that one of Bits()
	Scalar    Kind = "scalar"    // true, false, a whole number or text
	Raw       Kind = "raw"       // anything, kept as an import found it
)

// The targets that are not a world.Collection.
const (
	Flags    = "flags"
	Counters = "counters"
	Paths    = "paths" // a flag, a counter or one of world.GamePaths
)

// Field describes one value of a world file. Fields are shared: never change one.
type Field struct {
	// Name is the YAML key. An Item or a Key has none, and its Label names one entry.
	Name     string `json:"name,omitempty"`
	Label    string `json:"label"`
	Help     string `json:"help,omitempty"`
	Kind     Kind   `json:"kind"`
	Required bool   `json:"required,omitempty"`
	// Range bounds a number that is given.
	Range  *Range   `json:"range,omitempty"`
	Values []string `json:"values,omitempty"`
	// Target is a world.Collection, or Flags, Counters or Paths. Loose takes text that is not among its ids yet.
	Target string `json:"target,omitempty"`
	Loose  bool   `json:"loose,omitempty"`
	Key    *Field `json:"key,omitempty"`
	Item   *Field `json:"item,omitempty"`
	Fields Fields `json:"fields,omitempty"`
	// Type names an Object's shape. Two objects of one Type have the same Fields.
	Type string `json:"type,omitempty"`
	// Short is another way to write the value: an item's id for the item, or one trophy for a list of them.
	Short *Field `json:"short,omitempty"`
	// KeepsZero marks a field in which 0 or false is not the same as leaving it out.
	KeepsZero bool `json:"keepsZero,omitempty"`
	// KeepsNull marks a field in which null is not the same as leaving it out.
	KeepsNull bool `json:"keepsNull,omitempty"`
	// Rare marks what imports or the game itself write. A form need show it only when it has a value.
	Rare bool `json:"rare,omitempty"`
}

// Range includes its ends.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// ValueLabel puts one of an Enum's values into plain words.
func (f *Field) ValueLabel(value string) string {
	if value == "" {
		return ""
	}
	return cmp.Or(valueLabels[value], strings.ToUpper(value[:1])+strings.ReplaceAll(value[1:], "_", " "))
}

// Fields are in the order that world files write them.
type Fields []*Field

// Named is nil if there is no such field.
func (fields Fields) Named(name string) *Field {
	return find(fields, func(f *Field) bool { return f.Name == name })
}

// Section is a top-level key of a world's files.
type Section struct {
	Name string `json:"name"`
	// Label heads the section, and Noun names one of its records, in small letters.
	Label string `json:"label"`
	Noun  string `json:"noun"`
	Help  string `json:"help"`
	// Single marks a section that is one record, and not a list of them.
	Single bool `json:"single,omitempty"`
	// Title is the field by which an author knows a record, if it has one.
	Title  string `json:"title,omitempty"`
	Fields Fields `json:"fields"`
}

// Variant is one kind of bit. Its Fields leave out kind itself.
type Variant struct {
	Kind   string `json:"kind"`
	Label  string `json:"label"`
	Help   string `json:"help"`
	Rare   bool   `json:"rare,omitempty"`
	Fields Fields `json:"fields"`
}

// Sections lists every section.
func Sections() []*Section { return described().sections }

// Of is nil if there is no such section.
func Of(section string) *Section {
	return find(Sections(), func(s *Section) bool { return s.Name == section })
}

// Terms lists the fields of a Condition. Each of the first three (all, any and not) must stand alone.
func Terms() Fields { return described().terms }

// Bits lists the kinds of Bit.
func Bits() []*Variant { return described().bits }

// BitOf is nil if there is no such kind.
func BitOf(kind string) *Variant {
	return find(Bits(), func(v *Variant) bool { return v.Kind == kind })
}

func find[T any](list []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(list, fits); i >= 0 {
		return list[i]
	}
	return nil
}
