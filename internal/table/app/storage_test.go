package app_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

const oddName = "Zoë 龍🐉 <b>"

func TestFilesAndNames(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.enlist(oddName, 20)
	m.enlist("Rat", 3, "new-side", "foes", "new-copies", "2")
	m.Use("panel:Files")
	m.set("file-name", oddName)
	_, party := m.Download(func() { m.Use("export-party") })
	_, encounter := m.Download(func() { m.Use("export-encounter") })
	m.Use("keep-party")
	before := m.read(".rank")
	m.shows(".rank bdi", oddName+" | Rat 1 | Rat 2")

	for _, bad := range [][]byte{encounter[:len(encounter)/2], {}} {
		m.upload("import", bad)
		m.shows(".refusal", "Nothing was imported")
		expect.Equal(t, "the table after a bad file", m.read(".rank"), before)
	}
	m.Use("clear")
	m.upload("import", party)
	expect.Equal(t, "the imported party", m.read(".rank bdi"), oddName)
	m.upload("import", encounter)
	expect.Equal(t, "the imported encounter", m.read(".rank"), before)

	m.Use("panel:Files")
	m.Use("clear")
	m.Use("Parties:recall:" + oddName)
	expect.Equal(t, "the kept party", m.read(".rank bdi"), oddName)
	m.Use("Parties:ask-forget:" + oddName)
	m.Use("Parties:forget:" + oddName)
	m.lacks(".sheet", oddName)
}

func TestAStaleTabIsRefusedAndCatchesUp(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	other := m.secondTab("#battle")
	m.keys("nnn")
	other.keys("n")
	other.shows(".refusal", "another tab")
	other.shows("h1", "Round 2")
	other.shows(".actor", "Cinder Dragon")
}

func TestThePlayersFollowWithoutNumbersOrHiddenFoes(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	players := m.secondTab("#players")
	m.keys("1d40\n")
	players.WaitText("[aria-current]", "bloodied")
	players.lacks("main", "35")
	m.keys("me")
	players.Wait(`() => !document.querySelector("main").innerHTML.includes("Dragon")`)
	players.Visit("about:blank") // so that it stops asking before the server goes
}

// fickle is a store that can be made to refuse.
type fickle struct {
	storage.Store
	full atomic.Bool
}

func (f *fickle) Put(key string, data []byte) error {
	if f.full.Load() {
		return errors.New("the disk is full")
	}
	return f.Store.Put(key, data)
}

func contents(t *testing.T, store storage.Store, within string) map[string]string {
	t.Helper()
	keys, err := store.Keys("")
	must(t, err)
	found := map[string]string{}
	for _, key := range keys {
		if data, _ := store.Get(key); strings.Contains(key, within) {
			found[key] = string(data)
		}
	}
	return found
}

func TestAFullStoreWarnsAndTheStoryIsUntouched(t *testing.T) {
	store := &fickle{Store: storage.NewMemory()}
	m := sitDown(t, store)
	m.Use("title")
	m.Use("new")
	m.Use("begin")
	story := contents(t, store, "/slot-")
	m.Reload()
	m.Use("battle")
	m.enlist("Ada", 20)
	saved := contents(t, store, "")

	store.full.Store(true)
	m.enlist("Bram", 20)
	m.Use("panel:Turn")
	m.shows(".unsaved", "the disk is full")
	expect.Equal(t, "the store", contents(t, store, ""), saved)
	if _, data := m.Download(func() { m.Use("rescue") }); !strings.Contains(string(data), "Bram") {
		t.Errorf("the export lacks the unsaved change: %s", data)
	}

	store.full.Store(false)
	m.Use("start")
	m.lacks(".notices", "not being saved")
	if len(story) == 0 {
		t.Fatal("no story was saved")
	}
	expect.Equal(t, "the story's saves", contents(t, store, "/slot-"), story)
}

func TestADamagedSaveIsKeptAside(t *testing.T) {
	store := storage.NewMemory()
	must(t, store.Put(worldtest.Shipped(t).Campaign.ID+"/battle/table.json", []byte(`{"cut`)))
	m := sitDown(t, store)
	m.shows(".damaged", "cannot be opened")
	m.enlist("Ada", 20)
	m.lacks(".notices", "cannot be opened")
	aside := contents(t, store, "damaged-")
	expect.Equal(t, "saves kept aside", len(aside), 1)
	for _, text := range aside {
		expect.Equal(t, "the damaged save", text, `{"cut`)
	}
}
