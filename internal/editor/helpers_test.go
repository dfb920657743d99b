package editor_test

import (
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/worldedit"
)

const valeWorld = `world: {id: vale, title: Mill Vale, start: mill}
terrains:
  - {id: village, label: Village, ground: village, monsters: [weevil]}
places:
  - {id: mill, label: The Mill, terrain: village, r: 18, c: 190, text: A weevil has stopped the wheel.}
  - {id: bakery, label: The Bakery, terrain: village, r: 18, c: 192, text: Cold ovens.}
monsters:
  - {id: weevil, name: Weevil, tier: trivial, ac: 10, hp: 6, atk: 1, dmgCount: 1, dmgDie: 4}
`

const wheelQuest = `quests:
  # The first errand.
  - id: wheel
    title: Jammed Wheel
    activateNode: mill
    hint: Free the wheel. # short
    bits:
      - {kind: narrative, msg: It creaks.}
      - {kind: combat, key: weevil}
      - {kind: flag_write, set: [wheel_free]}
`

const valeQuests = wheelQuest + `  - id: flour
    title: Flour Run
    activateNode: bakery
    gate: {battles: [weevil], flags: [wheel_free]}
    bits: [{kind: narrative, msg: No weevil in this sack.}]
`

// author is someone at the editor, with a text editor open beside it.
type author struct {
	*browsertest.Tab
	t      *testing.T
	ws     *worldedit.Workspace
	server *httptest.Server
}

func inVale(t *testing.T, path string) *author {
	t.Helper()
	return sitDown(t, fstest.MapFS{"world.yaml": {Data: []byte(valeWorld)}, "quests.yaml": {Data: []byte(valeQuests)}}, path)
}

func sitDown(t *testing.T, files fs.FS, path string) *author {
	t.Helper()
	t.Parallel()
	a := &author{t: t, ws: workspace(t, files)}
	a.server = httptest.NewServer(editor.Handler(a.ws))
	t.Cleanup(a.server.Close)
	a.Tab = browsertest.Open(t, browsertest.Desktop)
	a.visit(path)
	return a
}

func workspace(t testing.TB, files fs.FS) *worldedit.Workspace {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, files))
	ws, err := worldedit.Open(dir)
	must(t, err)
	return ws
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (a *author) visit(path string) {
	a.t.Helper()
	a.Visit(a.server.URL + path)
	a.settle()
}

func (a *author) settle() {
	a.t.Helper()
	a.Wait(`() => !document.querySelector("#record[aria-busy=true]")`)
}

func control(path string) string { return `[id="f-` + path + `"]` }

func (a *author) fill(path, text string) {
	a.t.Helper()
	a.Fill(control(path), text)
}

// do presses buttons by their actions.
func (a *author) do(actions ...string) {
	a.t.Helper()
	for _, action := range actions {
		a.Click(`[data-do="` + action + `"]`)
		a.settle()
	}
}

// add picks from the menu at a path.
func (a *author) add(path, choice string) {
	a.t.Helper()
	a.do("menu "+path, "add "+path+" "+choice)
}

func (a *author) save(answer string) {
	a.t.Helper()
	a.Click("#save")
	a.settle()
	a.WaitText("#said", answer)
}

func (a *author) waitValue(path, text string) {
	a.t.Helper()
	a.Wait(`(selector, text) => document.querySelector(selector)?.value === text`, control(path), text)
}

func (a *author) read(name string) string {
	a.t.Helper()
	data, err := os.ReadFile(filepath.Join(a.ws.Dir(), name))
	must(a.t, err)
	return string(data)
}

func (a *author) write(name, text string) {
	a.t.Helper()
	draft := filepath.Join(a.ws.Dir(), ".draft")
	must(a.t, os.WriteFile(draft, []byte(text), 0o644))
	must(a.t, os.Rename(draft, filepath.Join(a.ws.Dir(), name)))
}

func (a *author) wantFile(name, want string) {
	a.t.Helper()
	if got := a.read(name); got != want {
		a.t.Errorf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

// wantRecord takes parts as pagetest.Holds does.
func (a *author) wantRecord(section, id string, parts ...string) {
	a.t.Helper()
	record, _, _, _ := a.ws.Snapshot().Record(section, id)
	pagetest.Holds(a.t, string(record), parts...)
}

func TestMain(m *testing.M) { browsertest.Main(m) }
