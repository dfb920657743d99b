package web

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui/art"
)

// dockLines is how many lines of talk the dock holds. The talk panel has them all.
const dockLines = 12

// dock stands beneath the scene, so that news never moves what the player is reading or about to press.
func (s *scene) dock() g.Node {
	return Section(Class("dock"), Data("key", "dock"), Aria("label", "Other players"),
		Div(Class("calls"), Data("key", "calls"), s.notice(), g.Map(s.Offers, s.call)),
		s.company(),
		g.If(s.at.Panel != talkPanel, g.Group{s.log("wide", s.heard[max(0, len(s.heard)-dockLines):]), s.unread()}),
		s.mouth())
}

func (s *scene) notice() g.Node {
	notice := s.at.Notice
	if notice.Text == "" {
		return nil
	}
	return Div(Class("call"), Data("key", "notice"), P(Class("grow"), g.Text(notice.Text)),
		g.If(notice.Duel != "", control("primary", "watch", opWatch, order{Replay: replay{Duel: notice.Duel, Running: true}}, g.Text("Watch"))),
		control("plain", "dismiss", opDismiss, order{}, Aria("label", "Dismiss"), art.Icon(art.Cross)))
}

// standing is what to say of an open offer, after the other player's name.
func standing(offer realm.Offer, me string) string {
	if offer.From.PID == me {
		return phrase.Either(offer.Kind == realm.TradeOffer, " has your offer.", " has your challenge.")
	}
	return phrase.Either(offer.Kind == realm.TradeOffer, " offers a trade.", " challenges you to a duel.")
}

func partnerOf(offer realm.Offer, me string) realm.Who {
	return phrase.Either(offer.From.PID == me, offer.To, offer.From)
}

// call is an open offer, unless the trade panel is showing it.
func (s *scene) call(offer realm.Offer) g.Node {
	partner, isTrade := partnerOf(offer, s.PID), offer.Kind == realm.TradeOffer
	if isTrade && s.at.Panel == tradePanel && s.at.Partner.PID == partner.PID && s.at.Draft == nil {
		return nil
	}
	mine := offer.From.PID == s.PID
	return Div(Class("call"), Data("key", "call:"+offer.ID),
		P(Class("grow"), s.name(partner), g.Text(standing(offer, s.PID))),
		g.If(isTrade, control(phrase.Either(mine, "plain", "primary"), "weigh", opTrade, order{Who: partner}, g.Text("Look"))),
		g.If(!isTrade && !mine, control("primary", "accept-duel", opAccept, order{ID: offer.ID}, g.Text("Fight"))),
		control("plain", "cancel", opCancel, order{ID: offer.ID}, g.Text(phrase.Either(mine, "Withdraw", "Decline"))))
}

// bonus is what the party gives, in the world's own figures.
func (s *scene) bonus() string {
	return fmt.Sprintf("+%d to hit, +%d%% XP and gold", s.Game.Allies, s.Game.Allies*s.Game.World.Rules.Combat.AllyPercent)
}

// company is who is here, and what they are worth.
func (s *scene) company() g.Node {
	named := s.nearby[:min(2, len(s.nearby))]
	text := g.Group{g.Text(phrase.Either(len(named) == 0, "No other player is here", "With "))}
	for i, player := range named {
		text = append(text, g.If(i > 0, g.Text(phrase.Either(len(s.nearby) > 2, ", ", " and "))), B(s.name(player.Who)))
	}
	if more := len(s.nearby) - len(named); more > 0 {
		text = append(text, g.Textf(" and %d more", more))
	}
	aside := Small(g.Textf("%d on", max(len(s.online), 1+len(s.nearby))))
	if s.Game.Allies > 0 {
		aside = Span(Class("party good"), Span(Class("wide"), g.Text("Party: ")), g.Text(s.bonus()))
	}
	return opener("company", "company", playersPanel,
		g.Map(named, func(player realm.Player) g.Node { return art.Device(player.Name) }), Span(Class("grow"), text), aside)
}

func numberOf(line realm.Line) uint64 {
	number, _ := strconv.ParseUint(line.ID, 10, 64) // the store numbers every line
	return number
}

// unread is the latest new line, for a phone, which has no room for the log.
func (s *scene) unread() g.Node {
	fresh := s.heard
	for i, line := range s.heard {
		if line.PID == s.PID || numberOf(line) <= s.at.Read { // whoever speaks has read what came before
			fresh = s.heard[i+1:]
		}
	}
	if len(fresh) == 0 {
		return nil
	}
	return opener("unread narrow", "unread", talkPanel, art.Icon(art.Speech),
		Span(Class("grow"), s.said(fresh[len(fresh)-1])), Small(g.Textf("%d new", len(fresh))))
}

func (s *scene) said(line realm.Line) g.Node {
	return g.Group{
		B(Class(phrase.Either(line.PID == s.PID, "speaker own", "speaker")), s.name(line.Who)),
		g.If(line.Scope == realm.World, Span(Class("far"), g.Text(" to the world"))), g.Text(": "), g.El("bdi", Class("words"), g.Text(line.Msg)),
	}
}

func (s *scene) log(class string, lines []realm.Line) g.Node {
	return Div(Class("log "+class), Data("key", "log"), TabIndex("0"), Role("group"), Aria("label", "What has been said"),
		phrase.Either(len(lines) == 0, P(Class("aside"), g.Text("Nothing has been said here lately.")),
			Ul(g.Map(lines, func(line realm.Line) g.Node { return Li(Data("key", "line:"+line.ID), s.said(line)) }))))
}

// mouth is the one field for talk. It is never drawn with a value, so no screen can wipe it.
func (s *scene) mouth() g.Node {
	toWorld := s.at.Scope == realm.World
	hint := phrase.Either(toWorld, "Say to the whole realm", "Say to those here")
	return Div(Class("mouth"), Data("key", "mouth"),
		Div(Class("scopes"), Role("group"), Aria("label", "Who hears"),
			control("plain", "scope:local", opScope, order{Scope: realm.Local}, pressed(!toWorld), g.Text("Here")),
			control("plain", "scope:world", opScope, order{Scope: realm.World}, pressed(toWorld), g.Text("World"))),
		// The field takes more than a line may hold, so that a long paste is refused with a reason and not cut in silence.
		textField(talkField, "say", Aria("label", hint), Placeholder(hint), MaxLength(strconv.Itoa(4*realm.MaxTalk)), g.Attr("enterkeyhint", "send"),
			g.If(s.at.Panel == talkPanel, Data("focus", "first"))),
		control("plain", "say", opSay, order{}, g.Text("Say")))
}

func (s *scene) talk() g.Node {
	return g.Group{
		P(Class("muted"), g.Text("To mute or block someone, see "), opener("term", "to-players", playersPanel, g.Text("Players")), g.Text(".")),
		s.log("whole", s.heard),
	}
}
