package session_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/worldtest"
)

func TestLostRunGoesBackToAMorning(t *testing.T) {
	shelf := newShelf(t, newStore())
	s := must(shelf.library().New(game.Setup{}))
	do(t, s, "camp", "camp")
	morning := s.Game.Hash()
	refused(t, s.Rewind(1), "only a lost run")
	lose(t, s)

	s = shelf.reopen(1)
	expect.Equal(t, "the mornings", s.Mornings(), []int{1, 2, 3})
	refused(t, s.Rewind(4), "no morning of day 4")
	ok(t, shelf.store.Put("test/slot-1/morning-3", []byte("scribble")))
	refused(t, s.Rewind(3), "cannot be opened")
	ok(t, s.Rewind(2))
	expect.Equal(t, "the first line", s.Page[s.Fresh].Text, "It is day 2 again.")
	expect.Equal(t, "the saved hash", shelf.reopen(1).Game.Hash(), morning)
	expect.Equal(t, "the mornings left", s.Mornings(), []int{1, 2})
}

func TestNoMorningIsKept(t *testing.T) {
	t.Run("with no deadline", func(t *testing.T) {
		expect.Equal(t, "the mornings", must(newShelf(t, newStore()).library().New(game.Setup{NoDeadline: true})).Mornings(), nil)
	})
	t.Run("in a world that cannot be lost", func(t *testing.T) {
		expect.Equal(t, "the mornings", must(newShelf(t, newStore(), ", deadline: 3", "").library().New(game.Setup{})).Mornings(), nil)
	})
	t.Run("of a run that is imported lost", func(t *testing.T) {
		library := newShelf(t, newStore()).library()
		s := must(library.New(game.Setup{}))
		lose(t, s)
		expect.Equal(t, "the mornings", must(library.Import(must(s.Export()))).Mornings(), nil)
	})
}

func TestRecord(t *testing.T) {
	t.Run("runs on across parts and reopenings", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		must(shelf.library().New(game.Setup{}))
		total := 0
		for _, turns := range []int{0, 99, 1, 1, 130} {
			s := shelf.reopen(1)
			pace(t, s, turns)
			total += turns
			shelf.replays(t, s, total)
			shelf.replays(t, shelf.reopen(1), total)
		}
	})
	t.Run("forgets what a rewind undid", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		s := must(shelf.library().New(game.Setup{}))
		pace(t, s, 90)
		do(t, s, "camp", "camp")
		pace(t, s, 120)
		lose(t, s)
		ok(t, s.Rewind(2))
		shelf.replays(t, s, 92)
		do(t, s, "rest")
		pace(t, s, 10)
		shelf.replays(t, shelf.reopen(1), 103)
	})
	t.Run("begins at an import", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		s := must(shelf.library().New(game.Setup{}))
		pace(t, s, 5)
		s = must(shelf.library().Import(must(s.Export())))
		lose(t, s)
		ok(t, s.Rewind(1))
		pace(t, s, 3)
		shelf.replays(t, shelf.reopen(2), 3)
	})
	t.Run("begins again when the world is edited", func(t *testing.T) {
		store := newStore()
		pace(t, must(newShelf(t, store).library().New(game.Setup{})), 5)
		edited := newShelf(t, store, "Hens", "Geese")
		pace(t, edited.reopen(1), 2)
		edited.replays(t, edited.reopen(1), 2)
	})
	t.Run("begins again when the save is swapped for another", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		pace(t, must(shelf.library().New(game.Setup{Seed: 1})), 5)
		other := must(shelf.library().New(game.Setup{Seed: 2}))
		pace(t, other, 3)
		ok(t, shelf.store.Put(saveKey, must(other.Export())))
		pace(t, shelf.reopen(1), 2)
		shelf.replays(t, shelf.reopen(1), 2)
	})
	t.Run("begins again after a part that found no room", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		s := must(shelf.library().New(game.Setup{}))
		shelf.store.full, shelf.store.fullFor = true, "record-0"
		pace(t, s, 104)
		shelf.replays(t, s, 4)
	})
	t.Run("is refused if a part has gone", func(t *testing.T) {
		shelf := newShelf(t, newStore())
		pace(t, must(shelf.library().New(game.Setup{})), 104)
		ok(t, shelf.store.Delete("test/slot-1/record-0.json"))
		_, err := shelf.reopen(1).Record()
		refused(t, err, "never stored")
	})
}

func TestShippedGameSurvivesAReopeningAtEveryTurn(t *testing.T) {
	w := worldtest.Shipped(t)
	shelf := shelf{game.NewLand(w), record.OriginOf(w.Campaign.ID, nil), newStore()}
	for seed := range uint32(3) {
		s, random := must(shelf.library().New(game.Setup{Seed: seed})), rand.New(rand.NewPCG(uint64(seed), 0))
		for s.Turn < 250 && s.Game.Mode() != game.Lost {
			open := slices.DeleteFunc(s.Game.Actions(), func(action game.Action) bool { return !action.Enabled || action.Aside })
			do(t, s, open[random.IntN(len(open))].ID)
			again := shelf.reopen(s.Slot)
			if again.Game.Hash() != s.Game.Hash() || !slices.Equal(again.Page, s.Page) || again.Notices != nil {
				t.Fatalf("seed %d reopens as another game at turn %d, with the notices %q", seed, s.Turn, again.Notices)
			}
			s = again
		}
		shelf.replays(t, s, s.Turn)
	}
}
