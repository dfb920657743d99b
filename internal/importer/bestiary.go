package importer

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/importer/monsters"
	"codexofconquest/internal/world"
)

// readBestiary reads a spreadsheet or 5e SRD JSON.
func (p *plan) readBestiary(name string, data []byte) error {
	p.report.Kind = "monsters"
	records, notes, err := monsters.Read(name, data)
	if err != nil {
		return err
	}
	for i := range records {
		p.add("monsters", records[i].ID, objectOf(valueOf(&records[i])))
	}
	if slices.ContainsFunc(records, func(m world.Monster) bool { return p.world.Monster(m.ID) == nil }) {
		p.report.Todo.add(causeUnmet, Note{Section: "monsters", Msg: "add each new one to a terrain's monsters or to a fight, or check will report it"})
	}
	for _, note := range notes {
		cause, msg := cmp.Or(bestiaryCauses[note.Cause], note.Cause), note.Text
		if note.Row > 0 {
			msg = fmt.Sprintf("row %d: %s", note.Row, msg)
		}
		if r := p.arriving[key{"monsters", note.ID}]; r != nil && note.Cause != monsters.Skipped {
			r.todo(cause, "%s", msg)
		} else {
			p.report.Todo.add(cause, Note{"monsters", note.ID, msg})
		}
	}
	return nil
}

var bestiaryCauses = map[string]string{
	monsters.Skipped: causeNoMonster, monsters.Renamed: "An id that was changed", monsters.Assumed: "A value that was assumed",
	monsters.Proposed: "A proposal to confirm", monsters.LeftOut: causeNoMatch,
}

// readMonsters joins the pool, the drops, the fish, and the monsters that a terrain writes out whole.
func (p *plan) readMonsters(dump *object) {
	var records []*record
	for id, monster := range p.keyed(dump, "MONSTER_POOL") {
		records = append(records, p.add("monsters", id, monster))
	}
	for _, terrain := range dump.child("WORLD_DB").names() {
		for _, entry := range dump.child("WORLD_DB").child(terrain).list("monsters") {
			if id := objectOf(entry).text("key"); id != "" && objectOf(entry).has("hp") && p.arriving[key{"monsters", id}] == nil {
				monster := objectOf(parse(encode(nil, entry)))
				reshape("monsters", monster)
				monster.set("id", id)
				records = append(records, p.add("monsters", id, monster))
			}
		}
	}
	both := dump.child("FISH_POOL")
	p.markFish(append(dump.list("FISH_POOL"), both.list("day")...), false)
	p.markFish(append(dump.list("NIGHT_FISH_POOL"), both.list("night")...), true)
	drops := dump.child("MONSTER_DROPS")
	for _, r := range records {
		if drop := drops.get(r.id); drop != nil {
			r.value.set("trophy", drop)
		}
		completeMonster(r)
	}
	for _, id := range drops.names() {
		if p.arriving[key{"monsters", id}] == nil {
			p.report.Todo.add(causeDead, Note{"MONSTER_DROPS", id, "the dump has no such monster; the drop is left out"})
		}
	}
}

func (p *plan) markFish(pool []any, night bool) {
	for _, entry := range pool {
		fish := objectOf(entry)
		r := p.arriving[key{"monsters", fish.text("key")}]
		if r == nil {
			p.report.Todo.add(causeDead, Note{"FISH_POOL", fish.text("key"), "the dump has no such monster; the fish is left out"})
			continue
		}
		r.value.set("fishRank", fish.get("rank"))
		r.value.set("nightFish", night)
		r.value.copyFrom(fish, "desc")
	}
}

func completeMonster(r *record) {
	monster := r.value
	r.fill("name", cmp.Or(titleOf(r.id), r.id))
	if tier := monster.text("tier"); world.Tier(tier).Rank() < 0 {
		monster.set("tier", "medium")
		r.todo(causeMissing, "%q is not a tier, so it is medium", tier)
	}
	isFish := monster.get("fishRank") != nil
	if isFish && isEmpty(monster.get("trophy")) {
		r.todo(causeNoTrophy, "it leaves nothing to sell")
	}
	if word := taintWord(r.id, monster.text("name")); word != "" && !isFish && !monster.has("voidTainted") {
		monster.set("voidTainted", true)
		r.todo(causeTainted, "from the word %q", word)
	}
}

// readLake brings in lake magic, and gives a fishing lake the bait that the original kept in its code.
func (p *plan) readLake(dump *object) {
	for id, magic := range p.keyed(dump, "LAKE_MAGIC_DB") {
		boon := newObject()
		for _, field := range []string{"effect", "base", "levelScale", "luckScale"} {
			boon.copyFrom(magic, field)
			magic.take(field)
		}
		magic.set("type", string(world.LakeMagic))
		magic.set("effects", []any{boon})
		p.add("items", id, magic)
	}
	hasLake := slices.ContainsFunc(p.incoming, func(r *record) bool { return r.section == "places" && r.value.get("isFishingLake") == true })
	if !hasLake || p.find("lake", "") != nil {
		return
	}
	const bait = "lake_worm"
	if p.find("items", bait) == nil {
		p.add("items", bait, newObject("id", bait, "name", "Worm", "type", string(world.Bait)))
	}
	p.add("lake", "", newObject("zones", []any{newObject("id", "bank", "name", "The Bank", "baits", []any{bait})})).
		todo(causeMissing, "an export has no bait, so the lake has one zone with worms")
}
