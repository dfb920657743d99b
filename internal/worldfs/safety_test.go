package worldfs_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// mutate gives a copy of a JSON value for each way to spoil one part: a number made 0, −1 or huge, and a list
// emptied or cut to one entry. Only the last entry of a list is entered, since all are held to the same rules.
func mutate(path string, value any, try func(path string, changed any)) {
	switch value := value.(type) {
	case float64:
		for _, n := range []int{0, -1, 1_000_000} {
			try(fmt.Sprintf("%s=%d", path, n), n)
		}
	case []any:
		try(path+"=[]", []any{})
		try(path+"=[first]", value[:1])
		last := len(value) - 1
		mutate(path+".last", value[last], func(path string, changed any) { try(path, append(slices.Clone(value[:last]), changed)) })
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			mutate(path+"."+key, value[key], func(path string, changed any) {
				whole := maps.Clone(value)
				whole[key] = changed
				try(path, whole)
			})
		}
	}
}

func TestSpoiltFiguresAreRefusedOrSafeToPlay(t *testing.T) {
	sound := worldtest.Load(t, worldtest.Base,
		monster("trophy: [{name: Tail, sell: 1, weight: 2}], phases: [{hp: 9, text: T, trait: regeneration, amount: 1}]"))
	sections := map[string]any{}
	if data, err := json.Marshal(map[string]any{"rules": sound.Rules, "monsters": sound.Monsters}); err != nil {
		t.Fatal(err)
	} else if err := json.Unmarshal(data, &sections); err != nil {
		t.Fatal(err)
	}
	played, refused := 0, 0
	try := func(path string, file map[string]any) {
		data, err := json.Marshal(file)
		if err != nil {
			t.Fatal(err)
		}
		loaded := load(worldtest.Base, string(data))
		if loaded.Err() != nil {
			refused++
			return
		}
		played++
		t.Run(path, func(t *testing.T) { play(t, loaded.World) })
	}
	mutate("monsters", sections["monsters"], func(path string, changed any) { try(path, map[string]any{"monsters": changed}) })
	for name, rule := range sections["rules"].(map[string]any) {
		mutate(name, rule, func(path string, changed any) {
			try(path, map[string]any{"monsters": sections["monsters"], "rules": map[string]any{name: changed}})
		})
	}
	if played < 100 || refused < 100 {
		t.Errorf("%d were played and %d refused, which is too few to show anything", played, refused)
	}
}

// play takes a hero through every level, with each rule that indexes a table or divides by a figure.
func play(t *testing.T, w *world.World) {
	preset, stream := w.Rules.Hero.Presets[0], dice.Stream(1)
	h, err := hero.New(w, preset.Name, preset.Scores)
	if err != nil {
		t.Fatal(err)
	}
	sheet := hero.Sheet{Hero: h, World: w}
	for {
		roller := loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: h.Level, Luck: h.LuckModifier()}
		drops := []string{roller.Consumable().Item, fishing.Arms(&w.Rules.Fishing, roller, 20)}
		for i := range w.Monsters {
			beast := &w.Monsters[i]
			fighter := combat.Fighter{HP: h.HP, HPMax: h.HPMax, Attacks: sheet.Features().Attacks, CritOn: 20, Damage: sheet.Damage(sheet.Weapon())}
			combat.Simulate(fighter, combat.FoeOf(beast, &w.Rules.Combat), false, 1, &stream)
			loot.PayFor(beast, &w.Rules.Combat, 1)
			drops = append(drops, roller.Trophy(beast), roller.Weapon(beast.DmgDie))
		}
		for _, id := range drops {
			if id != "" && w.Item(id) == nil {
				t.Errorf("%q dropped, and is not an item", id)
			}
		}
		line := fishing.LineOf(sheet, world.Lure{SizeUp: true}, true)
		line.Cast(&stream)
		if sheet.NextLevel() == nil {
			line.ChanceAgainst(line)
			return
		}
		sheet.LevelUp(&stream, 1)
	}
}
