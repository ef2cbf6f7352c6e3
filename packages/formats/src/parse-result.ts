import type { Failure } from "@spanedit/core";
import {
  failure,
  RefusalError,
  throwRefusal,
  withoutByteOrderMark,
  wrongType,
} from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";

export type ParseResult = { readonly ok: true; readonly changes: Change[] } | Failure;

export interface ParseOptions {
  /** The file for SEARCH/REPLACE blocks that name none, as when a tool call carries the path. */
  readonly path?: string | undefined;
}

/** `index` counts lines from 0. */
export function parseError(index: number, problem: string): never {
  const line = index + 1;
  const message = `Line ${line}: ${problem} Nothing was applied.`;
  throwRefusal("PARSE_ERROR", message, { line });
}

/** Runs a parser on text without its byte order mark, and turns its errors into values. */
export function runParser(input: string, parse: (text: string) => Change[]): ParseResult {
  if (typeof input !== "string") return failure(wrongType("input", "a string", input));
  try {
    const text = withoutByteOrderMark(input);
    const changes = parse(text.includes("\n") ? text : text.replaceAll("\r", "\n"));
    return changes.length > 0 ? { ok: true, changes } : parseError(0, "The input holds no change.");
  } catch (thrown) {
    if (thrown instanceof RefusalError) return failure(thrown.refusal);
    throw thrown;
  }
}
