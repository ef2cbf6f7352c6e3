// The search runs on UTF-8, because encoding a text and reading its bytes is several times faster
// than `charCodeAt`.

export const LONGEST_GRAM: number = 16;
/** A piece is recognised by one run of its bytes, of the longest of these lengths that fits. */
const GRAM_LENGTHS = [LONGEST_GRAM, 8, 4, 2, 1];
const SLOTS = 1 << 18;
/**
 * Half of a surrogate pair at a piece's edge is dropped: in the text the pair may be whole, and its
 * bytes then differ.
 */
const HALF_PAIR_AT_EDGE = /^[\udc00-\udfff]|[\ud800-\udbff]$/g;

const encoder = new TextEncoder();

interface EncodedPiece {
  readonly piece: string;
  readonly bytes: Uint8Array;
}

/** A piece, and where in it stands the gram by which it is recognised. */
interface Entry extends EncodedPiece {
  readonly gramStart: number;
}

// The next two functions use literal numbers: a bundler turns a constant into a variable, which V8
// then reloads on each call.

function slotOf(hash: number): number {
  return hash >>> 14;
}

/** A gear hash: each step shifts it left, so that a byte is gone after a gram's length. */
function rolled(hash: number, byte: number, shift: number): number {
  return (Math.imul(hash, shift) + Math.imul(byte, 0x9e3779b1)) | 0;
}

function standsAt(text: Uint8Array, start: number, bytes: Uint8Array): boolean {
  if (start < 0 || start + bytes.length > text.length) return false;
  for (let index = 0; index < bytes.length; index++) {
    if (text[start + index] !== bytes[index]) return false;
  }
  return true;
}

/** The pieces that are recognised by grams of one length, as in Rabin-Karp. */
class GramTable {
  readonly #gramLength: number;
  /** As a factor, since `<<` cannot shift by all 32 bits. */
  readonly #shift: number;
  readonly #isUsed = new Uint8Array(SLOTS);
  readonly #entries = new Map<number, Entry[]>();

  constructor(gramLength: number, pieces: readonly EncodedPiece[]) {
    this.#gramLength = gramLength;
    this.#shift = (2 ** (32 / gramLength)) | 0;

    // Pieces often differ only in a name or a number, so each takes the gram that fewest share.
    const counts = new Uint32Array(SLOTS);
    const countOf = (hash: number | undefined): number => counts[slotOf(hash ?? 0)] ?? 0;
    const hashed = pieces.map((piece) => ({ piece, hashes: this.#hashesOf(piece.bytes) }));
    for (const { hashes } of hashed) {
      for (const hash of hashes) counts[slotOf(hash)] = countOf(hash) + 1;
    }
    for (const { piece, hashes } of hashed) {
      let gramStart = 0;
      for (let start = 1; start < hashes.length; start++) {
        if (countOf(hashes[start]) < countOf(hashes[gramStart])) gramStart = start;
      }
      this.#add(hashes[gramStart] ?? 0, { piece: piece.piece, bytes: piece.bytes, gramStart });
    }
  }

  /** This loop runs once for each byte of a file, so most turns end at one table lookup. */
  collect(text: Uint8Array, found: Set<string>): void {
    const isUsed = this.#isUsed;
    const shift = this.#shift;
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = rolled(hash, text[index] ?? 0, shift);
      if (isUsed[slotOf(hash)] !== 0) this.#confirm(text, index, hash, found);
    }
  }

  #confirm(text: Uint8Array, gramEnd: number, hash: number, found: Set<string>): void {
    const entries = this.#entries.get(hash);
    if (!entries) return;
    for (const { piece, bytes, gramStart } of entries) {
      if (standsAt(text, gramEnd + 1 - this.#gramLength - gramStart, bytes)) found.add(piece);
    }
  }

  #hashesOf(bytes: Uint8Array): number[] {
    const hashes: number[] = [];
    let hash = 0;
    for (let index = 0; index < bytes.length; index++) {
      hash = rolled(hash, bytes[index] ?? 0, this.#shift);
      if (index + 1 >= this.#gramLength) hashes.push(hash);
    }
    return hashes;
  }

  #add(hash: number, entry: Entry): void {
    const entries = this.#entries.get(hash) ?? [];
    entries.push(entry);
    this.#entries.set(hash, entries);
    this.#isUsed[slotOf(hash)] = 1;
  }
}

/** Says which of many pieces a text holds, in a time that does not grow with their number. */
export class PieceFinder {
  readonly #tables: GramTable[] = [];
  readonly #withoutBytes: readonly string[];
  #buffer = new Uint8Array(0);

  constructor(pieces: ReadonlySet<string>) {
    let remaining = [...pieces].map((piece) => {
      return { piece, bytes: encoder.encode(piece.replace(HALF_PAIR_AT_EDGE, "")) };
    });
    for (const gramLength of GRAM_LENGTHS) {
      const fitting = remaining.filter(({ bytes }) => bytes.length >= gramLength);
      remaining = remaining.filter(({ bytes }) => bytes.length < gramLength);
      if (fitting.length > 0) this.#tables.push(new GramTable(gramLength, fitting));
    }
    this.#withoutBytes = remaining.map(({ piece }) => piece);
  }

  /** Where half of a surrogate pair is involved, it may name a piece that the text lacks. */
  piecesIn(text: string): Set<string> {
    if (this.#buffer.length < 3 * text.length) this.#buffer = new Uint8Array(4 * text.length);
    const bytes = this.#buffer.subarray(0, encoder.encodeInto(text, this.#buffer).written);
    const found = new Set(this.#withoutBytes);
    for (const table of this.#tables) table.collect(bytes, found);
    return found;
  }
}
