package quest_test

import (
	"testing"

	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/quest"
)

const (
	wheel = `{kind: skill_check, stat: str, dc: 15,
		onPass: [{kind: narrative, msg: onPass}, {kind: reward, xp: 102}, {kind: reward, xp: 40}], onFail: [{kind: narrative, msg: onFail}]}`
	texts = "passText: passText, failText: failText, "
	fork  = "{kind: choice, prompt: P, options: [{label: A}, {label: B}]}"
)

func TestTheFirstTopLevelCheckDecides(t *testing.T) {
	const bits = wheel + ", {kind: narrative, msg: after}"
	const fields = texts + "hint: Free it., completion: {atNode: inn}, onComplete: [{kind: reward, gold: 1}], xpAward: 9"
	t.Run("a total of the DC passes, and a roll completes nothing", func(t *testing.T) {
		p := gametest.Start(t, "", tale(bits, fields))
		expect.Equal(t, "the odds and the pre-roll text", [2]string{p.Action("quest:q").Odds, p.Action("quest:q").Note}, [2]string{"STR, 55%", "Free it."})
		p.Rig(10)
		p.Do("quest:q", "enter:inn")
		expect.Equal(t, "the text", p.Told(), []string{"passText", "onPass", "after"})
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
		expect.Equal(t, "XP and gold", [2]int{p.Hero.XP, p.Hero.Gold}, [2]int{142 + 10, 150})
	})
	t.Run("one less fails, and pays a quarter of the first reward", func(t *testing.T) {
		p := gametest.Start(t, "", tale(bits, fields))
		p.Rig(9)
		p.Do("quest:q")
		expect.Equal(t, "the text", p.Told(), []string{"failText", "onFail", "after"})
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Failed)
		expect.Equal(t, "the end", gametest.Seen[event.QuestEnded](p), []event.QuestEnded{{Title: "Q", Failed: true}})
		expect.Equal(t, "XP", p.Hero.XP, 26)
		expect.Equal(t, "another try", p.Lists("quest:q") || p.Lists("resume:q"), false)
	})
	t.Run("a second check decides nothing", func(t *testing.T) {
		p := gametest.Start(t, "", tale(wheel+", "+wheel, ""))
		p.Rig(20, 1)
		p.Do("quest:q", "roll")
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
	})
	t.Run("a nested check decides nothing", func(t *testing.T) {
		p := gametest.Start(t, "", tale("{kind: if, when: {}, then: ["+wheel+"]}", ""))
		p.Rig(1)
		p.Do("quest:q", "roll")
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
	})
}

func TestACheckAddsItsTerms(t *testing.T) {
	check := func(dc string) string {
		return "{kind: skill_check, stat: WIS, dc: " + dc + ", onPass: [{kind: narrative, msg: pass}], onFail: [{kind: narrative, msg: fail}]}, "
	}
	p := gametest.Start(t, "", props, tale(check("9")+check("26"), ""))
	p.Hero.Level = 5
	p.Hero.Add("salt", 2)
	p.Hero.Add("scale", 1)
	p.Do("use:salt")
	p.Closed("use:salt", "One is readied already.")
	p.Rig(1, 20)
	p.Do("quest:q", "roll")
	rolls := gametest.Seen[event.Checked](p)
	expect.Equal(t, "the terms", rolls[0].Result.Terms.String(), "+1 WIS +3 proficiency +3 salt +1 lake magic")
	expect.Equal(t, "the terms once the salt is spent", rolls[1].Result.Terms.String(), "+1 WIS +3 proficiency +1 lake magic")
	expect.Equal(t, "a natural 1 and a natural 20", p.Told(), []string{"pass", "fail"})
}

