import type { Haystack } from "../search/haystack.js";

const MIN_HALF_LENGTH = 8;
const MAX_PROBE_LENGTH = 60;

/** A piece to scan for, and the non-blank line of oldText that it comes from. */
export interface Probe {
  readonly text: string;
  readonly lineIndex: number;
}

/**
 * The probes in the order to try them: each line's longest plain piece, longest first, and then
 * single words.
 */
function probesOf(lines: readonly string[]): Probe[] {
  const cutAt = (pattern: RegExp): Probe[][] =>
    lines.map((line, lineIndex) =>
      (line.slice(0, 1_000).match(pattern) ?? [])
        .map((piece) => ({ text: piece.trim().slice(0, MAX_PROBE_LENGTH), lineIndex }))
        .filter((probe) => probe.text.length >= 2)
        .sort(longestFirst),
    );
  const pieces = cutAt(/(?:[^\s'"‘’“”…]+ ?)+/g).flatMap((ofLine) => ofLine.slice(0, 1));
  const words = cutAt(/[A-Za-z\d]{3,12}|[^\s\w]{2,4}/gu).flat();
  const [longest, ...shorter] = pieces.sort(longestFirst);
  const variants = longest ? [...otherFormsOf(longest), ...halvesOf(longest)] : [];
  return [...pieces.slice(0, 2), ...variants, ...shorter.slice(1), ...words.sort(longestFirst)];
}

/**
 * Where the file has accents in the other Unicode form, no piece of a line may be found as sent.
 */
function otherFormsOf({ text, lineIndex }: Probe): Probe[] {
  const forms = [text.normalize("NFC"), text.normalize("NFD")].filter((form) => form !== text);
  return forms.map((form) => ({ text: form, lineIndex }));
}

/**
 * If two whole lines are absent, every line may differ, but one half of a line is likely intact.
 */
function halvesOf({ text, lineIndex }: Probe): Probe[] {
  const middle = Math.floor(text.length / 2);
  const halves = middle < MIN_HALF_LENGTH ? [] : [text.slice(middle), text.slice(0, middle)];
  return halves.map((half) => ({ text: half, lineIndex }));
}

function longestFirst(one: Probe, other: Probe): number {
  return other.text.length - one.text.length;
}

/** The pieces of `lines` that the search has scanned for already. */
export function scannedProbes(haystack: Haystack, lines: readonly string[]): Probe[] {
  return haystack.scanned
    .map((text) => ({ text, lineIndex: lines.findIndex((line) => line.includes(text)) }))
    .filter((probe) => probe.lineIndex !== -1);
}

/** Scans for as many probes as the text's size allows, and returns them rarest first. */
export function withMoreProbes(
  haystack: Haystack,
  lines: readonly string[],
  scanned: readonly Probe[],
  allowance: number,
): Probe[] {
  const probes = [...scanned];
  const hitCount = (probe: Probe): number => haystack.hitsOf(probe.text).length;
  for (const probe of probesOf(lines)) {
    const limit = probes.some((known) => hitCount(known) > 0) ? allowance : Math.max(allowance, 4);
    if (probes.length >= limit) break;
    // It adds nothing if a part of it was scanned for, or if a longer piece with it was found.
    const isCovered = (known: Probe): boolean =>
      probe.text.includes(known.text) || (known.text.includes(probe.text) && hitCount(known) > 0);
    if (!probes.some(isCovered)) probes.push(probe);
  }
  return probes.sort((one, other) => hitCount(one) - hitCount(other));
}
