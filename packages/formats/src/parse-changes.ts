import type { Change } from "@spanedit/spans";
import { readApplyPatch } from "./apply-patch.js";
import { readJson } from "./json.js";
import { linesOf } from "./lines.js";
import { checkProse, FENCE, formatAt } from "./markers.js";
import { type ParseOptions, type ParseResult, parseError, runParser } from "./parse-result.js";
import { readSearchReplace } from "./search-replace.js";
import { readUnifiedDiff } from "./unified/unified-diff.js";

/**
 * The whole input, or its only fenced block, with the other lines blanked to keep the numbering.
 */
function jsonIn(lines: readonly string[]): string | undefined {
  const [open = -1, close = lines.length, another] = [...lines.keys()].filter((index) =>
    FENCE.test(lines[index] ?? ""),
  );
  const json = lines.map((line, index) => (index > open && index < close ? line : "")).join("\n");
  return another === undefined && /^[[{]/.test(json.trimStart()) ? json : undefined;
}

function readAnyFormat(text: string, options: ParseOptions): Change[] {
  const lines = linesOf(text);
  // No line of JSON can be a marker, and the first marker is never another format's content.
  const first = lines.findIndex((_, index) => formatAt(lines, index));
  const format = formatAt(lines, first);
  if (format === "SEARCH/REPLACE") return readSearchReplace(text, options);
  if (format === "apply_patch") return readApplyPatch(text);
  if (format === "unified diff") return readUnifiedDiff(text);

  const json = jsonIn(lines);
  if (json !== undefined) return readJson(json);
  for (const index of lines.keys()) checkProse(lines, index, "SEARCH/REPLACE");
  return parseError(
    0,
    "The input holds no change. Send JSON, SEARCH/REPLACE blocks, an apply_patch patch, or a " +
      'unified diff with "---" and "+++" lines.',
  );
}

/** Reads changes in whichever supported format `input` has. It runs nothing and reads no file. */
export function parseChanges(input: string, options: ParseOptions = {}): ParseResult {
  return runParser(input, (text) => readAnyFormat(text, options));
}
