package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// definition explains a rules term. Its figures come from the world's rules, so it cannot disagree with them.
type definition struct {
	name string
	// cue is the words by which the rules' own text mentions it, or "" if it is only ever named outright.
	cue, text string
}

func definitions(w *world.World) []definition {
	rules, tide, f := &w.Rules, &w.Campaign.Tide, fmt.Sprintf
	const check = " A check is a d20, its modifier and your proficiency, against a target."
	return []definition{
		{"HP", "", "Hit points: how much harm can be taken. At 0 you roll death saves."},
		{"AC", "AC", f("Armour class: the total that an attack roll must reach. Yours is %d, with a raised shield and any magic.", rules.Hero.AC)},
		{"XP", "", "Experience. A beaten enemy pays its AC × its HP. Misses, failed checks and enemies that flee pay a little too. It is never lost."},
		{"To hit", "", "What you add to a d20 when you attack. A natural 1 always misses."},
		{"Critical", "critical", "A high enough natural roll always lands, and doubles the damage dice."},
		{"ADV", "ADV", "Advantage: roll two d20 and keep the higher."},
		{"DIS", "DIS", "Disadvantage: roll two d20 and keep the lower. With ADV as well, it is a plain roll."},
		{"Proficiency", "proficiency", "A bonus to attacks and checks: +2, and one more every four levels."},
		{"Bonus action", "bonus action", "After your main action you may do one small thing: the dagger, a potion, a scroll, a flashbang or the shield."},
		{"Initiative", "initiative", "One d20 each decides who goes first. You win a tie."},
		{"Stealth", "stealth", f("A DEX roll against a target from %d to %d. A pass gives you the first turn, and ADV on your first Attack.",
			rules.Combat.StealthLeast, rules.Combat.StealthMost)},
		{"Action Surge", "surge", "Spend a charge after your main action to take another. Any rest refills it."},
		{"Indomitable", "indomitable", "Rerolls a failed death save, once for each charge. Sleep refills it."},
		{"Death save", "death save", f("A d20 and your Luck modifier, against %d. Three passes and you live. Three failures and you wake at your checkpoint, "+
			"with your gold and loose items left in a grave. A natural 20 or 1 counts twice.", rules.Combat.DeathSaveDC)},
		{"Tier", "", "How dangerous a creature is: trivial, easy, medium, hard or deadly. The weaker it is, the sooner it flees."},
		{"Void-touched", "void touched", f("Such an enemy never flees. At %d%% of its HP it enrages, and hits harder.", rules.Combat.BreakPercent)},
		{"Void pressure", "void pressure", f("It rises as the days pass, for each %d hours without sleep, and by some bargains. "+
			"Each point is a %d%% chance that a wild enemy is Void-touched. At %d the run is lost.", tide.SleeplessHours, rules.Combat.VoidPercent, tide.Limit)},
		{"STR", "STR", "Strength: hitting and damage with most weapons, and feats of force." + check},
		{"DEX", "DEX", "Dexterity: bows and light blades, stealth, and casting a line." + check},
		{"CON", "CON", "Constitution: hit points at every level, and endurance." + check},
		{"INT", "INT", "Intelligence: reckoning, reading and working things out." + check},
		{"WIS", "WIS", "Wisdom: noticing, judging people, and finding bait." + check},
		{"CHA", "CHA", "Charisma: persuading, bluffing and haggling." + check},
		{"Luck", "luck", "It follows from all six scores together, and helps with loot, death saves and fishing."},
		{"Short rest", "short rest", f("Heals a quarter of your HP at an inn, and half anywhere else. You have %d, and a bed at an inn refills them.", rules.Rest.ShortRests)},
		{"Sleep", "weary", f("A journey stops when you have been awake for %d hours. From %d hours, every attack has DIS. "+
			"An inn heals you fully, and a camp by half.", rules.Rest.WearyHours, rules.Rest.TiredHours)},
		{"Checkpoint", "", "The inn where you last slept. You wake there if you die."},
		{"Notoriety", "", "Three times your level, and half your wins. The higher it is, the worse the things that find you in the wild."},
		{"Favour", "favour", f("What someone thinks of you, from 0 to 3. It never falls. Talking on %d different days gives 1; quests give the rest.", rules.Favor.TalkDays)},
		{"Curse", "curse", f("The weight of promises: %d for each contract taken and not returned, and %d for each never taken. "+
			"Return them all and it is %s. The lower it is, the better the ending.", rules.Curse.Open, rules.Curse.Unstarted, phrase.Number(-rules.Curse.Relief))},
		{"Catch and Type", "bite", "A cast rolls Catch, which decides the size of the fish, and Type, which decides its price. A fish is caught once it is beaten."},
		{"Rank", "rank", "A fish's place on the lake's ladder, from 1 to 20. Higher ranks fight harder and give up better prizes."},
		{"Days needed", "", f("An estimate: the road to each shard still to win, with sleep, and %d hours for each level still to gain.", rules.Travel.HoursPerLevel)},
	}
}

func termID(name string) string { return "term-" + world.Slug(name) }

// term is a rules term that explains itself on a tap.
func term(name string) g.Node { return termAs(name, name) }

func termAs(name, text string) g.Node {
	return Button(Type("button"), Class("term"), g.Attr("popovertarget", termID(name)), g.Text(text))
}

func glossary(w *world.World) g.Node {
	return g.Map(definitions(w), func(d definition) g.Node {
		return Div(ID(termID(d.name)), Class("definition"), g.Attr("popover"), Role("note"), B(g.Text(d.name)), P(g.Text(d.text)))
	})
}

// terms offers each rules term that the screen has used so far. A term inside a button cannot itself be tapped.
func (v *view) terms() g.Node {
	said := " " + strings.Join(strings.FieldsFunc(v.rules.String(), func(r rune) bool { return !unicode.IsLetter(r) }), " ") + " "
	lowered := strings.ToLower(said)
	used := slices.DeleteFunc(definitions(v.Run.World), func(d definition) bool {
		return d.cue == "" || !strings.Contains(said, " "+d.cue+" ") && !strings.Contains(lowered, " "+d.cue+" ")
	})
	return g.If(len(used) > 0, P(Class("glosses"), key("glosses"), Span(g.Text("What is")), g.Map(used, func(d definition) g.Node { return term(d.name) })))
}
