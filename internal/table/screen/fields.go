package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/table"
)

// The fields that the app reads for itself.
const (
	DiceField     = "dice"
	FileNameField = "file-name"
	NewNameField  = "new-name"
)

// of names a field that belongs to one combatant, so that it is never read as another's.
func of(name string, id table.ID) string { return name + ":" + strconv.Itoa(int(id)) }

// whole reads a number as it is typed or pasted.
func whole(text string) (int, error) {
	n, err := strconv.Atoi(strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(text)))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a whole number", text)
	}
	return n, nil
}

// reader reads the page's fields, and keeps the first fault.
type reader struct {
	*Page
	err error
	// spent are the fields to empty once their command is done.
	spent []string
}

func (r *reader) fail(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
}

func (r *reader) text(name string) string { return strings.TrimSpace(r.Fields[name]) }

func (r *reader) ticked(name string) bool { return r.Fields[name] != "" }

// take is text, for a field that serves once.
func (r *reader) take(name string) string {
	r.spent = append(r.spent, name)
	return r.text(name)
}

// optional is nil for an empty field.
func (r *reader) optional(label, name string) *int {
	if r.text(name) == "" {
		return nil
	}
	n, err := whole(r.text(name))
	if err != nil {
		r.fail("%s: %w", label, err)
	}
	return &n
}

func (r *reader) number(label, name string, otherwise int) int {
	return *cmp.Or(r.optional(label, name), &otherwise)
}

func (r *reader) needed(label, name string) int {
	if r.text(name) == "" {
		r.fail("%s needs a number", label)
	}
	return r.number(label, name, 0)
}

func (r *reader) list(name string) (entries []string) {
	// An entry with commas of its own, as the SRD has, is parted from the next by a semicolon.
	for clause := range strings.SplitSeq(r.text(name), ";") {
		parts := []string{clause}
		if !strings.Contains(clause, " from ") {
			parts = strings.Split(clause, ",")
		}
		for _, entry := range parts {
			if entry = strings.ToLower(strings.TrimSpace(entry)); entry != "" {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

func (r *reader) faces(name string) []int {
	faces, err := notation.ParseFaces(r.take(name))
	r.err = cmp.Or(r.err, err)
	return faces
}

func (r *reader) realDice() table.Dice {
	return table.Dice{D20: r.faces("d20"), Faces: r.faces("others")}
}

func (r *reader) targets() []table.ID {
	if len(r.View.Targets) == 0 {
		r.fail("choose a target first: press its name, or its number key")
	}
	return r.View.Targets
}

// living leaves out the targets that an earlier blow has killed, unless that is all of them.
func (r *reader) living() []table.ID {
	living := slices.DeleteFunc(slices.Clone(r.View.Targets), func(id table.ID) bool { return r.State.Find(id).Dead })
	if len(living) == 0 {
		return r.targets()
	}
	return living
}
