package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
)

func playersCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "players", Short: "List every hero, with their pid and any mute or ban", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	return onRealm(cmd, func(s *store.Store, _ []string) error {
		heroes, err := realm.Heroes(cmd.Context(), s)
		if err != nil {
			return err
		}
		sanctions, err := realm.Sanctions(cmd.Context(), s)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), map[string]any{"players": heroes, "sanctions": sanctions})
		}
		penalties := map[string][]string{}
		for _, sanction := range sanctions {
			penalties[sanction.PID] = append(penalties[sanction.PID], string(sanction.Penalty)+" "+howLong(sanction))
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PID\tNAME\tPENALTIES")
		for _, hero := range heroes {
			fmt.Fprintf(table, "%s\t%s\t%s\n", hero.PID, hero.Name, strings.Join(penalties[hero.PID], "; "))
		}
		return table.Flush()
	})
}

func howLong(sanction realm.Sanction) string {
	if sanction.Until.IsZero() {
		return "until it is lifted"
	}
	return sanction.Until.UTC().Format("until 2006-01-02 15:04 UTC")
}

func imposeCommand(penalty realm.Penalty, short string) *cobra.Command {
	cmd := &cobra.Command{Use: string(penalty) + " PLAYER", Short: short + ", by pid or name", Args: cobra.ExactArgs(1)}
	length := cmd.Flags().Duration("for", 0, "how long, such as 30m or 48h (default: until it is lifted)")
	why := cmd.Flags().String("why", "", "a reason, which the player is shown")
	return onRealm(cmd, func(s *store.Store, args []string) error {
		sanction := realm.Sanction{Penalty: penalty, Why: *why}
		if *length > 0 {
			sanction.Until = time.Now().Add(*length)
		} else if cmd.Flags().Changed("for") {
			return errors.New("--for must be more than nothing, such as 30m or 48h")
		}
		var err error
		if sanction.Who, err = findPlayer(cmd.Context(), s, args[0]); err != nil {
			return err
		}
		if _, err := realm.Impose(cmd.Context(), s, sanction); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "%s (%s) is under a %s %s.\n", sanction.Name, sanction.PID, penalty, howLong(sanction))
		return nil
	})
}

func liftCommand(penalty realm.Penalty) *cobra.Command {
	cmd := &cobra.Command{Use: "un" + string(penalty) + " PLAYER", Short: "Lift a " + string(penalty), Args: cobra.ExactArgs(1)}
	return onRealm(cmd, func(s *store.Store, args []string) error {
		who, err := findPlayer(cmd.Context(), s, args[0])
		if err != nil {
			return err
		}
		if err := realm.Lift(cmd.Context(), s, penalty, who.PID); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "The %s on %s (%s) is lifted.\n", penalty, who.Name, who.PID)
		return nil
	})
}

// findPlayer prefers a pid, since anyone can take another's pid as their name.
func findPlayer(ctx context.Context, s *store.Store, pidOrName string) (realm.Who, error) {
	heroes, err := realm.Heroes(ctx, s)
	if err != nil {
		return realm.Who{}, err
	}
	if at := slices.IndexFunc(heroes, func(who realm.Who) bool { return who.PID == pidOrName }); at >= 0 {
		return heroes[at], nil
	}
	switch named := slices.DeleteFunc(heroes, func(who realm.Who) bool { return !strings.EqualFold(who.Name, pidOrName) }); len(named) {
	case 0:
		return realm.Who{}, fmt.Errorf("no player has the pid or name %q; conquest realm players lists them", pidOrName)
	case 1:
		return named[0], nil
	default:
		return realm.Who{}, fmt.Errorf("%d players are named %q; give a pid, which conquest realm players lists", len(named), pidOrName)
	}
}
