package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/atlas"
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

func (v *view) setting() art.Setting {
	run := v.Run
	setting := art.Setting{
		Ground: run.Atlas.Ground(run.Cell), Seed: run.Place, Hour: run.Hour(), Pressure: gloom(run),
		Road: run.Atlas.Way(run.Cell) != atlas.Open,
	}
	if terrain := run.Terrain(); terrain != nil {
		setting.Ground = terrain.Ground
	}
	if run.Place == "" {
		setting.Seed = phrase.Bearings(run.Cell.R, run.Cell.C)
	}
	return setting
}

// gloom is the Void's pressure on a scale of 0 to 10, whatever the world's limit.
func gloom(run *game.Game) int {
	if limit := run.PressureLimit(); limit > 0 {
		return min(10, run.Clock.Pressure*10/limit)
	}
	return 0
}

// plate is the picture at the head of a scene, with its title.
func (v *view) plate(class string, picture g.Node, above, title string) g.Node {
	return Div(Class(classes("head", class)), key("head"), Div(Class("plate"), picture), ifText(P, "rubric", v.say(above)), H1(v.text(title)))
}

func (v *view) landscape(above, title string) g.Node {
	return v.plate("", v.scenery(), above, title)
}

func (v *view) scenery() g.Node {
	setting := v.setting()
	return v.kept(func() g.Node { return art.Landscape(setting) }, setting)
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

func (v *view) talk() g.Node {
	run := v.Run
	person, offer := run.World.Person(run.Focus.ID), g.Node(nil)
	if run.Mode() == game.Offered {
		contract := run.World.Contract(run.Focus.ID)
		person, offer = run.World.Person(contract.Giver), v.contractTerms(contract)
	}
	favor := run.Bond(person).Favor
	return g.Group{
		Div(Class("head"), key("head"), Div(Class("plate"), v.scenery()),
			Div(Class("portrait"), art.Device(person.ID), Div(
				H1(v.text(person.Name)),
				P(Class("muted"), v.text(phrase.Join(" · ", person.Occupation, " ")), termAs("Favour", phrase.Capital(words.Favor(favor))), pips("favor", favor, 3))))),
		Div(Class("setting"), key("desc"), v.prose(person.Desc)),
		v.page(), offer,
		choices(v.list("", "", v.take())),
		v.terms(),
	}
}

func (v *view) contractTerms(contract *world.Contract) g.Node {
	run := v.Run
	boss, site := run.World.Monster(contract.Boss), run.World.Place(contract.Site)
	return Div(Class("card"), key("contract"), H2(v.text(contract.Title)), Dl(Class("ledger"),
		fact(g.Text("Enemy"), v.say(boss.Name), fmt.Sprintf("AC %d, %d HP, attack %s", boss.AC, boss.HP, words.Attack(boss))),
		fact(g.Text("Where"), v.say(words.Away(run, &game.Errand{Place: site})), ""),
		g.Iff(contract.Keepsake != "", func() g.Node {
			keepsake := run.World.Item(contract.Keepsake)
			return fact(g.Text("Keepsake"), v.say(keepsake.Name), run.Sheet().Does(keepsake))
		}),
	))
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
