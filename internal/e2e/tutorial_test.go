package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
)

const napkin = "It comes down for the cheese, and stays for the napkin."

// followTheTutorial takes each step of docs/tutorial.md, and then tries the file wherever an author might put it.
func followTheTutorial(t *testing.T, in installed) {
	a := newAuthor(t)
	a.isTold("conquest init my-world conquest edit --world my-world")
	in.run(t, "init", "my-world")
	editor := in.listen(t, "edit", "--world", "my-world")
	a.Visit(editor)
	a.makeTheCast()
	a.makeTheQuest()
	a.playTheQuest()
	first := a.export()

	path := filepath.Join(t.TempDir(), "game.html")
	must(t, os.WriteFile(path, first, 0o600))
	player := browsertest.Open(t, browsertest.Desktop)
	player.Visit(browsertest.FileURL(path))
	player.WaitText("#app", "Written by me")
	expect.Equal(t, "the title", player.Eval(`() => document.title`).Str(), "Fog and Mutton")
	reachTheChoice(player)
	player.Use("panel:settings")
	_, save := player.Download(func() { player.Use("export") })
	player.Reload()
	player.Use("continue")
	finishTheQuest(player)
	expect.Equal(t, "requests", len(player.Requests()), 0)

	t.Run("and the file plays over HTTP and in frames", func(t *testing.T) { playHosted(t, first) })

	t.Run("and a later export opens the earlier one's save", func(t *testing.T) {
		in.run(t, "api", "--server", editor, "rename", "node", "the_sheepfold", "the_pen")
		in.run(t, "api", "--server", editor, "put", "node", "the_pen", "label=The Pen")
		later := browsertest.Open(t, browsertest.Desktop)
		later.Visit(in.export(t, "--world", "my-world"))
		later.Idle()
		later.Upload("[type=file]", "save.json", save)
		later.WaitText("#app", "The Pen")
		finishTheQuest(later)
	})
}

func (a author) makeTheCast() {
	a.follow("#nav a", "Story")
	a.write("title", "Title", "Fog and Mutton")
	a.write("credits", "Credits", "Written by me")
	a.save()

	a.follow("#nav a", "Map")
	a.pickBetweenTheTowns()
	a.isTold("row 21, column 177")
	a.WaitText("main", "Row 21, column 177")
	a.shoot("tutorial-map")
	a.follow("main a", "Make a place here")
	a.write("label", "Name", "The Sheepfold")
	a.write("terrain", "Terrain", "heath")
	a.write("text", "Text", "Four walls, no roof, and one sheep fewer than there should be.")
	a.save()

	a.follow("#nav a", "People")
	a.follow("main a", "New person")
	a.write("name", "Name", "Soazig")
	a.write("node", "Place", "the_sheepfold")
	a.write("impartial.0", "Everyday talk", "I count them twice. It has never helped.")
	a.save()

	a.follow("#nav a", "Monsters")
	a.follow("main a", "New monster")
	a.write("name", "Name", "Old Ram")
	a.write("hp", "Hit points", "6")
	a.save()
}

func (a author) makeTheQuest() {
	a.follow("#nav a", "Quests")
	a.follow("main a", "New quest")
	a.write("title", "Title", "One Sheep Short")
	a.write("activateNode", "Starts at", "the_sheepfold")
	a.write("npc", "Person", "soazig")
	a.write("hint", "Objective", "Get the ram off the wall.")
	a.addStep("bits", "Choice")
	a.write("bits.0.prompt", "Prompt", "The ram is on top of the wall, and has been thinking about you.")
	a.write("bits.0.options.0.label", "Option 1", "Offer it your lunch")
	a.write("bits.0.options.1.label", "Option 2", "Take it by the horns")
	a.addStep("bits.0.options.0.bits", "Narration")
	a.write("bits.0.options.0.bits.0.msg", "Text", "It comes down for the cheese.")
	a.addStep("bits.0.options.1.bits", "Fight")
	a.write("bits.0.options.1.bits.0.key", "Monster", "old_ram")
	a.save()
}

func (a author) playTheQuest() {
	a.inPreview("One Sheep Short")
	a.inPreview("Offer it your lunch")
	a.previewShows("It comes down for the cheese.")
	a.write("bits.0.options.0.bits.0.msg", "Text", napkin)
	a.save()
	a.previewShows(napkin)
	a.shoot("tutorial")
	a.inPreview("Step back")
	a.previewShows("Take it by the horns")
	expect.Equal(a.t, "the findings", a.Text(`#nav [href="/findings"] .count`), "0")
}

func (a author) export() []byte {
	a.follow("#nav a", "Export")
	name, file := a.Download(func() { a.press("main button", "Export the game") })
	a.isTold("`" + name + "`")
	a.WaitText("#exporting", "is in your downloads")
	a.Visit("about:blank") // so that the page does not outlive its server
	return file
}

func reachTheChoice(tab *browsertest.Tab) {
	for _, key := range []string{
		"new", "begin", "do:choose:ask_what_it_pays", "do:travel:the_sheepfold", "do:quest:one_sheep_short",
	} {
		tab.Use(key)
	}
}

func finishTheQuest(tab *browsertest.Tab) {
	tab.Use("do:choose:offer_it_your_lunch")
	tab.WaitText("main", napkin)
	tab.WaitText("main", "Quest complete: One Sheep Short")
}

func playHosted(t *testing.T, file []byte) {
	site := http.NewServeMux()
	site.HandleFunc("/game.html", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(file) })
	for path, attribute := range map[string]string{"/framed": "", "/sandboxed": `sandbox="allow-scripts"`} {
		site.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><iframe src="/game.html" width="900" height="700" %s></iframe>`, attribute)
		})
	}
	server := httptest.NewServer(site)
	defer server.Close()
	for _, path := range []string{"/game.html", "/framed", "/sandboxed"} {
		tab := browsertest.Open(t, browsertest.Desktop)
		if tab.Visit(server.URL + path); path != "/game.html" {
			tab = tab.Frame("iframe")
		}
		reachTheChoice(tab)
		finishTheQuest(tab)
		if path == "/sandboxed" {
			tab.WaitText(".unsaved", "blocking storage")
		}
	}
}
