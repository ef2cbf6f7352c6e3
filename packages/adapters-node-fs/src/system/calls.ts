import { codeOf } from "@spanedit/editor/internal";
import type { OpenFile } from "./disk.js";

/** The codes with which the system refuses to let a file be written. */
export const DENIALS: readonly string[] = ["EACCES", "EPERM", "EROFS"];

/** For `.catch`: turns the errors with these codes into undefined, and lets all others through. */
export function ignoring(...codes: string[]): (thrown: unknown) => undefined {
  return (thrown) => {
    if (codes.includes(codeOf(thrown) ?? "")) return undefined;
    throw thrown;
  };
}

export async function withHandle<Value>(
  opening: Promise<OpenFile>,
  work: (handle: OpenFile) => Promise<Value>,
): Promise<Value> {
  const handle = await opening;
  try {
    return await work(handle);
  } finally {
    await handle.close();
  }
}

/** Fills `buffer` from the position `start`. The result is shorter only at the file's end. */
export async function readInto(buffer: Buffer, handle: OpenFile, start: number): Promise<Buffer> {
  let length = 0;
  while (length < buffer.length) {
    const bytesRead = await handle.read(buffer.subarray(length), start + length);
    if (bytesRead === 0) break;
    length += bytesRead;
  }
  return buffer.subarray(0, length);
}

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Reads a stream to its end, for the sake of what the reading does. */
export async function drain(stream: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of stream);
}
