import type { Stack } from "@spanedit/core";
import type {
  Allowed,
  ApplyEditResult,
  ApplyEditsResult,
  EditToExplain,
  Explanation,
  SpanEdit,
  Structure,
} from "@spanedit/spans";
import * as spans from "@spanedit/spans";
import { defaultStack } from "./stacks.js";

export interface MatchOptions {
  /** Default: `defaultStack`. */
  readonly stack?: Stack | undefined;
  /** The name of the text's file. Its ending says what language the text is in. */
  readonly path?: string | undefined;
  /** Finds blocks, such as `parsers` of "spanedit/syntax". Default: indentation and brackets alone. */
  readonly structure?: Structure | undefined;
  /** The doubts that do not refuse the edit. It is then applied as it was sent. */
  readonly allow?: Allowed | undefined;
}

function withStack(options: MatchOptions | undefined): MatchOptions & { stack: Stack } {
  return { ...options, stack: options?.stack ?? defaultStack };
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: SpanEdit, options?: MatchOptions): ApplyEditResult {
  return spans.applyEdit(text, edit, withStack(options));
}

/** Applies edits in order, each to the result of the one before: all of them, or none. */
export function applyEdits(
  text: string,
  edits: readonly SpanEdit[],
  options?: MatchOptions,
): ApplyEditsResult {
  return spans.applyEdits(text, edits, withStack(options));
}

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(
  text: string,
  edit: EditToExplain | SpanEdit,
  options?: MatchOptions,
): Explanation {
  return spans.explain(text, edit, withStack(options));
}
