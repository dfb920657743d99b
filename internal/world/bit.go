package world

import (
	"encoding/json"
	"reflect"
)

// Bit is one instruction of a quest. World files write it as {kind: …, fields…}.
type Bit interface{ Kind() string }

// Bits run in order.
type Bits []Bit

// BitKinds gives an empty bit of every kind.
func BitKinds() Bits {
	return Bits{
		&Narrative{}, &Choice{}, &SkillCheck{}, &Combat{}, &If{}, &Cost{}, &Reward{},
		&FlagWrite{}, &SetValue{}, &Counter{}, &MissionBit{}, &Favor{}, &Unlock{},
		&ItemRemove{}, &ItemCheck{}, &ItemEdit{},
		&PassTime{}, &Heal{}, &Damage{}, &RaiseAbility{}, &Pressure{}, &LegacyFn{},
	}
}

var bitKinds = BitKinds()

// NewBit gives an empty bit of that kind, or nil if there is no such kind.
func NewBit(kind string) Bit {
	for _, bit := range bitKinds {
		if bit.Kind() == kind {
			return reflect.New(reflect.TypeOf(bit).Elem()).Interface().(Bit)
		}
	}
	return nil
}

type (
	// Narrative shows Msg. Template is kept and never read.
	Narrative struct {
		Msg      string `json:"msg,omitempty"`
		Template string `json:"template,omitempty"`
	}

	// Choice waits for the player, then runs the option that was picked.
	Choice struct {
		Prompt  string   `json:"prompt" need:"true"`
		Options []Option `json:"options" need:"true"`
	}

	// Option is one way through a choice. Its id comes from its label if it is left out.
	Option struct {
		ID    string `json:"id,omitempty"`
		Label string `json:"label" need:"true"`
		When  *Cond  `json:"when,omitempty"`
		// Why is shown while When does not hold, in place of the reason that the game would give.
		Why  string `json:"why,omitempty"`
		Bits Bits   `json:"bits,omitempty"`
	}

	// SkillCheck rolls, and runs one branch. Skill is a label.
	SkillCheck struct {
		Stat   Ability `json:"stat" need:"true"`
		DC     int     `json:"dc" need:"true"`
		Skill  string  `json:"skill,omitempty"`
		Adv    bool    `json:"adv,omitempty"`
		OnPass Bits    `json:"onPass,omitempty"`
		OnFail Bits    `json:"onFail,omitempty"`
	}

	// Combat waits for a fight. A hero who flees or falls gets OnLose. With no OnLose, or after a retreat,
	// the scene waits at the fight to be taken up again.
	Combat struct {
		Battle
		// NodeCode is the battle's code. The default is the monster's key.
		NodeCode string `json:"nodeCode,omitempty"`
		// Spar ends the fight at 1 HP, with no death saves.
		Spar   bool `json:"spar,omitempty"`
		OnWin  Bits `json:"onWin,omitempty"`
		OnLose Bits `json:"onLose,omitempty"`
	}

	// If runs one of two branches.
	If struct {
		When *Cond `json:"when" need:"true"`
		Then Bits  `json:"then,omitempty"`
		Else Bits  `json:"else,omitempty"`
	}

	// Cost takes gold, Count of a counter, or both. A hero who is short reads Refuse, and the scene halts.
	Cost struct {
		Gold     int    `json:"gold,omitempty"`
		Resource string `json:"resource,omitempty"`
		Count    int    `json:"count,omitempty"`
		Refuse   string `json:"refuse,omitempty"`
	}

	// Reward gives XP, gold, items and a lore note.
	Reward struct {
		XP        int       `json:"xp,omitempty"`
		Gold      int       `json:"gold,omitempty"`
		Items     []ItemRef `json:"items,omitempty"`
		Knowledge string    `json:"knowledge,omitempty"`
	}

	// FlagWrite sets flags, then clears flags.
	FlagWrite struct {
		Set   []string `json:"set,omitempty"`
		Clear []string `json:"clear,omitempty"`
	}

	// SetValue stores a value for flagEquals to read.
	SetValue struct {
		Name  string `json:"name" need:"true"`
		Value Scalar `json:"value" need:"true"`
	}

	// Counter steps a counter, and keeps it between Min and Max where they are given.
	Counter struct {
		Name string `json:"name" need:"true"`
		Add  int    `json:"add" need:"true"`
		Min  *int   `json:"min,omitempty"`
		Max  *int   `json:"max,omitempty"`
	}

	// MissionBit sets a flag and gives a token of it.
	MissionBit struct {
		Flag  string `json:"flag" need:"true"`
		Label string `json:"label,omitempty"`
	}

	// Favor raises a person's favour by Add, or else to Set, up to Cap (3 by default). It never falls.
	Favor struct {
		NPC string `json:"npc" need:"true" ref:"people"`
		Set int    `json:"set,omitempty"`
		Add int    `json:"add,omitempty"`
		Cap int    `json:"cap,omitempty"`
	}

	// Unlock turns quests active, whatever their gate and place. NPCs is kept and never read.
	Unlock struct {
		Quests []string `json:"quests,omitempty" ref:"quests"`
		NPCs   []string `json:"npcs,omitempty"`
	}

	// ItemRemove takes Count (1 by default) of Name, or of the first of AnyOf that is held. Each is an id or a whole name.
	ItemRemove struct {
		Name  string   `json:"name,omitempty"`
		AnyOf []string `json:"anyOf,omitempty"`
		Count int      `json:"count,omitempty"`
	}

	// ItemCheck records whether Count of an item are held, as game.lastItemCheck.
	ItemCheck struct {
		Name  string `json:"name" need:"true"`
		Count int    `json:"count,omitempty"`
	}

	// ItemEdit replaces a held item's texts, or adds to them if Append is set.
	ItemEdit struct {
		Name     string `json:"name" need:"true"`
		Desc     string `json:"desc,omitempty"`
		ReadText string `json:"readText,omitempty"`
		Append   bool   `json:"append,omitempty"`
	}

	// PassTime moves the clock on.
	PassTime struct {
		Hours   int `json:"hours,omitempty"`
		Minutes int `json:"minutes,omitempty"`
	}

	// Heal restores HP.
	Heal struct {
		Amount int `json:"amount" need:"true"`
	}

	// Damage takes HP, and leaves at least 1.
	Damage struct {
		Amount int `json:"amount" need:"true"`
	}

	// RaiseAbility adds to a score, up to Cap if one is given.
	RaiseAbility struct {
		Stat Ability `json:"stat" need:"true"`
		Add  int     `json:"add" need:"true"`
		Cap  int     `json:"cap,omitempty"`
	}

	// Pressure adds Void pressure. An option that leads to it carries a warning.
	Pressure struct {
		Add int `json:"add" need:"true"`
	}

	// LegacyFn is a function from an imported world. It is never run.
	LegacyFn struct {
		Fn json.RawMessage `json:"fn,omitempty"`
	}
)

