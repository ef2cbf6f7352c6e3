// The two methods that only look: read and list.

import { type Refusal, say } from "@spanedit/core";
import { makeRefusal, RefusalError, throwRefusal } from "@spanedit/core/internal";
import type { Warning } from "@spanedit/spans";
import type { Call } from "./call/call.js";
import { checkPath } from "./input/paths.js";
import { contradictedEncoding } from "./storage/own-encoding.js";
import { stopIfAborted } from "./support/abort.js";
import { throwIfRefused } from "./support/errors.js";
import { documentOf } from "./text/document-of.js";
import { linesThrough, numberedChunks, startOfLine } from "./text/numbered-chunks.js";
import type { ReadOptions } from "./types/options.js";
import type { ListResult, ReadResult } from "./types/results.js";

const MAX_STREAMED_READ = 32_000_000;
const UNDONE: Warning = { code: "UNDONE", message: "An earlier change to this file was undone." };

function refuseAsTooLarge(): never {
  throwRefusal(
    "LIMIT_EXCEEDED",
    "The file is too large to read at once. Ask for a range of lines.",
  );
}

export function beyondLastLine(from: number, totalLines: number): Refusal {
  const message = say`{linesStartAt} ${from}, but the last line is ${totalLines}.`;
  return { ...makeRefusal("INVALID_INPUT", message), field: "lines" };
}

export async function read(call: Call, path: string, options: ReadOptions): Promise<ReadResult> {
  const { lines, encoding, countShown } = options;
  const { reads, turns } = call.conversation;
  throwIfRefused(checkPath("path", path));
  stopIfAborted(call.signal);
  const location = await call.locate(path);
  await call.storage.recover([location]);
  const file = await call.storage.open(location, encoding);
  if (reads.isUndone(location)) {
    call.warnings.push(UNDONE);
    // No version will be recorded for such a file, and the caller now knows all that it can.
    if (!file || file.undecodable) reads.delete(location);
  }
  if (!file) return call.refuseAsMissing(location);
  throwIfRefused(file.undecodable);
  const own = encoding && (await contradictedEncoding(call.storage, location, file));
  if (own) {
    const message = `The file is valid ${own}, so as ${encoding} it is probably garbled. Read it with no encoding.`;
    call.warnings.push({ code: "OTHER_ENCODING", message });
  }
  const document = documentOf(file.content, call.pacer);
  if (document.isStreamed && !lines) refuseAsTooLarge();

  const [from, to] = lines ?? [1, Infinity];
  let text = "";
  let offset = 0;
  let totalLines = 0;
  for await (const chunk of numberedChunks(document.chunks())) {
    const start = startOfLine(chunk, from);
    if (text === "") offset = chunk.offset + start;
    text += chunk.text.slice(start, startOfLine(chunk, to + 1));
    totalLines = linesThrough(chunk, totalLines);
    if (document.isStreamed && text.length > MAX_STREAMED_READ) refuseAsTooLarge();
  }
  if (from > Math.max(totalLines, 1)) {
    throw new RefusalError(beyondLastLine(from, totalLines));
  }
  const version = await file.content.version();
  const shown = countShown?.(text) ?? to - from + 1;
  const seen =
    typeof shown === "number" ? { lines: [from, from + shown - 1] as const, totalLines } : shown;
  // Nobody sees the answer to a read that was cancelled.
  stopIfAborted(call.signal);
  turns.noteRead(location, reads.get(location));
  reads.add(location, version, seen.lines, seen.totalLines);
  return { ok: true, text, offset, version, totalLines };
}

export async function list(call: Call, path: string): Promise<ListResult> {
  throwIfRefused(checkPath("path", path));
  const names = await call.list(path);
  return { ok: true, names: names.toSorted() };
}
