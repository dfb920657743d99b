package builder

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

func audit(c *call) *reply {
	report, suggestions := c.report(), c.suggestions()
	switch format := c.query.Get("format"); format {
	case "", "json":
		return answer(object{
			"ok": report.OK, "errors": list(report.Errors), "warnings": list(report.Warnings), "suggestions": suggestions, "parse": list(c.Findings),
			"summary": object{"errors": len(report.Errors), "warnings": len(report.Warnings), "suggestions": len(suggestions)},
		})
	case "text":
		var text strings.Builder
		for _, finding := range slices.Concat(report.Errors, report.Warnings) {
			fmt.Fprintf(&text, "%s: %s\n", finding.Severity, finding)
		}
		for _, finding := range suggestions {
			fmt.Fprintf(&text, "%s: %s\n", finding.Severity, finding)
		}
		fmt.Fprintf(&text, "%s, %s, %s.\n", phrase.Count(len(report.Errors), "error"),
			phrase.Count(len(report.Warnings), "warning"), phrase.Count(len(suggestions), "suggestion"))
		return answer(text.String())
	default:
		return refuse(http.StatusBadRequest, "format must be json or text, not %q", format)
	}
}

// suggestions are gaps that one request can fill.
func (v *view) suggestions() []worldfs.Finding {
	found := []worldfs.Finding{}
	for i, monster := range v.World.Monsters {
		if len(monster.Trophy) == 0 {
			finding := v.Finding(world.Location{string(world.Monsters)}.Index(i).Then("trophy"), monster.Name+" leaves no trophy", "POST /api/monster/"+monster.ID+"/drop")
			finding.Severity = "suggestion"
			found = append(found, finding)
		}
	}
	return found
}

// exportNames gives the name of each collection of the dump that is not simply its key in lower case.
var exportNames = map[string]string{"BIRKA_NPC_PROFILES": "npc_profiles", "LAKE_MAGIC_DB": "lake_magic"}

func export(c *call) *reply {
	all := dump.All(c.World)
	collections, names := object{"all": all.Data}, []string{"all"}
	for _, member := range all.Data {
		name := cmp.Or(exportNames[member.Key], strings.ToLower(member.Key))
		collections[name], names = member.Value, append(names, name)
	}
	collections["fish_pool"] = object{"day": collections["fish_pool"], "night": collections["night_fish_pool"]}
	name := c.request.PathValue("collection")
	data, known := collections[name]
	if !known {
		return refuse(http.StatusNotFound, "there is no collection %q", name).with(object{"available": names})
	}
	if format := cmp.Or(c.query.Get("format"), "json"); format != "json" {
		return refuse(http.StatusBadRequest, "format must be json, not %q", format)
	}
	return answer(object{"collection": name, "format": "json", "data": data})
}
