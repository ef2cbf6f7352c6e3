import { throwRefusal } from "@spanedit/core/internal";
import type { CreateChange } from "@spanedit/spans";
import type { Location } from "../types/location.js";
import type { FileData, Storage, StoredFile, Transaction } from "./storage.js";

function once<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

/** A storage that looks at each file and folder once, and never writes. */
export class Snapshot implements Storage {
  readonly hasWindowsNames: boolean;
  readonly width: number = 1;
  /** The total length of the files that it has read. */
  textLength = 0;
  readonly #storage: Storage;
  readonly #locations = new Map<string, Promise<Location>>();
  readonly #files = new Map<string, Promise<StoredFile | undefined>>();
  readonly #folders = new Map<string, Promise<string[]>>();

  readonly #ignored = new Map<string, Promise<string[] | undefined>>();

  constructor(storage: Storage) {
    this.#storage = storage;
    this.hasWindowsNames = storage.hasWindowsNames;
  }

  locate(path: string): Promise<Location> {
    return once(this.#locations, path, () => this.#storage.locate(path));
  }

  /** Taking back an interrupted batch would be a write. */
  async recover(): Promise<void> {}

  async removeEmptyFolder(): Promise<void> {}

  open(at: Location, encoding?: string): Promise<StoredFile | undefined> {
    const otherEncoding = encoding?.replace(/^utf-?8$/i, "") ?? "";
    return once(this.#files, `${otherEncoding} ${at.real}`, async () => {
      const file = await this.#storage.open(at, encoding);
      if (file && file.content.text === undefined) {
        throwRefusal("LIMIT_EXCEEDED", "The file is too large to preview.");
      }
      this.textLength += file?.content.text?.length ?? 0;
      return file;
    });
  }

  newFile(change: CreateChange): Promise<FileData> {
    return this.#storage.newFile(change);
  }

  list(folder: Location): Promise<string[]> {
    return once(this.#folders, folder.real, () => this.#storage.list(folder));
  }

  ignoredByGit(folder: Location): Promise<string[] | undefined> {
    return once(this.#ignored, folder.real, () => this.#storage.ignoredByGit(folder));
  }

  isCaseOnlyRename(from: Location, to: Location): Promise<boolean> {
    return this.#storage.isCaseOnlyRename(from, to);
  }

  begin(): Promise<Transaction> {
    throw new Error("A snapshot cannot be written.");
  }
}
