/** A piece is recognised by one run of its characters, of the longest of these lengths that fits. */
const GRAM_LENGTHS = [16, 8, 4, 2, 1];
const MULTIPLIER = 0x9e3779b1;
const TABLE_BITS = 18;

/** A piece, and where in it stands the gram by which it is recognised. */
interface Entry {
  readonly piece: string;
  readonly gramStart: number;
}

function slotOf(hash: number): number {
  return hash >>> (32 - TABLE_BITS);
}

/** The pieces that are recognised by grams of one length, as in Rabin-Karp. */
class GramTable {
  readonly #gramLength: number;
  /** What a character has been multiplied by when it leaves the gram. */
  readonly #weightOfOldest: number;
  readonly #isUsed = new Uint8Array(1 << TABLE_BITS);
  readonly #entries = new Map<number, Entry[]>();

  constructor(gramLength: number, pieces: readonly string[]) {
    this.#gramLength = gramLength;
    let weight = 1;
    for (let step = 0; step < gramLength; step++) weight = Math.imul(weight, MULTIPLIER);
    this.#weightOfOldest = weight;

    // Pieces often differ only in a name or a number, so each takes the gram that fewest share.
    const counts = new Uint32Array(1 << TABLE_BITS);
    const countOf = (hash: number | undefined): number => counts[slotOf(hash ?? 0)] ?? 0;
    const hashLists = pieces.map((piece) => this.#hashesOf(piece));
    for (const hashes of hashLists) {
      for (const hash of hashes) counts[slotOf(hash)] = countOf(hash) + 1;
    }
    for (const [index, hashes] of hashLists.entries()) {
      let gramStart = 0;
      for (let start = 1; start < hashes.length; start++) {
        if (countOf(hashes[start]) < countOf(hashes[gramStart])) gramStart = start;
      }
      this.#add(hashes[gramStart] ?? 0, { piece: pieces[index] ?? "", gramStart });
    }
  }

  /** This loop runs once for each character of a file, so most turns end at one table lookup. */
  collect(text: string, found: Set<string>): void {
    const gramLength = this.#gramLength;
    const isUsed = this.#isUsed;
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = this.#roll(hash, text, index);
      if (isUsed[slotOf(hash)] === 0) continue;
      for (const { piece, gramStart } of this.#entries.get(hash) ?? []) {
        if (text.startsWith(piece, index + 1 - gramLength - gramStart)) found.add(piece);
      }
    }
  }

  #roll(hash: number, text: string, index: number): number {
    const oldest = index < this.#gramLength ? 0 : text.charCodeAt(index - this.#gramLength);
    const withoutOldest = hash - Math.imul(oldest, this.#weightOfOldest);
    return Math.imul(withoutOldest + text.charCodeAt(index), MULTIPLIER);
  }

  #hashesOf(piece: string): number[] {
    const hashes: number[] = [];
    let hash = 0;
    for (let index = 0; index < piece.length; index++) {
      hash = this.#roll(hash, piece, index);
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

  constructor(pieces: ReadonlySet<string>) {
    let remaining = [...pieces];
    for (const gramLength of GRAM_LENGTHS) {
      const fitting = remaining.filter((piece) => piece.length >= gramLength);
      remaining = remaining.filter((piece) => piece.length < gramLength);
      if (fitting.length > 0) this.#tables.push(new GramTable(gramLength, fitting));
    }
  }

  piecesIn(text: string): Set<string> {
    const found = new Set<string>();
    for (const table of this.#tables) table.collect(text, found);
    return found;
  }
}
