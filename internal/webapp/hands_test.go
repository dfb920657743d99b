package webapp_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

// inPlainSight holds if the last element that matches is in the window, with nothing over its middle.
const inPlainSight = `(selector) => {
	const element = [...document.querySelectorAll(selector)].at(-1), box = element.getBoundingClientRect();
	return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}`

// smallWindow opens the shipped game in a window so small that every page scrolls.
func smallWindow(t *testing.T) *tour {
	t.Helper()
	o := &tour{site: serve(t, worldtest.Shipped(t), storage.NewMemory())}
	o.tab = browsertest.Open(t, browsertest.Options{Width: 360, Height: 480, ReducedMotion: true})
	o.tab.Visit(o.url)
	o.tab.Use("new")
	o.tab.Use("begin")
	o.catchUp()
	return o
}

// catchUp brings the run up to date with the tab.
func (o *tour) catchUp() {
	opened, err := o.library.Open(1)
	must(o.site.t, err)
	o.run = run{o.site.t, opened}
}

// arranged brings the tab up to date with a run that the test has changed.
func (o *tour) arranged() {
	o.keep()
	o.tab.Use("panel:")
}

func (o *tour) sees(selector string) {
	o.site.t.Helper()
	expect.Equal(o.site.t, selector+" is in sight", o.tab.Eval(inPlainSight, selector).Bool(), true)
}

func (o *tour) firstKey() string {
	return o.tab.Eval(`() => document.querySelector('.scene [data-keys~="1"]').dataset.key`).Str()
}

func TestThePageKeepsWhatMattersInSight(t *testing.T) {
	o := smallWindow(t)
	depth := func() int { return o.tab.Eval(`() => document.querySelector(".scroll").scrollTop`).Int() }

	o.tab.Click(".cue span")
	read := depth()
	expect.Equal(t, "read on has scrolled", read > 0, true)
	press(o.tab, 'b', input.Escape)
	expect.Equal(t, "the place in the scene after a look in the bag", depth(), read)

	o.tab.Use("do:choose:wound")
	expect.Equal(t, "the place in a new page", depth(), 0)
	o.tab.Use("do:stealth")
	o.sees(".page .roll")

	o.catchUp()
	o.do("fight")
	o.Game.Hero.Level, o.Game.Hero.XP, o.Game.Encounter.Fight.FoeHP = 20, 1_000_000, 1
	o.arranged()
	o.tab.Use("do:round")
	o.sees(".page > :last-child")

	o.catchUp()
	o.goTo("birka_market")
	o.do("shop:estrids_boat")
	o.arranged()
	o.tab.Eval(`() => document.querySelector("[data-key=wares] button").focus()`)
	for range 6 {
		press(o.tab, input.Tab)
		o.sees(":focus")
	}
	o.tab.Use("do:leave")
	expect.Equal(t, "what a screen reader hears", o.tab.Eval(`() => news.textContent`).Str(), "The Market")
}

func TestHurriedHandsTakeNothingUnread(t *testing.T) {
	o := smallWindow(t)
	o.do("choose:wound", "fight")
	o.arranged()
	// The events are made together, so that they count as drumming however slow the machine is.
	o.tab.Eval(`() => Array.from({ length: 30 }, () => new KeyboardEvent("keydown", { key: "1" })).forEach((e) => document.dispatchEvent(e))`)
	o.tab.Idle()
	o.catchUp()
	expect.Equal(t, "where drumming on 1 stops", o.Game.Mode(), game.Victory)

	doubleClick := func(key string) (turns int) {
		o.arranged()
		before := o.Turn
		o.tab.Use(key)
		must(t, o.tab.Page.Mouse.Click(proto.InputMouseButtonLeft, 2))
		o.tab.Idle()
		o.catchUp()
		return o.Turn - before
	}
	expect.Equal(t, "rests from a double click", doubleClick("do:rest"), 1)
	o.goTo("birka_market")
	o.do("shop:estrids_boat")
	expect.Equal(t, "purchases from two quick clicks", doubleClick("do:buy:potion_minor"), 2)
}

func TestTheFirstKeyIsWhatTheMomentCallsFor(t *testing.T) {
	o := smallWindow(t)
	o.goTo("birka_market")
	o.do("shop:estrids_boat", "buy:small_shield", "equip:small_shield", "leave")
	o.Game.Hero.XP = 500
	o.goTo("birka_crypt")
	o.do("guardian", "fight")
	o.Game.Hero.ShieldUp, o.Game.Hero.HP = false, o.Game.Hero.HPMax-1
	o.arranged()
	o.tab.Use("do:attack")
	o.tab.WaitText("#news", "Your bonus action.")
	expect.Equal(t, "with a surge to spare", []any{o.firstKey(), o.tab.Offers("do:surge")}, []any{"do:offhand", true})

	o.catchUp()
	o.Game.Hero.HP = 5
	o.arranged()
	expect.Equal(t, "when badly hurt", o.firstKey(), "do:use:potion_minor")

	o.Game.Encounter.Fight.WindingUp = true
	o.arranged()
	expect.Equal(t, "before a heavy blow", o.firstKey(), "do:shield")

	o.until(game.Roaming)
	o.Game.Graves = []*game.Grave{{Cell: o.Game.Cell, Gold: 5}}
	o.arranged()
	expect.Equal(t, "at the hero's grave", strings.HasPrefix(o.firstKey(), "do:grave"), true)
}
