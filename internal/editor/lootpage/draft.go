package lootpage

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/drops"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

// draft is the table as it is typed.
type draft struct {
	rows []typedRow
	// base is the tag of the table that the author started from.
	base string
}

type typedRow struct{ weight, kind, magic string }

func typed(table []world.LootRow) (rows []typedRow) {
	for _, row := range table {
		rows = append(rows, typedRow{strconv.Itoa(row.Weight), string(row.Type), strconv.Itoa(row.Magic)})
	}
	return rows
}

func tagOf(rows []typedRow) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", rows))
	return fmt.Sprintf("%x", sum[:6])
}

func hasPlus(kind string) bool {
	return kind == string(world.DaggerRow) || kind == string(world.WeaponRow)
}

// draftOf reads the form, and does what its field "do" says. A form that changes nothing follows the files.
func draftOf(w *world.World, form url.Values) draft {
	saved := typed(w.Rules.Loot.Table)
	d := draft{base: form.Get("base")}
	for i := range min(len(form["type"]), len(form["weight"]), len(form["magic"])) {
		d.rows = append(d.rows, typedRow{form["weight"][i], form["type"][i], form["magic"][i]})
	}
	if d.base == "" || tagOf(d.rows) == d.base || slices.Equal(d.rows, saved) {
		d = draft{saved, tagOf(saved)}
	}
	verb, object, _ := strings.Cut(form.Get("do"), " ")
	at, err := strconv.Atoi(object)
	isRow := err == nil && at >= 0 && at < len(d.rows)
	switch {
	case verb == "add":
		table, _ := d.table()
		d.rows = append(d.rows, typedRow{strconv.Itoa(max(0, drops.Sides-total(table))), string(world.GoldRow), "0"})
	case verb == "remove" && isRow:
		d.rows = slices.Delete(d.rows, at, at+1)
	case verb == "raise" && isRow && at > 0:
		d.rows[at-1], d.rows[at] = d.rows[at], d.rows[at-1]
	case verb == "overrule":
		d.base = object
	}
	return d
}

func total(table []world.LootRow) (sum int) {
	for _, row := range table {
		sum += row.Weight
	}
	return sum
}

// table gives the rows, and all that stops them from being saved.
func (d draft) table() (table []world.LootRow, faults []string) {
	table = []world.LootRow{}
	for i, row := range d.rows {
		weight, err := strconv.Atoi(row.weight)
		if err != nil || weight < 0 || weight > drops.Sides {
			weight, faults = 0, append(faults, fmt.Sprintf("row %d needs a whole weight from 0 to %d", i+1, drops.Sides))
		}
		magic, err := strconv.Atoi(cmp.Or(row.magic, "0"))
		if !hasPlus(row.kind) {
			magic = 0
		} else if err != nil || magic < 0 {
			faults = append(faults, fmt.Sprintf("row %d needs a whole plus, from 0 up", i+1))
		}
		table = append(table, world.LootRow{Weight: weight, Type: world.LootType(row.kind), Magic: magic})
	}
	return table, append(faults, drops.Faults(table)...)
}

func (d draft) isStale(w *world.World) bool { return d.base != tagOf(typed(w.Rules.Loot.Table)) }

func save(ws *worldedit.Workspace, form url.Values) error {
	s := ws.Snapshot()
	d := draftOf(s.World, form)
	table, faults := d.table()
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "; ") + ".")
	}
	if d.isStale(s.World) {
		return errors.New("it has changed in the files, so choose which to keep")
	}
	loot := s.World.Rules.Loot
	loot.Table = table
	value, err := json.Marshal(map[string]any{"loot": loot})
	if err != nil {
		return err
	}
	_, etag, _, _ := s.Record("rules", "")
	_, err = ws.Apply(worldedit.Change{Label: "change the loot table", Edits: []worldedit.Edit{{Op: worldedit.Patch, Section: "rules", Value: value, IfMatch: etag}}})
	return err
}
