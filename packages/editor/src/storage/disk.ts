// How the editor finds the local disk behind a FileSystem, and behind any wrapper around one.

import type { EncodingOptions, FileSystem } from "../types/file-system.js";
import type { Location } from "../types/location.js";
import type { Operation, Scope, Storage } from "./storage.js";

/** The key of a file system's Disk. It is enumerable, so that a copy made by spreading has it. */
export const DISK: unique symbol = Symbol.for("spanedit.disk");

/** The key under which a read's options hold a function that a Disk calls to identify itself. */
const ON_DISK = Symbol.for("spanedit.onDisk");

const METHODS = ["readText", "writeText", "remove", "list", "realPath"] as const;

/** The disk's locks and journal, for a batch whose writes go through a wrapper's methods. */
export interface Guard {
  /** Sets the originals aside. Until `close`, the disk's own methods use this guard's locks. */
  stage(operations: readonly Operation[]): Promise<void>;
  /** From `start` to `finish`, a kill leads to the batch being taken back. */
  start(): Promise<void>;
  finish(): Promise<void>;
  /** Never fails. */
  close(): Promise<void>;
}

export interface Disk {
  /** The file system's methods as they were made, before any host replaced one. */
  readonly methods: Readonly<Required<Pick<FileSystem, (typeof METHODS)[number]>>>;
  storage(scope: Scope): Storage;
  guard(locations: readonly Location[], scope: Scope): Promise<Guard>;
}

const foundBehind = new WeakMap<FileSystem, Disk>();

export function diskBehind(fs: FileSystem): Disk | undefined {
  return Reflect.get(fs, DISK) ?? foundBehind.get(fs);
}

/** Whether going straight to the disk would bypass nothing that the host has put in the way. */
export function isUnwrapped(fs: FileSystem, disk: Disk): boolean {
  return METHODS.every((name) => fs[name] === disk.methods[name]);
}

/** Options for a read of `fs`. If a wrapper passes them on to the disk, the disk becomes known. */
export function readOptionsFor(fs: FileSystem, encoding: string | undefined): EncodingOptions {
  const value = (disk: Disk): unknown => foundBehind.set(fs, disk);
  return Object.defineProperty({ encoding }, ON_DISK, { value });
}

/**
 * Identifies the disk to the editor that made a read, and returns whether there was one. That
 * editor then does any recovery itself.
 */
export function announceDisk(disk: Disk, options: EncodingOptions | undefined): boolean {
  const onDisk: ((disk: Disk) => void) | undefined = options && Reflect.get(options, ON_DISK);
  onDisk?.(disk);
  return onDisk !== undefined;
}
