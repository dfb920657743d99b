package web

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
)

func (x *exchange) draw() error {
	x.response.Root = x.kept.Settings.Root()
	if x.at.Screen != ui.PlayScreen {
		x.show(x.wayIn())
		return nil
	}
	// A hero is held while their view is lent, so whatever else the store must give is fetched first.
	s := &scene{exchange: x, online: x.online()}
	if err := s.fetch(); err != nil {
		return err
	}
	return x.service.See(x.ctx, x.kept.Session, func(view realm.View) {
		s.View, s.nearby, s.heard = view, x.service.Nearby(view), x.service.Heard(view)
		x.show(s.screen())
	})
}

func (x *exchange) show(screen g.Node) {
	var html strings.Builder
	_ = screen.Render(&html) // a builder never fails to write
	x.response.HTML, x.response.News = html.String(), phrase.Join("\n", x.news...)
	x.response.At, x.response.Kept = x.at, x.kept
}

// scene is a hero's screen being drawn.
type scene struct {
	*exchange
	realm.View
	online, nearby []realm.Player
	heard          []realm.Line
	// namesakes are the names that more than one player on this screen goes by.
	namesakes map[string]bool

	// These are fetched for the panel that shows them. absent is why there are no wares.
	wares  realm.Lot
	absent string
	duel   *realm.Duel
	duels  []realm.Duel
	runs   []realm.Run
}

func (s *scene) fetch() (err error) {
	switch s.at.Panel {
	case recordsPanel:
		if s.runs, err = s.service.BestRuns(s.ctx); err == nil {
			s.duels, err = s.service.Duels(s.ctx)
		}
	case duelPanel:
		if s.duel, err = s.service.Duel(s.ctx, s.at.Replay.Duel); err != nil && realm.RefusalOf(err).Reason == realm.NotFound {
			s.refuse(err)
			s.at.Panel, err = ui.ScenePanel, nil
		}
	case tradePanel:
		if s.wares, err = s.service.Wares(s.ctx, s.kept.Session, s.at.Partner.PID); err != nil && !passing(err) {
			s.absent, err = phrase.Sentence(err.Error()), nil
		}
	default:
	}
	return err
}

// catchUp brings the tab's position level with the hero, so that what it shows is always what it acts on.
func (s *scene) catchUp() {
	at := &s.at
	if at.Picked != nil && !at.Picked.OnMap() {
		at.Picked = nil
	}
	if s.turned && s.Fresh == 0 || at.Opened == 0 || !s.turned && at.Seq != s.Seq+1 {
		at.Opened = int(s.Seq) + 1
	}
	if len(s.heard) > 0 && (at.Seq == 0 || at.Panel == talkPanel) {
		at.Read = max(at.Read, numberOf(s.heard[len(s.heard)-1]))
	}
	at.Seq = s.Seq + 1
	if at.Panel == duelPanel && at.Notice.Duel == at.Replay.Duel {
		at.Notice = tiding{}
	}
	if offer := s.offerWith(at.Partner.PID, realm.TradeOffer); offer != nil && (s.request.Op == opTrade || s.request.Op == opOffer) {
		at.Weighed = offer.ID
	}
}

func (s *scene) screen() g.Node {
	s.catchUp()
	s.findNamesakes()
	play := ui.Play{
		Run: s.Game, Opened: s.at.Opened, Page: s.Page, Fresh: s.Fresh, Recap: s.at.Recap, Panel: s.at.Panel, Picked: s.at.Picked,
		Settings: s.kept.Settings, Alerts: ui.Alerts{Refusal: s.at.Refusal},
		Host: ui.Hosting{
			Tabs: []ui.HostTab{
				{Panel: talkPanel, Label: "Talk", Icon: "speech", Key: "t", Body: s.talk},
				{Panel: playersPanel, Label: "Players", Icon: "shield", Key: "p", Tucked: true, Body: s.players},
				{Panel: recordsPanel, Label: "Records", Icon: "star", Tucked: true, Body: s.records},
				{Panel: tradePanel, Label: "Trade", Body: s.trade},
				{Panel: duelPanel, Label: "A duel", Body: s.replay},
			},
			Dock: s.dock(), Picked: s.standingAtPick(), Keeping: s.keeping(), Afterwards: afterwards(),
		},
	}
	if s.turned {
		s.news = append(s.news, play.News())
	}
	s.response.Live = true
	s.response.Chart(play, s.request.Charted)
	marks := s.response.Marks
	for _, player := range s.online {
		if player.PID != s.PID && !slices.Contains(marks.Players, player.Cell) {
			marks.Players = append(marks.Players, player.Cell)
		}
	}
	return play.Screen()
}
