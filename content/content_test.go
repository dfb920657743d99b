package content_test

import (
	"os"
	"slices"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

func TestShippedWorldLoadsWithoutAFinding(t *testing.T) {
	for _, finding := range worldfs.Load(content.Files).Findings {
		t.Error(finding)
	}
}

func TestEveryFileInTheFolderIsShipped(t *testing.T) {
	for _, file := range worldfs.Load(os.DirFS(".")).Files {
		if _, err := content.Files.ReadFile(file.Path); err != nil {
			t.Errorf("%s is not embedded: name it *.yaml, at most one folder deep", file.Path)
		}
	}
}

func TestShippedWorldIsOfItsPromisedSize(t *testing.T) {
	w := worldtest.Shipped(t)
	beasts := slices.DeleteFunc(slices.Clone(w.Monsters), func(monster world.Monster) bool { return monster.FishRank > 0 })
	for what, count := range map[string]struct{ got, least int }{
		"places":               {len(w.Places), 30},
		"monsters, fish apart": {len(beasts), 60},
		"quests":               {len(w.Quests), 35},
		"fish":                 {len(w.Monsters) - len(beasts), 25},
		"contracts":            {len(w.Contracts), 2},
	} {
		if count.got < count.least {
			t.Errorf("%s: %d, want at least %d", what, count.got, count.least)
		}
	}
}
