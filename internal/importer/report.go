package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/schema"
)

// Report says what an import does.
type Report struct {
	// Kind is what the file held: dump, quests, book or monsters.
	Kind string `json:"kind"`
	// These list ids by section. Skipped ids exist already. Dropped records could not be read, and Todo says why.
	Added     map[string][]string `json:"added"`
	Replaced  map[string][]string `json:"replaced"`
	Unchanged map[string][]string `json:"unchanged"`
	Skipped   map[string][]string `json:"skipped"`
	Dropped   map[string][]string `json:"dropped"`
	// Changes are translations that keep the meaning. Todo needs a person.
	Changes Groups `json:"changes"`
	Todo    Groups `json:"todo"`
}

// Groups are notes by cause, the commonest first.
type Groups []Group

// Group is the notes that have one cause.
type Group struct {
	Cause string `json:"cause"`
	Notes []Note `json:"notes"`
}

// Note is something to know about one record.
type Note struct {
	Section string `json:"section"`
	Key     string `json:"key"`
	Msg     string `json:"msg"`
}

// BookReport is the answer of POST /api/import/book, but for ok and saved.
type BookReport struct {
	Book          string   `json:"book"`
	NodesCreated  []string `json:"nodesCreated"`
	NodesSkipped  []string `json:"nodesSkipped"`
	QuestsCreated []string `json:"questsCreated"`
	QuestsSkipped []string `json:"questsSkipped"`
	NPCsCreated   []string `json:"npcsCreated"`
	NPCsSkipped   []string `json:"npcsSkipped"`
	// Errors lists what was imported and needs a person. A fault refuses the whole book.
	Errors []string `json:"errors"`
	// Total counts what the world holds with the book in it.
	Total struct {
		Nodes  int `json:"nodes"`
		Quests int `json:"quests"`
	} `json:"total"`
}

func newReport() Report {
	return Report{
		Added: map[string][]string{}, Replaced: map[string][]string{}, Unchanged: map[string][]string{},
		Skipped: map[string][]string{}, Dropped: map[string][]string{}, Changes: Groups{}, Todo: Groups{},
	}
}

func (g *Groups) add(cause string, note Note) {
	at := slices.IndexFunc(*g, func(group Group) bool { return group.Cause == cause })
	if at < 0 {
		at, *g = len(*g), append(*g, Group{Cause: cause})
	}
	(*g)[at].Notes = append((*g)[at].Notes, note)
}

func (g *Groups) sort() {
	slices.SortStableFunc(*g, func(a, b Group) int { return cmp.Compare(len(b.Notes), len(a.Notes)) })
}

func (n Note) String() string { return strings.TrimSpace(n.Section+" "+n.Key) + ": " + n.Msg }

// Text is the report for a terminal, with at most so many ids of a section or notes of a cause.
// Rows that gave no monster are all listed.
func (r *Report) Text(most int) string {
	var text strings.Builder
	for _, part := range []struct {
		title string
		ids   map[string][]string
	}{
		{"Added", r.Added}, {"Replaced", r.Replaced}, {"Already the same", r.Unchanged},
		{"Skipped, since the id exists (--replace overwrites)", r.Skipped}, {"Left out", r.Dropped},
	} {
		if len(part.ids) > 0 {
			fmt.Fprintf(&text, "%s:\n", part.title)
		}
		for _, section := range sections {
			switch ids := part.ids[section.Name]; {
			case len(ids) == 0:
			case isSingle(section.Name):
				fmt.Fprintf(&text, "%8s %s\n", "the", section.Name)
			default:
				fmt.Fprintf(&text, "%8d %s: %s%s\n", len(ids), noun(section.Name, len(ids)), strings.Join(ids[:min(most, len(ids))], ", "), more(len(ids)-most, " ", ""))
			}
		}
	}
	r.Changes.write(&text, "Translated", most)
	r.Todo.write(&text, "To do", most)
	return text.String()
}

func noun(section string, count int) string {
	if count == 1 {
		return schema.Of(section).Noun
	}
	return section
}

func (g *Groups) write(text *strings.Builder, title string, most int) {
	if len(*g) > 0 {
		fmt.Fprintf(text, "\n%s:\n", title)
	}
	for _, group := range *g {
		fmt.Fprintf(text, "  %s (%d)\n", group.Cause, len(group.Notes))
		shown := min(most, len(group.Notes))
		if group.Cause == causeNoMonster {
			shown = len(group.Notes) // each is a row that its author must find and mend
		}
		for _, note := range group.Notes[:shown] {
			fmt.Fprintf(text, "    %s\n", note)
		}
		text.WriteString(more(len(group.Notes)-shown, "    ", "\n"))
	}
}

func more(count int, before, after string) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf("%sand %d more (--all lists them)%s", before, count, after)
}
