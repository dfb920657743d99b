package words

import (
	"fmt"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Where names the hero's place, or the kind of country.
func Where(g *game.Game) string {
	if place := g.Here(); place != nil {
		return place.Label
	}
	if terrain := g.Terrain(); terrain != nil {
		return terrain.Label
	}
	return phrase.Either(g.Sailing(), "At sea", "Open country")
}

// Time is the time of day: "08:20".
func Time(g *game.Game) string { return fmt.Sprintf("%02d:%02d", g.Hour(), g.Clock.Minute%60) }

// Date is the day, against the deadline if there is one.
func Date(g *game.Game) string {
	return fmt.Sprintf("Day %d", g.Day()) + phrase.Either(g.Day() <= g.Deadline(), fmt.Sprintf(" of %d", g.Deadline()), "")
}

// Act names the act, or is "" in a world that has none.
func Act(g *game.Game) string {
	if acts := g.World.Campaign.Acts; g.Act >= 1 && g.Act <= len(acts) {
		return "Act " + phrase.Roman(g.Act) + ": " + acts[g.Act-1].Title
	}
	return ""
}

// Prompt is the question that the scene waits on, or "".
func Prompt(g *game.Game) string {
	if choice, ok := g.Story.Waiting().(*world.Choice); ok {
		return choice.Prompt
	}
	return ""
}

// Feature says what a level gives beside its HP, gold and gift.
func Feature(level *world.Level) string {
	var gains []string
	add := func(amount int, text string) {
		if amount > 0 {
			gains = append(gains, text)
		}
	}
	add(level.Attacks, phrase.Count(level.Attacks, "roll")+" to each Attack")
	add(level.CritOn, fmt.Sprintf("critical hits on %d or more", level.CritOn))
	add(level.Surges, phrase.Count(level.Surges, "extra main action")+" between rests")
	add(level.Indomitable, phrase.Count(level.Indomitable, "failed death save")+" rerolled between sleeps")
	add(level.Points, phrase.Count(level.Points, "ability point")+" to place")
	if text := phrase.Join(": ", level.Feature, phrase.List(gains)); text != "" {
		return text + "."
	}
	return ""
}

// Recap says where a run stands, for a player who comes back to it.
func Recap(g *game.Game) string {
	text := phrase.Join(". ", Act(g), fmt.Sprintf("%s, %s", Date(g), Time(g)), fmt.Sprintf("{hero}, level %d", g.Hero.Level), Where(g)) + "."
	if errand := g.Following(); errand != nil {
		text = text + " Next" + phrase.Either(errand.Hint == "", ": “"+errand.Title+"”.", ", for “"+errand.Title+"”: "+errand.Hint)
	}
	return text
}

// Figure is one line of a run's summary.
type Figure struct{ Name, Value string }

// Summary is what a run has come to.
func Summary(g *game.Game) []Figure {
	campaign := &g.World.Campaign
	figures := []Figure{
		{"Day", phrase.Number(g.Day())}, {"Level", phrase.Number(g.Hero.Level)},
		{"Fights won", phrase.Number(g.BattlesWon)}, {"Deaths", phrase.Number(g.Hero.Deaths())},
	}
	share := func(name string, have, total int) {
		if total > 0 {
			figures = append(figures, Figure{name, fmt.Sprintf("%d of %d", have, total)})
		}
	}
	share("Places", len(g.Visits), len(g.World.Places))
	share("Shards", len(g.Shards), max(campaign.Goal.Shards, len(campaign.Shards)))
	share("Journal", len(g.Journal), len(g.World.Journal))
	share("Deeds", g.DeedsDone(), len(campaign.Deeds))
	if standing := g.Standing(); standing != nil {
		figures = append(figures, Figure{"Standing", standing.Name})
	}
	return figures
}

// Situation is what a client with no pictures must say before it lists the actions.
func Situation(g *game.Game) []Line {
	say := func(format string, args ...any) []Line { return []Line{note("", "", fmt.Sprintf(format, args...))} }
	switch g.Mode() {
	case game.InScene:
		if prompt := Prompt(g); prompt != "" {
			return []Line{{Kind: Prose, Text: prompt}}
		}
	case game.PreBattle:
		enemy, chances := g.Enemy(), g.Chances()
		return say("%s", phrase.Join(" ", fmt.Sprintf("%s (%s): AC %d, %d HP, attack %s.", enemy.Name, enemy.Tier, enemy.AC, enemy.HP, Attack(enemy)),
			enemy.Desc, Temper(g.Bout()), fmt.Sprintf("You kill it %d%%, it runs %d%%, you fall %d%%.", chances.Kill, chances.Run, chances.Fall)))
	case game.Battle:
		return say("Round %d. %s: %d of %d HP. You: %d of %d.",
			g.Encounter.Fight.Round, g.Enemy().Name, g.Encounter.Fight.FoeHP, g.Enemy().HP, g.Hero.HP, g.Hero.HPMax)
	case game.Dying:
		return say("Death saves: %d passed, %d failed. Three of either settles it.", g.Encounter.Saves.Passed, g.Encounter.Saves.Failed)
	case game.Levelling:
		if g.Sheet().PointsDue() {
			return say("You have %s to place.", phrase.Count(g.Hero.Points, "ability point"))
		}
		return say("You have earned level %d.", g.Hero.Level+1)
	case game.Ended, game.Lost:
		return lastPages(g)
	case game.Roaming:
		return surroundings(g)
	default:
	}
	return nil
}

func surroundings(g *game.Game) (lines []Line) {
	if g.Here() == nil {
		lines = append(lines, Line{Kind: Setting, Head: Where(g), Text: g.Description()})
	}
	if omen := g.Omen(); omen != "" {
		lines = append(lines, Line{Kind: Prose, Tone: Void, Text: omen})
	}
	if tale := TaleHere(g); tale != "" {
		lines = append(lines, note("", "scroll", tale))
	}
	if errand := g.Following(); errand != nil {
		lines = append(lines, Line{Kind: Note, Head: errand.Title, Text: errand.Hint, Detail: Away(g, errand)})
	}
	return lines
}

func lastPages(g *game.Game) (lines []Line) {
	for _, page := range g.LastPages() {
		lines = append(lines, Line{Kind: Banner, Head: page.Title, Text: page.Text})
	}
	for _, figure := range Summary(g) {
		lines = append(lines, Line{Kind: Gain, Head: figure.Name, Text: figure.Value})
	}
	return lines
}
