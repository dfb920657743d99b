package game

import (
	"fmt"
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// Restore takes up a saved state, in a world that may have been edited since. It follows renamed ids, sets
// aside what no longer exists, and returns a notice of each such thing. An error means a damaged state.
func Restore(land Land, state State) (g *Game, notices []string, err error) {
	if err := state.validate(); err != nil {
		return nil, nil, err
	}
	g = &Game{Land: land, State: state}
	m := &mender{Game: g}
	m.followRenames()
	m.mendHero()
	m.mendStory()
	m.mendRecords()
	m.mendWhereabouts()
	m.mendEncounter()
	g.dropStaleFocus()
	if m.err != nil {
		return nil, nil, m.err
	}
	g.SetAllies(g.Allies)
	g.settle()
	// An edit can open a scene here and now, and its text would otherwise never be read.
	for _, e := range g.takeEvents() {
		if told, ok := e.(event.Told); ok {
			m.notices = append(m.notices, told.Text)
		}
	}
	return g, m.notices, nil
}

func (m *mender) mendHero() {
	h := &m.Hero
	item := kind{"item", func(id string) (string, bool) {
		if h.Made[id] != nil {
			return id, true
		}
		return m.World.Follow(world.Items, id)
	}}
	stackID := func(stack *hero.Stack) *string { return &stack.Item }
	// What comes back from a grave that has since been emptied would have nowhere to go, so all of it returns to the bag.
	for _, grave := range m.Graves {
		shelveList(m, "bag", item, &grave.Items, stackID)
	}
	mendList(m, "bag", item, &h.Bag, stackID)
	stacks := h.Bag
	h.Bag = nil
	for _, stack := range stacks {
		h.Add(stack.Item, stack.Count)
	}
	slots := map[world.ItemType]*string{world.Weapon: &h.Equipped.Weapon, world.Dagger: &h.Equipped.Dagger, world.Shield: &h.Equipped.Shield}
	for gear, slot := range slots {
		if *slot, _ = item.follow(*slot); h.Count(*slot) == 0 || m.Sheet().Item(*slot).Type != gear {
			*slot = ""
		}
	}
	h.ShieldUp = h.ShieldUp && h.Equipped.Shield != ""
}

func (m *mender) mendStory() {
	story, quests := &m.Story, m.kind("quest", world.Quests)
	mendMap(m, "quests", quests, &story.Quests)
	var active []string
	for _, id := range slices.Concat(story.Active, sortedKeys(story.Quests)) {
		if id, _ := quests.follow(id); story.Status(id) == quest.Active && !slices.Contains(active, id) {
			active = append(active, id)
		}
	}
	story.Active = active

	ofQuest := kind{"quest", func(id string) (string, bool) {
		now, known := quests.follow(id)
		return now, known || id == ""
	}}
	questID := func(scene **quest.Scene) *string { return &(*scene).Quest }
	if scene := story.Scene(); scene != nil && m.Encounter != nil && m.Encounter.Source == Staged {
		if _, known := ofQuest.follow(scene.Quest); !known {
			m.dropEncounter()
		}
	}
	shelveList(m, "scenes", ofQuest, &story.Scenes, questID)
	mendList(m, "scenes", ofQuest, &story.Parked, questID)
	// What comes back from the shelf has not been through validate.
	story.Parked = slices.DeleteFunc(story.Parked, func(scene *quest.Scene) bool { return len(scene.Bits) == 0 || m.unbegun(scene) })
	for _, scene := range slices.Concat(story.Scenes, story.Parked) {
		m.renameWithin(&scene.Bits)
		scene.Place, _ = m.World.Follow(world.Places, scene.Place)
		if scene.Quest != "" {
			scene.ID = scene.Quest
		}
	}
}

func (m *mender) mendRecords() {
	places, people, monsters := m.kind("place", world.Places), m.kind("person", world.People), m.kind("monster", world.Monsters)
	itself := func(id *string) *string { return id }
	mendMap(m, "visits", places, &m.Visits)
	mendMap(m, "bonds", people, &m.Bonds)
	mendMap(m, "promises", m.kind("contract", world.Contracts), &m.Promises)
	mendMap(m, "bought", m.kind("vendor", world.Vendors), &m.Bought)
	mendMap(m, "kills", monsters, &m.Kills)
	mendMap(m, "caught", monsters, &m.Angling.Caught)
	mendMap(m, "battles", kind{"battle", m.followCode}, &m.Battles)
	mendMap(m, "attempts", kind{"battle", m.followCode}, &m.Attempts)
	mendList(m, "beads", places, &m.Beads, itself)
	mendList(m, "shards", m.kind("shard", world.Shards), &m.Shards, itself)
	mendList(m, "deeds", m.kind("deed", world.Deeds), &m.Deeds, itself)
	mendList(m, "journal", m.kind("journal entry", world.Journal), &m.Journal, itself)
	mendList(m, "anglers", m.kind("angler", world.Anglers), &m.Angling.Beaten, itself)
	if hired := m.Hireling; hired != "" {
		if m.Hireling, _ = people.follow(hired); m.Hireling == "" {
			m.notices = append(m.notices, "Your hireling is no longer part of this world, and has left you.")
		}
	}
	// A story whose ending has been withdrawn has more to tell, and can end again.
	if m.Finish != nil && m.Finish.Ending != "" {
		if m.Finish.Ending, _ = m.World.Follow(world.Endings, m.Finish.Ending); m.Finish.Ending == "" {
			m.Finish = nil
			m.notices = append(m.notices, "The story now goes on past the ending that you reached.")
		}
	}
}

// followCode follows a battle's code where it is the former id of a record. Any other code stands as it is.
func (m *mender) followCode(code string) (string, bool) {
	for _, collection := range []world.Collection{world.Places, world.Contracts, world.Monsters} {
		if now, known := m.World.Follow(collection, code); known {
			return now, true
		}
	}
	return code, true
}

func (m *mender) mendWhereabouts() {
	w := m.World
	if m.Checkpoint, _ = w.Follow(world.Places, m.Checkpoint); m.Checkpoint == "" {
		m.Checkpoint = w.Campaign.Start
	}
	m.Place, _ = w.Follow(world.Places, m.Place)
	if m.Place == "" && (len(w.PlacesAt(m.Cell)) > 0 || !m.joined(m.Cell)) {
		place := m.nearestPlace(m.Cell)
		m.Place = place.ID
		m.notices = append(m.notices, fmt.Sprintf("The map has changed, and you find yourself at %s.", place.Label))
	}
	if place := m.Here(); place != nil {
		m.Cell = place.Cell
		entry(&m.Visits, place.ID)
	}
	entry(&m.Visits, m.Checkpoint)
	for _, grave := range m.Graves {
		if !m.joined(grave.Cell) {
			grave.Cell = m.nearestPlace(grave.Cell).Cell
		}
	}
	if journey := m.Journey; journey != nil {
		if journey.Place, _ = w.Follow(world.Places, journey.Place); journey.Place != "" {
			journey.To = w.Place(journey.Place).Cell
		}
		if journey.To == m.Cell || m.Route(journey.To) == nil {
			m.Journey = nil
		}
	}
}

// joined reports whether the places can still be reached from a cell.
func (m *mender) joined(cell world.Cell) bool {
	return len(m.World.PlacesAt(cell)) > 0 || m.Atlas.Walkable(cell) && m.routeBetween(cell, m.nearestPlace(cell).Cell) != nil
}

func (m *mender) nearestPlace(cell world.Cell) *world.Place {
	nearest := &m.World.Places[0]
	for i := range m.World.Places {
		if place := &m.World.Places[i]; Distance(cell, place.Cell) < Distance(cell, nearest.Cell) {
			nearest = place
		}
	}
	return nearest
}

func (m *mender) mendEncounter() {
	e := m.Encounter
	if e == nil {
		return
	}
	monsters, former := m.kind("monster", world.Monsters), e.Monster
	e.Monster, _ = monsters.follow(former)
	if e.Code != "" {
		e.Code, _ = m.followCode(e.Code)
	}
	switch {
	case e.Monster == "":
		m.notice(monsters, former)
		m.dropEncounter()
	case e.Source == Boss && m.Promises[e.Code] == nil, e.Source == Guardian && e.Code != m.Place:
		m.dropEncounter()
	default:
		e.Fight.FoeHP = min(e.Fight.FoeHP, m.Enemy().HP)
		e.Fight.Phase = min(e.Fight.Phase, len(m.Enemy().Phases))
	}
}

func (m *mender) dropEncounter() {
	m.Encounter, m.Hero.HP = nil, max(1, m.Hero.HP)
	m.notices = append(m.notices, "The fight that you were in is no longer part of this world, so it is over.")
}
