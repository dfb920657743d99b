package frame

import (
	"net/url"
	"slices"
	"sync"

	"codexofconquest/internal/schema"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldfs"
)

// Shelf is a section of a world's files, with its picture.
type Shelf struct {
	*schema.Section
	Icon art.IconName
}

// Sections are in the order of the navigation.
var Sections = sync.OnceValue(func() []Shelf {
	of := schema.Of
	return []Shelf{
		{of("world"), "book"}, {of("quests"), "scroll"}, {of("places"), "door"}, {of("people"), "speech"}, {of("monsters"), "paw"},
		{of("items"), "bag"}, {of("vendors"), "scales"}, {of("contracts"), "sword"}, {of("terrains"), "tent"}, {of("roads"), "boot"},
		{of("journal"), "quill"}, {of("rumors"), "eye"}, {of("epilogues"), "moon"}, {of("lake"), "fish"}, {of("rules"), "cog"},
	}
})

// SectionOf finds a section by its name.
func SectionOf(name string) (Shelf, bool) {
	if i := slices.IndexFunc(Sections(), func(s Shelf) bool { return s.Name == name }); i >= 0 {
		return Sections()[i], true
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
