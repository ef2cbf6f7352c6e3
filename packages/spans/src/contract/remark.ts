// What is noticed about a change: news of a right result, or a doubt, which refuses it.

import type { DoubtCode, Message, Refusal } from "@spanedit/core";
import {
  clip,
  DOUBT_CODES,
  invalidField,
  makeRefusal,
  messageOf,
  RefusalError,
  wrongType,
} from "@spanedit/core/internal";

/** Later releases may add codes. */
export type WarningCode =
  | "REPAIRED"
  | "DROPPED"
  | "BROKEN_SYNTAX"
  | "CHECK"
  | "STALE_REMATCHED"
  | "OTHER_ENCODING"
  | "UNDONE"
  | "NO_UNDO"
  | "INTERRUPTED_BATCH";

/** News about a call that has done what was asked. */
export interface Warning extends Message {
  readonly code: WarningCode;
  /** From a check: the line of the new text that it concerns. */
  readonly line?: number;
}

export interface Doubt extends Message {
  readonly code: DoubtCode;
  readonly losesText?: boolean;
}

export type Remark = Warning | Doubt;

/** What a caller accepts in advance: doubts, and for an editor, changes inside `.git`. */
export type Allowed = readonly (DoubtCode | "GIT_FOLDER")[];

export function isDoubt(remark: Remark): remark is Doubt {
  return DOUBT_CODES.some((code) => code === remark.code);
}

export function checkAllowed(allow: unknown): Refusal | undefined {
  if (allow === undefined) return undefined;
  if (!Array.isArray(allow)) return wrongType("allow", "an array of codes", allow);
  const known: readonly unknown[] = [...DOUBT_CODES, "GIT_FOLDER"];
  const index = allow.findIndex((code) => !known.includes(code));
  if (index === -1) return undefined;
  return invalidField(
    "allow",
    `has "${clip(messageOf(allow[index]), 40)}", which is not one of ${known.join(", ")}.`,
  );
}

/** For a doubt that leaves nothing to go on with, so that it cannot wait for the batch's end. */
export function throwDoubt(code: DoubtCode, said: Message, field: string): never {
  throw new RefusalError({ ...makeRefusal(code, said), field, doubts: [code] });
}

/** The result of `judge`, or `asSent` if that throws a doubt which is allowed. */
export function unlessAllowed<Result>(allow: Allowed, judge: () => Result, asSent: Result): Result {
  try {
    return judge();
  } catch (thrown) {
    if (thrown instanceof RefusalError && allow.some((code) => code === thrown.refusal.code))
      return asSent;
    throw thrown;
  }
}
