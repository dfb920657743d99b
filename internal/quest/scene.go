package quest

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

// Role is what a scene is to its quest.
type Role string

// The roles.
const (
	Telling Role = "bits"
	Closing Role = "onComplete"
	Aside   Role = "aside"
)

// Scene is a chain of bits in progress. It holds what remains by value, so no edit to the world can strand it.
type Scene struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Quest string `json:"quest,omitempty"`
	Role  Role   `json:"role"`
	// Place is where the scene can be taken up again, or "" for anywhere.
	Place string `json:"place,omitempty"`
	// Bits are those still to run. A branch is put in front of them, so the last Top are the quest's own top level.
	Bits world.Bits `json:"bits,omitempty"`
	Top  int        `json:"top,omitempty"`
	// Primed is true when the player has seen the next check's odds and chosen it, so it rolls unasked.
	Primed bool `json:"primed,omitempty"`
	// Settled is true once the first top-level check has decided the quest's status.
	Settled bool `json:"settled,omitempty"`
	// Failing is true while that check's onFail runs.
	Failing bool `json:"failing,omitempty"`
	// Pressing scenes cannot be put off. A Passing one is gone if it is left.
	Pressing bool `json:"pressing,omitempty"`
	Passing  bool `json:"passing,omitempty"`
	// Reopens is the day from which a failed check can be tried again.
	Reopens int `json:"reopens,omitempty"`
	// Attempt is how far the hero has got with the fight that the scene waits on.
	Attempt Attempt `json:"attempt,omitzero"`
}

// Attempt is what lasts from one try at an enemy to the next.
type Attempt struct {
	Beaten int `json:"beaten,omitempty"`
	// Effort is the XP that misses have paid, and StealthAt the minute from which stealth can be tried.
	Effort    int `json:"effort,omitempty"`
	StealthAt int `json:"stealthAt,omitempty"`
}

// advance drops the first bit, and puts a branch of it in front of the rest.
func (s *Scene) advance(branch world.Bits) {
	s.Bits, s.Attempt = s.Bits[1:], Attempt{}
	s.Top = min(s.Top, len(s.Bits))
	if len(branch) > 0 {
		s.Bits = slices.Concat(branch, s.Bits)
	}
}

func (s *Scene) atTop() bool { return len(s.Bits) <= s.Top }

// Scene is the scene being played, or nil.
func (l *Log) Scene() *Scene {
	if len(l.Scenes) == 0 {
		return nil
	}
	return l.Scenes[0]
}

// Waiting is the bit that the scene being played waits on, or nil if there is no scene.
func (l *Log) Waiting() world.Bit {
	if scene := l.Scene(); scene != nil && len(scene.Bits) > 0 {
		return scene.Bits[0]
	}
	return nil
}

// Run plays scenes until one waits on a choice, a check or a fight, and returns that bit. It is nil when all have ended.
func (m Machine) Run() world.Bit {
	for scene := m.Scene(); scene != nil; scene = m.Scene() {
		switch {
		case scene.Failing && scene.atTop():
			m.fail(scene)
		case len(scene.Bits) == 0:
			m.Scenes = m.Scenes[1:]
			m.finish(scene)
		case !m.step(scene):
			return scene.Bits[0]
		}
	}
	return nil
}

// step runs the scene's next bit, unless it must wait.
func (m Machine) step(scene *Scene) bool {
	switch bit := scene.Bits[0].(type) {
	case *world.Choice:
		return false
	case *world.SkillCheck:
		if !scene.Primed {
			return false
		}
		m.Roll()
	case *world.Combat:
		if _, known := m.Sheet.World.Follow(world.Monsters, bit.Key); known {
			return false
		}
		scene.advance(bit.OnWin)
	case *world.If:
		if m.Holds(bit.When) {
			scene.advance(bit.Then)
		} else {
			scene.advance(bit.Else)
		}
	case *world.Cost:
		m.charge(scene, bit)
	default:
		scene.advance(nil)
		m.apply(bit)
	}
	return true
}

// Pick answers the choice that the scene waits on.
func (m Machine) Pick(option *world.Option) {
	scene := m.Scene()
	scene.advance(option.Bits)
	scene.Primed = Foresee(option.Bits).Check != nil
	m.Host.Emit(event.Chose{Label: option.Label})
}

// Test is the roll that a check asks of the hero as things stand.
func (m Machine) Test(check *world.SkillCheck) dice.Test {
	return m.Sheet.Check(check.Stat, check.DC, check.Adv)
}

