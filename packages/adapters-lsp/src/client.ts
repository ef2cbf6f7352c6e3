import { messageOf } from "@spanedit/core/internal";
import type { CommittedFile, Diagnostics } from "@spanedit/editor";
import type { FileSystemWatcher, ServerCapabilities } from "vscode-languageserver-protocol";
import type { LspConnection } from "./connection.js";
import { Documents } from "./documents.js";
import { sendFileEvents } from "./file-events.js";
import { newDiagnostics } from "./new-diagnostics.js";
import { type Pull, pullFor } from "./pulls.js";
import { Pushes, type Report } from "./pushes.js";
import { revisionOf } from "./revision.js";
import { uriOf } from "./uris.js";

export interface ClientOptions {
  /** The files that the server is for, such as [".py", ".pyi"]. Default: all. */
  readonly extensions?: readonly string[] | undefined;
  /** Default: by each file's extension. */
  readonly languageId?: string | undefined;
}

export type Reports = (Diagnostics | undefined)[];

export function serves({ extensions }: ClientOptions, path: string | undefined): path is string {
  if (path === undefined) return false;
  const name = path.toLowerCase();
  return (
    extensions?.some((extension) => name.endsWith(extension.toLowerCase().replace(/^\.?/, "."))) ??
    true
  );
}

export function unchecked(reason: string): Diagnostics {
  return { status: "unknown", items: [], reason };
}

/** Takes one initialised server through each commit: the texts before, the change, and after. */
export class Client {
  readonly pushes = new Pushes();
  /** By registration. */
  readonly watchers = new Map<string, readonly FileSystemWatcher[]>();
  readonly #documents: Documents;
  #hasEnded = false;
  readonly #connection: LspConnection;
  readonly #capabilities: ServerCapabilities;
  readonly #options: ClientOptions;
  readonly #pull: Pull | undefined;

  constructor(
    connection: LspConnection,
    capabilities: ServerCapabilities,
    options: ClientOptions & { openVersions?: Map<string, number> | undefined },
  ) {
    this.#connection = connection;
    this.#capabilities = capabilities;
    this.#options = options;
    this.#pull = pullFor(connection, capabilities);
    this.#documents = new Documents(connection, capabilities, options, (uri) =>
      this.pushes.forget(uri),
    );
  }

  /** The notifications are sent whatever happens. `signal` only ends the wait for diagnostics. */
  async committed(files: readonly CommittedFile[], signal: AbortSignal): Promise<Reports> {
    this.#stopIfEnded();
    const origins = files.map((file) => this.#holdBefore(file));
    const inUse = [...origins, ...files.map((file) => file.absolutePath)];
    // Some servers unload the project with its last document, so the last ones stay until others come.
    const served = inUse.filter((path) => serves(this.#options, path));
    if (served.length > 0) this.#documents.closeAllBut(new Set(served));
    const baselines = await Promise.allSettled(
      files.map((file, index) => {
        const origin = file.action === "deleted" ? undefined : origins[index];
        return origin === undefined
          ? { diagnostics: [], isCertain: true }
          : this.#ask(origin, signal);
      }),
    );

    this.#stopIfEnded();
    for (const { action, absoluteFrom, absolutePath } of files) {
      if (action === "moved" || action === "deleted") {
        this.#documents.close(absoluteFrom ?? absolutePath);
      }
    }
    sendFileEvents(this.#connection, files, this.#capabilities, [...this.watchers.values()].flat());
    for (const file of files) this.#sendAfter(file);
    return Promise.all(files.map((file, index) => this.#report(file, baselines[index], signal)));
  }

  /** Closes the documents that were opened here. Nothing more is sent. */
  end(): void {
    this.#hasEnded = true;
    this.#documents.end();
  }

  #stopIfEnded(): void {
    if (this.#hasEnded) throw new Error("The listener has been closed.");
  }

  /** A file that changed behind the editor's back is sent anew here. Returns its path then. */
  #holdBefore(file: CommittedFile): string | undefined {
    const path = file.absoluteFrom ?? file.absolutePath;
    if (file.before === undefined || !serves(this.#options, path)) return undefined;
    if (this.#documents.hold(path, revisionOf(file).before)) this.pushes.expect(uriOf(path));
    return path;
  }

  #sendAfter(file: CommittedFile): void {
    const { absolutePath: path, action } = file;
    if (action === "deleted" || !serves(this.#options, path)) return;
    if (file.after === undefined) {
      this.#documents.close(path);
      return;
    }
    const revision = revisionOf(file);
    const wasSent =
      action === "edited"
        ? this.#documents.revise(path, revision)
        : this.#documents.hold(path, revision.after);
    if (wasSent) this.pushes.expect(uriOf(path));
    this.#documents.saved(path, revision.after);
  }

  async #ask(path: string, signal: AbortSignal): Promise<Report> {
    if (!this.#documents.areAccepted) throw new Error("The language server accepts no documents.");
    if (this.#pull) {
      return {
        diagnostics: await this.#pull(this.#documents.uriOf(path), signal),
        isCertain: true,
      };
    }
    return this.pushes.reportFor(uriOf(path), this.#documents.versionOf(path), signal);
  }

  async #report(
    file: CommittedFile,
    baseline: PromiseSettledResult<Report> | undefined,
    signal: AbortSignal,
  ): Promise<Diagnostics | undefined> {
    if (file.action === "deleted" || !serves(this.#options, file.absolutePath)) return undefined;
    if (file.after === undefined) return unchecked("The file is too large for a language server.");
    if (baseline?.status !== "fulfilled") return unchecked(messageOf(baseline?.reason));
    try {
      const [old, current] = [baseline.value, await this.#ask(file.absolutePath, signal)];
      const encoding = this.#capabilities.positionEncoding;
      const items = newDiagnostics(
        old.diagnostics,
        current.diagnostics,
        revisionOf(file),
        encoding,
      );
      if (old.isCertain && current.isCertain) return { status: "checked", items };
      const reason = "The language server does not say which version of the file it has checked.";
      return { status: "unconfirmed", items, reason };
    } catch (thrown) {
      return unchecked(messageOf(thrown));
    }
  }
}
