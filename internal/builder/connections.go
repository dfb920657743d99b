package builder

import (
	"net/http"
	"slices"
	"strings"

	"codexofconquest/internal/check"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
)

func (v *view) connections(k *kind, id string) object {
	named := v.mentionsOf(string(k.section), id)
	switch k {
	case nodeKind:
		around := v.around(id)
		return object{
			"terrain": v.World.Place(id).Terrain, "coords": v.World.Place(id).Cell,
			"quests": around["quests"], "waypointQuests": around["waypointQuests"], "npcs": around["npcs"], "monsters": around["monsters"],
		}
	case questKind:
		quest := v.World.Quest(id)
		upstream, downstream := v.chain(id)
		return object{"node": quest.ActivateNode, "npc": quest.NPC, "upstream": upstream, "downstream": downstream, "flags": v.flags([]string{id})}
	case monsterKind:
		return object{"terrains": list(named["terrains"]), "quests": list(named["quests"]), "nodes": list(named["nodes"]), "drop": dump.Drops(v.World.Monster(id))}
	case npcKind:
		return object{"node": v.World.Person(id).Node, "quests": list(named["quests"])}
	default:
		return object{"nodes": list(named["nodes"]), "monsters": list(v.World.Terrain(id).Monsters)}
	}
}

// around gives the ids of what is at a place, by the names that the with parameter uses.
func (v *view) around(code string) map[string][]string {
	place, monsters, npcs := v.World.Place(code), []string{}, []string{}
	if terrain := v.World.Terrain(place.Terrain); terrain != nil {
		monsters = including(monsters, terrain.Monsters...)
	}
	if place.Battle != nil {
		monsters = including(monsters, place.Battle.Key)
	}
	for _, person := range v.World.Site(code).People {
		npcs = append(npcs, person.ID)
	}
	return map[string][]string{
		"quests":         v.questsWhere(func(q *world.Quest) bool { return q.ActivateNode == code }),
		"waypointQuests": v.questsWhere(func(q *world.Quest) bool { return q.WaypointNode == code }),
		"monsters":       slices.DeleteFunc(monsters, func(id string) bool { return v.World.Monster(id) == nil }),
		"npcs":           npcs,
	}
}

func (v *view) flags(quests []string) object {
	reads, writes := []string{}, []string{}
	for _, id := range quests {
		reads, writes = including(reads, v.links().reads[id]...), including(writes, v.links().writes[id]...)
	}
	return object{"reads": reads, "writes": writes}
}

func questChain(_ *kind, c *call) *reply {
	upstream, downstream := c.chain(c.id())
	return answer(object{"ok": true, "id": c.id(), "upstream": upstream, "downstream": downstream})
}

func location(_ *kind, c *call) *reply {
	place, around := c.World.Place(c.id()), c.around(c.id())
	sameCell, roads, counts := []string{}, []string{}, object{}
	for _, other := range c.World.PlacesAt(place.Cell) {
		if other != place {
			sameCell = append(sameCell, other.ID)
		}
	}
	for _, road := range c.World.Roads {
		switch place.ID {
		case road.From:
			roads = including(roads, road.To)
		case road.To:
			roads = including(roads, road.From)
		}
	}
	for name, ids := range around {
		counts[name] = len(ids)
	}
	found := answer(object{
		"ok": true, "code": place.ID, "node": c.entity(nodeKind, place.ID), "terrain": c.entity(terrainKind, place.Terrain),
		"coords": place.Cell, "links": object{"sameCell": sameCell, "roads": roads}, "counts": counts,
	})
	parts := map[string]*kind{"quests": questKind, "waypointQuests": questKind, "monsters": monsterKind, "npcs": npcKind}
	for _, asked := range strings.FieldsFunc(c.query.Get("with"), func(r rune) bool { return r == ',' || r == ' ' }) {
		if parts[asked] == nil && asked != "all" {
			return refuse(http.StatusUnprocessableEntity, "with takes quests, monsters, npcs, waypointQuests or all, not %q", asked)
		}
		for name, k := range parts {
			if asked == name || asked == "all" {
				found.with(object{name: c.summaries(k.summary, around[name])})
			}
		}
	}
	return found
}

func nodeContext(_ *kind, c *call) *reply {
	around := c.around(c.id())
	return c.context(including(around["quests"], around["waypointQuests"]...), around["npcs"], c.id()).with(object{"code": c.id()})
}

func arcContext(c *call) *reply {
	arc := c.query.Get("arc")
	if arc == "" {
		return refuse(http.StatusBadRequest, "name a node, as /api/context/CODE, or the start of some quests' ids, as /api/context?arc=PREFIX")
	}
	quests := c.questsWhere(func(q *world.Quest) bool { return strings.HasPrefix(q.ID, arc) })
	if len(quests) == 0 {
		return c.notFound("quest whose id starts with", arc)
	}
	var npcs []string
	for _, id := range quests {
		if person := c.World.Person(c.World.Quest(id).NPC); person != nil {
			npcs = including(npcs, person.ID)
		}
	}
	return c.context(quests, npcs, "").with(object{"arc": arc})
}

// context gathers what an author needs to write beside some quests. Its traps are the audit's findings about them.
func (v *view) context(quests, npcs []string, node string) *reply {
	about := map[world.Collection][]string{world.Quests: quests, world.People: npcs, world.Places: {node}}
	traps := slices.DeleteFunc(slices.Concat(v.report().Errors, v.report().Warnings), func(finding check.Finding) bool {
		return finding.Key == "" || !slices.Contains(about[world.Collection(finding.Section)], finding.Key)
	})
	return answer(object{
		"ok": true, "quests": v.summaries(questSummary, quests), "npcs": v.summaries(npcSummary, npcs),
		"flags": v.flags(quests), "traps": list(traps),
	})
}
