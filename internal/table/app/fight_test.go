package app_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/storage"
)

func TestTheDicePanel(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.set("dice", "1d20−2")
	m.set("meet", "9")
	m.shows(".odds", "−1 to 18, mean 8.5. 50% to meet 9.")

	m.set("dice", "4d6kh3 # strength", "faces", "5 1 3 6")
	m.Use("roll")
	m.shows(".result strong", "14")
	m.shows(".result s", "1")
	m.shows(".result", "strength")

	m.set("dice", "2d6 + & 3")
	m.shows(".pointer mark", "&")
	m.set("dice", "1d6!")
	m.shows(".odds", "1 or more, mean 4.2")
	m.shows(".odds", "are cut")

	m.set("dice", "1000d10000")
	m.Use("roll")
	m.shows(".tray", "no odds")
	m.shows(".result", "1000d10000")

	m.Use("die:d20")
	m.Use("panel:Odds")
	m.shows(".tallies", "d6: 4 throws")
	m.shows(".tallies", "d20: 1 throw")
}

func TestAFightByKeys(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	m.shows(".stat-block", "snow will not lie on it")

	// The chance is shown first, and follows advantage. Real dice make a critical bite.
	m.keys("2")
	m.shows(`[data-key="use:Bite"]`, "65% to hit")
	m.keys("v")
	m.shows(`[data-key="use:Bite"]`, "88% to hit")
	m.keys("v")
	m.set("others", "3 4")
	m.keys("#20\nw")
	m.shows(ada, "29/40")

	// A multiattack whose damage is held until it is applied.
	m.Use("wait")
	m.set("d20", "2 15 2", "others", "1")
	m.keys("q")
	m.shows(ada, "29/40")
	m.keys("u")
	m.shows(ada, "24/40")
	m.set("d20", "2 15 15", "others", "1 1")
	m.keys("q")
	m.Use("apply-all")
	m.shows(ada, "14/40")
	m.Use("wait")

	// A sneak attack, then an off-hand blow.
	m.keys("n1")
	m.shows(".actor", "Ada")
	m.keys("+2d6\n")
	m.set("d20", "15", "others", "5 2 2")
	m.keys("q")
	m.shows(dragon, "63/75")
	m.set("offhand", "on", "d20", "15", "others", "5")
	m.keys("q")
	m.shows(dragon, "58/75")

	// An attack that is typed in, resisted; then plain damage, doubled.
	m.keys("n")
	m.set("hit", "+4", "harm", "10", "harm-type", "slashing")
	m.shows(".sheet .terms", "50% to hit")
	m.set("d20", "11")
	m.keys("/\n")
	m.shows(dragon, "53/75")
	m.set("damage-type", "cold")
	m.keys("d4\n")
	m.shows(dragon, "45/75")
	m.keys("z")
	m.shows(dragon, "53/75")
	m.keys("y")
	m.shows(dragon, "45/75")

	m.keys("d1d4-5\nh1d4-5\n")
	m.shows(dragon, "45/75")
	m.keys("h5\n")
	m.set("heal", "6")
	m.keys("*")
	m.shows(dragon, "50/75 +6")
	m.keys("#11\n@dex +6\n")
	m.shows(".annals", "Bram rolls 17 for DEX.")
	m.keys("@luck\n")
	m.shows(".refusal", "Type an ability")
	m.keys("?")
	m.shows(".key-list", "Undo, redo")
	m.Press(input.Escape)
	m.WaitText(".actor", "Bram")
}

func TestSavesConditionsAndDying(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	m.keys("3c")
	m.set("spell", "Bless", "rounds", "1")
	m.Use("concentrate")
	m.keys("/pro\nt")
	m.shows(bram, "prone")
	m.shows(`[data-key="use:Bite"]`, "88% to hit")

	m.keys("s")
	m.Use("all:party")
	m.set("save-dc", "13", "save-damage", "20", "total:1", "13", "total:2", "12")
	m.keys("q")
	m.shows(ada, "30/40")
	m.shows(bram, "10/30")
	m.shows(".prompt", "Bless")
	m.set("answer", "9")
	m.keys("u")
	m.lacks(bram, "Bless")

	m.keys("t3d10\nnn")
	m.shows(".sheet", "Dying")
	m.set("d20", "4")
	m.keys("q")
	m.shows(bram, "0 passed, 1 failed")
	m.keys("wn")
	m.shows(bram, "stable")
	m.shows("h1", "Round 2")
}

func TestADurationRunsOut(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	m.keys("2c")
	m.set("rounds", "1")
	m.Use("condition:poisoned")
	m.keys("n")
	m.shows(ada, "poisoned")
	m.keys("n")
	m.lacks(ada, "poisoned")
}

func TestEditingAndARolledEncounter(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.muster()
	m.keys("3m")
	m.set("edit-ac", "many")
	m.Use("edit")
	m.shows(".refusal", `AC: "many" is not a whole number`)
	m.set("edit-ac", "18", "edit-notes", "Owes the ferryman", "edit-now", "12")
	m.Use("edit")
	m.shows(bram, "AC 1812/30")
	m.set("learn-attack", "Axe", "learn-to-hit", "6", "learn-damage", "1d12", "learn-times", "2")
	m.Use("learn")
	m.keys("[tn")
	m.shows(".sheet", "Owes the ferryman")
	m.shows(".actions", "2\u00a0×\u00a0Axe")

	m.Use("end-all")
	m.shows(".spoils", "1,100")
	m.shows(".spoils", "Each of the 2 gets 550 XP")
	m.keys("a")
	m.set("difficulty", "easy")
	m.keys("e")
	m.WaitText(".verdict", "easy")
	m.keys("a")
	m.shows("[name=difficulty] :checked", "easy")
	m.Eval(`() => { const menu = document.querySelector("[name=ground]"); menu.value = [...menu.options].find((o) => o.text === "Uncut forest").value }`)
	m.keys("e")
	m.WaitText(".notice", "No easy fight was found there")
	m.keys("in")
	m.shows("h1", "Round 1")
	m.shows(".rank.foes", "AC")
}

func TestAFireballInACrowd(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.enlist("Ada", 40)
	m.enlist("Rat", 5, "new-side", "foes", "new-copies", "11")
	m.Use("panel:Turn")
	m.set("initiative:1", "-5")
	m.Use("start")
	m.shows(ada+" kbd", "0") // though she is twelfth
	m.lacks(".annals", "Initiative for Rat")

	// Ada was the last target, and is not caught in it.
	m.keys("0s123")
	m.set("save-dc", "30", "save-damage", "8")
	m.keys("q")
	m.shows(ada, "40/40")
	m.shows(`[data-key="rank:4"]`, "dead")

	// The keys of the dead pass to the two rats that had none, and a condition passes the dead by.
	m.shows(".rank[data-keys='1']", "Rat 10")
	m.shows(".rank[data-keys='2']", "Rat 11")
	m.keys("4c/pro\n")
	m.shows(".annals", "Rat 4: prone")
	m.lacks(".annals", "Rat 1: prone")

	m.Visit("about:blank")
	m.Visit(m.url + "/#players")
	m.WaitText(".fallen", "Rat 3")
	m.lacks(".standing", "Rat 3")
	m.Visit("about:blank") // so that it stops asking before the server goes
}
