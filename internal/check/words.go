package check

import (
	"fmt"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// wording puts an id into the words for its kind.
var wording = map[kind]string{
	flag: "the flag %q", battle: "the battle %q won", itemLike: "an item like %q", standing: "the standing %q",
	active: "the quest %q begun", done: "the quest %q done", complete: "the quest %q complete", failed: "the quest %q failed",
	present: "the hero at %q", visited: "a visit to %q", sleptThere: "a sleep at %q", talks: "a talk with %q",
	journal: "the journal entry %q", outfished: "the angler %q beaten",
	promised: "the contract %q accepted", slain: "the boss of the contract %q beaten", returned: "the contract %q returned",
	terrain: "a place or open country with the terrain %q", wayside: "open country with the terrain %q",
	ground: "open country with the ground %q", busy: "a quest or contract of %q in hand",
}

// bareWording is for the kinds that have no id.
var bareWording = map[kind]string{
	night: "night", board: "a notice board", lake: "a lake to fish in", rod: "a rod", ended: "the story to end",
	fought: "a fight", sizeUp: "a bait with sizeUp",
}

// String says what the claim asks for. It is "" for the model's own workings.
func (c claim) String() string {
	if words, ok := wording[c.kind]; ok && c.id != "" && c.least <= 1 {
		return fmt.Sprintf(words, c.id)
	}
	switch c.kind {
	case item:
		if c.least > 1 {
			return fmt.Sprintf("%d of the item %q", c.least, c.id)
		}
		return named("item", c.id)
	case counter:
		return fmt.Sprintf("the counter %q at %d", c.id, c.least)
	case value:
		return fmt.Sprintf("%q to equal %s", c.id, c.detail)
	case prefixed:
		return fmt.Sprintf("%s done whose id starts with %q", phrase.Count(c.least, "quest"), c.id)
	case friends:
		return fmt.Sprintf("favour %s with %d of the people", c.detail, c.least)
	case rested:
		return fmt.Sprintf("%s at %q", phrase.Count(c.least, "rest"), c.id)
	case day, act, level:
		return fmt.Sprintf("%s %d or later", c.kind[len("game."):], c.least)
	case shards, deeds:
		return phrase.Count(c.least, string(c.kind[len("game."):len(c.kind)-1]))
	case gold:
		return phrase.Gold(c.least)
	case curse:
		return fmt.Sprintf("a curse of %d or more", c.least)
	case catchBonus:
		return fmt.Sprintf("+%d to Catch from rods, baits and effects", c.least)
	default:
	}
	if _, _, isPath := world.FindGamePath(string(c.kind)); isPath {
		return fmt.Sprintf("%s at %d", phrase.Join(".", string(c.kind), c.id), c.least)
	}
	return bareWording[c.kind]
}

// unsupplied is the cause for a claim that nothing in the world adds to.
func unsupplied(c claim) cause {
	with := func(why, fix string) cause { return cause{why: "it needs " + c.String() + ", " + why, fix: fix} }
	switch c.kind {
	case flag, value:
		return with("which nothing sets", "set it with a bit, or mend its name")
	case counter:
		return with("which nothing raises", "raise it with a counter bit, or mend its name")
	case item, itemLike:
		return with("which nothing grants", "give it as a reward, as loot or in a vendor's stock")
	case complete:
		return with("but that quest has no completion, so it ends as done", "write questsDone")
	case failed:
		return with("but that quest cannot fail", "give it a top-level check that is not retryable, or remove the term")
	case active:
		return with("and that quest can never start", "give it a way to start")
	case board:
		return with("and no place has one", `add "board: true" to a place, or give the quest an activateNode`)
	case lake:
		return with("and no place is one", `add "isFishingLake: true" to a place`)
	case terrain, wayside, ground:
		return with("and there is none that can be walked to", `give a place that terrain, or mark a terrain "wild: true" with a ground near the roads`)
	case busy:
		return with("and there is none", `add "npc:" to one of the person's quests, or remove the pool`)
	case ended:
		return with("and nothing ends it", "add a finale to the world, or a finalBattle to a place")
	default:
		return with("and the world has none", "add what it asks for, or remove the term")
	}
}
