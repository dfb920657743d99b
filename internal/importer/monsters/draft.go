package monsters

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// draft is a monster being read. One with faults is skipped.
type draft struct {
	world.Monster
	row                           int
	idGiven                       bool
	shapeProposed, trophyProposed bool
	faults                        []string
	notes                         []Note
}

func (d *draft) fault(format string, args ...any) {
	d.faults = append(d.faults, fmt.Sprintf(format, args...))
}

func (d *draft) note(cause, format string, args ...any) {
	d.notes = append(d.notes, Note{Cause: cause, Text: fmt.Sprintf(format, args...)})
}

func (d *draft) identify(id, name string) {
	d.Name, d.ID, d.idGiven = oneLine(name), id, id != ""
	switch {
	case !d.idGiven:
		d.ID = world.Slug(name)
	case strings.ContainsFunc(id, func(char rune) bool { return char == ':' || unicode.IsSpace(char) || !unicode.IsGraphic(char) }):
		d.ID = world.Slug(id)
		d.note(Renamed, "the id %s became %s, since an id holds no space or colon", quote(id), quote(d.ID))
	}
	if d.Name == "" {
		d.fault("the name is missing. Fix: give one")
	} else if d.ID == "" {
		d.fault("no id can be made for %s. Fix: give it an id with a letter or digit", quote(name))
	}
}

// figure is a number of a monster, with the range that a world file allows it.
type figure struct {
	label       string
	least, most int
}

var (
	armour    = figure{"AC", 1, 100}
	hitPoints = figure{"HP", 1, worldfs.MaxNumber}
	toHit     = figure{"the attack bonus", -100, 100}
	diceCount = figure{"the number of dice", 1, 100}
	dieSides  = figure{"the damage die", 1, 1000}
	flatBonus = figure{"the damage bonus", -10_000, 10_000}
	salePrice = figure{"the trophy's price", 0, worldfs.MaxNumber}
)

var (
	signs = strings.NewReplacer("−", "-", "–", "-", "’", "'")
	// A remark is as in "15 (natural armor)", "22 hp" or "+4 to hit".
	remark    = regexp.MustCompile(`(?i)\s*(\(.*\)|hp|gp|gold|to hit)$`)
	whole     = regexp.MustCompile(`^([+-]?) ?(\d+|\d{1,3}(?:[ ']\d{3})+)(?:[.,]0+)?$`)
	thousands = regexp.MustCompile(`^([1-9]\d{0,2})[.,](\d{3})(?:[.,]00?)?$`)
)

// bare strips what keeps a spreadsheet from reading a cell as a formula or a date: '+4 and ="1/4".
func bare(value string) string {
	return strings.Trim(strings.TrimLeft(signs.Replace(width.Fold.String(oneLine(value))), "'="), `"`)
}

func (d *draft) number(f figure, value string) int {
	if value == "" {
		d.fault("%s is missing. Fix: give a whole number from %d to %d", f.label, f.least, f.most)
		return 0
	}
	digits := remark.ReplaceAllString(bare(value), "")
	if parts := thousands.FindStringSubmatch(digits); parts != nil && f.most > 1000 {
		digits = parts[1] + parts[2]
		d.note(Assumed, "%s %s was read as %s. Fix: write it with no point or comma", f.label, quote(value), digits)
	}
	if parts := whole.FindStringSubmatch(digits); parts != nil {
		n, err := strconv.Atoi(parts[1] + strings.NewReplacer(" ", "", "'", "").Replace(parts[2]))
		if err == nil && n >= f.least && n <= f.most {
			return n
		}
	}
	d.fault("%s is %s. Fix: write a whole number from %d to %d", f.label, quote(value), f.least, f.most)
	return 0
}

