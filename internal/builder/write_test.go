package builder_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codexofconquest/internal/builder"
)

const (
	questTexts = `"desc":"d","passText":"p","failText":"f"`
	newQuest   = `"id":"nap","type":"side","title":"Nap","activateNode":"mill"`
	newMonster = `"key":"owl","name":"Owl","ac":12,"hp":9,"atk":0,"dmgDie":4,"dmgCount":1,"dmgFlat":0`
	newNode    = `"code":"pond","name":"fields","label":"The Pond","act":1`
)

func TestCreate(t *testing.T) {
	s := serve(t)
	for _, refused := range []struct {
		status           int
		kind, body, says string
	}{
		{400, "quest", `"id":"nap"`, `"missing":["type","title","activateNode"]`},
		{422, "quest", newQuest, `"incomplete":["desc","passText","failText"]`},
		{422, "quest", newQuest + "," + questTexts + `,"waypointNode":"moon"`, `"worldErrors":["waypointNode`},
		{422, "quest", newQuest + "," + questTexts + `,"npc":"nobody","bits":[{"kind":"combat","key":"yeti"}]`, "nobody yeti"},
		{422, "quest", newQuest + "," + questTexts + `,"colour":"red"`, "colour"},
		{400, "node", `"code":"pond"`, "label"},
		{400, "node", `"code":7,"name":"fields","label":"L","act":1`, "text"},
		{400, "node", newNode + `,"N":"mill"`, "roads"},
		{400, "node", newNode + `,"r":3`, "both"},
		{422, "node", newNode + `,"r":300,"c":3`, "300"},
		{422, "monster", newMonster, `"errors":["tier`},
		{422, "monster", newMonster + `,"tier":"cuddly"`, `"errors" cuddly`},
		{400, "npc", `"key":"Old Tom","name":"Tom","node":"mill"`, "snake_case"},
		{400, "npc", `"key":"tom","name":"Tom","node":"moon"`, "moon"},
		{400, "terrain", `"key":"bog","label":"Bog"`, "icon"},
		{400, "terrain", `"key":"bog","label":"Bog","icon":"~","monsters":["yeti"]`, "yeti"},
	} {
		s.want(refused.status, "POST /"+refused.kind, "{"+refused.body+"}").says(strings.Fields(refused.says)...)
	}
	for _, made := range [][]string{
		{"quest", "nap", newQuest + "," + questTexts + `,"bits":[{"kind":"combat","key":"rat","nodeCode":"NO_PLACE"}]`, "id", `"nap"`, "connections.node", `"mill"`},
		{"quest", "bare", strings.Replace(newQuest, "nap", "bare", 1) + "," + questTexts, "defaults", `{"completion":{"atNode":"mill"}}`},
		{"node", "pond", newNode + `,"npc":"A Heron"`, "code", `"pond"`, "coords", `{"r":18,"c":190}`, "ignored", `["npc"]`},
		{"node", "weir", `"code":"weir","name":"fields","label":"No","act":1,"r":19,"c":191,"loot":"Rope · Net"`, "coords.r", "19", "entity.loot", `"Rope · Net"`, "entity.label", `"No"`},
		{"monster", "owl", newMonster + `,"tier":"easy"`, "key", `"owl"`, "entity.hp", "9"},
		{"npc", "on", `"key":"on","name":"Zoë 龍🐉 <b>","node":"mill"`, "entity.name", `"Zoë 龍🐉 <b>"`},
		{"terrain", "bog", `"key":"bog","label":"Bog","icon":"~","monsters":["owl"]`, "entity.ground", `"plains"`},
		{"terrain", "swamp", `"key":"swamp","label":"Swamp","icon":"~","monsters":[]`, "entity.ground", `"swamp"`},
	} {
		r := s.want(201, "POST /"+made[0], "{"+made[2]+"}").has("ok", "true", "autoSaved", "true").has(made[3:]...)
		text, err := os.ReadFile(r.at("savePath").(string))
		if err != nil || !strings.Contains(string(text), made[1]) {
			t.Errorf("%s is not in its savePath: %v", made[1], err)
		}
		s.get("/"+made[0]+"/"+made[1]).has("entity", asJSON(r.at("entity")))
		s.want(409, "POST /"+made[0], "{"+made[2]+"}")
	}
}

