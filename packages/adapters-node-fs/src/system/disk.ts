// The calls to the disk that every edit makes. A trip to Node's thread pool takes several times as long as most calls do,
// and an edit makes dozens. So a call is made synchronously, for as long as that keeps nobody waiting.

import fs, { type BigIntStats, type Stats } from "node:fs";
import { codeOf } from "@spanedit/editor/internal";

/** Synchronous calls go on for this long in one turn of the event loop. One that alone takes longer is slow. */
const SLICE_MS = 10;
/** A disk is trusted once this many trips in a row were back within QUICK_MS. */
const QUICK_TRIPS = 3;
const QUICK_MS = 1;
const DISTRUST_MS = 1_000;
const MAX_SYNCHRONOUS_BYTES = 1 << 18;

let sliceStart: number | undefined;

function isSliceOver(now: number): boolean {
  if (sliceStart !== undefined) return now - sliceStart > SLICE_MS;
  sliceStart = now;
  setImmediate(() => {
    sliceStart = undefined;
  });
  return false;
}

/** Makes calls of one kind, and learns from their times whether the next may be synchronous. */
class Caller {
  #quickTrips = 0;
  #distrustedUntil = 0;

  async call<Value>(atOnce: () => Value, inPool: () => Promise<Value>): Promise<Value> {
    const started = Date.now();
    const isTrusted = this.#quickTrips >= QUICK_TRIPS && started >= this.#distrustedUntil;
    if (!isTrusted) return inPool().finally(() => this.#noteTrip(Date.now() - started));
    if (isSliceOver(started)) return inPool();
    try {
      return atOnce();
    } finally {
      if (Date.now() - started > SLICE_MS) this.#distrust();
    }
  }

  #noteTrip(milliseconds: number): void {
    this.#quickTrips = milliseconds <= QUICK_MS ? this.#quickTrips + 1 : 0;
  }

  #distrust(): void {
    this.#quickTrips = 0;
    this.#distrustedUntil = Date.now() + DISTRUST_MS;
  }
}

// A network disk answers questions from its cache, and is slow to change.
const looking = new Caller();
const changing = new Caller();

type Name =
  | "access"
  | "chmod"
  | "close"
  | "fchmod"
  | "fchown"
  | "fstat"
  | "link"
  | "lstat"
  | "mkdir"
  | "open"
  | "read"
  | "write"
  | "readdir"
  | "readlink"
  | "rename"
  | "rmdir"
  | "stat"
  | "unlink"
  | "utimes";

/** Makes a call in the thread pool, and gives the first of its results. */
function pooled<Value = void>(
  call: (...args: never[]) => void,
  ...args: unknown[]
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const settle = (failure: unknown, value: Value): void =>
      failure ? reject(failure) : resolve(value);
    Reflect.apply(call, fs, [...args, settle]);
  });
}

/** Calls `fs.name` or `fs.nameSync`, which take the same arguments. */
function either<Value = void>(caller: Caller, name: Name, ...args: unknown[]): Promise<Value> {
  return caller.call<Value>(
    () => Reflect.apply(fs[`${name}Sync`], fs, args),
    () => pooled(fs[name], ...args),
  );
}

/** A missing entry is no error, since making one takes longer than the call. */
function statsIfAny(name: "stat" | "lstat", path: string): Promise<BigIntStats | undefined> {
  return either<BigIntStats>(looking, name, path, { bigint: true, throwIfNoEntry: false }).catch(
    (thrown: unknown) => {
      if (codeOf(thrown) !== "ENOENT") throw thrown;
      return undefined;
    },
  );
}

export class OpenFile {
  /** Its number may go to another file once it is closed, so it is then -1, which every call refuses. */
  #descriptor: number;

  constructor(descriptor: number) {
    this.#descriptor = descriptor;
  }

  /** Gives the number of bytes, which may be too few. */
  read(buffer: Buffer, position: number): Promise<number> {
    return this.#transfer(looking, "read", buffer, position);
  }

  /** Gives the number of bytes, which may be too few. */
  write(buffer: Buffer, position: number): Promise<number> {
    return this.#transfer(changing, "write", buffer, position);
  }

  stat(): Promise<Stats> {
    return either(looking, "fstat", this.#descriptor);
  }

  chmod(mode: number): Promise<void> {
    return either(changing, "fchmod", this.#descriptor, mode);
  }

  chown(user: number, group: number): Promise<void> {
    return either(changing, "fchown", this.#descriptor, user, group);
  }

  truncate(length: number): Promise<void> {
    return pooled(fs.ftruncate, this.#descriptor, length);
  }

  /** This waits for the device, so it is never synchronous. */
  sync(): Promise<void> {
    return pooled(fs.fsync, this.#descriptor);
  }

  close(): Promise<void> {
    const descriptor = this.#descriptor;
    this.#descriptor = -1;
    return either(changing, "close", descriptor);
  }

  #transfer(
    caller: Caller,
    name: "read" | "write",
    buffer: Buffer,
    position: number,
  ): Promise<number> {
    const args = [this.#descriptor, buffer, 0, buffer.length, position];
    return buffer.length > MAX_SYNCHRONOUS_BYTES
      ? pooled(fs[name], ...args)
      : either(caller, name, ...args);
  }
}

export const disk = {
  async open(path: string, flags: string | number = "r", mode?: number): Promise<OpenFile> {
    const isReading =
      flags === "r" || (typeof flags === "number" && !(flags & fs.constants.O_CREAT));
    return new OpenFile(await either(isReading ? looking : changing, "open", path, flags, mode));
  },
  stat: (path: string): Promise<Stats> => either(looking, "stat", path),
  statIfAny: (path: string): Promise<BigIntStats | undefined> => statsIfAny("stat", path),
  lstatIfAny: (path: string): Promise<BigIntStats | undefined> => statsIfAny("lstat", path),
  access: (path: string, mode: number): Promise<void> => either(looking, "access", path, mode),
  readlink: (path: string): Promise<string> => either(looking, "readlink", path),
  realpath: (path: string): Promise<string> =>
    looking.call(
      () => fs.realpathSync.native(path),
      () => pooled(fs.realpath.native, path),
    ),
  /** Only for a scratch folder, which holds few names. */
  readdir: (path: string): Promise<string[]> => either(looking, "readdir", path),
  mkdir: (path: string): Promise<void> => either(changing, "mkdir", path),
  rmdir: (path: string): Promise<void> => either(changing, "rmdir", path),
  link: (from: string, to: string): Promise<void> => either(changing, "link", from, to),
  rename: (from: string, to: string): Promise<void> => either(changing, "rename", from, to),
  unlink: (path: string): Promise<void> => either(changing, "unlink", path),
  /** Unlinks a file of any size. Freeing the blocks of a large one takes long. */
  async discard(path: string): Promise<void> {
    const { size = 0n } = (await statsIfAny("lstat", path)) ?? {};
    return size > MAX_SYNCHRONOUS_BYTES
      ? pooled(fs.unlink, path)
      : either(changing, "unlink", path);
  },
  chmod: (path: string, mode: number): Promise<void> => either(changing, "chmod", path, mode),
  utimes: (path: string, time: Date): Promise<void> => either(changing, "utimes", path, time, time),
};