func TestARetryWaitsItsDaysAndPaysNothingTwice(t *testing.T) {
	for fields, why := range map[string]string{"": "Try again on day 2.", "retryGateDays: 3": "Try again on day 4."} {
		p := gametest.Start(t, "", tale("{kind: reward, gold: 1}, "+wheel+", {kind: reward, gold: 10}", "retryable: true, "+fields))
		p.Rig(1)
		p.Do("quest:q", "roll")
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Active)
		p.Closed("resume:q", why)
		for _, face := range []int{1, 20} {
			for !p.Open("resume:q") {
				p.Do("camp")
			}
			expect.Equal(t, "XP and gold before a retry", [2]int{p.Hero.XP, p.Hero.Gold}, [2]int{26, 151})
			expect.Equal(t, "the odds", p.Action("resume:q").Odds, "STR, 55%")
			p.Rig(face)
			p.Do("resume:q")
		}
		expect.Equal(t, "XP and gold", [2]int{p.Hero.XP, p.Hero.Gold}, [2]int{168, 161})
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
	}
}

func TestAChoiceInOnFailCanBeTakenUpBeforeTheRetry(t *testing.T) {
	p := gametest.Start(t, "", tale("{kind: skill_check, stat: STR, dc: 30, onFail: ["+fork+"]}", "retryable: true"))
	p.Do("quest:q", "later", "resume:q", "choose:a")
	p.Closed("resume:q", "Try again on day 2.")
}

func TestAVignetteComesBeforeTheRoll(t *testing.T) {
	for flag, want := range map[string]string{"other": "Dry.", "rain": "Wet."} {
		p := gametest.Start(t, "", tale(wheel, "vignetteText: Dry., vignetteTextAlt: Wet., vignetteFlag: rain"))
		p.Set(flag)
		p.Do("quest:q")
		expect.Equal(t, "the text", p.Told(), []string{want})
		expect.Equal(t, "the odds", p.Action("roll").Odds, "STR, 55%")
	}
}

func brawl(t *testing.T, fields string) *gametest.Player {
	t.Helper()
	return play(t, "{kind: combat, onWin: [{kind: narrative, msg: onWin}], "+fields+"}, {kind: narrative, msg: after}")
}

func flee(p *gametest.Player) {
	p.Lead()
	p.Do("flee")
}

func TestAFightSuspendsTheQuest(t *testing.T) {
	const onLose = ", onLose: [{kind: narrative, msg: onLose}]"
	t.Run("a win records the monster's key", func(t *testing.T) {
		p := brawl(t, "key: rat"+onLose)
		p.Slay()
		p.Do("continue")
		expect.Equal(t, "the text", p.Told(), []string{"onWin", "after"})
		expect.Equal(t, "the battles", p.Battles, map[string]int{"rat": 1})
	})
	t.Run("flight runs onLose", func(t *testing.T) {
		p := brawl(t, "key: wall"+onLose)
		flee(p)
		expect.Equal(t, "the text", p.Told(), []string{"onLose", "after"})
		expect.Equal(t, "battles won", len(p.Battles), 0)
	})
	t.Run("death runs onLose", func(t *testing.T) {
		p := brawl(t, "key: ogre"+onLose)
		p.Die()
		expect.Equal(t, "the text", p.Told(), []string{"onLose", "after"})
	})
	t.Run("a spar ends at 1 HP with no death saves", func(t *testing.T) {
		p := brawl(t, "key: ogre, spar: true"+onLose)
		p.Fall()
		expect.Equal(t, "the text", p.Told(), []string{"onLose", "after"})
		expect.Equal(t, "HP", p.Hero.HP, 1)
	})
	t.Run("a retreat leaves the fight waiting", func(t *testing.T) {
		p := brawl(t, "key: rat"+onLose)
		p.Do("retreat", "resume:q")
		expect.Equal(t, "the mode and the text", []any{p.Mode(), len(p.Told())}, []any{game.PreBattle, 0})
	})
	t.Run("the slain stay slain when the hero flees the next", func(t *testing.T) {
		p := brawl(t, "key: rat, count: 2, nodeCode: LOFT")
		p.Slay()
		p.Do("continue")
		flee(p)
		expect.Equal(t, "battles won", len(p.Battles), 0)
		p.Do("resume:q")
		p.Slay()
		p.Do("continue")
		expect.Equal(t, "the text", p.Told(), []string{"onWin", "after"})
		expect.Equal(t, "battles and kills", []any{p.Battles, p.Kills["rat"]}, []any{map[string]int{"LOFT": 1}, 2})
	})
	t.Run("they do not count towards a later fight", func(t *testing.T) {
		p := play(t, "{kind: combat, key: rat, count: 2"+onLose+"}, {kind: combat, key: rat, count: 3}")
		p.Slay()
		p.Do("continue")
		flee(p)
		p.Slay()
		expect.Equal(t, "the way on", p.Action("continue").Label, "Face the next (2 of 3)")
	})
	t.Run("nor towards another quest's", func(t *testing.T) {
		p := gametest.Start(t, "", tale("{kind: combat, key: rat, count: 2}", ""),
			"quests: [{id: other, title: O, activateNode: home, bits: [{kind: combat, key: rat, count: 2}]}]")
		p.Do("quest:q")
		p.Slay()
		p.Do("continue", "retreat", "quest:other")
		p.Slay()
		expect.Equal(t, "the way on", p.Action("continue").Label, "Face the next (2 of 2)")
	})
}

