package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
)

// exchange is one request and what has come of it.
type exchange struct {
	*site
	ctx      context.Context
	from     string
	request  request
	at       position
	kept     kept
	response response
	// turned is true if the game has new text to read out.
	turned bool
	news   []string
}

// run does what was asked and draws the screen. It fails only if asking again may help.
func (x *exchange) run() error {
	if x.response.Unasked = x.request.Op == opLook || x.request.Op == opTick; !x.response.Unasked {
		x.at.Refusal, x.at.Recap = "", false
	}
	if err := x.signedIn(x.obey); err != nil {
		if realm.RefusalOf(err).Reason == realm.Unavailable {
			return err
		}
		x.refuse(err)
	}
	err := x.signedIn(x.draw)
	if err == nil || passing(err) {
		return err
	}
	// The hero is shut out. The browser keeps the key, since a ban can be lifted and a realm restored.
	x.at, x.news = position{}, nil
	x.refuse(err)
	return x.draw()
}

// passing reports whether the same request may do better in a moment.
func passing(err error) bool {
	reason := realm.RefusalOf(err).Reason
	return reason == realm.Unavailable || reason == realm.TooFast
}

func (x *exchange) refuse(err error) {
	x.at.Refusal = phrase.Sentence(err.Error())
	x.news = append(x.news, x.at.Refusal)
}

func invalid(format string, args ...any) error {
	return &realm.Refusal{Reason: realm.Invalid, Message: fmt.Sprintf(format, args...)}
}

// signedIn does some work, and does it again in a new session if the last has ended.
func (x *exchange) signedIn(work func() error) error {
	err := work()
	if refusal, is := errors.AsType[*realm.Refusal](err); !is || refusal.Reason != realm.NoSession || x.kept.Key == "" {
		return err
	}
	if err := x.start(realm.Entry{PlayerKey: x.kept.Key}); err != nil {
		return err
	}
	return work()
}

func (x *exchange) start(entry realm.Entry) error {
	entry.From = x.from
	ticket, err := x.service.Start(x.ctx, entry)
	if err == nil {
		x.kept.Key, x.kept.Session = ticket.PlayerKey, ticket.SessionID
	}
	return err
}

// obey does the requests of the way in and of the solo game.
func (x *exchange) obey() error {
	request := &x.request
	switch request.Op {
	case ui.ShowTitle:
		if x.at = (position{}); x.kept.Key != "" {
			x.play(true)
		}
	case ui.ShowCreation:
		x.at = position{}
		x.at.Screen, x.at.Scores = ui.CreationScreen, x.service.Land().World.Rules.Hero.Presets[0].Scores
	case ui.Redraft:
		x.at.Scores = request.Scores
	case ui.Begin:
		return x.begin()
	case opEnter:
		return x.enter()
	case opShow:
		x.at.Screen = request.Screen
		x.turned = request.Screen == ui.PlayScreen && x.at.Seq == 0
	case opLeave:
		return x.leave()
	case ui.Configure:
		x.kept.Settings = request.Settings
	case ui.ShowPanel:
		x.at.Panel = request.Panel
		_ = x.at.Draft.price(request.Fields) // a draft that is left for a moment keeps what can be read of it
	case ui.PickCell:
		if request.Cell != nil && !request.Cell.OnMap() {
			return invalid("that is off the edge of the map")
		}
		x.at.Picked, x.at.Panel = request.Cell, cmp.Or(request.Panel, x.at.Panel)
	case ui.Act:
		return x.act()
	default:
		return x.mingle()
	}
	return nil
}

func (x *exchange) play(recap bool) {
	x.at, x.turned = position{Recap: recap}, true
	x.at.Screen = ui.PlayScreen
}

func (x *exchange) begin() error {
	fields := x.request.Fields
	err := x.start(realm.Entry{Name: fields[ui.NameField], Scores: x.at.Scores, Deadline: fields[deadlineField] != "", Invite: fields[inviteField]})
	if err == nil {
		x.at = position{}
		x.at.Screen = keyScreen
	}
	return err
}

