package editor_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/editor/pagetest"
)

func TestASaveChangesOnlyItsFieldAndCanBeUndone(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.fill("hint", "Free the big wheel. ")
	a.Press(input.Enter)
	a.WaitText("#said", "Saved.")
	a.wantFile("quests.yaml", strings.Replace(valeQuests, "the wheel", "the big wheel", 1))

	a.Click("#undo")
	a.WaitText("#said", "Undone: change the quest “Jammed Wheel”")
	a.waitValue("hint", "Free the wheel.")
	a.wantFile("quests.yaml", valeQuests)
	a.Click("#undo")
	a.WaitText("#said", "nothing to undo")
}

func TestEveryKindOfRecordSavesWithOnlyAName(t *testing.T) {
	a := inVale(t, "/")
	for _, shelf := range frame.Sections() {
		if shelf.Single {
			continue
		}
		a.visit(frame.NewURL(shelf.Name, nil))
		id := "mill odos_own"
		if title := shelf.Title; title != "" {
			id = "odos_own"
			a.fill(title, "Odo's Own")
		}
		a.save("Saved.")
		if _, _, _, ok := a.ws.Snapshot().Record(shelf.Name, id); !ok {
			t.Errorf("%s has no %s", shelf.Name, id)
		}
		a.Wait(`(path) => location.pathname === path`, frame.RecordURL(shelf.Name, id))
	}
	must(t, a.ws.Snapshot().Err())
	a.wantRecord("monsters", "odos_own", "Odo's Own Trophy")

	a.visit(frame.NewURL("places", map[string]string{"r": "20", "c": "191"}))
	a.save("something needed is blank")
	a.fill("label", "Mill")
	a.Wait(`() => document.getElementById("f-id").placeholder === "mill_2"`)
	a.fill("id", "mill")
	a.save("see what is marked")
	a.WaitText("#fault-id", "Another place has this id")
	a.fill("id", "on")
	a.save("Saved.")
	a.wantRecord("places", "on", `"id":"on"`, `"r":20,"c":191`)
}

func TestAQuestIsBuiltAsAnOutline(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.add("bits", "choice")
	a.Wait(`() => document.activeElement.name === "bits.3.prompt"`)
	a.save("something needed is blank")
	a.WaitText("#refusal", "Scene › Choice 4 › Options › Option 2")
	a.fill("bits.3.prompt", "Fight it?")
	a.fill("bits.3.options.0.label", "Yes")
	a.fill("bits.3.options.1.label", "No")
	a.do("hold bits.1", "move bits.3.options.0.bits bits.1", "up bits.2", "down bits.1.options.0", "remove bits.0")
	a.add("bits.0.options.1.bits.0", "spar")
	a.add("gate", "favorCount")
	a.do("remove gate.favorCount")
	a.add("gate", "flagEquals")
	a.fill("gate.flagEquals.0.key", "y")
	a.add("gate", "any")
	a.add("gate.any.1", "not")
	a.add("gate.any.1.not", "flags")
	a.Wait(`() => [...document.activeElement.list.options].some((option) => option.value === "wheel_free")`)
	a.fill("gate.any.1.not.flags.0", "wheel_free")
	pagetest.Judge(t, a.Tab, "quest")
	a.save("Saved.")
	a.wantRecord("quests", "wheel", `"gate":{"any":[{"flagEquals":{"y":1}},{"not":{"flags":["wheel_free"]}}]}`,
		`"bits":[{"kind":"choice","prompt":"Fight it?","options":[{"label":"No"},{"label":"Yes","bits":[{"kind":"combat","key":"weevil","spar":true}]}]},{"kind":"flag_write"`)

	a.Click(".outline")
	a.Wait(`() => !document.querySelector("[data-kind=combat] > details").open && document.querySelector("[data-kind=choice] > details").open`)
}

func TestAQuestBeginsInSilenceAndThenAsUsual(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.add(".", "onActivate")
	a.do("silence onActivate")
	a.save("Saved.")
	a.wantRecord("quests", "wheel", `"onActivate":null`)
	a.do("remove onActivate")
	a.save("Saved.")
	a.wantFile("quests.yaml", valeQuests)
}

