import { ignoring, readInto, withHandle } from "../system/calls.js";
import { disk, type OpenFile } from "../system/disk.js";
import type { PlacedStep } from "./steps.js";

/** A write that is cut short, by a kill or a power cut, stops at the edge of such a block. */
const BLOCK_BYTES = 512;
const CHUNK_BYTES = 1 << 20;

function chunkAt(handle: OpenFile, position: number): Promise<Buffer> {
  return readInto(Buffer.alloc(CHUNK_BYTES), handle, position);
}

/** What a file holds once `top` is written over `bottom`, and before it is cut to length. */
function overlaid(top: Buffer, bottom: Buffer): Buffer {
  return Buffer.concat([top, bottom.subarray(top.length)]);
}

function isMixture(current: Buffer, old: Buffer, fresh: Buffer): boolean {
  const hasPossibleLength =
    current.length === old.length ||
    current.length === fresh.length ||
    (current.length % BLOCK_BYTES === 0 && current.length > Math.min(old.length, fresh.length));
  const sources = [overlaid(old, fresh), overlaid(fresh, old)];
  for (let start = 0; start < current.length; start += BLOCK_BYTES) {
    const block = current.subarray(start, start + BLOCK_BYTES);
    const end = start + block.length;
    if (!sources.some((source) => block.equals(source.subarray(start, end)))) return false;
  }
  return hasPossibleLength;
}

async function compareChunks(file: OpenFile, backup: OpenFile, staged: OpenFile): Promise<boolean> {
  for (let position = 0; ; position += CHUNK_BYTES) {
    const current = await chunkAt(file, position);
    if (!isMixture(current, await chunkAt(backup, position), await chunkAt(staged, position))) {
      return false;
    }
    if (current.length < CHUNK_BYTES) return true;
  }
}

/**
 * Whether an overwrite, or the taking back of one, stopped halfway. Each block of the file is then
 * that of the old content or of the new, which tells it from a file that a person has written.
 */
export async function isTorn({ path, backup, staged }: PlacedStep): Promise<boolean> {
  const comparing = withHandle(disk.open(path), (file) =>
    withHandle(disk.open(backup), (old) =>
      withHandle(disk.open(staged), (fresh) => compareChunks(file, old, fresh)),
    ),
  );
  return (await comparing.catch(ignoring("ENOENT"))) ?? false;
}
