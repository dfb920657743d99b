package world

// The size of the map, in cells of one degree.
const (
	Rows    = 90
	Columns = 360
)

// Cell is a square of the map: row = floor(70 − latitude), column = floor(longitude + 180).
type Cell struct {
	R int `json:"r" need:"true"`
	C int `json:"c" need:"true"`
}

// OnMap reports whether the cell exists.
func (c Cell) OnMap() bool { return c.R >= 0 && c.R < Rows && c.C >= 0 && c.C < Columns }

// Place is somewhere with a name. Several can share a cell; a traveller arrives at the first of them.
type Place struct {
	Record
	Label   string `json:"label" need:"true"`
	Terrain string `json:"terrain" need:"true" ref:"terrains"`
	Cell
	// Town names the cell on the map when several places share it. The first place's is used.
	Town string `json:"town,omitempty"`
	// Act is where the place falls in the story. It locks nothing.
	Act  int    `json:"act,omitempty"`
	Text string `json:"text" need:"true"`
	// Desc is one line, for the map and for the place's bead on the necklace.
	Desc string `json:"desc,omitempty"`
	// TextVariants take the place of Text.
	TextVariants []Passage `json:"textVariants,omitempty"`
	// Battle is the guardian. Loot is given once, after it.
	Battle *Battle   `json:"battle,omitempty"`
	Loot   []ItemRef `json:"loot,omitempty"`
	// Sleep makes the place an inn.
	Sleep     bool `json:"sleep,omitempty"`
	SleepCost int  `json:"sleepCost,omitempty"`
	// Board posts quests that have a rumor.
	Board         bool `json:"board,omitempty"`
	IsFishingLake bool `json:"isFishingLake,omitempty"`
	// FinalBattle makes the guardian the last fight.
	FinalBattle *FinalBattle `json:"finalBattle,omitempty"`
}

// MapName is what the map calls the place's cell.
func (p *Place) MapName() string {
	if p.Town != "" {
		return p.Town
	}
	return p.Label
}

// Battle is a fight against Count of one monster, one after another.
type Battle struct {
	Label string `json:"label,omitempty"`
	Key   string `json:"key" need:"true" ref:"monsters"`
	Count int    `json:"count,omitempty"`
}

// FinalBattle is what the last fight asks for.
type FinalBattle struct {
	MinLevel  int `json:"minLevel,omitempty"`
	MinShards int `json:"minShards,omitempty"`
}

// Road pins a road or sea lane between two places, beside those that are derived.
type Road struct {
	From string `json:"from" need:"true" ref:"places"`
	To   string `json:"to" need:"true" ref:"places"`
}

// Terrain is a kind of country or interior, with the monsters that live there.
type Terrain struct {
	Record
	Label    string   `json:"label" need:"true"`
	Icon     string   `json:"icon,omitempty"`
	Ground   Ground   `json:"ground" need:"true"`
	Monsters []string `json:"monsters,omitempty" ref:"monsters"`
	// Wild makes this the terrain of open cells that have its ground: inside Area if one is given,
	// and otherwise wherever no other terrain's Area claims them.
	Wild bool  `json:"wild,omitempty"`
	Area *Area `json:"area,omitempty"`
	// Texts describe an open cell, and RoadTexts one on a road. A cell always shows the same one.
	Texts     []string `json:"texts,omitempty"`
	RoadTexts []string `json:"roadTexts,omitempty"`
	// Encounter is the percent chance a step, where it differs from the rules' for the ground.
	Encounter   *int `json:"encounter,omitempty"`
	VoidTainted bool `json:"voidTainted,omitempty"`
}

// Area is a block of cells, edges included.
type Area struct {
	Top    int `json:"top" need:"true"`
	Bottom int `json:"bottom" need:"true"`
	Left   int `json:"left" need:"true"`
	Right  int `json:"right" need:"true"`
}

// Holds reports whether the cell lies in the area.
func (a *Area) Holds(c Cell) bool {
	return c.R >= a.Top && c.R <= a.Bottom && c.C >= a.Left && c.C <= a.Right
}
