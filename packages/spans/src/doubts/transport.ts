// Finds the damage that a text picks up on its way through a model: a listing's line numbers, wrong
// escapes, broken characters, and the tags of the call itself.

import { splitLines } from "@spanedit/core";
import { codePointOf, commonEnds, withoutEnding } from "@spanedit/core/internal";
import type { Doubt } from "../contract/remark.js";
import { shownLineAt } from "../structure/whole-lines.js";
import { dropsText } from "./leftovers.js";

const NUMBERED_LINE = /^ *(\d{1,7})(?:\t|→| ?[|│]|: )/gm;
/** Every control character but the tab, the line breaks, the form feed and those above ASCII. */
const CONTROL_CHARACTER = /[^\t\n\f\r -\uffff]/g;
const REPLACEMENT = "\ufffd";
const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`/g;

const MAX_LEAK_LENGTH = 400;
/** The tags in which models wrap a call and its arguments. */
const CALL_TAG =
  /<\/((?:\w+:|｜\w+｜)?(?:contents?|parameter|invoke|function(?:_calls?)?|tool_(?:calls?|use)|arg_value|file_text|new_?(?:str|string|[tT]ext)|write_to_file))>/g;
const NEXT_ARGUMENT = /^<(?:(?:\w+:)?parameter(?: name)?=|arg_key>)/;
const MODEL_TOKEN = /<[|｜][\w▁]+[|｜]>$/;

/** Whether most lines start with a number that is one more than the line's before. */
function looksLikeListing(text: string): boolean {
  let previous = Number.NaN;
  let successors = 0;
  for (const [, digits] of text.matchAll(NUMBERED_LINE)) {
    if (Number(digits) === previous + 1) successors++;
    previous = Number(digits);
  }
  return successors > 0 && 2 * (successors + 1) > text.trim().split("\n").length;
}

function isOneLine(text: string): boolean {
  return !/[\r\n]/.test(withoutEnding(text));
}

/** One \n outside a string may be a pattern's, unless indentation follows it, or it joins the old text to more. */
function hasEscapedBreaks(text: string, old = ""): boolean {
  if (!text.includes("\\n") || !isOneLine(text)) return false;
  const pieces = text.replace(QUOTED, '""').trim().split("\\n");
  const [first, second] = pieces;
  const bareOld = old.replace(QUOTED, '""').trim();
  return (
    pieces.length > 2 ||
    (Boolean(second) && (/^(?: {2}|\\t)/.test(second ?? "") || [first, second].includes(bareOld)))
  );
}

/** The two texts without the lines that both start and end with, such as a hunk's context. */
function changedLinesOf(removed: string, added: string): [before: string, after: string] {
  const [before, after] = [splitLines(removed), splitLines(added)];
  const { head, tail } = commonEnds(before, after);
  return [
    before.slice(head, before.length - tail).join(""),
    after.slice(head, after.length - tail).join(""),
  ];
}

/** How many more of these tags a text closes than it opens. */
function unopenedCount(text: string, name: string): number {
  return text.split(`</${name}>`).length - text.split(new RegExp(`<${name}[\\s>]`)).length;
}

function leakedTagIn(removed: string, added: string, changed: string): string | undefined {
  const end = changed.trimEnd().slice(-MAX_LEAK_LENGTH);
  const [token] = MODEL_TOKEN.exec(end) ?? [];
  if (token && !removed.includes(token)) return token;
  for (const { 0: tag, 1: name = "", index } of end.matchAll(CALL_TAG)) {
    const rest = end.slice(index + tag.length).trim();
    const endsText = rest.replace(/<\/[^<>]+>|\s/g, "") === "";
    if (
      endsText
        ? unopenedCount(added, name) > Math.max(0, unopenedCount(removed, name))
        : NEXT_ARGUMENT.test(rest) &&
          !added.slice(0, added.lastIndexOf(end) + index).includes(`<${name}`) &&
          !removed.includes(tag)
    )
      return tag;
  }
  return undefined;
}

/** `isWholeLines` says that the added text is not a part of a line, so it cannot be inside a string. */
export function transportDoubts(removed: string, added: string, isWholeLines: boolean): Doubt[] {
  const doubts: Doubt[] = [];
  const [before, after] = changedLinesOf(removed, added);
  const isNumbered =
    looksLikeListing(added) ||
    (isOneLine(added) && /^ *\d+[\t→]/.test(added) && /^[^\t]+$/.test(removed.trimStart()));
  if (isNumbered && removed.search(NUMBERED_LINE) === -1) {
    const message = "The new lines start with line numbers, as in a listing. Leave those out.";
    doubts.push({ code: "LINE_NUMBERS", message });
  }
  if (
    (isWholeLines || !isOneLine(removed)) &&
    hasEscapedBreaks(after, before) &&
    !before.includes("\\n")
  ) {
    const message = "The new text has a line with \\n in it. Send real line breaks.";
    doubts.push({ code: "ESCAPED_TEXT", message });
  }
  const control = [...new Set(added.match(CONTROL_CHARACTER))].find(
    (one) => !removed.includes(one),
  );
  if (control !== undefined) {
    const message = `The new text holds the raw control character U+${codePointOf(control)}. To write an escape, double its backslash.`;
    doubts.push({ code: "CONTROL_CHARACTER", message });
  }
  if (
    added.includes(REPLACEMENT) &&
    added.split(REPLACEMENT).length > removed.split(REPLACEMENT).length
  ) {
    const line = shownLineAt(added, added.lastIndexOf(REPLACEMENT));
    const message = `The new text holds U+FFFD, which stands for a character that was lost on the way: «${line}» Send that text again.`;
    doubts.push({ code: "REPLACEMENT_CHARACTER", message, losesText: dropsText(removed, added) });
  }
  const tag = added.includes("<") && leakedTagIn(removed, added, after);
  if (tag) {
    const message = `The new text ends in ${tag}, which looks like a part of the tool call itself. Leave it out, and all that follows it.`;
    doubts.push({ code: "LEAKED_TAG", message });
  }
  return doubts;
}