func TestUpdateTouchesOnlyItsFields(t *testing.T) {
	s := serve(t)
	before := s.files()
	for _, path := range []string{"/node/bakery", "/node/mill", "/quest/old_song", "/monster/rat", "/npc/odo", "/terrain/fields"} {
		s.want(200, "PUT "+path, asJSON(s.get(path).at("entity")))
	}
	if s.files() != before {
		t.Errorf("records that were sent back as they came changed the files:\n%s", s.files())
	}
	s.want(200, "PUT /node/bakery", `{"name":"fields","c":193}`).has("verified", "true", "entity.name", `"fields"`,
		"fields", `[{"field":"c","ok":true},{"field":"name","ok":true}]`)
	if want := strings.NewReplacer("    terrain: village", "    terrain: fields", "c: 192", "c: 193").Replace(before); s.files() != want {
		t.Errorf("more than two fields changed:\n%s", s.files())
	}
	s.want(200, "PUT /quest/mill_run", `{"npc":null}`).has("entity.npc", "null")
	s.want(400, "PUT /quest/mill_run", `{"title":"T","colour":"red"}`).has("unknownFields", `["colour"]`, "accepted.0", `"id"`)
	s.want(400, "PUT /quest/mill_run", `{}`)
	s.want(404, "PUT /quest/nothing", `{"title":"T"}`)
	s.want(422, "PUT /monster/rat", `{"name":"Big Rat","hp":"lots"}`).has("failed.*.field", `["hp"]`)
	s.want(422, "PUT /node/mill", `{"code":"m","num":9}`).has("failed.*.field", `["code","num"]`)
}

func TestLootAsTextKeepsItsItems(t *testing.T) {
	s := serve(t)
	s.want(200, "PUT /node/bakery", `{"loot":["potion_minor",{"name":"Bun","sell":3}]}`)
	names := s.get("/node/bakery").at("entity.loot").(string)
	s.want(200, "PUT /node/bakery", `{"loot":"`+names+` · Pond Pearl · Rope"}`)
	s.get("/records/places/bakery").has("record.loot", `["potion_minor",{"name":"Bun","sell":3},"pearl",{"name":"Rope"}]`)
}

func TestDeleteNeedsALiveNonce(t *testing.T) {
	var late atomic.Int64
	s := serveWorld(t, os.DirFS("testdata/vale"), builder.Options{Now: func() time.Time { return time.Unix(late.Load(), 0) }})
	s.want(400, "POST /nonce", `{"type":"quest"}`)
	s.want(400, "POST /nonce", `{"type":"dragon","id":"x"}`)
	r := s.want(200, "POST /nonce", `{"type":"snapshot","id":"x"}`).has("type", `"snapshot"`, "id", `"x"`, "expiresAt", `"1970-01-01T00:05:00Z"`)
	if nonce := r.at("nonce").(string); len(nonce) != 16 || strings.Trim(nonce, "0123456789abcdef") != "" {
		t.Errorf("the nonce is %q", nonce)
	}
	s.want(403, "DELETE /monster/moth", "")
	s.want(403, "DELETE /monster/moth?nonce=0123456789abcdef", "")
	s.want(403, "DELETE /monster/moth?nonce="+s.nonce("monster", "rat"), "")
	s.want(403, "DELETE /monster/moth?nonce="+s.nonce("npc", "moth"), "")
	old := s.nonce("monster", "moth")
	late.Store(301)
	s.want(403, "DELETE /monster/moth?nonce="+old, "")

	once := s.nonce("quest", "mill_run")
	s.want(200, "DELETE /quest/mill_run/field/npc", "", "X-Nonce", once).has("was", `"odo"`, "entity.npc", "null")
	s.want(403, "DELETE /quest/mill_run/field/gate", "", "X-Nonce", once)
	for field, status := range map[string]int{"npc": 404, "colour": 400, "id": 400, "title": 422} {
		s.want(status, "DELETE /quest/mill_run/field/"+field, "", "X-Nonce", s.nonce("quest", "mill_run"))
	}
	s.want(200, "DELETE /terrain/fields/field/wild", "", "X-Nonce", s.nonce("terrain", "fields"))
	s.want(405, "DELETE /terrain/fields", "")
}

func TestDeleteIsBlockedByWhatNeedsIt(t *testing.T) {
	s := serve(t)
	remove := func(status int, record string) response {
		kind, id, _ := strings.Cut(record, "/")
		return s.want(status, "DELETE /"+record+"?nonce="+s.nonce(kind, id), "")
	}
	remove(409, "node/bakery").has("blockedBy.npcs", `["odo"]`)
	remove(409, "node/mill").has("blockedBy.world", `["world"]`)
	remove(409, "quest/mill_wheel").has("blockedBy.quests", `["mill_run"]`)
	remove(409, "monster/weevil").has("blockedBy.terrains", `["fields"]`)
	remove(409, "npc/odo").has("blockedBy.quests", `["mill_run"]`)
	for _, record := range []string{"node/loft", "quest/old_song", "monster/pike", "npc/tam"} {
		was := s.get("/" + record + "?fns=1").at("entity")
		remove(200, record).has("deleteVerified", "true", "autoSaved", "true", "wasEntity", asJSON(was))
		remove(404, record)
	}
	s.get("/export/node_coords").has("data.loft", "null")
	s.get("/export/monster_drops").has("data.pike", "null")
}

