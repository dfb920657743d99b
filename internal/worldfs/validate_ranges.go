package worldfs

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// MaxNumber bounds every number that has no narrower range, so that no sum or product overflows.
const MaxNumber = 1_000_000

type bounds struct{ least, most int }

// Ranges that several fields share.
var (
	positive = bounds{1, MaxNumber}
	signed   = bounds{-MaxNumber, MaxNumber}
	modifier = bounds{-100, 100}
	flat     = bounds{-10_000, 10_000}
	few      = bounds{0, 100}
	some     = bounds{1, 100}
	percent  = bounds{0, 100}
	die      = bounds{1, 1000}
	row      = bounds{0, world.Rows - 1}
	column   = bounds{0, world.Columns - 1}
	rank     = bounds{1, 20}
	favour   = bounds{0, 3}
	hour     = bounds{0, 24}
	minutes  = bounds{1, 24 * 60}
	score    = bounds{1, 30}
)

// rangeOf is keyed by Go type and field. Any other number lies from 0 to MaxNumber.
var rangeOf = map[string]bounds{
	"Cell.r": row, "Cell.c": column, "Area.top": row, "Area.bottom": row, "Area.left": column, "Area.right": column,
	"Terrain.encounter": percent, "Battle.count": some, "Tide.days": positive, "Standing.curseMax": signed,
	"Place.act": some, "Entry.num": positive, "Haggle.dc": some, "Deal.percent": {1, 1000},

	"Monster.ac": some, "Monster.hp": positive, "Monster.atk": modifier, "Monster.fishRank": rank,
	"Monster.dmgCount": some, "Monster.dmgDie": die, "Monster.dmgFlat": flat, "Phase.hp": positive, "Phase.amount": {1, 10_000},

	"Item.bonus": modifier, "Item.atkBonus": modifier, "Item.uses": some, "Item.minRank": rank,
	"Item.dmgCount": some, "Item.dmgDie": die, "Item.dmgFlat": flat, "Lure.catch": modifier, "Lure.type": modifier,
	"Boon.base": {-1000, 1000}, "Boon.levelScale": modifier, "Boon.luckScale": modifier,
	"Zone.minRank": rank, "Angler.bonus": modifier,

	"SkillCheck.dc": some, "Counter.add": signed, "Counter.min": signed, "Counter.max": signed,
	"Favor.set": favour, "Favor.add": favour, "Favor.cap": favour, "ItemRemove.count": {1, 1000},
	"PassTime.hours": {0, 1000}, "PassTime.minutes": {0, 60_000}, "Heal.amount": positive, "Damage.amount": positive,
	"RaiseAbility.add": {1, 30}, "RaiseAbility.cap": score, "Pressure.add": some, "KillGoal.need": positive,
	"Cond.actMin": some, "Cond.actMax": some, "Cond.curseMax": signed, "Cond.favorMin": favour, "FavorCount.favor": favour, "Minimum.min": signed,

	"Scores.str": score, "Scores.dex": score, "Scores.con": score, "Scores.int": score, "Scores.wis": score, "Scores.cha": score,
	"HeroRules.leastScore": score, "HeroRules.scoreCap": score, "HeroRules.hp": positive, "HeroRules.hitDie": die, "HeroRules.ac": some,
	"Level.xp": {0, 100 * MaxNumber}, "Level.points": few, "Level.attacks": {1, 20}, "Level.critOn": {2, 20},
	"Level.surges": few, "Level.indomitable": few,
	"CombatRules.minutes": {0, 24 * 60}, "CombatRules.breakPercent": percent, "CombatRules.spoilsDivisor": positive,
	"CombatRules.effortDivisor": positive, "CombatRules.missDivisor": positive, "CombatRules.mostAllies": few,
	"CombatRules.allyPercent": percent, "CombatRules.stealthLeast": few, "CombatRules.stealthMost": few,
	"CombatRules.scrollMargin": few, "CombatRules.deathSaveDc": some, "CombatRules.voidPercent": percent,
	"TierRule.initiative": modifier, "TierRule.enrage": few, "TierRule.enrageDice": few, "TierRule.fleePercent": percent,
	"LootRules.levelsPerPlus": positive, "LootRow.weight": percent, "LootRules.tries": some, "BaseWeapon.level": some, "BaseWeapon.dmgCount": some,
	"BaseWeapon.dmgDie": die, "Quality.bonus": {-5, 0},
	"TravelRules.roadMinutes": minutes, "TravelRules.openMinutes": minutes, "TravelRules.huntMinutes": minutes,
	"TravelRules.retreatMinutes": {0, 24 * 60}, "TravelRules.encounters": percent, "TravelRules.scenePercent": percent,
	"TravelRules.suitedPercent": percent, "NotorietyBand.weights": {0, 10_000},
	"RestRules.startHour": {0, 23}, "RestRules.nightFrom": hour, "RestRules.nightUntil": hour, "RestRules.shortRests": few,
	"RestRules.shortMinutes": minutes, "RestRules.sleepMinutes": minutes, "RestRules.wearyHours": positive, "RestRules.tiredHours": positive,
	"FishingRules.minutes": minutes, "FishingRules.baitDc": some, "FishingRules.castSwing": few,
	"FishingRules.armsOneIn": positive, "FishingRules.daggerOneIn": positive, "FishingRules.ranksPerPlus": positive,
	"FishingRules.magicPercent": percent, "Size.catch": modifier, "Size.leastRank": rank, "Size.mostRank": rank, "Rarity.type": modifier,
	"HirelingRules.atk": modifier, "HirelingRules.dmgCount": some, "HirelingRules.dmgDie": die, "HirelingRules.dmgFlat": flat,
	"FavorRules.talkDays": positive,
}

