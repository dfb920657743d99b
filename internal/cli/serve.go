package cli

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"codexofconquest/internal/game"
	"codexofconquest/internal/page"
	"codexofconquest/internal/record"
	"codexofconquest/internal/server"
	"codexofconquest/internal/storage/disk"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/webapp"
)

const (
	loopback  = "127.0.0.1"
	usualPort = "1366"
)

// serve runs the browser game until it is interrupted.
func serve(cmd *cobra.Command, land game.Land, origin record.Origin, seed func() uint32, options playOptions) error {
	dir := cmp.Or(options.saves, filepath.Join(xdg.DataHome, "codex-of-conquest", "saves"))
	store, err := disk.Open(dir)
	if err != nil {
		return fmt.Errorf("%w; name another folder with --saves", err)
	}
	listener, err := listen(options.addr)
	if err != nil {
		return fmt.Errorf("%w; name another address with --addr, such as %s:8080", err, loopback)
	}
	app := lockedApp{webapp.New(land, origin, store, seed), store}
	handler, err := server.Handler(ui.Shell(land.World), app, cmp.Or(options.addr, listener.Addr().String()))
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	address := "http://" + listener.Addr().String() + "/"
	fmt.Fprintf(cmd.OutOrStdout(), "%s is at %s\nSaves are kept in %s. Press Ctrl+C to stop.\n", land.World.Campaign.Title, address, dir)
	if !options.noOpen {
		go func() {
			if browser.OpenURL(address) != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "No browser could be opened from here. Open that address in yours.")
			}
		}()
	}
	return server.Serve(ctx, listener, handler)
}

// listen takes the usual port if it is free. An address with no host stays on this machine.
func listen(addr string) (net.Listener, error) {
	if host, port, err := net.SplitHostPort(addr); err == nil && host == "" {
		addr = net.JoinHostPort(loopback, port)
	}
	listener, err := net.Listen("tcp", cmp.Or(addr, net.JoinHostPort(loopback, usualPort)))
	if err != nil && addr == "" {
		return net.Listen("tcp", net.JoinHostPort(loopback, "0"))
	}
	return listener, err
}

// lockedApp takes turns with any other process that uses the same saves.
type lockedApp struct {
	app   page.App
	store *disk.Store
}

// Handle plays on without the lock where it cannot be had, as in a read-only folder: the page warns if saving fails.
func (l lockedApp) Handle(request []byte) []byte {
	if unlock, err := l.store.Lock(); err == nil {
		defer unlock()
	}
	return l.app.Handle(request)
}
