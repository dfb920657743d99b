package importer

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/worldfs"
)

// The loader's words for the faults that have a repair of their own.
var (
	unknownField = regexp.MustCompile(`^".*" is not a field of `)
	deadRef      = regexp.MustCompile(`, which is not in \w+$`)
	numberRange  = regexp.MustCompile(`^use a number from (\S+) to (\S+)$`)
	judgedLine   = regexp.MustCompile(` at \d+\.yaml:\d+`)
)

// repair mends the faults that the loader found in one record, or takes out the least that holds them.
func (p *plan) repair(r *record, findings []worldfs.Finding, givingUp bool) {
	// Every way is found first, since a repair hides what lies beneath it.
	ways, whole := make([]way, len(findings)), make([]bool, len(findings))
	for i, f := range findings {
		ways[i], whole[i] = follow(r.value, f.Field)
	}
	for i, f := range findings {
		f.Key, f.Msg = r.id, judgedLine.ReplaceAllString(f.Msg, "")
		switch at := ways[i]; {
		case r.out:
		case whole[i] && len(at) > 0 && unknownField.MatchString(f.Msg) && !givingUp:
			r.todo(causeUnknown, "%s%s", f.Field, r.remove(at))
		case p.strict:
			p.refusals = append(p.refusals, f)
		case givingUp || r.section == "rules" || len(at) == 0 || f.Field == "id":
			p.drop(r, causeOf(f), f.Msg)
		default:
			r.mend(at, whole[i], f)
		}
	}
	sweep(r.value)
	if r.section == "quests" && !p.strict {
		fillChecks(r, r.value.list("bits"))
		giveEnd(r)
	}
}

func causeOf(f worldfs.Finding) string {
	if deadRef.MatchString(f.Msg) {
		return causeDead
	}
	return causeUnread
}

func (r *record) mend(at way, whole bool, f worldfs.Finding) {
	last := at[len(at)-1]
	if cond := at.condition(); cond != nil && r.section != "world" && !at.inPool() {
		// Taking out a term that cannot be met would open the condition.
		r.keep(cond.String(), cond.value())
		cond.put(never())
		r.todo(causeDeadCond, "%s; %s is shut", f.Msg, cond)
		return
	}
	if number, ok := nearestNumber(at.value(), f); ok && whole {
		at.put(number)
		r.todo(causeRange, "%s; it is now %s", f.Msg, number)
		return
	}
	missing := slot{objectOf(at.value()), strings.TrimPrefix(f.Field, at.String()+".")}
	known := r.removed[missing] || r.removed[slot{last.owner, last.name}]
	if outcome := r.remove(at); !known {
		r.todo(causeOf(f), "%s; %s%s", f.Msg, at, outcome)
	}
}

// nearestNumber rounds a number, or brings it into the range that a finding asks for.
func nearestNumber(value any, f worldfs.Finding) (json.Number, bool) {
	n, err := strconv.ParseFloat(textOf(value), 64)
	if err != nil || math.IsNaN(n) {
		return "", false
	}
	bounds := numberRange.FindStringSubmatch(f.Fix)
	switch {
	case bounds != nil:
		least, _ := strconv.ParseFloat(bounds[1], 64)
		most, _ := strconv.ParseFloat(bounds[2], 64)
		n = min(max(n, least), most)
	case strings.Contains(f.Msg, "must be a whole number"):
		n = min(max(math.Round(n), -worldfs.MaxNumber), worldfs.MaxNumber)
	case strings.Contains(f.Msg, "at most one decimal"):
		n = min(max(math.Round(n*10)/10, -10), 10)
	default:
		return "", false
	}
	return json.Number(strconv.FormatFloat(n, 'f', -1, 64)), true
}

// remove takes a value out, and says what became of it.
func (r *record) remove(at way) string {
	last := at[len(at)-1]
	if r.removed == nil {
		r.removed = map[slot]bool{}
	}
	if last.owner != nil {
		r.removed[slot{last.owner, last.name}] = true
	}
	value := at.value()
	at.put(gap{})
	if r.keep(at.String(), value) {
		return " is moved to legacy"
	}
	return " is left out"
}

// keep saves a value under a quest's legacy. Other records have no such field.
func (r *record) keep(name string, value any) bool {
	if r.section != "quests" || value == (gap{}) || name == "legacy" || strings.HasPrefix(name, "legacy.") {
		return false
	}
	legacy := r.value.child("legacy")
	if legacy == nil {
		legacy = newObject()
		legacy.copyFrom(r.value, "legacy")
		r.value.set("legacy", legacy)
	}
	value = sweep(parse(encode(nil, value)))
	if name = fmt.Sprintf("%.100s", name); strings.TrimSpace(name) == "" || !fitsYAML(value, worldfs.MaxDepth/2) {
		return false
	}
	for n, base := 2, name; legacy.has(name); n++ {
		name = fmt.Sprintf("%s (%d)", base, n)
	}
	legacy.set(name, value)
	return true
}

// gap holds the place of a value that has been taken out, so that its neighbours keep their indexes.
type gap struct{}

func (gap) String() string { return "null" }

// sweep closes the gaps.
func sweep(value any) any {
	switch value := value.(type) {
	case []any:
		kept := slices.DeleteFunc(value, func(entry any) bool { return entry == gap{} })
		for i := range kept {
			kept[i] = sweep(kept[i])
		}
		return kept
	case *object:
		for _, name := range value.names() {
			if value.get(name) == (gap{}) {
				value.take(name)
			} else {
				value.set(name, sweep(value.get(name)))
			}
		}
	}
	return value
}

// never is the condition that cannot hold.
func never() *object { return newObject("any", []any{}) }
