package frame

import (
	"net/url"
	"slices"

	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldfs"
)

// Shelf is a top-level key of a world's files, as the editor presents it.
type Shelf struct {
	Key, Label string
	// Noun is one of its records. It is empty for world, rules and lake, which stand once.
	Noun  string
	Icon  art.IconName
	About string
}

// Sections are in the order of the navigation.
var Sections = []Shelf{
	{"world", "Story", "", "book", "The title, the start, the acts and the endings."},
	{"quests", "Quests", "quest", "scroll", "What there is to do: scenes, choices, checks and fights."},
	{"places", "Places", "place", "door", "Where the hero can stand, sleep and meet people."},
	{"people", "People", "person", "speech", "Who lives here, and what they say."},
	{"monsters", "Monsters", "monster", "paw", "What is fought, and what it leaves behind."},
	{"items", "Items", "item", "bag", "What is carried, bought and given."},
	{"vendors", "Vendors", "vendor", "scales", "Who sells what, and at which price."},
	{"contracts", "Contracts", "contract", "sword", "A giver, a monster and a fee."},
	{"terrains", "Terrains", "terrain", "tent", "Kinds of country, and what roams there."},
	{"roads", "Roads", "road", "boot", "Roads that you pin. All others are drawn for you."},
	{"journal", "Journal", "entry", "quill", "Pages that the hero finds and reads."},
	{"rumors", "Rumours", "rumour", "eye", "What is overheard at inns."},
	{"epilogues", "Epilogues", "epilogue", "moon", "What became of everyone."},
	{"lake", "Lake", "", "fish", "Where bait is found, and whom there is to outfish."},
	{"rules", "Rules", "", "cog", "The figures of the game. Only those that you change are written down."},
}

// SectionOf finds a section by its key.
func SectionOf(key string) (Shelf, bool) {
	if i := slices.IndexFunc(Sections, func(s Shelf) bool { return s.Key == key }); i >= 0 {
		return Sections[i], true
	}
	return Shelf{}, false
}

// SectionURL is a section's table, or the form of world, rules or lake.
func SectionURL(section string) string { return "/edit/" + section }

// RecordURL is a record's form. The id is "" for world, rules and lake, and "FROM TO" for a road.
func RecordURL(section, id string) string {
	if id == "" {
		return SectionURL(section)
	}
	return SectionURL(section) + "/" + url.PathEscape(id)
}

// NewURL is the form for a new record, with some of its fields filled in, as in {"r": "12", "c": "190"}.
func NewURL(section string, presets map[string]string) string {
	query := url.Values{}
	for name, value := range presets {
		query.Set(name, value)
	}
	return (&url.URL{Path: "/edit/new/" + section, RawQuery: query.Encode()}).String()
}

// FindingURL is the form of the record that a finding is about, or "" for a fault of a whole file.
func FindingURL(finding worldfs.Finding) string {
	if _, known := SectionOf(finding.Section); !known {
		return ""
	}
	return RecordURL(finding.Section, finding.Key)
}
