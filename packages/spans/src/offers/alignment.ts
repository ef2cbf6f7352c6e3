// Lays a misremembered text over the file's real one. It answers only if one way fits.

import type { Range } from "@spanedit/core";
import { commonEnds } from "@spanedit/core/internal";

const TOKEN = /\d+(?:\.\d+)+|[\p{L}\p{N}\p{M}\p{Cf}_$]+|\S/gu;
const WORD = /[\p{L}\p{N}_$]/u;
const QUOTE = /^["'`“”‘’]$/;
const COMMENT_AFTER_CODE = /(?<=\S)[ \t]+(?:#|\/\/) /;
/** This bounds the comparisons of tokens for one text. */
const MAX_WORK = 20_000_000;

export interface Token extends Range {
  readonly text: string;
}

/** A place in a line where the file differs from what was sent. */
export interface Slip {
  readonly wrong: string;
  readonly right: string;
  /** What was sent before it and after it, as far as the nearest word. */
  readonly lead: string;
  readonly trail: string;
}

export interface LinePair {
  readonly sent: string;
  readonly real: string;
  /** The part of the real line that the sent one stands for, without indentation. */
  readonly part: Range;
  readonly slips: readonly Slip[];
  /** A comment that ends the real line, with the space before it, if the sent line has none. */
  readonly comment: string;
}

export interface Alignment {
  /** The position of the first pair's line among the real lines. */
  readonly offset: number;
  readonly pairs: readonly LinePair[];
  /** Lines in the middle that do not pair up, since some were forgotten or made up. */
  readonly gap?: {
    readonly sent: readonly string[];
    readonly real: readonly string[];
    readonly position: number;
  };
}

/** Whether the sent text may start and end in the middle of a line. */
export interface OpenEdges {
  readonly start: boolean;
  readonly end: boolean;
}

export function tokensOf(line: string): Token[] {
  return [...line.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

export function isWord(text: string): boolean {
  return WORD.test(text);
}

function textOf(line: string, tokens: readonly Token[]): string {
  return line.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

/** One line as it was sent, and the real line that it may stand for. */
class LineComparison {
  readonly #sent: string;
  readonly #real: string;
  readonly #sentTokens: readonly Token[];
  readonly #realTokens: readonly Token[];
  readonly #open: OpenEdges;
  readonly #comment: string;

  constructor(sent: string, real: string, open: OpenEdges) {
    this.#sent = sent;
    this.#real = real;
    this.#sentTokens = tokensOf(sent);
    const commentStart = open.end || /#|\/\//.test(sent) ? -1 : real.search(COMMENT_AFTER_CODE);
    this.#comment = commentStart === -1 ? "" : real.slice(commentStart);
    this.#realTokens = tokensOf(real.slice(0, real.length - this.#comment.length));
    this.#open = open;
  }

  /** Every way in which the sent line can be read, or only the exact ones if there are any. */
  pairs(): LinePair[] {
    const spare = this.#realTokens.length - this.#sentTokens.length;
    if (this.#sentTokens.length === 0) return spare === 0 ? [this.#pair(0, 0, [])] : [];
    const found: LinePair[] = [];
    for (let first = 0; first <= (this.#open.start ? spare : Math.min(0, spare)); first++) {
      const pair = this.#open.end || first === spare ? this.#wordForWord(first) : undefined;
      if (pair) found.push(pair);
    }
    const exact = found.filter(({ slips }) => slips.length === 0);
    if (exact.length > 0) return exact;
    const whole = this.#byItsEnds();
    const isKnown = found.some(
      ({ part }) => part.start === whole?.part.start && part.end === whole.part.end,
    );
    return whole && !isKnown ? [...found, whole] : found;
  }

  /** A reading in which a few words or quotes stand for others. */
  #wordForWord(first: number): LinePair | undefined {
    const { length } = this.#sentTokens;
    const slips: Slip[] = [];
    for (const [index, { text }] of this.#sentTokens.entries()) {
      const right = this.#realTokens[first + index]?.text ?? "";
      if (right === text) continue;
      const isAlike = (isWord(text) && isWord(right)) || (QUOTE.test(text) && QUOTE.test(right));
      if (!isAlike) return undefined;
      slips.push(this.#slip(index, index + 1, right));
    }
    const wrongWords = new Set(slips.map(({ wrong }) => wrong).filter(isWord));
    const wordCount = this.#sentTokens.filter(({ text }) => isWord(text)).length;
    return wrongWords.size <= Math.max(1, wordCount / 3)
      ? this.#pair(first, first + length, slips)
      : undefined;
  }

  /** A reading of the whole line, in which one stretch differs. */
  #byItsEnds(): LinePair | undefined {
    const sent = this.#sentTokens.map(({ text }) => text);
    const real = this.#realTokens.map(({ text }) => text);
    if (this.#open.end && /^[;,]$/.test(real.at(-1) ?? "") && real.at(-1) !== sent.at(-1))
      real.pop();
    const { head, tail } = commonEnds(sent, real);
    const isTied = (head > 0 || !this.#open.start) && (tail > 0 || !this.#open.end);
    if (!isTied || 2 * (head + tail) < sent.length) return undefined;
    // The spaces on both sides belong to the stretch, since one of the texts may have nothing there.
    const between = (line: string, tokens: readonly Token[], count: number): string =>
      line.slice(
        tokens[head - 1]?.end ?? tokens[0]?.start,
        tail > 0 ? tokens[count - tail]?.start : tokens[count - 1]?.end,
      );
    const wrong = between(this.#sent, this.#sentTokens, sent.length);
    const right = between(this.#real, this.#realTokens, real.length);
    const { lead, trail } = this.#slip(head, sent.length - tail, right);
    return this.#pair(0, real.length, [
      { wrong, right, lead: lead.trimEnd(), trail: trail.trimStart() },
    ]);
  }

  #slip(from: number, to: number, right: string): Slip {
    const [line, tokens] = [this.#sent, this.#sentTokens];
    const wordBefore = tokens.slice(0, from).findLast(({ text }) => isWord(text)) ?? tokens[0];
    const wordAfter = tokens.slice(to).find(({ text }) => isWord(text)) ?? tokens.at(-1);
    return {
      wrong: textOf(line, tokens.slice(from, to)),
      right,
      lead: from > 0 ? line.slice(wordBefore?.start, tokens[from]?.start) : "",
      trail: to < tokens.length ? line.slice(tokens[to - 1]?.end, wordAfter?.end) : "",
    };
  }

  #pair(from: number, to: number, slips: readonly Slip[]): LinePair {
    const [real, tokens] = [this.#real, this.#realTokens];
    const end = this.#open.end ? (tokens[to - 1]?.end ?? 0) : real.length;
    return {
      sent: this.#sent,
      real,
      part: { start: tokens[from]?.start ?? 0, end },
      slips,
      comment: this.#comment,
    };
  }
}

/** Pairs each sent line with the real line at its position. Undefined unless each has one reading. */
function pairedInTurn(
  sent: readonly string[],
  real: readonly string[],
  open: OpenEdges,
): LinePair[] | "several" | undefined {
  const pairs: LinePair[] = [];
  for (const [index, line] of sent.entries()) {
    const edges = { start: open.start && index === 0, end: open.end && index === sent.length - 1 };
    const [pair, rival] = new LineComparison(line, real[index] ?? "", edges).pairs();
    if (!pair) return undefined;
    if (rival) return "several";
    pairs.push(pair);
  }
  return pairs;
}

function withGap(
  sent: readonly string[],
  real: readonly string[],
  open: OpenEdges,
): Alignment | undefined {
  const trimmed = (lines: readonly string[]): string[] => lines.map((line) => line.trim());
  const { head, tail } = commonEnds(trimmed(sent), trimmed(real));
  if (head === 0 || tail === 0) return undefined;
  const outside = (lines: readonly string[]): string[] =>
    lines.toSpliced(head, lines.length - tail - head);
  const pairs = pairedInTurn(outside(sent), outside(real), open);
  const gap = { sent: sent.slice(head, -tail), real: real.slice(head, -tail), position: head };
  return Array.isArray(pairs) ? { offset: 0, pairs, gap } : undefined;
}

/** The real lines may reach further up and down than the sent ones. */
export function align(
  sent: readonly string[],
  real: readonly string[],
  open: OpenEdges,
): Alignment | undefined {
  if (tokensOf(sent[0] ?? "").length * real.join("").length > MAX_WORK) return undefined;
  const gapped = withGap(sent, real, open);
  const readings: Alignment[] = gapped && sent.length !== real.length ? [gapped] : [];
  const exact: Alignment[] = [];
  for (let offset = 0; offset + sent.length <= real.length; offset++) {
    const pairs = pairedInTurn(sent, real.slice(offset, offset + sent.length), open);
    if (pairs === "several") return undefined;
    if (pairs) readings.push({ offset, pairs });
    if (pairs?.every(({ slips }) => slips.length === 0)) exact.push({ offset, pairs });
  }
  const [only, rival] = exact.length > 0 ? exact : readings;
  return rival ? undefined : (only ?? gapped);
}
