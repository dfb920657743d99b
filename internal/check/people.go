package check

import (
	"fmt"

	"codexofconquest/internal/world"
)

func (m *model) buildPeople() {
	company := map[string]node{}
	for i := range m.w.People {
		company[m.w.People[i].ID] = m.buildPerson(&m.w.People[i], record("people", i))
	}
	for i := range m.w.Contracts {
		giver, known := company[m.w.Contracts[i].Giver]
		if !known {
			giver = maybe
		}
		m.buildContract(&m.w.Contracts[i], record("contracts", i), giver)
	}
}

// buildPerson gives the node that holds while the person can be talked to.
func (m *model) buildPerson(person *world.Person, at world.Location) node {
	there := m.whenAt(person.Node, person.When)
	met := m.act(there)
	m.want(goal{node: met, kind: "person", at: at.Then("when"), noun: "person", name: person.ID, fate: "can never be met"})
	m.supply(of(talks, person.ID), met, endless)
	m.supply(fact{favorSet, person.ID, "1"}, met, 1)
	pool := func(field string, lines []string, needs node) {
		if len(lines) > 0 {
			m.want(goal{node: m.add(1, 0, needs), after: met, kind: "dialogue", at: at.Then(field), noun: field + " pool of", name: person.ID, fate: "can never show"})
		}
	}
	pool("dearFriend", person.DearFriend, m.atLeast(of(favor, person.ID), 2))
	pool("questActive", person.QuestActive, m.has(busy, person.ID))
	for i := range person.Once {
		line, at := &person.Once[i], at.Then("once").Index(i)
		said := m.act(met, m.holds(allOf(m.termOf(person.When, false), m.termOf(line.When, false))))
		m.want(goal{node: said, after: met, kind: "dialogue", at: at, noun: "line", name: line.ID, fate: "can never be said"})
		scene{model: m, name: fmt.Sprintf("%s of %q", named("line", line.ID), person.ID)}.play(line.Bits, at.Then("bits"), said)
	}
	return there
}

func (m *model) buildContract(contract *world.Contract, at world.Location, giver node) {
	accepted := m.act(giver, m.when(contract.When))
	won := m.act(accepted, m.visit(contract.Site))
	back := m.act(won, giver)
	m.want(goal{node: back, kind: "contract", at: at, noun: "contract", name: contract.ID, fate: "can never be carried out"})
	m.supply(of(promised, contract.ID), accepted, 1)
	m.supply(of(busy, contract.Giver), accepted, 1)
	m.supply(of(slain, contract.ID), won, 1)
	m.supply(of(returned, contract.ID), back, 1)
	m.meet(contract.Boss, won, 1)
	m.win(contract.ID, won, 1)
	if contract.Haggle.Raise != 0 {
		m.passable(world.CHA, contract.Haggle.DC, at.Then("haggle"), accepted)
	}
	s := scene{model: m, name: named("contract", contract.ID)}
	s.grant(world.ItemRef{ID: contract.Keepsake}, at.Then("keepsake"), back, 1)
	s.play(contract.OnReturn, at.Then("onReturn"), back)
}

func (m *model) buildTrade() {
	for i := range m.w.Vendors {
		vendor, at := &m.w.Vendors[i], record("vendors", i)
		open := m.whenAt(vendor.Node, vendor.When)
		met := m.act(open)
		m.want(goal{node: met, kind: "vendor", at: at.Then("when"), noun: "vendor", name: vendor.ID, fate: "can never be traded with"})
		// What there is to sell is not counted.
		m.supply(of(gold, ""), m.all(maybe, met), endless)
		for j, stock := range vendor.Stock {
			least := 0
			if wares := m.w.Item(stock.Item); wares != nil {
				least = wares.MinLevel
			}
			at, bought := at.Then("stock").Index(j), m.act(open, m.when(stock.When), m.atLeast(of(level, ""), least), maybe)
			m.want(goal{node: bought, after: met, kind: "vendor", at: at, noun: "stock", name: stock.Item, fate: "can never be bought"})
			scene{model: m}.grant(world.ItemRef{ID: stock.Item}, at, bought, orEndless(stock.Limit))
		}
		deals := make([]*world.Cond, len(vendor.Deals))
		for j, deal := range vendor.Deals {
			deals[j] = deal.When
		}
		m.firstThatApplies(deals, at, "deals", met, "this deal")
	}
}
