const GRAM_LENGTH = 5;
const BITS_PER_CHARACTER = 3;
const TABLE_BITS = GRAM_LENGTH * BITS_PER_CHARACTER;
const TABLE_MASK = (1 << TABLE_BITS) - 1;

/** Each step shifts the oldest character out, so the hash is of the last five alone. */
function roll(hash: number, code: number): number {
  return ((hash << BITS_PER_CHARACTER) ^ code) & TABLE_MASK;
}

/** A bit for each five-character run of a text. It may over-report a piece, but never misses one. */
export class GramFilter {
  readonly #bits = new Int32Array(1 << (TABLE_BITS - 5));

  constructor(text: string) {
    const bits = this.#bits;
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index));
      bits[hash >>> 5] = (bits[hash >>> 5] ?? 0) | (1 << (hash & 31));
    }
  }

  mayHold(piece: string): boolean {
    let hash = 0;
    for (let index = 0; index < piece.length; index++) {
      hash = roll(hash, piece.charCodeAt(index));
      const isKnown = ((this.#bits[hash >>> 5] ?? 0) & (1 << (hash & 31))) !== 0;
      if (index >= GRAM_LENGTH - 1 && !isKnown) return false;
    }
    return true;
  }
}
