package table

import (
	"errors"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

// The signatures below are settled; their bodies are on the way.

var errPending = errors.New("not built yet")

type reducer struct{}

// Apply is the reducer. It never changes the state that it is given.
func Apply(w *world.World, s State, c Command) (State, []Entry, error) { return s, nil, errPending }

// Session is a table with its history.
type Session struct{ State State }

// Do applies a command, and gives the entries that it wrote.
func (s *Session) Do(w *world.World, c Command) ([]Entry, error) { return nil, errPending }

// Undo takes back the last command, and says what that was.
func (s *Session) Undo() (string, error) { return "", errPending }

// Redo does again what Undo took back.
func (s *Session) Redo() (string, error) { return "", errPending }

// Labels say what Undo and Redo would do, or are "".
func (s *Session) Labels() (undo, redo string) { return "", "" }

// File has one of an Encounter (with its history, in an autosave), a Party, or Monsters.
type File struct {
	Name      string
	Encounter *State
	Party     []Combatant
	Monsters  []srd.Block
	// Skipped says which monsters of an SRD file could not be read, and why.
	Skipped []string
}

// MaxFileSize is the most bytes that a file may have.
const MaxFileSize = 8 << 20

// File is the session with its history, for the autosave.
func (s *Session) File() File { return File{} }

// Session resumes a file that has an Encounter.
func (f File) Session() Session { return Session{} }

// EncounterFile is the encounter alone, to export. Import it with Load.
func EncounterFile(name string, s State) File { return File{} }

// PartyFile is the party alone, to keep or export. Import it with AddParty.
func PartyFile(name string, s State) File { return File{} }

// Encode writes a file.
func Encode(f File) ([]byte, error) { return nil, errPending }

// Decode reads a file of ours, or 5e SRD JSON as Monsters.
func Decode(data []byte) (File, error) { return File{}, errPending }

// Query narrows the bestiary. Each part may be "".
type Query struct {
	Name, Terrain string
	Tier          world.Tier
}

// Search lists the matching monsters of the world, then of a library loaded from files, the best names first.
func Search(w *world.World, library []srd.Block, q Query) []srd.Block { return nil }

// Terrains lists those that have monsters.
func Terrains(w *world.World) []*world.Terrain { return nil }

// BlockOf is a monster of the world as a stat block.
func BlockOf(w *world.World, m *world.Monster) srd.Block { return srd.Block{} }

// Chance is one kind of attack before it is rolled.
type Chance struct {
	Action, Count string
	ToHit, AC     int
	Mode          dice.Mode
	// Why gives the conditions that bear on it: "Goblin 2 is prone: advantage".
	Why       []string
	Hit, Crit int // percent
	Damage    string
}

// Preview gives the chances of an attack: one for each kind in a multiattack.
func Preview(s State, a Attack) ([]Chance, error) { return nil, errPending }

// Forecast is how the fight would go from here. Win, Down (a hero drops to 0) and Strain (the party's HP lost) are percent.
type Forecast struct {
	Difficulty        world.Tier
	Fights            int
	Win, Down, Strain int
	Rounds            float64
	// Assumed says who was given a stand-in attack.
	Assumed []string
}

// Simulate plays the fight out many times, on dice of its own. It takes tens of milliseconds.
func Simulate(s State) (Forecast, error) { return Forecast{}, errPending }

// View is all that the players may see. Active is set on no row during a hidden enemy's turn.
type View struct {
	Round int   `json:"round"`
	Rows  []Row `json:"rows"`
}

// Row is a combatant as the players see it.
type Row struct {
	Name    string   `json:"name"`
	Side    Side     `json:"side"`
	Active  bool     `json:"active,omitempty"`
	Health  string   `json:"health"`
	Effects []string `json:"effects,omitempty"`
}

// PlayersView leaves out hidden combatants, and every number.
func PlayersView(s State) View { return View{} }

// Health reads "unhurt", "hurt", "bloodied", "near death", "dying", "stable" or "dead".
func (c *Combatant) Health() string { return "" }

// MaxHP is the block's, halved by deep exhaustion.
func (c *Combatant) MaxHP() int { return c.Block.HP }

// Label reads "prone", "exhaustion 2" or "Bless (3 rounds)".
func (e Effect) Label() string { return e.Name }

// Condition is one of 5e's, with what it does in a line.
type Condition struct{ Name, Rule string }

// Conditions lists all fifteen.
func Conditions() []Condition { return nil }

// DamageTypes lists 5e's thirteen.
func DamageTypes() []string { return nil }

func (Add) apply(*reducer) error            { return errPending }
func (AddParty) apply(*reducer) error       { return errPending }
func (Load) apply(*reducer) error           { return errPending }
func (RollEncounter) apply(*reducer) error  { return errPending }
func (Remove) apply(*reducer) error         { return errPending }
func (Edit) apply(*reducer) error           { return errPending }
func (RollInitiative) apply(*reducer) error { return errPending }
func (Move) apply(*reducer) error           { return errPending }
func (Next) apply(*reducer) error           { return errPending }
func (End) apply(*reducer) error            { return errPending }
func (Rest) apply(*reducer) error           { return errPending }
func (Clear) apply(*reducer) error          { return errPending }
func (Damage) apply(*reducer) error         { return errPending }
func (Heal) apply(*reducer) error           { return errPending }
func (Attack) apply(*reducer) error         { return errPending }
func (Save) apply(*reducer) error           { return errPending }
func (Use) apply(*reducer) error            { return errPending }
func (Check) apply(*reducer) error          { return errPending }
func (Afflict) apply(*reducer) error        { return errPending }
func (Cure) apply(*reducer) error           { return errPending }
func (DeathSave) apply(*reducer) error      { return errPending }
func (Stabilise) apply(*reducer) error      { return errPending }
func (Concentrate) apply(*reducer) error    { return errPending }
func (Answer) apply(*reducer) error         { return errPending }
func (Roll) apply(*reducer) error           { return errPending }
func (Note) apply(*reducer) error           { return errPending }
