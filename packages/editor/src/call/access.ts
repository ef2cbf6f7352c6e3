// Decides where a call may read and write: inside its roots, and where `deny` and `readOnly` allow
// it.

import { messageOf, throwRefusal } from "@spanedit/core/internal";
import {
  isAbsolute,
  isLockFolderName,
  normalisePath,
  pathFrom,
  slashed,
} from "../storage/paths.js";
import type { Storage } from "../storage/storage.js";
import { untilAborted } from "../support/abort.js";
import type { Awaitable } from "../types/awaitable.js";
import type { Location } from "../types/location.js";
import type { CallOptions, EditorOptions, Gate } from "../types/options.js";
import { Protection } from "./protection.js";

function refuseAsDenied({ asGiven }: Location): never {
  throwRefusal(
    "PERMISSION_DENIED",
    `"${asGiven}" is protected, and can be neither read nor changed.`,
  );
}

/** The name as it was given counts too, since `.git` may be a link. */
function isInGitFolder({ asGiven, relative, real }: Location): boolean {
  const ownName = isAbsolute(slashed(asGiven)) ? "" : normalisePath("", asGiven);
  return [relative ?? real, ownName].some((path) => /(?:^|[\\/])\.git(?:[\\/]|$)/i.test(path));
}

function isInLockFolder({ real }: Location): boolean {
  return slashed(real).split("/").some(isLockFolderName);
}

export class Access {
  readonly #options: EditorOptions;
  readonly #storage: Storage;
  readonly #gate: Gate | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #permits = new Map<string, Awaitable<boolean | string>>();
  readonly #protections = new Map<"deny" | "readOnly", Promise<Protection>>();
  #roots: Promise<Location[]> | undefined;

  constructor(options: EditorOptions, storage: Storage, { gate, signal }: CallOptions) {
    this.#signal = signal;
    this.#gate = gate;
    this.#options = options;
    this.#storage = storage;
  }

  async requireReadable(location: Location): Promise<void> {
    await this.requireInside(location);
    if (await this.isDenied(location)) refuseAsDenied(location);
    if (location.onDisk) await this.requireReadable(location.onDisk);
    await this.requirePermit(location, "read");
  }

  async requirePermit(location: Location, access: "read" | "write"): Promise<void> {
    if (!this.#gate?.permit) return;
    const key = `${access} ${location.absolute}`;
    const asked = this.#permits.get(key) ?? this.#gate.permit(location, access);
    this.#permits.set(key, asked);
    const answer = await untilAborted(Promise.resolve(asked).catch(messageOf), this.#signal);
    if (answer === true) return;
    throwRefusal(
      "PERMISSION_DENIED",
      `There is no permission to ${access} "${location.asGiven}". ${answer || ""}`.trim(),
    );
  }

  /** The location must have passed `requireReadable` already. */
  async requireWritable(location: Location): Promise<void> {
    if (location.onDisk) await this.requireWritable(location.onDisk);
    const guardsGit = !this.#options.allow?.includes("GIT_FOLDER");
    if (guardsGit && (isInGitFolder(location) || (await this.#isRunByGit(location)))) {
      throwRefusal(
        "PERMISSION_DENIED",
        `"${location.asGiven}" is inside .git, where a change can damage the repository or make git run a command. Use git's own commands.`,
      );
    }
    if (!(await this.#protection("readOnly"))?.covers(location))
      return this.requirePermit(location, "write");
    throwRefusal(
      "PERMISSION_DENIED",
      `"${location.asGiven}" is protected: it can be read, but not changed.`,
    );
  }

  async isDenied(location: Location): Promise<boolean> {
    const denied = await this.#protection("deny");
    if (!denied) return false;
    // A lock folder may hold another editor's backup of a denied file.
    return denied.covers(location) || isInLockFolder(location);
  }

  /** Whether the file at this path may be shown to a model. */
  async mayShow(path: string): Promise<boolean> {
    const checking = this.#storage.locate(path).then((location) => this.requireReadable(location));
    return checking.then(
      () => true,
      () => false,
    );
  }

  /** The names in a folder, without those that are denied. */
  async list(folder: Location): Promise<string[]> {
    const denied = await this.#protection("deny");
    if (
      (denied && isInLockFolder(folder)) ||
      denied?.covers(folder, "/") ||
      (folder.onDisk && denied?.covers(folder.onDisk, "/"))
    )
      refuseAsDenied(folder);
    return this.withoutDenied(folder, await this.#storage.list(folder));
  }

  async withoutDenied(folder: Location, names: string[]): Promise<string[]> {
    const denied = await this.#protection("deny");
    const places = [folder, folder.onDisk ?? folder];
    return denied
      ? names.filter((name) => !places.some((place) => denied.covers(place, name)))
      : names;
  }

  async requireInside({ asGiven, real, relative, onDisk }: Location): Promise<void> {
    if (onDisk) await this.requireInside(onDisk);
    const { allowOutsideRoot, extraRoots = [] } = this.#options;
    if (relative !== undefined || allowOutsideRoot) return;
    const holdsIt = (root: Location): boolean =>
      pathFrom(slashed(root.real), slashed(real)) !== undefined;
    if ((await this.#locateRoots()).slice(1).some(holdsIt)) return;
    const others = extraRoots.length > 0 ? `, or an absolute one in ${extraRoots.join(", ")}` : "";
    throwRefusal(
      "OUTSIDE_ROOT",
      `"${asGiven}" leads outside the root. Send a path inside it${others}.`,
    );
  }

  /** A repository's folder may have any name. Only a hook or a configuration is worth the look. */
  async #isRunByGit({ real }: Location): Promise<boolean> {
    const folder = /^(.+)\/(?:hooks\/[\w-]+|config)$/i.exec(slashed(real))?.[1];
    if (folder === undefined) return false;
    const listing = this.#storage.locate(folder).then((location) => this.#storage.list(location));
    const names = await listing.catch((): string[] => []);
    return ["HEAD", "objects/", "refs/"].every((name) => names.includes(name));
  }

  #locateRoots(): Promise<Location[]> {
    const paths = [".", ...(this.#options.extraRoots ?? [])];
    this.#roots ??= Promise.all(paths.map((path) => this.#storage.locate(path)));
    return this.#roots;
  }

  #protection(option: "deny" | "readOnly"): Promise<Protection> | undefined {
    const patterns = this.#options[option];
    if (patterns?.length && !this.#protections.has(option)) {
      const protection = this.#locateRoots().then((roots) =>
        Protection.of(this.#storage, roots, patterns),
      );
      this.#protections.set(option, protection);
    }
    return this.#protections.get(option);
  }
}
