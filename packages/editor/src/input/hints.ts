import type { Refusal } from "@spanedit/core";
import { checkOptional, checkSpelling, invalidField, wrongType } from "@spanedit/core/internal";
import type { ContextHunk, HunkHint, PlaceHint } from "@spanedit/spans";
import { isIntegerFrom, isStringList } from "./values.js";

function areContextHunks(value: unknown): boolean {
  const isContextHunk = (hunk: ContextHunk): boolean =>
    typeof hunk?.text === "string" && hunk.text !== "" && isStringList(hunk.after ?? []);
  return Array.isArray(value) && value.every(isContextHunk);
}

function isHunkHint(hunk: HunkHint): boolean {
  const { number, line = 0, heading = "", above = [], below = [], index } = { ...hunk };
  return (
    isIntegerFrom(1, number) &&
    isIntegerFrom(0, line) &&
    typeof heading === "string" &&
    areContextHunks(above) &&
    areContextHunks(below) &&
    (index === undefined || isStringList([index?.before, index?.after]))
  );
}

export function checkHint(field: string, hint: unknown): Refusal | undefined {
  if (typeof hint !== "object" || hint === null) return wrongType(field, "an object", hint);
  const { line = 1, after = [], atEnd, hunk }: PlaceHint = hint;
  if (!isIntegerFrom(1, line)) return invalidField("hint.line", "must be a number from 1.");
  if (!isStringList(after)) return invalidField("hint.after", "must be an array of strings.");
  if (hunk !== undefined && !isHunkHint(hunk)) {
    return invalidField("hint.hunk", "must be as a parser gave it.");
  }
  return (
    checkOptional("hint.atEnd", atEnd, "boolean") ??
    checkSpelling(hint, ["line", "after", "atEnd", "hunk"])
  );
}
