package webapp_test

import (
	"bytes"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const oddName = `Zoë 龍🐉 <b> "O'Hare"`

// ferry is a world that opens on a choice, is won at the far bank, and has markup in its text.
func ferry(t *testing.T) *world.World {
	return worldtest.Load(t, `
world:
  id: ferry
  title: <i>Ferry</i>
  start: bank
  deadline: 2
  finale: {atNode: far_bank}
  endings: [{id: across, title: Across, text: You are over.}]
epilogues:
  - {id: ferry, title: The Ferry, principal: true, passages: [{text: It rots.}]}
  - {id: cow, title: The Cow, passages: [{text: It is buried.}]}
terrains: [{id: town, label: Town, ground: village}]
places:
  - {id: bank, label: Near <u>Bank</u>, terrain: town, r: 20, c: 190, text: 'Mud. <img src=x onerror="alert(1)">'}
  - {id: far_bank, label: Far Bank, terrain: town, r: 20, c: 193, text: More mud.}
people: [{id: keeper, name: Keeper, node: bank, impartial: [First thing., Second thing., Third thing.]}]
quests:
  - id: toll
    title: The Toll
    activateNode: bank
    auto: true
    bits:
      - {kind: reward, gold: 7}
      - kind: choice
        prompt: Well, {hero}?
        options:
          - {id: pay, label: Pay., bits: [{kind: favor, npc: keeper, add: 2}]}
          - {id: swim, label: Swim., bits: [{kind: skill_check, stat: CON, dc: 10, onPass: [{kind: narrative, msg: Wet.}]}]}
          - {id: bribe, label: Bribe., bits: [{kind: cost, gold: 999}]}
`)
}

// newGame opens a tab on a new game of the ferry.
func newGame(t *testing.T, store storage.Store, options browsertest.Options) (*site, *browsertest.Tab) {
	t.Helper()
	s, tab := serve(t, ferry(t), store), browsertest.Open(t, options)
	tab.Visit(s.url)
	tab.Use("new")
	tab.Fill("[name=name]", oddName)
	tab.Use("begin")
	return s, tab
}

func (s *site) saved(slot int) *game.Game {
	s.t.Helper()
	opened, err := s.library.Open(slot)
	must(s.t, err)
	return opened.Game
}

func press(tab *browsertest.Tab, keys ...input.Key) {
	for _, key := range keys {
		tab.Press(key)
		tab.Idle()
	}
}

func TestNamesAndWorldTextStayText(t *testing.T) {
	s, tab := newGame(t, storage.NewMemory(), browsertest.Desktop)
	tab.WaitText(".scene", "Well, "+oddName+"?")
	tab.WaitText(".scene", "<img src=x")
	expect.Equal(t, "the name on the sheet", tab.Text(".name"), oddName)
	expect.Equal(t, "elements made from text", tab.Eval(`() => document.querySelectorAll("#app img, #app u, .name b").length`).Int(), 0)

	tab.Use("panel:settings")
	_, exported := tab.Download(func() { tab.Use("export") })
	tab.Upload("input[type=file]", "save.json", exported)
	tab.WaitText(".notice", "Imported into slot 2")
	expect.Equal(t, "the imported name", s.saved(2).Hero.Name, oddName)
	expect.Equal(t, "the imported state", s.saved(2).Hash(), s.saved(1).Hash())
}

func TestAReloadShowsTheSameSceneAndPaysNothingTwice(t *testing.T) {
	s, tab := newGame(t, storage.NewMemory(), browsertest.Desktop)
	scene := func() string { return tab.Text(".page") + tab.Text("[data-key=prompt]") + tab.Text(".choices") }
	before, hash := scene(), s.saved(1).Hash()
	tab.Reload()
	tab.Use("continue")
	tab.WaitText(".recap", "Day 1 of 2")
	expect.Equal(t, "the scene", scene(), before)
	expect.Equal(t, "the state", s.saved(1).Hash(), hash)
	expect.Equal(t, "gold", s.saved(1).Hero.Gold, 157)
}

func TestAStaleTabIsRefusedAndCatchesUp(t *testing.T) {
	s, first := newGame(t, storage.NewMemory(), browsertest.Desktop)
	second := first.NewTab()
	second.Visit(s.url)
	second.Use("continue")
	first.Page.MustActivate()
	for _, action := range []string{"choose:pay", "talk:keeper", "talk:keeper", "talk:keeper", "leave"} {
		first.Use("do:" + action)
	}
	hash := s.saved(1).Hash()

	second.Page.MustActivate()
	second.Use("do:choose:swim")
	second.WaitText(".refusal", "another tab")
	expect.Equal(t, "the state", s.saved(1).Hash(), hash)
	second.Use("do:rest")
	expect.Equal(t, "rests left", s.saved(1).ShortRests, 2)
}

func TestABadImportLeavesTheGameUntouched(t *testing.T) {
	s, tab := newGame(t, storage.NewMemory(), browsertest.Desktop)
	good, err := s.library.Raw(1)
	must(t, err)
	tab.Use("panel:settings")
	for want, file := range map[string][]byte{
		"it is empty":     {},
		"it is cut short": good[:len(good)/2],
		"newer version":   bytes.Replace(good, []byte(`"version":1`), []byte(`"version":99`), 1),
		"belongs to":      bytes.Replace(good, []byte(`"ferry"`), []byte(`"other"`), 1),
		"over the limit":  bytes.Repeat([]byte(" "), 2*save.MaxSize),
	} {
		tab.Upload("input[type=file]", "save.json", file)
		tab.WaitText(".refusal", want)
	}
	after, err := s.library.Raw(1)
	must(t, err)
	expect.Equal(t, "the save", string(after), string(good))
	expect.Equal(t, "slots in use", len(s.library.Slots()), 1)
}

// fillingStore refuses every write while it is full.
type fillingStore struct {
	storage.Store
	full atomic.Bool
}

func (f *fillingStore) Put(key string, data []byte) error {
	if f.full.Load() {
		return errors.New("the disk is full")
	}
	return f.Store.Put(key, data)
}

func TestAFullStoreWarnsUntilASaveGetsThrough(t *testing.T) {
	store := &fillingStore{Store: storage.NewMemory()}
	s, tab := newGame(t, store, browsertest.Desktop)
	hash := s.saved(1).Hash()
	store.full.Store(true)
	tab.Use("do:choose:pay")
	tab.Use("do:rest")
	tab.WaitText(".unsaved", "the disk is full")
	expect.Equal(t, "the old save", s.saved(1).Hash(), hash)

	_, exported := tab.Download(func() { tab.Click(".unsaved button") })
	file, err := save.Decode(exported, "ferry")
	must(t, err)
	expect.Equal(t, "turns in the export", file.Turn, 2)

	store.full.Store(false)
	tab.Use("do:rest")
	expect.Equal(t, "rests left", s.saved(1).ShortRests, 1)
	expect.Equal(t, "warnings", tab.Eval(`() => document.querySelectorAll(".unsaved").length`).Int(), 0)
}

func TestAScreenReaderHearsOnlyNewTextAndFocusStaysPut(t *testing.T) {
	_, tab := newGame(t, storage.NewMemory(), browsertest.Desktop)
	focus := func() string {
		return tab.Eval(`() => document.activeElement.dataset.key ?? document.activeElement.tagName`).Str()
	}
	tab.Eval(`() => { window.region = document.querySelector("[aria-live=polite]#news") }`)
	press(tab, '1')
	expect.Equal(t, "focus after the choice is gone", focus(), "choices")
	press(tab, input.Tab, input.Enter)
	tab.Use("do:talk:keeper")
	for _, line := range []string{"Keeper: Third thing.", "Keeper: First thing.", "Keeper: Second thing."} {
		press(tab, input.Enter)
		expect.Equal(t, "the live region", tab.Eval(`() => region.isConnected && region.textContent`).Str(), line)
		expect.Equal(t, "focus", focus(), "do:talk:keeper")
	}
}

func TestTheKeyboardAlonePlaysFromTheTitleToNewGamePlus(t *testing.T) {
	s, tab := serve(t, ferry(t), storage.NewMemory()), browsertest.Open(t, browsertest.Desktop)
	tab.Visit(s.url)
	tab.Idle()
	press(tab, input.Enter, input.Enter, '1', '?')
	tab.WaitText("h1", "Keys and rules")
	press(tab, input.Escape, 'd', input.ArrowUp, 's', input.ArrowRight)
	expect.Equal(t, "the cell", s.saved(1).Cell, world.Cell{R: 20, C: 192})
	press(tab, 'd')
	tab.WaitText("h1", "Across")
	shown := func(text string) bool { return strings.Contains(tab.Text(".scene"), text) }
	expect.Equal(t, "the principal and the lesser epilogue are shown", []bool{shown("It rots."), shown("It is buried.")}, []bool{true, false})
	tab.Click("[data-key=asides] summary")
	expect.Equal(t, "the lesser epilogue is shown once unfolded", shown("It is buried."), true)

	tab.Use("new-game-plus")
	tab.Fill("textarea", "Pay the toll, 1 d w <b>")
	tab.Use("begin")
	expect.Equal(t, "favour carried over", s.saved(2).Bonds["keeper"].Favor, 2)
	press(tab, 'j')
	tab.WaitText(".as-typed", "Pay the toll, 1 d w <b>")
}

func TestTouchAloneReadsCostsTermsAndTheMapWhileOtherAPIsThrow(t *testing.T) {
	phone := browsertest.Phone
	phone.InitScript = `const fail = () => { throw new Error("refused") };
		Object.defineProperty(navigator, "clipboard", { get: fail });
		window.Audio = window.AudioContext = fail;`
	s, tab := newGame(t, storage.NewMemory(), phone)
	expect.Equal(t, "a check", strings.Fields(tab.Text(`[data-key="do:choose:swim"]`)), []string{"Swim.", "CON,", "75%"})
	tab.WaitText(`[data-key="do:choose:bribe"] .why`, "Needs 999 gp; you have 157.")
	tab.Click(".glosses .term")
	tab.WaitText(".definition:popover-open", "Constitution")
	tab.Click("h1")

	tab.Use("do:choose:pay")
	tab.Use("panel:map")
	tab.Eval(`() => document.querySelector("conquest-chart").dispatchEvent(new CustomEvent("chart-pick", { bubbles: true, detail: { r: 21, c: 190 } }))`)
	tab.WaitText("[data-key=set-out]", "40 min")
	tab.Use("set-out")
	expect.Equal(t, "the cell", s.saved(1).Cell, world.Cell{R: 21, C: 190})
}

func TestALostRunGoesBackToAMorningAndItsRecordReplays(t *testing.T) {
	s, tab := newGame(t, storage.NewMemory(), browsertest.Desktop)
	tab.Use("do:choose:swim")
	for tab.Offers("do:camp") {
		tab.Use("do:camp")
	}
	tab.WaitText("h1", "Out of Time")
	tab.Use("day:2")
	tab.Use("do:rest")
	expect.Equal(t, "the day", s.saved(1).Day(), 2)

	tab.Use("panel:settings")
	_, data := tab.Download(func() { tab.Use("record") })
	exported, err := record.Decode(data)
	must(t, err)
	replayed, err := exported.Replay(s.library.Land, record.OriginOf("ferry", nil))
	must(t, err)
	expect.Equal(t, "the replayed state", replayed.Hash(), s.saved(1).Hash())
}

func TestCreationSlotsAndSettings(t *testing.T) {
	s, tab := serve(t, ferry(t), storage.NewMemory()), browsertest.Open(t, browsertest.Desktop)
	tab.Visit(s.url)
	tab.Use("new")
	tab.Use("preset:poacher")
	tab.Use("Lower:DEX")
	tab.Use("Raise:INT")
	tab.Click("[name=noDeadline]")
	tab.Use("begin")
	made := s.saved(1)
	expect.Equal(t, "the hero", []any{made.Hero.Name, made.Hero.Scores.DEX, made.Hero.Scores.INT, made.Deadline()}, []any{"Wystan", 15, 9, 0})

	tab.Use("panel:settings")
	tab.Use("Light:dark")
	tab.Use("copy")
	tab.Reload()
	tab.Use("ask-delete:1")
	expect.Equal(t, "slots before the deletion is confirmed", s.library.Slots(), []int{1, 2})
	tab.Use("delete:1")
	expect.Equal(t, "slots", s.library.Slots(), []int{2})
	expect.Equal(t, "the theme", tab.Eval(`() => getComputedStyle(document.documentElement).colorScheme`).Str(), "dark")

	tab.Use("new")
	tab.Fill("[name=name]", strings.Repeat("x", 41))
	tab.Use("begin")
	tab.WaitText(".refusal", "40 characters at most")
}
