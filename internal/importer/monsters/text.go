package monsters

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	wide "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "")

// decode gives a file as UTF-8 with plain line ends. Legacy is set if any of it was read as Windows-1252.
func decode(data []byte) (text string, legacy bool) {
	// These decoders replace what they cannot read, and never fail.
	if order, ok := byteOrder(data); ok {
		data, _ = wide.UTF16(order, wide.UseBOM).NewDecoder().Bytes(data)
	}
	var out strings.Builder
	for len(data) > 0 {
		char, size := utf8.DecodeRune(data)
		if char == utf8.RuneError && size == 1 {
			char, legacy = charmap.Windows1252.DecodeByte(data[0]), true
		}
		out.WriteRune(char)
		data = data[size:]
	}
	// DOS ends a file with Ctrl-Z.
	return strings.TrimRight(lineEnds.Replace(out.String()), "\x00\x1a"), legacy
}

func byteOrder(data []byte) (order wide.Endianness, isUTF16 bool) {
	if len(data) < 2 {
		return order, false
	}
	if mark := string(data[:2]); mark == "\xfe\xff" || mark[0] == 0 {
		return wide.BigEndian, true
	}
	return wide.LittleEndian, string(data[:2]) == "\xff\xfe" || data[1] == 0
}

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}

// tidy trims a value, and drops the characters that a world file cannot hold or a person cannot see.
func tidy(value string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(char rune) rune {
		switch {
		case char == '\n', char == '\v', char == '\u2028', char == '\u2029':
			return '\n'
		case char == '\t', char == '\u00a0', char == '\u202f':
			return ' '
		case unicode.IsControl(char), char == '\u200b', char == '\ufeff', char == '\ufffe', char == '\uffff':
			return -1
		}
		return char
	}, value)))
}

func oneLine(value string) string { return strings.Join(strings.Fields(value), " ") }

// quote shows a value in a message, cut to a length that can be read.
func quote(value string) string {
	const most = 50
	if chars := []rune(value); len(chars) > most {
		value = string(chars[:most]) + "…"
	}
	return `"` + oneLine(value) + `"`
}
