package record_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/worldtest"
)

var origin = record.OriginOf("test", []byte("first edition"))

// recorded is three commands, from a setup or from the state that it gives.
func recorded(t *testing.T, land game.Land, fromState bool) *record.Record {
	t.Helper()
	r := &record.Record{Origin: origin, Setup: &game.Setup{Seed: 1}}
	g, _, err := game.New(land, *r.Setup)
	if err != nil {
		t.Fatal(err)
	}
	if fromState {
		start, _, _ := game.New(land, *r.Setup)
		r.Setup, r.State = nil, &start.State
	}
	for _, action := range []string{"rest", "camp", "rest"} {
		command := game.Command{Action: action}
		if _, err := g.Apply(command); err != nil {
			t.Fatal(err)
		}
		r.Steps = append(r.Steps, record.StepOf(command, g))
	}
	r.Hash = g.Hash()
	return r
}

func TestRecordReplaysAgainAndAgain(t *testing.T) {
	land := game.NewLand(worldtest.Load(t, worldtest.Base))
	for _, fromState := range []bool{false, true} {
		data, failure := json.Marshal(recorded(t, land, fromState))
		r, err := record.Decode(append([]byte("\uFEFF"), data...))
		if err = errors.Join(failure, err); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			g, err := r.Replay(land, origin)
			if err != nil {
				t.Fatal(err)
			}
			expect.Equal(t, "the hash", g.Hash(), r.Hash)
		}
	}
}

func TestReplayNamesWhatDiffers(t *testing.T) {
	land := game.NewLand(worldtest.Load(t, worldtest.Base))
	for want, spoil := range map[string]func(*record.Record){
		"made by version 0.0.0":                   func(r *record.Record) { r.Engine = "0.0.0" },
		`of the world "other"`:                    func(r *record.Record) { r.World = "other" },
		"neither a setup nor a state":             func(r *record.Record) { r.Setup = nil },
		"cannot begin":                            func(r *record.Record) { r.Setup, r.State = nil, &game.State{} },
		"command 2 (fly) differs, and is refused": func(r *record.Record) { r.Steps[1].Action = "fly" },
		"command 2 (rest) differs: it leaves":     func(r *record.Record) { r.Steps[1].Action = "rest" },
		"the last state differs":                  func(r *record.Record) { r.Steps = r.Steps[:2] },
		"the world has been edited":               func(r *record.Record) { r.Edition, r.Hash = "other", "" },
	} {
		r := recorded(t, land, false)
		spoil(r)
		if _, err := r.Replay(land, origin); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for want, data := range map[string]string{
		"it is empty":             "",
		"it is cut short":         `{"format":"conquest-record","commands":[`,
		"not a record of a game":  `{"format":"conquest-save","version":1}`,
		"commands must be a list": `{"format":"conquest-record","commands":3}`,
		"over the limit of 64 MB": strings.Repeat(" ", record.MaxSize+1),
	} {
		if _, err := record.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}
