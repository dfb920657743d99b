package cli_test

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"codexofconquest/internal/starter"
)

func TestEditServesUntilInterrupted(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	made, err := starter.Write(filepath.Join(t.TempDir(), "w"), starter.Small())
	must(err)
	cmd := exec.CommandContext(t.Context(), "conquest", "edit", "--world", made.Dir, "--addr", "127.0.0.1:0", "--no-open")
	cmd.Env = append(os.Environ(), "WBAPI_TOKEN=sesame")
	out, err := cmd.StdoutPipe()
	must(err)
	must(cmd.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	must(err)
	if !strings.HasPrefix(line, "The editor for ") {
		t.Errorf("the banner starts %q", line)
	}
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)

	for _, step := range []struct {
		method, path, token string
		status              int
		says                string
	}{
		{"PUT", "api/monster/adder", "", 401, "token"},
		{"PUT", "api/monster/adder", "sesame", 200, "Smooth Snake"},
		{"GET", "", "sesame", 200, made.Title},
		{"GET", "api/", "sesame", 200, "/api/loot-drop"},
	} {
		request, err := http.NewRequest(step.method, address+step.path, strings.NewReader(`{"name":"Smooth Snake"}`))
		must(err)
		request.Header.Set("Authorization", "Bearer "+step.token)
		response, err := http.DefaultClient.Do(request)
		must(err)
		body, err := io.ReadAll(response.Body)
		must(err)
		must(response.Body.Close())
		if response.StatusCode != step.status || !strings.Contains(string(body), step.says) {
			t.Errorf("%v: got %s: %.300s", step, response.Status, body)
		}
	}
	text, err := os.ReadFile(filepath.Join(made.Dir, "monsters.yaml"))
	must(err)
	if !strings.Contains(string(text), "name: Smooth Snake") {
		t.Error("the edit is not on disk")
	}
	if runtime.GOOS != "windows" { // which cannot send an interrupt
		must(cmd.Process.Signal(os.Interrupt))
		must(cmd.Wait())
	}
}
