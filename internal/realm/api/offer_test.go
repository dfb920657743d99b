package api_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/duel"
)

func some(item string, count int) fields {
	return fields{"items": []fields{{"item": item, "count": count}}}
}

func gold(amount int) fields { return fields{"gold": amount} }

func (p player) offer(to player, give, take fields) answer {
	return p.post("trade", fields{"pid": to.pid, "give": give, "take": take})
}

func (p player) challenge(to player) answer { return p.post("duel", fields{"pid": to.pid}) }

func (p player) accept(offered answer) answer {
	return p.post("accept", fields{"offer": offered.ok().text("offer.id")})
}

func (p player) cancel(offered answer) answer {
	return p.post("cancel", fields{"offer": offered.ok().text("offer.id")})
}

func (p player) tonics() (count int) {
	wares := p.get("wares")
	if at := slices.Index(wares.each("items", "item"), "tonic"); at >= 0 {
		count = int(wares.at("items").([]any)[at].(fields)["count"].(float64))
	}
	return count
}

// meet puts Ada, with her kit, and Bo in one cell, each on a server of their own.
func meet(t *testing.T) (ada, bo player) {
	t.Helper()
	first, second := servePair(t)
	ada, bo = first.join("Ada"), second.join("Bo")
	ada.do("quest:kit")
	ada.sees(1)
	bo.sees(1)
	return ada, bo
}

func TestATradeHappensOnceBothConfirm(t *testing.T) {
	ada, bo := meet(t)
	adas, bos := ada.listen(), bo.listen()
	wares := bo.get("wares", "pid="+ada.pid).has(fields{"gold": 150}).each("items", "item")
	if !slices.Contains(wares, "tonic") || slices.Contains(wares, "letter") || slices.Contains(wares, "pearl") {
		t.Errorf("Ada's wares are %v", wares)
	}
	offered := ada.offer(bo, some("tonic", 1), gold(40))
	terms := fields{"offer.id": offered.text("offer.id"), "offer.from.pid": ada.pid, "offer.give.items.0.name": "Tonic", "offer.take.gold": 40}
	bos.next("trade_offered").has(terms)
	bo.get("state").has(fields{"offers.0.id": offered.text("offer.id"), "hero.gold": 150})
	ada.accept(offered).refused(409, "refused", "only Bo")

	bo.accept(offered).ok()
	bo.on(ada.s).accept(offered).ok()
	adas.next("trade_offered")
	adas.next("trade_completed").has(terms)
	bos.next("trade_completed").has(terms)
	ada.cancel(offered).refused(409, "closed", "accepted already")
	bo.get("state").has(fields{"hero.gold": 110, "offers": "[]", "text.0": "The trade is made.", "text.1": "+ Tonic", "seq": 0})
	ada.do("camp").has(fields{"hero.gold": 190, "offers": "[]"})
	expect.Equal(t, "their tonics", [2]int{ada.tonics(), bo.tonics()}, [2]int{0, 1})
}

func TestOnePotionGoesToOneOfTwoWhoAcceptAtOnce(t *testing.T) {
	first, second := servePair(t)
	bo, cy := first.join("Bo"), second.join("Cy")
	for round := 1; round <= 8; round++ {
		ada := first.join("Ada")
		ada.do("quest:kit")
		ada.sees(round + 1)
		cy.sees(round + 1)
		toBo, toCy := ada.offer(bo, some("tonic", 1), gold(1)), ada.offer(cy, some("tonic", 1), gold(1))
		answers := together(func() answer { return bo.accept(toBo) }, func() answer { return cy.accept(toCy) })
		slices.SortFunc(answers, func(a, b answer) int { return a.status - b.status })
		answers[0].ok()
		answers[1].refused(409, "closed", "Ada has no Tonic left")
		ada.get("state").has(fields{"hero.gold": 151, "offers": "[]"})
		expect.Equal(t, "Ada's tonics, and the others'", [2]int{ada.tonics(), bo.tonics() + cy.tonics()}, [2]int{0, round})
		expect.Equal(t, "the others' gold", bo.get("wares").number("gold")+cy.get("wares").number("gold"), 300-round)
	}
}

