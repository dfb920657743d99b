package export

import (
	"encoding/binary"
	"slices"
)

// What joinSegments must know of WebAssembly's binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

// joinSegments rewrites a program's data as one segment. Go's linker leaves out each run of zeros, which makes up to
// 100,000 of them: their offsets pack badly, and a browser is slow to load them. A program that is not laid out as
// expected is given back as it is.
func joinSegments(wasm []byte) []byte {
	for r := (wasmReader{rest: wasm[min(wasmHeaderSize, len(wasm)):]}); len(r.rest) > 0; {
		before := wasm[:len(wasm)-len(r.rest)]
		if id, section := r.number(), r.take(r.number()); id == dataSection {
			memory, ok := readMemory(section)
			if !ok {
				break
			}
			// One segment, for memory 0, at offset 0.
			section = slices.Concat([]byte{1, 0, opI32Const, 0, opEnd}, sized(memory))
			return slices.Concat(before, []byte{dataSection}, sized(section), r.rest)
		}
	}
	return wasm
}

// readMemory lays out a data section's segments, which must each have a fixed place in memory 0.
func readMemory(section []byte) (memory []byte, ok bool) {
	r := wasmReader{rest: section}
	for range r.number() {
		mode, op, offset, end := r.number(), r.number(), r.number(), r.number()
		if mode != 0 || op != opI32Const || end != opEnd {
			return nil, false
		}
		segment := r.take(r.number())
		memory = append(memory, make([]byte, max(0, offset+len(segment)-len(memory)))...)
		copy(memory[offset:], segment)
	}
	return memory, true
}

func sized(data []byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(data))), data...) }

type wasmReader struct{ rest []byte }

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.take(max(size, 1))
	return int(n)
}

func (r *wasmReader) take(size int) (taken []byte) {
	size = min(size, len(r.rest))
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}
