package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"codexofconquest/internal/builder"
	"codexofconquest/internal/editor"
	"codexofconquest/internal/server"
	"codexofconquest/internal/worldedit"
)

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "edit --world DIR", Short: "Edit a world in your browser", Args: cobra.NoArgs,
		Long: "Open a world in the editor, with its map, forms, preview and export. Scripts can use the authoring API under /api.\n\n" +
			"To listen beyond this machine, put a secret in WBAPI_TOKEN. A browser asks for it as the password.",
	}
	dir := cmd.Flags().String("world", "", "the folder of the world to edit")
	_ = cmd.MarkFlagDirname("world") // fails only for a flag that does not exist
	addr := cmd.Flags().String("addr", loopback+":1367", "the address to listen on")
	noOpen := cmd.Flags().Bool("no-open", false, "do not open a browser")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *dir == "" {
			return errors.New("name the world to edit with --world DIR; conquest init DIR makes one")
		}
		host, port, err := net.SplitHostPort(*addr)
		if err != nil {
			return fmt.Errorf("--addr needs a host and a port, such as %s:1367: %w", loopback, err)
		}
		options := builder.Options{Addr: net.JoinHostPort(cmp.Or(host, loopback), port), Token: os.Getenv("WBAPI_TOKEN")}
		if options.Token == "" && builder.NeedsToken(options.Addr) {
			return fmt.Errorf("other machines could change your files through %s; put a long secret in WBAPI_TOKEN first", *addr)
		}
		return edit(cmd, *dir, options, !*noOpen)
	}
	return cmd
}

// edit serves the editor and the authoring API until it is interrupted.
func edit(cmd *cobra.Command, dir string, options builder.Options, open bool) error {
	ws, err := worldedit.Open(dir)
	if err != nil {
		return err
	}
	listener, err := listen(options.Addr)
	if err != nil {
		return fmt.Errorf("%w; name another address with --addr, such as %s:8080", err, loopback)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	address := "http://" + listener.Addr().String() + "/"
	fmt.Fprintf(cmd.OutOrStdout(), "The editor for %s is at %s\nIts API is at %[2]sapi/\n", dir, address)
	if options.Token != "" {
		fmt.Fprintln(cmd.OutOrStdout(), "When the browser asks, give any name, and WBAPI_TOKEN as the password.")
	}
	fmt.Fprintln(cmd.OutOrStdout(), "Press Ctrl+C to stop.")
	if ws.Snapshot().Err() != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "This world has faults, which %sfindings lists.\n", address)
	}
	if open {
		go func() {
			if browser.OpenURL(address) != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "No browser could be opened from here. Open that address in yours.")
			}
		}()
	}
	options.Pages = editor.Handler(ws, editorPages()...)
	return server.Serve(ctx, listener, builder.Handler(ws, options))
}
