import type { Refusal } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import type { CreateChange } from "@spanedit/spans";
import { toRefusal } from "../support/errors.js";
import { TextContent } from "../text/content.js";
import type { FileSystem } from "../types/file-system.js";
import type { Location } from "../types/location.js";
import { diskBehind } from "./disk.js";
import { foldedPath, hasDrive, normalisePath, pathFrom, resolveDots } from "./paths.js";
import { Port } from "./port.js";
import { PortTransaction } from "./port-transaction.js";
import {
  BINARY_PROBE_LENGTH,
  BYTE_ENCODING,
  type FileData,
  type Scope,
  type Storage,
  type StoredFile,
  type Transaction,
} from "./storage.js";

interface Reading {
  readonly text: string | undefined;
  readonly encoding: string | undefined;
  readonly undecodable: Refusal | undefined;
}

/** Builds all that the editor needs from a FileSystem's few methods. */
export class PortStorage implements Storage {
  readonly hasWindowsNames: boolean;
  readonly width: number;
  readonly #port: Port;
  readonly #scope: Scope;
  readonly #root: string;
  /** The files that this call has opened, by their path without case. */
  readonly #opened = new Map<string, { at: Location; text: string }[]>();

  constructor(fs: FileSystem, scope: Scope) {
    this.#port = new Port(fs);
    this.width = this.#port.parallelCalls;
    this.#scope = scope;
    this.#root = normalisePath(scope.root, ".");
    this.hasWindowsNames = hasDrive(this.#root) || Boolean(this.#diskStorage()?.hasWindowsNames);
  }

  async locate(asGiven: string): Promise<Location> {
    const port = this.#port;
    // Windows resolves ".." before it follows any link.
    const absolute = this.hasWindowsNames
      ? normalisePath(this.#root, asGiven)
      : await resolveDots(this.#root, asGiven, (folder) => port.realPath(folder));
    const paths = [absolute, normalisePath(absolute, ".."), this.#root];
    const [real = absolute, realFolder = "", realRoot = ""] = await Promise.all(
      paths.map((path) => port.realPath(path)),
    );
    const relative = pathFrom(realRoot, real);
    const name = absolute.slice(absolute.lastIndexOf("/") + 1);
    const location = {
      asGiven,
      absolute,
      real,
      relative,
      isLink: normalisePath(realFolder, name) !== real,
    };
    return port.fs.realPath || port.fs.holdsText ? location : this.#withLocalLinks(location);
  }

  /**
   * The file system may lie on the local disk, and follow its links. It may also only share its
   * names, so a link never changes which path is asked for. It only adds one that must be allowed too.
   */
  async #withLocalLinks(location: Location): Promise<Location> {
    const { localRealPath } = this.#scope;
    if (!localRealPath || this.#root === "/") return location;
    const resolved = async (path: string): Promise<string> =>
      normalisePath(await localRealPath(path).catch(() => path), ".");
    const { absolute } = location;
    const target = await resolved(absolute);
    const relative = pathFrom(await resolved(this.#root), target);
    const real = relative === undefined ? target : normalisePath(this.#root, `./${relative}`);
    if (real === location.real) return location;
    const ownName = normalisePath(
      await resolved(normalisePath(absolute, "..")),
      `./${absolute.slice(absolute.lastIndexOf("/") + 1)}`,
    );
    return { ...location, isLink: ownName !== target, onDisk: { ...location, real, relative } };
  }

  async recover(locations: readonly Location[]): Promise<void> {
    const storage = this.#diskStorage();
    if (!storage) return;
    await storage.recover(await Promise.all(locations.map(({ real }) => storage.locate(real))));
  }

  async open(at: Location, namedEncoding?: string): Promise<StoredFile | undefined> {
    const { text, encoding, undecodable } = await this.#readRecovered(at, namedEncoding);
    if (text === undefined) return undefined;
    await this.#refuseSecondSpelling(at, text);
    return {
      id: at.real,
      content: new TextContent(text),
      encoding,
      mode: undefined,
      isWritable: true,
      isBinary: text.slice(0, BINARY_PROBE_LENGTH).includes("\0"),
      isLossy: text.includes("\ufffd") && !this.#port.fs.holdsText && !diskBehind(this.#port.fs),
      undecodable,
      hasChanged: async () => (await this.#port.read(at.real, encoding)) !== text,
    };
  }

  async newFile(change: CreateChange): Promise<FileData> {
    const { text, encoding, mode } = change;
    const onDisk = mode === undefined ? undefined : await this.#diskStorage()?.newFile(change);
    return { mode, isWritable: true, ...onDisk, content: new TextContent(text), encoding };
  }

  list({ real }: Location): Promise<string[]> {
    return this.#port.list(real);
  }

  async removeEmptyFolder(at: Location): Promise<void> {
    await this.#diskStorage()?.removeEmptyFolder(at);
  }

  async ignoredByGit(folder: Location): Promise<string[] | undefined> {
    return this.#diskStorage()?.ignoredByGit(folder);
  }

  /**
   * A FileSystem has no rename. On one that ignores case, such a move is refused when the new name
   * is opened.
   */
  async isCaseOnlyRename(): Promise<boolean> {
    return false;
  }

  begin(locations: readonly Location[]): Promise<Transaction> {
    return PortTransaction.begin(this.#port, locations, this.#scope);
  }

  #diskStorage(): Storage | undefined {
    return diskBehind(this.#port.fs)?.storage(this.#scope);
  }

  /** The first read through a wrapper may be what shows that the disk is behind it. */
  async #readRecovered(at: Location, encoding: string | undefined): Promise<Reading> {
    const knownDisk = diskBehind(this.#port.fs);
    const reading = await this.#read(at, encoding);
    if (diskBehind(this.#port.fs) === knownDisk) return reading;
    await this.recover([at]);
    return this.#read(at, encoding);
  }

  async #read({ real }: Location, encoding: string | undefined): Promise<Reading> {
    try {
      return { text: await this.#port.read(real, encoding), encoding, undecodable: undefined };
    } catch (thrown) {
      const undecodable = toRefusal(thrown);
      if (undecodable.code !== "UNSUPPORTED_ENCODING" || undecodable.field) throw thrown;
      const text = await this.#port.read(real, BYTE_ENCODING);
      return { text, encoding: BYTE_ENCODING, undecodable };
    }
  }

  /** Where case is ignored, a write under one name and a removal under the other lose the file. */
  async #refuseSecondSpelling(at: Location, text: string): Promise<void> {
    const key = foldedPath(at.real);
    const earlier = this.#opened.get(key)?.filter((other) => other.at.real !== at.real) ?? [];
    for (const other of earlier) {
      if (other.text !== text || (await this.#listsBoth(other.at.real, at.real))) continue;
      throwRefusal(
        "FILE_EXISTS",
        `"${other.at.asGiven}" and "${at.asGiven}" seem to be one file on this file system. Use ` +
          "one spelling. To change a name's case, move the file to a third name, and move it " +
          "from there in a second call.",
      );
    }
    this.#opened.set(key, [...earlier, { at, text }]);
  }

  /**
   * Whether the folder at which two paths diverge lists both spellings, which proves that they are
   * two files.
   */
  async #listsBoth(one: string, other: string): Promise<boolean> {
    const [oneNames, otherNames] = [one.split("/"), other.split("/")];
    const depth = oneNames.findIndex((name, index) => name !== otherNames[index]);
    const folder = normalisePath(oneNames.slice(0, depth + 1).join("/"), "..");
    const listed = await this.#port.list(folder).catch(() => []);
    const names = new Set(listed.map((name) => name.replace(/\/$/, "")));
    return [oneNames, otherNames].every((path) => names.has(path[depth] ?? ""));
  }
}
