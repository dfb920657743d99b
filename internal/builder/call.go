package builder

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"codexofconquest/internal/importer"
)

type (
	object = map[string]any
	fields map[string]json.RawMessage
)

// call is one request, with the world as it stands.
type call struct {
	*api
	*view
	request *http.Request
	query   url.Values
	// raw is the body, and body its members if it is an object.
	raw  []byte
	body fields
}

// bodyKind is what a route reads.
type bodyKind int

const (
	noBody bodyKind = iota
	objectBody
	bookBody
	fileBody
)

func (c *call) readBody(kind bodyKind, w http.ResponseWriter) *reply {
	if kind == noBody {
		return nil
	}
	limit := int64(importer.MaxBytes)
	if kind == objectBody {
		limit = MaxBodyBytes
	}
	tooLarge := refuse(http.StatusRequestEntityTooLarge, "the body is over this route's limit of %d MiB", limit>>20)
	if c.request.ContentLength > limit {
		return tooLarge
	}
	var err error
	if c.raw, err = io.ReadAll(http.MaxBytesReader(w, c.request.Body, limit)); err != nil {
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return tooLarge
		}
		return refuse(http.StatusBadRequest, "the body could not be read: %v", err)
	}
	if kind == fileBody {
		return nil
	}
	c.raw = bytes.TrimPrefix(c.raw, []byte("\uFEFF"))
	err = json.Unmarshal(c.raw, &c.body)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return refuse(http.StatusBadRequest, "the body is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	if err != nil || c.body == nil {
		return refuse(http.StatusBadRequest, "the body must be a JSON object")
	}
	return nil
}

func (c *call) id() string { return c.request.PathValue("id") }

// on reads a query parameter that is off unless it is given.
func (c *call) on(name string) bool {
	on, _ := strconv.ParseBool(c.query.Get(name))
	return on
}

// text is a member that is a string, or else "".
func (f fields) text(name string) string {
	var text string
	_ = json.Unmarshal(f[name], &text)
	return text
}

func (f fields) has(name string) bool {
	value := string(f[name])
	return value != "" && value != "null" && value != `""`
}

func (f fields) missing(names ...string) []string {
	var missing []string
	for _, name := range names {
		if !f.has(name) {
			missing = append(missing, name)
		}
	}
	return missing
}

// encode is for values that are known to have a JSON form.
func encode(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

// fieldsOf gives the members of anything that encodes as an object. It is never nil.
func fieldsOf(value any) fields {
	var members fields
	if json.Unmarshal(encode(value), &members) != nil || members == nil {
		return fields{}
	}
	return members
}

func sameJSON(a, b json.RawMessage) bool {
	var first, second any
	_, _ = json.Unmarshal(a, &first), json.Unmarshal(b, &second) // a member that is absent reads as null
	return reflect.DeepEqual(first, second)
}

// list is written as [] when it is empty, never as null.
func list[T any](entries []T) []T { return append([]T{}, entries...) }

// reply is an answer. A body that is a string is sent as plain text, and any other as JSON.
type reply struct {
	status int
	body   any
	etag   string
}

func answer(body any) *reply { return &reply{status: http.StatusOK, body: body} }

// answerWith gives the fields of a struct, in a body that can take more.
func answerWith(value any) *reply {
	body := object{"ok": true}
	for name, member := range fieldsOf(value) {
		body[name] = member
	}
	return answer(body)
}

func refuse(status int, format string, args ...any) *reply {
	return &reply{status: status, body: object{"ok": false, "error": fmt.Sprintf(format, args...)}}
}

func lacking(status int, key string, missing []string) *reply {
	return refuse(status, "the body needs %s", strings.Join(missing, ", ")).with(object{key: missing})
}

// with adds members to a body that is an object.
func (r *reply) with(more object) *reply {
	maps.Copy(r.body.(object), more)
	return r
}

func (r *reply) tagged(etag string) *reply {
	r.etag = etag
	return r
}

func (r *reply) send(w http.ResponseWriter) {
	var data bytes.Buffer
	contentType := "application/json; charset=utf-8"
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if text, plain := r.body.(string); plain {
		contentType = "text/plain; charset=utf-8"
		data.WriteString(text)
	} else if err := encoder.Encode(r.body); err != nil {
		refuse(http.StatusInternalServerError, "the answer could not be written: %v", err).send(w)
		return
	}
	if r.status < http.StatusBadRequest {
		w.Header().Set("ETag", `"`+cmp.Or(r.etag, tagOf(data.Bytes()))+`"`)
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(r.status)
	_, _ = w.Write(data.Bytes()) // A failed write means that the client has gone.
}

func tagOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
