package world

// Cond is a condition tree. A node is all, any, not, or a leaf whose terms must all hold. A nil Cond holds.
//
// In a quest's completion, the entries of flagsAny, battles, questsComplete and items form one pool, of
// which one must hold. Everywhere else every entry must hold, but for flagsAny.
type Cond struct {
	All []Cond `json:"all,omitzero"`
	Any []Cond `json:"any,omitzero"`
	Not *Cond  `json:"not,omitempty"`
	// LegacyFn, at the root of a gate, opens the whole gate.
	LegacyFn bool `json:"_legacyFn,omitempty"`

	Flags      []string          `json:"flags,omitempty"`
	NotFlags   []string          `json:"notFlags,omitempty"`
	FlagsAny   []string          `json:"flagsAny,omitempty"`
	FlagEquals map[string]Scalar `json:"flagEquals,omitempty"`
	// FlagsPath and CountMin read a counter, or one of the game's own paths: see GamePaths.
	FlagsPath []string  `json:"flagsPath,omitempty"`
	CountMin  []Minimum `json:"countMin,omitempty"`

	// Battles are codes: a place's id for its guardian, a combat bit's nodeCode, or else its monster's key.
	Battles    []string `json:"battles,omitempty"`
	NotBattles []string `json:"notBattles,omitempty"`

	QuestsComplete  []string    `json:"questsComplete,omitempty" ref:"quests"`
	QuestsDone      []string    `json:"questsDone,omitempty" ref:"quests"`
	QuestsAttempted []string    `json:"questsAttempted,omitempty" ref:"quests"`
	QuestsFailed    []string    `json:"questsFailed,omitempty" ref:"quests"`
	QuestCount      *QuestCount `json:"questCount,omitempty"`

	// Items are ids, or parts of names. ItemsAll are ids or whole names.
	Items    []string   `json:"items,omitempty"`
	ItemsAll []ItemNeed `json:"itemsAll,omitempty"`

	AtNode      string         `json:"atNode,omitempty" ref:"places"`
	Nodes       []string       `json:"nodes,omitempty" ref:"places"`
	SleptAt     []string       `json:"sleptAt,omitempty" ref:"places"`
	RestedAtMin map[string]int `json:"restedAtMin,omitempty" ref:"places"`

	FavorMin   map[string]int `json:"favorMin,omitempty" ref:"people"`
	FavorCount *FavorCount    `json:"favorCount,omitempty"`

	ShardsMin int `json:"shardsMin,omitempty"`
	// DayMin ≤ day < DayMax. The other bounds include their ends.
	DayMin   int      `json:"dayMin,omitempty"`
	DayMax   int      `json:"dayMax,omitempty"`
	ActMin   int      `json:"actMin,omitempty"`
	ActMax   int      `json:"actMax,omitempty"`
	LevelMin int      `json:"levelMin,omitempty"`
	LevelMax int      `json:"levelMax,omitempty"`
	CurseMax *int     `json:"curseMax,omitempty"`
	Standing []string `json:"standing,omitempty" ref:"standings"`
	Night    *bool    `json:"night,omitempty"`
}

// Minimum holds when a path reads at least Min.
type Minimum struct {
	Path string `json:"path" need:"true"`
	Min  int    `json:"min" need:"true"`
}

// QuestCount holds when at least Min quests whose id starts with Prefix are done or complete.
type QuestCount struct {
	Prefix string `json:"prefix" need:"true"`
	Min    int    `json:"min" need:"true"`
}

// FavorCount holds when at least Min people have that favour or more. With no Of, everyone counts.
type FavorCount struct {
	Of    []string `json:"of,omitempty" ref:"people"`
	Favor int      `json:"favor" need:"true"`
	Min   int      `json:"min" need:"true"`
}
