package srd

import (
	"slices"
	"strings"

	"codexofconquest/internal/phrase"
)

// The SRD's structured fields leave out many saves, and list a disease's damage as the blow's. Its prose is regular
// and complete, so that is read first.

// DamageTypes lists 5e's thirteen.
func DamageTypes() []string {
	return strings.Fields("acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder")
}

// plain undoes what word processors and Markdown do to prose.
var plain = strings.NewReplacer("\u202f", " ", "\u2009", " ", "\r\n", "\n", "  ", " ", "*", "", "_", "")

// mention is "7 (2d6) fire damage" or "1 piercing damage", with the words around it.
type mention struct{ before, roll, kind, after string }

func (m mention) tagged() string {
	if m.kind == "" {
		return m.roll
	}
	return m.roll + " [" + m.kind + "]"
}

const digits = "0123456789"

func mentions(text string) (found []mention) {
	for from, at := 0, 0; ; {
		start := strings.IndexAny(text[at:], digits)
		if start < 0 {
			return found
		}
		start += at
		rest := strings.TrimLeft(text[start:], digits+"d")
		at = len(text) - len(rest)
		roll := text[start:at]
		if inside, after, closed := strings.Cut(rest, ")"); closed && strings.HasPrefix(inside, " (") {
			roll, rest = strings.ReplaceAll(inside[2:], " ", ""), after
		}
		word, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
		kind := strings.ToLower(strings.TrimRight(word, ".,"))
		if kind == "damage" {
			kind = ""
		} else if !slices.Contains(DamageTypes(), kind) {
			continue
		}
		if len(found) > 0 {
			found[len(found)-1].after = text[from:start]
		}
		found = append(found, mention{text[from:start], roll, kind, rest})
		at = len(text) - len(rest)
		from = at
	}
}

// sentence cuts off the first sentence, which "5 ft. of" does not end.
func sentence(text string) (first, rest string) {
	for i := 0; i+2 < len(text); i++ {
		if text[i] == '.' && (text[i+1] == '\n' || text[i+1] == ' ' && text[i+2] >= 'A' && text[i+2] <= 'Z') {
			return text[:i+1], text[i+2:]
		}
	}
	return text, ""
}

// option is one way for an action to deal damage. The first has no label.
type option struct{ label, damage string }

// optionsOf joins what "plus" and "and" add, and splits what "or" offers.
func optionsOf(found []mention) (options []option) {
	var bases []mention
	var extras []string
	for i, m := range found {
		switch {
		case i == 0, strings.HasSuffix(m.before, " or "):
			bases = append(bases, m)
		case !strings.HasSuffix(m.before, " plus ") && !strings.HasSuffix(m.before, "damage and "):
		case !slices.Contains(extras, m.tagged()):
			extras = append(extras, m.tagged())
		}
	}
	for _, base := range bases {
		label := base.roll
		if strings.Contains(base.after, "two hands") {
			label = "two hands"
		}
		options = append(options, option{label, phrase.Join(" + ", append([]string{base.tagged()}, extras...)...)})
	}
	return options
}

// hitOf reads the damage of a hit, up to any save.
func hitOf(desc string) []option {
	_, hit, _ := strings.Cut(desc, "Hit:")
	hit, _ = sentence(hit)
	hit, _, _ = strings.Cut(hit, "DC ")
	return optionsOf(mentions(hit))
}

// saveOf reads the first saving throw, and the damage of failing it.
func saveOf(desc string) *Save {
	for rest, found := desc, true; found; {
		_, rest, found = strings.Cut(rest, "DC ")
		words := strings.SplitN(rest, " ", 4)
		if len(words) < 4 || words[2] != "saving" {
			continue
		}
		dc, numbered := whole(words[0])
		ability, known := abilityOf(words[1])
		if !numbered || !known {
			continue
		}
		outcome, more := sentence(rest)
		if next, _ := sentence(more); strings.HasPrefix(next, "On a fail") {
			outcome += " " + next
		}
		save := &Save{Ability: ability, DC: dc}
		if options := optionsOf(mentions(outcome)); len(options) > 0 {
			save.Damage = options[0].damage
			save.Half = strings.Contains(rest, "half as much") || strings.Contains(rest, "half the ")
		}
		return save
	}
	return nil
}
