package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// set puts a count of an item on one side of the draft.
func (d *draft) set(giving bool, item string, count int) {
	if d == nil {
		return
	}
	goods := phrase.Either(giving, &d.Give, &d.Take)
	goods.Items = slices.DeleteFunc(goods.Items, func(stack hero.Stack) bool { return stack.Item == item })
	if count > 0 {
		goods.Items = append(goods.Items, hero.Stack{Item: item, Count: count})
	}
}

func countIn(goods game.Goods, item string) int {
	if at := slices.IndexFunc(goods.Items, func(stack hero.Stack) bool { return stack.Item == item }); at >= 0 {
		return goods.Items[at].Count
	}
	return 0
}

func goldOf(typed string) (int, error) {
	gold, err := strconv.ParseUint(cmp.Or(strings.NewReplacer(",", "", " ", "", "gp", "").Replace(typed), "0"), 10, 31)
	if err != nil {
		return 0, invalid("gold must be a whole number from 0 up, and %.20q is not", typed)
	}
	return int(gold), nil
}

// price takes the gold from the fields, if they are on the screen.
func (d *draft) price(fields map[string]string) error {
	if _, shown := fields[giveField]; !shown || d == nil {
		return nil
	}
	give, giveErr := goldOf(fields[giveField])
	take, takeErr := goldOf(fields[takeField])
	err := cmp.Or(giveErr, takeErr)
	if err == nil {
		d.Give.Gold, d.Take.Gold = give, take
	}
	return err
}

func (x *exchange) offer() error {
	terms := cmp.Or(x.at.Draft, &draft{})
	if err := terms.price(x.request.Fields); err != nil {
		return err
	}
	_, err := x.service.OfferTrade(x.ctx, x.kept.Session, x.at.Partner.PID, terms.Give, terms.Take)
	if err == nil {
		x.at.Draft = nil
	}
	return err
}

func (s *scene) trade() g.Node {
	partner := s.at.Partner
	var body g.Node
	switch offer := s.offerWith(partner.PID, realm.TradeOffer); {
	case s.at.Draft != nil:
		body = s.drafting()
	case offer != nil:
		body = s.weighing(*offer)
	default:
		body = g.Group{muted("No offer is open between you."),
			g.If(s.absent == "", Div(Class("row"), control("plain", "draft", opTrade, order{Who: partner, Draft: &draft{}}, g.Text("Make an offer"))))}
	}
	return g.Group{
		Div(Class("who partner"), Data("key", "partner"), art.Device(partner.Name), P(g.Text("With "), B(s.name(partner)))),
		g.If(s.absent != "", P(Class("alert"), Data("key", "absent"), g.Text(s.absent))), body,
	}
}

func (s *scene) drafting() g.Node {
	return g.Group{
		Div(Class("sides"), Data("key", "draft"), s.side(true, realm.LotOf(s.Game, s.Game.Tradable())), s.side(false, s.wares)),
		P(Class("aside"), g.Text("What is in use is not listed. Shards, quest items, keepsakes and lake magic do not trade.")),
		Div(Class("row footing"), Data("key", "send"), control("primary grow", "offer", opOffer, order{}, g.Text("Confirm and offer")),
			control("plain", "never-mind", opTrade, order{Who: s.at.Partner}, g.Text("Never mind"))),
	}
}

// side is what one party holds, and how much of it is in the draft.
func (s *scene) side(giving bool, held realm.Lot) g.Node {
	goods, verb := phrase.Either(giving, &s.at.Draft.Give, &s.at.Draft.Take), phrase.Either(giving, "give", "get")
	if giving || s.absent == "" {
		// What has been used up meanwhile has no row, so it must not stay in the draft unseen.
		goods.Items = slices.DeleteFunc(goods.Items, func(stack hero.Stack) bool { return countIn(held.Goods(), stack.Item) == 0 })
	}
	row := func(ware realm.Ware) g.Node {
		count := countIn(*goods, ware.Item)
		step := func(by int, sign, more string) g.Node {
			next := min(max(0, count+by), ware.Count)
			return control("plain", verb+"-"+more+":"+ware.Item, opCount, order{On: giving, ID: ware.Item, Count: next}, Data("repeats", ""),
				g.If(next == count, Aria("disabled", "true")), Aria("label", phrase.Capital(verb)+" "+more+": "+ware.Name), g.Text(sign))
		}
		return Li(Data("key", ware.Item), describe(ware, ""),
			Div(Class("counter"), step(-1, "−", "fewer"), Span(B(g.Textf("%d", count)), Small(g.Textf("of %d", ware.Count))), step(1, "+", "more")))
	}
	return ui.Part("You "+verb, Ul(Class("entries"),
		Li(Data("key", "gold"), art.Icon(art.Coin), Div(Class("grow"), B(g.Text("Gold")), Small(g.Text("Up to "+phrase.Gold(held.Gold)))),
			textField(phrase.Either(giving, giveField, takeField), "offer", Aria("label", "Gold that you "+verb), g.Attr("inputmode", "numeric"), MaxLength("20"),
				Placeholder("0"), g.If(goods.Gold > 0, Value(strconv.Itoa(goods.Gold))))),
		g.Map(held.Items, row)))
}

func describe(ware realm.Ware, count string) g.Node {
	return g.Group{art.ItemIcon(ware.Type), Div(Class("grow"), B(g.Text(words.Curl(ware.Name)+count)), g.If(ware.Does != "", Small(g.Text(phrase.Capital(ware.Does)))))}
}

// weighing shows an open offer. One that has changed under the player's hand cannot be accepted until they say that they have read it.
func (s *scene) weighing(offer realm.Offer) g.Node {
	mine, partner := offer.From.PID == s.PID, s.at.Partner
	give, take := phrase.Either(mine, offer.Give, offer.Take), phrase.Either(mine, offer.Take, offer.Give)
	changed := !mine && offer.ID != s.at.Weighed
	return Div(Class("page"), Data("key", "offer:"+offer.ID),
		Div(Class("sides card"), lot("You give", give), lot("You get", take)),
		P(Class(phrase.Either(changed, "warning", "muted")), phrase.Either(mine,
			g.Group{g.Text("You have confirmed. The trade is made when "), s.name(partner), g.Text(" does too.")},
			g.Group{s.name(partner), g.Text(phrase.Either(changed, " has sent new terms. Read them before you confirm.", " has confirmed. The trade is made when you do too."))})),
		Div(Class("row"),
			g.If(changed, control("plain", "reread", opTrade, order{Who: partner}, g.Text("I have read them"))),
			g.If(!mine && !changed, control("primary", "accept-trade", opAccept, order{ID: offer.ID}, g.Text("Confirm the trade"))),
			control("plain", "amend", opTrade, order{Who: partner, Draft: &draft{give.Goods(), take.Goods()}}, g.Text("Amend")),
			control("plain", "call-off", opCancel, order{ID: offer.ID}, g.Text(phrase.Either(mine, "Withdraw", "Decline")))))
}

func lot(heading string, goods realm.Lot) g.Node {
	return ui.Part(heading, Ul(Class("entries"),
		g.If(goods.Gold > 0, Li(art.Icon(art.Coin), B(g.Text(phrase.Gold(goods.Gold))))),
		g.Map(goods.Items, func(ware realm.Ware) g.Node { return Li(describe(ware, " × "+strconv.Itoa(ware.Count))) }),
		g.If(goods.Goods().Empty(), Li(Class("aside"), g.Text("Nothing")))))
}
