import { readGutter } from "../gutter.js";
import {
  isBlank,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  previousLineStart,
  splitLines,
} from "../lines.js";
import type { Haystack, Range } from "../search/haystack.js";
import { align, keyOf, SLACK, type SoughtLine, soughtLine } from "./resemblance.js";

/** Below this score a place is not worth showing. */
const MIN_SCORE = 0.33;
const CONVINCING_SCORE = 0.75;
const CONCLUSIVE_SCORE = 0.84;
const FEW_HITS = 4;
const MIN_HALF_LENGTH = 8;
const MAX_PROBE_LENGTH = 60;
const MAX_SOUGHT_LINES = 400;
/** A line this much longer than oldText is minified code, and no use as an offer. */
const MAX_EXCESS_LENGTH = 2_000;
/** Explaining may scan about this much text, but always gets two probes, or four if none hits. */
const SCAN_ALLOWANCE = 4_000_000;

export interface Resembling extends Range {
  readonly score: number;
}

/** A piece to scan for, and the non-blank line of oldText that it comes from. */
interface Probe {
  readonly text: string;
  readonly lineIndex: number;
}

/** The lines that the author of oldText probably saw. */
export function intendedLines(oldText: string): string[] {
  const unnumbered = readGutter(oldText)?.text ?? oldText;
  const hasOnlyEscapedBreaks = !/[\r\n]/.test(unnumbered) && /\\n[^"']/.test(unnumbered);
  const isSourceEscape = /["'][^"']*\\n[^"']*["']/.test(unnumbered.slice(0, 500));
  const unescapes = hasOnlyEscapedBreaks && !isSourceEscape;
  return splitLines(unescapes ? unnumbered.replaceAll("\\n", "\n") : unnumbered);
}

/** Each line's longest plain piece, longest first; then words, for lines that differ. */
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
  const [longest, second, ...others] = pieces.sort(longestFirst);
  const early =
    longest && second
      ? [longest, second, ...halvesOf(longest)]
      : pieces.flatMap((piece) => [piece, ...halvesOf(piece)]);
  return [...early, ...others, ...words.sort(longestFirst)];
}

/** If two whole lines are absent, every line may differ, but one half of a line is likely intact. */
function halvesOf({ text, lineIndex }: Probe): Probe[] {
  const middle = Math.floor(text.length / 2);
  const halves = middle < MIN_HALF_LENGTH ? [] : [text.slice(middle), text.slice(0, middle)];
  return halves.map((half) => ({ text: half, lineIndex }));
}

function longestFirst(one: Probe, other: Probe): number {
  return other.text.length - one.text.length;
}

/** The pieces of `lines` that the search has scanned for already. */
function scannedProbes(haystack: Haystack, lines: readonly string[]): Probe[] {
  return haystack.scanned
    .map((text) => ({ text, lineIndex: lines.findIndex((line) => line.includes(text)) }))
    .filter((probe) => probe.lineIndex !== -1);
}

/** Scans for as many probes as the text's size allows, and returns them rarest first. */
function withMoreProbes(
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

/** The non-blank lines from `above` before the line of `hit`, to `below` after it. */
function linesAround(text: string, hit: number, above: number, below: number): [Range[], number] {
  const lines: Range[] = [];
  const add = (start: number): void => {
    const end = lineEndAt(text, start);
    if (!isBlank(text.slice(start, end))) lines.push({ start, end });
  };
  const hitLineStart = lineStartAt(text, hit);
  let start = hitLineStart;
  while (lines.length < above && previousLineStart(text, start) < start) {
    start = previousLineStart(text, start);
    add(start);
  }
  const hitIndex = lines.reverse().length;
  start = hitLineStart;
  while (lines.length <= hitIndex + below && start < text.length) {
    add(start);
    start = nextLineStart(text, start);
  }
  return [lines, hitIndex];
}

function resemblanceAt(
  text: string,
  hit: number,
  { lineIndex }: Probe,
  sought: readonly SoughtLine[],
  maxLineLength: number,
): Resembling | undefined {
  const below = sought.length - lineIndex - 1 + SLACK;
  const [lines, hitIndex] = linesAround(text, hit, lineIndex + SLACK, below);
  const keys = lines.map(({ start, end }) =>
    end - start > maxLineLength ? "" : keyOf(text.slice(start, end)),
  );
  const alignment = align(sought, keys, hitIndex - lineIndex);
  const first = alignment && lines[alignment.first];
  const last = alignment && lines[alignment.last];
  return first && last && { start: first.start, end: last.end, score: alignment.score };
}

/** Scores the places that probes lead to, within a budget, and keeps the best. */
class Survey {
  best: Resembling | undefined;
  readonly #haystack: Haystack;
  readonly #sought: SoughtLine[];
  readonly #maxLineLength: number;
  readonly #scored: Range[] = [];
  #triesLeft: number;

  constructor(
    haystack: Haystack,
    lines: readonly string[],
    maxLineLength: number,
    allowance: number,
  ) {
    this.#haystack = haystack;
    this.#sought = lines.map(soughtLine);
    this.#maxLineLength = maxLineLength;
    this.#triesLeft = Math.ceil((allowance * 48) / Math.max(lines.length, 8));
  }

  /** `probes` come rarest first. */
  follow(probes: readonly Probe[]): void {
    for (const probe of probes) {
      const hits = this.#haystack.hitsOf(probe.text);
      // A common word is worth following only while nothing convincing is known.
      if (hits.length > FEW_HITS && (this.best?.score ?? 0) > CONVINCING_SCORE) return;
      for (const hit of hits) {
        if (this.#triesLeft <= 0) return;
        if (!this.#scored.some(({ start, end }) => start <= hit && hit < end))
          this.#score(probe, hit);
      }
    }
  }

  #score(probe: Probe, hit: number): void {
    this.#triesLeft--;
    const found = resemblanceAt(this.#haystack.text, hit, probe, this.#sought, this.#maxLineLength);
    if (!found || found.score < MIN_SCORE) return;
    this.#scored.push(found);
    if (!this.best || found.score > this.best.score) this.best = found;
  }
}

/** The whole lines that most resemble oldText, if any do enough. */
export function findResembling(haystack: Haystack, oldText: string): Resembling | undefined {
  const { text } = haystack;
  const lines = intendedLines(oldText)
    .filter((line) => !isBlank(line))
    .slice(0, MAX_SOUGHT_LINES);
  const allowance = Math.max(2, Math.min(16, Math.floor(SCAN_ALLOWANCE / text.length)));
  const survey = new Survey(haystack, lines, oldText.length + MAX_EXCESS_LENGTH, allowance);
  const known = scannedProbes(haystack, lines);
  // In a large text each further scan counts, so hits that are known already get the first word.
  if (text.length > SCAN_ALLOWANCE)
    survey.follow(known.filter((probe) => haystack.hitsOf(probe.text).length <= FEW_HITS));
  if ((survey.best?.score ?? 0) < CONCLUSIVE_SCORE)
    survey.follow(withMoreProbes(haystack, lines, known, allowance));
  return survey.best;
}
