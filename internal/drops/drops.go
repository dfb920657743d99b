// Package drops says who drops what, and lays out the d100 table. Its figures come from a world's rules.
//
//	answer := drops.Find(w, drops.Query{Terrain: "forest"})
//	table := drops.TableOf(w)
//
// It reads broken worlds too.
package drops

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// Query narrows the rows. Each filter that is given must hold.
type Query struct {
	// Terrain keeps the monsters and fish of that roster. It overrides Monster.
	Terrain, Monster string
	// Fishing keeps only the fishing rows if it is true, and only the monster rows if it is false.
	Fishing *bool
	// Bonus, at 0 or less, keeps the monsters that drop a weapon of that quality. Above 0, it keeps lake magic with
	// that base and the fish whose arms can have that plus.
	Bonus *int
	// Name is part of the name of a monster, fish, trophy or item, in any case.
	Name string
}

// ParseQuery reads the five filters. A value that cannot be read filters nothing.
func ParseQuery(values url.Values) Query {
	query := Query{Terrain: values.Get("terrain"), Monster: values.Get("monster"), Name: values.Get("name")}
	if text := values.Get("fishing"); text == "true" || text == "false" {
		query.Fishing = new(text == "true")
	}
	// An unescaped plus sign arrives as a space.
	if bonus, err := strconv.Atoi(strings.TrimSpace(strings.ReplaceAll(values.Get("bonus"), "−", "-"))); err == nil {
		query.Bonus = &bonus
	}
	return query
}

// Answer is the rows that a query keeps, each kind in the world's order but for fish, which go by rank.
type Answer struct {
	Monsters []MonsterRow
	Magic    []MagicRow
	Fish     []FishRow
}

// Rows joins the three kinds: monsters, lake magic, then fish.
func (a Answer) Rows() []any {
	rows := make([]any, 0, len(a.Monsters)+len(a.Magic)+len(a.Fish))
	for _, row := range a.Monsters {
		rows = append(rows, row)
	}
	for _, row := range a.Magic {
		rows = append(rows, row)
	}
	for _, row := range a.Fish {
		rows = append(rows, row)
	}
	return rows
}

// Find lists each monster, piece of lake magic and fish at most once.
func Find(w *world.World, query Query) Answer {
	var answer Answer
	rosters, qualities := Rosters(w), Qualities(w)
	if query.Bonus != nil && *query.Bonus <= 0 {
		qualities = slices.DeleteFunc(qualities, func(quality Quality) bool { return quality.Bonus != *query.Bonus })
	}
	wantMonsters := (query.Fishing == nil || !*query.Fishing) && (query.Bonus == nil || *query.Bonus <= 0 && len(qualities) > 0)
	wantFishing := (query.Fishing == nil || *query.Fishing) && (query.Bonus == nil || *query.Bonus > 0)
	for i := range w.Monsters {
		monster := &w.Monsters[i]
		switch {
		case !query.keeps(monster, rosters[monster.ID]):
		case monster.FishRank == 0 && wantMonsters:
			answer.Monsters = append(answer.Monsters, monsterRow(w, monster, rosters[monster.ID], qualities))
		case monster.FishRank != 0 && wantFishing:
			row := fishRow(w, monster, rosters[monster.ID], qualities)
			if query.Bonus == nil || slices.Contains(row.MagicArms.Bonuses, *query.Bonus) {
				answer.Fish = append(answer.Fish, row)
			}
		}
	}
	slices.SortStableFunc(answer.Fish, func(a, b FishRow) int { return a.FishRank - b.FishRank })
	if wantFishing && query.Terrain == "" && query.Monster == "" {
		for _, item := range w.LakeMagic() {
			if row := magicRow(item); query.names(item.Name) && (query.Bonus == nil || row.Base == *query.Bonus) {
				answer.Magic = append(answer.Magic, row)
			}
		}
	}
	return answer
}

func (q Query) keeps(monster *world.Monster, terrains []string) bool {
	if q.Terrain != "" && !slices.Contains(terrains, q.Terrain) || q.Terrain == "" && q.Monster != "" && q.Monster != monster.ID {
		return false
	}
	return q.names(monster.Name) || slices.ContainsFunc(monster.Trophy, func(trophy world.Trophy) bool { return q.names(trophy.Name) })
}

func (q Query) names(name string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(q.Name))
}

// Rosters gives, by monster, the terrains that list it.
func Rosters(w *world.World) map[string][]string {
	rosters := map[string][]string{}
	for _, terrain := range w.Terrains {
		for _, monster := range terrain.Monsters {
			if !slices.Contains(rosters[monster], terrain.ID) {
				rosters[monster] = append(rosters[monster], terrain.ID)
			}
		}
	}
	return rosters
}
