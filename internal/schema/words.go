package schema

import "codexofconquest/internal/world"

// words are for an author who knows no YAML.
type words struct{ label, help string }

// glossary holds words by Go type, and then by field.
type glossary map[string]map[string]words

var glossaries = []glossary{storyWords, recordWords, questWords, bitFieldWords, ruleWords}

// wordsFor prefers what the record says of a field to what the type that it embeds says.
func wordsFor(record string, field world.Field) words {
	for _, owner := range []string{record, field.Owner} {
		for _, part := range glossaries {
			if said, found := part[owner][field.Name]; found {
				return said
			}
		}
	}
	return words{}
}

var sectionWords = map[string]Section{
	"world":     {Label: "Story", Noun: "story", Title: "title", Help: "The title, the start, the acts and the endings."},
	"rules":     {Label: "Rules", Noun: "rules", Help: "Changes to the standard figures. What is left out stays standard, and a list replaces the whole list."},
	"lake":      {Label: "Lake", Noun: "lake", Help: "Where bait is found, and who fishes in the tournament."},
	"terrains":  {Label: "Terrains", Noun: "terrain", Title: "label", Help: "Kinds of country and interior, with the monsters that live there."},
	"places":    {Label: "Places", Noun: "place", Title: "label", Help: "Everywhere on the map that has a name."},
	"roads":     {Label: "Roads", Noun: "road", Help: "Roads of your own, beside those that the game lays to join every place."},
	"people":    {Label: "People", Noun: "person", Title: "name", Help: "Those whom the hero can talk to."},
	"monsters":  {Label: "Monsters", Noun: "monster", Title: "name", Help: "Anything that can be fought, fish and people included."},
	"items":     {Label: "Items", Noun: "item", Title: "name", Help: "Anything that can be carried."},
	"vendors":   {Label: "Vendors", Noun: "vendor", Title: "name", Help: "Shops, with their wares and prices."},
	"quests":    {Label: "Quests", Noun: "quest", Title: "title", Help: "What there is to do: scenes, choices, checks and fights."},
	"contracts": {Label: "Contracts", Noun: "contract", Title: "title", Help: "Paid hunts: accept from a person, beat a boss, and return."},
	"journal":   {Label: "Journal", Noun: "journal entry", Title: "title", Help: "Pages that are found along the way."},
	"rumors":    {Label: "Rumours", Noun: "rumour", Title: "text", Help: "Gossip, each piece told once to a hero who sleeps at an inn."},
	"epilogues": {Label: "Epilogues", Noun: "epilogue", Title: "title", Help: "The last pages: what became of everyone."},
}

// nouns name one entry of a list, by its Go type.
var nouns = map[string]string{
	"Act": "Act", "Angler": "Angler", "BaseWeapon": "Weapon", "Bit": "Step", "Boon": "Effect", "Cond": "Condition",
	"Condition": "Fight condition", "Deal": "Deal", "Deed": "Deed", "Ending": "Ending", "Ground": "Ground", "Item": "Item",
	"ItemNeed": "Item", "ItemRef": "Item", "KillGoal": "Kill goal", "Level": "Level", "Line": "Line", "LootRow": "Row",
	"Minimum": "Count", "NotorietyBand": "Band", "Option": "Option", "Passage": "Passage", "Phase": "Phase",
	"Preset": "Hero", "Quality": "Quality", "Rarity": "Rarity", "Shard": "Shard", "Size": "Size", "Stage": "Stage",
	"Standing": "Standing", "Step": "Handover", "Stock": "Ware", "TierRule": "Tier", "Trophy": "Trophy", "Zone": "Zone",
}

var targetNouns = map[string]string{
	Flags: "Flag", Counters: "Counter", Paths: "Counter", "battles": "Battle", "items": "Item", "monsters": "Monster",
	"people": "Person", "places": "Place", "quests": "Quest", "standings": "Standing", "terrains": "Terrain",
}

// entryLabels name one entry of a list or map whose type says too little.
var entryLabels = map[string]string{
	"Record.formerIds": "Former id", "Item.formerIds": "Former id", "Tide.days": "Day",
	"Terrain.texts": "Description", "Terrain.roadTexts": "Description",
	"Person.impartial": "Line", "Person.questActive": "Line", "Person.friendly": "Line", "Person.dearFriend": "Line",
	"Cond.flagEquals": "Value", "Cond.restedAtMin": "Short rests", "Cond.favorMin": "Least favour",
	"HeroRules.pointCosts": "Cost", "LootRules.plusPrices": "Price", "Size.prices": "Price", "NotorietyBand.weights": "Weight",
	"TravelRules.encounters": "Percent", "TravelRules.suitedLevels": "Level",
}

// valueLabels hold the values of enums that do not read well as they are.
var valueLabels = map[string]string{
	"ac_bonus": "Bonus to armour class", "atk_bonus": "Bonus to hit", "dmg_bonus": "Bonus to weapon damage",
	"first_strike": "Extra damage on the first hit", "initiative": "Bonus to initiative", "stealth": "Bonus to stealth",
	"death_save": "Bonus on death saves", "potion_bonus": "Extra HP from potions", "all_ability": "Bonus on quest checks",
	"fishing_dc": "Bonus to Catch", "night_type": "Bonus to Type at night", "adv_rounds": "Rounds of advantage",
	"crit_rounds": "Rounds of critical hits", "blight_rounds": "Rounds of 2d6 extra damage", "act_first": "The hero acts first",
	"dis_attacks": "Enemy attacks at disadvantage", "dis_rounds": "Enemy rounds at disadvantage", "lost_turns": "Turns that the enemy loses",
	"enemy_penalty": "Enemy penalty to hit", "no_flee": "The enemy cannot flee", "no_enrage": "The enemy cannot enrage",
	"STR": "Strength", "DEX": "Dexterity", "CON": "Constitution", "INT": "Intelligence", "WIS": "Wisdom", "CHA": "Charisma",
	"grant": "Give an item", "take": "Take an item", "grantBit": "Set a flag and give its token", "takeBit": "Take a flag's token",
	"potion_minor": "Minor potion", "potion_greater": "Greater potion", "potion_superior": "Superior potion", "mainweapon": "Weapon",
	"misc": "Miscellaneous", "catKills": "Kills (older name)", "monsterKills": "Kills",
}
