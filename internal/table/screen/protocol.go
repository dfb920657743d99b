package screen

import (
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
)

// Verb is what an order asks for. With none, the screen is only redrawn.
type Verb string

// The verbs that change what one tab shows.
const (
	Show      Verb = "show" // the Panel in Text
	Look      Verb = "look" // at the Pane in Text
	Aim       Verb = "target"
	AimAtSide Verb = "target-side"
	Several   Verb = "several"
	ActAs     Verb = "act-as"
	Favour    Verb = "favour" // advantage if Flag, or else disadvantage
	Wait      Verb = "wait"
	AskForget Verb = "ask-forget"
	// Scout says that an encounter is being rolled, which is slow, and has the page ask for it next.
	Scout Verb = "scout"
)

// The verbs of history and files. Text is the name of a kept file, and Flag says that it is a party.
const (
	Undo   Verb = "undo"
	Redo   Verb = "redo"
	Keep   Verb = "keep"
	Recall Verb = "recall"
	Forget Verb = "forget"
	Export Verb = "export"
	Import Verb = "import"
	// Salvage exports a save that cannot be read, and Unshelve forgets the monsters that were loaded from files.
	Salvage  Verb = "salvage"
	Unshelve Verb = "unshelve"
)

// The verbs that Page.Commands turns into the tracker's commands.
const (
	Roll        Verb = "roll"
	Note        Verb = "note"
	Summon      Verb = "summon"
	AddTyped    Verb = "add"
	Encounter   Verb = "encounter"
	Edit        Verb = "edit"
	Learn       Verb = "learn"
	Unlearn     Verb = "unlearn"
	Hide        Verb = "hide"
	Move        Verb = "move"
	Remove      Verb = "remove"
	Initiative  Verb = "initiative"
	Next        Verb = "next"
	End         Verb = "end"
	Rest        Verb = "rest"
	Clear       Verb = "clear"
	Damage      Verb = "damage"
	Heal        Verb = "heal"
	Use         Verb = "use"
	Attack      Verb = "attack"
	Check       Verb = "check"
	Save        Verb = "save"
	Afflict     Verb = "afflict"
	Cure        Verb = "cure"
	Concentrate Verb = "concentrate"
	DeathSave   Verb = "death-save"
	Stabilise   Verb = "stabilise"
	Answer      Verb = "answer"
	ApplyAll    Verb = "apply-all"
)

// Order is what a control asks for. The rest comes from the page's fields.
type Order struct {
	Verb Verb     `json:"verb,omitempty"`
	Who  table.ID `json:"who,omitempty"`
	Text string   `json:"text,omitempty"`
	Flag bool     `json:"flag,omitempty"`
}

// Request is an order as the page sends it.
type Request struct {
	Op    ui.Op `json:"op"`
	Order Order `json:"order"`
}

// Panel is what the middle of the screen shows.
type Panel string

// The panels.
const (
	TurnPanel    Panel = ""
	AddPanel     Panel = "add"
	SavePanel    Panel = "save"
	EffectsPanel Panel = "effects"
	EditPanel    Panel = "edit"
	OddsPanel    Panel = "odds"
	FilesPanel   Panel = "files"
	KeysPanel    Panel = "keys"
)

// Pane is the column that a narrow screen shows.
type Pane string

// The panes.
const (
	ActPane   Pane = ""
	OrderPane Pane = "order"
	DicePane  Pane = "dice"
)

// View is what one tab is showing. The tab keeps it, and sends it back with each request.
type View struct {
	// Seen marks the table that the tab has seen, so that a stale tab cannot act.
	Seen    string     `json:"seen,omitempty"`
	Panel   Panel      `json:"panel,omitempty"`
	Pane    Pane       `json:"pane,omitempty"`
	Targets []table.ID `json:"targets,omitempty"`
	Several bool       `json:"several,omitempty"`
	// Actor acts out of turn.
	Actor table.ID   `json:"actor,omitempty"`
	Edge  table.Edge `json:"edge,omitzero"`
	// Waits is true while damage is held for the game master to apply.
	Waits bool `json:"waits,omitempty"`
	// Rolled is the last encounter that was asked for, so that another like it is one press away.
	Rolled table.RollEncounter `json:"rolled,omitzero"`
}
