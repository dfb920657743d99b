package builder

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"codexofconquest/internal/schema"
	"codexofconquest/internal/worldedit"
)

// This file serves every section of a world in the shape of its YAML.

func listSections(c *call) *reply {
	counts := object{}
	for _, section := range sections() {
		counts[section] = len(c.IDs(section))
	}
	return answer(object{"ok": true, "sections": counts})
}

// inSection runs a handler only for a section that exists, and an id only for one that is a list.
func inSection(handle func(c *call, section string, isList bool) *reply) func(*call) *reply {
	return func(c *call) *reply {
		section := c.request.PathValue("section")
		if !slices.Contains(sections(), section) {
			return refuse(http.StatusNotFound, "there is no section %q", section).with(object{"available": sections()})
		}
		isList := !schema.Of(section).Single
		if !isList && c.id() != "" {
			return refuse(http.StatusNotFound, "%s is one record, at /api/records/%[1]s", section)
		}
		return handle(c, section, isList)
	}
}

func (c *call) written(section, id string) *reply {
	record, etag, file, _ := c.Record(section, id)
	return answer(object{"ok": true, "section": section, "id": id, "record": record, "etag": etag, "file": file}).tagged(etag)
}

func getRecord(c *call, section string, isList bool) *reply {
	if isList && c.id() == "" {
		ids, records := list(c.IDs(section)), []json.RawMessage{}
		for _, id := range ids {
			record, _, _, _ := c.Record(section, id)
			records = append(records, record)
		}
		return answer(object{"ok": true, "section": section, "count": len(ids), "ids": ids, "records": records})
	}
	if isList && c.etagOf(section, c.id()) == "" {
		return c.notFound("record in "+section, c.id())
	}
	return c.written(section, c.id())
}

func identityOf(section string, record fields) string {
	if section == "roads" {
		return strings.TrimSpace(record.text("from") + " " + record.text("to"))
	}
	return record.text("id")
}

func postRecord(c *call, section string, isList bool) *reply {
	id := identityOf(section, c.body)
	switch {
	case !isList:
		return refuse(http.StatusBadRequest, "%s is one record; change it with PUT or PATCH", section)
	case id == "":
		return refuse(http.StatusBadRequest, "the body needs id, or for a road, from and to")
	case c.etagOf(section, id) != "":
		return refuse(http.StatusConflict, "%s already has %q", section, id)
	}
	if refusal := c.edit(worldedit.Create, section, id, c.raw); refusal != nil {
		return refusal
	}
	return created(c.saved(c.written(section, id), section, id))
}

func writeRecord(c *call, section string, isList bool) *reply {
	id, op := c.id(), worldedit.Replace
	if isList && id == "" {
		return refuse(http.StatusBadRequest, "name a record, as /api/records/%s/ID", section)
	}
	current, etag, _, exists := c.Record(section, id)
	if refusal := c.unlessStale(etag, current); refusal != nil {
		return refusal
	}
	if c.request.Method == http.MethodPatch && exists {
		op = worldedit.Patch
	} else if c.request.Method == http.MethodPatch && isList {
		return c.notFound("record in "+section, id)
	}
	identity := fields{"id": encode(id)}
	if from, to, _ := strings.Cut(id, " "); section == "roads" {
		identity = fields{"from": encode(from), "to": encode(to)}
	}
	for name, value := range identity {
		if given, has := c.body[name]; isList && has && !sameJSON(given, value) {
			return refuse(http.StatusBadRequest, "%s is %s in the body but %s in the path; POST /api/rename changes an id", name, given, value)
		}
	}
	if refusal := c.edit(op, section, id, c.raw); refusal != nil {
		return refusal
	}
	done := c.saved(c.written(section, id), section, id)
	if isList && !exists {
		return created(done)
	}
	return done
}

func deleteRecord(c *call, section string, _ bool) *reply {
	was, _, _, exists := c.Record(section, c.id())
	if !exists {
		return c.notFound("record in "+section, c.id())
	}
	return c.remove(section, was, c.mentionsOf(section, c.id()))
}

// remove deletes the record in the path, unless something stands in the way.
func (c *call) remove(section string, was any, blockers map[string][]string) *reply {
	id := c.id()
	if refusal := c.unlessPermitted(section, was); refusal != nil {
		return refusal
	}
	if len(blockers) > 0 {
		return refuse(http.StatusConflict, "%q is still needed; change or delete what blockedBy lists first", id).with(object{"blockedBy": blockers})
	}
	done := c.saved(answer(object{"id": id, "wasEntity": was}), section, id)
	if refusal := c.edit(worldedit.Delete, section, id, nil); refusal != nil {
		return refusal
	}
	return done.with(object{"deleteVerified": c.etagOf(section, id) == ""})
}

// unlessPermitted makes the two checks that come before any delete.
func (c *call) unlessPermitted(section string, current any) *reply {
	if refusal := c.spendNonce(section, c.id()); refusal != nil {
		return refusal
	}
	return c.unlessStale(c.etagOf(section, c.id()), current)
}
