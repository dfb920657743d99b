package importer

import (
	"cmp"
	"slices"

	"codexofconquest/internal/world"
)

// What only our format has. A quest that uses any of it was not written for the original.
var (
	ourFields = []string{"formerIds", "road", "auto", "action", "stages", "vignetteFlag", "source", "level", "legacy"}
	ourKinds  = []string{"if", "set_value", "counter", "item_edit", "time", "heal", "damage", "ability", "pressure"}
)

func isOurs(quest *object) bool {
	ours := slices.ContainsFunc(ourFields, quest.has)
	eachBit(slices.Concat(quest.list("bits"), quest.list("onComplete")), func(bit *object) {
		ours = ours || slices.Contains(ourKinds, bit.text("kind")) || bit.has("onWin") || bit.has("onLose")
	})
	return ours
}

// eachBit visits every bit, nested ones too.
func eachBit(bits []any, visit func(bit *object)) {
	for _, entry := range bits {
		bit := objectOf(entry)
		if bit == nil {
			continue
		}
		visit(bit)
		for _, branch := range []string{"onPass", "onFail", "onWin", "onLose", "then", "else"} {
			eachBit(bit.list(branch), visit)
		}
		for _, option := range bit.list("options") {
			eachBit(objectOf(option).list("bits"), visit)
		}
	}
}

// translateQuest makes a quest play here as it did in the original.
func (p *plan) translateQuest(r *record) {
	quest := r.value
	if quest.has("activateCond") {
		keepShut(r)
	}
	if isOurs(quest) && p.strict {
		return
	}
	for _, name := range quest.names() {
		if name != "activateCond" && isFunction(quest.get(name)) {
			r.keep(name, quest.take(name))
			r.todo(causeFunction, "%s is moved to legacy", name)
		}
	}
	for _, column := range []string{"gate", "completion"} {
		translateCond(r, quest.child(column), column, column)
	}
	if isEmpty(quest.get("gate")) {
		quest.take("gate")
	}
	dropIdle(r)
	if !p.strict {
		if quest.get("schema") == nil && canEnd(quest) {
			r.todo(causeNoSchema, "see that it is meant to be played")
		}
		r.fill("title", r.id)
		giveEnd(r)
	}
	eachBit(slices.Concat(quest.list("bits"), quest.list("onComplete")), func(bit *object) { translateBit(r, bit) })
	fillChecks(r, quest.list("bits"))
	for _, entry := range quest.list("itemChain") {
		renameFlag(r, objectOf(entry), "flag")
		translateItem(r, objectOf(entry))
	}
}

// keepShut marks an activateCond as a function, even one that the export wrote as null.
func keepShut(r *record) {
	if cond := r.value.get("activateCond"); !isFunction(cond) {
		r.value.set("activateCond", newObject("__fn", cmp.Or(textOf(cond), "not in the export")))
	}
	r.todo(causeFunction, "activateCond keeps the quest shut until it is written as a gate")
}

// ignore moves to legacy a field that the original did not read.
func (r *record) ignore(owner *object, field, at string) {
	if value := owner.take(field); !isEmpty(value) && value != false && textOf(value) != "0" {
		r.keep(at, value)
		r.change(causeIgnored, "%s", at)
	}
}

// dropIdle takes out what the original never ran: all top-level bits but the first check, and rewards that it never paid.
func dropIdle(r *record) {
	quest := r.value
	bits, completes := quest.list("bits"), quest.get("completion") != nil
	switch check := slices.IndexFunc(bits, func(bit any) bool { return objectOf(bit).text("kind") == "skill_check" }); {
	case check >= 0 && len(bits) > 1:
		r.keep("bits", slices.Concat(bits[:check], bits[check+1:]))
		r.change(causeIgnored, "the top-level bits beside the first check")
		quest.set("bits", []any{bits[check]})
	case check < 0 && len(bits) > 0 && completes:
		r.ignore(quest, "bits", "bits")
	case check < 0 && len(bits) > 0:
		r.todo(causeNowRuns, "they are kept, since the quest has no other way to end")
	}
	if !completes {
		r.ignore(quest, "onComplete", "onComplete")
		r.ignore(quest, "itemChain", "itemChain")
	}
	if !completes || cmp.Or(quest.text("type"), "side") != "side" {
		r.ignore(quest, "xpAward", "xpAward")
	}
}

func canEnd(quest *object) bool { return len(quest.list("bits")) > 0 || quest.get("completion") != nil }

// giveEnd lets a quest load that has no way to end. It activates and stays open, as it did in the original.
func giveEnd(r *record) {
	if !canEnd(r.value) {
		r.value.set("completion", never())
		r.todo(causeNoEnd, "give it bits, or a completion in place of the one that never holds")
	}
}

// fillChecks gives a check with no branches something to do, since its roll alone decides the quest.
func fillChecks(r *record, bits []any) {
	for _, entry := range bits {
		if bit := objectOf(entry); bit.text("kind") == "skill_check" && isEmpty(bit.get("onPass")) && isEmpty(bit.get("onFail")) {
			flag := flagName(r.id + "_passed")
			bit.set("onPass", []any{setFlag(flag)})
			r.change(causeBare, "%s", flag)
		}
	}
}

func setFlag(flag string) *object { return newObject("kind", "flag_write", "set", []any{flag}) }

func translateBit(r *record, bit *object) {
	switch bit.text("kind") {
	case "skill_check":
		r.ignore(bit, "adv", "skill_check.adv")
	case "_legacy_fn":
		r.todo(causeFunction, "a _legacy_fn bit does nothing until it is written as bits")
	case "flag_write":
		renameFlag(r, bit, "set")
		renameFlag(r, bit, "clear")
	case "mission_bit":
		renameFlag(r, bit, "flag")
	case "cost":
		if bit.text("resource") == "gold" && bit.get("gold") == nil {
			bit.take("resource")
			bit.set("gold", numberOf(cmp.Or(textOf(bit.take("count")), "1")))
			r.change(causePath, "a cost of the resource gold is a cost in gold")
		}
		renameFlag(r, bit, "resource")
	case "reward":
		for _, item := range bit.list("items") {
			translateItem(r, objectOf(item))
		}
	}
}

// translateItem keeps an item whose type means nothing here, or lacks what the type needs, as one that is only carried.
func translateItem(r *record, item *object) {
	kind := item.text("type")
	known := slices.Contains(world.ItemType("").Values(), kind)
	if kind != "" && (!known || kind == "potion" && item.get("heal") == nil || kind == "weapon" && item.get("dmgDie") == nil) {
		item.set("type", string(world.Misc))
		r.change(causeItem, "%q was of type %s", item.text("name"), kind)
	}
}
