package worldfs

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"codexofconquest/internal/world"
)

func (v *validator) questPart(at world.Location, part any) {
	switch part := part.(type) {
	case *world.Quest:
		v.quest(at, part)
	case *world.Step:
		v.step(at, part)
	case *world.Cond:
		v.cond(at, part)
	case *world.Minimum:
		v.path(at.Then("path"), part.Path)
	case world.Bit:
		v.bit(at, part)
	}
}

func (v *validator) quest(at world.Location, quest *world.Quest) {
	v.require(len(quest.Bits) > 0 || quest.Completion != nil, at, "this quest has neither bits nor a completion", "add one of them, so that it can end")
	v.require(quest.Road == nil || quest.ActivateNode == "", at.Then("activateNode"),
		"this quest is a road scene, and also has an activateNode", "remove road or activateNode")
	v.flag(at.Then("vignetteFlag"), quest.VignetteFlag)
	v.require(quest.Road == nil || len(quest.Bits) > 0 || quest.Completion == nil, at,
		"this quest is a road scene, and has no bits to play", "add bits, or give it an activateNode in place of road")
	if quest.Completion != nil {
		return
	}
	idle := func(written bool, field, fix string) {
		if written && !v.damaged[keyOf(at)] {
			v.warn(at.Then(field), field+" has no effect in a quest with no completion", "add a completion, or "+fix)
		}
	}
	idle(len(quest.OnComplete) > 0, "onComplete", "move these bits to the end of bits")
	idle(len(quest.ItemChain) > 0, "itemChain", "use reward and item_remove bits")
	idle(quest.XPAward != 0, "xpAward", "use a reward bit")
}

func (v *validator) step(at world.Location, step *world.Step) {
	switch step.Action {
	case world.Grant, world.Take:
		v.require(step.ID != "" || step.Name != "", at, fmt.Sprintf("this %s step names no item", step.Action), `add "id:" or "name:"`)
		if step.Action == world.Grant && step.Name != "" {
			v.item(at, &step.Item)
		}
	case world.GrantBit, world.TakeBit:
		v.require(step.Flag != "", at, fmt.Sprintf("this %s step has no flag", step.Action), `add "flag:"`)
		v.flag(at.Then("flag"), step.Flag)
	}
}

// bit holds each kind to its contract.
func (v *validator) bit(at world.Location, bit world.Bit) {
	needs := func(has bool, fields string) {
		v.require(has, at, fmt.Sprintf("this %s bit does nothing", bit.Kind()), "give it "+fields)
	}
	switch bit := bit.(type) {
	case *world.Narrative:
		needs(strings.TrimSpace(bit.Msg) != "" || bit.Template != "", "a msg")
	case *world.Choice:
		v.choice(at.Then("options"), bit.Options)
	case *world.SkillCheck:
		needs(len(bit.OnPass)+len(bit.OnFail) > 0, "onPass, onFail or both")
	case *world.Combat:
		v.wellFormed(at.Then("nodeCode"), bit.NodeCode)
	case *world.If:
		needs(len(bit.Then)+len(bit.Else) > 0, "then, else or both")
	case *world.Cost:
		needs(bit.Gold != 0 || bit.Resource != "", "gold above 0, or a resource")
		v.require(bit.Count == 0 || bit.Gold == 0 || bit.Resource != "", at.Then("count"), "this cost has a count and no resource", "name the counter in resource, or remove count")
		v.flag(at.Then("resource"), bit.Resource)
	case *world.Reward:
		needs(bit.XP != 0 || bit.Gold != 0 || len(bit.Items) > 0 || bit.Knowledge != "", "xp, gold, items or knowledge")
	case *world.FlagWrite:
		needs(len(bit.Set)+len(bit.Clear) > 0, "set, clear or both")
		v.flags(at.Then("set"), bit.Set)
		v.flags(at.Then("clear"), bit.Clear)
	case *world.SetValue:
		v.flag(at.Then("name"), bit.Name)
		n := bit.Value.Int()
		v.require(n >= -MaxNumber && n <= MaxNumber, at.Then("value"), fmt.Sprintf("value is %d, which is out of range", n),
			fmt.Sprintf("use a number from %d to %d, or put it in quotes", -MaxNumber, MaxNumber))
	case *world.Counter:
		v.flag(at.Then("name"), bit.Name)
		v.require(bit.Min == nil || bit.Max == nil || *bit.Min <= *bit.Max, at.Then("min"), "min is above max", "swap them")
	case *world.MissionBit:
		v.flag(at.Then("flag"), bit.Flag)
	case *world.Favor:
		needs(bit.Set != 0 || bit.Add != 0, "set or add")
	case *world.Unlock:
		needs(len(bit.Quests)+len(bit.NPCs) > 0, "quests")
	case *world.ItemRemove:
		needs(bit.Name != "" || len(bit.AnyOf) > 0, "a name, or anyOf")
		v.require(bit.Name == "" || len(bit.AnyOf) == 0, at.Then("name"), "this item_remove bit has both name and anyOf", "move the name into anyOf")
	case *world.ItemEdit:
		needs(bit.Desc != "" || bit.ReadText != "", "desc, readText or both")
	case *world.PassTime:
		needs(bit.Hours != 0 || bit.Minutes != 0, "hours or minutes")
	}
}

