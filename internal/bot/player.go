package bot

import (
	"codexofconquest/internal/game"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// player is the policy, and all that it remembers during one run.
type player struct {
	*index
	controls
	planner
	// g is the game without its stream. It is only ever read.
	g    *game.Game
	host quest.Host
	goal Goal
	// terms are those of Options.
	terms *world.Cond
	turn  turn

	wishes map[*world.Cond]wish
	agenda *agenda
	// finish and best are the latest plans for an ending and for the best one.
	finish, best *plan
	doing        chore
	tries        map[taskKey]int
	putOff       map[string]int

	today int
	// hurried leaves out all that finishing does not need. lyingLow fights nothing but the quarry.
	hurried, lyingLow bool
	// bold takes a fight at any odds, when there is no way to better them. fleeing means to lose the one in hand.
	bold, fleeing bool
	// luckless has given up on what comes only by the luck of a drop.
	luckless bool
	fitness
	shopped shopping
}

func newPlayer(x *index, c controls, options Options, t turn) *player {
	return &player{
		index: x, controls: c, g: c.look(), host: c.look().Quests().Host, goal: options.Goal, terms: options.Terms, turn: t,
		planner: planner{plans: map[need]memo{}}, wishes: map[*world.Cond]wish{}, agenda: newAgenda(),
		doing: chore{task: &task{}}, tries: map[taskKey]int{}, putOff: map[string]int{},
	}
}

// play goes on until the run is over or nothing is left to do.
func (p *player) play() {
	for p.settle(); p.alive(); p.settle() {
		p.think()
		next, found := p.pick()
		if !found {
			return
		}
		p.doing, p.bold = next, false
		if !p.perform(next.task) {
			p.tries[next.key()]++
		}
	}
}

func (p *player) alive() bool {
	return !p.spent() && p.g.Defeat == "" && (p.g.Finish == nil || p.goal == All)
}

func (p *player) command(command game.Command) bool {
	p.gauged = false
	return p.send(command)
}

func (p *player) act(action string) bool { return p.command(game.Command{Action: action}) }

// do takes an action, sees to all that it sets off, and reports whether the game took it.
func (p *player) do(action string) bool {
	taken := p.alive() && p.act(action)
	p.respond()
	return taken
}

// respond answers whatever is pressing: a fight, a scene, a level or the last page.
func (p *player) respond() {
	for p.alive() {
		switch p.g.Mode() {
		case game.PreBattle:
			p.sizeUp()
		case game.Battle:
			p.strike()
		case game.Dying:
			p.act("save")
		case game.Victory, game.Ended:
			p.act("continue")
		case game.Levelling:
			p.levelUp()
		case game.InScene:
			p.answer()
		default:
			return
		}
	}
}

// settle responds, and then takes leave of whatever the hero is attending to.
func (p *player) settle() {
	for p.respond(); p.alive() && p.g.Mode() != game.Roaming; {
		p.do("leave")
	}
}

func (p *player) levelUp() {
	sheet := p.g.Sheet()
	if !sheet.PointsDue() {
		p.act("levelup")
		return
	}
	order := []world.Ability{world.STR, world.CON, world.DEX, world.WIS, world.INT, world.CHA}
	if sheet.Scores.DEX > sheet.Scores.STR {
		order[0], order[2] = world.DEX, world.STR
	}
	var best world.Ability
	for _, ability := range order {
		wanted := p.agenda.wanted[fact{kind: scoreOf(ability)}]
		if sheet.CanRaise(ability) && (best == "" || wanted > p.agenda.wanted[fact{kind: scoreOf(best)}]) {
			best = ability
		}
	}
	p.act("raise:" + string(best))
}
