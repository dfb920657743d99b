package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
)

// openingWait outlasts the election of a cluster whose nodes have all just started.
const openingWait = time.Minute

// realmPlace is the flags that say where a realm is kept.
type realmPlace struct{ store.Options }

func realmFlags(cmd *cobra.Command) *realmPlace {
	place, flags := &realmPlace{}, cmd.Flags()
	flags.StringVar(&place.Dir, "data", "", "the realm's folder (default: in your data folder)")
	flags.StringVar(&place.Cluster.URL, "nats", "", "an outside NATS to keep the realm in, as nats://user:password@host:4222[,…] (or set CONQUEST_NATS)")
	flags.StringVar(&place.Cluster.Creds, "nats-creds", "", "with --nats: a .creds file")
	flags.StringVar(&place.Cluster.CA, "nats-ca", "", "with --nats: a PEM file of the authority that signs its certificates")
	flags.IntVar(&place.Cluster.Replicas, "nats-replicas", 0, "with --nats: how many nodes hold a new realm (default: 3 on a cluster)")
	return place
}

// settle fills in what the flags left out.
func (p *realmPlace) settle() error {
	if p.Dir == "" {
		p.Cluster.URL = cmp.Or(p.Cluster.URL, os.Getenv("CONQUEST_NATS"))
	}
	switch {
	case p.Cluster.URL == "" && p.Cluster != store.Cluster{}:
		return errors.New("--nats-creds, --nats-ca and --nats-replicas go with --nats URL")
	case p.Cluster.Replicas < 0 || p.Cluster.Replicas > 5:
		return errors.New("--nats-replicas must be from 1 to 5")
	}
	p.Dir = cmp.Or(p.Dir, filepath.Join(xdg.DataHome, "codex-of-conquest", "realm"))
	return nil
}

func (p *realmPlace) String() string {
	if p.Cluster.URL != "" {
		return "NATS " + p.Cluster.Where()
	}
	return p.Dir
}

func (p *realmPlace) open(ctx context.Context) (*store.Store, error) {
	if err := p.settle(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, openingWait)
	defer cancel()
	return store.Open(ctx, p.Options)
}

func realmCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "realm", Short: "Back up, restore and moderate a shared realm", Args: cobra.NoArgs,
		Long: "Back up, restore and moderate the realm of conquest serve. All but restore work while it runs.",
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		backupCommand(), restoreCommand(), playersCommand(),
		imposeCommand(realm.MutePenalty, "Stop a player from talking"), liftCommand(realm.MutePenalty),
		imposeCommand(realm.BanPenalty, "Put a player out of the realm"), liftCommand(realm.BanPenalty),
	)
	return cmd
}

// onRealm makes a command work on a realm that exists, whether or not it is being served.
func onRealm(cmd *cobra.Command, work func(s *store.Store, args []string) error) *cobra.Command {
	place := realmFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		place.Guest, place.MustExist = true, true
		s, err := place.open(cmd.Context())
		if errors.Is(err, store.ErrNoRealm) {
			return fmt.Errorf("there is no realm in %s; give the --data or --nats that conquest serve has", place)
		} else if err != nil {
			return err
		}
		defer s.Close()
		return work(s, args)
	}
	return cmd
}

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "backup FILE", Short: "Write the realm, as it is at one moment, to a file", Args: cobra.ExactArgs(1)}
	return onRealm(cmd, func(s *store.Store, args []string) error {
		var backup bytes.Buffer
		count, err := s.Backup(cmd.Context(), &backup)
		if err != nil {
			return err
		}
		if err := atomic.WriteFile(args[0], &backup); err != nil {
			return fmt.Errorf("cannot write %s; check that its folder exists and can be written to: %w", args[0], err)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Backed up to %s. Records: %d.\n", args[0], count)
		return nil
	})
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "restore FILE", Short: "Fill a realm from a backup, while no server is running", Args: cobra.ExactArgs(1)}
	place := realmFlags(cmd)
	replace := cmd.Flags().Bool("replace", false, "discard whatever the realm holds now")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		backup, err := os.ReadFile(args[0])
		if err != nil {
			return fmt.Errorf("cannot read the backup: %w", err)
		}
		place.Restoring = true
		s, err := place.open(cmd.Context())
		if err != nil {
			return err
		}
		defer s.Close()
		count, err := s.Restore(cmd.Context(), bytes.NewReader(backup), *replace)
		if errors.Is(err, store.ErrNotEmpty) {
			return fmt.Errorf("%w; restore into a new folder, or add --replace to discard what is in %s", err, place)
		} else if err != nil {
			return fmt.Errorf("cannot restore %s: %w", args[0], err)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Restored to %s. Records: %d.\n", place, count)
		return nil
	}
	return cmd
}
