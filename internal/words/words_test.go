package words_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/words"
	"codexofconquest/internal/worldtest"
)

func TestCurl(t *testing.T) {
	for text, want := range map[string]string{
		`"Don't," she said.`:            `“Don’t,” she said.`,
		"One.\n\"Two.\"\t\"Three.\"":    "One.\n“Two.”\t“Three.”",
		`"'Run,' he said, 'and hide.'"`: `“‘Run,’ he said, ‘and hide.’”`,
		`"I only—" He stops.`:           `“I only—” He stops.`,
		`She turns—"Go."`:               `She turns—“Go.”`,
		`"He said 'but—'"`:              `“He said ‘but—’”`,
		`'Tis the boats' fault ('67).`:  `’Tis the boats’ fault (’67).`,
		`Let 'em. 'Empty,' I said.`:     `Let ’em. ‘Empty,’ I said.`,
		`Zoë 龍🐉 <b> “as is”`:            `Zoë 龍🐉 <b> “as is”`,
	} {
		expect.Equal(t, text, words.Curl(text), want)
	}
}

func TestParagraphs(t *testing.T) {
	expect.Equal(t, "the paragraphs", words.Paragraphs("\nOne.\nTwo.\r\n \n\nThree.\n"), []string{"One.", "Two.", "Three."})
}

func TestRecapNamesTheNextStep(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, `
places: [{id: ford, label: Ford, terrain: town, r: 10, c: 196, text: Water.}]
quests: [{id: wade, title: Wade, activateNode: home, hint: Go west., waypointNode: ford, completion: {atNode: ford}}]`)
	g, _, err := game.New(game.NewLand(w), game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the recap", words.Named(words.Recap(g), "Zoë"), "Day 1, 08:00. Zoë, level 1. Home. Next, for “Wade”: Go west.")
	expect.Equal(t, "the way", words.Away(g, g.Following()), "Ford, 20 min away")
}
