package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// forewarn puts on an action what its bits are known to cost and risk.
func (g *Game) forewarn(action *Action, prospect quest.Prospect) {
	quests := g.Quests()
	action.Cost = quests.Price(prospect)
	if g.PressureLimit() > 0 {
		action.Warning = prospect.Warning()
	}
	if check := prospect.Check; check != nil {
		action.Odds = quest.CheckName(check) + ", " + phrase.Percent(quests.Test(check).Chance()) + unless(!check.Adv, " with ADV")
	}
	if fight := prospect.Fight; fight != nil && g.World.Monster(fight.Key) != nil {
		action.Note = foeNote(g.World.Monster(fight.Key), fight.Count)
	}
}

func (g *Game) optionOffers() []offer {
	choice, ok := g.Story.Waiting().(*world.Choice)
	if !ok {
		return nil
	}
	quests := g.Quests()
	offers := make([]offer, len(choice.Options))
	for i := range choice.Options {
		option := &choice.Options[i]
		prospect := quest.Foresee(option.Bits)
		offers[i] = offer{
			Action: Action{
				ID: option.Key(), Label: option.Label, Quest: g.Story.Scene().Quest,
				Why: cmp.Or(quests.Why(option.When, option.Why), quests.Shortfall(prospect.Costs)),
			},
			detail: func(action *Action) { g.forewarn(action, prospect) },
			run:    func() { quests.Pick(option) },
		}
	}
	return offers
}

func (g *Game) checkOffers() []offer {
	check, ok := g.Story.Waiting().(*world.SkillCheck)
	if !ok {
		return nil
	}
	action := Action{Label: "Roll " + quest.CheckName(check), Quest: g.Story.Scene().Quest}
	g.forewarn(&action, quest.Foresee(world.Bits{check}))
	return single(action, g.Quests().Roll)
}

// putOffOffers lets the player leave a scene. A pressing one can be left only if it has no way on.
func (g *Game) putOffOffers() []offer {
	scene, options := g.Story.Scene(), g.optionOffers()
	_, choosing := g.Story.Waiting().(*world.Choice)
	cornered := choosing && !slices.ContainsFunc(options, func(o offer) bool { return o.Why == "" })
	switch {
	case scene.Pressing && !cornered:
		return nil
	case scene.Passing:
		return single(Action{Label: "Walk on", Quest: scene.Quest}, g.Quests().PutOff)
	default:
		return single(Action{Label: "Decide later", Quest: scene.Quest}, g.Quests().PutOff)
	}
}

// questOffers start the quests that wait here. In a talk they are that person's alone.
func (g *Game) questOffers() []offer {
	quests := g.Quests()
	var offers []offer
	for _, id := range g.Story.Active {
		q := g.World.Quest(id)
		if !quests.CanStart(q) || g.Focus.Mode == Talking && q.NPC != g.Focus.ID {
			continue
		}
		offers = append(offers, offer{
			Action: Action{ID: id, Label: cmp.Or(q.Action, q.Title), Quest: id},
			detail: func(action *Action) {
				prospect := quest.Foresee(q.Bits)
				rolls := quest.OpensOnCheck(q) != nil
				if !rolls {
					prospect.Check = nil
				}
				g.forewarn(action, prospect)
				// The hint is all that there is to read before a roll that has no vignette.
				action.Note = phrase.Join("; ", unless(q.Action == "", q.Title), action.Note, unless(!rolls, q.Hint))
				action.Warning = phrase.Join(" ", g.LevelWarning(q), action.Warning)
			},
			run: func() {
				g.Focus = Focus{}
				g.followTale(q)
				if q.Action != "" {
					g.emit(event.Chose{Label: q.Action})
				}
				g.introduce(g.World.Person(q.NPC))
				quests.Start(q)
			},
		})
	}
	return offers
}

func (g *Game) resumeOffers() []offer {
	quests := g.Quests()
	var offers []offer
	for _, scene := range g.Story.Parked {
		if scene.Place != "" && scene.Place != g.Place {
			continue
		}
		prospect := quest.Foresee(scene.Bits[:1])
		offers = append(offers, offer{
			Action: Action{
				ID: scene.ID, Label: "Return to: " + scene.Title, Quest: scene.Quest,
				Why: cmp.Or(unless(scene.Failing || g.Day() >= scene.Reopens, fmt.Sprintf("Try again on day %d.", scene.Reopens)), quests.Shortfall(prospect.Costs)),
			},
			detail: func(action *Action) { g.forewarn(action, prospect) },
			run:    func() { quests.Resume(scene) },
		})
	}
	return offers
}
