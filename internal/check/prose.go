package check

import (
	"fmt"
	"hash/maphash"
	"iter"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// leastWords is the length from which a sentence in two records is no accident.
const leastWords = 8

// testProse warns of records that share a sentence.
func (n *notes) testProse() {
	seed, first := maphash.MakeSeed(), map[uint64]world.Location{}
	warned := map[[2]string]bool{}
	read := func(text string, at world.Location, field string) {
		for sentence, words := range sentences(text) {
			key := maphash.Bytes(seed, words)
			earlier, seen := first[key]
			if !seen {
				first[key] = at.Then(field)
				continue
			}
			if pair := [2]string{recordOf(earlier), recordOf(at.Then(field))}; pair[0] != pair[1] && !warned[pair] {
				warned[pair] = true
				other := n.loaded.Finding(earlier, "", "")
				n.warn("sentence", at.Then(field), fmt.Sprintf("%s is also in %s, at %s:%d",
					named("sentence", sentence), strings.TrimSpace(other.Section+" "+other.Key), other.File, other.Line), "reword one of them")
			}
		}
	}
	n.loaded.World.Walk(func(at world.Location, part any) {
		fields := reflect.ValueOf(part).Elem()
		for _, field := range world.Fields(fields.Type()) {
			switch v := fields.FieldByIndex(field.Index); {
			case v.Kind() == reflect.String:
				read(v.String(), at, field.Name)
			case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.String:
				for i := range v.Len() {
					read(v.Index(i).String(), at, field.Name)
				}
			}
		}
	})
}

// recordOf names the record that a location lies in. Those of the sections that stand once are one step further in.
func recordOf(at world.Location) string {
	depth := 2 + dice.OneIf(slices.Contains([]string{"world", "lake", "rules"}, at[0]))
	return at[:min(depth, len(at))].String()
}

// sentences gives each long sentence of a text, with its words in lower case and without their punctuation.
func sentences(text string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		if len(text) < 2*leastWords-1 {
			return
		}
		words, count, start, inWord := make([]byte, 0, len(text)), 0, 0, false
		for i, char := range text + "." {
			switch {
			case unicode.IsLetter(char) || unicode.IsDigit(char):
				if !inWord {
					if words, count = append(words, ' '), count+1; count == 1 {
						start = i
					}
				}
				words, inWord = utf8.AppendRune(words, unicode.ToLower(char)), true
			case char == '.' || char == '!' || char == '?':
				if count >= leastWords && !yield(text[start:i], words) {
					return
				}
				words, count, inWord = words[:0], 0, false
			case inWord && (char == '-' || char == '_'):
				words = append(words, '-')
			case unicode.IsSpace(char) || char == '—':
				inWord = false
			}
		}
	}
}
