package bot

import (
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/quest"
)

// kind is a sort of fact: one of world.GamePaths, or one of the planner's own.
type kind string

// The game's own paths, as far as the planner can move them.
const (
	gold             kind = "hero.gold"
	health           kind = "hero.hp"
	experience       kind = "hero.xp"
	level            kind = "hero.level"
	day              kind = "game.day"
	act              kind = "game.act"
	pressure         kind = "game.pressure"
	shards           kind = "game.shards"
	deeds            kind = "game.deeds"
	wins             kind = "game.battlesWon"
	casts            kind = "game.casts"
	catches          kind = "game.catches"
	bestCatch        kind = "game.bestCatch"
	itemChecked      kind = "game.lastItemCheck"
	kills            kind = "monsterKills"
	fishCaught       kind = "fishCaught"
	anglerBeaten     kind = "anglersBeaten"
	battleWon        kind = "defeatedBattles"
	visited          kind = "visited"
	sleptAt          kind = "sleptAtNodes"
	favor            kind = "favor"
	talks            kind = "talks"
	journal          kind = "journal"
	contractStarted  kind = "contractsStarted"
	contractSlain    kind = "contractsSlain"
	contractReturned kind = "contractsReturned"
)

// The planner's own kinds. Each reads as it would in a sentence.
const (
	flagSet       kind = "the flag"
	flagCleared   kind = "the clearing of the flag"
	valueSet      kind = "the value"
	counter       kind = "the counter"
	itemHeld      kind = "the item"
	itemTaken     kind = "the loss of the item"
	questBegun    kind = "the start of the quest"
	questDone     kind = "the quest"
	questComplete kind = "the completion of the quest"
	questFailed   kind = "the failure of the quest"
	questsNamed   kind = "quests whose id begins"
	optionTaken   kind = "the option"
	monsterMet    kind = "a meeting with"
	restsAt       kind = "short rests at"
	friends       kind = "friends"
	presence      kind = "presence at"
	night         kind = "night"
	// blessing is the curse with its sign turned, so that more is better, as with every other fact.
	blessing kind = "a curse"
)

// fact is something about a game that can be counted.
type fact struct {
	kind kind
	key  string
}

// need asks for at least so much of a fact, or if it is negated, for less.
type need struct {
	fact
	least   int
	negated bool
}

func atLeast(least int, of kind, key string) need { return need{fact: fact{of, key}, least: least} }

func one(of kind, key string) need { return atLeast(1, of, key) }

func (p *player) met(n need) bool { return p.have(n.fact) >= n.least != n.negated }

// have is how much of a fact the hero has now.
func (p *player) have(f fact) int {
	g, story := p.g, &p.g.Story
	switch f.kind {
	case flagSet:
		return dice.OneIf(story.Vars[f.key].Truthy())
	case valueSet:
		name, _, _ := strings.Cut(f.key, equals)
		return dice.OneIf(valueKey(name, g.Quests().Value(name).Value) == f.key)
	case counter:
		return story.Vars[f.key].Int()
	case itemHeld:
		return g.Hero.Count(f.key)
	case questBegun:
		return dice.OneIf(story.Status(f.key) != "")
	case questDone:
		return dice.OneIf(story.Finished(f.key))
	case questComplete:
		return dice.OneIf(story.Status(f.key) == quest.Complete)
	case questFailed:
		return dice.OneIf(story.Status(f.key) == quest.Failed)
	case questsNamed, friends:
		return countIf(p.members(f), p.met)
	case optionTaken:
		return dice.OneIf(p.has(f))
	case monsterMet:
		_, seen := g.Kills[f.key]
		return dice.OneIf(seen)
	case restsAt:
		return p.host.RestsAt(f.key)
	case presence:
		return dice.OneIf(g.Place == f.key)
	case night:
		return dice.OneIf(g.Night())
	case blessing:
		return -g.Curse()
	default:
		return p.host.Read(string(f.kind), f.key)
	}
}

// members are the needs of which a tally counts those that are met.
func (p *player) members(tally fact) []need {
	w, least, of := p.World, 1, tally.kind
	var keys []string
	switch tally.kind {
	case questsNamed:
		of, keys = questDone, slices.DeleteFunc(ids(w.Quests), func(id string) bool { return !strings.HasPrefix(id, tally.key) })
	case friends:
		// The key is the favour, and then who counts.
		fields := strings.Fields(tally.key)
		least, _ = strconv.Atoi(fields[0])
		if of, keys = favor, fields[1:]; len(keys) == 0 {
			keys = ids(w.People)
		}
	case favor, talks:
		keys = ids(w.People)
	case visited, sleptAt:
		keys = ids(w.Places)
	case kills, fishCaught:
		keys = ids(w.Monsters)
	case journal:
		keys = ids(w.Journal)
	case anglerBeaten:
		keys = ids(w.Lake.Anglers)
	case battleWon:
		keys = p.battleCodes
	case contractStarted, contractSlain, contractReturned:
		keys = ids(w.Contracts)
	default:
	}
	return each(keys, func(key string) need { return atLeast(least, of, key) })
}

func each[T, U any](list []T, change func(T) U) []U {
	changed := make([]U, len(list))
	for i, value := range list {
		changed[i] = change(value)
	}
	return changed
}

func countIf[T any](list []T, test func(T) bool) (count int) {
	for _, value := range list {
		count += dice.OneIf(test(value))
	}
	return count
}
