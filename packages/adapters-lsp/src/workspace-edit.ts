// Turns a server's WorkspaceEdit for a rename into splices of the texts that the server was sent.

import type { Splice } from "@spanedit/core";
import { applySplices, lineEndAt, lineStartAt, SpliceLog } from "@spanedit/core/internal";
import type { RenameAnswer, RenameQuestion } from "@spanedit/editor/internal";
import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";
import { Positions } from "./positions.js";

interface FileEdit {
  /** Where the file is before the rename. */
  readonly path: string;
  readonly version: number | null;
  readonly edits: readonly TextEdit[];
}

export interface Steps {
  readonly files: readonly FileEdit[];
  readonly moves: RenameAnswer["moves"];
}

export function pathOf(uri: string): string {
  const { scheme, fsPath } = URI.parse(uri);
  if (scheme !== "file") throw new Error(`The language server names ${uri}, which is no file.`);
  return fsPath;
}

function refuseStep(step: string): never {
  throw new Error(`The language server wants to ${step}, which is no part of a rename.`);
}

export function stepsOf({ changes = {}, documentChanges }: WorkspaceEdit): Steps {
  const moves: { from: string; to: string }[] = [];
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
  // An edit that follows a move names its file by the new path.
  const originOf = (uri: string): string =>
    moves.reduceRight(
      (path, { from, to }) =>
        `${path}/`.startsWith(`${to}/`) ? from + path.slice(to.length) : path,
      pathOf(uri),
    );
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
    (added === newName
      ? text.slice(start, end).replace(/^r#/, "") === name
      : text.slice(lineStartAt(text, start), lineEndAt(text, end)).includes(name));
  if (!splices.every(fits))
    throw new Error(`The language server's answer does not fit the text of ${path}.`);
  return splices;
}

/** By path. `texts` has each file of the steps. */
export function splicesByPath(
  { files }: Steps,
  texts: ReadonlyMap<string, string>,
  question: RenameQuestion,
  encoding: string | undefined,
): Map<string, readonly Splice[]> {
  const logs = new Map<string, SpliceLog>();
  for (const file of files.filter(({ edits }) => edits.length > 0)) {
    const log = logs.get(file.path) ?? new SpliceLog();
    const text = applySplices(texts.get(file.path) ?? "", log.splices);
    log.add(splicesOf(file, text, question, encoding));
    logs.set(file.path, log);
  }
  return new Map([...logs].map(([path, { splices }]) => [path, splices]));
}
