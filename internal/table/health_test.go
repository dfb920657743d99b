package table_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/table"
)

func TestDamageOrHealingUnderZeroDoesNothing(t *testing.T) {
	d := newTable(t)
	d.do(harm(ada, "13"), table.Concentrate{Who: ada, Spell: "Bless"}, harm(ada, "1d4-5"))
	expect.Equal(t, "HP after damage", d.who(ada).HP, 7)
	expect.Equal(t, "prompts", len(d.State.Prompts), 0)
	d.do(table.Heal{Targets: on(ada), Amount: "1d4-5"})
	expect.Equal(t, "HP after healing", d.who(ada).HP, 7)
}

func TestAPastedMinusIsAMinus(t *testing.T) {
	d := newTable(t)
	for face, want := range map[int]int{1: -1, 20: 18} {
		d.do(table.Roll{Text: "1d20−2", Faces: []int{face}})
		expect.Equal(t, "the total", d.State.Log[len(d.State.Log)-1].Roll.Total, want)
	}
}

func TestTemporaryHPGoFirstAndDoNotAddUp(t *testing.T) {
	d := newTable(t)
	d.do(table.Heal{Targets: on(ada), Amount: "5", Temporary: true}, table.Heal{Targets: on(ada), Amount: "3", Temporary: true})
	d.says(harm(ada, "7"), "takes 7 (5 from temporary HP): 18/20 HP")
	d.says(table.Heal{Targets: on(ada, ada), Amount: "d8", Dice: table.Dice{Faces: []int{8}}}, "regains 2: 20/20 HP")
}

func TestDefences(t *testing.T) {
	block := ogreBlock()
	block.Resistant = []string{"cold", "acid", "piercing and slashing from nonmagical weapons that aren't silvered", "damage from spells"}
	block.Immune = []string{"Poison", "bludgeoning from nonmagical weapons that aren't adamantine"}
	block.Vulnerable = []string{"fire", "acid", "piercing from magic weapons wielded by good creatures"}
	for _, test := range []struct {
		amount, kind string
		weapon       table.Weapon
		want         int
	}{
		{"7", "", "", 7}, {"7", " Cold", "", 3}, {"7", "fire", "", 14}, {"7", "acid", "", 6}, {"7", "poison", "", 0},
		{"7 [cold] + 2 [fire] + 9 [poison]", "", "", 7}, {"3d1 + 3d1 [cold]", "cold", "", 3}, {"5d1 [fire] - 2d1", "", "", 6},
		{"7", "slashing", "", 3}, {"7", "slashing", table.Silvered, 7}, {"7", "slashing", table.Adamantine, 3},
		{"7", "piercing", table.Magical, 7}, {"7 [magical slashing]", "", "", 7},
		{"7", "bludgeoning", table.Silvered, 0}, {"7", "bludgeoning", table.Adamantine, 7},
	} {
		d := emptyTable(t)
		d.do(table.Add{Block: block}, table.Damage{Targets: on(1), Amount: test.amount, Type: test.kind, Weapon: test.weapon})
		expect.Equal(t, test.amount+" "+test.kind+" "+string(test.weapon), 60-d.who(1).HP, test.want)
	}
}

func TestAtZeroHP(t *testing.T) {
	save := func(face int) table.Command { return table.DeathSave{Who: ada, Dice: d20(face)} }
	for name, test := range map[string]struct {
		then   []table.Command
		health string
		saves  [2]int
	}{
		"a 10 passes and a 9 fails":     {[]table.Command{save(10), save(9)}, "dying", [2]int{1, 1}},
		"three passes are stable":       {[]table.Command{save(10), save(2), save(19), save(12)}, "stable", [2]int{}},
		"a 1 is two failures":           {[]table.Command{save(1)}, "dying", [2]int{0, 2}},
		"three failures are death":      {[]table.Command{save(1), save(9)}, "dead", [2]int{}},
		"a 20 gives 1 HP":               {[]table.Command{save(1), save(20)}, "near death", [2]int{}},
		"damage is a failure":           {[]table.Command{table.Stabilise{Who: ada}, harm(ada, "19")}, "dying", [2]int{0, 1}},
		"a hit up close is two":         {[]table.Command{table.Attack{Attacker: ogre, Target: ada, Action: "Club", Apply: true, Dice: d20(15)}}, "dying", [2]int{0, 2}},
		"damage of the most HP kills":   {[]table.Command{harm(ada, "20")}, "dead", [2]int{}},
		"healing clears the saves":      {[]table.Command{save(1), table.Heal{Targets: on(ada), Amount: "10"}}, "bloodied", [2]int{}},
		"healing of 0 wakes nobody":     {[]table.Command{save(9), table.Heal{Targets: on(ada), Amount: "0"}}, "dying", [2]int{0, 1}},
		"temporary HP wake nobody":      {[]table.Command{table.Heal{Targets: on(ada), Amount: "5", Temporary: true}}, "dying", [2]int{}},
		"healing raises the dead":       {[]table.Command{harm(ada, "20"), harm(ada, "1"), table.Heal{Targets: on(ada), Amount: "11"}}, "hurt", [2]int{}},
		"a rest mends all but the dead": {[]table.Command{save(1), table.Rest{}}, "unhurt", [2]int{}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newTable(t)
			d.says(harm(ada, "39"), "falls unconscious")
			d.do(test.then...)
			expect.Equal(t, "health", d.who(ada).Health(), test.health)
			expect.Equal(t, "saves", [2]int{d.who(ada).Saves.Passed, d.who(ada).Saves.Failed}, test.saves)
		})
	}
	d := newTable(t)
	d.says(harm(ada, "40"), "killed outright")
	d.says(harm(ogre, "60"), "Ogre dies")
	d.do(table.Rest{})
	expect.Equal(t, "after a rest", d.who(ada).Health(), "dead")
}

