import {
  type ServerCapabilities,
  type TextDocumentContentChangeEvent,
  TextDocumentSyncKind,
  type TextDocumentSyncOptions,
} from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";
import { type LspConnection, notify } from "./connection.js";
import { languageIdOf } from "./language-ids.js";
import { incrementalChanges, type Revision } from "./revision.js";

export function uriOf(path: string): string {
  return URI.file(path).toString();
}

/** A bare kind is the older form, which clients take to include open, close and save. */
function syncOptionsOf({ textDocumentSync: sync }: ServerCapabilities): TextDocumentSyncOptions {
  if (typeof sync === "object" && sync !== null) return sync;
  return sync ? { openClose: true, change: sync, save: true } : {};
}

/** The documents that a server has been sent, kept in step in the way that it asks. */
export class Documents {
  readonly #connection: LspConnection;
  readonly #sync: TextDocumentSyncOptions;
  readonly #encoding: string | undefined;
  readonly #languageId: string | undefined;
  /** By URI, for all that is open. A host that opens documents itself shares this map. */
  readonly #versions: Map<string, number>;
  readonly #sent = new Map<string, { version: number; text: string }>();
  readonly #openedHere = new Set<string>();
  /** So that a late report on a closed document cannot pass for one on the reopened. */
  readonly #closedAt = new Map<string, number>();

  constructor(
    connection: LspConnection,
    capabilities: ServerCapabilities,
    options: { languageId?: string | undefined; openVersions?: Map<string, number> | undefined },
  ) {
    this.#connection = connection;
    this.#sync = syncOptionsOf(capabilities);
    this.#encoding = capabilities.positionEncoding;
    this.#languageId = options.languageId;
    this.#versions = options.openVersions ?? new Map();
  }

  /** Whether the server takes a document's text from the client, and not from the disk. */
  get areAccepted(): boolean {
    return this.#sync.openClose === true;
  }

  versionOf(path: string): number {
    return this.#versions.get(uriOf(path)) ?? 0;
  }

  /** Makes the server hold `text`. Returns whether anything had to be sent. */
  hold(path: string, text: string): boolean {
    const uri = uriOf(path);
    const sent = this.#sent.get(uri);
    if (!this.#versions.has(uri)) this.#open(path, text);
    else if (sent?.text === text && sent.version === this.#versions.get(uri)) return false;
    else this.#change(path, text, () => [{ text }]);
    return true;
  }

  /** The server must hold the text before. Returns whether anything had to be sent. */
  revise(path: string, revision: Revision): boolean {
    if (revision.before === revision.after) return false;
    this.#change(path, revision.after, () => incrementalChanges(revision, this.#encoding));
    return true;
  }

  saved(path: string, text: string): void {
    const { save } = this.#sync;
    if (!save) return;
    const included = typeof save === "object" && save.includeText ? { text } : {};
    this.#notify("didSave", { textDocument: { uri: uriOf(path) }, ...included });
  }

  close(path: string): void {
    const uri = uriOf(path);
    const version = this.#versions.get(uri);
    if (version === undefined) return;
    this.#closedAt.set(uri, version);
    for (const record of [this.#versions, this.#sent]) record.delete(uri);
    this.#openedHere.delete(path);
    if (this.areAccepted) this.#notify("didClose", { textDocument: { uri } });
  }

  /** An open document hides the disk from the server, so none stays open that is not in use. */
  closeAllBut(paths: ReadonlySet<string>): void {
    for (const path of this.#openedHere) if (!paths.has(path)) this.close(path);
  }

  #open(path: string, text: string): void {
    const uri = uriOf(path);
    const version = this.#record(uri, text);
    this.#openedHere.add(path);
    const languageId = this.#languageId ?? languageIdOf(path);
    if (this.areAccepted)
      this.#notify("didOpen", { textDocument: { uri, languageId, version, text } });
  }

  #change(path: string, text: string, incremental: () => TextDocumentContentChangeEvent[]): void {
    if (!this.#sync.change) {
      this.close(path);
      this.#open(path, text);
      return;
    }
    const uri = uriOf(path);
    const contentChanges =
      this.#sync.change === TextDocumentSyncKind.Full ? [{ text }] : incremental();
    this.#notify("didChange", {
      textDocument: { uri, version: this.#record(uri, text) },
      contentChanges,
    });
  }

  #record(uri: string, text: string): number {
    const version = (this.#versions.get(uri) ?? this.#closedAt.get(uri) ?? 0) + 1;
    this.#versions.set(uri, version);
    this.#sent.set(uri, { version, text });
    return version;
  }

  #notify(name: string, params: unknown): void {
    notify(this.#connection, `textDocument/${name}`, params);
  }
}
