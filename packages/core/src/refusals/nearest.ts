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
const MIN_SCORE = 0.45;
const MAX_PROBE_LENGTH = 60;
const MAX_SOUGHT_LINES = 400;
/** A line this much longer than oldText is minified code, and no use as an offer. */
const MAX_EXCESS_LENGTH = 2_000;
/** Explaining may scan about this much text, but always gets two probes. */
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
  return [...pieces.sort(longestFirst), ...words.sort(longestFirst)];
}

function longestFirst(one: Probe, other: Probe): number {
  return other.text.length - one.text.length;
}

/** Scans for as many probes as the text's size allows, and returns them rarest first. */
function scanProbes(haystack: Haystack, lines: readonly string[], allowance: number): Probe[] {
  const probes: Probe[] = haystack.scanned
    .map((text) => ({ text, lineIndex: lines.findIndex((line) => line.includes(text)) }))
    .filter((probe) => probe.lineIndex !== -1);
  const hitCount = (probe: Probe): number => haystack.hitsOf(probe.text).length;
  for (const probe of probesOf(lines)) {
    const limit = probes.some((known) => hitCount(known) > 0) ? allowance : Math.max(allowance, 3);
    if (probes.length >= limit) break;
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

/** The whole lines that most resemble oldText, if any do enough. */
export function findResembling(haystack: Haystack, oldText: string): Resembling | undefined {
  const { text } = haystack;
  const lines = intendedLines(oldText)
    .filter((line) => !isBlank(line))
    .slice(0, MAX_SOUGHT_LINES);
  const sought = lines.map(soughtLine);
  const allowance = Math.max(2, Math.min(16, Math.floor(SCAN_ALLOWANCE / text.length)));
  const maxLineLength = oldText.length + MAX_EXCESS_LENGTH;

  let best: Resembling | undefined;
  let triesLeft = Math.ceil((allowance * allowance * 16) / Math.max(lines.length, 8));
  const tried: Range[] = [];
  for (const probe of scanProbes(haystack, lines, allowance)) {
    for (const hit of haystack.hitsOf(probe.text)) {
      if (tried.some(({ start, end }) => start <= hit && hit < end)) continue;
      if (triesLeft-- <= 0) break;
      const found = resemblanceAt(text, hit, probe, sought, maxLineLength);
      if (!found || found.score < MIN_SCORE) continue;
      tried.push(found);
      if (!best || found.score > best.score) best = found;
    }
  }
  return best;
}
