package game

import (
	"slices"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

// host is the game as quests see it. It keeps the methods that change the game out of Game's own.
type host struct{ *Game }

func (h host) PlaceID() string                         { return h.Place }
func (h host) RestsAt(place string) int                { return peek(h.Visits, place).Rests }
func (h host) Emit(e event.Event)                      { h.emit(e) }
func (h host) RaiseFavor(person *world.Person, to int) { h.raiseFavor(person, to) }
func (h host) PassTime(minutes int)                    { h.passTime(minutes) }
func (h host) AddPressure(points int)                  { h.addPressure(points, event.Bargain) }

// Read gives the value of one of world.GamePaths.
func (h host) Read(path, key string) int {
	if name, ok := strings.CutPrefix(path, "hero."); ok {
		return h.readHero(name)
	}
	if name, ok := strings.CutPrefix(path, "game."); ok {
		return h.readGame(name)
	}
	return h.readTally(path, key)
}

func (h host) readHero(name string) int {
	switch name {
	case "gold":
		return h.Hero.Gold
	case "hp":
		return h.Hero.HP
	case "xp":
		return h.Hero.XP
	case "level":
		return h.Hero.Level
	case "deaths":
		return h.Hero.Deaths()
	default:
		return *h.Hero.Scores.Of(world.Ability(strings.ToUpper(name)))
	}
}

func (h host) readGame(name string) int {
	switch name {
	case "day":
		return h.Day()
	case "act":
		return h.Act
	case "pressure":
		return h.Clock.Pressure
	case "shards":
		return len(h.Shards)
	case "deeds":
		return h.DeedsDone()
	case "battlesWon":
		return h.BattlesWon
	case "casts":
		return h.Angling.Casts
	case "catches":
		return h.Angling.Catches()
	case "bestCatch":
		return h.Angling.BestRank
	case "newGamePlus":
		return h.Cycle
	case "lastItemCheck":
		return dice.OneIf(h.Story.LastItemCheck)
	default:
		return 0
	}
}

func (h host) readTally(path, key string) int {
	itself := func(n int) int { return n }
	switch path {
	case "monsterKills", "catKills":
		return tally(h.Kills, key, itself)
	case "fishCaught":
		return tally(h.Angling.Caught, key, itself)
	case "defeatedBattles":
		return tally(h.Battles, key, itself)
	case "anglersBeaten":
		return tallyList(h.Angling.Beaten, key)
	case "journal":
		return tallyList(h.Journal, key)
	case "visited":
		return tally(h.Visits, key, func(*Visit) int { return 1 })
	case "sleptAtNodes":
		return tally(h.Visits, key, func(v *Visit) int { return dice.OneIf(v.Slept) })
	case "favor":
		return tally(h.Bonds, key, func(b *Bond) int { return b.Favor })
	case "talks":
		return tally(h.Bonds, key, func(b *Bond) int { return b.Talks })
	case "contractsStarted":
		return tally(h.Promises, key, func(p *Promise) int { return dice.OneIf(p.Stage != "") })
	case "contractsSlain":
		return tally(h.Promises, key, func(p *Promise) int { return dice.OneIf(p.Stage == Slain || p.Stage == Returned) })
	case "contractsReturned":
		return tally(h.Promises, key, func(p *Promise) int { return dice.OneIf(p.Stage == Returned) })
	default:
		return 0
	}
}

// tally reads one key's figure, or with no key, counts the keys whose figure is above 0.
func tally[V any](records map[string]V, key string, figure func(V) int) (count int) {
	if key != "" {
		if record, ok := records[key]; ok {
			return figure(record)
		}
		return 0
	}
	for _, record := range records {
		count += dice.OneIf(figure(record) > 0)
	}
	return count
}

func tallyList(ids []string, key string) int {
	if key == "" {
		return len(ids)
	}
	return dice.OneIf(slices.Contains(ids, key))
}
