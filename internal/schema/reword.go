package schema

import (
	"regexp"
	"strings"
	"sync"
)

// jargon matches, in this order: a quoted switch; a quotation or a piece of YAML, which stay as they are; and, each
// with its article, kinds of bit, or any one word.
var jargon = regexp.MustCompile(`"(\w+): true"|"(?:[^"\\]|\\.)*"|\{[^}]*\}|` +
	`(\ban? )?(?:(\w+)(?: (and|or) (\w+))? (bits?)\b|(\w+(?:\.\w+)*))`)

// Reword puts a text that names fields and bits as the files do into the words of the forms.
func Reword(text string) string {
	return jargon.ReplaceAllStringFunc(text, func(match string) string {
		parts := jargon.FindStringSubmatch(match)
		setting, article, kind, joiner, otherKind, bits, word := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]
		switch {
		case labels()[setting] != "":
			return "“" + labels()[setting] + "” ticked"
		case bits != "" && joiner != "":
			return articled(article, kind, kindLabel(kind)) + " " + joiner + " " + kindLabel(otherKind) + " " + fieldLabel(bits)
		case bits != "":
			return articled(article, kind, kindLabel(kind)) + " " + fieldLabel(bits)
		case word != "":
			return articled(article, word, fieldLabel(word))
		}
		return match
	})
}

func kindLabel(word string) string {
	if variant := BitOf(word); variant != nil {
		return "“" + variant.Label + "”"
	}
	return fieldLabel(word)
}

// fieldLabel leaves alone a field whose name is also plain English, such as "gate" or "text".
func fieldLabel(word string) string {
	switch isCode := word != strings.ToLower(word) || word == "msg" || word == "dc"; {
	case word == "bit" || word == "bits":
		return "step" + word[len("bit"):]
	case isCode && labels()[word] != "":
		return "“" + labels()[word] + "”"
	}
	return word
}

// articled makes "a" or "an", if there was one, suit the word that has taken another's place.
func articled(article, was, now string) string {
	switch {
	case article == "" || now == was:
		return article + now
	case strings.IndexAny(strings.TrimPrefix(now, "“"), "AEIOU") == 0:
		return "an " + now
	}
	return "a " + now
}

// labels are by field name. Where two fields share a name, that of a term, a bit or a quest wins.
var labels = sync.OnceValue(func() map[string]string {
	found, seen := map[string]string{}, map[*Field]bool{}
	var note func(fields ...*Field)
	note = func(fields ...*Field) {
		for _, field := range fields {
			if field == nil || seen[field] {
				continue
			}
			if seen[field] = true; field.Name != "" && found[field.Name] == "" {
				found[field.Name] = field.Label
			}
			note(field.Item)
			note(field.Fields...)
		}
	}
	note(Terms()...)
	for _, variant := range Bits() {
		note(variant.Fields...)
	}
	note(Of("quests").Fields...)
	for _, section := range Sections() {
		note(section.Fields...)
	}
	return found
})
