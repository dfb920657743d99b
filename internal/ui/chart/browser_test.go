package chart_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	g "maragu.dev/gomponents"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/page"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// listener notes what reaches the page, and where each frame puts its lettering.
const listener = `
const map = document.querySelector("conquest-chart");
let picked = null, keys = [], lettering = [];
addEventListener("chart-pick", (event) => { picked = event.detail });
addEventListener("keydown", (event) => { if (event.key !== "Shift") keys.push(event.key) });
const pen = CanvasRenderingContext2D.prototype, { fillText, clearRect } = pen;
pen.clearRect = function (...box) { if (this.canvas.isConnected) lettering = []; clearRect.apply(this, box) };
pen.fillText = function (text, x, y) {
	lettering.push({ text, x, y, width: this.measureText(text).width, height: Number(this.font.match(/(\d+)px/)[1]) });
	fillText.call(this, text, x, y);
};`

// The chart is 330 pixels square, and at first a cell is 26 by 34.
const middle, across, down = 165.0, 26.0, 34.0

var home = world.Cell{R: 10, C: 197}

type player struct {
	*browsertest.Tab
	t *testing.T
}

func (p player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p player) settle() {
	p.Eval(`async () => { await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame) }`)
}

func (p player) mark(marks chart.Marks) { p.Eval(`(marks) => { map.marks = marks }`, marks) }

func (p player) wantPick(r, c int) {
	p.t.Helper()
	got := p.Eval(`() => { const cell = picked; picked = null; return cell }`)
	if got.Nil() || got.Get("r").Int() != r || got.Get("c").Int() != c {
		p.t.Errorf("the pick is %v, want %d, %d", got, r, c)
	}
}

// clickPicks clicks so many pixels from the middle.
func (p player) clickPicks(dx, dy float64, r, c int) {
	p.t.Helper()
	p.settle()
	p.must(p.Page.Mouse.MoveTo(proto.Point{X: middle + dx, Y: middle + dy}))
	p.must(p.Page.Mouse.Click(proto.InputMouseButtonLeft, 1))
	p.wantPick(r, c)
}

func (p player) want(truth string) {
	p.t.Helper()
	p.settle()
	if !p.Eval("() => " + truth).Bool() {
		p.t.Errorf("it is not so that %s", truth)
	}
}

