package worldedit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// Rename gives a record another id, and every reference to it too. The old id goes into formerIds, for saves to
// follow. Prose is left alone.
func (w *Workspace) Rename(section, id, to, ifMatch string) (*Snapshot, error) {
	return w.inTurn(func() error {
		p := newPlan(w.current, w.folder)
		if err := p.rename(key{section, id}, to, ifMatch); err != nil {
			return err
		}
		known := slices.Clone(p.Findings)
		for i, finding := range known {
			if finding.Section == section && finding.Key == id {
				known[i].Key = to
			}
		}
		return w.carryOut(fmt.Sprintf("rename %s to %s", id, to), p, known)
	})
}

// Recounts warns of each questCount that a rename has moved a quest into or out of. No rename can follow those,
// since they name only how ids begin.
func (s *Snapshot) Recounts(section, id, to string) []worldfs.Finding {
	warnings := []worldfs.Finding{}
	if world.Collection(section) != world.Quests {
		return warnings
	}
	s.World.Walk(func(at world.Location, part any) {
		count, ok := part.(*world.QuestCount)
		if !ok || strings.HasPrefix(id, count.Prefix) == strings.HasPrefix(to, count.Prefix) {
			return
		}
		change := "now"
		if strings.HasPrefix(id, count.Prefix) {
			change = "no longer"
		}
		warning := s.Finding(at.Then("prefix"), fmt.Sprintf("its count of the quests whose ids begin with %q %s takes in %q", count.Prefix, change, to),
			"if that is not meant, undo the rename or change the count")
		warning.Severity = worldfs.Warning
		warnings = append(warnings, warning)
	})
	return warnings
}

func (p *plan) rename(k key, to, ifMatch string) error {
	if err := p.hidden(k.id, false); err != nil {
		return err
	}
	if err := p.fresh(Edit{Section: k.section, ID: k.id, IfMatch: ifMatch}); err != nil {
		return err
	}
	r, err := p.record(k)
	_, taken := p.find(key{k.section, to})
	switch {
	case err != nil:
		return err
	case r.was == nil:
		return fmt.Errorf("%s %s: %w", k.section, k.id, ErrNotFound)
	case k.id == "" || k.section == "roads":
		p.fault(k, "this has no id to rename", "change its fields instead")
		return nil
	case to == "":
		p.fault(k, "the new id is empty", "give one")
		return nil
	case to == k.id:
		return nil
	case taken:
		return fmt.Errorf("%s %s: %w", k.section, to, ErrExists)
	}
	if err := p.hidden(to, true); err != nil {
		return err
	}
	former := listValue()
	if old := r.was.get("formerIds"); old != nil {
		former.items = slices.DeleteFunc(slices.Clone(old.items), func(id *value) bool { return id.text == to })
	}
	former.items = append(former.items, textValue(k.id))
	r.now = r.was.with("id", textValue(to)).with("formerIds", former).ordered("id", "formerIds")

	refs, ids := p.World.Refs(), map[string][]string{}
	renames := renamesOf(p.World, k, to)
	for _, ref := range refs {
		now, follows := renames[key{string(ref.Collection), ref.ID}]
		if !follows {
			continue
		}
		holder, inside := key{section: ref.At[0]}, ref.At[1:]
		if _, _, isList := sectionType(holder.section); isList {
			if ids[holder.section] == nil {
				ids[holder.section] = p.IDs(holder.section)
			}
			index, _ := strconv.Atoi(inside[0])
			holder.id, inside = ids[holder.section][index], inside[1:]
			if last, _ := p.find(holder); last != index {
				p.faults = append(p.faults, p.Finding(ref.At, "this refers to "+k.id+" from a record that has no id of its own", "give the record one first"))
				continue
			}
		}
		r, err := p.record(holder)
		if err != nil {
			return err
		}
		if r.now = follow(r.now, inside, ref, now); r.file == "" {
			r.file = p.home(holder.section)
		}
	}
	return nil
}

// renamesOf lists the ids that change with a record's own: a monster's trophies, and the code of a battle.
func renamesOf(w *world.World, k key, to string) map[key]string {
	renames := map[key]string{k: to}
	battle := key{string(world.Battles), k.id}
	switch world.Collection(k.section) {
	case world.Places:
		// If a monster has the same id and the place has no guardian, the code is the monster's.
		if w.Monster(k.id) == nil || w.Place(k.id).Battle != nil {
			renames[battle] = to
		}
	case world.Monsters:
		if place := w.Place(k.id); place == nil || place.Battle == nil {
			renames[battle] = to
		}
		trophies := w.Monster(k.id).Trophy
		for i := range trophies {
			renames[key{string(world.Items), world.TrophyID(k.id, trophies, i)}] = world.TrophyID(to, trophies, i)
		}
	default:
	}
	return renames
}

// follow gives a copy of a value in which the reference at a location names the new id.
func follow(v *value, at world.Location, ref world.Ref, to string) *value {
	if v.kind == yaml.ScalarNode {
		if v.text == ref.Prefix+ref.ID {
			return textValue(ref.Prefix + to)
		}
		return v
	} else if len(at) == 0 {
		return v
	}
	i := slices.Index(v.keys, at[0])
	if index, err := strconv.Atoi(at[0]); err == nil && v.kind == yaml.SequenceNode {
		i = index
	}
	if i < 0 || i >= len(v.items) {
		return v
	}
	v = v.clone()
	if ref.IsKey && len(at) == 1 {
		v.keys[i] = to
	} else {
		v.items[i] = follow(v.items[i], at[1:], ref, to)
	}
	return v
}
