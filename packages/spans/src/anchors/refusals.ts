// What to tell a model of an anchor that names no place, or several.

import { type AmbiguousMatch, type Message, type Refusal, say } from "@spanedit/core";
import {
  firstVisibleIn,
  joinMessages,
  MAX_MESSAGE_LENGTH,
  type Match,
  makeRefusal,
  namedLines,
  termFor,
  withMessage,
  withTerms,
} from "@spanedit/core/internal";
import { shownLineAt } from "../structure/whole-lines.js";

/** A match that fails a condition does not count as one, whichever strategy found it. */
export interface Condition {
  admits(match: Match): boolean;
  /** Completes "It stands at line 3, but that is". */
  readonly otherwise: string | Message;
}

export function lineOf({ passage, start }: Match): number {
  return passage.lineAt(start);
}

/**
 * The refusal for a field that matches several places. `rows` are appended while the message has
 * room.
 */
export function ambiguousField(
  field: string,
  count: number,
  matches: readonly AmbiguousMatch[],
  advice: string | Message,
  rows: readonly (string | Message)[] = [],
): Refusal {
  const where = namedLines(matches.map(({ line }) => line));
  const which = count > matches.length ? "the first " : "";
  let said = say`${termFor(field)} matches ${count} places, ${which}at ${where}. ${advice}`;
  for (const row of rows) {
    const longer = say`${said}\n${row}`;
    if (longer.message.length < MAX_MESSAGE_LENGTH) said = longer;
  }
  return { code: "MULTIPLE_MATCHES", ...said, field, count, matches };
}

function adviceFor(field: string, matches: readonly Match[]): string | Message {
  if (field.endsWith("within")) {
    return say`Send more of the block's first line{orOuterBlock}.`;
  }
  const owner = field.slice(0, field.indexOf(".") + 1);
  const sharesLine = new Set(matches.map(lineOf)).size === 1;
  return sharesLine
    ? "Send more of the line."
    : say`To pick one, set ${owner}{line} to its number, or name its block in ${owner}{within}.`;
}

export function ambiguousAnchor(field: string, count: number, matches: readonly Match[]): Refusal {
  const shown = matches.map((match) => {
    const { text } = match.passage;
    return shownLineAt(text, firstVisibleIn(text, match));
  });
  const places = matches.map((match) => ({ line: lineOf(match) }));
  const rows = places.map(({ line }, index) => `line ${line}: «${shown[index]}»`);
  const linesDiffer = new Set(shown).size > 1;
  return ambiguousField(field, count, places, adviceFor(field, matches), linesDiffer ? rows : []);
}

export function ambiguousLineNumber(
  field: string,
  line: number,
  matches: readonly Match[],
): Refusal {
  const advice = say`Earlier edits have moved the lines, so line ${line} means one place as the file
    was, and another as it is now. Put this edit before those, or use {within} in place of {line}.`;
  const lines = matches.map(lineOf).sort((one, other) => one - other);
  const places = lines.map((number) => ({ line: number }));
  if (places.length > 1) return ambiguousField(field, places.length, places, advice);
  return {
    ...makeRefusal("NOT_FOUND", say`${termFor(field)} has left line ${line}. ${advice}`),
    field,
  };
}

/** The refusal for a text that is in the file, but only at places that a condition rules out. */
export function ruledOutByCondition(
  field: string,
  matches: readonly Match[],
  conditions: readonly Condition[],
): Refusal {
  const linesByReason = new Map<Condition["otherwise"], number[]>();
  for (const match of matches) {
    const reason = conditions.find(({ admits }) => !admits(match))?.otherwise ?? "ruled out";
    linesByReason.set(reason, [...(linesByReason.get(reason) ?? []), lineOf(match)]);
  }
  const sentences = [...linesByReason].map(
    ([reason, lines]) => say`It stands at ${namedLines(lines)}, but that is ${reason}.`,
  );
  return {
    ...makeRefusal(
      "NOT_FOUND",
      say`${termFor(field)} was not found. ${joinMessages(sentences, " ")}`,
    ),
    field,
  };
}

/** Rewords a refusal about oldText so that it names the field that was really searched for. */
export function rewordedForField(field: string, refusal: Refusal, hasNewText: boolean): Refusal {
  if (hasNewText) return { ...refusal, field };
  const name = termFor(field);
  const reworded = withTerms(refusal, {
    oldText: name,
    bothTexts: name,
    oldTextLabel: "sent:   ",
    useOffer: say`send this as ${name}`,
  });
  return { ...withMessage(refusal, reworded), field };
}
