import type { EditChange, InsertChange } from "@spanedit/spans";
import type { Hunk } from "@spanedit/spans/internal";
import { withErrorContext } from "../../support/errors.js";
import { isEdit, type ResolvedChange } from "../resolve.js";

export type HunkChange = ResolvedChange<EditChange | InsertChange>;

function isHunk(resolved: ResolvedChange | undefined, number: number): resolved is HunkChange {
  const change = resolved?.change;
  const canBeHunk = change !== undefined && (isEdit(change) || change.kind === "insert");
  return canBeHunk && change.hint?.hunk?.number === number;
}

/** The hunks of the patch that starts at `first`. None, if no patch starts there. */
export function patchAt(changes: readonly ResolvedChange[], first: number): HunkChange[] {
  const hunks: HunkChange[] = [];
  let next = changes[first];
  while (isHunk(next, hunks.length + 1) && next.at.real === changes[first]?.at.real) {
    hunks.push(next);
    next = changes[first + hunks.length];
  }
  return hunks;
}

/**
 * If the patch's first hunk was not sent, the earlier hunks count as applied, so the shifted line
 * number is used.
 */
export function hunkOf({ change, index }: HunkChange, isWholePatch: boolean): Hunk {
  const lineBeforePatch = isWholePatch ? change.hint?.hunk?.line : undefined;
  if (change.kind !== "insert") {
    return { change, index, statedLine: lineBeforePatch ?? change.hint?.line };
  }
  if (change.afterLine === "end") return { change, index, statedLine: undefined };
  return { change, index, statedLine: (lineBeforePatch ?? change.afterLine) + 1 };
}

export function isEditHunk(hunk: Hunk): hunk is Hunk<EditChange> {
  return hunk.change.kind !== "insert";
}

/** Runs `work`, and says in any refusal that it concerns this hunk. */
export function withHunkContext<Value>(
  { change, index }: Pick<Hunk, "change" | "index">,
  work: () => Promise<Value>,
): Promise<Value> {
  return withErrorContext({ path: change.path, index }, work);
}
