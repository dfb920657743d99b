package realm

import (
	"time"

	"codexofconquest/internal/game"
	"codexofconquest/internal/realm/duel"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Entry asks to come in: with PlayerKey as a hero who is here already, and otherwise as a new one.
type Entry struct {
	Name      string       `json:"name"`
	PlayerKey string       `json:"playerKey"`
	Scores    world.Scores `json:"scores"`
	Deadline  bool         `json:"deadline"`
	Invite    string       `json:"invite"`
	// From is the caller's address, for the limits: see Service.Caller.
	From string `json:"-"`
}

// Ticket is a new session. SessionID and PlayerKey are for their owner alone.
type Ticket struct {
	SessionID string `json:"sessionId"`
	PID       string `json:"pid"`
	PlayerKey string `json:"playerKey"`
	Name      string `json:"name"`
}

// Who names a player in public.
type Who struct {
	PID  string `json:"pid"`
	Name string `json:"name"`
}

// Player is someone who is on.
type Player struct {
	Who
	Level int `json:"level"`
	world.Cell
	// Place is "" in open country.
	Place string `json:"place"`
}

// View is a hero as their own player sees them. It is lent for the length of a call, and is for reading only.
type View struct {
	Who
	// Game has no stream, so its Hash is public. Its Allies are those in the cell now.
	Game *game.Game
	// Seq is the number of the last command. The next is Seq + 1.
	Seq int64
	// Page is the text on show. The last change added the lines from Fresh on.
	Page  []words.Line
	Fresh int
	// Repeated is true if the command had been applied before, and so was not applied now.
	Repeated bool
	// Offers are the open trades and challenges, to this player and from them.
	Offers []Offer
	// Muted players are not heard. Blocked ones are not heard either, and can make no offers.
	Muted, Blocked []Who
	Duels          Tally
}

// Tally counts a hero's duels.
type Tally struct {
	Won   int `json:"won"`
	Lost  int `json:"lost"`
	Drawn int `json:"drawn"`
}

// Scope is how far talk carries.
type Scope string

// The scopes.
const (
	Local Scope = "local"
	World Scope = "world"
)

// Line is something said, and where.
type Line struct {
	ID string `json:"id"`
	Who
	Msg   string `json:"msg"`
	Scope Scope  `json:"scope"`
	world.Cell
	At time.Time `json:"at"`
}

// OfferKind is what an offer proposes.
type OfferKind string

// The kinds of offer.
const (
	TradeOffer OfferKind = "trade"
	DuelOffer  OfferKind = "duel"
)

// Offer is a trade or a challenge that awaits an answer. It never changes, so to accept its ID is to confirm its terms.
type Offer struct {
	ID   string    `json:"id"`
	Kind OfferKind `json:"kind"`
	From Who       `json:"from"`
	To   Who       `json:"to"`
	// Give goes from From to To, and Take the other way.
	Give    Lot       `json:"give,omitzero"`
	Take    Lot       `json:"take,omitzero"`
	Expires time.Time `json:"expires"`
}

// Lot is goods, with what a player needs to judge them.
type Lot struct {
	Gold  int    `json:"gold"`
	Items []Ware `json:"items"`
}

// Ware is some of one item.
type Ware struct {
	Item  string         `json:"item"`
	Count int            `json:"count"`
	Name  string         `json:"name"`
	Type  world.ItemType `json:"type"`
	// Does says what the item does for its present owner.
	Does string `json:"does,omitempty"`
}

// Duel is the public record of a duel. Its pairs have the challenger first.
type Duel struct {
	ID      string        `json:"id"`
	At      time.Time     `json:"at"`
	Players [2]Who        `json:"players"`
	Blocks  [2]duel.Block `json:"blocks"`
	Seed    uint32        `json:"seed"`
	// Winner is a pid, or "" for a draw.
	Winner string `json:"winner"`
}

// Replay fights the duel again, blow for blow.
func (d Duel) Replay() duel.Result {
	return duel.Fight(d.Blocks[duel.Challenger], d.Blocks[duel.Defender], d.Seed)
}

// Run is a finished story, in the table of the best.
type Run struct {
	Who
	// Ending is the ending's id, and Title its title.
	Ending   string    `json:"ending"`
	Title    string    `json:"title"`
	Day      int       `json:"day"`
	Level    int       `json:"level"`
	Deaths   int       `json:"deaths"`
	Deadline bool      `json:"deadline"`
	At       time.Time `json:"at"`
}

// EventKind names an event on a stream.
type EventKind string

// The events.
const (
	Connected      EventKind = "connected"       // Player is the listener
	Chat           EventKind = "chat"            // Line
	PlayerArrived  EventKind = "player_arrived"  // Player, now in the listener's cell
	PlayerLeft     EventKind = "player_left"     // Player, as last seen in the listener's cell
	TradeOffered   EventKind = "trade_offered"   // Offer
	TradeCompleted EventKind = "trade_completed" // Offer
	TradeCancelled EventKind = "trade_cancelled" // Offer and Why
	DuelChallenged EventKind = "duel_challenged" // Offer
	DuelCompleted  EventKind = "duel_completed"  // Duel; onlookers get it too
	DuelCancelled  EventKind = "duel_cancelled"  // Offer and Why
)

// Event is news for a player. It has the fields that its kind names.
type Event struct {
	Kind   EventKind `json:"kind"`
	Player *Player   `json:"player,omitempty"`
	Line   *Line     `json:"line,omitempty"`
	Offer  *Offer    `json:"offer,omitempty"`
	Duel   *Duel     `json:"duel,omitempty"`
	Why    string    `json:"why,omitempty"`
}
