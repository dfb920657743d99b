package storetest

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Password is what a Cluster's one user, conquest, must give.
const Password = "open-sesame"

// Patience is how long Until waits. Only a failing test waits it out.
const Patience = 90 * time.Second

// Cluster is three NATS nodes on loopback that sync every write, set up as docs/realm-hosting.md says.
type Cluster struct {
	Configs []string // each node's configuration file
	addrs   []string
}

const nodeConfig = `server_name: n%d
listen: %s
jetstream { store_dir: %q, sync_interval: always }
authorization { user: conquest, password: %q }
cluster { name: realm, listen: %s, routes: [%s] }
`

// PlanCluster writes the nodes' configuration, and starts nothing.
func PlanCluster(t testing.TB) Cluster {
	t.Helper()
	const nodes = 3
	addrs := FreeAddrs(t, 2*nodes)
	cluster := Cluster{addrs: addrs[:nodes]}
	routes := `"nats://` + strings.Join(addrs[nodes:], `", "nats://`) + `"`
	for i := range nodes {
		dir := t.TempDir()
		path := filepath.Join(dir, "nats.conf")
		if err := os.WriteFile(path, fmt.Appendf(nil, nodeConfig, i, addrs[i], dir, Password, addrs[nodes+i], routes), 0o600); err != nil {
			t.Fatal(err)
		}
		cluster.Configs = append(cluster.Configs, path)
	}
	return cluster
}

// URL names every node, with the credentials.
func (c Cluster) URL() string {
	scheme := "nats://conquest:" + Password + "@"
	return scheme + strings.Join(c.addrs, ","+scheme)
}

// StartNode runs a node in this process.
func StartNode(config string) (*server.Server, error) {
	options, err := server.ProcessConfigFile(config)
	if err != nil {
		return nil, err
	}
	options.NoSigs = true
	node, err := server.NewServer(options)
	if err != nil {
		return nil, err
	}
	node.Start()
	if !node.ReadyForConnections(Patience) {
		return nil, fmt.Errorf("the node of %s did not start", config)
	}
	return node, nil
}

// FreeAddrs finds loopback addresses for servers that must know each other's before they start.
func FreeAddrs(t testing.TB, count int) (addrs []string) {
	t.Helper()
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = listener.Close() }()
		addrs = append(addrs, listener.Addr().String())
	}
	return addrs
}

// Until waits for a condition, and ends the test if it never comes.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
