package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// DeedDone reports whether a deed counts towards the mission now.
func (g *Game) DeedDone(deed *world.Deed) bool {
	if deed.Lasting {
		return slices.Contains(g.Deeds, deed.ID)
	}
	return g.holds(deed.When)
}

// DeedsDone counts the deeds. One that itself reads the count sees 0, so that it cannot go round for ever.
func (g *Game) DeedsDone() (count int) {
	if g.countingDeeds {
		return 0
	}
	g.countingDeeds = true
	for i := range g.World.Campaign.Deeds {
		count += dice.OneIf(g.DeedDone(&g.World.Campaign.Deeds[i]))
	}
	g.countingDeeds = false
	return count
}

// finishIfDue ends the story once the finale holds or the last fight is won.
func (g *Game) finishIfDue() {
	campaign, place := &g.World.Campaign, g.Here()
	wonLastFight := place != nil && place.FinalBattle != nil && g.Battles[place.ID] > 0
	if g.Finish != nil || !wonLastFight && (campaign.Finale == nil || !g.holds(campaign.Finale)) {
		return
	}
	g.Finish, g.Clock.Endless, g.Focus = &Finish{Day: g.Day()}, true, Focus{}
	if at := slices.IndexFunc(campaign.Endings, func(ending world.Ending) bool { return g.holds(ending.When) }); at >= 0 {
		g.Finish.Ending = campaign.Endings[at].ID
	}
}

func (g *Game) playOnOffers() []offer {
	return single(Action{Label: "Play on", Note: "The world stays open, with no deadline"}, func() { g.Finish.Read = true })
}

// Chapter is a titled passage of the last pages.
type Chapter struct {
	Title, Text string
	// Aside chapters are the lesser ones, in a world that marks some as principal.
	Aside bool
}

// LastPages are what closes the run: a defeat, or an ending with its verdict and its epilogue.
// There are none until then.
func (g *Game) LastPages() []Chapter {
	campaign, quests := &g.World.Campaign, g.Quests()
	switch g.Defeat {
	case OutOfTime:
		return []Chapter{{Title: cmp.Or(campaign.Defeats.Deadline.Title, "Out of Time"), Text: campaign.Defeats.Deadline.Text}}
	case Overwhelmed:
		return []Chapter{{Title: cmp.Or(campaign.Defeats.Void.Title, "Overwhelmed"), Text: campaign.Defeats.Void.Text}}
	}
	if g.Finish == nil {
		return nil
	}
	pages := []Chapter{{Title: "The End"}}
	if ending := world.Find(campaign.Endings, g.Finish.Ending); ending != nil {
		pages[0] = Chapter{Title: ending.Title, Text: ending.Text}
	}
	if verdict := quests.Passage(campaign.Verdicts); verdict != "" {
		pages = append(pages, Chapter{Title: "The Verdict", Text: verdict})
	}
	ranked := slices.ContainsFunc(g.World.Epilogues, func(epilogue world.Epilogue) bool { return epilogue.Principal })
	for _, epilogue := range g.World.Epilogues {
		if text := quests.Passage(epilogue.Passages); text != "" {
			pages = append(pages, Chapter{epilogue.Title, text, ranked && !epilogue.Principal})
		}
	}
	return pages
}

// MaxTestament is the most characters that the player's own journal entry may have.
const MaxTestament = 2000

// Legacy is what New Game+ carries over.
type Legacy struct {
	Cycle     int            `json:"cycle,omitempty"`
	Favor     map[string]int `json:"favor,omitempty"`
	Perks     []string       `json:"perks,omitempty"`
	Testament string         `json:"testament,omitempty"`
}

// Bequeath gathers what a finished story leaves to the next, with the journal entry that the player has written.
func (g *Game) Bequeath(testament string) Legacy {
	legacy := Legacy{Cycle: g.Cycle + 1, Testament: testament}
	for id, bond := range g.Bonds {
		if bond.Favor > 0 {
			put(&legacy.Favor, id, bond.Favor)
		}
	}
	for _, perk := range g.Sheet().Held(world.Perk) {
		legacy.Perks = append(legacy.Perks, perk.ID)
	}
	return legacy
}

func (g *Game) inherit(legacy Legacy) error {
	if utf8.RuneCountInString(legacy.Testament) > MaxTestament {
		return fmt.Errorf("your journal entry can have %d characters at most", MaxTestament)
	}
	g.Cycle, g.Testament = legacy.Cycle, legacy.Testament
	for _, former := range slices.Sorted(maps.Keys(legacy.Favor)) {
		if id, known := g.World.Follow(world.People, former); known {
			entry(&g.Bonds, id).Favor = min(max(0, legacy.Favor[former]), quest.MostFavor)
		}
	}
	for _, former := range legacy.Perks {
		if id, known := g.World.Follow(world.Items, former); known && g.World.Item(id).Type == world.Perk {
			g.give(id)
		}
	}
	return nil
}
