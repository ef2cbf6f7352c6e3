// The texts and ranges that a command line gives, in flags, in files or on standard input.

import { readFile } from "node:fs/promises";
import type { LineRange } from "@spanedit/core";
import { messageOf, withoutByteOrderMark } from "@spanedit/core/internal";
import type { EditToExplain, SpanFields } from "@spanedit/spans";
import { isInsertion } from "@spanedit/spans/internal";
import { type Flag, usageError } from "./arguments.js";
import type { Session } from "./session.js";

export const EDIT_FLAGS: readonly Flag[] = [
  "old",
  "old-file",
  "new",
  "new-file",
  "through",
  "until",
  "block",
  "insert-before",
  "insert-after",
  "within",
  "line",
  "whole-word",
  "all",
  "lines",
];

/** The text of a file, or of standard input for "-". */
export async function readInput({ host }: Session, file: string): Promise<string> {
  const reading = file === "-" ? process.stdin.toArray().then(Buffer.concat) : readFile(file);
  const bytes = await reading.catch((thrown: unknown) =>
    usageError(`Cannot read ${file}: ${messageOf(thrown)}`),
  );
  const text = await host.decode(bytes).catch(() => usageError(`${file} is not UTF-8 text.`));
  return withoutByteOrderMark(text);
}

/** The value of --old or --new, or the content of its -file twin. */
async function textFrom(session: Session, name: "old" | "new"): Promise<string | undefined> {
  const { flags } = session;
  const file = flags.get(`${name}-file`);
  if (file === undefined) return flags.get(name);
  if (flags.has(name)) usageError(`Give --${name} or --${name}-file, not both.`);
  if (flags.get("old-file") === "-" && flags.get("new-file") === "-") {
    usageError("Only one of --old-file and --new-file can be standard input.");
  }
  return readInput(session, file);
}

export function refuseAsMissing(name: "old" | "new"): never {
  usageError(`--${name} or --${name}-file is required.`);
}

export function linesFrom({ flags }: Session): LineRange | undefined {
  const range = flags.get("lines");
  if (range === undefined) return undefined;
  const [, from, separator, to] = /^(\d+)(?:([:,-])(\d*))?$/.exec(range) ?? [];
  if (from === undefined) usageError("--lines takes a range such as 10:20, 10: or 10.");
  return [Number(from), separator ? Number(to || Number.MAX_SAFE_INTEGER) : Number(from)];
}

function spanFieldsFrom({ flags }: Session): SpanFields {
  const line = flags.get("line");
  return {
    through: flags.get("through"),
    until: flags.get("until"),
    block: flags.has("block"),
    insertBefore: flags.get("insert-before"),
    insertAfter: flags.get("insert-after"),
    within: flags.get("within")?.split("\n"),
    line: line === undefined ? undefined : Number(line),
    wholeWord: flags.has("whole-word"),
  };
}

/** What EDIT_FLAGS say. */
export async function editFrom(session: Session): Promise<EditToExplain> {
  const spanFields = spanFieldsFrom(session);
  const oldText = await textFrom(session, "old");
  return {
    ...spanFields,
    oldText: oldText ?? (isInsertion(spanFields) ? "" : refuseAsMissing("old")),
    newText: await textFrom(session, "new"),
    replaceAll: session.flags.has("all"),
    lines: linesFrom(session),
  };
}
