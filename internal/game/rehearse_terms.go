package game

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// stagehand changes a game so that conditions hold. It never touches the quest that is being staged.
type stagehand struct {
	*Game
	staged     *world.Quest
	doingDeeds bool
}

func (g *Game) copyState() (state State) {
	// A State is plain data, which reads back as it was written.
	data, _ := json.Marshal(&g.State)
	_ = json.Unmarshal(data, &state)
	return state
}

// try keeps the first change after which the goal is reached, and undoes each of the others.
func (s stagehand) try(changes int, change func(i int), reached func() bool) {
	for i := 0; i < changes && !reached(); i++ {
		before := s.copyState()
		if change(i); !reached() {
			s.State = before
		}
	}
}

func (s stagehand) meet(c *world.Cond) {
	switch {
	case s.holds(c):
	case c.All != nil:
		for i := range c.All {
			s.meet(&c.All[i])
		}
	case c.Any != nil:
		s.try(len(c.Any), func(i int) { s.meet(&c.Any[i]) }, func() bool { return s.holds(c) })
	case c.Not != nil:
		s.spoil(c.Not)
	default:
		s.meetQuests(c)
		s.meetFlags(c)
		s.meetHistory(c)
		s.meetProgress(c)
		s.weighCurse(func() bool { return s.holds(&world.Cond{CurseMax: c.CurseMax, Standing: c.Standing}) })
	}
}

// spoil makes a condition fail.
func (s stagehand) spoil(c *world.Cond) {
	spoilt := func() bool { return !s.holds(c) }
	switch {
	case spoilt():
	case c.All != nil:
		s.try(len(c.All), func(i int) { s.spoil(&c.All[i]) }, spoilt)
	case c.Any != nil:
		for i := range c.Any {
			s.spoil(&c.Any[i])
		}
	case c.Not != nil:
		s.meet(c.Not)
	default:
		opposites := []world.Cond{
			{NotFlags: slices.Concat(c.Flags, c.FlagsAny, sortedKeys(c.FlagEquals))},
			{FlagsAny: c.NotFlags},
			{Battles: c.NotBattles},
			{DayMin: c.DayMax},
			{ActMin: c.ActMax + 1},
			{ActMax: max(0, c.ActMin-1)},
			{LevelMin: c.LevelMax + 1},
			{Night: new(!s.Night())},
		}
		s.try(len(opposites), func(i int) { s.meet(&opposites[i]) }, spoilt)
		if c.CurseMax != nil || c.Standing != nil {
			s.weighCurse(spoilt)
		}
	}
}

func (s stagehand) meetQuests(c *world.Cond) {
	for _, id := range c.QuestsFailed {
		s.end(id, quest.Failed)
	}
	for _, id := range c.QuestsComplete {
		s.end(id, quest.Complete)
	}
	for _, id := range slices.Concat(c.QuestsDone, c.QuestsAttempted) {
		s.end(id, quest.Done)
	}
	for i := 0; i < len(s.World.Quests) && !s.holds(&world.Cond{QuestCount: c.QuestCount}); i++ {
		if id := s.World.Quests[i].ID; strings.HasPrefix(id, c.QuestCount.Prefix) {
			s.end(id, quest.Done)
		}
	}
}

// end puts a quest in the past, with the quests before it and the flags and items that it is sure to leave.
func (s stagehand) end(id string, status quest.Status) {
	q := s.World.Quest(id)
	if q == nil || q.ID == s.staged.ID {
		return
	}
	if progress := s.Story.Quests[q.ID]; progress != nil {
		if status != quest.Done {
			progress.Status = status
		}
		return
	}
	if status == quest.Done && q.Completion != nil {
		status = quest.Complete
	}
	put(&s.Story.Quests, q.ID, &quest.Progress{Status: status, Begun: true})
	if q.Gate != nil {
		s.meetQuests(&world.Cond{QuestsDone: slices.Concat(q.Gate.QuestsDone, q.Gate.QuestsComplete)})
	}
	s.leave(q.Bits)
	if status == quest.Complete {
		s.leave(q.OnComplete)
	}
}

func (s stagehand) leave(bits world.Bits) {
	for _, bit := range bits {
		switch bit := bit.(type) {
		case *world.FlagWrite:
			s.meetFlags(&world.Cond{Flags: bit.Set, NotFlags: bit.Clear})
		case *world.MissionBit:
			s.meetFlags(&world.Cond{Flags: []string{bit.Flag}})
		case *world.Reward:
			for _, item := range bit.Items {
				s.Quests().Give(item)
			}
		}
	}
}

