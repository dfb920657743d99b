// Package browsertest drives real Chromium from Go tests.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestTitle(t *testing.T) {
//		tab := browsertest.Open(t, browsertest.Phone)
//		tab.Visit(url)
//		tab.Click("button")
//		tab.WaitText("h1", "Birka")
//	}
//
// A test binary shares one browser, and each Open gets storage of its own. A step that fails ends
// the test, and a console error that the test did not take with Errors fails it.
// Chromium is taken from CONQUEST_CHROMIUM or the PATH, and is never downloaded.
package browsertest

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
)

var chromiumFlags = []string{
	"--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--no-startup-window",
	"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
	"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
	"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--disable-breakpad",
	"--force-color-profile=srgb", "--use-mock-keychain", "--password-store=basic",
	// Frames stay in their tab's process, where its listeners hear them.
	"--disable-site-isolation-trials", "--disable-features=IsolateSandboxedIframes",
	// Chromium quits when the pipe closes, so even a test that is killed leaves no browser behind.
	"--remote-debugging-pipe",
}

var (
	sharedBrowser = sync.OnceValues(launch)
	stopBrowser   = func() {}
)

// Main runs the tests, then stops the browser if one was started and removes its files.
func Main(m *testing.M) {
	m.Run()
	stopBrowser()
}

func findChromium() (string, error) {
	if path := os.Getenv("CONQUEST_CHROMIUM"); path != "" {
		if _, err := exec.LookPath(path); err != nil {
			return "", fmt.Errorf("CONQUEST_CHROMIUM does not name a program: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("these tests need Chromium: run scripts/test.sh to install it, or set CONQUEST_CHROMIUM to its path")
}

func launch() (*rod.Browser, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	profile, profileErr := os.MkdirTemp("", "conquest-chromium-")
	theirCommands, commands, commandsErr := os.Pipe()
	replies, theirReplies, repliesErr := os.Pipe()
	if err := errors.Join(profileErr, commandsErr, repliesErr); err != nil {
		return nil, err
	}
	cmd := exec.Command(path, append([]string{"--user-data-dir=" + profile}, chromiumFlags...)...)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium will not start as root without it.
	}
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	stopBrowser = func() {
		_ = commands.Close()
		_ = cmd.Wait()
		_ = os.RemoveAll(profile)
	}
	if err := errors.Join(cmd.Start(), theirCommands.Close(), theirReplies.Close()); err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", path, err)
	}
	browser := rod.New().NoDefaultDevice().Client(cdp.New().Start(pipe{commands, bufio.NewReader(replies)}))
	if err := browser.Connect(); err != nil {
		return nil, fmt.Errorf("%s did not answer; check that it starts with --headless: %w", path, err)
	}
	return browser, nil
}

// pipe carries DevTools messages, each ended by a zero byte.
type pipe struct {
	commands *os.File
	replies  *bufio.Reader
}

func (p pipe) Send(message []byte) error {
	_, err := p.commands.Write(append(message, 0))
	return err
}

func (p pipe) Read() ([]byte, error) {
	message, err := p.replies.ReadBytes(0)
	if err != nil {
		return nil, err
	}
	return message[:len(message)-1], nil
}
