package schema_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/schema"
)

func TestRewordSpeaksAsTheFormsDo(t *testing.T) {
	for text, want := range map[string]string{
		"set it with a bit, or open a way to those bits":       "set it with a step, or open a way to those steps",
		"add bits, or give it an activateNode":                 "add steps, or give it a “Starts at”",
		"name it in an unlock bit, or a combat bit's nodeCode": "name it in an “Unlock quests” step, or a “Fight” step's “Battle code”",
		"move it to onPass, or add a cost or time bit":         "move it to “On passing”, or add a “Cost” or “Pass time” step",
		`lower the dc, or try it with "retryable: true"`:       "lower the “Difficulty”, or try it with “Can be tried again” ticked",
	} {
		expect.Equal(t, text, schema.Reword(text), want)
	}
	for _, text := range []string{
		`choosing "Wait a bit, \"onFail\"" at an hour when the gate is shut`, "write {kind: narrative, msg: …}", "raise rules.travel.scenePercent",
	} {
		expect.Equal(t, "what is left alone", schema.Reword(text), text)
	}
}
