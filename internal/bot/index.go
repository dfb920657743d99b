package bot

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// index is what can be known of a world before play: above all, which scenes supply which facts.
type index struct {
	game.Land
	scenes  []*scene
	sources map[fact][]*source
	// telling finds the scene of a quest's own bits.
	telling map[string]*scene
	// items are those of the world, and those that scenes and the lake make.
	items       []*world.Item
	wares       map[string][]ware
	caches      map[string][]*world.Place
	trophies    map[string]*world.Monster
	optionIDs   []string
	options     map[*world.Option]string
	battleCodes []string
	grounds     []*ground
	haunts      map[string][]*ground
	stretches   []stretch
	rods        []string
	// askedFor holds the items that some condition names, which are never sold.
	askedFor map[string]bool
	itemIDs  []string
}

// scene is a chain of bits, and what it belongs to: a quest, a person's line or a contract.
type scene struct {
	// id and role are those that the scene has in the log.
	id       string
	role     quest.Role
	bits     world.Bits
	quest    *world.Quest
	person   *world.Person
	line     *world.Line
	contract *world.Contract
	// certain holds what the scene supplies whatever the player picks.
	certain []fact
}

// source is one bit that supplies a fact, and the way to it through its scene.
type source struct {
	supply
	way
	scene *scene
	// bit is nil for what follows the scene's last bit.
	bit world.Bit
}

// way is what lies between the start of a scene and one of its bits.
type way struct {
	guards []guard
	rolls  []roll
	foes   []*world.Monster
	// fork is the first branching on the way, and branch the one taken. Its other branches cannot be had too.
	fork   world.Bit
	branch int
	// losses counts the fights that must be lost.
	losses int
}

// guard is a condition on the way, and the bit that tests it.
type guard struct {
	wish
	bit world.Bit
}

type roll struct {
	check *world.SkillCheck
	pass  bool
}

type ware struct {
	vendor *world.Vendor
	stock  *world.Stock
}

func newIndex(land game.Land) *index {
	x := &index{Land: land, sources: map[fact][]*source{}, telling: map[string]*scene{}, options: map[*world.Option]string{}}
	x.listScenes()
	x.listItems()
	x.itemIDs = ids(x.World.AllItems())
	for _, s := range x.scenes {
		x.study(s)
	}
	for i := range x.World.Places {
		if place := &x.World.Places[i]; place.Battle != nil {
			x.battleCodes = append(x.battleCodes, place.ID)
		}
	}
	x.battleCodes = slices.Compact(slices.Sorted(slices.Values(append(x.battleCodes, ids(x.World.Contracts)...))))
	x.survey()
	return x
}

func (x *index) listScenes() {
	w := x.World
	for i := range w.Quests {
		q := &w.Quests[i]
		x.telling[q.ID] = &scene{id: q.ID, role: quest.Telling, bits: q.Bits, quest: q}
		x.scenes = append(x.scenes, x.telling[q.ID], &scene{id: q.ID, role: quest.Closing, bits: q.OnComplete, quest: q})
	}
	for i := range w.People {
		person := &w.People[i]
		for j := range person.Once {
			if line := &person.Once[j]; len(line.Bits) > 0 {
				id := "line." + person.ID + "." + line.ID
				x.scenes = append(x.scenes, &scene{id: id, role: quest.Aside, bits: line.Bits, person: person, line: line})
			}
		}
	}
	for i := range w.Contracts {
		contract := &w.Contracts[i]
		x.scenes = append(x.scenes, &scene{id: "contract." + contract.ID, role: quest.Aside, bits: contract.OnReturn, contract: contract})
	}
}

// study files all that a scene supplies.
func (x *index) study(s *scene) {
	var found []*source
	x.trace(s, s.bits, way{}, &found)
	if s.role == quest.Closing {
		for i := range s.quest.ItemChain {
			for _, gift := range x.stepSupplies(&s.quest.ItemChain[i]) {
				found = append(found, &source{supply: gift, scene: s})
			}
		}
	}
	supplied := map[fact]bool{}
	for _, from := range found {
		supplied[from.fact] = true
	}
	for _, from := range found {
		from.guards = each(from.guards, func(g guard) guard { return guard{g.hoping(supplied), g.bit} })
		x.sources[from.fact] = append(x.sources[from.fact], from)
		if from.fork == nil {
			s.certain = append(s.certain, from.fact)
		}
		if from.kind == battleWon {
			x.battleCodes = append(x.battleCodes, from.key)
		}
	}
}

func (x *index) trace(s *scene, bits world.Bits, at way, found *[]*source) {
	for _, bit := range bits {
		for _, gift := range x.supplies(bit) {
			*found = append(*found, &source{gift, x.wayTo(bit, at), s, bit})
		}
		if cost, ok := bit.(*world.Cost); ok {
			at.guards = appended(at.guards, guard{costWish(cost), bit})
		}
		for i, branch := range world.Branches(bit) {
			inner := x.wayInto(bit, i, at)
			if choice, ok := bit.(*world.Choice); ok {
				taken := supply{fact: fact{optionTaken, x.nameOption(s, &choice.Options[i])}, amount: 1}
				*found = append(*found, &source{taken, inner, s, bit})
			}
			x.trace(s, branch, inner, found)
		}
	}
}

// wayTo adds what a bit itself asks for before it supplies anything.
func (x *index) wayTo(bit world.Bit, at way) way {
	switch bit := bit.(type) {
	case *world.ItemCheck:
		at.guards = appended(at.guards, guard{x.itemWish(bit.Name, bit.Count), bit})
	case *world.Combat:
		at.foes = appended(at.foes, x.World.Monster(bit.Key))
	}
	return at
}

// wayInto leads into one of a bit's branches, as world.Branches numbers them.
func (x *index) wayInto(bit world.Bit, branch int, at way) way {
	if at.fork == nil {
		at.fork, at.branch = bit, branch
	}
	switch bit := bit.(type) {
	case *world.Choice:
		at.guards = appended(at.guards, guard{x.wishOf(bit.Options[branch].When, false), bit})
	case *world.If:
		when := x.wishOf(bit.When, false)
		if branch > 0 {
			when = when.negation()
		}
		at.guards = appended(at.guards, guard{when, bit})
	case *world.SkillCheck:
		at.rolls = appended(at.rolls, roll{bit, branch == 0})
	case *world.Combat:
		if at.losses += branch; branch == 0 {
			at = x.wayTo(bit, at)
		}
	}
	return at
}

// appended never writes into a list that another way shares.
func appended[T any](list []T, value T) []T { return append(slices.Clip(list), value) }

// nameOption gives an option an id that is its own in the whole world: quest/option, and then quest/option#2.
func (x *index) nameOption(s *scene, option *world.Option) string {
	base := s.id + "/" + option.Key()
	id := base
	for n := 2; slices.Contains(x.optionIDs[max(0, len(x.optionIDs)-mostOptions):], id); n++ {
		id = fmt.Sprintf("%s#%d", base, n)
	}
	x.options[option], x.optionIDs = id, append(x.optionIDs, id)
	return id
}

// mostOptions is how far back a twin is looked for. The options of one quest are listed together.
const mostOptions = 200

// optionNamed is the id of the option that an action picks, or "".
func (x *index) optionNamed(waiting world.Bit, action string) string {
	choice, choosing := waiting.(*world.Choice)
	if key, picks := strings.CutPrefix(action, "choose:"); choosing && picks {
		for i := range choice.Options {
			if choice.Options[i].Key() == key {
				return x.options[&choice.Options[i]]
			}
		}
	}
	return ""
}
