package worldfs

import (
	"fmt"
	"strings"
	"unicode"

	"codexofconquest/internal/world"
)

// claim is a value that must be unique within a scope.
type claim struct{ scope, value string }

// unique reports the second use of a value within a scope. What says which value it is, as in `the id "inn"`.
func (v *validator) unique(scope, at world.Location, what, value, fix string) {
	key := claim{keyOf(scope), value}
	if first, taken := v.taken[key]; taken {
		v.fault(at, fmt.Sprintf("%s is already used at %s", what, v.Locate(first)), fix)
		return
	}
	v.taken[key] = at.Then()
}

// wellFormed tests an id, which becomes part of action ids such as talk:miller.
func (v *validator) wellFormed(at world.Location, id string) {
	if strings.ContainsFunc(id, func(char rune) bool { return char == ':' || unicode.IsSpace(char) || !unicode.IsGraphic(char) }) {
		v.fault(at, fmt.Sprintf("the id %s holds a space, a colon or an invisible character", quote(id)), "write "+quote(world.Slug(id)))
	}
}

func (v *validator) identity(at world.Location, part any) {
	record, ok := part.(interface{ Identity() world.Record })
	if _, isStep := part.(*world.Step); !ok || isStep {
		return
	}
	identity, list := record.Identity(), at[:len(at)-1]
	v.wellFormed(at.Then("id"), identity.ID)
	if _, isItem := part.(*world.Item); isItem {
		if !inCatalog(at) {
			return
		}
		v.require(identity.ID != "", at.Then("id"), "this item has no id", "add one, or write the item inside the quest that gives it")
	}
	if identity.ID != "" {
		v.unique(list, at.Then("id"), "the id "+quote(identity.ID), identity.ID, "give one of them another id")
	}
	for i, former := range identity.FormerIDs {
		v.unique(list, at.Then("formerIds").Index(i), "the id "+quote(former), former,
			"keep it in one record only, so that a save can tell which it means")
	}
}

// inCatalog tells an item that others refer to from one written in place.
func inCatalog(item world.Location) bool {
	return item[0] == "items" || len(item) == 3 && item[0] == "rules" && item[1] == "gear"
}

// generatedIDs keeps the catalogue's ids apart from those of the weapons and trophies that the game makes.
func (v *validator) generatedIDs() {
	made := world.New(world.Content{Rules: world.Rules{Loot: v.World.Rules.Loot}, Monsters: v.World.Monsters})
	test := func(list world.Location, items []world.Item) {
		for i := range items {
			if clash := made.Item(items[i].ID); clash != nil {
				v.fault(list.Index(i).Then("id"),
					fmt.Sprintf("the id %s is taken by the %s %s, which the game makes itself", quote(clash.ID), clash.Type, quote(clash.Name)),
					"give this item another id")
			}
		}
	}
	test(world.Location{"items"}, v.World.Items)
	test(world.Location{"rules", "gear"}, v.World.Rules.Gear)
}