// Range bounds the numbers of a field, ends included. Those of a world.Tenths are in tenths.
func Range(field world.Field) (least, most int) {
	if allowed, narrowed := rangeOf[field.Owner+"."+field.Name]; narrowed {
		return allowed.least, allowed.most
	}
	return 0, MaxNumber
}

// ranges tests every number of a part. An optional field at 0, or a haggle of zeros, is one that is left out.
func (v *validator) ranges(at world.Location, part any) {
	if haggle, ok := part.(*world.Haggle); ok && *haggle == (world.Haggle{}) {
		return
	}
	value := reflect.ValueOf(part).Elem()
	for _, field := range world.Fields(value.Type()) {
		if number := value.FieldByIndex(field.Index); !field.OmitEmpty || !number.IsZero() {
			v.numbers(append(at, field.Name), field, number)
		}
	}
}

func (v *validator) numbers(at world.Location, field world.Field, value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Int:
		v.number(at, field, value)
	case kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map, value.Type().Elem().Kind() != reflect.Int:
	case kind == reflect.Pointer:
		v.number(at, field, value.Elem())
	case kind == reflect.Slice:
		for i := range value.Len() {
			v.number(at.Index(i), field, value.Index(i))
		}
	default:
		keys := value.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			v.number(at.Then(key.String()), field, value.MapIndex(key))
		}
	}
}

func (v *validator) number(at world.Location, field world.Field, value reflect.Value) {
	least, most := Range(field)
	n := int(value.Int())
	if n >= least && n <= most {
		return
	}
	show, why := strconv.Itoa, "out of range"
	if value.Type() == reflect.TypeFor[world.Tenths]() {
		show = func(n int) string { return world.Tenths(n).String() }
	}
	if field.Owner == "Cell" || field.Owner == "Area" {
		why = "off the map"
	}
	v.fault(at, fmt.Sprintf("%s is %s, which is %s", nameOf(at), show(n), why),
		fmt.Sprintf("use a number from %s to %s", show(least), show(most)))
}