func TestConcentration(t *testing.T) {
	holding := func(t *testing.T) *desk {
		d := newTable(t)
		d.do(table.Afflict{Targets: on(ada), Effect: table.Effect{Name: "restrained", Caster: ogre}}, harm(ogre, "3"), harm(ogre, "25"))
		return d
	}
	t.Run("each wound prompts, and a pass keeps it", func(t *testing.T) {
		d := holding(t)
		prompts := d.State.Prompts
		expect.Equal(t, "DCs", []int{prompts[0].DC, prompts[1].DC}, []int{10, 12})
		d.says(table.Answer{Prompt: prompts[0].ID, Dice: d20(7)}, "passes a DC 10 CON save with 10")
		d.says(table.Answer{Prompt: prompts[1].ID, Dismiss: true}, "Dismissed")
		expect.Equal(t, "effects", d.effects(ada), "restrained")
		expect.Equal(t, "prompts", len(d.State.Prompts), 0)
	})
	for name, command := range map[string]table.Command{
		"a failure": table.Answer{Prompt: 3, Total: new(9)}, "a new spell": table.Concentrate{Who: ogre, Spell: "Fly"},
		"letting go": table.Concentrate{Who: ogre}, "being stunned": afflict(ogre, "stunned"), "death": harm(ogre, "99"),
		"leaving": table.Remove{Targets: on(ogre)},
	} {
		t.Run(name+" ends its effects and prompts", func(t *testing.T) {
			d := holding(t)
			d.says(command, "Ada: restrained ends")
			expect.Equal(t, "prompts", len(d.State.Prompts), 0)
		})
	}
	d := newTable(t)
	d.do(table.Concentrate{Who: ada, Spell: "Bless"})
	d.says(harm(ada, "20"), "stops concentrating on Bless")
	d.refuses(table.Concentrate{Who: ada, Spell: "Bless"}, "is unconscious")
}

func TestOneSaveCoversManyTargets(t *testing.T) {
	d := newTable(t)
	d.do(table.Add{Block: ogreBlock(), Count: 3}, afflict(3, "stunned"))
	fireball := table.Save{
		Targets: on(ada, 3, ogre, 4, 5), Ability: "DEX", DC: 13, Damage: "d6 [fire] + d6", Type: "radiant", Half: true, Apply: true,
		Effect: table.Effect{Name: "prone"}, Totals: map[table.ID]int{ada: 13}, Dice: table.Dice{D20: []int{20, 14, 13, 1}, Faces: []int{5, 3}},
	}
	d.says(fireball, "Ogre 2 is stunned, and fails")
	for id, want := range map[table.ID][]any{ada: {16, ""}, 3: {52, "stunned, prone"}, ogre: {56, ""}, 4: {52, "prone"}} {
		expect.Equal(t, d.who(id).Name, []any{d.who(id).HP, d.effects(id)}, want)
	}
	d.do(table.Save{Targets: on(ada, ogre), Ability: "WIS", DC: 10, Damage: "4", Dice: d20(10, 9)})
	expect.Equal(t, "without half or apply", []any{len(d.State.Prompts), d.State.Prompts[0].Text, d.who(ogre).HP}, []any{1, "4 damage to Ogre 1.", 56})
}

func TestExhaustionDeepens(t *testing.T) {
	d := newTable(t)
	d.says(afflict(ada, "Exhausted"), "exhaustion 1")
	d.says(table.Check{Who: ada, Ability: "STR"}, "exhausted: disadvantage")
	d.says(table.Save{Targets: on(ada), Ability: "WIS", DC: 5, Dice: d20(5)}, "save with 5.")
	d.do(afflict(ada, "exhaustion"), afflict(ada, "exhaustion"))
	d.says(table.Save{Targets: on(ada), Ability: "WIS", DC: 5}, "exhausted: disadvantage")
	d.says(table.Attack{Attacker: ada, Action: "Sword"}, "exhausted: disadvantage")
	d.do(afflict(ada, "exhaustion"))
	expect.Equal(t, "HP at level 4", d.who(ada).HP, 10)
	d.do(table.Rest{})
	expect.Equal(t, "after a rest", []any{d.effects(ada), d.who(ada).HP}, []any{"exhaustion 3", 20})
	d.do(table.Rest{}, table.Rest{})
	d.says(table.Rest{}, "exhaustion ends")
	d.says(table.Afflict{Targets: on(ada), Effect: table.Effect{Name: "exhaustion", Level: 6}}, "dies of exhaustion")
}

func TestImmunityToConditions(t *testing.T) {
	d, block := newTable(t), ogreBlock()
	block.ConditionImmune = []string{"Paralyzed"}
	d.do(table.Edit{Who: ogre, Block: &block}, afflict(ogre, "petrified"))
	d.says(afflict(ogre, "paralysed"), "immune to being paralysed")
	d.says(afflict(ogre, "poisoned"), "immune to being poisoned")
	d.says(harm(ogre, "9 [fire] + 9 [poison]"), "takes 4 (resists fire; immune to poison)")
	d.says(table.Cure{Targets: on(ada, ogre), Name: "Petrified"}, "petrified ends")
}
