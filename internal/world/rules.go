package world

// Rules holds every figure of the rules. A world's own rules are laid over the standard ones, field by field.
type Rules struct {
	Hero       HeroRules     `json:"hero"`
	Levels     []Level       `json:"levels"`
	Combat     CombatRules   `json:"combat"`
	Conditions []Condition   `json:"conditions"`
	Loot       LootRules     `json:"loot"`
	Travel     TravelRules   `json:"travel"`
	Rest       RestRules     `json:"rest"`
	Fishing    FishingRules  `json:"fishing"`
	Hireling   HirelingRules `json:"hireling"`
	Curse      CurseRules    `json:"curse"`
	Favor      FavorRules    `json:"favor"`
	// Gear is the items that every world has. A world's own item with the same id takes its place.
	Gear []Item `json:"gear"`
}

// Scores is the six ability scores.
type Scores struct {
	STR int `json:"str" need:"true"`
	DEX int `json:"dex" need:"true"`
	CON int `json:"con" need:"true"`
	INT int `json:"int" need:"true"`
	WIS int `json:"wis" need:"true"`
	CHA int `json:"cha" need:"true"`
}

// Of points at one score.
func (s *Scores) Of(ability Ability) *int {
	switch ability {
	case DEX:
		return &s.DEX
	case CON:
		return &s.CON
	case INT:
		return &s.INT
	case WIS:
		return &s.WIS
	case CHA:
		return &s.CHA
	default:
		return &s.STR
	}
}

// HeroRules shape a new hero.
type HeroRules struct {
	Points int `json:"points"`
	// PointCosts are the prices of the scores from LeastScore up.
	LeastScore int   `json:"leastScore"`
	PointCosts []int `json:"pointCosts"`
	ScoreCap   int   `json:"scoreCap"`
	// Presets are ready heroes. The first is the default.
	Presets []Preset `json:"presets"`
	HP      int      `json:"hp"`
	HitDie  int      `json:"hitDie"`
	AC      int      `json:"ac"`
	Gold    int      `json:"gold"`
	Gear    []string `json:"gear" ref:"items"`
	// ArrivalXP is paid for the first arrival at a place.
	ArrivalXP int `json:"arrivalXp"`
}

// Preset is a ready hero.
type Preset struct {
	Record
	Name    string `json:"name" need:"true"`
	Calling string `json:"calling" need:"true"`
	Desc    string `json:"desc,omitempty"`
	Scores  Scores `json:"scores" need:"true"`
}

// Level is what one level needs and gives. Attacks, CritOn, Surges and Indomitable last until a later level sets them.
type Level struct {
	XP      int    `json:"xp"`
	Gold    int    `json:"gold,omitempty"`
	Feature string `json:"feature,omitempty"`
	// Points are ability points to place.
	Points      int    `json:"points,omitempty"`
	ExtraHitDie bool   `json:"extraHitDie,omitempty"`
	Gift        string `json:"gift,omitempty" ref:"items"`
	Attacks     int    `json:"attacks,omitempty"`
	CritOn      int    `json:"critOn,omitempty"`
	Surges      int    `json:"surges,omitempty"`
	Indomitable int    `json:"indomitable,omitempty"`
}

// CombatRules are the figures of a fight. A divisor divides an enemy's AC × max HP.
type CombatRules struct {
	Minutes int `json:"minutes"`
	// Tiers has one row for each tier, weakest first.
	Tiers []TierRule `json:"tiers"`
	// BreakPercent is the share of max HP at which an enemy enrages or tries to flee.
	BreakPercent  int `json:"breakPercent"`
	SpoilsDivisor int `json:"spoilsDivisor"`
	EffortDivisor int `json:"effortDivisor"`
	MissDivisor   int `json:"missDivisor"`
	// Each of up to MostAllies allied players adds 1 to hit and AllyPercent to XP and gold.
	MostAllies   int `json:"mostAllies"`
	AllyPercent  int `json:"allyPercent"`
	StealthLeast int `json:"stealthLeast"`
	StealthMost  int `json:"stealthMost"`
	// ScrollMargin is how far under the enemy's AC a Spell Scroll's roll may fall.
	ScrollMargin int `json:"scrollMargin"`
	DeathSaveDC  int `json:"deathSaveDc"`
	// VoidPercent is the chance, for each point of pressure, that a wild enemy is Void-touched.
	VoidPercent int `json:"voidPercent"`
}

// TierRule is how the monsters of a tier behave.
type TierRule struct {
	Initiative  int `json:"initiative"`
	Enrage      int `json:"enrage"`
	EnrageDice  int `json:"enrageDice"`
	FleePercent int `json:"fleePercent"`
}

// Condition is bought before a fight, and lasts for that enemy.
type Condition struct {
	Record
	Name    string `json:"name" need:"true"`
	Price   int    `json:"price" need:"true"`
	Effects []Boon `json:"effects" need:"true"`
}

// LootType is a kind of row in the d100 table.
type LootType string

// The rows that are not simply an item's id.
const (
	GoldRow   LootType = "gold"
	DaggerRow LootType = "dagger"
	WeaponRow LootType = "mainweapon"
)

// Values lists the kinds of row.
func (LootType) Values() []string {
	return []string{
		"potion_minor", "potion", "potion_greater", "potion_superior", "scroll", "flashbang", "dagger", "mainweapon", "gold",
	}
}

// LootRow is a row of the d100 table.
type LootRow struct {
	Weight int      `json:"weight" need:"true"`
	Type   LootType `json:"_type" need:"true"`
	Magic  int      `json:"_magic,omitempty"`
}

