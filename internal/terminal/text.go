package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

const textHelp = `Type the number of an action, or one of these:
more: list the other actions, such as potions, gear and steps
look: show the scene again
hero, bag, quests, journal: read about yourself
go PLACE: travel to a place, by its name
n, s, e, w: take one step on the map
quit: stop; a game begun with --save FILE is saved after every turn`

var errQuit = errors.New("quit")

// textClient shows the game to a person.
type textClient struct {
	*Client
	typesetter
	// listed is the actions by their numbers: the scene's own, and from firstAside on, the others.
	listed     []game.Action
	firstAside int
	// situation is what was last said of where the game stands, so that it is not said twice running.
	situation []words.Line
}

// PlayText plays until the input ends or the player quits.
func (c *Client) PlayText(in io.Reader, out io.Writer) error {
	t := &textClient{Client: c, typesetter: typesetter{out: out}}
	campaign := &c.session.Game.World.Campaign
	t.item("", phrase.Join(": ", campaign.Title, campaign.Subtitle)+"\nType help for the commands.")
	t.gap()
	t.look()
	t.prompt()
	err := eachLine(in, func(line []byte, fault error) error {
		before := t.session
		if fault == nil {
			fault = t.obey(strings.Trim(string(line), "\uFEFF \t"))
		}
		if errors.Is(fault, errQuit) {
			return fault
		}
		if fault != nil {
			t.prose(words.Refusal(fault))
		}
		if t.session != before {
			t.look()
		}
		t.prompt()
		return nil
	})
	if fmt.Fprintln(out); errors.Is(err, errQuit) {
		err = nil
	}
	return cmp.Or(err, c.parting())
}

func (t *textClient) obey(line string) error {
	word, rest, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); word {
	case "":
		t.list(0, t.firstAside)
	case "quit", "q", "exit":
		return errQuit
	case "help", "?":
		heading, commands, _ := strings.Cut(textHelp, "\n")
		t.item("", heading)
		for command := range strings.Lines(commands) {
			t.item("  ", command)
		}
	case "more":
		if t.firstAside == len(t.listed) {
			return errors.New("there is nothing else to do just now")
		}
		t.list(t.firstAside, len(t.listed))
	case "look":
		t.look()
	case "hero", "bag", "quests", "journal":
		for _, entry := range panel(t.session.Game, word) {
			t.item("* ", entry)
		}
	case "n", "s", "e", "w", "north", "south", "east", "west":
		return t.move(game.Command{Action: "step:" + strings.ToUpper(word[:1])})
	case "go":
		return t.goTo(strings.TrimSpace(rest))
	default:
		return t.pick(line)
	}
	return nil
}

func (t *textClient) pick(line string) error {
	number, err := strconv.Atoi(strings.TrimSuffix(line, "."))
	switch {
	case err != nil && !slices.ContainsFunc(t.listed, func(action game.Action) bool { return action.ID == line }):
		return fmt.Errorf("%.80q is not a command here; type a number, or help", line)
	case err != nil:
		return t.act(game.Command{Action: line})
	case t.session.Game.Mode() == game.Lost:
		if err := t.catchUp(); err != nil {
			return err
		}
		return t.showAfter(t.session.Rewind(number))
	case number < 1 || number > len(t.listed):
		return fmt.Errorf("pick a number from 1 to %d", t.firstAside)
	default:
		return t.act(game.Command{Action: t.listed[number-1].ID})
	}
}

// goTo takes a place's id, its name or its town's. Of places that share a name, it takes the nearest.
func (t *textClient) goTo(name string) error {
	g := t.session.Game
	if name == "" {
		return errors.New("say where: go PLACE")
	}
	var place *world.Place
	for i := range g.World.Places {
		other := &g.World.Places[i]
		named := slices.ContainsFunc([]string{other.ID, other.Label, other.Town}, func(known string) bool { return bare(known) == bare(name) })
		if named && (place == nil || game.Distance(g.Cell, other.Cell) < game.Distance(g.Cell, place.Cell)) {
			place = other
		}
	}
	switch {
	case place == nil:
		return fmt.Errorf("the map has no place called %.80q", name)
	case place.Cell == g.Cell && place.ID != g.Place:
		return t.move(game.Command{Action: "enter:" + place.ID})
	default:
		return t.move(game.Command{Action: "travel", Args: game.Args{Place: place.ID}})
	}
}

func bare(name string) string { return strings.TrimPrefix(strings.ToLower(name), "the ") }

func (t *textClient) move(command game.Command) error {
	if t.session.Game.Mode() != game.Roaming {
		return errors.New("you cannot set out just now")
	}
	return t.act(command)
}

func (t *textClient) act(command game.Command) error { return t.showAfter(t.do(command)) }

func (t *textClient) showAfter(err error) error {
	if err == nil {
		t.show(t.session.Latest())
	}
	return err
}

// look shows the whole page, under a description of the place if the page has none and the hero is at leisure.
func (t *textClient) look() {
	g, page := t.session.Game, t.session.Page
	described := slices.ContainsFunc(page, func(line words.Line) bool { return line.Kind == words.Setting })
	if g.Mode() == game.Roaming && g.Here() != nil && !described {
		page = append([]words.Line{{Kind: words.Setting, Head: words.Where(g), Text: g.Description()}}, page...)
	}
	t.situation = nil
	t.show(page)
}

func (t *textClient) show(page []words.Line) {
	g := t.session.Game
	t.page(t.news(page), g.Hero.Name)
	if situation := words.Situation(g); !slices.Equal(situation, t.situation) {
		t.gap()
		t.page(situation, g.Hero.Name)
		t.situation = situation
	}
	t.gap()
	t.hang("", fmt.Sprintf("[%s, %s | %s | HP %d/%d | %s | level %d]",
		words.Date(g), words.Time(g), words.Where(g), g.Hero.HP, g.Hero.HPMax, phrase.Gold(g.Hero.Gold), g.Hero.Level))
	actions := actionsOf(t.session.Game)
	t.listed = slices.DeleteFunc(slices.Clone(actions), func(action game.Action) bool { return action.Aside })
	t.firstAside = len(t.listed)
	t.listed = append(t.listed, slices.DeleteFunc(actions, func(action game.Action) bool { return !action.Aside })...)
	t.list(0, t.firstAside)
	if others := len(t.listed) - t.firstAside; others > 0 {
		t.hang("    ", "Type more for "+phrase.Count(others, "other action")+".")
	}
	if g.Mode() == game.Lost {
		t.offerMornings()
	}
}

func (t *textClient) offerMornings() {
	var days []string
	for _, day := range t.session.Mornings() {
		days = append(days, strconv.Itoa(day))
	}
	if days == nil {
		t.prose("This run is over. Type quit.")
		return
	}
	t.prose("To play on from a morning, type its day: " + strings.Join(days, ", ") + ".")
}

func (t *textClient) list(from, to int) {
	for i, action := range t.listed[from:to] {
		text := action.Label
		if terms := phrase.Join("; ", action.Odds, action.Cost, action.Note, action.Warning); terms != "" {
			text += " [" + terms + "]"
		}
		if !action.Enabled {
			text += " [closed: " + action.Why + "]"
		}
		t.item(fmt.Sprintf("%2d. ", from+i+1), text)
	}
}
