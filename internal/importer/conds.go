package importer

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// ignoredIn lists the terms that the original read only in the other column.
var ignoredIn = map[string][]string{
	"gate": {"questsComplete", "items", "itemsAll", "atNode"},
	"completion": {
		"flagEquals", "nodes", "sleptAt", "questsAttempted", "questsDone", "notBattles", "favorMin", "shardsMin",
		"restedAtMin", "dayMin", "dayMax",
	},
}

// savePaths maps the fields of the original's save to the paths that read the same here.
var savePaths = map[string]string{
	"gold": "hero.gold", "hp": "hero.hp", "xp": "hero.xp", "level": "hero.level", "day": "game.day", "shards": "game.shards",
	"voidPressure": "game.pressure", "abilityScores.str": "hero.str", "abilityScores.dex": "hero.dex", "abilityScores.con": "hero.con",
	"abilityScores.int": "hero.int", "abilityScores.wis": "hero.wis", "abilityScores.cha": "hero.cha",
}

func translateCond(r *record, cond *object, column, at string) {
	if cond == nil {
		return
	}
	for _, operator := range []string{"all", "any", "not"} {
		if cond.get(operator) == nil {
			continue
		}
		for _, sibling := range cond.names() {
			if sibling != operator && sibling != "_legacyFn" {
				r.ignore(cond, sibling, at+"."+sibling)
			}
		}
		translateCond(r, cond.child(operator), column, at+"."+operator)
		for i, branch := range cond.list(operator) {
			translateCond(r, objectOf(branch), column, fmt.Sprintf("%s.%s[%d]", at, operator, i))
		}
		return
	}
	for _, term := range ignoredIn[column] {
		r.ignore(cond, term, at+"."+term)
	}
	translatePaths(r, cond)
	for _, term := range []string{"flags", "notFlags", "flagsAny"} {
		renameFlag(r, cond, term)
	}
	equals := cond.child("flagEquals")
	for _, name := range equals.names() {
		equals.rename(name, ourFlag(r, name))
	}
}

func translatePaths(r *record, cond *object) {
	ourPath := func(path string) string {
		if ours, known := savePaths[path]; known {
			r.change(causePath, "%s is now %s", path, ours)
			return ours
		}
		if _, _, known := world.FindGamePath(path); known {
			return path
		}
		return ourFlag(r, path)
	}
	// A flag could be any field of the save, tested for truth.
	for i, flag := range slices.Backward(cond.list("flags")) {
		if savePaths[textOf(flag)] != "" {
			cond.set("flagsPath", append(cond.list("flagsPath"), flag))
			cond.set("flags", slices.Delete(cond.list("flags"), i, i+1))
		}
	}
	for i, entry := range cond.list("flagsPath") {
		if path, isText := entry.(string); isText {
			cond.list("flagsPath")[i] = ourPath(path)
		}
	}
	for _, entry := range cond.list("countMin") {
		if path := objectOf(entry).text("path"); path != "" {
			objectOf(entry).set("path", ourPath(path))
		}
	}
}

// renameFlag mends a field that holds a flag or a list of flags.
func renameFlag(r *record, owner *object, field string) {
	if name, isText := owner.get(field).(string); isText {
		owner.set(field, ourFlag(r, name))
	}
	for i, entry := range owner.list(field) {
		if name, isText := entry.(string); isText {
			owner.list(field)[i] = ourFlag(r, name)
		}
	}
}

func ourFlag(r *record, name string) string {
	if ours := savePaths[name]; ours != "" {
		r.todo(causeSaveField, "%s no longer touches the game; countMin can read %s", name, ours)
	}
	allowed := flagName(name)
	if allowed != name {
		r.change(causeRenamed, "%q is now %s", name, allowed)
	}
	return allowed
}

// flagName gives a name that a flag may have here. It depends on nothing else, so that every mention agrees.
func flagName(name string) string {
	name = strings.Join(strings.Fields(name), "_")
	if _, _, taken := world.FindGamePath(name); taken || strings.HasPrefix(name, "hero.") || strings.HasPrefix(name, "game.") {
		return "flag_" + name
	}
	return name
}
