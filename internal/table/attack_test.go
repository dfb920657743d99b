package table_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/table"
)

func preview(d *desk, attack table.Attack) []table.Chance {
	d.t.Helper()
	chances, err := table.Preview(d.State, attack)
	if err != nil {
		d.t.Fatal(err)
	}
	return chances
}

func TestAnAttack(t *testing.T) {
	type attack = table.Attack
	for name, test := range map[string]struct {
		attack
		d20s, faces []int
		lost        int
	}{
		"hits on meeting AC":               {attack{}, []int{7}, []int{4}, 7},
		"misses under it":                  {attack{}, []int{6}, []int{4}, 0},
		"misses on a 1":                    {attack{ToHit: new(50)}, []int{1}, nil, 0},
		"doubles all dice on a 20":         {attack{ToHit: new(-50), Extra: "1d6"}, []int{20}, []int{1, 2, 3, 4}, 13},
		"has no bonus in the off hand":     {attack{Offhand: true}, []int{10}, []int{4}, 4},
		"keeps a penalty in the off hand":  {attack{Offhand: true, Damage: "d6-1"}, []int{10}, []int{4}, 3},
		"sneaks on the first hit alone":    {attack{Count: 3, Extra: "1d6"}, []int{2, 10, 10}, []int{1, 6, 2}, 15},
		"may add its extra dice each time": {attack{Count: 2, Extra: "1d6", ExtraEach: true}, []int{10, 10}, []int{1, 6, 2, 5}, 20},
		"takes a total from real dice":     {attack{Damage: "11"}, []int{20}, nil, 11},
		"never heals":                      {attack{Damage: "1d4-5"}, []int{10}, nil, 0},
	} {
		t.Run(name, func(t *testing.T) {
			d, command := newTable(t), test.attack
			command.Attacker, command.Target, command.Action, command.Apply = ada, ogre, "Sword", true
			command.Dice = table.Dice{D20: test.d20s, Faces: test.faces}
			d.do(command)
			expect.Equal(t, "HP lost", 60-d.who(ogre).HP, test.lost)
		})
	}
}

func TestDamageWaitsUnlessItIsApplied(t *testing.T) {
	d := newTable(t)
	d.do(table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Damage: "6", Extra: "2d1 + d1 [fire]", Dice: d20(10)})
	prompt := d.State.Prompts[0]
	expect.Equal(t, "waiting", []any{prompt.Text, d.who(ogre).HP}, []any{"8 slashing and 1 fire damage to Ogre.", 60})
	d.says(table.Answer{Prompt: prompt.ID}, "Ogre takes 9: 51/60 HP")
}

func TestAMultiattack(t *testing.T) {
	d := newTable(t)
	use := table.Use{Who: ogre, Action: "Multiattack", Targets: on(ada), Apply: true, Dice: d20(9, 8, 11)}
	chances := preview(d, table.Attack{Attacker: ogre, Target: ada, Action: "Multiattack"})
	expect.Equal(t, "the chances", fmt.Sprint(chances), "[{Club 2 6 15 0 [] 60 5 8 [bludgeoning]} {Bite 1 4 15 0 [] 50 5 2 [piercing]}]")
	d.says(use, "Ada takes 1: 9/20 HP. Ogre may also use Roar.")
	use.Dice = d20(9, 9, 11)
	d.says(use, "Ada falls unconscious. Ogre has 1 attack left.")
	d.do(harm(ada, "20"))
	d.refuses(use, "Ada is already dead")
}

func TestEveryKindOfActionRolls(t *testing.T) {
	d := newTable(t)
	faces := table.Dice{D20: []int{12}, Faces: []int{3, 4}}
	d.says(table.Use{Who: ogre, Action: "Club", Dice: d20(2)}, "Ogre rolls 8 to hit with Club. 8 bludgeoning damage.")
	d.says(table.Use{Who: ogre, Action: "Roar", Dice: faces}, "a DC 12 CON save. 7 thunder damage.")
	expect.Equal(t, "HP with no target", d.who(ada).HP, 20)
	d.says(table.Use{Who: ogre, Action: "Roar", Targets: on(ada), Apply: true, Dice: faces}, "Ada takes 3")
	d.says(table.Use{Who: ogre, Action: "Stench", Targets: on(ada), Apply: true, Dice: table.Dice{Faces: []int{2}}}, "Ada takes 2")
	d.says(table.Use{Who: ogre, Action: "Charge", Targets: on(ada), Apply: true, Dice: d20(3)}, "Ada fails a DC 11 STR save")
	expect.Equal(t, "damage beside a save", d.State.Prompts[0].Text, "3 damage to Ada.")
	d.says(table.Check{Who: ogre, Ability: "STR", DC: 14, Dice: d20(10)}, "passes a DC 14 STR check with 14")
	d.says(table.Check{Who: ogre, Ability: "DEX", Bonus: new(-3), Dice: d20(1)}, "rolls −2 for DEX")
}

