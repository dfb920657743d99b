package words

import (
	"slices"
	"strings"
	"unicode"
)

// elisions are the words whose opening apostrophe stands for lost letters.
var elisions = []string{"tis", "twas", "twere", "twill", "twould", "em", "til", "n"}

// Curl turns straight quotation marks into curly ones.
func Curl(text string) string {
	letters := []rune(text)
	for at, letter := range letters {
		switch {
		case letter == '"' && opens(letters, at):
			letters[at] = '“'
		case letter == '"':
			letters[at] = '”'
		case letter == '\'' && opens(letters, at) && !elides(letters[at+1:]):
			letters[at] = '‘'
		case letter == '\'':
			letters[at] = '’'
		}
	}
	return string(letters)
}

// opens reports whether a mark begins a quotation. After a dash it does so only if a word follows at once.
func opens(letters []rune, at int) bool {
	if at == 0 {
		return true
	}
	before := letters[at-1]
	if before == '—' || before == '–' {
		return at+1 < len(letters) && inWord(letters[at+1])
	}
	return unicode.IsSpace(before) || strings.ContainsRune("([“‘", before)
}

func elides(rest []rune) bool {
	if end := slices.IndexFunc(rest, func(letter rune) bool { return !inWord(letter) }); end >= 0 {
		rest = rest[:end]
	}
	year := len(rest) == 2 && unicode.IsDigit(rest[0]) && unicode.IsDigit(rest[1])
	return year || slices.Contains(elisions, strings.ToLower(string(rest)))
}

func inWord(letter rune) bool { return unicode.IsLetter(letter) || unicode.IsDigit(letter) }
