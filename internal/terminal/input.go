package terminal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// MaxLine is the most bytes that a line of input may have.
const MaxLine = 64 << 10

var errLongLine = fmt.Errorf("the line is over the limit of %d KB", MaxLine>>10)

// eachLine passes on every line of input until answer returns an error.
// A line comes with errLongLine as soon as it passes the limit, and the rest of it is skipped.
func eachLine(in io.Reader, answer func(line []byte, fault error) error) error {
	reader := bufio.NewReaderSize(asUTF8(in), MaxLine+len("\r\n"))
	for skipping := false; ; {
		line, err := reader.ReadSlice('\n')
		unfinished := errors.Is(err, bufio.ErrBufferFull)
		if len(line) > 0 && !skipping {
			var fault error
			if line = bytes.TrimRight(line, "\r\n"); unfinished || len(line) > MaxLine {
				fault = errLongLine
			}
			if err := answer(line, fault); err != nil {
				return err
			}
		}
		switch skipping = unfinished; {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !unfinished:
			return err
		}
	}
}

// asUTF8 converts the UTF-16 that Windows PowerShell writes. It waits for no more than the first byte.
func asUTF8(in io.Reader) io.Reader {
	reader := bufio.NewReader(in)
	if _, err := reader.Peek(1); errors.Is(err, io.EOF) {
		return bytes.NewReader(nil)
	}
	start, _ := reader.Peek(min(4, reader.Buffered()))
	if len(start) == 4 && (string(start[:2]) == "\xFF\xFE" && start[2] != 0 && start[3] == 0 || string(start[:3]) == "\xFE\xFF\x00") {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(reader)
	}
	return reader
}
