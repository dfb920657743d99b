package hero

import (
	"cmp"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// MaxScore bounds a score that a quest raises with no cap of its own.
const MaxScore = 99

// Features are what the hero's levels add up to.
type Features struct{ Attacks, CritOn, Surges, Indomitable int }

// Features reads the level table up to the hero's level.
func (s Sheet) Features() Features {
	features := Features{Attacks: 1, CritOn: 20}
	levels := s.World.Rules.Levels
	for _, level := range levels[:min(s.Level, len(levels))] {
		features.Attacks = cmp.Or(level.Attacks, features.Attacks)
		features.CritOn = cmp.Or(level.CritOn, features.CritOn)
		features.Surges = cmp.Or(level.Surges, features.Surges)
		features.Indomitable = cmp.Or(level.Indomitable, features.Indomitable)
	}
	return features
}

// Recharge refills every class charge, as sleep does.
func (s Sheet) Recharge() {
	features := s.Features()
	s.Surges, s.Indomitable = features.Surges, features.Indomitable
}

// NextLevel is the row of the level to come, or nil at the cap.
func (s Sheet) NextLevel() *world.Level {
	if levels := s.World.Rules.Levels; s.Level < len(levels) {
		return &levels[s.Level]
	}
	return nil
}

// LevelDue reports whether the hero has the XP for a level not yet taken.
func (s Sheet) LevelDue() bool {
	next := s.NextLevel()
	return next != nil && s.XP >= next.XP
}

// Advance is a level just taken.
type Advance struct {
	Level int
	Row   *world.Level
	// Die is the hit die's face, and ExtraDie that of the second one which some levels give.
	Die, ExtraDie, CON, HP int
}

// LevelUp takes the level that is due.
func (s Sheet) LevelUp(stream *dice.Stream, day int) Advance {
	before, hitDie := s.Features(), s.World.Rules.Hero.HitDie
	advance := Advance{Level: s.Level + 1, Row: s.NextLevel(), Die: stream.Die(hitDie), CON: s.Modifier(world.CON)}
	if advance.Row.ExtraHitDie {
		advance.ExtraDie = stream.Die(hitDie)
	}
	advance.HP = max(1, advance.Die+advance.CON) + advance.ExtraDie

	s.Level++
	s.HPMax += advance.HP
	s.HP += advance.HP
	s.Gold += advance.Row.Gold
	s.Points += advance.Row.Points
	after := s.Features()
	s.Surges += after.Surges - before.Surges
	s.Indomitable += after.Indomitable - before.Indomitable
	if advance.Row.Gift != "" {
		s.Add(advance.Row.Gift, 1)
	}
	s.Tattoos = append(s.Tattoos, Tattoo{Day: day, Level: s.Level, HP: advance.HP})
	return advance
}

// CanRaise reports whether an ability point could go on that score.
func (s Sheet) CanRaise(ability world.Ability) bool {
	return *s.Scores.Of(ability) < s.World.Rules.Hero.ScoreCap
}

// PointsDue reports whether the hero has a point to place, and somewhere to place it.
func (s Sheet) PointsDue() bool {
	for _, ability := range world.Abilities() {
		if s.Points > 0 && s.CanRaise(ability) {
			return true
		}
	}
	return false
}

// Raise changes a score. A change in the CON modifier counts for every level so far; Raise returns those HP.
func (h *Hero) Raise(ability world.Ability, by int) (hp int) {
	before, score := h.Modifier(world.CON), h.Scores.Of(ability)
	*score = min(max(1, *score+by), MaxScore)
	hp = max((h.Modifier(world.CON)-before)*h.Level, 1-h.HPMax)
	h.HPMax += hp
	h.HP = max(1, h.HP+hp)
	return hp
}
