// Asks a server for a rename, and turns its WorkspaceEdit into splices of the texts that it was sent.

import { setTimeout as sleep } from "node:timers/promises";
import type { Splice } from "@spanedit/core";
import {
  applySplices,
  lineEndAt,
  lineStartAt,
  messageOf,
  SpliceLog,
  throwRefusal,
} from "@spanedit/core/internal";
import type { RenameAnswer, RenameQuestion } from "@spanedit/editor/internal";
import { raceSignal } from "@spanedit/editor/internal";
import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";
import type { LspConnection } from "./connection.js";
import type { Documents } from "./documents.js";
import { Positions } from "./positions.js";

const MAX_OPEN_FILES = 1_000;
const MAX_ATTEMPTS = 20;
const PAUSE_MS = 250;
/** The protocol's codes for "ask again": the content was modified, or the server cancelled. */
const PASSING_CODES: readonly unknown[] = [-32801, -32802];

/** What a rename needs of a server's client. */
export interface RenameServer {
  readonly connection: LspConnection;
  readonly documents: Documents;
  readonly encoding: string | undefined;
  serves(path: string): boolean;
  /** Opens the documents, and resolves when the server has understood them. */
  study(texts: ReadonlyMap<string, string>): Promise<void>;
}

interface FileEdit {
  /** Where the file is before the rename. */
  readonly path: string;
  readonly version: number | null;
  readonly edits: readonly TextEdit[];
}

function pathOf(uri: string): string {
  const { scheme, fsPath } = URI.parse(uri);
  if (scheme !== "file")
    throw new Error(`The language server wants to change ${uri}, which is no file.`);
  return fsPath;
}

/** An edit that follows a move names its file by the new path. */
function stepsOf({ changes = {}, documentChanges }: WorkspaceEdit): {
  files: FileEdit[];
  moves: RenameAnswer["moves"];
} {
  const moves: { from: string; to: string }[] = [];
  const originOf = (uri: string): string =>
    moves.reduceRight(
      (path, { from, to }) =>
        `${path}/`.startsWith(`${to}/`) ? from + path.slice(to.length) : path,
      pathOf(uri),
    );
  if (!documentChanges) {
    return {
      moves,
      files: Object.entries(changes).map(([uri, edits]) => ({
        path: pathOf(uri),
        version: null,
        edits,
      })),
    };
  }
  const files: FileEdit[] = [];
  for (const change of documentChanges) {
    if (!("kind" in change)) {
      const edits = change.edits.map((edit) =>
        "newText" in edit ? edit : refuseStep("insert a snippet"),
      );
      files.push({
        path: originOf(change.textDocument.uri),
        version: change.textDocument.version,
        edits,
      });
    } else if (change.kind === "rename")
      moves.push({ from: pathOf(change.oldUri), to: pathOf(change.newUri) });
    else refuseStep(`${change.kind} a file`);
  }
  return { files, moves };
}

function refuseStep(step: string): never {
  throw new Error(`The language server wants to ${step}, which is no part of a rename.`);
}

/** A server that counts lines in its own way, or holds another text, would write into the wrong place. */
function splicesOf(
  { path, edits }: FileEdit,
  text: string,
  { name, newName }: RenameQuestion,
  encoding: string | undefined,
): Splice[] {
  const positions = new Positions(text, encoding);
  const splices = edits
    .map(({ range, newText }) => ({
      start: positions.offsetAt(range.start),
      end: positions.offsetAt(range.end),
      text: newText,
    }))
    .sort((one, other) => one.start - other.start || one.end - other.end);
  const fits = ({ start, end, text: added }: Splice, index: number): boolean =>
    start <= end &&
    start >= (splices[index - 1]?.end ?? 0) &&
    (added === newName && start < end
      ? text.slice(start, end).replace(/^r#/, "") === name
      : text.slice(lineStartAt(text, start), lineEndAt(text, end)).includes(name));
  if (!splices.every(fits))
    throw new Error(`The language server's answer does not fit the text of ${path}.`);
  return splices;
}

async function ask(
  { connection, documents, encoding }: RenameServer,
  question: RenameQuestion,
  signal: AbortSignal,
): Promise<WorkspaceEdit | "later"> {
  const { absolutePath, offset, newName } = question;
  const position = new Positions(documents.textOf(absolutePath), encoding).positionAt(offset);
  const params = { textDocument: { uri: documents.uriOf(absolutePath) }, position, newName };
  try {
    return ((await raceSignal(connection.sendRequest("textDocument/rename", params), signal)) ??
      {}) as WorkspaceEdit;
  } catch (thrown) {
    signal.throwIfAborted();
    if (PASSING_CODES.includes(Object(thrown).code)) return "later";
    throw new Error(`The language server refused: ${messageOf(thrown)}`);
  }
}

/**
 * Some servers rename only in open files, and some answer while they are still indexing. So every
 * file that has the name is opened first, and an answer counts once it has been given twice.
 */
export async function renameWith(
  server: RenameServer,
  question: RenameQuestion,
  signal: AbortSignal,
): Promise<RenameAnswer> {
  const texts = new Map<string, string>();
  let unopened = question.mentions.filter(server.serves);
  let previous: string | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (texts.size + unopened.length > MAX_OPEN_FILES)
      throwRefusal(
        "LIMIT_EXCEEDED",
        `The name stands in over ${MAX_OPEN_FILES} files, which is too many to rename at once.`,
      );
    for (const path of unopened) texts.set(path, await question.textOf(path));
    if (unopened.length > 0) await server.study(texts);
    else await sleep(PAUSE_MS, undefined, { signal });

    const answer = await ask(server, question, signal);
    const steps = stepsOf(answer === "later" ? {} : answer);
    unopened = [...new Set(steps.files.map(({ path }) => path))].filter((path) => !texts.has(path));
    const current =
      answer === "later"
        ? undefined
        : JSON.stringify(steps.files.map((file) => JSON.stringify(file)).sort());
    if (current !== undefined && current === previous && unopened.length === 0)
      return answerOf(server, question, steps, texts);
    previous = current;
  }
  throw new Error(
    "The language server keeps changing its answer, so it may still be indexing. Try again.",
  );
}

function answerOf(
  { documents, encoding }: RenameServer,
  question: RenameQuestion,
  { files, moves }: ReturnType<typeof stepsOf>,
  texts: ReadonlyMap<string, string>,
): RenameAnswer {
  const logs = new Map<string, SpliceLog>();
  for (const file of files.filter(({ edits }) => edits.length > 0)) {
    const { path, version } = file;
    const text = texts.get(path) ?? "";
    const isCurrent =
      documents.textOf(path) === text &&
      (version ?? documents.versionOf(path)) === documents.versionOf(path);
    if (!isCurrent)
      throwRefusal(
        "STALE_CONTENT",
        `The language server answered for another version of ${path}. Try again.`,
      );
    const log = logs.get(path) ?? new SpliceLog();
    log.add(splicesOf(file, applySplices(text, log.splices), question, encoding));
    logs.set(path, log);
  }
  if (logs.size === 0)
    throw new Error(
      `The language server finds no symbol ${question.name} there that it can rename.`,
    );
  return {
    edits: [...logs].map(([absolutePath, { splices }]) => ({ absolutePath, splices })),
    moves,
  };
}
