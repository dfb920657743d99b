package game_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/world"
)

// oneLevel keeps level-up screens out of a long run of fights.
const oneLevel = "rules: {levels: [{xp: 0, attacks: 1, critOn: 20}]}"

// den stands the hero at a place where a monster can be met as the "guardian", or by a "hunt".
func den(t *testing.T, monster string, yaml ...string) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, "", append(yaml, fmt.Sprintf(`
terrains: [{id: lair, label: L, ground: cave, monsters: [%[1]s]}, {id: crypt, label: C, ground: crypt, voidTainted: true, monsters: [%[1]s]}]
places:
  - {id: den, label: D, terrain: lair, r: 21, c: 220, text: T., battle: {key: %[1]s}}
  - {id: crypt, label: C, terrain: crypt, r: 21, c: 220, text: T.}
monsters:
  - {id: goblin, name: Goblin, tier: easy, ac: 15, hp: 7, atk: 0, dmgCount: 1, dmgDie: 6, trophy: {name: Ear, sell: 5}}
  - {id: dragon, name: Dragon, tier: deadly, ac: 22, hp: 546, atk: 0, dmgCount: 1, dmgDie: 6}`, monster))...)
	p.Do("step:S")
	return p
}

func blows(p *gametest.Player, kinds ...combat.Kind) (found []event.Fought) {
	for _, step := range gametest.Seen[event.Fought](p) {
		for _, kind := range kinds {
			if step.Kind == kind {
				found = append(found, step)
			}
		}
	}
	return found
}

func turnOrder(p *gametest.Player) (kinds []combat.Kind) {
	for _, step := range blows(p, combat.HeroStruck, combat.OffhandStruck, combat.AllyStruck, combat.FoeStruck) {
		kinds = append(kinds, step.Kind)
	}
	return kinds
}

func attackModes(p *gametest.Player) (modes []dice.Mode) {
	for _, step := range blows(p, combat.HeroStruck) {
		modes = append(modes, step.Roll.Mode)
	}
	return modes
}

func TestVictoryPays(t *testing.T) {
	for _, row := range []struct {
		monster                string
		allies, xp, gold, heal int
	}{{"goblin", 0, 105, 10, 10}, {"dragon", 0, 12012, 1201, 1201}, {"dragon", 1, 13213, 1321, 1201}, {"goblin", 3, 126, 12, 10}} {
		p := den(t, row.monster)
		p.Hero.HPMax = 2000
		p.SetAllies(row.allies)
		p.Do("guardian")
		p.Slay()
		expect.Equal(t, fmt.Sprint(row.monster, " with allies: ", row.allies), p.Events[2:5],
			[]event.Event{event.GainedXP{XP: row.xp}, event.Paid{Gold: row.gold}, event.Healed{HP: row.heal}})
		expect.Equal(t, "XP, HP and minutes", [3]int{p.Hero.XP - 10, p.Hero.HP - 32, p.Clock.Minute - 8*60 - 20}, [3]int{row.xp, row.heal, 60})
		p.Do("rest", "continue")
		expect.Equal(t, "the minutes after a rest on the victory screen", p.Clock.Minute-8*60-20, 120)
	}
}

func TestThreeDropsComeInOrder(t *testing.T) {
	p := den(t, "goblin", oneLevel)
	golds := 0
	for range 60 {
		p.Encounter, p.Clock.WokeAt = nil, p.Clock.Minute
		p.Quick("hunt")
		p.Slay()
		var drops []world.ItemType
		for _, got := range gametest.Seen[event.Got](p) {
			drops = append(drops, got.Item.Type)
			if got.Item.Type == world.Weapon && (got.Item.Bonus > 0 || got.Item.DmgCount*got.Item.DmgDie > 6) {
				t.Errorf("a goblin dropped %s", got.Item.Name)
			}
		}
		paid := len(gametest.Seen[event.Paid](p)) - 1
		golds += paid
		expect.Equal(t, "the first drop, the last and their count",
			[]any{drops[0], drops[len(drops)-1], len(drops) + paid}, []any{world.TrophyItem, world.Weapon, 3})
	}
	expect.Equal(t, "gold having been among them", golds > 0, true)
}

func TestMissesPayUpToAQuarterHoweverOftenTheEnemyIsTried(t *testing.T) {
	for _, start := range [][2]string{{"guardian", "guardian"}, {"quest:q", "resume:q"}} {
		p := den(t, "wall", oneLevel, "quests: [{id: q, title: Q, activateNode: den, bits: [{kind: combat, key: wall}]}]")
		for try, want := range []int{200, 400, 500, 500} {
			p.Do(start[min(try, 1)])
			p.Lead()
			for range 5 {
				p.Hero.HP = 32
				p.Rig(2)
				p.Do("attack", "pass")
			}
			p.Do("flee")
			expect.Equal(t, "XP from misses", p.Hero.XP-10, want)
		}
	}
}

