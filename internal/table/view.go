package table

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

// PlayersView leaves out hidden combatants, notes, durations, AC and HP.
func PlayersView(s State) View {
	view := View{Round: s.Round, Rows: []Row{}}
	for _, c := range s.Combatants {
		if c.Hidden {
			continue
		}
		row := Row{Name: c.Name, Side: c.Side, Active: c.ID == s.Active, Health: c.Health()}
		for _, effect := range c.Effects {
			row.Effects = append(row.Effects, Effect{Name: effect.Name, Level: effect.Level}.Label())
		}
		if c.Concentration != "" {
			row.Effects = append(row.Effects, "concentrating")
		}
		view.Rows = append(view.Rows, row)
	}
	return view
}

// Health reads "unhurt", "hurt", "bloodied" (at half), "near death" (at a quarter), "dying", "stable" or "dead".
func (c *Combatant) Health() string {
	switch most := c.MaxHP(); {
	case c.Dead:
		return "dead"
	case c.Stable:
		return "stable"
	case c.HP == 0:
		return "dying"
	case c.HP >= most:
		return "unhurt"
	case 4*c.HP <= most:
		return "near death"
	case 2*c.HP <= most:
		return "bloodied"
	default:
		return "hurt"
	}
}
