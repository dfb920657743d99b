package srd

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// MaxMonsters is the most that one file may hold.
const MaxMonsters = 5000

// ErrNoMonsters refuses JSON of some other kind.
var ErrNoMonsters = errors.New("it holds no 5e SRD monsters, which have armor_class and hit_points")

// Read gives every monster of a file. One that cannot be read is skipped, and skipped says why.
func Read(data []byte) (blocks []Block, skipped []string, err error) {
	entries, err := Entries(data)
	switch {
	case err != nil:
		return nil, nil, err
	case len(entries) > MaxMonsters:
		return nil, nil, fmt.Errorf("it has over %s monsters; split it", phrase.Number(MaxMonsters))
	case !slices.ContainsFunc(entries, Object.IsMonster):
		return nil, nil, ErrNoMonsters
	}
	for i, entry := range entries {
		if block, err := blockOf(entry); err != nil {
			skipped = append(skipped, fmt.Sprintf("%s: %v", phrase.Join(", ", "entry "+strconv.Itoa(i+1), fmt.Sprintf("%.60s", block.Name)), err))
		} else {
			blocks = append(blocks, block)
		}
	}
	if len(blocks) == 0 {
		return nil, nil, fmt.Errorf("none of its monsters can be read; %s", skipped[0])
	}
	return blocks, skipped, nil
}

// reader keeps the first number that it could not read.
type reader struct{ err error }

func (r *reader) number(field, text string) int {
	value, ok := whole(text)
	if !ok && r.err == nil {
		r.err = fmt.Errorf("%s must be a whole number, and is %.30q", field, text)
	}
	return value
}

var abilityNames = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

// abilityOf reads "DEX" or "Dexterity".
func abilityOf(name string) (world.Ability, bool) {
	ability := world.Ability(strings.ToUpper(name[:min(3, len(name))]))
	return ability, slices.Contains(world.Abilities(), ability)
}

func blockOf(entry Object) (Block, error) {
	var r reader
	b := Block{
		ID: cmp.Or(entry.Text("index"), entry.Text("slug")), Name: strings.Join(strings.Fields(entry.Text("name")), " "),
		Kind: kindOf(entry), Desc: entry.Text("desc"),
		AC: r.number("armor_class", entry.Armour()), Armour: armourOf(entry), HP: r.number("hit_points", entry.Text("hit_points")),
		Speed: measures(entry, "speed"), Senses: measures(entry, "senses"), Languages: entry.Text("languages"),
		Resistant: entry.names("damage_resistances"), Immune: entry.names("damage_immunities"),
		Vulnerable: entry.names("damage_vulnerabilities"), ConditionImmune: entry.names("condition_immunities"),
	}
	r.abilities(&b, entry)
	b.Initiative, b.HitDice = b.Modifier(world.DEX), hitDiceOf(entry, b.Modifier(world.CON))
	b.Challenge, b.XP = challengeOf(entry.Text("challenge_rating"))
	if xp := entry.Text("xp"); xp != "" {
		b.XP = r.number("xp", xp)
	}
	r.actions(&b, entry)
	return b, cmp.Or(r.err, b.Check())
}

func kindOf(entry Object) string {
	kind := phrase.Join(" ", entry.Text("size"), entry.Text("type"))
	if subtype := entry.Text("subtype"); subtype != "" {
		kind += " (" + subtype + ")"
	}
	return phrase.Join(", ", kind, entry.Text("alignment"))
}

// armourOf says what the first AC comes from, and gives any others.
func armourOf(entry Object) string {
	parts := []string{entry.Text("armor_desc")}
	for i, class := range entry.List("armor_class") {
		source := phrase.Join(", ", append(class.names("armor"), class.name("spell"), class.name("condition"), class.Text("desc"))...)
		if source == "" && class.Text("type") == "natural" {
			source = "natural armour"
		}
		if i > 0 {
			source = phrase.Join(" with ", class.Text("value"), source)
		}
		parts = append(parts, strings.ToLower(source))
	}
	return phrase.Join("; ", parts...)
}

// measures writes speeds or senses in a line, with walking first.
func measures(entry Object, key string) string {
	all := asObject(entry[key])
	if all == nil {
		return entry.Text(key)
	}
	parts := []string{all.Text("walk")}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch value := all.Text(name); {
		case name == "walk", value == "false":
		case value == "true":
			parts = append(parts, name)
		default:
			parts = append(parts, strings.ReplaceAll(name, "_", " ")+" "+value)
		}
	}
	return phrase.Join(", ", parts...)
}

func (r *reader) abilities(b *Block, entry Object) {
	set := func(values *map[world.Ability]int, ability world.Ability, field, text string) {
		if text == "" {
			return
		}
		if *values == nil {
			*values = map[world.Ability]int{}
		}
		(*values)[ability] = r.number(field, text)
	}
	for i, ability := range world.Abilities() {
		name := abilityNames[i]
		set(&b.Scores, ability, name, entry.Text(name))
		set(&b.Saves, ability, name+"_save", entry.Text(name+"_save"))
	}
	b.Skills = measures(entry, "skills")
	for _, skilled := range entry.List("proficiencies") {
		kind, name, _ := strings.Cut(cmp.Or(skilled.name("proficiency"), skilled.Text("name")), ": ")
		if ability, ok := abilityOf(name); ok && kind == "Saving Throw" {
			set(&b.Saves, ability, name+" save", skilled.Text("value"))
		} else if name != "" {
			b.Skills = phrase.Join(", ", b.Skills, name+" "+dice.Signed(r.number(name, skilled.Text("value"))))
		}
	}
}

// hitDiceOf adds the Constitution that some copies leave off.
func hitDiceOf(entry Object, modifier int) string {
	roll := cmp.Or(entry.Text("hit_points_roll"), entry.Text("hit_dice"))
	count, sides, _ := strings.Cut(roll, "d")
	n, counted := whole(count)
	if _, bare := whole(sides); counted && bare && modifier != 0 && entry.Text("hit_points_roll") == "" {
		roll += dice.Signed(n * modifier)
	}
	return roll
}

var xpByChallenge = [...]int{
	10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000,
	15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
}

func challengeOf(text string) (challenge string, xp int) {
	switch strings.Replace(text, ",", ".", 1) {
	case "0.125", "1/8":
		return "1/8", 25
	case "0.25", "1/4":
		return "1/4", 50
	case "0.5", "1/2":
		return "1/2", 100
	}
	if rating, ok := whole(text); ok && rating >= 0 && rating < len(xpByChallenge) {
		xp = xpByChallenge[rating]
	}
	return text, xp
}
