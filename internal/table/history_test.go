package table_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// anyCommand draws from every kind of command, and many that it draws will be refused.
func anyCommand(s *dice.Stream, state table.State) table.Command {
	who := func() table.ID {
		if len(state.Combatants) == 0 || s.Percent(5) {
			return table.ID(s.Below(9))
		}
		return dice.Pick(s, state.Combatants).ID
	}
	prompt, dying := table.ID(0), who()
	if len(state.Prompts) > 0 {
		prompt = dice.Pick(s, state.Prompts).ID
	}
	for _, c := range state.Combatants {
		if c.Dying() {
			dying = c.ID
		}
	}
	effect := table.Effect{Name: dice.Pick(s, table.Conditions()).Name, Rounds: s.Below(3), Clock: who(), AtStart: s.Percent(50), Caster: who() * table.ID(s.Below(2))}
	amount, targets, either := dice.Pick(s, []string{"1d4-5", "3d6 [fire]", "20", "25"}), on(who(), who()), s.Percent(50)
	if s.Percent(10) {
		return dice.Pick(s, []table.Command{
			table.End{All: either}, table.Rest{}, table.Clear{Evening: either}, table.RollEncounter{Terrain: "cellar", Difficulty: "trivial"},
			table.Load{Encounter: table.State{LastID: 2, Combatants: []table.Combatant{{ID: 2, Name: "Cy", Side: table.Party, Block: new(hero("Cy"))}}}},
		})
	}
	return dice.Pick(s, []table.Command{
		table.Add{Block: ogreBlock(), Count: s.Below(3), RollHP: either}, table.Add{Block: hero("Ada"), Side: table.Party},
		table.AddParty{Members: []table.Combatant{{Name: "Bo", Side: table.Party, Block: new(hero("Bo")), HP: 3}}},
		table.Remove{Targets: targets[:1]}, table.Edit{Who: who(), HP: new(s.Below(3)), Initiative: new(s.Below(20))},
		table.Edit{Who: who(), Block: new(hero("Bo")), Side: new(dice.Pick(s, []table.Side{table.Party, table.Foes}))},
		table.RollInitiative{Grouped: either}, table.Move{Who: who(), Up: either}, next, next, next,
		table.Damage{Targets: targets, Amount: amount}, table.Heal{Targets: targets, Amount: amount, Temporary: either},
		table.Attack{Attacker: who(), Target: who(), ToHit: new(5), Damage: amount, Count: 2, Apply: either},
		table.Use{Who: who(), Action: dice.Pick(s, ogreBlock().Actions).Name, Targets: targets, Apply: either},
		table.Save{Targets: targets, Ability: world.DEX, DC: 12, Damage: amount, Half: true, Effect: effect, Apply: either},
		table.Check{Who: who(), Ability: world.STR}, table.Afflict{Targets: targets, Effect: effect}, table.Cure{Targets: targets, Name: effect.Name},
		table.DeathSave{Who: dying}, table.Stabilise{Who: dying}, table.Concentrate{Who: who(), Spell: "Bless"},
		table.Answer{Prompt: prompt, Dismiss: s.Percent(20)}, table.Roll{Text: "4dF + d6!"}, table.Note{Text: "Rain <&>."},
	})
}

func (d *desk) reload() {
	d.t.Helper()
	d.Session = decode(d.t, encode(d.t, d.File())).Session()
}