// LootRules say what a beaten enemy leaves.
type LootRules struct {
	Table     []LootRow `json:"table"`
	GoldLeast int       `json:"goldLeast"`
	GoldMost  int       `json:"goldMost"`
	// A gated row or a gap is rolled again, Tries times in all, and then gives Fallback.
	Tries    int          `json:"tries"`
	Fallback string       `json:"fallback" ref:"items"`
	Weapons  []BaseWeapon `json:"weapons"`
	// Qualities has one row for each face of the quality die.
	Qualities []Quality `json:"qualities"`
	// PlusPrices are what a weapon sells for, for each of its levels, from +0 up.
	PlusPrices []int `json:"plusPrices"`
	// LevelsPerPlus: a +N weapon or dagger is granted only from level N × this.
	LevelsPerPlus int `json:"levelsPerPlus"`
	// Daggers are item ids, from +0 up.
	Daggers []string `json:"daggers" ref:"items"`
}

// BaseWeapon is a kind of weapon, which exists at every quality and plus.
type BaseWeapon struct {
	Record
	Name     string `json:"name" need:"true"`
	Level    int    `json:"level" need:"true"`
	DmgCount int    `json:"dmgCount" need:"true"`
	DmgDie   int    `json:"dmgDie" need:"true"`
	Grip     Grip   `json:"grip,omitempty"`
}

// Quality is the state that a dropped weapon is in.
type Quality struct {
	Prefix string `json:"prefix,omitempty"`
	Bonus  int    `json:"bonus"`
}

// TravelRules are the figures of the road.
type TravelRules struct {
	RoadMinutes    int `json:"roadMinutes"`
	OpenMinutes    int `json:"openMinutes"`
	HuntMinutes    int `json:"huntMinutes"`
	RetreatMinutes int `json:"retreatMinutes"`
	// Encounters is the percent chance a step, off the road, by ground.
	Encounters map[Ground]int `json:"encounters"`
	// ScenePercent is the chance a step of a roadside scene, where one could be met.
	ScenePercent int `json:"scenePercent"`
	// SuitedPercent of hunts find an enemy that suits the hero.
	SuitedPercent int             `json:"suitedPercent"`
	Notoriety     []NotorietyBand `json:"notoriety"`
	// SuitedLevels are the levels from which each tier, weakest first, suits the hero.
	SuitedLevels []int `json:"suitedLevels"`
	// HoursPerLevel is the allowance in the estimate of the days that finishing needs.
	HoursPerLevel int `json:"hoursPerLevel"`
}

// NotorietyBand weights the tiers of wild encounters, weakest first. The last band has no Most.
type NotorietyBand struct {
	Most    int   `json:"most,omitempty"`
	Weights []int `json:"weights" need:"true"`
}

// RestRules are the figures of the clock and of rest.
type RestRules struct {
	StartHour    int `json:"startHour"`
	NightFrom    int `json:"nightFrom"`
	NightUntil   int `json:"nightUntil"`
	ShortRests   int `json:"shortRests"`
	ShortMinutes int `json:"shortMinutes"`
	SleepMinutes int `json:"sleepMinutes"`
	// A journey stops at WearyHours awake. From TiredHours, attacks have DIS.
	WearyHours int `json:"wearyHours"`
	TiredHours int `json:"tiredHours"`
}

// FishingRules are the figures of the lake.
type FishingRules struct {
	Minutes int `json:"minutes"`
	BaitDC  int `json:"baitDc"`
	// A DEX roll under PoorCast gives −CastSwing to Catch, and one of GoodCast or more gives +CastSwing.
	PoorCast  int `json:"poorCast"`
	GoodCast  int `json:"goodCast"`
	CastSwing int `json:"castSwing"`
	// Sizes and Rarities are listed from the least up.
	Sizes    []Size   `json:"sizes"`
	Rarities []Rarity `json:"rarities"`
	// One beaten fish in ArmsOneIn gives up arms: a dagger one time in DaggerOneIn, and else a weapon.
	ArmsOneIn    int `json:"armsOneIn"`
	DaggerOneIn  int `json:"daggerOneIn"`
	RanksPerPlus int `json:"ranksPerPlus"`
	// From MagicRank up, a fish gives lake magic MagicPercent × (rank − MagicBase) times in a hundred.
	MagicRank    int `json:"magicRank"`
	MagicBase    int `json:"magicBase"`
	MagicPercent int `json:"magicPercent"`
}

// Size is a band of Catch totals, with its ranks and its price at each rarity.
type Size struct {
	Name      string `json:"name" need:"true"`
	Catch     int    `json:"catch" need:"true"`
	LeastRank int    `json:"leastRank" need:"true"`
	MostRank  int    `json:"mostRank" need:"true"`
	Prices    []int  `json:"prices" need:"true"`
}

// Rarity is a band of Type totals. The first takes every total below the second.
type Rarity struct {
	Name string `json:"name" need:"true"`
	Type int    `json:"type,omitempty"`
}

// HirelingRules are what a hireling costs and does.
type HirelingRules struct {
	Fee      int `json:"fee"`
	Wage     int `json:"wage"`
	Atk      int `json:"atk"`
	DmgCount int `json:"dmgCount"`
	DmgDie   int `json:"dmgDie"`
	DmgFlat  int `json:"dmgFlat"`
}

// CurseRules weigh contracts: each one left open, each never started, and the relief of returning all.
type CurseRules struct {
	Open      int `json:"open"`
	Unstarted int `json:"unstarted"`
	Relief    int `json:"relief"`
}

// FavorRules say how favour grows.
type FavorRules struct {
	// TalkDays are the different days of talk that make a person friendly.
	TalkDays int `json:"talkDays"`
}
