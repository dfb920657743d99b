package worldfs

import (
	"slices"
	"strconv"

	"codexofconquest/internal/world"
)

// Quests are most of a large world, and whether one is sound turns only on its own text, on its id being unique,
// and on the ids that it names. So a Reload validates no more than that for a file that was sound before.

// mention is an id that must exist.
type mention struct {
	collection world.Collection
	id         string
}

// exists reports whether the world has an id.
func (v *validator) exists(m mention) bool {
	if v.known[m.collection] == nil {
		v.known[m.collection] = map[string]bool{}
		for _, id := range v.World.IDs(m.collection) {
			v.known[m.collection][id] = true
		}
	}
	return v.known[m.collection][m.id]
}

// unvetted gives the content with each quest that needs no validation cut down to its identity, and their files.
func (v *validator) unvetted() (*world.Content, map[*File]bool) {
	vetted := map[*File]bool{}
	for _, file := range v.Files {
		if mentions := file.mentions.Load(); mentions != nil && !slices.ContainsFunc(*mentions, func(m mention) bool { return !v.exists(m) }) {
			vetted[file] = true
		}
	}
	content := v.World.Content
	if len(vetted) == 0 {
		return &content, nil
	}
	content.Quests = make([]world.Quest, len(content.Quests))
	for i, from := range v.origins["quests"] {
		if vetted[from.file] {
			content.Quests[i].Record = v.World.Quests[i].Record
		} else {
			content.Quests[i] = v.World.Quests[i]
		}
	}
	return &content, vetted
}

// questFile gives the file of the quest that a location lies in, or nil.
func (v *validator) questFile(at world.Location) *File {
	if len(at) < 2 || at[0] != "quests" {
		return nil
	}
	index, _ := strconv.Atoi(at[1])
	return v.origins["quests"][index].file
}

// vet notes the ids that the quests of each sound file name.
func (v *validator) vet(refs []world.Ref, vetted map[*File]bool) {
	mentions, faulty := map[*File][]mention{}, map[string]bool{}
	for _, ref := range refs {
		if file := v.questFile(ref.At); file != nil && !ref.Soft {
			mentions[file] = append(mentions[file], mention{ref.Collection, ref.ID})
		}
	}
	for _, finding := range v.findings {
		faulty[finding.File] = true
	}
	for _, file := range v.Files {
		if !vetted[file] && !faulty[file.Path] && len(file.faults) == 0 {
			file.mentions.Store(new(mentions[file]))
		}
	}
}
