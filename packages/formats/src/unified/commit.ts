// Turns the files of one commit's diff into changes. A rename or a copy is of the file as it was
// before the commit, wherever in the diff it stands, so those need an order of their own.

import type { Change } from "@spanedit/spans";
import { checkNewName } from "../new-names.js";
import { parseError } from "../parse-result.js";
import { patchChanges } from "../patch-changes.js";
import type { FileHeader } from "./header.js";
import type { Hunk } from "./hunk.js";

export interface FileDiff {
  readonly header: FileHeader;
  readonly hunks: readonly Hunk[];
  /** The index of its first line in the input. */
  readonly index: number;
}

function creation({ header, hunks, index }: FileDiff, path: string): Change {
  if (!header.index) checkNewName(path, index);
  const endsInput = hunks.at(-1)?.endsInput;
  return {
    kind: "create",
    path,
    text: hunks.map(({ newText }) => newText).join(""),
    ...(header.from === undefined && { ifAbsent: true }),
    ...(header.mode === "+x" && { mode: 0o755 }),
    ...(endsInput === "abruptly" && {
      hint: { hunk: { number: 1, endsInput, ...(header.index && { index: header.index }) } },
    }),
  };
}

function editsOf(file: FileDiff, path: string): Change[] {
  const { header, hunks } = file;
  for (const { oldText, newText, statedLine, index } of hunks) {
    if (oldText !== "" || newText === "" || (header.index && statedLine !== undefined)) continue;
    // The hunk claims that the file is empty or new, and a creation holds it to that.
    if (statedLine === 0 && hunks.length === 1) return [creation(file, path)];
    parseError(index, "This hunk only adds lines, so its place is unclear. Add a line of context.");
  }
  const edits = patchChanges(path, hunks, header.index);
  return header.mode ? [...edits, { kind: "move", path, to: path, mode: header.mode }] : edits;
}

class Commit {
  readonly #copies: Change[] = [];
  readonly #inTurn: Change[] = [];
  /** The changes that must wait until their target names are free. */
  readonly #last: Change[] = [];
  /** The names that a later file of the diff gives up by a rename, and those that it deletes. */
  readonly #toBeRenamed = new Set<string | undefined>();
  readonly #toBeDeleted = new Set<string | undefined>();
  readonly #rewritten = new Set<string | undefined>();

  constructor(files: readonly FileDiff[]) {
    for (const { header } of files) {
      if (header.isRewrite) this.#rewritten.add(header.from);
      if (header.to === undefined) this.#toBeDeleted.add(header.from);
      else if (header.relation === "rename") this.#toBeRenamed.add(header.from);
    }
  }

  get changes(): Change[] {
    return [...this.#copies, ...this.#inTurn, ...this.#last];
  }

  add(file: FileDiff): void {
    const { header, hunks, index } = file;
    const { from, to } = header;
    if (from !== undefined && to !== undefined) {
      this.#addUpdate(file, from, to);
    } else if (to !== undefined && hunks.every(({ oldText }) => oldText === "")) {
      const mustWait = header.index && this.#toBeRenamed.has(to);
      (mustWait ? this.#last : this.#inTurn).push(creation(file, to));
    } else if (from !== undefined && hunks.every(({ newText }) => newText === "")) {
      this.#toBeDeleted.delete(from);
      this.#inTurn.push({
        kind: "delete",
        path: from,
        ifText: hunks.map(({ oldText }) => oldText).join(""),
      });
    } else if (from === to) {
      parseError(index, "This header does not say which file it is for.");
    } else {
      parseError(index, 'A new file may only have "+" lines, and a deleted one only "-" lines.');
    }
  }

  #addUpdate(file: FileDiff, from: string, to: string): void {
    const { relation } = file.header;
    const isCopy = relation === "copy" || (relation === "rename" && this.#rewritten.has(from));
    if (relation === "rename") this.#toBeRenamed.delete(from);
    const isTaken = relation !== "edit" && (this.#toBeRenamed.has(to) || this.#toBeDeleted.has(to));
    // This name never reaches the disk, since a batch writes only its net effect.
    const path = isTaken ? `${to}.waiting-${file.index}` : to;
    if (isTaken) this.#last.push({ kind: "move", path, to });
    if (isCopy) this.#copies.push({ kind: "create", path, text: "", copyOf: from });

    const isMove = relation === "rename" && !isCopy;
    const edits = editsOf(file, isMove ? from : path);
    if (relation === "edit" && edits.length === 0) {
      parseError(file.index, `The diff of ${to} changes nothing.`);
    }
    for (const edit of edits) this.#inTurn.push(edit);
    if (isMove) this.#inTurn.push({ kind: "move", path: from, to: path });
  }
}

export function changesOfCommit(files: readonly FileDiff[]): Change[] {
  const commit = new Commit(files);
  for (const file of files) commit.add(file);
  return commit.changes;
}
