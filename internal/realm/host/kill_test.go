//go:build unix

package host_test

import (
	"context"
	"net/http"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store/storetest"
)

func TestKillOfTheEmbeddedDefaultLosesNothing(t *testing.T) {
	t.Parallel()
	args := []string{"--data", storetest.Dir(t), "--no-address-limits"}
	server := serve(t, args...)
	crowd := gather(t, 8, server) // enough for their writes to queue, and be stored in groups
	crowd.playOn("at first")
	for range 12 { // Only some kills fall in the middle of a trade.
		server.end(os.Kill)
		server = serve(t, args...)
		crowd.servers[0].Store(server)
		crowd.playOn("after a kill")
	}
	crowd.audit()
}

func TestKillsOnAClusterLoseNothing(t *testing.T) {
	t.Parallel()
	cluster := storetest.PlanCluster(t)
	var nodes []*child
	for _, config := range cluster.Configs {
		nodes = append(nodes, spawn(t, "nats", config))
	}
	var conn *nats.Conn
	storetest.Until(t, "a node is up", func() bool {
		conn, _ = nats.Connect(cluster.URL(), nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond))
		return conn != nil
	})
	defer conn.Close()
	args := []string{"--nats", cluster.URL(), "--no-address-limits"}
	first, second := serve(t, args...), serve(t, args...)
	crowd := gather(t, 3, first, second)
	crowd.playOn("at first")

	first.end(os.Kill)
	crowd.playOn("with one game server killed")
	crowd.servers[0].Store(serve(t, args...))

	stopped := leader(t, conn)
	nodes[stopped].end(syscall.SIGTERM)
	crowd.playOn("with the leading node stopped")
	nodes[stopped] = spawn(t, "nats", cluster.Configs[stopped])

	nodes[leader(t, conn)].end(os.Kill)
	second.end(os.Kill)
	crowd.playOn("with the next leader and the other game server killed together")
	second = serve(t, args...)
	crowd.servers[1].Store(second)
	crowd.playOn("on two nodes")
	crowd.audit()

	conquest(t, 0, "Records: 7.", "realm", "backup", t.TempDir()+"/backup.jsonl", "--nats", cluster.URL())
	for _, node := range nodes {
		node.end(os.Kill)
	}
	expect.Equal(t, "the health of a server with no NATS", open(t, second.url+"/healthz").StatusCode, http.StatusServiceUnavailable)
	expect.Equal(t, "the password shows", strings.Contains(second.out.String()+second.log.String(), storetest.Password), false)
}

// leader waits until all three nodes hold the heroes, and finds the one that takes the writes.
func leader(t *testing.T, conn *nats.Conn) int {
	t.Helper()
	js, err := jetstream.New(conn)
	must(t, err)
	var name string
	storetest.Until(t, "three nodes hold the heroes", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		stream, err := js.Stream(ctx, "REALM")
		if err != nil {
			return false
		}
		group := stream.CachedInfo().Cluster
		name = group.Leader
		return name != "" && len(group.Replicas) == 2 && group.Replicas[0].Current && group.Replicas[1].Current
	})
	index, err := strconv.Atoi(strings.TrimPrefix(name, "n"))
	must(t, err)
	return index
}
