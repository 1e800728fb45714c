/** Undoes `pack` of `art/networks.js`. */
export function unpack(packed: Uint8Array): Uint8Array {
  const count = packed.length / 2;
  const folded = (at: number) => (packed[at] ?? 0) | ((packed[count + at] ?? 0) << 8);
  const weights = new Int16Array(count).map((_, at) => (folded(at) >> 1) ^ -(folded(at) & 1));
  return new Uint8Array(weights.buffer);
}
