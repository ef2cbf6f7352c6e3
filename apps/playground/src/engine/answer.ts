// What the page and the worker say to each other.

import type { Refusal, StrategyReport, TextOutline, Warning } from "spanedit";
import type { Draft } from "../draft.js";

/** Lines count from 1 and columns from 0. Unlike an offset, it is the same under any line ending. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Mark {
  readonly from: Position;
  readonly to: Position;
}

/** A few whole lines of the file. The lines of its marks count from its own first line. */
export interface Excerpt {
  readonly firstLine: number;
  readonly text: string;
  readonly marks: readonly Mark[];
}

/** A place in the file that a refusal points to. */
export interface Place {
  readonly mark: Mark;
  readonly excerpt: Excerpt;
  /** The fields to change, to make the edit there. */
  readonly offer: Partial<Draft> | undefined;
}

export interface DiffRow {
  readonly kind: "added" | "removed" | "context" | "heading";
  readonly oldLine?: number;
  readonly newLine?: number;
}

/** `text` has one line for each row, and `marks` are its changed words. */
export interface Diff {
  readonly text: string;
  readonly rows: readonly DiffRow[];
  readonly marks: readonly Mark[];
}

/** The length of the edit as JSON, and of one that does the same with oldText and newText alone. */
export interface Cost {
  readonly sent: number;
  readonly retyped: number;
}

export type Verdict = Pick<StrategyReport, "strategy" | "decision" | "count">;

/** What became of one change of a reply. */
export interface ChangeRow {
  readonly path: string;
  readonly outcome: string;
  readonly isRefused: boolean;
  /** The page has no file for it. */
  readonly isMissing: boolean;
}

interface Findings {
  /** In the file that is shown. */
  readonly marks: readonly Mark[];
  /** How many places there are, marked or not. */
  readonly placeCount: number;
  readonly verdicts: readonly Verdict[];
  readonly changes?: readonly ChangeRow[];
}

export interface Applied extends Findings {
  readonly kind: "applied";
  readonly summary: string;
  readonly warnings: readonly Warning[];
  readonly diff: Diff;
  readonly cost: Cost | undefined;
}

export interface Refused extends Findings {
  readonly kind: "refused";
  readonly refusal: Refusal;
  readonly places: readonly Place[];
  /** The same strategies would apply it in their usual order. */
  readonly isDueToOrder?: boolean;
}

export interface Outlined {
  readonly kind: "outlined";
  readonly outline: TextOutline;
}

/** The engine threw, or its worker did not start. */
export interface Failed {
  readonly kind: "failed";
  readonly reason: string;
}

export type Answer = Applied | Refused | Outlined | Failed;
