package worldedit_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
)

func TestNewRecordsAvoidFullFiles(t *testing.T) {
	padding := "# " + strings.Repeat("x", 32<<10) + "\n"
	const one, other = "rumors:\n  - {id: a, text: A}\n", "rumors:\n  - {id: b, text: B}\n"
	for name, test := range map[string]struct {
		texts files
		want  string
	}{
		"a file with room takes it":      {files{"talk.yaml": one}, "talk.yaml"},
		"a full file is passed over":     {files{"talk.yaml": padding + one}, "rumors.yaml"},
		"a numbered file is begun":       {files{"rumors.yaml": padding + one}, "rumors_002.yaml"},
		"the last numbered file is used": {files{"rumors.yaml": padding + one, "rumors_002.yaml": other}, "rumors_002.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			ws := open(t, test.texts)
			apply(t, ws, `create rumors new {"text": "New"}`)
			_, _, file, _ := ws.Snapshot().Record("rumors", "new")
			expect.Equal(t, "its file", file, test.want)
		})
	}

	t.Run("many keep their order, in files of 32 KB", func(t *testing.T) {
		ws := open(t, nil)
		var ids, edits []string
		for i := range 100 {
			ids = append(ids, fmt.Sprintf("r%d", i))
			edits = append(edits, fmt.Sprintf(`create rumors r%d {"text": "%s"}`, i, strings.Repeat("x", 1000)))
		}
		apply(t, ws, strings.Join(edits, "\n"))
		expect.Equal(t, "the order", ws.Snapshot().IDs("rumors"), ids)
		expect.Equal(t, "files, with world.yaml", len(onDisk(ws)), 5)
		for name, text := range onDisk(ws) {
			if len(text) > 33<<10 {
				t.Errorf("%s has %d bytes", name, len(text))
			}
		}
	})
}
