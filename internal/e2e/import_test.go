package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/synthetic"
)

func playAnImport(t *testing.T, in installed) {
	dir, dump := t.TempDir(), filepath.Join(t.TempDir(), "all.json")
	must(t, os.WriteFile(dump, synthetic.UntidyDump(), 0o600))
	in.run(t, "import", dump, "--world", dir)
	if out, err := in.command(t, "export", "--world", dir, "-o", "refused.html").CombinedOutput(); err == nil || !strings.Contains(string(out), "--force") {
		t.Errorf("the dump's dead quests should refuse a plain export: %v: %.300s", err, out)
	}
	tab := browsertest.Open(t, browsertest.Desktop)
	tab.Visit(in.export(t, "--world", dir, "--force"))
	for _, key := range []string{"new", "begin", "do:quest:q0000"} {
		tab.Use(key)
	}
	tab.WaitText("main", "Quest complete: Quest q0000")
	tab.WaitText("main", "Quest q0416")
}
