package world

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Battles are codes: a place's id, a monster's id, or a combat bit's nodeCode. References to them are soft.
const Battles Collection = "battles"

// Ref is one mention of an id.
type Ref struct {
	Collection Collection
	ID         string
	// At is the value that holds the id, or the map's entry if IsKey.
	At    Location
	IsKey bool
	// Prefix comes before the id in a game path, as "visited." does.
	Prefix string
	// Soft marks a mention that need not be an id, such as an item term, which may be a name.
	Soft bool
}

// Refs lists every mention of an id, in the order of the content.
func (c *Content) Refs() []Ref {
	var refs refList
	c.Walk(func(at Location, part any) {
		value := reflect.ValueOf(part).Elem()
		for _, field := range Fields(value.Type()) {
			if field.Ref == "" {
				continue
			}
			if ids := value.FieldByIndex(field.Index); !ids.IsZero() {
				refs.tagged(field.Ref, ids, at, field.Name)
			}
		}
		refs.untagged(at, part)
	})
	return refs
}

type refList []Ref

// one adds an id, unless it is left out.
func (r *refList) one(ref Ref, id string, at Location, steps ...string) {
	if id != "" {
		ref.ID, ref.At = id, at.Then(steps...)
		*r = append(*r, ref)
	}
}

func (r *refList) each(ref Ref, ids []string, at Location, field string) {
	for i, id := range ids {
		r.one(ref, id, at, field, strconv.Itoa(i))
	}
}

func (r *refList) tagged(collection Collection, value reflect.Value, at Location, field string) {
	ref := Ref{Collection: collection}
	switch ids := value.Interface().(type) {
	case string:
		r.one(ref, ids, at, field)
	case []string:
		r.each(ref, ids, at, field)
	default:
		ref.IsKey = true
		keys := value.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			r.one(ref, key.String(), at, field, key.String())
		}
	}
}

func (r *refList) untagged(at Location, part any) {
	item, term, battle := Ref{Collection: Items}, Ref{Collection: Items, Soft: true}, Ref{Collection: Battles, Soft: true}
	switch part := part.(type) {
	case *ItemRef:
		r.one(item, part.ID, at)
	case *Step:
		r.one(item, part.ID, at, "id")
		if part.Action == Take {
			r.one(term, part.Name, at, "name")
		}
	case *ItemNeed:
		r.one(term, part.Name, at, "name")
	case *ItemRemove:
		r.one(term, part.Name, at, "name")
		r.each(term, part.AnyOf, at, "anyOf")
	case *ItemCheck:
		r.one(term, part.Name, at, "name")
	case *ItemEdit:
		r.one(term, part.Name, at, "name")
	case *Combat:
		r.one(battle, part.NodeCode, at, "nodeCode")
	case *Unlock:
		r.each(Ref{Collection: People, Soft: true}, part.NPCs, at, "npcs")
	case *Minimum:
		r.path(part.Path, at, "path")
	case *Cond:
		r.each(term, part.Items, at, "items")
		r.each(battle, part.Battles, at, "battles")
		r.each(battle, part.NotBattles, at, "notBattles")
		for i, path := range part.FlagsPath {
			r.path(path, at, "flagsPath", strconv.Itoa(i))
		}
	}
}

func (r *refList) path(path string, at Location, steps ...string) {
	known, key, _ := FindGamePath(path)
	ref := Ref{Collection: Collection(known.Keys), Prefix: known.Name + "."}
	if known.Keys == "*" {
		ref.Collection, ref.Soft = Battles, true
	}
	r.one(ref, key, at, steps...)
}

// IDs lists the ids of a collection, in order. Battles has none.
func (w *World) IDs(collection Collection) []string {
	switch collection {
	case Terrains:
		return idsOf(w.Terrains)
	case Places:
		return idsOf(w.Places)
	case People:
		return idsOf(w.People)
	case Monsters:
		return idsOf(w.Monsters)
	case Items:
		return idsOf(w.allItems)
	case Vendors:
		return idsOf(w.Vendors)
	case Quests:
		return idsOf(w.Quests)
	case Contracts:
		return idsOf(w.Contracts)
	case Journal:
		return idsOf(w.Journal)
	case Shards:
		return idsOf(w.Campaign.Shards)
	case Deeds:
		return idsOf(w.Campaign.Deeds)
	case Standings:
		return idsOf(w.Campaign.Standings)
	case Endings:
		return idsOf(w.Campaign.Endings)
	case Anglers:
		return idsOf(w.Lake.Anglers)
	default:
		return nil
	}
}

func idsOf[T identified](records []T) []string {
	ids := make([]string, len(records))
	for i := range records {
		ids[i] = records[i].Identity().ID
	}
	return ids
}
