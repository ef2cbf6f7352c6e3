import { countLineBreaks, lineEndingOf } from "@spanedit/core";
import { type Passage, skipLines, withoutByteOrderMark } from "@spanedit/core/internal";
import type { LastLines } from "@spanedit/spans/internal";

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

/** Numbers consecutive passages as `numberedChunks` numbers chunks. */
export function* numberedPassages(passages: Iterable<Passage>): Generator<NumberedChunk> {
  for (const passage of passages) {
    const text = passage.offset === 0 ? withoutByteOrderMark(passage.text) : passage.text;
    const offset = passage.offset + passage.text.length - text.length;
    yield { text, offset, line: passage.lineAt(0), lineBreaks: countLineBreaks(text) };
  }
}

/** Where `line` starts in the chunk: 0 if that was earlier, and the chunk's end if it is later. */
export function startOfLine(chunk: NumberedChunk, line: number): number {
  const skipped = line - chunk.line;
  return skipped > chunk.lineBreaks ? chunk.text.length : skipLines(chunk.text, skipped);
}

/**
 * The number of lines up to the chunk's end. A last line counts whether or not it has a line break.
 */
export function linesThrough(chunk: NumberedChunk, countBefore: number): number {
  if (chunk.text === "") return countBefore;
  return chunk.line + chunk.lineBreaks - (lineEndingOf(chunk.text) === "" ? 0 : 1);
}

export async function lastLinesOf(chunks: AsyncIterable<string>): Promise<LastLines> {
  let lastLine = 0;
  let lastVisibleLine = 0;
  for await (const chunk of numberedChunks(chunks)) {
    lastLine = linesThrough(chunk, lastLine);
    const visibleLength = chunk.text.trimEnd().length;
    if (visibleLength === 0) continue;
    const breaksBelow = countLineBreaks(chunk.text.slice(visibleLength));
    lastVisibleLine = chunk.line + chunk.lineBreaks - breaksBelow;
  }
  return { lastLine, lastVisibleLine };
}