func (v *validator) choice(at world.Location, options []world.Option) {
	v.require(len(options) != 1, at, "this choice has only one option", "add another, or use a narrative bit")
	for i := range options {
		option, key := at.Index(i), options[i].Key()
		v.wellFormed(option.Then("id"), options[i].ID)
		if key == "" {
			v.fault(option, "this option's label has no letter or digit to make an id from", `add "id:"`)
			continue
		}
		v.unique(at, option.Then("id"), "the option id "+quote(key), key, "give each option of the choice an id of its own")
	}
}

func (v *validator) cond(at world.Location, cond *world.Cond) {
	var written []string
	value := reflect.ValueOf(cond).Elem()
	for _, field := range world.Fields(value.Type()) {
		if field.Name != "_legacyFn" && !value.FieldByIndex(field.Index).IsZero() {
			written = append(written, field.Name)
		}
	}
	if len(written) > 1 && slices.Contains([]string{"all", "any", "not"}, written[0]) {
		v.fault(at.Then(written[1]), fmt.Sprintf("%s would be ignored beside %s", strings.Join(written[1:], " and "), written[0]),
			fmt.Sprintf("write all: [{%s: …}, {%s: …}]", written[0], written[1]))
	}
	v.flags(at.Then("flags"), cond.Flags)
	v.flags(at.Then("notFlags"), cond.NotFlags)
	v.flags(at.Then("flagsAny"), cond.FlagsAny)
	for _, name := range slices.Sorted(maps.Keys(cond.FlagEquals)) {
		v.flag(at.Then("flagEquals", name), name)
	}
	for i, path := range cond.FlagsPath {
		v.path(at.Then("flagsPath").Index(i), path)
	}
}

func (v *validator) flags(at world.Location, names []string) {
	for i, name := range names {
		v.flag(at.Index(i), name)
	}
}

// flag tests the name of a flag or counter.
func (v *validator) flag(at world.Location, name string) {
	if _, _, known := world.FindGamePath(name); known || reserved(name) {
		v.fault(at, quote(name)+" is named like one of the game's own paths, which are not flags or counters",
			"choose another name; to read the game, use countMin or flagsPath")
	} else if strings.ContainsFunc(name, unicode.IsSpace) {
		v.fault(at, "the flag or counter "+quote(name)+" holds a space", "write "+quote(world.Slug(name))+", or put a comma between two names")
	}
}

func reserved(path string) bool {
	return strings.HasPrefix(path, "hero.") || strings.HasPrefix(path, "game.")
}

// path tests a path that may read the game, a flag or a counter.
func (v *validator) path(at world.Location, path string) {
	switch _, _, known := world.FindGamePath(path); {
	case known:
		v.require(!strings.HasSuffix(path, "."), at, "the path "+quote(path)+" has no id after its dot", "add one, or remove the dot to count them all")
	case reserved(path):
		var names []string
		for _, known := range world.GamePaths() {
			if reserved(known.Name) {
				names = append(names, known.Name)
			}
		}
		v.fault(at, quote(path)+" is not a path that the game has", choose(path, names))
	default:
		v.flag(at, path)
	}
}
