package world

import (
	"cmp"
	"slices"
)

// World is Content with its indexes. Every lookup by id gives nil for an id that it does not have.
type World struct {
	Content

	terrains  table[Terrain]
	places    table[Place]
	people    table[Person]
	monsters  table[Monster]
	items     table[Item]
	vendors   table[Vendor]
	quests    table[Quest]
	contracts table[Contract]
	entries   table[Entry]

	allItems   []Item
	cells      map[Cell][]*Place
	sites      map[string]*Site
	offers     map[string][]*Contract
	fish       map[fishKey]*Monster
	lakeMagic  []*Item
	roadScenes []*Quest
	posted     map[Cell][]*Quest
	gateFlags  map[string]bool
	tales      []*Tale
	taleByArc  map[string]*Tale
}

// Site is what belongs to one place, in the order of the world's files.
type Site struct {
	People    []*Person
	Vendors   []*Vendor
	Quests    []*Quest
	Entries   []*Entry
	Contracts []*Contract
}

type fishKey struct {
	rank  int
	night bool
}

type identified interface{ Identity() Record }

// table finds records by id, and by former id.
type table[T identified] struct {
	byID    map[string]*T
	renamed map[string]string
}

func newTable[T identified](records []T) table[T] {
	t := table[T]{make(map[string]*T, len(records)), map[string]string{}}
	for i := range records {
		identity := records[i].Identity()
		t.byID[identity.ID] = &records[i]
		for _, former := range identity.FormerIDs {
			t.renamed[former] = identity.ID
		}
	}
	return t
}

func (t table[T]) follow(id string) (string, bool) {
	if t.byID[id] != nil {
		return id, true
	}
	now, ok := t.renamed[id]
	return now, ok
}

// New indexes content. It accepts broken content, so that a loader can report on it.
func New(content Content) *World {
	w := &World{Content: content}
	w.allItems = gatherItems(&w.Content)
	w.terrains, w.places, w.people = newTable(w.Terrains), newTable(w.Places), newTable(w.People)
	w.monsters, w.items, w.vendors = newTable(w.Monsters), newTable(w.allItems), newTable(w.Vendors)
	w.quests, w.contracts, w.entries = newTable(w.Quests), newTable(w.Contracts), newTable(w.Journal)
	w.indexSites()
	w.indexQuests()
	w.indexTales()
	w.indexLake()
	return w
}

func (w *World) indexSites() {
	w.cells, w.sites, w.offers = map[Cell][]*Place{}, map[string]*Site{}, map[string][]*Contract{}
	for i := range w.Places {
		place := &w.Places[i]
		w.cells[place.Cell] = append(w.cells[place.Cell], place)
		w.sites[place.ID] = &Site{}
	}
	for i, person := range w.People {
		site := w.Site(person.Node)
		site.People = append(site.People, &w.People[i])
	}
	for i, vendor := range w.Vendors {
		site := w.Site(vendor.Node)
		site.Vendors = append(site.Vendors, &w.Vendors[i])
	}
	for i, entry := range w.Journal {
		site := w.Site(entry.Node)
		site.Entries = append(site.Entries, &w.Journal[i])
	}
	for i := range w.Contracts {
		contract := &w.Contracts[i]
		site := w.Site(contract.Site)
		site.Contracts = append(site.Contracts, contract)
		w.offers[contract.Giver] = append(w.offers[contract.Giver], contract)
	}
}

func (w *World) indexQuests() {
	w.gateFlags, w.posted = map[string]bool{}, map[Cell][]*Quest{}
	for i := range w.Quests {
		quest := &w.Quests[i]
		if gate := quest.Gate; gate != nil {
			for _, flag := range slices.Concat(gate.Flags, gate.FlagsAny, gate.NotFlags) {
				w.gateFlags[flag] = true
			}
		}
		if quest.Road != nil {
			w.roadScenes = append(w.roadScenes, quest)
			continue
		}
		site := w.Site(quest.ActivateNode)
		site.Quests = append(site.Quests, quest)
		if quest.Rumor != "" {
			cell := Anywhere
			if place := w.Place(quest.ActivateNode); place != nil {
				cell = place.Cell
			}
			w.posted[cell] = append(w.posted[cell], quest)
		}
	}
}

func (w *World) indexLake() {
	w.fish = map[fishKey]*Monster{}
	for i := range w.Monsters {
		if monster := &w.Monsters[i]; monster.FishRank > 0 {
			w.fish[fishKey{monster.FishRank, monster.NightFish}] = monster
		}
	}
	for i := range w.allItems {
		if item := &w.allItems[i]; item.Type == LakeMagic {
			w.lakeMagic = append(w.lakeMagic, item)
		}
	}
	slices.SortStableFunc(w.lakeMagic, func(a, b *Item) int { return cmp.Compare(a.MinRank, b.MinRank) })
}

