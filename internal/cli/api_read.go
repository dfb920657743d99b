package cli

import (
	"net/http"
	"slices"

	"codexofconquest/internal/apiclient"
)

func readingVerbs() []verb {
	return []verb{
		{use: "ping", short: "Ask whether the server is there", request: get("ping")},
		{use: "count [TYPEs]", short: "Count the records", request: get("count")},
		{use: "schema [TYPE]", short: "List the fields of records", request: get("schema")},
		{use: "openapi", short: "Print the API's description in OpenAPI", request: get("openapi.json")},
		{use: "list TYPE", short: "List records in brief", request: get("list"), params: listParams},
		{use: "ids TYPE", short: "List the ids of a type", request: get("list", "ids")},
		{
			use: "get TYPE ID", short: "Show a record and its connections", request: get(), tagged: true,
			params: []param{{"fns", "show the text of legacy functions", true}},
		},
		{
			use: "location CODE", short: "Show a place and what is there", request: get("location"),
			params: []param{{"with", "any of quests,monsters,npcs,waypointQuests, or all", false}},
		},
		{
			use: "chain QUEST", short: "Show the quests before and after one",
			request: func(in verbInput) (apiclient.Request, error) {
				return get("quest", in.args[0], "chain")(verbInput{})
			},
		},
		{
			use: "context [CODE]", short: "Show the quests, people and flags of a place or an arc", request: get("context"),
			params: []param{{"arc", "the start of the quests' ids, in place of a CODE", false}},
		},
		{
			use: "audit", short: "List the world's errors and warnings", request: get("audit"),
			params: []param{{"format", "text, in place of JSON", false}},
		},
		{
			use: "export COLLECTION", short: "Print a collection, such as quest_db, or all", request: get("export"),
			params: []param{{"format", "json, the only format", false}},
		},
		{use: "loot-drop", short: "Look up what monsters and fish leave", request: get("loot-drop"), params: lootDropParams},
	}
}

var listParams = []param{
	{"q", "only those that hold this text", false},
	{"ids", "only the ids", true},
	{"act", "node, quest, npc: in this act", false},
	{"terrain", "node, monster: of this terrain", false},
	{"no_coords", "node: off the map", true},
	{"has_quests", "node: with quests", true},
	{"node", "quest, npc: at this place", false},
	{"type", "quest: of this type", false},
	{"arc", "quest: whose id starts with this", false},
	{"npc", "quest: of this person", false},
	{"has_npc", "quest: with a person", true},
	{"complete", "quest: with a completion", true},
	{"tier", "monster: of this tier", false},
	{"has_drop", "monster: with a trophy", true},
	{"no_terrain", "monster: in no roster", true},
	{"occupation", "npc: of this occupation", false},
}

var lootDropParams = []param{
	{"terrain", "only this terrain's roster", false},
	{"monster", "only this monster", false},
	{"fishing", "true for only fishing, false for only monsters", false},
	{"bonus", "only what has this plus", false},
	{"name", "only names that hold this text", false},
}

// get reads the route made of these steps and then the verb's arguments.
func get(steps ...string) requester {
	return func(in verbInput) (apiclient.Request, error) {
		return apiclient.Request{Method: http.MethodGet, Path: slices.Concat(steps, in.args)}, nil
	}
}
