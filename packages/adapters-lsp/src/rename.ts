// Gets a whole rename out of a server. Half a rename is worse than none.

import { setTimeout as sleep } from "node:timers/promises";
import type { Splice } from "@spanedit/core";
import { applySplices, messageOf, spansOf, throwRefusal } from "@spanedit/core/internal";
import {
  type RenameAnswer,
  type RenameQuestion,
  raceSignal,
  usesOf,
} from "@spanedit/editor/internal";
import type { Location, ServerCapabilities, WorkspaceEdit } from "vscode-languageserver-protocol";
import type { LspConnection } from "./connection.js";
import type { Documents } from "./documents.js";
import { methodsAt } from "./overrides.js";
import { Positions } from "./positions.js";
import { pathOf, type Steps, splicesByPath, stepsOf } from "./workspace-edit.js";

const MAX_OPEN_FILES = 1_000;
const MAX_CHECKED_PLACES = 300;
const MAX_ATTEMPTS = 20;
const PAUSE_MS = 250;
/** The protocol's codes for "ask again": the content was modified, or the server cancelled. */
const PASSING_CODES: readonly unknown[] = [-32801, -32802];

/** What a rename needs of a server's client. */
export interface RenameServer {
  readonly connection: LspConnection;
  readonly capabilities: ServerCapabilities;
  readonly documents: Documents;
  serves(path: string): boolean;
  /** Opens the documents, and resolves when the server has understood them. */
  study(texts: ReadonlyMap<string, string>): Promise<void>;
}

/** Where the name starts, in one of its places. */
interface Place {
  readonly path: string;
  readonly offset: number;
}

export class Renaming {
  readonly #server: RenameServer;
  readonly #question: RenameQuestion;
  readonly #signal: AbortSignal;
  /** The documents that were opened for it. */
  readonly #texts = new Map<string, string>();
  readonly #splices = new Map<string, readonly Splice[]>();

  constructor(server: RenameServer, question: RenameQuestion, signal: AbortSignal) {
    this.#server = server;
    this.#question = question;
    this.#signal = signal;
  }

  async answer(): Promise<RenameAnswer> {
    const { absolutePath: path, offset, name, mentions } = this.#question;
    // Some servers rename only in open files.
    await this.#open(mentions.filter(this.#server.serves));
    const moves = await this.#renameAt({ path, offset });
    if (this.#splices.size === 0)
      throw new Error(`The language server finds no symbol ${name} there that it can rename.`);
    if (this.#server.capabilities.declarationProvider) {
      await this.#renameOverrides();
      await this.#renameWhatWasMissed({ path, offset });
    }
    await this.#requireNoCapture({ path, offset });
    return {
      edits: [...this.#splices].map(([absolutePath, splices]) => ({ absolutePath, splices })),
      moves,
    };
  }

  async #open(paths: readonly string[]): Promise<void> {
    if (this.#texts.size + paths.length > MAX_OPEN_FILES)
      throwRefusal(
        "LIMIT_EXCEEDED",
        `The name stands in over ${MAX_OPEN_FILES} files, which is too many to rename at once.`,
      );
    for (const path of paths) this.#texts.set(path, await this.#question.textOf(path));
    await this.#server.study(this.#texts);
  }

  #positionsIn(path: string): Positions {
    return new Positions(this.#texts.get(path) ?? "", this.#server.capabilities.positionEncoding);
  }

  #request(method: string, { path, offset }: Place, more = {}): Promise<unknown> {
    const { connection, documents } = this.#server;
    const textDocument = { uri: documents.uriOf(path) };
    const params = { textDocument, position: this.#positionsIn(path).positionAt(offset), ...more };
    return raceSignal(connection.sendRequest(`textDocument/${method}`, params), this.#signal);
  }

  /** Undefined if the server wants to be asked again. */
  async #ask(place: Place): Promise<Steps | undefined> {
    const answer = await this.#request("rename", place, { newName: this.#question.newName }).catch(
      (thrown: unknown) => {
        this.#signal.throwIfAborted();
        if (PASSING_CODES.includes(Object(thrown).code)) return "later";
        throw new Error(`The language server refused: ${messageOf(thrown)}`);
      },
    );
    return answer === "later" ? undefined : stepsOf((answer ?? {}) as WorkspaceEdit);
  }

  /** A server may answer while it is still indexing, so an answer counts once it has been given twice. */
  async #settledSteps(place: Place): Promise<Steps> {
    let previous: string | undefined;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const steps = await this.#ask(place);
      const current = steps?.files
        .map((file) => JSON.stringify(file))
        .sort()
        .join();
      const unopened = new Set(
        steps?.files.map(({ path }) => path).filter((path) => !this.#texts.has(path)),
      );
      if (steps && current === previous && unopened.size === 0) return steps;
      previous = current;
      await (unopened.size > 0
        ? this.#open([...unopened])
        : sleep(PAUSE_MS, undefined, { signal: this.#signal }));
    }
    throw new Error(
      "The language server keeps changing its answer, so it may still be indexing. Try again.",
    );
  }

  async #renameAt(place: Place): Promise<Steps["moves"]> {
    const { documents, capabilities } = this.#server;
    const steps = await this.#settledSteps(place);
    for (const { path, version } of steps.files) {
      const held = documents.versionOf(path);
      if (documents.textOf(path) !== this.#texts.get(path) || (version ?? held) !== held)
        throwRefusal(
          "STALE_CONTENT",
          `The language server answered for another version of ${path}. Try again.`,
        );
    }
    for (const [path, splices] of splicesByPath(
      steps,
      this.#texts,
      this.#question,
      capabilities.positionEncoding,
    )) {
      const known = this.#splices.get(path) ?? [];
      const added = splices.filter(
        ({ start, end }) => !known.some((one) => one.start <= end && start <= one.end),
      );
      this.#splices.set(
        path,
        [...known, ...added].sort((one, other) => one.start - other.start),
      );
    }
    return steps.moves;
  }

  #isRenamed({ path, offset }: Place): boolean {
    const end = offset + this.#question.name.length;
    return (
      this.#splices.get(path)?.some((splice) => splice.start <= end && offset <= splice.end) ??
      false
    );
  }

  /** The places in the open documents that a request gives. */
  async #placesBy(method: string, place: Place, more = {}): Promise<Place[]> {
    const answer = await this.#request(method, place, more).catch(() =>
      this.#signal.throwIfAborted(),
    );
    return ([answer ?? []].flat() as Location[])
      .filter(({ uri }) => uri?.startsWith("file:"))
      .map(({ uri, range }) => ({
        path: pathOf(uri),
        offset: this.#positionsIn(pathOf(uri)).offsetAt(range.start),
      }))
      .filter(({ path }) => this.#texts.has(path));
  }

