package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Query narrows the bestiary. Each part may be "".
type Query struct {
	Name, Terrain string
	Tier          world.Tier
}

// Search lists the matching monsters of a library loaded from files and of the world, the best names first. Among
// names as good, the foes that only a story brings come last. The library's have no terrain, and take their tier from
// their challenge rating.
func Search(w *world.World, library []srd.Block, q Query) (found []srd.Block) {
	wanted := strings.Join(strings.Fields(strings.ToLower(q.Name)), " ")
	matches := func(name string, tier world.Tier) bool {
		name = strings.ToLower(name)
		return (q.Tier == "" || tier == q.Tier) &&
			!slices.ContainsFunc(strings.Fields(wanted), func(word string) bool { return !strings.Contains(name, word) })
	}
	for _, block := range library {
		if q.Terrain == "" && matches(block.Name, block.Danger()) {
			found = append(found, block)
		}
	}
	roster := cmp.Or(w.Terrain(q.Terrain), &world.Terrain{}).Monsters
	for i := range w.Monsters {
		if m := &w.Monsters[i]; matches(m.Name, m.Tier) && (q.Terrain == "" || slices.Contains(roster, m.ID)) {
			found = append(found, BlockOf(w, m))
		}
	}
	rank := func(name string) int {
		name = strings.ToLower(name)
		return slices.Index([]bool{name == wanted, strings.HasPrefix(name, wanted), strings.Contains(name, " "+wanted), true}, true)
	}
	roams := map[string]bool{}
	for i := range w.Terrains {
		for _, id := range w.Terrains[i].Monsters {
			roams[id] = true
		}
	}
	place := func(b *srd.Block) int {
		if b.Tier != "" && !roams[b.ID] {
			return 2*rank(b.Name) + 1
		}
		return 2 * rank(b.Name)
	}
	slices.SortStableFunc(found, func(a, b srd.Block) int { return cmp.Or(place(&a)-place(&b), strings.Compare(a.Name, b.Name)) })
	return found
}

// Terrains lists those that have monsters.
func Terrains(w *world.World) (terrains []*world.Terrain) {
	for i := range w.Terrains {
		if len(w.Terrains[i].Monsters) > 0 {
			terrains = append(terrains, &w.Terrains[i])
		}
	}
	return terrains
}

// BlockOf is a monster of the world as a stat block. It is worth the XP that it pays in the story.
func BlockOf(w *world.World, m *world.Monster) srd.Block {
	tier := w.Rules.Combat.Tiers[m.Tier.Rank()]
	block := srd.Block{
		ID: m.ID, Name: m.Name, Desc: m.Desc, Kind: phrase.Capital(phrase.Join(" ", string(m.Tier), string(m.Shape))),
		AC: m.AC, HP: m.HP, Tier: m.Tier, XP: m.Worth(), Initiative: tier.Initiative,
		Actions: []srd.Action{{Name: "Strike", ToHit: new(m.Atk), Damage: m.Damage().String()}},
	}
	if m.VoidTainted {
		enraged := m.Damage()
		enraged.Count, enraged.Flat = enraged.Count+tier.EnrageDice, enraged.Flat+tier.Enrage
		block.Actions = append(block.Actions, srd.Action{Name: "Strike (enraged)", Variant: true, ToHit: new(m.Atk + tier.Enrage), Damage: enraged.String()})
		block.Traits = append(block.Traits, srd.Action{Name: "Void-touched", Desc: "When badly hurt, it enrages and never flees."})
	}
	for i, phase := range m.Phases {
		name := "Phase " + strconv.Itoa(i+1) + ", at " + phrase.Number(phase.HP) + " HP"
		block.Traits = append(block.Traits, srd.Action{Name: name, Desc: words.Trait(phase) + ". " + phase.Text})
	}
	return block
}
