package arcs

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"codexofconquest/internal/world"
)

// record names a record of the world's files. The id is empty for the world, its rules and its lake.
type record struct{ section, id string }

// flagSection stands for a section in the record of a flag or a counter.
const flagSection = "flags"

func quest(id string) record  { return record{string(world.Quests), id} }
func flag(name string) record { return record{flagSection, name} }

// relation is how one thing bears on another.
type relation string

const (
	sets    relation = "sets"
	clears  relation = "clears"
	opens   relation = "opens"
	shuts   relation = "shuts"
	colours relation = "colours"
	unlocks relation = "unlocks"
)

// arrow runs from a cause to what it bears on: from a quest to the flag that it sets, and on to a quest that reads it.
type arrow struct {
	from, to record
	relation relation
}

// arrowsOf lists, once each, every use of a flag or of a quest's outcome in the world.
func arrowsOf(w *world.World) (arrows []arrow) {
	seen := map[arrow]bool{}
	add := func(a arrow) {
		if !seen[a] && a.from != a.to && a.from != flag("") && a.to != flag("") {
			seen[a], arrows = true, append(arrows, a)
		}
	}
	w.Walk(func(at world.Location, part any) {
		written, cleared := writes(part)
		for _, name := range written {
			add(arrow{owner(w, at), flag(name), sets})
		}
		for _, name := range cleared {
			add(arrow{owner(w, at), flag(name), clears})
		}
		if unlock, ok := part.(*world.Unlock); ok {
			for _, id := range unlock.Quests {
				add(arrow{owner(w, at), quest(id), unlocks})
			}
		}
		wanted, barred := reads(w, part)
		for i, cause := range slices.Concat(wanted, barred) {
			add(arrow{cause, owner(w, at), bearing(at, i >= len(wanted))})
		}
	})
	return arrows
}

// bearing tells a quest's gate, which opens or shuts it, from a condition that only changes how something goes.
func bearing(at world.Location, barred bool) relation {
	if at[0] != string(world.Quests) || len(at) < 3 || at[2] != "gate" {
		return colours
	}
	for _, step := range at {
		barred = barred != (step == "not")
	}
	if barred {
		return shuts
	}
	return opens
}

func writes(part any) (set, cleared []string) {
	switch part := part.(type) {
	case *world.FlagWrite:
		return part.Set, part.Clear
	case *world.SetValue:
		return []string{part.Name}, nil
	case *world.Counter:
		return []string{part.Name}, nil
	case *world.MissionBit:
		return []string{part.Flag}, nil
	case *world.Step:
		if part.Action == world.GrantBit {
			return []string{part.Flag}, nil
		}
		if part.Action == world.TakeBit {
			return nil, []string{part.Flag}
		}
	}
	return nil, nil
}

func reads(w *world.World, part any) (wanted, barred []record) {
	switch part := part.(type) {
	case *world.Passage:
		return []record{flag(part.Flag)}, nil
	case *world.Quest:
		return []record{flag(part.VignetteFlag)}, nil
	case *world.Cost:
		return ownPaths(part.Resource), nil
	case *world.Minimum:
		return ownPaths(part.Path), nil
	case *world.QuestCount:
		for _, q := range withPrefix(w, part.Prefix) {
			wanted = append(wanted, quest(q.ID))
		}
	case *world.Cond:
		wanted = ownPaths(part.FlagsPath...)
		for _, name := range slices.Concat(part.Flags, part.FlagsAny, slices.Sorted(maps.Keys(part.FlagEquals))) {
			wanted = append(wanted, flag(name))
		}
		for _, id := range slices.Concat(part.QuestsDone, part.QuestsComplete, part.QuestsAttempted, part.QuestsFailed) {
			wanted = append(wanted, quest(id))
		}
		for _, name := range part.NotFlags {
			barred = append(barred, flag(name))
		}
	}
	return wanted, barred
}

// ownPaths leaves out the paths that read the game itself.
func ownPaths(paths ...string) (flags []record) {
	for _, path := range paths {
		if _, _, ofGame := world.FindGamePath(path); !ofGame {
			flags = append(flags, flag(path))
		}
	}
	return flags
}

// owner is the record that a location lies in.
func owner(w *world.World, at world.Location) record {
	content := reflect.ValueOf(&w.Content).Elem()
	for _, field := range world.Fields(content.Type()) {
		if list := content.FieldByIndex(field.Index); field.Name == at[0] && list.Kind() == reflect.Slice {
			index, _ := strconv.Atoi(at[1]) // a list's entries are walked by index
			if named, ok := list.Index(index).Addr().Interface().(interface{ Identity() world.Record }); ok {
				return record{at[0], named.Identity().ID}
			}
		}
	}
	return record{section: at[0]}
}
