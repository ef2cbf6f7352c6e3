// rust-analyzer answers a pull with its own findings only. Those of the compiler come as pushes,
// from a build that it runs when it has loaded a project, and after each save.

import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import type { Report } from "./pushes.js";
import { normalUri } from "./uris.js";

const POLL_MS = 10;
/** If the server is idle for this long and starts no build, none is taken to come. */
const SILENCE_MS = 1_500;
const BUILD_TOKEN = /^rust-analyzer\/flycheck\//;
const NO_BUILD =
  "The language server ran no build after the change, so the compiler's errors may be missing.";

export class BuildChecks {
  readonly #byUri = new Map<string, readonly Diagnostic[]>();
  readonly #work = new Set<unknown>();
  #lastEventAt = performance.now();
  #hasBuilt = false;

  receive({ uri, diagnostics }: PublishDiagnosticsParams): void {
    this.#byUri.set(normalUri(uri), diagnostics);
  }

  receiveProgress(token: unknown, kind: string): void {
    if (kind === "begin") this.#work.add(token);
    if (kind === "end") this.#work.delete(token);
    this.#hasBuilt ||= kind === "begin" && BUILD_TOKEN.test(String(token));
    this.#lastEventAt = performance.now();
  }

  /** A file was saved, so the last build no longer counts. */
  expect(): void {
    this.#hasBuilt = false;
    this.#lastEventAt = performance.now();
  }

  /** Waits for the build, and joins its diagnostics to the server's own. */
  async reportFor(
    uri: string,
    pull: () => Promise<Diagnostic[]>,
    signal: AbortSignal,
  ): Promise<Report> {
    const isSettled = (): boolean =>
      this.#hasBuilt || performance.now() - this.#lastEventAt >= SILENCE_MS;
    while (this.#work.size > 0 || !isSettled()) {
      signal.throwIfAborted();
      await sleep(POLL_MS);
    }
    const built = this.#byUri.get(uri) ?? [];
    const isRepeated = ({ code, range }: Diagnostic): boolean =>
      built.some((one) => one.code === code && one.range.start.line === range.start.line);
    const own = (await pull()).filter((one) => !isRepeated(one));
    return { diagnostics: [...built, ...own], ...(!this.#hasBuilt && { doubt: NO_BUILD }) };
  }
}