func TestWhatCannotBeTradedIsRefused(t *testing.T) {
	ada, bo := meet(t)
	ada.do("equip:great_bill")
	one := fields{"item": "tonic", "count": 1}
	for says, goods := range map[string]fields{
		"Letter cannot be traded": some("letter", 1), "Pearl cannot be traded": some("pearl", 1), `no item "shard"`: some("shard", 1),
		"Great Bill equipped": some("great_bill", 1), "only 1 of Tonic": some("tonic", 2), "at least 1": some("tonic", -1),
		"listed twice": {"items": []fields{one, one}}, "below 0": gold(-5), "does not have 151 gp": gold(151),
	} {
		ada.offer(bo, goods, nil).refused(409, "refused", says)
		bo.offer(ada, nil, goods).refused(409, "refused", says)
	}
	ada.offer(bo, nil, nil).refused(400, "invalid", "at least one side")
	ada.offer(bo, fields{"items": slices.Repeat([]fields{one}, 13)}, nil).refused(400, "invalid", "12 kinds")
	ada.offer(ada, gold(1), nil).refused(400, "invalid", "your own")
	ada.post("trade", fields{"pid": bo.pid, "give": gold(9), "want": gold(1)}).refused(400, "invalid", "want")
	bo.get("state").has(fields{"offers": "[]"})
}

func TestATradeIsWholeOrNotAtAll(t *testing.T) {
	ada, bo := meet(t)
	events := ada.listen()
	offered := ada.offer(bo, some("tonic", 1), gold(150))
	events.next("trade_offered")
	bo.do("enter:inn", "sleep")
	bo.accept(offered).refused(409, "closed", "Bo does not have 150 gp")
	events.next("trade_cancelled").has(fields{"why": "Bo does not have 150 gp"})
	expect.Equal(t, "the tonics", [2]int{ada.tonics(), bo.tonics()}, [2]int{1, 0})
	ada.get("state").has(fields{"hero.gold": 150})
}

func TestAnItemThatAQuestMadeKeepsItsNature(t *testing.T) {
	ada, bo := meet(t)
	ada.do("quest:red")
	bo.do("quest:blue")
	bo.accept(ada.offer(bo, some("made.stone", 1), nil)).ok()
	var stones []string
	err := ada.s.See(t.Context(), bo.session, func(view realm.View) {
		for _, item := range view.Game.Sheet().Held("misc") {
			stones = append(stones, item.Desc)
		}
	})
	expect.Equal(t, "Bo's stones, on the other server", []any{stones, err}, []any{[]string{"Blue.", "Red."}, nil})
}

func TestAnOfferNeedsBothHereFreeAndWilling(t *testing.T) {
	for kind, propose := range map[string]func(from, to player) answer{
		"trade": func(from, to player) answer { return from.offer(to, gold(1), nil) },
		"duel":  player.challenge,
	} {
		t.Run("a "+kind+" waits for them", func(t *testing.T) {
			ada, bo := meet(t)
			offered := propose(ada, bo)
			ada.s.join("Cy").accept(offered).refused(404, "not_found", "no offer")
			ada.move("E").ok()
			propose(ada, bo).refused(409, "apart", "one cell")
			bo.accept(offered).refused(409, "apart", "one cell")
			bo.get("wares", "pid="+ada.pid).refused(409, "apart", "one cell")
			ada.do("step:W", "quest:wall")
			bo.accept(offered).refused(409, "refused", "Ada has a fight")
			propose(bo, ada).refused(409, "refused", "Ada has a fight")
			ada.do("retreat")
			bo.accept(offered).ok()
			ada.on(bo.s).post("end", nil).ok()
			propose(bo, ada).refused(409, "apart", "not on")
			lost := bo.s.enter(fields{"name": "Di", "deadline": true})
			lost.do("quest:wait")
			propose(bo, lost).refused(409, "refused", "run is over")
		})
		t.Run("a "+kind+" closes", func(t *testing.T) {
			ada, bo := meet(t)
			events := bo.listen()
			replaced, declined := propose(ada, bo), propose(ada, bo)
			events.next(map[string]string{"trade": "trade_offered", "duel": "duel_challenged"}[kind])
			events.next(kind + "_cancelled").has(fields{"offer.id": replaced.text("offer.id")})
			bo.accept(replaced).refused(409, "closed", "new offer")
			bo.cancel(declined).ok()
			ada.cancel(declined).ok()
			bo.accept(declined).refused(409, "closed", "Bo called it off")

			blocked := propose(ada, bo)
			bo.post("block", fields{"pid": ada.pid}).ok()
			bo.accept(blocked).refused(409, "closed", "called it off")
			propose(ada, bo).refused(403, "blocked", "not taking offers")
			propose(bo, ada).refused(403, "blocked", "you have blocked")
			bo.post("block", fields{"pid": ada.pid, "on": false}).ok()
			bo.post("mute", fields{"pid": ada.pid}).ok()

			lapsed := propose(ada, bo)
			bo.s.skip(2 * realm.OfferLife)
			bo.accept(lapsed).refused(404, "not_found", "5 minutes")
			bo.get("state").has(fields{"offers": "[]", "hero.gold": 150, "duels.won": 0, "duels.lost": 0})
		})
	}
}

