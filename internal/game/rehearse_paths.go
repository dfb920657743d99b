package game

import (
	"slices"
	"strings"

	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// mostStagedDeaths keeps a gate that asks for a million deaths from filling the hero's record.
const mostStagedDeaths = 100

// raise brings a counter or a game path up to a figure, as far as the world allows.
func (s stagehand) raise(path string, least int) {
	short := func() bool { return s.Quests().Value(path).Int() < least }
	known, key, ofGame := world.FindGamePath(path)
	name := known.Name[strings.Index(known.Name, ".")+1:]
	switch {
	case !short():
	case !ofGame:
		put(&s.Story.Vars, path, world.Scalar{Value: least})
	case strings.HasPrefix(path, "hero."):
		s.raiseHero(name, least)
	case strings.HasPrefix(path, "game."):
		s.raiseGame(name, least)
	case key != "":
		s.raiseTally(name, key, least)
	default:
		for _, id := range s.keysOf(known) {
			if short() {
				s.raise(name+"."+id, 1)
			}
		}
	}
}

func (s stagehand) keysOf(path world.GamePath) []string {
	switch path.Name {
	case "defeatedBattles":
		return s.World.IDs(world.Monsters)
	case "fishCaught":
		return slices.DeleteFunc(s.World.IDs(world.Monsters), func(id string) bool { return s.World.Monster(id).FishRank == 0 })
	default:
		return s.World.IDs(world.Collection(path.Keys))
	}
}

func (s stagehand) raiseHero(name string, least int) {
	h, levels := &s.Hero, s.World.Rules.Levels
	switch name {
	case "gold":
		h.Gold = least
	case "hp":
		h.HP, h.HPMax = least, max(least, h.HPMax)
	case "xp":
		h.XP = least
	case "level":
		h.XP = max(h.XP, levels[min(least, len(levels))-1].XP)
	case "deaths":
		for h.Deaths() < min(least, mostStagedDeaths) {
			h.Tattoos = append(h.Tattoos, hero.Tattoo{Day: s.Day(), Level: h.Level, Slayer: "Misadventure"})
		}
	default:
		ability := world.Ability(strings.ToUpper(name))
		h.Raise(ability, least-*h.Scores.Of(ability))
	}
	for sheet := s.Sheet(); sheet.LevelDue(); h.Points = 0 {
		sheet.LevelUp(&s.Stream, s.Day())
	}
}

func (s stagehand) raiseGame(name string, least int) {
	campaign := &s.World.Campaign
	switch name {
	case "day":
		s.wakeAt(s.Clock.Minute + (least-s.Day())*MinutesADay)
	case "act":
		s.Act = max(s.Act, min(least, len(campaign.Acts)))
	case "pressure":
		s.Clock.Pressure = max(0, min(least, campaign.Tide.Limit-1))
	case "shards":
		for _, shard := range campaign.Shards {
			if len(s.Shards) < least {
				s.latch(&s.Shards, shard.ID, nil)
			}
		}
	case "deeds":
		s.doDeeds(least)
	case "battlesWon":
		s.BattlesWon = least
	case "casts":
		s.Angling.Casts = least
	case "catches":
		if fish := s.keysOf(world.GamePath{Name: "fishCaught"}); len(fish) > 0 {
			s.raise("fishCaught."+fish[0], least)
		}
	case "bestCatch":
		s.Angling.BestRank = least
	case "newGamePlus":
		s.Cycle = least
	case "lastItemCheck":
		s.Story.LastItemCheck = true
	}
}

func (s stagehand) doDeeds(least int) {
	if s.doingDeeds {
		return // a deed can itself ask for deeds
	}
	s.doingDeeds = true
	for _, deed := range s.World.Campaign.Deeds {
		switch {
		case s.DeedsDone() >= least:
		case deed.Lasting:
			s.latch(&s.Deeds, deed.ID, nil)
		default:
			s.meet(deed.When)
		}
	}
}

func (s stagehand) raiseTally(name, key string, least int) {
	switch name {
	case "monsterKills", "catKills":
		put(&s.Kills, key, least)
	case "fishCaught":
		put(&s.Angling.Caught, key, least)
	case "defeatedBattles":
		put(&s.Battles, key, least)
	case "anglersBeaten":
		s.latch(&s.Angling.Beaten, key, nil)
	case "journal":
		s.latch(&s.Journal, key, nil)
	case "visited":
		entry(&s.Visits, key)
	case "sleptAtNodes":
		entry(&s.Visits, key).Slept = true
	case "favor":
		entry(&s.Bonds, key).Favor = min(least, quest.MostFavor)
	case "talks":
		entry(&s.Bonds, key).Talks = least
	case "contractsStarted":
		entry(&s.Promises, key).Stage = Accepted
	case "contractsSlain":
		entry(&s.Promises, key).Stage = Slain
	case "contractsReturned":
		entry(&s.Promises, key).Stage = Returned
	}
}
