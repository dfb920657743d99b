package host_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"testing"
	"time"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
)

type object = map[string]any

// answer has the fields of every route's answer that these tests read.
type answer struct {
	realm.Ticket
	realm.Lot
	OK       bool
	Reason   realm.Reason
	Error    string
	Seq      int64
	Repeated bool
	Hash     string
	Offer    realm.Offer
	Duels    json.RawMessage
}

// client drops an unused connection before the server would, so that no request meets one as it closes.
var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 20_000, IdleConnTimeout: 10 * time.Second}}

// ask sends a GET, or with a body, a POST.
func ask(ctx context.Context, server, route string, body object) (a answer, err error) {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, server+api.Prefix+route, bytes.NewReader(data))
	if err != nil {
		return a, err
	}
	response, err := client.Do(request)
	if err != nil {
		return a, err
	}
	defer func() { _ = response.Body.Close() }()
	if data, err = io.ReadAll(response.Body); err != nil {
		return a, err
	}
	return a, json.Unmarshal(data, &a)
}

// expectAnswer asks, and ends the test unless the answer has that reason, or with none, is ok.
func (c *child) expectAnswer(t testing.TB, reason realm.Reason, route string, body object) answer {
	t.Helper()
	a, err := ask(t.Context(), c.url, route, body)
	if err != nil || a.Reason != reason || a.OK != (reason == "") {
		t.Fatalf("%s answers %q (%s, %v), want the reason %q", route, a.Reason, a.Error, err, reason)
	}
	return a
}

// open sends a GET with pairs of headers. The response is closed when the test ends.
func open(t testing.TB, url string, headers ...string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	must(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := client.Do(request)
	must(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func bodyOf(t testing.TB, response *http.Response) string {
	t.Helper()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return string(data)
}

func count(lot realm.Lot, item string) int {
	for _, ware := range lot.Items {
		if ware.Item == item {
			return ware.Count
		}
	}
	return 0
}
