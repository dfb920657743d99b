package web_test

import (
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
)

func (p *player) waitLinked() { p.Wait(`() => document.getElementById("link").textContent === ""`) }

func TestAPageOutlivesARestartOfItsServer(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	bo := s.extra("Bo")
	p := s.join("Ada", browsertest.Desktop)
	p.Use("do:quest:kit")
	p.Fill(talkField, "are you still")

	s.stop()
	p.judge("lost", "The connection is lost")
	s.start()
	p.waitLinked()

	s.say(bo, realm.Local, "back again")
	p.WaitText(".log", "Bo: back again")
	expect.Equal(t, "the line", p.typed(), "are you still")
	p.Use("panel:bag")
	p.WaitText(".panel", "Sealed Letter")
	p.use("panel:", "do:quest:spar")
	expect.Equal(t, "the commands", p.seq(), 2)
	p.forgiveFailedLoads()
}

func TestWhatIsSentTwiceIsDoneOnce(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	p := s.join("Ada", browsertest.Desktop)
	p.losing.Store(`"op":"act"`)
	p.Click(`[data-key="do:camp"]`)
	p.WaitText("#link", "Trying again")
	p.Click(`[data-key="do:camp"]`) // an impatient player's clicks must not pile up
	p.Press('1')
	p.losing.Store("")
	p.waitLinked()
	p.Idle()
	expect.Equal(t, "the commands", p.seq(), 1)
	expect.Equal(t, "a refusal", p.Eval(`() => document.querySelector(".refusal")?.textContent ?? ""`).Str(), "")

	// Talk has no seq, so the page does not send it again.
	p.lost.Store(0)
	p.losing.Store(`"op":"say"`)
	p.Eval(`() => new MutationObserver(() => { window.told ||= document.getElementById("fault").textContent; })
		.observe(document.getElementById("fault"), { childList: true })`)
	p.Fill(talkField, "once")
	p.Use("say")
	p.Wait(`() => window.told?.includes("may not have gone through") === true`)
	expect.Equal(t, "the times that it was sent", p.lost.Load(), 1)
	expect.Equal(t, "the line", p.typed(), "once")
	p.forgiveFailedLoads()
}

func TestATabThatIsBehindCatchesUpAndDoesNotAct(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	// The script's own looks would catch the tab up first.
	p := s.join("Ada", browsertest.Options{InitScript: `addEventListener("host-request", (event) => event.stopPropagation(), true)`})
	second := p.NewTab()
	second.Visit(p.server.URL + "/")
	second.Use("do:quest:kit")
	second.Use("do:quest:spar")
	p.Use("do:camp")
	p.WaitText(".refusal", "that action was not taken")
	p.WaitText("h1", "Post")
	expect.Equal(t, "the commands", p.seq(), 2)
}
