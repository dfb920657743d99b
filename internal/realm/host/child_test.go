package host_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime/pprof"
	"strings"
	"sync"
	"syscall"
	"testing"

	"codexofconquest/internal/cli"
	"codexofconquest/internal/realm/store/storetest"
)

// roleVariable makes this test binary the conquest command or a NATS node, so that either can be really killed.
const roleVariable = "CONQUEST_TEST_ROLE"

// profileVariable names a file for the command's CPU profile.
const profileVariable = "CONQUEST_TEST_PROFILE"

func profiled(run func() int) int {
	if path := os.Getenv(profileVariable); path != "" {
		file, err := os.Create(path)
		if err != nil || pprof.StartCPUProfile(file) != nil {
			fmt.Println("cannot write a profile to", path)
			return 1
		}
		defer pprof.StopCPUProfile()
	}
	return run()
}

func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	go func() { // Standard input closes when the test's own process ends, however that comes about.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(3)
	}()
	if role == "conquest" {
		os.Exit(profiled(cli.Main))
	}
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)
	node, err := storetest.StartNode(os.Args[1])
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	<-stop
	node.Shutdown()
	node.WaitForShutdown()
}

// transcript is a child's output so far.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

type child struct {
	cmd      *exec.Cmd
	out, log transcript
	ended    chan struct{}
	url      string // of a game server
}

func spawn(t testing.TB, role string, args ...string) *child {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	c := &child{cmd: exec.Command(self, args...), ended: make(chan struct{})}
	c.cmd.Env = append(os.Environ(), roleVariable+"="+role, "CONQUEST_NATS=", "CONQUEST_INVITE=")
	c.cmd.Stdout, c.cmd.Stderr = &c.out, &c.log
	_, err = c.cmd.StdinPipe()
	must(t, err)
	must(t, c.cmd.Start())
	go func() {
		_ = c.cmd.Wait() // ProcessState has the outcome.
		close(c.ended)
	}()
	t.Cleanup(func() {
		if c.end(os.Kill); t.Failed() {
			t.Logf("%s %s said:\n%s%.4000s", role, args[0], &c.out, &c.log)
		}
	})
	return c
}

// end sends a signal, and waits for the child to end.
func (c *child) end(signal os.Signal) {
	_ = c.cmd.Process.Signal(signal) // It may have ended already.
	<-c.ended
}

// conquest runs a command to its end, and checks its exit code and something that it says.
func conquest(t testing.TB, code int, says string, args ...string) {
	t.Helper()
	c := spawn(t, "conquest", args...)
	<-c.ended
	if got, said := c.cmd.ProcessState.ExitCode(), c.out.String()+c.log.String(); got != code || !strings.Contains(said, says) {
		t.Fatalf("conquest %v exits with %d and says %q, want %d and %q", args, got, said, code, says)
	}
}

var servingAt = regexp.MustCompile(`is at (http://\S+)/\n`)

// serve starts a game server on the market's world, unless args name another, and waits until it is up.
func serve(t testing.TB, args ...string) *child {
	t.Helper()
	c := spawn(t, "conquest", append([]string{"serve", "--addr", "127.0.0.1:0", "--world", "testdata/market"}, args...)...)
	storetest.Until(t, "the server is up", func() bool {
		select {
		case <-c.ended:
			t.Fatal("the server has ended")
		default:
		}
		return servingAt.MatchString(c.out.String())
	})
	c.url = servingAt.FindStringSubmatch(c.out.String())[1]
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