// Terrain finds a terrain.
func (w *World) Terrain(id string) *Terrain { return w.terrains.byID[id] }

// Place finds a place.
func (w *World) Place(id string) *Place { return w.places.byID[id] }

// Person finds a person.
func (w *World) Person(id string) *Person { return w.people.byID[id] }

// Monster finds a monster.
func (w *World) Monster(id string) *Monster { return w.monsters.byID[id] }

// Item finds any item of AllItems.
func (w *World) Item(id string) *Item { return w.items.byID[id] }

// Vendor finds a vendor.
func (w *World) Vendor(id string) *Vendor { return w.vendors.byID[id] }

// Quest finds a quest.
func (w *World) Quest(id string) *Quest { return w.quests.byID[id] }

// Contract finds a contract.
func (w *World) Contract(id string) *Contract { return w.contracts.byID[id] }

// Entry finds a journal entry.
func (w *World) Entry(id string) *Entry { return w.entries.byID[id] }

// AllItems lists the world's items, the rules' gear, every weapon at every quality, and every trophy.
func (w *World) AllItems() []Item { return w.allItems }

// PlacesAt lists the places in a cell.
func (w *World) PlacesAt(cell Cell) []*Place { return w.cells[cell] }

// Site lists what belongs to a place. It is empty for an unknown one.
func (w *World) Site(place string) *Site {
	if site := w.sites[place]; site != nil {
		return site
	}
	return &Site{}
}

// Offers lists the contracts that a person gives.
func (w *World) Offers(person string) []*Contract { return w.offers[person] }

// RoadScenes lists the quests that are met while travelling.
func (w *World) RoadScenes() []*Quest { return w.roadScenes }

// Anywhere stands for the cell of a quest that has no activateNode.
var Anywhere = Cell{R: -1, C: -1}

// Rumoured lists the quests that have a rumor and begin in a cell.
func (w *World) Rumoured(cell Cell) []*Quest { return w.posted[cell] }

// GateNames reports whether the root of any quest's gate names the flag.
func (w *World) GateNames(flag string) bool { return w.gateFlags[flag] }

// LakeMagic lists the lake's prizes, from the lowest rank up.
func (w *World) LakeMagic() []*Item { return w.lakeMagic }

// Fish is the fish of that rank, or the nearest below it. At night a night fish takes its place.
func (w *World) Fish(rank int, night bool) *Monster {
	for ; rank > 0; rank-- {
		if fish := cmp.Or(w.fish[fishKey{rank, night}], w.fish[fishKey{rank, false}]); fish != nil {
			return fish
		}
	}
	return nil
}

// Collection names a kind of record that a save can refer to.
type Collection string

// The collections that Follow knows.
const (
	Terrains  Collection = "terrains"
	Standings Collection = "standings"
	Places    Collection = "places"
	People    Collection = "people"
	Monsters  Collection = "monsters"
	Items     Collection = "items"
	Vendors   Collection = "vendors"
	Quests    Collection = "quests"
	Contracts Collection = "contracts"
	Journal   Collection = "journal"
	Shards    Collection = "shards"
	Deeds     Collection = "deeds"
	Endings   Collection = "endings"
	Anglers   Collection = "anglers"
)

// Follow gives a record's id today, from its id or a former one. It is false if the record is gone.
func (w *World) Follow(collection Collection, id string) (string, bool) {
	switch collection {
	case Terrains:
		return w.terrains.follow(id)
	case Standings:
		return newTable(w.Campaign.Standings).follow(id)
	case Places:
		return w.places.follow(id)
	case People:
		return w.people.follow(id)
	case Monsters:
		return w.monsters.follow(id)
	case Items:
		return w.items.follow(id)
	case Vendors:
		return w.vendors.follow(id)
	case Quests:
		return w.quests.follow(id)
	case Contracts:
		return w.contracts.follow(id)
	case Journal:
		return w.entries.follow(id)
	case Shards:
		return newTable(w.Campaign.Shards).follow(id)
	case Deeds:
		return newTable(w.Campaign.Deeds).follow(id)
	case Endings:
		return newTable(w.Campaign.Endings).follow(id)
	case Anglers:
		return newTable(w.Lake.Anglers).follow(id)
	}
	return "", false
}

// Find gives the record with that id from a short list, or nil.
func Find[T identified](records []T, id string) *T {
	for i := range records {
		if records[i].Identity().ID == id {
			return &records[i]
		}
	}
	return nil
}
