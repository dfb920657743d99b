package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"codexofconquest/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"conquest": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs each file of testdata/script. To run one: go test ./internal/cli -run Scripts/NAME.
func TestScripts(t *testing.T) {
	mill, err := filepath.Abs("testdata/mill")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("MILL", mill) // a world of one quest
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"frame": frame, "write": write, "replace": replace},
	})
}

// frame N FILE copies line N of the last standard output, less any "error" key, to a file.
func frame(ts *testscript.TestScript, _ bool, args []string) {
	number, err := strconv.Atoi(args[0])
	ts.Check(err)
	line := strings.Split(ts.ReadFile("stdout"), "\n")[number-1]
	if !json.Valid([]byte(line)) {
		ts.Fatalf("line %d is not JSON: %s", number, line)
	}
	if rest, _, found := strings.Cut(line, `,"error":`); found {
		line = rest + "}"
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(line+"\n"), 0o600))
}

// write FILE COUNT TEXT… writes each text so many times over. A text takes Go's escapes.
func write(ts *testscript.TestScript, _ bool, args []string) {
	var data []byte
	for pair := range slices.Chunk(args[1:], 2) {
		count, err := strconv.Atoi(pair[0])
		ts.Check(err)
		text, err := strconv.Unquote(`"` + strings.ReplaceAll(pair[1], `"`, `\"`) + `"`)
		ts.Check(err)
		data = append(data, strings.Repeat(text, count)...)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o600))
}

// replace FROM TO PATTERN TEXT copies a file, with each match of the pattern replaced. There must be one.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text, pattern := ts.ReadFile(args[0]), regexp.MustCompile(args[2])
	if !pattern.MatchString(text) {
		ts.Fatalf("%s has no match for %s", args[0], pattern)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(pattern.ReplaceAllLiteralString(text, args[3])), 0o600))
}
