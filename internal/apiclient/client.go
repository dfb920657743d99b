// Package apiclient calls the authoring API of a running builder.
//
//	client, err := apiclient.New("127.0.0.1:1367", "")
//	answer, err := client.Do(ctx, apiclient.Request{Method: "GET", Path: []string{"quest", "the_cat"}})
package apiclient

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// DefaultServer is where conquest edit listens unless it is told otherwise.
const DefaultServer = "http://127.0.0.1:1367"

// patience is long enough for the import of a whole world.
const patience = 2 * time.Minute

// Client calls one server.
type Client struct {
	server, token string
	http          http.Client
}

// New takes a server's address with or without its http:// and its /api. The token may be empty.
func New(server, token string) (*Client, error) {
	address := strings.TrimSpace(server)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fmt.Errorf("%q is not a server's address; write one such as %s", server, DefaultServer)
	}
	path := strings.TrimSuffix(strings.TrimRight(parsed.EscapedPath(), "/"), "/api")
	// Following a redirect would turn a write into a read, and report it as a success.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{parsed.Scheme + "://" + parsed.Host + path, token, http.Client{Timeout: patience, CheckRedirect: stay}}, nil
}

// Request is one call. Path holds the steps after /api, unescaped.
type Request struct {
	Method string
	Path   []string
	Query  url.Values
	Body   []byte
	// IfMatch is an ETag. The write is refused if the record has changed since.
	IfMatch string
	// Nonce names the record for which a nonce is fetched first, as a delete needs.
	Nonce *Target
}

// Target is a record, by its type and id.
type Target struct {
	Type string `json:"type"`
	ID   string `json:"id"`
}

// Answer is what the server said to a call that succeeded.
type Answer struct {
	Body []byte
	ETag string
}

// Do makes a call. A refusal is an error that gives the server's reasons.
func (c *Client) Do(ctx context.Context, call Request) (Answer, error) {
	address, err := c.address(call)
	if err != nil {
		return Answer{}, err
	}
	request, err := http.NewRequestWithContext(ctx, call.Method, address, bytes.NewReader(call.Body))
	if err != nil {
		return Answer{}, err
	}
	if json.Valid(call.Body) {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	if call.IfMatch != "" {
		request.Header.Set("If-Match", `"`+strings.Trim(call.IfMatch, `"`)+`"`)
	}
	if call.Nonce != nil {
		nonce, err := c.nonce(ctx, *call.Nonce)
		if err != nil {
			return Answer{}, err
		}
		request.Header.Set("X-Nonce", nonce)
	}
	return c.send(request)
}

func (c *Client) address(call Request) (string, error) {
	address := c.server + "/api"
	for _, step := range call.Path {
		if step == "" || step == "." || step == ".." {
			return "", fmt.Errorf("%q is not a name or an id", step)
		}
		address += "/" + url.PathEscape(step)
	}
	if len(call.Query) > 0 {
		address += "?" + call.Query.Encode()
	}
	return address, nil
}

func (c *Client) nonce(ctx context.Context, target Target) (string, error) {
	body, _ := json.Marshal(target) // two strings cannot fail
	answer, err := c.Do(ctx, Request{Method: http.MethodPost, Path: []string{"nonce"}, Body: body})
	if err != nil {
		return "", err
	}
	var issued struct{ Nonce string }
	if json.Unmarshal(answer.Body, &issued) != nil || issued.Nonce == "" {
		return "", c.stranger("no nonce")
	}
	return issued.Nonce, nil
}

func (c *Client) send(request *http.Request) (Answer, error) {
	response, err := c.http.Do(request)
	if err != nil {
		return Answer{}, c.silence(request, err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return Answer{}, c.silence(request, err)
	case response.StatusCode >= http.StatusMultipleChoices:
		return Answer{}, c.refusal(response, body)
	case !json.Valid(body) && request.URL.Query().Get("format") != "text":
		return Answer{}, c.stranger("something that is not JSON")
	}
	return Answer{body, strings.Trim(response.Header.Get("ETag"), `"`)}, nil
}

// silence explains a call that got no answer.
func (c *Client) silence(request *http.Request, err error) error {
	if network, ok := errors.AsType[*net.OpError](err); ok && network.Op == "dial" {
		return fmt.Errorf("no server answers at %s (%w); start one with conquest edit --world DIR, or name another with --server", c.server, network.Err)
	}
	if request.Method == http.MethodGet {
		return fmt.Errorf("%s did not finish its answer: %w", c.server, err)
	}
	return fmt.Errorf("%s did not finish its answer, so look whether the change was saved before you repeat it: %w", c.server, err)
}

func (c *Client) stranger(answer string) error {
	return fmt.Errorf("%s answered with %s; check that it is the address which conquest edit printed", c.server, answer)
}