func TestAWildEnemyFleesWhereOthersStandOrEnrage(t *testing.T) {
	corner := func(p *gametest.Player, actions ...string) {
		p.Do(actions...)
		p.Lead()
		p.Encounter.Fight.FoeHP = 3
		p.Rig(1)
		p.Do("pass", "pass")
	}
	p := den(t, "goblin")
	corner(p, "hunt")
	expect.Equal(t, "the mode, XP, wins and drops after its flight",
		[]any{p.Mode(), p.Hero.XP - 10, p.BattlesWon, len(gametest.Seen[event.Got](p))}, []any{game.Roaming, 26, 0, 0})
	corner(p, "guardian")
	expect.Equal(t, "a guardian's fight and rage", []any{p.Mode(), p.Encounter.Fight.Enraged}, []any{game.Battle, false})
	p.Do("flee")
	corner(p, "enter:crypt", "hunt")
	expect.Equal(t, "the rage in a crypt, and the bestiary", []any{p.Encounter.Fight.Enraged, p.Enemy().VoidTainted}, []any{true, false})
}

func TestFlightLeavesOneHPAndTheEnemyHeals(t *testing.T) {
	p := den(t, "ogre")
	p.Do("guardian")
	p.Lead()
	p.Encounter.Fight.FoeHP = 9
	p.Rig(10)
	p.Do("flee", "guardian")
	p.Lead()
	expect.Equal(t, "the HP of each", [2]int{p.Hero.HP, p.Encounter.Fight.FoeHP}, [2]int{1, 500})
}

func TestStealthIsTriedOnceAnHour(t *testing.T) {
	p := den(t, "wall")
	p.Rig(20, 1)
	p.Do("guardian", "stealth", "retreat", "guardian")
	p.Closed("stealth", "It is watching for you: one try an hour.")
	p.Clock.Minute += 59
	p.Closed("stealth", "It is watching for you: one try an hour.")
	p.Clock.Minute++
	p.Rig(20, 15)
	p.Do("stealth")
	result := gametest.Seen[event.Checked](p)[0].Result
	expect.Equal(t, "the highest DC, the total, and another try", []any{result.Target, result.Total(), p.Lists("stealth")}, []any{16, 16, false})
	p.Rig(1, 20)
	p.Do("fight", "attack", "pass", "attack")
	expect.Equal(t, "who struck first", turnOrder(p)[0], combat.HeroStruck)
	expect.Equal(t, "the attacks", attackModes(p), []dice.Mode{dice.Advantage, dice.Plain})
}

func TestOneConditionGivesThreeRoundsOfAdvantage(t *testing.T) {
	for id, price := range map[string]int{
		"feint_scroll": 1000, "earthbind_root": 1500, "binding_web": 1500, "snare_trap": 1500, "smoke_bomb": 2000, "flash_powder": 2000,
		"signal_jammer": 3000, "thunderstone": 3000, "void_virus": 3500, "emp_grenade": 4000, "neurotoxin": 4000, "basilisk_eye": 5000,
	} {
		p := den(t, "dragon")
		p.Do("guardian")
		p.Hero.Gold, p.Hero.HP, p.Hero.HPMax = price-1, 99, 99
		expect.Equal(t, id+" being open a coin short", p.Open("condition:"+id), false)
		p.Hero.Gold = 9000
		p.Quick("condition:" + id)
		expect.Equal(t, "the price of "+id, 9000-p.Hero.Gold, price)
		p.Closed("condition:feint_scroll", "One condition for each enemy.")
		p.Do("fight", "round", "round", "round", "round")
		expect.Equal(t, "the attacks with "+id, attackModes(p), []dice.Mode{dice.Advantage, dice.Advantage, dice.Advantage, dice.Plain})
	}
}

func TestADayAwakeGivesDisadvantageWithAWarning(t *testing.T) {
	for minutes, mode := range map[int]dice.Mode{24*60 - 1: dice.Plain, 24 * 60: dice.Disadvantage} {
		p := den(t, "wall")
		p.Clock.Minute = p.Clock.WokeAt + minutes
		p.Do("guardian")
		expect.Equal(t, "a warning", p.Action("fight").Warning == "You have been awake for 24 hours: every attack has DIS.", mode != dice.Plain)
		p.Do("fight", "round")
		expect.Equal(t, "the attack and the dagger", [2]dice.Mode{attackModes(p)[0], blows(p, combat.OffhandStruck)[0].Roll.Mode}, [2]dice.Mode{mode, mode})
	}
}

// armed is in a fight with the wall, on the first turn, with one of everything.
func armed(t *testing.T) *gametest.Player {
	t.Helper()
	p := den(t, "wall")
	p.Hero.Level, p.Hero.Surges, p.Hero.HP, p.Hero.HPMax = 5, 1, 60, 100
	for _, id := range []string{"scroll", "flashbang", "kite_shield"} {
		p.Hero.Add(id, 1)
	}
	p.Do("equip:kite_shield", "guardian")
	p.Lead()
	return p
}

