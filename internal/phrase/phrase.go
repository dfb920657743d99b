// Package phrase writes figures as the game says them: "1,500 gp", "3 turns", "2 h 20 min".
package phrase

import (
	"strconv"
	"strings"
)

// Number writes a whole number with commas.
func Number(n int) string {
	if n < 0 {
		return "−" + Number(-n)
	}
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a number and its noun: "1 turn", "3 turns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Gold writes a sum of money.
func Gold(n int) string { return Number(n) + " gp" }

// Percent writes a chance.
func Percent(n int) string { return strconv.Itoa(n) + "%" }

// Halves writes a number that is kept doubled: 13 gives "6.5".
func Halves(twice int) string {
	if twice%2 == 0 {
		return Number(twice / 2)
	}
	if twice < 0 {
		return "−" + Halves(-twice)
	}
	return Number(twice/2) + ".5"
}

// Duration writes a span of minutes.
func Duration(minutes int) string {
	hours, rest := strconv.Itoa(minutes/60)+" h", strconv.Itoa(minutes%60)+" min"
	switch {
	case minutes < 60:
		return rest
	case minutes%60 == 0:
		return hours
	default:
		return hours + " " + rest
	}
}

// Roman writes a small number, such as an act's, in Roman numerals.
func Roman(n int) string {
	units := []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	if n < 1 || n > 39 {
		return Number(n)
	}
	return strings.Repeat("X", n/10) + units[n%10]
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// List joins names as a sentence does: "a, b and c".
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Capital raises the first letter.
func Capital(text string) string {
	for at := range text {
		if at > 0 {
			return strings.ToUpper(text[:at]) + text[at:]
		}
	}
	return strings.ToUpper(text)
}

// Sentence gives text a capital, and one full stop.
func Sentence(text string) string { return strings.TrimSuffix(Capital(text), ".") + "." }

// Either is yes if something holds, and otherwise no.
func Either[T any](holds bool, yes, no T) T {
	if holds {
		return yes
	}
	return no
}
