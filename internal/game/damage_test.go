package game_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

func TestADamagedStateIsRefusedWithItsCause(t *testing.T) {
	p := gametest.Start(t, "")
	for cause, damage := range map[string]func(*game.State){
		"the hero has no name":                          func(s *game.State) { *s = game.State{} },
		"the hero's level or scores are out of range":   func(s *game.State) { s.Hero.Scores.CON = 0 },
		"the hero's HP are out of range":                func(s *game.State) { s.Hero.HP = 0 },
		"a count is below zero":                         func(s *game.State) { s.Hero.Gold = -1 },
		"the clock is out of range":                     func(s *game.State) { s.Clock.Minute = 0 },
		"it names an unknown defeat":                    func(s *game.State) { s.Defeat = "ennui" },
		"a scene that was put off is empty":             func(s *game.State) { s.Story.Parked = []*quest.Scene{{ID: "q"}} },
		"its fight does not add up":                     func(s *game.State) { s.Encounter = &game.Encounter{Mode: game.Battle, Count: 1} },
		"an item is kept under another's id":            func(s *game.State) { s.Hero.Made = map[string]*world.Item{"a": {ID: "b"}} },
		"XP is out of range":                            func(s *game.State) { s.Hero.XP = 2_000_000_000 },
		"Cell is out of range":                          func(s *game.State) { s.Cell.R = 90 },
		"Bag is out of range":                           func(s *game.State) { s.Hero.Bag = []hero.Stack{{Item: "axe"}} },
		"a scene belongs to a quest that has not begun": func(s *game.State) { s.Story.Scenes = []*quest.Scene{{ID: "q", Quest: "q"}} },
		"Bits is out of range": func(s *game.State) {
			s.Story.Scenes = []*quest.Scene{{ID: "q", Bits: world.Bits{&world.Choice{Options: []world.Option{{Label: "A"}, {Label: "a"}}}}}}
		},
		"Visits has an empty entry": func(s *game.State) { s.Visits["inn"] = nil },
	} {
		state := p.Saved()
		damage(&state)
		_, _, err := game.Restore(p.Land, state)
		expect.Equal(t, "the refusal", fmt.Sprint(err), cause)
	}
}

// slots lists a way to overwrite each value of decoded JSON, and gathers the values.
func slots(node any, values *[]any) (setters []func(any)) {
	*values = append(*values, node)
	switch node := node.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			setters = append(append(setters, func(value any) { node[key] = value }), slots(node[key], values)...)
		}
	case []any:
		for i := range node {
			setters = append(append(setters, func(value any) { node[i] = value }), slots(node[i], values)...)
		}
	}
	return setters
}

// mutate overwrites a few values of a save, with a hostile figure or with another value of the save.
func mutate(save []byte, random *rand.Rand) []byte {
	var tree, donor any
	_, _ = json.Unmarshal(save, &tree), json.Unmarshal(save, &donor)
	var values []any
	setters := slots(tree, new([]any))
	slots(donor, &values)
	hostile := []any{nil, nil, 0, -1, 1, 3, 999, 999_999_999, -999_999_999, true, "", "?", "battle", "victory", "quest", "contract", []any{}, map[string]any{}}
	for range 1 + random.IntN(2) {
		from := [][]any{hostile, hostile, values}[random.IntN(3)]
		setters[random.IntN(len(setters))](from[random.IntN(len(from))])
	}
	data, _ := json.Marshal(tree)
	return data
}

func TestAMutatedSaveIsRefusedOrPlaysOn(t *testing.T) {
	land, bare, random := fair(t), gametest.Land(t, ""), rand.New(rand.NewPCG(1, 2))
	var saves [][]byte
	for seed := range 6 {
		p := gametest.Begin(t, land, game.Setup{Seed: uint32(seed), NoDeadline: true})
		for range 150 {
			p.Quick(pick(t, p.Game, random))
			save, _ := json.Marshal(&p.State)
			saves = append(saves, save)
		}
		p.Move(bare)
		shelved, _ := json.Marshal(&p.State)
		saves = append(saves, slices.Repeat([][]byte{shelved}, 20)...)
	}
	var data []byte
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("this save panics: %s", data)
			panic(fault)
		}
	}()
	refused, played := 0, 0
	for range 1500 {
		data = mutate(saves[random.IntN(len(saves))], random)
		var state game.State
		if json.Unmarshal(data, &state) != nil {
			continue
		}
		g, _, err := game.Restore(land, state)
		if err != nil {
			refused++
			continue
		}
		played++
		for turn := 0; turn < 5 && g.Mode() != game.Lost; turn++ {
			if _, err := g.Apply(game.Command{Action: pick(t, g, random)}); err != nil {
				t.Fatalf("%v, from %s", err, data)
			}
		}
	}
	if refused < 100 || played < 100 {
		t.Errorf("%d saves were refused and %d played: the mutations no longer try both", refused, played)
	}
}
