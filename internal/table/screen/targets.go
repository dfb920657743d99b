package screen

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/table"
	"codexofconquest/internal/ui/art"
)

const (
	// digits are the keys that target.
	digits = "1234567890"
	// heroDigits is how many of them are kept for the party, wherever it stands in a longer order.
	heroDigits = 7
	// mostNamed is how many targets are named before the rest are counted.
	mostNamed = 4
)

// targetKeys gives out the digits down the order. Those left without one queue behind the foes that have one, and
// take it over as its holder dies, so that no digit ever leaves the living.
func targetKeys(all []table.Combatant) map[table.ID]string {
	heroes := 0
	for i := range all {
		if all[i].Side == table.Party {
			heroes++
		}
	}
	room := map[table.Side]int{table.Party: min(heroes, max(heroDigits, len(digits)-(len(all)-heroes)))}
	room[table.Foes] = len(digits) - room[table.Party]
	var holders, queue []*table.Combatant
	var shared []int
	for i := range all {
		c := &all[i]
		if room[c.Side]--; room[c.Side] < 0 {
			queue = append(queue, c)
			continue
		}
		if c.Side == table.Foes {
			shared = append(shared, len(holders))
		}
		holders = append(holders, c)
	}
	for i := 0; i < len(queue) && len(shared) > 0; i++ {
		if at := shared[i%len(shared)]; holders[at].Dead && !queue[i].Dead {
			holders[at] = queue[i]
		}
	}
	keys := map[table.ID]string{}
	for i, c := range holders {
		keys[c.ID] = digits[i : i+1]
	}
	return keys
}

func (p *Page) several(name string) g.Node {
	return plain(name, "Several", Order{Verb: Several}, pressed(p.View.Several), hotkey("g"))
}

// step moves the target along the order, which reaches those who have no number key.
func (p *Page) step(key, label, arrow string, by int) g.Node {
	all, at := p.State.Combatants, min(0, -by)
	if n := len(p.View.Targets); n > 0 {
		at = slices.IndexFunc(all, func(c table.Combatant) bool { return c.ID == p.View.Targets[n-1] })
	}
	return control("plain wide", "step:"+key, Order{Verb: Aim, Who: all[(at+by+len(all))%len(all)].ID}, repeats(),
		g.Text(arrow), Span(Class("unseen"), g.Text(label)), hotkey(key))
}

func (p *Page) targeted(id table.ID) bool { return slices.Contains(p.View.Targets, id) }

// aim names the targets.
func (p *Page) aim() g.Node {
	if len(p.View.Targets) == 0 {
		return Span(Class("aside"), g.Text("No target: press a name in the order."))
	}
	names := g.Group{art.Icon(art.Compass)}
	for i, id := range p.View.Targets {
		if i == mostNamed {
			return append(names, g.Text(" and "+strconv.Itoa(len(p.View.Targets)-i)+" more"))
		}
		names = append(names, g.If(i > 0, g.Text(",")), g.Text(" "), B(named(p.State.Find(id).Name)))
	}
	return names
}

// picker chooses targets where the order of turns is out of sight. The other side comes first.
func (p *Page) picker() g.Node {
	var others, allies g.Group
	actor := p.State.Find(p.actorID())
	for _, c := range p.State.Combatants {
		pick := control("plain", of("pick", c.ID), Order{Verb: Aim, Who: c.ID}, pressed(p.targeted(c.ID)), named(c.Name), Small(g.Text(hitPoints(&c))))
		if c.Dead || actor != nil && c.Side == actor.Side {
			allies = append(allies, pick)
		} else {
			others = append(others, pick)
		}
	}
	return Div(Class("picker narrow"), Role("group"), Aria("label", "Targets"), others, allies, p.several("pick-several"))
}

// crowd chooses many targets at once.
func (p *Page) crowd() g.Node {
	return g.Group{p.picker(), row(P(Class("aim grow wide"), p.aim()),
		plain("all:foes", "All foes", Order{Verb: AimAtSide, Text: string(table.Foes)}, hotkey("w")),
		plain("all:party", "The party", Order{Verb: AimAtSide, Text: string(table.Party)}, hotkey("e")),
		plain("all:none", "Nobody", Order{Verb: AimAtSide}, hotkey("-")))}
}
