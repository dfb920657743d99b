package schema

var (
	heldItem     = words{"Item", "An item's id, or its whole name."}
	howManyItems = words{"How many", "One if left empty."}
)

var bitWords = map[string]words{
	"narrative":   {"Narration", "Shows the player some text."},
	"choice":      {"Choice", "Waits for the player to pick one of two or more options."},
	"skill_check": {"Skill check", "Rolls a d20. The first that is not inside another step decides the quest."},
	"combat":      {"Fight", "Sets a monster on the hero."},
	"if":          {"If", "Goes one of two ways, by a condition."},
	"cost":        {"Cost", "Takes gold or part of a counter. The scene waits if the hero cannot pay."},
	"reward":      {"Reward", "Gives XP, gold, items or a note."},
	"flag_write":  {"Set or clear flags", "Remembers that something has happened, for conditions to read."},
	"set_value":   {"Store a value", "Remembers a word, a number, or true or false."},
	"counter":     {"Count", "Moves a counter up or down."},
	"mission_bit": {"Mission token", "Sets a flag, and gives the hero a token of it."},
	"favor":       {"Favour", "Raises a person's favour. It never falls."},
	"unlock":      {"Unlock quests", "Turns quests active, whatever their gate and place."},
	"item_remove": {"Take an item", "Takes something out of the hero's bag."},
	"item_check":  {"Check for an item", "Records whether an item is held, as game.lastItemCheck."},
	"item_edit":   {"Rewrite an item", "Changes the texts of an item that is held."},
	"time":        {"Pass time", "Moves the clock on."},
	"heal":        {"Heal", "Restores hit points."},
	"damage":      {"Damage", "Takes hit points, and always leaves one."},
	"ability":     {"Raise an ability", "Adds to one of the hero's scores."},
	"pressure":    {"Void pressure", "Raises the pressure. An option that leads to this carries a warning."},
	"_legacy_fn":  {"Imported function", "Kept from an import. It does nothing."},
}

var bitFieldWords = glossary{
	"Narrative": {
		"msg":      {"Text", "What the player reads."},
		"template": {"Template", "Kept from an import. The game ignores it."},
	},
	"Choice": {
		"prompt":  {"Prompt", "What the player reads above the options."},
		"options": {"Options", "Two or more ways to go on."},
	},
	"Option": {
		"id":    {"Id", "Made from the option's words if left empty."},
		"label": {"Option", "The words on the button."},
		"when":  {"Open when", "It can be picked only while this holds."},
		"why":   whyClosed,
		"bits":  {"What happens", "Runs if this option is picked."},
	},
	"SkillCheck": {
		"stat":   {"Ability", "The score whose modifier is added to the roll."},
		"dc":     {"Difficulty", "The total that the roll must reach: 10 is easy, and 20 is hard."},
		"skill":  {"Skill", "A name for the attempt, such as Persuasion. It changes no figure."},
		"adv":    {"Advantage", "Rolls twice and keeps the better."},
		"onPass": {"On passing", "What happens if the roll succeeds."},
		"onFail": {"On failing", "What happens if the roll falls short."},
	},
	"Combat": {
		"nodeCode": {"Battle code", "The name by which conditions know this victory. The monster's id if left empty."},
		"spar":     {"Sparring", "The fight ends at 1 hit point, and nobody dies."},
		"onWin":    {"On winning", "What happens after a victory."},
		"onLose":   {"On losing", "What happens after fleeing or falling. With nothing here, the fight waits for another try."},
	},
	"If": {
		"when": {"If", "The condition that decides."},
		"then": {"Then", "What happens if it holds."},
		"else": {"Otherwise", "What happens if it does not."},
	},
	"Cost": {
		"gold":     {"Gold", "The gold that is taken."},
		"resource": {"Counter", "A counter to take from."},
		"count":    {"How much of the counter", "One if left empty."},
		"refuse":   {"Text if short", "Read by a hero who cannot pay."},
	},
	"Reward": {
		"xp":        {"XP", "The experience that is given."},
		"gold":      {"Gold", "The gold that is given."},
		"items":     {"Items", "Items of the world, or ones written out here."},
		"knowledge": {"Note", "A piece of lore that the hero keeps."},
	},
	"FlagWrite": {
		"set":   {"Set", "Flags to set. A new name, with no spaces, makes a new flag."},
		"clear": {"Clear", "Flags to clear afterwards."},
	},
	"SetValue": {
		"name":  {"Flag", "The name to keep the value under."},
		"value": {"Value", "True, false, a whole number or text."},
	},
	"Counter": {
		"name": {"Counter", "A new name, with no spaces, makes a new counter."},
		"add":  {"Add", "How far it moves. A negative number counts down."},
		"min":  {"Never below", "The least that it can fall to."},
		"max":  {"Never above", "The most that it can rise to."},
	},
	"MissionBit": {
		"flag":  {"Flag", "The flag that is set."},
		"label": {"Token's name", "What the token is called. It is named for the flag if left empty."},
	},
	"Favor": {
		"npc": {"Person", "Whose favour rises."},
		"set": {"Raise to", "The favour to reach, if nothing is added."},
		"add": {"Add", "The favour to add."},
		"cap": {"Never above", "The most that this can bring it to. Three if left empty."},
	},
	"Unlock": {
		"quests": {"Quests", "The quests that turn active."},
		"npcs":   {"People", "Kept from an import. The game ignores it."},
	},
	"ItemRemove": {
		"name":  heldItem,
		"anyOf": {"Or the first of", "Takes the first of these that is held."},
		"count": howManyItems,
	},
	"ItemCheck": {"name": heldItem, "count": howManyItems},
	"ItemEdit": {
		"name":     heldItem,
		"desc":     {"New description", "What the hero will see in the bag."},
		"readText": {"New text to read", "What reading it will show."},
		"append":   {"Add to the end", "Keeps the old texts, and puts these after them."},
	},
	"PassTime": {
		"hours":   {"Hours", "The hours that pass."},
		"minutes": {"Minutes", "The minutes that pass, on top of the hours."},
	},
	"Heal":   {"amount": {"Hit points", "How many are restored."}},
	"Damage": {"amount": {"Hit points", "How many are lost."}},
	"RaiseAbility": {
		"stat": {"Ability", "The score that rises."},
		"add":  {"Add", "How far it rises."},
		"cap":  {"Never above", "The most that this can bring it to."},
	},
	"Pressure": {"add": {"Add", "The points of pressure that are added."}},
	"LegacyFn": {"fn": {"Function", "The imported code. It is never run."}},
}
