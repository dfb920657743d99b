package bot

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// answer rolls the check or picks the option that a scene waits on.
func (p *player) answer() {
	waiting := p.g.Story.Waiting()
	choice, ok := waiting.(*world.Choice)
	if !ok {
		p.readySalt(world.Bits{waiting})
		p.act("roll")
		return
	}
	if p.tempted(choice) {
		p.think()
	}
	id := p.g.Story.Scene().ID
	var best *world.Option
	most, mostClosed := 0, 0
	for turn := range choice.Options {
		// Runs that play side by side start from different options, so that ties fall differently.
		option := &choice.Options[(turn+p.turn.number*dice.OneIf(p.goal == All))%len(choice.Options)]
		switch value := p.valueOf(option); {
		case !p.open(option):
			mostClosed = max(mostClosed, value)
		case best == nil || value > most:
			best, most = option, value
		}
	}
	const mostDelays = 2
	waitsForBetter := p.agenda.early[id] && mostClosed > most+vital/2 && p.putOff[id] < mostDelays && !p.g.Story.Scene().Pressing
	if best == nil || waitsForBetter {
		p.putOff[id]++
		p.act("later")
		return
	}
	p.readySalt(best.Bits)
	p.act("choose:" + best.Key())
}

// tempted reports whether any option could bear on a plan, which is then worth making afresh.
func (p *player) tempted(choice *world.Choice) (matters bool) {
	world.Bits{choice}.Walk(func(bit world.Bit) { matters = matters || len(p.supplies(bit)) > 0 })
	return matters
}

func (p *player) open(option *world.Option) bool {
	quests := p.g.Quests()
	return quests.Holds(option.When) && quests.Shortfall(quest.Foresee(option.Bits).Costs) == ""
}

// fresh outweighs all else, so that the goal All takes an option that no run has taken.
const fresh = 100 * vital

func (p *player) valueOf(option *world.Option) int {
	switch taken := (fact{optionTaken, p.options[option]}); {
	case p.goal == All && p.missing(taken):
		return 2 * fresh
	case p.goal == All && p.novelty(option.Bits) > 0:
		return fresh + p.value(option.Bits)
	default:
		return p.value(option.Bits)
	}
}

// novelty counts the options inside some bits that no run has taken.
func (p *player) novelty(bits world.Bits) (count int) {
	bits.Walk(func(bit world.Bit) {
		if choice, ok := bit.(*world.Choice); ok {
			for i := range choice.Options {
				count += dice.OneIf(p.missing(fact{optionTaken, p.options[&choice.Options[i]]}))
			}
		}
	})
	return count
}

// betterLost reports whether what the hero is after lies only in losing a staged fight.
func (p *player) betterLost(fight *world.Combat) bool {
	if p.goal == All && p.turn.number >= roundSize && p.novelty(fight.OnLose) > 0 && p.novelty(fight.OnWin) == 0 {
		return true
	}
	weight := vital
	if p.goal == All && p.turn.number >= roundSize {
		weight = overdue
	}
	return len(fight.OnLose) > 0 && p.value(fight.OnLose) > p.value(fight.OnWin)+p.valueOfGifts(fight)+weight/2
}

// value is the mean worth of a chain of bits to the plans in hand.
func (p *player) value(bits world.Bits) (total int) {
	for _, bit := range bits {
		switch bit := bit.(type) {
		case *world.Choice:
			var values []int
			for i := range bit.Options {
				if option := &bit.Options[i]; p.open(option) {
					values = append(values, p.value(option.Bits))
				}
			}
			if len(values) > 0 {
				total += slices.Max(values)
			}
		case *world.SkillCheck:
			total += mean(p.g.Quests().Test(bit).Chance(), p.value(bit.OnPass), p.value(bit.OnFail))
		case *world.If:
			total += mean(100*dice.OneIf(p.g.Quests().Holds(bit.When)), p.value(bit.Then), p.value(bit.Else))
		case *world.Combat:
			monster := p.World.Monster(bit.Key)
			won := p.valueOfGifts(bit) + p.valueOfXP(monster.Worth()) + p.value(bit.OnWin)
			lost := p.value(bit.OnLose) - 2*welcome
			total += max(lost, mean(p.risk(monster), lost, won)) - hourValue*max(1, bit.Count)
		default:
			total += p.valueOfGifts(bit) + p.valueInItself(bit)
		}
	}
	return total
}

func mean(percent, then, otherwise int) int { return (percent*then + (100-percent)*otherwise) / 100 }

// hourValue is the worth of an hour, where a level is worth a hundred.
const hourValue = 6

func (p *player) valueOfXP(xp int) int {
	sheet := p.g.Sheet()
	if next := sheet.NextLevel(); next != nil {
		return min(100*xp/max(1, next.XP-p.World.Rules.Levels[sheet.Level-1].XP), welcome/2)
	}
	return 0
}

func (p *player) valueOfGold(amount int) int { return min(30*amount/(100+p.g.Hero.Gold), welcome/4) }

// valueOfGifts weighs what a bit supplies by what the plans want, keep and shun.
func (p *player) valueOfGifts(bit world.Bit) (total int) {
	a := p.agenda
	for _, gift := range p.supplies(bit) {
		switch gift.kind {
		case flagCleared:
			total += p.valueOfLoss(fact{flagSet, gift.key})
		case itemTaken:
			total += p.valueOfLoss(fact{itemHeld, gift.key})
		case counter:
			total += a.wanted[gift.fact] * min(max(gift.amount, -3), 3)
		case favor, itemHeld:
			total += a.wanted[gift.fact] + 10
		default:
			total += a.wanted[gift.fact]
		}
	}
	return total
}

func (p *player) valueOfLoss(f fact) int {
	owner, kept := p.agenda.kept[f]
	if scene := p.g.Story.Scene(); kept && scene != nil && owner != scene.ID {
		return -vital / 4
	}
	return -min(0, p.agenda.wanted[f])
}

func (p *player) valueInItself(bit world.Bit) int {
	switch bit := bit.(type) {
	case *world.Reward:
		return p.valueOfXP(bit.XP) + p.valueOfGold(bit.Gold)
	case *world.Cost:
		return p.valueOfLoss(fact{counter, bit.Resource}) - p.valueOfGold(bit.Gold)
	case *world.PassTime:
		return -hourValue * (bit.Hours*60 + bit.Minutes) / 60
	case *world.Damage:
		return -20 * bit.Amount / p.g.Hero.HPMax
	case *world.RaiseAbility:
		return 50 * bit.Add
	case *world.Pressure:
		if p.overwhelms(bit.Add) {
			return -10 * vital
		}
		return -welcome * bit.Add
	default:
		return 0
	}
}

// overwhelms reports whether so much more pressure, with the tides still to come, would lose the run.
func (p *player) overwhelms(more int) bool {
	g := p.g
	tides := countIf(p.World.Campaign.Tide.Days, func(day int) bool { return day > g.Day() })
	return g.PressureLimit() > 0 && g.Clock.Pressure+tides+more >= g.PressureLimit()
}

// readySalt uses a salt before a check that the goal hangs on.
func (p *player) readySalt(bits world.Bits) {
	check, salts := quest.Foresee(bits).Check, p.g.Sheet().Held(world.Salt)
	if check != nil && len(salts) > 0 && p.g.Hero.Salt == 0 && p.value(check.OnPass)-p.value(check.OnFail) > vital/2 {
		p.act("use:" + salts[0].ID)
	}
}
