import { refuse, refuseField } from "@spanedit/core/internal";
import { stopIfAborted } from "./abort.js";
import { checkPath } from "./check-change.js";
import { checkReadOptions } from "./check-options.js";
import type { EditorContext } from "./context.js";
import { throwIfRefused } from "./errors.js";
import { linesThrough, numberedChunks, startOfLine } from "./line-survey.js";
import type { ReadOptions } from "./options.js";
import type { ReadResult } from "./results.js";

const MAX_STREAMED_READ = 32_000_000;

function refuseAsTooLarge(): never {
  refuse("LIMIT_EXCEEDED", "The file is too large to read at once. Ask for a range of lines.");
}

export async function read(
  context: EditorContext,
  path: string,
  options: ReadOptions,
): Promise<ReadResult> {
  const { lines, encoding, signal } = options;
  throwIfRefused(checkPath("path", path) ?? checkReadOptions(options));
  stopIfAborted(signal);
  const location = await context.locate(path);
  const file = await context.storage.open(location, encoding, options);
  const { content } = file ?? (await context.refuseAsMissing(location));
  const isStreamed = content.text === undefined;
  if (isStreamed && !lines) refuseAsTooLarge();

  const [from, to] = lines ?? [1, Infinity];
  let text = "";
  let offset = 0;
  let totalLines = 0;
  for await (const chunk of numberedChunks(content.chunks())) {
    const start = startOfLine(chunk, from);
    if (text === "") offset = chunk.offset + start;
    text += chunk.text.slice(start, startOfLine(chunk, to + 1));
    totalLines = linesThrough(chunk, totalLines);
    if (isStreamed && text.length > MAX_STREAMED_READ) refuseAsTooLarge();
  }
  if (from > Math.max(totalLines, 1)) {
    refuseField("lines", `starts at ${from}, but the last line is ${totalLines}.`);
  }
  const version = await content.version();
  context.versions.set(location, version);
  return { ok: true, text, offset, version, totalLines };
}
