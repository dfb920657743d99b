package browsertest

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func visitHTML(t *testing.T, tab *Tab, body string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a page.html")
	const head = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>`
	if err := os.WriteFile(path, []byte(head+body), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.Visit(FileURL(path))
	return FileURL(path)
}

func TestAPhoneIsEmulatedAndPictured(t *testing.T) {
	options := Phone
	options.Dark, options.ReducedMotion = true, true
	tab := Open(t, options)
	visitHTML(t, tab, `<button onclick="this.textContent = event.pointerType">Go</button>`)
	tab.Click("button")
	tab.WaitText("button", "touch")
	const isNightPhone = `() => matchMedia("(width: 360px) and (prefers-color-scheme: dark) and (prefers-reduced-motion)").matches`
	if !tab.Eval(isNightPhone).Bool() {
		t.Error("the media features are not a dark phone's")
	}

	path := filepath.Join(t.TempDir(), "shots", "phone.png")
	tab.Screenshot(path)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(strings.NewReader(string(data))); err != nil || size.Width != 360 || size.Height != 640 {
		t.Errorf("the screenshot is %+v, %v", size, err)
	}

	tab.Emulate(Desktop)
	tab.Click("button")
	tab.WaitText("button", "mouse")
}

func TestEveryKindOfErrorIsHeard(t *testing.T) {
	tab := Open(t, Desktop)
	visitHTML(t, tab, `<meta http-equiv="Content-Security-Policy" content="style-src 'none'"><p style="color: red">
		<script>console.log("harmless"); console.error("logged"); throw new Error("thrown")</script>`)
	heard := strings.Join(tab.Errors(), "\n")
	for text, want := range map[string]bool{"Content Security Policy": true, "logged": true, "thrown": true, "harmless": false} {
		if strings.Contains(heard, text) != want {
			t.Errorf("want %q heard: %t, in:\n%s", text, want, heard)
		}
	}
}

// recorder stands in for a test that is meant to fail.
type recorder struct {
	testing.TB
	failure string
}

func (r *recorder) Errorf(format string, args ...any) { r.failure = fmt.Sprintf(format, args...) }

func TestAnErrorLeftUntakenFailsTheTest(t *testing.T) {
	inner := &recorder{TB: t}
	t.Cleanup(func() {
		if !strings.Contains(inner.failure, "overlooked") {
			t.Errorf("the failure was %q", inner.failure)
		}
	})
	Open(inner, Desktop).Eval(`() => console.error("overlooked")`)
}

func TestRequestsAreHeard(t *testing.T) {
	tab := Open(t, Desktop)
	visitHTML(t, tab, `<img src="missing.png"><img src="data:,">`)
	if got := tab.Requests(); len(got) != 1 || !strings.HasSuffix(got[0], "/missing.png") {
		t.Errorf("Requests = %q", got)
	}
	tab.Errors()
}

func TestStorageIsSharedOnlyWithNewTab(t *testing.T) {
	first := Open(t, Desktop)
	address := visitHTML(t, first, "")
	first.Eval(`() => localStorage.setItem("a", "1")`)
	sibling, stranger := first.NewTab(), Open(t, Desktop)
	sibling.Visit(address)
	sibling.Wait(`() => localStorage.length === 1`)
	stranger.Visit(address)
	if n := stranger.Eval(`() => localStorage.length`).Int(); n != 0 {
		t.Errorf("another context sees %d keys", n)
	}
}

func TestTypedTextDownloadsAndUploads(t *testing.T) {
	tab := Open(t, Desktop)
	visitHTML(t, tab, `<input id="words" value="old">
		<a download="save.json" onclick="this.href = window.URL.createObjectURL(new Blob([words.value]))" href="#">Save</a>
		<input type="file" hidden onchange="this.files[0].text().then((text) => { out.textContent = text })"><p id="out">`)
	tab.Fill("#words", "Zoë 龍")
	tab.Press('1')
	name, data := tab.Download(func() { tab.Click("a") })
	if name != "save.json" || string(data) != "Zoë 龍1" {
		t.Errorf("Download = %q, %q", name, data)
	}
	tab.Upload("[type=file]", name, data)
	tab.WaitText("#out", "Zoë 龍1")
}

func TestAxeReportsOnlyWhatIsSerious(t *testing.T) {
	tab := Open(t, Desktop)
	// The missing landmarks are moderate faults; the nameless button is critical.
	visitHTML(t, tab, `<p>Words</p><button></button>`)
	if got := tab.Axe(); len(got) != 1 || !strings.HasPrefix(got[0], "button-name at button") {
		t.Errorf("Axe = %q", got)
	}
}

func TestMissingChromiumIsExplained(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, setting := range []string{"", "no-such-browser"} {
		t.Setenv("CONQUEST_CHROMIUM", setting)
		if _, err := findChromium(); err == nil || !slices.Contains(strings.Fields(err.Error()), "CONQUEST_CHROMIUM") {
			t.Errorf("with %q, findChromium = %v", setting, err)
		}
	}
}
