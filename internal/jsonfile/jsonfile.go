// Package jsonfile reads JSON as editors and shells really save it, and says what is wrong in a person's words.
package jsonfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var errCutShort = errors.New("it is cut short")

// Clean turns a file into valid JSON in UTF-8, with no byte order mark. UTF-16 is converted.
func Clean(data []byte) ([]byte, error) {
	switch {
	case len(data) < 2:
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		data = fromUTF16(data, binary.LittleEndian)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		data = fromUTF16(data, binary.BigEndian)
	}
	data = bytes.Trim(data, "\uFEFF \t\r\n")
	if len(data) == 0 {
		return nil, errors.New("it is empty")
	}
	if !utf8.Valid(data) {
		if data[0] == '{' && data[len(data)-1] >= utf8.RuneSelf {
			return nil, errCutShort // the cut fell inside a character
		}
		return nil, errors.New("it is not text in UTF-8 or UTF-16")
	}
	if json.Valid(data) {
		return data, nil
	}
	switch {
	case data[0] != '{' && data[0] != '[':
		return nil, errors.New("it is not JSON")
	case errors.Is(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF):
		return nil, errCutShort
	}
	fault, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(any)))
	before := data[:max(0, fault.Offset-1)]
	line, column := bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])+1
	return nil, fmt.Errorf("it stops being JSON at line %d, column %d", line, column)
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// Strict reads clean JSON into a value, and refuses a field that the value has no place for.
func Strict(data []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return explain(decoder.Decode(value))
}

// Loose is Strict, but passes over such a field.
func Loose(data []byte, value any) error { return explain(json.Unmarshal(data, value)) }

func explain(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("it is not a JSON object")
		}
		return fmt.Errorf("%s must be %s", mismatch.Field, wanted(mismatch.Type))
	}
	if err != nil {
		return fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

func wanted(of reflect.Type) string {
	switch of.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a whole number within its range"
	}
}
