package check

import (
	"fmt"
	"slices"
	"strconv"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// scene is the setting of a chain of bits.
type scene struct {
	*model
	// name reads: the quest "toll". owner is that quest's id.
	name, owner string
	// quest is set for a quest's own bits, and not for its onComplete.
	quest *world.Quest
	// decider is the first top-level check of those bits, and settled are the outcomes of it that end the quest.
	decider *world.SkillCheck
	settled *[]node
	// branch is the innermost that the chain lies in, or nil.
	branch *branch
	// repeats is true in the onFail of a retryable check, the one chain that can be played twice.
	repeats bool
}

// fork is a choice, a check or a fight: the player goes down one of its branches, and loses the rest.
type fork struct {
	// quest is the id of the quest that the scene belongs to, if any.
	scene, quest string
	branches     []*branch
	within       *branch
	repeats      bool
}

type branch struct {
	fork *fork
	node node
	at   world.Location
	// verb and object read: choosing "Pay".
	verb, object string
	bits         world.Bits
	// settles is a fact that the branch makes true, apart from what its bits write.
	settles fact
	// unlikely marks a failure that no hero can roll.
	unlikely bool
}

func (b *branch) String() string { return b.verb + " " + b.object }

func (s scene) times(amount int) int {
	if s.repeats && amount > 0 {
		return endless
	}
	return amount
}

// play adds a chain of bits that begins at a node, and gives the node of its end.
func (s scene) play(bits world.Bits, at world.Location, from node) node {
	for i, bit := range bits {
		switch bit := bit.(type) {
		case *world.Choice:
			from = s.choose(bit, at.Index(i), from)
		case *world.SkillCheck:
			from = s.roll(bit, at.Index(i), from)
		case *world.Combat:
			from = s.fight(bit, at.Index(i), from)
		case *world.If:
			from = s.test(bit, at.Index(i), from)
		case *world.Cost:
			from = s.pay(bit, at.Index(i), from)
		case *world.Reward:
			s.reward(bit, at.Index(i), from)
		default:
			s.apply(bit, from)
		}
	}
	return from
}

func (s scene) newFork() *fork {
	return &fork{scene: s.name, quest: s.owner, within: s.branch, repeats: s.repeats}
}

// follow adds a branch with its bits, and gives the node of its end.
func (s scene) follow(b *branch, bitsAt world.Location) node {
	b.fork.branches, s.branches, s.branch = append(b.fork.branches, b), append(s.branches, b), b
	return s.play(b.bits, bitsAt, b.node)
}

func (s scene) choose(choice *world.Choice, at world.Location, from node) node {
	if len(choice.Options) == 0 {
		return from
	}
	s.mayBeLeft(from)
	f, ends := s.newFork(), make([]node, len(choice.Options))
	for i := range choice.Options {
		option, at := &choice.Options[i], at.Then("options", strconv.Itoa(i))
		needs := []node{from, s.when(option.When)}
		for _, cost := range quest.Foresee(option.Bits).Costs {
			needs = append(needs, s.afford(cost))
		}
		b := &branch{fork: f, node: s.event(needs...), at: at, verb: "choosing", object: strconv.Quote(option.Label), bits: option.Bits}
		if len(needs) > 2 || option.When != nil {
			s.want(goal{node: b.node, after: from, kind: "option", at: at, noun: "option", name: option.Label, fate: "can never be taken"})
		}
		ends[i] = s.follow(b, at.Then("bits"))
	}
	return s.any(ends...)
}

// mayBeLeft notes that a road scene which is left where it waits has failed.
func (s scene) mayBeLeft(from node) {
	if s.quest != nil && s.quest.Road != nil {
		s.supply(of(failed, s.quest.ID), s.event(from, maybe), 1)
	}
}

func (s scene) roll(check *world.SkillCheck, at world.Location, from node) node {
	f, name := s.newFork(), fmt.Sprintf("the %s check", check.Stat)
	pass := &branch{fork: f, node: s.event(from, s.passable(check.Stat, check.DC, at, from)), at: at, verb: "passing", object: name, bits: check.OnPass}
	fail := &branch{fork: f, node: s.event(from), at: at, verb: "failing", object: name, bits: check.OnFail, unlikely: check.DC <= s.limits.leastRoll}
	s.supply(of(xp, ""), fail.node, s.times(s.effort(check)))
	if check != s.decider {
		return s.any(s.follow(pass, at.Then("onPass")), s.follow(fail, at.Then("onFail")))
	}
	pass.settles = of(done, s.quest.ID)
	s.supply(pass.settles, pass.node, 1)
	*s.settled = append(*s.settled, pass.node)
	passed := s.follow(pass, at.Then("onPass"))
	if s.quest.Retryable {
		s.mayBeLeft(fail.node)
		f.repeats, s.repeats = true, true
		s.follow(fail, at.Then("onFail"))
		s.testFreePay(check.OnFail, at.Then("onFail"))
		return passed
	}
	fail.settles = of(failed, s.quest.ID)
	s.supply(fail.settles, fail.node, 1)
	// A scene can be put off inside onFail, while the quest is still active and may complete.
	if !slices.ContainsFunc(check.OnFail, waits) {
		*s.settled = append(*s.settled, fail.node)
	}
	return s.any(passed, s.follow(fail, at.Then("onFail")))
}

// waits reports whether a scene may stop at a bit.
func waits(bit world.Bit) bool {
	_, costs := bit.(*world.Cost)
	return costs || world.Branches(bit) != nil
}

func (s scene) effort(check *world.SkillCheck) int {
	for _, bit := range check.OnPass {
		if reward, ok := bit.(*world.Reward); ok {
			return reward.XP/s.w.Rules.Combat.EffortDivisor + 1
		}
	}
	return 0
}

func (s scene) fight(fight *world.Combat, at world.Location, from node) node {
	s.mayBeLeft(from)
	f, name := s.newFork(), named("fight with", fight.Key)
	win := &branch{fork: f, node: s.event(from), at: at, verb: "winning", object: name, bits: fight.OnWin, settles: of(battle, fight.Code())}
	s.meet(fight.Key, from, 0)
	s.meet(fight.Key, win.node, s.times(max(1, fight.Count)))
	s.win(fight.Code(), win.node, s.times(1))
	end := s.follow(win, at.Then("onWin"))
	switch {
	case len(fight.OnLose) > 0:
		lose := &branch{fork: f, node: s.event(from), at: at, verb: "losing", object: name, bits: fight.OnLose}
		s.meet(fight.Key, lose.node, s.times(fight.Count-1))
		return s.any(end, s.follow(lose, at.Then("onLose")))
	case s.quest != nil && s.quest.Road != nil:
		leave := &branch{fork: f, node: s.event(from), at: at, verb: "leaving", object: name}
		s.meet(fight.Key, leave.node, fight.Count-1)
		s.follow(leave, nil)
	}
	return end
}

func (s scene) test(bit *world.If, at world.Location, from node) node {
	when := s.termOf(bit.When, false)
	then, otherwise := s.event(from, s.holds(when)), s.event(from, s.holds(when.negated()))
	if len(bit.Then) > 0 {
		s.want(goal{node: then, after: from, kind: "branch", at: at.Then("when"), noun: "this branch", fate: "can never run"})
	}
	return s.any(s.play(bit.Then, at.Then("then"), then), s.play(bit.Else, at.Then("else"), otherwise))
}

func (s scene) afford(cost *world.Cost) node {
	purse := s.atLeast(of(gold, ""), cost.Gold)
	if cost.Resource == "" {
		return purse
	}
	return s.all(purse, s.atLeast(of(counter, cost.Resource), max(1, cost.Count)))
}

func (s scene) pay(cost *world.Cost, at world.Location, from node) node {
	s.mayBeLeft(from)
	paid := s.event(from, s.afford(cost))
	s.want(goal{node: paid, after: from, kind: "branch", at: at, noun: "this cost", fate: "can never be paid"})
	if cost.Resource != "" {
		s.supply(of(stepped, cost.Resource), paid, 1)
		s.supply(of(cleared, cost.Resource), paid, 1)
	}
	return paid
}
