package server

import (
	"errors"
	"fmt"
	"io"
	"log"
	"mime"
	"net/http"
	"runtime/debug"
	"sync"

	"codexofconquest/internal/page"
)

// player passes requests to the app, one at a time.
type player struct {
	mu  sync.Mutex
	app page.App
}

func (p *player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
		http.Error(w, "The game takes only JSON. Send it with Content-Type: application/json.", http.StatusUnsupportedMediaType)
		return
	}
	request, err := readRequest(w, r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, page.TooLargeMessage, http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		http.Error(w, "The request was cut short, so nothing was changed. Try again.", http.StatusBadRequest)
		return
	}
	answer, fault := p.handle(request)
	if fault != nil {
		http.Error(w, page.FaultMessage+fmt.Sprint(fault), http.StatusInternalServerError)
		return
	}
	send(w, "application/json", answer)
}

func readRequest(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > page.MaxRequestSize {
		return nil, &http.MaxBytesError{Limit: page.MaxRequestSize}
	}
	return io.ReadAll(http.MaxBytesReader(w, r.Body, page.MaxRequestSize))
}

// handle returns the app's answer, or the value that it panicked with.
func (p *player) handle(request []byte) (answer []byte, fault any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer func() {
		if fault = recover(); fault != nil {
			log.Printf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return p.app.Handle(request), nil
}
