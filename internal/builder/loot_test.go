package builder_test

import (
	"strings"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/builder"
)

func TestLootDropFilters(t *testing.T) {
	s := serve(t)
	for query, want := range map[string]string{
		"": "weevil rat moth pearl perch pike", "terrain=fields": "weevil perch", "terrain=fields&monster=rat": "weevil perch",
		"terrain=moon": "", "monster=rat": "rat", "monster=pike": "pike", "monster=yeti": "",
		"fishing=true": "pearl perch pike", "fishing=false": "weevil rat moth", "fishing=maybe": "weevil rat moth pearl perch pike",
		"bonus=-2": "weevil rat moth", "bonus=-9": "", "bonus=1": "pearl pike", "bonus=+2": "pike", "bonus=3": "",
		"name=CROWN": "rat", "name=pe": "pearl perch", "name=jaw&fishing=false": "", "terrain=fields&fishing=true": "perch",
	} {
		r := s.get("/loot-drop?" + query)
		var keys []string
		for _, row := range r.at("drops").([]any) {
			key, isFishing := follow(row, "key").(string)
			if !isFishing {
				key = follow(row, "monsterKey").(string)
			}
			keys = append(keys, key)
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("?%s gives %q, want %q", query, got, want)
		}
		r.has("ok", "true", "count", asJSON(len(keys)))
	}
	s.get("/loot-drop").has("drops.0.trophy.name", `"Snout"`, "drops.1.trophy.*.name", `["Tail","Crown"]`, "drops.2.trophy", "null",
		"drops.3.bonusFormula", `"floor(1 + level×0.1 + luck×0.3)"`, "drops.5.subtype", `"fish_trophy"`, "drops.5.magicArms.maxBonus", "2",
		"_meta.qualityTable.4", `{"roll":"5–6","bonus":0,"prefix":"(base)","probability":"2-in-6 (33.3%)"}`)
	s.get("/loot-drop?bonus=-4").has("drops.0.weaponDrop.qualityTable", `[{"roll":"1","bonus":-4,"prefix":"Wrecked","probability":"1-in-6 (16.7%)"}]`)
}

func TestLootDropFollowsTheRules(t *testing.T) {
	s := serve(t)
	s.want(200, "PATCH /records/rules", `{"fishing":{"ranksPerPlus":3},"loot":{"qualities":[{"prefix":"Bent","bonus":-1},{"bonus":0}]}}`)
	s.get("/loot-drop?bonus=3").has("drops.*.key", `["pike"]`, "_meta.qualityTable.*.probability", `["1-in-2 (50.0%)","1-in-2 (50.0%)"]`)
}

func TestTheShippedWorldListsEachFishAndMonsterOnce(t *testing.T) {
	s := serveWorld(t, content.Files, builder.Options{})
	seen, fish := map[string]bool{}, 0
	for _, row := range s.get("/loot-drop").at("drops").([]any) {
		if key, is := follow(row, "monsterKey").(string); is && seen[key] {
			t.Errorf("%s is listed twice", key)
		} else if is {
			seen[key] = true
		}
		if follow(row, "magicArms") != nil {
			fish++
		}
	}
	s.get("/count").has("monsters", asJSON(len(seen)))
	if fish != 25 {
		t.Errorf("%d fish", fish)
	}
}

func TestLootTable(t *testing.T) {
	s := serve(t)
	s.want(200, "PATCH /records/rules", `{"loot":{"goldMost":777}}`)
	first := s.get("/loot").has("totalWeight", "100", "gap", "0")
	s.want(200, "PUT /loot", `{"entries":`+asJSON(first.at("entries"))+`}`, "If-Match", first.etag()).has("entries", asJSON(first.at("entries")))
	s.want(200, "PUT /loot", `{"entries":[{"weight":60,"_type":"gold"},{"weight":10,"_type":"dagger","_magic":1}]}`).
		has("gap", "30", "entries.*.rollRange", `["1–60","61–70"]`, "typeBreakdown", `{"gold":60,"dagger":10}`, "autoSaved", "true")
	s.want(200, "PUT /loot/0", `{"weight":90}`).has("totalWeight", "100", "entries.1._magic", "1")
	s.want(200, "PUT /loot/1", `{"_type":"scroll"}`).has("entries.1._magic", "null", "entries.1.weight", "10")
	s.get("/records/rules").has("record.loot.goldMost", "777")
	if strings.Contains(s.files(), "Wrecked") {
		t.Errorf("standard rules were copied into the world:\n%s", s.files())
	}
	s.want(409, "PUT /loot/0", `{"weight":5}`, "If-Match", first.etag()).has("stale", "true", "current.entries.0.weight", "90")
	for _, body := range []string{
		`{}`, `{"entries":[{"weight":101,"_type":"gold"}]}`, `{"entries":[{"weight":1,"_type":"cake"}]}`, `{"entries":[{"_type":"gold"}]}`,
		`{"entries":[{"weight":"x","_type":"gold"}]}`, `{"entries":[{"weight":1,"_type":"gold","magic":1}]}`, `{"entries":[null]}`,
	} {
		s.want(400, "PUT /loot", body)
	}
	s.want(400, "PUT /loot/0", `{"weight":91}`).says("101")
	s.want(404, "PUT /loot/2", `{"weight":1}`)
}

func TestAMonstersDrop(t *testing.T) {
	s := serve(t)
	for _, method := range []string{"GET", "PUT", "DELETE"} {
		s.want(404, method+" /monster/moth/drop", `{"name":"Dust"}`)
	}
	s.want(404, "POST /monster/yeti/drop", `{"name":"Dust"}`)
	s.want(400, "POST /monster/moth/drop", `{"sell":1}`)
	s.want(422, "POST /monster/moth/drop", `{"name":"Dust","sell":"lots"}`)
	made := s.want(201, "POST /monster/moth/drop", `{"name":"Dust","icon":"*"}`)
	s.want(409, "POST /monster/moth/drop", `{"name":"Wing"}`)
	s.want(200, "PUT /monster/moth/drop", `{"sell":4}`, "If-Match", made.etag())
	s.want(409, "PUT /monster/moth/drop", `{"sell":5}`, "If-Match", made.etag()).has("current.sell", "4")
	s.get("/monster/moth/drop").has("drop", `{"name":"Dust","icon":"*","sell":4}`)
	s.want(409, "PUT /monster/rat/drop", `{"sell":4}`).says("several")
	s.want(403, "DELETE /monster/moth/drop", "")
	s.want(200, "DELETE /monster/moth/drop?nonce="+s.nonce("monster", "moth"), "").has("wasEntity.name", `"Dust"`)
	s.want(404, "GET /monster/moth/drop", "")
}
