package webapp

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/session"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/words"
)

func (x *exchange) respond() ui.Response {
	response := ui.Response{Download: x.download, Root: x.preferences.Settings.Root()}
	var html strings.Builder
	_ = x.screen(&response).Render(&html) // a builder never fails to write
	response.At, response.HTML = x.at, html.String()
	response.News = phrase.Join("\n", x.refusal, x.notice, response.News)
	return response
}

func (x *exchange) screen(response *ui.Response) g.Node {
	switch x.at.Screen {
	case ui.CreationScreen:
		return x.creation()
	case ui.PlayScreen:
		if x.turned && x.opened != nil {
			return x.playScreen(x.opened, response)
		}
		s, err := x.library.Open(x.at.Slot)
		if err == nil {
			return x.playScreen(s, response)
		}
		x.at, x.refusal = ui.Position{}, words.Refusal(err)
	case ui.TitleScreen:
	}
	return x.title()
}

func (x *exchange) alerts() ui.Alerts {
	alerts := ui.Alerts{Refusal: x.refusal}
	if x.notice != "" {
		alerts.Notices = []string{x.notice}
	}
	return alerts
}

func (x *exchange) title() g.Node {
	page := ui.TitlePage{World: x.library.Land.World, Deleting: x.at.Slot, Panel: x.at.Panel, Settings: x.preferences.Settings, Alerts: x.alerts()}
	for _, slot := range x.library.Slots() {
		shelved := ui.Shelved{Slot: slot}
		if s, err := x.library.Open(slot); err != nil {
			shelved.Fault = err.Error()
		} else if shelved.Run = s.Game; s.Unsaved != nil {
			page.Alerts.Unsaved, page.Alerts.Slot = s.Unsaved.Error(), slot
		}
		if slot == x.preferences.LastSlot {
			page.Saves = slices.Insert(page.Saves, 0, shelved)
		} else {
			page.Saves = append(page.Saves, shelved)
		}
	}
	return page.Screen()
}

func (x *exchange) creation() g.Node {
	w := x.library.Land.World
	name := x.request.HeroName(w.Rules.Hero.Presets, x.at.Scores)
	return ui.Creation{World: w, Name: name, Scores: x.at.Scores, Forebear: x.forebear(), Alerts: x.alerts()}.Screen()
}

func (x *exchange) playScreen(s *session.Session, response *ui.Response) g.Node {
	if x.at.Picked != nil && !x.at.Picked.OnMap() {
		x.at.Picked = nil
	}
	// A tab that was only looking round catches up here too, so what it shows is always what it acts on.
	behind := !x.turned && x.at.Turn != turnOf(s)
	x.at.Turn = turnOf(s)
	play := ui.Play{
		Run: s.Game, Slot: s.Slot, Page: s.Page, Fresh: s.Fresh, Recap: x.recap, Shown: x.request.Shown,
		Panel: x.at.Panel, Picked: x.at.Picked, Settings: x.preferences.Settings, Alerts: x.alerts(),
	}
	if x.turned && s.Fresh == 0 || x.at.Opened == 0 || behind {
		x.at.Opened = s.Turn + 1
	}
	play.Opened = x.at.Opened
	play.Alerts.Notices = append(play.Alerts.Notices, s.Notices...)
	if s.Unsaved != nil {
		play.Alerts.Unsaved, play.Alerts.Slot = s.Unsaved.Error(), s.Slot
	}
	if s.Game.Mode() == game.Lost {
		play.Mornings = s.Mornings()
	}
	if play.Hasty = x.turned && !x.recap && s.Game.Mode() == game.PreBattle && s.Game.Encounter.Condition == ""; play.Hasty {
		response.Afterwards = &ui.Request{Op: ui.Redraw}
	}
	if x.turned {
		response.News = phrase.Join("\n", strings.Join(s.Notices, "\n"), play.News())
	}
	response.Chart(play, x.request.Charted)
	return play.Screen()
}
