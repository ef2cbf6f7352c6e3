import type { Change, Failure } from "@spanedit/core";
import { failure } from "@spanedit/core/internal";
import { applyChanges, commitPlan, planChanges } from "./apply.js";
import { checkPath } from "./check-change.js";
import { checkApplyOptions } from "./check-options.js";
import { EditorContext } from "./context.js";
import { concerning, refusalOf, throwIfRefused } from "./errors.js";
import { announceRefusal } from "./listeners.js";
import type { ApplyOptions, CallOptions, EditorOptions, ReadOptions } from "./options.js";
import { read } from "./read.js";
import type { ApplyResult, ListResult, Plan, PlanResult, ReadResult } from "./results.js";

/** No method throws or rejects: success means it is on disk, and failure that nothing changed. */
export interface Editor {
  /** Also records the file's version, so that a later edit notices if the file has changed. */
  read(path: string, options?: ReadOptions): Promise<ReadResult>;
  /** The sorted names in a folder. Those of folders end in "/". */
  list(path: string): Promise<ListResult>;
  /** Works out what `changes` would do, and writes nothing. */
  plan(changes: readonly Change[], options?: CallOptions): Promise<PlanResult>;
  /** Writes a plan, unless one of its files has changed. It does not ask `approve`. */
  commit(plan: Plan, options?: ApplyOptions): Promise<ApplyResult>;
  /** Plans, asks `approve` and commits: any number of files, all or nothing. */
  apply(changes: readonly Change[], options?: ApplyOptions): Promise<ApplyResult>;
  /** `apply` of one change. */
  edit(change: Change, options?: ApplyOptions): Promise<ApplyResult>;
}

function asFailure(thrown: unknown): Failure {
  return failure(refusalOf(thrown));
}

/** Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  const context = new EditorContext(options);
  const writing = async (
    call: ApplyOptions,
    work: (call: ApplyOptions) => Promise<ApplyResult>,
  ): Promise<ApplyResult> => {
    try {
      throwIfRefused(checkApplyOptions(call));
      return await work(call);
    } catch (thrown) {
      const failed = asFailure(thrown);
      if (!call.dryRun) announceRefusal(options.listeners ?? [], failed.error);
      return failed;
    }
  };
  const about = <Result>(path: string, work: () => Promise<Result>): Promise<Result | Failure> =>
    concerning(typeof path === "string" ? { path } : {}, work).catch(asFailure);

  const apply: Editor["apply"] = (changes, call) =>
    writing(call ?? {}, (checked) => applyChanges(context, changes, checked));
  return {
    apply,
    edit: (change, call) => apply([change], call),
    commit: (plan, call) => writing(call ?? {}, (checked) => commitPlan(context, plan, checked)),
    plan: (changes, call) => planChanges(context, changes, call ?? {}).catch(asFailure),
    read: (path, call) => about(path, () => read(context, path, call ?? {})),
    list: (path) =>
      about(path, async (): Promise<ListResult> => {
        throwIfRefused(checkPath("path", path));
        const names = await context.storage.list(await context.locate(path));
        return { ok: true, names: names.toSorted() };
      }),
  };
}
