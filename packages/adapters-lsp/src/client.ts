import { messageOf } from "@spanedit/core/internal";
import type { CommittedFile, Diagnostics } from "@spanedit/editor";
import type { RenameAnswer, RenameQuestion } from "@spanedit/editor/internal";
import type {
  FileSystemWatcher,
  PublishDiagnosticsParams,
  ServerCapabilities,
} from "vscode-languageserver-protocol";
import { BuildChecks } from "./build-checks.js";
import type { LspConnection } from "./connection.js";
import type { Dependent } from "./dependents.js";
import { Documents } from "./documents.js";
import { sendFileEvents } from "./file-events.js";
import { newDiagnostics } from "./new-diagnostics.js";
import { catchUp, type Pull, pullFor } from "./pulls.js";
import { Pushes, type Report } from "./pushes.js";
import { type RenameServer, Renaming } from "./rename.js";
import { type Revision, revisionOf } from "./revision.js";
import { type ServedFiles, serves } from "./served-files.js";
import { uriOf } from "./uris.js";

const MAX_DEPENDENTS = 40;

export type Reports = (Diagnostics | undefined)[];

type Answer = Report | { readonly failure: string };

/** What a server said before a batch. */
export interface Baseline {
  /** For each file of the batch. */
  readonly answers: readonly Answer[];
  readonly dependents: readonly (Dependent & { readonly answer: Answer })[];
}

export function unchecked(reason: string): Diagnostics {
  return { status: "unknown", items: [], reason };
}

/**
 * Tells one initialised server about each commit, and compares its diagnostics from before and
 * after.
 */
export class Client {
  readonly #pushes = new Pushes();
  readonly #builds: BuildChecks | undefined;
  /** The file watchers that the server has registered, by registration id. */
  readonly watchers = new Map<string, readonly FileSystemWatcher[]>();
  readonly #documents: Documents;
  #hasEnded = false;
  readonly #connection: LspConnection;
  readonly #capabilities: ServerCapabilities;
  readonly #options: ServedFiles;
  readonly #pull: Pull | undefined;

