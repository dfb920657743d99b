package table_test

import (
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/table"
)

const (
	a table.ID = iota + 1
	b
	c
	last
)

var next = table.Next{}

// fourWithBActive is A, B, C and D in round 1.
func fourWithBActive(t *testing.T) *desk {
	t.Helper()
	d := emptyTable(t)
	for i, name := range []string{"A", "B", "C", "D"} {
		d.do(table.Add{Block: hero(name), Initiative: new(20 - 5*i)})
	}
	d.do(next, next)
	return d
}

func (d *desk) stands(order string, round int) {
	d.t.Helper()
	expect.Equal(d.t, "the order", d.order(), order)
	expect.Equal(d.t, "the round", d.State.Round, round)
}

func timed(id table.ID, effect table.Effect) table.Afflict {
	effect.Name = "Bless"
	return table.Afflict{Targets: on(id), Effect: effect}
}

func TestRemovingKeepsTheTurn(t *testing.T) {
	d := fourWithBActive(t)
	d.do(table.Remove{Targets: on(last)}, table.Remove{Targets: on(a)})
	d.stands("*B C", 1)
	d.do(table.Remove{Targets: on(b)})
	d.stands("*C", 1)
	d.do(table.Remove{Targets: on(c)})
	d.stands("", 0)

	d = fourWithBActive(t)
	d.do(table.Remove{Targets: on(b, c, last)})
	d.stands("*A", 2)
}

func TestReorderingTicksNothing(t *testing.T) {
	d := fourWithBActive(t)
	_, _ = d.Undo()
	d.do(timed(b, table.Effect{Rounds: 1}), next)
	d.do(table.Edit{Who: c, Initiative: new(17)}, table.Add{Block: hero("E"), Initiative: new(30)})
	d.stands("E A C *B D", 1)
	expect.Equal(t, "B's effects", d.effects(b), "Bless (1 round)")
	d.says(next, "B: Bless ends. D's turn.")
}

func TestDurations(t *testing.T) {
	for name, test := range map[string]struct {
		bearer table.ID
		effect table.Effect
		then   table.Command
		endsAt string
	}{
		"at the end of the bearer's turn":       {c, table.Effect{Rounds: 1}, nil, "1 A B C *D"},
		"after two of them":                     {c, table.Effect{Rounds: 2}, nil, "2 A B C *D"},
		"not in the turn that is under way":     {b, table.Effect{Rounds: 1}, nil, "2 A B *C D"},
		"at the start of another's turn":        {c, table.Effect{Rounds: 1, Clock: b, AtStart: true}, nil, "2 A *B C D"},
		"by the turn of one who is dead":        {a, table.Effect{Rounds: 1, Clock: c, AtStart: true}, harm(c, "99"), "1 A B C *D"},
		"by the bearer's, if the clock is gone": {last, table.Effect{Rounds: 1, Clock: c}, table.Remove{Targets: on(c)}, "2 *A B D"},
		"once a round, though it acts twice":    {b, table.Effect{Rounds: 1}, table.Edit{Who: b, Initiative: new(7)}, "2 A C B *D"},
	} {
		t.Run("it ends "+name, func(t *testing.T) {
			d := fourWithBActive(t)
			if d.do(timed(test.bearer, test.effect)); test.then != nil {
				d.do(test.then)
			}
			for d.effects(test.bearer) != "" && d.State.Round < 5 {
				d.do(next)
			}
			expect.Equal(t, "the moment", asJSON(d.State.Round)+" "+d.order(), test.endsAt)
		})
	}
}

func TestInitiative(t *testing.T) {
	d := emptyTable(t)
	d.refuses(next, "nobody is here")
	d.refuses(table.RollInitiative{}, "nobody is here")
	quick := hero("Quick")
	quick.Initiative = 2
	d.do(table.Add{Block: hero("Ada"), Side: table.Party}, table.Add{Block: ogreBlock(), Count: 2}, table.Add{Block: quick, Side: table.Party})
	d.refuses(table.Move{Who: 1}, "roll initiative first")
	d.says(table.RollInitiative{Grouped: true, Dice: d20(12, 15, 10)}, "every Ogre: 15")
	d.stands("Ogre 1 Ogre 2 Quick Ada", 0)
	d.says(table.Move{Who: 4, Up: true}, "Quick now goes before Ogre 2")
	expect.Equal(t, "its initiative", *d.who(4).Initiative, 15)
	d.refuses(table.Move{Who: 1}, "nobody goes after Ada")
	d.refuses(table.Move{Who: 9}, "not at the table")
	d.do(table.RollInitiative{Dice: d20(1, 2, 3, 20)})
	d.stands("Ada Quick Ogre 2 Ogre 1", 0)

	d.do(table.Add{Block: hero("Late")})
	expect.Equal(t, "rolls made by the first turn", strings.Count(d.do(next), "Initiative"), 1)
	d.says(table.Add{Block: hero("Later")}, "Initiative for Later")
	d.do(afflict(1, "poisoned"))
	d.says(table.RollInitiative{Targets: on(1)}, "poisoned: disadvantage")
}

func TestTheDeadAreSkippedAndTheDyingAreNot(t *testing.T) {
	d := newTable(t)
	d.do(next, harm(ogre, "60"), harm(ada, "20"), next)
	d.stands("*Ada Ogre", 2)
}

func TestASpentActionRechargesOnItsFace(t *testing.T) {
	d := newTable(t)
	outcomes := map[bool]bool{}
	for range 30 {
		d.do(next, table.Use{Who: ogre, Action: "Roar"}, next)
		entry, ready := d.State.Log[len(d.State.Log)-1], !slices.Contains(d.who(ogre).Spent, "Roar")
		expect.Equal(t, entry.Text, ready, entry.Roll.Total == 6)
		outcomes[ready] = true
	}
	expect.Equal(t, "outcomes seen", len(outcomes), 2)
}

