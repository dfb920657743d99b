package export_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"maragu.dev/gomponents/html"

	conquest "codexofconquest"
	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/export"
	"codexofconquest/internal/page"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const world = "Zoë 龍🐉 </script><b>"

// shell shows the world, or why it cannot, and tells a framing page too.
var shell = page.Shell{
	Title: "Fake",
	Body:  html.Main(),
	Script: `conquestSend("world").catch((error) => error.message).then((text) => {
		document.querySelector("main").textContent = text;
		parent.postMessage(text, "*");
	});`,
}

// buildFakeEngine builds the sources that a binary carries, with testdata/fakeapp as the program.
func buildFakeEngine(t *testing.T) export.Engine {
	t.Helper()
	program, err := os.ReadFile("testdata/fakeapp/main.go")
	must(t, err)
	sources := fstest.MapFS{mainFile: {Data: program}}
	must(t, fs.WalkDir(conquest.Sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "cmd/") {
			return err
		}
		data, err := conquest.Sources.ReadFile(path)
		sources[path] = &fstest.MapFile{Data: data}
		return err
	}))
	return wantBuild(t, sources, t.TempDir(), true)
}

func exportFile(t *testing.T, engine export.Engine, bundle string) []byte {
	t.Helper()
	file, err := export.HTML(shell, engine, []byte(bundle))
	must(t, err)
	return file
}

// openFile opens file from the disk, and waits for it to show text.
func openFile(t *testing.T, file []byte, initScript, text string) *browsertest.Tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.html")
	must(t, os.WriteFile(path, file, 0o600))
	tab := browsertest.Open(t, browsertest.Options{InitScript: initScript})
	tab.Visit(browsertest.FileURL(path))
	tab.WaitText("main", text)
	return tab
}

func wantReply(t *testing.T, tab *browsertest.Tab, request, want string) {
	t.Helper()
	if answer, refusal := tab.Send(request); answer != want || refusal != "" {
		t.Errorf("%.40q gave %q, %q; want %q", request, answer, refusal, want)
	}
}

func wantRefusal(t *testing.T, tab *browsertest.Tab, request, want string) {
	t.Helper()
	if answer, refusal := tab.Send(request); !strings.Contains(refusal, want) {
		t.Errorf("%.40q gave %q, %q; want a refusal with %q", request, answer, refusal, want)
	}
}

func TestHTMLNeedsAnEngine(t *testing.T) {
	if _, err := export.HTML(shell, export.Engine{}, nil); err == nil {
		t.Error("HTML wrote a file that cannot play")
	}
}

func TestTheFile(t *testing.T) {
	engine := buildFakeEngine(t)
	file := exportFile(t, engine, world)
	t.Run("plays", func(t *testing.T) { testPlaying(t, file) })
	t.Run("saves", func(t *testing.T) { testSaving(t, file) })
	t.Run("explains", func(t *testing.T) { testFailing(t, engine, file) })
}

