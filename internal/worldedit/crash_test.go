package worldedit_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

const (
	writerDir = "WORLDEDIT_TEST_WRITER"
	// counters is how many files each count is written to.
	counters = 6
)

// TestMain also serves as a process that counts, and prints each count once it is written.
func TestMain(m *testing.M) {
	dir := os.Getenv(writerDir)
	if dir == "" {
		os.Exit(m.Run())
	}
	ws := must(worldedit.Open(dir))
	for range must(strconv.Atoi(os.Args[1])) {
		fmt.Println(count(ws))
	}
}

func openCounters(t *testing.T) *worldedit.Workspace {
	texts := files{}
	for i := range counters {
		texts[fmt.Sprintf("%d.yaml", i)] = fmt.Sprintf("rumors:\n  - {id: c%d, text: 0}\n", i)
	}
	return open(t, texts)
}

// count adds one to every counter, and tries again if another writer got there first.
func count(ws *worldedit.Workspace) int {
	for {
		s := ws.Snapshot()
		n := must(strconv.Atoi(s.World.Rumors[0].Text)) + 1
		var change worldedit.Change
		for i := range counters {
			e := edit(fmt.Sprintf(`patch rumors c%d {"text": "%d"}`, i, n))
			_, e.IfMatch, _, _ = s.Record(e.Section, e.ID)
			change.Edits = append(change.Edits, e)
		}
		var stale *worldedit.StaleError
		if _, err := ws.Apply(change); !errors.As(err, &stale) {
			return must(n, err)
		}
	}
}

// counts reads the folder as the game would, with no recovery. A broken file fails the test.
func counts(dir string) map[int]bool {
	seen := map[int]bool{}
	for _, rumor := range must(worldfs.Open(dir)).Rumors {
		seen[must(strconv.Atoi(rumor.Text))] = true
	}
	return seen
}

func writer(t *testing.T, dir string, times int) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), strconv.Itoa(times))
	cmd.Env, cmd.Stderr = append(os.Environ(), writerDir+"="+dir), os.Stderr
	return cmd
}

func TestFiftyWritersLoseNothing(t *testing.T) {
	ws := open(t, files{"r.yaml": gossip})
	workspaces := []*worldedit.Workspace{ws, must(worldedit.Open(ws.Dir()))}
	var writers sync.WaitGroup
	for i := range 50 {
		writers.Go(func() {
			for _, line := range []string{`create rumors w%d {"text": "New"}`, `patch rumors w%d {"text": "Done"}`} {
				if err := try(workspaces[i%2], fmt.Sprintf(line, i)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if text := onDisk(ws)["r.yaml"]; !strings.HasPrefix(text, gossip) || strings.Count(text, "text: Done}\n") != 50 || ws.Snapshot().Err() != nil {
		t.Errorf("got\n%s", text)
	}
}

func TestProcessesTakeTurns(t *testing.T) {
	dir := openCounters(t).Dir()
	var writers sync.WaitGroup
	for range 3 {
		writers.Go(func() {
			if err := writer(t, dir, 15).Run(); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := counts(dir); len(got) != 1 || !got[45] {
		t.Errorf("45 counts left %v", got)
	}
}

// kill ends a writer a moment after its first count, and gives the last count that it acknowledged.
func kill(t *testing.T, dir string, round int) (acknowledged int) {
	cmd := writer(t, dir, 10_000)
	lines := bufio.NewScanner(must(cmd.StdoutPipe()))
	must(0, cmd.Start())
	if !lines.Scan() {
		t.Fatalf("the writer stopped: %v", cmd.Wait())
	}
	time.Sleep(time.Duration(round*370%9000) * time.Microsecond)
	must(0, cmd.Process.Kill())
	for more := true; more; more = lines.Scan() {
		acknowledged = must(strconv.Atoi(lines.Text()))
	}
	_ = cmd.Wait()
	return acknowledged
}

func TestAKillLosesNoAcknowledgedEdit(t *testing.T) {
	dir, halfDone := openCounters(t).Dir(), 0
	for round := 0; round < 25 || halfDone < 3; round++ {
		if round == 1000 {
			t.Fatal("too few kills fell between the files of a change")
		}
		acknowledged := kill(t, dir, round)
		if len(counts(dir)) > 1 {
			halfDone++
		}
		must(worldedit.Open(dir))
		if got := counts(dir); len(got) != 1 || !got[acknowledged] && !got[acknowledged+1] {
			t.Fatalf("%d was acknowledged, and the files have %v", acknowledged, got)
		}
	}
	if left := textsOf(os.DirFS(dir)); len(left) != counters+1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestRecoverySparesAFileEditedSinceTheKill(t *testing.T) {
	ws := openCounters(t)
	for round := 0; len(counts(ws.Dir())) == 1; round++ {
		if kill(t, ws.Dir(), round); round == 1000 {
			t.Fatal("no kill fell between the files of a change")
		}
	}
	byHand := "# By hand\n" + onDisk(ws)["0.yaml"]
	save(t, ws.Dir(), "0.yaml", byHand)
	ws.Snapshot()
	if _, err := os.Stat(filepath.Join(ws.Dir(), ".conquest", "journal")); err == nil || onDisk(ws)["0.yaml"] != byHand {
		t.Errorf("got %v", onDisk(ws))
	}
}
