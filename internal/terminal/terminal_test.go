package terminal_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/terminal"
	"codexofconquest/internal/worldtest"
)

// The scripts of internal/cli cover the protocol. These tests change the save file while a game is running.

const camp = `{"action":"camp"}` + "\n"

func open(t *testing.T, path string) *terminal.Client {
	t.Helper()
	client, err := terminal.Open(game.NewLand(worldtest.Load(t, worldtest.Base)), record.OriginOf("test", nil), terminal.Options{SaveFile: path})
	ok(t, err)
	return client
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func play(t *testing.T, mode func(io.Reader, io.Writer) error, in string, wants ...string) {
	t.Helper()
	var out strings.Builder
	if err := mode(strings.NewReader(in), &out); err != nil {
		out.WriteString("exit: " + err.Error())
	}
	for _, want := range wants {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %q:\n%s", want, out.String())
		}
	}
}

func TestSaveFile(t *testing.T) {
	begin := func(t *testing.T) (*terminal.Client, string) {
		path := filepath.Join(t.TempDir(), "game.json")
		client := open(t, path)
		play(t, client.PlayJSON, camp, `"time":"16:00"`)
		return client, path
	}
	t.Run("that another program has played on in is caught up with", func(t *testing.T) {
		inJSON, path := begin(t)
		inText := open(t, path)
		play(t, open(t, path).PlayJSON, camp)
		play(t, inJSON.PlayJSON, camp, `"time":"00:00"`, `"error":"another program has played on`)
		play(t, inText.PlayText, "camp\n", "Another program has played on", "[Day 2, 00:00")
		play(t, open(t, path).PlayJSON, "", `"time":"00:00"`)
	})
	t.Run("that is damaged is left as it is", func(t *testing.T) {
		client, path := begin(t)
		ok(t, os.WriteFile(path, []byte("{"), 0o600))
		play(t, client.PlayJSON, camp+camp, "is left as it is: the save is damaged")
		data, err := os.ReadFile(path)
		ok(t, err)
		expect.Equal(t, "the file", string(data), "{")
	})
	t.Run("that is deleted is written again", func(t *testing.T) {
		client, path := begin(t)
		ok(t, os.Remove(path))
		play(t, client.PlayJSON, camp)
		play(t, open(t, path).PlayJSON, "", `"day":2`)
	})
	t.Run("that cannot be written is warned of, and fails the run", func(t *testing.T) {
		client, path := begin(t)
		ok(t, os.RemoveAll(filepath.Dir(path)))
		play(t, client.PlayJSON, camp, `"day":2`, "This turn could not be saved", "exit: the last turns were not saved")
	})
	t.Run("that is a link is written through", func(t *testing.T) {
		_, path := begin(t)
		ok(t, os.Symlink(path, path+".link"))
		play(t, open(t, path+".link").PlayJSON, camp)
		play(t, open(t, path).PlayJSON, "", `"day":2`)
	})
}
