package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/release"
)

// mostFileBytes is the most that the shipped world's single file may weigh.
const mostFileBytes = 3_500_000

func TestAReleaseArchiveNeedsNoGo(t *testing.T) {
	out, unpacked := t.TempDir(), t.TempDir()
	inClone := func(name string, args ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir = "../.."
		said, err := cmd.CombinedOutput()
		return strings.TrimSpace(string(said)), err
	}
	if said, err := inClone("go", "run", "./cmd/release", "-o", out, "-targets", "plan9/arm"); err == nil || !strings.Contains(said, "is not a target") {
		t.Errorf("an unknown target gave %q, %v", said, err)
	}
	if said, err := inClone("go", "run", "./cmd/release", "-o", out, "-targets", runtime.GOOS+"/"+runtime.GOARCH); err != nil {
		t.Fatalf("release: %v\n%s", err, said)
	}
	read := func(path ...string) []byte {
		data, err := os.ReadFile(filepath.Join(path...))
		must(t, err)
		return data
	}
	name := strings.Join([]string{"conquest", release.Version, runtime.GOOS, runtime.GOARCH}, "-")
	game := read(out, "codex-of-conquest.html")
	expect.Equal(t, "the checksums", string(read(out, "SHA256SUMS")),
		fmt.Sprintf("%x  codex-of-conquest.html\n%x  %s.tar.gz\n", sha256.Sum256(game), sha256.Sum256(read(out, name+".tar.gz")), name))
	if len(game) > mostFileBytes {
		t.Errorf("the single file is %d bytes, over %d", len(game), mostFileBytes)
	}

	_, err := inClone("tar", "-xzf", filepath.Join(out, name+".tar.gz"), "-C", unpacked)
	must(t, err)
	in := installed{dir: filepath.Join(unpacked, name), env: []string{"PATH=" + t.TempDir(), "HOME=" + t.TempDir()}}
	if notices := string(read(in.dir, "THIRD-PARTY.txt")); !strings.Contains(notices, "nats-server") {
		t.Errorf("the notices begin %.200q", notices)
	}
	commit := "unknown" // Go stamps the commit only in a clone, and not in a linked worktree
	if repository, err := os.Stat("../../.git"); err == nil && repository.IsDir() {
		commit, err = inClone("git", "rev-parse", "HEAD")
		must(t, err)
	}
	expect.Equal(t, "the version", string(in.run(t, "version")), "conquest "+release.Version+" (commit "+commit+")\n")

	tab := browsertest.Open(t, browsertest.Desktop)
	begin(tab, in.serve(t))
	tab.WaitText("h1", "The Courier")
	in.run(t, "init", "mine")
	begin(tab, in.export(t, "--world", "mine"))
	tab.WaitText(".status", "Fighter, level 1")
}
