package export

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/andybalholm/brotli/matchfinder"
)

// Browsers can undo only gzip by themselves, and gzip looks back only 32 KB. So pack finds repeats at any distance,
// sorts their figures into streams of like bytes, and leaves gzip the coding of those. unpack.js is its inverse.
//
// Inside the gzip are five little-endian uint32s (the size of the data, and of the first four streams), and the streams:
//
//	literals   the bytes that no repeat covers
//	gaps       a varint for each repeat: how many literals come before it
//	lengths    a varint for each repeat: its length, which may be 0
//	distances  a byte for each repeat: 0 for the last distance again, or else 8 × shift + the distance's top four bits
//	rests      the low shift bits of each distance, end to end
const (
	packReach = 1<<24 - 1
	packBlock = 1 << 16
	topBits   = 4
)

func pack(data []byte) []byte {
	var literals, gaps, lengths, distances []byte
	var rests bitWriter
	finder, last, unread := &matchfinder.Bargain3{MaxDistance: packReach}, 0, data
	for block := range slices.Chunk(data, packBlock) {
		for _, repeat := range finder.FindMatches(nil, block) {
			literals, unread = append(literals, unread[:repeat.Unmatched]...), unread[repeat.Unmatched+repeat.Length:]
			gaps, lengths = binary.AppendUvarint(gaps, uint64(repeat.Unmatched)), binary.AppendUvarint(lengths, uint64(repeat.Length))
			if repeat.Length == 0 || repeat.Distance == last {
				distances = append(distances, 0)
				continue
			}
			last = repeat.Distance
			shift := max(0, bits.Len(uint(last))-topBits)
			distances = append(distances, byte(8*shift+last>>shift))
			rests.write(last, shift)
		}
	}
	var header []byte
	for _, part := range [][]byte{data, literals, gaps, lengths, distances} {
		header = binary.LittleEndian.AppendUint32(header, uint32(len(part)))
	}
	streams := [][]byte{header, literals, gaps, lengths, distances, rests.bytes}
	// A program's streams still have short repeats, and those of prose pack better if gzip looks for none.
	return slices.MinFunc([][]byte{gzipped(streams, gzip.BestCompression), gzipped(streams, gzip.HuffmanOnly)}, func(a, b []byte) int { return len(a) - len(b) })
}

func gzipped(streams [][]byte, level int) []byte {
	var packed bytes.Buffer
	zipped, _ := gzip.NewWriterLevel(&packed, level) // fails only for an unknown level
	for _, part := range streams {
		// A buffer never fails to write. The flush gives each stream a code of its own.
		_, _ = zipped.Write(part)
		_ = zipped.Flush()
	}
	_ = zipped.Close()
	return packed.Bytes()
}

// bitWriter fills each byte from its lowest bit.
type bitWriter struct {
	bytes []byte
	count int
}

func (w *bitWriter) write(value, width int) {
	for bit := range width {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.count/8] |= byte(value>>bit&1) << (w.count % 8)
		w.count++
	}
}

// unfit are the ASCII characters that HTML, or a program that changes line ends or tabs, might not leave as they are.
const unfit = "\x00\b\t\n\v\f\r\x1a\x1b &<"

// spell writes six bytes as seven of the other 116, lowest first, where base64 would take eight. Zeros fill the last six.
func spell(data []byte) []byte {
	var digits []byte
	for char := range byte(128) {
		if !bytes.Contains([]byte(unfit), []byte{char}) {
			digits = append(digits, char)
		}
	}
	text := make([]byte, 0, len(data)/6*7+7)
	for six := range slices.Chunk(data, 6) {
		var word [8]byte
		copy(word[:], six)
		value, base := binary.LittleEndian.Uint64(word[:]), uint64(len(digits))
		for range 7 {
			text, value = append(text, digits[value%base]), value/base
		}
	}
	return text
}
