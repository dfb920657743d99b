package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"codexofconquest/internal/apiclient"
)

func writingVerbs() []verb {
	return []verb{
		{use: "post TYPE [FIELD=VALUE…]", short: "Add a record", request: send(http.MethodPost, 1)},
		{use: "put TYPE ID [FIELD=VALUE…]", short: "Replace some fields of a record", request: send(http.MethodPut, 2), guarded: true},
		{use: "del TYPE ID", short: "Delete a record", request: remove(), guarded: true},
		{use: "unset TYPE ID FIELD", short: "Remove one field of a record", request: unsetField, guarded: true},
		{use: "rename TYPE ID NEW", short: "Change an id, and every reference to it", request: postNamed("rename", "type", "id", "to"), guarded: true},
		{use: "nonce TYPE ID", short: "Get a permit for a delete that is sent some other way", request: postNamed("nonce", "type", "id")},
		{use: "undo", short: "Take back the latest change", request: postNamed("undo")},
		{use: "save", short: "Make a dated backup", request: postNamed("save")},
		{
			use: "drop MONSTER [post|put|del] [FIELD=VALUE…]", short: "Show, add, change or remove a monster's trophy",
			request: monsterDrop, tagged: true, guarded: true,
		},
		{
			use: "import FILE", short: "Add a dump, quests, a book or monsters; - reads standard input", request: sendFile,
			params: []param{{"replace", "overwrite records whose id exists", true}, {"dryRun", "report, and change nothing", true}},
		},
		{use: "loot", short: "Show the d100 table", request: get("loot"), tagged: true, verbs: []verb{
			{use: "put [ROW] [FIELD=VALUE…]", short: "Replace the entries, or change one row", request: send(http.MethodPut, 1, "loot"), guarded: true},
		}},
		{use: "records [SECTION] [ID]", short: "Show any section, in the shape of its YAML", request: get("records"), tagged: true, verbs: []verb{
			{use: "post SECTION [FIELD=VALUE…]", short: "Add a record", request: send(http.MethodPost, 1, "records")},
			{use: "put SECTION [ID] [FIELD=VALUE…]", short: "Replace or add a whole record", request: send(http.MethodPut, 2, "records"), guarded: true},
			{use: "patch SECTION [ID] [FIELD=VALUE…]", short: "Replace some fields; null removes one", request: send(http.MethodPatch, 2, "records"), guarded: true},
			{use: "del SECTION ID", short: "Delete a record", request: remove("records"), guarded: true},
		}},
	}
}

// send writes to the route made of these steps and then up to so many arguments. The rest make the body.
func send(method string, names int, steps ...string) requester {
	return func(in verbInput) (apiclient.Request, error) {
		path := in.args[:min(names, len(in.args))]
		if first := slices.IndexFunc(path, isField); first >= 0 {
			path = path[:first]
		}
		if len(path) < in.needed {
			return apiclient.Request{}, in.misused
		}
		body, err := in.body(in.args[len(path):])
		return apiclient.Request{Method: method, Path: slices.Concat(steps, path), Body: body}, err
	}
}

func isField(arg string) bool { return arg == "-" || strings.Contains(arg, "=") }

// body leaves standard input alone when fields are given, so that a verb can run inside a while-read loop.
func (in verbInput) body(fields []string) (body []byte, err error) {
	pairs := slices.DeleteFunc(slices.Clone(fields), func(arg string) bool { return arg == "-" })
	var piped []byte
	if len(pairs) == 0 || len(pairs) < len(fields) {
		if piped, err = apiclient.Read(in.stdin); err != nil {
			return nil, err
		}
	}
	return apiclient.Body(piped, pairs)
}

// postNamed posts the arguments as text under these names.
func postNamed(route string, names ...string) requester {
	return func(in verbInput) (apiclient.Request, error) {
		fields := map[string]string{}
		for i, name := range names {
			fields[name] = in.args[i]
		}
		body, err := json.Marshal(fields)
		return apiclient.Request{Method: http.MethodPost, Path: []string{route}, Body: body}, err
	}
}

func remove(steps ...string) requester {
	return func(in verbInput) (apiclient.Request, error) {
		return permitted(in.args[0], in.args[1], slices.Concat(steps, in.args)...), nil
	}
}

func unsetField(in verbInput) (apiclient.Request, error) {
	kind, id, field := in.args[0], in.args[1], in.args[2]
	return permitted(kind, id, kind, id, "field", field), nil
}

// permitted is a delete, with a nonce for the record that it touches.
func permitted(kind, id string, path ...string) apiclient.Request {
	return apiclient.Request{Method: http.MethodDelete, Path: path, Nonce: &apiclient.Target{Type: kind, ID: id}}
}

func monsterDrop(in verbInput) (request apiclient.Request, err error) {
	monster, rest := in.args[0], in.args[1:]
	request.Path = []string{"monster", monster, "drop"}
	switch {
	case len(rest) == 0:
		request.Method = http.MethodGet
	case len(rest) == 1 && rest[0] == "del":
		request = permitted("monster", monster, request.Path...)
	case rest[0] == "post" || rest[0] == "put":
		request.Method = strings.ToUpper(rest[0])
		request.Body, err = in.body(rest[1:])
	case isField(rest[0]):
		request.Method = http.MethodPost
		request.Body, err = in.body(rest)
	default:
		err = in.misused
	}
	return request, err
}

func sendFile(in verbInput) (apiclient.Request, error) {
	path, source := in.args[0], in.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return apiclient.Request{}, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := apiclient.Read(source)
	if err != nil {
		return apiclient.Request{}, err
	}
	// A book has a route and an answer of its own, but that route takes no flags.
	if book := apiclient.Book(data); book != nil && len(in.query) == 0 {
		return apiclient.Request{Method: http.MethodPost, Path: []string{"import", "book"}, Body: book}, nil
	}
	if path != "-" {
		in.query.Set("name", filepath.Base(path))
	}
	return apiclient.Request{Method: http.MethodPost, Path: []string{"import"}, Body: data}, nil
}
