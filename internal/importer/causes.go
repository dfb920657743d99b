package importer

// The causes that head the to-do list.
const (
	causeDead      = "A reference to something that is not there"
	causeDeadCond  = "A condition that can never hold"
	causeFunction  = "A function, which is never run"
	causeNoSchema  = "A quest with no schema, which can now be rolled and completed"
	causeNoEnd     = "A quest with no way to end"
	causeNowRuns   = "Bits that the original never ran, and that run here"
	causeNoTrophy  = "A fish with no trophy"
	causeNoCell    = "A place with no cell"
	causeNoHome    = "A person with no place"
	causeMissing   = "A missing value, filled in"
	causeRange     = "A number out of range"
	causeNoMonster = "A row that gave no monster"
	causeUnread    = "A value that cannot be read"
	causeTwice     = "An id that is given twice"
	causeNoMatch   = "Something that has no counterpart here"
	causeTainted   = "Proposed as voidTainted"
	causeUnmet     = "Monsters that cannot be met yet"
	causeGround    = "A terrain whose ground is a guess"
	causeUnknown   = "An unknown field"
	causeNewWorld  = "A world with no start or ending of its own"
	causeSaveField = "A field of the original's save, which is only a flag here"
)

// The causes of changes that keep the meaning.
const (
	causeIgnored = "Ignored by the original, and moved to legacy"
	causePath    = "A path into the original's save"
	causeRenamed = "A flag whose name is not allowed here"
	causeItem    = "An item that is carried as misc"
	causeBare    = "A check with no outcome, which now sets a flag"
)
