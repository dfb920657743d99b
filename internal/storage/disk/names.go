package disk

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

const (
	// folderSuffix lets "a" and "a/b" both be keys. No escaped name ends with it.
	folderSuffix = ".saves"
	// emptyName stands for an empty segment. It is not a valid escape, so nothing else yields it.
	emptyName = "%"
)

// pathOf gives the slash-separated relative path that holds key. Different keys get different
// paths, even where the file system ignores case, and no path leaves the folder.
func pathOf(key string) string {
	names := strings.Split(key, "/")
	for i, segment := range names {
		names[i] = escape(segment)
		if i < len(names)-1 {
			names[i] += folderSuffix
		}
	}
	return strings.Join(names, "/")
}

// keyOf undoes pathOf. It reports false for a file that the store did not name.
func keyOf(path string) (string, bool) {
	segments := strings.Split(path, "/")
	for i, name := range segments {
		// A name that does not unescape reads as empty, and only emptyName then maps back.
		segments[i], _ = url.PathUnescape(strings.TrimSuffix(name, folderSuffix))
	}
	key := strings.Join(segments, "/")
	return key, pathOf(key) == path
}

func escape(segment string) string {
	if segment == "" {
		return emptyName
	}
	var name strings.Builder
	for i := range len(segment) {
		if isPlain(segment, i) {
			name.WriteByte(segment[i])
		} else {
			fmt.Fprintf(&name, "%%%02x", segment[i])
		}
	}
	return name.String()
}

// isPlain reports whether the byte at i is safe in a file name on every system.
func isPlain(segment string, i int) bool {
	c := segment[i]
	switch {
	case i == 0 && isWindowsDevice(segment):
		return false
	case c == '.':
		return i > 0 && i < len(segment)-1 && segment[i:] != folderSuffix
	default:
		return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
	}
}

func isWindowsDevice(segment string) bool {
	stem, _, _ := strings.Cut(segment, ".")
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789"))
}
