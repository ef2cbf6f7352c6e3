// Finds the block that a line opens, from indentation and brackets alone. The block may then be
// replaced or deleted, so a doubt is reported and never settled by a guess.

import { indentationOf, isBlank, type Range } from "@spanedit/core";
import { nextLineStart, previousLineStart, restOfLine } from "@spanedit/core/internal";
import { endOfBlock, OPENS_NONE, STRING_AT_MARGIN } from "./block-end.js";
import { type HeadPart, headOf, partsFrom } from "./block-head.js";
import { ALL_DIALECTS, type Dialect, dialectOf, YAML } from "./dialects.js";
import { endOfSection, isMarkdown } from "./sections.js";

/** Whole lines, from the first of its head to its last. */
export interface Block extends Range {
  /** Where its first line of code starts. */
  readonly opening: number;
  readonly head: readonly HeadPart[];
  readonly dialect: Dialect | undefined;
}

export interface Doubt {
  /** A clause that can follow "because". */
  readonly doubt: string;
  /** The block's likeliest end. It is only suggested in a refusal, and never used for an edit. */
  readonly likelyEnd: number;
  /** The block's likeliest start, if it has a head. */
  readonly likelyStart?: number | undefined;
  /** Set if only the block's end is in doubt. */
  readonly head?: readonly HeadPart[];
}

const YAML_KEY = /^(?:- |(?!(?:else|try|finally|except|default):)(?:[\w./-]+|"[^"]*"):(?: |$))/;
/**
 * Lines that are complete by themselves. In an unknown language, any other single line may be a
 * heading for the lines below it.
 */
const WHOLE_ON_ONE_LINE = /[;}],?$|^(?:def|class|type|const|let|var|export) |^[\w"-]+: \S/;

/** The end of the lines that stand deeper than the one at `opening`, and of their closers. */
function endByIndentation(text: string, opening: number): number {
  const depth = indentationOf(restOfLine(text, opening)).length;
  let end = nextLineStart(text, opening);
  for (let start = end; start < text.length; start = nextLineStart(text, start)) {
    const line = restOfLine(text, start);
    if (isBlank(line)) continue;
    const ownDepth = indentationOf(line).length;
    if (ownDepth < depth || (ownDepth === depth && !/^\s*[)\]}{]/.test(line))) break;
    end = nextLineStart(text, start);
  }
  return end;
}

function readAs(dialect: Dialect, text: string, lineStart: number): Block | Doubt {
  const opening = partsFrom(text, lineStart, dialect).at(-1)?.end ?? lineStart;
  if (isBlank(restOfLine(text, opening))) return { doubt: OPENS_NONE, likelyEnd: opening };
  const { end, doubt } = endOfBlock(text, opening, dialect);
  const head = headOf(text, opening, dialect);
  const reason = doubt ?? head.doubt;
  if (reason !== undefined || end === undefined) {
    const likelyEnd = end ?? endByIndentation(text, opening);
    const above = head.doubt === undefined ? undefined : previousLineStart(text, opening);
    const likelyStart = head.parts[0]?.start ?? above;
    return { doubt: reason ?? OPENS_NONE, likelyEnd, likelyStart, head: head.parts };
  }
  const start = Math.min(lineStart, head.parts[0]?.start ?? opening);
  return { start, opening, end, head: head.parts, dialect };
}

/** Reads the text as every dialect. Those in which it makes sense must agree. */
function readAsAny(text: string, lineStart: number): Block | Doubt {
  const line = restOfLine(text, lineStart).trim();
  const readings = ALL_DIALECTS.filter((dialect) => dialect !== YAML || YAML_KEY.test(line)).map(
    (dialect) => readAs(dialect, text, lineStart),
  );
  const doubts = readings.filter((reading) => "doubt" in reading);
  const [block, ...others] = readings.filter((reading) => "opening" in reading);
  const veto = doubts.find(({ doubt }) => doubt === STRING_AT_MARGIN);
  const likelyEnd = endByIndentation(text, lineStart);
  if (veto || !block) return veto ?? doubts[0] ?? { doubt: OPENS_NONE, likelyEnd };

  const isLoneLine = block.end === nextLineStart(text, block.opening);
  const seemsIncomplete =
    isLoneLine && !WHOLE_ON_ONE_LINE.test(restOfLine(text, block.opening).trim());
  const isMarkdownHeading = /^#+ /.test(line);
  if (isMarkdownHeading || seemsIncomplete) return { doubt: OPENS_NONE, likelyEnd };
  const isAgreed = others.every(({ start, end }) => start === block.start && end === block.end);
  return isAgreed ? block : { doubt: "that depends on the text's language", likelyEnd };
}

/**
 * The block that the line at `lineStart` opens. That line may also be one of the block's
 * decorators or comments. The file's `path`, if there is one, says what strings look like.
 */
export function blockAt(text: string, lineStart: number, path = ""): Block | Doubt {
  const section = isMarkdown(path) ? endOfSection(text, lineStart) : undefined;
  if (section) {
    const end = section.end ?? lineStart;
    if (section.doubt !== undefined) return { doubt: section.doubt, likelyEnd: end };
    return { start: lineStart, opening: lineStart, end, head: [], dialect: undefined };
  }
  const dialect = dialectOf(path);
  return dialect ? readAs(dialect, text, lineStart) : readAsAny(text, lineStart);
}