func TestAnAutoSceneCanBeLeftOnlyWithNoWayOn(t *testing.T) {
	p := gametest.Start(t, "", tale(fork+", {kind: choice, prompt: P, options: [{label: C, when: {flags: [z]}}, {label: D, when: {flags: [z]}}]}", "auto: true"))
	expect.Equal(t, "the ways on", p.Enabled(), []string{"choose:a", "choose:b"})
	p.Do("choose:a")
	expect.Equal(t, "the ways on", p.Enabled(), []string{"later"})
}

func TestARoadScene(t *testing.T) {
	meet := func(t *testing.T, bits string) *gametest.Player {
		t.Helper()
		p := gametest.Start(t, "", "rules: {travel: {scenePercent: 100}}", `quests:
  - {id: desert, title: D, road: {grounds: [desert]}, bits: [{kind: heal, amount: 1}]}
  - {id: gated, title: G, road: {}, gate: {flags: [z]}, bits: [{kind: heal, amount: 1}]}
  - {id: q, title: Q, road: {grounds: [steppe]}, bits: [`+bits+`]}`)
		p.Do("travel:far")
		return p
	}
	t.Run("stops a journey once, where it fits", func(t *testing.T) {
		p := meet(t, fork)
		expect.Equal(t, "the stretch", gametest.Seen[event.Travelled](p), []event.Travelled{{Steps: 1, Minutes: 20, Stop: event.Interrupted}})
		p.Do("choose:a", "journey")
		expect.Equal(t, "the place", p.Place, "far")
		expect.Equal(t, "the quests met", p.Story.Quests, map[string]*quest.Progress{"q": {Status: quest.Done, Begun: true}})
	})
	t.Run("fails if it is left", func(t *testing.T) {
		p := meet(t, "{kind: combat, key: rat}")
		p.Do("retreat")
		expect.Equal(t, "the quest and the errands", []any{p.Story.Status("q"), len(p.Errands())}, []any{quest.Failed, 0})
	})
	t.Run("can be walked away from if every option is closed", func(t *testing.T) {
		p := meet(t, "{kind: choice, prompt: P, options: [{label: A, when: {flags: [z]}}, {label: B, bits: [{kind: cost, gold: 999}]}]}")
		expect.Equal(t, "the way out", p.Action("later").Label, "Walk on")
		p.Do("later", "journey")
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Failed)
	})
	t.Run("stays done if it is left after its check", func(t *testing.T) {
		p := meet(t, "{kind: skill_check, stat: STR, dc: 1, onPass: [{kind: combat, key: rat}]}")
		p.Do("roll", "retreat")
		expect.Equal(t, "the quest", p.Story.Status("q"), quest.Done)
	})
}
