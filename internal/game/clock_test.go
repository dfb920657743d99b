package game_test

import (
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/worldtest"
)

// standardTide is the shipped world's deadline and tide, in a world with nothing else to interrupt.
func standardTide(t *testing.T, campaign string, yaml ...string) *gametest.Player {
	t.Helper()
	return gametest.Start(t, `deadline: 49, tide: {days: [3, 7, 14, 21, 28, 35, 42], limit: 10, sleeplessHours: 36, mercyShards: 5},
defeats: {deadline: {title: Late, text: L.}, void: {title: Drowned, text: D.}}, `+campaign, yaml...)
}

func TestTheShippedWorldHasTheStandardTide(t *testing.T) {
	campaign, standard := worldtest.Shipped(t).Campaign, standardTide(t, "").World.Campaign
	expect.Equal(t, "the deadline and the tide", []any{campaign.Deadline, campaign.Tide}, []any{49, standard.Tide})
}

func TestTheTideRisesOnItsDaysAndDay49IsTheLast(t *testing.T) {
	p := standardTide(t, "")
	expect.Equal(t, "the start", [3]int{p.Day(), p.Hour(), p.Clock.Pressure}, [3]int{1, 8, 0})
	var rises []int
	for p.Day() < 49 || p.Hour() < 16 {
		expect.Equal(t, "the warning", p.Action("camp").Warning, "")
		if p.Quick("camp"); len(gametest.Seen[event.PressureRose](p)) > 0 {
			rises = append(rises, p.Day())
			expect.Equal(t, "the hour of a rise", p.Hour(), 0)
		}
	}
	expect.Equal(t, "the days of the tide", rises, []int{3, 7, 14, 21, 28, 35, 42})
	expect.Equal(t, "the warning", p.Action("camp").Warning, "The last day would end while you slept.")
	p.Clock.Minute = 49*1440 - 61
	p.Do("rest")
	expect.Equal(t, "the mode at 23:59, and its last pages", []any{p.Mode(), len(p.LastPages())}, []any{game.Roaming, 0})
	p.Do("rest")
	p.Reload()
	expect.Equal(t, "the last pages", p.LastPages(), []game.Chapter{{Title: "Late", Text: "L."}})
	expect.Equal(t, "the mode and its actions", []any{p.Mode(), len(p.Actions())}, []any{game.Lost, 0})
	_, err := p.Apply(game.Command{Action: "camp"})
	expect.Equal(t, "the refusal", err.Error(), "this run is over")
}

func TestARunWithNoDeadlineHasNoTide(t *testing.T) {
	p := gametest.Begin(t, standardTide(t, "").Land, game.Setup{NoDeadline: true})
	for p.Day() < 51 {
		p.Quick("camp")
	}
	expect.Equal(t, "the mode and the pressure", []any{p.Mode(), p.Clock.Pressure}, []any{game.Roaming, 0})
}

func TestEach36HoursAwakeAddAPoint(t *testing.T) {
	p := standardTide(t, "")
	p.Clock.Minute = 9 * 1440
	for _, row := range [][2]int{{34, 0}, {35, 1}, {36, 1}, {71, 2}} {
		p.Clock.WokeAt = p.Clock.Minute - row[0]*60
		p.ShortRests = 3
		p.Do("rest")
		expect.Equal(t, "pressure after an hour more", p.Clock.Pressure, row[1])
	}
	p.Clock.WokeAt = p.Clock.Minute - 35*60
	expect.Equal(t, "the warning", p.Action("travel:far").Warning, "Unless you sleep first, Void pressure rises on the way.")
	p.Do("camp")
	expect.Equal(t, "pressure after a sleep across the 36th hour", p.Clock.Pressure, 2)
}

func TestMercySparesAHeroWithFiveShardsOnce(t *testing.T) {
	const shards = `shards: [{id: a, name: A, when: {}}, {id: b, name: B, when: {}}, {id: c, name: C, when: {}},
{id: d, name: D, when: {}}, {id: e, name: E, when: {flags: [fifth]}}]`
	const bargains = `quests:
  - {id: nine, title: N, activateNode: home, bits: [{kind: pressure, add: 9}]}
  - {id: ten, title: T, activateNode: home, bits: [{kind: pressure, add: 1}]}
  - {id: more, title: M, activateNode: home, bits: [{kind: pressure, add: 1}, {kind: combat, key: rat}]}`
	p := standardTide(t, shards, bargains)
	p.Do("quest:nine", "quest:ten")
	expect.Equal(t, "the last pages with four shards", p.LastPages(), []game.Chapter{{Title: "Drowned", Text: "D."}})

	p = standardTide(t, shards, bargains)
	p.Set("fifth")
	p.Do("quest:nine", "quest:ten")
	expect.Equal(t, "the tenth point", gametest.Seen[event.PressureRose](p)[9], event.PressureRose{Pressure: 9, Limit: 10, Cause: event.Bargain, Spared: true})
	p.Do("quest:more")
	expect.Equal(t, "the defeat", p.Defeat, game.Overwhelmed)
	expect.Equal(t, "enemies met after it", len(gametest.Seen[event.Met](p)), 0)
}

