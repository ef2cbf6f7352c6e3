import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";

const POLL_MS = 10;
/** A server that names no version is believed once it has been quiet this long. */
const QUIET_MS = 1_000;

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
    const uri = URI.parse(params.uri).toString();
    if (this.#latest.has(uri)) this.#latest.set(uri, { ...params, at: performance.now() });
  }

  /** Whatever was published before the document changed no longer counts. */
  expect(uri: string): void {
    this.#latest.set(uri, undefined);
  }

  async reportFor(uri: string, version: number, signal: AbortSignal): Promise<Report> {
    for (;;) {
      signal.throwIfAborted();
      const push = this.#latest.get(uri);
      const isCertain = typeof push?.version === "number";
      const isReady = isCertain
        ? (push?.version ?? 0) >= version
        : performance.now() - (push?.at ?? Infinity) > QUIET_MS;
      if (push && isReady) return { diagnostics: push.diagnostics, isCertain };
      await sleep(POLL_MS);
    }
  }
}
