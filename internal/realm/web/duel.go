package web

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/duel"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// replay shows a duel up to some blow, with the latest on top so that it stays beneath the duellists.
func (s *scene) replay() g.Node {
	fought, at := s.duel, &s.at.Replay
	result := fought.Replay()
	at.Blows = min(max(0, at.Blows), len(result.Attacks))
	over := at.Blows == len(result.Attacks)
	at.Running = at.Running && !over
	s.response.Ticking = at.Running

	hp := [2]int{fought.Blocks[0].HP, fought.Blocks[1].HP}
	told := fmt.Sprintf("%s strikes first: initiative %d against %d.",
		fought.Players[result.First].Name, result.Initiative[result.First], result.Initiative[result.First.Other()])
	blows := g.Group{Li(Class("note"), Data("key", "initiative"), art.Icon(art.DieIcon), P(g.Text(told)))}
	for i, attack := range result.Attacks[:at.Blows] {
		hp, told = attack.HP, fought.Players[attack.By].Name+outcome(attack)
		blows = append(g.Group{s.blow(i, attack)}, blows...)
	}
	if op := s.request.Op; op == opTick || op == opWatch || op == opAccept {
		s.news = append(s.news, told, phrase.Either(over, verdict(*fought)+".", ""))
	}
	seek := func(key, label string, blows int, running bool) g.Node {
		return control("plain", key, opWatch, order{Replay: replay{fought.ID, blows, running}}, Data("repeats", ""), g.Text(label))
	}
	return g.Group{
		Div(Class("lists card"), Data("key", "lists"), s.duellist(duel.Challenger, hp), art.Icon(art.Sword), s.duellist(duel.Defender, hp)),
		Div(Class("row centred"), Data("key", "reel"), phrase.Either(over,
			g.Group{seek("run", "Watch again", 0, true)},
			g.Group{
				seek("run", phrase.Either(at.Running, "Pause", "Play"), at.Blows, !at.Running), seek("next-blow", "Next blow", at.Blows+1, false),
				seek("last-blow", "To the end", len(result.Attacks), false),
			})),
		g.If(over, Div(Class("banner"), Data("key", "verdict"), Span(Class("rubric"), g.Text("After "+phrase.Count(at.Blows, "blow"))),
			H2(g.Text(verdict(*fought))), P(g.Text("Nothing was at stake but the record.")))),
		Ul(Class("page blows"), Data("key", "blows:"+fought.ID), blows),
	}
}

func verdict(fought realm.Duel) string {
	for _, player := range fought.Players {
		if player.PID == fought.Winner {
			return player.Name + " wins"
		}
	}
	return "A draw"
}

func (s *scene) duellist(side duel.Side, hp [2]int) g.Node {
	who, block := s.duel.Players[side], s.duel.Blocks[side]
	return Div(Class(phrase.Either(hp[side] == 0, "duellist beaten", "duellist")), art.Device(who.Name), B(s.name(who)),
		Div(Class(phrase.Either(2*hp[side] < block.HP, "gauge low", "gauge")), Div(g.Text("HP"), B(g.Textf("%d / %d", hp[side], block.HP))),
			ui.Bar("life", "Hit points of "+who.Name, hp[side], block.HP)),
		Small(g.Textf("AC %d · %s · %s", block.AC, dice.Signed(block.ToHit), block.Damage())))
}

func outcome(attack duel.Attack) string {
	if !attack.Hit {
		return " misses."
	}
	return fmt.Sprintf(phrase.Either(attack.Crit, " lands a critical blow for %d.", " hits for %d."), attack.Damage)
}

func (s *scene) blow(index int, attack duel.Attack) g.Node {
	toHit, ac := s.duel.Blocks[attack.By].ToHit, s.duel.Blocks[attack.By.Other()].AC
	return Li(Class("roll"+phrase.Either(attack.Hit, "", " missed")+phrase.Either(attack.By == duel.Defender, " answer", "")), Data("key", fmt.Sprint("blow:", index)),
		art.Die(attack.Roll), P(B(s.name(s.duel.Players[attack.By]), g.Text(outcome(attack))),
			Small(g.Textf("%d %s = %d against AC %d", attack.Roll, dice.Signed(toHit), attack.Roll+toHit, ac))))
}

// mostDuels is how many of the latest duels the records list.
const mostDuels = 20

func (s *scene) records() g.Node {
	var runs g.Group
	for i, run := range s.runs {
		runs = append(runs, Tr(g.If(run.PID == s.PID, Class("own")), Td(g.Textf("%d", i+1)),
			Th(g.Attr("scope", "row"), s.name(run.Who), Small(g.Text(words.Named(words.Curl(run.Title), run.Name)+phrase.Either(run.Deadline, " · raced the deadline", "")))),
			Td(g.Textf("%d", run.Day)), Td(g.Textf("%d", run.Level)), Td(g.Textf("%d", run.Deaths))))
	}
	heading := func(text string) g.Node { return Th(g.Attr("scope", "col"), g.Text(text)) }
	tally := s.Duels
	return g.Group{
		ui.Part("The best runs", phrase.Either[g.Node](len(runs) == 0, muted("No one has finished the story in this realm yet."), g.Group{
			Table(Class("runs"), THead(Tr(g.Map([]string{"#", "Hero and ending", "Day", "Level", "Deaths"}, heading))), TBody(runs)),
			P(Class("aside"), g.Text("Ranked by ending, then the fewest days, then the fewest deaths.")),
		})),
		ui.Part("The latest duels",
			muted(phrase.Either(tally == realm.Tally{}, "You have fought none. Challenge someone under Players.",
				fmt.Sprintf("You have won %d, lost %d and drawn %d.", tally.Won, tally.Lost, tally.Drawn))),
			Ul(Class("entries"), g.Map(s.duels[:min(mostDuels, len(s.duels))], s.pastDuel))),
	}
}

func (s *scene) pastDuel(fought realm.Duel) g.Node {
	return Li(Data("key", fought.ID), art.Icon(art.Sword),
		Div(Class("grow"), B(s.name(fought.Players[0])), g.Text(" against "), B(s.name(fought.Players[1])), Small(g.Text(verdict(fought)))),
		control("plain", "replay:"+fought.ID, opWatch, order{Replay: replay{Duel: fought.ID, Running: true}},
			Aria("label", "Watch "+fought.Players[0].Name+" against "+fought.Players[1].Name), g.Text("Watch")))
}
