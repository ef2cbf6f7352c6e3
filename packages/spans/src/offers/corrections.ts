// Puts the file's own words, lines and indentation into a newText that was written for a
// misremembered oldText. Each function throws a refusal where that is not certain.

import {
  indentationOf,
  isBlank,
  type Message,
  occurrences,
  type Splice,
  say,
} from "@spanedit/core";
import { applySplices, clip, commonEnds, throwRefusal } from "@spanedit/core/internal";
import { hasMultilineString } from "../structure/reindent.js";
import {
  type Alignment,
  isWord,
  type LinePair,
  type Slip,
  type Token,
  tokensOf,
} from "./alignment.js";

export function refuseAsUnsure(reason: string | Message): never {
  throwRefusal(
    "UNSAFE_REPLACEMENT",
    say`{newText} cannot be carried over to the file's text, because ${reason}. Send {newText} again, based on that text.`,
    { field: "newText" },
  );
}

function quoted(text: string): string {
  return `«${clip(text.trim(), 80)}»`;
}

function partOf({ real, part }: LinePair): string {
  return real.slice(part.start, part.end);
}

/** Each part of a number such as 1.4.5 is a word here, since an edit may change one and keep another. */
function wrongWordsOf({ wrong, right }: Pick<Slip, "wrong" | "right">): string[] {
  const rightParts = right.trim().split(".");
  const wrongPartsOf = ({ text }: Token): string[] =>
    text.includes(".")
      ? text.split(".").filter((part, index) => part !== rightParts[index])
      : [text];
  return tokensOf(wrong).flatMap(wrongPartsOf).filter(isWord);
}

/** Each use of a word, with the token on either side of it. */
function usesOf(word: string, lines: readonly string[]): string[] {
  return lines
    .map(tokensOf)
    .flatMap((tokens) =>
      tokens.flatMap(({ text }, index) =>
        text.split(".").includes(word)
          ? `${tokens[index - 1]?.text} ${tokens[index + 1]?.text}`
          : [],
      ),
    );
}

/** Refuses new lines that use a misremembered word, except as the file's lines in their place do. */
export function requireNoWrongWord(
  { pairs, gap }: Alignment,
  lines: readonly string[],
  replaced: readonly string[],
): void {
  const madeUp = wrongWordsOf({ wrong: gap?.sent.join("\n") ?? "", right: "" }).filter(
    (word) => usesOf(word, gap?.real ?? []).length === 0,
  );
  for (const word of new Set([
    ...madeUp,
    ...pairs.flatMap(({ slips }) => slips).flatMap(wrongWordsOf),
  ])) {
    const [uses, known] = [usesOf(word, lines), usesOf(word, replaced)];
    if (uses.length > known.length || uses.some((use) => !known.includes(use)))
      refuseAsUnsure(`it may use ${quoted(word)} as it was misremembered`);
  }
}

interface Hit {
  readonly row: number;
  readonly start: number;
}

/** Where the slip's text stands between `lead` and `trail`, as whole words. */
function hitsOf({ lead, wrong, trail }: Slip, lines: readonly string[]): Hit[] {
  const sought = lead + wrong + trail;
  return lines.flatMap((line, row) => {
    const tokens = tokensOf(line);
    const isEdge = (offset: number): boolean =>
      !tokens.some(({ start, end }) => start < offset && offset < end);
    const starts = [...occurrences(line, sought)].filter(
      (start) => isEdge(start) && isEdge(start + sought.length),
    );
    return starts.map((start) => ({ row, start: start + lead.length }));
  });
}

/** The places in the changed lines where a slip was kept. None, if the edit changes that very word. */
function placesOf(
  slip: Slip,
  all: readonly Slip[],
  before: readonly string[],
  after: readonly string[],
): Hit[] {
  const { wrong, right, lead, trail } = slip;
  const isGone =
    wrongWordsOf(slip).every((word) => usesOf(word, after).length === 0) &&
    !after.flatMap(tokensOf).some(({ text }) => text === wrong);
  const isOneWord = isWord(wrong) && tokensOf(wrong).length === 1;
  if (after.every(isBlank) || (isOneWord && isGone)) return [];
  const leadsElsewhere = isWord(lead) && after.some((line) => line.includes(lead));
  const contexts = [
    ...(isOneWord || (lead !== "" && trail !== "") ? [slip] : []),
    ...(isWord(wrong) && isWord(lead) ? [{ ...slip, trail: "" }] : []),
    ...(isWord(wrong) && isWord(trail) && !leadsElsewhere ? [{ ...slip, lead: "" }] : []),
  ];
  for (const context of contexts) {
    const alike = all.filter(
      (one) =>
        one.wrong === wrong &&
        one.right === right &&
        one.lead.endsWith(context.lead) &&
        one.trail.startsWith(context.trail),
    );
    const hits = hitsOf(context, after);
    if (hits.length === alike.length && hitsOf(context, before).length === alike.length)
      return hits;
  }
  refuseAsUnsure(
    `it changes the text around ${quoted(lead + wrong + trail)}, which the file has otherwise`,
  );
}

