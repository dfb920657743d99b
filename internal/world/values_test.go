package world_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/world"
)

func TestABoonIsRoundedDownAndNeverNegative(t *testing.T) {
	boon := world.Boon{Base: 1, LevelScale: 1, LuckScale: 3}
	equal(t, "1.9", boon.Amount(9, 0), 1)
	equal(t, "2.0", boon.Amount(7, 1), 2)
	equal(t, "−1.0", boon.Amount(1, -7), 0)
}

func TestEveryEffectHasALabelOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, effect := range world.Effect("").Values() {
		label := world.Effect(effect).Label(2)
		if label == effect || seen[label] {
			t.Errorf("%s reads %q", effect, label)
		}
		seen[label] = true
	}
	equal(t, "one attack", world.DisAttacks.Label(1), "its first attack has DIS")
	equal(t, "a penalty", world.Hindrance.Label(2), "it has −2 to hit")
}

func TestAPathIsSplitAtItsFirstDot(t *testing.T) {
	for path, want := range map[string]string{
		"hero.gold": "hero.gold  true", "visited": "visited  true", "visited.a.b": "visited a.b true", "hero.gold.x": "  false", "faith": "  false",
	} {
		found, key, ok := world.FindGamePath(path)
		equal(t, path, fmt.Sprintf("%s %s %t", found.Name, key, ok), want)
	}
}

func TestAScalarIsSetUnlessItIsEmpty(t *testing.T) {
	for text, want := range map[string]bool{`true`: true, `-1`: true, `"0"`: true, `false`: false, `0`: false, `""`: false, `null`: false} {
		var scalar world.Scalar
		equal(t, text, json.Unmarshal([]byte(text), &scalar), nil)
		equal(t, text, scalar.Truthy(), want)
	}
	for _, text := range []string{`1.5`, `[]`} {
		if err := json.Unmarshal([]byte(text), new(world.Scalar)); err == nil {
			t.Errorf("%s was taken for a scalar", text)
		}
	}
}

func TestAnOptionsIDComesFromItsLabel(t *testing.T) {
	equal(t, "derived", (&world.Option{Label: "Pay Zoë’s toll (5 gp)!"}).Key(), "pay_zoë_s_toll_5_gp")
	equal(t, "given", (&world.Option{ID: "pay", Label: "Pay up"}).Key(), "pay")
}

func TestAWalkReachesEveryBranch(t *testing.T) {
	var bits world.Bits
	equal(t, "reading", json.Unmarshal([]byte(`[{"kind": "choice", "options": [
		{"bits": [{"kind": "skill_check", "onPass": [{"kind": "heal"}], "onFail": [{"kind": "damage"}]}]},
		{"bits": [{"kind": "combat", "onWin": [{"kind": "reward"}], "onLose": [{"kind": "cost"}]}]}]},
		{"kind": "if", "then": [{"kind": "time"}], "else": [{"kind": "favor"}]}]`), &bits), nil)
	var kinds []string
	bits.Walk(func(bit world.Bit) { kinds = append(kinds, bit.Kind()) })
	equal(t, "kinds", strings.Join(kinds, " "), "choice skill_check heal damage combat reward cost if time favor")
}