func TestASpentActionGoesWithItsBlock(t *testing.T) {
	d := newTable(t)
	d.do(next, table.Use{Who: ogre, Action: "Roar"}, table.Edit{Who: ogre, Block: new(hero("Ogre"))}, next)
	expect.Equal(t, "spent", len(d.who(ogre).Spent), 0)
}

func TestCopiesAreNumbered(t *testing.T) {
	d := newTable(t)
	d.says(table.Add{Block: ogreBlock(), Count: 2, RollHP: true}, "Ogre 2 to Ogre 3 join")
	d.do(table.Remove{Targets: on(3)}, table.Add{Block: ogreBlock()})
	d.stands("Ada Ogre 1 Ogre 3 Ogre 4", 0)
	if rolled := d.who(4); rolled.HP < 102 || rolled.HP != rolled.MaxHP() {
		t.Errorf("the rolled HP are %d of %d", rolled.HP, rolled.MaxHP())
	}
}

func TestEditing(t *testing.T) {
	d := newTable(t)
	tougher := hero("Ada")
	tougher.HP = 30
	d.do(table.Edit{Who: ada, Name: new(" Zoë 龍🐉 <b> "), Notes: new("Owes\nmoney"), Block: &tougher, TempHP: new(2)})
	expect.Equal(t, "she", []any{d.who(ada).Name, d.who(ada).Notes, d.who(ada).HP, d.who(ada).TempHP}, []any{"Zoë 龍🐉 <b>", "Owes\nmoney", 30, 2})
	d.do(harm(ada, "7"), table.Edit{Who: ada, Block: new(hero("Ada"))})
	expect.Equal(t, "HP under a lower most", d.who(ada).HP, 20)
	d.says(table.Edit{Who: ada, HP: new(0)}, "falls unconscious")
	d.says(table.Edit{Who: ada, Side: new(table.Foes)}, "dies")
	d.says(table.Edit{Who: ada, HP: new(99)}, "set to 20 HP. Zoë 龍🐉 <b> is brought back to life")
}

func TestBadCommandsChangeNothing(t *testing.T) {
	d := newTable(t)
	for reason, command := range map[string]table.Command{
		"the name is missing":       table.Add{},
		"copies must be from 1":     table.Add{Block: ogreBlock(), Count: -1},
		"at most 500 combatants":    table.Add{Block: ogreBlock(), Count: 499},
		"the side must be":          table.Add{Block: ogreBlock(), Side: "both"},
		"initiative must be":        table.Edit{Who: ada, Initiative: new(1000)},
		"HP must be from 0":         table.Edit{Who: ada, HP: new(-1)},
		"over 100 characters":       table.Edit{Who: ada, Name: new(strings.Repeat("é", 101))},
		"not at the table":          table.Damage{Targets: on(ada, 9), Amount: "5"},
		"pick a target":             table.Heal{Amount: "5"},
		"number of sides":           harm(ada, "2d"),
		"cannot show 7":             table.Heal{Targets: on(ada), Amount: "d6", Dice: table.Dice{Faces: []int{7}}},
		"needs more than 1 face":    table.Roll{Text: "2d6", Faces: []int{1}},
		"takes 1 face, not 2":       table.Roll{Text: "d6", Faces: []int{1, 2}},
		"must come here":            table.Heal{Targets: on(ada)},
		"a d20 cannot show 22":      table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Dice: d20(22)},
		"no action named":           table.Attack{Attacker: ada, Target: ogre, Action: "Wand"},
		"give the bonus to hit":     table.Attack{Attacker: ada, Target: ogre},
		"attacks must be from":      table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Count: 21},
		"never closed":              table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Extra: "(d6", Dice: d20(1)},
		"1,000 dice":                table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Damage: "600d4", Dice: d20(20)},
		"plain, magical":            table.Damage{Targets: on(ada), Amount: "1", Weapon: "wooden"},
		"has nothing to roll":       table.Use{Who: ogre, Action: "Dim"},
		"is not an ability":         table.Save{Targets: on(ada), Ability: "LUCK", DC: 5},
		"the DC must be":            table.Save{Targets: on(ada), Ability: "DEX"},
		"effect's name is missing":  afflict(ada, " "),
		"rounds must be":            timed(ada, table.Effect{Rounds: -1}),
		"is tied to a combatant":    timed(ada, table.Effect{Caster: 9}),
		`no target has "prone"`:     table.Cure{Targets: on(ada), Name: "prone"},
		"Ada is not dying":          table.DeathSave{Who: ada},
		"is not concentrating":      table.Concentrate{Who: ada},
		"already been settled":      table.Answer{Prompt: 9},
		"the note is missing":       table.Note{},
		"length of a note":          table.Note{Text: strings.Repeat("x", 4001)},
		"party are already here":    table.AddParty{Members: d.State.On(table.Party)},
		"stat block is missing":     table.AddParty{Members: []table.Combatant{{Name: "Bo"}}},
		"needs both a round":        table.Load{Encounter: table.State{Round: 2}},
		"terrain that has monsters": table.RollEncounter{Terrain: "town", Difficulty: "easy"},
		"difficulty must be":        table.RollEncounter{Terrain: "woods", Difficulty: "spicy"},
	} {
		d.refuses(command, reason)
	}
	for i := range table.MaxEffects {
		d.do(afflict(ada, "Mark "+asJSON(i)))
	}
	d.refuses(afflict(ada, "One more"), "already has 30 effects")
}
