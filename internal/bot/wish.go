package bot

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// wish is a condition in the planner's terms: one need, all of its parts, or any of them. The zero wish holds.
type wish struct {
	need
	parts []wish
	isAny bool
	// hoped marks a need that its own scene can meet on the way, so that nothing has to come first.
	hoped bool
}

func wishFor(n need) wish { return wish{need: n} }

func anyOf(parts []wish) wish { return wish{parts: parts, isAny: true} }

func (w wish) negation() wish {
	if w.kind != "" {
		w.negated = !w.negated
		return w
	}
	return wish{parts: each(w.parts, wish.negation), isAny: !w.isAny}
}

func (w wish) eachNeed(visit func(need)) {
	if w.kind != "" {
		visit(w.need)
	}
	for _, part := range w.parts {
		part.eachNeed(visit)
	}
}

// hoping marks the needs whose facts a scene supplies itself.
func (w wish) hoping(supplied map[fact]bool) wish {
	w.hoped = !w.negated && w.kind != itemChecked && supplied[w.fact]
	w.parts = each(w.parts, func(part wish) wish { return part.hoping(supplied) })
	return w
}

const equals = " = "

func valueKey(name string, value any) string { return fmt.Sprintf("%s%s%#v", name, equals, value) }

// pathNeed reads a path as a condition does: as one of the game's own, or else as a variable of the given kind.
func pathNeed(path string, least int, variable kind) wish {
	known, key, ok := world.FindGamePath(path)
	switch {
	case !ok:
		return wishFor(atLeast(least, variable, path))
	case known.Name == "catKills":
		return wishFor(atLeast(least, kills, key))
	default:
		return wishFor(atLeast(least, kind(known.Name), key))
	}
}

func ones(of kind, keys []string) []wish {
	return each(keys, func(key string) wish { return wishFor(one(of, key)) })
}

// wishOf translates a condition. In a completion, four of its terms are pooled.
func (x *index) wishOf(c *world.Cond, pooled bool) wish {
	part := func(inner world.Cond) wish { return x.wishOf(&inner, pooled) }
	switch {
	case c == nil:
		return wish{}
	case c.All != nil:
		return wish{parts: each(c.All, part)}
	case c.Any != nil:
		return anyOf(each(c.Any, part))
	case c.Not != nil:
		return part(*c.Not).negation()
	}
	return wish{parts: slices.Concat(x.poolTerms(c, pooled), x.storyTerms(c), travelTerms(c), x.progressTerms(c))}
}

func (x *index) poolTerms(c *world.Cond, pooled bool) []wish {
	some := ones(flagSet, c.FlagsAny)
	every := slices.Concat(ones(battleWon, c.Battles), ones(questComplete, c.QuestsComplete),
		each(c.Items, func(name string) wish { return anyOf(ones(itemHeld, x.itemsLike(name))) }))
	if pooled {
		some, every = append(some, every...), nil
	}
	if len(some) > 0 {
		return append(every, anyOf(some))
	}
	return every
}

func (x *index) storyTerms(c *world.Cond) []wish {
	terms := slices.Concat(
		ones(flagSet, c.Flags), each(ones(flagSet, c.NotFlags), wish.negation), each(ones(battleWon, c.NotBattles), wish.negation),
		each(c.FlagsPath, func(path string) wish { return pathNeed(path, 1, flagSet) }),
		each(c.CountMin, func(least world.Minimum) wish { return pathNeed(least.Path, least.Min, counter) }),
		ones(questDone, c.QuestsDone), ones(questBegun, c.QuestsAttempted), ones(questFailed, c.QuestsFailed),
		each(c.ItemsAll, func(item world.ItemNeed) wish { return x.itemWish(item.Name, item.Min) }),
	)
	for _, name := range slices.Sorted(maps.Keys(c.FlagEquals)) {
		value := c.FlagEquals[name].Value
		exactly := wishFor(one(valueSet, valueKey(name, value)))
		if n, ok := value.(int); ok && n > 0 {
			// A number can be stored outright, or counted up to.
			exactly = anyOf([]wish{exactly, {parts: []wish{pathNeed(name, n, counter), pathNeed(name, n+1, counter).negation()}}})
		}
		terms = append(terms, exactly)
	}
	if c.QuestCount != nil {
		terms = append(terms, wishFor(atLeast(c.QuestCount.Min, questsNamed, c.QuestCount.Prefix)))
	}
	return terms
}

func (x *index) itemWish(name string, count int) wish {
	return wishFor(atLeast(max(1, count), itemHeld, x.itemNamed(name)))
}

func travelTerms(c *world.Cond) []wish {
	terms := slices.Concat(ones(visited, c.Nodes), ones(sleptAt, c.SleptAt), leastOfEach(restsAt, c.RestedAtMin), leastOfEach(favor, c.FavorMin))
	if c.AtNode != "" {
		terms = append(terms, wishFor(one(presence, c.AtNode)))
	}
	if count := c.FavorCount; count != nil {
		terms = append(terms, wishFor(atLeast(count.Min, friends, fmt.Sprint(count.Favor, " ", strings.Join(count.Of, " ")))))
	}
	if c.Night != nil {
		terms = append(terms, wishFor(need{fact{kind: night}, 1, !*c.Night}))
	}
	return terms
}

func leastOfEach(of kind, least map[string]int) []wish {
	return each(slices.Sorted(maps.Keys(least)), func(key string) wish { return wishFor(atLeast(least[key], of, key)) })
}

func (x *index) progressTerms(c *world.Cond) (terms []wish) {
	// Each bound is a least and the first figure that is too much, either of which is 0 for none.
	bound := func(of kind, least, tooMuch int) {
		if least > 0 {
			terms = append(terms, wishFor(atLeast(least, of, "")))
		}
		if tooMuch > 0 {
			terms = append(terms, wishFor(atLeast(tooMuch, of, "")).negation())
		}
	}
	bound(shards, c.ShardsMin, 0)
	bound(day, c.DayMin, c.DayMax)
	bound(act, c.ActMin, c.ActMax+dice.OneIf(c.ActMax > 0))
	bound(level, c.LevelMin, c.LevelMax+dice.OneIf(c.LevelMax > 0))
	if c.CurseMax != nil {
		terms = append(terms, curseAtMost(c.CurseMax))
	}
	if len(c.Standing) > 0 {
		terms = append(terms, anyOf(each(c.Standing, x.standingWish)))
	}
	return terms
}

func curseAtMost(most *int) wish {
	if most == nil {
		return wish{}
	}
	return wishFor(atLeast(-*most, blessing, ""))
}

func (x *index) standingWish(id string) wish {
	var band wish
	for _, standing := range x.World.Campaign.Standings {
		if standing.ID == id {
			band.parts = append(band.parts, curseAtMost(standing.CurseMax))
			break
		}
		band.parts = []wish{curseAtMost(standing.CurseMax).negation()}
	}
	return band
}

func costWish(cost *world.Cost) wish {
	price := wish{parts: []wish{wishFor(atLeast(cost.Gold, gold, ""))}}
	if cost.Resource != "" {
		price.parts = append(price.parts, wishFor(atLeast(max(1, cost.Count), counter, cost.Resource)))
	}
	return price
}
