package monsters

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/phrase"
)

// synonyms lists the headings of each column, without spaces or marks. Where a sheet has two, the earlier is used.
var synonyms = map[string]string{
	"id":          "id key slug monsterid",
	"name":        "name monstername creaturename monster creature enemy",
	"desc":        "desc description",
	"tier":        "tier difficulty",
	"cr":          "cr challengerating challenge",
	"ac":          "ac armorclass armourclass armor armour",
	"hp":          "hp hitpoints maxhp hpmax averagehp avghp health",
	"atk":         "atk attackbonus atkbonus tohit tohitbonus hitbonus attackmodifier attackmod attack",
	"damage":      "damage dmg damageroll damagedice dmgdice dice",
	"dmgCount":    "dmgcount damagecount dicecount numberofdice numdice",
	"dmgDie":      "dmgdie damagedie diesize dicesize dicesides die sides",
	"dmgFlat":     "dmgflat damageflat damagebonus dmgbonus damagemodifier damagemod dmgmod flat",
	"shape":       "shape",
	"type":        "type creaturetype monstertype",
	"voidTainted": "voidtainted void tainted",
	"trophy":      "trophy trophyname drop",
	"sell":        "sell trophysell trophyprice trophyvalue",
}

type meaning struct {
	column string
	rank   int
}

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for column, headings := range synonyms {
		for rank, heading := range strings.Fields(headings) {
			all[heading] = meaning{column, rank}
		}
	}
	return all
}()

// meaningOf passes over a remark in brackets, as in "Hit Points (HP)".
func meaningOf(heading string) (meaning, bool) {
	heading, _, _ = strings.Cut(heading, "(")
	found, ok := meanings[strings.Join(wordsOf(heading), "")]
	return found, ok
}

// header is the row of headings, and the index of each column that it names.
type header struct {
	row
	separator rune
	columns   map[string]int
}

// fewestColumns is how many a row of headings needs.
const fewestColumns = 5

// findHeader takes the first row that names enough columns, or else the nearest miss, which passes over any title.
func findHeader(text string) (best header) {
	const searched = 30
	for _, separator := range ",;\t|" {
		seen := 0
		for r := range rows(text, separator) {
			if columns := columnsOf(r.cells); len(columns) > len(best.columns) {
				best = header{r, separator, columns}
			}
			if len(best.columns) >= fewestColumns {
				return best
			}
			if seen++; seen == searched {
				break
			}
		}
	}
	return best
}

func columnsOf(headings []string) map[string]int {
	columns, ranks := map[string]int{}, map[string]int{}
	for i, heading := range headings {
		if m, ok := meaningOf(heading); ok {
			if rank, taken := ranks[m.column]; !taken || m.rank < rank {
				columns[m.column], ranks[m.column] = i, m.rank
			}
		}
	}
	return columns
}

func (h header) has(column string) bool {
	_, ok := h.columns[column]
	return ok
}

func (h header) validate() error {
	if len(h.columns) < 2 {
		return errors.New("it has no row of headings. Fix: begin with a row such as name,ac,hp,atk,damage,tier")
	}
	missing := slices.DeleteFunc([]string{"name", "ac", "hp", "atk"}, h.has)
	if !h.has("damage") && !h.has("dmgDie") {
		missing = append(missing, "damage")
	}
	if len(missing) > 0 {
		return fmt.Errorf("the headings in row %d lack %s. Fix: add or rename a column for each", h.number, phrase.List(missing))
	}
	for i, heading := range h.cells {
		if m, ok := meaningOf(heading); ok && h.columns[m.column] != i {
			used := h.cells[h.columns[m.column]]
			if other, _ := meaningOf(used); other == m {
				return fmt.Errorf("row %d has both %s and %s as headings. Fix: rename or delete one", h.number, quote(used), quote(heading))
			}
		}
	}
	return nil
}

// unread names the columns that hold values which nothing reads.
func (h header) unread(body []row) []Note {
	var names []string
	filled := make([]bool, len(h.cells))
	for _, r := range body {
		for i, cell := range r.cells[:min(len(r.cells), len(filled))] {
			filled[i] = filled[i] || isFilled(cell) && !r.broken
		}
	}
	for _, i := range h.columns {
		filled[i] = false
	}
	for i, heading := range h.cells {
		if filled[i] && heading == "" {
			names = append(names, fmt.Sprintf("column %d", i+1))
		} else if filled[i] {
			names = append(names, quote(heading))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []Note{{
		Row: h.number, Cause: LeftOut,
		Text: "nothing was read from " + phrase.List(names) + ". Fix: if one is wanted, give it a heading from docs/import-monsters.md",
	}}
}
