package game

import (
	"fmt"

	"codexofconquest/internal/event"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/quest"
)

func (g *Game) win() {
	e, monster, quests := g.Encounter, g.Enemy(), g.Quests()
	e.Mode, e.Attempt = Victory, Attempt{Beaten: e.Beaten + 1}
	g.BattlesWon++
	put(&g.Kills, monster.ID, g.Kills[monster.ID]+1)
	g.emit(event.Won{Monster: monster})

	pay := loot.PayFor(monster, &g.World.Rules.Combat, g.Allies)
	quests.GainXP(pay.XP, event.ForDeeds)
	quests.Pay(pay.Gold)
	if healed := g.Hero.Heal(pay.Heal); healed > 0 {
		g.emit(event.Healed{HP: healed})
	}
	g.dropSpoils()
	if e.Beaten == e.Count {
		g.clear()
		g.spendFightHour()
	}
}

func (g *Game) dropSpoils() {
	monster, hooked := g.Enemy(), g.Encounter.Source == Hooked
	roller := loot.Roller{Rules: &g.World.Rules.Loot, Stream: &g.Stream, Level: g.Hero.Level, Luck: g.Hero.LuckModifier()}
	g.give(roller.Trophy(monster))
	drop := roller.Consumable()
	g.give(drop.Item)
	g.Quests().Pay(drop.Gold)

	weapon := ""
	if hooked {
		weapon = fishing.Arms(&g.World.Rules.Fishing, roller, monster.FishRank)
	}
	if weapon == "" {
		weapon = roller.Weapon(monster.DmgDie)
	}
	g.give(weapon)
	if hooked {
		g.land(monster)
	}
}

// clear records that the last enemy of an encounter is beaten.
func (g *Game) clear() {
	e := g.Encounter
	if e.Code == "" {
		return
	}
	delete(g.Attempts, e.Code)
	put(&g.Battles, e.Code, g.Battles[e.Code]+1)
	switch e.Source {
	case Boss:
		g.Promises[e.Code].Stage = Slain
		g.tell(g.World.Contract(e.Code).Victory)
	case Guardian:
		// The hour of the last fight must not run out the clock on a story that has been won.
		g.Clock.Endless = g.Clock.Endless || g.Here().FinalBattle != nil
	default:
	}
}

func (g *Game) onwardOffers() []offer {
	e := g.Encounter
	if e.Beaten == e.Count {
		return single(Action{Label: "Go on"}, func() { g.part(quest.Won) })
	}
	return single(Action{Label: fmt.Sprintf("Face the next (%d of %d)", e.Beaten+1, e.Count)}, func() {
		e.Mode, e.Condition, e.Unseen = PreBattle, "", false
		g.emit(event.Met{Monster: g.Enemy()})
	})
}
