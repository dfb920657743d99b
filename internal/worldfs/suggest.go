package worldfs

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest is the known word that a mistyped one most likely stands for, or "" if none is close.
func Nearest(word string, known []string) string {
	word = strings.ToLower(word)
	best, limit := "", min(max(2, len(word)/3), 6)+1
	for _, candidate := range known {
		if gap := len(candidate) - len(word); gap >= limit || -gap >= limit {
			continue
		}
		distance := levenshtein.ComputeDistance(word, strings.ToLower(candidate))
		if distance < limit && distance < len(word) {
			best, limit = candidate, distance
		}
	}
	return best
}

// choose is the fix for a word that is not in a closed list.
func choose(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return "write " + quote(near)
	}
	return "use one of " + strings.Join(known, ", ")
}
