import { say } from "../../contract/message.js";
import { throwRefusal } from "../../contract/refusal.js";
import { commonSubsequence, type Pair } from "../../text/common-subsequence.js";
import { withoutEnding } from "../../text/line-endings.js";
import { splitLines } from "../../text/lines.js";
import { indentationOf } from "../../text/whitespace.js";

/** Text that stands at `before` in the earlier text and at `after` in the later one. */
export interface Run {
  readonly before: number;
  readonly after: number;
  readonly length: number;
}

/** A part of a text, with its offset in the whole. */
interface Part {
  readonly text: string;
  readonly offset: number;
}

// A word in a script that has spaces, a CRLF, or one character with its combining marks.
const TOKEN = /[\p{Lu}\p{Ll}\p{N}_][\p{Lu}\p{Ll}\p{N}\p{M}_]*|\r\n|[\r\n]|.\p{M}*/gsu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

function pairsOrRefuse(before: readonly string[], after: readonly string[]): Pair[] {
  return (
    commonSubsequence(before, after) ??
    throwRefusal(
      "LIMIT_EXCEEDED",
      say`{oldText} differs slightly from the file, and the edit is too large to carry over
        safely. Copy {oldText} exactly, or send several smaller edits.`,
    )
  );
}

function toParts(texts: readonly string[], firstOffset: number): Part[] {
  let offset = firstOffset;
  return texts.map((text) => {
    const part = { text, offset };
    offset += text.length;
    return part;
  });
}

/** Appends `run`, or extends the last run if the two are adjacent in both texts. */
function append(runs: Run[], run: Run): void {
  const last = runs.at(-1);
  if (last && last.before + last.length === run.before && last.after + last.length === run.after) {
    runs[runs.length - 1] = { ...last, length: last.length + run.length };
  } else if (run.length > 0) {
    runs.push(run);
  }
}

/**
 * Returns the tokens that two changed blocks share. Shared punctuation counts only beside a shared
 * word or at an end of the block. Elsewhere it is a coincidence, and keeping it would put a deleted
 * ’ into new code.
 */
function sharedTokens(before: Part, after: Part): Run[] {
  const beforeTokens = before.text.match(TOKEN) ?? [];
  const afterTokens = after.text.match(TOKEN) ?? [];
  const beforeParts = toParts(beforeTokens, before.offset);
  const afterParts = toParts(afterTokens, after.offset);
  const runs: Run[] = [];
  for (const [from, to] of pairsOrRefuse(beforeTokens, afterTokens)) {
    const source = beforeParts[from];
    const target = afterParts[to];
    if (!source || !target) continue;
    append(runs, { before: source.offset, after: target.offset, length: source.text.length });
  }
  return runs.flatMap((run) => {
    const start = run.before - before.offset;
    const afterStart = run.after - after.offset;
    const [end, afterEnd] = [start + run.length, afterStart + run.length];
    const opens = start === 0 && afterStart === 0;
    const closes = end === before.text.length && afterEnd === after.text.length;
    if (opens || closes) return run;
    const shared = before.text.slice(start, end);
    if (!LETTER_OR_DIGIT.test(shared)) return [];
    const head = Number(changesRole(shared[0], before.text[start - 1], after.text[afterStart - 1]));
    const tail = Number(changesRole(shared.at(-1), before.text[end], after.text[afterEnd]));
    return { before: run.before + head, after: run.after + head, length: run.length - head - tail };
  });
}

function kindOf(character = " "): "word" | "space" | "mark" {
  if (/\s/.test(character)) return "space";
  return /[\p{P}\p{S}]/u.test(character) ? "mark" : "word";
}

/**
 * A punctuation mark plays a different role when its neighbour is of a different kind, as in user’s
 * and d['s'].
 */
function changesRole(edge?: string, oldNeighbour?: string, newNeighbour?: string): boolean {
  return kindOf(edge) === "mark" && kindOf(oldNeighbour) !== kindOf(newNeighbour);
}

/** A line without its indentation and ending. */
function contentOf(line: Part): Part {
  const depth = indentationOf(line.text).length;
  return { text: withoutEnding(line.text).slice(depth), offset: line.offset + depth };
}

/** Lines that the edit removes in one place and adds in another. */
function movedLines(before: Part[], after: Part[], pairs: readonly Pair[]): Run[] {
  const keptBefore = new Set(pairs.map(([from]) => from));
  const keptAfter = new Set(pairs.map(([, to]) => to));
  const removedAt = new Map<string, number>();
  for (const [index, { text, offset }] of before.entries()) {
    if (!keptBefore.has(index) && LETTER_OR_DIGIT.test(text)) removedAt.set(text, offset);
  }
  const runs: Run[] = [];
  for (const [index, { text, offset }] of after.entries()) {
    const origin = keptAfter.has(index) ? undefined : removedAt.get(text);
    if (origin !== undefined) runs.push({ before: origin, after: offset, length: text.length });
  }
  return runs;
}

/** Merges two lists that are ordered by `after`. Where runs overlap there, a moved one wins. */
function overlay(runs: readonly Run[], moved: readonly Run[]): Run[] {
  const merged: Run[] = [];
  const pending = moved.toReversed();
  let covered = 0;
  const take = (run: Run, until: number): void => {
    const skipped = Math.max(0, covered - run.after);
    const length = Math.min(run.length, until - run.after) - skipped;
    if (length <= 0) return;
    append(merged, { before: run.before + skipped, after: run.after + skipped, length });
    covered = run.after + skipped + length;
  };
  for (const run of runs) {
    let next = pending.at(-1);
    while (next && next.after < run.after + run.length) {
      take(run, next.after);
      take(next, Infinity);
      pending.pop();
      next = pending.at(-1);
    }
    take(run, Infinity);
  }
  for (const run of pending.reverse()) take(run, Infinity);
  return merged;
}

/** What `after` keeps of `before`, in the order of `after`: by lines, then by tokens. */
export function keptRuns(before: string, after: string): Run[] {
  const beforeLines = toParts(splitLines(before), 0);
  const afterLines = toParts(splitLines(after), 0);
  const beforeContents = beforeLines.map(contentOf);
  const afterContents = afterLines.map(contentOf);
  const pairs = pairsOrRefuse(
    beforeContents.map((content) => content.text),
    afterContents.map((content) => content.text),
  );

  const runs: Run[] = [];
  let beforeOffset = 0;
  let afterOffset = 0;
  const compareUpTo = (beforeEnd: number, afterEnd: number): void => {
    const source = { text: before.slice(beforeOffset, beforeEnd), offset: beforeOffset };
    const target = { text: after.slice(afterOffset, afterEnd), offset: afterOffset };
    if (source.text === target.text) {
      append(runs, { before: beforeOffset, after: afterOffset, length: source.text.length });
    } else {
      for (const run of sharedTokens(source, target)) append(runs, run);
    }
    beforeOffset = beforeEnd;
    afterOffset = afterEnd;
  };
  for (const [from, to] of pairs) {
    const source = beforeLines[from];
    const target = afterLines[to];
    if (!source || !target) continue;
    compareUpTo(source.offset, target.offset);
    compareUpTo(source.offset + source.text.length, target.offset + target.text.length);
  }
  compareUpTo(before.length, after.length);
  return overlay(runs, movedLines(beforeContents, afterContents, pairs));
}
