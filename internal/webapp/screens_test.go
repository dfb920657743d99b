package webapp_test

import (
	"os"
	"path/filepath"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/game"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

// tour shows one screen after another on a desktop and a phone.
type tour struct {
	*site
	run
	tab   *browsertest.Tab
	count int
}

// judge checks the screen on show. Each size is checked in one theme, and the two change places from screen to screen.
// With CONQUEST_SHOTS set to a folder, it also writes a screenshot at each size in each theme.
func (o *tour) judge(name, text string) {
	t := o.site.t
	t.Helper()
	o.count++
	o.tab.WaitText("#app", text)
	for i, size := range []browsertest.Options{browsertest.Phone, browsertest.Desktop} {
		size.ReducedMotion, size.Dark = true, (o.count+i)%2 == 0
		o.tab.Emulate(size)
		if faults := o.tab.Axe(); len(faults) > 0 {
			t.Errorf("%s at %d px: %q", name, size.Width, faults)
		}
		const sideways = `() => [document.documentElement, ...document.querySelectorAll(".scroll, .below")].some((e) => e.scrollWidth > e.clientWidth)`
		if o.tab.Eval(sideways).Bool() {
			t.Errorf("%s scrolls sideways at %d px", name, size.Width)
		}
		o.shoot(name, size)
	}
}

func (o *tour) shoot(name string, size browsertest.Options) {
	dir, device := os.Getenv("CONQUEST_SHOTS"), map[bool]string{true: "phone", false: "wide"}[size.Touch]
	if dir == "" {
		return
	}
	for theme, dark := range map[string]bool{"light": false, "dark": true} {
		size.Dark = dark
		o.tab.Emulate(size)
		o.tab.Eval(`() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
		o.tab.Screenshot(filepath.Join(dir, name+"-"+device+"-"+theme+".png"))
	}
}

// show brings the tab up to date with the run, and judges it.
func (o *tour) show(name, text string) {
	o.site.t.Helper()
	o.tab.Use("panel:")
	o.judge(name, text)
}

func (o *tour) panel(name, text string) {
	o.site.t.Helper()
	o.tab.Use("panel:" + name)
	o.judge(name, text)
}

func TestEveryScreenIsAccessibleAndFitsAPhone(t *testing.T) {
	o := &tour{site: serve(t, worldtest.Shipped(t), storage.NewMemory()), tab: browsertest.Open(t, browsertest.Desktop)}
	o.tab.Visit(o.url)
	o.judge("title", "New game")
	o.tab.Use("new")
	o.judge("creation", "Who are you?")
	o.tab.Use("begin")
	opened, err := o.library.Open(1)
	must(t, err)
	o.run = run{t, opened}

	o.opening()
	o.town()
	o.abroad()
	o.panels()
	o.lastThings()
}

func (o *tour) opening() {
	o.judge("scene", "Are you busy?")
	o.do("choose:wound")
	o.show("pre-battle", "You kill it")
	o.do("equip:axe", "fight", "round")
	o.until(game.Victory)
	o.show("victory", "is beaten")
	o.until(game.Roaming)
	o.do("talk:yael")
	o.show("talk", "Captain of the watch")
	o.do("leave", "enter:birka_first_inn", "rest", "enter:birka_streets")
	o.until(game.Roaming)
	o.show("place", "Around Birka")
}

func (o *tour) town() {
	o.do("board")
	o.show("board", "The notice board")
	o.do("leave")
	o.goTo("birka_market")
	o.do("shop:estrids_boat", "buy:small_shield")
	o.show("vendor", "Sell all trophies")
	o.do("equip:small_shield", "leave")
	o.goTo("birka_crypt")
	o.do("guardian", "fight", "round")
	o.show("battle", "Round")
	o.until(game.Levelling)
	o.show("level-up", "Level 2")
}

func (o *tour) abroad() {
	o.goTo("yugurt_lake")
	o.do("fish", "bait:"+o.Game.World.Lake.Zones[0].ID)
	o.show("fishing", "What the lake holds")
	o.do("leave", "step:W")
	o.until(game.Roaming)
	o.show("country", "The road")

	o.Game.Hero.XP, o.Game.Hero.Gold, o.Game.Clock.Pressure = 5600, 3200, 4
	o.until(game.Roaming)
	o.do("camp")
	o.goTo("husum_dyke")
	o.Game.Act = 2
	o.do("talk:inken", "offer:the_drowned_king")
	o.show("offer", "Your curse rises")
	o.do("accept", "leave")
	o.goTo("rungholt")
	o.do("boss:the_drowned_king")
	o.show("boss", "Buy a condition")
}

func (o *tour) panels() {
	o.panel("sheet", "Tattoos")
	o.panel("bag", "Equipped")
	o.panel("quests", "Tracked")
	o.panel("journal", "entries")
	o.panel("necklace", "The First Inn")
	o.panel("bestiary", "Gleaner")
	o.panel("settings", "Export the save")
	o.panel("keys", "Advantage")
	o.panel("map", "Shards")
}

func (o *tour) lastThings() {
	o.Game.Hero.HP = 1
	o.do("fight")
	for o.Game.Mode() == game.Battle {
		o.do("pass")
	}
	o.do("save")
	o.show("death-saves", "Held on")
	o.until(game.Roaming)

	endings := o.Game.World.Campaign.Endings
	o.do("camp")
	o.Game.Finish = &game.Finish{Ending: endings[0].ID, Day: o.Game.Day()}
	o.do("continue")
	o.Game.Finish.Read = false
	o.keep()
	o.show("ending", "Begin New Game+")

	o.Game.Finish = nil
	for o.Game.Mode() != game.Lost {
		o.do("camp")
	}
	o.show("defeat", "Play on from the morning")
	o.tab.Use("to-title")
	o.judge("saves", "Saved games")
}

// keep stores a state that the test has arranged.
func (o *tour) keep() {
	data, err := o.Export()
	must(o.site.t, err)
	must(o.site.t, o.store.Put(o.Game.World.Campaign.ID+"/slot-1/save.json", data))
}
