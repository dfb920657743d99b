package store

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// embedded is a NATS server inside this process. It opens no port. The operator's commands reach it by a socket in
// a folder that only its owner can enter.
type embedded struct {
	server *server.Server
	lock   *flock.Flock
	door   net.Listener
	closed sync.Once
}

// socket dials the embedded server of another process.
type socket string

func (s socket) InProcessConn() (net.Conn, error) { return net.Dial("unix", string(s)) }

func (s *Store) embed() (nats.InProcessConnProvider, error) {
	dir := s.options.Dir
	if dir == "" {
		return nil, errors.New("a realm needs a data folder or a NATS URL")
	}
	if _, err := os.Stat(filepath.Join(dir, server.JetStreamStoreDir)); s.options.MustExist && errors.Is(err, os.ErrNotExist) {
		return nil, ErrNoRealm
	}
	private := filepath.Join(dir, "run")
	if err := os.MkdirAll(private, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	lock, door := flock.New(filepath.Join(private, "lock")), filepath.Join(private, "sock")
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	case !locked && s.options.Guest:
		return socket(door), nil
	case !locked:
		return nil, fmt.Errorf("another process is using the realm in %s; stop it, or use another folder", dir)
	}
	s.embedded = &embedded{lock: lock}
	if err := s.embedded.start(dir, s.options.Log); err != nil {
		return nil, fmt.Errorf("cannot open the realm in %s: %w", dir, err)
	}
	if err := s.embedded.admitGuests(door); err != nil {
		s.options.Log.Warn("backup, mute and ban will need this server stopped; a shorter path to the data folder may help", "error", err)
	}
	return s.embedded.server, nil
}

func (e *embedded) start(dir string, log *slog.Logger) (err error) {
	e.server, err = server.NewServer(&server.Options{
		ServerName: "conquest", DontListen: true, NoSigs: true,
		JetStream: true, StoreDir: dir, SyncAlways: true,
	})
	if err != nil {
		return err
	}
	journal := &serverLog{log: log}
	e.server.SetLogger(journal, false, false)
	e.server.Start()
	if journal.fatal != nil {
		return journal.fatal
	}
	if !e.server.ReadyForConnections(time.Minute) {
		return errors.New("the embedded NATS server did not start")
	}
	return nil
}

func (e *embedded) admitGuests(path string) (err error) {
	_ = os.Remove(path) // A killed server leaves its socket behind. Listen reports any other trouble.
	if e.door, err = net.Listen("unix", path); err != nil {
		return err
	}
	go func() {
		for {
			guest, err := e.door.Accept()
			if err != nil {
				return
			}
			inner, err := e.server.InProcessConn()
			if err != nil {
				_ = guest.Close()
				continue
			}
			go relay(guest, inner)
			go relay(inner, guest)
		}
	}()
	return nil
}

// relay copies until either side hangs up, which is all that an error here can mean.
func relay(to, from net.Conn) {
	_, _ = io.Copy(to, from)
	_ = to.Close()
}

func (e *embedded) close() {
	e.closed.Do(func() {
		if e.door != nil {
			_ = e.door.Close()
		}
		if e.server != nil {
			e.server.Shutdown()
			e.server.WaitForShutdown()
		}
		_ = e.lock.Unlock() // The lock also ends with the process.
	})
}

// serverLog passes on the embedded server's warnings and errors, and drops its chatter.
type serverLog struct {
	log   *slog.Logger
	fatal error // why Start gave up
}

func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}

func (l *serverLog) Warnf(format string, values ...any) {
	l.log.Warn("embedded NATS", "says", fmt.Sprintf(format, values...))
}

func (l *serverLog) Errorf(format string, values ...any) {
	l.log.Error("embedded NATS", "says", fmt.Sprintf(format, values...))
}

func (l *serverLog) Fatalf(format string, values ...any) {
	l.fatal = fmt.Errorf(format, values...)
	l.Errorf(format, values...)
}
