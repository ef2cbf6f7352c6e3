import type { Splice } from "@spanedit/core";

/** Holds back a final CR or high surrogate, so that no chunk ends inside a pair. */
export async function* withWholePairs(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = /[\r\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    if (text.length > held.length) yield text.slice(0, text.length - held.length);
  }
  if (held !== "") yield held;
}

async function* spliced(
  chunks: AsyncIterable<string>,
  splices: readonly Splice[],
): AsyncGenerator<string> {
  let offset = 0;
  let copiedUntil = 0;
  let next = 0;
  for await (const chunk of chunks) {
    const end = offset + chunk.length;
    const parts: string[] = [];
    for (let splice = splices[next]; splice && splice.start < end; splice = splices[++next]) {
      parts.push(
        chunk.slice(Math.max(0, copiedUntil - offset), splice.start - offset),
        splice.text,
      );
      copiedUntil = splice.end;
    }
    parts.push(chunk.slice(Math.max(0, copiedUntil - offset)));
    yield parts.join("");
    offset = end;
  }
  for (const splice of splices.slice(next)) yield splice.text;
}

/** Applies splices to a text as it streams by. */
export function spliceChunks(
  chunks: AsyncIterable<string>,
  splices: readonly Splice[],
): AsyncIterable<string> {
  return withWholePairs(spliced(chunks, splices));
}

/** A copy that does not keep alive the chunk that `text` was sliced from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
