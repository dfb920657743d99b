package check

import (
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
)

// mostCompared bounds the claims of one condition that are compared in pairs.
const mostCompared = 200

// contradiction says why a term cannot hold beside the claims given, whatever the state of the game. It is "" if it may.
func contradiction(t term, given []term) string {
	t.eachClaim(true, func(c term) { given = append(given, c) })
	if len(given) > mostCompared {
		return ""
	}
	for i, a := range given {
		if a.denied && a.kind != curse && a.kind != counter && a.least <= dice.OneIf(a.kind == day || a.kind == level || a.kind == act) {
			return "it rules out " + a.String() + ", which always holds"
		}
		for _, b := range given[:i] {
			if excludes(a, b) || excludes(b, a) {
				return fmt.Sprintf("it %s and %s", b.demand(), a.demand())
			}
		}
	}
	return closedAlternatives(t, slices.Clip(given))
}

// closedAlternatives looks for a list of alternatives of which none can hold.
func closedAlternatives(t term, given []term) (why string) {
	if t.either && len(t.parts) != 1 {
		why = "it has an empty any, or denies what always holds"
		for _, part := range t.parts {
			if why = contradiction(part, given); why == "" {
				break
			}
		}
		return why
	}
	for _, part := range t.parts {
		if why = closedAlternatives(part, given); why != "" {
			break
		}
	}
	return why
}

func (t term) demand() string {
	if t.denied {
		return "rules out " + t.String()
	}
	return "needs " + t.String()
}

// excludes reports whether a, which is not denied, leaves no room for b.
func excludes(a, b term) bool {
	switch {
	case a.denied:
		return false
	case b.denied:
		return implies(a.claim, b.claim)
	case a.kind == b.kind && (a.kind == present || a.kind == standing):
		return a.id != b.id
	case a.kind == value && b.kind == value:
		return a.id == b.id && a.detail != b.detail
	}
	return a.id == b.id && a.kind == failed && (b.kind == done || b.kind == complete)
}

func implies(a, b claim) bool {
	if a.fact == b.fact {
		return a.least >= b.least
	}
	if a.id != b.id || a.least < 1 || b.least != 1 {
		return false
	}
	switch b.kind {
	case flag:
		return a.kind == counter || a.kind == value && !slices.Contains([]string{"false", "0", `""`, "<nil>"}, a.detail)
	case active:
		return a.kind == done || a.kind == complete || a.kind == failed
	case done:
		return a.kind == complete
	case visited:
		return a.kind == present || a.kind == sleptThere || a.kind == rested
	default:
		return false
	}
}

// conjunction is a condition that needs several flags at once.
type conjunction struct {
	node  node
	flags []fact
}

func (m *model) watchRivals(t term, n node) node {
	var flags []fact
	t.eachClaim(true, func(c term) {
		if c.kind == flag && !c.denied {
			flags = append(flags, c.fact)
		}
	})
	if len(flags) < 2 || len(flags) > mostCompared {
		return n
	}
	n = m.add(1, 0, n)
	m.conjunctions = append(m.conjunctions, conjunction{n, flags})
	return n
}

// cutRivals rules out the conditions that need two flags which only rival branches of one scene set.
func (m *model) cutRivals() {
	for _, c := range m.conjunctions {
		type pick struct {
			branch *branch
			flag   string
		}
		picked := map[*fork]pick{}
		for _, f := range c.flags {
			only := m.soleSource(f)
			if only == nil {
				continue
			}
			for b := only.branch; b != nil; b = b.fork.within {
				if first, seen := picked[b.fork]; !seen {
					picked[b.fork] = pick{b, f.id}
				} else if first.branch != b && !b.fork.repeats {
					m.cut = append(m.cut, c.node)
					m.causes[c.node] = cause{
						"contradiction",
						fmt.Sprintf("it needs the flags %q and %q, which come only of %s and of %s in %s, and a player gets one or the other",
							first.flag, f.id, first.branch, b, b.fork.scene),
						"use flagsAny, or set one of the flags elsewhere too",
					}
				}
			}
		}
	}
}
