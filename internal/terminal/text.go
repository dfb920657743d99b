package terminal

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/mitchellh/go-wordwrap"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
)

const (
	textWidth = 88
	textHelp  = `Type a number, or an action's id. Also:
  n, s, e, w     take a step            go PLACE   travel to a place, by its id
  more           list the other actions look       show the scene again
  hero, bag, quests, journal            help, quit`
)

var errQuit = errors.New("quit")

// textClient shows the game to a person.
type textClient struct {
	*Client
	out    io.Writer
	listed []game.Action
}

// PlayText plays until the input ends or the player quits.
func (c *Client) PlayText(in io.Reader, out io.Writer) error {
	t := &textClient{Client: c, out: out}
	campaign := &c.session.Game.World.Campaign
	t.say(phrase.Join(": ", campaign.Title, campaign.Subtitle) + "\nType help for the commands.\n")
	t.show()
	fmt.Fprint(out, "> ")
	err := c.eachLine(in, func(line []byte, fault error) error {
		if fault == nil {
			fault = t.obey(strings.Trim(string(line), "\uFEFF \t\r\n"))
		}
		if errors.Is(fault, errQuit) {
			return fault
		}
		if fault != nil {
			t.say(strings.TrimSuffix(phrase.Capital(fault.Error()), ".") + ".")
		}
		fmt.Fprint(out, "> ")
		return nil
	})
	if errors.Is(err, errQuit) {
		return c.session.Unsaved
	}
	return err
}

func (t *textClient) obey(line string) error {
	word, rest, _ := strings.Cut(line, " ")
	g := t.session.Game
	switch word = strings.ToLower(word); word {
	case "":
	case "quit", "q", "exit":
		return errQuit
	case "help", "?":
		fmt.Fprintln(t.out, textHelp)
	case "more":
		t.list(true)
	case "look":
		t.session.Fresh, t.situation = 0, nil
		t.show()
	case "hero", "bag", "quests", "journal":
		t.say(strings.Join(panel(g, word), "\n"))
	case "n", "s", "e", "w":
		return t.act(game.Command{Action: "step:" + strings.ToUpper(word)})
	case "go":
		return t.act(game.Command{Action: "travel", Args: game.Args{Place: strings.TrimSpace(rest)}})
	default:
		return t.pick(line)
	}
	return nil
}

func (t *textClient) pick(line string) error {
	number, err := strconv.Atoi(line)
	switch {
	case err != nil:
		return t.act(game.Command{Action: line})
	case t.session.Game.Mode() == game.Lost:
		return t.showAfter(t.session.Rewind(number))
	case number < 1 || number > len(t.listed):
		return fmt.Errorf("pick a number from 1 to %d", len(t.listed))
	default:
		return t.act(game.Command{Action: t.listed[number-1].ID})
	}
}

func (t *textClient) act(command game.Command) error { return t.showAfter(t.do(command)) }

func (t *textClient) showAfter(err error) error {
	if err == nil {
		t.show()
	}
	return err
}

func (t *textClient) show() {
	g := t.session.Game
	for _, line := range t.news() {
		if text := line.Plain(g.Hero.Name); line.Kind == words.Gain || line.Kind == words.Roll || line.Kind == words.Note {
			t.say("* " + text)
		} else {
			t.say("\n" + strings.ReplaceAll(text, "\n", "\n\n") + "\n")
		}
	}
	t.say(fmt.Sprintf("\n[%s, %s | %s | HP %d/%d | %s | level %d]",
		words.Date(g), words.Time(g), words.Where(g), g.Hero.HP, g.Hero.HPMax, phrase.Gold(g.Hero.Gold), g.Hero.Level))
	t.list(false)
	if days := t.session.Mornings(); g.Mode() == game.Lost && len(days) > 0 {
		t.say(fmt.Sprintf("Type a day from %d to %d to play on from its morning.", days[0], days[len(days)-1]))
	}
}

// list numbers the scene's own actions, or the others.
func (t *textClient) list(aside bool) {
	t.listed = nil
	for _, action := range t.actions() {
		if action.Aside != aside {
			continue
		}
		t.listed = append(t.listed, action)
		text := fmt.Sprintf("%2d. %s", len(t.listed), action.Label)
		if terms := phrase.Join("; ", action.Odds, action.Cost, action.Note, action.Warning); terms != "" {
			text += " (" + terms + ")"
		}
		if !action.Enabled {
			text += " [closed: " + action.Why + "]"
		}
		t.say(text)
	}
}

// say writes text with its lines wrapped. Control characters go, so that no world or name can drive the terminal.
func (t *textClient) say(text string) {
	text = strings.Map(func(letter rune) rune {
		if unicode.IsControl(letter) && letter != '\n' {
			return ' '
		}
		return letter
	}, text)
	fmt.Fprintln(t.out, wordwrap.WrapString(text, textWidth))
}
