package builder_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"codexofconquest/internal/builder"
)

// described routes a request to its operation's responses in the OpenAPI document.
var described struct {
	sync.Once
	mux       *http.ServeMux
	responses map[string]any
}

func readOpenAPI(t *testing.T) {
	document, err := serveWorld(t, os.DirFS("testdata/vale"), builder.Options{}).send("GET /openapi.json", "")
	must(t, err)
	described.mux, described.responses = http.NewServeMux(), map[string]any{}
	for path, operations := range document.at("paths").(map[string]any) {
		for method, operation := range operations.(map[string]any) {
			pattern := strings.ToUpper(method) + " " + strings.TrimPrefix(path, "/api")
			described.mux.Handle(pattern, http.NotFoundHandler())
			described.responses[pattern] = follow(operation, "responses")
		}
	}
}

// describedBody is the schema of an answer that is an object.
func describedBody(pattern, status string) any {
	body := follow(described.responses[pattern], status+".content.application/json.schema")
	if first := follow(body, "oneOf.0"); first != nil {
		return first
	}
	return body
}

// isAsDescribed holds every success in these tests to the OpenAPI document.
func (r response) isAsDescribed() {
	r.t.Helper()
	var body map[string]json.RawMessage
	if json.Unmarshal([]byte(r.text), &body) != nil {
		return // a list, a page or plain text
	}
	described.Do(func() { readOpenAPI(r.t) })
	method, path, _ := strings.Cut(r.request, " ")
	_, pattern := described.mux.Handler(httptest.NewRequest(method, strings.ReplaceAll(path, " ", "%20"), nil))
	starts := map[any]string{"string": `"`, "boolean": "tf", "integer": "-0123456789", "array": "[", "object": "{"}
	for key, value := range body {
		property := follow(describedBody(pattern, strconv.Itoa(r.status)), "properties."+key)
		if kind := follow(property, "type"); property == nil || kind != nil && !strings.Contains(starts[kind], string(value[0])) {
			r.t.Errorf("%s gives %s as %.40s, and OpenAPI says %v", pattern, key, value, property)
		}
	}
}

func TestEverySuccessHasItsKeysDescribed(t *testing.T) {
	described.Do(func() { readOpenAPI(t) })
	for pattern, responses := range described.responses {
		for status := range responses.(map[string]any) {
			if keys, _ := follow(describedBody(pattern, status), "properties").(map[string]any); len(keys) < 2 {
				t.Errorf("%s %s describes only %v", pattern, status, keys)
			}
		}
	}
}
