package game_test

import (
	"fmt"
	"slices"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const playhouse = `
world:
  id: test
  title: Test
  start: home
  deadline: 20
  tide: {limit: 5}
  goal: {level: 10}
  acts: [{title: One}, {title: Two, when: {flags: [two]}}, {title: Three, when: {flags: [three]}}]
  shards: [{id: s1, name: S, when: {flags: [s1]}}, {id: s2, name: S, when: {flags: [s2]}}]
  deeds: [{id: d1, label: D, when: {flags: [d1]}}, {id: d2, label: D, lasting: true, when: {flags: [d2]}}]
  standings: [{id: good, name: G, curseMax: 0}, {id: fair, name: F, curseMax: 3}, {id: bad, name: B}]
  finale: {flags: [over]}
  endings: [{id: end, title: E, text: T.}]
terrains: [{id: town, label: Town, ground: city}]
places:
  - {id: home, label: Home, terrain: town, r: 18, c: 190, text: Home.}
  - {id: inn, label: Inn, terrain: town, r: 18, c: 193, text: An inn., sleep: true}
  - {id: far, label: Far, terrain: town, r: 19, c: 193, text: Far., act: 3}
people: [{id: ann, name: Ann, node: inn, impartial: [Hello.]}, {id: bo, name: Bo, node: inn, impartial: [Hello.]}]
monsters:
  - {id: ogre, name: Ogre, tier: hard, ac: 10, hp: 50, atk: 1, dmgCount: 1, dmgDie: 4}
  - {id: perch, name: Perch, tier: trivial, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 2, fishRank: 1}
items: [{id: key, name: Iron Key}]
journal: [{id: page, num: 1, title: P, node: far, text: T.}]
lake: {anglers: [{id: tom, name: Tom, stake: 1}]}
contracts:
  - {id: c1, title: C, giver: ann, site: far, boss: ogre, fee: 1, offer: O., return: R.}
  - {id: c2, title: C, giver: ann, site: far, boss: ogre, fee: 1, offer: O., return: R.}
quests:
  - {id: old_a, title: A, activateNode: home, bits: [{kind: flag_write, set: [a_done]}, {kind: reward, items: [key]}]}
  - {id: old_b, title: B, activateNode: home, gate: {questsDone: [old_a]}, completion: {atNode: far}}
  - {id: pushy, title: Pushy, activateNode: inn, auto: true, gate: {flags: [crowded]}, bits: [` + fork + `]}
`

const fork = "{kind: choice, prompt: Which way, options: [{label: Left}, {label: Right}]}"

// rehearse stages a quest as the editor does, and fails unless a save of it would open as it is.
func rehearse(t *testing.T, land game.Land, id string) *game.Rehearsal {
	t.Helper()
	q := land.World.Quest(id)
	h, err := odds.UsualHero(land.World, game.SuitedLevel(land.World, q))
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.Rehearse(land, q, h, 7)
	if err != nil {
		t.Fatal(err)
	}
	if _, notices, err := game.Restore(land, r.State); err != nil || len(notices) > 0 {
		t.Errorf("%s: opening its state gives %v, %q", id, err, notices)
	}
	return r
}

func rehearseNew(t *testing.T, fields string) *game.Rehearsal {
	t.Helper()
	return rehearse(t, game.NewLand(worldtest.Load(t, playhouse, "quests: [{id: q, title: Q, "+fields+"}]")), "q")
}

func gated(gate string) string { return "activateNode: inn, bits: [" + fork + "], gate: " + gate }

func TestARehearsalMeetsEveryTerm(t *testing.T) {
	gates := []string{
		"{flags: [a], notFlags: [b], flagsAny: [b, c]}", "{flagEquals: {colour: red, size: 3}}", "{flagsPath: [n, visited.far]}",
		"{battles: [ogre], notBattles: [perch]}", "{questsDone: [old_b], notFlags: [a_done]}", "{questsComplete: [old_b]}",
		"{questsFailed: [old_a]}", "{questsAttempted: [old_a]}", "{questCount: {prefix: old_, min: 2}}",
		"{items: [key, Feather]}", "{itemsAll: [{name: Iron Key, min: 3}]}", "{atNode: inn, nodes: [far], sleptAt: [inn], restedAtMin: {far: 2}}",
		"{favorMin: {ann: 2}}", "{favorCount: {favor: 1, min: 2}}", "{favorCount: {of: [bo], favor: 3, min: 1}}", "{shardsMin: 2}",
		"{dayMin: 4, dayMax: 5, night: true}", "{actMin: 2, actMax: 2}", "{levelMin: 6, levelMax: 6}", "{curseMax: 0}", "{standing: [bad]}",
		"{all: [{flags: [a]}, {any: [{atNode: far}, {levelMin: 3}]}]}", "{flags: [over]}",
		"{not: {notFlags: [a]}}", "{not: {notBattles: [ogre]}}", "{not: {dayMax: 3}}", "{not: {actMax: 1}}", "{not: {levelMax: 2}}",
		"{not: {night: false}}", "{not: {standing: [fair]}}", "{not: {not: {flags: [a]}}}", "{not: {any: [{notFlags: [a]}, {dayMax: 2}]}}",
		"{not: {all: [{atNode: inn}, {dayMax: 2}]}}", "{all: [{questsDone: [old_a]}, {not: {flags: [a_done]}}]}",
		"{countMin: [{path: hero.gold, min: 9000}, {path: hero.hp, min: 90}, {path: hero.xp, min: 2500}, {path: hero.str, min: 19}]}",
	}
	for _, path := range world.GamePaths() {
		gates = append(gates, "{countMin: [{path: "+path.Name+", min: 1}]}")
	}
	for _, path := range []string{"game.deeds", "game.act", "hero.level", "visited", "talks.ann", "monsterKills.ogre", "mercy"} {
		gates = append(gates, "{countMin: [{path: "+path+", min: 2}]}")
	}
	for _, gate := range gates {
		t.Run(gate, func(t *testing.T) {
			r := rehearseNew(t, gated(gate))
			if !r.Quests().Open(r.World.Quest("q")) || r.Unmet != nil || !r.Open("quest:q") {
				t.Errorf("the gate is not met, or the quest cannot start: unmet %q, in the mode %s", r.Unmet, r.Mode())
			}
		})
	}
}

func TestARehearsalSaysWhatItCannotMeetAndOpensTheQuestAnyway(t *testing.T) {
	for fields, want := range map[string]string{
		gated("{flags: [a], notFlags: [a], levelMin: 2}"):       "[flags]",
		gated("{all: [{shardsMin: 3}, {atNode: far}]}"):         "[shardsMin atNode]",
		gated("{any: [{questsDone: [q]}]}"):                     "[any]",
		gated("{dayMin: 21}"):                                   "[dayMin]",
		gated("{curseMax: -99}"):                                "[curseMax]",
		gated("{}, activateCond: {__fn: old}"):                  "[activateCond]",
		"road: {grounds: [crypt]}, bits: [" + fork + "]":        "[road]",
		gated("{countMin: [{path: game.pressure, min: 1000}]}"): "[countMin]",
	} {
		r := rehearseNew(t, fields)
		expect.Equal(t, fields, fmt.Sprint(r.Unmet), want)
		expect.Equal(t, fields+" is open", r.Open("quest:q") || r.Open("choose:left"), true)
	}
}

func TestWhereAndHowARehearsalBegins(t *testing.T) {
	bits := ", bits: [" + fork + "]"
	for name, test := range map[string]struct {
		fields, place, action string
		level                 int
	}{
		"an auto quest has started":          {"activateNode: inn, auto: true" + bits, "inn", "choose:left", 1},
		"an epic is unlocked":                {"activateNode: inn, type: epic" + bits, "inn", "quest:q", 1},
		"a road scene is in open country":    {"road: {grounds: [desert]}" + bits, "", "choose:left", 1},
		"one with no place follows its gate": {"type: epic, gate: {atNode: inn}" + bits, "inn", "quest:q", 1},
		"it goes ahead of another's scene":   {gated("{flags: [crowded]}"), "inn", "choose:left", 1},
		"a late act raises the level":        {"activateNode: far" + bits, "far", "quest:q", 7},
		"the gate caps the level":            {"activateNode: far, gate: {not: {levelMin: 4}}" + bits, "far", "quest:q", 3},
	} {
		t.Run(name, func(t *testing.T) {
			r := rehearseNew(t, test.fields)
			expect.Equal(t, "place, level and unmet", fmt.Sprint(r.Place, r.Hero.Level, r.Unmet), fmt.Sprint(test.place, test.level, []string{}))
			expect.Equal(t, test.action+" is open", r.Open(test.action), true)
			if scene := r.Story.Scene(); scene != nil {
				expect.Equal(t, "the scene's quest", scene.Quest, "q")
			}
		})
	}
	t.Run("a hard fight raises the level", func(t *testing.T) {
		r := rehearseNew(t, "activateNode: inn, bits: [{kind: combat, key: ogre}]")
		expect.Equal(t, "the level", r.Hero.Level, r.World.Rules.Travel.SuitedLevels[world.Tier("hard").Rank()])
	})
	t.Run("earlier quests have left their flags and items", func(t *testing.T) {
		r := rehearseNew(t, gated("{questsDone: [old_b]}"))
		expect.Equal(t, "they hold", r.Quests().Holds(&world.Cond{QuestsDone: []string{"old_a"}, Flags: []string{"a_done"}, Items: []string{"key"}}), true)
	})
}

func TestEveryShippedQuestCanBeRehearsed(t *testing.T) {
	land := game.NewLand(worldtest.Shipped(t))
	for i := range land.World.Quests {
		q := &land.World.Quests[i]
		r := rehearse(t, land, q.ID)
		if r.Quests().Unstarted(q) {
			if _, err := r.Apply(game.Command{Action: "quest:" + q.ID}); err != nil {
				t.Errorf("%s does not start: %v", q.ID, err)
			}
		}
		playable := slices.ContainsFunc(r.Actions(), func(action game.Action) bool { return action.Enabled })
		if r.Unmet != nil || r.Story.Status(q.ID) == "" || !playable {
			t.Errorf("%s: unmet %q, status %q, mode %s", q.ID, r.Unmet, r.Story.Status(q.ID), r.Mode())
		}
	}
}
