package bot

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
)

// String reads like: the flag "gate_open"; level 20; 3 of the item "key"; no more than 2 of game.act.
func (n need) String() string {
	subject := string(n.kind)
	switch {
	case n.kind == blessing && n.negated:
		return fmt.Sprintf("a curse over %d", -n.least)
	case n.kind == blessing:
		return fmt.Sprintf("a curse of %d or less", -n.least)
	case n.kind == friends:
		degree, who, _ := strings.Cut(n.key, " ")
		subject = phrase.Join(" among ", "people at favour "+degree, who)
	case n.kind == valueSet:
		subject += " " + n.key
	case strings.Contains(subject, " "):
		subject += fmt.Sprintf(" %q", n.key)
	default:
		subject = phrase.Join(".", subject, n.key)
	}
	switch {
	case n.negated && n.least == 1:
		return "the lack of " + subject
	case n.negated:
		return fmt.Sprintf("%s under %d", subject, n.least)
	case n.least == 1:
		return subject
	default:
		return fmt.Sprintf("%s at %d or more", subject, n.least)
	}
}

// explain follows a block down to its cause.
func explain(what string, way *plan) string {
	var chain []string
	for {
		if way.need.kind != "" {
			chain = append(chain, way.need.String())
		}
		if len(way.first) == 0 {
			break
		}
		way = way.first[0]
	}
	const mostLinks = 4
	if len(chain) > mostLinks {
		chain = slices.Replace(chain, 1, len(chain)-mostLinks+1, "…")
	}
	if len(chain) == 0 {
		return way.why
	}
	return fmt.Sprintf("%s needs %s: %s", what, strings.Join(chain, ", which needs "), way.why)
}

// shortfall says why a run did not reach its goal.
func (p *player) shortfall() string {
	g, errand := p.g, "with no plan"
	if p.doing.need.kind != "" {
		errand = "still in need of " + p.doing.need.String()
	}
	switch {
	case g.Finish != nil:
		return p.missedBest()
	case p.finish != nil && p.finish.blocked:
		return explain("an ending", p.finish)
	case g.Defeat == game.OutOfTime:
		return "the last day ended, " + errand
	case g.Defeat != "":
		return "the Void's pressure reached its limit, " + errand
	case p.spent():
		return "the budget of commands ran out, " + errand
	default:
		return "nothing was left to try, " + errand
	}
}

func (p *player) missedBest() string {
	what, terms := "the ending asked for", p.terms
	if terms == nil {
		ending := p.World.Campaign.Endings[0]
		what, terms = fmt.Sprintf("the ending %q", ending.ID), ending.When
	}
	if p.best != nil && p.best.blocked {
		return explain(what, p.best)
	}
	unmet := what + " needs " + strings.Join(p.unmet(p.wishOf(terms, false)), " and ")
	if p.hurried {
		return unmet + ": the days ran short"
	}
	return unmet + ": the story ended first"
}

func (p *player) unmet(w wish) (terms []string) {
	if w.kind != "" && !p.met(w.need) {
		return []string{w.String()}
	}
	for _, part := range w.parts {
		lacks := p.unmet(part)
		if w.isAny && len(lacks) == 0 {
			return nil
		}
		terms = append(terms, lacks...)
	}
	if w.isAny && len(terms) > 0 {
		return []string{strings.Join(terms, " or ")}
	}
	return terms
}
