package world

import "strings"

// GamePath is a path by which a condition reads the game itself. Any other path is a flag or a counter.
type GamePath struct {
	Name string
	// Keys is the collection whose ids may follow a dot, or "*" for any key. Alone, such a path counts its keys.
	Keys string
	// Label says what is counted, for the reason beside a closed option.
	Label string
}

// GamePaths lists every path that reads the game.
func GamePaths() []GamePath {
	return []GamePath{
		{Name: "hero.gold", Label: "gp"},
		{Name: "hero.hp", Label: "HP"},
		{Name: "hero.xp", Label: "XP"},
		{Name: "hero.level", Label: "levels"},
		{Name: "hero.str", Label: "STR"},
		{Name: "hero.dex", Label: "DEX"},
		{Name: "hero.con", Label: "CON"},
		{Name: "hero.int", Label: "INT"},
		{Name: "hero.wis", Label: "WIS"},
		{Name: "hero.cha", Label: "CHA"},
		{Name: "hero.deaths", Label: "deaths"},
		{Name: "game.day", Label: "days"},
		{Name: "game.act", Label: "acts"},
		{Name: "game.pressure", Label: "Void pressure"},
		{Name: "game.shards", Label: "shards"},
		{Name: "game.deeds", Label: "deeds"},
		{Name: "game.battlesWon", Label: "fights won"},
		{Name: "game.casts", Label: "casts"},
		{Name: "game.catches", Label: "fish caught"},
		{Name: "game.bestCatch", Label: "as the rank of your best catch"},
		{Name: "game.newGamePlus", Label: "finished stories"},
		{Name: "game.lastItemCheck", Label: "passed item check"},
		{Name: "monsterKills", Keys: "monsters", Label: "beaten"},
		{Name: "catKills", Keys: "monsters", Label: "beaten"},
		{Name: "fishCaught", Keys: "monsters", Label: "caught"},
		{Name: "anglersBeaten", Keys: "anglers", Label: "anglers beaten"},
		{Name: "defeatedBattles", Keys: "*", Label: "battles won"},
		{Name: "visited", Keys: "places", Label: "places visited"},
		{Name: "sleptAtNodes", Keys: "places", Label: "places slept at"},
		{Name: "favor", Keys: "people", Label: "favour"},
		{Name: "talks", Keys: "people", Label: "talks"},
		{Name: "journal", Keys: "journal", Label: "journal entries"},
		{Name: "contractsStarted", Keys: "contracts", Label: "contracts accepted"},
		{Name: "contractsSlain", Keys: "contracts", Label: "contract bosses beaten"},
		{Name: "contractsReturned", Keys: "contracts", Label: "contracts returned"},
	}
}

var gamePaths = GamePaths()

// FindGamePath splits a path into the game path that it starts with and the key after the dot, if any.
func FindGamePath(path string) (found GamePath, key string, ok bool) {
	head, key, _ := strings.Cut(path, ".")
	for _, known := range gamePaths {
		if known.Name == path {
			return known, "", true
		}
		if known.Keys != "" && known.Name == head {
			return known, key, true
		}
	}
	return GamePath{}, "", false
}
