// A batch is refused for its first fault. Planning goes on past a faulty edit, to name the others.

import type { Refusal } from "@spanedit/core";
import { RefusalError } from "@spanedit/core/internal";
import type { Change, EditChange } from "@spanedit/spans";
import { firstAnchorOf } from "@spanedit/spans/internal";
import { type ErrorContext, toRefusal } from "../support/errors.js";

const MAX_FAULTS = 50;
/** Every later edit would fail in the same way. */
const ENDS_THE_CALL: readonly string[] = ["ABORTED", "IO_ERROR", "INTERNAL_ERROR"];
/** These codes concern a whole file, so each further edit of that file would repeat them. */
const ABOUT_A_FILE: readonly string[] = [
  "FILE_NOT_FOUND",
  "NOT_A_FILE",
  "NOT_READ",
  "STALE_CONTENT",
  "OUTSIDE_ROOT",
  "PERMISSION_DENIED",
  "UNSUPPORTED_ENCODING",
];

interface Fault {
  readonly refusal: Refusal;
  readonly edit: Partial<EditChange>;
}

/** Whether `later` looks for text that `earlier` would have written. */
function buildsOn(later: Fault, earlier: Fault): boolean {
  const [, sought] = firstAnchorOf({ oldText: "", ...later.edit });
  const { newText } = earlier.edit;
  const isMissInSameFile =
    later.refusal.code === "NOT_FOUND" && later.refusal.path === earlier.refusal.path;
  if (!isMissInSameFile || typeof newText !== "string") return false;
  return newText.trim() !== "" && (newText.includes(sought) || sought.includes(newText));
}

function repeats({ refusal }: Fault, earlier: Fault): boolean {
  const { code, path, index } = earlier.refusal;
  if (refusal.index === index) return true;
  return ABOUT_A_FILE.includes(code) && refusal.code === code && refusal.path === path;
}

export class Faults {
  readonly #faults: Fault[] = [];

  get isEmpty(): boolean {
    return this.#faults.length === 0;
  }

  /** Runs `work` for one change, and records its refusal. It throws if planning cannot continue. */
  async attempt(change: Change, context: ErrorContext, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      const refusal: Refusal = { ...context, ...toRefusal(thrown) };
      const isLoneEdit = (change?.kind ?? "edit") === "edit" && !(change as EditChange)?.hint;
      const fault = { refusal, edit: isLoneEdit ? { ...(change as EditChange) } : {} };
      const isImplied = this.#faults.some(
        (earlier) => repeats(fault, earlier) || buildsOn(fault, earlier),
      );
      if (!isImplied) this.#faults.push(fault);
      const goesOn = isLoneEdit && !ENDS_THE_CALL.includes(refusal.code);
      if (!goesOn || this.#faults.length >= MAX_FAULTS) this.throwIfAny();
    }
  }

  throwIfAny(): void {
    const [first, ...others] = this.#faults.map(({ refusal }) => refusal);
    if (!first) return;
    others.sort((one, other) => (one.index ?? 0) - (other.index ?? 0));
    throw new RefusalError(others.length > 0 ? { ...first, others } : first);
  }
}