func (s stagehand) meetFlags(c *world.Cond) {
	flags := c.Flags
	if !s.holds(&world.Cond{FlagsAny: c.FlagsAny}) {
		open := slices.IndexFunc(c.FlagsAny, func(flag string) bool { return !slices.Contains(c.NotFlags, flag) })
		flags = append(slices.Clone(flags), c.FlagsAny[max(0, open)])
	}
	for _, flag := range flags {
		if !s.Story.Vars[flag].Truthy() {
			put(&s.Story.Vars, flag, world.Scalar{Value: true})
		}
	}
	for _, flag := range c.NotFlags {
		delete(s.Story.Vars, flag)
	}
	for _, path := range c.FlagsPath {
		if !s.Quests().Value(path).Truthy() {
			s.raise(path, 1)
		}
	}
	for _, least := range c.CountMin {
		s.raise(least.Path, least.Min)
	}
	for name, value := range c.FlagEquals {
		put(&s.Story.Vars, name, value)
	}
}

func (s stagehand) meetHistory(c *world.Cond) {
	for _, code := range c.Battles {
		s.raise("defeatedBattles."+code, 1)
	}
	for _, id := range c.Nodes {
		s.raise("visited."+id, 1)
	}
	for _, id := range c.SleptAt {
		s.raise("sleptAtNodes."+id, 1)
	}
	for id, rests := range c.RestedAtMin {
		entry(&s.Visits, id).Rests = max(rests, peek(s.Visits, id).Rests)
	}
	if c.AtNode != "" && s.staged.ActivateNode == "" && s.staged.Road == nil {
		s.standAt(s.World.Place(c.AtNode))
	}
	for id, favor := range c.FavorMin {
		s.raise("favor."+id, favor)
	}
	if count := c.FavorCount; count != nil {
		people := count.Of
		if len(people) == 0 {
			people = s.World.IDs(world.People)
		}
		for _, id := range people[:min(count.Min, len(people))] {
			s.raise("favor."+id, count.Favor)
		}
	}
	for _, name := range c.Items {
		s.supply(name, 1, &world.Cond{Items: []string{name}})
	}
	for _, need := range c.ItemsAll {
		s.supply(need.Name, max(1, need.Min), &world.Cond{ItemsAll: []world.ItemNeed{need}})
	}
}

// supply gives the world's item of that id or name, or else a prop that has the name.
func (s stagehand) supply(name string, count int, term *world.Cond) {
	if s.holds(term) {
		return
	}
	id, known := s.World.Follow(world.Items, name)
	if !known {
		items := s.World.AllItems()
		if at := slices.IndexFunc(items, func(item world.Item) bool { return item.Name == name }); at >= 0 {
			id = items[at].ID
		} else {
			id = s.Hero.Make(world.Item{Name: name}).ID
		}
	}
	s.Hero.Add(id, count-s.Hero.Count(id))
}

func (s stagehand) meetProgress(c *world.Cond) {
	s.raise("game.shards", c.ShardsMin)
	s.raise("game.day", c.DayMin)
	s.raise("game.act", c.ActMin)
	s.raise("hero.level", c.LevelMin)
	s.Act = min(s.Act, cmp.Or(c.ActMax, s.Act))
	for hour := 0; hour < 24 && c.Night != nil && *c.Night != s.Night(); hour++ {
		s.wakeAt(s.Clock.Minute + 60)
	}
}

func (s stagehand) wakeAt(minute int) { s.Clock.Minute, s.Clock.WokeAt = minute, minute }

// weighCurse returns or opens contracts, as few as it can, until the curse fits.
func (s stagehand) weighCurse(fits func() bool) {
	if fits() {
		return
	}
	free := slices.DeleteFunc(s.World.IDs(world.Contracts), func(id string) bool { return s.Promises[id] != nil })
	for taken := 1; taken <= len(free); taken++ {
		for open := range taken + 1 {
			for i, id := range free[:taken] {
				put(&s.Promises, id, &Promise{Stage: Returned})
				if i < open {
					s.Promises[id].Stage = Accepted
				}
			}
			if fits() {
				return
			}
		}
	}
	for _, id := range free {
		delete(s.Promises, id)
	}
}
