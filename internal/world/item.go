package world

import "codexofconquest/internal/dice"

// ItemType says what an item is for.
type ItemType string

// The item types.
const (
	Misc       ItemType = "misc"        // carried, read or sold
	QuestItem  ItemType = "quest"       // never sold or lost
	Token      ItemType = "mission_bit" // the mark of a mission bit
	TrophyItem ItemType = "trophy"
	Catch      ItemType = "fish"
	Potion     ItemType = "potion"
	Scroll     ItemType = "scroll"
	Flashbang  ItemType = "flashbang"
	Salt       ItemType = "salt" // used up to add its bonus to the next quest check
	Weapon     ItemType = "weapon"
	Dagger     ItemType = "dagger"
	Shield     ItemType = "shield"
	Rod        ItemType = "rod"
	Bait       ItemType = "bait"
	Keepsake   ItemType = "keepsake" // its effects work from the bag
	Perk       ItemType = "perk"     // a keepsake that lasts into New Game+
	LakeMagic  ItemType = "lake_magic"
)

// Values lists the item types.
func (ItemType) Values() []string {
	return []string{
		"misc", "quest", "mission_bit", "trophy", "fish", "potion", "scroll", "flashbang", "salt",
		"weapon", "dagger", "shield", "rod", "bait", "keepsake", "perk", "lake_magic",
	}
}

// Bound reports whether items of the type can be neither sold, traded nor left in a grave.
func (t ItemType) Bound() bool {
	return t == QuestItem || t == Token || t == Keepsake || t == Perk || t == LakeMagic
}

// Grip says which ability a weapon uses. With none it is STR.
type Grip string

// The grips.
const (
	Finesse Grip = "finesse"
	Ranged  Grip = "ranged"
)

// Values lists the grips.
func (Grip) Values() []string { return []string{"finesse", "ranged"} }

// Item is anything that can be carried. An item written inside a quest needs no id.
type Item struct {
	ID        string   `json:"id,omitempty"`
	FormerIDs []string `json:"formerIds,omitempty"`
	Name      string   `json:"name" need:"true"`
	Type      ItemType `json:"type,omitempty"`
	Icon      string   `json:"icon,omitempty"`
	Desc      string   `json:"desc,omitempty"`
	ReadText  string   `json:"readText,omitempty"`
	// Price is what a vendor asks, and Sell what one pays.
	Price int `json:"price,omitempty"`
	Sell  int `json:"sell,omitempty"`
	// Heal is a potion's HP.
	Heal int `json:"heal,omitempty"`
	// Bonus is a weapon's or dagger's plus, a shield's AC, a rod's Catch or a salt's bonus.
	Bonus int `json:"bonus,omitempty"`
	// MinLevel is the level needed to equip the item, or to win it from the lake.
	MinLevel int `json:"minLevel,omitempty"`
	// Uses is how many of a consumable one grant gives.
	Uses int `json:"uses,omitempty"`
	// Passive is a line that describes the item while it is held.
	Passive string `json:"passive,omitempty"`

	// AtkBonus adds to a weapon's rolls to hit, and not to its damage.
	AtkBonus int  `json:"atkBonus,omitempty"`
	DmgCount int  `json:"dmgCount,omitempty"`
	DmgDie   int  `json:"dmgDie,omitempty"`
	DmgFlat  int  `json:"dmgFlat,omitempty"`
	Grip     Grip `json:"grip,omitempty"`

	// Effects work while the item is held. A second copy adds nothing.
	Effects []Boon `json:"effects,omitempty"`
	// MinRank is the least rank of fish that gives up this lake magic.
	MinRank int  `json:"minRank,omitempty"`
	Lure    Lure `json:"lure,omitzero"`

	// FlagRef and Day tie a token to its mission bit.
	FlagRef string `json:"flagRef,omitempty"`
	Day     int    `json:"day,omitempty"`
}

// Identity lets generic code treat an item as any other record.
func (i Item) Identity() Record { return Record{i.ID, i.FormerIDs} }

// Damage is a weapon's dice, with its plus.
func (i *Item) Damage() dice.Dice {
	return dice.Dice{Count: max(1, i.DmgCount), Die: max(1, i.DmgDie), Flat: i.DmgFlat + i.Bonus}
}

// Lure is what a bait does for a cast.
type Lure struct {
	Catch  int  `json:"catch,omitempty"`
	Type   int  `json:"type,omitempty"`
	Adv    bool `json:"adv,omitempty"`
	SizeUp bool `json:"sizeUp,omitempty"`
}

// Lake is the fishing at places marked isFishingLake. Fish are monsters with a fishRank, and lake magic is items.
type Lake struct {
	Zones []Zone `json:"zones,omitempty"`
	// Anglers are the tournament ladder, met in this order once Tournament holds.
	Anglers    []Angler `json:"anglers,omitempty"`
	Tournament *Cond    `json:"tournament,omitempty"`
}

// Zone is somewhere to search for bait. It opens once a fish of MinRank has been caught.
type Zone struct {
	Record
	Name    string   `json:"name" need:"true"`
	Desc    string   `json:"desc,omitempty"`
	MinRank int      `json:"minRank,omitempty"`
	Baits   []string `json:"baits" need:"true" ref:"items"`
}

// Angler is a rung of the tournament ladder.
type Angler struct {
	Record
	Name  string `json:"name" need:"true"`
	Desc  string `json:"desc,omitempty"`
	Bonus int    `json:"bonus"`
	Stake int    `json:"stake" need:"true"`
	// WinText is read when the hero wins, and LoseText when the hero loses.
	WinText  string `json:"winText,omitempty"`
	LoseText string `json:"loseText,omitempty"`
}
