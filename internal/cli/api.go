package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"codexofconquest/internal/apiclient"
)

func apiCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "api VERB", Short: "Read and change a world through a running conquest edit", Args: cobra.ArbitraryArgs}
	cmd.Long = cmd.Short + `.

TYPE is node, quest, monster, npc or terrain. In FIELD=VALUE, the value is JSON if it reads as JSON, and
otherwise text. With no FIELD=VALUE, or with a - among them, a JSON object is read from standard input.`
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		return fmt.Errorf("%q is not a verb; conquest api --help lists them", args[0])
	}
	cmd.PersistentFlags().String("server", "", "the server's `URL` (default: $WBAPI_URL, or else "+apiclient.DefaultServer+")")
	cmd.PersistentFlags().String("token", "", "the server's token, if it has one (default: $WBAPI_TOKEN)")
	cmd.PersistentFlags().Bool("json", false, "print only JSON, as every verb does already")
	// A query parameter such as has_drop can be written either way.
	cmd.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.NewReplacer("_", "-", "dryRun", "dry-run").Replace(name))
	})
	for _, verb := range slices.Concat(readingVerbs(), writingVerbs()) {
		cmd.AddCommand(verb.command())
	}
	return cmd
}

// verb is a subcommand of api.
type verb struct {
	// use is the verb's name and arguments. One in brackets may be left out, and one with … repeated.
	use, short string
	params     []param
	// tagged adds --etag, and guarded adds --if-match.
	tagged, guarded bool
	request         requester
	verbs           []verb
}

// requester makes a verb's call.
type requester func(verbInput) (apiclient.Request, error)

// verbInput is what a verb was given. A requester may add to the query.
type verbInput struct {
	args  []string
	stdin io.Reader
	query url.Values
	// needed counts the arguments that cannot be left out, and misused is the error that shows them.
	needed  int
	misused error
}

// param is a query parameter, and the flag of the same name. A switch needs no value.
type param struct {
	name, help string
	isSwitch   bool
}

func (v verb) command() *cobra.Command {
	cmd := &cobra.Command{Use: v.use, Short: v.short, Args: cobra.ArbitraryArgs, RunE: v.run}
	for _, inner := range v.verbs {
		cmd.AddCommand(inner.command())
	}
	for _, param := range v.params {
		if param.isSwitch {
			cmd.Flags().Bool(param.name, false, param.help)
		} else {
			cmd.Flags().String(param.name, "", param.help)
		}
	}
	if v.tagged {
		cmd.Flags().Bool("etag", false, "print only the ETag, for --if-match")
	}
	if v.guarded {
		cmd.Flags().String("if-match", "", "refuse if the record has changed since it had this `ETag`")
	}
	return cmd
}

// call makes the request that the command line asks for.
func (v verb) call(cmd *cobra.Command, args []string) (apiclient.Request, error) {
	most := strings.Count(v.use, " ")
	in := verbInput{
		args: args, stdin: pipedInput(cmd), query: url.Values{}, needed: most - strings.Count(v.use, "["),
		misused: fmt.Errorf("the arguments do not fit; write: %s %s", cmd.Parent().CommandPath(), v.use),
	}
	if len(args) < in.needed || len(args) > most && !strings.Contains(v.use, "…") {
		return apiclient.Request{}, in.misused
	}
	for _, param := range v.params {
		if flag := cmd.Flags().Lookup(param.name); flag.Changed {
			in.query.Set(param.name, flag.Value.String())
		}
	}
	request, err := v.request(in)
	request.Query = in.query
	return request, err
}

func (v verb) run(cmd *cobra.Command, args []string) error {
	flags := cmd.Flags()
	given := func(name string) string {
		if !flags.Changed(name) {
			return ""
		}
		return flags.Lookup(name).Value.String()
	}
	// An unset shell variable must not send a write to another server, or send it unguarded.
	for _, name := range []string{"server", "if-match"} {
		if flags.Changed(name) && given(name) == "" {
			return fmt.Errorf("--%s is empty; give it a value, or leave it out", name)
		}
	}
	server := cmp.Or(given("server"), os.Getenv("WBAPI_URL"), apiclient.DefaultServer)
	client, err := apiclient.New(server, cmp.Or(given("token"), os.Getenv("WBAPI_TOKEN")))
	if err != nil {
		return err
	}
	request, err := v.call(cmd, args)
	if err != nil {
		return err
	}
	request.IfMatch = given("if-match")
	answer, err := client.Do(cmd.Context(), request)
	if err != nil {
		return err
	}
	if given("etag") == "true" {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), answer.ETag)
		return err
	}
	return printAnswer(cmd.OutOrStdout(), answer.Body)
}

// pipedInput is empty at a terminal, where waiting for a body would look like a hang.
func pipedInput(cmd *cobra.Command) io.Reader {
	if file, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return strings.NewReader("")
	}
	return cmd.InOrStdin()
}

func printAnswer(out io.Writer, body []byte) error {
	var indented bytes.Buffer
	if json.Indent(&indented, body, "", "  ") == nil {
		body = indented.Bytes()
	}
	_, err := fmt.Fprintf(out, "%s\n", bytes.TrimRight(body, "\n"))
	return err
}
