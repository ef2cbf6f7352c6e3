// Git ends a line at LF only, where spanedit also ends one at a lone CR.

import { LineCounter } from "@spanedit/core/internal";

export interface LineStart {
  readonly offset: number;
  /** As spanedit counts. */
  readonly line: number;
}

/** Where each of `gitLines` starts, in one pass. The place after a final LF counts as a line. */
export async function startsOfGitLines(
  chunks: AsyncIterable<string>,
  gitLines: readonly number[],
): Promise<Map<number, LineStart>> {
  const wanted = new Set(gitLines);
  const starts = new Map<number, LineStart>();
  if (wanted.has(1)) starts.set(1, { offset: 0, line: 1 });
  let gitLine = 1;
  let line = 1;
  let offset = 0;
  for await (const chunk of chunks) {
    const counter = new LineCounter(chunk, line);
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", end + 1)) {
      if (!wanted.has(++gitLine)) continue;
      starts.set(gitLine, { offset: offset + end + 1, line: counter.lineAt(end + 1) });
    }
    if (starts.size === wanted.size) break;
    line = counter.lineAt(chunk.length);
    offset += chunk.length;
  }
  return starts;
}
