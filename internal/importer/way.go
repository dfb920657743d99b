package importer

import (
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// slot is one field of an object.
type slot struct {
	owner *object
	name  string
}

// step leads into a field of an object or, where there is no owner, an entry of a list.
type step struct {
	slot
	list  []any
	index int
}

// way leads from a record to a value inside it.
type way []step

// follow reads a finding's field, such as bits[0].onPass. It goes as far as it can, and says if that is the whole way.
func follow(value any, field string) (at way, whole bool) {
	if field == "" {
		return nil, true
	}
	if list, isList := value.([]any); isList {
		number, rest, _ := strings.Cut(strings.TrimPrefix(field, "["), "]")
		index, err := strconv.Atoi(number)
		if err != nil || index < 0 || index >= len(list) {
			return nil, false
		}
		at, whole = follow(list[index], strings.TrimPrefix(rest, "."))
		return append(way{{slot: slot{name: number}, list: list, index: index}}, at...), whole
	}
	owner := objectOf(value)
	for _, name := range owner.names() {
		// A key can hold dots and brackets itself, so each that fits is tried.
		rest, fits := strings.CutPrefix(field, world.Location{name}.String())
		if !fits || name == "" || rest != "" && rest[0] != '.' && rest[0] != '[' {
			continue
		}
		if name == "trophy" && owner.child(name) != nil {
			rest = strings.TrimPrefix(rest, "[0]") // a lone trophy is written without its list
		}
		inner, found := follow(owner.get(name), strings.TrimPrefix(rest, "."))
		if at == nil && owner.get(name) != nil || found {
			at, whole = append(way{{slot: slot{owner, name}}}, inner...), found
		}
	}
	return at, whole
}

func (w way) value() any {
	last := w[len(w)-1]
	if last.owner != nil {
		return last.owner.get(last.name)
	}
	return last.list[last.index]
}

func (w way) put(value any) {
	if last := w[len(w)-1]; last.owner != nil {
		last.owner.set(last.name, value)
	} else {
		last.list[last.index] = value
	}
}

func (w way) String() string {
	at := make(world.Location, len(w))
	for i := range w {
		at[i] = w[i].name
	}
	return at.String()
}

// condition is the way to the innermost condition that holds the value, or nil.
func (w way) condition() way {
	for i := len(w) - 1; i >= 0; i-- {
		branch := i > 0 && w[i].owner == nil && (w[i-1].name == "all" || w[i-1].name == "any")
		if branch || slices.Contains([]string{"gate", "completion", "when", "not"}, w[i].name) {
			return w[:i+1]
		}
	}
	return nil
}

// inPool is true of one of several entries in a completion's pool, any other of which still completes the quest.
func (w way) inPool() bool {
	if len(w) < 3 || w[0].name != "completion" || w[len(w)-2].name != "questsComplete" {
		return false
	}
	left := 0
	for _, term := range []string{"flagsAny", "battles", "questsComplete", "items"} {
		for _, entry := range w[len(w)-2].owner.list(term) {
			if entry != (gap{}) {
				left++
			}
		}
	}
	return left > 1
}
