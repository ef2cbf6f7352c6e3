import type { Edit } from "../contract/edit.js";
import type { Candidate, Finder, Strategy } from "../contract/strategy.js";
import { requireSynchronous } from "../contract/synchronous.js";

export interface RetryOptions {
  readonly name: string;
  /** The edit as it was meant, or undefined where this strategy does not apply. */
  readonly rewrite: (edit: Edit) => Edit | undefined;
}

/** A strategy that repairs the edit and asks the stricter strategies again. */
export function retry({ name, rewrite }: RetryOptions): Strategy {
  if (typeof rewrite !== "function") {
    throw new TypeError("retry needs { name, rewrite: (edit) => edit | undefined }.");
  }
  return {
    name,
    find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate> {
      const rewritten = requireSynchronous(rewrite(edit));
      return rewritten ? stricter(text, { ...edit, ...rewritten }) : [];
    },
  };
}
