import { messageOf } from "@spanedit/core/internal";
import type { CommittedFile } from "@spanedit/editor";
import type { ListProject, RenameAnswer, RenameQuestion } from "@spanedit/editor/internal";
import { type Baseline, type Client, type Reports, unchecked } from "./client.js";
import { eitherSignal, timeoutAfter, withDeadline } from "./deadline.js";
import { type Dependent, dependentsOf } from "./dependents.js";
import { relativesOf, type ServedFiles, serves } from "./served-files.js";

/**
 * The shares of the time limit for finding dependent files, and for getting their diagnostics
 * before the write.
 */
const SEARCH_SHARE = 0.15;
const DEPENDENTS_SHARE = 0.6;
/** A rename is of no use before the server has read the whole project, so it may take longer. */
const RENAME_FACTOR = 6;

/** Runs `work` with a server's client, and a signal that also fires if the server ends. */
export type WithClient = <Value>(
  work: (client: Client, signal: AbortSignal) => Promise<Value>,
  deadline: AbortSignal,
  mayStart: boolean,
) => Promise<Value>;

interface EarlyBaseline {
  baseline?: Baseline;
  spentMs: number;
}

/** Hands commits to one server in their order, and answers for each within a time limit. */
export class CommitQueue {
  readonly #options: ServedFiles;
  readonly #timeoutMs: number;
  readonly #withClient: WithClient;
  readonly #lookAheads = new WeakMap<readonly CommittedFile[], EarlyBaseline>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(options: ServedFiles, timeoutMs: number, withClient: WithClient) {
    this.#options = options;
    this.#timeoutMs = timeoutMs;
    this.#withClient = withClient;
  }

  concerns({ absolutePath, absoluteFrom }: CommittedFile): boolean {
    return serves(this.#options, absolutePath) || serves(this.#options, absoluteFrom);
  }

  /**
   * Takes the baseline before the batch is written, since a server reads other files from the disk.
   */
  async lookAhead(files: readonly CommittedFile[], listProject: ListProject): Promise<void> {
    if (!files.some((file) => this.concerns(file))) return;
    const started = performance.now();
    const look: EarlyBaseline = { spentMs: 0 };
    this.#lookAheads.set(files, look);
    const dependentsDeadline = timeoutAfter(this.#timeoutMs * DEPENDENTS_SHARE);
    const finding = this.#dependentsOf(files, listProject);
    const work = async (client: Client, signal: AbortSignal): Promise<void> => {
      look.baseline = await client.baselineFor(
        files,
        signal,
        await finding,
        eitherSignal(signal, dependentsDeadline),
      );
    };
    await this.#inTurn(work, 0, true).catch(() => undefined);
    look.spentMs = performance.now() - started;
  }

  /** Without a look ahead, the baseline is taken now, from the old texts. */
  async submit(files: readonly CommittedFile[]): Promise<Reports> {
    const look = this.#lookAheads.get(files);
    const work = async (client: Client, signal: AbortSignal): Promise<Reports> =>
      client.committed(files, look?.baseline ?? (await client.baselineFor(files, signal)), signal);
    try {
      return await this.#inTurn(work, look?.spentMs ?? 0, !look);
    } catch (thrown) {
      return files.map(({ action, absolutePath }) =>
        action !== "deleted" && serves(this.#options, absolutePath)
          ? unchecked(messageOf(thrown))
          : undefined,
      );
    }
  }

  async rename(question: RenameQuestion): Promise<RenameAnswer | undefined> {
    if (!serves(this.#options, question.absolutePath)) return undefined;
    const work = (client: Client, signal: AbortSignal): Promise<RenameAnswer> =>
      client.rename(question, signal);
    return this.#inTurn(work, 0, true, this.#timeoutMs * RENAME_FACTOR);
  }

  /** A file that is only created can break no other. */
  async #dependentsOf(
    files: readonly CommittedFile[],
    listProject: ListProject,
  ): Promise<Dependent[]> {
    const changed = files.filter((file) => this.concerns(file) && file.action !== "created");
    if (changed.length === 0) return [];
    const relatives = relativesOf(
      this.#options,
      changed.map(({ absolutePath }) => absolutePath),
    );
    const isServed = (path: string): boolean => serves(relatives, path);
    const signal = timeoutAfter(this.#timeoutMs * SEARCH_SHARE);
    return dependentsOf(files, listProject, isServed, signal).catch(() => []);
  }

  /** After a time-out the work keeps its turn, so the server still hears of a commit. */
  #inTurn<Value>(
    work: (client: Client, signal: AbortSignal) => Promise<Value>,
    spentMs: number,
    mayStart: boolean,
    timeoutMs = this.#timeoutMs,
  ): Promise<Value> {
    const enqueue = (deadline: AbortSignal): Promise<Value> => {
      const result = this.#last.then(() => this.#withClient(work, deadline, mayStart));
      this.#last = result.catch(() => undefined);
      return result;
    };
    return withDeadline(timeoutMs, enqueue, spentMs);
  }
}
