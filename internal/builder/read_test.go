package builder_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestTotalsAndSchemas(t *testing.T) {
	s := serve(t)
	s.get("/ping").has("ok", "true", "world", `"vale"`, "loaded", "true", "nodes", "3")
	s.get("/count").has("nodes", "3", "quests", "3", "monsters", "5", "npcs", "2", "terrains", "2")
	for kind, count := range map[string]string{"node": "3", "quest": "3", "monster": "5", "npc": "2", "terrain": "2"} {
		s.get("/count/"+kind+"s").has("count", count)
		s.get("/list/ids/"+kind).has("type", `"`+kind+`"`, "count", count)
		s.get("/schema/"+kind).has("type", `"`+kind+`"`)
		s.get("/list/"+kind).has("0.count", count).says("_hint")
		s.want(404, "GET /"+kind+"/nothing", "")
	}
	s.get("/schema").has("node.fields.name.target", `"terrains"`, "monster.fields.hp.kind", `"whole"`, "node.fields.act.required", "true", "monster.fields.tier.values.0", `"trivial"`)
	s.want(404, "GET /list/dragon", "")
}

func TestFiltersNarrowLists(t *testing.T) {
	s := serve(t)
	for query, want := range map[string]string{
		"node?q=BAK": "bakery", "node?act=1": "mill loft", "node?terrain=fields": "loft", "node?no_coords=true": "",
		"node?no_coords=false": "mill bakery loft", "node?has_quests=true": "mill bakery", "node?has_quests=false": "loft",
		"quest?q=flour": "mill_run", "quest?node=mill": "mill_wheel mill_run", "quest?type=side": "mill_run old_song",
		"quest?arc=mill_": "mill_wheel mill_run", "quest?npc=odo": "mill_run", "quest?has_npc=false": "mill_wheel old_song",
		"quest?complete=true": "mill_run", "quest?act=2": "mill_run old_song", "quest?act=2&arc=old": "old_song",
		"monster?terrain=fields": "weevil perch", "monster?tier=hard": "pike", "monster?has_drop=false": "moth",
		"monster?no_terrain=true": "rat moth pike", "npc?node=mill": "tam", "npc?occupation=baker": "odo", "npc?act=2": "odo",
		"terrain?q=vill": "village",
	} {
		ids := asJSON(strings.Fields(want))
		s.get("/list/"+query).has("*.id", ids)
		s.get("/list/"+query+"&ids=true").has("ids", ids, "count", asJSON(len(strings.Fields(want))))
	}
	s.want(400, "GET /list/node?has_quests=perhaps", "")
}

func TestRecordsComeWithTheirConnections(t *testing.T) {
	s := serve(t)
	s.get("/node/bakery").has("entity.code", `"bakery"`, "entity.name", `"village"`, "entity.npc", `"Odo"`, "entity.c", "192",
		"connections.monsters", `["rat"]`, "_meta.canDelete", "false",
		"_meta.blockedBy", `{"npcs":["odo"],"quests":["mill_run","old_song"],"roads":["mill bakery"]}`)
	s.get("/monster/weevil").has("entity.key", `"weevil"`, "connections.terrains", `["fields"]`, "connections.drop.name", `"Snout"`)
	s.get("/monster/moth").has("_meta.canDelete", "true", "_meta.blockedBy", "{}")
	s.get("/npc/odo").has("entity.impartial", `["No flour."]`, "connections.quests", `["mill_run"]`)
	s.get("/terrain/fields").has("entity.key", `"fields"`, "connections.nodes", `["loft"]`)
	s.get("/quest/old_song").has("entity.activateCond", "null", "entity.schema", `"UQF-1.0"`)
	s.get("/quest/old_song?fns=1").has("entity.activateCond", `{"__fn":"s => s.day > 2"}`)
}

func TestChainsFollowFlagsGatesAndUnlocks(t *testing.T) {
	s := serve(t)
	s.get("/quest/mill_wheel/chain").has("upstream", "[]", "downstream", `["mill_run"]`)
	s.get("/quest/mill_run/chain").has("upstream", `["mill_wheel"]`, "downstream", "[]")
	s.want(200, "PUT /quest/old_song", `{"gate":{"questsDone":["mill_wheel"]},"bits":[{"kind":"unlock","quests":["mill_run"]}]}`)
	s.get("/quest/old_song/chain").has("upstream", `["mill_wheel"]`, "downstream", `["mill_run"]`)
	s.want(404, "GET /quest/nothing/chain", "")
}

