package builder

import (
	"net/http"
	"slices"
)

// route is one method on one path under /api.
type route struct {
	method, path, summary string
	handle                func(*call) *reply
	body                  bodyKind
	params                []param
	// statuses are the success, and then the refusals that are the route's own.
	statuses []int
	// shape is the kind whose fields the body has, if any.
	shape *kind
	// of is the kind, for a route that every kind has.
	of *kind
}

// param is a query parameter.
type param struct{ name, about string }

func at(method, path, summary string, handle func(*call) *reply, statuses ...int) route {
	r := route{method: method, path: path, summary: summary, handle: handle, statuses: statuses}
	if method != http.MethodGet && method != http.MethodDelete {
		r.body = objectBody
	}
	return r
}

func (r route) taking(params ...param) route {
	r.params = params
	return r
}

func (r route) reading(body bodyKind) route {
	r.body = body
	return r
}

func (r route) shaped(k *kind) route {
	r.shape = k
	return r
}

func routes() []route {
	all := worldRoutes()
	for _, k := range kinds {
		all = append(all, k.routes()...)
	}
	return slices.Concat(all, lootRoutes(), recordRoutes())
}

func worldRoutes() []route {
	return []route{
		at("GET", "/ping", "Health, and the world's totals", ping, 200),
		at("GET", "/count", "The world's totals", count, 200),
		at("GET", "/schema", "The fields of every type", schemas, 200),
		at("GET", "/openapi.json", "This API in OpenAPI 3.1", openAPI, 200),
		at("GET", "/audit", "What is broken or out of reach", audit, 200, 400).taking(param{"format", "json or text"}),
		at("GET", "/export/{collection}", "A collection of the dump, or all", export, 200, 400, 404).taking(param{"format", "json"}),
		at("GET", "/quest/{id}/chain", "The quests before and after one", questKind.existing(questChain), 200, 404),
		at("GET", "/location/{id}", "A node and what is there", nodeKind.existing(location), 200, 404, 422).
			taking(param{"with", "Any of quests,monsters,npcs,waypointQuests; or all"}),
		at("GET", "/context/{id}", "The quests, NPCs, flags and traps of a node", nodeKind.existing(nodeContext), 200, 404),
		at("GET", "/context", "The quests, NPCs, flags and traps of an arc", arcContext, 200, 400, 404).taking(param{"arc", "The start of the quests' ids"}),
		at("POST", "/nonce", "A permit for one delete: {type, id}", issueNonce, 200),
		at("POST", "/rename", "Change an id, and every reference to it: {type, id, to}", rename, 200, 404, 409, 422),
		at("POST", "/undo", "Take back the latest change", undo, 200, 409, 422).reading(noBody),
		at("POST", "/save", "Make a dated backup", backup, 200).reading(noBody),
		at("POST", "/import/book", "Add a book: {book, nodes, cycles, npcs}", whenReadable(importBook), 201, 422).reading(bookBody),
		at("POST", "/import", "Add a dump, quests, a book or monsters; the body is the file", whenReadable(importFile), 201, 200, 422).reading(fileBody).taking(
			param{"name", "The file's name"}, param{"replace", "true: overwrite records whose id exists"}, param{"dryRun", "true: report, and change nothing"}),
	}
}

func (k *kind) routes() []route {
	one := "/" + k.name + "/{id}"
	all := []route{
		at("GET", "/count/"+k.name+"s", "How many "+k.name+"s there are", k.count, 200),
		at("GET", "/schema/"+k.name, "The fields of the type "+k.name, func(*call) *reply { return answer(k.schema()) }, 200),
		at("GET", "/list/"+k.name, "Summaries of "+k.name+"s", k.list, 200, 400).taking(k.listParams()...),
		at("GET", "/list/ids/"+k.name, "The id of every "+k.name, k.listIDs, 200),
		at("GET", one, "One "+k.name+", with its connections", k.existing((*kind).get), 200, 404).taking(param{"fns", "1: give {__fn} for a function, in place of null"}),
		at("POST", "/"+k.name, "Add one "+k.name, k.create, 201, 409, 422).shaped(k),
		at("PUT", one, "Replace some fields of one "+k.name, k.existing((*kind).update), 200, 404, 409, 422).shaped(k),
		at("DELETE", one+"/field/{field}", "Remove a field of one "+k.name, k.existing((*kind).unset), 200, 400, 404, 409, 422),
	}
	if k != terrainKind {
		all = append(all, at("DELETE", one, "Delete one "+k.name, k.existing((*kind).delete), 200, 404, 409, 422))
	}
	for i := range all {
		all[i].of = k
	}
	return all
}

func lootRoutes() []route {
	const drop = "/monster/{id}/drop"
	return []route{
		at("GET", "/loot-drop", "What each monster and fish leaves", lootDrop, 200).taking(
			param{"terrain", "On this terrain's roster; overrides monster"}, param{"monster", "One monster or fish, by key"},
			param{"fishing", "true: only the lake. false: only monsters"}, param{"bonus", "Can leave something with this bonus"},
			param{"name", "The name of the monster, fish, trophy or item holds this text"}),
		at("GET", "/loot", "The d100 table", lootTable, 200),
		at("PUT", "/loot", "Replace the d100 table: {entries}", putLoot, 200, 409, 422),
		at("PUT", "/loot/{index}", "Change one row: {weight, _type, _magic}", putLootRow, 200, 404, 409, 422),
		at("GET", drop, "A monster's trophy", monsterKind.existing(getDrop), 200, 404),
		at("POST", drop, "Give a monster a trophy: {name, icon, sell}", monsterKind.existing(postDrop), 201, 404, 409, 422),
		at("PUT", drop, "Change a monster's trophy", monsterKind.existing(putDrop), 200, 404, 409, 422),
		at("DELETE", drop, "Take away a monster's trophy", monsterKind.existing(deleteDrop), 200, 404, 409, 422),
	}
}

func recordRoutes() []route {
	const section, record = "/records/{section}", "/records/{section}/{id}"
	return []route{
		at("GET", "/records", "The sections of the world's files, with their counts", listSections, 200),
		at("GET", section, "Every record of a section; or world, rules or lake", inSection(getRecord), 200, 404),
		at("POST", section, "Add a record", inSection(postRecord), 201, 404, 409, 422),
		at("PUT", section, "Replace world, rules or lake", inSection(writeRecord), 200, 404, 409, 422),
		at("PATCH", section, "Replace some fields of world, rules or lake", inSection(writeRecord), 200, 404, 409, 422),
		at("GET", record, "One record, in the shape of its YAML", inSection(getRecord), 200, 404),
		at("PUT", record, "Replace or add a record", inSection(writeRecord), 200, 201, 404, 409, 422),
		at("PATCH", record, "Replace some fields of a record; null removes one", inSection(writeRecord), 200, 404, 409, 422),
		at("DELETE", record, "Delete a record", inSection(deleteRecord), 200, 404, 409, 422),
	}
}
