import { messageOf } from "@spanedit/core/internal";
import type { CommittedFile } from "@spanedit/editor";
import { type ClientOptions, type Reports, serves, unchecked } from "./client.js";
import { withDeadline } from "./deadline.js";

type Work = (files: readonly CommittedFile[], deadline: AbortSignal) => Promise<Reports>;

/** Hands commits to one server in their order, and answers for each within a time limit. */
export class Lane {
  readonly #options: ClientOptions;
  readonly #timeoutMs: number;
  readonly #work: Work;
  #last: Promise<unknown> = Promise.resolve();

  constructor(options: ClientOptions, timeoutMs: number, work: Work) {
    this.#options = options;
    this.#timeoutMs = timeoutMs;
    this.#work = work;
  }

  concerns({ absolutePath, absoluteFrom }: CommittedFile): boolean {
    return serves(this.#options, absolutePath) || serves(this.#options, absoluteFrom);
  }

  /** After a time-out the commit keeps its turn, so the server still hears of it. */
  async submit(files: readonly CommittedFile[]): Promise<Reports> {
    try {
      return await withDeadline(this.#timeoutMs, (deadline) => {
        const reports = this.#last.then(() => this.#work(files, deadline));
        this.#last = reports.catch(() => undefined);
        return reports;
      });
    } catch (thrown) {
      return files.map(({ action, absolutePath }) =>
        action !== "deleted" && serves(this.#options, absolutePath)
          ? unchecked(messageOf(thrown))
          : undefined,
      );
    }
  }
}
