import type { Range } from "@spanedit/core";
import { LineCounter, splitsPair } from "@spanedit/core/internal";
import type { Pacer } from "../support/pacer.js";
import { detached } from "./chunks.js";
import type { Content } from "./content.js";

/** A stretch of a text, which may begin and end in the middle of a line. */
export interface Excerpt {
  readonly offset: number;
  readonly firstLine: number;
  readonly text: string;
  /** Whether the text goes on after it. */
  readonly isCut: boolean;
}

function merged(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const range of ranges) {
    const last = result.at(-1);
    if (last && range.start <= last.end) {
      result[result.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
    } else {
      result.push(range);
    }
  }
  return result;
}

/**
 * A chunk and its offset. `firstLine` is absent when the text is read from its start, and the
 * reader counts lines itself.
 */
interface PlacedChunk {
  readonly chunk: string;
  readonly offset: number;
  readonly firstLine?: number;
}

/** The chunks that reach over `ranges`, and past the end of each. */
async function* chunksOver(
  content: Content,
  ranges: readonly Range[],
): AsyncGenerator<PlacedChunk> {
  const segments = await content.segments?.("");
  if (!segments) {
    let offset = 0;
    for await (const chunk of content.chunks()) {
      yield { chunk, offset };
      offset += chunk.length;
    }
    return;
  }
  let next = 0;
  for (const [index, { offset, length, firstLine }] of segments.all.entries()) {
    while ((ranges[next]?.end ?? Infinity) < offset) next++;
    if ((ranges[next]?.start ?? Infinity) > offset + length) continue;
    yield { chunk: await segments.textAt(index), offset, firstLine };
  }
}

/** Copies ordered `ranges` out of a text in one pass. Ranges that touch become one excerpt. */
export async function excerptsOf(
  content: Content,
  ranges: readonly Range[],
  pacer: Pacer,
  linesOfOnlyChunk?: Pick<LineCounter, "lineAt">,
): Promise<Excerpt[]> {
  const wanted = merged(ranges);
  const excerpts: Excerpt[] = [];
  let next = 0;
  let line = 1;
  for await (const { chunk, offset, firstLine = line } of chunksOver(content, wanted)) {
    const counter = linesOfOnlyChunk ?? new LineCounter(chunk, firstLine);
    let range = wanted[next];
    while (range && range.start <= offset + chunk.length) {
      if (pacer.isDue) await pacer.checkpoint();
      const from = Math.max(0, range.start - offset);
      const to = Math.max(0, range.end - offset);
      const start = splitsPair(chunk, from) ? from - 1 : from;
      const end = splitsPair(chunk, to) ? to + 1 : to;
      const begun = excerpts[next] ?? { offset: offset + start, firstLine: counter.lineAt(start) };
      const text = (excerpts[next]?.text ?? "") + detached(chunk.slice(start, end));
      excerpts[next] = {
        offset: begun.offset,
        firstLine: begun.firstLine,
        text,
        isCut: end < chunk.length,
      };
      if (end >= chunk.length) break;
      range = wanted[++next];
    }
    if (next >= wanted.length) break;
    line = counter.lineAt(chunk.length);
  }
  return excerpts.length > 0 ? excerpts : [{ offset: 0, firstLine: 1, text: "", isCut: false }];
}
