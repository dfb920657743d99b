package check

import (
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// kind is a sort of quantity. Every game path is one, under its own name.
type kind string

// The kinds that game paths name.
const (
	gold       kind = "hero.gold"
	xp         kind = "hero.xp"
	level      kind = "hero.level"
	day        kind = "game.day"
	act        kind = "game.act"
	shards     kind = "game.shards"
	pressure   kind = "game.pressure"
	deeds      kind = "game.deeds"
	bestCatch  kind = "game.bestCatch"
	kills      kind = "monsterKills"
	caught     kind = "fishCaught"
	outfished  kind = "anglersBeaten"
	battle     kind = "defeatedBattles"
	visited    kind = "visited"
	favor      kind = "favor"
	talks      kind = "talks"
	journal    kind = "journal"
	promised   kind = "contractsStarted"
	slain      kind = "contractsSlain"
	returned   kind = "contractsReturned"
	sleptThere kind = "sleptAtNodes"
)

// The kinds that other terms read. A name that is written is set, counted or cleared, and may be given a value.
const (
	flag     kind = "flag"
	counter  kind = "counter"
	value    kind = "value"
	active   kind = "active"
	done     kind = "done"
	complete kind = "complete"
	failed   kind = "failed"
	prefixed kind = "prefixed"
	item     kind = "item"
	itemLike kind = "itemLike"
	present  kind = "present"
	rested   kind = "rested"
	friends  kind = "friends"
	curse    kind = "curse"
	standing kind = "standing"
	night    kind = "night"
)

// The kinds that only the model reads.
const (
	cleared    kind = "cleared"
	stepped    kind = "stepped"
	token      kind = "token"
	favorSet   kind = "favorSet"
	favorAdded kind = "favorAdded"
	busy       kind = "busy"
	terrain    kind = "terrain"
	wayside    kind = "wayside"
	ground     kind = "ground"
	board      kind = "board"
	lake       kind = "lake"
	rod        kind = "rod"
	catchBonus kind = "catchBonus"
	sizeUp     kind = "sizeUp"
	fought     kind = "fought"
	damageDie  kind = "damageDie"
	ended      kind = "ended"
)

// fact is a quantity that only grows, such as the kills of one monster. A yes or no is 1 or 0.
type fact struct {
	kind       kind
	id, detail string
}

func of(k kind, id string) fact { return fact{kind: k, id: id} }

// claim is that a fact has reached a figure.
type claim struct {
	fact
	least int
}

// pool is the node that adds up a fact.
func (m *model) pool(f fact) node {
	pool, made := m.pools[f]
	if made {
		return pool
	}
	roof := endless
	if f.kind == counter || f.kind == favor && f.id != "" {
		roof = 0
	}
	pool = m.add(roof, pooling)
	m.pools[f], m.facts = pool, append(m.facts, f)
	if m.doubted(f.id) || m.doubts.Unread && (f.kind == prefixed || f.kind == itemLike) {
		m.need[pool] = endless
		m.link(maybe, pool, endless)
	}
	m.derive(f)
	return pool
}

func (m *model) supply(f fact, from node, amount int) { m.link(from, m.pool(f), amount) }

// raiseRoof lets a counter or a person's favour go as high as a bit that moves it allows.
func (m *model) raiseRoof(f fact, roof int) {
	pool := m.pool(f)
	m.need[pool] = max(m.need[pool], int32(min(roof, endless)))
}

func (m *model) atLeast(f fact, least int) node {
	if least <= 0 {
		return always
	}
	c := claim{f, least}
	mark, made := m.marks[c]
	if !made {
		mark = m.add(least, 0)
		m.marks[c], m.claims[mark] = mark, c
		m.link(m.pool(f), mark, 1)
	}
	return mark
}

func (m *model) has(k kind, id string) node { return m.atLeast(of(k, id), 1) }

// derive feeds the facts that are worked out from others, as each is first asked for.
func (m *model) derive(f fact) {
	if path, _, _ := world.FindGamePath(string(f.kind)); path.Keys != "" && f.id == "" {
		for _, id := range m.w.IDs(world.Collection(path.Keys)) {
			m.supply(f, m.has(f.kind, id), 1)
		}
		return
	}
	switch f.kind {
	case present, rested, sleptThere:
		m.supply(f, m.has(visited, f.id), endless)
	case day:
		m.supply(f, maybe, orEndless(m.w.Campaign.Deadline))
	case night, "hero.hp", "game.lastItemCheck":
		m.supply(f, maybe, endless)
	case pressure:
		m.supply(f, maybe, m.w.Campaign.Tide.Limit)
	case "hero.deaths", "game.battlesWon":
		m.supply(f, m.has(fought, ""), endless)
	case "game.casts", "game.catches":
		m.supply(f, m.has(lake, ""), endless)
	case "game.newGamePlus":
		m.supply(f, m.has(ended, ""), endless)
	case "hero.str", "hero.dex", "hero.con", "hero.int", "hero.wis", "hero.cha":
		m.supply(f, maybe, m.limits.scores[world.Ability(strings.ToUpper(string(f.kind[len("hero."):])))])
	case curse:
		m.supply(f, maybe, m.mostCurse())
	case standing:
		m.deriveStanding(f)
	case value:
		m.deriveValue(f)
	case favor:
		m.deriveFavor(f)
	case friends:
		least, _ := strconv.Atoi(f.detail)
		people := strings.Fields(f.id)
		if len(people) == 0 {
			people = m.w.IDs(world.People)
		}
		for _, person := range people {
			m.supply(f, m.atLeast(of(favor, person), least), 1)
		}
	default:
	}
}

func orEndless(n int) int {
	if n <= 0 {
		return endless
	}
	return n
}

func (m *model) deriveValue(f fact) {
	switch n, err := strconv.Atoi(f.detail); {
	case f.detail == "true":
		m.supply(f, m.has(flag, f.id), 1)
	case f.detail == "false":
		m.supply(f, m.has(cleared, f.id), 1)
	case err == nil:
		m.supply(f, m.all(m.has(stepped, f.id), m.atLeast(of(counter, f.id), n)), 1)
	}
}

// deriveFavor feeds one point for each level that can be set, or added up to from one that can.
func (m *model) deriveFavor(f fact) {
	m.raiseRoof(f, 1)
	for level := 1; level <= quest.MostFavor; level++ {
		ways := []node{m.atLeast(of(favorAdded, f.id), level)}
		for set := 1; set <= level; set++ {
			ways = append(ways, m.all(m.atLeast(fact{favorSet, f.id, strconv.Itoa(set)}, 1), m.atLeast(of(favorAdded, f.id), level-set)))
		}
		m.supply(f, m.any(ways...), 1)
	}
}

func (m *model) deriveStanding(f fact) {
	above := always
	for _, band := range m.w.Campaign.Standings {
		switch {
		case band.ID == f.id && band.CurseMax == nil:
			m.supply(f, m.all(maybe, above), 1)
		case band.ID == f.id:
			m.supply(f, m.all(m.curseAtMost(*band.CurseMax), above), 1)
		case band.CurseMax != nil:
			above = m.atLeast(of(curse, ""), *band.CurseMax+1)
		}
	}
}

func (m *model) mostCurse() int {
	return len(m.w.Contracts) * max(m.w.Rules.Curse.Open, m.w.Rules.Curse.Unstarted)
}

// curseAtMost holds once enough contracts can be returned.
func (m *model) curseAtMost(most int) node {
	rules, total := &m.w.Rules.Curse, len(m.w.Contracts)
	for back := 0; back <= total; back++ {
		if (total-back)*min(rules.Open, rules.Unstarted)-rules.Relief*dice.OneIf(total > 0 && back == total) <= most || m.doubts.Unread {
			return m.all(maybe, m.atLeast(of(returned, ""), back))
		}
	}
	return m.impossible(cause{"excess", "the curse never falls to " + strconv.Itoa(most), "raise curseMax, or add contracts to return"})
}
