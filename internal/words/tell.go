package words

import (
	"fmt"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
)

// Tell words events, in order. Some need no words.
func Tell(events []event.Event) []Line {
	var lines []Line
	for _, e := range events {
		for _, teller := range []func(event.Event) Line{ofStory, ofHero, ofTime, ofFight, ofLake} {
			if line := teller(e); line.Text != "" || line.Head != "" {
				lines = append(lines, line)
				break
			}
		}
	}
	return lines
}

func ofStory(e event.Event) Line {
	switch e := e.(type) {
	case event.Told:
		return Line{Kind: Prose, Text: e.Text}
	case event.Entered:
		return Line{Kind: Setting, Head: e.Place.Label, Text: e.Text}
	case event.Said:
		return Line{Kind: Speech, Head: e.Person.Name, Text: e.Text}
	case event.Chose:
		return Line{Kind: Echo, Text: e.Label}
	case event.Checked:
		return rolled(e.Name+phrase.Either(e.Result.Passed(), ": passed.", ": failed."), e.Result, e.Result.Passed())
	case event.QuestBegan:
		return note("", "flag", "New quest: "+e.Title)
	case event.QuestEnded:
		return note(toneOf(!e.Failed), phrase.Either(e.Failed, "cross", "check"), phrase.Either(e.Failed, "Quest failed: ", "Quest complete: ")+e.Title)
	case event.RetryLater:
		return note("", "hourglass", fmt.Sprintf("You can try again on day %d.", e.Day))
	case event.PutOff:
		return note("", "hourglass", "“"+e.Title+"” will wait for you.")
	case event.Short:
		return note(Bad, "lock", e.Why)
	case event.Learned:
		return note("", "quill", "Noted: "+e.Note)
	case event.Befriended:
		return note(Good, "heart", fmt.Sprintf("%s: %s (favour %d).", e.Person.Name, Favor(e.Favor), e.Favor))
	case event.Heard:
		return Line{Kind: Page, Head: "Overheard at the inn", Text: e.Text}
	case event.FoundEntry:
		if e.Entry.ReadAloud {
			return Line{Kind: Page, Head: fmt.Sprintf("Entry %d: %s", e.Entry.Num, e.Entry.Title), Text: e.Entry.Text}
		}
		return note(Good, "book", fmt.Sprintf("You find entry %d, “%s”. It is in your journal.", e.Entry.Num, e.Entry.Title))
	case event.WonShard:
		return Line{Kind: Banner, Detail: "A shard is yours", Head: e.Shard.Name, Text: e.Shard.Desc}
	case event.DidDeed:
		return note(Good, "star", "A deed is done: "+e.Deed.Label+".")
	case event.ActBegan:
		return Line{Kind: Banner, Detail: "Act " + phrase.Roman(e.Number), Head: e.Act.Title, Text: e.Act.Text}
	case event.Promised:
		return note("", "scroll", fmt.Sprintf("Contract %s: %s. Your curse is %s.",
			phrase.Either(e.Returned, "returned", "accepted"), e.Contract.Title, phrase.Number(e.Curse)))
	}
	return Line{}
}

func ofHero(e event.Event) Line {
	gain := func(icon string, amount int, unit string) Line {
		return Line{Kind: Gain, Icon: icon, Tone: toneOf(amount > 0), Text: phrase.Either(amount > 0, "+", "") + phrase.Number(amount) + " " + unit}
	}
	switch e := e.(type) {
	case event.GainedXP:
		return gain("star", e.XP, "XP"+[]string{"", " for the effort", " for a new place"}[e.For])
	case event.Paid:
		return gain("coin", e.Gold, "gp")
	case event.Healed:
		return gain("heart", e.HP, "HP")
	case event.Got:
		line, count := Line{Kind: Gain, Icon: "item/" + string(e.Item.Type), Tone: toneOf(e.Count > 0)}, max(e.Count, -e.Count)
		line.Text = phrase.Either(e.Count > 0, "+ ", "− ") + e.Item.Name + phrase.Either(count > 1, fmt.Sprintf(" × %d", count), "")
		return line
	case event.Equipped:
		return note("", "item/"+string(e.Item.Type), "Equipped: "+e.Item.Name+".")
	case event.Salted:
		return note(Good, "die", "Your next check has "+dice.Signed(e.Bonus)+".")
	case event.ShiftedShield:
		return note("", "shield", phrase.Either(e.Up, "You raise your shield.", "You stow your shield."))
	case event.Levelled:
		return levelled(e.Advance)
	case event.Raised:
		return note(Good, "star", fmt.Sprintf("%s is now %d.", e.Ability, e.Score)+phrase.Either(e.HP != 0, " Max HP "+dice.Signed(e.HP)+".", ""))
	case event.Hired:
		return note("", "hero", e.Person.Name+[]string{
			" joins you, for " + phrase.Gold(e.Wage) + " a day.", " takes the day's " + phrase.Gold(e.Wage) + ".",
			" is owed " + phrase.Gold(e.Wage) + " that you do not have, and goes home.", " goes home.",
		}[e.Change])
	}
	return Line{}
}

