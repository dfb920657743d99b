// Package hero holds the player's character: scores, levels, the bag, and the numbers that follow from them.
//
// A Hero is plain data for a save. A Sheet reads it against a world:
//
//	h, err := hero.New(w, "Ada", scores)
//	sheet := hero.Sheet{Hero: h, World: w}
//	sheet.ToHit(sheet.Weapon(), 0)
package hero

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// MaxName is the most characters that a name may have.
const MaxName = 40

// Hero is the player's character.
type Hero struct {
	Name   string       `json:"name"`
	Scores world.Scores `json:"scores"`
	Level  int          `json:"level"`
	XP     int          `json:"xp"`
	HP     int          `json:"hp"`
	HPMax  int          `json:"hpMax"`
	Gold   int          `json:"gold"`
	// Points are ability points that wait to be placed.
	Points int `json:"points,omitempty"`
	// Surges and Indomitable are the charges left.
	Surges      int `json:"surges,omitempty"`
	Indomitable int `json:"indomitable,omitempty"`
	// Salt is added to the next quest check.
	Salt int `json:"salt,omitempty"`

	// Bag holds everything, what is equipped too, in the order that it was found.
	Bag      []Stack  `json:"bag,omitempty"`
	Equipped Equipped `json:"equipped"`
	ShieldUp bool     `json:"shieldUp,omitempty"`
	// Made holds the items that the world has no record of, or whose text a quest has changed.
	Made    map[string]*world.Item `json:"made,omitempty"`
	Tattoos []Tattoo               `json:"tattoos,omitempty"`
}

// Tattoo records a level, with the HP that it gave, or a death.
type Tattoo struct {
	Day   int `json:"day"`
	Level int `json:"level"`
	HP    int `json:"hp,omitempty"`
	// Slayer is the name of what killed the hero.
	Slayer string `json:"slayer,omitempty"`
}

// Sheet is a hero read against a world.
type Sheet struct {
	*Hero
	World *world.World
}

// New makes a first-level hero, or says what is wrong with the name or the scores.
func New(w *world.World, name string, scores world.Scores) (*Hero, error) {
	rules := &w.Rules.Hero
	name = strings.TrimSpace(name)
	if err := checkName(name); err != nil {
		return nil, err
	}
	spent, err := PointsSpent(rules, scores)
	if err != nil {
		return nil, err
	}
	if spent > rules.Points {
		return nil, fmt.Errorf("those scores cost %d points and there are %d: lower one of them", spent, rules.Points)
	}
	sheet := Sheet{&Hero{Name: name, Scores: scores, Level: 1, Gold: rules.Gold}, w}
	sheet.HPMax = max(1, rules.HP+sheet.Modifier(world.CON))
	sheet.HP = sheet.HPMax
	sheet.Recharge()
	for _, id := range rules.Gear {
		sheet.Add(id, 1)
		if item := sheet.Item(id); sheet.Better(item) {
			sheet.Equip(item)
		}
	}
	return sheet.Hero, nil
}

func checkName(name string) error {
	switch {
	case name == "":
		return errors.New("the hero needs a name")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("a name can have %d characters at most", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return errors.New("a name must be one line of plain text")
	}
	return nil
}

// PointsSpent prices scores under the point buy.
func PointsSpent(rules *world.HeroRules, scores world.Scores) (int, error) {
	spent := 0
	for _, ability := range world.Abilities() {
		step := *scores.Of(ability) - rules.LeastScore
		if step < 0 || step >= len(rules.PointCosts) {
			return 0, fmt.Errorf("%s must start between %d and %d", ability, rules.LeastScore, rules.LeastScore+len(rules.PointCosts)-1)
		}
		spent += rules.PointCosts[step]
	}
	return spent, nil
}

// Modifier is what a score adds to a roll.
func Modifier(score int) int { return dice.FloorDiv(score-10, 2) }

// Luck is the smallest whole number whose sixth power is at least the product of the scores.
func Luck(scores world.Scores) int {
	product := int64(1)
	for _, ability := range world.Abilities() {
		product *= int64(*scores.Of(ability))
	}
	luck := int64(1)
	for luck*luck*luck*luck*luck*luck < product {
		luck++
	}
	return int(luck)
}

// Modifier is what one of the hero's abilities adds to a roll.
func (h *Hero) Modifier(ability world.Ability) int { return Modifier(*h.Scores.Of(ability)) }

// LuckModifier is what Luck adds to a roll.
func (h *Hero) LuckModifier() int { return Modifier(Luck(h.Scores)) }

// Proficiency grows by one every four levels.
func (h *Hero) Proficiency() int { return 2 + (h.Level-1)/4 }

// Heal restores up to that many HP, and returns how many it did.
func (h *Hero) Heal(amount int) int {
	healed := min(max(0, amount), h.HPMax-h.HP)
	h.HP += healed
	return healed
}

// Deaths counts the times that the hero has died.
func (h *Hero) Deaths() int {
	deaths := 0
	for _, tattoo := range h.Tattoos {
		if tattoo.Slayer != "" {
			deaths++
		}
	}
	return deaths
}
