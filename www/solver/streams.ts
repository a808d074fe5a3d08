// Wasm packs a twelfth smaller with its operands sorted by kind, since each kind has patterns of its
// own. The build calls `split`, and the widget `join`.

const MAIN = 0;
const LOCALS = 1;
const OFFSETS = 2;
const LABELS = 3;
const STREAMS = [MAIN, LOCALS, OFFSETS, LABELS];

/** In 32-bit words: where the code section starts and ends, then where each stream starts. */
const HEADER_BYTES = 4 * (2 + STREAMS.length);
const CODE_SECTION = 10;

/** The stream of each of an instruction's operands, last first. */
function operandsOf(opcode: number): number[] {
  const within = (first: number, last: number): boolean => opcode >= first && opcode <= last;
  if (within(0x20, 0x22)) return [LOCALS]; // local.get, local.set, local.tee
  if (within(0x28, 0x3e)) return [OFFSETS, MAIN]; // loads and stores
  if (within(0x0c, 0x0d)) return [LABELS]; // br, br_if
  // Blocks, call, globals, integer constants, and the prefixes of bulk memory and SIMD.
  const hasOne = within(2, 4) || opcode === 0x10 || within(0x23, 0x24) || within(0x41, 0x42);
  return hasOne || opcode >= 0xfc ? [MAIN] : [];
}

/**
 * Calls `move` with each place in the module and its stream, to learn the byte there. The stream
 * depends only on earlier bytes, so an instruction that is misread costs space but loses nothing.
 */
function route(
  length: number,
  [codeStart = 0, codeEnd = 0]: number[],
  move: (place: number, stream: number) => number,
): void {
  const operands = Array.from({ length: 256 }, (_, opcode) => operandsOf(opcode));
  let due: number[] = [];
  let left = 0;
  for (let place = 0; place < length; place++) {
    const byte = move(place, left > 0 ? (due[left - 1] as number) : MAIN);
    if (left > 0) {
      if (byte < 0x80) left--;
    } else if (place >= codeStart && place < codeEnd) {
      due = operands[byte] as number[];
      left = due.length;
    }
  }
}

function codeSectionOf(wasm: Uint8Array): number[] {
  // After the magic number and the version, each section is an id, a length and its contents.
  for (let place = 8; place < wasm.length; ) {
    const id = wasm[place++];
    let length = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = wasm[place++] ?? 0;
      length += (byte & 0x7f) * scale;
    }
    if (id === CODE_SECTION) return [place, place + length];
    place += length;
  }
  return [0, 0];
}

export function split(wasm: Uint8Array): Uint8Array {
  const code = codeSectionOf(wasm);
  const streams = STREAMS.map((): number[] => []);
  route(wasm.length, code, (place, stream) => {
    const byte = wasm[place] as number;
    streams[stream]?.push(byte);
    return byte;
  });
  const starts = STREAMS.map((stream) => HEADER_BYTES + streams.slice(0, stream).flat().length);
  const header = new Uint8Array(Uint32Array.of(...code, ...starts).buffer);
  return Uint8Array.from([...header, ...streams.flat()]);
}

export function join(sorted: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = [...new Uint32Array(sorted.slice(0, HEADER_BYTES).buffer)];
  const cursors = header.slice(2);
  const wasm = new Uint8Array(sorted.length - HEADER_BYTES);
  route(wasm.length, header, (place, stream) => {
    const byte = sorted[(cursors[stream] as number)++] as number;
    wasm[place] = byte;
    return byte;
  });
  return wasm;
}
