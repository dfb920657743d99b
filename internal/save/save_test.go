package save_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/save"
	"codexofconquest/internal/words"
	"codexofconquest/internal/worldtest"
)

// open takes up a fixture in the shipped world, with nothing set aside.
// The fixtures are players' saves of format 1: never write them again.
func open(t *testing.T, name string) *game.Game {
	t.Helper()
	w := worldtest.Shipped(t)
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := save.Decode(data, w.Campaign.ID)
	if err != nil {
		t.Fatal(err)
	}
	g, notices, err := game.Restore(game.NewLand(w), file.State)
	if err != nil || notices != nil {
		t.Fatalf("it opens with the error %v and the notices %q; a record that is renamed needs formerIds", err, notices)
	}
	return g
}

func play(t *testing.T, g *game.Game, action string) {
	t.Helper()
	if _, err := g.Apply(game.Command{Action: action}); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1OpensInAChoice(t *testing.T) {
	g := open(t, "v1.json")
	expect.Equal(t, "level, XP, HP and day", []int{g.Hero.Level, g.Hero.XP, g.Hero.HP, g.Day()}, []int{3, 1206, 48, 3})
	expect.Equal(t, "the place", g.Place, "yugurt_landing")
	expect.Equal(t, "the weapon", g.Hero.Equipped.Weapon, "axe")
	expect.Equal(t, "a quest that is over", g.Story.Status("the_courier"), quest.Done)
	expect.Equal(t, "a quest in hand", g.Story.Status("the_official_herring"), quest.Active)
	expect.Equal(t, "a flag", g.Story.Vars["told_yael_everything"].Value, any(true))
	expect.Equal(t, "the scene put off", g.Story.Parked[0].Quest, "the_first_bout")
	expect.Equal(t, "the grave's gold and stacks", []int{g.Graves[0].Gold, len(g.Graves[0].Items)}, []int{1265, 18})
	expect.Equal(t, "the fish", g.Angling.Caught, map[string]int{"fish_stickleback": 1})
	expect.Equal(t, "Yael's favour", g.Bonds["yael"].Favor, 1)
	expect.Equal(t, "the prompt", strings.HasPrefix(words.Prompt(g), `"She did," says Ragnfrid`), true)
	expect.Equal(t, "an option that the empty purse closes", g.Open("choose:crews"), false)

	play(t, g, "choose:row")
	if g.Open("roll") {
		play(t, g, "roll")
	}
	expect.Equal(t, "the scene's quest is finished", g.Story.Finished("seven_empty_rings"), true)
	expect.Equal(t, "its reward is paid", g.Hero.XP >= 1206+80, true)
}

func TestVersion1OpensInAFight(t *testing.T) {
	g := open(t, "v1-fight.json")
	expect.Equal(t, "the mode", g.Mode(), game.Battle)
	expect.Equal(t, "the enemy", g.Enemy().ID, "routier")
	expect.Equal(t, "round, HP and effort", []int{g.Encounter.Fight.Round, g.Hero.HP, g.Encounter.Effort}, []int{2, 41, 26})
	expect.Equal(t, "the enemy's HP", g.Encounter.Fight.FoeHP, min(42, g.Enemy().HP))
	for rounds := 0; g.Mode() == game.Battle; rounds++ {
		if rounds == 100 {
			t.Fatal("the fight does not end")
		}
		if g.Open("round") {
			play(t, g, "round")
		} else {
			play(t, g, "pass")
		}
	}
	expect.Equal(t, "there is a way on", slices.ContainsFunc(g.Actions(), func(a game.Action) bool { return a.Enabled }), true)
}

func TestSaveReadsTheSameAfterAnEditor(t *testing.T) {
	g := open(t, "v1.json")
	data, err := save.Encode(save.File{World: "w", State: g.State})
	var indented bytes.Buffer
	if err = errors.Join(err, json.Indent(&indented, data, "", "\t")); err != nil {
		t.Fatal(err)
	}
	file, err := save.Decode([]byte("\uFEFF"+strings.ReplaceAll(indented.String(), "\n", "\r\n")), "w")
	expect.Equal(t, "the error", err, nil)
	expect.Equal(t, "the hash", (&game.Game{State: file.State}).Hash(), g.Hash())
}

func TestNothingOverTheLimitIsReadOrWritten(t *testing.T) {
	_, err := save.Decode(make([]byte, save.MaxSize+1), "w")
	expect.Equal(t, "the error on reading", err, save.ErrTooLarge)
	_, err = save.Encode(save.File{State: game.State{Testament: strings.Repeat("x", save.MaxSize)}})
	expect.Equal(t, "the error on writing", err, errors.New("the game has outgrown the limit of 8 MB for a save"))
}
