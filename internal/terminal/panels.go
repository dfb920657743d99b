package terminal

import (
	"fmt"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// panel is the lines of the hero's sheet, the bag, the quest log or the journal.
func panel(g *game.Game, name string) (lines []string) {
	sheet := g.Sheet()
	add := func(format string, args ...any) {
		lines = append(lines, words.Named(fmt.Sprintf(format, args...), g.Hero.Name))
	}
	switch name {
	case "hero":
		add("{hero}, level %d, %s XP", sheet.Level, phrase.Number(sheet.XP))
		for _, ability := range world.Abilities() {
			add("%s %d", ability, *sheet.Scores.Of(ability))
		}
		add("AC %d. %s: %s.", sheet.AC().Sum(), sheet.Weapon().Name, sheet.Does(sheet.Weapon()))
		add("Shards %d. Void pressure %d. Curse %s.", len(g.Shards), g.Clock.Pressure, phrase.Number(g.Curse()))
	case "bag":
		for _, item := range sheet.Held() {
			add("%d × %s", sheet.Count(item.ID), phrase.Join(": ", item.Name, phrase.Join(" ", sheet.Does(item), item.Desc, item.ReadText)))
		}
	case "quests":
		for _, errand := range g.Errands() {
			add("%s: %s", errand.Title, phrase.Join(" ", errand.Hint, words.Away(g, &errand)))
		}
	case "journal":
		for _, id := range g.Journal {
			entry := g.World.Entry(id)
			add("%d. %s\n%s\n", entry.Num, entry.Title, entry.Text)
		}
	}
	if len(lines) == 0 {
		return []string{"Nothing yet."}
	}
	return lines
}