  constructor(
    connection: LspConnection,
    capabilities: ServerCapabilities,
    options: ServedFiles & { openVersions?: Map<string, number> | undefined },
  ) {
    this.#connection = connection;
    this.#capabilities = capabilities;
    this.#options = options;
    this.#pull = pullFor(connection, capabilities);
    const runsBuilds = capabilities.diagnosticProvider?.identifier === "rust-analyzer";
    this.#builds = runsBuilds ? new BuildChecks() : undefined;
    this.#documents = new Documents(connection, capabilities, options, (uri) =>
      this.#pushes.forget(uri),
    );
  }

  /**
   * Asks about the old texts. The dependents have a deadline of their own, since they matter less.
   */
  async baselineFor(
    files: readonly CommittedFile[],
    signal: AbortSignal,
    dependents: readonly Dependent[] = [],
    dependentsSignal: AbortSignal = signal,
  ): Promise<Baseline> {
    this.#stopIfEnded();
    const origins = files.map((file) => this.#holdBefore(file));
    const inUse = [...origins, ...files.map((file) => file.absolutePath)];
    // Some servers unload the project when its last document closes, so documents stay open until
    // others replace them.
    const served = inUse.filter((path) => serves(this.#options, path));
    if (served.length > 0) this.#documents.closeAllBut(new Set(served));
    const asking = files.map((file, index) => {
      const origin = file.action === "deleted" ? undefined : origins[index];
      return origin === undefined ? { diagnostics: [] } : this.#ask(origin, signal);
    });
    const askingOthers = dependents.map(async (dependent, index) => {
      const tooMany = { failure: `Only the likeliest ${MAX_DEPENDENTS} other files are checked.` };
      const answer =
        index < MAX_DEPENDENTS ? await this.#askAnew(dependent, dependentsSignal) : tooMany;
      return { ...dependent, answer };
    });
    return { answers: await Promise.all(asking), dependents: await Promise.all(askingOthers) };
  }

  /** The notifications are sent whatever happens. `signal` only ends the wait for diagnostics. */
  async committed(
    files: readonly CommittedFile[],
    baseline: Baseline,
    signal: AbortSignal,
  ): Promise<Reports> {
    this.#stopIfEnded();
    // Before any document closes: pyright ignores the deletion of a file that it has let go of.
    sendFileEvents(this.#connection, files, this.#capabilities, [...this.watchers.values()].flat());
    for (const { action, absoluteFrom, absolutePath } of files) {
      if (action === "moved" || action === "deleted") {
        this.#documents.close(absoluteFrom ?? absolutePath);
      }
    }
    if (files.some(({ absolutePath }) => serves(this.#options, absolutePath)))
      this.#builds?.expect();
    for (const file of files) this.#sendAfter(file);
    const reporting = files.map((file, index) =>
      this.#report(file, baseline.answers[index], files.length > 1, signal),
    );
    const otherFiles = await Promise.all(
      baseline.dependents.map((dependent) => this.#reportOther(dependent, signal)),
    );
    const reports = await Promise.all(reporting);
    for (const { absolutePath } of baseline.dependents) this.#documents.close(absolutePath);
    if (otherFiles.length === 0) return reports;
    const reportIndex = Math.max(0, reports.findIndex(Boolean));
    return reports.with(reportIndex, {
      status: "checked",
      items: [],
      ...reports[reportIndex],
      otherFiles,
    });
  }

  async rename(question: RenameQuestion, signal: AbortSignal): Promise<RenameAnswer> {
    this.#stopIfEnded();
    if (!this.#capabilities.renameProvider) throw new Error("This language server cannot rename.");
    const server: RenameServer = {
      connection: this.#connection,
      documents: this.#documents,
      capabilities: this.#capabilities,
      serves: (path) => serves(this.#options, path),
      study: (texts) => this.#study(texts, question.absolutePath, signal),
    };
    try {
      return await new Renaming(server, question, signal).answer();
    } finally {
      this.#documents.closeAllBut(new Set([question.absolutePath]));
    }
  }

  receive(params: PublishDiagnosticsParams): void {
    if (typeof params?.uri === "string" && Array.isArray(params.diagnostics))
      (this.#builds ?? this.#pushes).receive(params);
  }

  receiveProgress(token: unknown, kind: string): void {
    (this.#builds ?? this.#pushes).receiveProgress(token, kind);
  }

  /** Closes the documents that were opened here. Nothing more is sent. */
  end(): void {
    this.#hasEnded = true;
    this.#documents.end();
  }

  #stopIfEnded(): void {
    if (this.#hasEnded) throw new Error("The listener has been closed.");
  }

  /**
   * Makes sure that the server holds the file's text from before the batch, even if another program
   * had changed it. Returns the path that the file had then.
   */
  #holdBefore(file: CommittedFile): string | undefined {
    const path = file.absoluteFrom ?? file.absolutePath;
    if (file.before === undefined || !serves(this.#options, path)) return undefined;
    if (this.#documents.hold(path, revisionOf(file).before)) this.#pushes.expect(uriOf(path));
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
    if (wasSent) this.#pushes.expect(uriOf(path));
    this.#documents.saved(path, revision.after);
  }

  /** A server has understood a document when it has its diagnostics. One that is asked for them has read all that came before. */
  async #study(
    texts: ReadonlyMap<string, string>,
    main: string,
    signal: AbortSignal,
  ): Promise<void> {
    for (const [path, text] of texts)
      if (this.#documents.hold(path, text)) this.#pushes.expect(uriOf(path));
    this.#documents.closeAllBut(new Set(texts.keys()));
    const answers = await Promise.all(
      (this.#pull ? [main] : [...texts.keys()]).map((path) => this.#ask(path, signal)),
    );
    for (const answer of answers) if ("failure" in answer) throw new Error(answer.failure);
  }

  async #ask(path: string, signal: AbortSignal): Promise<Answer> {
    if (!this.#documents.areAccepted) {
      return { failure: "The language server accepts no documents." };
    }
    const uri = this.#documents.uriOf(path);
    try {
      const pull = this.#pull?.bind(undefined, uri, this.#documents.textOf(path), signal);
      if (pull)
        return await (this.#builds?.reportFor(uriOf(path), pull, signal) ?? {
          diagnostics: await pull(),
        });
      const caughtUp = (): Promise<boolean> =>
        catchUp(this.#connection, this.#capabilities, uri, signal);
      return await this.#pushes.reportFor(
        uriOf(path),
        this.#documents.versionOf(path),
        caughtUp,
        signal,
      );
    } catch (thrown) {
      return { failure: messageOf(thrown) };
    }
  }

  /**
   * A server that only publishes diagnostics may not check a file again when another one changes,
   * so the file is reopened.
   */
  async #askAnew(
    { absolutePath: path, text }: Omit<Dependent, "path">,
    signal: AbortSignal,
  ): Promise<Answer> {
    if (this.#documents.isOpenInHost(path)) {
      return this.#pull ? this.#ask(path, signal) : { failure: "The host has this file open." };
    }
    if (!this.#pull) this.#documents.close(path);
    if (this.#documents.hold(path, text)) this.#pushes.expect(uriOf(path));
    return this.#ask(path, signal);
  }

  async #report(
    file: CommittedFile,
    old: Answer | undefined,
    isOneOfSeveral: boolean,
    signal: AbortSignal,
  ): Promise<Diagnostics | undefined> {
    const { absolutePath, action, after } = file;
    if (!old || action === "deleted" || !serves(this.#options, absolutePath)) return undefined;
    if (after === undefined) return unchecked("The file is too large for a language server.");
    const revision = revisionOf(file);
    const needsNewLook = isOneOfSeveral && !this.#documents.isOpenInHost(absolutePath);
    return this.#compare(old, revision, () =>
      needsNewLook
        ? this.#askAnew({ absolutePath, text: revision.after }, signal)
        : this.#ask(absolutePath, signal),
    );
  }

  async #reportOther(
    dependent: Baseline["dependents"][number],
    signal: AbortSignal,
  ): Promise<Diagnostics & { path: string }> {
    const { path, text, answer } = dependent;
    const unchanged = { before: text, after: text, spans: [] };
    return {
      path,
      ...(await this.#compare(answer, unchanged, () => this.#askAnew(dependent, signal))),
    };
  }

  async #compare(
    old: Answer,
    revision: Revision,
    ask: () => Promise<Answer>,
  ): Promise<Diagnostics> {
    if ("failure" in old) return unchecked(old.failure);
    const current = await ask();
    if ("failure" in current) return unchecked(current.failure);
    const encoding = this.#capabilities.positionEncoding;
    const items = newDiagnostics(old.diagnostics, current.diagnostics, revision, encoding);
    const reason = current.doubt ?? old.doubt;
    return reason === undefined
      ? { status: "checked", items }
      : { status: "unconfirmed", items, reason };
  }
}
