import type {
  ApplyEditResult,
  ApplyEditsResult,
  Edit,
  EditToExplain,
  Explanation,
  Stack,
} from "@spanedit/core";
import * as core from "@spanedit/core";
import { defaultStack } from "./stacks.js";

export interface MatchOptions {
  /** Default: `defaultStack`. */
  readonly stack?: Stack | undefined;
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: Edit, options?: MatchOptions): ApplyEditResult {
  return core.applyEdit(text, edit, { stack: options?.stack ?? defaultStack });
}

/** Applies edits in order, each to the result of the one before: all of them, or none. */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  options?: MatchOptions,
): ApplyEditsResult {
  return core.applyEdits(text, edits, { stack: options?.stack ?? defaultStack });
}

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(text: string, edit: EditToExplain, options?: MatchOptions): Explanation {
  return core.explain(text, edit, { stack: options?.stack ?? defaultStack });
}
