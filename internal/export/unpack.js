// Undoes spell and pack, whose formats are in pack.go.

/** @param {string} text @param {number} size how many bytes it spells */
function unspell(text, size) {
  const worth = new Uint8Array(128);
  let base = 0;
  for (let char = 0; char < 128; char++) {
    if (!"\0\b\t\n\v\f\r\x1a\x1b &<".includes(String.fromCharCode(char))) worth[char] = base++;
  }
  const chars = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer(size + 6));
  const group = (/** @type {number} */ at) => {
    let value = 0;
    for (let digit = 6; digit >= 0; digit--) value = value * base + worth[chars[7 * at + digit]];
    bytes.setUint32(6 * at, value, true);
    bytes.setUint16(6 * at + 4, value / 2 ** 32, true);
  };
  for (let at = 0; 6 * at < size; at++) group(at);
  return new Uint8Array(bytes.buffer, 0, size);
}

/** One of the streams of a pack. */
class PackStream {
  /** @param {Uint8Array} bytes @param {number} at */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
    this.bit = 0;
  }

  byte() {
    return this.bytes[this.at++];
  }

  varint() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.byte();
      value |= (byte & 127) << shift;
      if (!(byte > 127)) return value;
    }
  }

  /** @param {number} width */
  bits(width) {
    const { bytes, at, bit } = this;
    const word = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    this.at += (bit + width) >> 3;
    this.bit = (bit + width) & 7;
    return (word >> bit) & ((1 << width) - 1);
  }
}

/** @param {ArrayBuffer} buffer */
function expand(buffer) {
  const [size, ...sizes] = [0, 4, 8, 12, 16].map((at) => new DataView(buffer).getUint32(at, true));
  const [packed, data] = [new Uint8Array(buffer), new Uint8Array(size)];
  const [literals, gaps, lengths, distances, rests] = [0, 1, 2, 3, 4].map(
    (before) =>
      new PackStream(
        packed,
        sizes.slice(0, before).reduce((sum, size) => sum + size, 20),
      ),
  );
  let at = 0;
  let distance = 0;
  // A small function that is called often is compiled sooner than one long loop.
  const repeat = () => {
    let to = at;
    for (const end = to + gaps.varint(); to < end; to++) data[to] = literals.byte();
    const code = distances.byte();
    const shift = Math.max(0, (code >> 3) - 1);
    if (code > 0) distance = ((code - 8 * shift) << shift) | rests.bits(shift);
    for (let from = to - distance, end = to + lengths.varint(); to < end; ) data[to++] = data[from++];
    at = to;
  };
  for (let left = sizes[3]; left > 0; left--) repeat();
  return data;
}

/** Gives the data that an element holds, and removes the element. @param {string} id */
// biome-ignore lint/correctness/noUnusedVariables: host.js calls it
async function unpack(id) {
  const block = document.getElementById(id);
  const zipped = unspell(block?.textContent ?? "", Number(block?.dataset.size));
  block?.remove();
  const stream = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return expand(await new Response(stream).arrayBuffer());
}
