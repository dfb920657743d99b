package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"codexofconquest/internal/builder"
	"codexofconquest/internal/starter"
	"codexofconquest/internal/worldedit"
)

// TestAPIVerbs runs each file of testdata/api. $API serves the starter world in the folder w, $LOCKED serves it
// with a token, and $STRANGER is a server of some other kind.
func TestAPIVerbs(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/api", RequireExplicitExec: true, Setup: serveStarter,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"keep": keepOutput},
	})
}

// keep NAME puts the last standard output in a variable.
func keepOutput(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}

func serveStarter(env *testscript.Env) error {
	made, err := starter.Write(filepath.Join(env.WorkDir, "w"), starter.Small())
	if err != nil {
		return err
	}
	ws, err := worldedit.Open(made.Dir)
	if err != nil {
		return err
	}
	for name, handler := range map[string]http.Handler{
		"API":      builder.Handler(ws, builder.Options{}),
		"LOCKED":   builder.Handler(ws, builder.Options{Token: "open-sesame-open-sesame"}),
		"STRANGER": http.HandlerFunc(stranger),
	} {
		server := httptest.NewServer(handler)
		env.Defer(server.Close)
		env.Setenv(name, server.URL)
	}
	// A line that forgets --server still cannot reach the default address.
	env.Setenv("WBAPI_URL", env.Getenv("STRANGER"))
	// Nothing can listen on port 0.
	env.Setenv("NOBODY", "http://127.0.0.1:0")
	return nil
}

func stranger(w http.ResponseWriter, r *http.Request) {
	switch strings.TrimPrefix(r.URL.Path, "/api/") {
	case "ping":
		fmt.Fprint(w, "<h1>Hello</h1>")
	case "nonce":
		fmt.Fprint(w, "{}")
	case "save":
		http.Redirect(w, r, "/api/nonce", http.StatusFound)
	case "undo", "audit":
		panic(http.ErrAbortHandler)
	default:
		http.NotFound(w, r)
	}
}
