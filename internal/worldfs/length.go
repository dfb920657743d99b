package worldfs

import "bytes"

// WrittenLength measures the quoted string, {…} or […] that the text starts with.
func WrittenLength(text []byte) int {
	if text[0] == '"' || text[0] == '\'' {
		return quotedLength(text)
	}
	return flowLength(text)
}

// flowLength measures the {…} or […] that the text starts with.
func flowLength(text []byte) int {
	depth, previous := 0, byte('[')
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == ' ' || char == '\t' || char == '\r' || char == '\n':
			continue
		case char == '#' && i > 0 && text[i-1] <= ' ':
			for i+1 < len(text) && text[i+1] != '\n' && text[i+1] != '\r' {
				i++
			}
			continue
		case (char == '"' || char == '\'') && bytes.IndexByte([]byte("[{,:"), previous) >= 0:
			i += quotedLength(text[i:]) - 1
		case char == '{' || char == '[':
			depth++
		case char == '}' || char == ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
		previous = text[i]
	}
	return len(text)
}

// quotedLength measures the quoted string that the text starts with.
func quotedLength(text []byte) int {
	mark := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case mark == '"' && text[i] == '\\', mark == '\'' && bytes.HasPrefix(text[i:], []byte("''")):
			i++
		case text[i] == mark:
			return i + 1
		}
	}
	return len(text)
}
