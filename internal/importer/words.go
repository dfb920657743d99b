package importer

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"codexofconquest/internal/world"
)

func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func number(n int) json.Number { return json.Number(strconv.Itoa(n)) }

// numberOf turns "12" into 12, and leaves anything else as it is.
func numberOf(value any) any {
	if n, err := strconv.Atoi(textOf(value)); err == nil {
		return number(n)
	}
	return value
}

// titleOf turns old_mill into Old Mill.
func titleOf(id string) string {
	words := wordsOf(id)
	for i, word := range words {
		letters := []rune(word)
		words[i] = string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	return strings.Join(words, " ")
}

func wordsOf(texts ...string) []string {
	return strings.FieldsFunc(world.Slug(strings.Join(texts, " ")), func(char rune) bool { return char == '_' })
}

// groundWords are the words that suggest a ground, beside its own name.
var groundWords = map[string]string{
	"forest": "wood woods grove", "highlands": "hill hills highland moor", "mountains": "mountain peak pass", "ice": "arctic glacier frozen",
	"swamp": "marsh bog fen", "beach": "coast shore island islands", "sea": "ocean deep reef", "lake": "river freshwater",
	"village": "farm hamlet", "city": "town street streets alley market slums", "harbour": "harbor docks dock port",
	"castle": "fort fortress keep palace tower", "temple": "shrine church monastery", "ruins": "ruin", "hall": "inn tavern bar",
	"cave": "caves cavern mine sewer sewers dungeon", "crypt": "tomb catacombs graveyard", "desert": "dunes",
}

// guessGround picks the ground that a terrain's key or label suggests.
func guessGround(texts ...string) (ground string, found bool) {
	for _, word := range wordsOf(texts...) {
		for _, ground := range world.Ground("").Values() {
			if word == ground || slices.Contains(strings.Fields(groundWords[ground]), word) {
				return ground, true
			}
		}
	}
	return "plains", false
}

var taintWords = strings.Fields("void corrupted shadow wraith spectre specter ghost ghoul zombie skeleton lich wight undead vampire demon")

// taintWord is the word of a name that suggests the Void, or "".
func taintWord(texts ...string) string {
	for _, word := range wordsOf(texts...) {
		if slices.Contains(taintWords, word) {
			return word
		}
	}
	return ""
}
