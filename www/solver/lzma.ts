// Unpacks an .lzma file that states its length, by Igor Pavlov's public-domain "LZMA specification".
// Browsers only inflate, which packs wasm a sixth less tightly, and the decoders on npm are
// several times this size. It reads only what the build wrote, so it looks for no damage.

const HEADER_BYTES = 13;

/** A slow phone gets its turn after this long, and the clock is read once in this many bytes. */
const LONGEST_TASK_MS = 30;
const BYTES_AT_A_TIME = 4096;

/** A chance is how likely the next bit is to be 0, in 2048ths. Each one learns as it is used. */
type Chances = Uint16Array;

const evenChances = (count: number): Chances => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private readonly bytes: Uint8Array;
  private place = HEADER_BYTES + 5;
  // Both are unsigned, but kept in signed 32-bit form, which engines compute with fastest.
  private range = -1;
  private code: number;

  constructor(bytes: Uint8Array, view: DataView) {
    this.bytes = bytes;
    this.code = view.getInt32(HEADER_BYTES + 1);
  }

  /** Says which side of `bound` the code lies on, and narrows the range to that side. */
  private split(bound: number, upperRange: number): number {
    const bit = (this.code ^ (1 << 31)) < (bound ^ (1 << 31)) ? 0 : 1;
    if (bit) this.code = (this.code - bound) | 0;
    this.range = bit ? upperRange : bound;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | (this.bytes[this.place++] ?? 0);
    }
    return bit;
  }

  bit(chances: Chances, context: number): number {
    const chance = chances[context] as number;
    const bound = Math.imul(this.range >>> 11, chance);
    const bit = this.split(bound, (this.range - bound) | 0);
    chances[context] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** A number of `width` bits, highest first, each in the context of those before it. */
  tree(chances: Chances, root: number, width: number): number {
    let node = 1;
    for (let left = width; left > 0; left--) node = 2 * node + this.bit(chances, root + node);
    return node - (1 << width);
  }

  /** As `tree`, lowest bit first. */
  reversedTree(chances: Chances, root: number, width: number): number {
    const read = this.tree(chances, root, width);
    let number = 0;
    for (let place = 0; place < width; place++) number = 2 * number + ((read >> place) & 1);
    return number;
  }

  /** A number whose bits are all as likely to be 0 as 1. */
  plain(width: number): number {
    let number = 0;
    for (let left = width; left > 0; left--) {
      number = 2 * number + this.split(this.range >>> 1, this.range >>> 1);
    }
    return number;
  }
}

/** A byte that follows a copy, predicted by the one at which the copy stopped while the two agree. */
function byteUnlike(input: RangeDecoder, chances: Chances, root: number, unlike: number): number {
  let node = 1;
  let agrees = true;
  for (let place = 7; place >= 0; place--) {
    const expected = (unlike >> place) & 1;
    const bit = input.bit(chances, root + node + (agrees ? 256 << expected : 0));
    agrees &&= bit === expected;
    node = 2 * node + bit;
  }
  return node - 256;
}

/** A copy's length, less 2. */
function extraLength(input: RangeDecoder, chances: Chances, phase: number): number {
  if (!input.bit(chances, 0)) return input.tree(chances, 256 + 16 * phase, 3);
  if (!input.bit(chances, 256)) return 8 + input.tree(chances, 264 + 16 * phase, 3);
  return 16 + input.tree(chances, 0, 8);
}

/** How far back a copy starts, less 1. Its slot gives its top two bits and its width. */
function gapOf(input: RangeDecoder, chances: Chances, extra: number): number {
  const slot = input.tree(chances, 256 + 64 * Math.min(extra, 3), 6);
  if (slot < 4) return slot;
  const width = (slot >> 1) - 1;
  const top = (2 + (slot & 1)) << width;
  if (slot < 14) return top + input.reversedTree(chances, top - slot, width);
  return top + 16 * input.plain(width - 4) + input.reversedTree(chances, 128, 4);
}

/** The file must have the usual settings: lc=3, lp=0, pb=2. */
export async function unpack(file: Uint8Array): Promise<Uint8Array> {
  const view = new DataView(file.buffer, file.byteOffset);
  const input = new RangeDecoder(file, view);
  const output = new Uint8Array(view.getUint32(5, true));
  const bytes = evenChances(8 * 768);
  const kinds = evenChances(12 * 12);
  const newLengths = evenChances(320);
  const repeatLengths = evenChances(320);
  const gaps = evenChances(512);
  const recentGaps = [0, 0, 0, 0];
  // Sums up the last few steps. It is below 7 if the last was a single new byte.
  let state = 0;
  let place = 0;
  const behind = (gap = 0): number => (gap < place ? (output[place - gap - 1] as number) : 0);

  function readByte(): void {
    const root = 768 * (behind() >> 5);
    output[place] =
      state < 7
        ? input.tree(bytes, root, 8)
        : byteUnlike(input, bytes, root, behind(recentGaps[0]));
    place++;
    state = state < 10 ? Math.max(state - 3, 0) : state - 6;
  }

  function readCopy(context: number, phase: number): void {
    let length = 1;
    let rank = 0;
    if (input.bit(kinds, context + 4)) {
      while (rank < 3 && input.bit(kinds, context + 5 + rank)) rank++;
      if (rank > 0 || input.bit(kinds, context + 8 + phase)) {
        length = 2 + extraLength(input, repeatLengths, phase);
      }
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = 2 + extraLength(input, newLengths, phase);
      rank = 3;
      recentGaps[rank] = gapOf(input, gaps, length - 2);
      state = state < 7 ? 7 : 10;
    }
    const gap = recentGaps[rank] as number;
    for (; rank > 0; rank--) recentGaps[rank] = recentGaps[rank - 1] as number;
    recentGaps[0] = gap;
    for (; length > 0; length--, place++) output[place] = behind(gap);
  }

  function readUntil(end: number): void {
    while (place < end) {
      const context = 12 * state;
      const phase = place & 3;
      if (input.bit(kinds, context + phase)) readCopy(context, phase);
      else readByte();
    }
  }

  let since = performance.now();
  while (place < output.length) {
    if (performance.now() - since > LONGEST_TASK_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    readUntil(Math.min(place + BYTES_AT_A_TIME, output.length));
  }
  return output;
}