func TestAStaleWriteShowsBothVersions(t *testing.T) {
	s := serve(t)
	read, neighbour := s.get("/quest/mill_run").etag(), s.get("/quest/mill_wheel").etag()
	s.editQuestsByHand("Flour Run", "By Hand, and Longer")
	stale := s.want(409, "PUT /quest/mill_run", `{"title":"Mine"}`, "If-Match", read).
		has("stale", "true", "current.title", `"By Hand, and Longer"`, "yours.title", `"Mine"`)
	s.want(409, "PATCH /records/quests/mill_run", `{"title":"Mine"}`, "If-Match", read).has("stale", "true")
	s.want(409, "DELETE /quest/mill_run?nonce="+s.nonce("quest", "mill_run"), "", "If-Match", read).has("stale", "true")
	s.want(409, "POST /rename", `{"type":"quest","id":"mill_run","to":"x"}`, "If-Match", read).has("stale", "true")
	s.want(409, "PUT /records/quests/gone", `{"title":"Mine"}`, "If-Match", read).has("current", "null")
	s.want(200, "PUT /quest/mill_wheel", `{"title":"Free"}`, "If-Match", neighbour)
	saved := s.want(200, "PUT /quest/mill_run", `{"title":"Mine"}`, "If-Match", stale.at("etag").(string))
	s.want(200, "PUT /quest/mill_run", `{"title":"Mine Again"}`, "If-Match", saved.etag())
}

func TestABrokenFileIsReportedAndKept(t *testing.T) {
	s := serve(t)
	s.editQuestsByHand("title: Flour Run", `title: ["Flour Run`)
	s.get("/ping").has("loaded", "false")
	s.get("/audit").has("ok", "false", "parse.0.file", `"quests.yaml"`)
	s.want(404, "PUT /quest/mill_run", `{"title":"T"}`).says("broken")
	s.want(422, "POST /quest", "{"+newQuest+","+questTexts+"}").says("quests.yaml:")
	s.want(200, "PUT /monster/moth", `{"hp":3}`)
	s.editQuestsByHand(`["Flour`, "Flour")
	s.get("/quest/mill_run").has("entity.title", `"Flour Run"`)
}

func TestFiftyWritersLoseNothing(t *testing.T) {
	s := serve(t)
	etag := s.get("/monster/moth").etag()
	var writers sync.WaitGroup
	var won atomic.Int32
	for i := range 50 {
		writers.Go(func() {
			if r, err := s.send("POST /records/rumors", fmt.Sprintf(`{"id":"r%d","text":"Heard."}`, i)); err != nil || r.status != 201 {
				t.Errorf("writer %d: %v %s", i, err, r.text)
			}
			if r, _ := s.send("PUT /monster/moth", fmt.Sprintf(`{"hp":%d}`, 10+i), "If-Match", etag); r.status == 200 {
				won.Add(1)
			}
		})
	}
	writers.Wait()
	if kept := strings.Count(s.files(), "Heard."); kept != 50 || won.Load() != 1 {
		t.Errorf("%d rumours are on disk, and %d writers won with one ETag", kept, won.Load())
	}
}

func TestARenameWarnsOfCountsThatItChanges(t *testing.T) {
	s := serve(t)
	s.want(201, "POST /records/rumors", `{"id":"busy","text":"Busy.","when":{"questCount":{"prefix":"mill_","min":1}}}`)
	s.want(200, "POST /rename", `{"type":"quest","id":"mill_run","to":"mill_walk"}`).has("warnings", "[]")
	s.want(200, "POST /rename", `{"type":"quest","id":"mill_walk","to":"stroll"}`).says("busy", "no longer takes in")
	s.want(200, "POST /rename", `{"type":"quest","id":"stroll","to":"mill_trot"}`).says("now takes in")
}

func TestRenameUndoAndBackup(t *testing.T) {
	s := serve(t)
	before := s.files()
	s.want(409, "POST /undo", "")
	s.want(400, "POST /rename", `{"type":"node","id":"mill"}`)
	s.want(404, "POST /rename", `{"type":"node","id":"moon","to":"x"}`)
	s.want(409, "POST /rename", `{"type":"node","id":"mill","to":"loft"}`)
	s.want(422, "POST /rename", `{"type":"node","id":"mill","to":"two words"}`)
	s.want(200, "POST /rename", `{"section":"places","id":"mill","to":"wheelhouse"}`).has("id", `"wheelhouse"`)
	s.get("/quest/mill_run").has("entity.waypointNode", `"wheelhouse"`, "entity.completion.atNode", `"wheelhouse"`)
	s.get("/node/wheelhouse").has("entity.formerIds", `["mill"]`)
	s.want(200, "POST /undo", "").says("wheelhouse")
	if s.files() != before {
		t.Errorf("undo left:\n%s", s.files())
	}
	s.want(200, "PUT /quest/mill_run", `{"title":"Mine"}`)
	s.editQuestsByHand("Mine", "Mine, by Hand")
	s.want(409, "POST /undo", "").has("stale", "true").says("quests.yaml")

	r := s.want(200, "POST /save", "").has("primary", asJSON(s.dir))
	info, err := os.Stat(filepath.Clean(r.at("backup").(string)))
	must(t, err)
	r.has("bytes", asJSON(info.Size()))
}
