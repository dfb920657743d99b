package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"codexofconquest/internal/jsonfile"
)

// Record turns a whole or partial record in the original's shape into ours. It changes names and forms, and nothing
// of the meaning: a null stays null, and a field that it does not know is left for the loader to refuse.
func Record(section string, original json.RawMessage) (json.RawMessage, error) {
	data, err := jsonfile.Clean(original)
	if err != nil {
		return nil, fmt.Errorf("cannot read the record: %w", err)
	}
	record := objectOf(parse(data))
	if record == nil {
		return nil, errors.New("cannot read the record: it is not a JSON object")
	}
	reshape(section, record)
	return encode(nil, record), nil
}

func reshape(section string, record *object) {
	switch section {
	case "places":
		reshapePlace(record)
	case "monsters":
		record.rename("key", "id")
	case "terrains":
		reshapeTerrain(record)
	case "people":
		reshapePerson(record)
	case "quests":
		if record.get("activateCond") != nil && !isFunction(record.get("activateCond")) {
			record.set("activateCond", newObject("__fn", record.get("activateCond")))
		}
	}
}

func reshapePlace(place *object) {
	place.rename("code", "id")
	place.rename("name", "terrain")
	// The world works these out from its people and contracts.
	for _, derived := range []string{"num", "npc", "isEpicBattleground", "bossKey"} {
		place.take(derived)
	}
	written := objectOf(place.take("written"))
	if written.has("act") && place.text("act") == "1" {
		place.set("act", nil)
	}
	if was, now := written.child("battle"), place.child("battle"); was != nil && was.text("key") == now.text("key") &&
		cmp.Or(was.text("count"), "1") == now.text("count") && cmp.Or(was.text("label"), now.text("label")) == now.text("label") {
		place.set("battle", was)
	}
	if names, isText := place.get("loot").(string); isText {
		place.set("loot", lootOf(names, written.list("loot")))
	}
}

// lootOf reads "Rope · Lantern". The items as they were written stand in for the names, unless those have been changed.
func lootOf(names string, written []any) []any {
	loot := []any{}
	for name := range strings.SplitSeq(names, "·") {
		if name = strings.TrimSpace(name); name != "" {
			loot = append(loot, newObject("name", name))
		}
	}
	count := 0
	for _, item := range written {
		name := objectOf(item).text("name")
		if !strings.Contains(names, name) {
			return loot
		}
		count += 1 + strings.Count(name, "·")
	}
	if count == len(loot) && count > 0 {
		return written
	}
	return loot
}

func reshapeTerrain(terrain *object) {
	terrain.rename("key", "id")
	terrain.take("isEpicBattleground")
	roster := terrain.list("monsters")
	for i, monster := range roster {
		if key := objectOf(monster).text("key"); key != "" {
			roster[i] = key
		}
	}
}

// reshapePerson turns a profile's {greeting, dialogue} into lines of the matching pool.
func reshapePerson(person *object) {
	person.rename("key", "id")
	person.rename("neutral", "impartial")
	for _, pool := range pools {
		if stage := person.child(pool); stage != nil {
			person.set(pool, linesOf(stage.get("greeting"), stage.get("dialogue"), stage.get("special")))
		}
	}
	if quote := linesOf(person.take("quote")); len(quote) > 0 && isEmpty(person.get("impartial")) {
		person.set("impartial", quote)
	}
}

var pools = []string{"impartial", "questActive", "friendly", "dearFriend"}

// linesOf gathers the texts among values and lists of values.
func linesOf(values ...any) []any {
	lines := []any{}
	for _, value := range values {
		if list, isList := value.([]any); isList {
			lines = append(lines, linesOf(list...)...)
		} else if !isEmpty(textOf(value)) {
			lines = append(lines, value)
		}
	}
	return lines
}
