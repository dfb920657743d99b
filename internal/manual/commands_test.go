package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/cli"
)

// command is what `conquest help` says of one.
type command struct {
	flags []string
	subs  map[string]*command
}

var (
	listedCommands = regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	listedCommand  = regexp.MustCompile(`(?m)^  (\S+)`)
	listedFlags    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`)
)

func help(t *testing.T, names []string) string {
	t.Helper()
	out, err := os.Create(filepath.Join(t.TempDir(), "help"))
	if err != nil {
		t.Fatal(err)
	}
	args, stdout := os.Args, os.Stdout
	os.Args, os.Stdout = slices.Concat([]string{"conquest"}, names, []string{"--help"}), out
	code := cli.Main()
	os.Args, os.Stdout = args, stdout
	text, err := os.ReadFile(out.Name())
	if closeErr := out.Close(); code != 0 || err != nil || closeErr != nil {
		t.Fatalf("the help of %v exits with %d: %v, %v", names, code, err, closeErr)
	}
	return string(text)
}

func readCommand(t *testing.T, names ...string) *command {
	t.Helper()
	text, cmd := help(t, names), &command{subs: map[string]*command{}}
	for _, match := range listedFlags.FindAllStringSubmatch(text, -1) {
		cmd.flags = append(cmd.flags, match[1], dashed(match[2]))
	}
	for _, name := range captures(listedCommand, strings.Join(captures(listedCommands, text), "")) {
		cmd.subs[name] = readCommand(t, slices.Concat(names, []string{name})...)
	}
	return cmd
}

// dashed spells a flag one way, since those of `conquest api` take either.
func dashed(flag string) string { return strings.ReplaceAll(flag, "_", "-") }

// offers reports whether the command, or one beneath it, has the flag.
func (c *command) offers(flag string) bool {
	for _, sub := range c.subs {
		if sub.offers(flag) {
			return true
		}
	}
	return slices.Contains(c.flags, flag)
}

var (
	quoted     = regexp.MustCompile(`'[^'\n]*'|"[^"\n]*"`)
	invocation = regexp.MustCompile(`(?m)(?:^ *|[$|&;] +|\$\(|=\S+ +|\./(?:cmd/)?)conquest((?: +[^ \n#|&;<>)][^ \n;)]*)*)(?:$|[ ;)])`)
	shownFlag  = regexp.MustCompile(`(?:^|[ \[])(--[a-zA-Z][\w-]*|-[a-z]\b)`)
	lowerWord  = regexp.MustCompile(`^[a-z][a-z-]*$`)
)

// fault says what is wrong with the arguments of a command, if anything.
func (c *command) fault(arguments string) string {
	words := strings.Fields(arguments)
	for ; len(c.subs) > 0 && len(words) > 0 && lowerWord.MatchString(words[0]); words = words[1:] {
		if c = c.subs[words[0]]; c == nil {
			return "there is no command " + words[0]
		}
	}
	for _, flag := range captures(shownFlag, strings.Join(words, " ")) {
		if !slices.Contains(c.flags, dashed(flag)) {
			return "it has no flag " + flag
		}
	}
	return ""
}

func TestEveryCommandAndFlagShownExists(t *testing.T) {
	conquest, checked := readCommand(t), 0
	for _, p := range readPages(t) {
		spans := captures(span, p.prose())
		shown := captures(invocation, quoted.ReplaceAllString(strings.Join(append(captures(fence, p.text), spans...), "\n"), "TEXT"))
		for _, code := range spans {
			// Prose leaves out the program, as in `play --json`, or the command too, as in `--seed N`.
			if first, _, _ := strings.Cut(code, " "); conquest.subs[first] != nil && strings.Contains(code, "--") {
				shown = append(shown, " "+code)
			} else if strings.HasPrefix(strings.TrimPrefix(code, "["), "--") {
				for _, flag := range captures(shownFlag, code) {
					if !conquest.offers(dashed(flag)) {
						t.Errorf("%s shows %s, which no command has", p.name, flag)
					}
				}
			}
		}
		for _, arguments := range shown {
			if fault := conquest.fault(arguments); fault != "" {
				t.Errorf("%s shows `conquest%s`, but %s", p.name, arguments, fault)
			}
		}
		checked += len(shown)
	}
	if checked < len(conquest.subs) {
		t.Errorf("found only %d commands in the manual", checked)
	}
}
