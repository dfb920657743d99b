package builder

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/schema"
)

var (
	pathParam = regexp.MustCompile(`\{(\w+)\}`)
	pathWord  = regexp.MustCompile(`\w+`)
)

func openAPI(c *call) *reply {
	document := &huma.OpenAPI{
		OpenAPI: "3.1.0", Info: &huma.Info{Title: "Codex of Conquest authoring API", Version: "1"},
		Components: &huma.Components{SecuritySchemes: map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}},
		Security:   []map[string][]string{{}, {"token": {}}},
	}
	for _, route := range c.routes {
		document.AddOperation(route.operation())
	}
	return answer(document)
}

func (r route) operation() *huma.Operation {
	text := &huma.Schema{Type: huma.TypeString}
	operation := &huma.Operation{
		Method: r.method, Path: "/api" + r.path, Summary: r.summary, Responses: map[string]*huma.Response{},
		OperationID: strings.ToLower(r.method) + "-" + strings.Join(pathWord.FindAllString(r.path, -1), "-"),
	}
	add := func(in, name, about string) {
		operation.Parameters = append(operation.Parameters, &huma.Param{In: in, Name: name, Description: about, Required: in == "path", Schema: text})
	}
	for _, match := range pathParam.FindAllStringSubmatch(r.path, -1) {
		add("path", match[1], "")
	}
	for _, param := range r.params {
		add("query", param.name, param.about)
	}
	if r.method == http.MethodDelete {
		add("header", "X-Nonce", "From POST /api/nonce")
		add("query", "nonce", "In place of X-Nonce")
	}
	if r.method != http.MethodGet && (r.method != http.MethodPost || r.path == "/rename") {
		add("header", "If-Match", "The ETag that the record must still have")
	}
	statuses := append(slices.Clone(r.statuses), http.StatusUnauthorized, http.StatusForbidden)
	if r.body != noBody {
		statuses = append(statuses, http.StatusBadRequest, http.StatusRequestEntityTooLarge)
		operation.RequestBody = &huma.RequestBody{Required: true, Content: r.bodyContent()}
	}
	for _, status := range statuses {
		body := r.success()
		if status >= http.StatusBadRequest {
			body = &huma.Schema{Type: huma.TypeObject, Required: []string{"error"}, Properties: map[string]*huma.Schema{
				"ok": {Type: huma.TypeBoolean}, "error": text,
			}}
		}
		operation.Responses[strconv.Itoa(status)] = &huma.Response{
			Description: http.StatusText(status), Content: map[string]*huma.MediaType{"application/json": {Schema: body}},
		}
	}
	return operation
}

func (r route) bodyContent() map[string]*huma.MediaType {
	if r.body == fileBody {
		return map[string]*huma.MediaType{"application/octet-stream": {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}}
	}
	body := &huma.Schema{Type: huma.TypeObject}
	if r.shape != nil {
		body.Properties = map[string]*huma.Schema{}
		for _, field := range r.shape.fields() {
			body.Properties[field.Name] = &huma.Schema{Type: jsonTypes[field.Kind], Nullable: jsonTypes[field.Kind] != "", Description: field.Help}
			if field.Required && r.method == http.MethodPost {
				body.Required = append(body.Required, field.Name)
			}
		}
	}
	return map[string]*huma.MediaType{"application/json": {Schema: body}}
}

// jsonTypes leaves out lists and maps, which also have short forms, such as loot as a string.
var jsonTypes = map[schema.Kind]string{
	schema.Text: huma.TypeString, schema.Prose: huma.TypeString, schema.Enum: huma.TypeString, schema.Reference: huma.TypeString,
	schema.Whole: huma.TypeInteger, schema.Bool: huma.TypeBoolean,
}

func (a *api) frontPage(w http.ResponseWriter, _ *http.Request) {
	title := a.ws.Snapshot().World.Campaign.Title + ": the authoring API"
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	_ = html.Doctype(html.HTML(html.Lang("en"), // A failed write means that the browser has gone.
		html.Head(html.TitleEl(g.Text(title)), html.Meta(html.Name("viewport"), html.Content("width=device-width"))),
		html.Body(
			html.H1(g.Text(title)),
			html.P(g.Textf("These routes read and change the files in %s. Call them from a script, or with conquest api.", a.ws.Dir())),
			html.Table(g.Map(a.routes, func(r route) g.Node {
				path := g.Text("/api" + r.path)
				if r.method == http.MethodGet && !strings.Contains(r.path, "{") {
					path = html.A(html.Href("/api"+r.path), path)
				}
				return html.Tr(html.Td(html.Code(g.Text(r.method))), html.Td(html.Code(path)), html.Td(g.Text(r.summary)))
			})),
		),
	)).Render(w)
}
