import { constants } from "node:fs";
import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import type { CallOptions } from "@spanedit/editor";
import {
  BINARY_PROBE_LENGTH,
  BYTE_ENCODING,
  type Location,
  type StoredFile,
} from "@spanedit/editor/internal";
import { DENIALS, ignoring, readInto, withHandle } from "../system/calls.js";
import { disk, type OpenFile } from "../system/disk.js";
import { identityOf } from "../system/paths.js";
import { type Codec, codecFor } from "./codec.js";
import { InMemoryContent } from "./content.js";
import { StreamedFile } from "./streamed-file.js";

const COMPARE_BYTES = 1 << 20;
/** Ordinary text in these has zero bytes. */
const WIDE_ENCODING = /^(?:utf.?(?:16|32)|ucs)/i;

export interface Sizes {
  /** A file larger than this is streamed. */
  readonly maxHeldBytes: number;
  /** How much of a streamed file is read at a time. */
  readonly chunkBytes: number;
}

/** Opens without blocking, in case a pipe has replaced the file since it was checked. */
function openForReading(path: string): Promise<OpenFile> {
  return disk.open(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

/** Reads up to `limit` bytes in as few calls as the system allows. */
function readUpTo(path: string, limit: number): Promise<Buffer> {
  return withHandle(openForReading(path), (handle) =>
    readInto(Buffer.allocUnsafe(limit), handle, 0),
  );
}

/**
 * Compares through one small buffer, since fresh memory for a whole file costs more than reading.
 */
function holdsExactly(path: string, bytes: Buffer): Promise<boolean> {
  return withHandle(openForReading(path), async (handle) => {
    const buffer = Buffer.allocUnsafe(Math.min(bytes.length + 1, COMPARE_BYTES));
    for (let offset = 0; ; ) {
      const bytesRead = await handle.read(buffer, offset);
      if (bytesRead === 0) return offset === bytes.length;
      if (!buffer.subarray(0, bytesRead).equals(bytes.subarray(offset, offset + bytesRead))) {
        return false;
      }
      offset += bytesRead;
    }
  });
}

/**
 * The mode is checked too, because root may write any file, and a read-only file is meant to stay
 * unchanged.
 */
async function isWritable(path: string, mode: number): Promise<boolean> {
  if ((mode & 0o222) === 0) return false;
  const asking = disk.access(path, constants.W_OK).then(() => true);
  return (await asking.catch(ignoring(...DENIALS))) ?? false;
}

async function decoded(
  bytes: Buffer,
  codec: Codec,
): Promise<Pick<StoredFile, "content" | "encoding" | "undecodable">> {
  try {
    const content = new InMemoryContent(codec.decode(bytes), [bytes], codec);
    return { content, encoding: codec.name, undecodable: undefined };
  } catch (thrown) {
    if (!(thrown instanceof RefusalError)) throw thrown;
    return {
      ...(await decoded(bytes, await codecFor(BYTE_ENCODING))),
      undecodable: thrown.refusal,
    };
  }
}

/** What a file keeps when its text is written anew. */
export type Traits = Pick<StoredFile, "mode" | "encoding">;

/** Undefined if there is no such file. The encoding is the one that a byte order mark names. */
export async function traitsOf(real: string): Promise<Traits | undefined> {
  const stats = await disk.statIfAny(real);
  if (!stats?.isFile()) return undefined;
  const { name } = await codecFor(undefined, await readUpTo(real, 4));
  return { mode: Number(stats.mode) & 0o777, encoding: name };
}

export async function openFile(
  location: Location,
  encoding: string | undefined,
  { maxHeldBytes, chunkBytes }: Sizes,
  call: CallOptions,
): Promise<StoredFile | undefined> {
  const { real } = location;
  const stats = await disk.statIfAny(real);
  if (stats?.isDirectory() || /[\\/]$/.test(location.asGiven)) {
    throwRefusal("NOT_A_FILE", "This path names a folder, not a file.");
  }
  if (!stats) return undefined;
  if (!stats.isFile()) throwRefusal("NOT_A_FILE", "This is a pipe, socket or device, not a file.");

  const size = Number(stats.size);
  const mode = Number(stats.mode) & 0o777;
  const isHeld = size <= maxHeldBytes;
  const [bytes, writable] = await Promise.all([
    readUpTo(real, isHeld ? size : BINARY_PROBE_LENGTH),
    isWritable(real, mode),
  ]);
  const codec = await codecFor(encoding, bytes);
  const isBinary =
    !WIDE_ENCODING.test(codec.name ?? "") && bytes.subarray(0, BINARY_PROBE_LENGTH).includes(0);
  const traits = { id: identityOf(stats), mode, isWritable: writable, isBinary };
  if (isHeld) {
    const hasChanged = async (): Promise<boolean> =>
      !(await holdsExactly(real, bytes).catch(ignoring("ENOENT")));
    return { ...traits, ...(await decoded(bytes, codec)), hasChanged };
  }

  const content = new StreamedFile({ location, size, codec, chunkBytes, call });
  // The second read misses writes to bytes that it has passed, so compare mtime, size and inode
  // too.
  const isTouched = async (): Promise<boolean> => {
    const current = await disk.statIfAny(real);
    return (
      current?.mtimeNs !== stats.mtimeNs || current.ino !== stats.ino || current.size !== stats.size
    );
  };
  const hasChanged = async (): Promise<boolean> => {
    await content.readAgain();
    return isTouched();
  };
  return { ...traits, content, encoding: codec.name, undecodable: undefined, hasChanged };
}
