package world

import "codexofconquest/internal/dice"

// Monster is anything that can be fought, fish and people included.
type Monster struct {
	Record
	Name     string `json:"name" need:"true"`
	Desc     string `json:"desc,omitempty"`
	Shape    Shape  `json:"shape,omitempty"`
	Tier     Tier   `json:"tier" need:"true"`
	AC       int    `json:"ac" need:"true"`
	HP       int    `json:"hp" need:"true"`
	Atk      int    `json:"atk" need:"true"`
	DmgCount int    `json:"dmgCount" need:"true"`
	DmgDie   int    `json:"dmgDie" need:"true"`
	DmgFlat  int    `json:"dmgFlat"`
	// VoidTainted monsters enrage where others flee.
	VoidTainted bool `json:"voidTainted,omitempty"`
	// Trophy is one record, or a list from which one is drawn by weight.
	Trophy Trophies `json:"trophy,omitempty"`
	// Phases make the monster a boss. They are listed from the highest HP down.
	Phases []Phase `json:"phases,omitempty"`
	// FishRank, from 1 to 20, makes the monster a fish. A NightFish takes its rank's place at night.
	FishRank  int  `json:"fishRank,omitempty"`
	NightFish bool `json:"nightFish,omitempty"`
}

// Damage is the dice of one blow.
func (m *Monster) Damage() dice.Dice {
	return dice.Dice{Count: m.DmgCount, Die: m.DmgDie, Flat: m.DmgFlat}
}

// Worth is AC × max HP, from which XP, gold and healing are reckoned.
func (m *Monster) Worth() int { return m.AC * m.HP }

// Trophies is a monster's trophies. World files may give a single one without a list.
type Trophies []Trophy

// Trophy is what a beaten monster leaves, for sale only.
type Trophy struct {
	Name   string `json:"name" need:"true"`
	Icon   string `json:"icon,omitempty"`
	Sell   int    `json:"sell"`
	Weight int    `json:"weight,omitempty"`
}

// Phase begins when a boss is at or below HP. Its trait adds to those before it.
type Phase struct {
	HP    int    `json:"hp" need:"true"`
	Text  string `json:"text" need:"true"`
	Trait Trait  `json:"trait" need:"true"`
	// Amount is the HP regenerated a turn or the AC of a guard. The other traits have none.
	Amount int `json:"amount,omitempty"`
}