func TestConditionsBearOnRolls(t *testing.T) {
	// Its own attack; attacked up close; from afar; its check; its DEX save. A is advantage, C with a sure critical hit.
	want := map[string]string{
		"blinded": "DAA--", "charmed": "-----", "deafened": "-----", "exhaustion": "---D-", "frightened": "D--D-",
		"grappled": "-----", "incapacitated": "-----", "invisible": "ADD--", "paralysed": "-CA-F", "petrified": "-AA-F",
		"poisoned": "D--D-", "prone": "DAD--", "restrained": "DAA-D", "stunned": "-AA-F", "unconscious": "-C--F",
	}
	expect.Equal(t, "conditions", len(table.Conditions()), len(want))
	for _, condition := range table.Conditions() {
		d, got := newTable(t), ""
		d.do(afflict(ada, strings.ToUpper(condition.Name)))
		for _, attack := range []table.Attack{
			{Attacker: ada, Target: ogre, Action: "Sword"},
			{Attacker: ogre, Target: ada, Action: "Club"},
			{Attacker: ogre, Target: ada, Action: "Club", Ranged: true},
		} {
			if chance := preview(d, attack)[0]; chance.Crit == chance.Hit {
				got += "C"
			} else {
				got += string("D-A"[chance.Mode+1])
			}
		}
		for _, command := range []table.Command{table.Check{Who: ada, Ability: "WIS"}, table.Save{Targets: on(ada), Ability: "DEX", DC: 1}} {
			d.do(command)
			if roll := d.State.Log[len(d.State.Log)-1].Roll; roll == nil {
				got += "F"
			} else {
				got += map[string]string{"1d20": "-", "2d20kl1": "D"}[roll.Parts[0].Text]
			}
		}
		expect.Equal(t, condition.Name, got, want[condition.Name])
	}
}

func TestTheChanceShownIsTheChanceRolled(t *testing.T) {
	const swings = 2000
	d, champion := newTable(t), hero("Ada")
	champion.CritOn = 19
	d.do(table.Edit{Who: ada, Block: &champion})
	for edge, want := range map[table.Edge][2]int{{}: {70, 10}, {true, false}: {91, 19}, {false, true}: {49, 1}, {true, true}: {70, 10}} {
		attack, kinds := table.Attack{Attacker: ada, Target: ogre, Action: "Sword", Edge: edge}, map[table.Kind]int{}
		chance := preview(d, attack)[0]
		expect.Equal(t, "the chances", [2]int{chance.Hit, chance.Crit}, want)
		for seed := range swings {
			d.State.Stream = dice.Stream(seed)
			_, entries, _ := table.Apply(d.w, d.State, attack)
			kinds[entries[0].Kind]++
		}
		expect.Often(t, "a miss", kinds[table.Failed], swings, 1-float64(chance.Hit)/100)
		expect.Often(t, "a critical hit", kinds[table.Critical], swings, float64(chance.Crit)/100)
	}
	if _, err := table.Preview(d.State, table.Attack{Attacker: ada, Action: "Sword"}); err == nil {
		t.Error("there was a chance to hit nobody")
	}
}

func TestEveryThrowIsTallied(t *testing.T) {
	d := newTable(t)
	d.do(table.Roll{Text: "3d4kh1 + dF + d1000", Faces: []int{4, 4, 1, -1, 9}}, table.Clear{})
	expect.Equal(t, "the tallies", d.State.Tallies, []table.Tally{{Sides: -3, Counts: []int{1, 0, 0}}, {Sides: 4, Counts: []int{1, 0, 0, 2}}})
	d.do(table.Clear{Evening: true})
	expect.Equal(t, "what is left", len(d.State.Tallies)+len(d.State.Log), 0)
	d = newTable(t)
	d.do(table.Check{Who: ada, Ability: "STR", Edge: table.Edge{Advantage: true}})
	for _, die := range d.State.Log[len(d.State.Log)-1].Roll.Dice() {
		d.State.Tallies[0].Counts[die.Face-1]--
	}
	expect.Equal(t, "the d20s, less the two shown", d.State.Tallies[0].Counts, make([]int, 20))
}

func TestThePlayersSeeNoSecrets(t *testing.T) {
	d := newTable(t)
	d.do(table.Add{Block: hero("Lurker"), Hidden: true, Initiative: new(30)}, next, harm(ogre, "30"),
		table.Edit{Who: ogre, Notes: new("a prince")}, table.Concentrate{Who: ogre, Spell: "Doom"}, timed(ada, table.Effect{Rounds: 9}))
	expect.Equal(t, "the view", asJSON(table.PlayersView(d.State)), `{"round":1,"rows":[`+
		`{"name":"Ada","side":"party","health":"unhurt","effects":["Bless"]},`+
		`{"name":"Ogre","side":"foes","health":"bloodied","effects":["concentrating"]}]}`)
	d.do(table.Edit{Who: 3, Hidden: new(false)})
	expect.Equal(t, "once revealed", table.PlayersView(d.State).Rows[0], table.Row{Name: "Lurker", Side: table.Foes, Active: true, Health: "unhurt"})
}
