package builder_test

import (
	"strings"
	"testing"
)

func TestEverySectionIsACollection(t *testing.T) {
	s := serve(t)
	s.get("/records").has("sections.quests", "3", "sections.world", "1", "sections.journal", "0")
	for section, record := range map[string]string{
		"terrains":  `"label":"L","ground":"cave"`,
		"places":    `"label":"L","terrain":"village","r":19,"c":190,"text":"T"`,
		"people":    `"name":"N","node":"mill","impartial":["Hm."]`,
		"monsters":  `"name":"N","tier":"easy","ac":9,"hp":2,"atk":0,"dmgCount":1,"dmgDie":2`,
		"items":     `"name":"N"`,
		"vendors":   `"name":"N","node":"mill","stock":[{"item":"potion_minor"}]`,
		"quests":    `"title":"T","activateNode":"mill","completion":{"atNode":"loft"}`,
		"contracts": `"title":"T","giver":"odo","site":"loft","boss":"rat","fee":5,"offer":"O","return":"R"`,
		"journal":   `"num":1,"title":"T","node":"mill","text":"T"`,
		"rumors":    `"text":"T"`,
		"epilogues": `"title":"T","passages":[{"text":"T"}]`,
	} {
		all, one := "/records/"+section, "/records/"+section+"/x"
		s.want(404, "PATCH "+one, "{}")
		s.want(201, "POST "+all, `{"id":"x",`+record+`}`).has("record.id", `"x"`, "autoSaved", "true")
		s.want(409, "POST "+all, `{"id":"x",`+record+`}`)
		s.get(all).says(`"id":"x"`)
		s.want(200, "PATCH "+one, `{"formerIds":["w"]}`, "If-Match", s.get(one).etag()).has("record.formerIds", `["w"]`)
		s.want(200, "PUT "+one, "{"+record+"}").has("record.formerIds", "null", "record.id", `"x"`)
		s.want(403, "DELETE "+one, "")
		s.want(200, "DELETE "+one+"?nonce="+s.nonce(section, "x"), "").has("deleteVerified", "true")
		s.want(404, "GET "+one, "")
		s.want(404, "DELETE "+one, "")
	}
	s.want(201, "PUT /records/rumors/y", `{"text":"T"}`).has("record.id", `"y"`)
	s.want(400, "PUT /records/rumors/y", `{"id":"z","text":"T"}`).says("rename")
	s.want(400, "PUT /records/rumors", `{"text":"T"}`)
	s.want(400, "POST /records/rumors", `{"text":"T"}`)
	s.want(422, "POST /records/rumors", `{"id":"z"}`).says("text")
	s.want(409, "DELETE /records/terrains/fields?nonce="+s.nonce("terrain", "fields"), "").has("blockedBy.nodes", `["loft"]`)
	s.want(404, "GET /records/dragons", "")
}

func TestRoadsAndSingleRecords(t *testing.T) {
	s := serve(t)
	s.want(201, "POST /records/roads", `{"from":"loft","to":"bakery"}`)
	s.get("/records/roads").has("ids", `["mill bakery","loft bakery"]`)
	s.want(200, "DELETE /records/roads/mill%20bakery?nonce="+s.nonce("roads", "mill bakery"), "")
	s.want(200, "PATCH /records/world", `{"title":"Flour"}`).has("record.title", `"Flour"`, "record.start", `"mill"`)
	s.want(422, "PATCH /records/world", `{"start":"moon"}`)
	s.get("/records/lake").has("record", "null")
	s.want(200, "PUT /records/lake", `{"anglers":[{"id":"tom","name":"Tom","stake":5}]}`).has("record.anglers.0.name", `"Tom"`)
	s.want(400, "POST /records/world", `{"id":"x"}`)
	s.want(404, "GET /records/world/vale", "")
}

func TestImportBook(t *testing.T) {
	s := serve(t)
	const book = `{"book":"B","nodes":[{"code":"mill","name":"village","label":"M","act":1},{"code":"pond","name":"fields","label":"P","act":1}],
		"cycles":[{"num":1,"title":"C","acts":[{"id":"swim","title":"Swim","activateNode":"pond",` + questTexts + `}]}]}`
	s.want(400, "POST /import/book", `{"nodes":[]}`)
	s.want(422, "POST /import/book", strings.Replace(book, `"activateNode":"pond"`, `"activateNode":"moon"`, 1)).says("moon")
	s.want(201, "POST /import/book", book).has("ok", "true", "book", `"B"`, "nodesCreated", `["pond"]`, "nodesSkipped", `["mill"]`,
		"questsCreated", `["swim"]`, "total", `{"nodes":4,"quests":4}`, "saved", "true")
	s.get("/quest/swim").has("entity.bits.0.dc", "12")
	s.want(201, "POST /import/book", book).has("questsCreated", "[]", "questsSkipped", `["swim"]`)
}

func TestImportAnyFile(t *testing.T) {
	s := serve(t)
	dump, before := s.get("/export/all"), s.files()
	const sheet = "name,ac,hp,atk,damage\r\nBarn Owl,12,9,3,1d4+1\r\n"
	s.want(200, "POST /import?name=owls.csv&dryRun=true", sheet).has("added.monsters", `["barn_owl"]`)
	if s.files() != before {
		t.Error("a dry run changed the files")
	}
	s.want(200, "PUT /monster/moth", `{"hp":50}`)
	s.want(201, "POST /import", dump.text+strings.Repeat(" ", 2<<20))
	s.get("/monster/moth").has("entity.hp", "50")
	s.want(201, "POST /import?replace=true", dump.text).has("replaced.monsters", `["moth"]`)
	s.get("/export/all").has("data", asJSON(dump.at("data")))
	s.want(201, "POST /import?name=owls.csv", sheet)
	s.get("/monster/barn_owl").has("entity.dmgFlat", "1")
	s.want(400, "POST /import", "").says("the body: it is empty")
	s.want(400, "POST /import?name=cut.json", dump.text[:200])
}

func TestAnImportWaitsUntilEveryFileCanBeRead(t *testing.T) {
	s := serve(t)
	s.editQuestsByHand("quests:", "quests: [")
	const sheet = "name,ac,hp,atk,damage\nStoat,12,9,2,1d4\n"
	for request, body := range map[string]string{
		"POST /import?name=a.csv": sheet, "POST /import?name=a.csv&dryRun=true": sheet, "POST /import/book": `{"book":"b"}`,
	} {
		s.want(422, request, body).says("own files can be read", "quests.yaml")
	}
	s.editQuestsByHand("quests: [", "quests:")
	s.want(201, "POST /import?name=a.csv", sheet)
}
