package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// contractErrand begins the id of a contract's errand, which keeps it apart from those of quests.
const contractErrand = "contract."

// Errand is something that the hero has in hand: an active quest, a scene put off, or an open contract.
type Errand struct {
	ID, Title, Arc, Hint string
	// Quest and Contract are "" for an errand that is no such thing.
	Quest, Contract string
	// Place is where to go, or nil.
	Place *world.Place
	Main  bool
}

// Errands lists what the hero has in hand: quests in the order that they began, and then the rest.
func (g *Game) Errands() []Errand {
	var errands []Errand
	for _, id := range g.Story.Active {
		errands = append(errands, g.questErrand(g.World.Quest(id)))
	}
	for _, scene := range g.Story.Parked {
		if g.Story.Status(scene.ID) != quest.Active {
			errands = append(errands, Errand{
				ID: scene.ID, Title: scene.Title, Hint: "Finish what you left off.", Quest: scene.Quest,
				Place: g.World.Place(scene.Place), Main: scene.Quest != "" && g.World.Quest(scene.Quest).Type == world.MainQuest,
			})
		}
	}
	for i := range g.World.Contracts {
		if contract := &g.World.Contracts[i]; g.Promise(contract).Open() {
			errands = append(errands, g.contractErrand(contract))
		}
	}
	return errands
}

func (g *Game) questErrand(q *world.Quest) Errand {
	hint, place := g.Quests().Objective(q)
	if parked := g.Story.ParkedScene(q.ID); parked != nil {
		place = cmp.Or(parked.Place, place)
	}
	return Errand{
		ID: q.ID, Title: q.Title, Arc: q.Arc, Hint: hint, Quest: q.ID, Place: g.World.Place(place), Main: q.Type == world.MainQuest,
	}
}

func (g *Game) contractErrand(contract *world.Contract) Errand {
	errand := Errand{ID: contractErrand + contract.ID, Title: contract.Title, Arc: "Contracts", Contract: contract.ID, Place: g.World.Place(contract.Site)}
	errand.Hint = fmt.Sprintf("Beat %s at %s.", g.World.Monster(contract.Boss).Name, errand.Place.Label)
	if g.Promise(contract).Stage == Slain {
		giver := g.World.Person(contract.Giver)
		errand.Hint, errand.Place = "Go back to "+giver.Name+" and say that it is done.", g.World.Place(giver.Node)
	}
	return errand
}

// Following is the errand that the player tracks, or else the next part of its tale, or else the Thread, or else the
// oldest. It may be nil.
func (g *Game) Following() *Errand { return g.FollowingAmong(g.Errands()) }

// FollowingAmong is Following for a caller that has the Errands already.
func (g *Game) FollowingAmong(errands []Errand) *Errand {
	if len(errands) == 0 {
		return nil
	}
	at := slices.IndexFunc(errands, func(errand Errand) bool { return errand.ID == g.Tracked })
	if tale := g.World.TaleOf(g.World.Quest(g.Tracked)); at < 0 && tale != nil {
		at = slices.IndexFunc(errands, func(errand Errand) bool { return g.World.TaleOf(g.World.Quest(errand.Quest)) == tale })
	}
	if at >= 0 {
		return &errands[at]
	}
	return cmp.Or(Thread(errands), &errands[0])
}

// Thread is the newest errand of the main story, or nil.
func Thread(errands []Errand) *Errand {
	for i := range slices.Backward(errands) {
		if errands[i].Main {
			return &errands[i]
		}
	}
	return nil
}

// mostInView is how many side errands the log and the map put before the player at once.
const mostInView = 6

// InView parts the errands. In view are those of the main story, the one followed, and then the nearest few of the rest.
func (g *Game) InView() (inView, further []Errand) {
	errands := g.Errands()
	following := g.FollowingAmong(errands)
	var side []Errand
	for _, errand := range errands {
		if errand.Main || errand.ID == following.ID {
			inView = append(inView, errand)
		} else {
			side = append(side, errand)
		}
	}
	slices.SortStableFunc(side, func(a, b Errand) int { return g.StepsTo(a.Place) - g.StepsTo(b.Place) })
	few := min(mostInView, len(side))
	return append(inView, side[:few]...), side[few:]
}

// StepsTo is the Distance from the hero to a place. What has no place is at hand.
func (g *Game) StepsTo(place *world.Place) int {
	if place == nil {
		return 0
	}
	return Distance(g.Cell, place.Cell)
}

func (g *Game) trackOffers() []offer {
	errands := g.Errands()
	following := g.FollowingAmong(errands)
	var offers []offer
	for _, errand := range errands {
		if errand.ID != following.ID {
			offers = append(offers, offer{
				Action: Action{ID: errand.ID, Label: "Track " + errand.Title, Quest: errand.Quest, Aside: true},
				run:    func() { g.Tracked = errand.ID },
			})
		}
	}
	return offers
}
