package srd

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"codexofconquest/internal/jsonfile"
)

// Object is loose JSON, since copies of the SRD differ in whether a value is a number, text or a list.
type Object map[string]any

// Entries takes an array, one monster, or a page of them under "results".
func Entries(data []byte) ([]Object, error) {
	data, err := jsonfile.Clean(data)
	if err != nil {
		return nil, err
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return nil, fmt.Errorf("it holds a number that is too large: %w", err)
	}
	if page := asObject(value); page["results"] != nil {
		return page.List("results"), nil
	}
	return Object{"all": value}.List("all"), nil
}

func asObject(value any) Object {
	fields, _ := value.(map[string]any)
	return fields
}

// Text is any value, written out.
func (o Object) Text(key string) string {
	switch value := o[key].(type) {
	case nil:
		return ""
	case string:
		return strings.TrimSpace(strings.ReplaceAll(value, "\u00a0", " "))
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		shown, _ := json.Marshal(value) // it came from JSON
		return string(shown)
	}
}

// List takes a lone object as a list of one.
func (o Object) List(key string) (list []Object) {
	if one := asObject(o[key]); one != nil {
		return []Object{one}
	}
	values, _ := o[key].([]any)
	for _, value := range values {
		list = append(list, asObject(value))
	}
	return list
}

// IsMonster tells a monster from a spell or a licence.
func (o Object) IsMonster() bool {
	return o["hit_points"] != nil || o["armor_class"] != nil || o["challenge_rating"] != nil
}

// Choices lists what there is to choose from, or else the object itself.
func (o Object) Choices() []Object {
	for _, choices := range [][]Object{asObject(o["from"]).List("options"), o.List("from")} {
		if len(choices) > 0 {
			return choices
		}
	}
	return []Object{o}
}

// Armour is the first AC, as it is written.
func (o Object) Armour() string {
	if classes := o.List("armor_class"); len(classes) > 0 && classes[0] != nil {
		return classes[0].Text("value")
	}
	return o.Text("armor_class")
}

// WithBonus adds the damage bonus that older copies keep apart from the dice.
func (o Object) WithBonus(roll string) string {
	bonus := o.Text("damage_bonus")
	if roll == "" || bonus == "" || bonus == "0" {
		return roll
	}
	if !strings.ContainsAny(bonus[:1], "+-") {
		roll += "+"
	}
	return roll + bonus
}

// name is a value that is either text or a reference with a name.
func (o Object) name(key string) string {
	if reference := asObject(o[key]); reference != nil {
		return reference.Text("name")
	}
	return o.Text(key)
}

// names takes a list of names or references, or a line such as "cold, fire; piercing from nonmagical attacks".
func (o Object) names(key string) (names []string) {
	values, isList := o[key].([]any)
	for _, value := range values {
		names = append(names, strings.ToLower(Object{"": value}.name("")))
	}
	for group := range strings.SplitSeq(strings.ToLower(o.Text(key)), ";") {
		if group = strings.TrimSpace(group); isList || group == "" {
			continue
		}
		if strings.Contains(group, " from ") {
			names = append(names, group)
			continue
		}
		for name := range strings.SplitSeq(group, ",") {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// whole reads "15", "+4", "1,800" or "15 (natural armor)".
func whole(text string) (int, bool) {
	text, _, _ = strings.Cut(text, "(")
	text = strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	if before, after, grouped := strings.Cut(text, ","); grouped && len(after) == 3 {
		text = before + after
	}
	value, err := strconv.Atoi(text)
	return value, err == nil
}
