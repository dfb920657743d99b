package builder

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// filter is a query parameter that narrows a list. It has one of the two tests.
type filter struct {
	param
	matches func(v *view, id, value string) bool
	// holds is for a parameter that is true or false.
	holds func(v *view, id string) bool
}

func by(name, about string, matches func(v *view, id, value string) bool) filter {
	return filter{param: param{name, about}, matches: matches}
}

func whether(name, about string, holds func(v *view, id string) bool) filter {
	return filter{param: param{name, "true or false: " + about}, holds: holds}
}

var (
	nodeFilters = []filter{
		by("act", "In this act", (*view).inAct),
		by("terrain", "With this terrain", func(v *view, id, terrain string) bool { return v.World.Place(id).Terrain == terrain }),
		whether("no_coords", "off the map", func(v *view, id string) bool { return !v.World.Place(id).OnMap() }),
		whether("has_quests", "a quest begins there", func(v *view, id string) bool { return len(v.World.Site(id).Quests) > 0 }),
	}
	questFilters = []filter{
		by("node", "Begins at or points to this node", func(v *view, id, node string) bool {
			return v.World.Quest(id).ActivateNode == node || v.World.Quest(id).WaypointNode == node
		}),
		by("type", "Of this type", func(v *view, id, name string) bool { return string(typeOf(v.World.Quest(id))) == name }),
		by("arc", "The id starts with this", func(_ *view, id, prefix string) bool { return strings.HasPrefix(id, prefix) }),
		by("npc", "Given by this NPC", func(v *view, id, npc string) bool { return v.World.Quest(id).NPC == npc }),
		whether("has_npc", "has an npc", func(v *view, id string) bool { return v.World.Quest(id).NPC != "" }),
		whether("complete", "has a completion", func(v *view, id string) bool { return v.World.Quest(id).Completion != nil }),
		by("act", "Begins at a node of this act", func(v *view, id, act string) bool { return v.inAct(v.World.Quest(id).ActivateNode, act) }),
	}
	monsterFilters = []filter{
		by("terrain", "On this terrain's roster", func(v *view, id, terrain string) bool { return slices.Contains(v.rosters()[id], terrain) }),
		by("tier", "Of this tier", func(v *view, id, tier string) bool { return string(v.World.Monster(id).Tier) == tier }),
		whether("has_drop", "leaves a trophy", func(v *view, id string) bool { return len(v.World.Monster(id).Trophy) > 0 }),
		whether("no_terrain", "on no roster", func(v *view, id string) bool { return len(v.rosters()[id]) == 0 }),
	}
	npcFilters = []filter{
		by("node", "At this node", func(v *view, id, node string) bool { return v.World.Person(id).Node == node }),
		by("occupation", "The occupation holds this text", func(v *view, id, text string) bool { return mentions(text, v.World.Person(id).Occupation) }),
		by("act", "At a node of this act", func(v *view, id, act string) bool { return v.inAct(v.World.Person(id).Node, act) }),
	}
)

func (v *view) inAct(node, act string) bool {
	place := v.World.Place(node)
	return place != nil && strconv.Itoa(max(1, place.Act)) == act
}

func typeOf(quest *world.Quest) world.QuestType { return cmp.Or(quest.Type, world.SideQuest) }

// mentions reports whether any of the texts holds the part, in either case.
func mentions(part string, texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(part)) })
}

func nodeSummary(v *view, id string) object {
	place := v.World.Place(id)
	return object{
		"id": id, "code": id, "name": place.Terrain, "terrain": place.Terrain, "label": place.Label, "act": max(1, place.Act),
		"coords": place.Cell, "questCount": len(v.World.Site(id).Quests),
	}
}

func questSummary(v *view, id string) object {
	quest := v.World.Quest(id)
	return object{
		"id": id, "title": quest.Title, "type": typeOf(quest), "activateNode": quest.ActivateNode,
		"waypointNode": quest.WaypointNode, "npc": quest.NPC, "arc": quest.Arc,
	}
}

func monsterSummary(v *view, id string) object {
	monster := v.World.Monster(id)
	return object{
		"id": id, "key": id, "name": monster.Name, "tier": monster.Tier, "ac": monster.AC, "hp": monster.HP,
		"terrains": list(v.rosters()[id]), "hasDrop": len(monster.Trophy) > 0,
	}
}

func npcSummary(v *view, id string) object {
	person := v.World.Person(id)
	return object{"id": id, "key": id, "name": person.Name, "occupation": person.Occupation, "node": person.Node}
}

func terrainSummary(v *view, id string) object {
	terrain := v.World.Terrain(id)
	return object{"id": id, "key": id, "label": terrain.Label, "icon": terrain.Icon, "monsterCount": len(terrain.Monsters)}
}

func (v *view) summaries(summary func(*view, string) object, ids []string) []object {
	all := make([]object, len(ids))
	for i, id := range ids {
		all[i] = summary(v, id)
	}
	return all
}

func (k *kind) listParams() []param {
	params := []param{{"q", "The id, name, label or title holds this text"}, {"ids", "true: only {count, ids}"}}
	for _, filter := range k.filters {
		params = append(params, filter.param)
	}
	return params
}

func (k *kind) list(c *call) *reply {
	ids, filtered := list(c.World.IDs(k.section)), false
	keep := func(wanted func(id string) bool) {
		ids, filtered = slices.DeleteFunc(ids, func(id string) bool { return !wanted(id) }), true
	}
	for _, filter := range k.filters {
		value := c.query.Get(filter.name)
		switch want, err := strconv.ParseBool(value); {
		case value == "":
		case filter.matches != nil:
			keep(func(id string) bool { return filter.matches(c.view, id, value) })
		case err != nil:
			return refuse(http.StatusBadRequest, "%s must be true or false, not %q", filter.name, value)
		default:
			keep(func(id string) bool { return filter.holds(c.view, id) == want })
		}
	}
	if q := c.query.Get("q"); q != "" {
		keep(func(id string) bool {
			summary := fieldsOf(k.summary(c.view, id))
			return mentions(q, id, summary.text("name"), summary.text("label"), summary.text("title"))
		})
	}
	if c.on("ids") {
		return answer(object{"count": len(ids), "ids": ids})
	}
	rows := c.summaries(k.summary, ids)
	if !filtered {
		filters := object{}
		for _, param := range k.listParams() {
			filters[param.name] = param.about
		}
		hint := fmt.Sprintf("GET /api/%s/{id} gives a whole record. With any filter, this block is left out.", k.name)
		rows = slices.Insert(rows, 0, object{"_hint": hint, "count": len(ids), "filters": filters})
	}
	return answer(rows)
}

func (k *kind) listIDs(c *call) *reply {
	ids := list(c.World.IDs(k.section))
	return answer(object{"type": k.name, "count": len(ids), "ids": ids})
}

func (k *kind) count(c *call) *reply {
	total := len(c.World.IDs(k.section))
	return answer(object{"ok": true, "type": k.name, "count": total, k.name + "s": total})
}

func count(c *call) *reply {
	return answerWith(c.totals()).with(object{"nodes": len(c.World.Places)})
}

func ping(c *call) *reply {
	return count(c).with(object{
		"world": c.World.Campaign.ID, "title": c.World.Campaign.Title, "dir": c.ws.Dir(), "version": c.Version, "loaded": c.Err() == nil,
	})
}

func schemas(*call) *reply {
	all := object{"ok": true}
	for _, k := range kinds {
		all[k.name] = k.schema()
	}
	return answer(all)
}
