package realm

import (
	"encoding/json"
	"slices"
	"strconv"

	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/world"
)

// roomOf names a cell, for presence and for talk.
func roomOf(cell world.Cell) string { return strconv.Itoa(cell.R) + "," + strconv.Itoa(cell.C) }

func (h *live) player() Player {
	return Player{Who: h.who(), Level: h.game.Hero.Level, Cell: h.game.Cell, Place: h.game.Place}
}

func (s *Service) announce(h *live) {
	data, _ := json.Marshal(h.player()) // a player is plain data
	s.store.Announce(store.Presence{ID: h.pid, Cell: roomOf(h.game.Cell), Rev: h.rev, Data: data}, s.config.Idle)
}

func playerOf(presence store.Presence) (player Player) {
	_ = json.Unmarshal(presence.Data, &player) // only announce writes these
	return player
}

func playersOf(presences []store.Presence) []Player {
	players := make([]Player, len(presences))
	for i, presence := range presences {
		players[i] = playerOf(presence)
	}
	return players
}

// Online lists everyone who is on, in order of pid.
func (s *Service) Online() []Player { return playersOf(s.store.Everyone()) }

// MostNearby is the most players that Nearby lists.
const MostNearby = 100

// Nearby lists the other players in a hero's cell, in order of pid.
func (s *Service) Nearby(view View) []Player {
	return playersOf(s.others(view.PID, view.Game.Cell, MostNearby))
}

func (s *Service) others(pid string, cell world.Cell, most int) []store.Presence {
	some, _ := s.store.InCell(roomOf(cell), most+1)
	some = slices.DeleteFunc(some, func(presence store.Presence) bool { return presence.ID == pid })
	return some[:min(most, len(some))]
}

// company counts a hero's allies in a cell.
func (s *Service) company(pid string, cell world.Cell) int {
	return len(s.others(pid, cell, s.config.Land.World.Rules.Combat.MostAllies))
}
