package world

import "slices"

// ClosedSet is a string type with a fixed list of values. Any other value is a load error.
type ClosedSet interface{ Values() []string }

// Tier is how dangerous a monster is.
type Tier string

// Values lists the tiers from weakest to strongest.
func (Tier) Values() []string { return []string{"trivial", "easy", "medium", "hard", "deadly"} }

// Rank is the tier's place in Values.
func (t Tier) Rank() int { return slices.Index(t.Values(), string(t)) }

// Ability is one of the six scores. World files may write it in any letter case.
type Ability string

// The six abilities.
const (
	STR Ability = "STR"
	DEX Ability = "DEX"
	CON Ability = "CON"
	INT Ability = "INT"
	WIS Ability = "WIS"
	CHA Ability = "CHA"
)

// Values lists the abilities in the order of a character sheet.
func (Ability) Values() []string { return []string{"STR", "DEX", "CON", "INT", "WIS", "CHA"} }

// Abilities lists the six in the order of a character sheet.
func Abilities() []Ability { return []Ability{STR, DEX, CON, INT, WIS, CHA} }

// Ground is what a terrain looks like, in its picture and on the map.
type Ground string

// Sea is the ground of sea lanes and open water.
const Sea Ground = "sea"

// Values lists the grounds. Open country has one of those up to sea; the rest belong to places.
func (Ground) Values() []string {
	return []string{
		"plains", "forest", "taiga", "tundra", "ice", "highlands", "mountains", "steppe", "savanna",
		"desert", "swamp", "jungle", "beach", "sea",
		"lake", "village", "city", "harbour", "castle", "temple", "ruins", "camp",
		"hall", "library", "arena", "cave", "crypt",
	}
}

// Shape is a monster's silhouette.
type Shape string

// Values lists the shapes.
func (Shape) Values() []string {
	return []string{
		"rogue", "soldier", "brawler", "mage", "hag", "goblin", "giant", "skeleton", "corpse", "ghost", "fiend",
		"wolf", "bear", "boar", "stag", "horse", "cat", "rat", "bird", "bat", "serpent", "toad",
		"spider", "insect", "fish", "eel", "crab", "kraken", "dragon", "tree", "ooze", "construct",
	}
}

// Trait is what a boss gains as a phase begins.
type Trait string

// The traits of bosses.
const (
	ExtraAttack  Trait = "extra_attack"
	Regeneration Trait = "regeneration"
	Guard        Trait = "guard"
	WindUp       Trait = "wind_up"
)

// Values lists the traits.
func (Trait) Values() []string { return []string{"extra_attack", "regeneration", "guard", "wind_up"} }
