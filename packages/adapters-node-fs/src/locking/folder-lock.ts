import fs from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "@spanedit/core/internal";
import { stopIfAborted } from "@spanedit/editor/internal";
import { ignoring } from "../system.js";
import { isOwnerName, livenessOf, newOwnerName } from "./owner.js";

const HEARTBEAT_MS = 1_000;
/** An owner on another machine is taken for dead once its heartbeat is this old. */
const SILENCE_MS = 4_000;
/** How long one living owner may keep others waiting. */
const PATIENCE_MS = 120_000;
const MAX_PAUSE_MS = 40;

/** Owners in this process that are done, but whose entry could not be removed. */
const abandoned = new Set<string>();

/**
 * A lock that is also a scratch folder. A contender adds an entry with a name of its own and then
 * looks: it holds the lock if no other living owner has one. As no name is ever shared, clearing a
 * dead owner cannot harm a living one, which is the flaw of locks that are one file or folder.
 */
export class FolderLock {
  readonly folder: string;
  readonly #owner = newOwnerName();
  readonly #kept = new Set<string>();
  #scratchCount = 0;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  get #entry(): string {
    return path.join(this.folder, this.#owner);
  }

  async acquire(signal: AbortSignal | undefined): Promise<void> {
    let blocker = { name: "", since: 0 };
    for (let attempt = 0; ; attempt++) {
      stopIfAborted(signal);
      const rival = await this.#contend();
      if (rival === undefined) break;
      if (rival !== blocker.name || blocker.since === 0) {
        blocker = { name: rival, since: Date.now() };
      }
      if (Date.now() - blocker.since > PATIENCE_MS) {
        refuse(
          "IO_ERROR",
          `Another process keeps the file locked. If none does, remove ${this.folder}.`,
        );
      }
      await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
    }
    this.#heartbeat = setInterval(() => this.#beat().catch(() => undefined), HEARTBEAT_MS).unref();
  }

  /** A path for a temporary file. It goes with the lock, even if this process is killed. */
  scratchPath(): string {
    return `${this.#entry}.${++this.#scratchCount}`;
  }

  /** Spares a temporary file that holds the only copy of something. */
  keep(scratchPath: string): void {
    this.#kept.add(path.basename(scratchPath));
  }

  /** Refuses if this owner was taken for dead, as after a long pause on a shared disk. */
  async confirmHeld(): Promise<void> {
    const isHeld = await this.#beat().then(() => true, ignoring("ENOENT"));
    if (!isHeld) refuse("IO_ERROR", "The lock on the file was lost. Send the change again.");
  }

  async release(): Promise<void> {
    clearInterval(this.#heartbeat);
    // A removal that fails once, as when a virus scanner has the file open, gets a second try.
    const clear = async (): Promise<void> => {
      const names = await fs.readdir(this.folder).catch(ignoring("ENOENT"));
      await this.#clear(this.#owner, names ?? []);
      await fs.rmdir(this.folder).catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
    };
    await clear()
      .catch(clear)
      .catch(() => abandoned.add(this.#owner));
  }

  #beat(): Promise<void> {
    const now = new Date();
    return fs.utimes(this.#entry, now, now);
  }

  /** One try. Returns who is in the way: "" if the folder itself was, and undefined if nobody. */
  async #contend(): Promise<string | undefined> {
    const isNew = await fs.mkdir(this.folder).then(() => true, ignoring("EEXIST"));
    if (isNew) await this.#shareLikeParent();
    else if ((await fs.lstat(this.folder).catch(ignoring("ENOENT")))?.isDirectory() === false) {
      refuse("IO_ERROR", `${this.folder} is in the way of the lock. Remove it.`);
    }
    const entered = await fs
      .writeFile(this.#entry, "", { flag: "wx" })
      .then(() => true, ignoring("ENOENT", ...(isNew ? [] : ["EACCES", "EPERM"])));
    if (!entered) return "";

    const names = await fs.readdir(this.folder);
    for (const name of names.filter((other) => isOwnerName(other) && other !== this.#owner)) {
      if (await this.#isDead(name)) {
        await this.#clear(name, names);
      } else {
        await fs.unlink(this.#entry);
        return name;
      }
    }
    return undefined;
  }

  /** In a folder that several users may write, they must be able to contend too. */
  async #shareLikeParent(): Promise<void> {
    const { mode } = await fs.stat(path.dirname(this.folder));
    const isShared = (mode & 0o022) !== 0;
    if (isShared) await fs.chmod(this.folder, mode & 0o7777).catch(() => undefined);
  }

  async #isDead(owner: string): Promise<boolean> {
    if (abandoned.has(owner)) return true;
    const liveness = livenessOf(owner);
    if (liveness !== "elsewhere") return liveness === "dead";
    const entry = await fs.stat(path.join(this.folder, owner)).catch(ignoring("ENOENT"));
    return entry !== undefined && Date.now() - entry.mtimeMs > SILENCE_MS;
  }

  /** The entry goes last, so that whoever is interrupted here leaves a trail to the rest. */
  async #clear(owner: string, names: readonly string[]): Promise<void> {
    const scratch = names.filter((name) => name.startsWith(`${owner}.`) && !this.#kept.has(name));
    for (const name of [...scratch, owner]) {
      await fs.unlink(path.join(this.folder, name)).catch(ignoring("ENOENT"));
    }
  }
}
