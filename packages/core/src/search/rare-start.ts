// indexOf skips ahead by up to its needle's length, so a short needle is slow to scan for. But for a
// needle of under seven characters V8 looks for the first with memchr, which is several times faster
// where that character is rare. So a short piece is found by the part that starts with its rarest.

const MIN_TEXT_LENGTH = 1 << 18;
const MAX_PIECE_LENGTH = 31;
const PROBE_LENGTH = 6;
const SAMPLES = 32;
const SAMPLE_LENGTH = 128;
/** In all the samples together. */
const MAX_RARE_COUNT = 24;

/** Undefined if each of the piece's characters is common in the text. */
function rarestOffsetIn(piece: string, text: string): number | undefined {
  const counts = new Uint16Array(256);
  const slotAt = (source: string, offset: number): number => source.charCodeAt(offset) & 0xff;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = Math.floor((sample * text.length) / SAMPLES);
    for (let offset = start; offset < start + SAMPLE_LENGTH; offset++) {
      counts[slotAt(text, offset)] = (counts[slotAt(text, offset)] ?? 0) + 1;
    }
  }
  // The last character alone would make a probe that stands too often.
  const ownCounts = Array.from(
    { length: piece.length - 1 },
    (_, offset) => counts[slotAt(piece, offset)] ?? 0,
  );
  const least = Math.min(...ownCounts);
  return least <= MAX_RARE_COUNT ? ownCounts.indexOf(least) : undefined;
}

/** Gives a function that does what `text.indexOf(piece, from)` does. */
export function scannerFor(text: string, piece: string): (from: number) => number {
  const mayGain = text.length >= MIN_TEXT_LENGTH && piece.length <= MAX_PIECE_LENGTH;
  const offset = mayGain ? rarestOffsetIn(piece, text) : undefined;
  if (offset === undefined) return (from) => text.indexOf(piece, from);
  const probe = piece.slice(offset, offset + PROBE_LENGTH);
  return (from) => {
    for (let at = text.indexOf(probe, from + offset); at !== -1; at = text.indexOf(probe, at + 1)) {
      if (text.startsWith(piece, at - offset)) return at - offset;
    }
    return -1;
  };
}
