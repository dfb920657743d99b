package session_test

import (
	"bytes"
	"errors"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
)

func TestSlots(t *testing.T) {
	shelf := newShelf(t, newStore())
	library := shelf.library()
	for slot := 1; slot <= session.MostSlots; slot++ {
		expect.Equal(t, "the new game's slot", must(library.New(game.Setup{})).Slot, slot)
	}
	_, err := library.New(game.Setup{})
	refused(t, err, "all 12 save slots are in use")
	_, err = library.Import(must(library.Raw(1)))
	refused(t, err, "all 12 save slots are in use")

	do(t, must(library.Open(1)), "camp", "camp")
	ok(t, library.Delete(1))
	expect.Equal(t, "the slots", shelf.library().Slots(), []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
	expect.Equal(t, "what is left of slot 1", must(shelf.store.Keys("test/slot-1/")), nil)
	_, err = library.Open(1)
	expect.Equal(t, "an empty slot is not found", errors.Is(err, storage.ErrNotFound), true)
	expect.Equal(t, "the slot taken next", must(library.New(game.Setup{})).Slot, 1)
}

func TestNewGameInheritsNothingFromTheSlot(t *testing.T) {
	shelf := newShelf(t, newStore())
	lose(t, must(shelf.library().New(game.Setup{})))
	ok(t, shelf.store.Delete(saveKey))
	expect.Equal(t, "the mornings", must(shelf.library().New(game.Setup{})).Mornings(), []int{1})
	ok(t, shelf.store.Put(saveKey, nil))
	_, err := shelf.library().Open(1)
	refused(t, err, "it is empty")
}

func TestEveryCommandIsSaved(t *testing.T) {
	shelf := newShelf(t, newStore())
	s := must(shelf.library().New(game.Setup{Seed: 1}))
	do(t, s, "enter:yard")
	saved := must(shelf.store.Get(saveKey))
	refused(t, s.Do(game.Command{Action: "fly"}), "no action")
	expect.Equal(t, "the save after a refusal", must(shelf.store.Get(saveKey)), saved)

	again := shelf.reopen(1)
	expect.Equal(t, "the hash", again.Game.Hash(), s.Game.Hash())
	expect.Equal(t, "the turn", again.Turn, 1)
	expect.Equal(t, "the page", again.Page, s.Page)
	expect.Equal(t, "the lines that are new", len(again.Page[again.Fresh:]), 0)
}

func TestMinorActionAddsToThePage(t *testing.T) {
	shelf := newShelf(t, newStore(), "text: Hens.", "text: Hens., loot: [axe]")
	s := must(shelf.library().New(game.Setup{}))
	do(t, s, "enter:yard", "equip:axe")
	expect.Equal(t, "the top of the page", s.Page[0].Text, "Hens.")
	expect.Equal(t, "the new line", s.Page[s.Fresh].Text, "Equipped: Axe.")
	expect.Equal(t, "the latest lines on reopening", shelf.reopen(1).Latest(), s.Page[s.Fresh:])
	for range 50 {
		do(t, s, "equip:pointy_stick", "equip:axe")
	}
	expect.Equal(t, "the length of a page that keeps growing", len(s.Page), 61)
}

func TestDamagedSaveFallsBackAndIsKept(t *testing.T) {
	for damage, kept := range map[string]string{"": "", `{"format":"conq`: `{"format":"conq`, "{}": "{}"} {
		shelf := newShelf(t, newStore())
		s := must(shelf.library().New(game.Setup{}))
		do(t, s, "camp")
		good := s.Game.Hash()
		do(t, s, "enter:yard")
		ok(t, shelf.store.Put(saveKey, []byte(damage)))

		s = shelf.reopen(1)
		expect.Equal(t, "the hash", s.Game.Hash(), good)
		expect.Equal(t, "the count of notices", len(s.Notices), 1)
		expect.Equal(t, "the file before a turn", string(must(shelf.library().Raw(1))), damage)
		do(t, s, "rest")
		expect.Equal(t, "the notices after a turn", s.Notices, nil)
		expect.Equal(t, "the copy", string(must(shelf.store.Get("test/slot-1/damaged.txt"))), kept)
		expect.Equal(t, "the turn", shelf.reopen(1).Turn, 2)
		shelf.replays(t, s, 2)
	}
}

func TestNewerSaveIsNotFallenBackFrom(t *testing.T) {
	shelf := newShelf(t, newStore())
	do(t, must(shelf.library().New(game.Setup{})), "camp")
	ok(t, shelf.store.Put(saveKey, bytes.Replace(must(shelf.store.Get(saveKey)), []byte(`"version":1`), []byte(`"version":2`), 1)))
	_, err := shelf.library().Open(1)
	refused(t, err, "newer version")
}

func TestFailingStore(t *testing.T) {
	for want, fault := range map[error]func(*frailStore) *bool{
		errFull:    func(f *frailStore) *bool { return &f.full },
		errBlocked: func(f *frailStore) *bool { return &f.blocked },
	} {
		t.Run(want.Error()+": play goes on, and is saved once it can be", func(t *testing.T) {
			shelf := newShelf(t, newStore())
			library := shelf.library()
			do(t, must(library.New(game.Setup{})), "camp")
			old := must(library.Raw(1))
			*fault(shelf.store) = true
			do(t, must(library.Open(1)), "enter:yard")
			do(t, must(library.Open(1)), "rest")
			s := must(library.Open(1))
			expect.Equal(t, "why it is unsaved", s.Unsaved, want)
			expect.Equal(t, "the slots", library.Slots(), []int{1})
			expect.Equal(t, "the turn of its export", must(newShelf(t, newStore()).library().Import(must(s.Export()))).Turn, 3)

			*fault(shelf.store) = false
			expect.Equal(t, "the old save", must(library.Raw(1)), old)
			do(t, must(library.Open(1)), "enter:home")
			expect.Equal(t, "why it is unsaved", s.Unsaved, nil)
			shelf.replays(t, shelf.reopen(1), 4)
		})
		t.Run(want.Error()+": a new game can be played", func(t *testing.T) {
			shelf := newShelf(t, newStore())
			library := shelf.library()
			*fault(shelf.store) = true
			s := must(library.New(game.Setup{}))
			do(t, must(library.Open(s.Slot)), "enter:yard")
			expect.Equal(t, "why it is unsaved", s.Unsaved, want)
			_, err := s.Record()
			refused(t, err, "export the save instead")

			*fault(shelf.store) = false
			pace(t, must(library.Open(s.Slot)), 3)
			expect.Equal(t, "the mornings", s.Mornings(), []int{1})
			shelf.replays(t, shelf.reopen(1), 2)
		})
	}
}

func TestGameBegunInABlockedStoreWritesOverNoOther(t *testing.T) {
	shelf := newShelf(t, newStore())
	do(t, must(shelf.library().New(game.Setup{Name: "Old"})), "camp")
	library := shelf.library()
	shelf.store.blocked = true
	dropped := must(library.New(game.Setup{}))
	shelf.store.blocked = false
	ok(t, library.Delete(dropped.Slot))
	shelf.store.blocked = true
	s := must(library.New(game.Setup{Name: "New"}))
	shelf.store.blocked = false
	do(t, s, "rest")
	refused(t, s.Unsaved, "slot 1 holds another game")

	expect.Equal(t, "the hero in slot 1", must(library.Open(1)).Game.Hero.Name, "Old")
	expect.Equal(t, "the slots", library.Slots(), []int{1, 2})
	do(t, must(library.Open(2)), "camp")
	expect.Equal(t, "the hero in slot 2", shelf.reopen(2).Game.Hero.Name, "New")
	shelf.replays(t, shelf.reopen(1), 1)
}

func TestTwoLibrariesShareAGame(t *testing.T) {
	shelf := newShelf(t, newStore())
	a, b := shelf.library(), shelf.library()
	first := must(a.New(game.Setup{}))
	pace(t, must(b.Open(1)), 1)
	pace(t, must(a.Open(1)), 5)
	pace(t, must(b.Open(1)), 1)
	expect.Equal(t, "the turn", must(a.Open(1)).Turn, 7)
	expect.Equal(t, "the stale session's turn", first.Turn, 0)
	shelf.replays(t, must(a.Open(1)), 7)

	expect.Equal(t, "the other's new slot", must(b.New(game.Setup{})).Slot, 2)
	ok(t, b.Delete(1))
	_, err := a.Open(1)
	refused(t, err, "there is no game in slot 1")
}

func TestTwoWorldsKeepApart(t *testing.T) {
	store := newStore()
	ours, theirs := newShelf(t, store).library(), newShelf(t, store, "id: test", "id: test2").library()
	s := must(ours.New(game.Setup{Name: "Ours"}))
	expect.Equal(t, "the other world's slots", theirs.Slots(), nil)
	expect.Equal(t, "its first slot", must(theirs.New(game.Setup{})).Slot, 1)
	_, err := theirs.Import(must(s.Export()))
	refused(t, err, `belongs to the world "test"`)
	ok(t, theirs.Delete(1))
	expect.Equal(t, "our hero", must(ours.Open(1)).Game.Hero.Name, "Ours")
}

func TestImport(t *testing.T) {
	const name = "Zoë 龍🐉 <b>"
	s := must(newShelf(t, newStore()).library().New(game.Setup{Name: name}))
	do(t, s, "camp")
	data := must(s.Export())
	library := newShelf(t, newStore()).library()
	imported := must(library.Import(data))

	t.Run("gives the same game", func(t *testing.T) {
		expect.Equal(t, "the name", imported.Game.Hero.Name, name)
		expect.Equal(t, "the next export", must(imported.Export()), data)
	})
	t.Run("refuses a file cut anywhere, and changes nothing", func(t *testing.T) {
		for length := range len(data) - 1 {
			_, err := library.Import(data[:length])
			refused(t, err, map[bool]string{true: "it is empty", false: "it is cut short"}[length == 0])
		}
		expect.Equal(t, "the slots", library.Slots(), []int{1})
		expect.Equal(t, "the save", must(library.Raw(1)), data)
	})
}