// The kind of damage may follow the dice, and the mean may stand before them, as in "10 (2d6 + 3) slashing".
var (
	rolled     = regexp.MustCompile(`^(?:\d+ ?\( ?)?(\d*) ?d ?(\d+)(?: ?([+-] ?\d+))? ?\)?(?: [\pL ,./()]+)?$`)
	fixedValue = regexp.MustCompile(`^([1-9]\d{0,3})(?:[.,]00?)?(?: [\pL ./()]+)?$`)
)

func (d *draft) damage(value string) {
	text := strings.ToLower(bare(value))
	if parts := rolled.FindStringSubmatch(text); parts != nil {
		d.DmgCount, d.DmgDie, d.DmgFlat = 1, d.number(dieSides, parts[2]), 0
		if parts[1] != "" {
			d.DmgCount = d.number(diceCount, parts[1])
		}
		if parts[3] != "" {
			d.DmgFlat = d.number(flatBonus, parts[3])
		}
	} else if parts := fixedValue.FindStringSubmatch(text); parts != nil {
		d.DmgCount, d.DmgDie, d.DmgFlat = 1, 1, d.number(flatBonus, parts[1])-1
		d.note(Assumed, "the damage %s has no dice, so it became %s, which always deals that much", quote(value), d.Damage())
	} else {
		d.fault("the damage is %s. Fix: write one set of dice, such as 2d6+3", quote(value))
	}
}

var (
	fractions = map[string]string{"1/8": "0.125", "⅛": "0.125", "1/4": "0.25", "¼": "0.25", "1/2": "0.5", "½": "0.5"}
	rating    = regexp.MustCompile(`^(\d{1,2}(\.\d+)?|\.\d+)$`)
)

func (d *draft) tierFromChallenge(value string) {
	text := strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(remark.ReplaceAllString(bare(value), ""), " ", "")), "cr")
	if decimal, ok := fractions[text]; ok {
		text = decimal
	}
	text = strings.Replace(text, ",", ".", 1)
	challenge, err := strconv.ParseFloat(text, 64)
	if err != nil || !rating.MatchString(text) || challenge > 30 {
		d.fault("the challenge rating is %s. Fix: write a number from 0 to 30, and 0.25 for 1/4, which a spreadsheet turns into a date", quote(value))
		return
	}
	d.Tier = srd.TierOf(challenge)
}

func (d *draft) tierFromWorth() {
	d.Tier = srd.TierAt(float64(d.Worth()), 100, 400, 1200, 3000)
	d.note(Proposed, "with no tier or challenge rating, AC × HP of %d makes it %s. Fix: give a tier if that is wrong", d.Worth(), d.Tier)
}

func (d *draft) oneOf(label, value string, known []string) string {
	word := strings.ToLower(value)
	if slices.Contains(known, word) {
		return word
	}
	fix := "use one of " + strings.Join(known, ", ")
	if near := worldfs.Nearest(word, known); near != "" {
		fix = "write " + quote(near)
	}
	d.fault("the %s is %s. Fix: %s", label, quote(value), fix)
	return ""
}

func (d *draft) proposeShape(kind string) {
	d.Shape = shapeOf(d.Name, kind)
	d.shapeProposed = d.Shape != ""
}

func (d *draft) proposeTaint(kind string) {
	if slices.Contains(wordsOf(kind), "undead") || kind == "" && slices.Contains([]world.Shape{"skeleton", "corpse", "ghost"}, d.Shape) {
		d.VoidTainted = true
		d.note(Proposed, "it seems to be undead, so it was made voidTainted. Fix: remove that if it should flee like the living")
	}
}

// plainPrices are by tier, and are usual for the shipped world.
var plainPrices = []int{3, 8, 15, 30, 85}

// ensureTrophy gives a plain one, since a monster with none fails the check.
func (d *draft) ensureTrophy() {
	if len(d.Trophy) == 0 {
		d.Trophy, d.trophyProposed = world.Trophies{{Name: d.Name + " Trophy", Sell: d.plainPrice()}}, true
	}
}

func (d *draft) plainPrice() int { return plainPrices[max(0, d.Tier.Rank())] }
