package odds

import (
	"fmt"

	"codexofconquest/internal/combat"
)

// endless is the round at which a fight that regeneration keeps alive is given up, as combat.Simulate gives it up.
const endless = 200

func (s Survey) conditionTargets() []Target {
	return []Target{points.atMost(3).judge("Conditions", "Worst gap to a cheaper one", s.worstGap())}
}

// worstGap is the most by which a condition saves less than a cheaper one. A saving is the percentage of the
// damage that epic bosses deal to a hero who has bought nothing.
func (s Survey) worstGap() reading {
	epics, conditions := s.epics(), byPrice(s.World)
	k, err := usual(s.World, epicLevel)
	switch {
	case len(epics.foes) == 0:
		return lacks("%s", epics.lacking)
	case err != nil:
		return lacks("%v", err)
	case len(conditions) == 0 || conditions[0].Price == conditions[len(conditions)-1].Price:
		return lacks("no condition is cheaper than another")
	}
	unaided := max(1, s.damageTaken(k.fighter(nil), epics))
	worst := reading{note: "none saves less than a cheaper one"}
	saved := make([]float64, len(conditions))
	for i, dear := range conditions {
		saved[i] = 100 * float64(unaided-s.damageTaken(k.fighter(&dear), epics)) / float64(unaided)
		for j, cheap := range conditions[:i] {
			if gap := saved[j] - saved[i]; cheap.Price < dear.Price && gap > worst.value {
				worst = reading{value: gap, note: fmt.Sprintf("%s saves %.0f%%, %s %.0f%%", dear.Name, saved[i], cheap.Name, saved[j])}
			}
		}
	}
	return worst
}

// damageTaken adds up the blows that land on the hero, over all the fights of one figure.
func (s Survey) damageTaken(fighter combat.Fighter, c company) (damage int) {
	var log []combat.Event
	bout := combat.Bout{State: &combat.State{}, Stream: s.stream(), Log: &log}
	for _, bout.Foe = range c.foes {
		for range s.share(c) {
			bout.Hero, log = fighter, log[:0]
			for bout.Begin(false); bout.Outcome == combat.Undecided && bout.Round < endless; {
				bout.Play(bout.Advise())
			}
			for _, event := range log {
				if event.Kind == combat.FoeStruck {
					damage += event.Amount
				}
			}
		}
	}
	return damage
}
