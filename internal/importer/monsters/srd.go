package monsters

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// object is loose JSON, since copies of the SRD differ in whether a value is a number, text or a list.
type object map[string]any

func asObject(value any) object {
	fields, _ := value.(map[string]any)
	return fields
}

func (o object) text(key string) string {
	switch value := o[key].(type) {
	case nil:
		return ""
	case string:
		return tidy(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		shown, _ := json.Marshal(value) // it came from JSON
		return tidy(string(shown))
	}
}

// list takes a lone object as a list of one.
func (o object) list(key string) (list []object) {
	if one := asObject(o[key]); one != nil {
		return []object{one}
	}
	values, _ := o[key].([]any)
	for _, value := range values {
		list = append(list, asObject(value))
	}
	return list
}

func (o object) isMonster() bool {
	return o["hit_points"] != nil || o["armor_class"] != nil || o["challenge_rating"] != nil
}

var jsonStart = regexp.MustCompile(`^\s*(\{|\[\s*([{\["\]]|$))`)

// looksLikeJSON is false for a sheet with a title such as "[Draft] Bestiary".
func looksLikeJSON(text string) bool { return jsonStart.MatchString(text) }

// entries takes an array, one monster, or a page of them under "results".
func entries(text string) ([]object, error) {
	data, err := jsonfile.Clean([]byte(text))
	if err != nil {
		return nil, err
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return nil, fmt.Errorf("it holds a number that is too large: %w", err)
	}
	if page := asObject(value); page["results"] != nil {
		return page.list("results"), nil
	}
	return object{"all": value}.list("all"), nil
}

func isSRD(text string) bool {
	if !strings.Contains(text, `"hit_points"`) && !strings.Contains(text, `"armor_class"`) {
		return false
	}
	list, err := entries(text)
	return err != nil || slices.ContainsFunc(list, object.isMonster)
}

func readSRD(text string) (drafts []*draft, notes []Note, err error) {
	list, err := entries(text)
	switch {
	case err != nil:
		return nil, nil, err
	case len(list) > MaxRows:
		return nil, nil, errTooMany
	case !slices.ContainsFunc(list, object.isMonster):
		return nil, nil, errors.New("it holds no 5e SRD monsters, which have armor_class and hit_points")
	}
	for i, entry := range list {
		drafts = append(drafts, fromSRD(i+1, entry))
	}
	return drafts, nil, nil
}

func fromSRD(position int, entry object) *draft {
	d := &draft{row: position}
	if !entry.isMonster() {
		d.fault("this entry has no armor_class or hit_points. Fix: give them, if it is a monster")
		return d
	}
	d.identify(world.Slug(cmp.Or(entry.text("index"), entry.text("slug"))), entry.text("name"))
	class := entry.text("armor_class")
	if classes := entry.list("armor_class"); len(classes) > 0 && classes[0] != nil {
		class = classes[0].text("value")
	}
	d.AC, d.HP = d.number(armour, class), d.number(hitPoints, entry.text("hit_points"))
	if challenge := entry.text("challenge_rating"); challenge != "" {
		d.tierFromChallenge(challenge)
	} else {
		d.tierFromWorth()
	}
	d.proposeShape(entry.text("type"))
	d.proposeTaint(entry.text("type"))
	d.ensureTrophy()
	kept := d.bestAttack(entry.list("actions"))
	if lost := leftOut(entry, kept); len(lost) > 0 {
		d.note(LeftOut, "it comes without %s", phrase.List(lost))
	}
	return d
}

// bestAttack takes the attack with the highest mean damage, then the highest bonus, and gives its index or -1.
func (d *draft) bestAttack(actions []object) int {
	var best *draft
	kept := -1
	for i, action := range actions {
		roll := damageOf(action)
		if roll == "" || action["attack_bonus"] == nil {
			continue
		}
		attack := &draft{}
		attack.Atk = attack.number(toHit, action.text("attack_bonus"))
		attack.damage(roll)
		for _, fault := range attack.faults {
			d.fault("in %s, %s", quote(action.text("name")), fault)
		}
		if best == nil || cmp.Or(attack.Damage().TwiceMean()-best.Damage().TwiceMean(), attack.Atk-best.Atk) > 0 {
			best, kept = attack, i
		}
	}
	if best == nil {
		d.DmgCount, d.DmgDie = 1, 1
		d.note(Assumed, "it has no attack that rolls to hit and deals damage, so it was given +0 and 1d1. Fix: set atk and the dice")
		return kept
	}
	d.Atk, d.DmgCount, d.DmgDie, d.DmgFlat = best.Atk, best.DmgCount, best.DmgDie, best.DmgFlat
	d.notes = append(d.notes, best.notes...)
	return kept
}

// damageOf is an action's first damage. Older copies keep it on the action itself, with the bonus apart.
func damageOf(action object) string {
	part := action
	if parts := action.list("damage"); len(parts) > 0 {
		part = parts[0]
	}
	for _, choice := range [][]object{part.list("from"), asObject(part["from"]).list("options")} {
		if len(choice) > 0 {
			part = choice[0]
		}
	}
	roll, bonus := part.text("damage_dice"), part.text("damage_bonus")
	if action.text("damage_dice") != "" {
		roll = furtherDice.ReplaceAllString(roll, "")
	}
	if roll == "" || bonus == "" || bonus == "0" {
		return roll
	}
	if !strings.ContainsAny(bonus[:1], "+-") {
		roll += "+"
	}
	return roll + bonus
}

var furtherDice = regexp.MustCompile(` ?\+ ?\d+d\d+`)

// leftOut names what a stat block has and a monster here cannot.
func leftOut(entry object, kept int) (lost []string) {
	add := func(name string) {
		if name != "" {
			lost = append(lost, oneLine(name))
		}
	}
	for i, action := range entry.list("actions") {
		switch {
		case i != kept:
			add(action.text("name"))
		case len(action.list("damage")) > 1 || furtherDice.MatchString(action.text("damage_dice")):
			add("the extra damage of " + action.text("name"))
		case strings.Contains(action.text("desc"), "DC "):
			add("the further effect of " + action.text("name"))
		}
	}
	for _, ability := range slices.Concat(entry.list("special_abilities"), entry.list("reactions")) {
		add(ability.text("name"))
	}
	if len(entry.list("armor_class")) > 1 {
		add("every AC but the first")
	}
	for _, key := range []string{"legendary_actions", "damage_resistances", "damage_immunities", "damage_vulnerabilities"} {
		if value := entry.text(key); value != "" && value != "[]" {
			add(strings.ReplaceAll(key, "_", " "))
		}
	}
	return lost
}
