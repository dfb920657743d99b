package game_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/worldtest"
)

// saga has twenty contracts, twelve deeds, and the campaign's four endings and five verdicts.
func saga(t *testing.T) game.Land {
	t.Helper()
	deeds, contracts := "{id: last, label: L, when: {battles: [gate]}}, {id: back, label: B, lasting: true, when: {atNode: inn, levelMin: 5}}", "contracts:\n"
	for i := range 10 {
		deeds += fmt.Sprintf(", {id: d%d, label: D, when: {countMin: [{path: good, min: %d}]}}", i, i+1)
	}
	for i := range 20 {
		contracts += fmt.Sprintf(`  - {id: c%d, title: C, giver: a, site: inn, boss: rat, fee: 200, keepsake: charm, haggle: {dc: 12, raise: 50},
     offer: offer, accept: accept, approach: approach, victory: victory, return: return, onReturn: [{kind: narrative, msg: onReturn}]}
`, i)
	}
	const mission = "countMin: [{path: game.deeds, min: 8}]"
	return gametest.Land(t, `deadline: 49, deedsNeeded: 8, deeds: [`+deeds+`], shards: [{id: s, name: S, when: {flags: [shard]}}],
standings: [{id: a, name: Covenant Keeper, curseMax: -5}, {id: b, name: Warden, curseMax: 3}, {id: c, name: Keeper, curseMax: 7},
 {id: d, name: Watcher, curseMax: 14}, {id: e, name: Wanderer}],
endings: [{id: covenant, title: Covenant, text: T., when: {`+mission+`, curseMax: -5}}, {id: seal, title: Seal, text: T., when: {curseMax: 7}},
 {id: watch, title: Watch, text: T., when: {any: [{curseMax: 14}, {`+mission+`}]}}, {id: curse, title: Curse, text: T.}],
verdicts: [{when: {favorCount: {favor: 2, min: 3}}, text: loved}, {when: {curseMax: 3}, text: "3"}, {when: {curseMax: 7}, text: "7"},
 {when: {curseMax: 14}, text: "14"}, {text: more}]`, contracts, `
places: [{id: gate, label: G, terrain: town, r: 20, c: 220, text: T., battle: {key: rat}, finalBattle: {minLevel: 20, minShards: 1}}]
people:
  - {id: a, name: A, node: home, impartial: [Hm.], questActive: [Well?], once: [{id: again, when: {flagsPath: [game.newGamePlus]}, text: You again.}]}
  - {id: b, name: B, node: home, impartial: [Hm.]}
  - {id: c, name: C, node: home, impartial: [Hm.]}
items: [{id: charm, name: Charm, type: keepsake}, {id: jab, name: Jab, type: perk}]
quests: [{id: good, title: G, activateNode: home, bits: [{kind: counter, name: good, add: 7}]}]
epilogues:
  - {id: a, title: A, passages: [{when: {favorMin: {a: 2}}, text: dear}, {text: cool}]}
  - {id: arc, title: Arc, passages: [{when: {questsDone: [good]}, text: done}]}`)
}

func promise(p *gametest.Player, returned, open int) {
	p.Promises = map[string]*game.Promise{}
	for i := range returned + open {
		stage := game.Returned
		if i >= returned {
			stage = []game.Stage{game.Accepted, game.Slain}[i%2]
		}
		p.Promises[fmt.Sprint("c", i)] = &game.Promise{Stage: stage}
	}
}

func TestTheCurseAndItsStandings(t *testing.T) {
	p := gametest.Begin(t, saga(t), game.Setup{})
	for _, row := range []struct {
		returned, open, curse int
		standing              string
	}{
		{20, 0, -5, "Covenant Keeper"}, {19, 0, 1, "Warden"}, {19, 1, 3, "Warden"}, {16, 0, 4, "Keeper"}, {17, 2, 7, "Keeper"},
		{12, 0, 8, "Watcher"}, {6, 0, 14, "Watcher"}, {5, 0, 15, "Wanderer"}, {0, 0, 20, "Wanderer"}, {0, 20, 60, "Wanderer"},
	} {
		promise(p, row.returned, row.open)
		expect.Equal(t, fmt.Sprint(row), []any{p.Curse(), p.Standing().Name}, []any{row.curse, row.standing})
	}
	for i, standing := range worldtest.Shipped(t).Campaign.Standings {
		want := p.World.Campaign.Standings[i]
		expect.Equal(t, "a shipped standing", []any{standing.Name, standing.CurseMax}, []any{want.Name, want.CurseMax})
	}
	expect.Equal(t, "the curse in a world with no contracts", gametest.Start(t, "").Curse(), 0)
}

