package export_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"codexofconquest/internal/export"
)

const mainFile = "cmd/conquest-wasm/main.go"

func tinyModule(body string) fstest.MapFS {
	return fstest.MapFS{
		"go.mod": {Data: []byte("module tiny\n\ngo 1.26\n")},
		mainFile: {Data: []byte("package main\n\nfunc main() { " + body + " }\n")},
	}
}

// wantBuild builds sources and checks whether that took compiling.
func wantBuild(t *testing.T, sources fstest.MapFS, cacheDir string, wantCompiled bool) export.Engine {
	t.Helper()
	compiled := false
	engine, err := export.BuildEngine(t.Context(), export.Build{Sources: sources, CacheDir: cacheDir, OnCompile: func() { compiled = true }})
	if err != nil {
		t.Fatal(err)
	}
	if compiled != wantCompiled {
		t.Errorf("compiled = %t, want %t", compiled, wantCompiled)
	}
	if len(engine.Packed) < 100_000 || !bytes.Contains(engine.Runtime, []byte("globalThis.Go")) {
		t.Errorf("the engine begins %.8q and %.40q", engine.Packed, engine.Runtime)
	}
	return engine
}

func TestBuildEngine(t *testing.T) {
	t.Run("the cache serves until a source other than a test changes", func(t *testing.T) {
		dir, sources := t.TempDir(), tinyModule("")
		first := wantBuild(t, sources, dir, true)
		sources["cmd/conquest-wasm/main_test.go"] = &fstest.MapFile{}
		sources["cmd/conquest-wasm/testdata/save.json"] = &fstest.MapFile{}
		if cached := wantBuild(t, sources, dir, false); !bytes.Equal(cached.Packed, first.Packed) {
			t.Error("the cached engine differs")
		}
		wantBuild(t, tinyModule("println(1)"), dir, true)
	})
	t.Run("a damaged cache is compiled afresh", func(t *testing.T) {
		dir := t.TempDir()
		wantBuild(t, tinyModule(""), dir, true)
		path := cachedFiles(t, dir)[0]
		data, err := os.ReadFile(path)
		must(t, err)
		data[len(data)/2]++
		must(t, os.WriteFile(path, data, 0o600))
		wantBuild(t, tinyModule(""), dir, true)
	})
	t.Run("the cache keeps the newest four", func(t *testing.T) {
		dir := t.TempDir()
		for i := range 6 {
			must(t, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".engine.zip")), nil, 0o600))
		}
		wantBuild(t, tinyModule(""), dir, true)
		wantBuild(t, tinyModule(""), dir, false)
		if files := cachedFiles(t, dir); len(files) != 4 {
			t.Errorf("the cache holds %q", files)
		}
	})
	t.Run("a cache that cannot be written does not stop the build", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(file, nil, 0o600))
		wantBuild(t, tinyModule(""), file, true)
	})
	t.Run("the compiler's complaint is passed on", func(t *testing.T) {
		_, err := export.BuildEngine(t.Context(), export.Build{Sources: tinyModule("wyvern()"), CacheDir: t.TempDir()})
		if err == nil || !strings.Contains(err.Error(), "undefined: wyvern") {
			t.Errorf("BuildEngine = %v", err)
		}
	})
	t.Run("an engine that is ready needs no toolchain", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		ready := export.Engine{Packed: []byte("program"), Runtime: []byte("script")}
		got, err := export.BuildEngine(t.Context(), export.Build{Ready: ready.Archive()})
		if err != nil || string(got.Packed)+string(got.Runtime) != "programscript" {
			t.Errorf("BuildEngine = %q, %v", got, err)
		}
	})
	t.Run("a missing toolchain is explained", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		if _, err := export.BuildEngine(t.Context(), export.Build{Sources: tinyModule("")}); !errors.Is(err, export.ErrNoToolchain) {
			t.Errorf("BuildEngine = %v", err)
		}
	})
}

func cachedFiles(t *testing.T, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*"))
	must(t, err)
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
