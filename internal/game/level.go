package game

import (
	"fmt"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

func (g *Game) levelOffers() []offer {
	sheet := g.Sheet()
	if sheet.PointsDue() {
		return nil
	}
	die := g.World.Rules.Hero.HitDie
	note := fmt.Sprintf("d%d %s CON", die, dice.Signed(sheet.Modifier(world.CON))) +
		unless(!sheet.NextLevel().ExtraHitDie, fmt.Sprintf(", and another d%d", die))
	return single(Action{Label: "Roll your hit points", Note: note}, func() {
		advance := sheet.LevelUp(&g.Stream, g.Day())
		g.emit(event.Levelled{Advance: advance})
		if advance.Row.Gold > 0 {
			g.emit(event.Paid{Gold: advance.Row.Gold})
		}
		if gift := sheet.Item(advance.Row.Gift); gift != nil {
			g.emit(event.Got{Item: gift, Count: 1})
		}
	})
}

func (g *Game) raiseOffers() []offer {
	sheet := g.Sheet()
	if !sheet.PointsDue() {
		return nil
	}
	var offers []offer
	for _, ability := range world.Abilities() {
		score := *sheet.Scores.Of(ability)
		action := Action{ID: string(ability), Label: fmt.Sprintf("Raise %s to %d", ability, score+1), Note: "One more would raise its modifier"}
		if now := hero.Modifier(score + 1); now > hero.Modifier(score) {
			action.Note = "Its modifier becomes " + dice.Signed(now) + unless(ability != world.CON, fmt.Sprintf(", and you gain %d HP", sheet.Level))
		}
		if !sheet.CanRaise(ability) {
			action.Label, action.Note, action.Why = "Raise "+string(ability), "", fmt.Sprintf("It is at the cap of %d.", g.World.Rules.Hero.ScoreCap)
		}
		offers = append(offers, offer{Action: action, run: func() {
			sheet.Points--
			g.emit(event.Raised{Ability: ability, Score: score + 1, HP: sheet.Raise(ability, 1)})
		}})
	}
	return offers
}
