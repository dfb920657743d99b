package quest

import (
	"maps"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// Holds tests a gate or a when. A nil condition holds.
func (m Machine) Holds(c *world.Cond) bool { return m.lack(c, false).term == satisfied }

// Completes tests a completion, where flagsAny, battles, questsComplete and items form one pool.
func (m Machine) Completes(c *world.Cond) bool { return m.lack(c, true).term == satisfied }

// Open reports whether a quest's gate is open. A legacy activateCond is never run, and counts as false.
func (m Machine) Open(q *world.Quest) bool {
	return len(q.ActivateCond) == 0 && (q.Gate != nil && q.Gate.LegacyFn || m.Holds(q.Gate))
}

// Passage is the text of the first passage that applies, or "".
func (m Machine) Passage(passages []world.Passage) string {
	for _, passage := range passages {
		if (passage.Flag == "" || m.flag(passage.Flag)) && m.Holds(passage.When) {
			return passage.Text
		}
	}
	return ""
}

// lack is the first term that a condition fails on, kept so that Why can put it in words.
type lack struct {
	term term
	id   string
	n    int
}

type term uint8

const (
	satisfied term = iota
	lacksStory
	pastChance
	lacksCount
	lacksBattle
	lacksQuest
	lacksItem
	lacksPresence
	lacksVisit
	lacksSleep
	lacksRests
	lacksFavor
	lacksFriends
	lacksShards
	lacksDay
	lacksAct
	lacksLevel
	tooCursed
	lacksStanding
	lacksNight
	lacksDaylight
)

func (m Machine) lack(c *world.Cond, pooled bool) lack {
	switch {
	case c == nil:
		return lack{}
	case c.All != nil:
		return firstLack(c.All, func(part world.Cond) lack { return m.lack(&part, pooled) })
	case c.Any != nil:
		missing := lack{term: lacksStory}
		for i := len(c.Any) - 1; i >= 0 && missing.term != satisfied; i-- {
			missing = m.lack(&c.Any[i], pooled)
		}
		return missing
	case c.Not != nil:
		return unless(m.lack(c.Not, pooled).term != satisfied, lack{term: pastChance})
	}
	if missing := m.lackInPool(c, pooled); missing.term != satisfied {
		return missing
	}
	for _, test := range [...]func(*world.Cond) lack{m.lackInStory, m.lackInTravels, m.lackInFriends, m.lackInProgress} {
		if missing := test(c); missing.term != satisfied {
			return missing
		}
	}
	return lack{}
}

// lackInPool tests the four terms that differ between a completion and any other condition.
func (m Machine) lackInPool(c *world.Cond, pooled bool) lack {
	complete := func(id string) bool { return m.Status(id) == Complete }
	if pooled {
		empty := len(c.FlagsAny)+len(c.Battles)+len(c.QuestsComplete)+len(c.Items) == 0
		return unless(empty || slices.ContainsFunc(c.FlagsAny, m.flag) || slices.ContainsFunc(c.Battles, m.won) ||
			slices.ContainsFunc(c.QuestsComplete, complete) || slices.ContainsFunc(c.Items, m.holdsLike), lack{term: lacksStory})
	}
	return first(
		unless(len(c.FlagsAny) == 0 || slices.ContainsFunc(c.FlagsAny, m.flag), lack{term: lacksStory}),
		every(c.Battles, m.won, lacksBattle),
		every(c.QuestsComplete, complete, lacksQuest),
		every(c.Items, m.holdsLike, lacksItem),
	)
}

func (m Machine) lackInStory(c *world.Cond) lack {
	return first(
		every(c.Flags, m.flag, lacksStory),
		every(c.NotFlags, func(flag string) bool { return !m.flag(flag) }, pastChance),
		everyKey(c.FlagEquals, func(name string, want world.Scalar) lack {
			return unless(m.Value(name) == want, lack{term: lacksStory})
		}),
		every(c.FlagsPath, func(path string) bool { return m.Value(path).Truthy() }, lacksStory),
		firstLack(c.CountMin, func(least world.Minimum) lack {
			return unless(m.Value(least.Path).Int() >= least.Min, lack{lacksCount, least.Path, least.Min})
		}),
		every(c.NotBattles, func(code string) bool { return !m.won(code) }, pastChance),
		every(c.QuestsDone, m.Finished, lacksQuest),
		every(c.QuestsAttempted, func(id string) bool { return m.Status(id) != "" }, lacksStory),
		every(c.QuestsFailed, func(id string) bool { return m.Status(id) == Failed }, lacksStory),
		unless(c.QuestCount == nil || m.finishedWithPrefix(c.QuestCount.Prefix) >= c.QuestCount.Min, lack{term: lacksStory}),
		firstLack(c.ItemsAll, func(need world.ItemNeed) lack {
			return unless(m.countExactly(need.Name) >= max(1, need.Min), lack{lacksItem, need.Name, need.Min})
		}),
	)
}

func (m Machine) lackInTravels(c *world.Cond) lack {
	return first(
		unless(c.AtNode == "" || c.AtNode == m.Host.PlaceID(), lack{term: lacksPresence, id: c.AtNode}),
		every(c.Nodes, func(id string) bool { return m.Host.Read("visited", id) > 0 }, lacksVisit),
		every(c.SleptAt, func(id string) bool { return m.Host.Read("sleptAtNodes", id) > 0 }, lacksSleep),
		everyKey(c.RestedAtMin, func(id string, least int) lack {
			return unless(m.Host.RestsAt(id) >= least, lack{lacksRests, id, least})
		}),
	)
}

func (m Machine) lackInFriends(c *world.Cond) lack {
	missing := everyKey(c.FavorMin, func(id string, least int) lack {
		return unless(m.Host.Read("favor", id) >= least, lack{lacksFavor, id, least})
	})
	if count := c.FavorCount; missing.term == satisfied && count != nil {
		return unless(m.friends(count) >= count.Min, lack{term: lacksFriends, n: count.Min})
	}
	return missing
}

func (m Machine) lackInProgress(c *world.Cond) lack {
	day, act, level := m.Host.Day(), m.Host.Read("game.act", ""), m.Sheet.Level
	return first(
		unless(c.ShardsMin == 0 || m.Host.Read("game.shards", "") >= c.ShardsMin, lack{term: lacksShards, n: c.ShardsMin}),
		unless(day >= c.DayMin, lack{term: lacksDay, n: c.DayMin}),
		unless(act >= c.ActMin, lack{term: lacksAct, n: c.ActMin}),
		unless(level >= c.LevelMin, lack{term: lacksLevel, n: c.LevelMin}),
		unless((c.DayMax == 0 || day < c.DayMax) && (c.ActMax == 0 || act <= c.ActMax) && (c.LevelMax == 0 || level <= c.LevelMax),
			lack{term: pastChance}),
		m.lackInStanding(c),
		unless(c.Night == nil || !*c.Night || m.Host.Night(), lack{term: lacksNight}),
		unless(c.Night == nil || *c.Night || !m.Host.Night(), lack{term: lacksDaylight}),
	)
}

func (m Machine) lackInStanding(c *world.Cond) lack {
	if c.CurseMax != nil && m.Host.Curse() > *c.CurseMax {
		return lack{term: tooCursed, n: *c.CurseMax}
	}
	if len(c.Standing) == 0 {
		return lack{}
	}
	standing := m.Host.Standing()
	return unless(standing != nil && slices.Contains(c.Standing, standing.ID), lack{term: lacksStanding, id: c.Standing[0]})
}

// Value reads a flag, a counter or one of the game's own paths.
func (m Machine) Value(path string) world.Scalar {
	if value, ok := m.Vars[path]; ok {
		return value
	}
	if known, key, ok := world.FindGamePath(path); ok {
		return world.Scalar{Value: m.Host.Read(known.Name, key)}
	}
	return world.Scalar{}
}

func (m Machine) flag(name string) bool { return m.Vars[name].Truthy() }

func (m Machine) won(code string) bool { return m.Host.Read("defeatedBattles", code) > 0 }

func (m Machine) finishedWithPrefix(prefix string) (count int) {
	for id := range m.Quests {
		if strings.HasPrefix(id, prefix) && m.Finished(id) {
			count++
		}
	}
	return count
}

func (m Machine) friends(of *world.FavorCount) (count int) {
	tally := func(id string) {
		if m.Host.Read("favor", id) >= of.Favor {
			count++
		}
	}
	for _, id := range of.Of {
		tally(id)
	}
	if len(of.Of) == 0 {
		for i := range m.Sheet.World.People {
			tally(m.Sheet.World.People[i].ID)
		}
	}
	return count
}

func unless(holds bool, missing lack) lack {
	if holds {
		return lack{}
	}
	return missing
}

func first(lacks ...lack) lack { return firstLack(lacks, func(l lack) lack { return l }) }

func firstLack[T any](parts []T, test func(T) lack) lack {
	for _, part := range parts {
		if missing := test(part); missing.term != satisfied {
			return missing
		}
	}
	return lack{}
}

func every(ids []string, holds func(string) bool, otherwise term) lack {
	return firstLack(ids, func(id string) lack { return unless(holds(id), lack{term: otherwise, id: id}) })
}

// everyKey goes in sorted order, so that the reason given is the same on every host.
func everyKey[V any](terms map[string]V, test func(string, V) lack) lack {
	if len(terms) == 0 {
		return lack{}
	}
	return firstLack(slices.Sorted(maps.Keys(terms)), func(key string) lack { return test(key, terms[key]) })
}
