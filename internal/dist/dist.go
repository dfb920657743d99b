// Package dist builds a release from the clone that is the working directory.
//
//	err := dist.Build(ctx, "dist", dist.Targets, os.Stdout)
//
// Each archive holds a conquest command that carries its own engine for the browser, so it never needs Go.
package dist

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	conquest "codexofconquest"
	"codexofconquest/content"
	"codexofconquest/internal/export"
	"codexofconquest/internal/release"
	"codexofconquest/internal/worldfs"
)

// Targets are the systems that a release is for.
var Targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

const (
	command  = "./cmd/conquest"
	gameName = "codex-of-conquest.html"
)

// Build writes the single file, an archive for each target and SHA256SUMS into out, and names each as it goes.
func Build(ctx context.Context, out string, targets []string, progress io.Writer) error {
	for _, target := range targets {
		if !slices.Contains(Targets, target) {
			return fmt.Errorf("%q is not a target; choose among %s", target, strings.Join(Targets, ", "))
		}
	}
	if _, err := os.Stat(command); err != nil {
		return errors.New("run this at the root of a clone")
	}
	scratch, err := os.MkdirTemp("", "conquest-release-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	b := builder{out: out, scratch: scratch, progress: progress}
	if err := b.prepare(ctx); err != nil {
		return err
	}
	for _, target := range targets {
		if err := b.pack(ctx, target); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
	}
	return b.publish("SHA256SUMS", b.sums)
}

type builder struct {
	out, scratch string
	progress     io.Writer
	game, sums   []byte
}

func (b *builder) publish(name string, data []byte) error {
	b.sums = fmt.Appendf(b.sums, "%x  %s\n", sha256.Sum256(data), name)
	fmt.Fprintln(b.progress, filepath.Join(b.out, name))
	return errors.Join(os.MkdirAll(b.out, 0o755), os.WriteFile(filepath.Join(b.out, name), data, 0o644))
}

// prepare publishes the single file, and writes the overlay that shows go build an engine.zip at the root.
func (b *builder) prepare(ctx context.Context) error {
	engine, err := export.BuildEngine(ctx, export.Build{Sources: conquest.Sources})
	loaded := worldfs.Load(content.Files)
	if err = errors.Join(err, loaded.Err()); err != nil {
		return err
	}
	ready, path := engine.Archive(), filepath.Join(b.scratch, "engine.zip")
	if b.game, err = export.World(ctx, loaded.World, export.Build{Ready: ready}); err != nil {
		return err
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{"engine.zip": path}})
	return errors.Join(err, os.WriteFile(path, ready, 0o600), os.WriteFile(b.overlay(), overlay, 0o600), b.publish(gameName, b.game))
}

func (b *builder) overlay() string { return filepath.Join(b.scratch, "overlay.json") }

func (b *builder) pack(ctx context.Context, target string) error {
	system, arch, _ := strings.Cut(target, "/")
	name := strings.Join([]string{"conquest", release.Version, system, arch}, "-")
	stage := filepath.Join(b.scratch, system, arch)
	dir := filepath.Join(stage, name)
	run := func(args ...string) ([]byte, error) {
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Env, cmd.Stderr = append(cmd.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), os.Stderr
		return cmd.Output()
	}
	// A path that ends in a separator lets go build name the command, with .exe where that is wanted.
	if _, err := run("build", "-trimpath", "-tags=release", "-ldflags=-s -w", "-overlay", b.overlay(), "-o", dir+string(filepath.Separator), command); err != nil {
		return err
	}
	modules, err := run("list", "-deps", "-f", modulesFormat, command)
	if err != nil {
		return err
	}
	if err := errors.Join(addPapers(dir, string(modules)), os.WriteFile(filepath.Join(dir, gameName), b.game, 0o644)); err != nil {
		return err
	}
	archive, suffix := tarGzip, ".tar.gz"
	if system == "windows" {
		archive, suffix = zipped, ".zip"
	}
	data, err := archive(os.DirFS(stage))
	if err != nil {
		return err
	}
	return b.publish(name+suffix, data)
}
