package app

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/table"
)

const (
	tableKey    = "table.json"
	monstersKey = "monsters.json"
)

// shelf is all that Battle Mode stores. Where the store refuses, play goes on from memory.
type shelf struct {
	store  storage.Store
	prefix string
	seed   func() uint32

	session table.Session
	// mark differs for each state of the session, and is the same in every tab that holds that state.
	mark string
	// stored is the save as it was last read or written.
	stored []byte
	// unsaved is why the session is not in the store, and damage why the save could not be read.
	unsaved, damage error
	// overtaken is an unsaved encounter that gave way to another tab's.
	overtaken []byte

	library       []srd.Block
	storedLibrary []byte
}

func newShelf(worldID string, store storage.Store, seed func() uint32) *shelf {
	return &shelf{store: store, prefix: url.PathEscape(worldID) + "/battle/", seed: seed}
}

func markOf(data []byte) string {
	return strconv.Itoa(len(data)) + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(data)), 16)
}

// catchUp takes on whatever another tab or process has saved.
func (s *shelf) catchUp() {
	if s.mark == "" {
		s.session, s.mark = table.Session{State: table.New(s.seed())}, markOf(nil)
	}
	data, err := s.store.Get(s.prefix + tableKey)
	if err != nil || s.stored != nil && bytes.Equal(data, s.stored) {
		return
	}
	s.stored = append([]byte{}, data...)
	file, err := table.Decode(data)
	if err == nil && file.Encounter == nil {
		err = errors.New("it holds no encounter")
	}
	if s.damage = err; err != nil {
		return
	}
	if s.unsaved != nil {
		s.overtaken, _ = table.Encode(table.EncounterFile("", s.session.State)) // with no file, there is nothing to offer
	}
	s.session, s.mark, s.unsaved = file.Session(), markOf(data), nil
}

func (s *shelf) takeOvertaken() (data []byte) {
	data, s.overtaken = s.overtaken, nil
	return data
}

// save follows each change. It never writes over a damaged save before that has been put aside.
func (s *shelf) save() {
	data, err := table.Encode(s.session.File())
	if s.mark = markOf(data); err == nil && s.damage != nil {
		err = s.store.Put(s.prefix+"damaged-"+markOf(s.stored)+".json", bytes.ToValidUTF8(s.stored, []byte("?")))
	}
	if err == nil {
		err = s.store.Put(s.prefix+tableKey, data)
	}
	if s.unsaved = err; err == nil {
		s.stored, s.damage = data, nil
	}
}

// folder is where parties, or encounters, are kept by name.
func (s *shelf) folder(party bool) string {
	if party {
		return s.prefix + "parties/"
	}
	return s.prefix + "encounters/"
}

func (s *shelf) names(party bool) []string {
	keys, _ := s.store.Keys(s.folder(party)) // a store that refuses is reported when the table is saved
	for i := range keys {
		keys[i] = strings.TrimPrefix(keys[i], s.folder(party))
	}
	return keys
}

// monsters are those that were loaded from files.
func (s *shelf) monsters() []srd.Block {
	data, err := s.store.Get(s.prefix + monstersKey)
	if err == nil && !bytes.Equal(data, s.storedLibrary) {
		file, _ := table.Decode(data) // a damaged library is an empty one, and its file can be loaded again
		s.library, s.storedLibrary = file.Monsters, data
	}
	return s.library
}

// shelve adds monsters, in place of any of the same name. They serve until the page closes even if the store refuses.
func (s *shelf) shelve(blocks []srd.Block) error {
	arriving := map[string]bool{}
	for i := range blocks {
		arriving[blocks[i].Name] = true
	}
	s.library = append(slices.DeleteFunc(s.monsters(), func(b srd.Block) bool { return arriving[b.Name] }), blocks...)
	data, err := table.Encode(table.File{Monsters: s.library})
	if err == nil {
		err = s.store.Put(s.prefix+monstersKey, data)
	}
	if err != nil {
		return fmt.Errorf("the monsters can be used now, but will have to be loaded again next time: %w", err)
	}
	s.storedLibrary = data
	return nil
}

func (s *shelf) unshelve() error {
	s.library, s.storedLibrary = nil, nil
	return s.store.Delete(s.prefix + monstersKey)
}
