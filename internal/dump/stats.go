package dump

import (
	"fmt"
	"maps"
	"slices"

	"codexofconquest/internal/world"
)

// Totals is the answer of the stats command.
type Totals struct {
	Start    string `json:"start"`
	Places   int    `json:"places"`
	Monsters int    `json:"monsters"`
	Terrains int    `json:"terrains"`
	Quests   int    `json:"quests"`
	NPCs     int    `json:"npcs"`
	Journal  int    `json:"journal"`
	// Epics counts the contracts, each of which is an epic battleground.
	Epics  int `json:"epics"`
	Acts   int `json:"acts"`
	Shards int `json:"shards"`
	// Decisions counts the quests with a choice whose options differ in cost, in check, or in what is read later.
	Decisions int `json:"decisions"`
	Tales     int `json:"tales"`
	// Books counts the sources of the tales.
	Books int `json:"books"`
}

// Stats counts a world's records.
func Stats(w *world.World) Totals {
	totals := Totals{
		Start: w.Campaign.Start, Places: len(w.Places), Monsters: len(w.Monsters), Terrains: len(w.Terrains),
		Quests: len(w.Quests), NPCs: len(w.People), Journal: len(w.Journal), Epics: len(w.Contracts),
		Acts: len(w.Campaign.Acts), Shards: len(w.Campaign.Shards), Tales: len(w.Tales()),
	}
	books := map[string]bool{}
	for _, tale := range w.Tales() {
		books[tale.Source] = true
	}
	totals.Books = len(books)
	read := namesRead(w)
	for i := range w.Quests {
		if read.decides(&w.Quests[i]) {
			totals.Decisions++
		}
	}
	return totals
}

// readNames holds the flags and counters that something reads.
type readNames map[string]bool

func namesRead(w *world.World) readNames {
	read := readNames{}
	w.Walk(func(_ world.Location, part any) {
		switch part := part.(type) {
		case *world.Cond:
			for _, name := range slices.Concat(part.Flags, part.NotFlags, part.FlagsAny, part.FlagsPath, slices.Collect(maps.Keys(part.FlagEquals))) {
				read[name] = true
			}
			for _, count := range part.CountMin {
				read[count.Path] = true
			}
		case *world.Passage:
			read[part.Flag] = true
		case *world.Quest:
			read[part.VignetteFlag] = true
		case *world.Cost:
			read[part.Resource] = true
		}
	})
	return read
}

func (read readNames) decides(q *world.Quest) (differ bool) {
	slices.Concat(q.Bits, q.OnComplete).Walk(func(bit world.Bit) {
		if choice, ok := bit.(*world.Choice); ok {
			differ = differ || slices.ContainsFunc(choice.Options, func(option world.Option) bool {
				return !maps.Equal(read.stakes(option.Bits), read.stakes(choice.Options[0].Bits))
			})
		}
	})
	return differ
}

// stakes names what an option costs, tests and leaves to be read. Its words and its rewards are no part of that.
func (read readNames) stakes(bits world.Bits) map[string]bool {
	stakes := map[string]bool{}
	bits.Walk(func(bit world.Bit) {
		stake := func(figures ...any) { stakes[fmt.Sprint(bit.Kind(), figures)] = true }
		write := func(name string, value any) {
			if read[name] {
				stake(name, value)
			}
		}
		switch bit := bit.(type) {
		case *world.Cost:
			stake(bit.Gold, bit.Resource, bit.Count)
		case *world.ItemRemove, *world.PassTime, *world.Damage, *world.Pressure, *world.Favor, *world.Unlock:
			stake(fmt.Sprint(bit))
		case *world.SkillCheck:
			stake(bit.Stat, bit.DC, bit.Adv)
		case *world.Combat:
			stake(bit.Key, bit.Count)
		case *world.FlagWrite:
			for _, name := range slices.Concat(bit.Set, bit.Clear) {
				write(name, slices.Contains(bit.Set, name))
			}
		case *world.MissionBit:
			write(bit.Flag, true)
		case *world.SetValue:
			write(bit.Name, bit.Value)
		case *world.Counter:
			write(bit.Name, bit.Add)
		}
	})
	return stakes
}