func TestLocationAndContext(t *testing.T) {
	s := serve(t)
	s.get("/location/mill").has("coords", `{"r":18,"c":190}`, "terrain.label", `"Village"`, "links", `{"sameCell":["loft"],"roads":["bakery"]}`,
		"counts", `{"quests":1,"waypointQuests":1,"npcs":1,"monsters":0}`, "quests", "null")
	s.get("/location/mill?with=npcs,waypointQuests").has("npcs.*.key", `["tam"]`, "waypointQuests.*.id", `["mill_run"]`, "quests", "null")
	s.get("/location/bakery?with=all").has("monsters.*.key", `["rat"]`, "quests.*.id", `["mill_run","old_song"]`, "links.roads", `["mill"]`)
	s.want(422, "GET /location/mill?with=dragons", "")
	s.want(404, "GET /location/nowhere", "")

	s.get("/context/bakery").has("npcs.*.key", `["odo"]`, "flags", `{"reads":["wheelFree"],"writes":[]}`, "traps.0.key", `"old_song"`)
	s.get("/context?arc=mill_").has("quests.*.id", `["mill_wheel","mill_run"]`, "npcs.*.key", `["odo"]`, "flags.writes", `["wheelFree"]`)
	s.want(404, "GET /context/nowhere", "")
	s.want(404, "GET /context?arc=zz", "")
	s.want(400, "GET /context", "")
}

func TestAFaultOfLogicIsSavedAndAudited(t *testing.T) {
	s := serve(t)
	if before := s.get("/audit").has("suggestions.*.key", `["moth"]`, "summary.suggestions", "1"); strings.Contains(before.text, "neverSet") {
		t.Fatal(before.text)
	}
	s.want(200, "PUT /quest/mill_run", `{"gate":{"flags":["neverSet"]}}`)
	s.get("/audit").has("ok", "false", "errors.0.section", `"quests"`, "errors.0.key", `"mill_run"`).says("neverSet")
	s.get("/audit?format=text").says("error: quests.yaml:", "neverSet", "1 suggestion.")
	s.want(400, "GET /audit?format=xml", "")
}

func TestExport(t *testing.T) {
	s := serve(t)
	all := s.get("/export/all").has("collection", `"all"`, "format", `"json"`)
	for _, name := range strings.Fields(`node_map node_coords quest_db monster_pool monster_drops world_db npc_dialogues npc_dialogue
		eb_npc_dialogue condition_items d100_table world journal contracts vendors items`) {
		s.get("/export/"+name+"?format=json").has("collection", `"`+name+`"`, "data", asJSON(all.at("data."+strings.ToUpper(name))))
	}
	s.get("/export/npc_profiles").has("data.odo.name", `"Odo"`)
	s.get("/export/lake_magic").has("data.pearl.base", "1")
	s.get("/export/fish_pool").has("data.day.*.key", `["perch","pike"]`, "data.night", "[]")
	s.want(404, "GET /export/dragons", "").says("node_map")
	s.want(400, "GET /export/all?format=js", "")
}

func TestEveryRouteIsDescribed(t *testing.T) {
	s := serve(t)
	document := s.get("/openapi.json").has("openapi", `"3.1.0"`,
		"paths./api/loot-drop.get.parameters.*.name", `["terrain","monster","fishing","bonus","name"]`,
		"paths./api/npc.post.requestBody.content.application/json.schema.required", `["key","name","node"]`)
	page := s.get("/").says("Mill &lt;Vale&gt;")
	for path := range document.at("paths").(map[string]any) {
		page.says(">" + path + "<")
	}
	for _, link := range regexp.MustCompile(`href="/api([^"]+)"`).FindAllStringSubmatch(page.text, -1) {
		if link[1] != "/context" && s.get(link[1]).etag() == "" {
			t.Errorf("%s has no ETag", link[1])
		}
	}
}
