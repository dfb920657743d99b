package builder_test

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"codexofconquest/internal/builder"
	"codexofconquest/internal/worldedit"
)

// site is a server on a copy of a world.
type site struct {
	t        *testing.T
	url, dir string
}

func serve(t *testing.T) site { return serveWorld(t, os.DirFS("testdata/vale"), builder.Options{}) }

func serveWorld(t *testing.T, files fs.FS, options builder.Options) site {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "world")
	must(t, os.CopyFS(dir, files))
	ws, err := worldedit.Open(dir)
	must(t, err)
	must(t, ws.Snapshot().Err())
	server := httptest.NewServer(builder.Handler(ws, options))
	t.Cleanup(server.Close)
	return site{t, server.URL, dir}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type response struct {
	t             *testing.T
	request, text string
	status        int
	header        http.Header
}

// send makes a request such as "PUT /quest/x". Headers are names and values in turn.
func (s site) send(request, body string, headers ...string) (response, error) {
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequest(method, s.url+"/api"+path, strings.NewReader(body))
	if err != nil {
		return response{}, err
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	got, err := http.DefaultClient.Do(r)
	if err != nil {
		return response{}, err
	}
	defer func() { _ = got.Body.Close() }()
	text, err := io.ReadAll(got.Body)
	return response{s.t, request, string(text), got.StatusCode, got.Header}, err
}

// want checks the status, and that a refusal has the usual shape and leaves the files as they were.
func (s site) want(status int, request, body string, headers ...string) response {
	s.t.Helper()
	before := s.files()
	r, err := s.send(request, body, headers...)
	must(s.t, err)
	if r.status != status {
		s.t.Fatalf("%s %.200s: got %d, want %d: %.600s", request, body, r.status, status, r.text)
	}
	if status >= 400 {
		if message, _ := r.at("error").(string); message == "" || r.at("ok") != false {
			s.t.Errorf("%s: the refusal lacks ok or error: %s", request, r.text)
		}
		if s.files() != before {
			s.t.Errorf("%s was refused, but changed the files", request)
		}
	} else {
		r.isAsDescribed()
	}
	return r
}

func (s site) get(path string) response {
	s.t.Helper()
	return s.want(200, "GET "+path, "")
}

func (s site) nonce(kind, id string) string {
	s.t.Helper()
	return s.want(200, "POST /nonce", `{"type":"`+kind+`","id":"`+id+`"}`).at("nonce").(string)
}

// files joins the world's files.
func (s site) files() string {
	paths, _ := filepath.Glob(filepath.Join(s.dir, "*.yaml"))
	var all strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(s.t, err)
		all.Write(text)
	}
	return all.String()
}

func (s site) editQuestsByHand(old, now string) {
	path := filepath.Join(s.dir, "quests.yaml")
	text, err := os.ReadFile(path)
	must(s.t, err)
	must(s.t, os.WriteFile(path, []byte(strings.Replace(string(text), old, now, 1)), 0o644))
}

// at follows a path such as "drops.0.name" into the body. The step * maps the rest over a list.
func (r response) at(path string) any {
	r.t.Helper()
	var tree any
	if err := json.Unmarshal([]byte(r.text), &tree); err != nil {
		r.t.Fatalf("%s: not JSON: %.200s", r.request, r.text)
	}
	return follow(tree, path)
}

func follow(tree any, path string) any {
	if path == "" {
		return tree
	}
	step, rest, _ := strings.Cut(path, ".")
	switch tree := tree.(type) {
	case map[string]any:
		return follow(tree[step], rest)
	case []any:
		if i, err := strconv.Atoi(step); err == nil && i < len(tree) {
			return follow(tree[i], rest)
		} else if step == "*" {
			all := []any{}
			for _, entry := range tree {
				all = append(all, follow(entry, rest))
			}
			return all
		}
	}
	return nil
}

// has takes paths and the JSON that they must hold, in turn.
func (r response) has(pairs ...string) response {
	r.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		var want any
		must(r.t, json.Unmarshal([]byte(pairs[i+1]), &want))
		if got := r.at(pairs[i]); !reflect.DeepEqual(got, want) {
			r.t.Errorf("%s: %s is %.500s, want %s", r.request, pairs[i], asJSON(got), pairs[i+1])
		}
	}
	return r
}

func (r response) says(parts ...string) response {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.text, part) {
			r.t.Errorf("%s: no %q in %.600s", r.request, part, r.text)
		}
	}
	return r
}

func (r response) etag() string { return r.header.Get("ETag") }

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
