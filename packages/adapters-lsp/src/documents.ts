import {
  type ServerCapabilities,
  type TextDocumentContentChangeEvent,
  TextDocumentSyncKind,
  type TextDocumentSyncOptions,
} from "vscode-languageserver-protocol";
import { type LspConnection, notify } from "./connection.js";
import { languageIdOf } from "./language-ids.js";
import { incrementalChanges, type Revision } from "./revision.js";
import { normalUri, uriOf } from "./uris.js";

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
  /**
   * The version of each open document, by URI. A host that opens documents itself shares this map.
   */
  readonly #versions: Map<string, number>;
  readonly #sent = new Map<string, { version: number; text: string }>();
  readonly #openedHere = new Set<string>();
  /**
   * The last version of each closed document. Numbering continues from it, so that a late report
   * cannot be taken for one on the reopened document.
   */
  readonly #closedAt = new Map<string, number>();
  readonly #onClose: (uri: string) => void;
  #hasEnded = false;

  constructor(
    connection: LspConnection,
    capabilities: ServerCapabilities,
    options: { languageId?: string | undefined; openVersions?: Map<string, number> | undefined },
    onClose: (uri: string) => void,
  ) {
    this.#onClose = onClose;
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

  /** Whether the host has opened the document, and may hold other text than the disk. */
  isOpenInHost(path: string): boolean {
    return this.#versions.has(this.uriOf(path)) && !this.#openedHere.has(path);
  }

  versionOf(path: string): number {
    return this.#versions.get(this.uriOf(path)) ?? 0;
  }

  /** The host's own spelling of the URI, if it has the document open: "C:" or "c%3A", say. */
  uriOf(path: string): string {
    const uri = uriOf(path);
    if (this.#versions.has(uri)) return uri;
    return [...this.#versions.keys()].find((open) => normalUri(open) === uri) ?? uri;
  }

  /** Makes the server hold `text`. Returns whether anything had to be sent. */
  hold(path: string, text: string): boolean {
    if (this.#holds(path, text)) return false;
    if (this.#versions.has(this.uriOf(path))) this.#change(path, text, () => [{ text }]);
    else this.#open(path, text);
    return true;
  }

  /**
   * Sends a change, and returns whether anything had to be sent. If the host has changed the
   * document meanwhile, the whole text is sent.
   */
  revise(path: string, revision: Revision): boolean {
    const { before, after } = revision;
    if (before === after || !this.#holds(path, before)) return this.hold(path, after);
    this.#change(path, after, () => incrementalChanges(revision, this.#encoding));
    return true;
  }

  /** The text that was last sent. */
  textOf(path: string): string {
    return this.#sent.get(this.uriOf(path))?.text ?? "";
  }

  saved(path: string, text: string): void {
    const { save } = this.#sync;
    if (!save) return;
    const included = typeof save === "object" && save.includeText ? { text } : {};
    this.#notify("didSave", { textDocument: { uri: this.uriOf(path) }, ...included });
  }

  /** Leaves alone a document that the host opened. */
  close(path: string): void {
    if (!this.#openedHere.delete(path)) return;
    const uri = this.uriOf(path);
    const version = this.#versions.get(uri);
    for (const record of [this.#versions, this.#sent]) record.delete(uri);
    this.#onClose(uri);
    if (version === undefined) return;
    this.#closedAt.set(uri, version);
    this.#notify("didClose", { textDocument: { uri } });
  }

  /** An open document hides the disk from the server, so none stays open that is not in use. */
  closeAllBut(paths: ReadonlySet<string>): void {
    for (const path of this.#openedHere) if (!paths.has(path)) this.close(path);
  }

  /** Nothing is sent after this, not even by a commit that is under way. */
  end(): void {
    this.closeAllBut(new Set());
    this.#hasEnded = true;
  }

  #holds(path: string, text: string): boolean {
    const uri = this.uriOf(path);
    const sent = this.#sent.get(uri);
    return sent?.text === text && sent.version === this.#versions.get(uri);
  }

  #open(path: string, text: string): void {
    const uri = uriOf(path);
    const version = this.#record(uri, text);
    this.#openedHere.add(path);
    const languageId = this.#languageId ?? languageIdOf(path);
    this.#notify("didOpen", { textDocument: { uri, languageId, version, text } });
  }

  #change(path: string, text: string, incremental: () => TextDocumentContentChangeEvent[]): void {
    const isOwn = this.#openedHere.has(path);
    // The protocol ends no line at U+2028 or U+2029, but tsserver does, and would misplace any change.
    const hasUnclearLines = /[\u2028\u2029]/.test(this.textOf(path));
    if (!this.#sync.change || (isOwn && hasUnclearLines)) {
      this.close(path);
      if (isOwn) this.#open(path, text);
      return;
    }
    const uri = this.uriOf(path);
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
    // A server that reads the disk may still want to hear of a save.
    const isWanted = this.areAccepted || name === "didSave";
    if (isWanted && !this.#hasEnded) notify(this.#connection, `textDocument/${name}`, params);
  }
}
