package e2e

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	// The command is built in a subprocess. These two embed its sources, so that a change to any retires a cached pass.
	_ "codexofconquest"
	_ "codexofconquest/content"
	"codexofconquest/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// installed is a conquest command from go install or an archive, in a folder far from the sources.
type installed struct {
	dir string
	// env, if set, is all of its environment.
	env []string
}

func install(t testing.TB) installed {
	t.Helper()
	in := installed{dir: t.TempDir()}
	cmd := exec.CommandContext(t.Context(), "go", "install", "../../cmd/conquest")
	cmd.Env = append(os.Environ(), "GOBIN="+in.dir)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go install: %v\n%s", err, out)
	}
	return in
}

func (in installed) command(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), filepath.Join(in.dir, "conquest"), args...)
	cmd.Dir, cmd.Env = in.dir, in.env
	return cmd
}

func (in installed) run(t testing.TB, args ...string) []byte {
	t.Helper()
	var faults bytes.Buffer
	cmd := in.command(t, args...)
	cmd.Stderr = &faults
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("conquest %v: %v\n%s", args, err, &faults)
	}
	return out
}

// serve starts the game on a free port, and returns its address. It stops with the test.
func (in installed) serve(t testing.TB) string {
	t.Helper()
	return in.listen(t, "play", "--saves", t.TempDir(), "--seed", "7")
}

// listen does the same for any command that serves.
func (in installed) listen(t testing.TB, args ...string) string {
	t.Helper()
	cmd := in.command(t, append(args, "--no-open", "--addr", "127.0.0.1:0")...)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by now
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return regexp.MustCompile(`http://\S+`).FindString(line)
}

// export writes a game.html in a folder of its own, and returns its address.
func (in installed) export(t testing.TB, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.html")
	in.run(t, append([]string{"export", "-o", path}, args...)...)
	return browsertest.FileURL(path)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