func TestAContractIsAcceptedBeatenAndReturned(t *testing.T) {
	for face, fee := range map[int]int{10: 200, 11: 250} {
		p := gametest.Begin(t, saga(t), game.Setup{})
		p.Do("enter:inn")
		p.Closed("boss:c0", "First take the contract from A, at Home.")
		p.Do("enter:home", "talk:a", "offer:c0")
		expect.Equal(t, "the warning", p.Action("accept").Warning, "Your curse rises from 20 to 22 until you return.")
		expect.Equal(t, "the odds", [2]string{p.Action("accept").Odds, p.Action("haggle").Odds}, [2]string{"100% to win today", "CHA, 50%"})
		p.Rig(face)
		p.Do("haggle", "leave", "offer:c0")
		expect.Equal(t, "a second haggle, and the curse", []any{p.Lists("haggle"), p.Curse()}, []any{false, 20})
		p.Do("accept", "track:contract.c0", "talk:a")
		expect.Equal(t, "the words, an early return and the errand", []any{p.Told(), p.Lists("return:c0"), p.Following().Place.ID},
			[]any{[]string{"accept", "Well?"}, false, "inn"})
		p.Do("leave", "enter:inn", "boss:c0")
		p.Slay()
		p.Do("continue")
		expect.Equal(t, "the boss, the curse and the errand", []any{p.Lists("boss:c0"), p.Curse(), p.Following().Place.ID}, []any{false, 22, "home"})
		p.Do("enter:home", "talk:a")
		before := p.Hero.Gold
		p.Do("return:c0")
		expect.Equal(t, "the words, the fee, the keepsake, the curse and a second return",
			[]any{p.Told(), p.Hero.Gold - before, p.Hero.Count("charm"), p.Curse(), p.Lists("return:c0")}, []any{[]string{"return", "onReturn"}, fee, 1, 19, false})
	}
}

func TestAnOffersOddsAreThoseAtItsSite(t *testing.T) {
	p := den(t, "rat", `people: [{id: a, name: A, node: crypt, impartial: [Hm.]}]
monsters: [{id: brute, name: B, tier: deadly, ac: 10, hp: 50, atk: 4, dmgCount: 1, dmgDie: 10}]
contracts: [{id: c, title: C, giver: a, site: crypt, boss: brute, fee: 1, offer: O., return: R.}]`)
	p.Do("enter:crypt", "talk:a", "offer:c")
	offered := p.Action("accept").Odds
	p.Do("accept", "leave", "boss:c")
	expect.Equal(t, "the offer's odds", offered, p.Action("fight").Odds+" today")
}

func TestALastingDeedStaysDone(t *testing.T) {
	p := gametest.Begin(t, saga(t), game.Setup{})
	p.Do("enter:inn", "enter:home", "quest:good")
	expect.Equal(t, "deeds", p.DeedsDone(), 7)
	p.Hero.Level = 5
	p.Do("enter:inn", "enter:home")
	p.Story.Vars = nil
	expect.Equal(t, "deeds", p.DeedsDone(), 1)
}

func TestADeedThatReadsTheCountOfDeedsDoesNotCountItself(t *testing.T) {
	p := gametest.Start(t, "deeds: [{id: a, label: A, when: {}}, {id: b, label: B, when: {countMin: [{path: game.deeds, min: 1}]}}]")
	expect.Equal(t, "deeds", p.DeedsDone(), 1)
}

func winTheLastFight(p *gametest.Player) {
	p.Hero.Level = 20
	p.Set("shard")
	p.Do("enter:gate", "guardian")
	p.Slay()
	p.Do("continue")
}

func TestTheFirstEndingAndVerdictThatApplyAreRead(t *testing.T) {
	land := saga(t)
	for _, row := range []struct {
		returned       int
		mission, loved bool
		want           string
	}{
		{20, true, false, "Covenant 3 cool done"}, {20, false, false, "Seal 3 cool"}, {19, true, false, "Seal 3 cool done"},
		{13, false, false, "Seal 7 cool"}, {12, false, false, "Watch 14 cool"}, {6, false, false, "Watch 14 cool"},
		{5, true, false, "Watch more cool done"}, {5, false, false, "Curse more cool"}, {5, false, true, "Curse loved dear"},
	} {
		p := gametest.Begin(t, land, game.Setup{})
		if promise(p, row.returned, 0); row.mission {
			p.Do("quest:good")
		}
		if row.loved {
			p.Bonds = map[string]*game.Bond{"a": {Favor: 2}, "b": {Favor: 2}, "c": {Favor: 3}}
		}
		winTheLastFight(p)
		pages := p.LastPages()
		read := pages[0].Title
		for _, page := range pages[1:] {
			read += " " + page.Text
		}
		expect.Equal(t, fmt.Sprint(row), read, row.want)
	}
}

func TestTheLastFightNeedsItsLevelAndShardsAndLiftsTheDeadline(t *testing.T) {
	p := gametest.Begin(t, saga(t), game.Setup{})
	p.Hero.Level = 20
	p.Do("enter:gate")
	p.Closed("guardian", "Needs level 20 and 1 shard.")
	p.Hero.Level = 19
	p.Set("shard")
	p.Closed("guardian", "Needs level 20 and 1 shard.")
	p.Do("enter:home")
	p.Clock.Minute, p.Clock.WokeAt = 49*1440-1, 49*1440-1
	winTheLastFight(p)
	expect.Equal(t, "the mode after a win in the last minute", p.Mode(), game.Ended)
	p.Do("continue", "camp", "travel:far")
	expect.Equal(t, "the mode and the deadline", []any{p.Mode(), p.Deadline()}, []any{game.Roaming, 0})
}

