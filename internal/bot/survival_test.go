package bot

import (
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/worldtest"
)

// capped leaves the hero at level 1, so that no training can better the odds.
const capped = "rules: {levels: [{xp: 0, attacks: 1, critOn: 20}], hero: {gold: 6000}, fishing: {magicPercent: 30}}"

func lair(stats string) string {
	return `
monsters: [{id: fiend, name: Fiend, tier: hard, dmgCount: 1, ` + stats + `}]
places: [{id: lair, label: Lair, terrain: town, r: 22, c: 190, text: Bones., battle: {key: fiend}, finalBattle: {}}]`
}

func tookAny(result Result, prefix string) bool {
	return slices.ContainsFunc(result.Record.Steps, func(step record.Step) bool { return strings.HasPrefix(step.Action, prefix) })
}

func TestBuysAConditionOnlyForAHardFight(t *testing.T) {
	for stats, want := range map[string]bool{"ac: 14, hp: 45, atk: 12, dmgDie: 12, dmgFlat: 6": true, "ac: 8, hp: 8, atk: 0, dmgDie: 2": false} {
		result, _ := played(t, valeWith(t, "deadline: 0", capped, lair(stats)), Options{Seed: 1})
		if !result.Won || tookAny(result, "condition:") != want {
			t.Errorf("against %s: bought one is %t, in %+v", stats, !want, result)
		}
	}
}

func TestFishesForPrizesWhenNoLevelIsLeft(t *testing.T) {
	result, g := played(t, valeWith(t, "deadline: 0", capped, lair("ac: 16, hp: 200, atk: 12, dmgDie: 12, dmgFlat: 6")), Options{Seed: 1, Budget: 4000})
	if result.Casts == 0 || g.Hero.Count("pearl") == 0 {
		t.Errorf("it never won the pearl: %+v", result)
	}
}

func TestDigsUpItsGraveAndGivesUpAHopelessFight(t *testing.T) {
	result, _ := played(t, valeWith(t, "deadline: 0", capped, lair("ac: 25, hp: 900, atk: 20, dmgDie: 20, dmgFlat: 40")), Options{Seed: 1})
	if result.Deaths == 0 || took(result, "grave") != result.Deaths {
		t.Errorf("it died %d times and dug %d", result.Deaths, took(result, "grave"))
	}
	if want := "every try to beat the guardian of lair came to nothing"; !strings.Contains(result.Stuck, want) {
		t.Errorf("it says %q", result.Stuck)
	}
}

func TestRefusesABargainThatWouldLoseTheRun(t *testing.T) {
	land := valeWith(t, "tide: {days: [3], limit: 2}, finale: {questsDone: [errand], dayMin: 4}", errand(`activateNode: home, bits: [{kind: choice,
  prompt: Which, options: [{label: Sign, bits: [{kind: reward, xp: 900, gold: 900}, {kind: pressure, add: 1}]}, {label: Refuse}]}]`))
	if result, _ := played(t, land, Options{}); !result.Won || took(result, "choose:refuse") != 1 {
		t.Errorf("got %+v", result)
	}
}

func TestTakesTheLikelierCheckWithSalt(t *testing.T) {
	check := func(stat string) string {
		return "{label: " + stat + ", bits: [{kind: skill_check, stat: " + stat + ", dc: 14, onPass: [" + setOpen + "]}]}"
	}
	land := valeWith(t, "finale: "+needOpen, "items: [{id: salt, name: Salt, type: salt, bonus: 10}]",
		errand("activateNode: home, bits: [{kind: reward, items: [salt]}, {kind: choice, prompt: Which, options: ["+check("CHA")+", "+check("STR")+"]}]"))
	if result, _ := played(t, land, Options{}); !result.Won || took(result, "choose:str") != 1 || took(result, "use:salt") != 1 {
		t.Errorf("got %+v", result.Record.Steps)
	}
}

func TestTravelsToBuyAShieldForAHardFight(t *testing.T) {
	land := valeWith(t, "deadline: 0", capped, lair("ac: 16, hp: 60, atk: 6, dmgDie: 12, dmgFlat: 9"),
		"items: [{id: pavise, name: Pavise, type: shield, bonus: 9, price: 900}]",
		"vendors: [{id: armourer, name: Armourer, node: tower, stock: [{item: pavise}]}]")
	if result, g := played(t, land, Options{Seed: 1}); !result.Won || g.Hero.Equipped.Shield != "pavise" {
		t.Errorf("it had the shield %q, in %+v", g.Hero.Equipped.Shield, result)
	}
}

func TestTrainsAtBadOddsWhereThereAreNoGoodOnes(t *testing.T) {
	w := worldtest.Load(t, `
world: {id: moor, title: Moor, start: moor, finale: {levelMin: 2}, endings: [{id: end, title: End, text: Done.}]}
terrains: [{id: moor, label: Moor, ground: ruins, monsters: [troll]}]
places: [{id: moor, label: Moor, terrain: moor, r: 20, c: 190, text: Heather.}]
monsters: [{id: troll, name: Troll, tier: medium, ac: 13, hp: 52, atk: 5, dmgCount: 2, dmgDie: 6, dmgFlat: 3}]`)
	if result, _ := played(t, game.NewLand(w), Options{Seed: 1}); !result.Won || result.Fights == 0 {
		t.Errorf("got %+v", result)
	}
}
