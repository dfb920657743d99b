package web

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// mostListed bounds the list of players elsewhere.
const mostListed = 40

func (s *scene) players() g.Node {
	listed := map[string]bool{s.PID: true}
	row := func(who realm.Who, about string, controls ...g.Node) g.Node {
		if listed[who.PID] {
			return nil
		}
		listed[who.PID] = true
		return s.player(who, about, controls)
	}
	var here, elsewhere, others g.Group
	for _, player := range s.nearby {
		here = append(here, row(player.Who, s.whereabouts(player), s.dealings(player.Who)))
	}
	for _, player := range s.online {
		if !listed[player.PID] && len(elsewhere) < mostListed {
			elsewhere = append(elsewhere, row(player.Who, s.whereabouts(player),
				control("plain", "find:"+player.PID, opFind, order{To: &player.Cell}, Aria("label", "Find "+player.Name+" on the map"), g.Text("Find"))))
		}
	}
	unlisted := len(s.online) - len(listed)
	for _, line := range slices.Backward(s.heard) {
		others = append(others, row(line.Who, "Spoke lately"))
	}
	for _, who := range slices.Concat(s.Muted, s.Blocked) {
		others = append(others, row(who, "You do not hear them"))
	}
	others = slices.DeleteFunc(others, func(node g.Node) bool { return node == nil })
	rules := &s.Game.World.Rules.Combat
	party := fmt.Sprintf("Each player with you, up to %d, gives +1 to hit and +%d%% XP and gold, and company halves your encounters.", rules.MostAllies, rules.AllyPercent)
	return g.Group{
		ui.Part("Here with you", muted(phrase.Either(len(here) == 0, "No one. ", "")+party), Ul(Class("entries"), here)),
		g.If(len(elsewhere) > 0, ui.Part("Elsewhere", Ul(Class("entries"), elsewhere), g.If(unlisted > 0, muted(fmt.Sprintf("And %d more.", unlisted))))),
		g.If(len(others) > 0, ui.Part("Others", Ul(Class("entries"), others))),
		g.If(len(listed) > 1, P(Class("aside"), g.Text("Mute hides a player’s talk. Block also stops their trades and challenges."))),
	}
}

func (s *scene) player(who realm.Who, about string, controls g.Group) g.Node {
	toggle := func(op ui.Op, label string, list []realm.Who) g.Node {
		on := slices.ContainsFunc(list, func(other realm.Who) bool { return other.PID == who.PID })
		return control("plain", string(op)+":"+who.PID, op, order{Who: who, On: !on}, pressed(on), Aria("label", label+" "+who.Name), g.Text(label))
	}
	return Li(Class("player"), Data("key", "player:"+who.PID), art.Device(who.Name),
		Div(Class("grow"), B(s.name(who)), Small(g.Text(about))),
		Div(Class("row"), controls, toggle(opMute, "Mute", s.Muted), toggle(opBlock, "Block", s.Blocked)))
}

func (s *scene) whereabouts(player realm.Player) string {
	where := s.Game.Destination(game.Journey{To: player.Cell})
	if place := s.Game.World.Place(player.Place); place != nil {
		where = place.Label
	} else if terrain := s.Game.Atlas.Terrain(player.Cell); terrain != nil {
		where = terrain.Label + ", " + where
	}
	return fmt.Sprintf("Level %d · %s", player.Level, phrase.Capital(words.Curl(where)))
}

func (s *scene) dealings(who realm.Who) g.Node {
	if slices.Contains(s.Blocked, who) {
		return nil
	}
	trade := order{Who: who, Draft: phrase.Either(s.offerWith(who.PID, realm.TradeOffer) == nil, &draft{}, nil)}
	if s.at.Partner.PID == who.PID && s.at.Draft != nil {
		trade.Draft = s.at.Draft
	}
	return g.Group{
		control("plain", "trade:"+who.PID, opTrade, trade, Aria("label", "Trade with "+who.Name), g.Text("Trade")),
		control("plain", "duel:"+who.PID, opChallenge, order{Who: who}, Aria("label", "Duel with "+who.Name), g.Text("Duel")),
	}
}

func (s *scene) offerWith(pid string, kind realm.OfferKind) *realm.Offer {
	for _, offer := range s.Offers {
		if offer.Kind == kind && partnerOf(offer, s.PID).PID == pid {
			return &offer
		}
	}
	return nil
}

// standingAtPick names the players in the cell that is picked on the map.
func (s *scene) standingAtPick() g.Node {
	const mostNamed = 5
	var names []string
	for _, player := range s.online {
		if s.at.Picked != nil && player.Cell == *s.at.Picked && player.PID != s.PID {
			names = append(names, player.Name)
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprintf("%d more", len(names)-mostNamed+1))
	}
	return g.Iff(len(names) > 0, func() g.Node {
		return P(Class("away"), art.Icon(art.Hero), g.Text(phrase.List(names)+phrase.Either(len(names) == 1, " is here.", " are here.")))
	})
}
