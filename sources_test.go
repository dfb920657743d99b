package conquest_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	conquest "codexofconquest"
)

// listWasm prints format for each package in the WebAssembly build, and returns the lines.
func listWasm(t *testing.T, format string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, "./cmd/conquest-wasm")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list gave %q, %v", out, err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestWasmBuildHoldsNoHeavyPackage(t *testing.T) {
	heavy := []string{"net/http", "html/template", "regexp"}
	for _, line := range listWasm(t, `{{.ImportPath}} {{join .Imports " "}}`) {
		packages := strings.Fields(line)
		for _, imported := range packages[1:] {
			if slices.Contains(heavy, imported) || strings.Contains(imported, "yaml") {
				t.Errorf("%s imports %s, which would swell every exported file", packages[0], imported)
			}
		}
	}
}

func TestSourcesHoldEveryFileOfTheWasmBuild(t *testing.T) {
	const ourFiles = `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .GoFiles " "}} {{join .EmbedFiles " "}}{{end}}`
	for _, line := range listWasm(t, ourFiles) {
		fields := strings.Fields(line)
		for _, name := range fields[1:] {
			file := strings.TrimPrefix(path.Join(fields[0], name), "codexofconquest/")
			if _, err := fs.Stat(conquest.Sources, file); err != nil {
				t.Errorf("an installed binary could not export: %v", err)
			}
		}
	}
}
