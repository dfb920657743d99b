package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/host"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/web"
	"codexofconquest/internal/server"
)

// headerWait allows for a slow network, and for a proxy that connects ahead of need.
const headerWait = 15 * time.Second

// realmServer is what conquest serve is told.
type realmServer struct {
	place  *realmPlace
	config realm.Config
	host   host.Options
}

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve a shared realm, in which people play together", Args: cobra.NoArgs,
		Long: "Serve a shared realm, in which people play together in their browsers.\n\n" +
			"It keeps the heroes in a folder, or with --nats, in a NATS cluster that any number of servers can share.\n" +
			"conquest realm backs it up, restores it, and mutes and bans players.",
	}
	source, flags := worldFlag(cmd), cmd.Flags()
	r := realmServer{place: realmFlags(cmd), config: realm.Config{Limits: realm.DefaultLimits()}}
	flags.StringVar(&r.host.Addr, "addr", loopback+":1368", "the address to listen on; 0.0.0.0:1368 lets other machines in")
	flags.StringVar(&r.config.Invite, "invite", "", "a code that a new hero must give (or set CONQUEST_INVITE)")
	flags.BoolVar(&r.config.BehindProxy, "behind-proxy", false, "take each caller's address from X-Forwarded-For (implied by an https --public-url)")
	public := flags.String("public-url", "", "the address that players use, if it is another, such as https://realm.example.org")
	level := flags.String("log-level", "info", "debug, info, warn or error; debug logs every request")
	unlimited := flags.Bool("no-address-limits", false, "lift the limits on each address, for a load test or a crowd behind one router")
	flags.Bool("no-open", false, "has no effect: a realm's server never opens a browser")
	_ = flags.MarkHidden("no-open") // fails only for a flag that does not exist

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		var least slog.Level
		if least.UnmarshalText([]byte(*level)) != nil {
			return fmt.Errorf("--log-level must be debug, info, warn or error, not %q", *level)
		}
		r.config.Log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: least}))
		slog.SetDefault(r.config.Log) // for what net/http reports
		r.config.Invite = strings.TrimSpace(cmp.Or(r.config.Invite, os.Getenv("CONQUEST_INVITE")))
		if *unlimited {
			r.config.Limits = r.config.Limits.WithoutAddressLimits()
		}
		if *public != "" {
			if r.host.Public, err = host.ParsePublic(*public); err != nil {
				return fmt.Errorf("--public-url: %w", err)
			}
			r.config.BehindProxy = r.config.BehindProxy || r.host.Public.Scheme == "https"
		}
		if r.config.Land, _, err = source.land(); err != nil {
			return err
		}
		return r.run(cmd)
	}
	return cmd
}

// run serves until it is interrupted, and then lets the requests under way finish.
func (r *realmServer) run(cmd *cobra.Command) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300) // On a small machine each collection delays commands, and memory is the cheaper of the two.
	}
	listener, err := listen(r.host.Addr)
	if err != nil {
		return fmt.Errorf("%w; name another address with --addr, such as %s:8080", err, loopback)
	}
	defer func() { _ = listener.Close() }() // Serve has usually closed it already

	r.host.Metrics = host.NewMetrics()
	r.place.Log, r.place.Observe = r.config.Log, r.host.Metrics.Store
	s, err := r.place.open(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	handler, err := r.handler(ctx, s)
	if err != nil {
		return err
	}
	defer r.host.Service.Close()
	context.AfterFunc(ctx, func() {
		r.config.Log.Info("stopping")
		r.host.Service.Close()
	})
	r.announce(cmd, listener.Addr())
	return server.ServeWaiting(ctx, listener, handler, headerWait)
}

func (r *realmServer) handler(ctx context.Context, s *store.Store) (http.Handler, error) {
	err := host.Claim(ctx, s, r.config.Land.World.Campaign.ID)
	if err != nil {
		return nil, err
	}
	r.config.Store, r.host.Store = s, s
	if r.host.Service, err = realm.New(ctx, r.config); err != nil {
		return nil, err
	}
	page, err := web.Handler(r.host.Service)
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle("/", page)
	routes.Handle(api.Prefix, api.New(r.host.Service))
	return host.Handler(routes, r.host), nil
}

func (r *realmServer) announce(cmd *cobra.Command, addr net.Addr) {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "The realm of %s is at http://%s/\n", r.config.Land.World.Campaign.Title, addr)
	if tcp, ok := addr.(*net.TCPAddr); r.host.Public != nil {
		fmt.Fprintf(out, "Players come in by %s/\n", r.host.Public)
	} else if ok && tcp.IP.IsLoopback() {
		fmt.Fprintf(out, "Only this machine can reach it. For friends on your network, add --addr 0.0.0.0:%d.\n", tcp.Port)
	} else if ok && tcp.IP.IsUnspecified() {
		fmt.Fprintf(out, "Friends open port %d of this machine's IP address. For a name, add --public-url.\n", tcp.Port)
	}
	fmt.Fprintf(out, "Heroes are kept in %s. Press Ctrl+C to stop.\n", r.place)
	r.config.Log.Info("serving", "addr", addr.String(), "store", r.place.String(), "world", r.config.Land.World.Campaign.ID, "inviteOnly", r.config.Invite != "")
}