func TestInABrowser(t *testing.T) {
	base, _ := survey(worldtest.Load(t, worldtest.Base, places))
	document, err := page.Render(page.Shell{
		Title: "Chart", Style: "body { margin: 0 } main { width: 330px; height: 330px }" + chart.Style(),
		Script: chart.Script() + listener, Body: g.El("main", g.El("conquest-chart")),
	}, page.Host{})
	path := filepath.Join(t.TempDir(), "chart.html")
	if err != nil || os.WriteFile(path, document, 0o600) != nil {
		t.Fatalf("cannot write the page: %v", err)
	}
	device := browsertest.Options{Width: 360, Height: 400, ReducedMotion: true}
	run := func(name string, play func(p player)) {
		t.Run(name, func(t *testing.T) {
			p := player{browsertest.Open(t, device), t}
			p.Visit(browsertest.FileURL(path))
			p.Eval(`(base) => { map.base = base }`, base)
			p.mark(chart.Marks{Hero: home})
			p.settle()
			play(p)
		})
	}

	run("the mouse picks, drags and zooms", func(p player) {
		p.clickPicks(4*across, -3*down, 7, 201)
		p.must(p.Page.Mouse.Down(proto.InputMouseButtonLeft, 1))
		p.must(p.Page.Mouse.MoveLinear(proto.Point{X: middle, Y: middle}, 4))
		p.must(p.Page.Mouse.Up(proto.InputMouseButtonLeft, 1))
		p.want("picked === null")
		p.clickPicks(0, 0, 7, 201)
		p.must(p.Page.Mouse.Scroll(0, -360, 1))
		p.clickPicks(4*across, 0, 7, 203)
		p.Click(`[aria-label="Centre on the hero"]`)
		p.Click(`[aria-label="Zoom out"]`)
		p.clickPicks(5*across, 0, 10, 205)
		// This pixel is in the next cell, but near the town.
		p.clickPicks(10, 0, 10, 197)
		if violations := p.Axe(); len(violations) > 0 {
			p.t.Errorf("Axe = %q", violations)
		}
	})
	run("two fingers zoom and one picks", func(p player) {
		p.Emulate(browsertest.Options{Width: 360, Height: 400, Touch: true})
		fingers := func(spread float64) []*proto.InputTouchPoint {
			return []*proto.InputTouchPoint{{X: middle - spread, Y: middle, ID: new(0.0)}, {X: middle + spread, Y: middle, ID: new(1.0)}}
		}
		p.must(p.Page.Touch.Start(fingers(40)...))
		p.must(p.Page.Touch.Move(fingers(80)...))
		p.must(p.Page.Touch.End())
		p.want("picked === null")
		p.must(p.Page.Touch.Tap(middle+4*across, middle-4*down))
		p.wantPick(8, 199)
	})
	run("the keyboard picks across the wrap and leaves plain keys to the page", func(p player) {
		p.mark(chart.Marks{Hero: world.Cell{R: 51, C: 359}, Sailing: true})
		p.Press(input.Tab, input.ArrowUp, 'w', input.Enter)
		p.must(p.Page.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight, input.ArrowRight, input.ArrowRight, input.ArrowDown).Do())
		p.WaitText(".chart-caption", "Dusk")
		p.Press(input.Enter)
		p.wantPick(52, 2)
		p.want(`keys.join() === "Tab,ArrowUp,w,Enter"`)
	})
	run("it keeps up with the hero, a far pick and a new box", func(p player) {
		far := world.Cell{R: 16, C: 190}
		p.Eval(`() => { map.hidden = true }`)
		p.mark(chart.Marks{Hero: home, Picked: &far, Route: []world.Cell{{R: 10, C: 196}}, Graves: []world.Cell{home}})
		p.Eval(`() => { map.hidden = false }`)
		p.want(`["Home", "Lübeck"].every((name) => lettering.some(({ text }) => text === name))`)
		p.Eval(`() => { map.hidden = true }`)
		p.mark(chart.Marks{Hero: world.Cell{R: 30, C: 220}, Goal: &home})
		p.Eval(`() => { const main = map.parentNode; map.remove(); main.append(map); map.hidden = false }`)
		p.clickPicks(2*across, 0, 30, 222)
		p.Eval(`() => { map.parentNode.style.width = "200px" }`)
		p.want(`map.querySelector("canvas").width === 200 && map.querySelectorAll("button").length === 3`)
	})
	run("names never collide", func(p player) {
		p.Click(`[aria-label="Zoom in"]`)
		for range 5 {
			p.want(`lettering.length > 1 && lettering.every((a) => lettering.every((b) => a === b ||
				2 * Math.abs(a.x - b.x) >= a.width + b.width || 2 * Math.abs(a.y - b.y) >= a.height + b.height))`)
			p.Click(`[aria-label="Zoom out"]`)
		}
	})
	run("its colours follow the theme and the Void", func(p player) {
		edgeIs := func(colour string) {
			p.t.Helper()
			p.want(`(([r, g, b]) => ` + colour + `)(map.querySelector("canvas").getContext("2d").getImageData(328, 80, 1, 1).data)`)
		}
		edgeIs("g > 140 && g > b")
		p.Emulate(browsertest.Options{Width: 360, Height: 400, Dark: true})
		edgeIs("g < 110")
		p.Eval(`() => { document.documentElement.style.colorScheme = "light" }`)
		edgeIs("g > 140")
		p.mark(chart.Marks{Hero: home, Pressure: 9})
		edgeIs("b > g")
	})
}