// Kind is the name that world files give the bit.
func (*Narrative) Kind() string    { return "narrative" }
func (*Choice) Kind() string       { return "choice" }
func (*SkillCheck) Kind() string   { return "skill_check" }
func (*Combat) Kind() string       { return "combat" }
func (*If) Kind() string           { return "if" }
func (*Cost) Kind() string         { return "cost" }
func (*Reward) Kind() string       { return "reward" }
func (*FlagWrite) Kind() string    { return "flag_write" }
func (*SetValue) Kind() string     { return "set_value" }
func (*Counter) Kind() string      { return "counter" }
func (*MissionBit) Kind() string   { return "mission_bit" }
func (*Favor) Kind() string        { return "favor" }
func (*Unlock) Kind() string       { return "unlock" }
func (*ItemRemove) Kind() string   { return "item_remove" }
func (*ItemCheck) Kind() string    { return "item_check" }
func (*ItemEdit) Kind() string     { return "item_edit" }
func (*PassTime) Kind() string     { return "time" }
func (*Heal) Kind() string         { return "heal" }
func (*Damage) Kind() string       { return "damage" }
func (*RaiseAbility) Kind() string { return "ability" }
func (*Pressure) Kind() string     { return "pressure" }
func (*LegacyFn) Kind() string     { return "_legacy_fn" }

// Key is the option's stable id.
func (o *Option) Key() string {
	if o.ID != "" {
		return o.ID
	}
	return Slug(o.Label)
}

// Code is what a win is recorded under in defeatedBattles.
func (c *Combat) Code() string {
	if c.NodeCode != "" {
		return c.NodeCode
	}
	return c.Key
}

// Branches lists the chains nested directly inside a bit.
func Branches(bit Bit) []Bits {
	switch bit := bit.(type) {
	case *Choice:
		branches := make([]Bits, len(bit.Options))
		for i := range bit.Options {
			branches[i] = bit.Options[i].Bits
		}
		return branches
	case *SkillCheck:
		return []Bits{bit.OnPass, bit.OnFail}
	case *Combat:
		return []Bits{bit.OnWin, bit.OnLose}
	case *If:
		return []Bits{bit.Then, bit.Else}
	}
	return nil
}

// Walk visits every bit, nested ones too, each before its branches.
func (bits Bits) Walk(visit func(Bit)) {
	for _, bit := range bits {
		visit(bit)
		for _, branch := range Branches(bit) {
			branch.Walk(visit)
		}
	}
}
