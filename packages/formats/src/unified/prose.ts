// Checks the text around a diff's hunks. A row in it means that a hunk is malformed and was only
// half read, so it is refused and not skipped.

import { checkProse, FENCE } from "../markers.js";
import { parseError } from "../parse-result.js";
import { refuseUnsupported } from "./header.js";
import type { Hunk } from "./hunk.js";

/** Lines that tools, mails and shell scripts put between the diffs of two files. */
const TOOL_NOISE = /^(?:diff |Index: |={10,}$|-- $|-{3,}$|(?:EOF|PATCH)$|<\/\w+>$)/;

/** What diff prints in place of a file's hunks. */
const UNSHOWN_CHANGE =
  /^(?:Only in [^:]+: \S(?!.*[.:]$)|Files .+ and .+ differ$|File .+ is a .+ while file .+ is a |Symbolic links .+ differ$|Common subdirectories: )/;

export function opensCommit(line: string): boolean {
  return /^(?:From|commit) [0-9a-f]{40,64}\b/.test(line);
}

function refuseAsStray(index: number): never {
  parseError(index, 'This line is outside any hunk. Each line of one starts with " ", "-" or "+".');
}

export class Prose {
  readonly #lines: readonly string[];
  #openFence: number | undefined;
  /** Where the last file's diff ended. */
  #hunkEnd: number | undefined;
  /** Whether the last hunk may have been meant to go on: nothing has shown that it ended. */
  #followsOpenHunk = false;
  /** A line that may be a row without its sign. A row that is surely lost is reported first. */
  #suspect: number | undefined;

  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  get isFenced(): boolean {
    return this.#openFence !== undefined;
  }

  follow(end: number, lastHunk: Hunk | undefined): void {
    this.#hunkEnd = end;
    this.#followsOpenHunk = lastHunk?.isCounted === false;
  }

  read(index: number): void {
    const line = this.#lines[index] ?? "";
    checkProse(this.#lines, index, "unified diff");
    if (/^Binary files .* differ$/.test(line)) refuseUnsupported(line, index);
    if (UNSHOWN_CHANGE.test(line)) {
      parseError(
        index,
        "This line tells of a change that the diff does not show. Make the diff with diff -ruN, or leave the line out.",
      );
    }
    if (line.startsWith("@@")) {
      if (this.#suspect !== undefined) refuseAsStray(this.#suspect);
      parseError(index, 'This hunk has no "---" and "+++" lines above it.');
    }
    if (FENCE.test(line)) {
      this.#openFence = this.isFenced ? undefined : index;
      this.#followsOpenHunk = false;
    }
    if (opensCommit(line)) this.#hunkEnd = undefined;
    if (this.#hunkEnd === undefined || TOOL_NOISE.test(line) || line.trim() === "") return;

    const isListItem = /^- \S/.test(line) && !this.#followsOpenHunk && !this.isFenced;
    if ((/^[+-]/.test(line) && !isListItem) || (this.#followsOpenHunk && this.isFenced)) {
      refuseAsStray(index);
    }
    const looksLikeRow = index === this.#hunkEnd || line.startsWith(" ");
    if (this.#followsOpenHunk && looksLikeRow) this.#suspect ??= index;
  }

  finish(): void {
    if (this.#suspect !== undefined) refuseAsStray(this.#suspect);
    if (this.#openFence !== undefined) {
      parseError(this.#openFence, "This fence is never closed. The reply may be cut off.");
    }
    const last = this.#lines.length - 1;
    const line = this.#lines[last] ?? "";
    const startsHeader = "diff --git ".startsWith(line) || line === "@" || line.startsWith("diff ");
    if (last === this.#hunkEnd && line !== "" && startsHeader) {
      parseError(last, "The diff is cut off, in what may be the start of another file or hunk.");
    }
  }
}
