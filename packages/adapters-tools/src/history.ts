import { failure, makeRefusal } from "@spanedit/core/internal";
import type {
  ApplyOptions,
  ApplyResult,
  CommitEvent,
  Editor,
  FileResult,
  Listener,
} from "@spanedit/editor";
import type { Change } from "@spanedit/spans";
import type * as z from "zod";
import type { RunOptions } from "./run.js";
import { parseSavedHistory, type SAVED, type SavedHistory } from "./saved-history.js";

const MAX_TURNS = 100;
const MAX_PLANS = 10_000;
const MAX_LENGTH = 32_000_000;
const TOO_LARGE = "This turn changed more text than a history holds.";

/** A listener that keeps the undo of each turn. Its methods need no `this`. */
export interface History extends Listener {
  /** Starts a turn. One in which no file changes is not kept. */
  mark(): void;
  /** Takes the last turn back, all or nothing. Its files are then stale for the model. */
  undo(editor: Editor, options?: RunOptions): Promise<ApplyResult>;
  /** Drops the last turn and leaves its changes, so that the one before it can be undone. */
  discard(): void;
  toJSON(): SavedHistory;
}

interface Turn {
  /** The undo lists as JSON, which is easy to measure and keeps no larger string alive. */
  undos: string[];
  length: number;
  obstacle?: string | undefined;
}

function obstacleIn({ files, undo }: CommitEvent): string | undefined {
  if (undo.length > 0) return undefined;
  const warnings = files.flatMap((file) => file.warnings ?? []);
  return warnings.find(({ code }) => code === "NO_UNDO")?.message ?? "A batch of it has no undo.";
}

/**
 * One batch cannot turn a folder back into a file. So such a turn is taken back batch by batch, and
 * made again if one of them is refused.
 */
async function takeBackInSteps(
  editor: Editor,
  undos: readonly Change[][],
  options: ApplyOptions,
): Promise<ApplyResult> {
  const files: FileResult[] = [];
  const redos: Change[][] = [];
  for (const undo of undos) {
    const result = await editor.apply(undo, options);
    if (!result.ok) {
      for (const redo of redos) await editor.apply(redo, { ...options, signal: undefined });
      return result;
    }
    files.push(...result.files);
    redos.unshift(result.undo);
  }
  return { ok: true, files, undo: redos.flat() };
}

async function takeBack(editor: Editor, turn: Turn, options: RunOptions): Promise<ApplyResult> {
  if (turn.obstacle !== undefined) {
    return failure(
      makeRefusal("LIMIT_EXCEEDED", `The last turn cannot be undone. ${turn.obstacle}`),
    );
  }
  const undos = turn.undos.toReversed().map((undo): Change[] => JSON.parse(undo));
  const asUndo = { ...options, purpose: "undo" } as const;
  let result = await editor.apply(undos.flat(), asUndo);
  if (!result.ok && result.error.code === "NOT_A_FILE")
    result = await takeBackInSteps(editor, undos, asUndo);
  if (result.ok) return result;
  const { index: _index, others: _others, ...error } = result.error;
  if (error.code === "NO_CHANGE") return { ok: true, files: [], undo: [] };
  const hasChanged = ["STALE_CONTENT", "FILE_EXISTS", "FILE_NOT_FOUND", "NOT_A_FILE"].includes(
    error.code,
  );
  const stale = makeRefusal(
    "STALE_CONTENT",
    "The file has changed since that turn, so nothing was undone.",
  );
  return failure(hasChanged ? { ...error, ...stale } : error);
}

class Turns {
  readonly plans: string[];
  #turns: Turn[] = [];
  #open: Turn | undefined;
  #undoing: Promise<unknown> = Promise.resolve();

  constructor({ turns, isOpen, plans }: z.infer<typeof SAVED>) {
    this.plans = plans;
    for (const { undos, obstacle } of turns) {
      const texts = undos.map((undo) => JSON.stringify(undo));
      this.#turns.push({ undos: texts, length: texts.join("").length, obstacle });
    }
    this.#open = isOpen ? this.#turns.at(-1) : undefined;
  }

  mark(): void {
    this.#open = undefined;
  }

  discard(): void {
    this.mark();
    this.#turns.pop();
  }

  record(event: CommitEvent): void {
    const { planId, isUndo } = event;
    if (planId !== undefined) this.plans.push(planId);
    if (this.plans.length > MAX_PLANS) this.plans.shift();
    if (isUndo) return;
    const turn = this.#open ?? { undos: [], length: 0 };
    if (turn !== this.#open) this.#turns.push(turn);
    this.#open = turn;
    const undo = JSON.stringify(event.undo);
    turn.undos.push(undo);
    turn.length += undo.length;
    turn.obstacle ??= turn.length > MAX_LENGTH ? TOO_LARGE : obstacleIn(event);
    // A part of a turn's undo is of no use.
    if (turn.obstacle !== undefined) Object.assign(turn, { undos: [], length: 0 });
    while (this.#turns.length > MAX_TURNS || this.#length > MAX_LENGTH) this.#turns.shift();
  }

  undo(editor: Editor, options: RunOptions): Promise<ApplyResult> {
    const result = this.#undoing.then(() => this.#undoLast(editor, options));
    this.#undoing = result.catch(() => undefined);
    return result;
  }

  toJSON(): SavedHistory {
    const turns = this.#turns.map(({ undos, obstacle }) => ({
      undos: undos.map((undo): Change[] => JSON.parse(undo)),
      ...(obstacle !== undefined && { obstacle }),
    }));
    return { formatVersion: 1, turns, isOpen: this.#open !== undefined, plans: [...this.plans] };
  }

  async #undoLast(editor: Editor, options: RunOptions): Promise<ApplyResult> {
    // A call that is still under way belongs to the turn that is meant.
    await editor.conversation?.turns.settled();
    const turn = this.#turns.at(-1);
    if (!turn) return failure(makeRefusal("NO_CHANGE", "There is nothing to undo."));
    // A batch that is committed during the undo starts a new turn, so that it is not dropped with
    // this one.
    this.mark();
    const result = await takeBack(editor, turn, options);
    if (result.ok) this.#turns = this.#turns.filter((other) => other !== turn);
    return result;
  }

  get #length(): number {
    return this.#turns.reduce((sum, turn) => sum + turn.length, 0);
  }
}

/** `saved` is a history's JSON, parsed or not. It throws for anything else. */
export function createHistory(saved?: SavedHistory | string): History {
  const turns = new Turns(
    parseSavedHistory(saved ?? { formatVersion: 1, turns: [], isOpen: false, plans: [] }),
  );
  return {
    hasCommitted: (planId) => turns.plans.includes(planId),
    discard: () => turns.discard(),
    onCommit: (event) => turns.record(event),
    mark: () => turns.mark(),
    undo: (editor, options) => turns.undo(editor, { signal: options?.signal }),
    toJSON: () => turns.toJSON(),
  };
}
