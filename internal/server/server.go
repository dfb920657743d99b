// Package server plays the game in a browser from a process on the player's own machine.
//
//	handler, err := server.Handler(shell, app, addr)
//	listener, err := net.Listen("tcp", addr)
//	err = server.Serve(ctx, listener, handler)
//
// GET / gives the page, and POST /api/play gives the app's answer to a JSON request.
// A refusal is plain text, fit to show a player.
package server

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"codexofconquest/internal/page"
)

//go:embed host.js
var hostScript string

// stopGrace is how long requests under way get to finish once the server is told to stop.
const stopGrace = 10 * time.Second

// Handler serves the game. addr is the address that the player asked to listen on, such as
// "127.0.0.1:0" or "study.local:8080": see OwnRequestsOnly.
func Handler(shell page.Shell, app page.App, addr string) (http.Handler, error) {
	document, err := page.Render(shell, page.Host{Script: hostScript, Connects: true})
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		// The document's own policy cannot say this: browsers take it only from a header.
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
		send(w, "text/html; charset=utf-8", document)
	})
	routes.Handle("POST /api/play", &player{app: app})
	return OwnRequestsOnly(addr, routes), nil
}

func send(w http.ResponseWriter, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(body) // A failed write means that the browser has gone, and no one is left to tell.
}

// Serve answers on listener until ctx ends, lets requests under way finish, and returns nil.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	// Shutdown waits this long for a connection that a browser opened ahead of need.
	return ServeWaiting(ctx, listener, handler, 2*time.Second)
}

// ServeWaiting is Serve with another wait for a request's headers, for callers who are far away.
func ServeWaiting(ctx context.Context, listener net.Listener, handler http.Handler, headers time.Duration) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headers,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("cannot serve on %s: %w", listener.Addr(), err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return errors.Join(fmt.Errorf("stopped with a request still under way: %w", err), server.Close())
	}
	return nil
}
