package jsonfile_test

import (
	"errors"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/jsonfile"
)

func TestCleanReadsEveryEncodingAlike(t *testing.T) {
	const text = `{"name": "Zoë 龍🐉"}`
	for _, form := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, failure := form.NewEncoder().Bytes([]byte(text + "\r\n"))
		data, err := jsonfile.Clean(data)
		expect.Equal(t, "the error", errors.Join(failure, err), nil)
		expect.Equal(t, "the text", string(data), text)
	}
}

func TestFaultIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\uFEFF\r\n":             "it is empty",
		"{\"name\": \"Zo\xeb\"}": "it is not text in UTF-8 or UTF-16",
		"{\"name\": \"Zo\xc3":    "it is cut short",
		"<html>":                 "it is not JSON",
		"{\n\"ë\": 1,}":          "it stops being JSON at line 2, column 8",
		"7":                      "it is not a JSON object",
		`{"on": 1}`:              "on must be true or false",
		`{"off": 1}`:             `unknown field "off"`,
	} {
		data, err := jsonfile.Clean([]byte(text))
		if err == nil {
			err = jsonfile.Strict(data, &struct {
				On bool `json:"on"`
			}{})
		}
		if err == nil || err.Error() != want {
			t.Errorf("%q gives the error %v, want %q", text, err, want)
		}
	}
}
