import { countLineBreaks } from "@spanedit/core";
import {
  clip,
  commonPrefixLength,
  lineStartAt,
  messageOf,
  nextLineStart,
} from "@spanedit/core/internal";
import type { Check, CheckedFile, Finding } from "@spanedit/editor";
import { type Language, languageOf } from "./languages.js";
import type { Dialects, Fault, Parse } from "./parser.js";

const MAX_LENGTH = 1_000_000;

export interface SyntaxCheckOptions {
  /** Refuse an edit that breaks a file. By default it lands, with a warning. */
  readonly refuse?: boolean | undefined;
}

async function dialectsOf(language: Language): Promise<Dialects> {
  switch (language) {
    case "typescript":
    case "tsx":
    case "javascript":
      return (await import("./parsers/ecmascript.js")).dialectsOf(language);
    case "json":
      return (await import("./parsers/json.js")).dialects;
    case "yaml":
      return (await import("./parsers/yaml.js")).dialects;
    default:
      return (await import("./parsers/tree-sitter.js")).dialectsOf(language);
  }
}

async function parsersFor(path: string): Promise<readonly Parse[]> {
  const language = languageOf(path);
  return language ? (await dialectsOf(language))(path) : [];
}

/** A file is held to the dialect that it was in, such as JSON that had comments already. */
function newFault(
  { before, after }: CheckedFile,
  now: readonly Parse[],
  earlier: readonly Parse[],
): Fault | undefined {
  const strictFault = now[0]?.(after);
  if (!strictFault) return undefined;
  const hadText = before !== undefined && before.trim() !== "";
  const dialect = hadText ? earlier.findIndex((parse) => !parse(before)) : 0;
  if (dialect === -1) return undefined;
  const looser = dialect > 0 ? now[dialect] : undefined;
  return looser ? looser(after) : strictFault;
}

/** Within a long faulty stretch, the likeliest place is where the text changed. */
function placeOf({ offset, end = offset }: Fault, { before = "", after }: CheckedFile): number {
  const firstChange = commonPrefixLength(before, after);
  const place = offset <= firstChange && firstChange <= end ? firstChange : offset;
  return Math.min(place, after.trimEnd().length);
}

function findingOf(fault: Fault, file: CheckedFile): Finding {
  const { before, after } = file;
  const place = placeOf(fault, file);
  const lineStart = lineStartAt(after, place);
  const line = countLineBreaks(after.slice(0, lineStart)) + 1;
  const text = after.slice(Math.max(lineStart, place - 120), nextLineStart(after, place)).trim();
  const verdict =
    before === undefined
      ? "The file does not parse"
      : "The file no longer parses after this change";
  const reason = fault.reason === undefined ? "" : ` (${clip(fault.reason, 120)})`;
  const message = `${verdict}. See line ${line}${reason}: «${clip(text.toWellFormed(), 200)}»`;
  return { code: "BROKEN_SYNTAX", message, line };
}

/**
 * A check for `createEditor`. It finds the files that parsed before a batch, and do not after it.
 */
export function createSyntaxCheck({ refuse = false }: SyntaxCheckOptions = {}): Check {
  return async (file) => {
    const { path, from = path, before = "", after } = file;
    if (Math.max(before.length, after.length) > MAX_LENGTH) return [];
    if ((before + after).trim() === "") return [];
    try {
      const fault = newFault(file, await parsersFor(path), await parsersFor(from));
      return fault ? [{ ...findingOf(fault, file), refuse }] : [];
    } catch (thrown) {
      // A text that is nested too deeply, or takes too long, is no reason to stop its edit.
      if (thrown instanceof RangeError) return [];
      return [{ message: `The syntax was not checked: ${messageOf(thrown)}` }];
    }
  };
}
