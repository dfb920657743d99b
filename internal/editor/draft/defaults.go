package draft

import (
	"cmp"
	"strings"

	"codexofconquest/internal/schema"
)

// Unwritten stands in for prose that a record needs, so that it can be saved now and written later.
const Unwritten = "Not written yet."

// usual names the optional fields that a form shows unasked, by section, type of object or kind of bit.
var usual = map[string]string{
	"world":    "subtitle blurb credits acts finale endings",
	"lake":     "zones anglers",
	"quests":   "activateNode npc gate hint bits",
	"places":   "desc sleep",
	"people":   "occupation desc",
	"monsters": "desc shape dmgFlat trophy",
	"items":    "type desc price sell",
	"terrains": "monsters wild",
	"vendors":  "npc greeting",

	"Option": "bits", "Act": "when", "Ending": "when", "Goal": "text", "Tide": "days limit", "Trophy": "sell",
	"Boon": "base", "Announcement": "msg", "Step": "id", "Item": "type", "Passage": "when",

	"narrative": "msg", "skill_check": "onPass onFail", "combat": "onWin", "if": "then else", "cost": "gold",
	"reward": "xp gold items", "flag_write": "set", "favor": "add", "unlock": "quests", "item_remove": "name",
	"item_edit": "desc", "time": "hours",
}

// starting has the first value of a new field, as "owner.field" or "field".
var starting = map[string]string{
	"stat": "STR", "dc": "12", "count": "1", "amount": "2", "add": "1", "min": "1", "need": "1", "hours": "1", "base": "1",
	"value": "1", "weight": "1", "percent": "90", "favor": "1", "action": "grant", "fee": "100", "raise": "25", "stake": "10",
	"tier": "easy", "ac": "11", "monsters.hp": "10", "atk": "2", "dmgCount": "1", "dmgDie": "6", "ground": "plains",
	"quests.action": "", "Phase.amount": "", "counter.min": "",
}

func (n *Node) owner() string { return cmp.Or(n.Field.Type, n.Text) }

// IsUsual reports whether a field is on show even when it is empty.
func (n *Node) IsUsual(field *schema.Field) bool {
	return field.Required || strings.Contains(" "+usual[n.owner()]+" ", " "+field.Name+" ")
}

// showUsual gives a record's own usual fields an empty control each.
func (n *Node) showUsual() {
	for _, field := range n.Offers() {
		if n.IsUsual(field) && n.Kid(field.Name) == nil {
			n.Kids = append(n.Kids, &Node{Name: field.Name, Field: field})
		}
	}
	n.order()
}

// New is the draft of a record that does not exist yet.
func New(section *schema.Section) *Node {
	root := &Node{Field: rootField(section)}
	root.start()
	root.bind()
	return root
}

// start fills a new node with what it is likely to need.
func (n *Node) start() {
	switch {
	case n.IsPlain():
	case n.IsList():
		if n.Field.Name == "options" {
			n.append("")
		}
		if n.Field.Kind == schema.Map || n.Field.Item.Kind != schema.Bit {
			n.append("")
		}
	default:
		for _, field := range n.Offers() {
			if n.IsUsual(field) {
				// The optional lists of a record wait to be asked for. A bit has nothing else to say.
				n.insert(field, field.Required || n.Field.Kind == schema.Bit)
			}
		}
	}
}

func (n *Node) insert(field *schema.Field, filled bool) *Node {
	kid := &Node{Name: field.Name, Field: field}
	if text, special := starting[n.owner()+"."+field.Name]; kid.IsPlain() && special {
		kid.Text = text
	} else if kid.IsPlain() && field.Kind != schema.Bool {
		kid.Text = starting[field.Name]
	} else if filled {
		kid.start()
	}
	n.Kids = append(n.Kids, kid)
	n.order()
	return kid
}

// append adds an entry to a list. The choice is a bit's kind, or "whole" for an item written out in place.
func (n *Node) append(choice string) *Node {
	kid := &Node{Field: n.fieldOf("")}
	if kid.Field.Kind == schema.Bit {
		kid.Text = choice
	} else if short := kid.Field.Short; short != nil && !short.Loose && choice != "whole" {
		kid.Form = Short
	}
	kid.start()
	n.Kids = append(n.Kids, kid)
	return kid
}