// Roll answers the check that the scene waits on.
func (m Machine) Roll() {
	scene := m.Scene()
	check, _ := scene.Bits[0].(*world.SkillCheck)
	result := m.Stream.Try(m.Test(check))
	m.Sheet.Salt, scene.Primed = 0, false
	m.Host.Emit(event.Checked{Name: CheckName(check), Result: result})

	q := m.Sheet.World.Quest(scene.Quest)
	decides := q != nil && scene.Role == Telling && scene.atTop() && !scene.Settled
	switch {
	case result.Passed() && decides:
		scene.Settled = true
		m.setStatus(q.ID, Done)
		m.tell(q.PassText)
		scene.advance(check.OnPass)
	case result.Passed():
		scene.advance(check.OnPass)
	case decides && q.Retryable:
		// The check stays where it is, so a retry pays nothing that came before it a second time.
		scene.Failing, scene.Reopens = true, m.Host.Day()+max(1, q.RetryGateDays)
		scene.Bits = slices.Concat(check.OnFail, scene.Bits)
		m.tell(q.FailText)
	case decides:
		scene.Failing, scene.Settled = true, true
		m.tell(q.FailText)
		scene.advance(check.OnFail)
	default:
		scene.advance(check.OnFail)
	}
	if !result.Passed() {
		m.payEffort(scene, check)
	}
}

// CheckName is a check's ability, with its skill if it has one: "DEX (Stealth)".
func CheckName(check *world.SkillCheck) string {
	if check.Skill == "" {
		return string(check.Stat)
	}
	return string(check.Stat) + " (" + check.Skill + ")"
}

// payEffort pays a quarter of the check's XP for the quest's first failure.
func (m Machine) payEffort(scene *Scene, check *world.SkillCheck) {
	if progress := m.Quests[scene.Quest]; progress != nil {
		if progress.Failures++; progress.Failures > 1 {
			return
		}
	}
	for _, bit := range check.OnPass {
		if reward, ok := bit.(*world.Reward); ok {
			m.GainXP(dice.RoundDiv(reward.XP, m.Sheet.World.Rules.Combat.EffortDivisor), event.ForEffort)
			return
		}
	}
}

// fail follows the onFail of the deciding check: the quest fails, or waits for its retry.
func (m Machine) fail(scene *Scene) {
	scene.Failing = false
	if scene.Settled || len(scene.Bits) == 0 {
		m.setStatus(scene.Quest, Failed)
		return
	}
	m.Host.Emit(event.RetryLater{Day: scene.Reopens})
	m.park()
}

// FightEnd is how a fight that a scene staged came out.
type FightEnd uint8

// The ends of a staged fight.
const (
	Won FightEnd = iota
	Lost
	Avoided
)

// EndFight answers the fight that the scene waits on.
func (m Machine) EndFight(end FightEnd) {
	scene := m.Scene()
	fight, _ := scene.Bits[0].(*world.Combat)
	switch {
	case end == Won:
		scene.advance(fight.OnWin)
	case len(fight.OnLose) > 0 && (end == Lost || scene.Passing):
		scene.advance(fight.OnLose)
	default:
		m.PutOff()
	}
}

// PutOff leaves the scene being played, to be taken up again. One met in passing is gone, and has failed
// unless its check was passed.
func (m Machine) PutOff() {
	scene := m.Scene()
	if scene.Passing {
		m.Scenes = m.Scenes[1:]
		if m.Status(scene.Quest) == Active {
			m.setStatus(scene.Quest, Failed)
		}
		return
	}
	m.Host.Emit(event.PutOff{Title: scene.Title})
	m.park()
}

func (m Machine) park() {
	m.Parked = append(m.Parked, m.Scene())
	m.Scenes = m.Scenes[1:]
}

// ParkedScene finds a parked scene by id, or nil.
func (l *Log) ParkedScene(id string) *Scene {
	for _, scene := range l.Parked {
		if scene.ID == id {
			return scene
		}
	}
	return nil
}

// Resume takes up a parked scene. If it waits on a check, the player has seen the odds, and it rolls.
func (m Machine) Resume(scene *Scene) {
	m.Parked = slices.DeleteFunc(m.Parked, func(parked *Scene) bool { return parked == scene })
	_, scene.Primed = scene.Bits[0].(*world.SkillCheck)
	m.Scenes = append(m.Scenes, scene)
}
