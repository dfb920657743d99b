package bot

import "codexofconquest/internal/world"

// Coverage is what runs have reached: places entered, quests played to an end, options taken, monsters met, items held.
type Coverage struct {
	Places   Share `json:"places"`
	Quests   Share `json:"quests"`
	Options  Share `json:"options"`
	Monsters Share `json:"monsters"`
	Items    Share `json:"items"`
}

// Share is the coverage of one kind of thing. Missing holds ids, in the order of the world's files.
type Share struct {
	Reached int      `json:"reached"`
	Total   int      `json:"total"`
	Missing []string `json:"missing"`
}

// reached is a set of facts of the kinds that coverage counts.
type reached map[fact]bool

func (x *index) coverage(known reached) Coverage {
	w := x.World
	return Coverage{
		Places: known.share(visited, ids(w.Places)), Quests: known.share(questDone, ids(w.Quests)),
		Options: known.share(optionTaken, x.optionIDs), Monsters: known.share(monsterMet, ids(w.Monsters)),
		Items: known.share(itemHeld, ids(w.AllItems())),
	}
}

func (r reached) share(of kind, keys []string) Share {
	share := Share{Total: len(keys), Missing: []string{}}
	for _, key := range keys {
		if r[fact{of, key}] {
			share.Reached++
		} else {
			share.Missing = append(share.Missing, key)
		}
	}
	return share
}

func ids[T interface{ Identity() world.Record }](records []T) []string {
	list := make([]string, len(records))
	for i, record := range records {
		list[i] = record.Identity().ID
	}
	return list
}
