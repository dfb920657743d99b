package combat

import "codexofconquest/internal/dice"

// SavesNeeded is how many successes, or failures, settle the matter.
const SavesNeeded = 3

// Saves is the count of death saves so far.
type Saves struct {
	Passed int `json:"passed,omitempty"`
	Failed int `json:"failed,omitempty"`
}

// SavePasses reports whether a death save succeeded. A natural 20 always does, and a natural 1 never.
func SavePasses(result dice.Result) bool {
	return result.Roll.Face == 20 || result.Roll.Face != 1 && result.Passed()
}

// SaveChance is the percent chance that SavePasses.
func SaveChance(test dice.Test) int { return min(max(test.Chance(), 5), 95) }

// Mark counts a save. A natural 20 or 1 counts twice.
func (s *Saves) Mark(result dice.Result) {
	count, weight := &s.Failed, 1
	if SavePasses(result) {
		count = &s.Passed
	}
	if result.Roll.Face == 20 || result.Roll.Face == 1 {
		weight = 2
	}
	*count = min(*count+weight, SavesNeeded)
}