func TestARefusalMarksItsFieldsAndKeepsWhatWasTyped(t *testing.T) {
	a := inVale(t, "/edit/places/mill")
	a.fill("terrain", "vilage")
	a.fill("r", "north")
	a.fill("label", "<b>Old</b> Mill")
	a.save("see what is marked")
	a.WaitText("#fault-terrain", `write "village"`)
	a.WaitText("#fault-r", "“Row” must be a whole number")
	a.WaitText("h1", "<b>Old</b> Mill")
	a.wantFile("world.yaml", valeWorld)
	pagetest.Judge(t, a.Tab, "refusal")

	a.fill("r", "18")
	a.Wait(`() => !document.getElementById("fault-r") && document.getElementById("f-terrain").ariaInvalid === "true"`)
	a.fill("terrain", "village")
	a.save("Saved.")
	a.wantRecord("places", "mill", "<b>Old</b> Mill")
}

func TestANameTypedOverAnIdIsSavedAsItsId(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.Click(control("activateNode"))
	a.Page.MustInsertText("the bakery")
	a.WaitText(`[data-key="activateNode"] .named`, "The Bakery")
	a.save("Saved.")
	a.wantFile("quests.yaml", strings.Replace(valeQuests, "activateNode: mill", "activateNode: bakery", 1))
}

func TestOnlyTheCheckThatDecidesAQuestSaysSo(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.add("bits", "skill_check")
	a.add("bits.3.onPass", "skill_check")
	a.add("bits", "skill_check")
	pagetest.Holds(t, a.Text(control("bits.3")), "fails the quest")
	pagetest.Holds(t, a.Text(control("bits.3.onPass.0"))+a.Text(control("bits.4")), "!fails the quest")
}

func TestARenameWarnsOfACountThatItCannotFollow(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.write("quests.yaml", strings.Replace(valeQuests, "battles: [weevil]", "questCount: {prefix: wh, min: 1}", 1))
	a.Click("#rename summary")
	a.Fill(`[name="_to"]`, "cog")
	a.do("rename")
	a.WaitText("#recounts", `Flour Run: Its count of the quests whose ids begin with "wh" no longer takes in "cog"`)
}

func TestTheFrameRulesAndLakeHaveForms(t *testing.T) {
	a := inVale(t, "/edit/world")
	a.do("add endings")
	a.fill("endings.0.id", "bread")
	a.fill("endings.0.title", "Bread")
	a.fill("endings.0.text", "The vale eats.\n\nSo do you.")
	a.save("Saved.")
	a.wantRecord("world", "", `"text":"The vale eats.\n\nSo do you."`)

	a.visit("/edit/rules")
	a.Click("#f-hero > summary")
	a.fill("hero.gold", "0")
	a.save("Saved.")
	pagetest.Holds(t, a.read("rules.yaml"), "gold: 0", "!points")

	a.visit("/edit/lake")
	a.do("add anglers")
	a.fill("anglers.0.id", "tom")
	a.fill("anglers.0.name", "Old Tom")
	a.save("Saved.")
	a.wantRecord("lake", "", "Old Tom")
}

func TestRenameFollowsAGateABitAndARosterButNotProse(t *testing.T) {
	a := inVale(t, "/edit/monsters/weevil")
	pagetest.Holds(t, a.Text("#users"), "Village", "Jammed Wheel", "Flour Run")
	a.Click("#rename summary")
	a.Fill(`[name="_to"]`, "beetle")
	a.fill("hp", "7")
	a.do("rename")
	a.WaitText("#said", "Save or discard")
	a.do("revert")
	a.Fill(`[name="_to"]`, "beetle")
	a.Press(input.Enter)
	a.WaitText("#said", "Renamed to beetle")
	a.wantFile("quests.yaml", strings.NewReplacer("key: weevil", "key: beetle", "[weevil]", "[beetle]").Replace(valeQuests))
	pagetest.Holds(t, a.read("world.yaml"), "monsters: [beetle]", "A weevil has stopped", "formerIds: [weevil]", "hp: 6")

	a.visit("/edit/monsters/weevil")
	a.WaitText("#main", "It has been renamed to beetle")
}

func TestDeleteSaysWhatBlocksIt(t *testing.T) {
	a := inVale(t, "/edit/places/bakery")
	a.Click("#delete summary")
	pagetest.Holds(t, a.Text("#delete"), "cannot be deleted", "Flour Run", "!Delete the place")
	a.Click("#delete a")
	a.WaitText("h1", "Flour Run")
	a.Click("#delete summary")
	a.do("delete")
	a.WaitText("#tally", "1 of 1")
	a.wantFile("quests.yaml", wheelQuest)
	a.Click("#undo")
	a.WaitText("#tally", "2 of 2")
}
