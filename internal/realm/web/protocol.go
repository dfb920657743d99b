package web

import (
	"codexofconquest/internal/game"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

// The requests that a realm adds to the game's. host.js names those that are not safe to send twice.
const (
	opLook      ui.Op = "look" // sent by the script when there is news
	opTick      ui.Op = "tick" // sent by the script while a replay runs
	opEnter     ui.Op = "enter"
	opShow      ui.Op = "show"
	opLeave     ui.Op = "leave"
	opDismiss   ui.Op = "dismiss"
	opSay       ui.Op = "say"
	opScope     ui.Op = "scope"
	opMute      ui.Op = "mute"
	opBlock     ui.Op = "block"
	opFind      ui.Op = "find"
	opTrade     ui.Op = "trade"
	opCount     ui.Op = "count"
	opOffer     ui.Op = "offer"
	opChallenge ui.Op = "challenge"
	opAccept    ui.Op = "accept"
	opCancel    ui.Op = "cancel"
	opWatch     ui.Op = "watch"
)

// The screens and panels that a realm adds.
const (
	enterScreen ui.Screen = "enter"
	keyScreen   ui.Screen = "key"
	leaveScreen ui.Screen = "leave"

	talkPanel    ui.Panel = "talk"
	playersPanel ui.Panel = "players"
	recordsPanel ui.Panel = "records"
	tradePanel   ui.Panel = "trade"
	duelPanel    ui.Panel = "duel"
)

// The fields that a realm adds.
const (
	deadlineField = "deadline"
	inviteField   = "invite"
	keyField      = "playerKey"
	talkField     = "talk"
	giveField     = "giveGold"
	takeField     = "takeGold"
)

// order is what a control of the realm's sends.
type order struct {
	Screen ui.Screen   `json:"screen,omitempty"`
	Who    realm.Who   `json:"who,omitzero"`
	ID     string      `json:"id,omitempty"` // of an offer, or an item
	On     bool        `json:"on,omitempty"`
	Count  int         `json:"count,omitempty"`
	Scope  realm.Scope `json:"scope,omitempty"`
	To     *world.Cell `json:"to,omitempty"`
	Draft  *draft      `json:"draft,omitempty"`
	Replay replay      `json:"replay,omitzero"`
}

type request struct {
	ui.Request
	order
	At   position `json:"at"`
	Kept kept     `json:"kept"`
	// Tidings are what the stream has brought since the last look.
	Tidings []tiding `json:"tidings"`
	// Forgetful is true if the browser cannot store what it is given to keep.
	Forgetful bool `json:"forgetful"`
}

// kept is what the browser stores, and sends with each request. It goes to no one but its owner.
type kept struct {
	Key      string      `json:"key,omitempty"`
	Session  string      `json:"session,omitempty"`
	Settings ui.Settings `json:"settings,omitzero"`
}

// position is what one tab is showing.
type position struct {
	ui.Position
	// Seq is the number that the tab's next command carries, so that one sent twice is applied once.
	Seq int64 `json:"seq,omitempty"`
	// Refusal and Recap last until the player's next request, whatever news comes meanwhile.
	Refusal string `json:"refusal,omitempty"`
	Recap   bool   `json:"recap,omitempty"`
	// Notice lasts until the next command, or until it is dismissed.
	Notice tiding      `json:"notice,omitzero"`
	Scope  realm.Scope `json:"scope,omitempty"`
	// Read is the id of the last line of talk that has been read.
	Read uint64 `json:"read,omitempty"`
	// Partner is whom the trade panel is about, and Weighed the offer that it showed when the player last asked.
	Partner realm.Who `json:"partner,omitzero"`
	Weighed string    `json:"weighed,omitempty"`
	Draft   *draft    `json:"draft,omitempty"`
	Replay  replay    `json:"replay,omitzero"`
}

// draft is a trade being drawn up.
type draft struct {
	Give game.Goods `json:"give"`
	Take game.Goods `json:"take"`
}

// replay is a duel being watched.
type replay struct {
	Duel    string `json:"duel"`
	Blows   int    `json:"blows,omitempty"`
	Running bool   `json:"running,omitempty"`
}

type response struct {
	ui.Response
	At   position `json:"at"`
	Kept kept     `json:"kept"`
	// Unasked is true of an answer to the script's own request, which must not move the focus or the scroll.
	Unasked bool `json:"unasked,omitempty"`
	// Live is true while the page should listen for news, and Ticking while it should send opTick.
	Live    bool `json:"live,omitempty"`
	Ticking bool `json:"ticking,omitempty"`
	// Said is true if the talk field was spoken, and so should be emptied.
	Said bool `json:"said,omitempty"`
}
