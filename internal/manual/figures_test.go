package manual

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

var update = flag.Bool("update", false, "rewrite the tables of figures")

// table is rows of cells, the headings first.
type table [][]any

func (t *table) add(cells ...any) { *t = append(*t, cells) }

func (t table) markdown() string {
	var text strings.Builder
	for i, row := range t {
		for _, cell := range row {
			if number, ok := cell.(int); ok {
				cell = phrase.Number(number)
			}
			fmt.Fprintf(&text, "| %v ", cell)
		}
		text.WriteString("|\n")
		if i == 0 {
			text.WriteString(strings.Repeat("|-", len(row)) + "|\n")
		}
	}
	return strings.ReplaceAll(text.String(), "|  ", "| ")
}

var tables = map[string]func(*world.World) table{
	"heroes": heroes, "levels": levels, "tiers": tiers, "conditions": conditions,
	"loot": loot, "weapons": weapons, "gear": gear,
	"time": timeTaken, "encounters": encounters, "notoriety": notoriety,
	"fish": fish, "lake-magic": lakeMagic, "standings": standings,
	"tales": tales, "counts": counts, "limits": limits, "world-limits": worldLimits,
}

var marked = regexp.MustCompile(`(?s)<!-- figures: (\S+) -->\n.*?<!-- end -->`)

func TestTablesOfFiguresMatchTheGame(t *testing.T) {
	w, shown := worldtest.Shipped(t), map[string]bool{}
	for _, p := range readPages(t) {
		text := marked.ReplaceAllStringFunc(p.text, func(block string) string {
			name := captures(marked, block)[0]
			if tables[name] == nil {
				t.Errorf("%s marks a table of %q, and there is none", p.name, name)
				return block
			}
			shown[name] = true
			want := fmt.Sprintf("<!-- figures: %s -->\n%s\n<!-- end -->", name, tables[name](w).markdown())
			if block != want && !*update {
				t.Errorf("the table of %s in %s is out of date: run go test ./internal/manual -update, and read the prose beside it", name, p.name)
			}
			return want
		})
		if *update && text != p.text {
			if err := os.WriteFile(p.path(), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	for name := range tables {
		if !shown[name] {
			t.Errorf("no page shows the table of %s", name)
		}
	}
}
