import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { Socket } from "node:net";
import { messageOf } from "@spanedit/core/internal";
import {
  createMessageConnection,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";
import { withDeadline } from "./deadline.js";

const GOODBYE_MS = 1_000;
const KEPT_LOG_LENGTH = 300;

/**
 * A server's process and the connection to it. It ends when this process exits, and never keeps it
 * alive.
 */
export class ServerProcess {
  readonly connection: MessageConnection;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #end = new AbortController();
  readonly #exited: Promise<void>;
  #logTail = "";

  constructor([program = "", ...args]: readonly string[], root: string) {
    // In a group of its own, so that its helpers can be ended with it.
    const child = spawn(program, args, { cwd: root, detached: process.platform !== "win32" });
    this.#child = child;
    child.unref();
    for (const stream of [child.stdin, child.stdout, child.stderr]) {
      if (stream instanceof Socket) stream.unref();
      stream.on("error", () => undefined);
    }
    child.stderr.on("data", (log: Buffer) => {
      this.#logTail = (this.#logTail + log.toString()).slice(-KEPT_LOG_LENGTH);
    });
    this.#exited = new Promise((resolve) => {
      child.once("error", (error) => resolve(this.fail(`could not be started (${error.message})`)));
      child.once("exit", (code, signal) =>
        resolve(this.fail(`stopped (${signal ?? `exit code ${code}`})`)),
      );
    });
    process.once("exit", this.#kill);

    const reader = new StreamMessageReader(child.stdout);
    // Its timer for half-sent messages re-arms for ever, and would keep this process alive.
    reader.partialMessageTimeout = 0;
    reader.onError((error) =>
      this.fail(`wrote something that is not LSP (${messageOf(error).slice(0, 100)})`),
    );
    this.connection = createMessageConnection(reader, new QuietWriter(child.stdin));
    this.connection.listen();
  }

  /** Fires, with the cause as its reason, once the server is of no more use. */
  get ended(): AbortSignal {
    return this.#end.signal;
  }

  fail(what: string): void {
    if (this.ended.aborted) return;
    const log = this.#logTail.trim();
    this.#end.abort(
      new Error(`The language server ${what}.${log ? ` Its last words: ${log}` : ""}`),
    );
    this.#kill();
    process.off("exit", this.#kill);
  }

  /** Asks the server to shut down, and kills it if it does not. */
  async stop(): Promise<void> {
    const sayGoodbye = async (): Promise<void> => {
      await Promise.race([this.connection.sendRequest("shutdown"), this.#exited]);
      await this.connection.sendNotification("exit");
      await this.#exited;
    };
    if (!this.ended.aborted) await withDeadline(GOODBYE_MS, sayGoodbye).catch(() => undefined);
    this.fail("was shut down");
    await withDeadline(GOODBYE_MS, () => this.#exited).catch(() => undefined);
    this.connection.dispose();
  }

  readonly #kill = (): void => {
    const { pid } = this.#child;
    if (pid === undefined) return;
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The group is gone already, or the system has none.
      this.#child.kill("SIGKILL");
    }
  };
}

/**
 * Ignores failed writes, which would reject where nothing can catch them. The server's exit reports
 * the same failure.
 */
class QuietWriter extends StreamMessageWriter {
  override write(message: Parameters<StreamMessageWriter["write"]>[0]): Promise<void> {
    return super.write(message).catch(() => undefined);
  }
}
