package apiclient

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the most that is read of a file or a pipe. The server has limits of its own.
const MaxBytes = 64 << 20

// Read takes a whole file or pipe, and stops as soon as it is over MaxBytes.
func Read(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the input is over the limit of %d MiB", MaxBytes>>20)
	}
	return data, err
}

// Body makes a JSON object from a piped one, which may be empty, with FIELD=VALUE pairs laid over it.
// A value is JSON if it reads as JSON, and otherwise text.
func Body(piped []byte, pairs []string) ([]byte, error) {
	fields, err := object(piped)
	if err != nil {
		return nil, err
	}
	given := map[string]bool{}
	for _, pair := range pairs {
		name, value, found := strings.Cut(pair, "=")
		switch {
		case !found || name == "":
			return nil, fmt.Errorf(`%q is not FIELD=VALUE; put text that holds spaces in quotes, as in title="The Cat"`, pair)
		case !utf8.ValidString(pair):
			return nil, fmt.Errorf("the value of %s is not UTF-8", name)
		case given[name]:
			return nil, fmt.Errorf("%s is given twice; keep one", name)
		case json.Valid([]byte(value)):
			fields[name] = json.RawMessage(value)
		default:
			fields[name], _ = json.Marshal(value) // text cannot fail
		}
		given[name] = true
	}
	if len(fields) == 0 {
		return nil, errors.New("there is nothing to send; give FIELD=VALUE, or pipe in a JSON object")
	}
	return json.Marshal(fields)
}

// Book gives a file as plain JSON if it is a book, and otherwise nil.
func Book(file []byte) []byte {
	fields, _ := object(file) // what is not an object is not a book
	if fields["book"] == nil {
		return nil
	}
	book, _ := json.Marshal(fields) // it was read from JSON
	return book
}

func object(piped []byte) (map[string]json.RawMessage, error) {
	// Windows shells and editors write a byte order mark, and often UTF-16.
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), piped)
	if err != nil || !utf8.Valid(text) {
		return nil, errors.New("the piped body is neither UTF-8 nor UTF-16; save it as UTF-8")
	}
	fields := map[string]json.RawMessage{}
	if len(bytes.TrimSpace(text)) == 0 {
		return fields, nil
	}
	err = json.Unmarshal(text, &fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the piped body is not JSON, at line %d: %w", 1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")), err)
	}
	if err != nil || fields == nil {
		return nil, errors.New(`the piped body must be one JSON object, such as {"title": "The Cat"}`)
	}
	return fields, nil
}