func TestOpenOffersAreBounded(t *testing.T) {
	s := serve(t)
	ada, bo := s.join("Ada"), s.join("Bo")
	var other player
	for range 8 {
		other = s.join("Cy")
		ada.challenge(other).ok()
		other.challenge(bo).ok()
	}
	ada.challenge(s.join("Di")).refused(429, "limit", "you have 8 offers")
	s.join("Di").challenge(bo).refused(429, "limit", "Bo has 8 offers")
	ada.challenge(other).ok()
	other.challenge(bo).ok()
}

func TestADrawnDuelCountsForBoth(t *testing.T) {
	// Only a 20 gets past these shields, and always for the same damage, so about one duel in ten is drawn.
	s := serve(t, in(gametest.Land(t, "", `
items: [{id: gate, name: Gate, type: shield, bonus: 20}, {id: pin, name: Pin, type: weapon, dmgCount: 1, dmgDie: 1}]
quests: [{id: kit, title: Kit, activateNode: home, bits: [{kind: reward, items: [gate, pin]}]}]`)))
	ada, bo := s.join("Ada"), s.join("Bo")
	for _, p := range []player{ada, bo} {
		p.do("quest:kit", "equip:pin", "equip:gate")
		if !strings.Contains(p.get("state").raw, "Stow your shield") {
			p.do("shield")
		}
	}
	for range 400 {
		if fought := bo.accept(ada.challenge(bo)).ok(); fought.text("duel.winner") == "" {
			fought.has(fields{"duel.result.winner": -1, "duel.result.attacks.199.by": 1 - fought.number("duel.result.first")})
			break
		}
	}
	ada.get("state").has(fields{"duels.drawn": 1})
	bo.get("state").has(fields{"duels.drawn": 1})
}

func TestADuelLeavesOnlyARecordThatAnyoneCanReplay(t *testing.T) {
	ada, bo := meet(t)
	onlooker, distant := bo.s.join("Cy"), bo.s.join("Di")
	distant.move("E").ok()
	ada.do("equip:great_bill")
	near, far := onlooker.listen(), distant.listen()
	hashes := [2]string{ada.get("state").text("hash"), bo.get("state").text("hash")}
	challenged := ada.challenge(bo)
	if strings.Contains(challenged.raw+bo.get("state").raw, "seed") {
		t.Error("there is a seed before both accept")
	}
	fought := bo.accept(challenged).ok().has(fields{
		"duel.players.0.pid": ada.pid, "duel.players.1.name": "Bo", "duel.blocks.0.dmgCount": 2, "duel.blocks.0.dmgDie": 12,
		"duel.blocks.1.hp": bo.get("state").number("hero.hpMax"),
	})
	near.next("duel_completed").has(fields{"duel.seed": fought.at("duel.seed")})
	bo.say("after", "world").ok()
	far.next("chat")
	expect.Equal(t, "a second acceptance", bo.on(ada.s).accept(challenged).raw, fought.raw)
	expect.Equal(t, "the public record", ada.s.get("replay?id="+fought.text("duel.id")).raw, fought.raw)

	var record struct{ Duel api.Replay }
	if err := json.Unmarshal([]byte(fought.raw), &record); err != nil {
		t.Fatal(err)
	}
	replayed := duel.Fight(record.Duel.Blocks[0], record.Duel.Blocks[1], record.Duel.Seed)
	expect.Equal(t, "the replay", replayed, record.Duel.Result)
	for side, p := range []player{ada, bo} {
		won := map[bool]int{true: 1}[replayed.Winner == duel.Side(side)]
		p.get("state").has(fields{"hash": hashes[side], "duels.won": won, "duels.lost": 1 - won})
		expect.Equal(t, "whether the record names them the winner", record.Duel.Winner == p.pid, won == 1)
	}

	again := ada.accept(bo.challenge(ada))
	listed := ada.s.get("duels")
	expect.Equal(t, "the list", listed.each("duels", "id"), []string{again.text("duel.id"), fought.text("duel.id")})
	expect.Equal(t, "whether the seed is new", again.text("duel.seed") != fought.text("duel.seed"), true)
	ada.s.get("replay?id=none").refused(404, "not_found", "no duel")
}
