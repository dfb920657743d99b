package store_test

import (
	"crypto/tls"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

// sure is for making keys and tokens, which cannot fail here.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// trustOneUser has a server admit only one user, and gives their .creds file.
func trustOneUser(t *testing.T, options *server.Options) []byte {
	t.Helper()
	operator, account, user := sure(nkeys.CreateOperator()), sure(nkeys.CreateAccount()), sure(nkeys.CreateUser())
	system, realm := jwt.NewAccountClaims(sure(sure(nkeys.CreateAccount()).PublicKey())), jwt.NewAccountClaims(sure(account.PublicKey()))
	realm.Limits.DiskStorage = jwt.NoLimit
	options.TrustedOperators = []*jwt.OperatorClaims{sure(jwt.DecodeOperatorClaims(sure(jwt.NewOperatorClaims(sure(operator.PublicKey())).Encode(operator))))}
	options.AccountResolver, options.SystemAccount = &server.MemAccResolver{}, system.Subject
	for _, claims := range []*jwt.AccountClaims{system, realm} {
		must(t, options.AccountResolver.Store(claims.Subject, sure(claims.Encode(operator))))
	}
	return sure(jwt.FormatUserConfig(sure(jwt.NewUserClaims(sure(user.PublicKey())).Encode(account)), sure(user.Seed())))
}

func TestCredsFileOverTLS(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(nil) // for its certificate, which names 127.0.0.1
	lender.Close()
	dir := t.TempDir()
	options := &server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: dir,
		TLSConfig: &tls.Config{Certificates: lender.TLS.Certificates}, TLSTimeout: 60, AuthTimeout: 60,
	}
	creds, ca := filepath.Join(dir, "user.creds"), filepath.Join(dir, "ca.pem")
	must(t, os.WriteFile(creds, trustOneUser(t, options), 0o600))
	must(t, os.WriteFile(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), 0o600))
	node := sure(server.NewServer(options))
	node.Start()
	t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
	expect.Equal(t, "the node is up", node.ReadyForConnections(storetest.Patience), true)

	url := node.ClientURL()
	for says, options := range map[string]store.Options{
		"certificate":             {Cluster: store.Cluster{URL: url, Creds: creds}},
		"Authorization Violation": {Cluster: store.Cluster{URL: url, CA: ca}},
		"there is no realm":       {Cluster: store.Cluster{URL: url, Creds: creds, CA: ca}, MustExist: true},
		"with 3 replicas":         {Cluster: store.Cluster{URL: url, Creds: creds, CA: ca, Replicas: 3}},
	} {
		_, err := store.Open(t.Context(), options)
		refused(t, err, says)
	}
	s := storetest.OpenWith(t, store.Options{Cluster: store.Cluster{URL: url, Creds: creds, CA: ca}})
	must(t, s.Put(t.Context(), hero("ada", "one")))
	expect.Equal(t, "the hero", read(t, s, "ada"), "one")
}