  async #declarationsOf(place: Place): Promise<Place[]> {
    const places = await this.#placesBy("declaration", place);
    return places.filter(({ path, offset }) =>
      this.#texts.get(path)?.startsWith(this.#question.name, offset),
    );
  }

  async #renameToo(place: Place): Promise<void> {
    if (this.#isRenamed(place)) return;
    await this.#renameAt(place).catch(() => this.#signal.throwIfAborted());
    if (this.#isRenamed(place)) return;
    const line = this.#positionsIn(place.path).positionAt(place.offset).line + 1;
    throw new Error(
      `The language server finds the symbol at line ${line} of ${place.path} too, but will not rename it there. Use an edit with wholeWord.`,
    );
  }

  /** A method and those that override it are renamed together. The server says which class a base is. */
  async #renameOverrides(): Promise<void> {
    const methods = [...this.#texts]
      .filter(([path]) => /\.pyi?$/.test(path))
      .flatMap(([path, text]) =>
        methodsAt(text, usesOf(this.#question.name, text)).map((method) => ({ path, ...method })),
      );
    if (!methods.some((method) => this.#isRenamed(method))) return;
    const pairs: Place[][] = [];
    for (const method of methods) {
      for (const offset of method.baseOffsets) {
        for (const base of await this.#placesBy("declaration", { path: method.path, offset })) {
          const overridden = methods.find(
            ({ path, classOffset }) => path === base.path && classOffset === base.offset,
          );
          if (overridden) pairs.push([method, overridden]);
        }
      }
    }
    const isHalfRenamed = (pair: Place[]): boolean =>
      pair.filter((one) => this.#isRenamed(one)).length === 1;
    for (let pair = pairs.find(isHalfRenamed); pair; pair = pairs.find(isHalfRenamed))
      for (const method of pair) await this.#renameToo(method);
  }

  /** In a file that has the new name already, the renamed places must be the very ones that the server then finds. */
  async #requireNoCapture(origin: Place): Promise<void> {
    const { newName } = this.#question;
    const before = new Map(this.#texts);
    const atRisk = [...this.#splices.keys()].filter(
      (path) => usesOf(newName, before.get(path) ?? "").length > 0,
    );
    if (atRisk.length === 0 || !this.#server.capabilities.referencesProvider) return;
    const renamedIn = (path: string): number[] =>
      spansOf(this.#splices.get(path) ?? []).flatMap(({ newStart, newEnd }) =>
        usesOf(newName, this.#texts.get(path)?.slice(newStart, newEnd) ?? "").map(
          (offset) => newStart + offset,
        ),
      );
    const index = this.#splices.get(origin.path)?.findIndex(({ end }) => end >= origin.offset) ?? 0;
    try {
      for (const [path, splices] of this.#splices)
        this.#texts.set(path, applySplices(before.get(path) ?? "", splices));
      await this.#server.study(this.#texts);
      const offset = renamedIn(origin.path)[index] ?? origin.offset;
      const found = await this.#placesBy(
        "references",
        { path: origin.path, offset },
        { context: { includeDeclaration: true } },
      );
      for (const path of atRisk) {
        const own = found.filter(
          (one) => one.path === path && this.#texts.get(path)?.startsWith(newName, one.offset),
        );
        const [wanted, got] = [new Set(renamedIn(path)), new Set(own.map((one) => one.offset))];
        const clash = [...wanted, ...got].find((one) => !wanted.has(one) || !got.has(one));
        if (clash === undefined || got.size === 0) continue;
        const line = this.#positionsIn(path).positionAt(clash).line + 1;
        throw new Error(
          `Another ${newName} would be mixed up with it at line ${line} of ${path}. Choose another name.`,
        );
      }
    } finally {
      for (const [path, text] of before) this.#server.documents.hold(path, text);
    }
  }

  /**
   * A server may hold one symbol for two, as clangd does if it takes a C header for C++. So the
   * symbol's declaration is renamed too, and each place that the server traces to a renamed one.
   */
  async #renameWhatWasMissed(origin: Place): Promise<void> {
    for (const declaration of await this.#declarationsOf(origin))
      await this.#renameToo(declaration);
    const places = [...this.#texts].flatMap(([path, text]) =>
      usesOf(this.#question.name, text).map((offset) => ({ path, offset })),
    );
    for (const place of places
      .filter((one) => !this.#isRenamed(one))
      .slice(0, MAX_CHECKED_PLACES)) {
      if (this.#isRenamed(place)) continue;
      const declarations = await this.#declarationsOf(place);
      if (declarations.length > 0 && declarations.every((one) => this.#isRenamed(one)))
        await this.#renameToo(place);
    }
  }
}
