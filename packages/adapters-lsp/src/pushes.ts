import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import { normalUri } from "./uris.js";

const POLL_MS = 10;
/** A server that names no version is believed once it has been quiet this long. */
const QUIET_MS = 1_000;
/** One that does may still follow an empty list with a fuller one, so that waits a moment too. */
const SETTLE_MS = 300;

export interface Report {
  readonly diagnostics: readonly Diagnostic[];
  /** Whether it is known to be of the text that was last sent. */
  readonly isCertain: boolean;
}

/** The latest diagnostics that a server has published for the documents in use. */
export class Pushes {
  readonly #latest = new Map<string, (PublishDiagnosticsParams & { at: number }) | undefined>();

  receive(params: PublishDiagnosticsParams): void {
    if (typeof params?.uri !== "string" || !Array.isArray(params.diagnostics)) return;
    // Servers spell a URI in their own way: "C:" or "c%3A", "é" or "%C3%A9".
    const uri = normalUri(params.uri);
    if (this.#latest.has(uri)) this.#latest.set(uri, { ...params, at: performance.now() });
  }

  /** Whatever was published before the document changed no longer counts. */
  expect(uri: string): void {
    this.#latest.set(uri, undefined);
  }

  forget(uri: string): void {
    this.#latest.delete(uri);
  }

  async reportFor(uri: string, version: number, signal: AbortSignal): Promise<Report> {
    for (;;) {
      signal.throwIfAborted();
      const push = this.#latest.get(uri);
      if (push) {
        const { diagnostics, at } = push;
        const isCertain = typeof push.version === "number";
        const settling = diagnostics.length === 0 ? SETTLE_MS : 0;
        const isQuiet = performance.now() - at >= (isCertain ? settling : QUIET_MS);
        if (isQuiet && (push.version ?? version) >= version) return { diagnostics, isCertain };
      }
      await sleep(POLL_MS);
    }
  }
}
