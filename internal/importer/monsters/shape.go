package monsters

import (
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// shapeWords lists the words of a name that suggest each shape, besides the shape's own name.
var shapeWords = map[world.Shape]string{
	"rogue":     "assassin bandit spy scout thief drow commoner noble doppelganger satyr",
	"soldier":   "guard knight veteran gladiator warrior captain hobgoblin duergar azer lizardfolk sahuagin merfolk wight",
	"brawler":   "thug berserker orc bugbear gnoll grimlock ape baboon",
	"mage":      "archmage acolyte priest cultist fanatic druid wizard sorcerer warlock necromancer lich vampire rakshasa djinni efreeti",
	"hag":       "witch medusa dryad lamia",
	"goblin":    "kobold gnome sprite magmin homunculus",
	"giant":     "ogre troll ettin oni minotaur cyclops",
	"skeleton":  "",
	"corpse":    "zombie ghoul ghast mummy",
	"ghost":     "specter spectre wraith shadow wisp mist banshee phantom",
	"fiend":     "devil demon mephit gargoyle",
	"wolf":      "dog hound mastiff jackal hyena worg fox",
	"bear":      "owlbear badger",
	"boar":      "rhinoceros elephant mammoth triceratops gorgon bulette",
	"stag":      "deer elk goat",
	"horse":     "warhorse pony mule camel unicorn pegasus nightmare centaur",
	"cat":       "lion tiger panther manticore chimera androsphinx gynosphinx sphinx",
	"rat":       "weasel",
	"bird":      "eagle hawk owl raven vulture roc beak cockatrice griffon hippogriff harpy",
	"bat":       "cloaker darkmantle",
	"serpent":   "snake naga worm couatl salamander grick behir hydra remorhaz",
	"toad":      "frog",
	"spider":    "drider ettercap",
	"insect":    "beetle centipede wasp ant stirge ankheg rust",
	"fish":      "shark whale quipper seahorse merrow",
	"eel":       "plesiosaurus aboleth",
	"crab":      "scorpion chuul",
	"kraken":    "octopus squid otyugh roper",
	"dragon":    "wyvern drake lizard crocodile basilisk tyrannosaurus tarrasque",
	"tree":      "treant",
	"ooze":      "slime mouther mimic water",
	"construct": "golem",
}

var shapeOfType = map[string]world.Shape{
	"aberration": "kraken", "beast": "wolf", "celestial": "mage", "construct": "construct", "dragon": "dragon",
	"elemental": "construct", "fey": "hag", "fiend": "fiend", "giant": "giant", "humanoid": "brawler",
	"monstrosity": "bear", "ooze": "ooze", "plant": "tree", "undead": "corpse",
}

var shapeOfWord = func() map[string]world.Shape {
	shapes := map[string]world.Shape{}
	for shape, words := range shapeWords {
		for _, word := range append(strings.Fields(words), string(shape)) {
			shapes[word] = shape
		}
	}
	return shapes
}()

func wordsOf(text string) []string { return strings.Split(world.Slug(text), "_") }

// shapeOf reads a name from its end, since a Giant Wolf Spider is a spider. It gives "" if nothing fits.
func shapeOf(name, kind string) world.Shape {
	for _, word := range slices.Backward(wordsOf(strings.ReplaceAll(strings.ToLower(name), "sea horse", "seahorse"))) {
		for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimPrefix(word, "were")} {
			// A leading "Giant" tells the size alone.
			if shape, ok := shapeOfWord[form]; ok && (form != "giant" || !strings.HasPrefix(world.Slug(name), "giant_")) {
				return shape
			}
		}
	}
	for _, word := range wordsOf(kind) {
		if shape, ok := shapeOfType[word]; ok {
			return shape
		}
	}
	return ""
}
