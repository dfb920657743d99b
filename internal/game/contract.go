package game

import (
	"fmt"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Promise is the hero's side of a contract.
func (g *Game) Promise(contract *world.Contract) Promise { return peek(g.Promises, contract.ID) }

// Open reports whether the contract has been accepted and not returned.
func (p Promise) Open() bool { return p.Stage == Accepted || p.Stage == Slain }

// Fee is what a contract pays, with what haggling has added.
func (g *Game) Fee(contract *world.Contract) int { return contract.Fee + g.Promise(contract).Raise }

// Curse weighs the contracts that are open or were never started.
func (g *Game) Curse() int {
	rules, total := &g.World.Rules.Curse, len(g.World.Contracts)
	open, returned := 0, 0
	for _, promise := range g.Promises {
		open += dice.OneIf(promise.Open())
		returned += dice.OneIf(promise.Stage == Returned)
	}
	return open*rules.Open + (total-open-returned)*rules.Unstarted - rules.Relief*dice.OneIf(total > 0 && returned == total)
}

// Standing is the band that the curse falls in, or nil in a world that has none.
func (g *Game) Standing() *world.Standing {
	curse := g.Curse()
	for i := range g.World.Campaign.Standings {
		if standing := &g.World.Campaign.Standings[i]; standing.CurseMax == nil || curse <= *standing.CurseMax {
			return standing
		}
	}
	return nil
}

// OnOffer lists the contracts that a person would give now.
func (g *Game) OnOffer(person string) (contracts []*world.Contract) {
	for _, contract := range g.World.Offers(person) {
		if g.Promise(contract).Stage == "" && g.holds(contract.When) {
			contracts = append(contracts, contract)
		}
	}
	return contracts
}

func (g *Game) contractOffers() []offer {
	var offers []offer
	for _, contract := range g.OnOffer(g.Focus.ID) {
		offers = append(offers, offer{
			Action: Action{ID: contract.ID, Label: "Hear the offer: " + contract.Title, Note: "A contract"},
			run: func() {
				g.Focus = Focus{Offered, contract.ID}
				g.tell(contract.Offer)
			},
		})
	}
	return offers
}

func (g *Game) acceptOffers() []offer {
	contract, rules := g.World.Contract(g.Focus.ID), &g.World.Rules.Curse
	return []offer{{
		Action: Action{
			Label: "Accept, for " + phrase.Gold(g.Fee(contract)),
			Warning: fmt.Sprintf("Your curse rises from %d to %d until you return.",
				g.Curse(), g.Curse()+rules.Open-rules.Unstarted),
		},
		detail: func(action *Action) {
			site := g.World.Terrain(g.World.Place(contract.Site).Terrain)
			action.Odds = winOdds(g.chancesOn(site, g.World.Monster(contract.Boss))) + " today"
		},
		run: func() {
			entry(&g.Promises, contract.ID).Stage = Accepted
			g.Focus = Focus{Talking, contract.Giver}
			g.tell(contract.Accept)
			g.emit(event.Promised{Contract: contract, Curse: g.Curse()})
		},
	}}
}

func (g *Game) haggleOffers() []offer {
	contract := g.World.Contract(g.Focus.ID)
	haggle := &contract.Haggle
	if haggle.Raise == 0 || g.Promise(contract).Haggled {
		return nil
	}
	test := g.Sheet().Check(world.CHA, haggle.DC, false)
	action := Action{Label: "Ask for " + phrase.Gold(haggle.Raise) + " more", Odds: "CHA, " + phrase.Percent(test.Chance()), Note: "One try"}
	return single(action, func() {
		promise, result := entry(&g.Promises, contract.ID), g.Stream.Try(test)
		promise.Haggled, g.Hero.Salt = true, 0
		g.emit(event.Checked{Name: string(world.CHA), Result: result})
		if result.Passed() {
			promise.Raise = haggle.Raise
			g.tell(haggle.PassText)
		} else {
			g.tell(haggle.FailText)
		}
	})
}

func (g *Game) bossOffers() []offer {
	var offers []offer
	for _, contract := range g.World.Site(g.Place).Contracts {
		boss, giver := g.World.Monster(contract.Boss), g.World.Person(contract.Giver)
		action := Action{ID: contract.ID, Label: "Confront: " + boss.Name, Note: "Contract: " + contract.Title}
		switch g.Promise(contract).Stage {
		case "":
			action.Why = fmt.Sprintf("First take the contract from %s, at %s.", giver.Name, g.World.Place(giver.Node).Label)
		case Slain, Returned:
			continue
		case Accepted:
		}
		offers = append(offers, offer{Action: action, run: func() {
			g.tell(contract.Approach)
			g.meet(Encounter{Source: Boss, Monster: boss.ID, Code: contract.ID})
		}})
	}
	return offers
}

func (g *Game) returnOffers() []offer {
	var offers []offer
	for _, contract := range g.World.Offers(g.Focus.ID) {
		if g.Promise(contract).Stage != Slain {
			continue
		}
		action := Action{ID: contract.ID, Label: "Say that it is done", Note: contract.Title + "; pays " + phrase.Gold(g.Fee(contract))}
		offers = append(offers, offer{Action: action, run: func() {
			g.Promises[contract.ID].Stage = Returned
			g.tell(contract.Return)
			g.Quests().Pay(g.Fee(contract))
			g.give(contract.Keepsake)
			g.emit(event.Promised{Contract: contract, Returned: true, Curse: g.Curse()})
			g.Quests().Play(contractErrand+contract.ID, contract.Title, contract.OnReturn)
		}})
	}
	return offers
}
