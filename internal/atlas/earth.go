package atlas

import (
	_ "embed" // for the grid of grounds

	"codexofconquest/internal/world"
)

// earth has a line for each row and a letter for each cell. Its coast is computed from Natural Earth
// (naturalearthdata.com, public domain), with the straits that one degree closes opened by hand:
// Dover, Gibraltar, the Sound, the Bosporus and the Bab-el-Mandeb. The grounds are our own painting.
//
//go:embed earth.txt
var earth string

// lineLength allows for a checkout that ends its lines with CRLF.
var lineLength = len(earth) / world.Rows

const seaLetter = '.'

var groundOfLetter = [256]world.Ground{
	seaLetter: world.Sea,
	'p':       "plains",
	'f':       "forest",
	't':       "taiga",
	'u':       "tundra",
	'i':       "ice",
	'h':       "highlands",
	'M':       "mountains",
	's':       "steppe",
	'v':       "savanna",
	'd':       "desert",
	'w':       "swamp",
	'j':       "jungle",
	'b':       "beach",
}

func (s spot) letter() byte {
	c := s.cell()
	return earth[c.R*lineLength+c.C]
}

func (s spot) isLand() bool { return s.letter() != seaLetter }