func TestNewGamePlusKeepsFavourPerksAndTheTestament(t *testing.T) {
	p := gametest.Begin(t, saga(t), game.Setup{})
	p.Bonds = map[string]*game.Bond{"b": {Favor: 2, Talks: 9}}
	p.Hero.Add("jab", 1)
	p.Hero.Add("charm", 1)
	winTheLastFight(p)
	legacy := p.Bequeath("Zoë 龍🐉 <b>")
	legacy.Perks = append(legacy.Perks, "lance+4", "withdrawn")
	p = gametest.Begin(t, p.Land, game.Setup{Legacy: legacy})
	p.Do("talk:a")
	expect.Equal(t, "the words, the bond and the testament", []any{p.Told(), *p.Bonds["b"], p.Saved().Testament},
		[]any{[]string{"You again."}, game.Bond{Favor: 2}, "Zoë 龍🐉 <b>"})
	expect.Equal(t, "the level, the perk and other items", [3]int{p.Hero.Level, p.Hero.Count("jab"), p.Hero.Count("charm") + p.Hero.Count("lance+4")}, [3]int{1, 1, 0})

	_, _, err := game.New(p.Land, game.Setup{Legacy: p.Bequeath(strings.Repeat("龍", 2001))})
	expect.Equal(t, "the refusal", fmt.Sprint(err), "your journal entry can have 2000 characters at most")
}

const lighthouse = `
world:
  id: lamplight
  title: Lamplight
  start: x_jetty
  deadline: 4
  shards: [{id: x_lens, name: Lens, when: {questsDone: [x_dive]}}]
  endings: [{id: x_lit, title: Lit, text: The ships come in.}]
terrains: [{id: x_shore, label: Shore, ground: village}]
places:
  - {id: x_jetty, label: Jetty, terrain: x_shore, r: 21, c: 182, text: Wet planks.}
  - {id: x_hut, label: Hut, terrain: x_shore, r: 21, c: 182, text: Nets., sleep: true}
  - {id: x_pool, label: Pool, terrain: x_shore, r: 22, c: 184, text: Deep and green.}
  - {id: x_store, label: Store, terrain: x_shore, r: 20, c: 185, text: Barrels., loot: [x_oil]}
  - {id: x_lamp, label: Lamp, terrain: x_shore, r: 17, c: 178, text: Dark., battle: {key: x_gull}, finalBattle: {minLevel: 2, minShards: 1}}
people: [{id: x_keeper, name: Keeper, node: x_hut, impartial: [Hurry.], once: [{id: x_ask, text: Find my lens., bits: [{kind: unlock, quests: [x_dive, x_fuel]}]}]}]
monsters: [{id: x_gull, name: Gull, tier: trivial, ac: 8, hp: 9, atk: 0, dmgCount: 1, dmgDie: 2}]
items: [{id: x_oil, name: Oil, type: quest}]
quests:
  - {id: x_dive, title: Dive, type: epic, activateNode: x_pool, bits: [{kind: choice, prompt: How?, options: [{label: Head first}, {label: With a hook}]}]}
  - {id: x_fuel, title: Fuel, waypointNode: x_store, completion: {itemsAll: [x_oil]}, xpAward: 400}`

func TestAWorldThatSharesNoIDWithTheShippedOneIsWon(t *testing.T) {
	if worldtest.Shipped(t).Place("x_jetty") != nil {
		t.Fatal("the shipped world has taken up the prefix x_")
	}
	p := gametest.Begin(t, game.NewLand(worldtest.Load(t, lighthouse)), game.Setup{Name: "Wren", Seed: 5})
	reach := func(place string) {
		p.Send(game.Command{Action: "travel", Args: game.Args{Place: place}})
		for p.Open("journey") {
			p.Do("journey")
		}
	}
	p.Do("enter:x_hut", "talk:x_keeper", "leave", "sleep")
	reach("x_pool")
	p.Do("quest:x_dive", "choose:with_a_hook", "travel:x_store", "levelup")
	reach("x_lamp")
	p.Do("guardian", "fight")
	for p.Mode() == game.Battle {
		p.Do("round")
	}
	p.Do("continue")
	expect.Equal(t, "the mode, the pages and the places seen", []any{p.Mode(), p.LastPages(), len(p.Visits)},
		[]any{game.Ended, []game.Chapter{{Title: "Lit", Text: "The ships come in."}}, 5})
}

func TestLesserEpiloguesAreAsidesOnlyWhereSomeArePrincipal(t *testing.T) {
	for mark, want := range map[string]bool{"": false, ", principal: true": true} {
		p := gametest.Start(t, "finale: {atNode: inn}, endings: [{id: end, title: End, text: E.}]",
			"epilogues: [{id: first, title: A, passages: [{text: A.}]"+mark+"}, {id: second, title: B, passages: [{text: B.}]}]")
		p.Do("enter:inn")
		pages := p.LastPages()
		expect.Equal(t, "the asides with"+mark, []bool{pages[0].Aside, pages[1].Aside, pages[2].Aside}, []bool{false, false, want})
	}
}
