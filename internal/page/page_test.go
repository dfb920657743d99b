package page_test

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"codexofconquest/internal/page"
)

func render(t *testing.T, shell page.Shell, host page.Host) string {
	t.Helper()
	document, err := page.Render(shell, host)
	if err != nil {
		t.Fatal(err)
	}
	return string(document)
}

func TestRender(t *testing.T) {
	t.Run("the title stays text", func(t *testing.T) {
		if got := render(t, page.Shell{Title: "Zoë </title><b>"}, page.Host{}); !strings.Contains(got, "<title>Zoë &lt;/title&gt;&lt;b&gt;</title>") {
			t.Error(got)
		}
	})
	t.Run("the host's script runs first", func(t *testing.T) {
		if got := render(t, page.Shell{Script: "shell()"}, page.Host{Script: "host()"}); !strings.Contains(got, "<script>host()</script><script>shell()</script>") {
			t.Error(got)
		}
	})
	t.Run("Windows line ends give the same document", func(t *testing.T) {
		if render(t, page.Shell{Script: "a\r\nb"}, page.Host{}) != render(t, page.Shell{Script: "a\nb"}, page.Host{}) {
			t.Error("the documents differ")
		}
	})
	t.Run("source that would break out of its element is refused", func(t *testing.T) {
		for _, shell := range []page.Shell{{Script: `"</SCRIPT>"`}, {Script: `"<!--<script>"`}, {Style: "/* </style> */"}} {
			if _, err := page.Render(shell, page.Host{}); err == nil || !strings.Contains(err.Error(), "cannot contain") {
				t.Errorf("Render(%+v) = %v", shell, err)
			}
		}
	})
}

func TestPolicyGrantsOnlyWhatTheHostAsks(t *testing.T) {
	for _, host := range []page.Host{{}, {Connects: true}, {WebAssembly: true}} {
		document := html.UnescapeString(render(t, page.Shell{}, host))
		for grant, want := range map[string]bool{
			"default-src 'none'": true,
			"'unsafe-":           false,
			"connect-src":        host.Connects,
			"'wasm-unsafe-eval'": host.WebAssembly,
		} {
			if got := strings.Contains(document, grant); got != want {
				t.Errorf("for %+v, %s is present: %t", host, grant, got)
			}
		}
	}
}

func TestTooLargeMessageStatesTheLimit(t *testing.T) {
	message, want := page.TooLargeMessage, fmt.Sprintf(" %d MB", page.MaxRequestSize>>20)
	if !strings.Contains(message, want) {
		t.Errorf("%q lacks %q", page.TooLargeMessage, want)
	}
}
