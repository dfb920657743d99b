package mapping_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/mapping"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/expect"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const vale = `world: {id: vale, title: Vale, start: mill}
terrains:
  - {id: town, label: Town, ground: city}
places:
  - {id: mill, label: The Mill, town: Millby, terrain: town, r: 20, c: 200, text: Still.} # the start
  - {id: loft, label: The Loft, terrain: town, r: 20, c: 200, text: Dusty.}
  - {id: abbey, label: Kraków <Abbey>, terrain: town, r: 20, c: 205, text: Cold.}
  - {id: keep, label: Far Keep, terrain: town, r: 22, c: 260, text: Far.}
  - {id: ford, label: The Ford, terrain: town, r: 12, c: 230, text: Wet.}
`

const ways = `JSON.stringify(document.querySelector("conquest-chart").base?.ways)`

func open(t *testing.T, path string) (*pagetest.Site, *browsertest.Tab) {
	site, still := pagetest.Serve(t, mapping.Page(), vale), browsertest.Desktop
	still.ReducedMotion = true
	tab := site.Open(path, still)
	drawn(tab)
	return site, tab
}

func drawn(tab *browsertest.Tab) {
	tab.Wait(`() => Boolean(document.querySelector("conquest-chart").base)`)
	tab.Eval(`() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}

// pixel is where a cell is, counted from the one in the middle, at the chart's first scale.
func pixel(tab *browsertest.Tab, south, east float64) proto.Point {
	box := tab.Eval(`() => { const b = document.querySelector(".chart-face").getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] }`).Arr()
	return proto.Point{X: box[0].Num() + east*34*0.76, Y: box[1].Num() + south*34}
}

func drag(tab *browsertest.Tab, from, to proto.Point, beforeRelease ...input.Key) {
	tab.Page.Mouse.MustMoveTo(from.X, from.Y).MustDown("left").MustMoveTo((from.X+to.X)/2, (from.Y+to.Y)/2).MustMoveTo(to.X, to.Y)
	tab.Press(beforeRelease...)
	tab.Page.Mouse.MustUp("left")
}

func click(tab *browsertest.Tab, at proto.Point) {
	tab.Page.Mouse.MustMoveTo(at.X, at.Y).MustClick("left")
}

func TestInABrowser(t *testing.T) {
	t.Run("a dragged town moves whole, its roads follow, and undo brings it back", func(t *testing.T) {
		site, tab := open(t, "/map")
		before := tab.Eval(`() => ` + ways).Str()
		drag(tab, pixel(tab, 0, 0), pixel(tab, 2, -3))
		tab.WaitText("#said", "Moved Millby to row 22, column 197.")
		expect.Equal(t, "the file", site.Read("world.yaml"), strings.ReplaceAll(vale, "r: 20, c: 200", "r: 22, c: 197"))
		tab.Wait(`(before) => `+ways+` !== before`, before)
		tab.Click("#undo")
		tab.Wait(`(before) => `+ways+` === before`, before)
		expect.Equal(t, "the file", site.Read("world.yaml"), vale)
	})
	t.Run("Escape drops nothing, a drag from open country pans, and a click makes a place", func(t *testing.T) {
		site, tab := open(t, "/map")
		drag(tab, pixel(tab, 0, 0), pixel(tab, 2, 2), input.Escape)
		drag(tab, pixel(tab, 4, 0), pixel(tab, 6, 0))
		click(tab, pixel(tab, 5, 1))
		tab.WaitText("#map-panel", "Row 23, column 201")
		expect.Equal(t, "the file", site.Read("world.yaml"), vale)
		pagetest.Follow(tab, "#map-new", "/edit/new/places")
		tab.Fill(`[name$="label"]`, "The Well")
		tab.Fill(`[name$="text"]`, "Deep.")
		tab.Click("#save")
		tab.WaitText("#main", "Saved in")
		pagetest.Holds(t, site.Read("world.yaml"), "The Well", "r: 23", "c: 201")
	})
	t.Run("a finger moves only the town that is picked", func(t *testing.T) {
		site, tab := open(t, "/map")
		swipe := func(from, to proto.Point) {
			finger := &proto.InputTouchPoint{X: from.X, Y: from.Y}
			tab.Page.Touch.MustStart(finger)
			finger.MoveTo(to.X, to.Y)
			tab.Page.Touch.MustMove(finger).MustEnd()
			drawn(tab)
		}
		swipe(pixel(tab, 0, 0), pixel(tab, 2, 0))
		click(tab, pixel(tab, 2, 0))
		tab.WaitText("#map-panel h2", "Millby")
		expect.Equal(t, "the file", site.Read("world.yaml"), vale)
		swipe(pixel(tab, 2, 0), pixel(tab, 5, 0))
		tab.WaitText("#said", "Moved Millby to row 23, column 200.")
	})
	t.Run("the keyboard picks a cell and moves one place", func(t *testing.T) {
		site, tab := open(t, "/map?r=20&c=199")
		tab.Eval(`() => document.querySelector(".chart-face").focus()`)
		tab.Page.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight).Release(input.ShiftLeft).Type(input.Enter).MustDo()
		tab.WaitText("#map-panel h2", "Millby")
		pagetest.Choose(tab, "[name=place]", "loft")
		tab.Fill("[name=c]", "205")
		tab.Press(input.Enter)
		tab.WaitText("#said", "Moved The Loft to row 20, column 205. It shares the cell with Kraków <Abbey>.")
		expect.Equal(t, "the file", site.Read("world.yaml"), strings.Replace(vale, "c: 200, text: Dusty", "c: 205, text: Dusty", 1))
		expect.Equal(t, "focus is lost", tab.Eval(`() => document.activeElement === document.body`).Bool(), false)
	})
	t.Run("a far place is found, and a road to it pinned and unpinned", func(t *testing.T) {
		site, tab := open(t, "/map")
		before := tab.Eval(`() => ` + ways).Str()
		tab.Fill("[name=q]", "far")
		tab.WaitText("#map-panel h2", "Far Keep")
		drawn(tab)
		click(tab, pixel(tab, 3, 0))
		tab.WaitText("#map-panel", "Row 25, column 260")
		click(tab, pixel(tab, 0, 0))
		tab.WaitText("#map-panel h2", "Far Keep")
		pagetest.Choose(tab, "[name=to]", "mill")
		tab.Click(".map-pin button")
		tab.WaitText("#said", "Pinned the road from Far Keep to Millby.")
		pagetest.Holds(t, site.Read("roads.yaml"), "from: keep", "to: mill")
		pagetest.Holds(t, tab.Eval(`() => JSON.stringify(document.querySelector("conquest-chart").marks.threads)`).Str(), `[[{"r":22,"c":260},{"r":20,"c":200}]]`)
		tab.Wait(`(before) => `+ways+` !== before`, before)
		pagetest.Judge(t, tab, "pin")
		tab.Click(".map-unpin button")
		tab.WaitText("#said", "Unpinned")
		pagetest.Holds(t, site.Read("roads.yaml"), "!keep")
		tab.Wait(`(before) => `+ways+` === before`, before)
	})
	t.Run("an edit by hand shows", func(t *testing.T) {
		site, tab := open(t, "/map")
		site.Write(strings.Replace(vale, "Millby", "Wheelby", 1))
		tab.Wait(`() => document.querySelector("conquest-chart").base.towns[0].name === "Wheelby"`)
	})
	t.Run("the shipped map is fit to look at", func(t *testing.T) {
		tab := pagetest.ServeShipped(t, mapping.Page()).Open("/map?q=visby", browsertest.Desktop)
		drawn(tab)
		pagetest.Judge(t, tab, "map")
	})
}

func TestRefusals(t *testing.T) {
	pinned := vale + "roads: [{from: mill, to: abbey}]\n"
	site := pagetest.Serve(t, mapping.Page(), pinned)
	for _, test := range []struct{ action, form, want string }{
		{"move", "fromR=20&fromC=200&r=90&c=0", "rows run from 0 to 89"},
		{"move", "fromR=20&fromC=201&r=9&c=9", "no longer there"},
		{"move", "fromR=20&fromC=200&place=keep&r=9&c=9", "no longer there"},
		{"move", "fromR=20&fromC=200&r=20&c=200", "there already"},
		{"pin", "from=mill&to=nowhere", "Choose the place"},
		{"pin", "from=mill&to=loft", "share a cell"},
		{"pin", "from=abbey&to=mill", "pinned already"},
		{"unpin", "from=mill&to=keep", "no longer in the files"},
	} {
		t.Run(test.action+" says "+test.want, func(t *testing.T) {
			pagetest.Holds(t, site.Post("/map/"+test.action, test.form), test.want)
			expect.Equal(t, "the file", site.Read("world.yaml"), pinned)
		})
	}
}

func TestPages(t *testing.T) {
	site := pagetest.Serve(t, mapping.Page(), vale)
	t.Run("a name is found without its accents, and stays text", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/map?q=KRAKOW"), "<h2>Kraków &lt;Abbey&gt;</h2>")
	})
	t.Run("an unknown name is said to be", func(t *testing.T) { pagetest.Holds(t, site.Get("/map?q=zzz"), "No place has that name") })
	t.Run("a broken world has a map", func(t *testing.T) {
		site.Write("places: [{id: lost, label: Lost, r: 900, c: 2}]\nroads: [{from: lost, to: gone}]")
		pagetest.Holds(t, site.Get("/map?q=lost"), "Lost to gone")
		pagetest.Holds(t, site.Get("/map/base"), `"coasts"`)
	})
}
