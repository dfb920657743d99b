package manual

import (
	"fmt"

	"codexofconquest/internal/builder"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/game"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/importer/monsters"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/session"
	"codexofconquest/internal/srd"
	tracker "codexofconquest/internal/table"
	"codexofconquest/internal/terminal"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

func size(bytes int) string {
	if bytes%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%g KiB", float64(bytes)/(1<<10))
}

func limits(*world.World) table {
	return table{
		{"What", "Most"},
		{"[Saved games](saves.md) of one world", session.MostSlots},
		{"A save; a record", size(save.MaxSize) + "; " + size(record.MaxSize)},
		{"A hero's name", phrase.Count(hero.MaxName, "character")},
		{"The journal entry that you write for New Game+", phrase.Count(game.MaxTestament, "character")},
		{"A line of [terminal play](cli.md#play)", size(terminal.MaxLine)},
		{"Combatants in [Battle Mode](battle-mode.md)", tracker.MaxCombatants},
		{"Its steps of undo", tracker.MaxUndo},
		{"A party or an encounter, as a file", size(tracker.MaxFileSize)},
		{"Monsters in an SRD file", srd.MaxMonsters},
		{"Dice in an expression; their sides", phrase.Number(notation.MaxDice) + "; " + phrase.Number(notation.MaxSides)},
		{"A request to [the API](api.md), other than an import", size(builder.MaxBodyBytes)},
		{"An [import](import.md)", size(importer.MaxBytes)},
		{"An [import of monsters](import-monsters.md)", size(monsters.MaxBytes) + ", and " + phrase.Count(monsters.MaxRows, "row")},
		{"A line of talk in [a realm](realm.md)", phrase.Count(realm.MaxTalk, "character")},
		{"Kinds of item on one side of a trade", realm.MostWares},
	}
}

func worldLimits(*world.World) table {
	return table{
		{"Limit", "Most"},
		{"One file", size(worldfs.MaxFileBytes)},
		{"All files", size(worldfs.MaxWorldBytes)},
		{"Files", worldfs.MaxFiles},
		{"Lists and maps inside one another", worldfs.MaxDepth},
		{"Entries in a list of the rules", worldfs.MaxRuleEntries},
		{"Roads", worldfs.MaxRoads},
		{"A number, unless its field has a range of its own", worldfs.MaxNumber},
	}
}
