package builder

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"codexofconquest/internal/check"
	"codexofconquest/internal/drops"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

// view is a snapshot, with what is worked out from it when first asked for.
type view struct {
	*worldedit.Snapshot
	report  func() check.Report
	totals  func() dump.Totals
	links   func() *links
	rosters func() map[string][]string
}

func newView(snapshot *worldedit.Snapshot) *view {
	return &view{
		Snapshot: snapshot,
		report:   sync.OnceValue(func() check.Report { return check.World(snapshot.Loaded) }),
		totals:   sync.OnceValue(func() dump.Totals { return dump.Stats(snapshot.World) }),
		links:    sync.OnceValue(func() *links { return linksOf(snapshot.World) }),
		rosters:  sync.OnceValue(func() map[string][]string { return drops.Rosters(snapshot.World) }),
	}
}

// address names a record.
type address struct{ section, id string }

// links say how records bear on one another.
type links struct {
	// mentions are the records that hold a record's id, and would dangle without it.
	mentions map[address][]address
	// By quest: the flags that it waits for, those that it reads in any way, and those that it sets.
	awaits, reads, writes map[string][]string
	// By quest: the quests that its conditions name, and those that it unlocks.
	follows, unlocks map[string][]string
}

func linksOf(w *world.World) *links {
	l := &links{
		mentions: map[address][]address{}, awaits: map[string][]string{}, reads: map[string][]string{},
		writes: map[string][]string{}, follows: map[string][]string{}, unlocks: map[string][]string{},
	}
	for _, ref := range w.Refs() {
		target, owner := address{string(ref.Collection), ref.ID}, ownerOf(w, ref.At)
		if held := l.mentions[target]; !ref.Soft && owner != target && (len(held) == 0 || held[len(held)-1] != owner) {
			l.mentions[target] = append(held, owner)
		}
	}
	quests := world.Content{Quests: w.Quests}
	quests.Walk(func(at world.Location, part any) {
		if len(at) < 2 || at[0] != string(world.Quests) {
			return
		}
		id := ownerOf(w, at).id
		switch part := part.(type) {
		case *world.Cond:
			wanted := slices.Concat(part.Flags, part.FlagsAny, slices.Sorted(maps.Keys(part.FlagEquals)))
			l.reads[id] = including(l.reads[id], slices.Concat(wanted, part.NotFlags)...)
			if (at[2] == "gate" || at[2] == "completion") && !slices.Contains(at, "not") {
				l.awaits[id] = including(l.awaits[id], wanted...)
				l.follows[id] = including(l.follows[id], slices.Concat(part.QuestsComplete, part.QuestsDone, part.QuestsAttempted, part.QuestsFailed)...)
			}
		case *world.FlagWrite:
			l.writes[id] = including(l.writes[id], part.Set...)
		case *world.MissionBit:
			l.writes[id] = including(l.writes[id], part.Flag)
		case *world.SetValue:
			l.writes[id] = including(l.writes[id], part.Name)
		case *world.Step:
			if part.Action == world.GrantBit {
				l.writes[id] = including(l.writes[id], part.Flag)
			}
		case *world.Unlock:
			l.unlocks[id] = including(l.unlocks[id], part.Quests...)
		}
	})
	return l
}

// ownerOf is the record that a location lies in.
func ownerOf(w *world.World, at world.Location) address {
	content := reflect.ValueOf(&w.Content).Elem()
	all := world.Fields(content.Type())
	section := content.FieldByIndex(all[slices.IndexFunc(all, func(f world.Field) bool { return f.Name == at[0] })].Index)
	if section.Kind() != reflect.Slice {
		return address{section: at[0]}
	}
	i, _ := strconv.Atoi(at[1])
	switch record := section.Index(i).Addr().Interface().(type) {
	case *world.Road:
		return address{at[0], record.From + " " + record.To}
	case interface{ Identity() world.Record }:
		return address{at[0], record.Identity().ID}
	}
	return address{section: at[0]}
}

func including(set []string, more ...string) []string {
	for _, entry := range more {
		if !slices.Contains(set, entry) {
			set = append(set, entry)
		}
	}
	return set
}

// waitsFor reports whether one quest's gate or completion asks for another, or for a flag that it sets.
func (l *links) waitsFor(later, earlier string) bool {
	return slices.Contains(l.follows[later], earlier) ||
		slices.ContainsFunc(l.awaits[later], func(flag string) bool { return slices.Contains(l.writes[earlier], flag) })
}

func (v *view) chain(id string) (upstream, downstream []string) {
	l := v.links()
	leadsTo := func(from, to string) bool {
		return from != to && (l.waitsFor(to, from) || slices.Contains(l.unlocks[from], to))
	}
	return v.questsWhere(func(q *world.Quest) bool { return leadsTo(q.ID, id) }),
		v.questsWhere(func(q *world.Quest) bool { return leadsTo(id, q.ID) })
}

func (v *view) questsWhere(wanted func(*world.Quest) bool) []string {
	ids := []string{}
	for i := range v.World.Quests {
		if quest := &v.World.Quests[i]; wanted(quest) {
			ids = append(ids, quest.ID)
		}
	}
	return ids
}

// mentionsOf groups the records that name one, under the original's names for their collections.
func (v *view) mentionsOf(section, id string) map[string][]string {
	groups := map[string][]string{}
	for _, owner := range v.links().mentions[address{section, id}] {
		group := cmp.Or(map[string]string{"places": "nodes", "people": "npcs"}[owner.section], owner.section)
		groups[group] = append(groups[group], cmp.Or(owner.id, owner.section))
	}
	return groups
}

// blockers are the records that stand in the way of a delete.
func (v *view) blockers(k *kind, id string) map[string][]string {
	groups := v.mentionsOf(string(k.section), id)
	if k == questKind {
		for _, dependant := range v.questsWhere(func(q *world.Quest) bool { return q.ID != id && v.links().waitsFor(q.ID, id) }) {
			groups["quests"] = including(groups["quests"], dependant)
		}
	}
	return groups
}
