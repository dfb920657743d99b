package check

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"codexofconquest/internal/world"
)

// testRecords finds the faults that show in one record alone.
func (m *model) testRecords() {
	for i := range m.w.Monsters {
		m.testMonster(&m.w.Monsters[i], record("monsters", i))
	}
	m.testLoot(&m.w.Rules.Loot, world.Location{"rules", "loot", "table"})
	m.testPrices()
	m.w.Walk(func(at world.Location, part any) {
		const fix = "write what it did with conditions and bits, and remove it"
		switch part := part.(type) {
		case *world.Quest:
			if len(part.ActivateCond) > 0 {
				m.warn("legacy", at.Then("activateCond"), named("quest", part.ID)+" has a legacy activateCond, which is never run and counts as false", fix)
			}
		case *world.Cond:
			if part.LegacyFn {
				m.warn("legacy", at.Then("_legacyFn"), "_legacyFn stands for a legacy function, and at the root of a gate opens the whole gate", fix)
			}
		case *world.LegacyFn:
			m.warn("legacy", at, "this _legacy_fn bit is never run", fix)
		}
	})
}

var undead = regexp.MustCompile(`(?i)\b(undead|skelet(on|al)|zombie|ghoul|ghast|ghost(ly)?|wraith|wight|lich|vampire|spect(re|er|ral)|` +
	`revenant|mummy|draugr|banshee|phantom|poltergeist)s?\b`)

func (m *model) testMonster(monster *world.Monster, at world.Location) {
	if m.doubts.Unread && m.doubted(monster.ID) {
		return
	}
	if len(monster.Trophy) == 0 {
		m.fail("trophy", at, named("monster", monster.ID)+" has no trophy", `add "trophy: {name: …, sell: …}"`)
	}
	sounds := undead.MatchString(monster.Name) || slices.Contains([]world.Shape{"skeleton", "corpse", "ghost"}, monster.Shape)
	if sounds && !monster.VoidTainted && monster.FishRank == 0 {
		m.warn("undead", at, named("monster", monster.ID)+" sounds undead, and is not Void-touched",
			`add "voidTainted: true", or give it another name or shape`)
	}
}

func (m *model) testLoot(rules *world.LootRules, at world.Location) {
	total := 0
	for i, row := range rules.Table {
		total += row.Weight
		if row.Magic > 0 && (row.Type == world.DaggerRow || row.Type == world.WeaponRow) {
			m.warn("magic-arms", at.Index(i), fmt.Sprintf("this %s row of the loot table gives +%d arms, which should come only from the lake", row.Type, row.Magic),
				"remove _magic, or the row")
		}
	}
	if total != 100 {
		m.fail("loot", at, fmt.Sprintf("the weights of the loot table total %d, not 100", total), fmt.Sprintf("add %d to them", 100-total))
	}
}

// testPrices covers what loading leaves: items that nobody stocks, and those of which one purchase gives several.
func (m *model) testPrices() {
	stocked := map[string]bool{}
	for i, vendor := range m.w.Vendors {
		percent := 100
		for _, deal := range vendor.Deals {
			percent = min(percent, max(1, deal.Percent))
		}
		for j, stock := range vendor.Stock {
			stocked[stock.Item] = true
			wares := m.w.Item(stock.Item)
			if wares == nil || wares.Uses < 2 || wares.Type.Bound() {
				continue
			}
			if price := (cmp.Or(stock.Price, wares.Price)*percent + 50) / 100; price < wares.Uses*wares.Sell {
				m.fail("price", record("vendors", i).Then("stock").Index(j),
					fmt.Sprintf("%s costs %d gp for %d, which sell for %d", named("item", wares.ID), price, wares.Uses, wares.Uses*wares.Sell),
					"raise the price, or lower sell")
			}
		}
	}
	for i, own := range m.w.Items {
		if !stocked[own.ID] && own.Price > 0 && own.Sell > own.Price && !own.Type.Bound() {
			m.fail("price", record("items", i).Then("sell"),
				fmt.Sprintf("%s costs %d gp and sells for %d", named("item", own.ID), own.Price, own.Sell), "raise the price, or lower sell")
		}
	}
}

// testFreePay reads the onFail of a retryable check, which runs again at every failure.
func (s scene) testFreePay(bits world.Bits, at world.Location) {
	pays, costs := false, false
	bits.Walk(func(bit world.Bit) {
		switch bit := bit.(type) {
		case *world.Reward:
			pays = pays || bit.XP > 0 || bit.Gold > 0 || len(bit.Items) > 0
		case *world.RaiseAbility:
			pays = pays || bit.Add > 0 && bit.Cap == 0
		case *world.Cost, *world.PassTime, *world.Pressure, *world.ItemRemove, *world.Damage, *world.Combat, *world.If:
			// An if may be what keeps the pay to once.
			costs = true
		}
	})
	if pays && !costs && !s.doubted(s.owner) {
		s.fail("repeatable", at, s.name+" is retryable, and pays at every failure with no cost or time",
			"move the reward to onPass, or add a cost or time bit beside it")
	}
}
