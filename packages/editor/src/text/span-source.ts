import type { Range, Stack } from "@spanedit/core";
import type { SpanSource } from "@spanedit/spans/internal";
import type { Document } from "./document.js";
import { numberedChunks, startOfLine } from "./numbered-chunks.js";

async function rangeOfLine(chunks: AsyncIterable<string>, line: number): Promise<Range> {
  let start: number | undefined;
  let end = 0;
  for await (const chunk of numberedChunks(chunks)) {
    const lastLine = chunk.line + chunk.lineBreaks;
    if (lastLine >= line) start ??= chunk.offset + startOfLine(chunk, line);
    end = chunk.offset + startOfLine(chunk, line + 1);
    if (lastLine > line) break;
  }
  return { start: start ?? end, end };
}

export function spanSourceOf(document: Document, stack: Stack, path: string): SpanSource {
  return {
    path,
    stack,
    splices: () => document.splices,
    originalLine: (line) => rangeOfLine(document.original.chunks(), line),
    judge: (goal) => document.judge(goal, stack),
    find: (goal) => document.find(goal, stack),
    around: (range) => document.around(range),
  };
}