func TestAnythingIsUndoneAndRedoneAcrossReloads(t *testing.T) {
	taken := map[string]bool{}
	for seed := range dice.Stream(12) {
		d, stream := newTable(t), seed
		states, at := []string{asJSON(d.State)}, 0
		travel := func(move func() (string, error), by int) {
			at += by
			if label, err := move(); err != nil || label == "" || asJSON(d.State) != states[at] {
				t.Fatalf("seed %d, step %d: %q, %v\n%s\n%s", seed, at, label, err, asJSON(d.State), states[at])
			}
		}
		for range 120 {
			switch roll := stream.Below(100); {
			case roll < 10 && at > 0:
				travel(d.Undo, -1)
			case roll < 50 && at < len(states)-1:
				travel(d.Redo, 1)
			case roll >= 95:
				d.reload()
			default:
				before, command := d.State, anyCommand(&stream, d.State)
				_, err := d.Do(d.w, command)
				if asJSON(before) != states[at] || err != nil && asJSON(d.State) != states[at] {
					t.Fatalf("seed %d: %T changed the state that it was given", seed, command)
				}
				if now := asJSON(d.State); now != states[at] {
					states, at, taken[fmt.Sprintf("%T", command)] = append(states[:at+1], now), at+1, true
				}
			}
		}
		for d.reload(); at > 0; {
			travel(d.Undo, -1)
		}
		for d.reload(); at < len(states)-1; {
			travel(d.Redo, 1)
		}
	}
	expect.Equal(t, fmt.Sprint("kinds of command in ", taken), len(taken), 26)
}

func TestUndoSaysWhatItTakesBack(t *testing.T) {
	d := emptyTable(t)
	_, err := d.Undo()
	expect.Equal(t, "at the start", fmt.Sprint(err), "there is nothing to undo")
	d = newTable(t)
	d.do(harm(ogre, "60"), table.Edit{Who: ada, Name: new("Ada")})
	label, _ := d.Undo()
	undo, redo := d.Labels()
	expect.Equal(t, "labels", []string{label, undo, redo}, []string{"60 damage to Ogre", "Ogre joins", "60 damage to Ogre"})
	expect.Equal(t, "the ogre", d.who(ogre).Health(), "unhurt")
	d.do(next)
	_, err = d.Redo()
	expect.Equal(t, "after a new command", fmt.Sprint(err), "there is nothing to redo")
}

func TestStorageIsBounded(t *testing.T) {
	undos := func(d *desk) (count int) {
		for ; ; count++ {
			if _, err := d.Undo(); err != nil {
				return count
			}
		}
	}
	t.Run("by steps and entries", func(t *testing.T) {
		d := newTable(t)
		for range table.MaxUndo + 10 {
			d.do(next)
		}
		d.reload()
		expect.Equal(t, "entries", len(d.State.Log), table.MaxLog)
		expect.Equal(t, "undos", undos(d), table.MaxUndo)
	})
	t.Run("by bytes", func(t *testing.T) {
		d, wordy := newTable(t), ogreBlock()
		for i := range 30 {
			wordy.Desc = strings.Repeat("x", 40_000+i)
			d.do(table.Edit{Who: ogre, Block: &wordy})
		}
		if size, count := len(encode(t, d.File())), undos(d); size > 600_000 || count < 10 {
			t.Errorf("%d bytes hold %d steps", size, count)
		}
		d.refuses(table.Add{Block: wordy, Count: 60}, "would outgrow 2 MB")
	})
}

func TestADamagedHistoryLosesNothing(t *testing.T) {
	d := newTable(t)
	d.do(harm(ogre, "5"))
	d.Session = decode(t, []byte(strings.Replace(string(encode(t, d.File())), `"initiative":10,"hp":60`, `"initiative":10,"hp":600`, 1))).Session()
	if _, err := d.Undo(); err == nil || !strings.Contains(err.Error(), "history is damaged") || d.who(ogre).HP != 55 {
		t.Errorf("undo gave %v, and %d HP", err, d.who(ogre).HP)
	}
}

func BenchmarkACommandAtAFullLog(b *testing.B) {
	session := table.Session{State: table.New(1)}
	_, _ = session.Do(nil, table.Add{Block: ogreBlock(), Count: 10})
	for range table.MaxLog {
		_, _ = session.Do(nil, table.Roll{Text: "3d6+2"})
	}
	for b.Loop() {
		if _, err := session.Do(nil, next); err != nil {
			b.Fatal(err)
		}
	}
}
