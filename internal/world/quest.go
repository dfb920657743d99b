package world

import "encoding/json"

// QuestType labels a quest. Only epic and side alter its life cycle. With none, a quest is a side quest.
type QuestType string

// The types that the engine tells apart.
const (
	MainQuest QuestType = "main"
	SideQuest QuestType = "side"
	EpicQuest QuestType = "epic"
)

// Values lists the quest types.
func (QuestType) Values() []string {
	return []string{
		"main", "side", "skill_check", "epic", "combat", "escort", "dialogue", "delivery", "hybrid", "hunt", "mission_bit",
	}
}

// Schema names the quest format.
type Schema string

// Values lists the one format that there is.
func (Schema) Values() []string { return []string{"UQF-1.0"} }

// Quest is a UQF-1.0 quest.
type Quest struct {
	Record
	Schema Schema    `json:"schema,omitempty"`
	Title  string    `json:"title" need:"true"`
	Type   QuestType `json:"type,omitempty"`
	// Arc is the heading that the log groups the quest under.
	Arc string `json:"arc,omitempty"`
	// Source credits the book that the quest is retold from. The quests of one arc that have one are a tale.
	Source string `json:"source,omitempty"`
	// Level is the hero's level that the quest was made for. It warns, and locks nothing.
	Level int `json:"level,omitempty"`
	// ActivateNode is where the quest turns active once its gate is open, and where its bits are started.
	ActivateNode string `json:"activateNode,omitempty" ref:"places"`
	WaypointNode string `json:"waypointNode,omitempty" ref:"places"`
	NPC          string `json:"npc,omitempty" ref:"people"`
	Gate         *Cond  `json:"gate,omitempty"`
	// Road makes the quest a scene that is met while travelling.
	Road *Roadside `json:"road,omitempty"`
	// Auto starts the bits as soon as the quest is active, without the player's action.
	Auto bool `json:"auto,omitempty"`
	// Action labels the action that starts the bits. The default is the title.
	Action     string `json:"action,omitempty"`
	Bits       Bits   `json:"bits,omitempty"`
	Completion *Cond  `json:"completion,omitempty"`
	OnComplete Bits   `json:"onComplete,omitempty"`
	ItemChain  []Step `json:"itemChain,omitempty"`

	Desc string `json:"desc,omitempty"`
	Hint string `json:"hint,omitempty"`
	// Stages replace the hint and the waypoint as the quest goes on. The first that applies is used.
	Stages      []Stage `json:"stages,omitempty"`
	PassText    string  `json:"passText,omitempty"`
	FailText    string  `json:"failText,omitempty"`
	Disposition string  `json:"disposition,omitempty"`
	Rumor       string  `json:"rumor,omitempty"`
	// VignetteText opens the scene. VignetteTextAlt takes its place while VignetteFlag is set.
	VignetteText    string       `json:"vignetteText,omitempty"`
	VignetteTextAlt string       `json:"vignetteTextAlt,omitempty"`
	VignetteFlag    string       `json:"vignetteFlag,omitempty"`
	OnActivate      Announcement `json:"onActivate,omitzero"`

	Retryable     bool `json:"retryable,omitempty"`
	RetryGateDays int  `json:"retryGateDays,omitempty"`
	XPAward       int  `json:"xpAward,omitempty"`
	// Reward is a gold figure for display. It is never paid.
	Reward      int  `json:"reward,omitempty"`
	BoardExempt bool `json:"boardExempt,omitempty"`

	KillGoals         []KillGoal  `json:"killGoals,omitempty"`
	KillCounter       KillCounter `json:"killCounter,omitempty"`
	TargetMonsterKeys []string    `json:"targetMonsterKeys,omitempty" ref:"monsters"`

	// ActivateCond is a legacy function. It is never run, and counts as false.
	ActivateCond json.RawMessage `json:"activateCond,omitempty"`
	// Legacy keeps fields that an import did not know.
	Legacy json.RawMessage `json:"legacy,omitempty"`
}

// Roadside says where a scene can be met. With neither list, it is anywhere on land.
type Roadside struct {
	Terrains []string `json:"terrains,omitempty" ref:"terrains"`
	Grounds  []Ground `json:"grounds,omitempty"`
}

// Stage is the objective while its condition holds.
type Stage struct {
	When         *Cond  `json:"when" need:"true"`
	Hint         string `json:"hint" need:"true"`
	WaypointNode string `json:"waypointNode,omitempty" ref:"places"`
}

// KillGoal is a line of progress in the log. The quest's completion decides when it is met.
type KillGoal struct {
	Key   string `json:"key" need:"true" ref:"monsters"`
	Need  int    `json:"need" need:"true"`
	Label string `json:"label,omitempty"`
}

// KillCounter names the tally that kill goals read. Both names read the same one.
type KillCounter string

// Values lists the tallies.
func (KillCounter) Values() []string { return []string{"catKills", "monsterKills"} }

// StepAction is what a step of an item chain does.
type StepAction string

// The actions of an item chain.
const (
	Grant    StepAction = "grant"
	Take     StepAction = "take"
	GrantBit StepAction = "grantBit"
	TakeBit  StepAction = "takeBit"
)

// Values lists the actions.
func (StepAction) Values() []string { return []string{"grant", "take", "grantBit", "takeBit"} }

// Step is one step of an item chain. Its item is named by id, or written out in the step itself.
// A step needs a name only to grant or take.
type Step struct {
	Action StepAction `json:"action" need:"true"`
	Item
	Silent bool `json:"silent,omitempty"`
	// Once skips a grant of something that is held. The default is true.
	Once  *bool  `json:"once,omitempty"`
	All   bool   `json:"all,omitempty"`
	Flag  string `json:"flag,omitempty"`
	Label string `json:"label,omitempty"`
}
