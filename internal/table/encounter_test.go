package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestSearch(t *testing.T) {
	w := emptyTable(t).w
	library := []srd.Block{{Name: "Rat", Challenge: "0"}, {Name: "Brat", Challenge: "1/4"}}
	for query, want := range map[table.Query]string{
		{Name: " RAT"}: "Rat, Rat King, Giant Rat, Brat", {Name: "king rat"}: "Rat King", {Tier: "easy"}: "Brat, Wolf",
		{Terrain: "cellar"}: "Giant Rat", {Terrain: "woods", Tier: "hard"}: "Rat King", {Terrain: "moon"}: "",
	} {
		var names []string
		for _, block := range table.Search(w, library, query) {
			names = append(names, block.Name)
		}
		expect.Equal(t, fmt.Sprint(query), strings.Join(names, ", "), want)
	}
	expect.Equal(t, "terrains with monsters", len(table.Terrains(w)), 3)
}

func TestSearchPutsAFilesMonsterFirstAndAStorysFoesLast(t *testing.T) {
	w := worldtest.Shipped(t)
	found := table.Search(w, []srd.Block{{Name: "Goblin", Challenge: "1/4"}}, table.Query{Name: "goblin"})
	expect.Equal(t, "the first two", []string{found[0].Challenge, found[1].Name}, []string{"1/4", "Goblin"})
	place := func(typed, name string) int {
		return slices.IndexFunc(table.Search(w, nil, table.Query{Name: typed}), func(b srd.Block) bool { return b.Name == name })
	}
	expect.Equal(t, "Grendel after the wolf", place("gre", "Grendel") > place("gre", "Grey Wolf"), true)
	expect.Equal(t, "Grendel by name", place("grendel", "Grendel"), 0)
}

func TestEveryShippedMonsterCanFight(t *testing.T) {
	w, start := worldtest.Shipped(t), newTable(t).State
	for _, block := range table.Search(w, nil, table.Query{}) {
		state, _, err := table.Apply(w, start, table.Add{Block: block})
		for _, action := range block.Actions {
			if err == nil {
				_, _, err = table.Apply(w, state, table.Use{Who: state.LastID, Action: action.Name, Targets: on(ada), Dice: d20(20)})
			}
		}
		if err != nil {
			t.Errorf("%s: %v", block.Name, err)
		}
	}
}

func forecast(d *desk) table.Forecast {
	d.t.Helper()
	f, err := table.Simulate(d.State)
	if err != nil {
		d.t.Fatal(err)
	}
	return f
}

func TestSimulation(t *testing.T) {
	duel := func(t *testing.T, ours, theirs srd.Block) *desk {
		d := emptyTable(t)
		d.do(table.Add{Block: ours, Side: table.Party, Initiative: new(20)}, table.Add{Block: theirs, Initiative: new(1)})
		return d
	}
	t.Run("agrees with the arithmetic of a duel", func(t *testing.T) {
		// Each kills with one hit, and hits half the time, so the first to strike wins two in three.
		frail := srd.Block{Name: "Duellist", AC: 16, HP: 1, Actions: hero("").Actions}
		d := duel(t, frail, frail)
		before, f := asJSON(d.State), forecast(d)
		expect.Often(t, "a win", f.Win*f.Fights/100, f.Fights, 2.0/3)
		expect.Often(t, "a fall", f.Down*f.Fights/100, f.Fights, 1.0/3)
		expect.Equal(t, "strain", f.Strain, f.Down)
		expect.Equal(t, "a second time", forecast(d), f)
		expect.Equal(t, "the table", asJSON(d.State), before)
	})
	t.Run("follows wounds and conditions", func(t *testing.T) {
		d := duel(t, hero("Ada"), ogreBlock())
		expect.Equal(t, "alone against an ogre", forecast(d).Difficulty, "deadly")
		d.do(next, afflict(ogre, "paralysed"))
		expect.Equal(t, "with it held", forecast(d).Difficulty, "trivial")
		d.do(harm(ogre, "60"))
		if _, err := table.Simulate(d.State); err == nil {
			t.Error("a fight with no foe had a difficulty")
		}
	})
	t.Run("uses a breath", func(t *testing.T) {
		drake := ogreBlock()
		drake.Actions[3].Save.Damage = "99"
		expect.Equal(t, "rounds", forecast(duel(t, hero("Ada"), drake)).Rounds, 1)
	})
	t.Run("says what it assumes", func(t *testing.T) {
		f := forecast(duel(t, srd.Block{Name: "Bo", AC: 16, HP: 44}, ogreBlock()))
		expect.Equal(t, "assumed", f.Assumed, []string{"Bo: +7 to hit, 1d10+4, 2 a turn"})
	})
	t.Run("arms no whole stat block", func(t *testing.T) {
		f := forecast(duel(t, hero("Ada"), srd.Block{Name: "Frog", AC: 11, HP: 30, Challenge: "0"}))
		expect.Equal(t, "assumed, and strain", []int{len(f.Assumed), f.Strain}, []int{0, 0})
	})
	t.Run("gives up on a stalemate", func(t *testing.T) {
		proof := hero("Golem")
		proof.Immune = []string{"slashing"}
		if f := forecast(duel(t, proof, proof)); f.Win != 0 || f.Fights >= 200 {
			t.Errorf("got %+v", f)
		}
	})
}

