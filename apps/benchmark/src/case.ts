import type { Stack } from "spanedit";
import type { Fixture } from "./data-files.js";

export interface Settings {
  /** Set if the user's own stack is measured in place of the built-in ones. */
  readonly ownStack: Stack | undefined;
  readonly fixtures: readonly Fixture[];
  readonly isQuick: boolean;
}

export interface Figure {
  /** A ratio of two times taken in the same run, unless `unit` says otherwise. */
  readonly value: number;
  /** Of the work itself. Never compared. */
  readonly milliseconds: number;
  /** For a figure that counts what a model sends, and is no ratio of times. */
  readonly characters?: { readonly sent: number; readonly retyped: number };
  /** For a user's own stack: the strategy that placed the edit, and the one that took the most time. */
  readonly placedBy?: string | undefined;
  readonly slowest?: string | undefined;
}

export interface Case {
  /** Names the case in a baseline. */
  readonly id: string;
  /** What the value is a multiple of, or "MB". */
  readonly unit: string;
  readonly target?: number;
  /** A count has no noise, so any rise is a regression. */
  readonly isCount?: boolean;
  /** Set for a case that the user has added, which a baseline may not have yet. */
  readonly isExample?: boolean | undefined;
  /** Checks the result, and then times the work. Undefined if the stack lacks what it needs. */
  measure(): Promise<Figure | undefined>;
}

export type Measurement = Omit<Case, "measure"> & Figure;

export function ensure(isRight: boolean, what: string): void {
  if (!isRight) throw new Error(`Wrong result: ${what}.`);
}
