package terminal

import (
	"fmt"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// panel is the entries of the hero's sheet, the bag, the quest log or the journal.
func panel(g *game.Game, name string) (lines []string) {
	sheet := g.Sheet()
	add := func(format string, args ...any) {
		lines = append(lines, words.Named(fmt.Sprintf(format, args...), g.Hero.Name))
	}
	switch name {
	case "hero":
		add("{hero}, level %d, %s XP", sheet.Level, phrase.Number(sheet.XP))
		var scores []string
		for _, ability := range world.Abilities() {
			scores = append(scores, fmt.Sprintf("%s %d", ability, *sheet.Scores.Of(ability)))
		}
		add("%s", strings.Join(scores, "  "))
		add("AC %d. %s: %s.", sheet.AC().Sum(), sheet.Weapon().Name, sheet.Does(sheet.Weapon()))
		add("Shards %d. Void pressure %d. Curse %s.", len(g.Shards), g.Clock.Pressure, phrase.Number(g.Curse()))
	case "bag":
		for _, item := range sheet.Held() {
			add("%d × %s", sheet.Count(item.ID), phrase.Join(": ", item.Name, phrase.Join(" ", sheet.Does(item), item.Desc, item.ReadText)))
		}
	case "quests":
		for _, errand := range g.Errands() {
			add("%s", words.Line{Head: errand.Title, Text: errand.Hint, Detail: words.Away(g, &errand)}.Plain("{hero}"))
		}
	case "journal":
		for _, id := range g.Journal {
			entry := g.World.Entry(id)
			add("%d. %s\n%s", entry.Num, entry.Title, entry.Text)
		}
	}
	if len(lines) == 0 {
		return []string{"Nothing yet."}
	}
	return lines
}
