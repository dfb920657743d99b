package bot

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// TermsOf gives the terms on which a world's story has that ending.
func TermsOf(w *world.World, ending string) (*world.Cond, error) {
	endings := w.Campaign.Endings
	at := slices.Index(ids(endings), ending)
	if at < 0 {
		return nil, fmt.Errorf("there is no ending %.40q: this world has [%s]", ending, strings.Join(ids(endings), ", "))
	}
	return firstToApply(each(endings, func(e world.Ending) *world.Cond { return e.When }), at), nil
}

// firstToApply holds when one of a list of conditions does, and none before it.
func firstToApply(conds []*world.Cond, at int) *world.Cond {
	terms := &world.Cond{}
	for _, earlier := range conds[:at] {
		if earlier == nil {
			earlier = &world.Cond{}
		}
		terms.All = append(terms.All, world.Cond{Not: earlier})
	}
	if conds[at] != nil {
		terms.All = append(terms.All, *conds[at])
	}
	return terms
}
