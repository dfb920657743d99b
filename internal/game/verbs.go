package game

import "slices"

// Mode is what the player is in the middle of. Each has its own actions and its own screen.
type Mode string

// The modes.
const (
	Roaming   Mode = "roaming"
	InScene   Mode = "scene"
	Talking   Mode = "talk"
	Offered   Mode = "offer"
	Shopping  Mode = "vendor"
	Fishing   Mode = "fishing"
	Browsing  Mode = "board"
	PreBattle Mode = "pre-battle"
	Battle    Mode = "battle"
	Dying     Mode = "death-saves"
	Victory   Mode = "victory"
	Levelling Mode = "level-up"
	Ended     Mode = "ending"
	Lost      Mode = "lost"
)

// Mode is the most pressing thing that the player is in the middle of.
func (g *Game) Mode() Mode {
	switch sheet := g.Sheet(); {
	case g.Defeat != "":
		return Lost
	case g.Finish != nil && !g.Finish.Read:
		return Ended
	case g.Encounter != nil:
		return g.Encounter.Mode
	case g.Story.Scene() != nil:
		return InScene
	case sheet.LevelDue() || sheet.PointsDue():
		return Levelling
	case g.Focus.Mode != "":
		return g.Focus.Mode
	default:
		return Roaming
	}
}

// Minor reports whether an action leaves the scene as it was, so that the scene's text should stay in view.
func Minor(action string) bool {
	return slices.Contains([]string{"equip", "use", "shield", "track", "stealth", "condition", "haggle"}, verbOf(action))
}

// verbs lists every kind of action, in the order that actions are listed.
func verbs() []verb { return verbTable }

var (
	roaming = []Mode{Roaming}
	// atEase are the modes in which the bag can be reached.
	atEase = []Mode{Roaming, InScene, Talking, Offered, Shopping, Fishing, Browsing, PreBattle, Victory}

	verbTable = []verb{
		{"choose", []Mode{InScene}, (*Game).optionOffers},
		{"roll", []Mode{InScene}, (*Game).checkOffers},
		{"later", []Mode{InScene}, (*Game).putOffOffers},
		{"levelup", []Mode{Levelling}, (*Game).levelOffers},
		{"raise", []Mode{Levelling}, (*Game).raiseOffers},
		{"equip", atEase, (*Game).equipOffers},

		{"fight", []Mode{PreBattle}, (*Game).fightOffers},
		{"stealth", []Mode{PreBattle}, (*Game).stealthOffers},
		{"retreat", []Mode{PreBattle}, (*Game).retreatOffers},
		{"condition", []Mode{PreBattle}, (*Game).conditionOffers},
		{"round", []Mode{Battle}, (*Game).roundOffers},
		{"attack", []Mode{Battle}, (*Game).attackOffers},
		{"surge", []Mode{Battle}, (*Game).surgeOffers},
		{"use", []Mode{Battle}, (*Game).battleItemOffers},
		{"offhand", []Mode{Battle}, (*Game).offhandOffers},
		{"shield", []Mode{Battle}, (*Game).battleShieldOffers},
		{"pass", []Mode{Battle}, (*Game).passOffers},
		{"flee", []Mode{Battle}, (*Game).fleeOffers},
		{"save", []Mode{Dying}, (*Game).deathSaveOffers},
		{"continue", []Mode{Victory}, (*Game).onwardOffers},
		{"continue", []Mode{Ended}, (*Game).playOnOffers},

		{"grave", roaming, (*Game).graveOffers},
		{"resume", roaming, (*Game).resumeOffers},
		{"return", []Mode{Talking}, (*Game).returnOffers},
		{"quest", []Mode{Roaming, Talking}, (*Game).questOffers},
		{"guardian", roaming, (*Game).guardianOffers},
		{"boss", roaming, (*Game).bossOffers},
		{"journey", roaming, (*Game).journeyOffers},
		{"press_on", roaming, (*Game).pressOnOffers},
		{"fish", roaming, (*Game).lakeOffers},
		{"talk", []Mode{Roaming, Talking}, (*Game).talkOffers},
		{"offer", []Mode{Talking}, (*Game).contractOffers},
		{"accept", []Mode{Offered}, (*Game).acceptOffers},
		{"haggle", []Mode{Offered}, (*Game).haggleOffers},
		{"hire", []Mode{Talking}, (*Game).hireOffers},
		{"shop", []Mode{Roaming, Talking}, (*Game).shopOffers},
		{"sell_spoils", []Mode{Shopping}, (*Game).spoilsOffers},
		{"buy", []Mode{Shopping}, (*Game).buyOffers},
		{"sell", []Mode{Shopping}, (*Game).sellOffers},
		{"cast", []Mode{Fishing}, (*Game).castOffers},
		{"bait", []Mode{Fishing}, (*Game).baitOffers},
		{"angler", []Mode{Fishing}, (*Game).anglerOffers},
		{"board", roaming, (*Game).boardOffers},
		{"take", []Mode{Browsing}, (*Game).noticeOffers},
		{"leave", []Mode{Talking, Offered, Shopping, Fishing, Browsing}, (*Game).leaveOffers},

		{"enter", roaming, (*Game).enterOffers},
		{"travel", roaming, (*Game).travelOffers},
		{"step", roaming, (*Game).stepOffers},
		{"hunt", roaming, (*Game).huntOffers},
		{"sleep", roaming, (*Game).innOffers},
		{"rest", []Mode{Roaming, Victory}, (*Game).restOffers},
		{"camp", roaming, (*Game).campOffers},

		{"use", atEase, (*Game).useOffers},
		{"shield", atEase, (*Game).shieldOffers},
		{"track", atEase, (*Game).trackOffers},
		{"dismiss", roaming, (*Game).dismissOffers},
	}
)