func TestARolledEncounterIsOfItsDifficulty(t *testing.T) {
	d := emptyTable(t)
	d.refuses(table.RollEncounter{Terrain: "woods", Difficulty: "easy"}, "add the party first")
	d.do(table.Add{Block: hero("Hero"), Count: 4, Side: table.Party})
	for i, tier := range world.Tier("").Values() {
		d.State.Stream = dice.Stream(i)
		d.says(table.RollEncounter{Terrain: "woods", Difficulty: world.Tier(tier)}, "Woods: the encounter is "+tier+".")
		expect.Equal(t, d.order(), string(forecast(d).Difficulty), tier)
	}
	d.says(table.RollEncounter{Terrain: "cellar", Difficulty: "deadly"}, "the nearest to deadly that was found here. Giant Rat 1 to Giant Rat 12 join.")
	d.says(table.RollEncounter{Terrain: "throne", Difficulty: "trivial"}, "the nearest to trivial that was found here. Rat King joins.")
	d.do(next)
	d.refuses(table.RollEncounter{Terrain: "woods", Difficulty: "easy"}, "end this fight")
	d.refuses(table.Rest{}, "end the fight")
}

func TestTheEndPaysForTheBeaten(t *testing.T) {
	d := newTable(t)
	d.do(table.Add{Block: hero("Bo"), Side: table.Party}, table.Add{Block: table.BlockOf(d.w, d.w.Monster("wolf")), Count: 2}, next,
		harm(4, "11"), harm(5, "11"), table.Remove{Targets: on(5)}, harm(ada, "5"), timed(ada, table.Effect{Rounds: 9}))
	d.says(table.End{}, "286 XP (143 each)")
	spoils, items := d.State.Spoils, 0
	for _, find := range spoils.Items {
		items += find.Count
	}
	if !strings.Contains(fmt.Sprint(spoils.Items), "{Pelt 2}") || items < 4 || spoils.Gold < 28 || (spoils.Gold == 28) != (items == 6) {
		t.Errorf("the spoils are %+v", spoils)
	}
	expect.Equal(t, "afterwards", []any{len(d.State.Combatants), d.State.Round, d.who(ada).HP, d.effects(ada)}, []any{2, 0, 15, ""})
	d.refuses(table.End{}, "no fight to end")
	_, _ = d.Undo()
	d.says(table.End{All: true}, "736 XP (368 each)")
	d.do(table.Add{Block: ogreBlock()})
	expect.Equal(t, "spoils in the next fight", d.State.Spoils, nil)
}

func BenchmarkSimulateFourAgainstSix(b *testing.B) {
	state, _, _ := table.Apply(nil, table.New(1), table.Add{Block: hero("Hero"), Count: 4, Side: table.Party})
	state, _, _ = table.Apply(nil, state, table.Add{Block: hero("Bandit"), Count: 6})
	for b.Loop() {
		if _, err := table.Simulate(state); err != nil {
			b.Fatal(err)
		}
	}
}
