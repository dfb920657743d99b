package editor

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
)

// newDraft is a record that needs only a name to be sound.
func (s *sitting) newDraft(presets url.Values) *draft.Node {
	root, w := draft.New(s.section), s.now.World
	home := cmp.Or(w.Place(w.Campaign.Start), &world.Place{})
	root.Walk(func(n *draft.Node) {
		if field := n.Shape(); field.Kind == schema.Reference && (n.Field.Required || n.Name == "activateNode") {
			n.Text = s.likelyID(world.Collection(field.Target), home)
		}
	})
	switch s.section.Name {
	case "places":
		cell := freeCellNear(w, home.Cell)
		root.Set("r", strconv.Itoa(cell.R))
		root.Set("c", strconv.Itoa(cell.C))
	case "monsters":
		// The checker wants every monster to leave something.
		root.Do("add", "trophy", "").Set("sell", "2")
	case "roads":
		if last := len(w.Places) - 1; last >= 0 {
			root.Set("to", w.Places[last].ID)
		}
	case "journal":
		last := 0
		for _, entry := range w.Journal {
			last = max(last, entry.Num)
		}
		root.Set("num", strconv.Itoa(last+1))
	}
	for name := range presets {
		root.Set(name, presets.Get(name))
	}
	return root
}

func (s *sitting) likelyID(target world.Collection, home *world.Place) string {
	switch ids := s.now.World.IDs(target); {
	case target == world.Places:
		return home.ID
	case target == world.Terrains:
		return home.Terrain
	case target == world.Items && s.now.World.Item(s.now.World.Rules.Loot.Fallback) != nil:
		return s.now.World.Rules.Loot.Fallback
	case len(ids) > 0:
		return ids[0]
	}
	return ""
}

// freeCellNear is the nearest land with no place on it, or else the cell itself.
func freeCellNear(w *world.World, home world.Cell) world.Cell {
	earth := atlas.New(world.New(world.Content{Rules: w.Rules})) // with no places, it has no sea lanes
	for reach := 1; reach <= 10; reach++ {
		for r := max(0, home.R-reach); r <= min(world.Rows-1, home.R+reach); r++ {
			for c := max(0, home.C-reach); c <= min(world.Columns-1, home.C+reach); c++ {
				if cell := (world.Cell{R: r, C: c}); earth.Walkable(cell) && len(w.PlacesAt(cell)) == 0 {
					return cell
				}
			}
		}
	}
	return home
}

// suggestions has what the blank controls of a new record will be saved as, by path.
func (s *sitting) suggestions() map[string]string {
	suggested := map[string]string{}
	if !s.isNew {
		return suggested
	}
	for _, blank := range s.root.Blanks() {
		if blank.IsList() && len(blank.Kids) > 0 {
			blank = blank.Kids[0]
		}
		switch {
		case blank.Path == "id":
			suggested["id"] = s.unusedID(s.root.Word(s.section.Title))
		case blank.Path == "trophy.0.name":
			suggested[blank.Path] = strings.TrimSpace(s.root.Word("name") + " Trophy")
		case blank.Field.Kind == schema.Prose && blank.Path != s.section.Title && !strings.HasPrefix(blank.Path, "bits."):
			suggested[blank.Path] = draft.Unwritten
		}
	}
	return suggested
}

// unusedID makes an id of a name's first few words.
func (s *sitting) unusedID(name string) string {
	const mostWords = 5
	words := strings.Split(world.Slug(strings.NewReplacer("'", "", "’", "").Replace(name)), "_")
	stem := cmp.Or(strings.Join(words[:min(len(words), mostWords)], "_"), world.Slug("new "+s.section.Noun))
	for id, n := stem, 2; ; id, n = stem+"_"+strconv.Itoa(n), n+1 {
		_, _, _, written := s.now.Record(s.section.Name, id)
		if _, known := s.now.World.Follow(world.Collection(s.section.Name), id); !written && !known {
			return id
		}
	}
}

// takeSuggestions fills a new record's blanks, unless there are others that only the author can fill.
func (s *sitting) takeSuggestions() {
	suggested := s.suggestions()
	if len(suggested) < len(s.root.Blanks()) {
		return
	}
	for path, text := range suggested {
		s.root.At(path).Text = text
	}
	if s.section.Name == "quests" && draft.Same(s.root.Kid("bits"), nil) && draft.Same(s.root.Kid("completion"), nil) {
		if narration := s.root.Do("add", "bits", "narrative"); narration != nil {
			narration.Set("msg", draft.Unwritten)
		}
	}
}
