package worldfs

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\xef\xbb\xbf"

// setText takes a file's bytes in whichever encoding an editor saved them.
func (f *File) setText(data []byte) {
	f.Text = data
	if wide := wideEncoding(data); wide != nil {
		// These decoders replace what they cannot read, and never fail.
		f.Text, _ = wide.NewDecoder().Bytes(data)
		return
	}
	if utf8.Valid(data) {
		return
	}
	// Byte by byte, since text pasted into a UTF-8 file leaves it in two encodings at once.
	f.Text = make([]byte, 0, len(data))
	line := 0
	for rest := data; len(rest) > 0; {
		char, size := utf8.DecodeRune(rest)
		if char == utf8.RuneError && size == 1 {
			char = charmap.Windows1252.DecodeByte(rest[0])
			if line == 0 {
				line = len(lineStarts(f.Text))
			}
		}
		f.Text, rest = utf8.AppendRune(f.Text, char), rest[size:]
	}
	f.faults = append(f.faults, fault{
		Position: Position{File: f.Path, Line: line}, warning: true,
		msg: "the file is not UTF-8, so it was read as Windows-1252", fix: "save it as UTF-8",
	})
}

// wideEncoding tells UTF-16 and UTF-32 by the byte order mark, or by the zeros around a first ASCII character.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case len(data) < 2:
		return nil
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// lineStarts gives the offset of each line, counting the same line breaks as the parser.
func lineStarts(text []byte) []int {
	starts := []int{len(text) - len(bytes.TrimPrefix(text, []byte(byteOrderMark)))}
	for i := 0; i < len(text); {
		char, size := utf8.DecodeRune(text[i:])
		i += size
		switch char {
		case '\r':
			if i == len(text) || text[i] != '\n' {
				starts = append(starts, i)
			}
		case '\n', '\u0085', '\u2028', '\u2029':
			starts = append(starts, i)
		}
	}
	return starts
}

// line is the text of a line, counted from 1, or "" if there is none.
func (f *File) line(number int) string {
	starts := append(lineStarts(f.Text), len(f.Text))
	if number < 1 || number >= len(starts) {
		return ""
	}
	return string(f.Text[starts[number-1]:starts[number]])
}
