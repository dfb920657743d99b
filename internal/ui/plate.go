package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
)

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