func levelled(advance hero.Advance) Line {
	working := fmt.Sprintf("You roll %d, with %s for CON", advance.Die, dice.Signed(advance.CON))
	if advance.ExtraDie > 0 {
		working += fmt.Sprintf(", and %d on the extra die", advance.ExtraDie)
	}
	return Line{
		Kind: Banner, Detail: "A new tattoo", Head: fmt.Sprintf("Level %d", advance.Level), Tone: Good,
		Text: phrase.Join(" ", fmt.Sprintf("%s: %d more HP.", working, advance.HP), Feature(advance.Row)),
	}
}

func ofTime(e event.Event) Line {
	switch e := e.(type) {
	case event.Travelled:
		return note("", phrase.Either(e.Sailed, "compass", "boot"), phrase.Either(e.Sailed, "You travel, by sea where you must, for ", "You walk for ")+
			phrase.Duration(e.Minutes)+[]string{
			".", ", and then something stops you.", ", and come to a place that you have not seen.", ". You are weary, and should sleep.",
		}[e.Stop])
	case event.Waited:
		return Line{Kind: Gain, Icon: "hourglass", Text: phrase.Duration(e.Minutes) + " gone"}
	case event.DayBegan:
		return note("", "sun", fmt.Sprintf("Day %d begins.", e.Day))
	case event.PressureRose:
		if e.Spared {
			return note(Void, "shard", "The shards that you carry hold the Void back, this once.")
		}
		cause := []string{"The Void's tide rises.", "You have gone too long without sleep.", "The Void takes its price."}[e.Cause]
		return note(Void, "void", fmt.Sprintf("%s Void pressure is %d of %d.", cause, e.Pressure, e.Limit))
	case event.Rested:
		text := phrase.Either(e.AtInn, "You rest.", "You rest in the rough, which heals double: the Boy Scouts Award.")
		if e.Slept {
			text = phrase.Either(e.AtInn, "You sleep in a bed. If you die, you will wake here.", "You sleep in your coat.")
		}
		return note("", phrase.Either(e.AtInn, "bed", "tent"), text+phrase.Either(e.HP > 0, fmt.Sprintf(" +%d HP.", e.HP), ""))
	case event.Beaded:
		return note(Good, "beads", "A bead for your necklace: "+e.Place.Label+".")
	}
	return Line{}
}

func ofLake(e event.Event) Line {
	switch e := e.(type) {
	case event.Cast:
		line := rolled("No bite.", e.Catch, e.Rank > 0)
		line.Detail = fmt.Sprintf("DEX roll %d; Catch %s", e.WristTotal, working(e.Catch.Roll, e.Catch.Terms.String(), e.Catch.Total()))
		if e.Rank > 0 {
			line.Text = fmt.Sprintf("A bite: %s in size, %s in kind, worth %s.", e.Size.Name, e.Rarity.Name, phrase.Gold(e.Price))
			line.Detail += "; Type " + working(e.Type.Roll, e.Type.Terms.String(), e.Type.Total())
		}
		return line
	case event.Contested:
		mine, theirs := "nothing", "nothing"
		if e.Mine != nil {
			mine = fmt.Sprintf("%s (rank %d)", e.Mine.Name, e.Mine.FishRank)
		}
		if e.Theirs != nil {
			theirs = fmt.Sprintf("%s (rank %d)", e.Theirs.Name, e.Theirs.FishRank)
		}
		return note("", "fish", fmt.Sprintf("After %s, you land %s, and %s lands %s.", phrase.Count(e.Casts, "cast"), mine, e.Angler.Name, theirs))
	}
	return Line{}
}

// rolled is a d20 roll against a target, with its terms.
func rolled(text string, result dice.Result, good bool) Line {
	detail := fmt.Sprintf("%s against %d", working(result.Roll, result.Terms.String(), result.Total()), result.Target)
	return Line{Kind: Roll, Text: text, Die: result.Roll.Face, Tone: toneOf(good), Detail: detail}
}

// working reads like "14 (ADV, over 3) +3 STR = 17".
func working(roll dice.D20, terms string, total int) string {
	face := phrase.Number(roll.Face)
	if roll.Mode != dice.Plain {
		face += fmt.Sprintf(" (%s %d)", phrase.Either(roll.Mode == dice.Advantage, "ADV, over", "DIS, under"), roll.Dropped)
	}
	if terms == "" {
		return face
	}
	return fmt.Sprintf("%s %s = %s", face, terms, phrase.Number(total))
}
