import type { Failure, Refusal } from "@spanedit/core";
import { failure, joinMessages, withMessage } from "@spanedit/core/internal";
import type { Change, SpanChange, Warning } from "@spanedit/spans";
import { Call } from "./call/call.js";
import { Conversation } from "./call/conversation.js";
import { pathsOf, Turn } from "./call/turns.js";
import { announceRefusal } from "./commit/notify.js";
import { checkApplyOptions, checkReadOptions, optionProblem } from "./input/options.js";
import { applyChanges, commitPlan, planBatch } from "./pipeline.js";
import { list, read } from "./read.js";
import { rename } from "./rename.js";
import { Sketch } from "./sketch.js";
import { untilAborted } from "./support/abort.js";
import { throwIfRefused, toRefusal } from "./support/errors.js";
import type {
  ApplyOptions,
  CallOptions,
  EditorOptions,
  PlanOptions,
  ReadOptions,
  Rename,
} from "./types/options.js";
import type {
  ApplyResult,
  ListResult,
  Plan,
  PlanResult,
  ReadResult,
  RenameResult,
} from "./types/results.js";

/** No method throws or rejects: success means it is on disk, and failure that nothing changed. */
export interface Editor {
  /** Also records the file's version, so that a later edit notices if the file has changed. */
  read(path: string, options?: ReadOptions): Promise<ReadResult>;
  /** The sorted names in a folder. Those of folders end in "/". */
  list(path: string): Promise<ListResult>;
  /** Works out what `changes` would do, and writes nothing. */
  plan(changes: readonly (Change | SpanChange)[], options?: PlanOptions): Promise<PlanResult>;
  /** Writes a plan, unless one of its files has changed. It does not ask `approve`. */
  commit(plan: Plan, options?: ApplyOptions): Promise<ApplyResult>;
  /** Plans, asks `approve` and commits: any number of files, all or nothing. */
  apply(changes: readonly (Change | SpanChange)[], options?: ApplyOptions): Promise<ApplyResult>;
  /** `apply` of one change. */
  edit(change: Change | SpanChange, options?: ApplyOptions): Promise<ApplyResult>;
  /** Renames a symbol in all files, as a listener's language server understands it. */
  rename(rename: Rename, options?: ApplyOptions): Promise<RenameResult>;
  /** Whether a listener has a language server to ask. */
  readonly canRename?: boolean;
  /** These two serve spanedit's tools. A wrapper around an editor should pass them on. */
  readonly conversation?: Conversation;
  sketch?(): Sketch;
}

/** A refusal has no field for warnings, so they go into its message, since they may explain it. */
function withWarnings(refusal: Refusal, warnings: readonly Warning[]): Refusal {
  if (warnings.length === 0) return refusal;
  return withMessage(refusal, joinMessages([...warnings, refusal], "\n"));
}

function aboutPath<Result extends ReadResult | ListResult>(
  path: unknown,
  result: Result,
): Result | Failure {
  return !result.ok && typeof path === "string" ? failure({ path, ...result.error }) : result;
}

/** Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  const problem = optionProblem(options);
  if (problem) throw new TypeError(`createEditor: ${problem}`);
  const conversation = new Conversation(options);

  /** The one place where what is thrown inside becomes a value. */
  async function run<Options extends CallOptions, Result>(
    callOptions: Options,
    check: (callOptions: Options) => Refusal | undefined,
    work: (call: Call) => Promise<Result>,
  ): Promise<Result | Failure> {
    let call: Call | undefined;
    try {
      throwIfRefused(check(callOptions));
      call = new Call(options, conversation.branch(callOptions.conversationId), callOptions);
      const result = await work(call);
      return call.warnings.length > 0 ? { ...result, warnings: call.warnings } : result;
    } catch (thrown) {
      return failure(withWarnings(toRefusal(thrown), call?.warnings ?? []), call?.terms);
    }
  }

  /** Runs `work` once the earlier calls on the files of `changes` have ended. */
  async function inTurn<Result>(
    call: Call,
    changes: unknown,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const turn = new Turn(() => pathsOf(call.storage, changes));
    call.turn = turn;
    try {
      await untilAborted(call.conversation.turns.take(turn), call.signal);
      return await work();
    } finally {
      turn.end();
    }
  }

  async function runWriting<Result extends ApplyResult>(
    changes: unknown,
    callOptions: ApplyOptions | undefined,
    work: (call: Call, isDryRun: boolean) => Promise<Result>,
  ): Promise<Result | Failure> {
    const isDryRun = Boolean(callOptions?.dryRun);
    const result = await run(callOptions ?? {}, checkApplyOptions, (call) =>
      inTurn(call, changes, () => work(call, isDryRun)),
    );
    if (!result.ok && !isDryRun) announceRefusal(options.listeners ?? [], result.error);
    return result;
  }

  const apply: Editor["apply"] = (changes, callOptions) =>
    runWriting(changes, callOptions, (call, isDryRun) => applyChanges(call, changes, isDryRun));
  return {
    conversation,
    sketch: () => new Sketch(options, conversation),
    apply,
    edit: (change, callOptions) => apply([change], callOptions),
    canRename: options.listeners?.some((listener) => listener.rename) ?? false,
    // A rename may change any file, as an edit with paths may.
    rename: (request, callOptions) =>
      runWriting({ paths: [] }, callOptions, (call, isDryRun) => rename(call, request, isDryRun)),
    commit: (plan, callOptions) =>
      runWriting(plan?.changes, callOptions, (call, isDryRun) => commitPlan(call, plan, isDryRun)),
    plan: (changes, callOptions) =>
      run(callOptions ?? {}, checkApplyOptions, async (call): Promise<PlanResult> => {
        return { ok: true, plan: await inTurn(call, changes, () => planBatch(call, changes)) };
      }),
    async read(path, callOptions) {
      const given = callOptions ?? {};
      return aboutPath(path, await run(given, checkReadOptions, (call) => read(call, path, given)));
    },
    async list(path) {
      return aboutPath(path, await run({}, checkReadOptions, (call) => list(call, path)));
    },
  };
}
