// Package record is a game written down as its beginning and its commands, and the replay of one.
//
//	r := record.Record{Origin: origin, Setup: &setup}
//	r.Steps = append(r.Steps, record.StepOf(command, g))
//	g, err := r.Replay(land, origin)
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"codexofconquest/internal/game"
	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/release"
)

// MaxSize is the most bytes that a record may have.
const MaxSize = 64 << 20

const format = "conquest-record"

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = fmt.Errorf("the file is over the limit of %d MB for a record", MaxSize>>20)

// Origin is the engine and the world that a record was made with.
type Origin struct {
	Format string `json:"format"`
	Engine string `json:"engine"`
	World  string `json:"world"`
	// Edition digests the world's content.
	Edition string `json:"edition"`
}

// OriginOf is this engine, with the world that has that id and that bundle.
func OriginOf(world string, bundle []byte) Origin {
	return Origin{Format: format, Engine: release.Version, World: world, Edition: digest(bundle)}
}

// digest is a short fingerprint of some bytes.
func digest(data []byte) string {
	hash := fnv.New64a()
	_, _ = hash.Write(data) // a hash never fails to write
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Record begins from a Setup, or for a game that was imported or has outlived an edit to its world, from a State.
type Record struct {
	Origin
	Setup *game.Setup `json:"setup,omitempty"`
	State *game.State `json:"state,omitempty"`
	Steps []Step      `json:"commands"`
	// Hash is the state's after the last command.
	Hash string `json:"hash,omitempty"`
}

// Step is a command, and a check on what came of it that is far cheaper than a hash.
type Step struct {
	game.Command
	Check uint32 `json:"check"`
}

// StepOf records a command that has just been applied.
func StepOf(command game.Command, g *game.Game) Step {
	check := uint32(g.Stream)
	for _, figure := range []int{
		g.Clock.Minute, g.Cell.R, g.Cell.C, len(g.Place), len(g.Mode()), g.Hero.HP, g.Hero.XP, g.Hero.Gold,
		len(g.Hero.Bag), len(g.Story.Vars), len(g.Story.Quests), len(g.Story.Active),
	} {
		check = check*16777619 ^ uint32(figure)
	}
	return Step{command, check}
}

// Decode reads a record.
func Decode(data []byte) (*Record, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	var r Record
	data, err := jsonfile.Clean(data)
	if err == nil {
		err = jsonfile.Strict(data, &r)
	}
	switch {
	case data != nil && r.Format != format:
		return nil, errors.New("this is not a record of a game; make one with autoplay --record, or export one from the game's settings")
	case err != nil:
		return nil, fmt.Errorf("the record is damaged: %w", err)
	}
	return &r, nil
}

// Replay plays the record again. Its error names the first command that comes out differently.
func (r *Record) Replay(land game.Land, origin Origin) (*game.Game, error) {
	switch {
	case r.Engine != origin.Engine:
		return nil, fmt.Errorf("the record was made by version %.40s and this is %s; replay it with that version", r.Engine, origin.Engine)
	case r.World != origin.World:
		return nil, fmt.Errorf("the record is of the world %.80q and this is %q; name its folder with --world", r.World, origin.World)
	}
	g, err := r.play(land)
	if err != nil && r.Edition != origin.Edition {
		err = fmt.Errorf("%w; the world has been edited since the record was made", err)
	}
	return g, err
}

func (r *Record) play(land game.Land) (*game.Game, error) {
	g, err := r.begin(land)
	if err != nil {
		return nil, fmt.Errorf("the record cannot begin: %w", err)
	}
	for i, step := range r.Steps {
		if _, err := g.Apply(step.Command); err != nil {
			return nil, fmt.Errorf("command %d (%.80s) differs, and is refused: %w", i+1, step.Action, err)
		}
		if StepOf(step.Command, g).Check != step.Check {
			return nil, fmt.Errorf("command %d (%.80s) differs: it leaves the game in another state", i+1, step.Action)
		}
	}
	if hash := g.Hash(); hash != r.Hash {
		return nil, fmt.Errorf("the last state differs: its hash is %s, and the record has %.40q", hash, r.Hash)
	}
	return g, nil
}

func (r *Record) begin(land game.Land) (g *game.Game, err error) {
	switch {
	case r.Setup != nil:
		g, _, err = game.New(land, *r.Setup)
	case r.State != nil:
		var state game.State
		if state, err = copyOf(r.State); err == nil {
			g, _, err = game.Restore(land, state)
		}
	default:
		err = errors.New("it has neither a setup nor a state")
	}
	return g, err
}

// copyOf shares nothing with its original, so that a replay leaves the record as it was.
func copyOf(original *game.State) (state game.State, err error) {
	data, err := json.Marshal(original)
	if err == nil {
		err = json.Unmarshal(data, &state)
	}
	return state, err
}
