package cli_test

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"codexofconquest/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"conquest": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs each file of testdata/script. To run one: go test ./internal/cli -run Scripts/NAME.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", RequireExplicitExec: true})
}
