package words

import (
	"fmt"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func ofFight(e event.Event) Line {
	switch e := e.(type) {
	case event.Met:
		if e.Monster.FishRank > 0 {
			return note("", "fish", e.Monster.Name+" is on your line.")
		}
		return note("", "sword", "You face "+e.Monster.Name+".")
	case event.Fought:
		return fought(e)
	case event.Inflicted:
		return note(Good, "scroll", "Your "+e.Condition.Name+" is ready, and will not fail.")
	case event.Withdrew:
		if e.Monster.FishRank > 0 && !e.Fled {
			return note("", "fish", "You throw it back.")
		}
		return note("", "boot", phrase.Either(e.Fled, "You get away.", "You keep your distance."))
	case event.Won:
		return Line{Kind: Banner, Detail: "Victory", Head: e.Monster.Name + " is beaten", Tone: Good}
	case event.Fell:
		return note(Bad, "grave", phrase.Either(e.Yielded, "The bout is stopped. You have lost, with 1 HP left.", "You fall."))
	case event.Saved:
		passed := combat.SavePasses(e.Result)
		text := phrase.Either(passed, "You hold on", "You slip") + phrase.Either(e.Result.Roll.Face == 1 || e.Result.Roll.Face == 20, ", and it counts twice.", ".")
		return rolled(phrase.Either(e.Rerolled, "You would slip, but Indomitable rolls again.", text), e.Result, passed)
	case event.Rallied:
		return note(Good, "heart", "You come round with 1 HP. The fight is over.")
	case event.Died:
		return died(e)
	case event.Unearthed:
		return note(Good, "grave", "You dig up your own grave.")
	}
	return Line{}
}

func died(e event.Died) Line {
	grave := "You had nothing loose to leave in a grave."
	left := phrase.Join(" and ", phrase.Either(e.Gold > 0, phrase.Gold(e.Gold), ""), phrase.Either(e.Items > 0, phrase.Count(e.Items, "loose item"), ""))
	if left != "" {
		grave = "You leave " + left + " in a grave where you fell. It is marked on the map, and will wait."
	}
	return Line{Kind: Banner, Tone: Bad, Detail: "A new tattoo", Head: "You die", Text: fmt.Sprintf(
		"%s You keep your equipped gear, lake magic, keepsakes, shards, quest items and XP. You wake %s later at %s, rested, at half HP.",
		grave, phrase.Duration(e.Minutes), e.Checkpoint.Label)}
}

func fought(e event.Fought) Line {
	foe := e.Monster.Name
	switch e.Kind {
	case combat.TookTheLead:
		return note(Good, "eye", "You have the first turn.")
	case combat.RolledInitiative:
		return note("", "die", fmt.Sprintf("Initiative %s against %s: %s first.",
			phrase.Number(e.Amount), phrase.Number(e.Target), phrase.Either(e.Hit, "you go", foe+" goes")))
	case combat.HeroStruck, combat.OffhandStruck, combat.AllyStruck, combat.FoeStruck, combat.PartingBlow:
		return blow(e)
	case combat.Drank:
		return note(Good, "item/potion", fmt.Sprintf("You drink, and heal %d HP.", e.Amount))
	case combat.ReadScroll:
		test := dice.Test{Terms: dice.Terms{}.With("proficiency", e.Bonus), Target: e.Target}
		return rolled(phrase.Either(e.Hit, "The scroll takes: ADV on your next Attack.", "The scroll fizzles."), dice.Result{Test: test, Roll: e.Roll}, e.Hit)
	case combat.ThrewFlashbang:
		return note(Good, "item/flashbang", "The flashbang bursts: ADV on your next Attack.")
	case combat.RaisedShield, combat.StowedShield:
		return ofHero(event.ShiftedShield{Up: e.Kind == combat.RaisedShield})
	case combat.Surged:
		return note(Good, "sword", "Action Surge: you have another main action.")
	case combat.Waited:
		return note("", "hourglass", "You hold back.")
	case combat.FoeStunned:
		return note(Good, "star", foe+" loses the turn.")
	case combat.FoeEnraged:
		return note(Void, "void", fmt.Sprintf("%s enrages: %s to hit and to damage.", foe, dice.Signed(e.Amount)))
	case combat.FoeHeld:
		return note("", "paw", foe+" thinks of running, and stays.")
	case combat.FoeRan:
		return note("", "paw", fmt.Sprintf("%s flees, and leaves no loot. +%s XP for the effort.", foe, phrase.Number(e.Amount)))
	case combat.FoeRegenerated:
		return note(Bad, "heart", fmt.Sprintf("%s regains %d HP.", foe, e.Amount))
	case combat.FoeWoundUp:
		return note(Bad, "eye", foe+" winds up a heavy blow: double damage next turn, unless your shield is raised.")
	case combat.PhaseBegan:
		phase := e.Monster.Phases[e.Amount]
		return Line{Kind: Page, Head: Trait(phase), Text: phase.Text, Tone: Bad}
	}
	return Line{}
}

func blow(e event.Fought) Line {
	terms, ours := dice.Signed(e.Bonus), true
	var hit, miss string
	switch e.Kind {
	case combat.HeroStruck:
		hit, miss, terms = "You hit", "You miss", e.Terms.String()
	case combat.OffhandStruck:
		hit, miss, terms = "Your dagger hits", "Your dagger misses", e.Terms.String()
	case combat.AllyStruck:
		hit, miss = e.Ally.Name+" hits", e.Ally.Name+" misses"
	case combat.PartingBlow:
		hit, miss, ours = "A parting blow hits you", "A parting blow misses you", false
	default:
		hit, miss, ours = e.Monster.Name+" hits you", e.Monster.Name+" misses you", false
	}
	line := Line{Kind: Roll, Die: e.Roll.Face, Text: miss + "."}
	line.Detail = fmt.Sprintf("%s against AC %d", working(e.Roll, terms, e.Roll.Face+e.Bonus), e.Target)
	if e.Hit {
		line.Tone = toneOf(ours)
		line.Text = phrase.Either(e.Crit, "Critical! ", "") + fmt.Sprintf("%s for %d", hit, e.Amount) +
			phrase.Either(e.Heavy, ", a heavy blow", "") + phrase.Either(e.Blocked, "; your shield takes the weight", "") + "."
	} else if e.Amount > 0 {
		line.Text += fmt.Sprintf(" +%d XP.", e.Amount)
	}
	return line
}

// Trait says what a boss gains in a phase.
func Trait(phase world.Phase) string {
	switch phase.Trait {
	case world.ExtraAttack:
		return "One more attack a turn"
	case world.Regeneration:
		return fmt.Sprintf("Regains %d HP a turn", phase.Amount)
	case world.Guard:
		return "On guard: " + dice.Signed(phase.Amount) + " AC"
	default:
		return "Winds up heavy blows"
	}
}

// Temper says what the enemy will do once it is badly hurt.
func Temper(bout *combat.Bout) string {
	switch foe := &bout.Foe; {
	case bout.Enrages():
		return fmt.Sprintf("Void-touched: it will press on, and enrage at %d HP.", foe.BreakHP)
	case bout.Flees():
		return fmt.Sprintf("At %d HP it may flee, %s each turn.", foe.BreakHP, phrase.Percent(foe.Tier.FleePercent))
	default:
		return "It will not flee."
	}
}

// Attack is a monster's blow: "+4, 1d6+2".
func Attack(monster *world.Monster) string {
	return dice.Signed(monster.Atk) + ", " + monster.Damage().String()
}
