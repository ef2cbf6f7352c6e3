import { realpath } from "node:fs/promises";
import { messageOf } from "@spanedit/core/internal";
import { raceSignal } from "@spanedit/editor/internal";
import type { Client } from "./client.js";
import type { WithClient } from "./commit-queue.js";
import { eitherSignal } from "./deadline.js";
import { initialise, type LspServerOptions } from "./handshake.js";
import { ServerProcess } from "./server-process.js";

const STARTUP_MS = 60_000;

interface Running {
  readonly process: ServerProcess;
  readonly client: Client;
}

/** A server that is started on first need, and again after a crash, a bounded number of times. */
export class ManagedServer {
  readonly #root: string;
  readonly #options: LspServerOptions;
  #startsLeft: number;
  #process: ServerProcess | undefined;
  #client: Client | undefined;
  #isClosed = false;

  constructor(root: string, options: LspServerOptions, maxRestarts: number) {
    this.#root = root;
    this.#options = options;
    this.#startsLeft = maxRestarts + 1;
  }

  get isRunning(): boolean {
    return this.#process?.ended.aborted === false;
  }

  /** Calls must not overlap. */
  readonly withClient: WithClient = async (work, deadline, mayStart) => {
    const ended = this.#process?.ended;
    if (!mayStart && ended?.aborted && this.#startsLeft > 0) throw ended.reason;
    const { process, client } = await this.#running();
    const end = new AbortController();
    const stop = (): void => end.abort(process.ended.reason);
    if (process.ended.aborted) stop();
    process.ended.addEventListener("abort", stop);
    return work(client, eitherSignal(deadline, end.signal)).finally(() =>
      process.ended.removeEventListener("abort", stop),
    );
  };

  async close(): Promise<void> {
    this.#isClosed = true;
    if (this.#client) this.#client.end();
    else this.#process?.fail("was shut down");
    await this.#process?.stop();
  }

  async #running(): Promise<Running> {
    // The editor names files by their real paths, so the server must know the root by its own.
    const root = await realpath(this.#root);
    if (this.#isClosed) throw new Error("The language server has been shut down.");
    if (this.isRunning && this.#process && this.#client) {
      return { process: this.#process, client: this.#client };
    }
    if (this.#startsLeft-- <= 0) {
      throw new Error(`${messageOf(this.#process?.ended.reason)} It will not be started again.`);
    }

    this.#process?.connection.dispose();
    const process = new ServerProcess(this.#options.command, root);
    this.#process = process;
    this.#client = undefined;
    const timer = setTimeout(() => process.fail("did not finish starting"), STARTUP_MS).unref();
    try {
      const handshake = initialise(process.connection, root, this.#options);
      this.#client = await raceSignal(handshake, process.ended);
      return { process, client: this.#client };
    } catch (thrown) {
      process.fail(`refused to start (${messageOf(thrown)})`);
      throw process.ended.reason;
    } finally {
      clearTimeout(timer);
    }
  }
}