/** A changed line is taken for the old one that starts with the same two tokens. */
function startOf(line: string): string {
  return line.slice(0, tokensOf(line)[1]?.end).trim();
}

/** Corrects the lines that the edit changes or adds. */
function withRightWords(
  alignment: Alignment,
  changed: readonly LinePair[],
  lines: readonly string[],
): string[] {
  const slips = changed.flatMap((pair) => pair.slips);
  const before = changed.map(({ sent }) => sent);
  const splices = lines.map(() => new Map<number, Splice>());
  for (const slip of slips) {
    for (const { row, start } of placesOf(slip, slips, before, lines)) {
      splices[row]?.set(start, { start, end: start + slip.wrong.length, text: slip.right });
    }
  }
  const corrected = lines.map((line, row) =>
    applySplices(
      line,
      [...(splices[row]?.values() ?? [])].sort((one, other) => one.start - other.start),
    ),
  );
  requireNoWrongWord(alignment, corrected, changed.map(partOf));
  for (const { sent, comment } of changed.filter(
    (pair) => pair.comment !== "" && !lines.every(isBlank),
  )) {
    const [row, rival] = [...lines.keys()].filter(
      (index) => startOf(lines[index] ?? "") === startOf(sent),
    );
    const hasTwin = before.filter((line) => startOf(line) === startOf(sent)).length > 1;
    if (row === undefined || rival !== undefined || hasTwin)
      refuseAsUnsure(`the comment ${quoted(comment)} has no clear place in it`);
    corrected[row] += comment;
  }
  return corrected;
}

/** How often each line occurs, by its trimmed text. */
function countLines(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return counts;
}

/** For each new line, the old line that it keeps, wherever it has moved to. */
function keptPairs({ pairs }: Alignment, lines: readonly string[]): (LinePair | undefined)[] {
  const twins = new Map<string, LinePair[]>();
  for (const pair of pairs) {
    const alike = twins.get(pair.sent.trim()) ?? [];
    alike.push(pair);
    twins.set(pair.sent.trim(), alike);
  }
  const keys = lines.map((line) => line.trim());
  const counts = countLines(keys);
  const needsItsPlace = ([key, alike]: [string, LinePair[]]): boolean => {
    if (key === "" || alike.every((pair) => partOf(pair) === pair.sent.trimStart())) return false;
    return (counts.get(key) ?? 0) > alike.length || new Set(alike.map(partOf)).size > 1;
  };
  const placedKeys = new Set([...twins].filter(needsItsPlace).map(([key]) => key));
  const { head, tail } = commonEnds(
    pairs.map(({ sent }) => sent.trim()),
    keys,
  );
  return keys.map((key, index) => {
    const alike = twins.get(key) ?? [];
    if (!placedKeys.has(key)) return alike[0];
    const count = counts.get(key);
    if (count === alike.length && index < head) return pairs[index];
    if (count === alike.length && index >= keys.length - tail)
      return pairs[index - keys.length + pairs.length];
    return refuseAsUnsure(`it repeats ${quoted(key)}, which the file has otherwise`);
  });
}

/** Returns a function that gives a new line the indentation that its own stands for. */
function reindenterFor(pairs: readonly LinePair[]): (line: string) => string {
  const depths = pairs
    .filter(({ sent }) => !isBlank(sent))
    .map(({ sent, real }) => [indentationOf(sent), indentationOf(real)] as const);
  if (depths.every(([sent, real]) => sent === real)) return (line) => line;
  const known = new Map(depths);
  const [from = "", to = ""] =
    depths.toSorted(([one], [other]) => one.length - other.length)[0] ?? [];
  const shifted = (depth: string): string | undefined =>
    depth.startsWith(from) ? to + depth.slice(from.length) : undefined;
  const isOneToOne =
    depths.every(([sent, real]) => known.get(sent) === real) &&
    new Set(known.values()).size === known.size;
  const isEven = depths.every(([sent, real]) => shifted(sent) === real);
  return (line) => {
    if (isBlank(line)) return line;
    const sent = indentationOf(line);
    const real = known.get(sent) ?? (isEven ? shifted(sent) : undefined);
    const isSure = isOneToOne && real !== undefined && (known.has(sent) || !/\t | \t/.test(real));
    return isSure
      ? real + line.slice(sent.length)
      : refuseAsUnsure(`the depth of ${quoted(line)} is unclear`);
  };
}

