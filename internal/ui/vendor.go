package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/words"
)

// vendor keeps the last receipt and the way out in sight, under wares that do not move as they are bought.
func (v *view) vendor() g.Node {
	vendor := v.Run.World.Vendor(v.Run.Focus.ID)
	deal := ""
	if applies := v.Run.Deal(vendor); applies != nil {
		deal = fmt.Sprintf("%s Prices are %d%% of the usual.", applies.Text, applies.Percent)
	}
	receipt := slices.DeleteFunc(slices.Clone(v.Page), func(line words.Line) bool { return line.Text == vendor.Greeting })
	// Only what is always safe has a number key, since the wares change places as they are bought and sold.
	spoils, ways := v.list("", "", v.take("sell_spoils")), v.list("pairs", "", v.take("equip", "leave"))
	v.digits = mostDigits
	wares := g.Group{spoils, v.list("", "Buy", v.take("buy")), v.list("pairs", "Sell", v.take("sell"))}
	return g.Group{
		v.landscape(words.Where(v.Run), vendor.Name),
		Div(Class("prose"), key("greeting"), v.prose(vendor.Greeting), ifText(P, "aside", v.say(deal))),
		Section(key("wares"), Aria("label", "Wares"), wares, v.terms()),
		footing(Div(Class("receipt"), v.lines(receipt[max(0, len(receipt)-3):])), ways),
	}
}
