package browsertest

import (
	"strings"
	"sync"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// caughtUpMark is logged to find out when every earlier event has been heard.
const caughtUpMark = "browsertest: caught up"

// eventLog is what a tab has reported so far.
type eventLog struct {
	mu       sync.Mutex
	errors   []string
	requests []string
	visited  map[string]bool
	caughtUp chan struct{}
}

func listen(page *rod.Page) *eventLog {
	log := &eventLog{visited: map[string]bool{}, caughtUp: make(chan struct{}, 1)}
	go page.EachEvent(
		log.onConsole,
		log.onRequest,
		func(e *proto.NetworkWebSocketCreated) { log.add(&log.requests, e.URL) },
		func(e *proto.RuntimeExceptionThrown) {
			log.add(&log.errors, e.ExceptionDetails.Text+" "+describe(e.ExceptionDetails.Exception))
		},
		// The browser's own complaints come this way, breaches of the Content-Security-Policy among them.
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError {
				log.add(&log.errors, e.Entry.Text)
			}
		},
	)()
	return log
}

func (log *eventLog) onConsole(e *proto.RuntimeConsoleAPICalled) {
	switch text := describe(e.Args...); {
	case text == caughtUpMark:
		log.caughtUp <- struct{}{}
	case e.Type == proto.RuntimeConsoleAPICalledTypeError:
		log.add(&log.errors, text)
	}
}

func (log *eventLog) onRequest(e *proto.NetworkRequestWillBeSent) {
	log.mu.Lock()
	defer log.mu.Unlock()
	address := e.Request.URL
	askedFor := e.Type == proto.NetworkResourceTypeDocument && log.visited[address]
	if !askedFor && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
		log.requests = append(log.requests, address)
	}
}

func (log *eventLog) expect(address string) {
	log.mu.Lock()
	defer log.mu.Unlock()
	log.visited[address] = true
}

func (log *eventLog) add(list *[]string, entry string) {
	log.mu.Lock()
	defer log.mu.Unlock()
	*list = append(*list, entry)
}

func describe(values ...*proto.RuntimeRemoteObject) string {
	var words []string
	for _, value := range values {
		switch {
		case value == nil:
		case value.Description != "":
			words = append(words, value.Description)
		default:
			words = append(words, value.Value.Str())
		}
	}
	return strings.Join(words, " ")
}

// Errors takes the console errors, uncaught exceptions, failed loads and policy violations since
// the last call. Any that are left when the test ends fail it.
func (tab *Tab) Errors() []string {
	tab.t.Helper()
	return tab.take(&tab.log.errors)
}

// Requests takes the addresses that the page has asked for since the last call. It leaves out
// data: and blob: addresses, and the documents that the test itself visited.
func (tab *Tab) Requests() []string {
	tab.t.Helper()
	return tab.take(&tab.log.requests)
}

func (tab *Tab) take(list *[]string) []string {
	tab.t.Helper()
	tab.Eval(`(mark) => console.debug(mark)`, caughtUpMark)
	select {
	case <-tab.log.caughtUp:
	case <-time.After(patience):
		tab.t.Fatal("the tab has stopped reporting events")
	}
	tab.log.mu.Lock()
	defer tab.log.mu.Unlock()
	taken := *list
	*list = nil
	return taken
}
