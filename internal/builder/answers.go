package builder

import (
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// The top-level keys of answers. A key is text unless it ends in a mark of its type: see keyTypes.
const (
	savedKeys   = " ok? autoSaved? savePath"
	entityKeys  = "ok? entity{} connections{} _meta{}"
	countKeys   = "ok? start places# nodes# monsters# terrains# quests# npcs# journal# epics# acts# shards# decisions# tales# books#"
	contextKeys = "ok? quests[] npcs[] flags{} traps[]"
	lootKeys    = "ok? totalWeight# gap# coverage entries[] typeBreakdown{} suggestions[]"
	dropKeys    = "ok? key drop*"
	recordKeys  = "ok? section id record* etag file"
	deletedKeys = "id wasEntity{} deleteVerified?" + savedKeys
)

// answerKeys is by method and path, with T for any kind's name.
var answerKeys = map[string]string{
	"GET /ping":                      countKeys + " world title dir version# loaded?",
	"GET /count":                     countKeys,
	"GET /schema":                    "ok? node{} quest{} monster{} npc{} terrain{}",
	"GET /openapi.json":              "openapi info{} paths{} components{} security[]",
	"GET /audit":                     "ok? errors[] warnings[] suggestions[] parse[] summary{}",
	"GET /export/{collection}":       "collection format data*",
	"GET /quest/{id}/chain":          "ok? id upstream[] downstream[]",
	"GET /location/{id}":             "ok? code node{} terrain{} coords{} links{} counts{} quests[] monsters[] npcs[] waypointQuests[]",
	"GET /context/{id}":              contextKeys + " code",
	"GET /context":                   contextKeys + " arc",
	"POST /nonce":                    "ok? nonce type id expiresAt",
	"POST /rename":                   "section from id warnings[]" + savedKeys,
	"POST /undo":                     "undone version#" + savedKeys,
	"POST /save":                     "ok? backup primary bytes#",
	"POST /import/book":              "book nodesCreated[] nodesSkipped[] questsCreated[] questsSkipped[] npcsCreated[] npcsSkipped[] errors[] total{} saved?" + savedKeys,
	"POST /import":                   "kind added{} replaced{} unchanged{} skipped{} dropped{} changes[] todo[] dryRun?" + savedKeys,
	"GET /count/Ts":                  "ok? type count# Ts#",
	"GET /schema/T":                  "type section required[] readOnly[] fields{}",
	"GET /list/T":                    "count# ids[]",
	"GET /list/ids/T":                "type count# ids[]",
	"GET /T/{id}":                    entityKeys,
	"POST /T":                        entityKeys + " id defaults{} ignored[]" + savedKeys,
	"PUT /T/{id}":                    entityKeys + " id fields[] verified?" + savedKeys,
	"DELETE /T/{id}":                 deletedKeys,
	"DELETE /T/{id}/field/{field}":   entityKeys + " id field was*" + savedKeys,
	"GET /loot-drop":                 "ok? count# drops[] _meta{}",
	"GET /loot":                      lootKeys,
	"PUT /loot":                      lootKeys + savedKeys,
	"PUT /loot/{index}":              lootKeys + savedKeys,
	"GET /monster/{id}/drop":         dropKeys,
	"POST /monster/{id}/drop":        dropKeys + savedKeys,
	"PUT /monster/{id}/drop":         dropKeys + savedKeys,
	"DELETE /monster/{id}/drop":      "key wasEntity*" + savedKeys,
	"GET /records":                   "ok? sections{}",
	"GET /records/{section}":         recordKeys + " count# ids[] records[]",
	"POST /records/{section}":        recordKeys + savedKeys,
	"PUT /records/{section}":         recordKeys + savedKeys,
	"PATCH /records/{section}":       recordKeys + savedKeys,
	"GET /records/{section}/{id}":    recordKeys,
	"PUT /records/{section}/{id}":    recordKeys + savedKeys,
	"PATCH /records/{section}/{id}":  recordKeys + savedKeys,
	"DELETE /records/{section}/{id}": deletedKeys,
}

var keyTypes = map[string]string{
	"": huma.TypeString, "?": huma.TypeBoolean, "#": huma.TypeInteger, "[]": huma.TypeArray, "{}": huma.TypeObject, "*": "",
}

// success describes the route's answer.
func (r route) success() *huma.Schema {
	keys := answerKeys[r.method+" "+r.path]
	if r.of != nil {
		keys = strings.Replace(answerKeys[r.method+" "+strings.Replace(r.path, r.of.name, "T", 1)], "Ts#", r.of.name+"s#", 1)
		if r.method == http.MethodPost {
			keys += " " + r.of.idField
			if r.of == nodeKind {
				keys += " coords{}"
			}
		}
	}
	body := &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{}}
	for key := range strings.FieldsSeq(keys) {
		name := strings.TrimRight(key, "?#[]{}*")
		body.Properties[name] = &huma.Schema{Type: keyTypes[key[len(name):]]}
	}
	if r.of != nil && r.path == "/list/"+r.of.name {
		body.Description = "With ids=true"
		return &huma.Schema{OneOf: []*huma.Schema{body, {Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeObject}}}}
	}
	return body
}