// lookalikes are the digits that no key has, and the letters that are taken for them.
var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// enter forgives the spaces, dashes and slips with which a key is copied out by hand.
func (x *exchange) enter() error {
	key := strings.Join(strings.FieldsFunc(x.request.Fields[keyField], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	if key == "" {
		return invalid("type or paste your key first")
	}
	err := x.start(realm.Entry{PlayerKey: lookalikes.Replace(key)})
	if err == nil {
		x.play(true)
	}
	return err
}

func (x *exchange) leave() error {
	// A session that has ended already, or is banned, is as good as left.
	if err := x.service.End(x.ctx, x.kept.Session); err != nil && realm.RefusalOf(err).Reason == realm.Unavailable {
		return err
	}
	x.at, x.kept = position{}, kept{Settings: x.kept.Settings}
	return nil
}

var errStale = invalid("this hero has moved on in another tab or on another device, so that action was not taken. This page has now caught up")

func (x *exchange) act() error {
	command, seq := x.request.Command, x.at.Seq
	if seq < 1 {
		return errStale
	}
	after, overtaken := x.at.Position, false
	err := x.service.Do(x.ctx, x.kept.Session, command, &seq, func(view realm.View) {
		after.Follow(command, view.Game)
		overtaken = view.Seq != seq
	})
	if err == nil && overtaken || err != nil && realm.RefusalOf(err).Reason == realm.Stale {
		return errStale
	}
	if err == nil {
		x.at.Position, x.at.Notice, x.turned = after, tiding{}, true
	}
	return err
}

// mingle does the requests that concern other players.
func (x *exchange) mingle() error {
	request, service, session := &x.request, x.service, x.kept.Session
	switch request.Op {
	case opLook:
		x.hear(request.Tidings)
	case opDismiss:
		x.at.Notice = tiding{}
	case opScope:
		x.at.Scope = request.Scope
	case opSay:
		err := service.Say(x.ctx, session, request.Fields[talkField], x.at.Scope)
		x.response.Said = err == nil
		return err
	case opMute:
		return service.Mute(x.ctx, session, request.Who.PID, request.On)
	case opBlock:
		return service.Block(x.ctx, session, request.Who.PID, request.On)
	case opFind:
		x.at.Panel, x.at.Picked = ui.MapPanel, request.To
	case opTrade:
		x.at.Panel, x.at.Partner, x.at.Draft, x.at.Notice = tradePanel, request.Who, request.Draft, tiding{}
	case opCount:
		x.at.Draft.set(request.On, request.ID, request.Count)
	case opOffer:
		return x.offer()
	case opChallenge:
		_, err := service.Challenge(x.ctx, session, request.Who.PID)
		return err
	case opAccept:
		return x.accept()
	case opCancel:
		return service.Cancel(x.ctx, session, request.ID)
	case opWatch:
		x.at.Panel, x.at.Replay = duelPanel, request.Replay
	case opTick:
		if x.at.Panel == duelPanel && x.at.Replay.Running {
			x.at.Replay.Blows++
		}
	default:
		return invalid("the page asked for %.40q, which a realm does not offer", request.Op)
	}
	return nil
}

func (x *exchange) hear(tidings []tiding) {
	for _, each := range tidings {
		if each.Shown {
			x.at.Notice = each
		} else if each.Offer && x.at.Notice.Duel == "" {
			x.at.Notice = tiding{} // an offer that was amended is closed too, and the new one is news enough
		}
		x.news = append(x.news, each.Text)
	}
}

func (x *exchange) accept() error {
	fought, err := x.service.Accept(x.ctx, x.kept.Session, x.request.ID)
	if fought != nil {
		x.at.Panel, x.at.Replay = duelPanel, replay{Duel: fought.ID, Running: true}
	} else if err == nil {
		x.at.Panel = ui.ScenePanel
	}
	return err
}