func TestAShortRestHealsAQuarterAtAnInnAndDoubleElsewhere(t *testing.T) {
	p := gametest.Start(t, "")
	p.Hero.Level, p.Hero.HPMax = 9, 103
	for _, row := range []struct {
		move string
		heal int
	}{{"enter:inn", 25}, {"enter:home", 50}, {"step:S", 50}} {
		p.Do(row.move)
		p.Hero.HP, p.Hero.Surges = 1, 0
		before := p.Clock.Minute
		p.Do("rest")
		expect.Equal(t, "HP, minutes, surges, Indomitable and gold after "+row.move,
			[5]int{p.Hero.HP - 1, p.Clock.Minute - before, p.Hero.Surges, p.Hero.Indomitable, p.Hero.Gold}, [5]int{row.heal, 60, 1, 0, 150})
	}
	p.Do("camp")
	p.Closed("rest", "None left until you sleep at an inn.")
	p.Do("step:N", "enter:inn", "sleep")
	expect.Equal(t, "rests", p.ShortRests, 3)
}

func TestSleep(t *testing.T) {
	p := gametest.Start(t, "", `rumors: [{id: shut, text: Shut., when: {flags: [z]}}, {id: open, text: Open.}]
quests: [{id: q, title: Q, activateNode: far, rumor: Far off., completion: {}}]`)
	p.Hero.Level, p.Hero.HP, p.Hero.HPMax = 17, 1, 101
	p.Do("camp")
	expect.Equal(t, "HP, charges, gold and the hour after a camp",
		[5]int{p.Hero.HP, p.Hero.Surges, p.Hero.Indomitable, p.Hero.Gold, p.Hour()}, [5]int{51, 2, 2, 150, 16})
	expect.Equal(t, "the checkpoint, and a bed at home", []any{p.Checkpoint, p.Lists("sleep")}, []any{"home", false})
	p.Hero.HP = 1
	p.Do("enter:inn", "sleep")
	expect.Equal(t, "HP, gold and the checkpoint after a bed", []any{p.Hero.HP, p.Hero.Gold, p.Checkpoint}, []any{101, 145, "inn"})
	expect.Equal(t, "the rumour", gametest.Seen[event.Heard](p), []event.Heard{{Text: "Open."}, {Text: "Far off."}})
	p.Do("sleep", "sleep")
	expect.Equal(t, "the later rumours", gametest.Seen[event.Heard](p), []event.Heard(nil))
	p.Hero.Gold = 4
	p.Closed("sleep", "Needs 5 gp; you have 4.")
}

func TestTheNecklaceHasABeadForEachPlaceRestedAt(t *testing.T) {
	p := gametest.Start(t, "")
	p.Do("enter:inn", "enter:home", "rest", "camp", "step:S", "rest", "camp")
	expect.Equal(t, "the beads", p.Beads, []string{"home"})
	p.Do("step:N", "enter:inn", "sleep", "rest")
	expect.Equal(t, "the beads", p.Beads, []string{"home", "inn"})
	expect.Equal(t, "the inn's record", *p.Visits["inn"], game.Visit{Slept: true, Rests: 1})
}

func TestAJournalEntryIsFoundOnceAtItsOwnPlace(t *testing.T) {
	p := gametest.Start(t, "", `journal:
  - {id: one, num: 1, title: One, node: inn, text: Ink.}
  - {id: two, num: 2, title: Two, node: inn, text: Ink., when: {dayMin: 2}}`)
	expect.Equal(t, "entries at home", len(p.Journal), 0)
	p.Do("enter:inn", "enter:home", "enter:inn")
	expect.Equal(t, "entries found", gametest.Seen[event.FoundEntry](p), []event.FoundEntry{{Entry: p.World.Entry("one")}})
	p.Do("sleep", "sleep")
	expect.Equal(t, "the journal", p.Journal, []string{"one", "two"})
}

func TestActsComeInOrderAndChangeATown(t *testing.T) {
	p := gametest.Start(t, `acts: [{title: I}, {title: II, when: {flags: [a]}}, {title: III, when: {flags: [b]}}],
omens: [{when: {actMin: 3}, text: Grey.}]`,
		"places: [{id: hall, label: H, terrain: town, r: 20, c: 220, text: Full., textVariants: [{when: {actMin: 3}, text: Empty.}]}]")
	p.Do("enter:hall")
	p.Set("b")
	expect.Equal(t, "the act, the text and the omen", []any{p.Act, p.Description(), p.Omen()}, []any{1, "Full.", ""})
	p.Set("a")
	expect.Equal(t, "the act, the text and the omen", []any{p.Act, p.Description(), p.Omen()}, []any{3, "Empty.", "Grey."})
}
