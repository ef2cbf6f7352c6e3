import { countLineBreaks, lineEndingOf } from "@spanedit/core";
import { skipLines, withoutByteOrderMark } from "@spanedit/core/internal";

/** A chunk of a text, with where it stands. */
export interface NumberedChunk {
  readonly text: string;
  readonly offset: number;
  /** The line that its first character is on. */
  readonly line: number;
  readonly lineBreaks: number;
}

/** Numbers a text's chunks, leaving out its byte order mark. */
export async function* numberedChunks(
  chunks: AsyncIterable<string>,
): AsyncGenerator<NumberedChunk> {
  let end = 0;
  let line = 1;
  for await (const chunk of chunks) {
    const text = end === 0 ? withoutByteOrderMark(chunk) : chunk;
    end += chunk.length;
    const lineBreaks = countLineBreaks(text);
    yield { text, offset: end - text.length, line, lineBreaks };
    line += lineBreaks;
  }
}

/** Where `line` starts in the chunk: 0 if that was earlier, and the chunk's end if it is later. */
export function startOfLine(chunk: NumberedChunk, line: number): number {
  const skipped = line - chunk.line;
  return skipped > chunk.lineBreaks ? chunk.text.length : skipLines(chunk.text, skipped);
}

/** A last line counts whether or not it has a line break. */
export function linesThrough(chunk: NumberedChunk, countBefore: number): number {
  if (chunk.text === "") return countBefore;
  return chunk.line + chunk.lineBreaks - (lineEndingOf(chunk.text) === "" ? 0 : 1);
}

export async function countLines(chunks: AsyncIterable<string>): Promise<number> {
  let count = 0;
  for await (const chunk of numberedChunks(chunks)) count = linesThrough(chunk, count);
  return count;
}
