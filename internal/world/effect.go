package world

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
)

// Effect is one of the things that a keepsake, a perk, a bought condition or lake magic can do.
type Effect string

// The effects. Label says what each one does.
const (
	ACBonus      Effect = "ac_bonus"
	AttackBonus  Effect = "atk_bonus"
	DamageBonus  Effect = "dmg_bonus"
	FirstStrike  Effect = "first_strike"
	Initiative   Effect = "initiative"
	StealthBonus Effect = "stealth"
	DeathSave    Effect = "death_save"
	PotionBonus  Effect = "potion_bonus"
	AllAbility   Effect = "all_ability"
	CatchBonus   Effect = "fishing_dc"
	NightType    Effect = "night_type"

	AdvRounds    Effect = "adv_rounds"
	CritRounds   Effect = "crit_rounds"
	BlightRounds Effect = "blight_rounds"
	ActFirst     Effect = "act_first"
	DisAttacks   Effect = "dis_attacks"
	DisRounds    Effect = "dis_rounds"
	LostTurns    Effect = "lost_turns"
	Hindrance    Effect = "enemy_penalty"
	NoFlight     Effect = "no_flee"
	NoEnrage     Effect = "no_enrage"
)

// Values lists the effects.
func (Effect) Values() []string {
	return []string{
		"ac_bonus", "atk_bonus", "dmg_bonus", "first_strike", "initiative", "stealth", "death_save",
		"potion_bonus", "all_ability", "fishing_dc", "night_type",
		"adv_rounds", "crit_rounds", "blight_rounds", "act_first", "dis_attacks", "dis_rounds",
		"lost_turns", "enemy_penalty", "no_flee", "no_enrage",
	}
}

// Boon is an effect and its size: floor(base + level × levelScale + Luck modifier × luckScale).
type Boon struct {
	Effect     Effect `json:"effect" need:"true"`
	Base       int    `json:"base"`
	LevelScale Tenths `json:"levelScale,omitempty"`
	LuckScale  Tenths `json:"luckScale,omitempty"`
}

// Amount is the boon's size for a hero, or 0 where it would not be above that.
func (b Boon) Amount(level, luckModifier int) int {
	return max(0, (b.Base*10+level*int(b.LevelScale)+luckModifier*int(b.LuckScale))/10)
}

// Label says what the effect does at that size. Labels come from the data, so they cannot disagree with it.
func (e Effect) Label(amount int) string {
	bonus := dice.Signed(amount)
	switch e {
	case ACBonus:
		return bonus + " AC"
	case AttackBonus:
		return bonus + " to hit"
	case DamageBonus:
		return bonus + " weapon damage"
	case FirstStrike:
		return bonus + " damage on your first hit"
	case Initiative:
		return bonus + " initiative"
	case StealthBonus:
		return bonus + " stealth"
	case DeathSave:
		return bonus + " on death saves"
	case PotionBonus:
		return bonus + " HP from each potion"
	case AllAbility:
		return bonus + " on quest checks"
	case CatchBonus:
		return bonus + " Catch"
	case NightType:
		return bonus + " Type at night"
	case AdvRounds:
		return "ADV for " + phrase.Count(amount, "round")
	case CritRounds:
		return "hits are critical for " + phrase.Count(amount, "round")
	case BlightRounds:
		return "hits deal 2d6 more for " + phrase.Count(amount, "round")
	case ActFirst:
		return "you act first"
	case DisAttacks:
		if amount == 1 {
			return "its first attack has DIS"
		}
		return "it has DIS on its first " + phrase.Count(amount, "attack")
	case DisRounds:
		return "it has DIS for " + phrase.Count(amount, "round")
	case LostTurns:
		return "it loses " + phrase.Count(amount, "turn")
	case Hindrance:
		return "it has " + dice.Signed(-amount) + " to hit"
	case NoFlight:
		return "it cannot flee"
	case NoEnrage:
		return "it cannot enrage"
	}
	return string(e)
}
