import type { Refusal } from "@spanedit/core";
import { invalidField } from "@spanedit/core/internal";
import type { LineHunk, MergeBase } from "../text/merge-base.js";
import type { Plan } from "../types/results.js";
import { isStringList } from "./values.js";

/** A tool's plan: an editor's plan, with the data for merging it. */
export interface MergeablePlan extends Plan {
  readonly merge?: {
    readonly formatVersion: 1;
    readonly id: string;
    /** One for each file that is edited, and not created, moved or deleted. */
    readonly bases: readonly (MergeBase & { readonly path: string })[];
  };
}

function isHunk(hunk: LineHunk): boolean {
  const areLines = (lines: readonly string[]): boolean =>
    isStringList(lines) && lines.every((line) => line.isWellFormed());
  return Number.isInteger(hunk?.line) && areLines(hunk.removed) && areLines(hunk.added);
}

function isBase(base: MergeBase): boolean {
  return typeof base?.lines === "string" && Array.isArray(base.hunks) && base.hunks.every(isHunk);
}

export function checkPlan(plan: MergeablePlan): Refusal | undefined {
  const formats: unknown[] = [plan?.formatVersion, plan?.merge?.formatVersion];
  const laterFormat = formats.find((format) => typeof format === "number" && format !== 1);
  if (laterFormat !== undefined) {
    return invalidField("plan", `has format ${laterFormat}. Upgrade spanedit to commit it.`);
  }
  const isPlan =
    plan?.formatVersion === 1 &&
    Array.isArray(plan.changes) &&
    Array.isArray(plan.files) &&
    plan.files.every((file) => Array.isArray(file?.edits) && Array.isArray(file.warnings ?? [])) &&
    (!plan.merge || (Array.isArray(plan.merge.bases) && plan.merge.bases.every(isBase)));
  return isPlan ? undefined : invalidField("plan", "must be the `plan` that plan() returned.");
}
