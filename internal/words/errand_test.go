package words_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/words"
)

func TestATalesPlacesSayWhereItBeginsAndThatItHasEnded(t *testing.T) {
	p := gametest.Start(t, "", `quests:
  - {id: one, title: One, arc: Swan, source: Book, activateNode: home, gate: {levelMin: 2}, bits: [{kind: heal, amount: 1}]}
  - {id: two, title: Two, arc: Swan, source: Book, activateNode: far, gate: {questsDone: [one]}, bits: [{kind: heal, amount: 1}]}`)
	expect.Equal(t, "at its start", words.TaleHere(p.Game), "This place has a part in the tale “Swan”, which begins here and opens at level 2.")
	p.Do("travel:far")
	p.Hero.Level = 2
	expect.Equal(t, "further on", words.TaleHere(p.Game), "This place has a part in the tale “Swan”, which begins at Home.")
	p.Do("travel:home", "quest:one", "travel:far")
	expect.Equal(t, "once it has begun", words.TaleHere(p.Game), "")
	p.Do("quest:two")
	expect.Equal(t, "at its end", words.TaleHere(p.Game), "Here ends “Swan”, a tale from Book.")
}
