package odds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// epicHP is the least HP of an epic boss. A contract's boss with less is a lighter one, to be taken in passing.
const epicHP = 195

// foeAt is a guardian or a contract's boss: it stands its ground, and the terrain may taint it.
func foeAt(w *world.World, monster *world.Monster, place *world.Place) combat.Foe {
	foe := combat.FoeOf(monster, &w.Rules.Combat)
	foe.Stands = true
	foe.Void = foe.Void || monster.FishRank == 0 && w.Terrain(place.Terrain).VoidTainted
	return foe
}

// wildFoe is a monster as a roster gives it, if one does. It is tainted if it lives only on tainted terrain.
func wildFoe(w *world.World, monster *world.Monster) (foe combat.Foe, wild bool) {
	tainted := true
	for i := range w.Terrains {
		if terrain := &w.Terrains[i]; slices.Contains(terrain.Monsters, monster.ID) {
			wild, tainted = true, tainted && terrain.VoidTainted
		}
	}
	foe = combat.FoeOf(monster, &w.Rules.Combat)
	foe.Void = foe.Void || wild && tainted && monster.FishRank == 0
	return foe, wild
}

// foeAsMet is a monster as the world first offers it: hooked, on a roster, at a place, or else staged by a quest.
func foeAsMet(w *world.World, monster *world.Monster) combat.Foe {
	foe, wild := wildFoe(w, monster)
	if wild || monster.FishRank > 0 {
		return foe
	}
	for i := range w.Contracts {
		if contract := &w.Contracts[i]; contract.Boss == monster.ID {
			return foeAt(w, monster, w.Place(contract.Site))
		}
	}
	for i := range w.Places {
		if place := &w.Places[i]; place.Battle != nil && place.Battle.Key == monster.ID {
			return foeAt(w, monster, place)
		}
	}
	foe.Stands = true
	return foe
}

// tierFoes are the monsters of a tier that are on a roster, each once.
func tierFoes(w *world.World, tier world.Tier) (foes []combat.Foe) {
	for i := range w.Monsters {
		if monster := &w.Monsters[i]; monster.Tier == tier {
			if foe, wild := wildFoe(w, monster); wild {
				foes = append(foes, foe)
			}
		}
	}
	return foes
}

func epicFoes(w *world.World) (foes []combat.Foe) {
	for i := range w.Contracts {
		if boss := w.Monster(w.Contracts[i].Boss); boss.HP >= epicHP {
			foes = append(foes, foeAt(w, boss, w.Place(w.Contracts[i].Site)))
		}
	}
	return foes
}

// lastStand is the place of the last fight, or nil.
func lastStand(w *world.World) *world.Place {
	for i := range w.Places {
		if place := &w.Places[i]; place.FinalBattle != nil && place.Battle != nil {
			return place
		}
	}
	return nil
}

// findMonster looks up an id. Its error suggests the nearest ids, by their spelling or by the monsters' names.
func findMonster(w *world.World, id string) (*world.Monster, error) {
	if current, known := w.Follow(world.Monsters, id); known {
		return w.Monster(current), nil
	}
	const mostSuggested, longestCompared = 3, 100
	typed := world.Slug(id[:min(len(id), longestCompared)])
	distances := map[string]int{}
	var near []string
	for i := range w.Monsters {
		monster := &w.Monsters[i]
		key, name := world.Slug(monster.ID), world.Slug(monster.Name)
		distance := min(levenshtein.ComputeDistance(typed, key), levenshtein.ComputeDistance(typed, name))
		if distance <= max(1, len(typed)/3) || len(typed) > 2 && strings.Contains(key+" "+name, typed) {
			near, distances[monster.ID] = append(near, monster.ID), distance
		}
	}
	if len(near) == 0 {
		return nil, fmt.Errorf("no monster has the id %q; conquest dump lists this world's %s", id, phrase.Count(len(w.Monsters), "monster"))
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return nil, fmt.Errorf("no monster has the id %q; did you mean %s?", id, strings.Join(near[:min(len(near), mostSuggested)], " or "))
}