func TestTheRound(t *testing.T) {
	const hero, dagger, foe = combat.HeroStruck, combat.OffhandStruck, combat.FoeStruck
	t.Run("is a main action, a bonus action and the enemy", func(t *testing.T) {
		p := armed(t)
		expect.Equal(t, "the main actions", p.Enabled(), []string{"round", "attack", "pass", "flee"})
		p.Do("attack")
		expect.Equal(t, "the bonus actions", p.Enabled(), []string{"surge", "use:potion_minor", "use:scroll", "use:flashbang", "offhand", "shield", "pass"})
		p.Rig(2)
		p.Do("use:potion_minor")
		expect.Equal(t, "the turn, HP and potions", []any{turnOrder(p), p.Hero.HP, p.Hero.Count("potion_minor")}, []any{[]combat.Kind{foe}, 70, 1})
	})
	t.Run("is one key until HP is under half", func(t *testing.T) {
		p := armed(t)
		p.Hero.HP = 50
		p.Do("round")
		expect.Equal(t, "the turn", turnOrder(p), []combat.Kind{hero, hero, dagger, foe})
		p.Hero.HP = 49
		p.Do("round")
		expect.Equal(t, "the turn", turnOrder(p), []combat.Kind{hero, hero})
	})
	t.Run("needs an attack for the dagger and the flashbang", func(t *testing.T) {
		p := armed(t)
		p.Do("pass")
		p.Closed("offhand", "Only after an Attack this round.")
		p.Closed("use:flashbang", "Only after an Attack this round.")
	})
	t.Run("has no free hand behind a shield, which stays up", func(t *testing.T) {
		p := armed(t)
		p.Do("attack", "shield")
		expect.Equal(t, "AC", blows(p, foe)[0].Target, 18)
		p.Do("flee", "guardian", "fight", "attack")
		for _, id := range []string{"offhand", "use:potion_minor", "use:scroll", "use:flashbang"} {
			p.Closed(id, "Needs a free hand: stow your shield.")
		}
		p.Do("shield", "attack", "offhand", "flee", "shield")
		expect.Equal(t, "AC after raising it at ease", p.Sheet().AC().Sum(), 18)
	})
	t.Run("has a second main action for a surge", func(t *testing.T) {
		p := armed(t)
		p.Do("attack", "surge", "attack")
		expect.Equal(t, "the turn, and another surge", []any{turnOrder(p), p.Lists("surge")}, []any{[]combat.Kind{hero, hero, hero, hero}, false})
	})
	t.Run("gives every roll of one Attack ADV for a flashbang", func(t *testing.T) {
		p := armed(t)
		p.Do("attack", "use:flashbang")
		p.Do("round", "round")
		expect.Equal(t, "the attacks", attackModes(p), []dice.Mode{dice.Advantage, dice.Advantage, dice.Plain, dice.Plain})
		expect.Equal(t, "flashbangs", p.Hero.Count("flashbang"), 0)
	})
}

func TestAScrollNeedsTwoUnderTheEnemysAC(t *testing.T) {
	for face, mode := range map[int]dice.Mode{17: dice.Plain, 18: dice.Advantage} {
		p := den(t, "dragon")
		p.Hero.Add("scroll", 1)
		p.Do("guardian")
		p.Lead()
		p.Do("pass")
		expect.Equal(t, "the odds against AC 22", p.Action("use:scroll").Odds, "15%")
		p.Rig(face)
		p.Do("use:scroll", "attack")
		expect.Equal(t, "the attack and the scrolls", []any{attackModes(p)[0], p.Hero.Count("scroll")}, []any{mode, 0})
	}
}

func TestAHireling(t *testing.T) {
	p := den(t, "wall", `people:
  - {id: sam, name: Sam, node: den, hireling: true, impartial: [Hm.]}
  - {id: tib, name: Tib, node: den, hireling: true, impartial: [Hm.]}`)
	p.Do("talk:sam", "hire:sam", "leave", "talk:tib")
	expect.Equal(t, "gold", p.Hero.Gold, 90)
	p.Closed("hire:tib", "Sam is with you, and one is all that you can keep.")
	p.Do("leave", "guardian")
	p.Lead()
	p.Do("pass", "pass")
	expect.Equal(t, "the turn", turnOrder(p), []combat.Kind{combat.AllyStruck, combat.FoeStruck})
	expect.Equal(t, "the ally", p.Bout().Hero.Ally, combat.Ally{ToHit: 4, Damage: dice.Dice{Count: 1, Die: 6, Flat: 2}})
	p.Do("flee", "camp", "camp")
	expect.Equal(t, "gold after two sleeps begun on one day", p.Hero.Gold, 78)
	p.Clock.Minute += 1440
	p.Do("camp")
	expect.Equal(t, "gold after two days with no sleep", p.Hero.Gold, 54)
	p.Do("dismiss", "talk:tib")
	p.Hero.Gold = 71
	p.Do("hire:tib", "leave", "camp")
	expect.Equal(t, "the hireling and gold with a wage unpaid", []any{p.Hireling, p.Hero.Gold}, []any{"", 11})
}
