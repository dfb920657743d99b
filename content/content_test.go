package content_test

import (
	"os"
	"slices"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

func TestShippedWorldLoadsWithoutAFinding(t *testing.T) {
	for _, finding := range worldfs.Load(content.Files).Findings {
		t.Error(finding)
	}
}

func TestEveryFileInTheFolderIsShipped(t *testing.T) {
	for _, file := range worldfs.Load(os.DirFS(".")).Files {
		if _, err := content.Files.ReadFile(file.Path); err != nil {
			t.Errorf("%s is not embedded: name it *.yaml, at most one folder deep", file.Path)
		}
	}
}

func TestShippedWorldIsOfItsPromisedSize(t *testing.T) {
	w := worldtest.Shipped(t)
	for what, size := range map[string]struct{ got, least int }{
		"places":                {len(w.Places), 420},
		"people with all pools": {count(w.People, hasEveryPool), 210},
		"quests":                {len(w.Quests), 700},
		"tales":                 {len(w.Tales()), 70},
		"books":                 {dump.Stats(w).Books, 20},
		"terrains":              {len(w.Terrains), 111},
		"roadside scenes":       {len(w.RoadScenes()), 40},
		"fishing quests":        {count(w.Quests, func(q world.Quest) bool { return q.Arc == "The Fishing Ladder" }), 11},
		"fish":                  {count(w.Monsters, func(m world.Monster) bool { return m.FishRank > 0 }), 25},
		"monsters, fish apart":  {count(w.Monsters, func(m world.Monster) bool { return m.FishRank == 0 }), 400},
	} {
		if size.got < size.least {
			t.Errorf("%s: %d, want at least %d", what, size.got, size.least)
		}
	}
	if c := w.Campaign; len(c.Acts) != 8 || len(c.Shards) != 7 || len(c.Deeds) != 12 || len(c.Endings) != 4 {
		t.Errorf("there are %d acts, %d shards, %d deeds and %d endings", len(c.Acts), len(c.Shards), len(c.Deeds), len(c.Endings))
	}
}

func TestJournalHasFortyOneEntriesAndTenAreReadAloud(t *testing.T) {
	journal := worldtest.Shipped(t).Journal
	for num := 1; num <= 41; num++ {
		if !slices.ContainsFunc(journal, func(entry world.Entry) bool { return entry.Num == num }) {
			t.Errorf("entry %d is missing", num)
		}
	}
	if aloud := count(journal, func(entry world.Entry) bool { return entry.ReadAloud }); len(journal) != 41 || aloud != 10 {
		t.Errorf("there are %d entries, and %d are read aloud", len(journal), aloud)
	}
}

func TestTwentyContractsHavePhasesAndKeepsakesThatWork(t *testing.T) {
	w := worldtest.Shipped(t)
	if len(w.Contracts) != 20 {
		t.Errorf("there are %d contracts", len(w.Contracts))
	}
	for _, contract := range w.Contracts {
		if phases := len(w.Monster(contract.Boss).Phases); phases < 2 || phases > 3 {
			t.Errorf("the boss of %s has %d phases", contract.ID, phases)
		}
		keepsake := w.Item(contract.Keepsake)
		works := func(boon world.Boon) bool { return boon.Amount(1, 0) > 0 }
		if keepsake == nil || keepsake.Type != world.Keepsake || !slices.ContainsFunc(keepsake.Effects, works) {
			t.Errorf("%s has no keepsake that does something", contract.ID)
		}
		if terrain := w.Place(contract.Site).Terrain; count(w.Places, func(p world.Place) bool { return p.Terrain == terrain }) != 1 {
			t.Errorf("the site of %s shares the terrain %s", contract.ID, terrain)
		}
	}
}

func TestTheSixHaveFullPoolsAndFarewells(t *testing.T) {
	w := worldtest.Shipped(t)
	for _, id := range []string{"yael", "brynn", "quill", "pachelbel", "weckmann", "bruhns"} {
		person := w.Person(id)
		for name, pool := range map[string][]string{
			"impartial": person.Impartial, "questActive": person.QuestActive, "friendly": person.Friendly, "dearFriend": person.DearFriend,
		} {
			if len(pool) < 5 {
				t.Errorf("%s has %d lines in %s", id, len(pool), name)
			}
		}
		farewells := count(person.Once, func(line world.Line) bool { return line.On == world.Farewell })
		if farewells == 0 || farewells == len(person.Once) {
			t.Errorf("%s has %d one-time lines, of which %d are farewells", id, len(person.Once), farewells)
		}
	}
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, value := range list {
		if test(value) {
			n++
		}
	}
	return n
}
