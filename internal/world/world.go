// Package world holds the records that a game is made of, and their indexes.
//
// A loader fills a Content and calls New. From then on the World is immutable:
//
//	w := world.New(content)
//	start := w.Place(w.Campaign.Start)
//
// The JSON tags are the field names of world files. A field tagged need must be given. A field tagged
// ref holds ids of that collection, as a string, a list, or the keys of a map.
package world

// Content is everything that a world's files hold. Each field is a top-level key of a file.
type Content struct {
	Campaign  Campaign   `json:"world"`
	Rules     Rules      `json:"rules"`
	Lake      Lake       `json:"lake,omitzero"`
	Terrains  []Terrain  `json:"terrains,omitempty"`
	Places    []Place    `json:"places,omitempty"`
	Roads     []Road     `json:"roads,omitempty"`
	People    []Person   `json:"people,omitempty"`
	Monsters  []Monster  `json:"monsters,omitempty"`
	Items     []Item     `json:"items,omitempty"`
	Vendors   []Vendor   `json:"vendors,omitempty"`
	Quests    []Quest    `json:"quests,omitempty"`
	Contracts []Contract `json:"contracts,omitempty"`
	Journal   []Entry    `json:"journal,omitempty"`
	Rumors    []Rumor    `json:"rumors,omitempty"`
	Epilogues []Epilogue `json:"epilogues,omitempty"`
}

// Record is the identity that every record has.
type Record struct {
	ID string `json:"id" need:"true"`
	// FormerIDs are the record's earlier ids, which saves follow.
	FormerIDs []string `json:"formerIds,omitempty"`
}

// Identity lets generic code reach the Record inside any record.
func (r Record) Identity() Record { return r }

// Passage is text that applies while its condition holds. Of a list, the first that applies is used.
type Passage struct {
	// Flag is short for when: {flags: [flag]}.
	Flag string `json:"flag,omitempty"`
	When *Cond  `json:"when,omitempty"`
	Text string `json:"text" need:"true"`
}
