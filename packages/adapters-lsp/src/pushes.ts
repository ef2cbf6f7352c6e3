import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import { normalUri } from "./uris.js";

const POLL_MS = 10;
/** A server that names no version is believed once it has been quiet this long. */
const QUIET_MS = 1_000;
/**
 * A server that names versions may still follow its first list with a fuller one, so it must be
 * quiet for this long.
 */
const SETTLE_MS = 300;
/**
 * Some servers publish nothing for a clean file. Silence counts as an answer this long after they
 * have read the file.
 */
const SILENCE_MS = 1_500;
/** The same wait, for a server that cannot be asked whether it has read the file. */
const LONG_SILENCE_MS = 4_000;

const UNVERSIONED = "The language server does not say which version of the file it has checked.";
const SILENT =
  "The language server published nothing for the file at some point, which was taken as no change.";

export interface Report {
  readonly diagnostics: readonly Diagnostic[];
  /** Why it may not be of the text that was last sent. */
  readonly doubt?: string;
}

type Push = PublishDiagnosticsParams & { readonly at: number };

function settled({ diagnostics, version, at }: Push): Report | undefined {
  const quietFor = performance.now() - at;
  if (typeof version !== "number") {
    return quietFor >= QUIET_MS ? { diagnostics, doubt: UNVERSIONED } : undefined;
  }
  return quietFor >= SETTLE_MS ? { diagnostics } : undefined;
}

/** The latest diagnostics that a server has published for the documents in use. */
export class Pushes {
  readonly #latest = new Map<string, Push | undefined>();
  /**
   * Each document's diagnostics from before it changed, since a server may not repeat a list that
   * stays the same.
   */
  readonly #earlier = new Map<string, readonly Diagnostic[]>();
  /** The tokens of the work that the server has begun and not ended. */
  readonly #work = new Set<unknown>();
  #lastWorkAt = 0;
  #namesVersions = false;

  receive(params: PublishDiagnosticsParams): void {
    this.#namesVersions ||= typeof params.version === "number";
    // Servers spell a URI in their own way: "C:" or "c%3A", "é" or "%C3%A9".
    const uri = normalUri(params.uri);
    if (this.#latest.has(uri)) this.#latest.set(uri, { ...params, at: performance.now() });
  }

  receiveProgress(token: unknown, kind: string): void {
    if (kind === "begin") this.#work.add(token);
    if (kind === "end") this.#work.delete(token);
    this.#lastWorkAt = performance.now();
  }

  /** Whatever was published before the document changed no longer counts. */
  expect(uri: string): void {
    const push = this.#latest.get(uri);
    if (push) this.#earlier.set(uri, push.diagnostics);
    this.#latest.set(uri, undefined);
  }

  forget(uri: string): void {
    this.#latest.delete(uri);
    this.#earlier.delete(uri);
  }

  /**
   * `catchUp` resolves once the server has read the document, or to false if it cannot be asked.
   */
  async reportFor(
    uri: string,
    version: number,
    catchUp: () => Promise<boolean>,
    signal: AbortSignal,
  ): Promise<Report> {
    let silence = { since: Infinity, patience: 0 };
    void catchUp().then((hasCaughtUp) => {
      silence = { since: performance.now(), patience: hasCaughtUp ? SILENCE_MS : LONG_SILENCE_MS };
    });
    for (;;) {
      signal.throwIfAborted();
      const push = this.#latest.get(uri);
      // Closing a document clears its list, with no version, and that may come after its reopening.
      const mayBeClearing =
        this.#namesVersions && typeof push?.version !== "number" && push?.diagnostics.length === 0;
      const isCurrent = push && (push.version ?? version) >= version;
      const report = isCurrent && !mayBeClearing ? settled(push) : undefined;
      if (report) return report;
      const quietFor = performance.now() - Math.max(silence.since, this.#lastWorkAt, push?.at ?? 0);
      if (this.#work.size === 0 && quietFor >= silence.patience) {
        return { diagnostics: push?.diagnostics ?? this.#earlier.get(uri) ?? [], doubt: SILENT };
      }
      await sleep(POLL_MS);
    }
  }
}
