package world

// Campaign is the frame of the story: where it starts, what presses on it, and how it can end.
type Campaign struct {
	// ID keys the saves, so it must differ from every other world's and never change.
	ID       string `json:"id" need:"true"`
	Title    string `json:"title" need:"true"`
	Subtitle string `json:"subtitle,omitempty"`
	// Blurb is the title screen's invitation.
	Blurb   string `json:"blurb,omitempty"`
	Credits string `json:"credits,omitempty"`
	Start   string `json:"start" need:"true" ref:"places"`
	Goal    Goal   `json:"goal,omitzero"`
	// Deadline is the last day of a run. 0 means none.
	Deadline int  `json:"deadline,omitempty"`
	Tide     Tide `json:"tide,omitzero"`
	// Omens darken the scene as pressure rises.
	Omens []Passage `json:"omens,omitempty"`
	// JournalTitle names the journal whose entries are found.
	JournalTitle string     `json:"journalTitle,omitempty"`
	Acts         []Act      `json:"acts,omitempty"`
	Shards       []Shard    `json:"shards,omitempty"`
	Deeds        []Deed     `json:"deeds,omitempty"`
	DeedsNeeded  int        `json:"deedsNeeded,omitempty"`
	Standings    []Standing `json:"standings,omitempty"`
	// Finale ends the story once it holds. Winning a place's finalBattle ends it too.
	Finale *Cond `json:"finale,omitempty"`
	// Endings are ranked, best first. The first that applies is the one that is read.
	Endings  []Ending  `json:"endings,omitempty"`
	Verdicts []Passage `json:"verdicts,omitempty"`
	Defeats  Defeats   `json:"defeats,omitzero"`
}

// Goal is what finishing asks for, as the goal panel shows it.
type Goal struct {
	// When holds the goal back until the story has told it.
	When   *Cond  `json:"when,omitempty"`
	Text   string `json:"text,omitempty"`
	Level  int    `json:"level,omitempty"`
	Shards int    `json:"shards,omitempty"`
	Place  string `json:"place,omitempty" ref:"places"`
}

// Tide is the rise of Void pressure.
type Tide struct {
	// Days each add a point as they begin.
	Days []int `json:"days,omitempty"`
	// Limit is the pressure at which the run is lost. 0 means that the world has no pressure.
	Limit int `json:"limit,omitempty"`
	// SleeplessHours without sleep add a point, each time.
	SleeplessHours int `json:"sleeplessHours,omitempty"`
	// MercyShards spare the hero the last point, once.
	MercyShards int `json:"mercyShards,omitempty"`
}

// Act is a stage of the story. It begins once its condition holds, after the act before it.
type Act struct {
	Title string `json:"title" need:"true"`
	When  *Cond  `json:"when,omitempty"`
	Text  string `json:"text,omitempty"`
}

// Shard is the hero's from the moment its condition first holds.
type Shard struct {
	Record
	Name string `json:"name" need:"true"`
	Desc string `json:"desc,omitempty"`
	When *Cond  `json:"when" need:"true"`
	// Place is where it is won, for the estimate of the days that finishing needs.
	Place string `json:"place,omitempty" ref:"places"`
}

// Deed counts towards the mission while its condition holds.
type Deed struct {
	Record
	Label string `json:"label" need:"true"`
	When  *Cond  `json:"when" need:"true"`
	// Lasting keeps the deed done once the condition has held.
	Lasting bool `json:"lasting,omitempty"`
}

// Standing names a band of curse. The first whose CurseMax is not exceeded applies; the last may have none.
type Standing struct {
	Record
	Name     string `json:"name" need:"true"`
	CurseMax *int   `json:"curseMax,omitempty"`
}

// Ending is one way for the story to close.
type Ending struct {
	Record
	Title string `json:"title" need:"true"`
	When  *Cond  `json:"when,omitempty"`
	Text  string `json:"text" need:"true"`
}

// Defeats are the two ways to lose a run.
type Defeats struct {
	Deadline Defeat `json:"deadline,omitzero"`
	Void     Defeat `json:"void,omitzero"`
}

// Defeat is the page that closes a lost run.
type Defeat struct {
	Title string `json:"title" need:"true"`
	Text  string `json:"text" need:"true"`
}

// Epilogue is one section of the last pages. It is left out if none of its passages applies.
type Epilogue struct {
	Record
	Title    string    `json:"title" need:"true"`
	Passages []Passage `json:"passages" need:"true"`
	// Principal sections are always shown. Where a world has any, the others are folded away until asked for.
	Principal bool `json:"principal,omitempty"`
}

// Entry is a page of the journal, found on being at its place while its condition holds.
type Entry struct {
	Record
	Num   int    `json:"num" need:"true"`
	Title string `json:"title" need:"true"`
	Node  string `json:"node" need:"true" ref:"places"`
	When  *Cond  `json:"when,omitempty"`
	Text  string `json:"text" need:"true"`
	// ReadAloud shows the whole entry in the scene as it is found.
	ReadAloud bool `json:"readAloud,omitempty"`
}

// Rumor is told once, to a hero who sleeps at an inn.
type Rumor struct {
	Record
	When *Cond  `json:"when,omitempty"`
	Text string `json:"text" need:"true"`
}

// Contract is an epic battleground: accept it from the giver, beat the boss at the site, and return.
type Contract struct {
	Record
	Title    string `json:"title" need:"true"`
	Giver    string `json:"giver" need:"true" ref:"people"`
	Site     string `json:"site" need:"true" ref:"places"`
	Boss     string `json:"boss" need:"true" ref:"monsters"`
	Fee      int    `json:"fee" need:"true"`
	Keepsake string `json:"keepsake,omitempty" ref:"items"`
	When     *Cond  `json:"when,omitempty"`
	Haggle   Haggle `json:"haggle,omitzero"`
	// The texts, in the order that they are read.
	Offer    string `json:"offer" need:"true"`
	Accept   string `json:"accept,omitempty"`
	Approach string `json:"approach,omitempty"`
	Victory  string `json:"victory,omitempty"`
	Return   string `json:"return" need:"true"`
	OnReturn Bits   `json:"onReturn,omitempty"`
}

// Haggle is the one CHA check that can raise a contract's fee.
type Haggle struct {
	DC       int    `json:"dc" need:"true"`
	Raise    int    `json:"raise" need:"true"`
	PassText string `json:"passText,omitempty"`
	FailText string `json:"failText,omitempty"`
}
