package browsertest

import (
	"cmp"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
	"github.com/ysmood/gson"
)

// patience bounds each step. It is long because only a failing test waits it out.
const patience = 45 * time.Second

// Options describe the device. The zero value is Desktop.
type Options struct {
	Width, Height int
	Touch         bool
	Dark          bool
	ReducedMotion bool
	// InitScript runs in each document before the document's own scripts.
	InitScript string
}

// The two sizes at which every screen is judged.
var (
	Desktop = Options{Width: 1280, Height: 800}
	Phone   = Options{Width: 360, Height: 640, Touch: true}
)

// Tab is one browser tab, closed when its test ends.
type Tab struct {
	// Page is for what Tab has no method for.
	Page *rod.Page

	t       testing.TB
	options Options
	log     *eventLog
}

// Open returns a blank tab that shares no storage with any other.
func Open(t testing.TB, options Options) *Tab {
	t.Helper()
	browser, err := sharedBrowser()
	if err != nil {
		t.Fatal(err)
	}
	isolated, err := browser.Incognito()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = isolated.Close() })
	return openTab(t, isolated, options)
}

// NewTab returns a blank tab that shares this one's storage and options.
func (tab *Tab) NewTab() *Tab {
	tab.t.Helper()
	return openTab(tab.t, tab.Page.Browser(), tab.options)
}

// Frame returns the document inside an iframe, to be worked as a tab is.
func (tab *Tab) Frame(selector string) *Tab {
	tab.t.Helper()
	inner := *tab
	page, err := tab.element(selector).Frame()
	tab.must("enter "+selector, err)
	inner.Page = page.Context(tab.Page.GetContext())
	return &inner
}

func openTab(t testing.TB, browser *rod.Browser, options Options) *Tab {
	t.Helper()
	tab := &Tab{t: t}
	page, err := browser.Page(proto.TargetCreateTarget{})
	tab.must("open a tab", err)
	tab.Page = page.Sleeper(func() utils.Sleeper { return utils.BackoffSleeper(5*time.Millisecond, 100*time.Millisecond, nil) })
	tab.log = listen(tab.Page)
	t.Cleanup(func() {
		for _, message := range tab.Errors() {
			t.Errorf("the browser reported: %s", message)
		}
	})
	tab.must("keep focus", proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(tab.Page))
	tab.Emulate(options)
	if options.InitScript != "" {
		_, err := tab.Page.EvalOnNewDocument(options.InitScript)
		tab.must("add the init script", err)
	}
	return tab
}

// Emulate changes the device under an open tab. It leaves the init script as it was.
func (tab *Tab) Emulate(options Options) {
	tab.t.Helper()
	options.InitScript = cmp.Or(tab.options.InitScript, options.InitScript)
	tab.options = options
	scheme, motion := "light", "no-preference"
	if options.Dark {
		scheme = "dark"
	}
	if options.ReducedMotion {
		motion = "reduce"
	}
	tab.must("set the viewport", tab.Page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{
		Width: cmp.Or(options.Width, Desktop.Width), Height: cmp.Or(options.Height, Desktop.Height),
		DeviceScaleFactor: 1, Mobile: options.Touch,
	}))
	tab.must("set touch", proto.EmulationSetTouchEmulationEnabled{Enabled: options.Touch}.Call(tab.Page))
	tab.must("set the media features", proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}}.Call(tab.Page))
}

// FileURL gives the file:// address of an absolute path.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// Visit goes to address and waits for it to load.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.log.expect(address)
	tab.must("visit "+address, tab.step().Navigate(address))
	tab.must("load "+address, tab.step().WaitLoad())
}

// Reload loads the page again and waits for it.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.must("reload", tab.step().Reload())
	tab.must("load again", tab.step().WaitLoad())
}

// Eval calls a JavaScript function, such as `(a, b) => a + b`, and awaits its result.
func (tab *Tab) Eval(function string, args ...any) gson.JSON {
	tab.t.Helper()
	result, err := tab.step().Eval(function, args...)
	tab.must("evaluate "+function, err)
	return result.Value
}

// Wait calls a JavaScript function until it returns true.
func (tab *Tab) Wait(function string, args ...any) {
	tab.t.Helper()
	tab.must("wait for "+function, tab.step().Wait(rod.Eval(function, args...).ByPromise()))
}

// WaitText waits until an element that matches selector holds text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	const holds = `(selector, text) => [...document.querySelectorAll(selector)].some((e) => e.textContent.includes(text))`
	if err := tab.step().Wait(rod.Eval(holds, selector, text)); err != nil {
		tab.t.Fatalf("no %s came to hold %q: %v\nThe page reads:\n%s", selector, text, err, tab.Text("body"))
	}
}

// Text waits for an element and returns the text that it shows.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	text, err := tab.element(selector).Text()
	tab.must("read "+selector, err)
	return text
}

// Click waits for an element and clicks it, or taps it on a touch device.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	if element := tab.element(selector); tab.options.Touch {
		tab.must("tap "+selector, element.Tap())
	} else {
		tab.must("click "+selector, element.Click(proto.InputMouseButtonLeft, 1))
	}
}

// Fill replaces the text in a field.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	field := tab.element(selector)
	tab.must("select the text of "+selector, field.SelectAllText())
	tab.must("fill "+selector, field.Input(text))
}

// Press presses and releases each key in turn, such as '1' or input.Enter.
func (tab *Tab) Press(keys ...input.Key) {
	tab.t.Helper()
	tab.must("press keys", tab.Page.Keyboard.Type(keys...))
}

// Send passes a request to window.conquestSend. It returns the answer, or the rejection's message.
func (tab *Tab) Send(request string) (answer, refusal string) {
	tab.t.Helper()
	result := tab.Eval(`(request) => window.conquestSend(request).then((answer) => [answer, ""], (error) => ["", error.message])`, request).Arr()
	return result[0].Str(), result[1].Str()
}

func (tab *Tab) element(selector string) *rod.Element {
	tab.t.Helper()
	element, err := tab.step().Element(selector)
	if err != nil {
		tab.t.Fatalf("cannot find %s: %v\nThe page reads:\n%s", selector, err, tab.Eval(`() => document.body.innerText`).Str())
	}
	return element
}

// step is the page with a fresh deadline.
func (tab *Tab) step() *rod.Page { return tab.Page.Timeout(patience) }

func (tab *Tab) must(what string, err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("cannot %s: %v", what, err)
	}
}
