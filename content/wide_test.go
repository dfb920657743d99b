package content_test

import (
	"slices"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/game"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestFourQuestsInFiveAreDecisions(t *testing.T) {
	if totals := dump.Stats(worldtest.Shipped(t)); 5*totals.Decisions < 4*totals.Quests {
		t.Errorf("%d of %d quests are decisions", totals.Decisions, totals.Quests)
	}
}

func TestEachTaleHasFivePartsItsOwnPeopleAndAnEndThatIsRemembered(t *testing.T) {
	w := worldtest.Shipped(t)
	inEpilogues := map[string]bool{}
	(&world.Content{Epilogues: w.Epilogues}).Walk(func(_ world.Location, part any) {
		for _, flag := range flagsRead(part) {
			inEpilogues[flag] = true
		}
	})
	for _, tale := range w.Tales() {
		opening, people, endings := tale.Opening(), map[string]bool{}, map[string]bool{}
		for _, part := range tale.Parts {
			if part.NPC != "" {
				people[part.NPC] = true
			}
			if part.Source != tale.Source || part.Level != opening.Level || part.Level == 0 || part.Hint == "" {
				t.Errorf("%s lacks its tale's source or level, or a hint", part.ID)
			}
			part.Bits.Walk(func(bit world.Bit) {
				if write, ok := bit.(*world.FlagWrite); ok {
					for _, flag := range write.Set {
						if inEpilogues[flag] {
							endings[flag] = true
						}
					}
				}
			})
		}
		if len(tale.Parts) != 5 || opening.Rumor == "" || len(people) == 0 || len(endings) < 2 {
			t.Errorf("%s has %d parts, %d people, %d ends and the rumour %q", tale.Title, len(tale.Parts), len(people), len(endings), opening.Rumor)
		}
		for id := range people {
			if !hasEveryPool(*w.Person(id)) {
				t.Errorf("%s, of %s, lacks a pool of talk", id, tale.Title)
			}
		}
	}
}

func hasEveryPool(p world.Person) bool {
	return min(len(p.Impartial), len(p.QuestActive), len(p.Friendly), len(p.DearFriend)) > 0
}

func flagsRead(part any) []string {
	switch part := part.(type) {
	case *world.Cond:
		return slices.Concat(part.Flags, part.FlagsAny)
	case *world.Passage:
		return []string{part.Flag}
	default:
		return nil
	}
}

func TestEveryPlaceHasSomethingToDo(t *testing.T) {
	w := worldtest.Shipped(t)
	for _, place := range w.Places {
		site := w.Site(place.ID)
		errand := slices.ContainsFunc(w.Quests, func(q world.Quest) bool {
			return q.Completion != nil && q.Completion.AtNode == place.ID ||
				slices.ContainsFunc(q.Stages, func(stage world.Stage) bool { return stage.WaypointNode == place.ID })
		})
		if len(site.People)+len(site.Vendors)+len(site.Quests)+len(site.Contracts) == 0 && !errand && !place.Sleep && !place.IsFishingLake && place.Battle == nil {
			t.Errorf("there is nothing to do at %s", place.ID)
		}
	}
}

func TestNoRoadIsFarFromAnInnOrAVendor(t *testing.T) {
	const mostSteps = 8
	w := worldtest.Shipped(t)
	land := atlas.New(w)
	for what, has := range map[string]func(world.Place) bool{
		"an inn":   func(place world.Place) bool { return place.Sleep },
		"a vendor": func(place world.Place) bool { return len(w.Site(place.ID).Vendors) > 0 },
	} {
		for _, stretch := range land.Stretches() {
			at := slices.IndexFunc(stretch, func(cell world.Cell) bool {
				return land.Way(cell) == atlas.Road &&
					!slices.ContainsFunc(w.Places, func(place world.Place) bool { return game.Distance(cell, place.Cell) <= mostSteps && has(place) })
			})
			if at >= 0 {
				t.Errorf("the road from %v to %v is over %d steps from %s at %v", stretch[0], stretch[len(stretch)-1], mostSteps, what, stretch[at])
			}
		}
	}
}

func TestATalesFightsCanBeWonAtItsLevel(t *testing.T) {
	t.Parallel()
	w := worldtest.Shipped(t)
	for _, tale := range w.Tales() {
		foes := map[string]bool{}
		for _, part := range tale.Parts {
			part.Bits.Walk(func(bit world.Bit) {
				if fight, ok := bit.(*world.Combat); ok {
					foes[fight.Key] = true
				}
			})
		}
		for foe := range foes {
			match, err := odds.NewMatch(w, tale.Opening().Level, foe)
			if err != nil {
				t.Fatal(err)
			}
			if win := match.Play(1000, new(dice.Stream(1)), func(int) {}).Win; win < 0.65 {
				t.Errorf("%s is beaten %.0f%% of the time at level %d", foe, 100*win, tale.Opening().Level)
			}
		}
	}
}
