// Plans a batch again and again while it is still arriving, from one reading of its files.

import type { Change, EditChange, SpanChange } from "@spanedit/spans";
import { placeEdit } from "@spanedit/spans/internal";
import { Call } from "./call/call.js";
import type { Conversation } from "./call/conversation.js";
import { guardedFile } from "./plan/guards.js";
import { planInCellsIfNotebook } from "./plan/notebooks/plan-in-cells.js";
import { makeChanges, planChanges } from "./plan/planner.js";
import { isGlobEdit, resolveChanges } from "./plan/resolve.js";
import { sourceFor } from "./plan/span-edit.js";
import { Workspace } from "./plan/workspace.js";
import { reportsOn } from "./report/file-result.js";
import { Snapshot } from "./storage/snapshot.js";
import { throwIfRefused, withErrorContext } from "./support/errors.js";
import type { ApplyOptions, EditorOptions } from "./types/options.js";
import type { FileResult } from "./types/results.js";

/** Plans a batch for a preview. Its methods throw the refusals that the editor would return. */
export class Sketch {
  readonly #options: EditorOptions;
  readonly #conversation: Conversation;
  readonly #snapshot: Snapshot;
  /** The files as the changes given to `add` leave them. */
  readonly #settled: Workspace;

  constructor(options: EditorOptions, conversation: Conversation) {
    this.#options = options;
    this.#conversation = conversation;
    this.#snapshot = new Snapshot(new Call(options, conversation, {}).storage);
    this.#settled = new Workspace(new Call(options, conversation, {}, this.#snapshot), []);
  }

  /** How many characters of files it holds. */
  get textLength(): number {
    return this.#snapshot.textLength;
  }

  /** What `changes` do to the files as they were read. The host's hooks see only a whole batch. */
  async results(
    changes: readonly (Change | SpanChange)[],
    {
      isWhole,
      requireRead,
      confirmed,
    }: { isWhole: boolean } & Pick<ApplyOptions, "requireRead" | "confirmed">,
  ): Promise<FileResult[]> {
    const options = isWhole ? this.#options : { ...this.#options, format: undefined, checks: [] };
    const callOptions = { requireRead, confirmed, purpose: "run" } as const;
    const call = new Call(options, this.#conversation, callOptions, this.#snapshot);
    const changeSet = await planChanges(call, await resolveChanges(call, changes));
    return (await reportsOn(changeSet, call)).map(({ result }) => result);
  }

  /** Makes one more change, after those that were added before. */
  async add(change: SpanChange): Promise<void> {
    const batch = await resolveChanges(this.#settled.call, [change]);
    await makeChanges(this.#settled, batch);
    throwIfRefused(batch.faults.refusal);
  }

  /** Finds the place of an edit within one file, after the added changes, and changes nothing. */
  async place(edit: SpanChange): Promise<void> {
    const { changes, faults } = await resolveChanges(this.#settled.call, [edit]);
    throwIfRefused(faults.refusal);
    // Resolving a glob has shown already that some file has a match.
    for (const resolved of changes.filter(({ change }) => !isGlobEdit(change))) {
      await withErrorContext({ path: resolved.change.path }, () =>
        planInCellsIfNotebook(this.#settled, [resolved], async ([translated = resolved]) => {
          const source = sourceFor(this.#settled, await guardedFile(this.#settled, translated));
          await this.#settled.call.pacer.run(placeEdit(source, translated.change as EditChange));
        }),
      );
    }
  }
}
