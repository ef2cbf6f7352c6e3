import path from "node:path";
import { disk } from "../system/disk.js";
import { newOwnerName } from "./owner.js";

const HEARTBEAT_MS = 1_000;

/** Any failure only means that the entry gets a file of its own. */
function tryToLink(original: string, entry: string): Promise<boolean> {
  return disk.link(original, entry).then(
    () => true,
    () => false,
  );
}

function touch(entry: string): Promise<void> {
  return disk.utimes(entry, new Date());
}

/**
 * One owner's entries in all its lock folders. Other machines judge each entry by its time stamp.
 * The entries are hard links to one file, where the disk allows, so one heartbeat serves them all.
 */
export class OwnerEntries {
  readonly name: string = newOwnerName();
  /** The entries that the heartbeat touches: one for each distinct file. */
  readonly #beating: string[] = [];
  #isLastEntryLinked = false;
  #heartbeat: NodeJS.Timeout | undefined;

  entryIn(folder: string): string {
    return path.join(folder, this.name);
  }

  async enter(folder: string): Promise<void> {
    const entry = this.entryIn(folder);
    const original = this.#beating.at(-1);
    this.#isLastEntryLinked = original !== undefined && (await tryToLink(original, entry));
    if (!this.#isLastEntryLinked) await (await disk.open(entry, "wx")).close();
  }

  /** Keeps the entry that was made last alive. */
  keepAlive(folder: string): void {
    if (!this.#isLastEntryLinked) this.#beating.push(this.entryIn(folder));
    this.#heartbeat ??= setInterval(() => {
      for (const entry of this.#beating) touch(entry).catch(() => undefined);
    }, HEARTBEAT_MS).unref();
  }

  /** Fails with ENOENT if the entry has been cleared. */
  renew(folder: string): Promise<void> {
    return touch(this.entryIn(folder));
  }

  stopHeartbeat(): void {
    clearInterval(this.#heartbeat);
  }
}
