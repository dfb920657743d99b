package builder

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/drops"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

const monsters = string(world.Monsters)

func lootDrop(c *call) *reply {
	rows := drops.Find(c.World, drops.ParseQuery(c.query)).Rows()
	return answer(object{"ok": true, "count": len(rows), "drops": rows, "_meta": object{
		"qualityTable": drops.Qualities(c.World), "sources": []string{"monster", "fishing"},
		"queryParams": []string{"terrain", "monster", "fishing=true|false", "bonus=<n>", "name=<q>"},
		"note":        "A monster's weapon is never above +0. Beaten fish give magic arms and lake magic. GET /api/loot has the d100 table.",
	}})
}

func lootTable(c *call) *reply {
	return answerWith(drops.TableOf(c.World)).tagged(tagOf(encode(c.World.Rules.Loot.Table)))
}

func putLoot(c *call) *reply {
	var entries []fields
	if json.Unmarshal(c.body["entries"], &entries) != nil || entries == nil {
		return refuse(http.StatusBadRequest, "the body needs entries, a list of {weight, _type, _magic}")
	}
	return c.saveLoot(entries)
}

func putLootRow(c *call) *reply {
	table := c.World.Rules.Loot.Table
	i, err := strconv.Atoi(c.request.PathValue("index"))
	if err != nil || i < 0 || i >= len(table) {
		return refuse(http.StatusNotFound, "there is no row %q; the table has %d, counted from 0", c.request.PathValue("index"), len(table))
	}
	entries := make([]fields, len(table))
	for i, row := range table {
		entries[i] = fieldsOf(row)
	}
	if c.body.has("_type") && !sameJSON(c.body["_type"], entries[i]["_type"]) {
		delete(entries[i], "_magic")
	}
	maps.Copy(entries[i], c.body)
	return c.saveLoot(entries)
}

func (c *call) saveLoot(entries []fields) *reply {
	before := c.World.Rules.Loot.Table
	if refusal := c.unlessStale(tagOf(encode(before)), object{"entries": before}); refusal != nil {
		return refusal
	}
	table, faults := lootRows(entries)
	if faults != nil {
		return refuse(http.StatusBadRequest, "nothing was changed: %s", strings.Join(faults, "; ")).with(object{"errors": faults})
	}
	rules, _, _, _ := c.Record("rules", "")
	loot := fieldsOf(fieldsOf(rules)["loot"])
	loot["table"] = encode(table)
	if refusal := c.edit(worldedit.Patch, "rules", "", encode(object{"loot": loot})); refusal != nil {
		return refusal
	}
	return c.saved(lootTable(c), "rules", "")
}

func lootRows(entries []fields) (table []world.LootRow, faults []string) {
	table = make([]world.LootRow, len(entries))
	for i, entry := range entries {
		for _, name := range slices.Sorted(maps.Keys(entry)) {
			if !slices.Contains([]string{"weight", "_type", "_magic", "index", "rollRange"}, name) {
				faults = append(faults, fmt.Sprintf("row %d has the unknown field %q", i, name))
			}
		}
		if json.Unmarshal(encode(entry), &table[i]) != nil || !entry.has("weight") {
			faults = append(faults, fmt.Sprintf("row %d needs a whole number as its weight and any _magic, and text as its _type", i))
		}
	}
	return table, append(faults, drops.Faults(table)...)
}

func getDrop(_ *kind, c *call) *reply {
	drop := dump.Drops(c.World.Monster(c.id()))
	if drop == nil {
		return refuse(http.StatusNotFound, "monster %q has no drop; POST gives it one", c.id())
	}
	return answer(object{"ok": true, "key": c.id(), "drop": drop}).tagged(c.etagOf(monsters, c.id()))
}

func postDrop(k *kind, c *call) *reply {
	if drop := dump.Drops(c.World.Monster(c.id())); drop != nil {
		return refuse(http.StatusConflict, "monster %q already has a drop; PUT changes it", c.id()).with(object{"drop": drop})
	}
	if missing := c.body.missing("name"); missing != nil {
		return lacking(http.StatusBadRequest, "missing", missing)
	}
	if refusal := c.saveDrop(fields{}); refusal != nil {
		return refusal
	}
	return created(c.saved(getDrop(k, c), monsters, c.id()))
}

func putDrop(k *kind, c *call) *reply {
	trophies := c.World.Monster(c.id()).Trophy
	switch len(trophies) {
	case 0:
		return getDrop(k, c)
	case 1:
	default:
		return refuse(http.StatusConflict, "monster %q has several drops; PUT the whole list as its trophy field", c.id())
	}
	if refusal := c.saveDrop(fieldsOf(trophies[0])); refusal != nil {
		return refusal
	}
	return c.saved(getDrop(k, c), monsters, c.id())
}

// saveDrop lays the body over a trophy.
func (c *call) saveDrop(trophy fields) *reply {
	if refusal := c.unlessStale(c.etagOf(monsters, c.id()), dump.Drops(c.World.Monster(c.id()))); refusal != nil {
		return refusal
	}
	maps.Copy(trophy, c.body)
	maps.DeleteFunc(trophy, func(name string, _ json.RawMessage) bool { return !trophy.has(name) })
	return c.edit(worldedit.Patch, monsters, c.id(), encode(object{"trophy": trophy}))
}

func deleteDrop(k *kind, c *call) *reply {
	was := dump.Drops(c.World.Monster(c.id()))
	if was == nil {
		return getDrop(k, c)
	}
	if refusal := c.unlessPermitted(monsters, was); refusal != nil {
		return refusal
	}
	if refusal := c.edit(worldedit.Patch, monsters, c.id(), encode(object{"trophy": nil})); refusal != nil {
		return refusal
	}
	return c.saved(answer(object{"key": c.id(), "wasEntity": was}), monsters, c.id()).tagged(c.etagOf(monsters, c.id()))
}
