package worldedit_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"codexofconquest/internal/worldtest"
)

// marked matches «old→new» in a file's text.
var marked = regexp.MustCompile(`(?s)«(.*?)→(.*?)»`)

var (
	prose  = strings.TrimSpace(strings.Repeat("The wheel turns. ", 8))
	folded = "      " + strings.Repeat("The wheel turns. ", 6)[:101] + "\n      The wheel turns. The wheel turns."
)

const aQuest = "quests:\n  - id: q\n    title: Q\n    completion: {}\n"

var byteCases = map[string]struct{ edits, text string }{
	"a field keeps its comments and spacing": {`patch rumors a {"text": "New"}`,
		"# Top\nrumors:\n  # About a\n  - text:   «Old→New»  # why\n    id: 'a'\n\n  - {id: b,   text: B}\n"},
	"a flow record stays flow": {`patch rumors a {"text": "Well, now", "when": {"flags": ["f"]}}`,
		"rumors: [{id: a«→, when: {flags: [f]}», text: «Zoë→\"Well, now\"»}, {id: b, text: B}]\n"},
	"wide characters do not shift an edit": {`patch rumors b {"text": "C"}`, "rumors: [{id: a, text: 龍🐉}, {id: b, text: «B→C»}]\n"},
	"long prose is folded": {`patch rumors a {"text": "` + prose + `"}`,
		"rumors:\n  - id: a\n    text: «Old # why→>- # why\n" + folded + "»\n  - {id: b, text: B}\n"},
	"a fold does not swallow a comment": {`patch rumors a {"text": "` + prose + `"}`,
		"rumors:\n  - id: a\n    text: «Old→" + prose + "»\n        # deep\n"},
	"paragraphs are folded": {`patch rumors a {"text": "One.\nTwo."}`, "rumors:\n  - id: a\n    text: «Old→>-\n      One.\n\n      Two.»\n"},
	"a block of text is replaced whole": {`patch rumors a {"text": "New"}`,
		"rumors:\n  - id: a\n    text: «|\n      One\n      # two→New»\n\n  # About b\n  - {id: b, text: B}\n"},
	"tagged and wrapped text is replaced whole": {"patch rumors a {\"text\": \"X\"}\npatch rumors b {\"text\": \"Z\"}",
		"rumors:\n- id: a\n  text: «!!str one\n    two→X»\n- id: b\n  text: «'it''s\n    so'→Z»\n"},
	"empty text is quoted":        {`patch quests q {"legacy": {"words": ["", "x"]}}`, aQuest + "«→    legacy: {words: [\"\", x]}\n»"},
	"an empty field is filled":    {`patch quests q {"desc": "D"}`, aQuest + "    desc:«→ D» # later\n"},
	"null removes a field":        {`patch quests q {"desc": null}`, aQuest + "«    desc: D # gone\n→»    hint: H\n"},
	"the field on a dash can go":  {`patch rumors a {"when": null}`, "rumors:\n  - «when: {flags: [f]}\n    →»id: a\n    text: A\n"},
	"replace drops other fields":  {`replace rumors a {"text": "A"}`, "rumors:\n  - {«when: {flags: [f]}, →»id: a, text: A}\n"},
	"replace can silence a quest": {`replace quests q {"title": "Q", "completion": {}, "onActivate": null}`, aQuest + "«→    onActivate: null\n»"},
	"other spellings are spared": {`patch quests q {"bits": [{"kind": "skill_check", "stat": "DEX", "dc": 12, "onPass": [{"kind": "heal", "amount": 1}]}]}`,
		aQuest + "    bits:\n      - kind: skill_check # hard\n        stat: dex\n        dc: «010→12»\n        onPass: [{kind: heal, amount: 1}]\n"},
	"a list gains and loses single entries": {`patch quests q {"gate": {"flags": ["z", "a", "b"], "notFlags": ["c", "e"]}}`,
		aQuest + "    gate:\n      flags:\n        «→- z\n        »- a # first\n        - b\n      notFlags: [c, # sea\n        «d, →»e]\n"},
	"a new record follows the last": {`create rumors c {"text": "C"}`, "rumors:\n- id: a\n  text: A\n  # of a\n«→- {id: c, text: C}\n»\n# Items\nitems: []\n"},
	"records set apart stay so": {"delete rumors b\ncreate rumors d {\"text\": \"D\"}",
		"rumors:\n  - {id: a, text: A}\n\n«  - {id: b, text: B}\n\n→»  - {id: c, text: C}\n«→\n  - {id: d, text: D}\n»"},
	"kept blank lines stay with their text": {`create rumors c {"text": "C"}`, "rumors:\n  - id: a\n    text: |+\n      A\n\n«→  - {id: c, text: C}\n»items: []\n"},
	"a long record is a block": {`create rumors - {"text": "` + prose + `", "id": "c"}`,
		"rumors:« []→\n  - id: c\n    text: >-\n" + folded + "»\n"},
	"a last line stays unended": {`create rumors c {"text": "C\n"}`, "rumors:\n  - {id: a, text: A}«→\n  - id: c\n    text: \"C\\n\"»"},
	"a deleted record leaves its neighbours": {`delete rumors a`,
		"rumors:\n  # Gossip\n«  - id: a\n    text: >-\n      A\n→»\n  # About b\n  - {id: b, text: B}\n"},
	"the only record gives way to another": {"delete rumors a\ncreate rumors b {\"text\": \"B\"}", "rumors: # all\n  - {id: «a, text: A→b, text: B»}\n"},
	"edits to one record add up":           {"create rumors b {\"text\": \"B\"}\npatch rumors b {\"text\": \"C\"}", "rumors:\n«→  - {id: b, text: C}\n»"},
	"a file of comments gains a section":   {`create rumors b {"text": "B"}`, "# Soon\n«→rumors:\n  - {id: b, text: B}\n»"},
	"a file gains a section":               {`create rumors b {"text": "B"}`, "---\nitems: []\n«→rumors:\n  - {id: b, text: B}\n»...\n"},
	"a JSON file stays sound":              {`patch rumors a {"text": "B"}`, "{\"rumors\": [\n{\"id\":\"a\",\"text\":«\"A\"→B»}]}\n"},
	"standard rules are not written out":   {`patch rules - {"hero": {"hitDie": 12}}`, "rules:\n  hero:\n    hitDie: «8→12» # tough\n"},
	"a section can go":                     {`delete rules -`, "«rules:\n  hero: {hitDie: 8}\n→»# Items\nitems: []\n"},
	"a road is named by its ends": {"delete roads home+p\ncreate roads p+home {}",
		"places: [{id: p, label: P, terrain: town, r: 10, c: 198, text: P}]\nroads:\n  - {from: «home, to: p→p, to: home»}\n"},
	"a misspelt field can be mended": {`patch rumors a {"txet": null, "text": "A"}`, "rumors:\n  - {id: a, «txet→text»: A}\n"},
	"words that look like values are quoted": {
		`create quests on {"title": "1.10", "gate": {"flags": ["y"]}, "bits": [{"kind": "choice", "prompt": "null", "options": [{"label": "No"}, {"label": "Go"}]}]}`,
		aQuest + "«→  - id: \"on\"\n    title: \"1.10\"\n    gate: {flags: [\"y\"]}\n    bits:\n      - {kind: choice, prompt: \"null\", options: [{label: \"No\"}, {label: Go}]}\n»"},
}

func TestAWriteChangesOnlyItsOwnBytes(t *testing.T) {
	savedAs := map[string]func(string) string{
		"LF":             func(text string) string { return text },
		"CRLF and a BOM": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
		},
	}
	for name, c := range byteCases {
		for format, encode := range savedAs {
			t.Run(name+" in "+format, func(t *testing.T) {
				before := encode(marked.ReplaceAllString(c.text, "$1"))
				ws := open(t, files{"rumors.yaml": before})
				apply(t, ws, c.edits)
				expectFiles(t, ws, files{"world.yaml": worldtest.Base, "rumors.yaml": encode(marked.ReplaceAllString(c.text, "$2"))})
				if _, _, err := ws.Undo(); err != nil {
					t.Fatal(err)
				}
				expectFiles(t, ws, files{"world.yaml": worldtest.Base, "rumors.yaml": before})
			})
		}
	}
}
