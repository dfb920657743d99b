package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// scene is what the hero is in the middle of.
func (v *view) scene() g.Node {
	mode := v.Run.Mode()
	draw := map[game.Mode]func() g.Node{
		game.Roaming: v.roaming, game.InScene: v.story, game.Talking: v.talk, game.Offered: v.talk,
		game.Shopping: v.vendor, game.Fishing: v.lake, game.Browsing: v.board,
		game.PreBattle: v.preBattle, game.Battle: v.battle, game.Dying: v.deathSaves, game.Victory: v.victory,
		game.Levelling: v.levelUp, game.Ended: v.lastPages, game.Lost: v.lastPages,
	}[mode]
	// In a fight the last lines matter most: the enemy's blow, a warning, the spoils.
	fromEnd := mode == game.Battle || mode == game.Dying || mode == game.Victory && !v.hasStory()
	return Article(Class("scene"), key("scene"), g.If(fromEnd && !v.Recap, inSight("end")),
		g.If(v.Recap, Div(Class("excerpt recap"), key("recap"), B(Class("rubric"), g.Text("Where you were")), v.prose(words.Recap(v.Run)))),
		draw())
}

func (v *view) story() g.Node {
	return g.Group{
		v.landscape(words.Where(v.Run), v.Run.Story.Scene().Title),
		v.page(),
		Div(Class("prose"), key("prompt"), v.prose(words.Prompt(v.Run))),
		choices(v.list("options", "", append(v.take(), v.salts()...))),
		v.terms(),
	}
}

// salts are offered in a scene, where they are of use.
func (v *view) salts() []game.Action {
	return v.takeIf(func(a game.Action) bool {
		return a.Verb() == "use" && a.Enabled && v.Run.Sheet().Item(a.Target()).Type == world.Salt
	})
}

func (v *view) board() g.Node {
	notices := v.take("take")
	return g.Group{
		v.landscape(words.Where(v.Run), "The notice board"), v.page(),
		g.If(len(notices) == 0, P(Class("setting"), g.Text("Nothing here is news to you."))),
		choices(v.list("", "", append(notices, v.take()...))),
	}
}

func (v *view) levelUp() g.Node {
	sheet := v.Run.Sheet()
	var card g.Node
	if sheet.PointsDue() {
		card = Div(Class("banner"), key("points"), H2(g.Text(phrase.Count(sheet.Points, "ability point")+" to place")))
	} else {
		next := sheet.NextLevel()
		gifts := []string{when(next.Gold > 0, phrase.Gold(next.Gold))}
		if gift := sheet.Item(next.Gift); gift != nil {
			gifts = append(gifts, gift.Name+" ("+sheet.Does(gift)+")")
		}
		card = Div(Class("banner laurel"), key("level"), Span(Class("rubric"), g.Text("You have earned")), H2(g.Textf("Level %d", sheet.Level+1)),
			art.Flourish(), v.prose(words.Feature(next)), ifText(P, "muted", v.say(phrase.Join(" · ", gifts...))))
	}
	return g.Group{v.landscape(words.Where(v.Run), "A new level"), v.page(), card, choices(v.list(when(sheet.PointsDue(), "pairs"), "", v.take())), v.terms()}
}
