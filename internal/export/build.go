package export

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	wasmName    = "engine.wasm"
	runtimeName = "wasm_exec.js"
)

// ErrNoToolchain means that the go command is not on the PATH.
var ErrNoToolchain = errors.New("exporting compiles the game for the browser, which needs the go command; " +
	"install Go from https://go.dev/dl/, put it on your PATH and try again")

var (
	// Inlining our own code and the HTML library's would make the program a third larger.
	buildArgs = []string{
		"build", "-trimpath", "-ldflags=-s -w", "-gcflags=codexofconquest/...=-l", "-gcflags=maragu.dev/...=-l", "-o", wasmName, "./cmd/conquest-wasm",
	}
	// GOFLAGS and GOWORK are set so that the user's own settings cannot redirect the build.
	buildEnv = []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-buildvcs=false"}
)

// Build says what BuildEngine compiles.
type Build struct {
	// Sources is a Go module that holds cmd/conquest-wasm.
	Sources fs.FS
	// Ready, if set, is an engine as Engine.Archive wrote it, and nothing is compiled. A release carries one.
	Ready []byte
	// CacheDir keeps compiled engines. If empty, it is a folder in the user's cache.
	CacheDir string
	// OnCompile, if set, is called when the cache lacks this engine and the slow part begins.
	OnCompile func()
}

// BuildEngine compiles the engine with the Go toolchain on the PATH, or takes it from the cache if
// that toolchain has compiled the same sources before.
func BuildEngine(ctx context.Context, build Build) (Engine, error) {
	if build.Ready != nil {
		return readArchive(build.Ready)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return Engine{}, ErrNoToolchain
	}
	dir, err := os.MkdirTemp("", "conquest-engine-")
	if err != nil {
		return Engine{}, fmt.Errorf("cannot make a folder to compile the engine in: %w", err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	digest, err := writeSources(dir, build.Sources)
	if err != nil {
		return Engine{}, fmt.Errorf("cannot unpack the engine's sources: %w", err)
	}
	// Asked beside go.mod, because the go command may switch to the toolchain named there.
	toolchain, err := runGo(ctx, dir, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return Engine{}, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")

	key := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, digest, version, buildArgs, buildEnv)))
	engines := openCache(build.CacheDir)
	if engine, err := engines.load(key); err == nil {
		return engine, nil
	}
	if build.OnCompile != nil {
		build.OnCompile()
	}
	engine, err := compile(ctx, dir, root)
	if err != nil {
		return Engine{}, err
	}
	_ = engines.store(key, engine) // Without a cache the next export is slower, but no worse.
	return engine, nil
}

// writeSources copies all but tests into dir, and returns a digest of what it copied.
func writeSources(dir string, sources fs.FS) ([]byte, error) {
	digest := sha256.New()
	err := fs.WalkDir(sources, ".", func(path string, entry fs.DirEntry, err error) error {
		target := filepath.Join(dir, filepath.FromSlash(path))
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(target, 0o700)
		case strings.HasSuffix(path, "_test.go"):
			return nil
		}
		data, err := fs.ReadFile(sources, path)
		if err != nil {
			return err
		}
		digest.Write(fmt.Appendf(nil, "%q %x\n", path, sha256.Sum256(data)))
		return os.WriteFile(target, data, 0o600)
	})
	return digest.Sum(nil), err
}

func compile(ctx context.Context, dir, goRoot string) (Engine, error) {
	if _, err := runGo(ctx, dir, buildArgs...); err != nil {
		return Engine{}, err
	}
	wasm, err := os.ReadFile(filepath.Join(dir, wasmName))
	if err != nil {
		return Engine{}, fmt.Errorf("cannot read the compiled engine: %w", err)
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", runtimeName))
	if err != nil {
		return Engine{}, fmt.Errorf("this Go lacks its WebAssembly support; install a whole one from https://go.dev/dl/: %w", err)
	}
	return Engine{Packed: pack(joinSegments(wasm)), Runtime: runtime}, nil
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), buildEnv...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("cannot compile the game for the browser: go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