func testPlaying(t *testing.T, file []byte) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/game.html" {
			_, _ = w.Write(file)
			return
		}
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="data:,"><p></p>
			<script>onmessage = (event) => { document.querySelector("p").textContent = event.data }</script>
			<iframe src="game.html" ` + strings.TrimPrefix(r.URL.Path, "/") + `></iframe>`))
	}))
	defer site.Close()

	t.Run("from the disk with no request", func(t *testing.T) {
		if got := openFile(t, file, "", world).Requests(); len(got) > 0 {
			t.Errorf("Requests = %q", got)
		}
	})
	t.Run("over HTTP with no request, and may make none", func(t *testing.T) {
		tab := browsertest.Open(t, browsertest.Desktop)
		tab.Visit(site.URL + "/game.html")
		tab.WaitText("main", world)
		if got := tab.Requests(); len(got) > 0 {
			t.Errorf("Requests = %q", got)
		}
		if tab.Eval(`() => fetch("/game.html").then(() => true, () => false)`).Bool() || len(tab.Errors()) == 0 {
			t.Error("the policy let a request through")
		}
	})
	for name, attribute := range map[string]string{"in a frame": "", "in a sandboxed frame": "sandbox=allow-scripts"} {
		t.Run(name, func(t *testing.T) {
			tab := browsertest.Open(t, browsertest.Desktop)
			tab.Visit(site.URL + "/" + attribute)
			tab.WaitText("p", world)
		})
	}
	t.Run("after its line ends are changed and a byte order mark is added", func(t *testing.T) {
		openFile(t, append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...), "", world)
	})
	t.Run("in a browser without locks", func(t *testing.T) {
		wantReply(t, openFile(t, file, `delete Navigator.prototype.locks`, world), "put w/a 1", "done")
	})
	t.Run("only once another tab has had its turn", func(t *testing.T) {
		first := openFile(t, file, "", world)
		second := first.NewTab()
		second.Visit(first.Eval(`() => location.href`).Str())
		second.WaitText("main", world)

		first.Eval(`() => new Promise((held) => navigator.locks.request("conquest", () => new Promise((release) => { window.release = release; held() })))`)
		second.Eval(`() => { conquestSend("world").then(() => { window.answered = true }) }`)
		second.Wait(`async () => (await navigator.locks.query()).pending.length === 1 && !window.answered`)
		first.Eval(`() => release()`)
		second.Wait(`() => window.answered === true`)
	})
}

func testSaving(t *testing.T, file []byte) {
	const (
		blocked = "this browser is blocking storage for this page"
		full    = "this browser's storage is full"
	)
	t.Run("across a reload, beside the keys of other pages", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		tab.Eval(`() => localStorage.setItem("w/stranger", "theirs")`)
		for _, request := range []string{"put w/b " + world, "put w/a 1", "put w/c 2", "put x/a 3", "delete w/c"} {
			wantReply(t, tab, request, "done")
		}
		tab.Reload()
		wantReply(t, tab, "get w/b", world)
		wantReply(t, tab, "keys w/", "w/a,w/b")
		wantReply(t, tab, "get w/c", `cannot read "w/c": nothing is saved under that name`)
		if got := tab.Eval(`() => localStorage.getItem("conquest/w/a")`).Str(); got != "1" {
			t.Errorf("localStorage holds %q", got)
		}
	})
	const savedAfterTheTurn = `() => navigator.locks.request("conquest", () => localStorage.getItem("conquest/w/a"))`
	t.Run("what is owed before another tab's turn, even after a panic", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		wantRefusal(t, tab, "owe-and-panic w/a", page.FaultMessage)
		expect.Equal(t, "the save", tab.Eval(savedAfterTheTurn).Str(), "settled")
		expect.Equal(t, "the stacks in the console", len(tab.Errors()), 1)
	})
	t.Run("at once in a hidden page, whose timers may sleep", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		tab.Eval(savedAfterTheTurn)
		tab.Eval(`() => { Object.defineProperty(document, "hidden", { value: true }); requestAnimationFrame = setTimeout = () => 0 }`)
		wantReply(t, tab, "owe w/a", "done")
		tab.Wait(`() => localStorage.getItem("conquest/w/a") === "settled"`)
	})
	t.Run("nothing over the old save when storage is full", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		wantReply(t, tab, "put w/a old", "done")
		tab.Eval(`() => {
			for (let size = 1 << 23; size > 0; size >>= 1) {
				try { localStorage.setItem("filler" + size, "x".repeat(size)) } catch {}
			}
		}`)
		wantReply(t, tab, "put w/a "+strings.Repeat("new", 1000), full)
		wantReply(t, tab, "get w/a", "old")
	})
	for name, getter := range map[string]string{
		"nothing, but plays on, when storage is blocked": `throw new DOMException("Access is denied", "SecurityError")`,
		"nothing, but plays on, when storage is absent":  `return null`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := openFile(t, file, `Object.defineProperty(window, "localStorage", { get() { `+getter+` } })`, world)
			for _, request := range []string{"put w/a 1", "get w/a", "delete w/a", "keys w/"} {
				wantReply(t, tab, request, blocked)
			}
			wantReply(t, tab, "world", world)
		})
	}
}

func testFailing(t *testing.T, engine export.Engine, file []byte) {
	wantOneStack := func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		if got := tab.Errors(); len(got) != 1 || !strings.Contains(got[0], "main.go") {
			t.Errorf("Errors = %q, want one stack", got)
		}
	}
	t.Run("a panic, and plays on", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		wantRefusal(t, tab, "panic", page.FaultMessage+"a dragon")
		wantOneStack(t, tab)
		wantReply(t, tab, "world", world)
	})
	t.Run("a huge request", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		if got := tab.Eval(`(n) => conquestSend("1".repeat(n)).catch((error) => error.message)`, page.MaxRequestSize+1).Str(); got != page.TooLargeMessage {
			t.Errorf("the refusal is %.200q", got)
		}
	})
	t.Run("an engine that has exited", func(t *testing.T) {
		tab := openFile(t, file, "", world)
		wantRefusal(t, tab, "exit", "The game has stopped")
		wantRefusal(t, tab, "world", "The game has stopped")
	})
	t.Run("a world that does not open", func(t *testing.T) {
		openFile(t, exportFile(t, engine, "error"), "", "could not start: the world is flat")
	})
	t.Run("a panic while the world opens", func(t *testing.T) {
		wantOneStack(t, openFile(t, exportFile(t, engine, "panic"), "", "could not start: the world is on fire"))
	})
	t.Run("an engine that does not compile", func(t *testing.T) {
		openFile(t, file, `WebAssembly.instantiate = () => Promise.reject(new Error("no"))`, "engine could not start")
	})
	t.Run("a damaged file", func(t *testing.T) {
		damaged := bytes.Clone(file)
		copy(damaged[len(damaged)/2:], "a smudge")
		openFile(t, damaged, "", "damaged")
	})
	t.Run("an old browser", func(t *testing.T) {
		openFile(t, file, `delete window.DecompressionStream`, "This browser cannot run the game")
	})
}
