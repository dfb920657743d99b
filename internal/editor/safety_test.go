package editor_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"codexofconquest/internal/editor/pagetest"
)

func TestAHandEditAndASaveAreBothKept(t *testing.T) {
	byHand := strings.NewReplacer("Jammed Wheel", "Hand Title", "Free the wheel.", "Hand hint.", "set: [wheel_free]", "set: [wheel_free, oiled]").Replace(valeQuests)
	a := inVale(t, "/")
	for _, way := range []struct {
		button string
		want   []string
	}{
		{"merge", []string{"Hand Title", "Hand hint.", "It groans.", "oiled"}},
		{"keep", []string{"My Title", "Free the wheel.", "It groans.", "!oiled"}},
		{"revert", []string{"Hand Title", "Hand hint.", "It creaks.", "oiled"}},
	} {
		a.write("quests.yaml", valeQuests)
		a.visit("/edit/quests/wheel")
		a.fill("title", "My Title")
		a.fill("bits.0.msg", "It groans.")
		a.write("quests.yaml", byHand)
		a.save("Not saved: the file has changed")
		pagetest.Holds(t, a.Text("#conflict"), "My Title", "Hand Title", "Hand hint.", "It groans.", "oiled")
		a.wantFile("quests.yaml", byHand)
		a.waitValue("title", "My Title")
		if way.button == "merge" {
			pagetest.Judge(t, a.Tab, "conflict")
		}
		a.Click(`[name="_pick.title"][value=theirs]`)
		a.do(way.button)
		a.WaitText("#state", "Saved in quests.yaml")
		pagetest.Holds(t, a.read("quests.yaml"), way.want...)
	}
}

func TestHandEditsShowWithoutWipingTyping(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.write("quests.yaml", strings.Replace(valeQuests, "It creaks.", "It turns.", 1))
	a.waitValue("bits.0.msg", "It turns.")

	a.fill("hint", "Half a thou")
	a.write("world.yaml", strings.Replace(valeWorld, "The Mill", "The Old Mill", 1))
	a.WaitText(".named", "The Old Mill")
	a.Press('g')
	a.waitValue("hint", "Half a thoug")
	pagetest.Holds(t, a.Text("#main"), "!The file changed")
}

// holdPosts keeps the form's saves back until release() is called.
const holdPosts = `() => {
	const [real, gate] = [window.fetch, Promise.withResolvers()];
	window.release = gate.resolve;
	window.fetch = async (url, init) => {
		if (/^(save|merge)$/.test(init?.body?.get("_do"))) {
			window.held = true;
			await gate.promise;
		}
		return real(url, init);
	};
}`

func TestWhatIsTypedDuringASaveIsKept(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.Eval(holdPosts)
	a.fill("title", "First")
	a.Click("#save")
	a.Wait(`() => window.held === true`)
	a.fill("hint", "Second")
	a.Eval(`() => release()`)
	a.WaitText("#said", "Saved.")
	a.WaitText("#state", "Unsaved changes")
	a.waitValue("hint", "Second")
	a.wantRecord("quests", "wheel", "First", "!Second")
}

func TestAMergeIsRefusedIfTheFileChangesAgain(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.fill("title", "Mine")
	a.write("quests.yaml", strings.Replace(valeQuests, "Jammed", "Stuck", 1))
	a.WaitText("#conflict", "Stuck Wheel")
	a.Eval(holdPosts)
	a.Click("[data-do=merge]")
	a.Wait(`() => window.held === true`)
	again := strings.Replace(valeQuests, "Jammed", "Rusty", 1)
	a.write("quests.yaml", again)
	a.Eval(`() => release()`)
	a.WaitText("#said", "changed again")
	a.WaitText("#conflict", "Rusty Wheel")
	a.wantFile("quests.yaml", again)
}

func TestUnsavedWorkSurvivesAReloadAndLeaving(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.add("bits", "narrative")
	a.fill("bits.3.msg", "Not to be lost.")
	a.Reload()
	a.waitValue("bits.3.msg", "Not to be lost.")
	a.visit("/")
	a.write("quests.yaml", strings.Replace(valeQuests, "Jammed", "Stuck", 1))
	a.visit("/edit/quests/wheel")
	a.WaitText("#said", "Your unsaved changes are back")
	a.do("merge")
	pagetest.Holds(t, a.read("quests.yaml"), "Stuck Wheel", "Not to be lost.")
	if kept := a.Eval(`() => localStorage.length`).Int(); kept != 0 {
		t.Errorf("%d drafts are still stored after the save", kept)
	}
}

func TestABrokenFileIsReportedAndNeverWrittenOver(t *testing.T) {
	a := inVale(t, "/edit/quests/wheel")
	a.fill("title", "Mine")
	broken := valeQuests + "\t- oops\n"
	a.write("quests.yaml", broken)
	a.WaitText("#broken", "quests.yaml:16")
	a.save("Not saved")
	a.wantFile("quests.yaml", broken)

	a.write("quests.yaml", valeQuests)
	a.Wait(`() => !document.querySelector("#broken .alert")`)
	a.save("Saved.")
	a.wantFile("quests.yaml", strings.Replace(valeQuests, "Jammed Wheel", "Mine", 1))
}

func TestARecordDeletedByHandCanBePutBack(t *testing.T) {
	a := inVale(t, "/edit/quests/flour")
	a.write("quests.yaml", wheelQuest)
	a.WaitText("#conflict", "no longer in the files")
	a.save("Saved.")
	a.wantRecord("quests", "flour", "No weevil in this sack.")
}

func TestWhatTheGameCannotReadIsShownAndKept(t *testing.T) {
	a := inVale(t, "/")
	untidy := strings.NewReplacer("kind: combat", "kind: combatt", "    hint:", "    colour: [red]\n    hint:").Replace(valeQuests)
	a.write("quests.yaml", untidy)
	a.visit("/edit/quests/wheel")
	a.waitValue("colour", `["red"]`)
	a.fill("bits.0.msg", "It groans.")
	a.save("Saved.")
	a.wantFile("quests.yaml", strings.Replace(untidy, "creaks", "groans", 1))
	a.do("remove colour", "remove bits.1")
	a.save("Saved.")
	must(t, a.ws.Snapshot().Err())
}

func TestAFormThatCannotBeReadIsRefused(t *testing.T) {
	a := inVale(t, "/")
	for name, draft := range map[string]string{"not JSON": "{", "over the limit": strings.Repeat("x", 9<<20)} {
		request, err := http.NewRequest(http.MethodPost, "/edit/quests/wheel", strings.NewReader(url.Values{"_do": {"save"}, "_draft": {draft}}.Encode()))
		must(t, err)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		answer := httptest.NewRecorder()
		a.server.Config.Handler.ServeHTTP(answer, request)
		if answer.Code != http.StatusBadRequest || strings.Contains(answer.Body.String(), "limit of 8 MiB") != (name == "over the limit") {
			t.Errorf("%s: %d %s", name, answer.Code, answer.Body)
		}
	}
	a.wantFile("quests.yaml", valeQuests)
}
