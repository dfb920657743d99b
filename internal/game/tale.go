package game

import (
	"fmt"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// PartsPlayed counts the parts of a tale that have ended.
func (g *Game) PartsPlayed(tale *world.Tale) (played int) {
	for _, part := range tale.Parts {
		if status := g.Story.Status(part.ID); status != "" && status != quest.Active {
			played++
		}
	}
	return played
}

// TaleOver reports whether every part of a tale has ended.
func (g *Game) TaleOver(tale *world.Tale) bool { return g.PartsPlayed(tale) == len(tale.Parts) }

// TaleAhead is a tale that has a part at the hero's place and has not begun, or nil.
func (g *Game) TaleAhead() *world.Tale {
	for _, q := range g.World.Site(g.Place).Quests {
		if tale := g.World.TaleOf(q); tale != nil && g.Story.Status(tale.Opening().ID) == "" {
			return tale
		}
	}
	return nil
}

// TaleJustTold is the tale that the player followed to its end, while the hero is still at its last place. It may be nil.
func (g *Game) TaleJustTold() *world.Tale {
	last := g.World.Quest(g.Tracked)
	if tale := g.World.TaleOf(last); tale != nil && last.ActivateNode == g.Place && g.TaleOver(tale) {
		return tale
	}
	return nil
}

// LevelWarning tells a hero that a quest was made for a stronger one.
func (g *Game) LevelWarning(q *world.Quest) string {
	if q.Level <= g.Hero.Level {
		return ""
	}
	return fmt.Sprintf("Made for level %d.", q.Level)
}

// followTale tracks a tale from the moment that the player plays a part of it.
func (g *Game) followTale(q *world.Quest) {
	if g.World.TaleOf(q) != nil {
		g.Tracked = q.ID
	}
}
