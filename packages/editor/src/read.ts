// The two methods that only look: read and list.

import { type LineRange, type Refusal, say } from "@spanedit/core";
import { makeRefusal, RefusalError, refuseField, throwRefusal } from "@spanedit/core/internal";
import type { Warning } from "@spanedit/spans";
import type { Call } from "./call/call.js";
import { checkPath } from "./input/paths.js";
import { Blocks } from "./looking.js";
import { shownText } from "./notebook/shown-text.js";
import { contradictedEncoding, requireText } from "./storage/own-encoding.js";
import type { StoredFile } from "./storage/storage.js";
import { stopIfAborted } from "./support/abort.js";
import { throwIfRefused } from "./support/errors.js";
import type { Content } from "./text/content.js";
import { LineChanges, overlap } from "./text/line-ranges.js";
import { linesThrough, numberedChunks, startOfLine } from "./text/numbered-chunks.js";
import type { Location } from "./types/location.js";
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

/** Opens a file to read it, and adds the warnings that are due. */
async function openText(
  call: Call,
  path: string,
  encoding: string | undefined,
): Promise<{ location: Location; file: StoredFile }> {
  const { reads } = call.conversation;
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
  requireText(file);
  const own = encoding && (await contradictedEncoding(call.storage, location, file));
  if (own) {
    const message = `The file is valid ${own}, so as ${encoding} it is probably garbled. Read it with no encoding.`;
    call.warnings.push({ code: "OTHER_ENCODING", message });
  }
  return { location, file };
}

async function countLines(content: Content): Promise<number> {
  let count = 0;
  for await (const chunk of numberedChunks(content.chunks())) count = linesThrough(chunk, count);
  return count;
}

async function textOfLines(
  content: Content,
  [from, to]: LineRange,
): Promise<{ text: string; offset: number; totalLines: number }> {
  let text = "";
  let offset = 0;
  let totalLines = 0;
  for await (const chunk of numberedChunks(content.chunks())) {
    const start = startOfLine(chunk, from);
    if (text === "") offset = chunk.offset + start;
    text += chunk.text.slice(start, startOfLine(chunk, to + 1));
    totalLines = linesThrough(chunk, totalLines);
    if (content.text === undefined && text.length > MAX_STREAMED_READ) refuseAsTooLarge();
  }
  if (from > Math.max(totalLines, 1)) throw new RefusalError(beyondLastLine(from, totalLines));
  return { text, offset, totalLines };
}

/** The lines that all of the options ask for. */
async function wantedLines(
  content: Content,
  { lines, lastLines }: ReadOptions,
  block: LineRange | undefined,
): Promise<LineRange> {
  const [wanted] = overlap(lines ?? [1, Infinity], block ?? [1, Infinity]);
  if (!wanted) refuseField("lines", `lie outside that block, which has lines ${block?.join("-")}.`);
  if (lastLines === undefined) return wanted;
  const last = Math.min(wanted[1], await countLines(content));
  return [Math.max(wanted[0], last - lastLines + 1), Math.max(wanted[0], last)];
}

function noteRead(
  { conversation }: Call,
  location: Location,
  version: string,
  text: string | undefined,
  seen: { lines: LineRange; totalLines: number },
): void {
  const { reads, turns, texts } = conversation;
  const known = reads.get(location);
  const isPart = seen.lines[0] > 1 || seen.lines[1] < seen.totalLines;
  const mayCompare = known && known.version !== version && isPart;
  const earlier = mayCompare ? texts.get(known.version) : undefined;
  const changes =
    earlier === undefined || text === undefined
      ? undefined
      : new LineChanges(shownText(location.real, earlier), shownText(location.real, text));
  turns.noteRead(location, known);
  reads.add(location, version, seen.lines, seen.totalLines, changes);
  texts.keep(version, text);
  conversation.renumbered.delete(location.real);
}

export async function read(call: Call, path: string, options: ReadOptions): Promise<ReadResult> {
  const { lines, lastLines, within, encoding, countShown } = options;
  const { location, file } = await openText(call, path, encoding);
  const blocks =
    within !== undefined || options.outline ? new Blocks(call, location, file) : undefined;
  const block = await blocks?.linesWithin(within, lines?.[0]);
  const { content } = blocks ?? file;
  if (content.text === undefined && !(lines ?? lastLines ?? blocks)) refuseAsTooLarge();

  const [from, to] = await wantedLines(content, options, block);
  const outline = options.outline ? await blocks?.outline([from, to]) : undefined;
  const { text, offset, totalLines } = await textOfLines(content, [from, to]);
  const version = await file.content.version();
  const result = {
    ok: true,
    text,
    offset,
    version,
    firstLine: from,
    totalLines,
    ...(block && { block }),
  } as const;
  if (outline) {
    const isStale = (call.seenOf(location)?.version ?? version) !== version;
    if (isStale) call.conversation.renumbered.add(location.real);
    return { ...result, text: "", outline };
  }

  const shown = countShown?.(text, from) ?? to - from + 1;
  const seen =
    typeof shown === "number" ? { lines: [from, from + shown - 1] as const, totalLines } : shown;
  // Nobody sees the answer to a read that was cancelled.
  stopIfAborted(call.signal);
  noteRead(call, location, version, file.content.text, seen);
  return result;
}

export async function list(call: Call, path: string): Promise<ListResult> {
  throwIfRefused(checkPath("path", path));
  const names = await call.list(path);
  return { ok: true, names: names.toSorted() };
}