/** Where the lines that do not pair up stand in the new lines, between the same neighbours. */
function positionOfGap({ pairs, gap }: Alignment, lines: readonly string[]): number {
  if (!gap) return lines.length;
  const [above = "", below = ""] = pairs.slice(gap.position - 1).map(({ sent }) => sent);
  const run = [above, ...gap.sent, below];
  const positionsIn = (all: readonly string[]): number[] =>
    [...all.keys()].filter((start) =>
      run.every((line, step) => all[start + step]?.trim() === line.trim()),
    );
  const [position, rival] = positionsIn(lines);
  const isUnique =
    positionsIn(pairs.map(({ sent }) => sent).toSpliced(gap.position, 0, ...gap.sent)).length === 1;
  if (position !== undefined && rival === undefined && isUnique) return position + 1;
  // If the edit changes one neighbour in its place, the other still says where they belong.
  const keeps = (step: number): boolean =>
    lines[gap.position - 1 + step]?.trim() === run[step]?.trim();
  const changedSteps = [...run.keys()].filter((step) => !keeps(step));
  const isInPlace =
    lines.length === pairs.length + gap.sent.length &&
    gap.sent.length === 0 &&
    changedSteps.length === 1;
  const isMoved = changedSteps.some((step) =>
    lines.some((line) => line.trim() === run[step]?.trim()),
  );
  if (isInPlace && !isMoved) return gap.position;
  refuseAsUnsure(`it changes the lines below ${quoted(above)}, where the file has others`);
}

/** `continuesLine` says that the first line has no indentation of its own, since it starts further in. */
export function correctedLines(
  alignment: Alignment,
  sentLines: readonly string[],
  continuesLine: boolean,
): string[] {
  const { pairs, gap } = alignment;
  const gapPosition = positionOfGap(alignment, sentLines);
  const lines = sentLines.toSpliced(gapPosition, gap?.sent.length ?? 0);
  const kept = keptPairs(alignment, lines);
  const newCounts = countLines(lines);
  const oldCounts = countLines(pairs.map(({ sent }) => sent));
  const isChanged = ({ sent, slips }: LinePair): boolean => {
    const count = newCounts.get(sent.trim()) ?? 0;
    return count === 0 || (slips.length > 0 && count < (oldCounts.get(sent.trim()) ?? 0));
  };
  const changed = withRightWords(
    alignment,
    pairs.filter(isChanged),
    lines.filter((_, index) => !kept[index]),
  ).values();

  const reindented = reindenterFor(continuesLine ? pairs.slice(1) : pairs);
  const worded = lines.map((line, index) => {
    const pair = kept[index];
    if (!pair) return changed.next().value ?? "";
    if (isBlank(line)) return line;
    const [padding, sentPadding] = [line, pair.sent].map((one) => one.slice(one.trimEnd().length));
    return (
      indentationOf(line) +
      (padding === sentPadding ? partOf(pair) : partOf(pair).trimEnd() + padding)
    );
  });
  const result = worded.map((line, index) =>
    continuesLine && index === 0 ? line : reindented(line),
  );
  const isShifted = result.some((line, index) => line !== worded[index]);
  if (isShifted && hasMultilineString(sentLines.join("\n")))
    refuseAsUnsure("a string in it would have to be indented");
  return result.toSpliced(gapPosition, 0, ...(gap?.real ?? []));
}

/**
 * A misremembered word at an edge may stand for more of the line than one word. That matters only
 * if the edit changes that edge, and the line goes on there with more of the same expression.
 */
export function requireSureEdges({ pairs }: Alignment, newText: string): void {
  const [first, last] = [pairs[0], pairs.at(-1)];
  const opening = first?.slips.find(({ lead }) => lead === "");
  const closing = last?.slips.find(({ trail }) => trail === "");
  const isStartSure =
    !first ||
    !opening ||
    /(?:^|[=([{,:;"'`]|\w )\s*$/.test(first.real.slice(0, first.part.start).slice(-80)) ||
    newText.trimStart().startsWith(opening.wrong + opening.trail);
  const isEndSure =
    !last ||
    !closing ||
    /^(?:\s*(?:$|[;,:)\]}"'`#]|\/\/)| \w)/.test(last.real.slice(last.part.end)) ||
    newText.trimEnd().endsWith(closing.lead + closing.wrong);
  if (!isStartSure || !isEndSure)
    refuseAsUnsure(say`it is unclear how much of the line {oldText} stands for`);
}
