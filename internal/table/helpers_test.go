package table_test

import (
	"encoding/json"
	"strings"
	"testing"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// Ids, in the order in which newTable adds them.
const (
	ada table.ID = iota + 1
	ogre
)

func hero(name string) srd.Block {
	return srd.Block{Name: name, AC: 15, HP: 20, Level: 3, Actions: []srd.Action{{Name: "Sword", ToHit: new(5), Damage: "1d8+3 [slashing]"}}}
}

func ogreBlock() srd.Block {
	return srd.Block{
		Name: "Ogre", AC: 12, HP: 60, XP: 450, HitDice: "2d4+100", Scores: map[world.Ability]int{world.STR: 19, world.DEX: 8},
		Saves: map[world.Ability]int{world.CON: 3},
		Actions: []srd.Action{
			{Name: "Multiattack", Routine: []srd.Step{{Action: "Roar", Count: "1"}, {Action: "Club", Count: "2"}, {Action: "Bite", Count: "1"}}},
			{Name: "Club", ToHit: new(6), Damage: "8 [bludgeoning]"},
			{Name: "Bite", ToHit: new(4), Damage: "2 [piercing]", Save: &srd.Save{Ability: world.CON, DC: 30, Damage: "1 [poison]"}},
			{Name: "Roar", Recharge: 6, Save: &srd.Save{Ability: world.CON, DC: 12, Damage: "2d6 [thunder]", Half: true}},
		},
		Traits: []srd.Action{{Name: "Stench", Damage: "1d4 [poison]"}, {Name: "Dim", Desc: "It is easily fooled."},
			{Name: "Charge", Damage: "3", Save: &srd.Save{Ability: world.STR, DC: 11}}},
	}
}

// desk is a session that fails the test when a command is refused.
type desk struct {
	table.Session
	t *testing.T
	w *world.World
}

const woods = `
monsters:
  - {id: rat, name: Giant Rat, tier: trivial, ac: 10, hp: 4, atk: 2, dmgCount: 1, dmgDie: 3, trophy: {name: Rat Tail, sell: 2}}
  - {id: wolf, name: Wolf, tier: easy, ac: 13, hp: 11, atk: 4, dmgCount: 2, dmgDie: 4, dmgFlat: 2, voidTainted: true, trophy: {name: Pelt, sell: 5}}
  - {id: ratking, name: Rat King, tier: hard, ac: 15, hp: 90, atk: 7, dmgCount: 3, dmgDie: 8, trophy: {name: Crown, sell: 30},
     phases: [{hp: 45, text: It bristles., trait: guard, amount: 2}]}
terrains:
  - {id: woods, label: Woods, ground: forest, monsters: [rat, wolf, ratking]}
  - {id: cellar, label: Cellar, ground: cave, monsters: [rat]}
  - {id: throne, label: Throne, ground: hall, monsters: [ratking]}
`

var smallWorld *world.World

func emptyTable(t *testing.T) *desk {
	t.Helper()
	if smallWorld == nil {
		smallWorld = worldtest.Load(t, worldtest.Base, woods)
	}
	return &desk{table.Session{State: table.New(7)}, t, smallWorld}
}

func newTable(t *testing.T) *desk {
	t.Helper()
	d := emptyTable(t)
	d.do(table.Add{Block: hero("Ada"), Side: table.Party, Initiative: new(20)}, table.Add{Block: ogreBlock(), Initiative: new(10)})
	return d
}

// do gives what the commands wrote in the log.
func (d *desk) do(commands ...table.Command) (said string) {
	d.t.Helper()
	for _, command := range commands {
		entries, err := d.Do(d.w, command)
		if err != nil {
			d.t.Fatalf("%T%+v was refused: %v", command, command, err)
		}
		for _, entry := range entries {
			said += entry.Text + " "
		}
	}
	return strings.TrimSpace(said)
}

func (d *desk) says(command table.Command, want string) {
	d.t.Helper()
	if said := d.do(command); !strings.Contains(said, want) {
		d.t.Errorf("%T said %q, want %q in it", command, said, want)
	}
}

func (d *desk) refuses(command table.Command, reason string) {
	d.t.Helper()
	before := asJSON(d.State)
	if _, err := d.Do(d.w, command); err == nil || !strings.Contains(err.Error(), reason) {
		d.t.Errorf("%T gave %v, want %q", command, err, reason)
	}
	if asJSON(d.State) != before {
		d.t.Errorf("%T changed the table", command)
	}
}

func (d *desk) who(id table.ID) *table.Combatant { return d.State.Find(id) }

// order reads "Ada *Ogre", with a star on the active one.
func (d *desk) order() string {
	var names []string
	for _, c := range d.State.Combatants {
		if c.ID == d.State.Active {
			c.Name = "*" + c.Name
		}
		names = append(names, c.Name)
	}
	return strings.Join(names, " ")
}

func (d *desk) effects(id table.ID) string {
	var labels []string
	for _, effect := range d.who(id).Effects {
		labels = append(labels, effect.Label())
	}
	return strings.Join(labels, ", ")
}

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func on(ids ...table.ID) []table.ID { return ids }

func d20(faces ...int) table.Dice { return table.Dice{D20: faces} }

func harm(id table.ID, amount string) table.Damage {
	return table.Damage{Targets: on(id), Amount: amount}
}

func afflict(id table.ID, name string) table.Afflict {
	return table.Afflict{Targets: on(id), Effect: table.Effect{Name: name}}
}
