package host_test

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/store/storetest"
)

var (
	loadPlayers = flag.Int("players", 1000, "for BenchmarkLoad: how many play, up to 5,000")
	loadSeconds = flag.Int("seconds", 30, "for BenchmarkLoad: how long they play, up to 300")
	loadStreams = flag.Bool("streams", true, "for BenchmarkLoad: each player also reads an event stream")
	loadProfile = flag.String("serverprofile", "", "for BenchmarkLoad: a file for the server's CPU profile")
)

// BenchmarkLoad has players of the shipped world each send a command a second to conquest serve, in a process of its own
// with the embedded store. Every command is timed from when it was due, so a server that falls behind cannot hide it.
func BenchmarkLoad(b *testing.B) {
	if *loadPlayers < 1 || *loadPlayers > 5000 || *loadSeconds < 1 || *loadSeconds > 300 {
		b.Fatal("-players must be from 1 to 5,000, and -seconds from 1 to 300")
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The players' own collections would be timed as the server's.
	b.Setenv(profileVariable, *loadProfile)
	server := serve(b, "--world", "", "--data", storetest.Dir(b), "--no-address-limits", "--log-level", "warn")
	var events atomic.Int64
	players := make([]*wanderer, *loadPlayers)
	for i := range players {
		ticket := server.expectAnswer(b, "", "start", object{"name": "Wanderer " + strconv.Itoa(i)})
		players[i] = &wanderer{url: server.url + api.Prefix, session: ticket.SessionID, choose: rand.New(rand.NewPCG(1, uint64(i)))}
		must(b, players[i].read(client.Get(players[i].url+"state?sessionId="+ticket.SessionID)))
	}
	for _, p := range players {
		if *loadStreams {
			go countEvents(open(b, p.url+"events?sessionId="+p.session).Body, &events)
		}
	}

	before, began := figures(b, server), time.Now()
	var playing sync.WaitGroup
	for i, p := range players {
		playing.Go(func() {
			if err := p.play(began.Add(time.Second*time.Duration(i)/time.Duration(len(players))), *loadSeconds); err != nil {
				b.Error(err)
			}
		})
	}
	memory := 0.0
	for range *loadSeconds {
		time.Sleep(time.Second)
		memory = max(memory, figures(b, server)["process_resident_memory_bytes"])
	}
	playing.Wait()
	took, after := time.Since(began).Seconds(), figures(b, server)
	grew := func(name string) float64 { return after[name] - before[name] }

	var waits []time.Duration
	for _, p := range players {
		waits = append(waits, p.waits...)
	}
	if slices.Sort(waits); b.Failed() {
		return
	}
	const puts = `{op="put",outcome="ok"}`
	for unit, value := range map[string]float64{
		"ns/op": 0, "commands/s": float64(len(waits)) / took, "events/s": float64(events.Load()) / took,
		"p50-ms": waits[len(waits)/2].Seconds() * 1000, "p99-ms": waits[len(waits)*99/100].Seconds() * 1000,
		"peak-MB": memory / 1e6, "server-cores": grew("process_cpu_seconds_total") / took,
		"write-ms": 1000 * grew("conquest_store_seconds_sum"+puts) / grew("conquest_store_seconds_count"+puts),
	} {
		b.ReportMetric(value, unit)
	}
	if load, err := os.ReadFile("/proc/loadavg"); err == nil {
		b.Logf("load average %s", strings.Fields(string(load))[0])
	}
	server.end(os.Interrupt)
}

// wanderer takes any action that is open, at random: they talk, shop, fight, walk and travel.
type wanderer struct {
	url, session string
	choose       *rand.Rand
	seq          int64
	actions      []string
	waits        []time.Duration
}

func (w *wanderer) play(due time.Time, seconds int) error {
	// A saturated server ends the run late, but not without bound.
	for end := due.Add(time.Duration(seconds) * time.Second); due.Before(end) && time.Since(end) < 5*time.Second; due = due.Add(time.Second) {
		time.Sleep(time.Until(due))
		body := fmt.Sprintf(`{"sessionId": %q, "action": %q, "seq": %d}`, w.session, w.actions[w.choose.IntN(len(w.actions))], w.seq+1)
		if err := w.read(client.Post(w.url+"command", "application/json", strings.NewReader(body))); err != nil {
			return err
		}
		w.waits = append(w.waits, time.Since(due))
	}
	return nil
}

func (w *wanderer) read(response *http.Response, err error) error {
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var state struct {
		Error   string
		Seq     int64
		Actions []struct {
			ID      string
			Enabled bool
		}
	}
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &state); err != nil || state.Error != "" {
		return fmt.Errorf("a command failed: %.300s", data)
	}
	w.seq, w.actions = state.Seq, w.actions[:0]
	for _, action := range state.Actions {
		if action.Enabled {
			w.actions = append(w.actions, action.ID)
		}
	}
	return nil
}

func countEvents(stream io.Reader, events *atomic.Int64) {
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		if len(lines.Bytes()) == 0 {
			events.Add(1)
		}
	}
}

// figures reads a server's metrics, by name and labels.
func figures(t testing.TB, server *child) map[string]float64 {
	t.Helper()
	figures := map[string]float64{}
	for line := range strings.Lines(bodyOf(t, open(t, server.url+"/metrics"))) {
		if at := strings.LastIndex(line, " "); !strings.HasPrefix(line, "#") {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[at:]), 64)
			must(t, err)
			figures[line[:at]] = value
		}
	}
	return figures
}
