import type { FileSystem } from "../types/file-system.js";
import { diskBehind, isUnwrapped } from "./disk.js";
import { PortStorage } from "./port-storage.js";
import type { Scope, Storage } from "./storage.js";

/** Asked anew for each call, since a host may replace a method after it has made the editor. */
export function storageFor(fs: FileSystem, scope: Scope): Storage {
  const disk = diskBehind(fs);
  return disk && isUnwrapped(fs, disk) ? disk.storage(scope) : new PortStorage(fs, scope);
}
