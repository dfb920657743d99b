package world

// Person is someone to talk to.
type Person struct {
	Record
	Name       string `json:"name" need:"true"`
	Occupation string `json:"occupation,omitempty"`
	Node       string `json:"node" need:"true" ref:"places"`
	// When is true while the person is there.
	When *Cond `json:"when,omitempty"`
	// Desc is what the hero sees of them.
	Desc string `json:"desc,omitempty"`
	// The pools of talk. The first that applies is used: dearFriend, questActive, friendly, impartial.
	Impartial   []string `json:"impartial" need:"true"`
	QuestActive []string `json:"questActive,omitempty"`
	Friendly    []string `json:"friendly,omitempty"`
	DearFriend  []string `json:"dearFriend,omitempty"`
	// Once holds the lines that are said one time each, before any pool, in this order.
	Once []Line `json:"once,omitempty"`
	// Hireling offers to fight beside the hero for a wage.
	Hireling bool `json:"hireling,omitempty"`
}

// Line is said once, when its condition holds.
type Line struct {
	Record
	When *Cond    `json:"when,omitempty"`
	On   Occasion `json:"on,omitempty"`
	Text string   `json:"text" need:"true"`
	// Bits run after the line, so that a talk can start a quest or hand something over.
	Bits Bits `json:"bits,omitempty"`
}

// Occasion narrows when a one-time line is said. With none, it is said at any visit.
type Occasion string

// The occasions.
const (
	ThirdVisit Occasion = "third_visit"
	Farewell   Occasion = "farewell"
)

// Values lists the occasions.
func (Occasion) Values() []string { return []string{"third_visit", "farewell"} }

// Vendor sells its stock and buys anything that can be sold.
type Vendor struct {
	Record
	Name     string  `json:"name" need:"true"`
	Node     string  `json:"node" need:"true" ref:"places"`
	NPC      string  `json:"npc,omitempty" ref:"people"`
	When     *Cond   `json:"when,omitempty"`
	Greeting string  `json:"greeting,omitempty"`
	Stock    []Stock `json:"stock" need:"true"`
	// Deals change every price. The first that applies is used.
	Deals []Deal `json:"deals,omitempty"`
}

// Stock is one line of a vendor's wares.
type Stock struct {
	Item string `json:"item" need:"true" ref:"items"`
	// Price takes the place of the item's own.
	Price int `json:"price,omitempty"`
	// Limit is how many there are in a whole run. 0 means no limit.
	Limit int   `json:"limit,omitempty"`
	When  *Cond `json:"when,omitempty"`
	// Why is shown while When does not hold, in place of the reason that the game would give.
	Why string `json:"why,omitempty"`
}

// Deal sets a vendor's prices to a percentage of the usual.
type Deal struct {
	When    *Cond  `json:"when" need:"true"`
	Percent int    `json:"percent" need:"true"`
	Text    string `json:"text" need:"true"`
}
