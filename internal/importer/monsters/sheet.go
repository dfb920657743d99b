package monsters

import (
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

func readSheet(text string) (drafts []*draft, notes []Note, err error) {
	head := findHeader(text)
	if err := head.validate(); err != nil {
		return nil, nil, err
	}
	var body []row
	for r := range rows(text, head.separator) {
		if r.number <= head.number || slices.Equal(r.cells, head.cells) {
			continue
		}
		// A second table may have its columns in another order.
		if columns := columnsOf(r.cells); len(columns) >= fewestColumns {
			notes = append(notes, head.unread(body)...)
			head, body = header{r, head.separator, columns}, nil
			if err := head.validate(); err != nil {
				return nil, nil, err
			}
			continue
		}
		if len(drafts) == MaxRows {
			return nil, nil, errTooMany
		}
		body, drafts = append(body, r), append(drafts, head.read(r))
	}
	return drafts, append(notes, head.unread(body)...), nil
}

// cells holds a row's values by column.
type cells map[string]string

func (h header) read(r row) *draft {
	d := &draft{row: r.number}
	if r.broken {
		d.fault(`%s has a quote that does not close its cell. Fix: put the whole cell in quotes, and write "" for a quote inside it`, quote(r.cells[0]))
		return d
	}
	if extra := r.cells[min(len(r.cells), len(h.cells)):]; slices.ContainsFunc(extra, isFilled) {
		d.fault("%s lies beyond the last heading. Fix: put quotes round any cell that holds %q, or add a heading",
			quote(extra[slices.IndexFunc(extra, isFilled)]), string(h.separator))
		return d
	}
	c := cells{}
	for column, i := range h.columns {
		if i < len(r.cells) && !slices.Contains([]string{"-", "–", "—", "n/a", "null"}, strings.ToLower(r.cells[i])) {
			c[column] = r.cells[i]
		}
	}
	if c["ac"]+c["hp"]+c["atk"] == "" {
		d.fault("%s has no AC, HP or attack bonus. Fix: give them, if the row is a monster", quote(r.cells[slices.IndexFunc(r.cells, isFilled)]))
		return d
	}
	d.identify(c["id"], c["name"])
	d.Desc = c["desc"]
	d.AC, d.HP, d.Atk = d.number(armour, c["ac"]), d.number(hitPoints, c["hp"]), d.number(toHit, c["atk"])
	d.damageColumns(c)
	d.natureColumns(c)
	if !h.has("voidTainted") {
		d.proposeTaint(c["type"])
	}
	d.trophyColumns(c)
	return d
}

// damageColumns takes the dice whole, in parts, or both if they agree.
func (d *draft) damageColumns(c cells) {
	roll, count, die, flat := c["damage"], c["dmgCount"], strings.ToLower(c["dmgDie"]), c["dmgFlat"]
	switch {
	case die != "" && count == "" && whole.MatchString(roll): // "Dice" beside "Sides"
		roll, count = "", roll
	case roll == "" && strings.Index(die, "d") > 0: // "1d8" under "Damage Die"
		roll, die = die, ""
	}
	die = strings.TrimPrefix(die, "d")
	if roll == "" && die == "" {
		d.fault("the damage is missing. Fix: give dice, such as 2d6+3")
		return
	}
	if roll == "" {
		d.DmgCount, d.DmgDie = d.number(diceCount, count), d.number(dieSides, die)
		if flat != "" {
			d.DmgFlat = d.number(flatBonus, flat)
		}
		return
	}
	d.damage(roll)
	agree := func(f figure, value string, field *int) {
		if value == "" || len(d.faults) > 0 {
			return
		}
		n := d.number(f, value)
		if *field != 0 && *field != n && len(d.faults) == 0 {
			d.fault("the damage is %s, but %s is %s. Fix: make them agree, or empty one", quote(roll), f.label, quote(value))
		}
		*field = n
	}
	agree(diceCount, count, &d.DmgCount)
	agree(dieSides, die, &d.DmgDie)
	agree(flatBonus, flat, &d.DmgFlat)
}

func (d *draft) natureColumns(c cells) {
	switch {
	case c["tier"] != "":
		d.Tier = world.Tier(d.oneOf("tier", c["tier"], d.Tier.Values()))
	case c["cr"] != "":
		d.tierFromChallenge(c["cr"])
	default:
		d.tierFromWorth()
	}
	if c["shape"] != "" {
		d.Shape = world.Shape(d.oneOf("shape", c["shape"], d.Shape.Values()))
	} else {
		d.proposeShape(c["type"])
	}
	switch strings.ToLower(c["voidTainted"]) {
	case "yes", "y", "true", "1", "x", "✓":
		d.VoidTainted = true
	case "", "no", "n", "false", "0":
	default:
		d.fault("voidTainted is %s. Fix: write yes or no", quote(c["voidTainted"]))
	}
}

func (d *draft) trophyColumns(c cells) {
	if name := oneLine(c["trophy"]); name != "" {
		d.Trophy = world.Trophies{{Name: name, Sell: d.plainPrice()}}
		if c["sell"] == "" {
			d.note(Proposed, "the trophy %s has no price, so it sells for %d. Fix: give one under the heading sell", quote(name), d.plainPrice())
		}
	}
	d.ensureTrophy()
	if c["sell"] != "" {
		d.Trophy[0].Sell = d.number(salePrice, c["sell"])
	}
}
