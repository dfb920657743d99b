// Package jsonfile reads JSON as editors and shells really save it, and says what is wrong in a person's words.
package jsonfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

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
		return nil, errors.New("it is not text in UTF-8 or UTF-16")
	}
	if json.Valid(data) {
		return data, nil
	}
	fault, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(any)))
	if strings.Contains(fault.Error(), "unexpected end") {
		return nil, errors.New("it is cut short")
	}
	return nil, fmt.Errorf("it stops being JSON at byte %d", fault.Offset)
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
	err := decoder.Decode(value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("it is not a JSON object")
		}
		return fmt.Errorf("%s cannot be this %s", mismatch.Field, mismatch.Value)
	}
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
