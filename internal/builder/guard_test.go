package builder_test

import (
	"encoding/base64"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"codexofconquest/internal/builder"
	"codexofconquest/internal/importer"
)

func TestAForeignPageIsRefused(t *testing.T) {
	s := serve(t)
	s.want(403, "PUT /monster/moth", `{"hp":3}`, "Origin", "http://elsewhere.example").says("Origin")
	s.want(403, "GET /ping", "", "Host", "elsewhere.example").says("Host")
	if r := s.want(200, "PUT /monster/moth", `{"hp":3}`, "Origin", s.url); r.header.Get("Access-Control-Allow-Origin") != "" {
		t.Error("CORS is open")
	}
}

func TestATokenGuardsEveryPath(t *testing.T) {
	pages := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "a page") })
	s := serveWorld(t, os.DirFS("testdata/vale"), builder.Options{Token: "sesame", Pages: pages})
	s.want(401, "GET /ping", "")
	s.want(401, "PUT /monster/moth", `{"hp":3}`, "Authorization", "Bearer barley")
	s.want(200, "GET /ping", "", "Authorization", "Bearer sesame")
	s.want(401, "GET /ping", "", "Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte("sesame:barley")))
	s.want(200, "GET /ping", "", "Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte("me:sesame")))
	s.want(401, "GET /../page", "")
	s.want(200, "GET /../page", "", "Authorization", "Bearer sesame").says("a page")
}

func TestOnlyLoopbackNeedsNoToken(t *testing.T) {
	for addr, want := range map[string]bool{
		"127.0.0.1:1367": false, "[::1]:1": false, "LOCALHOST:1": false, "0.0.0.0:1": true, ":1": true, "192.0.2.7:1": true, "study.local:1": true, "": true,
	} {
		if builder.NeedsToken(addr) != want {
			t.Errorf("NeedsToken(%q) is not %v", addr, want)
		}
	}
}

func TestBadRequestsAreNamed(t *testing.T) {
	s := serve(t)
	s.want(400, "PUT /monster/moth", `{"hp":`).says("not JSON")
	s.want(400, "PUT /monster/moth", `[1]`).says("object")
	s.want(400, "PUT /monster/moth", `null`).says("object")
	s.want(200, "PUT /monster/moth", "\uFEFF"+`{"hp":3}`)
	s.want(200, "PUT /monster/moth", `{"hp":4}`+strings.Repeat(" ", builder.MaxBodyBytes-8))
	s.want(413, "PUT /monster/moth", `{"hp":5}`+strings.Repeat(" ", builder.MaxBodyBytes-7)).says("1 MiB")
	s.want(413, "POST /import", strings.Repeat(" ", importer.MaxBytes+1), "Expect", "100-continue")
	s.want(404, "GET /nothing", "")
	s.want(405, "POST /ping", "{}").says("GET")

	t.Run("a body of unstated length is cut off at the limit", func(t *testing.T) {
		body := io.MultiReader(strings.NewReader(strings.Repeat(" ", builder.MaxBodyBytes+1)))
		r, err := http.Post(s.url+"/api/nonce", "application/json", body)
		must(t, err)
		must(t, r.Body.Close())
		if r.StatusCode != http.StatusRequestEntityTooLarge {
			t.Errorf("got %s", r.Status)
		}
	})
}
